//! Our messages in review channels, kept so that they can be edited and deleted.

use std::collections::HashMap;

use serde_json::json;

use crate::{
    chat::{ChannelId, InterviewId, MessageId, Network, Outgoing},
    store::{Result, Store, Write, crypto::associated_data},
};

#[derive(Debug)]
pub struct Posted {
    /// `None` in rows from before an interview could have messages on two platforms.
    pub platform: Option<Network>,
    pub channel: ChannelId,
    pub id: MessageId,
    /// For the part that carries a revision's buttons: that revision, and the part as first sent.
    pub controls: Option<(u32, Outgoing)>,
}

row! {
    struct PostRow {
        platform: Option<Network>,
        channel: ChannelId,
        message: MessageId,
        revision: Option<u32>,
        body: Option<Vec<u8>>,
    }
}

impl Store {
    /// Oldest first.
    pub async fn posts(&self, interview: &InterviewId) -> Result<Vec<Posted>> {
        let sql = "SELECT * FROM posts WHERE interview = ? ORDER BY id";
        let rows = self.readers.rows(sql, &[interview]).await?;
        let open = |body: Vec<u8>| self.key.open(&associated_data::post(interview), &body);
        let read = |row: PostRow| {
            Ok(Posted {
                platform: row.platform,
                channel: row.channel,
                id: row.message,
                controls: row.revision.zip(row.body.map(open).transpose()?),
            })
        };
        rows.into_iter().map(read).collect()
    }

    pub async fn posts_on(&self, network: Network, interview: &InterviewId) -> Result<Vec<Posted>> {
        let mut posts = self.posts(interview).await?;
        posts.retain(|post| post.platform.is_none_or(|it| it == network));
        Ok(posts)
    }

    /// Those of these messages that are recorded posts: the interview of each, and the revision
    /// whose buttons it carries.
    pub async fn posts_among(
        &self,
        channel: &ChannelId,
        messages: &[&MessageId],
    ) -> Result<HashMap<MessageId, (InterviewId, Option<u32>)>> {
        let sql = "SELECT message, interview, revision FROM posts
                   WHERE channel = ? AND message IN (SELECT value FROM json_each(?))";
        let rows = self.readers.rows(sql, &[channel, &json!(messages)]).await?;
        let read = |(id, interview, revision)| (id, (interview, revision));
        Ok(rows.into_iter().map(read).collect())
    }

    pub async fn forget_post(&self, interview: &InterviewId, id: &MessageId) -> Result<()> {
        let sql = "DELETE FROM posts WHERE interview = ? AND message = ?";
        self.writer.execute(sql, &[interview, id]).await
    }

    /// Follows the deletion of the post's job. If that changed no row, the interview was erased
    /// meanwhile, and the post's content must not be kept.
    pub(in crate::store) fn note_post(
        &self,
        write: &mut Write,
        network: Network,
        interview: &InterviewId,
        channel: &ChannelId,
        id: &MessageId,
        controls: Option<(u32, &Outgoing)>,
    ) {
        let (revision, message) = controls.unzip();
        let body = message.map(|it| self.key.seal(&associated_data::post(interview), it));
        write.add(
            "INSERT INTO posts (interview, channel, message, revision, body, platform)
             VALUES (?, ?, ?, iif(changes(), ?, NULL), iif(changes(), ?, NULL), ?)",
            &[interview, channel, id, &revision, &body, &network],
        );
    }
}
