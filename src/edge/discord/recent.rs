//! A set that keeps only its newest entries.

use std::collections::VecDeque;

use parking_lot::Mutex;

const CAPACITY: usize = 4096;

#[derive(Default)]
pub struct RecentSet<T>(Mutex<VecDeque<T>>);

impl<T: PartialEq> RecentSet<T> {
    /// Whether the entry is new.
    pub fn insert(&self, entry: T) -> bool {
        let mut entries = self.0.lock();
        if entries.contains(&entry) {
            return false;
        }
        entries.truncate(CAPACITY - 1);
        entries.push_front(entry);
        true
    }

    /// Whether the entry was there.
    pub fn remove(&self, entry: &T) -> bool {
        let mut entries = self.0.lock();
        let at = entries.iter().position(|kept| kept == entry);
        at.and_then(|at| entries.remove(at)).is_some()
    }
}
