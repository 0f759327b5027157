use super::*;
use crate::support::slack::SlackSim;

on_both_platforms!(a_sound_set_up_passes_and_is_left_as_it_was);

const BANK: &str = "title: Bank\ngroups: [{name: all, fields: [{name: account, type: iban}]}]\n";

/// Exactly these faults, in this order.
async fn finds(home: &Home, expected: &[&str]) {
    let ran = home.run(&["doctor"]).await;
    let faults: Vec<&str> = ran
        .out
        .lines()
        .filter(|it| it.starts_with("FAULT"))
        .collect();
    assert_eq!(ran.code, Some(i32::from(!expected.is_empty())), "{ran:?}");
    assert_eq!(faults.len(), expected.len(), "{}", ran.out);
    for (fault, words) in faults.iter().zip(expected) {
        assert!(fault.contains(words), "no “{words}” in:\n{}", ran.out);
    }
}

async fn a_sound_set_up_passes_and_is_left_as_it_was<V: Venue>() {
    let mut bot = Bot::<V>::prepare().await;
    let model = give_a_model(&mut bot.home).await;
    model.respond_with(|_| Reply::fill(&[("full_name", "Ada", "Ada")]));
    let out = bot.home.run(&["doctor"]).await.succeeded();
    assert!(
        out.contains("calls tools") && out.contains("post in"),
        "{out}"
    );
    assert_eq!(fs::read_dir(bot.home.path(".")).unwrap().count(), 0);

    bot.home.run(&["chat"]).await.succeeded();
    let before = contents(&bot.home);
    finds(&bot.home, &[]).await;
    assert!(before == contents(&bot.home));

    bot.start().await;
    finds(&bot.home, &[]).await;
    bot.begin("hello", &bot.member("Ada")).await;
    bot.finish();
}

#[tokio::test]
async fn every_check_runs_whatever_the_others_find() {
    let mut bot = Bot::<DiscordSim>::prepare().await;
    let model = give_a_model(&mut bot.home).await;
    model.script([Reply::prose("Hello Ada!")]);
    let role = bot.venue.high_role();
    let review = format!("review: {{discord: {{channel: '5', grant: ['{role}']}}}}");
    bot.home.form("bank", &format!("{BANK}{review}\n"));
    bot.home.form("broken", "title: [");
    bot.home.write("intake.db", "notes");
    bot.home.set("INTAKE_WEBHOOK_URL", "nowhere");
    bot.home.set("INTAKE_LISTEN", "9090");
    bot.home.set("SLACK_BOT_TOKEN", "xoxb-alone");
    bot.venue.set_writable(&Place::Review, false);
    let expected = [
        "INTAKE_WEBHOOK_",
        "Set INTAKE_LISTEN",
        "The form broken",
        "not an Intake database",
        "lacks Send Messages",
        "cannot see channel 5",
        "drag the bot's role above it",
        "SLACK_APP_TOKEN is not set",
        "a model that supports tools",
    ];
    finds(&bot.home, &expected).await;
}

#[tokio::test]
async fn a_regulated_form_is_a_fault_where_it_can_never_be_started() {
    let mut bot = Bot::<DiscordSim>::prepare().await;
    bot.home.form("bank", BANK);
    finds(&bot.home, &["regulated field account"]).await;
    let slack = SlackSim::start().await;
    bot.home.set_all(slack.env());
    finds(&bot.home, &[]).await;
}

#[tokio::test]
async fn no_token_is_sent_anywhere_while_the_env_file_is_unreadable() {
    let bot = Bot::<DiscordSim>::prepare().await;
    bot.home.write(".env", "DISCORD_API_URL: elsewhere\n");
    finds(&bot.home, &[".env:1:"]).await;
    assert_eq!(bot.venue.requests(), []);
}

#[cfg(unix)]
#[tokio::test]
async fn a_key_that_others_can_read_is_a_fault() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    home.run(&["chat"]).await.succeeded();
    finds(&home, &["No platform"]).await;
    fs::set_permissions(home.path("intake.key"), fs::Permissions::from_mode(0o644)).unwrap();
    finds(&home, &["chmod 600 intake.key", "No platform"]).await;
}

#[tokio::test]
async fn a_stuck_review_post_is_a_fault() {
    let bot = Bot::<DiscordSim>::serving(&[]).await;
    let ada = bot.member("Ada");
    bot.venue.set_writable(&Place::Review, false);
    bot.begin("hello", &ada).await;
    for (answer, reply) in [
        ("Ada", "food"),
        ("tea", "email"),
        ("ada@example.org", "Is it right?"),
        ("submit", "reference"),
    ] {
        bot.says(&ada, answer, reply).await;
    }
    eventually(async || bot.home.run(&["doctor"]).await.out.contains("/form retry")).await;
    finds(&bot.home, &["failing on discord: 1", "lacks Send Messages"]).await;
}

#[tokio::test]
async fn a_file_in_the_forms_folder_that_is_not_served_is_named() {
    let mut bot = Bot::<DiscordSim>::prepare().await;
    bot.home.write("forms/bank.yaml.txt", BANK);
    let out = bot.home.run(&["doctor"]).await.succeeded();
    bot.start().await;
    assert!(out.contains("bank.yaml.txt") && bot.log().contains("bank.yaml.txt"));
}

#[tokio::test]
async fn a_clock_that_has_leapt_is_a_fault() {
    let bot = Bot::<DiscordSim>::prepare().await;
    bot.home.run(&["chat"]).await.succeeded();
    crate::reports::alter(&bot.home, "REPLACE INTO checkpoints VALUES ('clock', 0)").await;
    finds(&bot.home, &["leapt since 1970-01-01"]).await;
}

#[tokio::test]
async fn ids_for_a_platform_that_is_not_set_up_get_a_note() {
    let bot = Bot::<DiscordSim>::prepare().await;
    let form = "title: Kit\ngroups: [{name: all, fields: [{name: wish, type: text}]}]\n";
    for (id, keys) in [
        ("posted", "review: {slack: {channel: C0123ABCD}}"),
        ("owned", "owners: {slack: [U0123ABCD]}"),
        ("plain", ""),
    ] {
        bot.home.form(id, &format!("{form}{keys}\n"));
    }
    let out = bot.home.run(&["doctor"]).await.succeeded();
    let is_noted = |id| {
        out.contains(&format!(
            "The form {id} names channels or people under `slack`"
        ))
    };
    assert_eq!(
        ["posted", "owned", "plain"].map(is_noted),
        [true, true, false],
        "{out}"
    );
}
