use sqlx::{ConnectOptions, Connection, SqliteConnection, sqlite::SqliteConnectOptions};

use super::*;

async fn with_a_draft() -> Bot<DiscordSim> {
    let bot = Bot::prepare().await;
    let ran = bot.home.run_with(&["chat", "hello"], "Ada\n").await;
    ran.succeeded();
    bot
}

async fn has_its_draft(home: &Home) {
    let out = home.run(&["chat", "hello"]).await.succeeded();
    assert!(out.contains("(2 of 3)"), "{out}");
}

async fn nothing_starts(home: &Home, words: &str) {
    is_refused(home, &["serve"], words).await;
    is_refused(home, &["chat", "hello"], words).await;
}

async fn execute(home: &Home, statements: &'static str) -> SqliteConnection {
    let options = SqliteConnectOptions::new().filename(home.path("intake.db"));
    let mut connection = options.create_if_missing(true).connect().await.unwrap();
    let run = sqlx::raw_sql(statements).execute(&mut connection);
    run.await.unwrap();
    connection
}

#[tokio::test]
async fn a_missing_or_wrong_key_is_never_replaced() {
    let mut bot = with_a_draft().await;
    let key = fs::read_to_string(bot.home.path("intake.key")).unwrap();
    fs::remove_file(bot.home.path("intake.key")).unwrap();
    nothing_starts(&bot.home, "needs its key").await;

    let utf16 = key.bytes().flat_map(|byte| [byte, 0]).collect();
    for (bytes, words) in [
        (vec![b'a'; 64], "is not this database's"),
        (Vec::new(), "must hold the key itself"),
        (utf16, "as UTF-8"),
    ] {
        bot.home.write("intake.key", bytes);
        nothing_starts(&bot.home, words).await;
    }

    let from_notepad = format!("\u{feff}{} \r\n", key.trim());
    bot.home.write("intake.key", from_notepad);
    has_its_draft(&bot.home).await;
    fs::remove_file(bot.home.path("intake.key")).unwrap();
    bot.home.set("INTAKE_KEY", &key);
    has_its_draft(&bot.home).await;
}

#[tokio::test]
async fn a_wrong_key_after_a_crash_leaves_the_write_ahead_log_alone() {
    let mut bot = Bot::<DiscordSim>::serving(&[]).await;
    bot.kill().await;
    assert!(bot.home.path("intake.db-wal").exists());
    bot.home.set("INTAKE_KEY", &"a".repeat(64));
    nothing_starts(&bot.home, "The key in INTAKE_KEY").await;
}

#[tokio::test]
async fn somebody_elses_file_is_left_alone() {
    let bot = Bot::<DiscordSim>::prepare().await;
    for bytes in ["x".to_owned(), "name,email\n".repeat(500)] {
        bot.home.write("intake.db", bytes);
        nothing_starts(&bot.home, "not an Intake database").await;
    }
    for statements in [
        "CREATE TABLE notes (text)",
        "PRAGMA journal_mode = WAL; CREATE VIEW one AS SELECT 1",
        "CREATE TABLE _sqlx_migrations (version); INSERT INTO _sqlx_migrations VALUES (1)",
    ] {
        fs::remove_file(bot.home.path("intake.db")).unwrap();
        execute(&bot.home, statements).await.close().await.unwrap();
        nothing_starts(&bot.home, "not an Intake database").await;
    }
}

#[tokio::test]
async fn a_path_that_cannot_hold_a_database_is_named() {
    for (path, words) in [(".", "is a folder"), ("lost/a.db", "no folder lost")] {
        let mut bot = Bot::<DiscordSim>::prepare().await;
        bot.home.set("INTAKE_DATABASE", path);
        nothing_starts(&bot.home, words).await;
    }
}

