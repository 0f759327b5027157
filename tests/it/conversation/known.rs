//! Answers that are known before they are asked: given, fixed, hidden, defaults and last time's.

use intake::{
    interview::{Input, Outcome},
    state::{Command, Giver, Refusal, Status},
    value::Value,
};
use serde_json::json;

use crate::support::chat::{Chat, ScriptedModel, fields, fills};

const STARTER: &str = "{name: desk, type: integer, fixed: true}
    {name: pay_band, type: text, hidden: true, help: Bands are secret.}
    {name: office, type: choice, options: [London, Berlin]}
    {name: nickname, type: text}";

async fn started_with_known_answers(model: Option<ScriptedModel>) -> Chat {
    let mut chat = Chat::invited(&fields(STARTER), model);
    let mut interview = chat.interview();
    for (slot, value) in [
        ("desk", Value::Integer(17)),
        ("pay_band", Value::Text("Tier Zed".to_owned())),
        ("office", Value::Choice("London".to_owned())),
    ] {
        let (slot, by) = (slot.parse().unwrap(), Giver::Operator);
        interview
            .execute(Command::Give { slot, value, by })
            .unwrap();
    }
    chat.commit(&interview);
    chat.takes(Input::Start).await;
    chat
}

#[tokio::test]
async fn given_answers_are_shown_and_not_asked_and_the_record_says_who_gave_each() {
    let mut chat = started_with_known_answers(None).await;
    chat.hears("1 question.");
    chat.hears("Set for you:\nDesk: 17");
    chat.hears("Office: London");
    chat.does_not_hear("Zed");
    chat.says_each(&["change office to Berlin", "Addie"]).await;
    chat.hears("Desk: 17");
    chat.does_not_hear("Zed");
    chat.taps("Change").await;
    let labels = chat.reply.menus[0].options.iter().map(|it| &it.label);
    assert_eq!(Vec::from_iter(labels), ["Office", "Nickname"]);
    chat.says("back").await;
    for attempt in ["change desk to 4", "change desk"] {
        chat.says(attempt).await;
        chat.hears("Desk: That was set for you");
    }
    chat.says("submit").await;

    let answers = &chat.state().submission.as_ref().unwrap().answers;
    let givers = answers
        .iter()
        .map(|it| (it.value.to_json(), it.given_by.is_some()));
    assert_eq!(
        json!(Vec::from_iter(givers)),
        json!([
            [17, true],
            ["Tier Zed", true],
            ["Berlin", false],
            ["Addie", false]
        ])
    );
    chat.finish();
}

#[tokio::test]
async fn a_model_neither_sees_a_hidden_field_nor_changes_a_fixed_one() {
    let mut chat = started_with_known_answers(Some(ScriptedModel::default())).await;
    chat.model_will(fills(&[
        ("desk", "desk 4", "4"),
        ("pay_band", "top grade", "top grade"),
    ]));
    chat.says("I really deserve desk 4 and top grade honestly")
        .await;
    chat.hears("set for you");
    assert_eq!(
        (chat.answer("desk"), chat.answer("pay_band")),
        (json!(17), json!("Tier Zed"))
    );
    let sent = chat.sent_to_model().concat();
    assert!(
        !["Zed", "pay_band", "Bands"]
            .iter()
            .any(|it| sent.contains(it))
    );
    chat.finish();
}

#[test]
fn a_consent_or_a_value_of_another_type_cannot_be_given() {
    let form = fields("{name: seats, type: integer}\n{name: terms, type: consent, ask: I accept.}");
    let mut interview = Chat::invited(&form, None).interview();
    let mut give = |slot: &str| {
        let (slot, value, by) = (slot.parse().unwrap(), Value::Consent, Giver::Api);
        interview.execute(Command::Give { slot, value, by })
    };
    assert_eq!(give("terms"), Err(Refusal::OnlyThePerson));
    assert!(matches!(give("seats"), Err(Refusal::Invalid(_))));
}

#[tokio::test]
async fn a_default_takes_a_tap_and_an_old_button_never_stores_a_new_one() {
    let mut chat = Chat::guided(&fields(
        r#"{name: guests, type: integer}
           {name: chairs, type: integer, default: "{{ guests + 1 }}"}"#,
    ))
    .await;
    chat.says("3").await;
    let four = chat.button("Use 4");
    chat.says_each(&["yes", "change guests to 5"]).await;
    chat.presses(four, Vec::new(), None).await;
    assert_eq!(chat.answer("chairs"), json!(null));
    chat.taps("Use 6").await;
    assert_eq!(chat.answer("chairs"), 6);
    chat.finish();
}

const DECLARATION: &str = "title: Declaration
offer_previous: true
mandatory: true
keep: 6 years
groups:
  - name: work
    fields:
      - {name: other_job, type: boolean, ask: 'Do you have another job?'}
      - {name: hours, type: integer, when: other_job}
      - {name: days, type: integer, required: false}
  - {name: gift, repeat: {min: 1, max: 5}, fields: [{name: worth, type: integer}]}
  - {name: end, fields: [{name: truth, type: consent, ask: This is true.}]}";

async fn a_year_later() -> Chat {
    let mut last = Chat::guided(DECLARATION).await;
    last.says_each(&[
        "yes", "5", "skip", "20", "yes", "30", "no", "I agree", "submit",
    ])
    .await;
    let mut chat = Chat::invited(DECLARATION, None);
    let mut interview = chat.interview();
    interview.offer_previous(last.state());
    chat.commit(&interview);
    chat.takes(Input::Start).await;
    chat
}

#[tokio::test]
async fn last_times_answers_are_shown_with_their_questions_and_a_consent_is_asked_again() {
    let mut chat = a_year_later().await;
    chat.hears("Do you have another job?\n→ Yes");
    chat.hears("→ 30");
    chat.does_not_hear("This is true.");
    assert_eq!(chat.answer("other_job"), json!(null));
    chat.taps("Nothing has changed").await;
    chat.hears("This is true.");
    chat.says_each(&["I agree", "submit"]).await;
    assert_eq!(chat.status(), Status::Submitted);
    assert_eq!(
        (chat.answer("hours"), chat.answer("gift[1].worth")),
        (json!(5), json!(30))
    );
    chat.finish();
}

#[tokio::test]
async fn one_of_last_times_answers_can_be_changed() {
    let mut chat = a_year_later().await;
    let message = chat.says("change").await;
    let edited = chat.edits(&message, "no").await;
    assert!(matches!(edited, Outcome::Silence));
    chat.says("change").await;
    chat.picks(&["Hours"]).await;
    chat.says("8").await;
    chat.hears("5 → 8");
    chat.hears("This is true.");
    chat.finish();
}

#[tokio::test]
async fn a_mandatory_form_cannot_be_cancelled_or_withdrawn() {
    let mut chat = a_year_later().await;
    chat.hears("kept for 6 years");
    chat.says_each(&["cancel", "cancel"]).await;
    chat.hears("can't cancel");
    assert_eq!(
        chat.interview().execute(Command::Cancel { by: None }),
        Err(Refusal::Mandatory)
    );
    chat.says_each(&["yes", "I agree", "submit"]).await;
    assert!(chat.buttons().is_empty());
    chat.says("withdraw").await;
    assert_eq!(chat.status(), Status::Submitted);
    chat.finish();
}

#[tokio::test]
async fn an_anonymous_form_says_what_could_still_be_found_out() {
    let chat = Chat::guided(&format!(
        "anonymous: true\n{}",
        fields("{name: view, type: text}")
    ))
    .await;
    chat.hears("could still find out who you are");
}
