//! Rests a failing model, so that one person's wait spares everybody else's.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::http::backoff;

const LONGEST_BACKOFF: Duration = Duration::from_secs(5 * 60);
const LONGEST_ANNOUNCED: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Copy, Debug)]
pub enum Health {
    Up,
    Down(Outage),
}

#[derive(Clone, Copy, Debug)]
pub enum Outage {
    /// The server said when to come back.
    Announced(Duration),
    /// A quick failure, which is cheap to look at again.
    Passing,
    /// A timeout: looking again costs somebody the whole wait.
    Slow,
    NeedsOperator,
}

impl Outage {
    fn rest(self, failed_trials: u32) -> Duration {
        let first = Duration::from_secs(match self {
            Self::Announced(wait) => return wait.min(LONGEST_ANNOUNCED),
            Self::Passing => 5,
            Self::Slow => 30,
            Self::NeedsOperator => 60,
        });
        backoff(first, failed_trials, LONGEST_BACKOFF)
    }
}

#[derive(Default)]
pub struct Breaker(Mutex<Option<Rest>>);

struct Rest {
    until: Instant,
    failed_trials: u32,
    trial_running: bool,
}

impl Rest {
    fn blocks(&self, now: Instant) -> bool {
        self.trial_running || now < self.until
    }
}

/// Leave to make one call. Dropping it unreported says nothing about the server.
pub struct Pass<'a> {
    breaker: &'a Breaker,
    is_trial: bool,
}

impl Breaker {
    pub fn is_resting(&self, now: Instant) -> bool {
        self.0.lock().as_ref().is_some_and(|rest| rest.blocks(now))
    }

    /// After a rest, one trial call goes through and the others wait for its outcome.
    pub fn admit(&self, now: Instant) -> Option<Pass<'_>> {
        let is_trial = match self.0.lock().as_mut() {
            None => false,
            Some(rest) if rest.blocks(now) => return None,
            Some(rest) => {
                rest.trial_running = true;
                true
            }
        };
        Some(Pass {
            breaker: self,
            is_trial,
        })
    }
}

impl Pass<'_> {
    pub fn report(mut self, health: Health, now: Instant) {
        let was_trial = std::mem::take(&mut self.is_trial);
        let mut state = self.breaker.0.lock();
        match health {
            Health::Up if was_trial => {
                *state = None;
                tracing::info!("the model is back");
            }
            // A call that set out before the outage does not show that it is over.
            Health::Up => {}
            Health::Down(outage) => {
                let rest = state.get_or_insert(Rest {
                    until: now,
                    failed_trials: 0,
                    trial_running: false,
                });
                if was_trial {
                    rest.trial_running = false;
                    rest.failed_trials = rest.failed_trials.saturating_add(1);
                }
                rest.until = rest.until.max(now + outage.rest(rest.failed_trials));
                let seconds = rest.until.duration_since(now).as_secs();
                tracing::warn!(seconds, "resting the model; interviews carry on without it");
            }
        }
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        if self.is_trial
            && let Some(rest) = self.breaker.0.lock().as_mut()
        {
            rest.trial_running = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    /// Fails one call, and moves `now` to the end of the rest. Returns its length in seconds.
    fn fail(breaker: &Breaker, now: &mut Instant, outage: Outage) -> u64 {
        let start = *now;
        let pass = breaker.admit(start).unwrap();
        pass.report(Health::Down(outage), start);
        while breaker.is_resting(*now) {
            *now += SECOND;
        }
        now.duration_since(start).as_secs()
    }

    #[test]
    fn rests_double_up_to_five_minutes_and_start_over_after_a_success() {
        let (breaker, mut now) = (Breaker::default(), Instant::now());
        let rests = [(); 40].map(|()| fail(&breaker, &mut now, Outage::Slow));
        assert_eq!(rests[..6], [30, 60, 120, 240, 300, 300]);
        assert_eq!(rests[39], 300);
        breaker.admit(now).unwrap().report(Health::Up, now);
        assert_eq!(fail(&breaker, &mut now, Outage::Passing), 5);
    }

    #[test]
    fn an_announced_wait_is_kept_up_to_an_hour() {
        let (breaker, mut now) = (Breaker::default(), Instant::now());
        assert_eq!(
            fail(&breaker, &mut now, Outage::Announced(SECOND * 700)),
            700
        );
        assert_eq!(
            fail(&breaker, &mut now, Outage::Announced(Duration::MAX)),
            3600
        );
    }

    #[test]
    fn one_trial_runs_at_a_time_and_an_abandoned_one_frees_its_place() {
        let (breaker, mut now) = (Breaker::default(), Instant::now());
        fail(&breaker, &mut now, Outage::Passing);
        let trial = breaker.admit(now).unwrap();
        assert!(breaker.admit(now).is_none());
        drop(trial);
        assert!(breaker.admit(now).is_some());
    }

    #[test]
    fn calls_already_under_way_neither_end_nor_multiply_a_rest() {
        let (breaker, now) = (Breaker::default(), Instant::now());
        let [first, second, third] = [(); 3].map(|()| breaker.admit(now).unwrap());
        first.report(Health::Down(Outage::Passing), now);
        second.report(Health::Down(Outage::Passing), now);
        third.report(Health::Up, now);
        assert!(breaker.is_resting(now + SECOND * 4));
        assert!(!breaker.is_resting(now + SECOND * 5));
    }
}
