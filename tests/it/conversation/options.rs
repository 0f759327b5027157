//! Notes, options that depend on an answer, "Other", and a number of entries set by an answer.

use intake::state::Status;
use serde_json::json;

use crate::support::chat::{Chat, fields};

#[tokio::test]
async fn a_note_is_shown_once_when_it_is_reached() {
    let mut chat = Chat::guided(&fields(
        r#"{name: welcome, type: note, label: Have your badge ready.}
           {name: seats, type: integer}
           {name: price, type: note, label: "That is {{ seats * 5 }} tokens."}
           {name: paid, type: boolean}
           {name: thanks, type: note, label: See you there.}"#,
    ))
    .await;
    chat.hears("Have your badge ready.\n\n");
    chat.hears("(1 of 2)");
    chat.does_not_hear("See you there.");
    chat.says("3").await;
    chat.hears("That is 15 tokens.");
    chat.taps("Back").await;
    chat.does_not_hear("badge");
    chat.taps("Keep mine").await;
    chat.does_not_hear("tokens");
    chat.taps("Yes").await;
    chat.hears("See you there.");
    chat.taps("Submit").await;
    assert_eq!(chat.state().submission.as_ref().unwrap().answers.len(), 2);
    chat.finish();
}

const TRIP: &str = r#"{name: region, type: choice, options: [North, South]}
    {name: town, type: choice, options: [{value: Leeds, when: "region == 'North'"}, {value: York, when: "region == 'North'"}, {value: Bath, when: "region == 'South'"}, {value: Dover, when: "region == 'South'"}]}
    {name: nights, type: integer}"#;

#[tokio::test]
async fn only_the_options_on_offer_are_shown_and_taken() {
    let mut chat = Chat::guided(&fields(TRIP)).await;
    chat.taps("South").await;
    assert_eq!(chat.buttons(), ["Bath", "Dover", "Back"]);
    chat.says("York").await;
    assert_eq!(chat.answer("town"), json!(null));
    chat.says("2").await;
    assert_eq!(chat.answer("town"), "Dover");

    chat.says("change region to North").await;
    assert_eq!(chat.answer("town"), json!(null));
    chat.says("4").await;
    assert_eq!(chat.buttons(), ["Leeds", "York", "Back"]);
    chat.taps("York").await;
    assert_eq!(chat.answer("town"), "York");
    chat.finish();
}

#[tokio::test]
async fn the_button_of_an_option_that_has_gone_picks_no_other() {
    let mut chat = Chat::guided(&fields(TRIP)).await;
    chat.taps("South").await;
    let bath = chat.button("Bath");
    chat.says("change region to North").await;
    chat.presses(bath, Vec::new(), None).await;
    assert_eq!(chat.answer("town"), json!(null));
    chat.finish();
}

const DRINK: &str = "{name: drink, type: choice, options: [Tea, Coffee], other: true}
    {name: cups, type: integer}";

#[tokio::test]
async fn picking_other_asks_what_it_is() {
    let mut chat = Chat::guided(&fields(DRINK)).await;
    chat.taps("Other").await;
    chat.says("Rooibos").await;
    assert_eq!(chat.answer("drink_other"), "Rooibos");
    chat.finish();
}

#[tokio::test]
async fn words_that_are_no_option_become_other_with_one_tap() {
    let mut chat = Chat::guided(&fields(DRINK)).await;
    chat.says("Rooibos").await;
    assert_eq!(chat.answer("drink"), json!(null));
    chat.taps("Use as typed").await;
    assert_eq!(chat.answer("drink"), "other");
    assert_eq!(chat.answer("drink_other"), "Rooibos");
    chat.hears("cups");
    chat.finish();
}

#[tokio::test]
async fn an_answer_sets_how_many_entries_are_asked() {
    let mut chat = Chat::guided(
        "title: Party
groups:
  - {name: size, fields: [{name: people, type: integer}]}
  - {name: guest, repeat: {count: people}, fields: [{name: age, type: integer}]}",
    )
    .await;
    chat.says_each(&["2", "30"]).await;
    chat.hears("Guest 2");
    chat.says("skip").await;
    chat.hears("required");
    chat.says("40").await;
    chat.hears("Is it right?");
    chat.taps("Change").await;
    let labels = chat.reply.menus[0].options.iter().map(|it| &it.label);
    assert_eq!(Vec::from_iter(labels), ["People", "Age", "Age 2"]);
    chat.picks(&["People"]).await;
    chat.says("1").await;
    chat.taps("Submit").await;
    assert_eq!(chat.status(), Status::Submitted);
    assert_eq!(chat.answer("guest[0].age"), 30);
    assert_eq!(chat.answer("guest[1].age"), json!(null));
    chat.finish();
}

#[tokio::test]
async fn a_question_that_another_answer_requires_cannot_be_skipped() {
    let mut chat = Chat::guided(&fields(
        "{name: driving, type: boolean}
         {name: miles, type: integer, required_when: driving}",
    ))
    .await;
    chat.says_each(&["yes", "skip"]).await;
    chat.hears("required");
    assert!(!chat.buttons().contains(&"Skip"));
    chat.finish();
}
