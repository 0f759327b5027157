//! What a turn did, as values. `apply` writes the report, and `render` puts it into words.

use crate::{
    form::Slot,
    state::{Question, Refusal},
    value::{Value, ValueRefusal},
};

#[derive(Default)]
pub struct Report {
    pub preface: Option<Preface>,
    pub changes: Vec<ChangedAnswer>,
    /// Said between the ticks and the question.
    pub remarks: Vec<Remark>,
    /// The form's notes that have just been reached, filled in.
    pub notes: Vec<String>,
    /// Of a long list of options, from 0.
    pub page: u16,
    /// The summary is on the person's screen, and they did not ask to see it again.
    pub summary_in_view: bool,
}

#[derive(Clone, Copy)]
pub enum Preface {
    Opening,
    SentBack,
    Recap,
}

/// An answer that was stored, skipped or kept.
pub struct ChangedAnswer {
    pub slot: Slot,
    pub old: Option<Value>,
    pub converted_from: Option<String>,
}

/// How the reply ends.
#[derive(Clone, Debug, PartialEq)]
pub enum NextMove {
    /// With the open question again, unless something more pressing has come up.
    Same,
    /// With whichever question is due, since the open one is dealt with.
    Onward,
    Ask(Question),
    End(Ending),
    ListForms,
    Silence,
}

impl NextMove {
    pub fn field(slot: Slot) -> Self {
        Self::Ask(Question::Field { slot })
    }

    /// A later step has the last word, if it has one.
    pub fn then(self, later: Self) -> Self {
        if later == Self::Same { self } else { later }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Submitted,
    Cancelled,
    Withdrawn,
    /// The form had already left the person's hands. Holds the names of any files that they sent.
    Closed(Attempt, Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt {
    Ask,
    Answer,
    Edit,
}

pub enum Remark {
    /// With the help of the field being asked.
    Help(Option<Slot>),
    Status {
        with_answers: bool,
    },
    /// The form's own help on a field, or that there is none.
    Explanation(Option<Slot>),
    FromModel(String),
    LanguageSet,
    PersonAsked,
    Ready,
    TypeItHere,
    Postponed(Slot),
    MessagePostponed,
    Removed(String, usize),
    Unchanged(Slot),
    FileKept(String),

    Refused {
        slot: Slot,
        why: Refusal,
        was_asked: bool,
    },
    Stuck {
        required: bool,
    },
    FileRefused {
        name: String,
        slot: Slot,
        problem: ValueRefusal,
    },
    FileTooLarge(String),
    FileLost(String),
    FileUnwanted(String),
    OutOfTurn {
        text: String,
        is_reply: bool,
    },
    EditNotRead(Slot),
    NotFinished(usize),
    ConsentNeeded,
    Forwarded,
    Mandatory,
    TooManyPeople,
    NotAnOptionButOther,
    NotFollowed,
    NothingBefore,
    NothingChanged,
    NothingElseToAsk,
    NothingPicked,
    NothingToChange,
    NothingToSkip,
    StaleButton,
    UnsureOfAnswer,
}
