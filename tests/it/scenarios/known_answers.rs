//! Last time's answers, and answers that the person never sees.

use super::forms::form;
use crate::support::{
    bot::{Bot, on_both_platforms},
    venue::{Place, Venue},
};

on_both_platforms!(
    only_the_persons_own_last_submission_is_offered,
    a_hidden_score_reaches_reviewers_and_not_the_person,
);

async fn only_the_persons_own_last_submission_is_offered<V: Venue>() {
    let keys = "multiple: true\noffer_previous: true";
    let desks = form("Desks", keys, &["{name: desk, type: integer}"]);
    let bot = Bot::<V>::serving(&[("desks", &desks)]).await;
    let ada = bot.member("Ada");
    bot.submit("desks", &ada, &["4711"]).await;
    bot.begin("desks", &bot.member("Bob")).await.lacks("4711");

    let invitation = bot.invite("desks", &ada).await;
    let offer = bot.taps(&ada, &invitation, "Start", "last time").await;
    offer.has("4711");
    let summary = bot
        .taps(&ada, &offer, "Nothing has changed", "Desk: 4711")
        .await;
    bot.taps(&ada, &summary, "Submit", "reference is").await;
    bot.shows(&Place::Review, "Desk: 4711").await;
    bot.finish();
}

async fn a_hidden_score_reaches_reviewers_and_not_the_person<V: Venue>() {
    let fields = [
        "{name: seats, type: integer}",
        "{name: score, type: computed, value: seats * 7, hidden: true}",
    ];
    let bot = Bot::<V>::serving(&[("lead", &form("Lead", "", &fields))]).await;
    let ada = bot.member("Ada");
    let post = bot.submit("lead", &ada, &["11"]).await;
    post.has("Score: 77");
    let list = bot.my_forms(&ada, "waiting for review").await;
    let see = format!("See {}", post.reference());
    bot.presses(&ada, &list, &see, "Seats: 11")
        .await
        .lacks("Score");
    bot.finish();
}
