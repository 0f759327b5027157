use std::{collections::HashMap, fs, process::Stdio};

use calamine::{Data, Reader};
use intake::{
    chat::Network,
    report::{Export, ExportRequest, Format, PrivateAnswers, Watcher},
};
use jiff::Timestamp;
use serde_json::json;

use super::{NOTE, alter, chat, each, home_with, json, seed::Seed, submit};
use crate::support::home::Home;

const CLAIM: &str = "
title: StoredHead
locale: en-GB
groups:
  - name: main
    fields:
      - {name: status, type: text}
      - {name: badge, type: text}
      - {name: phone, type: phone}
      - {name: day, type: date}
      - {name: change, type: integer}
      - {name: meals, type: multi_choice, options: [Lunch, Tea, Dinner]}
      - {name: receipt, type: file}
  - name: costs
    repeat: {min: 2, max: 2}
    fields:
      - {name: cost, type: money, currency: GBP}
  - name: totals
    fields:
      - {name: total, type: computed, value: 'costs | sum(attribute=\"cost\")'}
";

async fn home_with_a_claim() -> (Home, String) {
    let home = home_with("claim", CLAIM);
    home.write("=reçu.pdf", "%PDF-1.7");
    let answers = [
        "=1+1",
        "007",
        "+44 20 7946 0958",
        "2027-01-04",
        "-5",
        "Lunch, Dinner",
        "=reçu.pdf",
        "£12.50",
        "£3",
    ];
    let id = submit(&home, "claim", "@Zoë", &answers).await;
    (home, id)
}

