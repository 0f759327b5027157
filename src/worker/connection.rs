//! Whether we are connected, and whose DMs are known to have no gap.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
};

use parking_lot::{Mutex, MutexGuard};
use tokio::sync::Notify;

use crate::store::Address;

/// The time between two gaps in what we heard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Epoch(u64);

#[derive(Default)]
pub(super) struct Connection {
    state: Mutex<State>,
    hasher: RandomState,
    pub sweep_wanted: Notify,
}

#[derive(Default)]
struct State {
    is_up: bool,
    epoch: Epoch,
    /// Hashes, which are a fraction of the size of addresses.
    caught_up: HashSet<u64>,
    /// Histories read for live messages, which the sweep has yet to count against its pace.
    charged_reads: u32,
}

impl Connection {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    pub fn came_up(&self) {
        self.state().is_up = true;
        self.note_gap();
    }

    pub fn went_down(&self) {
        self.state().is_up = false;
    }

    pub fn is_up(&self) -> bool {
        self.state().is_up
    }

    /// Anybody's DMs may have been missed.
    pub fn note_gap(&self) {
        let mut state = self.state();
        *state = State {
            is_up: state.is_up,
            epoch: Epoch(state.epoch.0 + 1),
            ..State::default()
        };
        self.sweep_wanted.notify_one();
    }

    pub fn epoch(&self) -> Epoch {
        self.state().epoch
    }

    /// The present epoch, if the person's history has been read in it.
    pub fn caught_up(&self, person: &Address) -> Option<Epoch> {
        let (hash, state) = (self.hasher.hash_one(person), self.state());
        state.caught_up.contains(&hash).then_some(state.epoch)
    }

    /// `epoch` is the one in which the reading began.
    pub fn mark_caught_up(&self, person: &Address, epoch: Epoch) {
        let (hash, mut state) = (self.hasher.hash_one(person), self.state());
        if state.epoch == epoch {
            state.caught_up.insert(hash);
        }
    }

    pub fn charge_history_read(&self) {
        let mut state = self.state();
        state.charged_reads = state.charged_reads.saturating_add(1);
    }

    /// False if there is none.
    pub fn take_charged_read(&self) -> bool {
        let mut state = self.state();
        let owed = state.charged_reads > 0;
        state.charged_reads -= u32::from(owed);
        owed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reading_that_began_before_a_gap_does_not_cover_it() {
        let (connection, ada) = (Connection::default(), "discord:1".parse().unwrap());
        let before = connection.epoch();
        connection.note_gap();
        connection.mark_caught_up(&ada, before);
        assert_eq!(connection.caught_up(&ada), None);
        connection.mark_caught_up(&ada, connection.epoch());
        assert_eq!(connection.caught_up(&ada), Some(connection.epoch()));
    }
}
