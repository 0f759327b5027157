//! Mistakes that validation misses: each is asked about once, and never put right silently.

use serde_json::json;

use super::{ANSWERS, JOINING};
use crate::support::chat::{Chat, calls, fields, fills};

fn doubted(chat: &Chat) -> Vec<String> {
    let answers = &chat.state().submission.as_ref().unwrap().answers;
    answers
        .iter()
        .filter(|it| it.doubted)
        .map(|it| it.slot.to_string())
        .collect()
}

#[tokio::test]
async fn an_address_that_nearly_matches_the_name_has_a_one_tap_fix() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says_each(&["Ada Lovelace", "ada.lovelase@example.org"])
        .await;
    chat.hears("says lovelase. Did you mean ada.lovelace@example.org?");
    assert_eq!(chat.buttons(), ["Yes", "Keep mine"]);
    chat.taps("Yes").await;
    chat.hears("✓ Email: ada.lovelace@example.org\n");
    chat.says_each(&ANSWERS[2..]).await;
    chat.says("submit").await;
    assert!(doubted(&chat).is_empty());
    chat.finish();
}

#[tokio::test]
async fn what_is_kept_despite_a_doubt_is_marked() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says_each(&["Ada Lovelace", "ada@gmial.com"]).await;
    chat.hears("Did you mean ada@gmail.com?");
    chat.says_each(&["keep mine", "Tuesday 4 Jan 2027"]).await;
    chat.hears("that date is Mon 4 Jan 2027");
    chat.taps("Mon 4 Jan 2027").await;
    chat.says_each(&ANSWERS[3..]).await;
    chat.says("submit").await;
    assert_eq!(chat.answer("email"), "ada@gmial.com");
    assert_eq!(doubted(&chat), ["email", "start_date"]);
    chat.finish();
}

#[tokio::test]
async fn a_warning_asks_once_for_each_value() {
    let form = fields(
        "{name: commute, type: number, unit: km, rules: [{check: commute < 200, message: That is far., level: warning}]}
         {name: city, type: text}",
    );
    let mut chat = Chat::guided(&form).await;
    chat.says("200 miles").await;
    chat.hears("(200 miles)");
    chat.hears("That is far.");
    chat.taps("Change").await;
    chat.says("250").await;
    chat.taps("Keep mine").await;
    chat.says_each(&["Leeds", "change city to York"]).await;
    chat.does_not_hear("That is far.");
    chat.says("submit").await;
    assert_eq!(doubted(&chat), ["commute"]);
    chat.finish();
}

#[tokio::test]
async fn a_model_may_doubt_an_answer_that_it_records() {
    let mut chat = Chat::with_model(JOINING).await;
    let answer = json!({ "field": "full_name", "quote": "Adq", "value": "Adq", "doubt": "Is that a slip for Ada?" });
    chat.model_will(calls(
        "fill_qualification_form",
        json!({ "answers": [answer] }),
    ));
    chat.says("they call me Adq").await;
    chat.hears("Is that a slip for Ada?\nKeep Adq for Full name?");
    chat.says_unaided(&["no", "Ada"]).await;
    chat.hears("✓ Full name: Adq → Ada");
    chat.finish();
}

#[tokio::test]
async fn the_model_looks_over_the_form_once() {
    let mut chat = Chat::with_model(JOINING).await;
    chat.says_unaided(&ANSWERS[..7]).await;
    chat.model_will(fills(&[("job_title", "Sales Director", "Sales Director")]));
    let doubt =
        json!({ "field": "team", "doubt": "Your title suggests another team.", "fix": "Sales" });
    chat.model_will(calls("raise_doubt", doubt));
    chat.says("Sales Director").await;
    chat.hears("Change Team: Engineering → Sales?");
    assert_eq!(chat.answer("team"), "Engineering");
    chat.taps("Keep mine").await;
    chat.says_each(&["change laptop to Linux", "submit"]).await;
    assert_eq!(doubted(&chat), ["team"]);
    assert_eq!(chat.requests().len(), 2);
    chat.finish();
}

#[tokio::test]
async fn a_total_that_cannot_be_worked_out_does_not_slip_past_its_limit() {
    let rule = "rules: [{check: total <= 1000, message: That needs an order.}]";
    for last in [
        format!("{{name: total, type: computed, value: hotel + train, {rule}}}"),
        format!(
            "{{name: sum, type: computed, value: hotel + train}}
             {{name: total, type: computed, value: sum * 2, {rule}}}"
        ),
    ] {
        let form = format!(
            "{{name: hotel, type: money}}\n{{name: train, type: money, other_currencies: true}}\n{last}"
        );
        let mut chat = Chat::guided(&fields(&form)).await;
        chat.says_each(&["990", "€900"]).await;
        chat.hears("That needs an order.");
        chat.says_each(&["keep mine", "submit"]).await;
        assert_eq!(doubted(&chat), ["train"]);
        chat.finish();
    }
}
