//! The real binary under faults: nothing may be lost, and nothing done twice.

mod catching_up;
mod damage;
mod files;
mod gateway;
pub mod kills;
mod limits;
mod process;
mod restoring;
mod sending;
mod stage;
mod steps;
mod storage;

use std::time::Duration;

use sqlx::{ConnectOptions, SqliteConnection, sqlite::SqliteConnectOptions};

use crate::support::{
    bot::Bot,
    venue::{PATIENCE, User, Venue},
};

const ADDRESS: &str = "
title: Address
access: open
groups:
  - name: home
    fields:
      - {name: street, type: text}
      - {name: town, type: text}
      - {name: county, type: text}
";

const HELP: &str = "Answer in your own words";

async fn prepared<V: Venue>() -> Bot<V> {
    let bot = Bot::prepare().await;
    bot.home.form("address", ADDRESS);
    bot
}

async fn serving<V: Venue>() -> Bot<V> {
    Bot::serving(&[("address", ADDRESS)]).await
}

/// A new member who has just been asked for their street.
async fn answering<V: Venue>(bot: &Bot<V>, name: &str) -> User {
    let user = bot.member(name);
    bot.says(&user, "hello", "(1 of 3)").await;
    user
}

/// For what gives no signal, such as a log or a table.
async fn until(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let waiting = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    };
    let outcome = tokio::time::timeout(PATIENCE, waiting).await;
    assert!(outcome.is_ok(), "waited in vain for {what}");
}

async fn database<V>(bot: &Bot<V>) -> SqliteConnection {
    let options = SqliteConnectOptions::new().filename(bot.home.path("intake.db"));
    options.busy_timeout(PATIENCE).connect().await.unwrap()
}

async fn count(database: &mut SqliteConnection, query: &'static str) -> i64 {
    sqlx::query_scalar(query).fetch_one(database).await.unwrap()
}

/// Waits until the bot has done all that it has stored.
async fn until_idle<V>(bot: &Bot<V>) {
    let waiting = "SELECT (SELECT count(*) FROM outbox)
                        + (SELECT count(*) FROM inbox WHERE body IS NOT NULL)";
    let mut database = database(bot).await;
    let is_idle = async || count(&mut database, waiting).await == 0;
    until("the queues to empty", is_idle).await;
}

/// A bot that is killed, blocked or flooded cannot acknowledge in time, so that is let pass.
fn assert_orderly<V: Venue>(bot: &Bot<V>) {
    let mut violations = bot.venue.violations();
    violations.retain(|it| !it.ends_with(" late") && !it.ends_with("never acknowledged"));
    assert_eq!(violations, [""; 0]);
    assert!(!bot.log().contains("panicked"), "{}", bot.log());
}

/// Fails on any message beyond those that the test has read, such as a repeat.
async fn finish<V: Venue>(bot: Bot<V>) {
    until_idle(&bot).await;
    let unread: Vec<_> = bot.venue.unread().into_iter().map(|it| it.text).collect();
    assert_eq!(unread, [""; 0]);
    assert_orderly(&bot);
}
