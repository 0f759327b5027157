//! Reading back what was written while the bot was away.

use std::time::Instant;

use futures_util::future::join_all;

use super::{HELP, answering, finish, serving, until, until_idle};
use crate::support::{
    bot::{Bot, on_both_platforms},
    venue::{Fault, Place, User, Venue},
};

on_both_platforms!(
    a_missed_message_goes_before_a_live_one_even_if_history_fails_at_first,
    an_answer_to_a_first_dm_whose_send_was_never_settled_is_fetched,
    where_history_cannot_be_read_the_next_message_is_asked_about,
    histories_that_hang_hold_up_neither_the_sweep_nor_a_live_message,
    an_edit_made_while_the_bot_was_down_is_applied_once,
    many_open_drafts_are_swept_within_the_rate_limit,
);

async fn a_missed_message_goes_before_a_live_one_even_if_history_fails_at_first<V: Venue>() {
    let mut bot = serving::<V>().await;
    let ada = answering(&bot, "Ada").await;
    until_idle(&bot).await;
    bot.kill().await;
    bot.venue.dm(&ada, "Mill Lane").await;
    bot.venue.inject_in_history(&ada, &[Fault::ServerError; 3]);
    bot.start().await;

    bot.says(&ada, "help", "✓ Street: Mill Lane").await;
    bot.hears(&ada, HELP).await;
    finish(bot).await;
}

async fn where_history_cannot_be_read_the_next_message_is_asked_about<V: Venue>() {
    let mut bot = serving::<V>().await;
    let ada = answering(&bot, "Ada").await;
    until_idle(&bot).await;
    bot.kill().await;
    bot.venue.inject_in_history(&ada, &[Fault::Invalid; 4]);
    bot.start().await;

    let held = bot.says(&ada, "Mill Lane", "Where does it belong?").await;
    bot.taps(&ada, &held, "Use for Street", "✓ Street: Mill Lane")
        .await;
    finish(bot).await;
}

async fn an_answer_to_a_first_dm_whose_send_was_never_settled_is_fetched<V: Venue>() {
    let mut bot = serving::<V>().await;
    let ada = bot.member("Ada");
    bot.venue
        .inject(&Place::Dm(ada.clone()), &[Fault::LostResponse]);
    bot.says(&ada, "hello", "(1 of 3)").await;
    bot.kill().await;
    bot.venue.dm(&ada, "Mill Lane").await;
    // So that the send is settled only after the sweep has been.
    bot.venue.inject_in_history(&ada, &[Fault::ServerError]);
    bot.start().await;

    bot.hears(&ada, "✓ Street: Mill Lane").await;
    finish(bot).await;
}

async fn histories_that_hang_hold_up_neither_the_sweep_nor_a_live_message<V: Venue>() {
    let mut bot = serving::<V>().await;
    let (ada, bob) = (answering(&bot, "Ada").await, answering(&bot, "Bob").await);
    let stuck = crowd(&bot, 2).await;
    until_idle(&bot).await;
    bot.kill().await;
    for user in &stuck {
        bot.venue.inject_in_history(user, &[Fault::Hang; 10]);
    }
    bot.venue.dm(&ada, "Mill Lane").await;
    bot.start().await;

    bot.says(&bob, "High Street", "✓ Street: High Street").await;
    bot.hears(&ada, "✓ Street: Mill Lane").await;
    finish(bot).await;
}

async fn many_open_drafts_are_swept_within_the_rate_limit<V: Venue>() {
    const BURST: usize = 20;
    const DRAFTS: usize = 41;
    let (a_minute, to_wait_for) = match V::NAME {
        "discord" => (600.0, DRAFTS),
        _ => (30.0, BURST),
    };
    let mut bot = serving::<V>().await;
    let swept_last = answering(&bot, "Ada").await;
    // In two lives of the bot, because it opens only so many Slack DMs at once.
    crowd(&bot, DRAFTS / 2).await;
    bot.kill().await;
    bot.start().await;
    crowd(&bot, DRAFTS / 2).await;
    until_idle(&bot).await;
    bot.kill().await;

    let (before, began) = (bot.venue.histories_read(), Instant::now());
    bot.start().await;
    let read = || bot.venue.histories_read() - before;
    let assert_paced = |for_live_messages| {
        let earned = (began.elapsed().as_secs_f64() * a_minute / 60.0) as usize;
        assert!(
            read() <= BURST + earned + 1 + for_live_messages,
            "{}",
            read()
        );
    };
    until("the sweep", async || read() >= to_wait_for).await;
    assert_paced(0);

    // A new connection earns no new burst, and a live message does not wait for the sweep.
    bot.venue.drop_connection(false).await;
    bot.venue.connected().await;
    let at_reconnection = read();
    bot.says(&swept_last, "Mill Lane", "✓ Street").await;
    bot.says(&swept_last, "Newton", "✓ Town").await;
    bot.says(&swept_last, "Kent", "✓ County").await;
    until("the sweep to go on", async || read() >= at_reconnection + 3).await;
    assert_paced(2);
    if V::NAME == "slack" {
        assert!(read() - at_reconnection < DRAFTS / 2, "{}", read());
    }
    finish(bot).await;
}

async fn an_edit_made_while_the_bot_was_down_is_applied_once<V: Venue>() {
    let mut bot = serving::<V>().await;
    let ada = answering(&bot, "Ada").await;
    let street = bot.venue.dm(&ada, "Mill Lane").await;
    bot.hears(&ada, "✓ Street").await;
    until_idle(&bot).await;
    bot.kill().await;
    bot.venue.edit(&ada, &street, "Mill Road").await;
    bot.start().await;
    bot.hears(&ada, "Mill Road").await.has("✓ Street");

    until_idle(&bot).await;
    bot.kill().await;
    let town = bot.venue.dm(&ada, "Newtn").await;
    bot.venue.edit(&ada, &town, "Newton").await;
    bot.start().await;
    bot.hears(&ada, "✓ Town: Newton").await;
    bot.says(&ada, "Kent", "✓ County").await;
    finish(bot).await;
}

async fn crowd<V: Venue>(bot: &Bot<V>, size: usize) -> Vec<User> {
    join_all((0..size).map(|_| answering(bot, "Eve"))).await
}
