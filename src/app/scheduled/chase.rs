//! The reminder that an admin asks for with `/form remind`.

use jiff::{SignedDuration, Timestamp};

use crate::{
    app::{
        access::membership::look_up,
        error::Result,
        loaded::LoadedInterview,
        respondent::owed::{latest, renewed},
        unit_of_work::UnitOfWork,
    },
    chat::Outgoing,
    state::DialogueEvent,
    wording::invitation,
};

pub fn was_reminded_today(reminded_at: Option<Timestamp>, now: Timestamp) -> bool {
    reminded_at.is_some_and(|at| now.duration_since(at) < SignedDuration::from_hours(24))
}

/// Somebody who cancelled or withdrew is given a new interview to start.
pub(super) async fn chase(work: &mut UnitOfWork<'_>, mut interview: LoadedInterview) -> Result<()> {
    let (state, person) = (interview.state(), interview.owner());
    if !state.is_owed() || was_reminded_today(state.reminded_at, work.now) {
        return Ok(());
    }
    let Some(member) = look_up(work.app, &person).await? else {
        return Ok(());
    };
    if !state.status.is_open() {
        let all = work.load_all(&person).await?;
        let newest = latest(&all, interview.form(), state.opening.round.as_deref());
        let is_renewable =
            newest.is_some_and(|it| it.id() == state.id) && person.network.capabilities().members;
        let Some(current) = work
            .app
            .catalogue
            .get(&state.opening.form)
            .filter(|_| is_renewable)
        else {
            return Ok(());
        };
        interview = renewed(&current, &interview, work.now)?;
    }
    interview.rename(&member.name)?;
    interview.note(DialogueEvent::Reminded);
    work.notify(&mut interview, None, |it, form| {
        Outgoing::new(invitation::reminder(form, it.state(), it.now())).button(it.resume_button())
    });
    work.save(&interview);
    Ok(())
}
