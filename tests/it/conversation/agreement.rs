//! The model's reading beside code's, and the rule on leftover words applied to its quotes.

use serde_json::{Value::Null, json};

use super::{ANSWERS, JOINING};
use crate::support::chat::{Chat, calls, fields, fills};

const LAPTOP: &str = "{name: it, label: Laptop, type: choice, options: [Mac, Windows, Linux]}";
const COST: &str = "{name: it, label: Cost, type: money, currency: GBP}";
const CONFLICT: &str = "{name: it, label: Any conflict, type: boolean}";

#[tokio::test]
async fn a_weak_model_gets_nothing_stored_by_passing_over_words() {
    for (field, message, quote, value) in [
        (LAPTOP, "I hate Windows", "Windows", "Windows"),
        (LAPTOP, "I hate Windows", "I hate Windows", "Windows"),
        (LAPTOP, "Windows keeps crashing", "Windows", "Windows"),
        (LAPTOP, "is Linux supported", "is Linux supported", "Linux"),
        (LAPTOP, "not a Mac", "not a Mac", "Mac"),
        (COST, "£5 milion", "£5 milion", "5"),
        (COST, "two tickets at £90 each", "£90", "90"),
        (
            COST,
            "two tickets at £90 each",
            "two tickets at £90 each",
            "90",
        ),
        (CONFLICT, "No. My husband owns a supplier.", "No", "false"),
        (
            CONFLICT,
            "no, but my husband owns one",
            "no, but my husband owns one",
            "false",
        ),
    ] {
        let mut chat = Chat::with_model(&fields(field)).await;
        chat.model_will(fills(&[("it", quote, value)]));
        chat.says(message).await;
        assert_eq!(chat.answer("it"), Null, "{quote} in {message}");
        chat.finish();
    }
}

#[tokio::test]
async fn a_model_that_quotes_the_whole_clause_costs_no_tap() {
    for (field, message, value, tick) in [
        (
            LAPTOP,
            "Linux has been my daily driver for ages",
            "Linux",
            "✓ Laptop: Linux",
        ),
        (
            COST,
            "the taxi set me back £42",
            "42 GBP",
            "✓ Cost: 42.00 GBP",
        ),
        (
            CONFLICT,
            "I have nothing to declare",
            "false",
            "✓ Any conflict: No",
        ),
    ] {
        let mut chat = Chat::with_model(&fields(field)).await;
        chat.model_will(fills(&[("it", message, value)]));
        chat.says(message).await;
        chat.hears(tick);
        chat.finish();
    }
}

#[tokio::test]
async fn where_the_two_read_different_values_both_are_offered() {
    let mut chat = Chat::with_model(&fields(COST)).await;
    chat.model_will(fills(&[("it", "£90 apiece for the pair of us", "180 GBP")]));
    chat.says("£90 apiece for the pair of us").await;
    assert_eq!(chat.buttons(), ["180.00 GBP", "90.00 GBP", "Neither"]);
    assert_eq!(chat.answer("it"), Null);
    chat.finish();
}

#[tokio::test]
async fn text_that_the_model_finds_to_be_no_answer_is_offered() {
    for kind in ["text", "long_text"] {
        let mut chat = Chat::with_model(&fields(&format!("{{name: it, type: {kind}}}"))).await;
        chat.model_will(fills(&[]));
        chat.says("dog ate homework").await;
        assert_eq!(chat.answer("it"), Null);
        chat.taps("Yes").await;
        assert_eq!(chat.answer("it"), "dog ate homework");
        chat.finish();
    }
}

#[tokio::test]
async fn a_model_neither_spreads_a_name_over_two_fields_nor_loses_what_code_read() {
    let mut chat = Chat::with_model(JOINING).await;
    let name = "Ada Lovelace";
    chat.model_will(fills(&[
        ("full_name", name, name),
        ("job_title", name, name),
    ]));
    chat.says("Ada Lovelace, ada@example.org").await;
    chat.hears("✓ Full name: Ada Lovelace\n✓ Email: ada@example.org");
    assert_eq!(chat.answer("job_title"), Null);
    chat.finish();
}

#[tokio::test]
async fn the_model_is_told_each_question_as_it_was_asked() {
    let mut chat = Chat::with_model(JOINING).await;
    chat.says_unaided(&ANSWERS[..3]).await;
    chat.says_unaided(&["Design, fingers crossed"]).await;
    chat.model_will(fills(&[]));
    chat.says("the other lot").await;
    let sent = chat.sent_to_model().concat();
    assert!(
        sent.contains("Where will you work?") && sent.contains("do you mean Design?"),
        "{sent}"
    );
}

#[tokio::test]
async fn a_quote_of_the_whole_message_takes_nothing_from_other_fields() {
    let mut chat = Chat::with_model(JOINING).await;
    let message = "I'm Ada Lovelace and I start on 4 Jan 2027 in Design";
    chat.model_will(fills(&[
        ("start_date", message, "2027-01-04"),
        ("laptop", message, "Mac"),
    ]));
    chat.says(message).await;
    chat.hears("✓ Full name: Ada Lovelace\n✓ Start date: Mon 4 Jan 2027\n✓ Team: Design\n");
    assert_eq!(chat.answer("laptop"), Null);
    chat.finish();
}

#[tokio::test]
async fn a_small_models_habits_cost_no_second_call() {
    let mut chat = Chat::with_model(JOINING).await;
    chat.says_unaided(&ANSWERS[..2]).await;
    chat.model_will(fills(&[("full_name", "Full name: Ada", "Ada Lovelace")]));
    chat.says("4 Jan 2027, fingers crossed").await;
    chat.taps("Yes").await;

    let answer = json!({ "field": "team", "quote": "design folks", "value": "Design" });
    chat.model_will(calls(
        "fill_qualification_form",
        json!({ "arguments": { "answers": [answer] } }),
    ));
    chat.says("design folks").await;
    chat.hears("✓ Team: Design");
    chat.finish();
}
