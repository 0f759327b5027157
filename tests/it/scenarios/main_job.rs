use crate::support::{
    bot::{Bot, on_both_platforms},
    venue::{Membership, Place, Venue},
};

on_both_platforms!(
    a_form_completed_in_a_dm_lands_in_the_review_channel,
    a_killed_bot_carries_on_and_fetches_what_it_missed,
    a_member_who_just_writes_is_started_and_an_outsider_gets_nothing,
);

async fn a_form_completed_in_a_dm_lands_in_the_review_channel<V: Venue>() {
    let bot = Bot::<V>::serving(&[]).await;
    let vinnie = bot.member("Vinnie");
    bot.begin("hello", &vinnie).await;
    bot.says(&vinnie, "My name is Vinnie Colaiuta.", "favorite food")
        .await;
    bot.says(&vinnie, "My favorite food is sushi.", "email")
        .await;
    let summary = bot
        .says(&vinnie, "My email is vinnie_c@gmail.com.", "Is it right?")
        .await;
    assert_eq!(summary.buttons, ["Submit", "Change"]);
    bot.taps(&vinnie, &summary, "Submit", "Your reference is")
        .await;

    let answers = "Name: Vinnie Colaiuta\nFavorite food: sushi\nEmail: vinnie_c@gmail.com";
    bot.shows(&Place::Review, answers).await;
    bot.finish();
}

async fn a_killed_bot_carries_on_and_fetches_what_it_missed<V: Venue>() {
    let mut bot = Bot::<V>::serving(&[]).await;
    let ada = bot.member("Ada");
    bot.begin("hello", &ada).await;
    bot.says(&ada, "Ada Lovelace", "favorite food").await;

    bot.kill().await;
    bot.venue.dm(&ada, "scones").await;
    bot.start().await;

    bot.hears(&ada, "✓ Favorite food: scones").await;
    bot.says(&ada, "ada@example.org", "Name: Ada Lovelace")
        .await;
    bot.finish();
}

async fn a_member_who_just_writes_is_started_and_an_outsider_gets_nothing<V: Venue>() {
    let only_form = include_str!("../../../forms/onboarding.yaml");
    let bot = Bot::<V>::serving(&[("onboarding", only_form)]).await;
    let (ada, eve) = (
        bot.member("Ada"),
        bot.venue.join("Eve", Membership::Outsider),
    );
    bot.venue.dm(&eve, "hello").await;
    let opening = bot
        .says(&ada, "Ada Lovelace", "What is your full name? (1 of 9)")
        .await;
    assert!(
        !opening.text.contains('✓'),
        "the first message is no answer"
    );
    bot.says(&ada, "Ada Lovelace", "✓ Full name: Ada Lovelace")
        .await;
    bot.finish();
}
