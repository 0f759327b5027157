//! Exports, the audit log, statistics and the webhook, through the real binary.

mod audit;
mod commands;
mod committing;
mod export;
mod failures;
mod files;
mod formats;
mod seed;
mod stats;
mod tampering;
pub mod webhook;

use serde_json::Value;
use sqlx::{Connection, SqliteConnection, sqlite::SqliteConnectOptions};

use crate::support::{
    bot::Bot,
    home::Home,
    venue::{Place, Seen, User, Venue},
};

const NOTE: &str = "
title: Note
groups:
  - name: main
    fields:
      - {name: topic, type: text}
      - {name: seats, type: integer}
";

fn home_with(id: &str, yaml: &str) -> Home {
    let home = Home::new();
    home.form(id, yaml);
    home
}

/// Types the lines into `intake chat`, and gives what it printed.
async fn chat(home: &Home, form: &str, user: &str, lines: &[&str]) -> String {
    let input = lines.join("\n") + "\n";
    let ran = home.run_with(&["chat", form, "--user", user], input).await;
    ran.succeeded()
}

/// Answers and submits in the terminal, and gives the reference.
async fn submit(home: &Home, form: &str, user: &str, answers: &[&str]) -> String {
    let printed = chat(home, form, user, &[answers, &["submit"]].concat()).await;
    word_after(&printed, "Your reference is ")
}

/// Completes [`NOTE`] in a DM, and gives the receipt and the review post.
async fn submit_note<V: Venue>(bot: &Bot<V>, user: &User, topic: &str) -> (Seen, Seen) {
    bot.begin("note", user).await;
    bot.says(user, topic, "(2 of 2)").await;
    let summary = bot.says(user, "2", "Is it right?").await;
    let receipt = bot.taps(user, &summary, "Submit", "reference is").await;
    (receipt, bot.shows(&Place::Review, topic).await)
}

/// Completes [`NOTE`] as a preview.
async fn preview_note<V: Venue>(bot: &Bot<V>) {
    let admin = &bot.admin;
    bot.admin("form preview", &[("form", "note")], "").await;
    bot.hears(admin, "(1 of 2)").await;
    bot.says(admin, "Rehearsal", "(2 of 2)").await;
    let summary = bot.says(admin, "2", "Is it right?").await;
    bot.taps(admin, &summary, "Submit", "").await;
    bot.hears(admin, "").await;
}

#[track_caller]
fn word_after(text: &str, lead: &str) -> String {
    let Some((_, rest)) = text.split_once(lead) else {
        panic!("no “{lead}” in:\n{text}");
    };
    rest.chars()
        .take_while(char::is_ascii_alphanumeric)
        .collect()
}

async fn json(home: &Home, arguments: &[&str]) -> Value {
    serde_json::from_str(&home.run(arguments).await.succeeded()).unwrap()
}

/// One value from each record.
fn each<'r>(records: &'r Value, pointer: &str) -> Vec<&'r str> {
    let value = |record: &'r Value| record.pointer(pointer).and_then(Value::as_str);
    let records = records.as_array().unwrap().iter();
    records.map(|it| value(it).unwrap_or("")).collect()
}

/// Changes the database behind Intake's back.
pub async fn alter(home: &Home, sql: &str) {
    let options = SqliteConnectOptions::new().filename(home.path("intake.db"));
    let mut connection = SqliteConnection::connect_with(&options).await.unwrap();
    let statements = sqlx::raw_sql(sqlx::AssertSqlSafe(sql));
    let done = statements.execute(&mut connection).await.unwrap();
    assert!(done.rows_affected() > 0, "{sql} changed nothing");
    connection.close().await.unwrap();
}
