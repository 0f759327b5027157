//! Each person in their own language, and reviewers in the form's first.

use super::{clockwork::let_days_pass, forms::club};
use crate::support::{
    bot::{Bot, on_both_platforms},
    venue::{Place, Seen, User, Venue},
};

on_both_platforms!(
    a_person_is_written_to_in_their_language_and_reviewers_in_the_first,
    a_form_speaks_only_the_languages_that_it_lists,
    a_reminder_is_in_the_persons_language,
);

const CLUB: &str = "
title: {en: Chess club, de: Schachverein}
languages: [en, de]
groups:
  - name: all
    fields:
      - name: nickname
        type: text
        label: {en: Nickname, de: Spitzname}
        ask: {en: 'Your nickname?', de: 'Dein Spitzname?'}
";

/// Buttons are found by their place, since their labels are the catalogue's to choose.
async fn press_first<V: Venue>(bot: &Bot<V>, user: &User, message: &Seen, reply: &str) -> Seen {
    bot.taps(user, message, &message.buttons[0], reply).await
}

async fn begin_in_german<V: Venue>(bot: &Bot<V>, question: &str) -> User {
    let ada = bot.member("Ada");
    bot.venue.set_language(&ada, "de");
    let options = [("form", "club"), ("user", &ada.id)];
    bot.admin("form start", &options, "to Chess club").await;
    let invitation = bot.hears(&ada, "").await;
    press_first(bot, &ada, &invitation, question).await;
    ada
}

async fn a_person_is_written_to_in_their_language_and_reviewers_in_the_first<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", CLUB)]).await;
    let ada = begin_in_german(&bot, "Dein Spitzname?").await;
    let summary = bot.says(&ada, "Countess", "Spitzname").await;
    press_first(&bot, &ada, &summary, "").await;

    let post = bot.shows(&Place::Review, "Chess club (version 1)").await;
    post.has("Answered in German.").has("Nickname: Countess");
    bot.my_forms(&ada, "Schachverein").await;
    bot.presses(&bot.admin, &post, "Approve", "Approved").await;
    bot.hears(&ada, "Schachverein").await;
    bot.stamped(&post, "Approved by").await;
    bot.says(
        &ada,
        &format!("see {}", post.reference()),
        "Spitzname: Countess",
    )
    .await;
    bot.finish();
}

async fn a_form_speaks_only_the_languages_that_it_lists<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let ada = begin_in_german(&bot, "(1 of 2)").await;
    bot.my_forms(&ada, "Your forms:").await;
    bot.finish();
}

async fn a_reminder_is_in_the_persons_language<V: Venue>() {
    let mut bot = Bot::<V>::serving(&[("club", CLUB)]).await;
    begin_in_german(&bot, "Dein Spitzname?").await;
    let sent = let_days_pass(&mut bot, 3).await;
    assert_eq!(sent.len(), 1);
    sent[0].1.has("Schachverein");
}
