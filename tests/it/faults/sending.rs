//! Sends that are refused, that hang, or whose outcome is never heard.

use futures_util::future::join_all;

use super::{HELP, answering, assert_orderly, count, database, finish, serving, until, until_idle};
use crate::support::{
    bot::{Bot, on_both_platforms},
    discord::DiscordSim,
    slack::SlackSim,
    venue::{Fault, Place, User, Venue},
};

on_both_platforms!(
    identical_replies_in_a_row_are_each_sent_once,
    an_uncertain_send_is_settled_before_a_message_is_judged_early,
    people_who_cannot_be_reached_delay_nobody_else,
    retries_end_in_a_dead_state_that_an_admin_sees_and_revives,
    a_message_that_cannot_be_handled_is_set_aside_until_an_admin_retries,
);

fn inject<V: Venue>(bot: &Bot<V>, user: &User, faults: &[Fault]) {
    bot.venue.inject(&Place::Dm(user.clone()), faults);
}

/// One test for both platforms and all faults, so that a timeout is waited out only once.
#[tokio::test]
async fn a_reply_and_a_review_post_arrive_once_whatever_befalls_their_sends() {
    async fn on<V: Venue>() {
        use Fault::{Hang, LostResponse, RateLimit, ServerError};
        let bot = serving::<V>().await;
        bot.venue.forget_nonces();
        let answer_despite = async |faults: &[Fault]| {
            let ada = answering(&bot, "Ada").await;
            inject(&bot, &ada, faults);
            bot.says(&ada, "Mill Lane", "✓ Street: Mill Lane").await;
            bot.says(&ada, "Newton", "✓ Town: Newton").await;
            ada
        };
        let submit = async {
            let ada = answer_despite(&[]).await;
            let summary = bot.says(&ada, "Kent", "Is it right?").await;
            let faults = [RateLimit, ServerError, LostResponse];
            bot.venue.inject(&Place::Review, &faults);
            bot.taps(&ada, &summary, "Submit", "Your reference is")
                .await;
            bot.shows(&Place::Review, "County: Kent").await;
        };
        let faults: [&[Fault]; 5] = [
            &[RateLimit; 4],
            &[ServerError; 2],
            &[Hang],
            &[LostResponse],
            &[ServerError, RateLimit, LostResponse],
        ];
        tokio::join!(join_all(faults.map(&answer_despite)), submit);
        finish(bot).await;
    }
    tokio::join!(on::<DiscordSim>(), on::<SlackSim>());
}

async fn identical_replies_in_a_row_are_each_sent_once<V: Venue>() {
    let bot = serving::<V>().await;
    bot.venue.forget_nonces();
    let ada = answering(&bot, "Ada").await;
    let first = bot.says(&ada, "help", HELP).await;
    for fault in [Fault::ServerError, Fault::LostResponse] {
        inject(&bot, &ada, &[fault]);
        assert_eq!(bot.says(&ada, "help", HELP).await.text, first.text);
    }
    finish(bot).await;
}

async fn an_uncertain_send_is_settled_before_a_message_is_judged_early<V: Venue>() {
    let bot = serving::<V>().await;
    bot.venue.forget_nonces();
    let (ada, bob) = (answering(&bot, "Ada").await, answering(&bot, "Bob").await);

    inject(&bot, &ada, &[Fault::ServerError]);
    bot.venue.dm(&ada, "12 Example Road").await;
    until("the send to fail", async || {
        bot.log().contains("a delivery failed")
    })
    .await;
    let early = bot.venue.dm(&ada, "flat 4").await;

    // Bob has the question, though the bot does not know that yet.
    inject(&bot, &bob, &[Fault::LostResponse]);
    bot.says(&bob, "Mill Lane", "(2 of 3)").await;
    bot.says(&bob, "Newton", "✓ Town: Newton").await;

    let question = bot.hears(&ada, "✓ Street: 12 Example Road").await;
    if early < question.id {
        let choice = bot.hears(&ada, "You sent “flat 4” before").await;
        bot.taps(&ada, &choice, "Add to Street", "12 Example Road, flat 4")
            .await;
    } else {
        // This machine was so busy that the retry came first.
        bot.hears(&ada, "✓ Town: flat 4").await;
    }
    finish(bot).await;
}

