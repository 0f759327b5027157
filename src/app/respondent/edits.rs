//! An edited DM: finding the interview that its first wording went to.

use super::conversation::converse;
use crate::{
    app::{caller::Caller, error::Result, loaded::LoadedInterview, unit_of_work::UnitOfWork},
    chat::{Action, MessageId, Outgoing},
    interview::Input,
    say,
    state::Status,
    wording::phrase::title,
};

pub async fn receive(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    active: Option<LoadedInterview>,
    id: &MessageId,
    text: &str,
) -> Result<Option<Action>> {
    let is_busy = active
        .as_ref()
        .is_some_and(|it| it.status().takes_answers());
    let mut other = None;
    if !active.as_ref().is_some_and(|it| is_answered_by(it, id)) {
        let interviews = work.load_all(&caller.address()).await?;
        other = interviews.into_iter().find(|it| is_answered_by(it, id));
    }
    let interview = match (other, active) {
        (Some(other), _) if is_busy || !other.status().takes_answers() => {
            decline(work, other);
            return Ok(None);
        }
        (Some(other), _) => {
            work.activate(&other);
            other
        }
        (None, Some(active)) if active.status() != Status::Invited => active,
        (None, _) => return Ok(None),
    };
    let (id, text) = (id.clone(), text.to_owned());
    converse(work, caller, interview, Input::Edit { id, text }).await
}

/// Applying the edit would ask this form's question in the middle of another form.
fn decline(work: &mut UnitOfWork<'_>, mut interview: LoadedInterview) {
    work.notify(&mut interview, None, |it, form| {
        let title = title(form);
        match it.status().takes_answers() {
            true => Outgoing::new(say!("notice-edit-of-another-form", title = title))
                .button(it.resume_button()),
            false => Outgoing::new(say!("notice-edit-of-a-finished-form", title = title)),
        }
    });
    work.save(&interview);
}

fn is_answered_by(interview: &LoadedInterview, id: &MessageId) -> bool {
    let state = interview.state();
    let offered = state.conversation.offers.values().map(|it| &it.evidence);
    let mut evidence = state.evidence.values().map(|it| &**it).chain(offered);
    evidence.any(|it| it.message.as_ref() == Some(id))
        || state.conversation.held.iter().any(|it| it.message == *id)
}
