//! An interview with its form, while a use case works on it.

use std::{
    ops::{Deref, DerefMut},
    sync::Arc,
};

use jiff::Timestamp;

use super::{
    catalogue::{Current, review_platform},
    refusal::RequestRefusal,
};
use crate::{
    chat::{Action, Button, InterviewId, Manage, Network, Tone},
    form::{Form, FormId, Known},
    state::{Command, Interview, Offer, Opening, Purpose, Status, Submission},
    store::{Address, Append, LogHead, Store, StoredInterview},
    text::Language,
    value::{FileRef, Value},
    wording::{label, phrase::with_subject},
};

pub struct LoadedInterview {
    interview: Interview,
    /// The form's current version, whose reviewers and channels apply.
    pub latest_form: Arc<Form>,
    /// Fixed when the interview is opened, so that no later version moves a record.
    pub reviewed_on: Network,
    /// `None` until the interview is first stored.
    pub head: Option<LogHead>,
    pub earlier_submission: Option<Submission>,
    /// Files that were on offer when the interview was loaded.
    pub earlier_offered_files: Vec<FileRef>,
    /// For a step's own interview: what its request is about.
    pub subject: Option<String>,
    pub downloads: Vec<(FileRef, Vec<u8>)>,
}

impl LoadedInterview {
    /// A clash with an existing reference fails the commit, and the retry draws another.
    pub fn open(current: &Current, opening: Opening, now: Timestamp) -> Self {
        let letter = |_| InterviewId::ALPHABET[rand::random_range(..InterviewId::ALPHABET.len())];
        let id = InterviewId((0..6).map(letter).map(char::from).collect());
        let (form, home) = (&current.form, opening.person.platform);
        let asked = as_asked(form.clone(), &opening);
        Self {
            reviewed_on: match opening.purpose {
                Purpose::Live => review_platform(form, home),
                Purpose::Preview | Purpose::Step => home,
            },
            interview: Interview::open(id, opening, asked, now),
            latest_form: form.clone(),
            head: None,
            earlier_submission: None,
            earlier_offered_files: Vec::new(),
            subject: None,
            downloads: Vec::new(),
        }
    }

    pub fn resume(
        stored: StoredInterview,
        form: Arc<Form>,
        latest: Option<Current>,
        now: Timestamp,
    ) -> Self {
        let asked = as_asked(form.clone(), &stored.state.opening);
        let offers = stored.state.conversation.offers.values();
        Self {
            earlier_offered_files: offers.flat_map(files_of).cloned().collect(),
            earlier_submission: stored.state.submission.clone(),
            latest_form: latest.map_or(form, |it| it.form),
            interview: Interview::resume(stored.state, asked, now),
            reviewed_on: stored.reviewed_on,
            head: Some(stored.head),
            subject: None,
            downloads: Vec::new(),
        }
    }

    pub fn into_interview(self) -> Interview {
        self.interview
    }

    pub fn id(&self) -> InterviewId {
        self.state().id.clone()
    }

    pub fn status(&self) -> Status {
        self.state().status
    }

    pub fn owner(&self) -> Address {
        Address::from(self.state().person())
    }

    /// The platform whose admins open and close its form: the person's own, if they are a member.
    pub fn host(&self) -> Network {
        let home = self.state().person().platform;
        match home.capabilities().members {
            true => home,
            false => self.reviewed_on,
        }
    }

    pub fn is_preview(&self) -> bool {
        self.state().opening.purpose == Purpose::Preview
    }

    /// Whether this is a real interview of the form, and no preview or step.
    pub fn is_of(&self, form: &FormId) -> bool {
        self.state().opening.form == *form && self.state().opening.purpose == Purpose::Live
    }

    /// The form in the person's language. [`Interview::form`] is in its first, which reviewers read.
    pub fn own_form(&self) -> Arc<Form> {
        let own = self.spoken_form();
        match Arc::ptr_eq(&own, self.form()) {
            true => own,
            false => titled(own, self.subject.as_deref()),
        }
    }

    /// The form as the person who fills in this step is asked it.
    pub fn part_form(&self, step: usize) -> Arc<Form> {
        let (form, state) = (self.form(), self.state());
        let stage = form.steps.get(step).map_or(0, |it| it.stage);
        let part = form.for_part(Some(step), state.known_to(form, stage, self.now()));
        titled(part, state.subject(form, self.now()).as_deref())
    }

