//! Filters, a row for each entry, the printable record and the auditor's pack.

use std::{
    collections::BTreeMap,
    io::{Cursor, Read},
};

use calamine::{Data, Reader};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{NOTE, alter, each, home_with, json, submit, submit_note};
use crate::support::{
    bot::{Bot, on_both_platforms},
    home::Home,
    venue::Venue,
};

on_both_platforms!(an_export_in_chat_takes_filters_and_other_formats);

const TRIP: &str = r#"
title: Trip <b>
groups:
  - name: main
    fields:
      - {name: intro, type: note, label: Keep your receipts.}
      - {name: language, type: text}
      - {name: leaves, type: datetime, ask: "When do you leave to learn {{ language }}?"}
      - {name: ways, type: ranking, options: [Train, Bus]}
      - {name: ticket, type: file}
  - name: costs
    repeat: {min: 2, max: 2}
    fields:
      - {name: cost, type: integer}
"#;

async fn home_with_a_trip() -> (Home, String) {
    let home = home_with("trip", TRIP);
    home.write("ticket.pdf", "%PDF-1.7");
    let answers = [
        "<i>Welsh",
        "4 January 2027 14:30",
        "Bus, Train",
        "ticket.pdf",
        "12",
        "30",
    ];
    let id = submit(&home, "trip", "ada", &answers).await;
    (home, id)
}

pub fn unzip(bytes: Vec<u8>) -> BTreeMap<String, String> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let count = archive.len();
    let entry = |index| {
        let (mut file, mut text) = (archive.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        (file.enclosed_name().unwrap().display().to_string(), text)
    };
    (0..count).map(entry).collect()
}

#[tokio::test]
async fn a_time_and_a_ranking_are_right_in_each_format_and_a_note_is_in_none() {
    let (home, _) = home_with_a_trip().await;
    let record = json(&home, &["export", "trip"]).await[0].take();
    assert_eq!(record["answers"]["leaves"], "2027-01-04T14:30");
    assert_eq!(record["answers"]["ways"], json!(["Bus", "Train"]));
    assert!(record["answers"].get("intro").is_none());

    let row = super::export::csv(&home, "trip").await.remove(0);
    assert_eq!(
        [&row["leaves"], &row["ways"]],
        ["2027-01-04T14:30", "Bus; Train"]
    );
    assert_eq!(
        [&row["language"], &row["record.language"]],
        ["<i>Welsh", "en"]
    );
    assert!(!row.contains_key("intro"));

    home.run(&["export", "trip", "-o", "a.xlsx"])
        .await
        .succeeded();
    let mut book: calamine::Xlsx<_> = calamine::open_workbook(home.path("a.xlsx")).unwrap();
    assert_eq!(book.sheet_names(), ["Records", "costs"]);
    assert_eq!(book.worksheet_range("costs").unwrap().height(), 3);
    let sheet = book.worksheet_range("Records").unwrap();
    let column = sheet
        .headers()
        .unwrap()
        .iter()
        .position(|it| it == "leaves");
    let Data::DateTime(leaves) = sheet[(1, column.unwrap())] else {
        panic!("not a date: {sheet:?}");
    };
    assert!((leaves.as_f64() - (46391.0 + 14.5 / 24.0)).abs() < 1e-6);
}

#[tokio::test]
async fn each_entry_of_a_group_can_have_its_own_row() {
    let (home, id) = home_with_a_trip().await;
    let text = home
        .run(&["export", "trip", "--rows", "costs"])
        .await
        .succeeded();
    let mut reader = csv::Reader::from_reader(text.trim_start_matches('\u{feff}').as_bytes());
    let rows: Vec<BTreeMap<String, String>> = reader.deserialize().map(Result::unwrap).collect();
    let cells = |row: &BTreeMap<_, String>| ["id", "costs.entry", "cost"].map(|it| row[it].clone());
    assert_eq!(
        Vec::from_iter(rows.iter().map(cells)),
        [[&id, "1", "12"], [&id, "2", "30"]]
    );

    let ran = home.run(&["export", "trip", "--rows", "main"]).await;
    ran.failed_with("this form has: costs");
    let ran = home
        .run(&["export", "trip", "--rows", "costs", "--format", "json"])
        .await;
    ran.failed_with("Only CSV and XLSX");
}

