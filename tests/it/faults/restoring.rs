//! A backup put back as the manual says, while the platform remembers what came after it.

use std::fs;

use super::{finish, until_idle};
use crate::support::{
    bot::{Bot, eventually, on_both_platforms},
    venue::{Place, Seen, User, Venue},
};

on_both_platforms!(
    an_answer_given_after_the_backup_never_lands_on_another_question,
    an_answer_to_a_question_asked_after_the_backup_is_not_taken_live,
    a_button_sent_after_the_backup_answers_nothing,
    an_erased_persons_later_answers_are_not_fetched_again,
    a_decision_made_after_the_backup_is_taken_off_its_post,
    a_post_made_after_the_backup_gives_way_to_the_next_submission,
    a_post_made_after_the_backup_is_erased_with_its_person_or_removed_by_an_admin,
    a_step_decided_after_the_backup_is_open_again_and_the_next_ones_post_goes,
);

const CLINIC: &str = "
title: Clinic
access: open
groups:
  - name: all
    fields:
      - {name: nickname, type: text, required: false}
      - {name: condition, type: text, private: true}
      - {name: town, type: text, required: false}
";

const RESTORED: &str = "put back to an earlier point";

/// Gives the first question, at which the backup is made.
async fn backed_up<V: Venue>() -> (Bot<V>, User, Seen) {
    let bot = Bot::<V>::serving(&[("clinic", CLINIC)]).await;
    let ada = bot.member("Ada");
    let question = bot.says(&ada, "hello", "(1 of 3)").await;
    back_up(&bot).await;
    (bot, ada, question)
}

async fn back_up<V: Venue>(bot: &Bot<V>) {
    until_idle(bot).await;
    bot.home.run(&["backup", "backup.db"]).await.succeeded();
}

async fn stop_and_restore<V: Venue>(bot: &mut Bot<V>) {
    until_idle(bot).await;
    bot.stop().await;
    for name in ["intake.db", "intake.db-wal", "intake.db-shm"] {
        let _ = fs::remove_file(bot.home.path(name));
    }
    fs::copy(bot.home.path("backup.db"), bot.home.path("intake.db")).unwrap();
}

/// Gives the first question, asked again.
async fn starts_over<V: Venue>(bot: &mut Bot<V>, user: &User) -> Seen {
    bot.start().await;
    bot.hears(user, RESTORED).await;
    bot.hears(user, "(1 of 3)").await
}

async fn submit<V: Venue>(bot: &Bot<V>, user: &User, nickname: &str) -> Seen {
    let summary = bot.answers(user, &[nickname, "Asthma", "Leeds"]).await;
    bot.taps(user, &summary, "Submit", "Your reference is")
        .await;
    bot.shows(&Place::Review, nickname).await
}

async fn until_gone<V: Venue>(bot: &Bot<V>, post: &Seen) {
    let is_gone = || {
        bot.venue
            .messages(&Place::Review)
            .iter()
            .all(|it| it.id != post.id)
    };
    eventually("the post to go", || is_gone().then_some(())).await;
}

async fn assert_never_recorded<V: Venue>(bot: &Bot<V>, words: &str) {
    let records = bot
        .home
        .run(&["export", "clinic", "--all"])
        .await
        .succeeded();
    let records: serde_json::Value = serde_json::from_str(&records).unwrap();
    let id = records[0]["id"].as_str().unwrap();
    let log = bot.home.run(&["audit", "show", id]).await.succeeded();
    assert!(!log.contains(words), "{log}");
    bot.home.run(&["audit", "verify"]).await.succeeded();
}

async fn an_answer_given_after_the_backup_never_lands_on_another_question<V: Venue>() {
    let (mut bot, ada, question) = backed_up::<V>().await;
    bot.taps(&ada, &question, "Skip", "(2 of 3)").await;
    bot.says(&ada, "Epilepsy", "(3 of 3)").await;
    stop_and_restore(&mut bot).await;
    starts_over(&mut bot, &ada).await;

    // Once told, they are not told again.
    until_idle(&bot).await;
    bot.stop().await;
    bot.start().await;
    bot.says(&ada, "Countess", "✓ Nickname: Countess").await;
    assert_never_recorded(&bot, "Epilepsy").await;
    finish(bot).await;
}

async fn an_answer_to_a_question_asked_after_the_backup_is_not_taken_live<V: Venue>() {
    let (mut bot, ada, question) = backed_up::<V>().await;
    bot.taps(&ada, &question, "Skip", "(2 of 3)").await;
    stop_and_restore(&mut bot).await;
    bot.venue.dm(&ada, "Epilepsy").await;
    starts_over(&mut bot, &ada).await;
    assert_never_recorded(&bot, "Epilepsy").await;
    finish(bot).await;
}