#[tokio::test]
async fn a_damaged_database_is_left_for_recovery() {
    let bot = with_a_draft().await;
    let mut bytes = fs::read(bot.home.path("intake.db")).unwrap();
    bot.home.write("intake.db", &bytes[..bytes.len() / 2]);
    nothing_starts(&bot.home, "restore it from a backup").await;

    let late_page = bytes.len() - 3 * 4096;
    bytes[late_page..][..4096].fill(0xff);
    bot.home.write("intake.db", bytes);
    is_refused(&bot.home, &["serve"], "restore it from a backup").await;
}

#[tokio::test]
async fn an_emptied_database_is_not_started_afresh_unasked() {
    let mut bot = with_a_draft().await;
    bot.home.write("intake.db", "");
    nothing_starts(&bot.home, "is empty, though it has a key").await;
    let key = fs::read_to_string(bot.home.path("intake.key")).unwrap();
    fs::remove_file(bot.home.path("intake.key")).unwrap();
    bot.home.set("INTAKE_KEY", &key);
    nothing_starts(&bot.home, "is empty, though it has a key").await;

    fs::remove_file(bot.home.path("intake.db")).unwrap();
    bot.home.run(&["chat"]).await.succeeded();
}

#[tokio::test]
async fn a_newer_database_asks_for_an_upgrade() {
    let bot = with_a_draft().await;
    let newer = "INSERT INTO _sqlx_migrations (version, description, success, checksum,
                 execution_time) VALUES (9999, 'later', 1, x'00', 0);
                 ALTER TABLE root RENAME master_id TO renamed";
    execute(&bot.home, newer).await.close().await.unwrap();
    nothing_starts(&bot.home, "upgrade").await;
}

#[tokio::test]
async fn a_read_only_database_works_again_once_it_is_writable() {
    let bot = with_a_draft().await;
    let path = bot.home.path("intake.db");
    let writable = path.metadata().unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    nothing_starts(&bot.home, "read-only").await;

    fs::set_permissions(&path, writable).unwrap();
    has_its_draft(&bot.home).await;
}

#[tokio::test]
async fn a_locked_database_is_reported() {
    let bot = with_a_draft().await;
    // Reading the file from this process would release the lock, so no bytes are compared.
    let holder = execute(&bot.home, "BEGIN IMMEDIATE").await;
    let both = tokio::join!(bot.home.run(&["serve"]), bot.home.run(&["chat", "hello"]));
    both.0.failed_with("holding the database locked");
    both.1.failed_with("holding the database locked");
    holder.close().await.unwrap();
    has_its_draft(&bot.home).await;
}

/// A limit on file size makes writes fail as a full disk does.
#[cfg(unix)]
#[tokio::test]
async fn a_disk_with_no_room_loses_nothing() {
    let bot = with_a_draft().await;
    let before = fs::read(bot.home.path("intake.db")).unwrap();
    for arguments in [&["serve"][..], &["chat"], &["backup", "copy.db"], &["init"]] {
        let ran = bot.home.run_with_file_limit(arguments, 1).await;
        ran.failed_with("space");
    }
    assert!(before == fs::read(bot.home.path("intake.db")).unwrap());
    assert!(
        !contents(&bot.home)
            .keys()
            .any(|it| it.contains("copy") || it.contains("backup"))
    );
    bot.home.run(&["init"]).await.succeeded();
    bot.home
        .run(&["check", "gift_declaration"])
        .await
        .succeeded();
    has_its_draft(&bot.home).await;
}

#[tokio::test]
async fn a_second_serve_is_refused_and_the_first_carries_on() {
    let bot = Bot::<DiscordSim>::serving(&[]).await;
    let second = bot.home.run(&["serve"]).await;
    second.failed_with("Another `intake serve`");
    bot.begin("hello", &bot.member("Ada")).await;
    bot.finish();
}

#[tokio::test]
async fn first_starts_at_the_same_moment_share_one_database() {
    let home = Home::new();
    let chat = async |user| home.run(&["chat", "--user", user]).await.succeeded();
    for out in futures_util::future::join_all(["A", "B", "C", "D"].map(chat)).await {
        assert!(out.contains("(1 of 9)"), "{out}");
    }
}
