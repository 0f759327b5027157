//! Reading rows into structs, and text columns into their own types.

use jiff::Timestamp;
use sqlx::{
    Decode, Sqlite, Type,
    error::BoxDynError,
    sqlite::{SqliteTypeInfo, SqliteValueRef},
};

use crate::{
    chat::{ChannelId, FileId, InterviewId, MessageId, Network, SendKey},
    form::FormId,
    state::Status,
    store::{Address, Result, StoreError, Timer, Unreachable},
};

/// Declares a struct whose fields are the columns of their names. A field after `..` is read from
/// the whole row. sqlx's own derive would have SQLite compiled a second time.
macro_rules! row {
    (
        $(#[$about:meta])* $visibility:vis struct $name:ident {
            $($(#[$doc:meta])* $column:ident: $type:ty,)*
            $(..$part:ident: $part_type:ty,)*
        }
    ) => {
        $(#[$about])* $visibility struct $name {
            $($(#[$doc])* pub $column: $type,)*
            $(pub $part: $part_type,)*
        }

        impl sqlx::FromRow<'_, sqlx::sqlite::SqliteRow> for $name {
            fn from_row(row: &sqlx::sqlite::SqliteRow) -> sqlx::Result<Self> {
                Ok(Self {
                    $($column: sqlx::Row::try_get(row, stringify!($column))?,)*
                    $($part: sqlx::FromRow::from_row(row)?,)*
                })
            }
        }
    };
}

macro_rules! text_columns {
    ($($type:ty),+ => $read:expr) => {$(
        impl Type<Sqlite> for $type {
            fn type_info() -> SqliteTypeInfo {
                <str as Type<Sqlite>>::type_info()
            }
        }

        impl Decode<'_, Sqlite> for $type {
            fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                let read: fn(String) -> Result<Self, BoxDynError> = $read;
                read(Decode::<Sqlite>::decode(value)?)
            }
        }
    )+};
}

text_columns!(ChannelId, FileId, InterviewId, MessageId, SendKey => |text| Ok(Self(text)));
text_columns!(Address, FormId, Network, Status, Timer, Unreachable => |text| Ok(text.parse()?));

pub fn timestamp(millis: i64) -> Result<Timestamp> {
    Timestamp::from_millisecond(millis).map_err(|_| StoreError::damaged("a time"))
}
