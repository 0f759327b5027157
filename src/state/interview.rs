//! A working copy of one interview, which gathers events until they are committed.

use std::sync::Arc;

use jiff::Timestamp;

use super::{
    Command, Event, Opening, Process, QualificationState, RecordEvent, Recorded, Refusal, Status,
    TranscriptEvent, Undecided, decide,
};
use crate::{
    chat::{InterviewId, Outgoing},
    form::Form,
    text::Language,
};

#[derive(Clone, Debug)]
pub struct Interview {
    form: Arc<Form>,
    state: QualificationState,
    status_at_start: Status,
    now: Timestamp,
    pending: Vec<Recorded>,
}

impl Interview {
    pub fn open(id: InterviewId, opening: Opening, form: Arc<Form>, now: Timestamp) -> Self {
        let now = as_logged(now);
        let event = Event::Record(RecordEvent::Opened(opening.clone()));
        Self {
            form,
            state: QualificationState::opened(id, opening, now),
            status_at_start: Status::Invited,
            now,
            pending: vec![Recorded { at: now, event }],
        }
    }

    /// `form` is the version that the interview began with.
    pub fn resume(state: QualificationState, form: Arc<Form>, now: Timestamp) -> Self {
        Self {
            form,
            status_at_start: state.status,
            state,
            now: as_logged(now),
            pending: Vec::new(),
        }
    }

    pub fn form(&self) -> &Arc<Form> {
        &self.form
    }

    /// The form in the language that the person is spoken to in.
    pub fn spoken_form(&self) -> Arc<Form> {
        self.form.in_language(self.language())
    }

    pub fn state(&self) -> &QualificationState {
        &self.state
    }

    pub fn into_state(self) -> QualificationState {
        self.state
    }

    /// The language that the person is spoken to in.
    pub fn language(&self) -> Language {
        self.state.language.unwrap_or(self.form.language)
    }

    /// Before any pending event.
    pub fn status_at_start(&self) -> Status {
        self.status_at_start
    }

    pub fn now(&self) -> Timestamp {
        self.now
    }

    /// Events not yet committed. The state already includes them.
    pub fn pending(&self) -> &[Recorded] {
        &self.pending
    }

    pub fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        let events = decide(&self.spoken_form(), &self.state, command, self.now)?;
        events
            .into_iter()
            .for_each(|event| self.push(Event::Record(event)));
        Ok(())
    }

    /// Logs a fact that needs no deciding, such as a message or a tool call. Answers and changes
    /// of status go through [`Self::execute`].
    pub fn note(&mut self, event: impl Undecided) {
        self.push(event.into_event());
    }

    pub(super) fn process_mut(&mut self) -> &mut Process {
        &mut self.state.process
    }

    pub(super) fn push(&mut self, event: Event) {
        let recorded = Recorded {
            at: self.now,
            event,
        };
        self.state.apply(&recorded);
        self.pending.push(recorded);
    }

    pub fn note_said(&mut self, message: &Outgoing) {
        self.note(TranscriptEvent::Said {
            text: message.text.to_string(),
            buttons: message.buttons.iter().map(|it| it.label.clone()).collect(),
        });
    }
}

/// The log keeps milliseconds, and a replay must give the very same state.
fn as_logged(time: Timestamp) -> Timestamp {
    Timestamp::from_millisecond(time.as_millisecond()).unwrap_or(time)
}
