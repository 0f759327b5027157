//! Connections that drop, and events that come twice or in the wrong order.

use super::{HELP, answering, finish, serving};
use crate::support::{
    bot::on_both_platforms,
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
