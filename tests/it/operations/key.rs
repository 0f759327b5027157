use std::process::Stdio;

use tokio::io::AsyncReadExt;

use super::*;

async fn with_records() -> (Home, String) {
    let home = Home::new();
    for user in ["ada", "grace"] {
        let answers = format!("Ada Lovelace\nscones\n{user}@example.org\nsubmit\n");
        let chat = ["chat", "hello", "--user", user];
        home.run_with(&chat, answers).await.succeeded();
    }
    let records = records(&home).await;
    assert!(records.contains("grace@example.org"), "{records}");
    (home, records)
}

async fn records(home: &Home) -> String {
    home.run(&["audit", "verify"]).await.succeeded();
    home.run(&["export", "hello"]).await.succeeded()
}

fn text(home: &Home, name: &str) -> String {
    fs::read_to_string(home.path(name)).unwrap()
}

fn old_key_file(home: &Home) -> String {
    let mut names = contents(home).into_keys();
    names.find(|it| it.starts_with("intake.key.old-")).unwrap()
}

#[tokio::test]
async fn every_record_opens_with_the_new_key_and_none_with_the_old() {
    let (mut home, before) = with_records().await;
    let old = text(&home, "intake.key");
    home.run(&["backup", "earlier.db"]).await.succeeded();
    let said = home.run(&["key", "rotate"]).await.succeeded();
    assert!(said.contains(&old_key_file(&home)), "{said}");
    assert_eq!(text(&home, &old_key_file(&home)), old);
    assert_eq!(records(&home).await, before);

    home.set("INTAKE_KEY", &old);
    let ran = home.run(&["export", "hello"]).await;
    ran.failed_with("is not this database's");
    home.set("INTAKE_DATABASE", "earlier.db");
    assert_eq!(records(&home).await, before);
}

#[tokio::test]
async fn a_rotation_killed_at_any_step_loses_nothing_and_is_finished_by_the_next() {
    let (home, before) = with_records().await;
    let database = || fs::read(home.path("intake.db")).unwrap();
    let (old_database, old) = (database(), text(&home, "intake.key"));
    home.run(&["key", "rotate"]).await.succeeded();
    let (new_database, new) = (database(), text(&home, "intake.key"));

    for killed_with in [old_database, new_database] {
        home.write("intake.db", killed_with);
        home.write("intake.key", &old);
        home.write("intake.key.new", &new);
        assert_eq!(records(&home).await, before);
        home.run(&["key", "rotate"]).await.succeeded();
        assert_eq!(text(&home, "intake.key"), new);
        assert!(!home.path("intake.key.new").exists());
        assert_eq!(records(&home).await, before);
    }
}

#[tokio::test]
async fn a_key_from_the_variable_is_replaced_by_one_in_a_file() {
    let (mut home, before) = with_records().await;
    let mut key = text(&home, "intake.key");
    fs::remove_file(home.path("intake.key")).unwrap();
    for _ in 0..2 {
        home.set("INTAKE_KEY", &key);
        let said = home.run(&["key", "rotate"]).await.succeeded();
        assert!(said.contains("Set INTAKE_KEY"), "{said}");
        assert_eq!(records(&home).await, before);
        assert_ne!(text(&home, "intake.key.new"), key);
        key = text(&home, "intake.key.new");
    }
    fs::remove_file(home.path("intake.key.new")).unwrap();
    home.set("INTAKE_KEY", &key);
    assert_eq!(records(&home).await, before);
}

#[tokio::test]
async fn the_key_is_not_changed_under_a_process_that_has_the_database_open() {
    let mut bot = Bot::<DiscordSim>::serving(&[]).await;
    let key = text(&bot.home, "intake.key");
    let ran = bot.home.run(&["key", "rotate"]).await;
    ran.failed_with("stop it first");
    bot.stop().await;

    let mut chat = bot.home.command(&["chat", "hello"]);
    chat.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut chat = chat.spawn().unwrap();
    chat.stdout.as_mut().unwrap().read_u8().await.unwrap();
    let ran = bot.home.run(&["key", "rotate"]).await;
    ran.failed_with("holding the database locked");
    assert_eq!(text(&bot.home, "intake.key"), key);
}
