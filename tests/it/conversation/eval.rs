//! Reading, running and scoring a cases file.

use std::{fs, path::Path, sync::Arc, time::Duration};

use intake::{
    eval::{self, Case, Table, Verdict},
    interview::Setting,
};
use jiff::Timestamp;
use serde_json::json;

use super::JOINING;
use crate::support::{chat::form, home::Home};

const NO_MODEL: Setting<'static> = Setting {
    model: None,
    time_budget: Duration::ZERO,
    team: &|_| None,
    people: &[],
};

fn read(text: &str) -> Result<Vec<Case>, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cases.jsonl");
    fs::write(&path, text).unwrap();
    let load = |_: &Path| Ok(Arc::into_inner(form(JOINING)).unwrap());
    eval::read(&path, usize::MAX, Timestamp::UNIX_EPOCH, load).map_err(|why| why.to_string())
}

#[tokio::test]
async fn cases_are_scored_as_right_offered_asked_or_wrong() {
    let case = |says, expect| {
        json!({ "id": says, "form": "f.yaml", "today": "2027-01-03", "kind": "answer",
            "answers": { "team": "Sales" }, "asking": "start_date", "says": says, "expect": expect })
    };
    let lines = [
        case("tomorrow", json!({ "start_date": ["2027-01-04"] })),
        case("soon", json!({ "start_date": ["2027-01-04", null] })),
        case("soonish", json!({ "start_date": ["2027-01-04"] })),
        case("today", json!({})),
        case(
            "tomorrow, visa permitting",
            json!({ "start_date": ["2027-01-04"] }),
        ),
    ];
    let text = format!(
        "\u{feff}{}\r\n\r\n",
        lines.map(|it| it.to_string()).join("\r\n")
    );
    let (mut table, mut verdicts) = (Table::default(), Vec::new());
    for case in read(&text).unwrap() {
        let trial = eval::run(&case, NO_MODEL).await;
        verdicts.push(Verdict::of(&case, &trial).unwrap());
        table.add(&case, &trial);
    }
    assert_eq!(
        verdicts,
        [
            Verdict::Right,
            Verdict::Right,
            Verdict::AskedBack,
            Verdict::StoredWrong,
            Verdict::Offered
        ]
    );
    let table = table
        .to_string()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    assert!(
        table.contains("date 5 2 40.0% 1 20.0% 1 20.0% 1 20.0%"),
        "{table}"
    );
    assert!(
        table.contains(r#"today: "today" stored {"start_date":"2027-01-03"}"#),
        "{table}"
    );
}

#[tokio::test]
async fn an_address_in_doubt_counts_as_an_offer_of_its_fix() {
    let case = json!({ "id": "a", "form": "f.yaml", "asking": "email", "says": "ada@gmial.com",
        "expect": { "email": ["ada@gmail.com"] } });
    let case = read(&case.to_string()).unwrap().remove(0);
    let trial = eval::run(&case, NO_MODEL).await;
    assert_eq!(Verdict::of(&case, &trial), Some(Verdict::Offered));
}

#[test]
fn a_bad_case_is_reported_with_its_line() {
    let good = r#"{"id": "a", "form": "f.yaml", "says": "hi""#;
    for (rest, reason) in [
        ("", "this is not a case"),
        (r#", "today": "soon"}"#, "this is not a case"),
        (
            r#", "asking": "age"}"#,
            "`asking` names age, which test does not have",
        ),
        (
            r#", "answers": {"start_date": "x"}}"#,
            "`answers` gives start_date no valid date",
        ),
        (
            r#", "expect": {"team": "Sales"}}"#,
            "`expect` must give team a list",
        ),
    ] {
        let error = read(&format!("{good}}}\n\n{good}{rest}")).err().unwrap();
        assert!(
            error.contains(&format!("cases.jsonl:3: {reason}")),
            "{error}"
        );
    }
    assert!(read("\n").err().unwrap().contains("has no cases"));
}

#[tokio::test]
async fn the_command_prints_a_line_a_case_and_needs_no_database() {
    let home = Home::new();
    home.write("cases/forms/joining.yaml", JOINING);
    let case =
        json!({ "id": "a", "form": "forms/joining.yaml", "asking": "team", "says": "sales" });
    home.write("cases/all.jsonl", format!("{case}\nnot a case\n"));

    let first = home
        .run(&["eval", "cases/all.jsonl", "--json", "--limit", "1"])
        .await;
    let expected = json!({ "id": "a", "changed": { "team": "Sales" }, "offered": {},
        "model_calls": 0, "prompt_tokens": 0, "completion_tokens": 0 });
    assert_eq!(first.succeeded(), format!("{expected}\n"));
    assert!(!home.path("intake.db").exists());

    let all = home.run(&["eval", "cases/all.jsonl"]).await;
    all.failed_with("cases/all.jsonl:2: this is not a case");
}
