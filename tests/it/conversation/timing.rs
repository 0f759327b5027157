//! Messages that come too early, or days late.

use intake::interview::Timing;
use serde_json::Value::Null;

use crate::support::chat::{Chat, fields};

fn address_form() -> String {
    fields(
        "{name: address, type: text}
         {name: town, type: text}
         {name: email, type: email}
         {name: moving_day, type: date, min: today}",
    )
}

#[tokio::test]
async fn an_early_message_is_asked_about_and_can_join_the_previous_answer() {
    let mut chat = Chat::guided(&address_form()).await;
    chat.says("12 Example Road").await;
    chat.says_early("flat 4").await;
    chat.hears("You sent “flat 4” before my question arrived");
    assert_eq!(
        chat.buttons(),
        ["Add to Address", "Use for Town", "Discard"]
    );
    assert_eq!(chat.answer("town"), Null);
    chat.taps("Add to Address").await;
    assert_eq!(chat.answer("address"), "12 Example Road, flat 4");
    chat.hears("town? (2 of 4)");
    chat.finish();
}

#[tokio::test]
async fn several_early_messages_are_placed_in_order() {
    let mut chat = Chat::guided(&address_form()).await;
    chat.says("12 Example Road").await;
    for message in ["flat 4", "Leeds", "West Yorkshire", "zzz"] {
        chat.says_early(message).await;
    }
    let add = chat.button("Add to Address");
    chat.taps("Add to Address").await;
    chat.presses(add, vec![], None).await;
    chat.hears("earlier message");
    chat.says_each(&["use for town", "add", "discard"]).await;
    assert_eq!(chat.answer("address"), "12 Example Road, flat 4");
    assert_eq!(chat.answer("town"), "Leeds, West Yorkshire");
    chat.hears("email");
    chat.finish();
}

#[tokio::test]
async fn an_early_message_that_is_clearly_for_another_field_is_not_asked_about() {
    let mut chat = Chat::guided(&address_form()).await;
    chat.says("12 Example Road").await;
    chat.says_early("ada@example.org").await;
    chat.says_early("change address to 14 Example Road").await;
    chat.says_early("status").await;
    chat.hears("Address: 14 Example Road\nEmail: ada@example.org");
    chat.hears("town?");
}

#[tokio::test]
async fn an_early_message_is_not_taken_even_by_a_question_that_it_fits() {
    let mut chat = Chat::guided(&address_form()).await;
    chat.says_each(&["12 Example Road", "Leeds"]).await;
    chat.says_early("ada@example.org").await;
    assert_eq!(chat.answer("email"), Null);
    chat.taps("Use for Email").await;
    assert_eq!(chat.answer("email"), "ada@example.org");
}

#[tokio::test]
async fn an_answer_three_days_later_is_taken_with_a_recap() {
    let mut chat = Chat::guided(&address_form()).await;
    chat.says("12 Example Road").await;
    chat.does_not_hear("Welcome back");
    chat.days_pass(3);
    chat.says("Leeds").await;
    chat.hears("Welcome back to Test: 2 of 4 answered.");
    chat.hears("✓ Town: Leeds");
    chat.finish();
}

#[tokio::test]
async fn an_answer_that_time_has_made_invalid_is_asked_again_at_submit() {
    let mut chat = Chat::guided(&address_form()).await;
    chat.says_each(&["12 Example Road", "Leeds", "ada@example.org", "tomorrow"])
        .await;
    chat.days_pass(3);
    chat.taps("Submit").await;
    chat.hears("Moving day: It can't be before");
    assert!(chat.state().submission.is_none());
}

#[tokio::test]
async fn later_puts_off_placing_a_message() {
    let mut chat = Chat::guided(&address_form()).await;
    chat.says("12 Example Road").await;
    chat.says_early("flat 4").await;
    chat.says("later").await;
    chat.hears("town? (2 of 4)");
    chat.says("Leeds").await;
    chat.hears("You sent “flat 4”");
    chat.finish();
}

#[tokio::test]
async fn a_reply_to_an_earlier_message_is_never_stored_unasked() {
    let mut chat = Chat::guided(&address_form()).await;
    chat.says("12 Example Road").await;
    chat.sends("ada@example.org", Vec::new(), Timing::ReplyToEarlier)
        .await;
    chat.hears("as a reply to an earlier message. Where does it belong?");
    assert_eq!(chat.state().answers.values.len(), 1);
    chat.finish();
}

#[tokio::test]
async fn a_forward_is_offered_and_never_obeyed() {
    let mut chat = Chat::guided(&address_form()).await;
    chat.sends("cancel", Vec::new(), Timing::Forwarded).await;
    chat.hears("address? (1 of 4)");
    chat.sends("12 Example Road", Vec::new(), Timing::Forwarded)
        .await;
    assert_eq!(chat.answer("address"), Null);
    chat.taps("Use as typed").await;
    assert_eq!(chat.answer("address"), "12 Example Road");
    chat.finish();
}

#[tokio::test]
async fn skip_discards_the_early_message_and_not_the_question() {
    let form = crate::support::chat::fields("{name: note, type: text, required: false}");
    let mut chat = Chat::guided(&form).await;
    chat.says_early("Book").await;
    chat.says("skip").await;
    chat.hears("What is your note?");
}
