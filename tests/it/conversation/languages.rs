//! Speaking the person's language, and switching it.

use intake::{
    state::{Event, RecordEvent},
    text::Language,
    wording::catalogue::fixed,
};
use serde_json::json;

use crate::support::chat::{Chat, fields};

const VISIT: &str = r#"
title: {en: Visit, de: Besuch}
languages: [en, de]
locale: en-GB
groups:
  - name: visit
    fields:
      - name: nights
        type: integer
        ask: {en: "How many nights?", de: "Wie viele Nächte?"}
        rules: [{check: nights < 30, level: warning, message: {en: That is long., de: Das ist lang.}}]
      - {name: course, type: text, ask: {en: "Which course?", de: "Welcher Kurs?"}}
      - {name: terms, type: consent, ask: {en: I accept the rules., de: Ich akzeptiere die Regeln.}}
"#;

fn german() -> Language {
    "de".parse().unwrap()
}

/// A message of the German catalogue.
fn in_german(id: &'static str) -> &'static str {
    german().speak(|| fixed(id))
}

#[tokio::test]
async fn a_languages_name_switches_to_it_and_labels_are_typed_as_shown() {
    let mut chat = Chat::guided(VISIT).await;
    chat.says("Deutsch").await;
    chat.hears("Wie viele Nächte?");
    assert_eq!(chat.state().language, Some(german()));
    chat.says("vierzig").await;
    chat.hears("Das ist lang.");
    chat.says(in_german("button-keep-mine")).await;
    chat.hears("Welcher Kurs?");
    chat.says("\"Töpfern\"").await;
    chat.says("English").await;
    chat.hears("I accept the rules.");
    assert_eq!(chat.answer("nights"), 40);
    chat.finish();
}

#[tokio::test]
async fn the_word_language_lists_them_and_stores_nothing_meanwhile() {
    let mut chat = Chat::guided(VISIT).await;
    chat.says_each(&["language", "7"]).await;
    assert_eq!(
        chat.buttons(),
        ["English", in_german("language-name"), "Back"]
    );
    assert_eq!(chat.answer("nights"), json!(null));
    chat.says("german").await;
    chat.hears("Wie viele Nächte?");
    chat.finish();
}

#[tokio::test]
async fn a_word_that_could_answer_the_question_is_the_answer() {
    for word in ["Deutsch", "Language"] {
        for form in [
            VISIT,
            &fields("{name: nights, type: integer}\n{name: course, type: text}"),
        ] {
            let mut chat = Chat::guided(form).await;
            chat.says_each(&["2", word]).await;
            assert_eq!(chat.answer("course"), word);
            assert_eq!(chat.state().language, None);
        }
    }
}

#[tokio::test]
async fn a_consent_is_logged_in_the_words_shown() {
    let mut chat = Chat::guided(VISIT).await;
    chat.says_each(&["2", "Pottery"]).await;
    let beside_english = chat.button("I agree");
    chat.says("Deutsch").await;
    chat.presses(beside_english, Vec::new(), None).await;
    assert_eq!(chat.answer("terms"), json!(null));
    chat.taps(in_german("button-agree")).await;
    let consented = Event::Record(RecordEvent::Consented {
        slot: "terms".parse().unwrap(),
        wording: "Ich akzeptiere die Regeln.".to_owned(),
        language: german(),
    });
    assert!(chat.events().any(|it| *it == consented));
    chat.finish();
}
