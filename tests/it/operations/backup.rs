use super::*;

#[tokio::test]
async fn a_backup_of_a_running_bot_restores_with_its_key() {
    let mut bot = Bot::<DiscordSim>::serving(&[]).await;
    let ada = bot.member("Ada");
    bot.begin("hello", &ada).await;
    bot.says(&ada, "Ada Lovelace", "favorite food").await;

    let said = bot.home.run(&["backup", "it's.db"]).await.succeeded();
    assert!(said.contains("without the key in intake.key"), "{said}");
    let copy = bot.home.path("it's.db");
    assert!(
        !fs::read(&copy)
            .unwrap()
            .windows(8)
            .any(|it| it == b"Lovelace")
    );
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&copy.metadata().unwrap()) & 0o777,
        0o600
    );

    bot.kill().await;
    for name in ["intake.db", "intake.db-wal", "intake.db-shm"] {
        fs::remove_file(bot.home.path(name)).unwrap();
    }
    fs::copy(copy, bot.home.path("intake.db")).unwrap();
    bot.start().await;
    bot.says(&ada, "scones", "email").await;
    bot.says(&ada, "ada@example.org", "Name: Ada Lovelace")
        .await;
    bot.finish();
}

#[tokio::test]
async fn a_backup_that_cannot_be_made_changes_nothing() {
    let home = Home::new();
    let ran = home.run(&["backup", "copy.db"]).await;
    ran.failed_with("There is no database");
    assert!(contents(&home).is_empty());

    home.run(&["chat"]).await.succeeded();
    home.write("taken.db", "");
    let before = contents(&home);
    for (file, words) in [
        ("taken.db", "never overwrites"),
        ("intake.db", "never overwrites"),
        (".", "never overwrites"),
        ("lost/copy.db", "a folder that exists"),
    ] {
        home.run(&["backup", file]).await.failed_with(words);
    }
    assert!(before == contents(&home));
}

#[tokio::test]
async fn a_backup_without_its_key_is_kept_and_is_a_failure() {
    let home = Home::new();
    home.run(&["chat"]).await.succeeded();
    let key = fs::read(home.path("intake.key")).unwrap();
    fs::remove_file(home.path("intake.key")).unwrap();
    let ran = home.run(&["backup", "copy.db"]).await;
    ran.failed_with("needs its key");
    assert!(contents(&home).keys().eq(["copy.db", "intake.db"]));
    home.write("intake.key", "a".repeat(64));
    let ran = home.run(&["backup", "other.db"]).await;
    ran.failed_with("is not this database's");

    home.write("intake.key", key);
    fs::rename(home.path("copy.db"), home.path("intake.db")).unwrap();
    home.run(&["audit", "verify"]).await.succeeded();
}

#[cfg(unix)]
#[tokio::test]
async fn a_backup_clears_away_a_killed_one_but_not_a_running_one() {
    let home = Home::new();
    home.run(&["chat"]).await.succeeded();
    let [killed, running] = ["a", "b"].map(|it| format!("out/unfinished-intake-backup-{it}"));
    for folder in [&killed, &running] {
        home.write(&format!("{folder}/part"), "SQLite");
    }
    let in_use = fs::File::open(home.path(&running)).unwrap();
    in_use.lock().unwrap();
    home.run(&["backup", "out/copy.db"]).await.succeeded();
    assert!(!home.path(killed).exists() && home.path(running).exists());
    assert_eq!(home.path("out").read_dir().unwrap().count(), 2);
}