#[tokio::test]
async fn filters_take_whole_days_and_statuses() {
    let home = home_with("note", NOTE);
    submit(&home, "note", "ada", &["kites", "2"]).await;
    super::chat(&home, "note", "grace", &["ships"]).await;
    let records = json(&home, &["export", "note"]).await;
    let day: jiff::civil::Date = each(&records, "/submitted_at")[0][..10].parse().unwrap();
    let [before, day, after] =
        [day.yesterday(), Ok(day), day.tomorrow()].map(|it| it.unwrap().to_string());
    for (filter, topics) in [
        (&["--since", &day, "--until", &day][..], &["kites"][..]),
        (&["--since", &after], &[]),
        (&["--until", &before], &[]),
        (&["--status", "approved"], &[]),
        (&["--status", "draft"], &["ships"]),
        (&["--status", "draft,submitted"], &["kites", "ships"]),
    ] {
        let records = json(&home, &[&["export", "note"], filter].concat()).await;
        assert_eq!(each(&records, "/answers/topic"), topics, "{filter:?}");
    }
}

#[tokio::test]
async fn a_printable_record_has_the_questions_as_worded_and_the_hash_and_no_markup_of_theirs() {
    let (home, id) = home_with_a_trip().await;
    home.form(
        "trip",
        &TRIP.replace("When do you leave", "When are you off"),
    );
    submit(
        &home,
        "trip",
        "bo",
        &[
            "Irish",
            "5 January 2027 09:00",
            "Bus, Train",
            "ticket.pdf",
            "1",
            "2",
        ],
    )
    .await;
    let page = home
        .run(&["export", "trip", "--format", "html"])
        .await
        .succeeded();
    assert!(
        page.contains("When do you leave to learn &#60;i&#62;Welsh?"),
        "{page}"
    );
    assert!(page.contains("When are you off to learn Irish?"));
    assert!(!page.contains("<i>") && !page.contains("<b>"));
    let log = json(&home, &["audit", "show", &id, "--json"]).await;
    assert!(page.contains(each(&log, "/hash").last().unwrap()));
}

#[tokio::test]
async fn a_pack_holds_the_proof_and_says_when_a_log_was_altered() {
    let (home, id) = home_with_a_trip().await;
    let export = ["export", "trip", "--format", "pack", "-o", "pack.zip"];
    home.run(&export).await.succeeded();
    let mut pack = unzip(std::fs::read(home.path("pack.zip")).unwrap());
    let manifest = pack.remove("manifest.sha256").unwrap();
    assert_eq!(manifest.lines().count(), pack.len());
    for (name, text) in &pack {
        assert!(manifest.contains(&format!("{}  {name}\n", hex::encode(Sha256::digest(text)))));
    }
    assert_eq!(pack[&format!("files/{id}/ticket-ticket.pdf")], "%PDF-1.7");
    assert_eq!(pack["wording/version-1/trip.yaml"], TRIP);
    assert!(pack[&format!("records/{id}.html")].contains("Welsh"));
    assert!(pack["audit-verify.txt"].starts_with("Every log is intact. Interviews: 1;"));

    alter(
        &home,
        "UPDATE events SET at = 0 WHERE seq = 3 AND log != 'journal'",
    )
    .await;
    home.run(&export).await.failed_with("event 3 was altered");
    let pack = unzip(std::fs::read(home.path("pack.zip")).unwrap());
    assert!(pack["audit-verify.txt"].contains("The check failed"));
    assert!(pack[&format!("records/{id}.html")].contains("log is broken"));
}

async fn an_export_in_chat_takes_filters_and_other_formats<V: Venue>() {
    let bot = Bot::<V>::serving(&[("note", NOTE)]).await;
    submit_note(&bot, &bot.member("Ada"), "kites").await;
    let with = |name, value| [("form", "note"), (name, value)];
    let reply = bot
        .admin("form export", &with("format", "html"), "1 submission,")
        .await;
    assert!(String::from_utf8_lossy(&reply.files[0].1).contains("kites"));
    let reply = bot
        .admin("form export", &with("format", "pack"), "1 submission,")
        .await;
    assert!(reply.files[0].0.ends_with(".zip"));
    assert!(unzip(reply.files[0].1.clone()).contains_key("audit-verify.txt"));
    bot.admin("form export", &with("status", "approved"), "None of")
        .await;
    bot.admin("form export", &with("since", "soon"), "as a day")
        .await;
    let reply = bot
        .admin("form export", &with("files", "true"), "1 submission,")
        .await;
    assert!(unzip(reply.files[0].1.clone())["records.json"].contains("kites"));
    bot.finish();
}
