//! Changing an answer: by saying so, by going back, and by editing the message.

use intake::interview::Outcome;
use serde_json::Value::Null;

use super::{ANSWERS, JOINING};
use crate::support::chat::{Chat, fields};

#[tokio::test]
async fn a_correction_shows_old_and_new_and_the_question_returns() {
    for message in [
        "make the laptop Linux instead",
        "change laptop to linux",
        "change Mac to Linux",
        "actually, Linux",
        "Sorry, my laptop should be Linux.",
    ] {
        let mut chat = Chat::guided(JOINING).await;
        chat.says_each(&ANSWERS[..7]).await;
        chat.says(message).await;
        chat.hears("✓ Laptop: Mac → Linux");
        chat.hears("job title? (8 of 8)");
        chat.finish();
    }
}

#[tokio::test]
async fn changing_the_first_answer_keeps_the_others() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says_each(&ANSWERS[..5]).await;
    chat.says("change name").await;
    chat.hears("You gave: Ada Lovelace");
    chat.says("Ada King").await;
    chat.hears("✓ Full name: Ada Lovelace → Ada King");
    chat.hears("(6 of 8)");
    assert_eq!(chat.state().answers.values.len(), 5);
    chat.finish();
}

#[tokio::test]
async fn a_new_value_with_no_sign_of_a_correction_is_asked_about() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says_each(&ANSWERS[..5]).await;
    chat.says("I like design").await;
    chat.hears("Change Team: Engineering → Design?");
    chat.taps("Keep mine").await;
    assert_eq!(chat.answer("team"), "Engineering");
    chat.hears("(6 of 8)");
}

#[tokio::test]
async fn actually_corrects_the_text_just_given_and_asks_if_the_words_are_all_new() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says_each(&["Ada Lovelace", "actually, Ada King"])
        .await;
    chat.hears("✓ Full name: Ada Lovelace → Ada King");
    chat.says("actually, Augusta Byron").await;
    chat.hears("Change Full name: Ada King → Augusta Byron?");
    chat.says("yes").await;
    assert_eq!(chat.answer("full_name"), "Augusta Byron");
}

#[tokio::test]
async fn an_answer_called_wrong_is_asked_again() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says_each(&["Ada Lovelace", "my name is wrong"]).await;
    chat.hears("You gave: Ada Lovelace");
    assert_eq!(chat.answer("full_name"), "Ada Lovelace");
}

#[tokio::test]
async fn back_loses_nothing_even_after_a_bad_answer() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says("back").await;
    chat.hears("nothing before");
    chat.says_each(&ANSWERS[..3]).await;
    chat.says_each(&["back", "back", "nonsense"]).await;
    chat.hears("You gave: ada@example.org");
    chat.taps("Keep mine").await;
    chat.hears("(4 of 8)");
    chat.finish();
}

#[tokio::test]
async fn change_at_the_summary_lists_the_answers() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says_each(&ANSWERS).await;
    chat.taps("Change").await;
    chat.picks(&["Phone"]).await;
    chat.taps("Skip").await;
    assert_eq!(chat.answer("phone"), Null);
    chat.says_each(&["change", "4", "Sales", "change", "back"])
        .await;
    chat.hears("Team: Sales");
    assert_eq!(chat.buttons(), ["Submit", "Change"]);
    chat.finish();
}

#[tokio::test]
async fn an_edit_is_read_again_and_does_not_answer_the_open_question() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says_each(&ANSWERS[..6]).await;
    let phone = chat.says("020 7946 0018").await;
    chat.edits(&phone, "020 7946 0019").await;
    chat.hears("job title? (8 of 8)");
    assert_eq!(chat.answer("phone"), "+442079460019");

    chat.edits(&phone, "oops").await;
    chat.hears("Phone stays as it was");
    assert!(matches!(
        chat.edits(&phone, "020 7946 0019.").await,
        Outcome::Silence
    ));

    chat.says_each(&["Analyst", "submit"]).await;
    chat.edits(&phone, "020 7946 0020").await;
    chat.hears("nothing has changed");
    assert_eq!(chat.answer("phone"), "+442079460019");
    chat.finish();
}

#[tokio::test]
async fn an_edit_of_several_answers_changes_only_those_edited() {
    let mut chat = Chat::guided(JOINING).await;
    let message = chat
        .says("Ada Lovelase, ada@example.org. I start on 4 Jan 2027")
        .await;
    chat.edits(
        &message,
        "Ada Lovelace, ada@example.org. I start on 5 Jan 2027",
    )
    .await;
    chat.hears("✓ Start date: Mon 4 Jan 2027 → Tue 5 Jan 2027");
    chat.hears("✓ Full name: Ada Lovelase → Ada Lovelace");
    chat.does_not_hear("Email");
}

#[tokio::test]
async fn a_refused_answer_can_be_mended_by_editing_it() {
    let mut chat = Chat::guided(JOINING).await;
    let greeting = chat.says("hello").await;
    chat.says("Ada Lovelace").await;
    let email = chat.says("ada.example.org").await;
    assert!(matches!(
        chat.edits(&greeting, "x@example.org").await,
        Outcome::Silence
    ));
    chat.edits(&email, "ada@example.org").await;
    assert_eq!(chat.answer("email"), "ada@example.org");
}

#[tokio::test]
async fn asking_to_keep_an_answer_does_not_become_the_answer() {
    for message in [
        "Correct",
        "keep it",
        "no its fine",
        "leave it as it is",
        "same",
    ] {
        let mut chat = Chat::guided(JOINING).await;
        chat.says_each(&["Ada Lovelace", "back", message]).await;
        assert_eq!(chat.answer("full_name"), "Ada Lovelace", "{message}");
        chat.hears("(2 of 8)");
    }
}

#[tokio::test]
async fn a_correction_of_a_text_is_not_the_answer_to_the_next_one() {
    let form = fields("{name: city, type: text}\n{name: purpose, type: text}");
    for (message, reply) in [
        ("Berlin not Paris", "✓ City: Paris → Berlin"),
        ("sorry, London", "Change City: Paris → London?"),
        ("*lyon", "Change City: Paris → lyon?"),
    ] {
        let mut chat = Chat::guided(&form).await;
        chat.says_each(&["Paris", message]).await;
        chat.hears(reply);
        assert_eq!(chat.answer("purpose"), Null);
    }
}

#[tokio::test]
async fn a_new_number_for_an_earlier_answer_is_not_the_long_text_being_asked() {
    let form = fields("{name: guests, type: integer}\n{name: requests, type: long_text}");
    let mut chat = Chat::guided(&form).await;
    chat.says_each(&["2", "we'll be 4 now, her parents are joining"])
        .await;
    chat.hears("Guests: 2 → 4");
    assert_eq!(chat.answer("requests"), Null);
}
