//! The person's side of Request changes.

use intake::state::Status;

use super::{ANSWERS, JOINING, types::CONTRACT};
use crate::support::chat::Chat;

#[tokio::test]
async fn only_the_fields_sent_back_are_asked_and_submit_makes_the_next_revision() {
    let mut chat = Chat::guided(JOINING).await;
    chat.says_each(&ANSWERS).await;
    let first_submit = chat.button("Submit");
    chat.says("submit").await;

    chat.is_sent_back(&["laptop", "email"], "Use your own address.")
        .await;
    chat.hears("The People team asked for changes to Joining:\n“Use your own address.”");
    chat.hears("You gave: ada@example.org");
    chat.presses(first_submit, vec![], None).await;
    chat.says("submit").await;
    assert_eq!(chat.status(), Status::Returned);

    chat.says("ada@example.com").await;
    chat.hears("You gave: Mac");
    chat.taps("Keep mine").await;
    assert_eq!(chat.state().revision(), 1);
    chat.taps("Submit").await;
    chat.hears("Changes sent");
    assert_eq!(chat.state().revision(), 2);
    assert_eq!(chat.answer("email"), "ada@example.com");
    chat.finish();
}

#[tokio::test]
async fn what_a_change_newly_requires_is_asked_but_not_what_has_merely_aged() {
    let mut chat = Chat::guided(CONTRACT).await;
    chat.says_each(&["permanent", "tomorrow", "40", "submit"])
        .await;
    chat.days_pass(10);
    chat.is_sent_back(&["contract"], "It is for six months.")
        .await;
    chat.says("fixed term").await;
    chat.hears("end date");
    chat.says_each(&["1 June 2027", "submit"]).await;
    assert_eq!(chat.state().revision(), 2);
    assert_eq!(chat.answer("start_date"), "2026-12-02");
    chat.finish();
}
