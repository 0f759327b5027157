use super::forms::{club, form};
use crate::support::{
    bot::{Bot, eventually, on_both_platforms},
    home::Home,
    venue::{Place, Venue},
};

on_both_platforms!(
    reviewers_hear_who_is_stuck_and_where_but_are_not_flooded,
    a_request_for_a_person_is_removed_on_erasure,
    a_preview_shows_the_request_in_the_dm,
);

const PLEA: &str = "talk to a human";

async fn reviewers_hear_who_is_stuck_and_where_but_are_not_flooded<V: Venue>() {
    let fields = [
        "{name: age, type: integer}",
        "{name: salary, type: integer, private: true}",
        "{name: rating, type: integer}",
        "{name: games, type: integer}",
    ];
    let bot = Bot::<V>::serving(&[("club", &form("Club", "", &fields))]).await;
    let ada = bot.member("Ada");
    bot.begin("club", &ada).await;
    for _ in fields {
        for _ in 0..2 {
            bot.says(&ada, PLEA, "").await;
        }
        bot.says(&ada, "36", "✓").await;
    }
    bot.says(&ada, "submit", "Your reference is").await;

    bot.shows(&Place::Review, "is stuck on Club")
        .await
        .has("Ada")
        .has("at the question “Age”")
        .has(PLEA);
    bot.shows(&Place::Review, "at a private question")
        .await
        .lacks("Salary")
        .lacks(PLEA);
    bot.shows(&Place::Review, "“Rating”").await;
    let post = bot.shows(&Place::Review, "audit hash").await;

    bot.rejects(&bot.admin, &post, "We are full.", "Rejected")
        .await;
    bot.hears(&ada, "We are full.").await;
    let reason = bot.shows(&Place::Review, "We are full.").await;
    assert_eq!(reason.under, Some(post.id));
    bot.finish();
}

async fn a_request_for_a_person_is_removed_on_erasure<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let ada = bot.member("Ada");
    bot.begin("club", &ada).await;
    bot.says(&ada, PLEA, "").await;
    bot.shows(&Place::Review, "is stuck on").await;
    bot.says(&ada, "delete my data", "cannot be undone").await;
    bot.says(&ada, "yes, delete everything", "deleted your data")
        .await;
    let is_gone = || bot.venue.messages(&Place::Review).is_empty().then_some(());
    eventually("the note to go", is_gone).await;
    bot.finish();
}

async fn a_preview_shows_the_request_in_the_dm<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    bot.admin("form preview", &[("form", "club")], "a preview")
        .await;
    bot.hears(&bot.admin, "(1 of 2)").await;
    bot.says(&bot.admin, PLEA, "").await;
    bot.hears(
        &bot.admin,
        "Preview of what the review channel would be told",
    )
    .await
    .has("“Nickname”");
    bot.says(&bot.admin, "Countess", "✓ Nickname: Countess")
        .await;
    bot.finish();
}

#[tokio::test]
async fn the_terminal_shows_the_request_as_reviewers_would_see_it() {
    let home = Home::new();
    home.form("club", &club(""));
    let out = home.run_with(&["chat", "club"], PLEA).await.succeeded();
    let (_, note) = out.split_once("What the reviewers would see").unwrap();
    assert!(note.contains("is stuck on Chess club"), "{out}");
}
