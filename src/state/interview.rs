//! A working copy of one interview, which gathers events until they are committed.

use std::sync::Arc;

use jiff::Timestamp;

use super::{
    Command, DialogueEvent, Event, Opening, Previous, Process, QualificationState, RecordEvent,
    Recorded, Refusal, Status, TranscriptEvent, Undecided,
    answering::{is_asked, needs_the_person},
    decide,
};
use crate::{
    chat::{InterviewId, Outgoing},
    form::{Form, Slot},
    text::Language,
};

#[derive(Clone, Debug)]
pub struct Interview {
    form: Arc<Form>,
    /// Boxed, because a turn's futures hold an interview many times over.
    state: Box<QualificationState>,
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
            state: QualificationState::opened(id, opening, now).into(),
            status_at_start: Status::Invited,
            now,
            pending: vec![Recorded { at: now, event }],
        }
    }

    /// `form` is the version that the interview began with.
    pub fn resume(state: Box<QualificationState>, form: Arc<Form>, now: Timestamp) -> Self {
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

    /// `form` is the same version, knowing more from outside the interview.
    pub fn set_form(&mut self, form: Arc<Form>) {
        self.form = form;
    }

    pub fn state(&self) -> &QualificationState {
        &self.state
    }

    pub fn into_state(self) -> QualificationState {
        *self.state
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

    /// Later events have this time. It is for a new log that takes over an erased one's facts.
    pub fn set_now(&mut self, now: Timestamp) {
        self.now = as_logged(now);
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

    /// Does nothing once the interview has been started.
    pub fn move_to(&mut self, form: Arc<Form>, version: u32) {
        if self.execute(Command::Move { version }).is_ok() {
            self.form = form;
        }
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

    /// Has the conversation begin with the answers of an earlier interview's submission.
    pub fn offer_previous(&mut self, earlier: &QualificationState) {
        let Some((submission, given)) = earlier
            .submission
            .as_ref()
            .zip(earlier.conversation.submitted.as_ref())
        else {
            return;
        };
        // A consent is always asked again, and a file is kept under the earlier interview's key.
        let is_carried = |slot: &Slot| {
            let field = self.form.field(&slot.field).map(|(_, field)| field);
            field.is_some_and(|it| is_asked(&self.form, it) && !needs_the_person(it))
        };
        let answers = submission.answers.iter().filter(|it| is_carried(&it.slot));
        let closed = given.entries.iter().filter(|(_, it)| it.closed);
        let previous = Previous {
            answers: answers
                .map(|it| (it.slot.clone(), it.value.clone()))
                .collect(),
            skipped: given
                .skipped
                .iter()
                .filter(|it| is_carried(it))
                .cloned()
                .collect(),
            closed: closed.map(|(group, _)| group.clone()).collect(),
        };
        if !previous.answers.is_empty() {
            self.note(DialogueEvent::PreviousOffered(previous));
        }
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
