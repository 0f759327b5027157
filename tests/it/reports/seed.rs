//! Interviews put straight into a database, where a conversation would be too slow or too tame.

use std::sync::Arc;

use intake::{
    chat::{InterviewId, Network, Person, UserId},
    form::{Form, Slot},
    state::{Command, Evidence, Interview, Opening, Origin, Purpose},
    store::{Append, Change, IfMissing, Location, Provenance, Store},
    value::Value,
};
use jiff::Timestamp;

use super::NOTE;
use crate::support::home::Home;

pub struct Seed {
    pub store: Store,
    pub form: Arc<Form>,
    change: Change,
}

impl Seed {
    pub async fn begin(home: &Home) -> Self {
        Self::with_form(home, "note.yaml", NOTE).await
    }

    pub async fn with_form(home: &Home, file: &str, yaml: &str) -> Self {
        let location = Location {
            database: home.path("intake.db"),
            key: None,
        };
        let store = Store::open(&location, IfMissing::Create).await.unwrap();
        let checked = Form::check(file, yaml.as_bytes(), &|_| unreachable!());
        let (form, source) = checked.unwrap();
        let added = store.add_form(&source, Provenance::File, Timestamp::now());
        added.await.unwrap();
        Self {
            store,
            form: Arc::new(form),
            change: Change::default(),
        }
    }

    pub fn open(&self, id: &str, platform: Network, name: &str) -> Interview {
        let opening = Opening {
            person: Person {
                platform,
                id: UserId(id.to_owned()),
                name: name.to_owned(),
            },
            form: self.form.id.clone(),
            version: 1,
            purpose: Purpose::Live,
            invited_by: None,
            due: None,
            round: None,
        };
        let id = InterviewId(id.to_owned());
        Interview::open(id, opening, self.form.clone(), Timestamp::now())
    }

    /// Answers the fields in order, and submits.
    pub fn submitted(&self, platform: Network, name: &str, values: Vec<Value>) -> Interview {
        let mut interview = self.open("7K3F9Q", platform, name);
        let answers = self
            .form
            .fields()
            .zip(values)
            .map(|(field, value)| Command::Answer {
                slot: Slot::single(&field.name),
                value,
                evidence: Evidence {
                    source: Origin::Typed,
                    quote: String::new(),
                    message: None,
                },
            });
        for command in [Command::Start]
            .into_iter()
            .chain(answers)
            .chain([Command::Submit])
        {
            interview.execute(command).unwrap();
        }
        interview
    }

    pub fn add(&mut self, interview: &Interview) -> &mut Append {
        self.change.appends.push(self.store.seal(interview, None));
        self.change.appends.last_mut().unwrap()
    }

    /// Gives one interview a snapshot, properly sealed, that its log does not lead to.
    pub async fn commit_with_false_snapshot(mut self, id: &str) {
        let now = Timestamp::now();
        self.store.commit(&self.change, None, now).await.unwrap();
        let stored = self.store.interview(&InterviewId(id.to_owned())).await;
        let mut stored = stored.unwrap().unwrap();
        stored.state.reminders_sent += 1;
        let interview = Interview::resume(stored.state, self.form.clone(), now);
        self.change.appends = vec![self.store.seal(&interview, Some(&stored.head))];
        self.commit().await;
    }

    pub async fn commit(self) {
        self.commit_and_keep_open().await.0.close().await;
    }

    pub async fn commit_and_keep_open(self) -> (Store, Arc<Form>) {
        let committed = self.store.commit(&self.change, None, Timestamp::now());
        committed.await.unwrap();
        (self.store, self.form)
    }
}
