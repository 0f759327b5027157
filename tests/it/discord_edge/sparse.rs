//! A Discord that leaves fields out, changes their shape, or refuses what is not essential.

use serde_json::{Value, json};

use super::*;
use crate::support::{
    bot::Bot,
    discord::{APPLICATION, GUILD},
};

const CLUB: &str = "title: Club\ngroups: [{name: all, fields: [{name: nickname, type: text}]}]";

/// Serenity requires each of these, and Intake reads none.
fn thin(node: &mut Value) {
    const UNREAD: [&str; 8] = [
        "attachment_size_limit",
        "entitlements",
        "locale",
        "tts",
        "pinned",
        "embeds",
        "deaf",
        "proxy_url",
    ];
    match node {
        Value::Array(items) => items.iter_mut().for_each(thin),
        Value::Object(fields) => {
            fields.retain(|name, value| {
                !UNREAD.contains(&name.as_str()) && (name != "options" || *value != json!([]))
            });
            fields.values_mut().for_each(thin);
            if fields.contains_key("username") {
                fields.insert("collectibles".into(), json!({"nameplate": {"new": 1}}));
            }
        }
        _ => {}
    }
}

#[tokio::test]
async fn the_main_job_needs_no_field_that_it_does_not_read() {
    let mut bot = Bot::<DiscordSim>::prepare().await;
    bot.venue.reshape(thin);
    bot.home.form("club", CLUB);
    bot.start().await;
    let (ada, sam) = (bot.member("Ada"), bot.admin.clone());
    bot.admin("form list", &[], "Club").await;
    bot.begin("club", &ada).await;

    bot.kill().await;
    bot.venue.dm(&ada, "Countess").await;
    bot.start().await;
    let summary = bot.hears(&ada, "Countess").await;
    bot.taps(&ada, &summary, "Submit", "Your reference").await;

    let post = bot.shows(&Place::Review, "Countess").await;
    bot.rejects(&sam, &post, "We are full.", "Rejected").await;
    bot.hears(&ada, "We are full.").await;
    bot.shows(&Place::Review, "We are full.").await;
    bot.finish();
}

#[tokio::test]
async fn edits_files_and_suggestions_need_none_either() {
    let mut edge = Edge::start().await;
    edge.sim.reshape(thin);
    let message = edge.sim.dm(&edge.ada, "first").await;
    edge.sim.edit(&edge.ada, &message, "second").await;
    assert_eq!(words(&edge.event().await), "first");
    assert_eq!(words(&edge.event().await), "second");

    edge.sim.upload(&edge.ada, "cv.pdf", b"12345").await;
    let Body::Message { files, .. } = edge.event().await.body else {
        panic!("not a message");
    };
    assert_eq!(edge.discord.download(&files[0], 5).await.unwrap(), b"12345");
    edge.sim.publish(&edge.sam, "club.yaml", b"title").await;
    assert!(matches!(edge.event().await.body, Body::Command(_)));
    let suggested = edge.sim.autocomplete(&edge.sam, "form start", "form29");
    assert_eq!(suggested.await, ["form29"]);
    edge.finish().await;
}

#[tokio::test]
async fn dms_are_heard_though_the_commands_cannot_be_registered() {
    let sim = DiscordSim::start().await;
    let path = format!("applications/{APPLICATION}/commands");
    sim.refuse("PUT", &path, 403, 50001);
    let mut edge = Edge::listen(sim, &[]).await;
    assert_eq!(edge.hears().await, Heard::Connected);
    let registering = || edge.sim.requests().into_iter().find(|it| it.0 == "PUT");
    crate::support::bot::eventually("the registration", registering).await;
    edge.show(&edge.dm(), &Outgoing::new("Your name?")).await;
    edge.sim.dm(&edge.ada, "Ada").await;
    assert_eq!(words(&edge.event().await), "Ada");
    assert!(!edge.listening.is_finished());
    edge.finish().await;
}

#[tokio::test]
async fn unreadable_roles_leave_people_members_and_make_nobody_an_admin() {
    let edge = Edge::start().await;
    edge.sim.refuse("GET", &format!("guilds/{GUILD}"), 404, 0);
    let sam = edge.discord.member(&id(&edge.sam)).await.unwrap().unwrap();
    assert_eq!((sam.name.as_str(), sam.admin), ("Sam", false));
    edge.finish().await;
}

#[tokio::test]
async fn a_post_that_may_not_be_a_reply_is_sent_on_its_own() {
    let edge = Edge::start().await;
    edge.sim.bar_replies();
    let first = edge.show(&Place::Review, &Outgoing::new("First")).await;
    let post = Post {
        channel: &edge.discord.review_channel(),
        message: &Outgoing::new("Second"),
        key: &SendKey("second".into()),
        under: Some(&MessageId(first.id)),
    };
    edge.discord.send(&post).await.unwrap();
    let second = edge.sim.next(&Place::Review).await;
    assert_eq!((second.text.as_str(), second.under), ("Second", None));
    edge.finish().await;
}
