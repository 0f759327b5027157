//! What becomes of a model's proposal, case by case.

use std::time::Duration;

use intake::{
    form::Slot,
    model::ModelError,
    state::{Event, Origin, TranscriptEvent},
};
use serde_json::{Value::Null, json};

use super::{ANSWERS, JOINING, types::CONTRACT};
use crate::support::chat::{Chat, Step, calls, fields, fills, prose};

async fn after(answers: usize) -> Chat {
    let mut chat = Chat::with_model(JOINING).await;
    chat.says_unaided(&ANSWERS[..answers]).await;
    chat
}

#[tokio::test]
async fn one_call_records_several_answers_each_with_its_evidence() {
    let mut chat = after(0).await;
    chat.model_will(fills(&[
        ("full_name", "I'm ada lovelace", "ADA LOVELACE"),
        ("start_date", "4 Jan 2027", "2027-01-04"),
        ("team", "in engineering", "Engineering"),
    ]));
    let message = chat
        .says("I’m Ada Lovelace. I start on 4 Jan 2027, in engineering")
        .await;
    chat.hears("✓ Full name: Ada Lovelace\n✓ Start date: Mon 4 Jan 2027\n✓ Team: Engineering\n");
    let evidence = &chat.state().evidence[&Slot::single("full_name")];
    assert_eq!(evidence.source, Origin::Quoted);
    assert_eq!(evidence.quote, "I’m Ada Lovelace");
    assert_eq!(evidence.message, Some(message));
    assert!(
        chat.events().any(
            |it| matches!(it, Event::Transcript(TranscriptEvent::ToolAnswered { result, .. }) if result.contains("stored"))
        )
    );
    chat.finish();
}

#[tokio::test]
async fn a_quote_that_is_not_there_is_refused_and_the_model_may_try_again() {
    let mut chat = Chat::with_model(&fields("{name: seats, type: integer}")).await;
    chat.model_will(fills(&[("seats", "5", "5"), ("seats", "", "5")]));
    chat.model_will(fills(&[("seats", "we reckon on 50", "50")]));
    chat.says("we reckon on 50").await;
    assert!(chat.sent_to_model()[1].contains("the quote is not in what the person wrote"));
    assert_eq!(chat.answer("seats"), 50);
    chat.finish();
}

#[tokio::test]
async fn a_quote_may_come_from_the_last_few_messages_only() {
    for (between, is_offered) in [(2, true), (3, false)] {
        let mut chat = after(0).await;
        chat.model_will(fills(&[("full_name", "I am Ada, the new Analyst", "Ada")]));
        chat.says("I am Ada, the new Analyst").await;
        chat.says_each(&ANSWERS[1..=between]).await;
        chat.model_will(fills(&[("job_title", "Analyst", "Analyst")]));
        chat.model_will(prose(""));
        chat.says("I told you my role").await;
        assert_eq!(chat.answer("job_title"), Null);
        let reply = chat.reply.text.to_string();
        assert_eq!(reply.contains("did you mean Analyst?"), is_offered);
    }
}

#[tokio::test]
async fn text_that_is_not_within_its_quote_is_refused() {
    let mut chat = after(0).await;
    chat.model_will(fills(&[("full_name", "Ada", "Ada Lovelace")]));
    chat.says("I am Ada").await;
    assert_eq!(chat.answer("full_name"), "Ada");
    chat.finish();
}

#[tokio::test]
async fn an_address_that_code_cannot_read_is_refused() {
    let mut chat = after(1).await;
    chat.model_will(fills(&[(
        "email",
        "my name at the usual place",
        "ada@example.org",
    )]));
    chat.says("it is my name at the usual place").await;
    chat.hears("doesn't look like an email address");
    assert_eq!(chat.answer("email"), Null);
    chat.finish();
}

#[tokio::test]
async fn what_only_the_model_can_read_is_stored_as_interpreted_and_marked() {
    let mut chat = after(4).await;
    chat.model_will(fills(&[("workplace", "from home mostly", "Remote")]));
    chat.says("from home mostly").await;
    chat.hears("✓ Workplace: Remote (interpreted from “from home mostly”)");
    chat.says_unaided(&ANSWERS[5..]).await;
    chat.hears("Workplace: Remote (interpreted");
    chat.says("submit").await;
    let answers = &chat.state().submission.as_ref().unwrap().answers;
    assert_eq!(answers.iter().filter(|it| it.is_interpreted()).count(), 1);
    chat.finish();
}

