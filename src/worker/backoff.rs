//! How long to wait between attempts, and when to stop.

use std::time::Duration;

use crate::{chat::PlatformError, http::backoff};

#[derive(Clone, Copy, Debug)]
pub(super) struct Backoff {
    attempts: u32,
    longest: Duration,
}

impl Backoff {
    /// About 7 seconds, because somebody is watching a spinner.
    pub const REQUEST: Self = Self::new(4, 4);
    /// About 2 minutes, while the person's later messages wait.
    pub const MESSAGE: Self = Self::new(8, 64);
    /// About 9 minutes.
    pub const DM: Self = Self::new(10, 300);
    /// About a week, so that an admin has time to mend a channel.
    pub const POST: Self = Self::new(2000, 300);
    /// About 3 days.
    pub const WEBHOOK: Self = Self::new(84, 3600);
    /// Without end: the database is away, and no piece of work is to blame.
    pub const OUTAGE: Self = Self::new(u32::MAX, 30);

    const fn new(attempts: u32, longest_seconds: u64) -> Self {
        Self {
            attempts,
            longest: Duration::from_secs(longest_seconds),
        }
    }

    /// The wait after this many failures; `None` when it is time to give up.
    pub fn after(self, failures: u32) -> Option<Duration> {
        let wait = backoff(
            Duration::from_secs(1),
            failures.saturating_sub(1),
            self.longest,
        );
        let jitter = rand::random_range(0.8..1.0);
        (failures < self.attempts).then(|| wait.mul_f64(jitter))
    }

    /// A rate limit names its own wait, and a lasting error gets no other try.
    pub fn after_error(self, error: &PlatformError, failures: u32) -> Option<Duration> {
        match error {
            PlatformError::Throttled(wait) => self.after(failures).and(Some(*wait)),
            _ => self.after(failures).filter(|_| error.is_transient()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_double_up_to_a_ceiling_and_then_end() {
        let seconds = |failures| Backoff::POST.after(failures).map(|it| it.as_secs_f64());
        assert!((0.8..=1.0).contains(&seconds(1).unwrap()));
        assert!((6.4..=8.0).contains(&seconds(4).unwrap()));
        assert!((240.0..=300.0).contains(&seconds(1999).unwrap()));
        assert_eq!(seconds(2000), None);
    }
}
