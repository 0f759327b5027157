//! A database that fails while the bot is serving, and a stop in the middle of a turn.

use tokio_util::sync::CancellationToken;

use super::{HELP, answering, database, finish, prepared, process::Process, until, until_idle};
use crate::support::{
    bot::{Bot, on_both_platforms},
    discord::DiscordSim,
    model_server::{ModelServer, Reply},
    slack::SlackSim,
    venue::{User, Venue},
};

on_both_platforms!(sigterm_finishes_the_turn_in_hand_and_leaves_the_next_for_later);
#[cfg(target_os = "linux")]
on_both_platforms!(a_full_disk_is_logged_and_loses_nothing);

/// Ada's turn is waiting for the model, and Bob has yet to write.
struct MidTurn<V> {
    process: Process,
    bot: Bot<V>,
    ada: User,
    bob: User,
    model_may_answer: CancellationToken,
    _model: ModelServer,
}

impl<V: Venue> MidTurn<V> {
    async fn new() -> Self {
        let (model, model_may_answer) = (ModelServer::start().await, CancellationToken::new());
        let gate = model_may_answer.clone();
        let street = [("street", "these days I live on Mill Lane", "Mill Lane")];
        model.respond_with(move |_| Reply::fill(&street).held_until(&gate));
        let mut bot = prepared::<V>().await;
        for (name, value) in model.env() {
            bot.home.set(name, &value);
        }
        bot.home.set("INTAKE_MODEL_TIMEOUT", "60");
        let process = Process::start(&bot).await;
        let (ada, bob) = (answering(&bot, "Ada").await, answering(&bot, "Bob").await);
        until_idle(&bot).await;
        bot.venue
            .dm(&ada, "well, these days I live on Mill Lane, I suppose")
            .await;
        model.wait_for_requests(1).await;
        Self {
            process,
            bot,
            ada,
            bob,
            model_may_answer,
            _model: model,
        }
    }

    /// Bob's message cannot be stored, and Ada's turn cannot be committed.
    async fn fail_with(&self, words: &str) {
        let bot = &self.bot;
        let failures = || bot.log().matches(words).count();
        bot.venue.dm(&self.bob, "help").await;
        self.model_may_answer.cancel();
        let turn = format!("dm:{}", self.ada.id);
        until(words, async || failures() > 1 && bot.log().contains(&turn)).await;
        assert!(
            bot.venue.unread().is_empty(),
            "nothing unsaved is confirmed"
        );
    }

    async fn carries_on(self) {
        let bot = self.bot;
        bot.hears(&self.ada, "✓ Street: Mill Lane").await;
        bot.hears(&self.bob, HELP).await;
        bot.says(&self.ada, "status", "Street: Mill Lane").await;
        bot.home.run(&["audit", "verify"]).await.succeeded();
        let check = sqlx::query_scalar("PRAGMA integrity_check");
        let verdict: String = check.fetch_one(&mut database(&bot).await).await.unwrap();
        assert_eq!(verdict, "ok");
        finish(bot).await;
    }
}

#[cfg(target_os = "linux")]
async fn a_full_disk_is_logged_and_loses_nothing<V: Venue>() {
    let turn = MidTurn::<V>::new().await;
    let limit_files_to = async |bytes: &str| {
        let mut prlimit = tokio::process::Command::new("prlimit");
        prlimit.args(["--pid", &turn.process.id(), &format!("--fsize={bytes}:")]);
        assert!(
            prlimit
                .status()
                .await
                .expect("util-linux is installed")
                .success()
        );
    };
    // Room for the log, but not for one frame of the write-ahead log.
    limit_files_to("4100").await;
    turn.fail_with("disk").await;
    limit_files_to("unlimited").await;
    turn.carries_on().await;
}

/// One test for both platforms, so that the wait for the lock is sat through only once.
#[tokio::test]
async fn a_locked_database_is_logged_and_loses_nothing() {
    async fn on<V: Venue>() {
        let turn = MidTurn::<V>::new().await;
        let mut other = database(&turn.bot).await;
        sqlx::query("BEGIN IMMEDIATE")
            .execute(&mut other)
            .await
            .unwrap();
        turn.fail_with("Another program is holding the database locked")
            .await;
        sqlx::query("ROLLBACK").execute(&mut other).await.unwrap();
        turn.carries_on().await;
    }
    tokio::join!(on::<DiscordSim>(), on::<SlackSim>());
}

async fn sigterm_finishes_the_turn_in_hand_and_leaves_the_next_for_later<V: Venue>() {
    let turn = MidTurn::<V>::new().await;
    let (bot, ada) = (turn.bot, turn.ada);
    bot.venue.dm(&ada, "help").await;
    turn.process.terminate().await;
    until("the signal", async || {
        bot.log().contains("finishing the turns")
    })
    .await;
    turn.model_may_answer.cancel();

    assert_eq!(turn.process.exit().await.code(), Some(0));
    bot.hears(&ada, "✓ Street: Mill Lane").await;
    assert!(bot.venue.unread().is_empty());

    bot.venue.drop_connection(false).await;
    let _process = Process::start(&bot).await;
    bot.hears(&ada, HELP).await;
    finish(bot).await;
}
