//! Why a request is turned down. `replies` puts each reason into words.

use std::sync::Arc;

use jiff::ZonedDateTime;

use crate::{
    chat::{ChannelId, InterviewId, Network, RoleId, UserId},
    form::{Form, Mistakes},
    report::Format,
    state::{QualificationState, Refusal, StepRefusal},
    wording::keep::Kept,
};

#[derive(Debug)]
pub enum RequestRefusal {
    MembersOnly,
    /// With the least standing that would do.
    NotAllowed(Standing),
    NotYours,
    TooFast,
    TooLong,
    PasteLost,
    IncompleteCommand,
    NoSuchInterview,
    /// The words given, and the ids of the forms that there are.
    NoSuchForm(String, Vec<String>),
    Erased,
    /// The interview's own rules refuse the step.
    Step(Refusal, Box<QualificationState>),
    /// A review post offered a step that its interview is past. The post is put right.
    OutdatedPost(Box<QualificationState>),

    Closed(Arc<Form>),
    /// The name of the field that the platform bars.
    Regulated(Arc<Form>, String),
    ByInvitationOnly(Arc<Form>),
    ForRoleOnly(RoleId),
    Ineligible(Arc<Form>, Ineligible),
    PastInvitation(Arc<Form>),

    WebIsOff,
    NoLinkToAnonymous,
    /// Two platforms could review the form's web submissions, and it names neither.
    NoReviewPlatform(Arc<Form>),
    NotAnEmail(String),
    /// The label of a field whose known answer is missing, or cannot be read.
    UnusableAnswer(String),

    Round(RoundRefusal),
    Process(StepRefusal),
    /// The names of the steps that are open, of which one is to be chosen.
    WhichStep(Vec<String>),
    ReferenceOrHolder,
    NotAMember,

    NotAReviewer,
    UnknownPost,
    NeverPosted,
    OnlyRead,
    NoWords,
    NoReplyAwaited,
    PersonHasLeft,

    DueInThePast(String),
    /// The words given, and the dates that they could mean.
    DueUnclear(String, Vec<String>),
    NeitherPersonNorDate(String),
    NothingToCancel(Arc<Form>),
    FileIsGone(Arc<Form>),
    PersonOrReference,
    /// The person, if one was named. An admin is asked whether to go on.
    ToBeKept(Vec<Kept>, Option<UserId>),
    KeptFromOwner(Kept),
    AnonymousSteps,

    /// The most bytes that the file may have.
    FormTooLarge(u64),
    Mistakes(Mistakes),
    /// Why another tool's file could not be imported.
    NotImported(String),
    AnotherPlatformsSettings(Network),
    AnotherPlatformsReviews(Network),
    AnotherPlatformsRetention,
    AnotherPlatformsMembers(Network),
    /// The key that an owner may not change.
    RestrictedChange(&'static str),
    /// The name of a field or group that decides who is asked to approve or fill in.
    RestrictedField(String),
    RoleTooHigh(RoleId),
    ChannelOutOfSight(ChannelId),

    UnknownFormat(String),
    NotADay(String),
    RowsNeedATable,
    /// With the form's repeating groups.
    NoSuchGroup(Vec<String>),
    NothingMatches(Arc<Form>),
    NothingToExport(Arc<Form>),
    /// With the most bytes that an attachment may have.
    ExportTooLarge(Arc<Form>, Format, u64),
    TranscriptTooLarge(InterviewId, u64),
    TooManyColumns,
    ExportFailed,
    NobodyYet(Arc<Form>),
}

/// What somebody is to a form. With `/form`, each may do all that those before it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Sees the channel of a form that names no reviewers, and so has only what was posted there.
    ChannelReviewer,
    Reviewer,
    Auditor,
    Owner,
    Admin,
}

/// What keeps a person from beginning a form.
#[derive(Debug)]
pub enum Ineligible {
    AlreadySubmitted(InterviewId),
    CoolingDown(ZonedDateTime),
    TooManyOpen,
}

/// What is wrong with a list, a round, or the answers given at a start.
#[derive(Debug)]
pub enum RoundRefusal {
    /// Each in words, with its row and column.
    Mistakes(Vec<String>),
    Unreadable(String),
    /// The name of a `fixed` field.
    NotGiven(String),
    /// These four hold the limit that was passed.
    BadRound(usize),
    NeedsAChannel(usize),
    TooManyManagers(usize),
    TooFewToBeAnonymous(usize),
    NeedsAList,
    OwnDuty,
    /// The name of a `fixed` or `hidden` field.
    OwnAnswer(String),
    ListAndMore,
    RosterIsATable,
    OwesNothing(Arc<Form>),
}

impl From<RoundRefusal> for RequestRefusal {
    fn from(refusal: RoundRefusal) -> Self {
        Self::Round(refusal)
    }
}
