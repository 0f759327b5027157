//! Our messages in review channels that are newer than the backup that the database came from.

use sqlx::SqliteConnection;

use super::{Lane, Result, Store};
use crate::chat::{ChannelId, InterviewId, MessageId, Network};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrayPost {
    pub channel: ChannelId,
    pub id: MessageId,
    /// As far as its buttons and its neighbours tell. The database may never have had it.
    pub interview: Option<InterviewId>,
}

impl Store {
    /// Those of an interview for a review lane, and those in a channel for a channel's lane.
    pub async fn stray_posts(&self, lane: &Lane) -> Result<Vec<StrayPost>> {
        let (interview, channel) = match lane {
            Lane::Review(_, interview) => (Some(&interview.0), None),
            Lane::Channel(_, channel) => (None, Some(&channel.0)),
            _ => (None, None),
        };
        let rows: Vec<(String, String, Option<String>)> = sqlx::query_as(
            "SELECT channel, message, interview FROM stray_posts
             WHERE platform = ? AND (interview = ? OR channel = ?) ORDER BY message DESC",
        )
        .bind(lane.network().as_str())
        .bind(interview)
        .bind(channel)
        .fetch_all(&self.readers)
        .await?;
        let read = |(channel, id, interview): (String, String, Option<String>)| StrayPost {
            channel: ChannelId(channel),
            id: MessageId(id),
            interview: interview.map(InterviewId),
        };
        Ok(rows.into_iter().map(read).collect())
    }

    pub async fn forget_stray_post(&self, network: Network, post: &StrayPost) -> Result<()> {
        sqlx::query("DELETE FROM stray_posts WHERE platform = ? AND channel = ? AND message = ?")
            .bind(network.as_str())
            .bind(&post.channel.0)
            .bind(&post.id.0)
            .execute(&mut *self.writer.borrow().await?)
            .await?;
        Ok(())
    }
}

impl StrayPost {
    pub(super) async fn insert(
        &self,
        connection: &mut SqliteConnection,
        network: Network,
    ) -> Result<()> {
        sqlx::query(
            "INSERT OR IGNORE INTO stray_posts (platform, channel, message, interview)
             VALUES (?, ?, ?, ?)",
        )
        .bind(network.as_str())
        .bind(&self.channel.0)
        .bind(&self.id.0)
        .bind(self.interview.as_ref().map(|id| &id.0))
        .execute(connection)
        .await?;
        Ok(())
    }
}