async fn a_button_sent_after_the_backup_answers_nothing<V: Venue>() {
    let (mut bot, ada, _) = backed_up::<V>().await;
    let town = bot.answers(&ada, &["Countess", "Asthma"]).await;
    stop_and_restore(&mut bot).await;
    starts_over(&mut bot, &ada).await;
    for (answer, still_open) in [("Countess", "(2 of 3)"), ("Asthma", "(3 of 3)")] {
        bot.says(&ada, answer, still_open).await;
        let reply = bot.taps(&ada, &town, "Skip", still_open).await;
        reply.has("earlier message");
    }
    finish(bot).await;
}

async fn an_erased_persons_later_answers_are_not_fetched_again<V: Venue>() {
    let (mut bot, ada, _) = backed_up::<V>().await;
    bot.answers(&ada, &["Zanzibar", "Epilepsy"]).await;
    bot.admin("form erase", &[("user", &ada.id)], "for 1 form")
        .await;
    bot.hears(&ada, "erased your data").await;
    stop_and_restore(&mut bot).await;
    starts_over(&mut bot, &ada).await;
    assert_never_recorded(&bot, "Zanzibar").await;
    finish(bot).await;
}

async fn a_decision_made_after_the_backup_is_taken_off_its_post<V: Venue>() {
    let mut bot = Bot::<V>::serving(&[("clinic", CLINIC)]).await;
    let ada = bot.member("Ada");
    bot.says(&ada, "hello", "(1 of 3)").await;
    let post = submit(&bot, &ada, "Countess").await;
    back_up(&bot).await;
    // With no DM to show it, only the post does.
    bot.venue.leave(&ada);
    bot.presses(&bot.admin, &post, "Approve", "Approved").await;
    bot.stamped(&post, "Approved by").await;
    stop_and_restore(&mut bot).await;
    bot.start().await;

    let post = bot.stamped(&post, "restored from a backup").await;
    post.lacks("Approved by");
    bot.presses(&bot.admin, &post, "Approve", "Approved").await;
    finish(bot).await;
}

async fn a_post_made_after_the_backup_gives_way_to_the_next_submission<V: Venue>() {
    let (mut bot, ada, _) = backed_up::<V>().await;
    let lost = submit(&bot, &ada, "Countess").await;
    stop_and_restore(&mut bot).await;
    starts_over(&mut bot, &ada).await;
    let note = bot.shows(&Place::Review, "needs submitting again").await;
    note.has(lost.reference());

    submit(&bot, &ada, "Enchantress").await;
    until_gone(&bot, &lost).await;
    finish(bot).await;
}

async fn a_post_made_after_the_backup_is_erased_with_its_person_or_removed_by_an_admin<V: Venue>() {
    let (mut bot, ada, _) = backed_up::<V>().await;
    let adas = submit(&bot, &ada, "Countess").await;
    let bo = bot.member("Bo");
    bot.says(&bo, "hello", "(1 of 3)").await;
    let bos = submit(&bot, &bo, "Peep").await;
    stop_and_restore(&mut bot).await;
    starts_over(&mut bot, &ada).await;
    let note = bot.shows(&Place::Review, "need submitting again").await;

    bot.admin("form erase", &[("user", &ada.id)], "for 1 form")
        .await;
    bot.hears(&ada, "erased your data").await;
    until_gone(&bot, &adas).await;

    bot.venue.admit_to_review(&bo);
    bot.presses(&bo, &note, "Remove those posts", "Only admins")
        .await;
    until_idle(&bot).await;
    bot.stamped(&bos, "Peep").await;
    bot.presses(&bot.admin, &note, "Remove those posts", "removing")
        .await;
    until_gone(&bot, &bos).await;
    bot.home.run(&["audit", "verify"]).await.succeeded();
    finish(bot).await;
}

async fn a_step_decided_after_the_backup_is_open_again_and_the_next_ones_post_goes<V: Venue>() {
    let steps = "steps: [{name: nurse, decide: true}, {name: doctor, decide: true}]";
    let mut bot = Bot::<V>::serving(&[("clinic", &format!("{CLINIC}{steps}"))]).await;
    let ada = bot.member("Ada");
    bot.says(&ada, "hello", "(1 of 3)").await;
    let first = submit(&bot, &ada, "Countess").await;
    back_up(&bot).await;
    bot.presses(&bot.admin, &first, "Approve", "Approved").await;
    let lost = bot.shows(&Place::Review, "Doctor: Clinic").await;
    stop_and_restore(&mut bot).await;
    bot.start().await;

    let first = bot.stamped(&first, "restored from a backup").await;
    first.lacks("Approved by");
    bot.shows(&Place::Review, "newer than it")
        .await
        .lacks("submitting again");
    until_gone(&bot, &lost).await;
    bot.presses(&bot.admin, &first, "Approve", "Approved").await;
    bot.shows(&Place::Review, "Doctor: Clinic").await;

    // Posts that are as the database has them are left alone.
    until_idle(&bot).await;
    bot.stop().await;
    bot.start().await;
    bot.my_forms(&ada, "waiting for Doctor").await;
    until_idle(&bot).await;
    assert_eq!(bot.log().matches("ahead of the database").count(), 1);
    finish(bot).await;
}
