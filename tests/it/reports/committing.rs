//! Turns that share a commit, drafts too large for a snapshot at every turn, and interviews that
//! are reviewed on another platform.

use futures_util::future::join_all;
use intake::{
    chat::{InterviewId, Network},
    state::Status,
    store::{Change, Selection, StoreError},
};
use jiff::Timestamp;
use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

use super::{alter, home_with, json, seed::Seed};
use crate::support::home::Home;

#[tokio::test]
async fn a_conflict_or_a_failure_spoils_no_other_turn_of_its_commit() {
    let home = Home::new();
    let seed = Seed::begin(&home).await;
    let poison = "CREATE TRIGGER poison BEFORE INSERT ON events WHEN NEW.log = 'BAD'
                  BEGIN SELECT RAISE(ABORT, 'poisoned'); END;
                  UPDATE root SET id = 1";
    alter(&home, poison).await;
    let ids = ["A", "B", "A", "C", "BAD", "D"];
    let changes = ids.map(|id| Change {
        appends: vec![seed.store.seal(&seed.open(id, Network::Slack, "Ada"), None)],
        ..Change::default()
    });

    let commit = |change| seed.store.commit(change, None, Timestamp::now());
    let outcomes = join_all(changes.iter().map(commit)).await;
    use StoreError::{Conflict, Sql};
    let is_right = matches!(
        outcomes[..],
        [Ok(()), Ok(()), Err(Conflict), Ok(()), Err(Sql(_)), Ok(())]
    );
    assert!(is_right, "{outcomes:?}");
    let verdict = home.run(&["audit", "verify"]).await.succeeded();
    assert!(verdict.contains("Interviews: 4;"), "{verdict}");
}

#[tokio::test]
async fn a_large_draft_outlives_a_restart_without_a_snapshot() {
    let field = |index| format!("{{name: f{index}, type: long_text}}");
    let fields = Vec::from_iter((0..8).map(field)).join(", ");
    let form = format!("title: Essays\ngroups: [{{name: all, fields: [{fields}]}}]");
    let home = home_with("essays", &form);
    let essay = |index| format!("Part {index}. {}", ["We sailed on."; 100].join(" "));
    let lines = |part: std::ops::Range<u8>| Vec::from_iter(part.map(essay)).join("\n");
    let snapshots = async || -> u32 {
        let options = SqliteConnectOptions::new().filename(home.path("intake.db"));
        let mut connection = options.connect().await.unwrap();
        let query = sqlx::query_scalar("SELECT count(snapshot) FROM interviews");
        query.fetch_one(&mut connection).await.unwrap()
    };

    let chat = ["chat", "essays"];
    home.run_with(&chat, lines(0..5)).await.succeeded();
    assert_eq!(snapshots().await, 0);
    let rest = lines(5..8) + "\nsubmit";
    home.run_with(&chat, rest).await.succeeded();
    assert_eq!(snapshots().await, 1);

    let records = json(&home, &["export", "essays"]).await;
    for index in 0..8 {
        assert_eq!(records[0]["answers"][format!("f{index}")], essay(index));
    }
    home.run(&["audit", "verify"]).await.succeeded();
}

#[tokio::test]
async fn an_interview_is_seen_once_from_its_own_platform_and_from_its_reviewers() {
    let home = Home::new();
    let mut seed = Seed::begin(&home).await;
    seed.add(&seed.open("ELSEWH", Network::Discord, "Ada"))
        .review_on(Network::Slack);
    seed.add(&seed.open("ATH0ME", Network::Discord, "Bob"));
    let (store, form) = seed.commit_and_keep_open().await;

    for (network, count) in [(Network::Discord, 2), (Network::Slack, 1)] {
        let tally = store.tally(network, &form.id).await.unwrap();
        assert_eq!(tally, [(Status::Invited, count)]);
        let listed = store.list(network, &form.id, Status::Invited, 0, 9).await;
        assert_eq!(listed.unwrap().len(), count as usize);
    }
    for (network, count) in [(None, 2), (Some(Network::Slack), 1)] {
        let selection = Selection {
            network,
            all: true,
            ..Selection::of(form.id.clone())
        };
        let numbers = store.select(&selection).await.unwrap();
        let selected = store.selected(&selection, &numbers).await.unwrap();
        assert_eq!(selected.len(), count);
    }
    let erasable = store.erasable(&InterviewId("ELSEWH".to_owned())).await;
    assert_eq!(erasable.unwrap().unwrap().reviewed_on, Network::Slack);
}
