//! Words that look like an answer, and were not meant as one.

use serde_json::Value::Null;

use super::{ANSWERS, HELLO, JOINING};
use crate::support::chat::{Chat, fields};

const ONBOARDING: &str = include_str!("../../../forms/onboarding.yaml");
const UP_TO_LAPTOP: [&str; 5] = ["Tom Reed", "tom@acme.com", "11 Jan 2027", "sales", "remote"];

#[tokio::test]
async fn an_apology_with_small_talk_replaces_no_answer() {
    for message in [
        "sorry, back tomorrow",
        "sorry I was away yesterday. Mac",
        "sorry, I was in the office",
        "sorry for the wait, need tech support",
        "actually can we do this tomorrow",
    ] {
        let mut chat = Chat::guided(ONBOARDING).await;
        chat.says_each(&UP_TO_LAPTOP).await;
        chat.says(message).await;
        let answers = ["start_date", "team", "workplace"].map(|it| chat.answer(it));
        assert_eq!(answers, ["2027-01-11", "Sales", "Remote"], "{message}");
    }
}

#[tokio::test]
async fn a_correction_that_is_only_the_value_or_names_the_field_is_not_asked_about() {
    for message in [
        "sorry, I meant design",
        "no, make it design, not sales",
        "sorry, I'm in the design team",
    ] {
        let mut chat = Chat::guided(ONBOARDING).await;
        chat.says_each(&UP_TO_LAPTOP).await;
        chat.says(message).await;
        chat.hears("✓ Team: Sales → Design");
    }
}

#[tokio::test]
async fn at_a_long_text_a_sentence_is_the_answer() {
    let mut chat = Chat::guided(ONBOARDING).await;
    chat.says_each(&UP_TO_LAPTOP).await;
    chat.says_each(&["Mac", "skip", "skip", "actually, Linux"])
        .await;
    chat.hears("✓ Laptop: Mac → Linux");
    chat.says("Actually I used to work in Design").await;
    assert_eq!(
        chat.answer("introduction"),
        "Actually I used to work in Design"
    );
    assert_eq!(chat.answer("team"), "Sales");
}

#[tokio::test]
async fn an_option_used_as_an_ordinary_word_is_only_suggested() {
    let mut chat = Chat::guided(ONBOARDING).await;
    chat.says_each(&UP_TO_LAPTOP[..2]).await;
    chat.says("I'll need some support on day one").await;
    chat.hears("couldn't read that as a date");
    chat.says("11 Jan 2027").await;
    chat.hears("Shall I put Support?");
    assert_eq!(chat.answer("team"), Null);
}

#[tokio::test]
async fn part_of_a_label_or_a_hidden_value_fills_no_other_field() {
    let form = fields(
        "{name: budget, type: money}
         {name: timeline, type: choice, options: [{value: now, label: This month}, {value: later, label: Just looking}]}",
    );
    for message in ["2k per month", "we'll know later"] {
        let mut chat = Chat::guided(&form).await;
        chat.says(message).await;
        assert!(chat.state().answers.values.is_empty(), "{message}");
    }
}

#[tokio::test]
async fn a_year_far_ahead_is_not_assumed() {
    let form = fields("{name: last_name, type: text}\n{name: arrival, type: date, min: today}");
    let mut chat = Chat::guided(&form).await;
    chat.says("3/4/90").await;
    assert!(chat.state().answers.values.is_empty());
}

#[tokio::test]
async fn a_number_in_another_period_than_the_one_asked_for_is_confirmed() {
    let hours = "{name: it, label: Hours a week, type: integer}";
    let budget = "{name: it, label: Yearly budget, type: money, currency: USD}";
    let staff = "{name: it, label: Employees, type: integer}";
    let length = "{name: it, type: number, unit: hours}";
    for (field, message, is_stored) in [
        (hours, "2 hours a day", false),
        (hours, "30 minutes", false),
        (hours, "3 weeks", false),
        (hours, "about 5 hours per week", true),
        (budget, "$2,000 a month", false),
        (budget, "$2,000/mo", false),
        (budget, "monthly it's $2,000", false),
        (budget, "$2,000 a year", true),
        (staff, "a couple hundred", false),
        (staff, "a few hundred thousand", false),
        (staff, "one sec", false),
        (staff, "give me 5 minutes", false),
        (length, "give me 5 minutes", false),
        (length, "90 minutes", true),
        (length, "half an hour", true),
        ("{name: it, label: Age, type: integer}", "29 years", true),
    ] {
        let mut chat = Chat::guided(&fields(field)).await;
        chat.says(message).await;
        assert_eq!(chat.answer("it") != Null, is_stored, "{message}");
    }
}

#[tokio::test]
async fn stalling_is_no_answer_unless_the_person_says_so() {
    for kind in ["text", "long_text"] {
        for message in [
            "one sec",
            "brb",
            "Hold on a moment please",
            "start over",
            "no thanks",
        ] {
            let mut chat = Chat::guided(&fields(&format!("{{name: it, type: {kind}}}"))).await;
            chat.says(message).await;
            assert_eq!(chat.answer("it"), Null, "{message}");
            chat.taps("Use as typed").await;
            assert_eq!(chat.answer("it"), message);
        }
    }
}

#[tokio::test]
async fn other_words_for_a_control_word_work_too() {
    let form = fields(
        "{name: city, type: text}\n{name: note, type: text, required: false}\n{name: job, type: text}",
    );
    for (messages, reply) in [
        ("go back|undo", "You gave: Leeds"),
        ("skip it|skip this one|no thanks", "(3 of 3)"),
        ("stop|Quit!", "You won't be able to carry on"),
        ("\"stop\"", "✓ Note: stop"),
    ] {
        for message in messages.split('|') {
            let mut chat = Chat::guided(&form).await;
            chat.says_each(&["Leeds", message]).await;
            chat.hears(reply);
        }
    }
    let mut chat = Chat::guided(&fields(
        "{name: it, type: multi_choice, options: [Go, Stop]}",
    ))
    .await;
    chat.says("stop").await;
    chat.hears("✓ It: Stop");
}

#[tokio::test]
async fn when_the_person_will_reply_is_not_the_date_asked_for() {
    for message in [
        "I'm busy, will answer tomorrow",
        "I'll let you know on Friday",
    ] {
        let mut chat = Chat::guided(JOINING).await;
        chat.says_each(&ANSWERS[..2]).await;
        chat.says(message).await;
        assert_eq!(chat.answer("start_date"), Null, "{message}");
    }
}

#[tokio::test]
async fn a_yes_with_a_no_is_asked_about() {
    let mut chat = Chat::guided(&fields("{name: drove, type: boolean}")).await;
    chat.says("yeah no").await;
    assert_eq!(chat.answer("drove"), Null);
    chat.says("no").await;
    chat.finish();
}

#[tokio::test]
async fn words_about_a_name_are_no_part_of_it() {
    let mut chat = Chat::guided(HELLO).await;
    chat.says_each(&["Tom Reed", "wait, my name is spelled Tom Read"])
        .await;
    assert_eq!(chat.answer("name"), "Tom Read");
    chat.says("my name is pronounced Tom Red").await;
    assert_eq!(chat.answer("name"), "Tom Read");
}

#[tokio::test]
async fn the_first_miss_at_an_optional_question_says_that_it_can_be_skipped() {
    let mut chat = Chat::guided(&fields("{name: website, type: url, required: false}")).await;
    chat.says("still being built").await;
    chat.hears("You can skip this one");
    chat.says("we don't have one").await;
    chat.hears("✓ Website: skipped");
}
