use std::process::Stdio;

use tokio::net::TcpListener;

use super::*;
use crate::support::{slack::SlackSim, venue::Membership};

/// Drops every connection, or holds each one open in silence.
async fn out_of_order(hangs: bool) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        let mut held = Vec::new();
        while let Ok(connection) = listener.accept().await {
            held.extend(hangs.then_some(connection));
        }
    });
    address
}

async fn refuses<V: Venue>(name: &str, value: &str, words: &str) {
    let mut bot = Bot::<V>::prepare().await;
    bot.home.set(name, value);
    let ran = is_refused(&bot.home, &["serve"], words).await;
    assert!(!ran.err.contains("s3cret"), "{ran:?}");
    assert_eq!(fs::read_dir(bot.home.path(".")).unwrap().count(), 0);
}

#[tokio::test]
async fn a_wrong_token_or_channel_leaves_nothing_behind() {
    for (name, value, words) in [
        ("DISCORD_TOKEN", "", "No platform is set up"),
        ("DISCORD_TOKEN", "s3cret", "Reset Token"),
        ("DISCORD_REVIEW_CHANNEL", "", "Copy Channel ID"),
        ("DISCORD_REVIEW_CHANNEL", "5", "The bot cannot see channel"),
    ] {
        refuses::<DiscordSim>(name, value, words).await;
    }
    for (name, value, words) in [
        ("SLACK_BOT_TOKEN", "", "SLACK_BOT_TOKEN is not set"),
        ("SLACK_BOT_TOKEN", "xoxb-s3cret", "SLACK_BOT_TOKEN is not"),
        ("SLACK_APP_TOKEN", "xapp-s3cret", "SLACK_APP_TOKEN is not"),
        ("SLACK_REVIEW_CHANNEL", "C0LOST", "/invite"),
        (
            "SLACK_REVIEW_CHANNEL",
            "xoxb-1234-5678-s3cret",
            "channel id",
        ),
    ] {
        refuses::<SlackSim>(name, value, words).await;
    }
}

#[tokio::test]
async fn with_no_platform_in_reach_the_start_ends_with_the_reason() {
    let down = out_of_order(false).await;
    tokio::join!(
        refuses::<DiscordSim>("DISCORD_API_URL", &down, "Discord could not be reached"),
        refuses::<SlackSim>("SLACK_API_URL", &down, "Slack did not answer"),
    );
}

#[tokio::test]
async fn a_platform_that_is_down_does_not_stop_the_other() {
    for hangs in [false, true] {
        let mut bot = Bot::<SlackSim>::prepare().await;
        bot.home.set("DISCORD_TOKEN", "unchecked");
        bot.home.set("DISCORD_REVIEW_CHANNEL", "1");
        bot.home.set("DISCORD_API_URL", &out_of_order(hangs).await);
        bot.start().await;
        bot.begin("hello", &bot.member("Ada")).await;
        bot.finish();
    }
}

#[tokio::test]
async fn a_mistake_in_either_platform_stops_the_start() {
    let (mut bot, slack) = (Bot::<DiscordSim>::prepare().await, SlackSim::start().await);
    bot.home.set_all(slack.env());
    bot.home.set("SLACK_BOT_TOKEN", "xoxb-wrong");
    is_refused(&bot.home, &["serve"], "SLACK_BOT_TOKEN").await;
}

#[tokio::test]
async fn with_a_token_and_no_command_it_serves() {
    let bot = Bot::<DiscordSim>::prepare().await;
    let _process = bot.home.command(&[]).stderr(Stdio::null()).spawn().unwrap();
    bot.venue.connected().await;
    let ada = bot.venue.join("Ada", Membership::Member);
    bot.says(&ada, "hello", "Employee onboarding: open to you")
        .await;
}
