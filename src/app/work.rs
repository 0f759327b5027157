//! A unit of work: what one event or timer changes, gathered until it is committed.

use std::sync::Arc;

use jiff::Timestamp;

use super::{App, Current, catalogue, uploads};
use crate::{
    chat::{
        Action, Button, ChannelId, InterviewId, Manage, Member, Network, Outgoing, Person,
        Platform, PlatformError, ReplyHandle, Text, UserId,
    },
    form::Form,
    state::{Command, Interview, Purpose, QualificationState, Submission},
    store::{Address, Arrival, Change, Job, Lane, LogHead, StoreError, Stored, Timer},
    value::FileRef,
    wording::notice,
};

/// A failure that is nobody's mistake in the chat.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Platform(#[from] PlatformError),
}

/// Why a use case ends early. Either way, nothing that it gathered is kept.
#[derive(Debug)]
pub(super) enum Stop {
    Refused(Text),
    Fault(Fault),
}

impl<F: Into<Fault>> From<F> for Stop {
    fn from(fault: F) -> Self {
        Self::Fault(fault.into())
    }
}

pub(super) type Result<T> = std::result::Result<T, Stop>;

/// What the caller is told, beyond any DM that the use case queued itself.
pub(super) type Answer = Result<Option<Outgoing>>;

pub(super) fn refuse<T>(why: impl Into<Text>) -> Result<T> {
    Err(Stop::Refused(why.into()))
}

pub(super) fn tell(text: impl Into<Text>) -> Answer {
    Ok(Some(Outgoing::new(text)))
}

pub(super) struct Caller {
    pub person: Person,
    pub member: Member,
    pub channel: ChannelId,
    pub reply: Option<ReplyHandle>,
}

impl Caller {
    pub fn address(&self) -> Address {
        Address::from(&self.person)
    }
}

/// An interview being worked on.
pub(super) struct Case {
    pub interview: Interview,
    /// `None` until it is first stored.
    pub tip: Option<LogHead>,
    pub earlier_submission: Option<Submission>,
    /// Downloaded in this turn.
    pub files: Vec<(FileRef, Vec<u8>)>,
    /// Files that were on offer when the interview was loaded.
    pub earlier_offered_files: Vec<FileRef>,
}

impl Case {
    pub fn new(interview: Interview, tip: Option<LogHead>) -> Self {
        Self {
            earlier_submission: interview.state().submission.clone(),
            earlier_offered_files: uploads::offered_files(interview.state()).cloned().collect(),
            interview,
            tip,
            files: Vec::new(),
        }
    }

    pub fn state(&self) -> &QualificationState {
        self.interview.state()
    }

    pub fn id(&self) -> InterviewId {
        self.state().id.clone()
    }

    pub fn title(&self) -> &str {
        &self.interview.form().title
    }

    pub fn is_preview(&self) -> bool {
        self.state().opening.purpose == Purpose::Preview
    }

    pub fn button(&self, label: impl Into<String>, step: Manage) -> Button {
        Button::new(label, Action::Manage(self.id(), step))
    }

    pub fn execute(&mut self, command: Command) -> Result<()> {
        let done = self.interview.execute(command);
        done.or_else(|refusal| refuse(notice::refusal(&refusal, self.state())))
    }

    pub fn rename(&mut self, name: &str) {
        if !name.is_empty() && name != self.state().person().name {
            let name = name.to_owned();
            // An erased interview stays nameless.
            _ = self.interview.execute(Command::Rename { name });
        }
    }

    pub fn owner(&self) -> Address {
        Address::from(self.state().person())
    }
}

pub(super) struct Work<'a> {
    pub app: &'a App,
    pub platform: &'a dyn Platform,
    pub now: Timestamp,
    pub change: Change,
}

impl<'a> Work<'a> {
    pub fn new(app: &'a App, platform: &'a dyn Platform) -> Self {
        Self {
            app,
            platform,
            now: app.now(),
            change: Change::default(),
        }
    }

    pub fn network(&self) -> Network {
        self.platform.network()
    }

    pub fn address(&self, user: &UserId) -> Address {
        Address {
            network: self.network(),
            user: user.clone(),
        }
    }

    pub fn person(&self, user: &UserId, name: String) -> Person {
        Person {
            platform: self.network(),
            id: user.clone(),
            name,
        }
    }

    pub async fn look_up(&self, user: &UserId) -> Result<Option<Member>> {
        Ok(self.app.look_up(self.platform, user).await?)
    }

    /// Another platform's interviews do not exist here.
    pub async fn case(&self, id: &InterviewId) -> Result<Case> {
        match self.app.store.interview(id).await? {
            Some(stored) if stored.state.person().platform == self.network() => {
                Ok(self.resume(stored).await?)
            }
            _ => refuse(notice::no_such_interview()),
        }
    }

