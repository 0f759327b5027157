//! Questions whose answer is a member.

use serde_json::json;

use crate::support::chat::{Chat, fields, person};

async fn asked_for_a_manager() -> Chat {
    Chat::guided(&fields("{name: manager, type: person}")).await
}

#[tokio::test]
async fn a_whole_name_a_mention_or_an_address_is_stored() {
    for typed in ["tom hart", "@Tom Hart", "tom@example.org"] {
        let mut chat = asked_for_a_manager().await;
        chat.people = vec![person("7", "Tom Hart")];
        chat.says(typed).await;
        let tom = json!({"platform": "discord", "id": "7", "name": "Tom Hart"});
        assert_eq!(chat.answer("manager"), tom, "{typed}");
        chat.finish();
    }
}

#[tokio::test]
async fn part_of_a_name_or_a_mention_in_a_sentence_is_only_offered() {
    for typed in ["Tom", "anyone but @Tom Hart"] {
        let mut chat = asked_for_a_manager().await;
        chat.people = vec![person("7", "Tom Hart")];
        chat.says(typed).await;
        assert_eq!(chat.answer("manager"), json!(null), "{typed}");
        chat.taps("Yes").await;
        assert_eq!(chat.answer("manager")["id"], "7");
    }
}

#[tokio::test]
async fn namesakes_are_told_apart() {
    let mut chat = asked_for_a_manager().await;
    chat.people = vec![person("7", "Tom Hart"), person("8", "Tom Hart")];
    chat.says("Tom Hart").await;
    chat.taps("Tom Hart (8)").await;
    assert_eq!(chat.answer("manager")["id"], "8");
    chat.finish();
}

#[tokio::test]
async fn a_pick_is_stored_only_if_the_platform_found_them_eligible() {
    let mut chat = asked_for_a_manager().await;
    chat.says("Nobody Known").await;
    chat.hears("couldn't find anybody");
    let menu = chat.reply.person_menu.clone().unwrap().action;
    chat.presses(menu.clone(), Vec::new(), Some("9")).await;
    assert_eq!(chat.answer("manager"), json!(null));
    chat.people = vec![person("7", "Tom Hart")];
    chat.presses(menu, Vec::new(), Some("7")).await;
    chat.hears("✓ Manager: Tom Hart");
    chat.finish();
}
