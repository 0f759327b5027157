//! The course of an interview, and the words that steer it.

use intake::{
    chat::{Action, Manage, MessageId},
    interview::{Input, Outcome, Timing},
    state::Status,
};
use serde_json::Value::Null;

use super::{ANSWERS, HELLO, JOINING};
use crate::support::chat::{Chat, fields};

#[tokio::test]
async fn three_sentences_complete_the_smallest_form() {
    let mut chat = Chat::guided(HELLO).await;
    chat.says("My name is Vinnie Colaiuta.").await;
    chat.hears("✓ Name: Vinnie Colaiuta\n");
    chat.says("My favorite food is sushi.").await;
    chat.says("My email is vinnie_c@gmail.com.").await;
    chat.hears("Here is everything. Is it right?");
    assert_eq!(chat.buttons(), ["Submit", "Change"]);

    chat.taps("Submit").await;
    chat.hears("Sent to the People team. Your reference is 7K3F9Q.");
    assert!(matches!(
        chat.button("Withdraw"),
        Action::Manage(_, Manage::Withdraw)
    ));
    assert_eq!(chat.answer("name"), "Vinnie Colaiuta");
    assert_eq!(chat.answer("favorite_food"), "sushi");
    assert_eq!(chat.answer("email"), "vinnie_c@gmail.com");
    chat.finish();
}

#[tokio::test]
async fn the_opening_says_who_asks_who_reads_how_long_and_whether_a_model_is_used() {
    let chat = Chat::with_model(JOINING).await;
    chat.hears("Hi Ada! Sam asked you to fill in Joining: 8 questions.");
    chat.hears("The People team will read your answers, and an AI model helps");
    chat.hears("What is your full name? (1 of 8)");
    chat.does_not_hear("private");

    let chat = Chat::guided(&fields("{name: salary, type: integer, private: true}")).await;
    chat.hears("no AI model is used");
    chat.hears("wait until I ask");
}

#[tokio::test]
async fn a_bad_answer_gets_a_reason_and_an_example_and_touches_nothing_else() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says_each(&["Ada Lovelace", "river stone"]).await;
    chat.hears("doesn't look like an email address. For example: name@example.org");
    chat.hears("your email");
    assert_eq!(chat.answer("full_name"), "Ada Lovelace");
    assert_eq!(chat.answer("email"), Null);
    chat.finish();
}

#[tokio::test]
async fn three_bad_answers_bring_a_way_out() {
    let form = fields(
        r#"{name: badge, type: text, pattern: 'B\d{4}', help: "It looks like B1234."}
           {name: desk, type: integer, required: false}
           {name: city, type: text}"#,
    );
    let mut chat = Chat::guided(&form).await;
    chat.says_each(&["12", "B12"]).await;
    chat.hears("It looks like B1234.");
    assert!(chat.buttons().is_empty());
    chat.says("B123").await;
    chat.taps("Later").await;

    chat.says_each(&["window", "big", "oak"]).await;
    chat.hears("You can skip this one");
    chat.taps("Skip").await;
    chat.says("Leeds").await;
    chat.hears("badge");
    chat.says("my badge says B1234, I think").await;
    chat.hears("Here is everything");
    assert_eq!(chat.answer("badge"), "B1234");
    chat.finish();
}

#[tokio::test]
async fn an_option_can_be_tapped_named_numbered_or_put_in_a_sentence() {
    for message in [
        "remote please",
        "REMOTE",
        "3",
        "I'd rather be remote, not in the office",
    ] {
        let mut chat = Chat::guided(JOINING).await;
        chat.says_each(&ANSWERS[..4]).await;
        assert_eq!(chat.buttons(), ["Office", "Hybrid", "Remote", "Back"]);
        chat.says(message).await;
        assert_eq!(chat.answer("workplace"), "Remote", "{message}");
    }
}

#[tokio::test]
async fn a_label_comes_before_a_number() {
    let mut chat = Chat::guided(&fields(
        "{name: size, type: choice, options: ['2', '1', '7']}",
    ))
    .await;
    chat.says("1").await;
    assert_eq!(chat.answer("size"), "1");
}

#[tokio::test]
async fn only_an_optional_question_can_be_skipped() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says("SKIP").await;
    chat.hears("required");
    chat.says_each(&ANSWERS[..6]).await;
    chat.says("skip").await;
    chat.hears("✓ Phone: skipped");
    chat.says("\"Skip\"").await;
    assert_eq!(chat.answer("job_title"), "Skip");
    chat.finish();
}

#[tokio::test]
async fn help_and_status_repeat_the_question_and_keep_its_buttons_good() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says_each(&ANSWERS[..3]).await;
    let design = chat.button("Design");
    chat.says("help").await;
    chat.hears("cancel – drop the form");
    chat.says("Status").await;
    chat.hears("3 of 8 answered");
    chat.hears("Start date: Mon 4 Jan 2027");
    chat.presses(design, vec![], None).await;
    assert_eq!(chat.answer("team"), "Design");
    chat.finish();
}

#[tokio::test]
async fn an_old_button_changes_nothing_and_the_question_is_repeated() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says_each(&ANSWERS[..3]).await;
    let design = chat.button("Design");
    chat.taps("Sales").await;
    chat.presses(design, vec![], None).await;
    chat.hears("earlier message");
    chat.hears("Where will you work?");
    assert_eq!(chat.answer("team"), "Sales");
    assert_eq!(chat.answer("workplace"), Null);
}

#[tokio::test]
async fn only_answers_that_were_shown_are_submitted() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says("submit").await;
    chat.hears("8 questions to go");
    chat.says_each(&ANSWERS).await;
    let submit = chat.button("Submit");
    chat.says("change team to Sales").await;
    chat.presses(submit, vec![], None).await;
    chat.hears("Team: Sales");
    chat.says("yes").await;
    chat.hears("Choose Submit");
    chat.does_not_hear("Team");
    chat.says_early("submit").await;
    assert_eq!(chat.status(), Status::Draft);
    chat.says("Submit").await;
    assert_eq!(chat.status(), Status::Submitted);
    chat.finish();
}

#[tokio::test]
async fn cancelling_is_confirmed_first() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says_each(&["cancel", "hmm, Ada", "no"]).await;
    chat.hears("full name");
    assert_eq!(chat.answer("full_name"), Null);
    chat.says("cancel").await;
    chat.taps("Yes").await;
    assert_eq!(chat.status(), Status::Cancelled);
    chat.finish();
}

#[tokio::test]
async fn after_submit_a_message_changes_nothing_but_withdraw_can_be_typed() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says_each(&ANSWERS).await;
    chat.says_each(&["submit", "change team to Sales"]).await;
    chat.hears("already submitted, so nothing has changed");
    assert_eq!(chat.answer("team"), "Engineering");
    chat.says("withdraw").await;
    assert_eq!(chat.status(), Status::Cancelled);
    chat.finish();
}

#[tokio::test]
async fn forms_is_left_to_the_caller() {
    let mut chat = Chat::guided(JOINING).await;
    let input = Input::Message {
        id: MessageId("1".into()),
        text: "Forms".into(),
        files: vec![],
        timing: Timing::AfterQuestion,
    };
    assert!(matches!(chat.takes(input).await, Outcome::ListForms));
}
