//! What is typed while the bot waits for a yes or a no.

use serde_json::{Value::Null, json};

use super::{ANSWERS, HELLO, JOINING};
use crate::support::chat::{Chat, fields};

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
    for (message, offered) in [("pizza", "pizza"), ("Annie", "Annie")] {
        let mut chat = Chat::guided(HELLO).await;
        chat.says_each(&["Ann Smth", "actually Anna Smith", message])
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
    assert_eq!(chat.answer("gifts[1].gift"), "a hamper");
    chat.hears("you have given 2");
    chat.finish();
}

#[tokio::test]
async fn one_tap_takes_the_whole_reading_of_a_message() {
    for (button, team) in [("Yes", json!("Design")), ("No", Null)] {
        let mut chat = Chat::guided(JOINING).await;
        chat.says_each(&ANSWERS[..2]).await;
        chat.says("4 Jan 2027, Design, fingers crossed").await;
        chat.hears("Is this right?\nStart date: Mon 4 Jan 2027\nTeam: Design");
        assert_eq!(chat.state().answers.values.len(), 2);
        chat.taps(button).await;
        assert_eq!(chat.answer("team"), team);
        assert!(chat.state().conversation.offers.is_empty());
        chat.finish();
    }
}

#[tokio::test]
async fn a_qualified_no_is_asked_about_and_keeps_its_message_as_evidence() {
    let mut chat = Chat::guided(&fields("{name: outside_job, type: boolean}")).await;
    let message = chat.says("no, just a trustee at my kids school").await;
    assert_eq!(chat.buttons(), ["No", "Yes", "Neither"]);
    chat.says("nope").await;
    assert_eq!(chat.answer("outside_job"), false);
    assert_eq!(
        chat.state().evidence.values().next().unwrap().message,
        Some(message)
    );
    chat.finish();
}

#[tokio::test]
async fn the_word_that_tells_two_offers_apart_picks_one() {
    let form = fields(
        "{name: laptop, type: choice, options: [MacBook Pro 14, MacBook Pro 16, ThinkPad 14]}",
    );
    let mut chat = Chat::guided(&form).await;
    chat.says_each(&["macbook", "14"]).await;
    assert_eq!(chat.answer("laptop"), "MacBook Pro 14");
}

#[tokio::test]
async fn a_no_with_an_exception_does_not_close_a_list() {
    let mut chat = Chat::guided(GIFTS).await;
    chat.says_each(&["Wine", "£20", "no, apart from a hamper"])
        .await;
    chat.hears("Add another?");
}

#[tokio::test]
async fn what_a_value_leaves_out_is_named() {
    let mut chat = Chat::guided(&fields("{name: phone, type: phone}")).await;
    chat.says("020 7946 0018 ext 318").await;
    chat.hears("of “020 7946 0018 ext 318” I can keep only");
    assert_eq!(chat.answer("phone"), Null);
}

#[tokio::test]
async fn a_converted_measure_is_shown_rounded() {
    let mut chat = Chat::guided(&fields("{name: weight, type: number, unit: kg}")).await;
    chat.says("22 lb").await;
    chat.hears("(22 lb)");
    chat.does_not_hear("9.979");
}

#[tokio::test]
async fn an_offer_can_be_picked_by_its_place() {
    let mut chat = Chat::guided(&fields("{name: day, type: date}")).await;
    chat.says_each(&["11 Jan or 18 Jan", "the second"]).await;
    assert_eq!(chat.answer("day"), "2027-01-18");
}

#[tokio::test]
async fn entries_are_added_and_removed_in_ordinary_words() {
    let mut chat = Chat::guided(GIFTS).await;
    chat.says_each(&["Wine", "£20", "hamper £80"]).await;
    chat.hears("Gift 2: hamper\nWorth 2: 80.00 GBP");
    chat.says_each(&["yes", "also a scarf for £15"]).await;
    chat.hears("✓ Gift 3: a scarf\n✓ Worth 3: 15.00 GBP");
    chat.says_each(&["no", "remove the hamper"]).await;
    chat.hears("✓ Removed Gift 2");
    chat.says_each(&["add another gift", "that's all"]).await;
    chat.hears("Here is everything");
    assert_eq!(chat.state().answers.values.len(), 4);
    assert_eq!(chat.answer("gifts[0].worth")["amount"], "20.00");
    chat.finish();
}

#[tokio::test]
async fn a_yes_can_come_with_the_answer_to_what_it_brings_up() {
    let form = fields("{name: drove, type: boolean}\n{name: miles, type: integer, when: drove}");
    let mut chat = Chat::guided(&form).await;
    chat.says("yes, 120 miles").await;
    chat.hears("✓ Drove: Yes\n✓ Miles: 120");
    chat.finish();
}
