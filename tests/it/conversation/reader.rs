//! What code makes of a message with no model.

use serde_json::Value::Null;

use super::{ANSWERS, HELLO, JOINING};
use crate::support::chat::{Chat, fields};

#[tokio::test]
async fn several_answers_come_out_of_one_message() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says("Ada Lovelace, ada@example.org. I start on 4 Jan 2027, in engineering")
        .await;
    chat.hears(
        "✓ Full name: Ada Lovelace\n✓ Email: ada@example.org\n✓ Start date: Mon 4 Jan 2027\n\
         ✓ Team: Engineering\n\nWhere will you work? (5 of 8)",
    );
    chat.finish();
}

#[tokio::test]
async fn each_lead_in_takes_its_own_words() {
    let mut chat = Chat::guided(HELLO).await;
    chat.says(
        "Hi! My name is Ada King and my favourite food is fish and chips. Email: ada@example.org",
    )
    .await;
    assert_eq!(chat.answer("name"), "Ada King");
    assert_eq!(chat.answer("favorite_food"), "fish and chips");
    assert_eq!(chat.answer("email"), "ada@example.org");
}

#[tokio::test]
async fn a_text_answer_loses_its_lead_in_and_nothing_else() {
    for (message, name) in [
        ("I'm Ada Lovelace", "Ada Lovelace"),
        ("it’s Zoë O’Neil.", "Zoë O’Neil"),
        ("Sammy Davis Jr.", "Sammy Davis Jr."),
        ("ada lovelace", "ada lovelace"),
        ("Will May", "Will May"),
        ("Mac Design", "Mac Design"),
        ("Lovelace, Ada", "Lovelace, Ada"),
        ("王伟", "王伟"),
        ("Change Management", "Change Management"),
    ] {
        let mut chat = Chat::guided(JOINING).await;
        chat.says(message).await;
        assert_eq!(chat.answer("full_name"), name);
        assert_eq!(chat.state().answers.values.len(), 1, "{message}");
    }
}

#[tokio::test]
async fn a_question_a_greeting_or_thanks_is_never_an_answer() {
    for message in [
        "hello",
        "Thanks so much!",
        "who is asking?",
        "is it remote",
        "I don't know",
        "ok",
    ] {
        let mut chat = Chat::guided(JOINING).await;
        chat.says(message).await;
        chat.hears("full name? (1 of 8)");
        assert!(chat.state().answers.values.is_empty(), "{message}");
    }
}

#[tokio::test]
async fn why_is_answered_from_the_forms_help_or_not_at_all() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says("why do you need this?").await;
    chat.hears("The form says no more about Full name, but the People team can tell you.");
    chat.says("and why do you want my email?").await;
    chat.hears("We send your contract here.");
}

#[tokio::test]
async fn a_sentence_becomes_a_text_answer_with_one_tap_or_by_saying_it_again() {
    for insist in ["use as typed", "I look after the servers."] {
        let mut chat = Chat::guided(JOINING).await;
        chat.says_each(&ANSWERS[..7]).await;
        chat.says("I look after the servers.").await;
        assert_eq!(chat.answer("job_title"), Null);
        assert_eq!(chat.buttons(), ["Use as typed", "Back"]);
        chat.says(insist).await;
        assert_eq!(chat.answer("job_title"), "I look after the servers");
        chat.finish();
    }
}

#[tokio::test]
async fn long_text_is_kept_word_for_word() {
    let form = fields("{name: story, type: long_text}\n{name: email, type: email}");
    for story in [
        "Thanks for asking! My email is a@example.org.",
        "Why not?\n  Because.",
        "No.",
    ] {
        let mut chat = Chat::guided(&form).await;
        chat.says(story).await;
        assert_eq!(chat.answer("story"), story);
        assert_eq!(chat.answer("email"), Null);
    }
}

#[tokio::test]
async fn a_value_that_two_open_fields_would_take_goes_to_neither() {
    let form = fields(
        "{name: city, type: text}\n{name: arrival, type: date}\n{name: departure, type: date}",
    );
    let mut chat = Chat::guided(&form).await;
    chat.says("it would be on 4 Jan 2027").await;
    assert!(chat.state().answers.values.is_empty());
    chat.says("I'd like departure on 4 Jan 2027").await;
    assert_eq!(chat.answer("departure"), "2027-01-04");
}

#[tokio::test]
async fn a_number_that_was_not_asked_for_must_say_what_it_counts() {
    let form = fields("{name: day, type: date}\n{name: tickets, type: integer}");
    let mut chat = Chat::guided(&form).await;
    chat.says("4 Jan 2027, and I live at 12 Example Road").await;
    assert_eq!(chat.answer("tickets"), Null);
    chat.says("back").await;
    chat.says("three tickets for 5 Jan 2027").await;
    assert_eq!(chat.answer("tickets"), 3);
    assert_eq!(chat.answer("day"), "2027-01-05");
}

#[tokio::test]
async fn two_readings_are_offered_as_buttons_that_can_be_typed() {
    let mut chat = Chat::guided(&fields("{name: arrival, type: time}")).await;
    chat.says("7").await;
    assert_eq!(chat.answer("arrival"), Null);
    assert_eq!(chat.buttons().len(), 3);
    let evening = chat
        .buttons()
        .into_iter()
        .find(|it| it.contains("19") || it.contains("pm"));
    let evening = evening.unwrap().to_owned();
    chat.says(&evening).await;
    assert_eq!(chat.answer("arrival"), "19:00");
    chat.finish();
}

#[tokio::test]
async fn english_control_words_work_beside_those_of_the_persons_language() {
    let form = "
title: Reise
languages: [de]
groups:
  - name: reise
    fields:
      - {name: city, label: Stadt, type: text, required: false}
      - {name: days, label: Tage, type: integer}
";
    for message in ["überspringen", "Nächste Frage, bitte", "skip"] {
        let mut chat = Chat::guided(form).await;
        chat.says_each(&[message, "3"]).await;
        assert_eq!(chat.answer("city"), Null, "{message}");
        assert_eq!(chat.answer("days"), 3, "{message}");
    }
}
