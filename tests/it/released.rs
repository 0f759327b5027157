//! What a release stored must open, whole, in every later one.

mod buttons;
mod recording;

use std::{fs, path::PathBuf};

use intake::{
    chat::{InterviewId, Network},
    store::{EarlierReply, IfMissing, LaneWork, Location, Receipt, Store},
};
use jiff::Timestamp;
use serde_json::{Value, json};
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use crate::support::home::Home;

const DATABASE_FILES: [&str; 2] = ["intake.db", "intake.key"];

fn folder() -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "released"]
        .iter()
        .collect()
}

/// A copy of each released database, with no forms folder, and what its release read from it.
fn releases() -> Vec<(Home, Value)> {
    let copy = |release: PathBuf| {
        let home = Home::new();
        for name in DATABASE_FILES {
            home.write(name, fs::read(release.join(name)).unwrap());
        }
        let contents = fs::read(release.join("contents.json")).unwrap();
        let mut contents = serde_json::from_slice(&contents).unwrap();
        expect_decisions_between_steps(&mut contents);
        (home, contents)
    };
    let releases = fs::read_dir(folder()).unwrap();
    let releases: Vec<_> = releases.map(|it| copy(it.unwrap().path())).collect();
    assert!(!releases.is_empty());
    releases
}

/// The one value that has changed. 0.3.0 gave no `decision` for a request that one step had approved
/// and that still waited for another. It is now that approval.
fn expect_decisions_between_steps(contents: &mut Value) {
    for interview in contents["interviews"].as_array_mut().unwrap() {
        let record = &mut interview["record"];
        let mut steps = record["steps"].as_array().into_iter().flatten();
        if record["status"] == "submitted"
            && record["decision"].is_null()
            && let Some(step) = steps.rfind(|it| it["status"] == "approved")
        {
            record["decision"] = json!({"by": step["by"], "at": step["at"], "reason": null});
        }
    }
}

async fn open(home: &Home) -> Store {
    let location = Location {
        database: home.path("intake.db"),
        key: None,
    };
    Store::open(&location, IfMissing::Fail).await.unwrap()
}

async fn printed(home: &Home, arguments: &[&str]) -> Value {
    serde_json::from_str(&home.run(arguments).await.succeeded()).unwrap()
}

/// Everything that can be read from a database. Reading it empties the queues.
async fn contents(home: &Home) -> Value {
    home.run(&["audit", "verify"]).await.succeeded();
    let journal = printed(home, &["audit", "show", "journal", "--json"]).await;
    let store = open(home).await;
    let mut interviews = Vec::new();
    let stored = store.current_forms().await.unwrap();
    let mut rosters = json!({});
    // Later releases have recorded more forms. One that was only tried has no current version.
    let is_stored =
        |form: &&str| *form == "hello" || stored.iter().any(|it| it.id.as_str() == *form);
    for form in recording::FORMS.into_iter().filter(is_stored) {
        rosters[form] = printed(home, &["export", form, "--roster", "--format", "json"]).await;
        let records = printed(home, &["export", form, "--all", "--files", "uploads"]).await;
        for record in records.as_array().unwrap() {
            let id = record["id"].as_str().unwrap();
            let log = printed(home, &["audit", "show", id, "--json"]).await;
            let posts = store.posts(&InterviewId::typed(id)).await.unwrap();
            let posts: Vec<_> = posts.iter().map(|it| (&it.id, &it.controls)).collect();
            interviews.push(json!({"record": record, "log": log, "posts": posts}));
        }
    }
    let key = store.request_key(
        "invitations request",
        recording::KEY.as_bytes(),
        &recording::invitation(),
    );
    let kept_reply = match store.earlier_reply(&key).await.unwrap() {
        Some(EarlierReply::Same(reply)) => reply,
        _ => Value::Null,
    };
    let queued = drain(&store).await;
    store.close().await;
    let uploads = texts_under(home.path("uploads"));
    json!({
        "journal": journal, "interviews": interviews, "queued": queued, "uploads": uploads,
        "rosters": rosters, "kept_reply": kept_reply,
    })
}

async fn drain(store: &Store) -> Value {
    let mut queued = json!({});
    for network in [Network::Discord, Network::Slack] {
        for lane in store.ready_lanes(network, Timestamp::MAX).await.unwrap() {
            let mut work = Vec::new();
            while let Some(next) = store.next_in(&lane).await.unwrap() {
                match next {
                    LaneWork::Job(next) => {
                        let finished = store.finish(&next, &Receipt::Nothing, Timestamp::now());
                        finished.await.unwrap();
                        work.push(json!(next.job));
                    }
                    LaneWork::Arrival(arrival) => {
                        store.discard(&arrival).await.unwrap();
                        work.push(json!(arrival));
                    }
                }
            }
            queued[lane.to_string()] = work.into();
        }
    }
    queued
}

fn texts_under(path: PathBuf) -> Value {
    match fs::read_dir(&path) {
        Ok(entries) => (entries.map(Result::unwrap))
            .map(|it| {
                (
                    it.file_name().into_string().unwrap(),
                    texts_under(it.path()),
                )
            })
            .collect(),
        Err(_) => fs::read_to_string(path).unwrap().into(),
    }
}

/// A later release may add keys, and change nothing else.
fn assert_keeps(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => {
            for (key, then) in then {
                assert_keeps(&now[key], then, &format!("{place}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_keeps(now, then, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[tokio::test]
async fn a_released_database_opens_whole() {
    for (home, then) in releases() {
        assert_keeps(&contents(&home).await, &then, "");
    }
}

#[tokio::test]
async fn a_released_database_gives_the_same_from_its_logs_alone() {
    for (home, then) in releases() {
        let options = SqliteConnectOptions::new().filename(home.path("intake.db"));
        let mut connection = options.connect().await.unwrap();
        let forget = sqlx::query("UPDATE interviews SET snapshot = NULL");
        forget.execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        assert_keeps(&contents(&home).await, &then, "");
    }
}

#[tokio::test]
async fn an_export_renews_the_snapshots_of_an_earlier_release_once() {
    let snapshots = async |home: &Home| -> Vec<Option<Vec<u8>>> {
        let options = SqliteConnectOptions::new().filename(home.path("intake.db"));
        let mut connection = options.connect().await.unwrap();
        let query = sqlx::query_scalar("SELECT snapshot FROM interviews ORDER BY id");
        query.fetch_all(&mut connection).await.unwrap()
    };
    let mut renewed = 0;
    for (home, _) in releases() {
        let export = ["export", "hello", "--all"];
        let released = snapshots(&home).await;
        let first = printed(&home, &export).await;
        let after_first = snapshots(&home).await;
        assert_eq!(printed(&home, &export).await, first);
        assert_eq!(snapshots(&home).await, after_first);
        home.run(&["audit", "verify"]).await.succeeded();
        renewed += usize::from(after_first != released);
    }
    assert!(renewed > 0);
}

#[tokio::test]
async fn a_released_draft_can_be_finished() {
    for (home, _) in releases() {
        let chat = ["chat", "hello", "--user", "Grace"];
        let said = home.run_with(&chat, "grace@example.org\nsubmit\n").await;
        let said = said.succeeded();
        let answers = "Name: Grace Hopper\nFavorite food: apple pie\nEmail: grace@example.org";
        assert!(said.contains(answers), "{said}");
        assert!(said.contains("Your reference is"), "{said}");
        home.run(&["audit", "verify"]).await.succeeded();
    }
}