    pub async fn cases_of(&self, person: &Address) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for stored in self.app.store.interviews_of(person).await? {
            let id = stored.state.id.clone();
            match self.resume(stored).await {
                Err(error) if !error.is_outage() => {
                    tracing::error!(interview = %id, "{error}");
                    self.app.store.set_aside(&id).await?;
                }
                case => cases.push(case?),
            }
        }
        Ok(cases)
    }

    pub async fn resume(
        &self,
        Stored { state, tip, .. }: Stored,
    ) -> std::result::Result<Case, StoreError> {
        let opening = &state.opening;
        let form = self.app.catalogue.pinned(&self.app.store, opening).await?;
        Ok(Case::new(
            Interview::resume(state, form, self.now),
            Some(tip),
        ))
    }

    /// The form that an admin named, by id or by title.
    pub fn form_named(&self, words: &str) -> Result<Current> {
        let mut forms = self.app.catalogue.all();
        // A renamed file leaves its old form behind, with the same title.
        forms.sort_by_key(|it| !it.offered);
        let by_id = forms.iter().find(|it| it.form.id.as_str() == words.trim());
        match by_id.or_else(|| forms.iter().find(|it| catalogue::names(&it.form, words))) {
            Some(current) => Ok(current.clone()),
            None => {
                let offered = forms.iter().filter(|it| it.offered);
                let known: Vec<&str> = offered.map(|it| it.form.id.as_str()).collect();
                refuse(notice::no_such_form(words, &known))
            }
        }
    }

    pub fn latest_form_version(&self, case: &Case) -> Arc<Form> {
        self.app
            .catalogue
            .latest_form_version(case.interview.form())
    }

    /// Queues a message in as many parts as the platform needs. `shows` goes with the last, and
    /// `tell` hears if that cannot be delivered.
    pub fn queue(
        &mut self,
        lane: &Lane,
        about: Option<InterviewId>,
        message: Outgoing,
        shows: Option<u32>,
        tell: Option<&Caller>,
    ) {
        let parts = self.platform.split(message);
        let count = parts.len();
        let handle = tell.and_then(|caller| caller.reply.as_ref());
        let tells_addressee =
            handle.is_some() && tell.is_some_and(|caller| *lane == Lane::Dm(caller.address()));
        for (number, message) in (1..).zip(parts) {
            let job = Job::Say {
                message,
                shows: shows.filter(|_| number == count),
                tell: handle.filter(|_| number == count).cloned(),
                tell_on: None,
                tells_addressee,
            };
            self.change.jobs.push((lane.clone(), about.clone(), job));
        }
    }

    /// Sends the interview's person a DM that asks no question, and logs it.
    pub fn notify(&mut self, case: &mut Case, message: Outgoing, tell: Option<&Caller>) {
        case.interview.note_said(&message);
        self.queue(
            &Lane::Dm(case.owner()),
            Some(case.id()),
            message,
            None,
            tell,
        );
    }

    /// From now on the person's messages go to this interview.
    pub fn activate(&mut self, case: &Case) {
        self.change.activations.push((case.owner(), case.id()));
    }

    pub fn set_timer(&mut self, id: InterviewId, timer: Timer, due: Option<Timestamp>) {
        self.change.timers.push((self.network(), id, timer, due));
    }

    /// Keeps the interview's new events, and queues all that follows from a change of status.
    pub fn save(&mut self, case: Case) {
        let mut append = self.app.store.seal(&case.interview, case.tip.as_ref());
        uploads::store_files(&case, &mut append);
        if case.interview.status_at_start() != case.state().status {
            self.announce(&case, &append.tip().last_hash());
            self.plan_reminder(&case);
        }
        self.change.appends.push(append);
    }

    /// Gives the lanes that now have work.
    pub async fn commit(
        self,
        handled: Option<&Arrival>,
    ) -> std::result::Result<Vec<Lane>, StoreError> {
        let store = &self.app.store;
        store.commit(&self.change, handled, self.now).await?;
        let mut lanes: Vec<Lane> = self.change.jobs.into_iter().map(|job| job.0).collect();
        lanes.dedup();
        Ok(lanes)
    }
}

impl Stop {
    /// For work that nobody asked for, where a refusal just means that there is nothing to do.
    pub fn unless_refused<T>(result: Result<T>) -> std::result::Result<(), Fault> {
        match result {
            Err(Self::Fault(fault)) => Err(fault),
            Ok(_) | Err(Self::Refused(_)) => Ok(()),
        }
    }
}
