//! Reading what is stored: records, exports, statistics and the audit log.

mod chart;
mod export;
mod inert;
mod narration;
mod picture;
mod record;
mod stats;
mod transcript;
mod verify;
mod whole_file;

pub use chart::chart;
pub use export::{Export, ExportError, Format};
pub use record::{PrivateAnswers, record, to_the_second, webhook_body};
pub use stats::{Stats, Step, Stopped, stats};
pub use transcript::{Transcript, json_line};
pub use verify::{Verified, log_broken, verify};
pub use whole_file::WholeFile;

/// Follows a long job, which goes on past any one damaged interview.
pub trait Watcher: Send {
    fn expect(&mut self, _interviews: u64) {}

    fn advance(&mut self, _interviews: u64) {}

    /// A sentence that names the interview.
    fn fault(&mut self, sentence: String);

    /// A sentence about something that is missing, though nothing was damaged or altered.
    fn missing(&mut self, _sentence: String) {}
}
