//! Bounded queues, one for each person, so that their events keep order and delay nobody else.

use std::{
    collections::{HashMap, VecDeque},
    mem,
};

use crate::chat::UserId;

const MAX_PER_PERSON: usize = 1_000;
const MAX_IN_ALL: usize = 10_000;

pub struct Lanes<Job> {
    lanes: HashMap<UserId, PersonLane<Job>>,
    /// Jobs that are waiting or being done.
    load: usize,
    /// A DM was turned away, and history has not been asked for since.
    missed: bool,
}

struct PersonLane<Job> {
    waiting: VecDeque<Job>,
    /// Nothing may overtake what was turned away, so the lane is shut until it has drained.
    shut: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Admission<Job> {
    /// The lane was idle: the caller does this job, then those that [`Lanes::next`] gives.
    First(Job),
    Queued,
    Full,
}

impl<Job> Default for Lanes<Job> {
    fn default() -> Self {
        Self {
            lanes: HashMap::new(),
            load: 0,
            missed: false,
        }
    }
}

impl<Job> Lanes<Job> {
    pub fn admit(&mut self, person: &UserId, job: Job) -> Admission<Job> {
        let is_full = self.load >= MAX_IN_ALL;
        let admission = match self.lanes.get_mut(person) {
            Some(lane) if is_full || lane.shut || lane.waiting.len() >= MAX_PER_PERSON => {
                lane.shut = true;
                return Admission::Full;
            }
            None if is_full => return Admission::Full,
            Some(lane) => {
                lane.waiting.push_back(job);
                Admission::Queued
            }
            None => {
                let lane = PersonLane {
                    waiting: VecDeque::new(),
                    shut: false,
                };
                self.lanes.insert(person.clone(), lane);
                Admission::First(job)
            }
        };
        self.load += 1;
        admission
    }

    /// Ends the person's current job, and with the last one their lane.
    pub fn next(&mut self, person: &UserId) -> Option<Job> {
        let job = self.lanes.get_mut(person)?.waiting.pop_front();
        self.load -= 1;
        if job.is_none() {
            self.lanes.remove(person);
        }
        job
    }

    pub fn note_missed(&mut self) {
        self.missed = true;
    }

    pub fn take_missed(&mut self) -> bool {
        mem::take(&mut self.missed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn person(number: usize) -> UserId {
        UserId(number.to_string())
    }

    #[test]
    fn a_flooded_lane_stays_shut_until_it_drains_and_others_stay_open() {
        let (mut lanes, ada) = (Lanes::default(), person(0));
        assert_eq!(lanes.admit(&ada, 0), Admission::First(0));
        for job in 1..=MAX_PER_PERSON {
            assert_eq!(lanes.admit(&ada, job), Admission::Queued);
        }
        assert_eq!(lanes.admit(&ada, 0), Admission::Full);
        assert_eq!(lanes.admit(&person(1), 0), Admission::First(0));
        for job in 1..=MAX_PER_PERSON {
            assert_eq!(lanes.next(&ada), Some(job));
            assert_eq!(lanes.admit(&ada, 0), Admission::Full);
        }
        assert_eq!(lanes.next(&ada), None);
        assert_eq!(lanes.admit(&ada, 7), Admission::First(7));
    }

    #[test]
    fn a_crowd_is_bounded_too() {
        let mut lanes = Lanes::default();
        for number in 0..MAX_IN_ALL {
            assert_eq!(lanes.admit(&person(number), ()), Admission::First(()));
        }
        assert_eq!(lanes.admit(&person(MAX_IN_ALL), ()), Admission::Full);
        assert_eq!(lanes.next(&person(0)), None);
        assert_eq!(lanes.admit(&person(MAX_IN_ALL), ()), Admission::First(()));
    }
}
