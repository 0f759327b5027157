//! The real binary, on a Discord that refuses a DM, a post, an edit or a role.

use super::*;
use crate::support::{
    bot::{Bot, eventually},
    discord::Thread,
};

const CLUB: &str = "title: Club\ngroups: [{name: all, fields: [{name: motto, type: text}]}]";

async fn serving_club() -> (Bot<DiscordSim>, User) {
    let bot = Bot::<DiscordSim>::serving(&[("club", CLUB)]).await;
    let ada = bot.member("Ada");
    (bot, ada)
}

#[tokio::test]
async fn a_member_who_takes_no_dms_is_not_said_to_have_left() {
    let (bot, ada) = serving_club().await;
    bot.venue.set_writable(&Place::Dm(ada.clone()), false);
    let options = [("form", "club"), ("user", ada.id.as_str())];
    bot.admin("form start", &options, "Invited").await;
    let warning = bot.is_told(&bot.admin, "could not send a DM").await;
    warning.has("Privacy Settings").lacks("no longer a member");
    bot.status_comes_to("DMs are closed").await.lacks("left");
    bot.finish();
}

#[tokio::test]
async fn people_are_named_beside_mentions_that_a_client_cannot_show() {
    let (bot, _) = serving_club().await;
    let ada = bot.member("*Ada*_L");
    let post = bot.submit("club", &ada, &["Onwards"]).await;
    post.has("@unknown-user (*Ada*_L)");
    bot.admin("form status", &[], "(*Ada*_L)").await;
    bot.presses(&bot.admin, &post, "Approve", "Approved").await;
    bot.hears(&ada, "approved").await;
    bot.stamped(&post, "Approved by @unknown-user (Sam)").await;
    bot.finish();
}

#[tokio::test]
async fn a_blocked_link_keeps_out_neither_the_post_nor_the_other_answers() {
    let (bot, ada) = serving_club().await;
    bot.venue.block_words("bad.example", 240_000);
    let answer = "Onwards at https://bad.example/club";
    let post = bot.submit("club", &ada, &[answer]).await;
    post.has("Onwards at https[:]//bad[.]example/club");

    let sam = &bot.admin;
    bot.presses(sam, &post, "Evidence", "bad[.]example").await;
    bot.presses(sam, &post, "Approve", "Approved").await;
    bot.hears(&ada, "approved").await;
    bot.stamped(&post, "Approved by").await.has("Onwards");
    bot.finish();
}

#[tokio::test]
async fn a_post_that_automod_blocks_arrives_without_its_answers_and_can_be_decided() {
    let (bot, ada) = serving_club().await;
    bot.begin("club", &ada).await;
    let summary = bot.answers(&ada, &["Scunthorpe"]).await;
    bot.venue.block_words("Scunthorpe", 200_000);
    bot.taps(&ada, &summary, "Submit", "Your reference").await;

    let post = bot.shows(&Place::Review, "AutoMod").await;
    post.has("Club").has("Ada");
    bot.presses(&bot.admin, &post, "Approve", "Approved").await;
    bot.hears(&ada, "approved").await;
    bot.stamped(&post, "Approved").await;
    bot.finish();
}

#[tokio::test]
async fn a_review_thread_that_has_archived_itself_is_reopened() {
    let mut bot = Bot::<DiscordSim>::prepare().await;
    bot.venue.set_review_thread(Thread::Archived);
    bot.home.form("club", CLUB);
    bot.start().await;
    let ada = bot.member("Ada");
    let post = bot.submit("club", &ada, &["Onwards"]).await;

    bot.venue.set_review_thread(Thread::Archived);
    bot.presses(&bot.admin, &post, "Approve", "Approved").await;
    bot.hears(&ada, "approved").await;
    bot.stamped(&post, "Approved by").await;

    bot.venue.set_review_thread(Thread::Archived);
    let erase = [("user", ada.id.as_str())];
    bot.admin("form erase", &erase, "for 1 form").await;
    let is_gone = || {
        let posts = bot.venue.messages(&Place::Review);
        posts.iter().all(|it| it.id != post.id).then_some(())
    };
    eventually("the post to be deleted", is_gone).await;
    assert_eq!(bot.venue.violations(), [""; 0]);
}

#[tokio::test]
async fn a_server_that_requires_two_factor_is_named_by_doctor_and_under_the_post() {
    let mut bot = Bot::<DiscordSim>::prepare().await;
    let (ada, role) = (bot.member("Ada"), bot.venue.role(&[]));
    let form = format!("{CLUB}\nreview: {{discord: {{grant: ['{role}']}}}}");
    bot.home.form("club", &form);
    bot.venue.require_two_factor();
    let doctor = bot.home.run(&["doctor"]).await;
    assert!(doctor.out.contains("requires two-factor"), "{}", doctor.out);

    bot.start().await;
    let post = bot.submit("club", &ada, &["Onwards"]).await;
    bot.presses(&bot.admin, &post, "Approve", "Approved").await;
    bot.hears(&ada, "approved").await;
    bot.shows(&Place::Review, "requires two-factor").await;

    bot.venue.give_owner_two_factor();
    let doctor = bot.home.run(&["doctor"]).await;
    assert!(doctor.out.contains("can grant"), "{}", doctor.out);
    bot.finish();
}
