//! Reading what is stored: records, exports, statistics and the audit log.

mod record;

pub use record::{record, to_the_second};