pub async fn csv(home: &Home, form: &str) -> Vec<HashMap<String, String>> {
    let text = home.run(&["export", form, "--format", "csv"]).await;
    let text = text.succeeded();
    let text = text.strip_prefix('\u{feff}').expect("Excel needs the mark");
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

#[tokio::test]
async fn a_record_has_its_promised_shape_and_fits_the_forms_schema() {
    let (home, id) = home_with_a_claim().await;
    let records = json(&home, &["export", "claim", "--files", "out"]).await;
    let mut record = records[0].clone();
    let answers = record["answers"].take();
    let submitted_at = record["submitted_at"].take();
    submitted_at.as_str().unwrap().parse::<Timestamp>().unwrap();
    let person = record["person"]["id"].take();
    assert!(person.as_str().unwrap().starts_with("user-"), "{person}");
    let expected = json!({
        "id": id, "form": "claim", "version": 1, "status": "submitted", "submitted_at": null,
        "person": {"platform": "terminal", "id": null, "name": "@Zoë"},
        "answers": null, "flags": {}, "decision": null, "language": "en",
        "completed_at": null, "steps": [], "round": null,
    });
    assert_eq!(record, expected);
    assert_eq!(answers["total"]["amount"], "15.50");
    let schema = json(&home, &["schema", "claim"]).await;
    jsonschema::validate(&schema, &answers).unwrap();

    let upload = home.path(format!("out/{id}/receipt-=reçu.pdf"));
    assert_eq!(fs::read_to_string(upload).unwrap(), "%PDF-1.7");
}

#[tokio::test]
async fn csv_holds_no_formula_and_loses_no_digit() {
    let (home, _) = home_with_a_claim().await;
    let row = csv(&home, "claim").await.remove(0);
    for (column, cell) in [
        ("person.name", "'@Zoë"),
        ("status", "submitted"),
        ("answers.status", "'=1+1"),
        ("badge", "'007"),
        ("phone", "'+442079460958"),
        ("day", "2027-01-04"),
        ("change", "-5"),
        ("meals", "Lunch; Dinner"),
        ("receipt", "'=reçu.pdf"),
        ("costs[1].cost", "3.00"),
        ("costs[1].cost.currency", "GBP"),
        ("total", "15.50"),
    ] {
        assert_eq!(row[column], cell, "{column}");
    }
}

#[tokio::test]
async fn xlsx_cells_have_their_types_and_none_is_a_formula() {
    let (home, _) = home_with_a_claim().await;
    let ran = home.run(&["export", "claim", "--output", "a.XLSX"]).await;
    assert_eq!(ran.succeeded(), "");
    let mut book: calamine::Xlsx<_> = calamine::open_workbook(home.path("a.XLSX")).unwrap();
    assert!(book.worksheet_formula("Records").unwrap().is_empty());
    let sheet = book.worksheet_range("Records").unwrap();
    let headings = sheet.headers().unwrap();
    let cell = |name| &sheet[(1, headings.iter().position(|it| it == name).unwrap())];
    assert_eq!(cell("person.name"), "@Zoë");
    assert_eq!(cell("answers.status"), "=1+1");
    assert_eq!(cell("badge"), "007");
    assert_eq!(cell("phone"), "+442079460958");
    assert_eq!(*cell("costs[0].cost"), 12.5);
    assert!(matches!(cell("day"), Data::DateTime(day) if day.as_f64() == 46391.0));
}

#[tokio::test]
async fn columns_come_from_every_version_and_drafts_need_all() {
    let home = home_with("note", NOTE);
    submit(&home, "note", "ada", &["kites", "2"]).await;
    home.form("note", &NOTE.replace("seats", "desks"));
    submit(&home, "note", "grace", &["ships", "3"]).await;
    chat(&home, "note", "alan", &["machines"]).await;

    let rows = csv(&home, "note").await;
    let cells = |name: &str| {
        rows.iter()
            .map(|row| row[name].as_str())
            .collect::<Vec<_>>()
    };
    assert_eq!(cells("version"), ["1", "2"]);
    assert_eq!([cells("seats"), cells("desks")], [["2", ""], ["", "3"]]);
    let all = json(&home, &["export", "note", "--all"]).await;
    assert_eq!(each(&all, "/status"), ["submitted", "submitted", "draft"]);
    assert_eq!(all[2]["answers"], json!({"topic": "machines"}));
}

#[tokio::test]
async fn a_form_is_found_by_its_path_or_in_the_database_alone() {
    let home = Home::new();
    home.write("drafts/idea.yaml", NOTE);
    let id = submit(&home, "drafts/idea.yaml", "ada", &["kites", "2"]).await;
    let by_path = json(&home, &["export", "drafts/idea.yaml"]).await;
    assert_eq!(each(&by_path, "/id"), [id]);
    fs::remove_file(home.path("drafts/idea.yaml")).unwrap();
    assert_eq!(json(&home, &["export", "idea"]).await, by_path);
    assert_eq!(json(&home, &["export", "hello"]).await, json!([]));
    let unknown = home.run(&["export", "ideal"]).await;
    unknown.failed_with("hello, idea");
    let pdf = home.run(&["export", "idea", "--format", "pdf"]).await;
    assert_eq!(pdf.code, Some(2));
}

#[tokio::test]
async fn the_output_never_replaces_the_database_and_is_never_half_a_file() {
    let (home, id) = home_with_a_claim().await;
    fs::copy(home.path("intake.db"), home.path("backup")).unwrap();
    for name in [
        "intake.db",
        "forms/../intake.db-wal",
        "intake.key",
        "backup",
    ] {
        let ran = home.run(&["export", "claim", "--output", name]).await;
        ran.failed_with("give --output another name");
    }
    for name in ["forms", "new/", "nowhere/a.csv"] {
        let ran = home.run(&["export", "claim", "--output", name]).await;
        ran.failed_with(&format!("Cannot write {name}"));
    }

    home.write("out/earlier.csv", "earlier");
    home.write(&format!("files/{id}"), "in the way");
    let arguments = [
        "export",
        "claim",
        "-o",
        "out/earlier.csv",
        "--files",
        "files",
    ];
    home.run(&arguments).await.failed_with("Cannot write files");
    assert_eq!(fs::read(home.path("out/earlier.csv")).unwrap(), b"earlier");
    assert_eq!(home.path("out").read_dir().unwrap().count(), 1);
    home.run(&["audit", "verify"]).await.succeeded();
}

#[tokio::test]
async fn the_output_never_replaces_a_form_and_does_replace_an_earlier_export() {
    let home = home_with("note", NOTE);
    submit(&home, "note", "ada", &["kites", "2"]).await;
    let as_json =
        r#"{"title": "A", "groups": [{"name": "all", "fields": [{"name": "a", "type": "text"}]}]}"#;
    home.write("drafts/idea.json", as_json);
    home.write("forms/parts/broken.yml", "groups: [");
    for name in [
        "forms/note.yaml",
        "forms/parts/broken.yml",
        "forms/new.json",
        "drafts/idea.json",
    ] {
        let before = fs::read(home.path(name)).ok();
        let ran = home.run(&["export", "note", "-o", name]).await;
        ran.failed_with("is a form's file");
        assert_eq!(fs::read(home.path(name)).ok(), before);
    }
    home.write("out/a.json", "[]");
    home.run(&["export", "note", "-o", "out/a.json"])
        .await
        .succeeded();
    assert!(
        fs::read_to_string(home.path("out/a.json"))
            .unwrap()
            .contains("kites")
    );
    assert_eq!(home.path("out").read_dir().unwrap().count(), 1);
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&home.path("out/a.json").metadata().unwrap()) & 0o777,
        0o600
    );
}

