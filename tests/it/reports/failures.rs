//! Exports that meet damage, a full disk or a kill.

use std::{fs, process::Stdio};

use intake::chat::Network;
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use tokio::io::AsyncReadExt;

use super::{alter, each, seed::Seed};
use crate::support::home::Home;

const PAGE: usize = 4096;

async fn seeded(count: usize, name: &str) -> (Home, Vec<String>) {
    let home = Home::new();
    fs::create_dir(home.path("out")).unwrap();
    let mut seed = Seed::begin(&home).await;
    let ids: Vec<String> = (0..count).map(|n| format!("{n:06}")).collect();
    for id in &ids {
        seed.add(&seed.open(id, Network::Slack, name));
    }
    seed.commit().await;
    (home, ids)
}

/// Zeroes the first page that holds rows of this table or index. Gives how many rows it held.
async fn zero_a_page(home: &Home, name: &str) -> usize {
    let options = SqliteConnectOptions::new().filename(home.path("intake.db"));
    let mut connection = options.connect().await.unwrap();
    let query = "SELECT pageno, ncell FROM dbstat WHERE name = ? AND pagetype = 'leaf' LIMIT 1";
    let found = sqlx::query_as(query).bind(name).fetch_one(&mut connection);
    let (page, rows): (u32, u32) = found.await.unwrap();
    connection.close().await.unwrap();
    let mut bytes = fs::read(home.path("intake.db")).unwrap();
    bytes[(page as usize - 1) * PAGE..][..PAGE].fill(0);
    home.write("intake.db", bytes);
    rows as usize
}

#[tokio::test]
async fn a_zeroed_page_costs_an_export_only_the_records_on_it() {
    let (home, ids) = seeded(25, "Ada").await;
    let (lost, kept) = ids.split_at(zero_a_page(&home, "interviews").await);
    assert!(!lost.is_empty() && !kept.is_empty());
    let ran = home.run(&["export", "note", "--all"]).await;
    for id in lost {
        ran.failed_with(&format!("{id} is left out"));
    }
    assert_eq!(each(&serde_json::from_str(&ran.out).unwrap(), "/id"), kept);
}

#[tokio::test]
async fn a_zeroed_page_of_an_index_costs_an_export_nothing() {
    let (home, ids) = seeded(25, "Ada").await;
    zero_a_page(&home, "interviews_by_status").await;
    let records = super::json(&home, &["export", "note", "--all"]).await;
    assert_eq!(each(&records, "/id"), ids);
}

#[cfg(unix)]
#[tokio::test]
async fn a_full_disk_is_reported_and_leaves_no_part_of_a_file() {
    let (home, _) = seeded(20, &"Ada ".repeat(8000)).await;
    for arguments in [
        &["export", "note", "--all", "-o", "out/a.json"][..],
        &["export", "note", "--all", "-o", "out/a.csv"],
        &["export", "note", "--all", "-o", "out/a.xlsx"],
        &["backup", "out/a.db"],
    ] {
        let ran = home.run_with_file_limit(arguments, 200).await;
        ran.failed_with("space");
        assert_eq!(ran.err.lines().count(), 1, "{ran:?}");
        assert_eq!(home.path("out").read_dir().unwrap().count(), 0);
    }
}

#[tokio::test]
async fn a_killed_export_leaves_no_file() {
    let (home, _) = seeded(1500, "Ada").await;
    // It names more damaged records than a pipe holds, and so cannot finish unread.
    alter(
        &home,
        "UPDATE interviews SET wrapped_key = x'00' WHERE rowid > 300",
    )
    .await;
    let mut command = home.command(&["export", "note", "--all", "-o", "out/a.json"]);
    let mut export = command.stderr(Stdio::piped()).spawn().unwrap();
    export.stderr.as_mut().unwrap().read_u8().await.unwrap();
    export.kill().await.unwrap();
    assert_eq!(home.path("out").read_dir().unwrap().count(), 0);
}
