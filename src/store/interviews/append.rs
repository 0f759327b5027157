//! Adding to an interview's log. Sealing happens before the transaction, which only writes.

use super::{
    large_drafts::{DraftStep, DraftUpdate, LARGE_SNAPSHOT},
    snapshot,
};
use crate::{
    chat::Network,
    state::{
        Event, Interview, Purpose, QualificationState, RecordEvent, Recorded, StepEvent,
        TranscriptEvent,
    },
    store::{
        Address, Key, LogHead, Store, Write,
        crypto::chain::Link,
        tables::{events, outcomes, steps},
    },
    value::FileRef,
};

pub struct Append {
    pub(super) head: LogHead,
    pub(in crate::store) write: Write,
    pub(in crate::store) large_draft: DraftUpdate,
    /// Files that these events make answers of, which the log vouches for from now on.
    pub(super) answered_files: Vec<FileRef>,
}

impl Append {
    /// Where the log will end.
    pub fn head(&self) -> &LogHead {
        &self.head
    }

    /// For a new interview that is reviewed on another platform than the person's.
    pub fn review_on(&mut self, network: Network) {
        let sql = "UPDATE interviews SET reviewed_on = nullif(?, platform) WHERE id = ?";
        self.write.add(sql, &[&network, &self.head.log]);
    }
}

impl Store {
    /// Seals the pending events after `base`, which is `None` for a new interview.
    pub fn seal(&self, interview: &Interview, base: Option<&LogHead>) -> Append {
        let (state, events) = (interview.state(), interview.pending());
        let Some(base) = base else {
            return self.seal_new(state, events);
        };
        let mut write = Write::default();
        // Most turns leave the status alone, and so write no page of its indexes.
        if interview.status_at_start() != state.status {
            set_status(&mut write, state);
        }
        self.seal_events(write, state, events, base.clone())
    }

    /// Begins a log with a new key. `state` is what `events` lead to.
    pub fn seal_new(&self, state: &QualificationState, events: &[Recorded]) -> Append {
        let (head, opening) = (LogHead::empty(&state.id.0, Key::random()), &state.opening);
        let mut write = Write::default();
        write.add(
            "INSERT INTO interviews (round, id, platform, person, form, version, preview, status,
                 opened_at, master_id, wrapped_key, erased, active_at, model_calls, prompt_tokens,
                 completion_tokens, event_count, last_hash, head, request)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0, 0, 0, zeroblob(32), x'', ?)",
            &[
                &opening.round,
                &state.id,
                &opening.person.platform,
                &Address::from(&opening.person),
                &opening.form,
                &opening.version,
                &(opening.purpose != Purpose::Live),
                &state.status,
                &state.opened_at,
                &self.master.id,
                &self.master.key.wrap(&head.log, &head.key),
                &state.process.part_of.as_ref().map(|(request, _)| request),
            ],
        );
        self.seal_events(write, state, events, head)
    }

    /// Adds to `write`, which then conflicts unless the interview's row still ends at `head`.
    pub(super) fn seal_events(
        &self,
        mut write: Write,
        state: &QualificationState,
        events: &[Recorded],
        mut head: LogHead,
    ) -> Append {
        let base = head.hash;
        let seal = |it: &Recorded| head.push(&self.key, it.at, &it.event);
        let links: Vec<Link> = events.iter().map(seal).collect();
        let is_draft = state.status.takes_answers();
        let snapshot =
            (!is_draft || !self.large_drafts.holds(&base)).then(|| snapshot::seal(&head, state));
        let (step, bytes) = match snapshot.as_ref().map(Vec::len) {
            None => (
                DraftStep::Advance(base, events.to_vec()),
                links.iter().map(|link| link.body.len()).sum(),
            ),
            Some(bytes) if is_draft && bytes > LARGE_SNAPSHOT => {
                (DraftStep::Keep(Box::new(state.clone())), bytes)
            }
            Some(_) => (DraftStep::Forget, 0),
        };
        let [calls, prompt_tokens, completion_tokens] = model_usage(events);
        let update = write.add(
            "UPDATE interviews SET started_at = ?, submitted_at = ?, due_at = ?, active_at = ?,
                 asking = ?, model_calls = model_calls + ?, prompt_tokens = prompt_tokens + ?,
                 completion_tokens = completion_tokens + ?,
                 event_count = ?, last_hash = ?, head = ?, snapshot = ?
             WHERE id = ? AND last_hash = ?",
            &[
                &state.started_at,
                &state.submitted_at,
                &state.opening.due,
                &state.active_at,
                &state.conversation.asking(),
                &calls,
                &prompt_tokens,
                &completion_tokens,
                &head.count,
                &head.hash,
                &head.signature(&self.key),
                &snapshot,
                &state.id,
                &base,
            ],
        );
        update.or_conflict();
        if events
            .iter()
            .any(|it| matches!(it.event, Event::Record(RecordEvent::Moved { .. })))
        {
            let sql = "UPDATE interviews SET version = ? WHERE id = ?";
            write.add(sql, &[&state.opening.version, &state.id]);
        }
        events::insert(&mut write, &head.log, &links);
        steps::update(&mut write, &head, state, events);
        let mut append = Append {
            large_draft: DraftUpdate {
                id: state.id.clone(),
                last_hash: head.hash,
                bytes,
                step,
            },
            head,
            write,
            answered_files: Vec::new(),
        };
        for recorded in events {
            if let Event::Record(RecordEvent::Answered { value, .. }) = &recorded.event {
                value.files().iter().for_each(|it| append.make_answer(it));
            } else if let Event::Record(RecordEvent::Step(StepEvent::Filled { answers, .. })) =
                &recorded.event
            {
                let files = answers.iter().flat_map(|it| it.value.files());
                files.for_each(|it| append.make_answer(it));
            }
        }
        append
    }
}

pub fn set_status(write: &mut Write, state: &QualificationState) {
    let sql = "UPDATE interviews SET status = ? WHERE id = ?";
    write.add(sql, &[&state.status, &state.id]);
    outcomes::forget(write, &state.id);
}

/// Model calls, prompt tokens and completion tokens.
pub fn model_usage(events: &[Recorded]) -> [i64; 3] {
    let mut usage = [0_i64; 3];
    for recorded in events {
        if let Event::Transcript(TranscriptEvent::ModelCalled {
            prompt_tokens,
            completion_tokens,
            ..
        }) = recorded.event
        {
            for (sum, more) in usage.iter_mut().zip([1, prompt_tokens, completion_tokens]) {
                *sum += i64::from(u32::try_from(more).unwrap_or_default());
            }
        }
    }
    usage
}
