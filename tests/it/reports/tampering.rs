use std::fs;

use intake::chat::Network;

use super::{NOTE, alter, each, home_with, json, seed::Seed, submit};
use crate::support::home::Home;

const UPLOAD: &str = "
title: Upload
groups:
  - name: main
    fields:
      - {name: scan, type: file}
";

/// Each change, with `ID` for the interview, and what `verify` says of it.
const CHANGES: &[(&str, &str)] = &[
    (
        "UPDATE events SET body = randomblob(80) WHERE log = 'ID' AND seq IN (3, 5)",
        "ID: event 3 was altered",
    ),
    (
        "UPDATE events SET at = at + 1 WHERE log = 'ID' AND seq = 2",
        "ID: event 2 was altered",
    ),
    (
        "DELETE FROM events WHERE log = 'ID' AND seq = 4",
        "ID: event 4 was removed",
    ),
    (
        "DELETE FROM events WHERE log = 'ID' AND seq > 5",
        "ID: event 6 was removed",
    ),
    (
        "DELETE FROM events WHERE log = 'ID' AND seq > 5;
         UPDATE interviews SET event_count = 5,
             last_hash = (SELECT hash FROM events WHERE log = 'ID' AND seq = 5) WHERE id = 'ID'",
        "ID: its head was altered, so events after number 5",
    ),
    (
        "UPDATE events SET seq = -seq WHERE log = 'ID' AND seq IN (3, 4);
         UPDATE events SET seq = 7 + seq WHERE log = 'ID' AND seq < 0",
        "ID: event 3 is out of order",
    ),
    (
        "DELETE FROM events WHERE log = 'ID'",
        "ID: event 1 was removed",
    ),
    ("DELETE FROM interviews WHERE id = 'ID'", "ID: its row"),
    (
        "UPDATE interviews SET status = 'approved' WHERE id = 'ID'",
        "ID: its status column differs",
    ),
    (
        "UPDATE interviews SET person = 'terminal:eve' WHERE id = 'ID'",
        "ID: its person column differs",
    ),
    (
        "UPDATE interviews SET model_calls = 9 WHERE id = 'ID'",
        "ID: its model_calls column differs",
    ),
    (
        "UPDATE interviews SET snapshot = (SELECT snapshot FROM interviews WHERE id != 'ID')
         WHERE id = 'ID'",
        "ID: its snapshot was altered",
    ),
    (
        "UPDATE interviews SET wrapped_key = x'00' WHERE id = 'ID'",
        "ID: its key was altered",
    ),
    (
        "UPDATE files SET body = randomblob(80)",
        "ID: the file stored by event",
    ),
    ("DELETE FROM files", "ID: the file stored by event"),
    (
        "INSERT INTO files VALUES ('ID', x'00', x'00')",
        "ID: it has a stored file that was altered or added",
    ),
    (
        "UPDATE form_versions SET body = x'00' WHERE form = 'upload'",
        "ID: the version of the form",
    ),
    (
        "DELETE FROM events WHERE log = 'journal'",
        "journal: event 1 was removed",
    ),
    (
        "UPDATE events SET at = 0 WHERE log = 'journal'",
        "journal: event 1 was altered",
    ),
];

#[tokio::test]
async fn verify_names_each_kind_of_tampering_and_blames_nothing_else() {
    let home = home_with("upload", UPLOAD);
    home.form("note", NOTE);
    home.write("scan.pdf", "%PDF-1.7");
    let id = submit(&home, "upload", "ada", &["scan.pdf"]).await;
    submit(&home, "note", "grace", &["kites", "2"]).await;
    home.run(&["export", "note"]).await.succeeded();
    let verdict = home.run(&["audit", "verify"]).await.succeeded();
    assert!(verdict.contains("intact. Interviews: 2;"), "{verdict}");

    let sound = fs::read(home.path("intake.db")).unwrap();
    for (change, fault) in CHANGES {
        home.write("intake.db", &sound);
        alter(&home, &change.replace("ID", &id)).await;
        let ran = home.run(&["audit", "verify"]).await;
        assert!(
            ran.out.starts_with(&fault.replace("ID", &id)),
            "{change}: {ran:?}"
        );
        ran.failed_with("Faults: 1;");
    }
}

#[tokio::test]
async fn a_snapshot_that_the_log_does_not_lead_to_is_a_fault() {
    let home = Home::new();
    let mut seed = Seed::begin(&home).await;
    seed.add(&seed.open("7K3F9Q", Network::Slack, "Ada"));
    seed.commit_with_false_snapshot("7K3F9Q").await;
    let ran = home.run(&["audit", "verify"]).await;
    ran.failed_with("Faults: 1;");
    assert!(
        ran.out.starts_with("7K3F9Q: its snapshot differs"),
        "{ran:?}"
    );
}

#[tokio::test]
async fn a_snapshot_can_be_thrown_away() {
    let home = home_with("note", NOTE);
    submit(&home, "note", "ada", &["kites", "2"]).await;
    let before = json(&home, &["export", "note"]).await;
    alter(&home, "UPDATE interviews SET snapshot = NULL").await;
    home.run(&["audit", "verify"]).await.succeeded();
    assert_eq!(json(&home, &["export", "note"]).await, before);
}

#[tokio::test]
async fn a_broken_log_is_shown_as_far_as_it_holds() {
    let home = home_with("note", NOTE);
    let id = submit(&home, "note", "ada", &["kites", "2"]).await;
    alter(&home, "DELETE FROM events WHERE seq = 3").await;
    let ran = home.run(&["audit", "show", &id]).await;
    ran.failed_with("event 3 was removed");
    assert!(ran.out.contains("opened") && !ran.out.contains("kites"));
}

#[tokio::test]
async fn one_damaged_interview_hides_no_other_from_an_export() {
    let home = home_with("note", NOTE);
    let damaged = submit(&home, "note", "ada", &["kites", "2"]).await;
    submit(&home, "note", "grace", &["ships", "3"]).await;
    let change = "UPDATE interviews SET wrapped_key = x'00' WHERE rowid = 1";
    alter(&home, change).await;

    let ran = home.run(&["export", "note"]).await;
    ran.failed_with(&format!("{damaged} is left out"));
    let records = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(each(&records, "/answers/topic"), ["ships"]);
}
