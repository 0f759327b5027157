use tokio_util::sync::CancellationToken;

use super::forms::form;
use crate::support::{
    bot::{Bot, eventually, on_both_platforms},
    discord::DiscordSim,
    model_server::{ModelServer, Reply},
    venue::{Place, User, Venue},
};

on_both_platforms!(
    a_slow_model_holds_nobody_up_and_a_repeated_event_counts_once,
    what_the_model_interpreted_is_marked_and_private_values_never_reach_it,
);

const SENTENCE: &str = "I am a home bird on most days";

async fn asked_where<V: Venue>() -> (Bot<V>, ModelServer, User) {
    let fields = [
        "{name: place, type: choice, options: [Office, Remote]}",
        "{name: address, type: text, private: true}",
    ];
    let (mut bot, model) = (Bot::<V>::prepare().await, ModelServer::start().await);
    bot.home.form("work", &form("Work", "", &fields));
    model
        .env()
        .iter()
        .for_each(|(name, value)| bot.home.set(name, value));
    bot.home.set("INTAKE_MODEL_TIMEOUT", "60");
    model.respond_with(|_| Reply::prose(""));
    bot.start().await;
    let ada = bot.member("Ada");
    bot.begin("work", &ada).await.has("an AI model helps");
    (bot, model, ada)
}

fn remote() -> Reply {
    Reply::fill(&[("place", SENTENCE, "Remote")])
}

async fn a_slow_model_holds_nobody_up_and_a_repeated_event_counts_once<V: Venue>() {
    let (bot, model, ada) = asked_where::<V>().await;
    let gate = CancellationToken::new();
    model.script([remote().held_until(&gate)]);
    bot.venue.dm(&ada, SENTENCE).await;
    model.wait_for_requests(1).await;
    bot.venue.redeliver().await;
    bot.venue.redeliver().await;
    bot.admin("form status", &[], "1 in progress").await;

    gate.cancel();
    bot.hears(&ada, "✓ Place: Remote").await;
    bot.says(&ada, "12 Marmalade Road", "Is it right?").await;
    bot.finish();
}

async fn what_the_model_interpreted_is_marked_and_private_values_never_reach_it<V: Venue>() {
    let (bot, model, ada) = asked_where::<V>().await;
    model.script([remote()]);
    let summary = bot.answers(&ada, &[SENTENCE, "12 Marmalade Road"]).await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    let post = bot
        .shows(&Place::Review, "Place (⚠ interpreted): Remote")
        .await;
    bot.presses(
        &bot.admin,
        &post,
        "Evidence",
        "by the model from “I am a home bird on most days”",
    )
    .await;
    assert!(model.sent().contains(SENTENCE) && !model.sent().contains("Marmalade"));
    bot.finish();
}

#[tokio::test]
async fn discord_shows_typing_while_the_model_thinks() {
    let (bot, model, ada) = asked_where::<DiscordSim>().await;
    let typing = || {
        bot.venue
            .requests()
            .into_iter()
            .find(|(_, path, _)| path.ends_with("typing"))
    };
    assert_eq!(typing(), None);
    let gate = CancellationToken::new();
    model.script([remote().held_until(&gate)]);
    bot.venue.dm(&ada, SENTENCE).await;
    eventually("typing", typing).await;
    gate.cancel();
    bot.hears(&ada, "✓ Place: Remote").await;
    bot.finish();
}
