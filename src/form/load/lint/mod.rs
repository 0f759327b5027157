//! Mistakes that look right: what loads, but says something other than its author meant.

pub mod audience;
mod conditions;
pub mod locale;
pub mod pattern;
pub mod quoting;
mod samples;
pub mod types;
