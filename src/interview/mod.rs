//! One turn: what the person sent becomes commands and one reply. No database.

mod agenda;
mod apply;
mod assistant;
mod controls;
mod draft;
mod intent;
mod overview;
mod previous;
mod proposal;
mod reader;
mod render;
mod report;
mod target;
mod turn;
mod understand;
mod view;
mod words;

pub use overview::{AnswerLine, Asking, Overview, overview};
pub use turn::turn;

use std::time::Duration;

use crate::{
    chat::{MessageId, Outgoing, Person, Reply},
    form::{Field, Form, Slot},
    model::{Model, Tool},
    state::{Interview, Question},
    text::Language,
    value::{FileRef, Kind, Value},
};

#[derive(Clone, Debug)]
pub enum Input {
    /// Begins an invited interview with its opening, or picks a draft up where it stood.
    Start,
    /// A reviewer has just sent fields back: gives their note, and asks the first of them.
    Returned,
    Message {
        id: MessageId,
        text: String,
        files: Vec<Received>,
        timing: Timing,
    },
    Edit {
        id: MessageId,
        text: String,
    },
    Press {
        serial: u32,
        reply: Reply,
        picks: Vec<u16>,
        text: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    AfterQuestion,
    /// Sent before the open question was shown.
    Early,
    /// Sent as a reply to an earlier message, so it may answer any earlier question.
    ReplyToEarlier,
    /// Somebody else's words, which are offered as the answer and never obeyed.
    Forwarded,
}

#[derive(Clone, Debug)]
pub enum Received {
    File(FileRef),
    /// This and the rest hold the file's name.
    TooLarge(String),
    /// The download failed.
    Lost(String),
    /// Not downloaded, because [`upload_limit`] gave none or the message had too many.
    Unwanted(String),
}

impl Received {
    fn name(&self) -> &str {
        match self {
            Self::File(FileRef { name, .. })
            | Self::TooLarge(name)
            | Self::Lost(name)
            | Self::Unwanted(name) => name,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub model: Option<&'a dyn Model>,
    /// How long the turn may wait for the model in all.
    pub time_budget: Duration,
    /// Who will read the answers, from the form's current version. A turn can change the language.
    pub team: &'a (dyn Fn(Language) -> Option<String> + Sync),
    /// Whom the input names, if [`person_wanted`] asked for that to be looked up.
    pub people: &'a [Person],
}

#[derive(Debug)]
pub enum Outcome {
    /// Not yet logged: the caller may add to it, and logs what it sends.
    Say(Outgoing),
    /// The person typed `forms`.
    ListForms,
    /// An edit that changes nothing.
    Silence,
}

/// What one tap on the open question's first choice would store.
pub fn offered(interview: &Interview) -> Vec<(Slot, Value)> {
    let progress = interview
        .state()
        .progress(interview.form(), interview.now());
    let view = view::InterviewView::new(interview, interview.form(), &progress);
    match &view.conversation.question {
        Some(Question::Field { slot }) => view.offered_with(slot),
        Some(Question::Doubt { slot, doubt }) => {
            Vec::from_iter(doubt.fix().map(|fix| (slot.clone(), fix)))
        }
        _ => Vec::new(),
    }
}

/// The tools that a model is offered while it helps with this form.
pub fn tool_definitions(_form: &Form) -> Vec<Tool> {
    assistant::tools::definitions()
}

/// The most bytes worth downloading for a file sent now; `None` if the form takes no files. Any
/// file field counts, since the file's own caption may bring it up.
pub fn upload_limit(interview: &Interview) -> Option<u64> {
    let sizes = interview
        .form()
        .fields()
        .filter(|it| interview.form().shows(it))
        .filter_map(|field| match &field.kind {
            Kind::File(rules) => Some(rules.max_size),
            _ => None,
        });
    sizes
        .max()
        .filter(|_| interview.state().status.takes_answers())
}

pub fn asks_for_a_file(interview: &Interview) -> bool {
    asked_field(interview).is_some_and(|it| matches!(it.kind, Kind::File(_)))
}

/// The open question's field, if its answer is a person whom only the platform can find.
pub fn person_wanted(interview: &Interview) -> Option<&Field> {
    asked_field(interview).filter(|it| it.kind == Kind::Person)
}

fn asked_field(interview: &Interview) -> Option<&Field> {
    let name = interview.state().conversation.asking()?;
    interview.form().field(name).map(|(_, field)| field)
}
