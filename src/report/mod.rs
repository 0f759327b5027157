//! Reading what is stored: records, exports, statistics and the audit log.

mod chart;
mod export;
mod inert;
mod narration;
mod record;
mod stats;
mod transcript;
mod verify;

pub use chart::chart;
pub use export::{Export, ExportError, Format};
pub use record::{record, to_the_second};
pub use stats::{Stats, Step, Stopped, stats};
pub use transcript::{Transcript, json_line};
pub use verify::{Verified, verify};

/// Follows a long job, which goes on past any one damaged interview.
pub trait Watcher: Send {
    fn expect(&mut self, _interviews: u64) {}

    fn advance(&mut self, _interviews: u64) {}

    /// A sentence that names the interview.
    fn fault(&mut self, sentence: String);
}
