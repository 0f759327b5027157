//! How long to wait before connecting to the gateway again.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use crate::http::backoff;

/// A connection that lasts this long was a sound one.
const SOUND_CONNECTION: Duration = Duration::from_secs(60);
const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

/// Discord takes one login in five seconds.
const SHORTEST_LOGIN_GAP: Duration = Duration::from_secs(5);
/// Discord resets the token at 1,000 logins in a day, which is one in 86 seconds.
const LONGEST_LOGIN_GAP: Duration = Duration::from_secs(180);
const LOGINS_REMEMBERED_FOR: Duration = Duration::from_secs(60 * 60);

#[derive(Default)]
pub struct ReconnectPace {
    /// How many connections in a row have failed or been brief.
    failures: u32,
    /// Oldest first. A sound connection does not clear them, since Discord counts them all.
    logins: VecDeque<Instant>,
}

impl ReconnectPace {
    pub fn note_login(&mut self, now: Instant) {
        self.logins.retain(|at| now - *at < LOGINS_REMEMBERED_FOR);
        self.logins.push_back(now);
    }

    pub fn note_loss(&mut self, connection_lasted: Duration) {
        if connection_lasted >= SOUND_CONNECTION {
            self.failures = 0;
        }
        self.failures += 1;
    }

    /// The first attempt is made at once, because Discord drops sound connections as a routine.
    pub fn before_resuming(&self) -> Duration {
        let doublings = self.failures.checked_sub(2);
        doublings.map_or(Duration::ZERO, |it| backoff(FIRST_PAUSE, it, LONGEST_PAUSE))
    }

    pub fn before_logging_in(&self, now: Instant) -> Duration {
        let gap_left = self.logins.back().map_or(Duration::ZERO, |last| {
            let gap = backoff(
                SHORTEST_LOGIN_GAP,
                self.logins.len() as u32 - 1,
                LONGEST_LOGIN_GAP,
            );
            gap.saturating_sub(now - *last)
        });
        gap_left.max(self.before_resuming())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_pattern_of_losses_comes_near_a_thousand_logins_in_a_day() {
        for lifetimes in [&[0][..], &[30], &[61], &[61, 0, 0, 0], &[3_600, 0, 0, 0, 0]] {
            let (mut pace, start) = (ReconnectPace::default(), Instant::now());
            let (mut now, mut logins) = (start, 0);
            for seconds in lifetimes.iter().cycle() {
                now += pace.before_logging_in(now);
                if now - start > Duration::from_secs(24 * 60 * 60) {
                    break;
                }
                pace.note_login(now);
                logins += 1;
                now += Duration::from_secs(*seconds);
                pace.note_loss(Duration::from_secs(*seconds));
            }
            assert!(logins < 600, "{logins} logins with {lifetimes:?}");
        }
    }

    #[test]
    fn pauses_double_while_connections_fail_and_end_with_a_sound_one() {
        let mut pace = ReconnectPace::default();
        let pauses = [0, 0, 0, 0, 0, 0, 0, 0, 0, 60].map(|lasted| {
            pace.note_loss(Duration::from_secs(lasted));
            pace.before_resuming().as_secs()
        });
        assert_eq!(pauses, [0, 1, 2, 4, 8, 16, 32, 60, 60, 0]);
    }
}
