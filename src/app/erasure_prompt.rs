//! Asking before a person's data is erased.
//!
//! The prompt is logged in one of the person's interviews, so that a typed confirmation can be
//! checked against it, even after a restart.

use jiff::SignedDuration;

use super::work::{Answer, Caller, Case, Result, Work};
use crate::{
    chat::{Action, Button, Outgoing, Tone},
    state::{Event, TranscriptEvent},
    store::Address,
    wording::{label, my_forms, notice},
};

/// After this, only the button itself confirms.
const TYPED_WITHIN: SignedDuration = SignedDuration::from_hours(1);

impl Work<'_> {
    pub(super) async fn ask_erase(&mut self, caller: &Caller) -> Answer {
        let case = self.case_for_prompt(&caller.address()).await?;
        let erase = Action::Erase(caller.person.id.clone());
        let prompt = Outgoing::new(my_forms::confirm_erasure(case.is_some()))
            .button(Button::new(label::delete_everything(), erase).toned(Tone::Danger))
            .button(Button::new(label::keep_my_data(), Action::Dismiss));
        Ok(Some(self.logged(case, prompt)))
    }

    pub(super) async fn keep_data(&mut self, caller: &Caller) -> Answer {
        let case = self.case_for_prompt(&caller.address()).await?;
        let reply = Outgoing::new(notice::nothing_changed());
        Ok(Some(self.logged(case, reply)))
    }

    /// Whether the prompt is recent, and is the last thing said in its interview.
    pub(super) async fn is_confirming_erasure(&self, person: &Address) -> Result<bool> {
        let Some(case) = self.case_for_prompt(person).await? else {
            return Ok(false);
        };
        let history = self.history(&case).await?;
        let last_said = history.iter().rev().find_map(|it| match &it.event {
            Event::Transcript(TranscriptEvent::Said { buttons, .. }) => Some((it.at, buttons)),
            _ => None,
        });
        // A form's own question may have a button with either label, but this pair is the prompt's.
        let prompt = [label::delete_everything(), label::keep_my_data()];
        let is_recent = |at| self.now.duration_since(at) < TYPED_WITHIN;
        Ok(last_said.is_some_and(|(at, buttons)| *buttons == prompt && is_recent(at)))
    }

    /// The interview that the person's messages go to, or else their newest.
    async fn case_for_prompt(&self, person: &Address) -> Result<Option<Case>> {
        let active = self.app.store.contact(person).await?.active;
        let cases = self.cases_of(person).await?.into_iter();
        let kept = cases.filter(|case| !case.state().erased);
        Ok(kept.min_by_key(|case| Some(case.id()) != active))
    }

    fn logged(&mut self, case: Option<Case>, message: Outgoing) -> Outgoing {
        if let Some(mut case) = case {
            case.interview.note_said(&message);
            self.save(case);
        }
        message
    }
}
