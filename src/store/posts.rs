//! Our messages in review channels, kept so that they can be edited and deleted.

use std::collections::HashMap;

use sqlx::SqliteConnection;

use super::{Result, Store};
use crate::chat::{ChannelId, InterviewId, MessageId, Outgoing};

#[derive(Debug)]
pub struct Posted {
    pub channel: ChannelId,
    pub id: MessageId,
    /// For the part that carries a revision's buttons: that revision, and the part as first sent.
    pub controls: Option<(u32, Outgoing)>,
}

struct Row {
    channel: String,
    message: String,
    revision: Option<u32>,
    body: Option<Vec<u8>>,
}
from_row!(Row {
    channel,
    message,
    revision,
    body
});

impl Store {
    /// Oldest first.
    pub async fn posts(&self, interview: &InterviewId) -> Result<Vec<Posted>> {
        let rows: Vec<Row> = sqlx::query_as("SELECT * FROM posts WHERE interview = ? ORDER BY id")
            .bind(&interview.0)
            .fetch_all(&self.readers)
            .await?;
        let read = |row: Row| {
            let body = row.body.map(|body| self.key.open(&place(interview), &body));
            Ok(Posted {
                channel: ChannelId(row.channel),
                id: MessageId(row.message),
                controls: row.revision.zip(body.transpose()?),
            })
        };
        rows.into_iter().map(read).collect()
    }

    /// Those of these messages that are recorded posts: the interview of each, and the revision
    /// whose buttons it carries.
    pub async fn posts_among(
        &self,
        channel: &ChannelId,
        messages: &[&MessageId],
    ) -> Result<HashMap<MessageId, (InterviewId, Option<u32>)>> {
        let rows: Vec<(String, String, Option<u32>)> = sqlx::query_as(
            "SELECT message, interview, revision FROM posts
             WHERE channel = ? AND message IN (SELECT value FROM json_each(?))",
        )
        .bind(&channel.0)
        .bind(serde_json::json!(messages).to_string())
        .fetch_all(&self.readers)
        .await?;
        let read = |(id, interview, revision)| (MessageId(id), (InterviewId(interview), revision));
        Ok(rows.into_iter().map(read).collect())
    }

    pub async fn forget_post(&self, interview: &InterviewId, id: &MessageId) -> Result<()> {
        sqlx::query("DELETE FROM posts WHERE interview = ? AND message = ?")
            .bind(&interview.0)
            .bind(&id.0)
            .execute(&mut *self.writer.borrow().await?)
            .await?;
        Ok(())
    }

    pub(super) async fn note_post(
        &self,
        connection: &mut SqliteConnection,
        interview: &InterviewId,
        channel: &ChannelId,
        id: &MessageId,
        controls: Option<(u32, &Outgoing)>,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO posts (interview, channel, message, revision, body) VALUES (?, ?, ?, ?, ?)",
        )
        .bind(&interview.0)
        .bind(&channel.0)
        .bind(&id.0)
        .bind(controls.map(|(revision, _)| revision))
        .bind(controls.map(|(_, message)| self.key.seal(&place(interview), message)))
        .execute(connection)
        .await?;
        Ok(())
    }
}

fn place(interview: &InterviewId) -> String {
    format!("post {interview}")
}
