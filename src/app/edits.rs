//! An edited DM: finding the interview that its first wording went to.

use super::{
    my_forms::resume_button,
    work::{Answer, Caller, Case, Work},
};
use crate::{
    chat::{MessageId, Outgoing},
    interview::Input,
    state::Status,
    wording::notice,
};

impl Work<'_> {
    pub(super) async fn edit(&mut self, caller: &Caller, id: &MessageId, text: &str) -> Answer {
        let (_, active) = self.active_case(caller).await?;
        let input = Input::Edit {
            id: id.clone(),
            text: text.to_owned(),
        };
        let mut other = None;
        if !active.as_ref().is_some_and(|case| is_answered_by(case, id)) {
            let cases = self.cases_of(&caller.address()).await?;
            other = cases.into_iter().find(|case| is_answered_by(case, id));
        }
        match (other, active) {
            (Some(other), active) => {
                let is_busy = active.is_some_and(|case| case.state().status.takes_answers());
                if is_busy || !other.state().status.takes_answers() {
                    return self.refuse_edit(other);
                }
                self.activate(&other);
                self.converse(caller, other, input).await
            }
            (None, Some(case)) if case.state().status != Status::Invited => {
                self.converse(caller, case, input).await
            }
            (None, _) => Ok(None),
        }
    }

    /// Applying it would ask this form's question in the middle of another form.
    fn refuse_edit(&mut self, mut case: Case) -> Answer {
        let message = match case.state().status.takes_answers() {
            true => Outgoing::new(notice::edit_of_another_form(case.title()))
                .button(resume_button(&case)),
            false => Outgoing::new(notice::edit_of_a_finished_form(case.title())),
        };
        self.notify(&mut case, message, None);
        self.save(case);
        Ok(None)
    }
}

fn is_answered_by(case: &Case, id: &MessageId) -> bool {
    let state = case.state();
    let offered = state.conversation.offers.values().map(|it| &it.evidence);
    let mut evidence = state.evidence.values().chain(offered);
    evidence.any(|it| it.message.as_ref() == Some(id))
        || state.conversation.held.iter().any(|it| it.message == *id)
}