#[tokio::test]
async fn an_option_with_a_semicolon_is_told_from_two_options() {
    let field = r#"{name: teams, type: multi_choice, options: [Sales, retail, "Sales; retail"]}"#;
    let form = format!("title: Teams\ngroups: [{{name: all, fields: [{field}]}}]");
    let home = home_with("teams", &form);
    for (user, picked) in [("ada", "1, 2"), ("bo", "3"), ("cy", "2, 3")] {
        submit(&home, "teams", user, &[picked]).await;
    }
    let rows = csv(&home, "teams").await;
    let cells: Vec<_> = rows.iter().map(|row| &row["teams"]).collect();
    assert_eq!(
        cells,
        [
            "Sales; retail",
            r#""Sales; retail""#,
            r#"retail; "Sales; retail""#
        ]
    );
}

#[tokio::test]
async fn a_closed_pipe_is_no_error() {
    let home = home_with("note", NOTE);
    submit(&home, "note", "ada", &["kites", "2"]).await;
    for format in ["json", "csv", "xlsx"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = home.command(&["export", "note", "--format", format]);
        let child = command.stdout(writer).stderr(Stdio::piped()).spawn();
        let output = child.unwrap().wait_with_output().await.unwrap();
        assert!(output.status.success(), "{format}: {output:?}");
    }
}

#[tokio::test]
async fn many_pages_of_interviews_are_each_exported_and_verified_once() {
    let home = Home::new();
    let mut seed = Seed::begin(&home).await;
    let ids: Vec<String> = (0..520).rev().map(|n| format!("{n:06}")).collect();
    let platforms = [Network::Slack, Network::Discord].into_iter().cycle();
    for (id, platform) in ids.iter().zip(platforms) {
        seed.add(&seed.open(id, platform, "Ada"));
    }
    seed.commit().await;

    let records = json(&home, &["export", "note", "--all"]).await;
    assert_eq!(each(&records, "/id"), ids);
    alter(&home, "DELETE FROM interviews WHERE id = '000500'").await;
    let ran = home.run(&["audit", "verify"]).await;
    ran.failed_with("Faults: 1; interviews checked: 520.");
}

#[derive(Default)]
struct Watched {
    expected: u64,
    steps: Vec<u64>,
}

impl Watcher for Watched {
    fn expect(&mut self, interviews: u64) {
        self.expected = interviews;
    }

    fn advance(&mut self, interviews: u64) {
        assert!(self.expected > 0, "the total comes first");
        self.steps.push(interviews);
    }

    fn fault(&mut self, sentence: String) {
        panic!("{sentence}");
    }
}

#[tokio::test]
async fn progress_counts_up_to_the_number_exported() {
    let home = Home::new();
    let mut seed = Seed::begin(&home).await;
    for (number, platform) in (0..600).zip([Network::Slack, Network::Discord].repeat(300)) {
        seed.add(&seed.open(&format!("{number:06}"), platform, "Ada"));
    }
    let (store, form) = seed.commit_and_keep_open().await;

    let mut request = ExportRequest::new(form, Format::Csv, PrivateAnswers::Included);
    request.selection.all = true;
    request.selection.network = Some(Network::Slack);
    let mut export = Export::new(&store, request);
    let mut watched = Watched::default();
    export.write(std::io::sink(), &mut watched).await.unwrap();
    assert!(watched.steps.len() > 1);
    let counts = [
        watched.expected,
        watched.steps.iter().sum(),
        export.records(),
    ];
    assert_eq!(counts, [300; 3]);
}
