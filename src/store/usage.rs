//! Model calls by day and person, so that the caps outlive a restart.

use jiff::Timestamp;
use sqlx::SqliteConnection;

use super::{Address, Result, Store};

/// UTC days since 1970.
pub fn day_of(time: Timestamp) -> i64 {
    time.as_second().div_euclid(24 * 60 * 60)
}

impl Store {
    pub async fn model_calls_on(&self, day: i64) -> Result<Vec<(Address, u32)>> {
        let rows: Vec<(String, u32)> =
            sqlx::query_as("SELECT person, calls FROM model_calls WHERE day = ?")
                .bind(day)
                .fetch_all(&self.readers)
                .await?;
        let read = |(person, calls): (String, u32)| Ok((person.parse()?, calls));
        rows.into_iter().map(read).collect()
    }
}

pub(super) async fn add(
    connection: &mut SqliteConnection,
    person: &Address,
    calls: u32,
    now: Timestamp,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO model_calls VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET calls = calls + ?3",
    )
    .bind(day_of(now))
    .bind(person.to_string())
    .bind(calls)
    .execute(connection)
    .await?;
    Ok(())
}
