//! What one event or timer changes, gathered until it is committed: load, queue, save, commit.

use std::mem::take;

use jiff::Timestamp;

use super::{
    App,
    caller::Caller,
    effects::{self, reminders},
    error::{AppError, Result, UseCaseError, unless_damaged},
    loaded::LoadedInterview,
};
use crate::{
    chat::{InterviewId, Outgoing},
    form::{Form, Known},
    state::{DialogueEvent, Event, Purpose, Recorded, TranscriptEvent},
    store::{
        Address, Arrival, Change, Job, JournalEntry, Lane, StoreError, StoredInterview, Subject,
        Timer,
    },
};

pub struct UnitOfWork<'a> {
    pub(super) app: &'a App,
    pub(super) now: Timestamp,
    pub(super) change: Change,
    /// Whose answers the files of the reply hold, so that erasure can reach a platform's copy.
    pub(super) disclosed: Option<Subject>,
    /// What the person wrote held a private answer, so their page must not show it.
    pub(super) heard_private: bool,
}

impl<'a> UnitOfWork<'a> {
    pub fn new(app: &'a App) -> Self {
        Self {
            app,
            now: app.now(),
            change: Change::default(),
            disclosed: None,
            heard_private: false,
        }
    }

    /// Loads any platform's interview. Who may see it is for `access` to say.
    pub(super) async fn load(
        &self,
        id: &InterviewId,
    ) -> Result<Option<LoadedInterview>, StoreError> {
        match self.app.store.interview(id).await? {
            Some(stored) => self.resume(stored).await.map(Some),
            None => Ok(None),
        }
    }

    /// The person's interviews, newest first. A damaged one is set aside.
    pub(super) async fn load_all(&self, of: &Address) -> Result<Vec<LoadedInterview>, StoreError> {
        let mut interviews = Vec::new();
        for stored in self.app.store.interviews_of(of).await? {
            let id = stored.state.id.clone();
            match unless_damaged(self.resume(stored).await)? {
                Some(interview) => interviews.push(interview),
                None => self.app.store.set_aside(&id).await?,
            }
        }
        Ok(interviews)
    }

    /// A step's own interview also loads its request, whose answers its questions can read.
    pub(super) async fn resume(
        &self,
        stored: StoredInterview,
    ) -> Result<LoadedInterview, StoreError> {
        let (catalogue, opening) = (&self.app.catalogue, &stored.state.opening);
        let mut form = catalogue.pinned(&self.app.store, opening).await?;
        let (latest, mut subject) = (catalogue.get(&opening.form), None);
        if let Some((id, step)) = &stored.state.process.part_of {
            let request = self.app.store.interview(id).await?;
            let request =
                request.map(|it| LoadedInterview::resume(it, form.clone(), None, self.now));
            subject = request
                .as_ref()
                .and_then(|it| it.state().subject(&form, self.now));
            form = match request {
                Some(request) => request.part_form(*step),
                None => form.for_part(Some(*step), Known::default()),
            };
        }
        let mut interview = LoadedInterview::resume(stored, form, latest, self.now);
        interview.subject = subject;
        interview.use_directory();
        Ok(interview)
    }

    /// The committed events. A damaged log gives none, so that the snapshot can still be used.
    pub(super) async fn history(&self, id: &InterviewId) -> Result<Vec<Recorded>, StoreError> {
        let log = unless_damaged(self.app.store.log(id).await)?.flatten();
        let events = log.into_iter().flat_map(|(events, _)| events);
        Ok(events.map(|(recorded, _)| recorded).collect())
    }

    /// Queues a job, a long message in as many parts as its platform needs. A job that is `about`
    /// an interview is erased with it.
    pub(super) fn queue(&mut self, lane: Lane, about: Option<InterviewId>, mut job: Job) {
        if let Job::Say { message, .. } | Job::Post { message, .. } = &mut job {
            let mut parts = self.app.platforms.split(lane.network(), take(message));
            *message = parts.pop().unwrap_or_default();
            for part in parts {
                let part = effects::leading_part(&job, part);
                self.change.jobs.push((lane.clone(), about.clone(), part));
            }
        }
        self.change.jobs.push((lane, about, job));
    }

