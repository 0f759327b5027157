//! What the bot does unasked. Each use case commits, and gives the lanes that now have work.

mod chase;
mod restored_dms;
mod restored_posts;
mod retention;
mod timers;

pub(super) use chase::was_reminded_today;
pub use restored_dms::resume_after_restore;
pub use restored_posts::{check_posts, review_channels};
pub use retention::{expire, keep_house};
pub use timers::{fire, resend_outcome, snooze};
