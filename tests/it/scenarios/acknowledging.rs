//! Every kind of interaction is acknowledged while what follows it has to wait.

use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};
use tokio_util::sync::CancellationToken;

use super::forms::form;
use crate::support::{
    bot::{Bot, on_both_platforms},
    discord::DiscordSim,
    model_server::{ModelServer, Reply},
    venue::{PATIENCE, Place, Seen, User, Venue},
};

on_both_platforms!(a_slow_model_delays_no_reviewer_and_no_command);

const FIELDS: [&str; 2] = [
    "{name: parking, type: boolean}",
    "{name: address, type: text, private: true}",
];

/// Gives Ada's review post, and Bo with his first question.
async fn underway<V: Venue>(bot: &mut Bot<V>) -> (User, Seen, User, Seen) {
    bot.home.form("desk", &form("Inbox", "", &FIELDS));
    bot.start().await;
    let (ada, bo) = (bot.member("Ada"), bot.member("Bo"));
    let post = bot.submit("desk", &ada, &["yes", "12 Mill Lane"]).await;
    let question = bot.begin("desk", &bo).await;
    (ada, post, bo, question)
}

async fn a_slow_model_delays_no_reviewer_and_no_command<V: Venue>() {
    let (mut bot, model) = (Bot::<V>::prepare().await, ModelServer::start().await);
    for (name, value) in model.env() {
        bot.home.set(name, &value);
    }
    bot.home.set("INTAKE_MODEL_TIMEOUT", "120");
    model.respond_with(|_| Reply::prose(""));
    let (ada, post, bo, _) = underway(&mut bot).await;
    let gate = CancellationToken::new();
    model.script([
        Reply::fill(&[("parking", "As it happens I cycle on most days", "false")])
            .held_until(&gate),
    ]);
    bot.venue
        .dm(&bo, "As it happens I cycle on most days")
        .await;
    model.wait_for_requests(1).await;

    bot.my_forms(&bo, "in progress").await;
    bot.admin("form status", &[], "1 in progress").await;
    bot.rejects(&bot.admin, &post, "It is full.", "Rejected")
        .await;
    bot.hears(&ada, "It is full.").await;
    bot.shows(&Place::Review, "It is full.").await;
    gate.cancel();
    bot.hears(&bo, "✓ Parking: No").await;
    bot.finish();
}

/// Slack is left out: there an event is acknowledged only once it is stored.
#[tokio::test]
async fn a_locked_database_delays_no_acknowledgement_on_discord() {
    let mut bot = Bot::<DiscordSim>::prepare().await;
    let (ada, post, bo, question) = underway(&mut bot).await;
    let (sam, cy) = (&bot.admin, bot.member("Cy"));
    let picker = bot
        .presses(sam, &post, "Request changes", "Which answers")
        .await;
    let options = SqliteConnectOptions::new().filename(bot.home.path("intake.db"));
    let mut other = options.busy_timeout(PATIENCE).connect().await.unwrap();
    sqlx::query("BEGIN IMMEDIATE")
        .execute(&mut other)
        .await
        .unwrap();

    // Each of these returns only once it has been acknowledged.
    bot.venue.command(&cy, "myforms", &[]).await;
    bot.venue.press(&bo, &question, "No").await;
    bot.venue.press(sam, &post, "Evidence").await;
    bot.venue.pick(sam, &picker, &["Parking"]).await;
    bot.venue.fill_dialog(sam, "Are you sure?").await;
    sqlx::query("ROLLBACK").execute(&mut other).await.unwrap();

    bot.is_told(&cy, "no forms for you").await;
    bot.hears(&bo, "✓ Parking: No").await;
    bot.is_told(sam, "The words behind").await;
    bot.is_told(sam, "Sent back").await;
    bot.hears(&ada, "Are you sure?").await;
    bot.shows(&Place::Review, "Are you sure?").await;
    bot.finish();
}
