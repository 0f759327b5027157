//! Dates and times.

pub mod calendar;
pub mod date;
mod date_in_calendar;
mod date_nearby;
mod date_offset;
mod date_parts;
pub mod datetime;
pub mod time_of_day;
mod zone;
