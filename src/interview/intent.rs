//! What the person wants done. `understand` makes these, and `apply` carries them out.

use super::{
    Received,
    proposal::Proposal,
    reader::{Control, FoundAnswers},
    report::{NextMove, Remark},
    target::ChangeTarget,
};
use crate::{
    chat::MessageId,
    form::Slot,
    state::{DialogueEvent, Evidence},
    text::Language,
};

pub enum Intent {
    Start,
    Resume,
    Withdraw,
    Cancel,
    Steer(Control),
    /// "Next" is also a company, so words that steer nowhere are offered as the answer.
    SteerOrOffer(Control, Evidence),
    /// Holds the words to pass on, which are empty for a private message.
    AskForPerson(String),
    SetLanguage(Language),
    Postpone,
    Change(ChangeTarget),
    CloseEntries(String),
    TurnPage(u16),
    /// A yes to the summary, which only Submit sends.
    ApproveSummary,
    /// Code's reading of a message, which a model may be asked to read too.
    Answer {
        message: MessageToAnswer,
        answers: FoundAnswers,
        /// The group whose next entry the answers are for.
        new_entry: Option<String>,
    },
    Save(Vec<Proposal>),
    /// Mends an answer in place, so that its tick shows no old value.
    Amend {
        proposal: Proposal,
        releases: Option<MessageId>,
    },
    /// What an edited message now gives, and the answers that it no longer does.
    Edit {
        proposals: Vec<Proposal>,
        unread: Vec<Slot>,
    },
    Attach(SentFiles),
    TakePrevious,
    Keep(Slot),
    OfferAsTyped(Evidence),
    /// Takes the candidate with this index.
    AcceptOffer(Slot, usize),
    RefuseOffer(Slot),
    Note(DialogueEvent),
    Say(Remark),
    Then(NextMove),
}

/// All that is needed to reply to a message, should it turn out to store nothing.
pub struct MessageToAnswer {
    pub id: MessageId,
    pub text: String,
    /// A model may read it.
    pub is_open: bool,
    pub gist: Gist,
    pub says_no: bool,
}

#[derive(PartialEq)]
pub enum Gist {
    Statement,
    Pleasantry,
    Question { about: Option<Slot>, asks_why: bool },
}

pub struct SentFiles {
    pub id: MessageId,
    pub files: Vec<Received>,
    /// The file question that was open when the files were sent.
    pub asked: Option<Slot>,
    /// The answer that came before the message and its caption.
    pub previous: Option<Slot>,
}
