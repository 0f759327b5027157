//! Buttons stay in old messages, so each released encoding keeps its meaning.

use intake::chat::{Action, InterviewId, Manage, Reply, ReviewStep, RoleId, UserId};

#[track_caller]
fn assert_means(encoded: &str, action: Action) {
    assert_eq!(Action::decode(encoded), Some(action), "{encoded}");
}

fn id() -> InterviewId {
    InterviewId("7K3F9Q".to_owned())
}

#[test]
fn released_replies_keep_their_meaning() {
    for (encoded, reply) in [
        (r#"{"pick":3}"#, Reply::Pick(3)),
        (r#"{"menu":1}"#, Reply::Menu(1)),
        (r#"{"page":2}"#, Reply::Page(2)),
        (r#"{"offered":0}"#, Reply::Offered(0)),
        (r#""yes""#, Reply::Yes),
        (r#""no""#, Reply::No),
        (r#""keep_mine""#, Reply::KeepMine),
        (r#""use_as_typed""#, Reply::UseAsTyped),
        (r#""add_to_previous""#, Reply::AddToPrevious),
        (r#""use_as_answer""#, Reply::UseAsAnswer),
        (r#""discard""#, Reply::Discard),
        (r#""skip""#, Reply::Skip),
        (r#""later""#, Reply::Later),
        (r#""back""#, Reply::Back),
        (r#""done""#, Reply::Done),
        (r#""private""#, Reply::Private),
        (r#""agree""#, Reply::Agree),
        (r#""submit""#, Reply::Submit),
        (r#""change""#, Reply::Change),
    ] {
        let encoded = format!(r#"{{"reply":["7K3F9Q",12,{encoded}]}}"#);
        assert_means(&encoded, Action::Reply(id(), 12, reply));
    }
}

#[test]
fn released_review_steps_keep_their_meaning() {
    for (encoded, step) in [
        (r#""approve""#, ReviewStep::Approve),
        (r#""reject""#, ReviewStep::Reject),
        (r#"{"pick":[1,[4]]}"#, ReviewStep::Pick(1, vec![4])),
        (r#"{"return":[4,7]}"#, ReviewStep::Return(vec![4, 7])),
        (r#""evidence""#, ReviewStep::Evidence),
        (r#""reopen""#, ReviewStep::Reopen),
    ] {
        let encoded = format!(r#"{{"review":["7K3F9Q",2,{encoded}]}}"#);
        assert_means(&encoded, Action::Review(id(), 2, step));
    }
}

#[test]
fn other_released_buttons_keep_their_meaning() {
    for (encoded, step) in [
        ("start", Manage::Start),
        ("not_now", Manage::NotNow),
        ("stop_reminders", Manage::StopReminders),
        ("see", Manage::See),
        ("withdraw", Manage::Withdraw),
    ] {
        let encoded = format!(r#"{{"manage":["7K3F9Q","{encoded}"]}}"#);
        assert_means(&encoded, Action::Manage(id(), step));
    }
    let club = || serde_json::from_value(serde_json::json!("club")).unwrap();
    let offer = Action::Offer(club(), Some(RoleId("56".to_owned())), Some(1_800_000_000));
    assert_means(r#"{"offer":["club","56",1800000000]}"#, offer);
    assert_means(r#"{"open":"club"}"#, Action::Open(club()));
    assert_means(r#"{"status":["club",1]}"#, Action::Status(Some(club()), 1));
    assert_means(r#"{"my_forms":1}"#, Action::MyForms(1));
    assert_means(r#""ask_erase""#, Action::AskErase);
    assert_means(r#"{"erase":"34"}"#, Action::Erase(UserId("34".to_owned())));
    assert_means(r#""dismiss""#, Action::Dismiss);
    assert_means(r#""ask_repost""#, Action::AskRepost);
    assert_means(r#"{"repost":"7K3F9Q"}"#, Action::Repost(id()));
}
