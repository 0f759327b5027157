//! What is typed while the bot waits for a yes or a no.

use serde_json::Value::Null;

use super::{ANSWERS, HELLO, JOINING};
use crate::support::chat::Chat;

const GIFTS: &str = "
title: Gifts
locale: en-GB
groups:
  - name: gifts
    label: Gift
    repeat: {min: 1, max: 5}
    fields:
      - {name: gift, type: text}
      - {name: worth, type: money, currency: GBP}
";

#[tokio::test]
async fn only_what_was_offered_replaces_an_answer() {
    for (message, offered) in [("pizza", "pizza"), ("no, Annie", "Annie")] {
        let mut chat = Chat::guided(HELLO).await;
        chat.says_each(&["Ann Smth", "actually Ann Smith", message])
            .await;
        chat.hears(&format!("Change Name: Ann Smth → {offered}?"));
        assert_eq!(chat.answer("name"), "Ann Smth");
        chat.says("yes it is").await;
        assert_eq!(chat.answer("name"), offered);
    }
}

#[tokio::test]
async fn a_change_to_the_same_value_is_not_offered() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says_each(&ANSWERS[..3]).await;
    chat.says("my start date is after 4 Jan 2027").await;
    chat.does_not_hear("→");
    chat.hears("(4 of 8)");
}

#[tokio::test]
async fn later_is_not_advised_without_its_button_but_still_works() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says_each(&ANSWERS[..3]).await;
    chat.says_each(&["eng", "a", "b", "c"]).await;
    chat.hears("did you mean Engineering?");
    chat.does_not_hear("Later");
    chat.says("later").await;
    chat.hears("We'll come back to Team.");
    chat.finish();
}

#[tokio::test]
async fn add_another_is_answered_in_the_persons_own_words() {
    for (messages, reply) in [
        ("add another|one more|yes, one more please", "Gift 2"),
        (
            "that's all|done|no more|no, that's it thanks",
            "Here is everything",
        ),
    ] {
        for message in messages.split('|') {
            let mut chat = Chat::guided(GIFTS).await;
            chat.says_each(&["Wine", "£20", message]).await;
            chat.hears(reply);
        }
    }
}

#[tokio::test]
async fn values_that_come_with_a_yes_go_to_the_next_entry() {
    let mut chat = Chat::guided(GIFTS).await;
    chat.says_each(&["Wine", "£20", "yes, a hamper worth £80"])
        .await;
    chat.hears("✓ Worth 2: 80.00 GBP");
    assert_eq!(chat.answer("gifts[1].gift"), Null);
    chat.says("Hamper").await;
    chat.hears("you have given 2");
    chat.finish();
}
