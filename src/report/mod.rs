//! Reading what is stored: records, exports, statistics and the audit log.

mod audit;
mod escape;
mod export;
mod listing;
mod printable;
mod reading;
mod record;
mod roster;
mod statistics;
mod whole_file;

pub use audit::{
    shown::shown_trail,
    transcript::{Transcript, json_line},
    verify::{Verified, log_broken, verify},
};
pub use export::{Export, ExportError, ExportRequest, Files, Format, sheet, sheet_with_plain_ids};
pub use listing::{Listing, listing};
pub use printable::{PRINT_STYLE, printable};
pub use reading::{DamageCount, page_of_records};
pub use record::{PrivateAnswers, Record};
pub use roster::{RosterLine, roster};
pub use statistics::{Stats, Step, Stopped, chart, stats};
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
