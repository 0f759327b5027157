//! The states of large drafts, kept in memory between turns.
//!
//! Writing and reading a snapshot at every turn would make a long form's cost grow as its square.
//! A draft that is held here has no snapshot. If it is not here when next needed, its log is
//! replayed once.

use std::collections::VecDeque;

use parking_lot::Mutex;

use crate::{
    chat::InterviewId,
    state::{QualificationState, Recorded},
    store::crypto::key::Hash,
};

/// A snapshot up to a page long costs little beside the commit that carries it.
pub const LARGE_SNAPSHOT: usize = 4096;

const MOST_DRAFTS: usize = 256;
const MOST_BYTES: usize = 16 << 20;

/// The least recently changed comes first.
#[derive(Default)]
pub struct LargeDrafts(Mutex<VecDeque<Draft>>);

struct Draft {
    state: QualificationState,
    last_hash: Hash,
    /// Its snapshot and all its events since, which is more than the state holds.
    bytes: usize,
}

/// What becomes of a draft here, once an append to its log is committed.
pub struct DraftUpdate {
    pub id: InterviewId,
    pub last_hash: Hash,
    pub bytes: usize,
    pub step: DraftStep,
}

pub enum DraftStep {
    Keep(Box<QualificationState>),
    /// These events follow this hash.
    Advance(Hash, Vec<Recorded>),
    Forget,
}

impl LargeDrafts {
    pub fn holds(&self, last_hash: &Hash) -> bool {
        self.0.lock().iter().any(|it| it.last_hash == *last_hash)
    }

    pub fn state_at(&self, last_hash: &Hash) -> Option<QualificationState> {
        let drafts = self.0.lock();
        let draft = drafts.iter().find(|it| it.last_hash == *last_hash)?;
        Some(draft.state.clone())
    }

    pub fn update(&self, update: &DraftUpdate) {
        let mut drafts = self.0.lock();
        let position = drafts.iter().position(|it| it.state.id == update.id);
        let (state, bytes) = match (&update.step, position.and_then(|it| drafts.remove(it))) {
            (DraftStep::Keep(state), _) => ((**state).clone(), update.bytes),
            (DraftStep::Advance(from, events), Some(mut old)) if old.last_hash == *from => {
                events.iter().for_each(|event| old.state.apply(event));
                (old.state, old.bytes + update.bytes)
            }
            _ => return,
        };
        while drafts.len() >= MOST_DRAFTS
            || drafts.iter().map(|it| it.bytes).sum::<usize>() > MOST_BYTES
        {
            drafts.pop_front();
        }
        drafts.push_back(Draft {
            state,
            last_hash: update.last_hash,
            bytes,
        });
    }
}
