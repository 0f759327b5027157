//! The inbox and the outbox as a whole: what is ready, and what is stuck.

use jiff::Timestamp;

use crate::{
    chat::Network,
    store::{Lane, Result, Store, Write},
};

row! {
    /// Deliveries or messages that are failing for one reason.
    #[derive(Debug, PartialEq, Eq)]
    pub struct StuckWork {
        error: String,
        count: u32,
        /// Given up on, until an admin retries.
        dead: bool,
    }
}

#[derive(Debug)]
pub struct Queue {
    pub name: &'static str,
    pub waiting: i64,
    /// Given up on, until an admin retries.
    pub dead: i64,
}

impl Store {
    /// Lanes with work that can be done now, those with a person waiting first.
    pub async fn ready_lanes(&self, network: Network, now: Timestamp) -> Result<Vec<Lane>> {
        let sql = "WITH first AS (
                 SELECT lane, min(id), due_at FROM outbox WHERE lane GLOB ?1 AND dead = 0
                 GROUP BY lane)
             SELECT DISTINCT lane FROM inbox INDEXED BY inbox_unhandled
             WHERE body IS NOT NULL AND error IS NULL AND lane GLOB ?1
               AND lane NOT IN (SELECT lane FROM first)
             UNION ALL SELECT lane FROM first WHERE due_at <= ?2
             LIMIT 1000";
        let all = Lane::all_on(network);
        let lanes: Vec<String> = self.readers.column(sql, &[&all, &now]).await?;
        Ok(lanes.iter().filter_map(|lane| lane.parse().ok()).collect())
    }

    /// Whether a job in the lane may have been sent without being on record yet.
    pub async fn is_sending(&self, lane: &Lane) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM outbox WHERE lane = ? AND dead = 0)";
        self.readers.value(sql, &[lane]).await
    }

    /// Whether a job in the lane is dead. Its last try may have arrived all the same.
    pub async fn has_given_up(&self, lane: &Lane) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM outbox WHERE lane = ? AND dead != 0)";
        self.readers.value(sql, &[lane]).await
    }

    /// As [`Self::is_sending`], for all of a platform's review lanes.
    pub async fn is_posting(&self, network: Network) -> Result<bool> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM outbox WHERE lane GLOB ? || ':review:*' AND dead = 0)";
        self.readers.value(sql, &[&network]).await
    }

    pub async fn stuck(&self, network: Network) -> Result<Vec<StuckWork>> {
        let sql = "SELECT error, count(*) AS count, dead FROM (
                 SELECT error, dead FROM outbox WHERE lane GLOB ?1 AND error IS NOT NULL
                 UNION ALL
                 SELECT error, 1 FROM inbox INDEXED BY inbox_unhandled
                 WHERE body IS NOT NULL AND error IS NOT NULL AND lane GLOB ?1)
             GROUP BY error, dead ORDER BY dead DESC, count DESC LIMIT 5";
        self.readers.rows(sql, &[&Lane::all_on(network)]).await
    }

    pub async fn queues(&self, network: Network) -> Result<Vec<Queue>> {
        let sql = "
            SELECT count(*) - count(error), count(error)
            FROM inbox INDEXED BY inbox_unhandled WHERE body IS NOT NULL AND lane GLOB ?1
            UNION ALL SELECT count(*) FILTER (WHERE NOT dead), count(*) FILTER (WHERE dead)
            FROM outbox WHERE lane GLOB ?1";
        let counts = self.readers.rows(sql, &[&Lane::all_on(network)]).await?;
        let queue = |(name, (waiting, dead))| Queue {
            name,
            waiting,
            dead,
        };
        Ok(["inbox", "outbox"]
            .into_iter()
            .zip(counts)
            .map(queue)
            .collect())
    }

    /// Makes all that has failed due now, and gives how much that is.
    pub async fn revive(&self, network: Network) -> Result<u64> {
        let mut write = Write::default();
        for sql in [
            "UPDATE outbox SET dead = 0, attempts = 0, due_at = 0
             WHERE lane GLOB ? AND error IS NOT NULL",
            "UPDATE inbox INDEXED BY inbox_unhandled SET error = NULL
             WHERE body IS NOT NULL AND error IS NOT NULL AND lane GLOB ?",
            "UPDATE unsent_outcomes SET due_at = 0 WHERE person GLOB ?",
        ] {
            write.add(sql, &[&Lane::all_on(network)]);
        }
        self.writer.commit(write).await
    }
}
