//! Model calls by day and person, so that the caps outlive a restart.

use jiff::Timestamp;

use crate::store::{Address, Result, Store, Write};

/// UTC days since 1970.
pub fn day_of(time: Timestamp) -> i64 {
    time.as_second().div_euclid(24 * 60 * 60)
}

impl Store {
    pub async fn model_calls_on(&self, day: i64) -> Result<Vec<(Address, u32)>> {
        let sql = "SELECT person, calls FROM model_calls WHERE day = ?";
        self.readers.rows(sql, &[&day]).await
    }
}

pub fn add(write: &mut Write, person: &Address, calls: u32, now: Timestamp) {
    let sql = "INSERT INTO model_calls (day, person, calls) VALUES (?1, ?2, ?3)
               ON CONFLICT DO UPDATE SET calls = calls + ?3";
    write.add(sql, &[&day_of(now), person, &calls]);
}
