//! A start that cannot work says why in one sentence, and leaves the folder as it was.

mod database;
mod examples;
mod platforms;

use std::{collections::BTreeMap, fs};

use crate::support::{
    bot::Bot,
    discord::DiscordSim,
    home::{Home, Ran},
    venue::Venue,
};

/// The bytes of each file. The lock and SQLite's index of its log hold no data.
pub fn contents(home: &Home) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(home.path(".")).unwrap().map(Result::unwrap);
    let files = entries.filter(|it| it.path().is_file());
    let named = files.map(|it| (it.file_name().display().to_string(), it.path()));
    named
        .filter(|(name, _)| !name.ends_with("-shm") && !name.ends_with(".lock") && name != "log")
        .map(|(name, path)| (name, fs::read(path).unwrap()))
        .collect()
}

/// Warnings may come first; the last line is the reason.
async fn is_refused(home: &Home, arguments: &[&str], words: &str) -> Ran {
    let before = contents(home);
    let ran = home.run(arguments).await;
    let reason = ran.err.lines().last().unwrap_or_default();
    assert_eq!(ran.code, Some(1), "{ran:?}");
    assert!(reason.contains(words), "no “{words}” in {ran:?}");
    assert!(reason.ends_with('.'), "{reason}");
    assert!(before == contents(home), "a file changed: {ran:?}");
    ran
}

#[tokio::test]
async fn bad_usage_exits_with_2() {
    let home = Home::new();
    for arguments in [
        &["sevre"][..],
        &["backup"],
        &["chat", "--user", " "],
        &["serve", "--now"],
    ] {
        assert_eq!(home.run(arguments).await.code, Some(2), "{arguments:?}");
    }
    assert!(contents(&home).is_empty());
}

#[tokio::test]
async fn a_bad_variable_is_named_and_its_value_is_not() {
    for name in [
        "DISCORD_ADMIN_ROLE",
        "DISCORD_REVIEW_CHANNEL",
        "INTAKE_CONFIRM_DATE",
        "INTAKE_KEY",
        "INTAKE_LISTEN",
        "INTAKE_LOG",
        "INTAKE_LOG_FORMAT",
        "INTAKE_MESSAGES_PER_MINUTE",
        "INTAKE_MODEL_DAILY_CALLS",
        "INTAKE_WEBHOOK_PRIVATE",
        "INTAKE_WEBHOOK_URL",
        "OPENAI_BASE_URL",
    ] {
        let mut bot = Bot::<DiscordSim>::prepare().await;
        bot.home.set(name, "s3cret");
        let ran = is_refused(&bot.home, &["serve"], name).await;
        assert!(!ran.err.contains("s3cret"), "{ran:?}");
    }
}

#[tokio::test]
async fn a_missing_or_faulty_form_stops_the_start() {
    let mut bot = Bot::<DiscordSim>::prepare().await;
    is_refused(&bot.home, &["chat", "helo"], "one of:").await;
    is_refused(&bot.home, &["chat", "lost.yaml"], "check the path").await;

    bot.home.form("broken", "title: A\ngrops: []\n");
    let ran = is_refused(&bot.home, &["serve"], "No form can be used").await;
    assert!(ran.err.contains("broken.yaml:2:1"), "{ran:?}");

    bot.home.set("INTAKE_FORMS", "elsewhere");
    is_refused(&bot.home, &["serve"], "INTAKE_FORMS").await;
}

#[tokio::test]
async fn a_bad_env_file_stops_only_the_commands_that_need_settings() {
    let home = Home::new();
    home.write(".env", "# Ours\nINTAKE_KEY: s3cret\n");
    for arguments in [&[][..], &["serve"], &["chat"], &["backup", "copy.db"]] {
        let ran = is_refused(&home, arguments, ".env:2:").await;
        assert!(!ran.err.contains("s3cret"));
    }
    for arguments in [&["schema"][..], &["check", "hello"], &["--help"], &["init"]] {
        home.run(arguments).await.succeeded();
    }
    home.write(".env", b"A\0=\x001\0");
    is_refused(&home, &["chat"], "save it again as UTF-8").await;
    home.write(".env", b"\xff\xfeA\0=\x001\0");
    home.run(&["chat"]).await.succeeded();
}

#[tokio::test]
async fn the_environment_comes_before_the_env_file_and_a_misspelling_is_pointed_out() {
    let mut home = Home::new();
    home.write(".env", "INTAKE_DATABASE=file.db\nINTAKE_FROMS=mine\n");
    let ran = home.run(&["chat"]).await;
    assert!(ran.err.contains("did you mean INTAKE_FORMS?"), "{ran:?}");
    assert!(home.path("file.db").exists());

    home.set("INTAKE_DATABASE", "environment.db");
    home.run(&["chat"]).await.succeeded();
    assert!(home.path("environment.db").exists());
}

#[tokio::test]
async fn init_writes_what_works_and_overwrites_nothing() {
    let home = Home::new();
    home.form("hello", "mine");
    let out = home.run(&["init"]).await.succeeded();
    assert!(out.contains("kept  forms/hello.yaml") && out.contains("wrote .env"));
    assert_eq!(fs::read(home.path("forms/hello.yaml")).unwrap(), b"mine");

    home.run(&["check", "gift_declaration"]).await.succeeded();
    let ran = home.run(&[]).await;
    assert!(!ran.err.contains(".env"), "{ran:?}");
    assert!(ran.succeeded().contains("What is your full name?"));
    assert!(!home.run(&["init"]).await.succeeded().contains("wrote"));
}
