//! A Slack that leaves fields out, or refuses what is not essential.

use intake::chat::{
    Body, ChannelId, Directory, Member, MessageId, Outgoing, Platform, PlatformError, RoleId,
    Upload,
};
use serde_json::{Value, json};

use super::{Edge, id, text_of};
use crate::support::{
    bot::Bot,
    slack::{REVIEW, SlackSim},
    venue::{Place, Venue},
};

const CLUB: &str = "title: Club\ngroups: [{name: all, fields: [{name: nickname, type: text}]}]";

fn thin(payload: &mut Value) {
    for (parent, name) in [
        ("", "container"),
        ("/event", "channel_type"),
        ("/event", "previous_message"),
        ("/event/files/0", "url_private_download"),
        ("/user", "team_id"),
        ("/channel", "is_member"),
        ("/channel", "is_private"),
    ] {
        if let Some(Value::Object(fields)) = payload.pointer_mut(parent) {
            fields.remove(name);
        }
    }
}

async fn does_the_main_job(bot: &mut Bot<SlackSim>) {
    bot.home.form("club", CLUB);
    bot.start().await;
    let ada = bot.member("Ada");
    let post = bot.submit("club", &ada, &["Countess"]).await;
    bot.presses(&bot.admin, &post, "Approve", "Approved").await;
    bot.hears(&ada, "has been approved").await;
}

#[tokio::test]
async fn the_main_job_needs_only_the_core_scopes_and_the_others_are_named() {
    let mut bot = Bot::<SlackSim>::prepare().await;
    for scope in [
        "channels:history",
        "channels:read",
        "files:read",
        "files:write",
        "groups:history",
        "groups:read",
        "usergroups:read",
    ] {
        bot.venue.remove_scope(scope);
    }
    does_the_main_job(&mut bot).await;
    let log = bot.log();
    assert!(log.contains("files:read, files:write, usergroups:read"));
    assert!(log.contains("channels:read, groups:read"), "{log}");
    bot.admin("form export", &[("form", "club")], "lacks a scope")
        .await;
    bot.finish();
}

#[tokio::test]
async fn the_main_job_needs_no_field_that_another_can_stand_in_for() {
    let mut bot = Bot::<SlackSim>::prepare().await;
    bot.venue.reshape(thin);
    does_the_main_job(&mut bot).await;
    bot.finish();
}

#[tokio::test]
async fn an_edit_without_the_earlier_text_is_told_from_an_unfurl() {
    let mut edge = Edge::start().await;
    edge.sim.reshape(thin);
    let ts = edge.sim.dm(&edge.ada, "example.org").await;
    edge.sim.unfurl(&edge.ada, &ts);
    edge.sim.edit(&edge.ada, &ts, "example.com").await;
    assert_eq!(text_of(&edge.stored().await), "example.org");
    let (message, text) = (MessageId(ts), "example.com".to_owned());
    assert_eq!(edge.stored().await.body, Body::Edit { message, text });
    edge.finish().await;
}

#[tokio::test]
async fn a_channel_that_is_not_said_to_be_public_is_for_its_members() {
    let edge = Edge::start().await;
    edge.sim.reshape(thin);
    let (ada, review) = (id(&edge.ada), ChannelId(REVIEW.into()));
    let sees = edge.slack.can_see(&ada, &Member::default(), &review).await;
    assert_eq!(sees, Ok(false));
    edge.finish().await;
}

#[tokio::test]
async fn a_file_comes_from_its_download_address_or_else_through_a_redirect() {
    let mut edge = Edge::start().await;
    for path in ["/files/", "/moved/"] {
        edge.sim.upload(&edge.ada, "cv.pdf", b"12345").await;
        let Body::Message { files, .. } = edge.stored().await.body else {
            panic!("not a message");
        };
        let file @ Upload { url, .. } = &files[0];
        assert!(url.contains(path), "{url}");
        assert_eq!(edge.slack.download(file, 5).await.unwrap(), b"12345");
        edge.sim.reshape(thin);
    }
    edge.finish().await;
}

#[tokio::test]
async fn history_outlasts_an_odd_message_and_an_unreadable_thread() {
    let mut edge = Edge::start().await;
    edge.sim.refuse("conversations.replies", "unknown_method");
    let question = edge.show(Outgoing::new("Your name?")).await;
    edge.sim.reply_in_thread(&edge.ada, &question.id, "hidden");
    edge.stored().await;
    edge.sim
        .dm_with_fields(&edge.ada, json!({"text": ["not", "text"]}));
    edge.sim.dm(&edge.ada, "Ada").await;
    let (live, after) = (edge.stored().await, MessageId(question.id));
    assert_eq!(edge.missed(&after).await, [live]);
    edge.finish().await;
}

#[tokio::test]
async fn a_group_that_cannot_be_read_has_no_holders() {
    let edge = Edge::start().await;
    let (ada, group) = (id(&edge.ada), RoleId(edge.sim.role(&[&edge.ada])));
    edge.sim.refuse("usergroups.users.list", "paid_teams_only");
    let member = Member::default();
    assert_eq!(
        edge.slack.holds_role(&ada, &member, &group).await,
        Ok(false)
    );
    edge.finish().await;
}

#[tokio::test]
async fn a_refusal_that_will_pass_or_can_be_mended_is_not_final() {
    let edge = Edge::start().await;
    let (review, post) = (edge.slack.review_channel(), Outgoing::new("Post"));
    edge.sim.refuse("chat.postMessage", "accesslimited");
    let sent = edge.send(&review, &post).await;
    assert!(matches!(sent, Err(PlatformError::Forbidden(_))), "{sent:?}");
    edge.sim.refuse("chat.postMessage", "team_added_to_org");
    let sent = edge.send(&review, &post).await;
    assert!(matches!(sent, Err(PlatformError::Throttled(_))), "{sent:?}");
    assert!(edge.sim.messages(&Place::Review).is_empty());
    edge.finish().await;
}
