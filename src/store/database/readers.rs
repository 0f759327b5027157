//! Queries on the read-only connections.

use sqlx::{FromRow, SqlSafeStr, SqlitePool, sqlite::SqliteRow};

use super::values::{Bound, arguments};
use crate::store::Result;

pub trait Row: for<'r> FromRow<'r, SqliteRow> + Send + Unpin {}

impl<T: for<'r> FromRow<'r, SqliteRow> + Send + Unpin> Row for T {}

pub struct Readers(pub SqlitePool);

impl Readers {
    pub async fn rows<T: Row>(&self, sql: impl SqlSafeStr, values: Bound<'_>) -> Result<Vec<T>> {
        let query = sqlx::query_as_with(sql, arguments(values));
        Ok(query.fetch_all(&self.0).await?)
    }

    pub async fn row<T: Row>(&self, sql: impl SqlSafeStr, values: Bound<'_>) -> Result<Option<T>> {
        let query = sqlx::query_as_with(sql, arguments(values));
        Ok(query.fetch_optional(&self.0).await?)
    }

    pub async fn column<T>(&self, sql: &'static str, values: Bound<'_>) -> Result<Vec<T>>
    where
        (T,): Row,
    {
        let rows: Vec<(T,)> = self.rows(sql, values).await?;
        Ok(rows.into_iter().map(|(value,)| value).collect())
    }

    /// For a query that always gives a row.
    pub async fn value<T>(&self, sql: &'static str, values: Bound<'_>) -> Result<T>
    where
        (T,): Row,
    {
        let row: Option<(T,)> = self.row(sql, values).await?;
        Ok(row.ok_or(sqlx::Error::RowNotFound)?.0)
    }
}