    /// From now on its questions can read the directory's columns that are kept with it.
    pub fn use_directory(&mut self) {
        if let Some(requester) = self.state().process.requester.clone() {
            let form = self.form().for_part(
                None,
                Known {
                    requester,
                    ..Known::default()
                },
            );
            self.interview.set_form(form);
        }
    }

    pub fn spoken_language(&self) -> Language {
        self.own_form().spoken_language()
    }

    /// Words something for the person, whoever caused it to be said.
    pub fn speak<T>(&self, say: impl FnOnce(&Form) -> T) -> T {
        let form = self.own_form();
        form.spoken_language().speak(|| say(&form))
    }

    /// Takes up the language if the form offers it, unless the person has one already.
    pub fn prefer(&mut self, language: Option<Language>) -> Result<(), RequestRefusal> {
        let offered = &self.form().languages;
        match language.filter(|it| offered.len() > 1 && offered.contains(it)) {
            Some(language) if self.state().language.is_none() => {
                self.execute(Command::SetLanguage(language))
            }
            _ => Ok(()),
        }
    }

    pub fn button(&self, label: impl Into<String>, step: Manage) -> Button {
        Button::new(label, Action::Manage(self.id(), step))
    }

    pub fn resume_button(&self) -> Button {
        let label = match self.status() {
            Status::Invited => label::start_form(&self.own_form().title),
            _ => label::resume_form(&self.own_form().title),
        };
        self.button(label, Manage::Start).toned(Tone::Primary)
    }

    pub fn execute(&mut self, command: Command) -> Result<(), RequestRefusal> {
        let done = self.interview.execute(command);
        done.map_err(|refusal| RequestRefusal::Step(refusal, Box::new(self.state().clone())))
    }

    pub fn rename(&mut self, name: &str) -> Result<(), RequestRefusal> {
        if name.is_empty() || name == self.state().person().name {
            return Ok(());
        }
        let name = name.to_owned();
        self.execute(Command::Rename { name })
    }

    /// A file is stored if it becomes an answer, and otherwise for as long as it is on offer.
    pub fn seal(&self, store: &Store) -> Append {
        let mut append = store.seal(&self.interview, self.head.as_ref());
        if self.reviewed_on != self.state().person().platform {
            append.review_on(self.reviewed_on);
        }
        let is_offered = |file: &FileRef| {
            let offers = self.state().conversation.offers.values();
            offers.flat_map(files_of).any(|it| it.sha256 == file.sha256)
        };
        for (file, bytes) in &self.downloads {
            if append.makes_an_answer_of(file) || is_offered(file) {
                append.attach(file, bytes);
            }
        }
        let earlier = self.earlier_offered_files.iter();
        for file in earlier.filter(|file| !is_offered(file)) {
            append.decline(file);
        }
        append
    }
}

impl Deref for LoadedInterview {
    type Target = Interview;

    fn deref(&self) -> &Interview {
        &self.interview
    }
}

impl DerefMut for LoadedInterview {
    fn deref_mut(&mut self) -> &mut Interview {
        &mut self.interview
    }
}

/// One person plays every part: in a preview, and where submissions are not real ones.
pub fn is_rehearsal(opening: &Opening) -> bool {
    opening.purpose == Purpose::Preview || !opening.person.platform.capabilities().webhooks
}

/// In a rehearsal nobody else is there to give the fixed answers, so they are asked.
fn as_asked(form: Arc<Form>, opening: &Opening) -> Arc<Form> {
    match is_rehearsal(opening) {
        true => form.asking_fixed_fields(),
        false => form,
    }
}

/// One person may hold many steps of one form, and tells them apart by their subjects.
fn titled(mut form: Arc<Form>, subject: Option<&str>) -> Arc<Form> {
    if subject.is_some() {
        let title = with_subject(&form.title, subject);
        Arc::make_mut(&mut form).title = title;
    }
    form
}

pub fn files_of(offer: &Offer) -> impl Iterator<Item = &FileRef> {
    offer.candidates.iter().flat_map(Value::files)
}
