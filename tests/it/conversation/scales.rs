//! Ratings, rankings, and a date with a time.

use serde_json::json;

use crate::support::chat::{Chat, fields};

const RATING: &str = "{name: service, type: rating, min_label: Poor, max_label: Superb}";
const RANKING: &str = "{name: aims, type: ranking, options: [Price, Speed, Support, Looks]}";

#[tokio::test]
async fn a_rating_is_tapped_or_typed() {
    let mut chat = Chat::guided(&fields(RATING)).await;
    chat.hears("1 = Poor\n5 = Superb");
    assert_eq!(chat.buttons(), ["1", "2", "3", "4", "5"]);
    chat.taps("2").await;
    assert_eq!(chat.answer("service"), 2);
    chat.finish();

    for (typed, stored) in [
        ("four", json!(4)),
        ("4/5", json!(4)),
        ("3 out of 5", json!(3)),
        ("superb!", json!(5)),
        ("4/10", json!(null)),
        ("6", json!(null)),
        ("not superb", json!(null)),
    ] {
        let mut chat = Chat::guided(&fields(RATING)).await;
        chat.says(typed).await;
        assert_eq!(chat.answer("service"), stored, "{typed}");
    }
}

#[tokio::test]
async fn a_ranking_is_built_one_place_at_a_time() {
    let mut chat = Chat::guided(&fields(RANKING)).await;
    chat.hears("(3) Support");
    let speed = chat.button("Speed");
    chat.taps("Speed").await;
    chat.presses(speed, Vec::new(), None).await;
    chat.taps("Price").await;
    chat.hears("So far: 1. Speed, 2. Price.");
    chat.taps("Back").await;
    assert_eq!(chat.buttons(), ["Price", "Support", "Looks", "Back"]);
    chat.says_each(&["4", "support"]).await;
    assert_eq!(
        chat.answer("aims"),
        json!(["Speed", "Looks", "Support", "Price"])
    );
    chat.finish();
}

#[tokio::test]
async fn a_ranking_is_typed_whole_or_not_stored() {
    for typed in ["2 4 3 1", "speed, looks, support, then price"] {
        let mut chat = Chat::guided(&fields(RANKING)).await;
        chat.says("speed, looks").await;
        chat.hears("every option once");
        chat.says(typed).await;
        assert_eq!(
            chat.answer("aims"),
            json!(["Speed", "Looks", "Support", "Price"])
        );
        chat.finish();
    }
}

#[tokio::test]
async fn a_long_ranking_is_picked_from_a_menu() {
    let ranking = "{name: days, type: ranking, options: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]}";
    let mut chat = Chat::guided(&fields(ranking)).await;
    for day in ["Sun", "Sat", "Fri", "Thu", "Wed", "Tue"] {
        chat.picks(&[day]).await;
    }
    assert_eq!(
        chat.answer("days"),
        json!(["Sun", "Sat", "Fri", "Thu", "Wed", "Tue", "Mon"])
    );
    chat.finish();
}

#[tokio::test]
async fn a_date_and_a_time_come_together_or_one_after_the_other() {
    for messages in [
        &["4 Jan 2027 at 2:30pm"][..],
        &["4 Jan 2027", "2:30pm"],
        &["14:30", "4 Jan 2027"],
    ] {
        let mut chat = Chat::guided(&fields("{name: arrival, type: datetime}")).await;
        chat.says_each(messages).await;
        assert_eq!(chat.answer("arrival"), "2027-01-04T14:30", "{messages:?}");
        chat.finish();
    }
}
