//! One process, two platforms.

use tokio::net::TcpListener;

use super::forms::{CLUB_ANSWERS, club};
use crate::support::{
    bot::{Bot, eventually, on_both_platforms},
    discord::DiscordSim,
    slack::SlackSim,
    venue::Venue,
};

on_both_platforms!(the_other_platform_being_down_stops_nothing);

#[tokio::test]
async fn each_platforms_admins_see_and_change_only_their_own() {
    let mut discord = Bot::<DiscordSim>::prepare().await;
    let slack = Bot::<SlackSim>::prepare().await;
    discord.home.set_all(slack.venue.env());
    discord.home.form("club", &club(""));
    discord.start().await;
    slack.venue.connected().await;
    let (ada, bo) = (discord.member("Ada"), slack.member("Bo"));
    discord.submit("club", &ada, CLUB_ANSWERS).await;
    slack.begin("club", &bo).await;

    discord
        .admin("form status", &[], "Ada")
        .await
        .lacks("progress");
    slack.admin("form status", &[], "Bo").await.lacks("review");
    discord
        .admin("form close", &[("form", "club")], "is closed")
        .await;
    slack.begin("club", &slack.member("Cy")).await;

    let reviewed = club(&format!("review: {{slack: {{reviewers: [{}]}}}}", bo.id));
    slack
        .venue
        .publish(&slack.admin, "club.yaml", reviewed.as_bytes())
        .await;
    slack.is_told(&slack.admin, "as version 2").await;
    discord.admin("form list", &[], "version 2").await;
    discord
        .venue
        .publish(&discord.admin, "club.yaml", club("").as_bytes())
        .await;
    discord
        .is_told(&discord.admin, "review.slack can be changed only by")
        .await;

    slack.venue.revoke_tokens();
    slack.venue.drop_connection(false).await;
    eventually("Slack's end", || {
        discord.log().contains("SLACK_").then_some(())
    })
    .await;
    discord.my_forms(&ada, "waiting for review").await;
    assert_eq!(
        slack.venue.unread().len() + slack.venue.violations().len(),
        0
    );
    discord.finish();
}

async fn the_other_platform_being_down_stops_nothing<V: Venue>() {
    let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (mut other, url) = match V::NAME {
        "discord" => (SlackSim::start().await.env(), "SLACK_API_URL"),
        _ => (DiscordSim::start().await.env(), "DISCORD_API_URL"),
    };
    other.push((
        url.to_owned(),
        format!("http://{}", silent.local_addr().unwrap()),
    ));
    let mut bot = Bot::<V>::prepare().await;
    bot.home.set_all(other);
    bot.home.form("club", &club(""));
    bot.start().await;

    drop(silent.accept().await.unwrap());
    eventually("a retry", || {
        bot.log().contains("Trying again").then_some(())
    })
    .await;
    bot.submit("club", &bot.member("Ada"), CLUB_ANSWERS).await;
    bot.finish();
}

#[tokio::test]
async fn retention_cannot_be_shortened_over_the_other_platforms_people() {
    let mut discord = Bot::<DiscordSim>::prepare().await;
    let slack = Bot::<SlackSim>::prepare().await;
    discord.home.set_all(slack.venue.env());
    discord.home.form("club", &club(""));
    discord.start().await;
    slack.venue.connected().await;
    let on_discord = async |settings, reply| {
        let (admin, file) = (&discord.admin, club(settings));
        discord
            .venue
            .publish(admin, "club.yaml", file.as_bytes())
            .await;
        discord.is_told(admin, reply).await
    };

    on_discord("retention: 2 years", "retention is now shorter").await;
    slack.begin("club", &slack.member("Bo")).await;
    on_discord("retention: 1 year", "on the other platform").await;
    on_discord("retention: 24 months\ntimezone: Asia/Tokyo", "as version 3")
        .await
        .lacks("shorter");
    on_discord("", "as version 4").await;
    on_discord("retention: 9 years", "on the other platform").await;

    let file = club("retention: 1 year");
    slack
        .venue
        .publish(&slack.admin, "club.yaml", file.as_bytes())
        .await;
    slack.is_told(&slack.admin, "as version 5").await;
    discord.finish();
}