async fn people_who_cannot_be_reached_delay_nobody_else<V: Venue>() {
    let bot = serving::<V>().await;
    let ada = answering(&bot, "Ada").await;
    for fault in [Fault::Hang, Fault::ServerError, Fault::Invalid] {
        let stuck = answering(&bot, "Eve").await;
        inject(&bot, &stuck, &[fault; 10]);
        bot.venue.dm(&stuck, "High Street").await;
    }
    let closed = answering(&bot, "Bob").await;
    bot.venue.set_writable(&Place::Dm(closed.clone()), false);
    bot.venue.dm(&closed, "High Street").await;

    bot.says(&ada, "Mill Lane", "✓ Street").await;
    bot.says(&ada, "Newton", "✓ Town").await;
    let summary = bot.says(&ada, "Kent", "Is it right?").await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    bot.shows(&Place::Review, "County: Kent").await;
    assert!(bot.venue.unread().is_empty(), "the others are still stuck");
    assert_orderly(&bot);
}

async fn retries_end_in_a_dead_state_that_an_admin_sees_and_revives<V: Venue>() {
    let bot = serving::<V>().await;
    let ada = answering(&bot, "Ada").await;
    let mut database = database(&bot).await;
    until_idle(&bot).await;
    // The whole schedule takes minutes, so replies are queued with all but two attempts spent.
    let hurry = "CREATE TRIGGER hurry AFTER INSERT ON outbox
                 BEGIN UPDATE outbox SET attempts = 8; END";
    sqlx::query(hurry).execute(&mut database).await.unwrap();

    // Three rate limits are more than the Discord edge waits out, and cost no attempt.
    let mut faults = vec![Fault::RateLimit; 3];
    faults.extend([Fault::ServerError; 2]);
    inject(&bot, &ada, &faults);
    bot.venue.dm(&ada, "Mill Lane").await;
    let ninth = "SELECT count(*) FROM outbox WHERE attempts = 9 AND due_at > 0";
    until("an attempt", async || {
        count(&mut database, ninth).await == 1
    })
    .await;
    bot.admin("form status", &[], "Still trying to deliver 1 message")
        .await;

    let now = sqlx::query("UPDATE outbox SET due_at = 0");
    now.execute(&mut database).await.unwrap();
    let dead = "SELECT count(*) FROM outbox WHERE dead";
    until("the last attempt", async || {
        count(&mut database, dead).await == 1
    })
    .await;
    bot.admin("form status", &[], "Gave up on 1 message").await;

    bot.admin("form retry", &[], "Trying 1 message again").await;
    bot.hears(&ada, "✓ Street: Mill Lane").await;
    bot.says(&ada, "Newton", "✓ Town: Newton").await;
    let status = bot.admin("form status", &[], "Address").await;
    assert!(!status.text.contains('⚠'), "{}", status.text);
    finish(bot).await;
}

async fn a_message_that_cannot_be_handled_is_set_aside_until_an_admin_retries<V: Venue>() {
    let bot = serving::<V>().await;
    let ada = answering(&bot, "Ada").await;
    let mut database = database(&bot).await;
    let poison = "CREATE TABLE poisoned AS SELECT id FROM interviews;
                  CREATE TRIGGER poison BEFORE INSERT ON events WHEN NEW.log IN poisoned
                  BEGIN SELECT RAISE(ABORT, 'poisoned'); END";
    sqlx::raw_sql(poison).execute(&mut database).await.unwrap();

    bot.says(&ada, "Mill Lane", "I could not handle your last message")
        .await;
    let bob = answering(&bot, "Bob").await;
    bot.says(&bob, "High Street", "✓ Street: High Street").await;
    bot.admin("form status", &[], "Gave up on 1 message").await;

    let mend = sqlx::query("DROP TRIGGER poison");
    mend.execute(&mut database).await.unwrap();
    bot.admin("form retry", &[], "Trying 1 message again").await;
    bot.hears(&ada, "✓ Street: Mill Lane").await;
    finish(bot).await;
}
