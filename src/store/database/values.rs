//! What can be bound to a statement, and how it is stored.

use std::borrow::Cow;

use jiff::Timestamp;
use sqlx::{Arguments, sqlite::SqliteArguments};

use crate::{
    chat::{ChannelId, FileId, InterviewId, MessageId, Network, SendKey},
    form::FormId,
    state::Status,
    store::{Address, Lane, Timer, Unreachable},
};

pub enum SqlValue {
    Null,
    Integer(i64),
    Text(String),
    Blob(Vec<u8>),
}

pub trait Bind: Sync {
    fn to_sql(&self) -> SqlValue;
}

/// The values for a statement's `?` or `?1`.
pub type Bound<'a> = &'a [&'a dyn Bind];

macro_rules! bind_as {
    ($variant:ident: $($type:ty),+ => |$it:ident| $value:expr) => {$(
        impl Bind for $type {
            fn to_sql(&self) -> SqlValue {
                let $it = self;
                SqlValue::$variant($value)
            }
        }
    )+};
}

bind_as!(Integer: bool, u32 => |it| i64::from(*it));
bind_as!(Integer: i64 => |it| *it);
bind_as!(Integer: Timestamp => |it| it.as_millisecond());
bind_as!(Blob: Vec<u8>, [u8; 32], Cow<'_, [u8]> => |it| it.to_vec());
bind_as!(Text: Network, Status => |it| it.as_str().to_owned());
bind_as!(Text: str, String, serde_json::Value, Address, Lane, Timer, Unreachable, FormId,
    ChannelId, FileId, InterviewId, MessageId, SendKey => |it| it.to_string());

impl<T: Bind> Bind for Option<T> {
    fn to_sql(&self) -> SqlValue {
        self.as_ref().map_or(SqlValue::Null, T::to_sql)
    }
}

impl<T: Bind + ?Sized> Bind for &T {
    fn to_sql(&self) -> SqlValue {
        T::to_sql(self)
    }
}

impl SqlValue {
    pub fn add_to(&self, arguments: &mut SqliteArguments) {
        let added = match self {
            Self::Null => arguments.add(None::<i64>),
            Self::Integer(number) => arguments.add(number),
            Self::Text(text) => arguments.add(text),
            Self::Blob(bytes) => arguments.add(bytes),
        };
        added.expect("SQLite takes any integer, text or bytes");
    }
}

pub fn arguments(values: Bound<'_>) -> SqliteArguments {
    let mut arguments = SqliteArguments::default();
    for value in values {
        value.to_sql().add_to(&mut arguments);
    }
    arguments
}
