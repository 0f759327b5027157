//! Nothing private reaches the model, shown from the requests themselves.

use intake::state::{Event, TranscriptEvent};
use serde_json::Value::Null;

use crate::support::chat::{Chat, calls, fields, fills, prose};

const PAYROLL: &str = r#"
title: Payroll
groups:
  - name: pay
    fields:
      - {name: city, type: text}
      - {name: home_address, type: text, private: true}
      - {name: salary, type: integer, private: true}
      - {name: doubled, type: computed, value: salary * 2}
      - {name: adviser, type: text, when: salary > 50000}
      - name: pension
        type: integer
        ask: "Of {{ salary }} ({{ doubled }} in two years), how much to {{ home_address }}?"
        rules: [{check: pension < salary, message: More than you earn.}]
      - {name: hobby, type: text}
"#;

/// Has the model read everything that it can.
async fn pries(chat: &mut Chat) {
    chat.model_will(calls("read_filled_data", "{}"));
    chat.model_will(calls("check_completion", "{}"));
    chat.model_will(prose(""));
    chat.says("I wonder what you know").await;
}

#[tokio::test]
async fn a_private_value_reaches_the_model_by_no_route() {
    let mut chat = Chat::with_model(PAYROLL).await;
    chat.says_unaided(&["Leeds"]).await;
    let address = chat.says("I think that it is 1 Quince Walk").await;
    chat.taps("Yes").await;
    chat.says_early("behind the Quince mill").await;
    chat.taps("Add to Home address").await;
    chat.says("is 71717 too much to type here?").await;
    chat.confides("71717").await;
    chat.says("my cousin does it, Quincy").await;
    chat.taps("Yes").await;
    chat.hears("Of 71");
    chat.says("I wonder what you know").await;

    chat.edits(&address, "2 Quince Walk").await;
    chat.says("change home address to 3 Quince Walk").await;
    chat.says("change address to somewhere I call Quince House")
        .await;
    let change = chat
        .says("sorry, my salary is really more like 72727 a year")
        .await;
    chat.edits(&change, "sorry, it is really 73737").await;
    chat.says_each(&["change salary", "cancel", "no", "I said 74747"])
        .await;
    chat.says_each(&["60000", "change salary to 55555", "status"])
        .await;
    chat.hears("More than you earn.");

    chat.model_will(prose(""));
    chat.says_each(&["100", "chess"]).await;
    chat.hears("Quince House");
    chat.hears("Doubled: 111");
    pries(&mut chat).await;

    let sent = chat.sent_to_model().concat();
    assert!(sent.contains("Leeds") && sent.contains("••••"));
    for secret in [
        "Quinc",
        "717",
        "727",
        "737",
        "747",
        "555",
        "143",
        "111",
        "you earn",
        r#"\"adviser\""#,
    ] {
        assert!(!sent.contains(secret), "{secret} was sent");
    }
    for event in chat.events() {
        if let Event::Transcript(TranscriptEvent::Heard { text, private, .. })
        | Event::Transcript(TranscriptEvent::Edited { text, private, .. }) = event
        {
            assert!(
                *private || !(text.contains("Quince") || text.contains('7')),
                "{text}"
            );
        }
    }
    chat.finish();
}

#[tokio::test]
async fn a_private_value_volunteered_elsewhere_is_not_stored_or_sent_again() {
    let mut chat = Chat::with_model(PAYROLL).await;
    chat.model_will(fills(&[("salary", "71717", "71717")]));
    chat.says("I earn 71717").await;
    assert_eq!(chat.answer("salary"), Null);
    pries(&mut chat).await;
    assert!(!chat.sent_to_model()[1..].concat().contains("71717"));
    chat.finish();
}

#[tokio::test]
async fn words_meant_for_a_private_field_never_land_in_an_open_one() {
    let form = fields(
        "{name: story, type: long_text}
         {name: home, type: text, private: true}
         {name: city, type: text}
         {name: salary, type: integer, private: true}",
    );
    let mut chat = Chat::with_model(&form).await;
    chat.says("change salary to 717 or 727").await;
    assert_eq!(chat.answer("story"), Null);
    chat.says_each(&["neither", "change story to none", "change home"])
        .await;
    chat.says("my city is Leeds, 1 Quince Walk").await;
    assert_eq!(chat.answer("city"), Null);
    chat.finish();
}

#[tokio::test]
async fn what_follows_a_private_answer_is_kept_from_the_model_unless_it_answers_the_next_question()
{
    let form = fields(
        "{name: condition, type: text, private: true}\n{name: start, type: date}\n{name: city, type: text}",
    );
    let mut chat = Chat::with_model(&form).await;
    chat.says_each(&[
        "Epilepsy",
        "sorry I meant asthma",
        "keep mine",
        "and migraines too",
    ])
    .await;
    assert!(chat.requests().is_empty());
    chat.model_will(fills(&[(
        "start",
        "4 Jan 2027 suits my diary",
        "2027-01-04",
    )]));
    chat.says("4 Jan 2027 suits my diary").await;
    assert_eq!(chat.answer("start"), "2027-01-04");
    let sent = chat.sent_to_model().concat();
    assert!(
        ["Epilepsy", "asthma", "migraines"]
            .iter()
            .all(|it| !sent.contains(it)),
        "{sent}"
    );
    chat.finish();
}

#[tokio::test]
async fn a_private_field_named_with_a_typo_or_an_ending_still_makes_its_message_private() {
    let form = fields("{name: city, type: text}\n{name: passport, type: text, private: true}");
    for (message, is_private) in [
        ("my psasport is X123", true),
        ("Passports: X123", true),
        ("my postcode is X123", false),
    ] {
        let mut chat = Chat::guided(&form).await;
        chat.says(message).await;
        let recent = &chat.state().conversation.recent;
        assert_eq!(recent.is_empty(), is_private, "{message}");
    }
}
