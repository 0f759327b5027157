//! Runs recorded messages through the real turn, and scores what was stored. No database.

mod cases;
mod scoring;
mod table;
mod trial;

pub use cases::{Case, CasesError, read};
pub use scoring::Verdict;
pub use table::Table;
pub use trial::{Trial, run};