#[tokio::test]
async fn an_interpretation_is_validated() {
    let mut chat = Chat::with_model(CONTRACT).await;
    chat.says("permanent").await;
    chat.model_will(fills(&[(
        "start_date",
        "the day after Thanksgiving",
        "2020-11-27",
    )]));
    chat.says("the day after Thanksgiving").await;
    chat.hears("can't be before");
    assert_eq!(chat.answer("start_date"), Null);
}

#[tokio::test]
async fn an_interpretation_for_another_field_waits_as_one_tap() {
    let mut chat = after(3).await;
    chat.model_will(fills(&[
        ("team", "design", "Design"),
        ("workplace", "from home", "Remote"),
    ]));
    chat.says("I do design, from home").await;
    assert_eq!(chat.answer("workplace"), Null);
    chat.hears("You said “from home”. Shall I put Remote?");
    chat.taps("Use Remote").await;
    assert_eq!(chat.answer("workplace"), "Remote");
    chat.finish();
}

#[tokio::test]
async fn a_replacement_is_asked_about_unless_the_message_shows_that_it_is_one() {
    for (message, asks) in [
        ("I fancy Linux", true),
        ("I fancy a Linux laptop", false),
        ("I fancy Linux, forget the Mac", false),
        ("sorry, I fancy Linux now", false),
    ] {
        let mut chat = after(6).await;
        chat.model_will(fills(&[("laptop", message, "Linux")]));
        chat.says(message).await;
        chat.hears("Laptop: Mac → Linux");
        assert_eq!(chat.answer("laptop") == "Mac", asks, "{message}");
        if asks {
            chat.taps("Yes").await;
        }
        assert_eq!(chat.answer("laptop"), "Linux");
        chat.hears("(7 of 8)");
        chat.finish();
    }
}

#[tokio::test]
async fn when_the_model_gives_nothing_usable_code_reads_the_message() {
    let mut chat = after(0).await;
    chat.model_will(prose("{\"name\": "));
    chat.says("ada lovelace").await;
    chat.hears("✓ Full name: ada lovelace");
    chat.says_each(&ANSWERS[1..4]).await;
    chat.model_will(prose(""));
    chat.says("remote, living in Cornwall").await;
    chat.hears("Workplace: did you mean Remote?");
    chat.taps("Yes").await;
    assert_eq!(chat.answer("workplace"), "Remote");
    chat.finish();
}

#[tokio::test]
async fn the_reader_stands_in_for_a_model_that_fails_rests_or_hangs() {
    let failed = ModelError::Failed("503".to_owned());
    for step in [
        Step::Fail(failed),
        Step::Fail(ModelError::Resting),
        Step::Hang,
    ] {
        let mut chat = after(0).await;
        chat.time_budget = Duration::from_millis(20);
        chat.model_will(step);
        chat.says("My name is Ada Lovelace.").await;
        assert_eq!(chat.answer("full_name"), "Ada Lovelace");
        assert!(chat.events().any(|event| matches!(
            event,
            Event::Transcript(TranscriptEvent::ModelFailed { .. })
        )));
        chat.finish();
    }
}

#[tokio::test]
async fn the_model_gets_a_second_call_when_it_asks_for_data() {
    let mut chat = after(1).await;
    chat.model_will(calls("check_completion", "{}"));
    chat.model_will(prose("Six required questions are left."));
    chat.says("how much more is there?").await;
    assert!(chat.sent_to_model()[1].contains(r#"\"missing\":[\"email\",\"start_date\""#));
    chat.hears("💬 Six required questions are left.");
    chat.does_not_hear("contract");
    chat.finish();
}

#[tokio::test]
async fn the_model_can_explain_skip_and_reopen() {
    let mut chat = after(6).await;
    chat.model_will(calls("explain_field", json!({ "field": "email" })));
    chat.says("what was the address for?").await;
    chat.hears("We send your contract here.");
    chat.model_will(calls(
        "skip_field",
        json!({ "field": "phone", "quote": "keep that to myself" }),
    ));
    chat.says("I'll keep that to myself").await;
    chat.hears("✓ Phone: skipped");
    chat.model_will(calls("reopen_field", json!({ "field": "team" })));
    chat.says("they have put me elsewhere").await;
    chat.hears("You gave: Engineering");
    chat.finish();
}

#[tokio::test]
async fn one_answer_may_bring_up_the_field_for_another() {
    let mut chat = Chat::with_model(CONTRACT).await;
    chat.model_will(fills(&[
        ("end_date", "1 June 2027", ""),
        ("contract", "fixed term", ""),
    ]));
    chat.says("until 1 June 2027, so it is fixed term").await;
    assert_eq!(chat.answer("end_date"), "2027-06-01");
}
