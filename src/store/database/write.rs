//! Statements that take effect together or not at all.
//!
//! sqlx runs SQLite on a thread of its own, and a trip there and back costs more than a short
//! statement does. A write therefore goes there as one script, and checks its conditions in SQL.

use std::sync::Arc;

use sqlx::{AssertSqlSafe, SqliteConnection, sqlite::SqliteArguments};

use super::values::{Bound, SqlValue};
use crate::store::Result;

/// No row fits this table, so inserting one stops a script. The table is the connection's own.
pub const CREATE_CONFLICTS: &str = "CREATE TEMP TABLE conflicts (id CHECK (0))";

/// Enough for a turn. Each different script is compiled and cached, so longer writes are cut up.
const STATEMENTS_A_SCRIPT: usize = 16;

#[derive(Default)]
pub struct Write(Vec<Arc<Statement>>);

struct Statement {
    sql: String,
    values: Vec<SqlValue>,
}

impl Write {
    /// Each `?1` becomes a `?` with its value repeated, because a script numbers them as a whole.
    pub fn add(&mut self, sql: &str, values: Bound<'_>) -> &mut Self {
        let mut pieces = sql.split('?');
        let mut statement = Statement {
            sql: pieces.next().unwrap_or_default().to_owned(),
            values: Vec::with_capacity(values.len()),
        };
        for (position, piece) in pieces.enumerate() {
            let rest = piece.trim_start_matches(|it: char| it.is_ascii_digit());
            let number = piece[..piece.len() - rest.len()].parse::<usize>();
            let index = number.map_or(position, |number| number - 1);
            statement.values.push(values[index].to_sql());
            statement.sql.extend(["?", rest]);
        }
        self.0.push(Arc::new(statement));
        self
    }

    /// The whole write fails with `Conflict` if the last statement changes no row.
    pub fn or_conflict(&mut self) {
        let guard = "INSERT INTO conflicts (id) SELECT 1 WHERE changes() = 0";
        self.add(guard, &[]);
    }

    pub fn extend(&mut self, other: &Self) {
        self.0.extend_from_slice(&other.0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_one_script(&self) -> bool {
        self.0.len() <= STATEMENTS_A_SCRIPT
    }

    /// Runs inside the caller's transaction, and gives the number of rows changed.
    pub async fn run(&self, connection: &mut SqliteConnection) -> Result<u64> {
        let mut changed = 0;
        for statements in self.0.chunks(STATEMENTS_A_SCRIPT) {
            changed += run_script(connection, "", statements, "").await?;
        }
        Ok(changed)
    }

    /// Begins, runs and commits in one trip. The first statement writes, so a plain `BEGIN` takes
    /// the lock as early as `IMMEDIATE` would, for which sqlx reports rows as changed.
    pub async fn commit_as_one_script(&self, connection: &mut SqliteConnection) -> Result<u64> {
        if self.0.len() <= 1 {
            // A lone statement is a transaction already.
            return self.run(connection).await;
        }
        let changed = run_script(connection, "BEGIN;", &self.0, "COMMIT").await;
        if changed.is_err() {
            // After some failures SQLite has rolled back already.
            drop(sqlx::query("ROLLBACK").execute(connection).await);
        }
        changed
    }
}

async fn run_script(
    connection: &mut SqliteConnection,
    before: &str,
    statements: &[Arc<Statement>],
    after: &str,
) -> Result<u64> {
    let (mut script, mut arguments) = (before.to_owned(), SqliteArguments::default());
    for Statement { sql, values } in statements.iter().map(Arc::as_ref) {
        script.extend([sql, ";"]);
        values.iter().for_each(|it| it.add_to(&mut arguments));
    }
    let query = sqlx::query_with(AssertSqlSafe(script + after), arguments);
    Ok(query.execute(connection).await?.rows_affected())
}
