//! Who takes part in a request's steps. Their names are sealed apart from its log.

use std::collections::BTreeMap;

use crate::{
    chat::{InterviewId, Network},
    form::FormId,
    state::{Event, QualificationState, RecordEvent, Recorded, StepEvent},
    store::{Address, LogHead, Result, Store, Write, crypto::associated_data},
};

impl Store {
    /// The interviews in which the request's steps are or were filled in, erased ones aside.
    pub async fn step_interviews(&self, request: &InterviewId) -> Result<Vec<InterviewId>> {
        let sql = "SELECT id FROM interviews WHERE request = ? AND erased = 0 ORDER BY rowid";
        self.readers.column(sql, &[request]).await
    }

    /// The requests that hold the person's name.
    pub async fn requests_naming(&self, person: &Address) -> Result<Vec<InterviewId>> {
        let sql = "SELECT request FROM step_people WHERE person = ? AND is_named";
        self.readers.column(sql, &[person]).await
    }

    /// The requests that wait for the person's decision, oldest first.
    pub async fn requests_waiting_for(&self, person: &Address) -> Result<Vec<InterviewId>> {
        let sql = "SELECT id FROM step_people JOIN interviews ON id = step_people.request
                   WHERE step_people.person = ? AND decides_now ORDER BY interviews.rowid";
        self.readers.column(sql, &[person]).await
    }

    /// How many of the submissions that the platform's admins see wait for nobody.
    pub async fn completed(&self, network: Network, form: &FormId) -> Result<u32> {
        let sql = "SELECT count(*) FROM interviews INDEXED BY interviews_completed
                   WHERE form = ?2 AND completed AND status = 'submitted' AND preview = 0
                     AND ?1 IN (platform, reviewed_on)";
        self.readers.value(sql, &[&network, form]).await
    }
}

/// Brings the columns and rows about steps into line with the state, if `events` touch any.
pub fn update(write: &mut Write, head: &LogHead, state: &QualificationState, events: &[Recorded]) {
    let (id, process) = (&state.id, &state.process);
    let mut steps = events.iter().filter_map(|it| match &it.event {
        Event::Record(RecordEvent::Step(event)) => Some(event),
        _ => None,
    });
    if !steps.any(|it| {
        !matches!(
            it,
            StepEvent::DirectoryRead { .. } | StepEvent::Joined { .. }
        )
    }) {
        return;
    }
    let names = head
        .key
        .seal(&associated_data::step_names(head), &process.names);
    write.add(
        "UPDATE interviews SET step_names = ?, completed = ? WHERE id = ?",
        &[&names, &process.completed_at.is_some(), id],
    );
    write.add("DELETE FROM step_people WHERE request = ?", &[id]);
    let sql = "INSERT INTO step_people (person, request, is_named, decides_now) VALUES (?, ?, ?, ?)
               ON CONFLICT DO UPDATE SET decides_now = 1";
    for person in process.names.keys() {
        write.add(sql, &[person, id, &true, &false]);
    }
    let deciding = process.open_steps().filter(|(_, it)| it.decides);
    for holder in deciding.filter_map(|(_, it)| it.holder.as_ref()) {
        write.add(sql, &[&Address::from(holder), id, &false, &true]);
    }
}

/// Names that cannot be read are left out, since the record holds without them.
pub fn names(head: &LogHead, sealed: Option<&Vec<u8>>) -> BTreeMap<String, String> {
    let open = |sealed: &Vec<u8>| {
        head.key
            .open(&associated_data::step_names(head), sealed)
            .ok()
    };
    sealed.and_then(open).unwrap_or_default()
}

/// Has the request look at its steps again, since a DM about one could not be delivered.
pub fn check_holders(write: &mut Write, network: Network, about: &InterviewId) {
    write.add(
        "INSERT OR REPLACE INTO timers (interview, kind, platform, due_at)
         SELECT coalesce(request, id), 'steps', ?, 0 FROM interviews WHERE id = ? AND erased = 0",
        &[&network, about],
    );
}
