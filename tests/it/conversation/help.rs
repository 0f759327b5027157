//! People who are stuck.

use intake::state::{Event, TranscriptEvent};
use serde_json::Value::Null;

use super::JOINING;
use crate::support::chat::{Chat, calls, fields};

fn pleas(chat: &Chat) -> Vec<&str> {
    let texts = chat.events().filter_map(|event| match event {
        Event::Transcript(TranscriptEvent::HelpAsked { text }) => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

#[tokio::test]
async fn asking_for_a_person_is_logged_and_the_question_stays_open() {
    for message in [
        "human",
        "talk to a human",
        "Can I speak to someone?",
        "this is hopeless, get me a real person",
    ] {
        let mut chat = Chat::guided(JOINING).await;
        chat.says(message).await;
        chat.hears("I've told the People team");
        chat.hears("full name? (1 of 8)");
        assert_eq!(pleas(&chat), [message]);
        assert_eq!(chat.answer("full_name"), Null);
        chat.finish();
    }
}

#[tokio::test]
async fn a_plea_at_a_private_question_carries_no_words() {
    let mut chat = Chat::guided(&fields("{name: condition, type: text, private: true}")).await;
    chat.says("it is epilepsy, can I talk to someone").await;
    assert_eq!(pleas(&chat), [""]);
}

#[tokio::test]
async fn the_model_can_pass_on_a_plea_that_code_does_not_know() {
    let mut chat = Chat::with_model(JOINING).await;
    chat.model_will(calls("ask_for_person", "{}"));
    chat.says("I would sooner deal with flesh and blood").await;
    assert_eq!(pleas(&chat).len(), 1);
    chat.finish();
}

#[tokio::test]
async fn a_retraction_asks_the_last_question_again() {
    let form = fields(
        "{name: laptop, type: choice, options: [Mac, Linux]}\n{name: story, type: long_text}",
    );
    for message in ["oops, wrong button", "sorry, wrong laptop"] {
        let mut chat = Chat::guided(&form).await;
        chat.taps("Mac").await;
        chat.says(message).await;
        chat.hears("You gave: Mac");
        assert_eq!(chat.answer("story"), Null);
    }
}
