//! Buttons outside the interview's own questions, typed instead of pressed.

use super::{
    catalogue::names,
    work::{Caller, Case, Result, Work},
};
use crate::{
    chat::{Action, InterviewId, Manage},
    state::Status,
    wording::label,
};

const STARTING_WORDS: [&str; 4] = ["start", "resume", "switch to", "switch"];

impl Work<'_> {
    pub(super) async fn typed_button(
        &self,
        caller: &Caller,
        active: Option<&Case>,
        text: &str,
    ) -> Result<Option<Action>> {
        let words = text.trim().trim_end_matches(['.', '!']).to_lowercase();
        let is = |label: &str| words.eq_ignore_ascii_case(label);
        let status = active.map(|case| case.state().status);
        let answering = status.is_some_and(Status::takes_answers);
        let on_active = |step| active.map(|case| Action::Manage(case.id(), step));

        if is(label::DELETE_MY_DATA) {
            return Ok(Some(Action::AskErase));
        }
        if is(label::DELETE_EVERYTHING) {
            return Ok(Some(Action::Erase(caller.person.id.clone())));
        }
        if is(label::KEEP_MY_DATA) {
            return Ok(Some(Action::Dismiss));
        }
        if is("forms") && !answering {
            return Ok(Some(Action::MyForms(0)));
        }
        match status {
            Some(Status::Invited)
                if [label::NOT_NOW, "no", "later", "cancel"]
                    .map(is)
                    .contains(&true) =>
            {
                return Ok(on_active(Manage::NotNow));
            }
            Some(Status::Submitted | Status::Returned) if is(label::WITHDRAW) => {
                return Ok(on_active(Manage::Withdraw));
            }
            Some(status) if status.is_open() && is(label::STOP_REMINDERS) => {
                return Ok(on_active(Manage::StopReminders));
            }
            Some(status) if status.takes_answers() && is(label::RESUME) => {
                return Ok(on_active(Manage::Start));
            }
            _ => {}
        }

        let after = |verb: &str| words.strip_prefix(verb)?.strip_prefix(' ');
        let form = STARTING_WORDS.into_iter().find_map(after);
        let form = form.or((!answering).then_some(&words));
        let reference = words.rsplit_once(' ').filter(|(_, last)| last.len() == 6);
        let reference = reference.map(|(_, last)| InterviewId::typed(last));
        let by_reference = reference.and_then(|id| match () {
            () if is(&label::see(&id)) => Some(Action::Manage(id, Manage::See)),
            () if is(&label::withdraw(&id)) => Some(Action::Manage(id, Manage::Withdraw)),
            () => None,
        });
        match (by_reference, form) {
            (Some(action), _) => Ok(Some(action)),
            (None, Some(form)) => self.button_to_start(caller, form).await,
            (None, None) => Ok(None),
        }
    }

    /// With a bare "start", the one thing that could be started.
    async fn button_to_start(&self, caller: &Caller, form: &str) -> Result<Option<Action>> {
        let cases = self.cases_of(&caller.address()).await?;
        let startable = self.open_to(&cases).await?;
        let underway = cases.iter().filter(|case| case.state().status.is_open());
        let choices: Vec<_> = underway
            .map(|case| {
                (
                    case.interview.form(),
                    Action::Manage(case.id(), Manage::Start),
                )
            })
            .chain(
                startable
                    .iter()
                    .map(|it| (&it.form, Action::Open(it.form.id.clone()))),
            )
            .collect();
        let bare = choices.len() == 1 && STARTING_WORDS.contains(&form);
        let chosen = choices.into_iter().find(|(it, _)| bare || names(it, form));
        Ok(chosen.map(|(_, action)| action))
    }
}
