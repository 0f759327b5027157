use super::forms::{CLUB_ANSWERS, club, form};
use crate::support::{
    bot::{Bot, eventually, on_both_platforms},
    venue::{Place, User, Venue},
};

on_both_platforms!(
    typing_the_confirmation_erases_only_just_after_the_prompt,
    an_option_is_an_answer_though_a_button_elsewhere_has_its_label,
    a_bare_withdraw_does_not_end_a_form_that_is_being_changed,
    in_a_rush_a_typed_label_is_checked_as_its_press_is,
);

const CONFIRM: &str = "yes delete everything";

async fn typing_the_confirmation_erases_only_just_after_the_prompt<V: Venue>() {
    let mut bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let ada = bot.member("Ada");
    bot.begin("club", &ada).await;
    bot.says(&ada, "Countess", "(2 of 2)").await;
    bot.says(&ada, CONFIRM, "").await.lacks("deleted");
    bot.says(&ada, "keep my data", "").await.lacks("All right");

    bot.says(&ada, "delete my data", "cannot be undone").await;
    bot.says(&ada, "keep my data", "nothing has changed").await;
    bot.says(&ada, CONFIRM, "").await.lacks("deleted");

    bot.says(&ada, "delete my data", "cannot be undone").await;
    bot.says(&ada, "1815", "Nickname: Countess").await;
    bot.says(&ada, "submit", "Your reference is").await;
    bot.shows(&Place::Review, "Countess").await;
    bot.says(&ada, CONFIRM, "cannot be undone").await;

    bot.stop().await;
    bot.start().await;
    bot.says(&ada, CONFIRM, "deleted your data for 1 form")
        .await;
    bot.shows(&Place::Review, "has been erased").await;
    bot.finish();
}

async fn an_option_is_an_answer_though_a_button_elsewhere_has_its_label<V: Venue>() {
    let fields = [
        "{name: wish, type: choice, options: [Delete my data, Keep my data]}",
        "{name: mail, type: choice, options: [Stop reminders, Carry on]}",
    ];
    let bot = Bot::<V>::serving(&[("leaving", &form("Leaving", "", &fields))]).await;
    let ada = bot.member("Ada");
    bot.submit("leaving", &ada, &["delete my data", "Stop reminders"])
        .await
        .has("Wish: Delete my data\nMail: Stop reminders");
    bot.finish();
}

async fn a_bare_withdraw_does_not_end_a_form_that_is_being_changed<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let ada = bot.member("Ada");
    let post = bot.submit("club", &ada, CLUB_ANSWERS).await;
    bot.sends_back(&bot.admin, &post, &["Nickname"], "Another?")
        .await;
    bot.shows(&Place::Review, "Another?").await;
    bot.hears(&ada, "Another?").await;

    let list = bot.says(&ada, "withdraw", "changes requested").await;
    let withdraw = format!("Withdraw {}", post.reference());
    assert!(list.buttons.contains(&withdraw));
    bot.says(&ada, &withdraw, "Withdrew").await;
    bot.finish();
}

/// Uses up the look-ups that are to spare in a minute.
async fn rush<V: Venue>(bot: &Bot<V>, user: &User) {
    for _ in 0..25 {
        bot.says(user, "forms", "").await;
    }
}

async fn in_a_rush_a_typed_label_is_checked_as_its_press_is<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let (ada, bo) = (bot.member("Ada"), bot.member("Bo"));
    let post = bot.submit("club", &ada, CLUB_ANSWERS).await;
    bot.says(&bot.admin, "forms", "Waiting for your review")
        .await;
    rush(&bot, &bo).await;

    // What is remembered of a member holds no rights, and may be out of date.
    bot.says(&bot.admin, "repost", "Which should").await;
    bot.venue.leave(&ada);
    let looked_up = bot.venue.members_looked_up();
    bot.venue.dm(&ada, "withdraw").await;
    let is_checked = || (bot.venue.members_looked_up() > looked_up).then_some(());
    eventually("the check", is_checked).await;
    bot.presses(&bot.admin, &post, "Approve", "Approved").await;
    bot.finish();
}
