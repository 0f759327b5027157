//! sqlx's own derive would have SQLite compiled a second time, for the macro's sake.

/// Reads each field from the column of its name, and each field after `;` from the whole row.
macro_rules! from_row {
    ($type:ident { $($column:ident),* $(; $($part:ident),+)? }) => {
        impl sqlx::FromRow<'_, sqlx::sqlite::SqliteRow> for $type {
            fn from_row(row: &sqlx::sqlite::SqliteRow) -> sqlx::Result<Self> {
                Ok(Self {
                    $($column: sqlx::Row::try_get(row, stringify!($column))?,)*
                    $($($part: sqlx::FromRow::from_row(row)?,)+)?
                })
            }
        }
    };
}
