//! Interviews that cannot be read, and messages that could not be handled.

use super::{ADDRESS, answering, count, database, finish, serving, until, until_idle};
use crate::support::{
    bot::{Bot, on_both_platforms},
    venue::{Place, Venue},
};

on_both_platforms!(
    an_interview_that_does_not_replay_is_erased_all_the_same,
    retention_erases_a_damaged_interview_with_its_dead_messages,
    a_damaged_draft_does_not_block_its_form,
);

const BREAK_THE_LOG: &str = "UPDATE interviews SET snapshot = NULL;
                             UPDATE events SET body = x'00' WHERE log != 'journal' AND seq = 2";
const EVENTS: &str = "SELECT count(*) FROM events WHERE log != 'journal'";

async fn alter<V: Venue>(bot: &Bot<V>, statements: &'static str) {
    until_idle(bot).await;
    let mut database = database(bot).await;
    sqlx::raw_sql(statements)
        .execute(&mut database)
        .await
        .unwrap();
}

async fn an_interview_that_does_not_replay_is_erased_all_the_same<V: Venue>() {
    for damage in [
        BREAK_THE_LOG,
        "UPDATE interviews SET wrapped_key = x'00', last_hash = x''",
    ] {
        let bot = serving::<V>().await;
        let ada = bot.member("Ada");
        let post = bot
            .submit("address", &ada, &["Mill Lane", "Newton", "Kent"])
            .await;
        alter(&bot, damage).await;

        let done = bot
            .admin("form erase", &[("user", &ada.id)], "for 1 form")
            .await;
        done.has(post.reference());
        let note = bot.shows(&Place::Review, "has been erased").await;
        let left: Vec<_> = bot
            .venue
            .messages(&Place::Review)
            .into_iter()
            .map(|it| it.id)
            .collect();
        assert_eq!(left, [note.id]);
        assert_eq!(count(&mut database(&bot).await, EVENTS).await, 2);
        bot.home.run(&["audit", "verify"]).await.succeeded();
        finish(bot).await;
    }
}

async fn retention_erases_a_damaged_interview_with_its_dead_messages<V: Venue>() {
    let form = format!("retention: 2 days{ADDRESS}");
    let mut bot = Bot::<V>::serving(&[("address", &form)]).await;
    answering(&bot, "Ada").await;
    alter(&bot, BREAK_THE_LOG).await;
    let age = "UPDATE interviews SET opened_at = opened_at - 300000000, active_at = active_at - 300000000;
               UPDATE inbox SET body = x'00', error = 'failed'";
    alter(&bot, age).await;
    bot.stop().await;
    bot.start().await;

    until("the erasure", async || {
        bot.log().contains("erased by retention")
    })
    .await;
    let mut database = database(&bot).await;
    assert_eq!(count(&mut database, EVENTS).await, 2);
    let kept = "SELECT count(*) FROM inbox WHERE body IS NOT NULL";
    assert_eq!(count(&mut database, kept).await, 0);
    bot.home.run(&["audit", "verify"]).await.succeeded();
    finish(bot).await;
}

async fn a_damaged_draft_does_not_block_its_form<V: Venue>() {
    let bot = serving::<V>().await;
    let ada = answering(&bot, "Ada").await;
    alter(&bot, BREAK_THE_LOG).await;

    bot.says(&ada, "Mill Lane", "can no longer be read").await;
    bot.hears(&ada, "(1 of 3)").await;
    bot.says(&ada, "Mill Lane", "✓ Street: Mill Lane").await;
    bot.admin("form erase", &[("user", &ada.id)], "for 2 forms")
        .await;
    bot.hears(&ada, "erased your data").await;
    finish(bot).await;
}
