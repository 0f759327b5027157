//! What could go astray between the person and their form: an outcome, or an edit.

use super::{
    clockwork::let_days_pass,
    forms::{CLUB_ANSWERS, club, form},
};
use crate::support::{
    bot::{Bot, on_both_platforms},
    slack::SlackSim,
    venue::{Place, User, Venue},
};

on_both_platforms!(
    an_outcome_that_met_closed_dms_is_sent_again_once,
    an_outcome_that_met_closed_dms_is_sent_when_an_admin_retries,
    an_edit_to_a_form_that_is_not_the_active_one_is_not_dropped_in_silence,
);

async fn rejected_unheard<V: Venue>() -> (Bot<V>, User) {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let ada = bot.member("Ada");
    let post = bot.submit("club", &ada, CLUB_ANSWERS).await;
    bot.venue.set_writable(&Place::Dm(ada.clone()), false);
    bot.rejects(&bot.admin, &post, "The club is full.", "Rejected")
        .await;
    bot.shows(&Place::Review, "is full").await;
    bot.is_told(&bot.admin, "DM").await;
    (bot, ada)
}

async fn an_outcome_that_met_closed_dms_is_sent_again_once<V: Venue>() {
    let (mut bot, ada) = rejected_unheard::<V>().await;
    assert_eq!(let_days_pass(&mut bot, 1).await.len(), 0);
    bot.start().await;
    bot.venue.set_writable(&Place::Dm(ada), true);
    let sent = let_days_pass(&mut bot, 4).await;
    assert_eq!(sent.len(), 1, "{sent:?}");
    sent[0].1.has("The club is full.");
    bot.finish();
}

async fn an_outcome_that_met_closed_dms_is_sent_when_an_admin_retries<V: Venue>() {
    let (mut bot, ada) = rejected_unheard::<V>().await;
    bot.stop().await;
    bot.start().await;
    bot.venue.set_writable(&Place::Dm(ada.clone()), true);
    bot.admin("form retry", &[], "").await;
    bot.hears(&ada, "The club is full.").await;
    bot.finish();
}

async fn an_edit_to_a_form_that_is_not_the_active_one_is_not_dropped_in_silence<V: Venue>() {
    let fields = ["{name: street, type: text}", "{name: town, type: text}"];
    let address = form("Address", "", &fields);
    let bot = Bot::<V>::serving(&[("club", &club("")), ("address", &address)]).await;
    let ada = bot.member("Ada");
    bot.begin("club", &ada).await;
    let nickname = bot.venue.dm(&ada, "Countess").await;
    bot.hears(&ada, "✓ Nickname").await;
    bot.begin("address", &ada).await;

    bot.venue.edit(&ada, &nickname, "Enchantress").await;
    bot.hears(&ada, "not applied that edit")
        .await
        .has("Chess club");
    let summary = bot.answers(&ada, &["Mill Lane", "Newton"]).await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    bot.shows(&Place::Review, "Mill Lane").await;

    bot.venue.edit(&ada, &nickname, "Augusta").await;
    bot.hears(&ada, "Augusta").await.has("✓ Nickname");
    bot.says(&ada, "1815", "✓ Rating").await;
    bot.finish();
}

#[tokio::test]
async fn a_reply_in_an_earlier_questions_thread_does_not_answer_the_open_one() {
    let fields = ["{name: street, type: text}", "{name: town, type: text}"];
    let mut bot = Bot::<SlackSim>::serving(&[("address", &form("Address", "", &fields))]).await;
    let ada = bot.member("Ada");
    let street = bot.begin("address", &ada).await;
    bot.says(&ada, "Mill Lane", "✓ Street").await;
    bot.stop().await;
    bot.venue.reply_in_thread(&ada, &street.id, "Flat Two");
    bot.start().await;
    let reply = bot.hears(&ada, "Where does it belong?").await;
    reply.has("Flat Two").lacks("✓");
    bot.finish();
}
