//! The database's files, changed under a running bot.

use super::*;

/// Ada has answered once before the backup, and once after.
async fn serving_past_a_backup() -> Bot<DiscordSim> {
    let bot = Bot::<DiscordSim>::serving(&[]).await;
    let ada = bot.member("Ada");
    bot.begin("hello", &ada).await;
    bot.says(&ada, "Ada Lovelace", "favorite food").await;
    bot.home.run(&["backup", "backup.db"]).await.succeeded();
    bot.says(&ada, "scones", "email").await;
    bot
}

async fn stops_without_confirming_more(bot: &Bot<DiscordSim>) {
    bot.venue.dm(&bot.member("Bo"), "hello").await;
    eventually(async || bot.log().contains("start Intake again")).await;
    let has_ended = async || {
        let lock = fs::File::open(bot.home.path("intake.db.lock"));
        lock.unwrap().try_lock().is_ok()
    };
    eventually(has_ended).await;
    assert!(bot.venue.unread().is_empty());
}

async fn exported(home: &Home) -> String {
    home.run(&["audit", "verify"]).await.succeeded();
    home.run(&["export", "hello", "--all"]).await.succeeded()
}

#[tokio::test]
async fn a_database_that_is_moved_or_deleted_stops_the_bot_and_is_saved() {
    for (from, to) in [
        ("backup.db", "intake.db"),
        ("intake.db", "elsewhere"),
        ("intake.db-wal", "elsewhere"),
    ] {
        let mut bot = serving_past_a_backup().await;
        fs::rename(bot.home.path(from), bot.home.path(to)).unwrap();
        stops_without_confirming_more(&bot).await;
        if to == "intake.db" {
            let restored = exported(&bot.home).await;
            assert!(restored.contains("Lovelace") && !restored.contains("scones"));
        }
        let mut names = contents(&bot.home).into_keys();
        let saved = names.find(|it| it.starts_with("intake-replaced-") && it.ends_with(".db"));
        let saved = saved.unwrap_or_else(|| panic!("{}", bot.log()));
        assert!(bot.log().contains(&saved));
        bot.home.set("INTAKE_DATABASE", &saved);
        assert!(exported(&bot.home).await.contains("scones"), "{from}");
    }
}

#[tokio::test]
async fn a_backup_copied_over_the_database_stops_the_bot_and_stays_whole() {
    let bot = serving_past_a_backup().await;
    let backup = fs::read(bot.home.path("backup.db")).unwrap();
    bot.home.write("intake.db", &backup);
    stops_without_confirming_more(&bot).await;
    assert!(fs::read(bot.home.path("intake.db")).unwrap() == backup);
    assert!(!exported(&bot.home).await.contains("scones"));
}

#[tokio::test]
async fn a_plain_copy_from_an_earlier_run_is_noticed_too() {
    let mut bot = Bot::<DiscordSim>::serving(&[]).await;
    bot.stop().await;
    let earlier = fs::read(bot.home.path("intake.db")).unwrap();
    bot.start().await;
    bot.home.write("intake.db", earlier);
    stops_without_confirming_more(&bot).await;
}
