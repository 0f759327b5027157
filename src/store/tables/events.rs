//! The rows of every log.

use sqlx::SqliteConnection;

use crate::store::{
    Result, Write,
    crypto::chain::Link,
    database::values::{Bind, arguments},
};

/// Well under SQLite's limit on bound values.
const ROWS_AN_INSERT: usize = 32;

/// sqlx hands over each row in a message of its own, which costs more than checking the event.
/// So the links come as one row: a list of their numbers and lengths, and all their bytes.
const SELECT_PACKED: &str = "
    SELECT json_group_array(json_array(seq, format, at, length(hash), length(body))) AS numbers,
        CAST(coalesce(group_concat(hash || body, ''), '') AS BLOB) AS bytes
    FROM (SELECT * FROM events WHERE log = +? AND seq > +? ORDER BY seq LIMIT +?)";

row! {
    pub struct PackedLinks {
        numbers: String,
        bytes: Vec<u8>,
    }
}

impl PackedLinks {
    pub async fn of(view: &mut SqliteConnection, log: &str) -> Result<Self> {
        Self::page(view, log, i64::MIN, u32::MAX).await
    }

    pub async fn page(
        view: &mut SqliteConnection,
        log: &str,
        after: i64,
        limit: u32,
    ) -> Result<Self> {
        let query = sqlx::query_as_with(SELECT_PACKED, arguments(&[&log, &after, &limit]));
        Ok(query.fetch_one(view).await?)
    }

    /// Whatever does not unpack is then missing, which the chain shows.
    pub fn unpack(&self) -> Vec<Link<'_>> {
        let numbers: Vec<(i64, i64, i64, usize, usize)> =
            serde_json::from_str(&self.numbers).unwrap_or_default();
        let mut bytes = &self.bytes[..];
        let link = |(seq, format, at, hash, body): (_, _, _, usize, usize)| {
            Some(Link {
                seq,
                format,
                at,
                hash: bytes.split_off(..hash)?.into(),
                body: bytes.split_off(..body)?.into(),
            })
        };
        numbers.into_iter().map_while(link).collect()
    }
}

pub fn insert(write: &mut Write, log: &str, links: &[Link]) {
    for links in links.chunks(ROWS_AN_INSERT) {
        let mut values: Vec<&dyn Bind> = Vec::new();
        for it in links {
            values
                .extend::<[&dyn Bind; 6]>([&log, &it.seq, &it.format, &it.at, &it.hash, &it.body]);
        }
        let rows = vec!["(?, ?, ?, ?, ?, ?)"; links.len()].join(", ");
        let sql = format!("INSERT INTO events (log, seq, format, at, hash, body) VALUES {rows}");
        write.add(&sql, &values);
    }
}
