//! Counts, measures and sums of money.

pub mod currency;
pub mod money;
pub mod not_amounts;
pub mod quantity;
pub mod unit;
