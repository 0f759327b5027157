//! The inbox and the outbox as a whole: what is ready, and what is stuck.

use jiff::Timestamp;

use super::{Lane, Result, Store, begin};
use crate::chat::Network;

/// Deliveries or messages that are failing for one reason.
#[derive(Debug, PartialEq, Eq)]
pub struct Stuck {
    pub error: String,
    pub count: u32,
    /// Given up on, until an admin retries.
    pub dead: bool,
}
from_row!(Stuck { error, count, dead });

impl Store {
    /// Lanes with work that can be done now, those with a person waiting first.
    pub async fn ready_lanes(&self, network: Network, now: Timestamp) -> Result<Vec<Lane>> {
        let lanes: Vec<String> = sqlx::query_scalar(
            "WITH first AS (
                 SELECT lane, min(id), due_at FROM outbox WHERE lane GLOB ?1 AND dead = 0
                 GROUP BY lane)
             SELECT DISTINCT lane FROM inbox INDEXED BY inbox_unhandled
             WHERE body IS NOT NULL AND error IS NULL AND lane GLOB ?1
               AND lane NOT IN (SELECT lane FROM first)
             UNION ALL SELECT lane FROM first WHERE due_at <= ?2
             LIMIT 1000",
        )
        .bind(Lane::all_on(network))
        .bind(now.as_millisecond())
        .fetch_all(&self.readers)
        .await?;
        Ok(lanes.iter().filter_map(|lane| lane.parse().ok()).collect())
    }

    /// Whether a job in the lane may have been sent without being on record yet.
    pub async fn is_sending(&self, lane: &Lane) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM outbox WHERE lane = ? AND dead = 0)";
        let query = sqlx::query_scalar(query).bind(lane.to_string());
        Ok(query.fetch_one(&self.readers).await?)
    }

    /// Whether a job in the lane is dead. Its last try may have arrived all the same.
    pub async fn has_given_up(&self, lane: &Lane) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM outbox WHERE lane = ? AND dead != 0)";
        let query = sqlx::query_scalar(query).bind(lane.to_string());
        Ok(query.fetch_one(&self.readers).await?)
    }

    /// As [`Self::is_sending`], for all of a platform's review lanes.
    pub async fn is_posting(&self, network: Network) -> Result<bool> {
        let query =
            "SELECT EXISTS (SELECT 1 FROM outbox WHERE lane GLOB ? || ':review:*' AND dead = 0)";
        let query = sqlx::query_scalar(query).bind(network.as_str());
        Ok(query.fetch_one(&self.readers).await?)
    }

    pub async fn stuck(&self, network: Network) -> Result<Vec<Stuck>> {
        Ok(sqlx::query_as(
            "SELECT error, count(*) AS count, dead FROM (
                 SELECT error, dead FROM outbox WHERE lane GLOB ?1 AND error IS NOT NULL
                 UNION ALL
                 SELECT error, 1 FROM inbox INDEXED BY inbox_unhandled
                 WHERE body IS NOT NULL AND error IS NOT NULL AND lane GLOB ?1)
             GROUP BY error, dead ORDER BY dead DESC, count DESC LIMIT 5",
        )
        .bind(Lane::all_on(network))
        .fetch_all(&self.readers)
        .await?)
    }

    /// Makes all that has failed due now, and gives how much that is.
    pub async fn revive(&self, network: Network) -> Result<u64> {
        let mut writer = self.writer.borrow().await?;
        let mut transaction = begin(&mut writer).await?;
        let mut revived = 0;
        for statement in [
            "UPDATE outbox SET dead = 0, attempts = 0, due_at = 0
             WHERE lane GLOB ? AND error IS NOT NULL",
            "UPDATE inbox INDEXED BY inbox_unhandled SET error = NULL
             WHERE body IS NOT NULL AND error IS NOT NULL AND lane GLOB ?",
            "UPDATE unsent_outcomes SET due_at = 0 WHERE person GLOB ?",
        ] {
            let query = sqlx::query(statement).bind(Lane::all_on(network));
            revived += query.execute(&mut *transaction).await?.rows_affected();
        }
        transaction.commit().await?;
        Ok(revived)
    }
}
