//! What Delete my data leaves on a roster: that somebody was invited, when, and how often reminded.

use super::owed::{give_again, on_same_terms};
use crate::{
    app::{catalogue::Current, error::Result, loaded::LoadedInterview, unit_of_work::UnitOfWork},
    chat::{Outgoing, Text},
    say,
    state::{Command, DialogueEvent, Event, RecordEvent},
    store::Erasable,
    wording::phrase::title,
};

/// Replaces each erased invitation that is in a round or mandatory. `before` is newest first.
/// Gives what the person must be told in the reply.
pub async fn keep_on_rosters(
    work: &mut UnitOfWork<'_>,
    before: &[LoadedInterview],
    erased: &[Erasable],
) -> Result<Text> {
    let mut text = Text::default();
    for newest in before {
        let (state, round) = (newest.state(), &newest.state().opening.round);
        let Some(current) = work.app.catalogue.get(&state.opening.form) else {
            continue;
        };
        let of_round = before.iter().filter(|it| {
            it.is_of(&current.form.id) && !it.state().erased && it.state().opening.round == *round
        });
        let gone = of_round.take_while(|it| erased.iter().any(|gone| gone.id == it.state().id));
        let gone = Vec::from_iter(gone);
        let is_listed = (current.form.mandatory || round.is_some())
            && state.was_invited()
            && !state.duty.called_off
            && gone.first().is_some_and(|it| it.id() == state.id)
            && newest.owner().network.capabilities().members;
        if !is_listed {
            continue;
        }
        let (mut interview, excuse) = successor(work, &current, newest, &gone).await?;
        let is_owed_afresh = excuse.is_none() && current.form.mandatory;
        if is_owed_afresh {
            if give_again(newest, &mut interview).is_err() {
                interview = on_own_version(work, &current, newest, &gone).await?;
            }
            work.activate(&interview);
            work.notify(&mut interview, None, |it, form| {
                Outgoing::new(say!("invitation-still-owed", title = title(form)))
                    .button(it.resume_button())
            });
        } else {
            interview.execute(excuse.unwrap_or(Command::Cancel { by: None }))?;
            text.line(say!(
                "invitation-still-listed",
                title = title(&current.form)
            ));
        }
        work.save(&interview);
    }
    Ok(text)
}

/// The successor where what was given does not fit the current version.
async fn on_own_version(
    work: &UnitOfWork<'_>,
    current: &Current,
    newest: &LoadedInterview,
    gone: &[&LoadedInterview],
) -> Result<LoadedInterview> {
    let (app, opening) = (work.app, &newest.state().opening);
    let own = Current {
        form: app.catalogue.pinned(&app.store, opening).await?,
        version: opening.version,
        offered: current.offered,
    };
    let (mut interview, _) = successor(work, &own, newest, gone).await?;
    interview.latest_form = current.form.clone();
    // The form is owed even if time has put a given answer out of range.
    give_again(newest, &mut interview).ok();
    Ok(interview)
}

/// An invitation with the times of those that have gone, and the excuse that it is to have.
async fn successor(
    work: &UnitOfWork<'_>,
    current: &Current,
    newest: &LoadedInterview,
    gone: &[&LoadedInterview],
) -> Result<(LoadedInterview, Option<Command>)> {
    let invited = Vec::from_iter(gone.iter().rev().skip_while(|it| !it.state().was_invited()));
    let invited_at = invited.first().map_or(work.now, |it| it.state().opened_at);
    let (mut interview, mut excuse) = (on_same_terms(current, newest, invited_at), None);
    for earlier in invited {
        for recorded in work.history(&earlier.id()).await? {
            match recorded.event {
                Event::Dialogue(
                    event @ (DialogueEvent::Reminded
                    | DialogueEvent::ManagerTold
                    | DialogueEvent::RemindersStopped),
                ) => {
                    interview.set_now(recorded.at);
                    interview.note(event);
                }
                Event::Record(RecordEvent::Excused { by, reason })
                    if earlier.id() == newest.id() =>
                {
                    excuse = Some(Command::Excuse { by, reason });
                }
                _ => {}
            }
        }
    }
    // Reminders and retention count the person's silence from their last event, which this is.
    interview.set_now(work.now);
    let name = newest.state().person().name.clone();
    interview.execute(Command::Rename { name })?;
    Ok((interview, excuse))
}
