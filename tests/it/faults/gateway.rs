//! Connections that drop, and events that come twice or in the wrong order.

use super::{HELP, answering, finish, serving};
use crate::support::{
    bot::{eventually, on_both_platforms},
    discord::DiscordSim,
    venue::{Place, Venue},
};

on_both_platforms!(
    a_dropped_connection_loses_nothing_whether_it_resumes_or_not,
    an_event_that_comes_again_is_applied_once,
    messages_that_come_in_the_wrong_order_are_both_kept,
);

async fn a_dropped_connection_loses_nothing_whether_it_resumes_or_not<V: Venue>() {
    let bot = serving::<V>().await;
    let ada = answering(&bot, "Ada").await;

    bot.venue.drop_connection(true).await;
    bot.says(&ada, "Mill Lane", "✓ Street: Mill Lane").await;

    bot.venue.drop_connection(false).await;
    bot.venue.dm(&ada, "Newton").await;
    bot.venue.dm(&ada, "help").await;
    bot.hears(&ada, "✓ Town: Newton").await;
    bot.hears(&ada, HELP).await;
    bot.says(&ada, "Kent", "✓ County: Kent").await;
    finish(bot).await;
}

#[tokio::test]
async fn a_discord_session_that_is_closed_as_not_authenticated_is_begun_again() {
    let bot = serving::<DiscordSim>().await;
    let ada = answering(&bot, "Ada").await;
    bot.venue.close_with(4003);
    bot.says(&ada, "Mill Lane", "✓ Street: Mill Lane").await;
    assert_eq!(bot.venue.logins(), 2);
    finish(bot).await;
}

#[tokio::test]
async fn logins_that_discord_keeps_invalidating_come_ever_further_apart() {
    let bot = serving::<DiscordSim>().await;
    bot.venue.invalidate_logins();
    bot.venue.drop_connection(false).await;
    let pause = regex::Regex::new(r"in (\d+) s: the session was invalidated").unwrap();
    let exceeds_five_seconds = |line: &str| {
        let seconds = pause.captures(line).map(|it| it[1].parse::<u32>().unwrap());
        (seconds? > 5).then_some(())
    };
    eventually("a longer pause", || {
        bot.log().lines().find_map(exceeds_five_seconds)
    })
    .await;
}

async fn an_event_that_comes_again_is_applied_once<V: Venue>() {
    let mut bot = serving::<V>().await;
    let ada = answering(&bot, "Ada").await;

    bot.venue.dm(&ada, "Mill Lane").await;
    bot.venue.redeliver().await;
    bot.hears(&ada, "✓ Street: Mill Lane").await;
    bot.kill().await;
    bot.start().await;
    bot.venue.redeliver().await;

    bot.says(&ada, "Newton", "✓ Town: Newton").await;
    let summary = bot.says(&ada, "Kent", "Is it right?").await;
    bot.venue.press(&ada, &summary, "Submit").await;
    bot.venue.redeliver().await;
    bot.hears(&ada, "Your reference is").await;
    bot.shows(&Place::Review, "Street: Mill Lane").await;
    bot.says(&ada, "forms", "Address").await;
    finish(bot).await;
}

async fn messages_that_come_in_the_wrong_order_are_both_kept<V: Venue>() {
    let bot = serving::<V>().await;
    let ada = answering(&bot, "Ada").await;
    super::until_idle(&bot).await;

    bot.venue.swap_next_events();
    bot.venue.dm(&ada, "Mill Lane").await;
    bot.venue.dm(&ada, "Rose Cottage").await;

    // Which is the answer depends on whether the first turn had begun when the other came.
    let tick = bot.hears(&ada, "✓ Street: ").await;
    let other = match tick.text.contains("Mill Lane") {
        true => "You sent “Rose Cottage” before my question arrived. Where",
        false => "You sent “Mill Lane” before my question arrived. Where",
    };
    bot.hears(&ada, other).await;
    finish(bot).await;
}
