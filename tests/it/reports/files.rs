//! Uploads in exports: several to a field, and missing ones.

use std::fs;

use intake::{
    chat::Network,
    value::{FileRef, Value},
};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{alter, each, export::csv, home_with, json, seed::Seed, submit};
use crate::support::home::Home;

const CLAIM: &str =
    "title: StoredHead\ngroups: [{name: all, fields: [{name: receipt, type: file}]}]";

#[tokio::test]
async fn several_files_in_one_field_are_each_listed_and_written() {
    let home = Home::new();
    let mut seed = Seed::with_form(&home, "claim.yaml", CLAIM).await;
    let uploads = [
        ("bill.jpg", "front"),
        ("bill.jpg", "back"),
        ("a; b.jpg", "tip"),
    ]
    .map(|(name, bytes)| {
        let file = FileRef {
            name: name.to_owned(),
            size: bytes.len() as u64,
            sha256: hex::encode(Sha256::digest(bytes)),
        };
        (file, bytes)
    });
    let files = uploads.clone().map(|(file, _)| file);
    let interview = seed.submitted(Network::Slack, "Ada", vec![Value::Files(files.to_vec())]);
    let append = seed.add(&interview);
    for (file, bytes) in &uploads {
        append.attach(file, bytes.as_bytes());
    }
    seed.commit().await;

    let records = json(&home, &["export", "claim", "--files", "out"]).await;
    assert_eq!(records[0]["answers"]["receipt"], json!(files));
    let read = |name| fs::read_to_string(home.path(format!("out/7K3F9Q/receipt-{name}"))).unwrap();
    assert_eq!(
        ["bill.jpg", "2-bill.jpg", "a; b.jpg"].map(read),
        ["front", "back", "tip"]
    );
    let row = csv(&home, "claim").await.remove(0);
    assert_eq!(row["receipt"], r#"bill.jpg; bill.jpg; "a; b.jpg""#);
    assert_eq!(row["receipt.sha256"], files.map(|it| it.sha256).join("; "));
}

/// In this database, of 0.1.0's format, r.pdf came before its question and was accepted with Yes.
#[tokio::test]
async fn a_file_that_was_never_stored_is_named_as_missing_and_is_no_fault() {
    let home = Home::new();
    home.write("intake.db", include_bytes!("lost_file/intake.db"));
    home.write("intake.key", include_bytes!("lost_file/intake.key"));
    let missing = "the file r.pdf for receipt is missing";
    let verdict = home.run(&["audit", "verify"]).await.succeeded();
    assert!(
        verdict.contains(missing) && verdict.contains("intact"),
        "{verdict}"
    );

    let ran = home.run(&["export", "claim", "--files", "out"]).await;
    assert!(
        ran.err.contains(missing) && !ran.err.contains("damage"),
        "{ran:?}"
    );
    let records = serde_json::from_str(&ran.succeeded()).unwrap();
    assert_eq!(each(&records, "/answers/receipt/name"), ["r.pdf"]);
}

#[tokio::test]
async fn a_file_that_was_removed_is_a_fault_even_if_it_came_before_its_question() {
    let form = CLAIM.replace(
        "[{name: receipt",
        "[{name: purpose, type: text}, {name: receipt",
    );
    let home = home_with("claim", &form);
    home.write("r.pdf", "%PDF-1.7");
    let id = submit(&home, "claim", "ada", &["./r.pdf", "yes", "Taxi"]).await;
    let export = ["export", "claim", "--files", "out"];
    home.run(&export).await.succeeded();
    alter(&home, "DELETE FROM files").await;
    let ran = home.run(&export).await;
    ran.failed_with(&format!("receipt in {id} is left out"));
    home.run(&["audit", "verify"])
        .await
        .failed_with("Faults: 1;");
}