    /// Queues jobs about an interview, each in the lane for its kind.
    pub(super) fn queue_for(&mut self, it: &LoadedInterview, jobs: impl IntoIterator<Item = Job>) {
        for mut job in jobs {
            if let (Job::Say { kept, .. }, Purpose::Step) = (&mut job, it.state().opening.purpose) {
                *kept = Some(0);
            }
            let lane = match job {
                Job::Say { .. } => Lane::Dm(it.owner()),
                Job::Mail { .. } => Lane::Mail(it.reviewed_on, it.id()),
                Job::Webhook { .. } => Lane::Webhook(it.reviewed_on, it.id()),
                _ => Lane::Review(it.reviewed_on, it.id()),
            };
            self.queue(lane, Some(it.id()), job);
        }
    }

    /// Queues a message that belongs to no interview. `tell` hears if it cannot be delivered.
    pub(super) fn say(&mut self, lane: Lane, message: Outgoing, tell: Option<&Caller>) {
        let job = effects::say_job(&lane, message, None, tell);
        self.queue(lane, None, job);
    }

    /// Queues and logs a DM that asks no question. It is worded in the person's language.
    pub(super) fn notify(
        &mut self,
        interview: &mut LoadedInterview,
        tell: Option<&Caller>,
        words: impl FnOnce(&LoadedInterview, &Form) -> Outgoing,
    ) {
        let message = interview.speak(|form| words(interview, form));
        interview.note_said(&message);
        let job = effects::say_job(&Lane::Dm(interview.owner()), message, None, tell);
        self.queue_for(interview, [job]);
    }

    /// From now on the person's messages go to this interview.
    pub(super) fn activate(&mut self, interview: &LoadedInterview) {
        let activation = (interview.owner(), interview.id());
        self.change.activations.push(activation);
    }

    /// With no time, the timer is removed.
    pub(super) fn set_timer(&mut self, it: &LoadedInterview, timer: Timer, due: Option<Timestamp>) {
        let network = it.state().person().platform;
        self.change.timers.push((network, it.id(), timer, due));
    }

    /// Keeps the interview's new events, and queues what follows from them. Even with no new event,
    /// the commit fails if the interview has moved on since it was loaded.
    pub(super) fn save(&mut self, interview: &LoadedInterview) {
        let append = interview.seal(&self.app.store);
        let webhook = (self.app.webhooks).then(|| self.app.webhooks_include_private.into());
        self.queue_for(interview, effects::after(interview, append.head()));
        self.queue_for(interview, effects::webhooks::after(interview, webhook));
        if let Some(request) = effects::request_to_advance(interview) {
            self.queue(
                Lane::Steps(interview.reviewed_on, request),
                None,
                Job::Advance,
            );
        }
        if self.app.mailer.is_some() {
            self.queue_for(interview, effects::mail::after(interview));
        }
        if reminders::is_moved_by(interview.pending()) {
            self.set_timer(interview, Timer::Remind, reminders::next(interview));
        }
        if let due @ Some(_) = reminders::nudge(interview) {
            let timer = (interview.reviewed_on, interview.id(), Timer::Nudge, due);
            self.change.timers.push(timer);
        }
        self.change.appends.push(append);
        self.heard_private |= interview.pending().iter().any(|it| {
            matches!(
                it.event,
                Event::Transcript(TranscriptEvent::Heard { private: true, .. })
                    | Event::Dialogue(DialogueEvent::Withheld { .. })
            )
        });
    }

    /// If so, the write-ahead log is to be scrubbed after the commit.
    pub(super) fn erases(&self) -> bool {
        let is_erasure = |entry: &JournalEntry| matches!(entry, JournalEntry::Erased { .. });
        self.change.forget.is_some() || self.change.entries.iter().any(is_erasure)
    }

    /// The one place that commits a use case's change, with the inbox row that it has `handled`.
    /// Gives the lanes that now have work.
    pub async fn commit(self, handled: Option<&Arrival>) -> Result<Vec<Lane>, StoreError> {
        let store = &self.app.store;
        store.commit(&self.change, handled, self.now).await?;
        let mut lanes: Vec<Lane> = self.change.jobs.into_iter().map(|job| job.0).collect();
        lanes.dedup();
        Ok(lanes)
    }

    /// For work that nobody asked for, where a refusal only means that there is no more to do.
    pub(super) async fn commit_after(self, done: Result<()>) -> Result<Vec<Lane>, AppError> {
        if let Err(UseCaseError::Failed(error)) = done {
            return Err(error);
        }
        Ok(self.commit(None).await?)
    }
}

impl App {
    /// For a reading, which changes nothing else.
    pub(super) async fn journal(&self, entry: JournalEntry) -> Result<(), StoreError> {
        let mut work = UnitOfWork::new(self);
        work.change.entries.push(entry);
        work.commit(None).await.map(drop)
    }
}
