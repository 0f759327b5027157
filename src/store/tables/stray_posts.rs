//! Our messages in review channels that are newer than the backup that the database came from.

use crate::{
    chat::{ChannelId, InterviewId, MessageId, Network},
    store::{Lane, Result, Store, Write},
};

row! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct StrayPost {
        channel: ChannelId,
        id: MessageId,
        /// As far as its buttons and its neighbours tell. The database may never have had it.
        interview: Option<InterviewId>,
    }
}

impl Store {
    /// Those of an interview for a review lane, and those in a channel for a channel's lane.
    pub async fn stray_posts(&self, lane: &Lane) -> Result<Vec<StrayPost>> {
        let (interview, channel) = match lane {
            Lane::Review(_, interview) => (Some(interview), None),
            Lane::Channel(_, channel) => (None, Some(channel)),
            _ => (None, None),
        };
        let sql = "SELECT channel, message AS id, interview FROM stray_posts
                   WHERE platform = ? AND (interview = ? OR channel = ?) ORDER BY message DESC";
        self.readers
            .rows(sql, &[&lane.network(), &interview, &channel])
            .await
    }

    pub async fn forget_stray_post(&self, network: Network, post: &StrayPost) -> Result<()> {
        let sql = "DELETE FROM stray_posts WHERE platform = ? AND channel = ? AND message = ?";
        self.writer
            .execute(sql, &[&network, &post.channel, &post.id])
            .await
    }
}

impl StrayPost {
    pub(in crate::store) fn insert(&self, write: &mut Write, network: Network) {
        let sql = "INSERT OR IGNORE INTO stray_posts (platform, channel, message, interview)
                   VALUES (?, ?, ?, ?)";
        write.add(sql, &[&network, &self.channel, &self.id, &self.interview]);
    }
}
