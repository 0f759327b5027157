//! `/form publish` with another tool's file.

use crate::support::{
    bot::{Bot, on_both_platforms},
    venue::Venue,
};

on_both_platforms!(a_sheet_is_published_with_a_list_of_what_was_left_out);

async fn a_sheet_is_published_with_a_list_of_what_was_left_out<V: Venue>() {
    let bot = Bot::<V>::serving(&[]).await;
    bot.venue
        .publish(&bot.admin, "lunch.csv", b"Name,Age\nAda,36\n")
        .await;
    bot.is_told(&bot.admin, "I cannot import that file").await;

    let sheet = "Question,Only if\nWhat will you eat?,\nAnything else?,Pudding = yes\n";
    bot.venue
        .publish(&bot.admin, "lunch.csv", sheet.as_bytes())
        .await;
    let reply = bot.is_told(&bot.admin, "as version 1").await;
    reply.has("row 3: its condition `Pudding = yes` is left out");
    assert_eq!(reply.files[0].0, "lunch.yaml");
    bot.begin("lunch", &bot.member("Ada"))
        .await
        .has("What will you eat?");
    bot.finish();
}
