//! What holds for somebody who is known only by the address that came with their link.

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{Served, VENDOR};
use crate::support::venue::{Membership, Place, Seen, User, Venue};

const MAYA: &str = "maya@example.org";
const INVITATIONS: &str = "/forms/vendor/invitations";

fn maya() -> Value {
    let answers = json!({"company": "Acme", "staff": 12, "turnover": 987_654});
    json!({"person": {"name": "Maya", "email": MAYA}, "answers": answers})
}

/// Gives the post.
async fn maya_submits(api: &Served) -> Seen {
    let record = api.invite("vendor", maya()).await;
    api.say(&record, &["Start", "Submit"]).await;
    api.bot.shows(&Place::Review, "Acme").await
}

async fn is_told(api: &Served, user: &User, command: &str, options: &[(&str, &str)], reply: &str) {
    api.bot.venue.command(user, command, options).await;
    let told = api.bot.is_told(user, reply).await;
    assert!(told.lacks("Acme").files.is_empty());
}

#[tokio::test]
async fn a_form_that_is_taken_once_is_one_interview_for_each_address() {
    let api: Served = Served::start(&[("vendor", VENDOR)], &[]).await;
    let body = maya();
    let racing = join_all((0..8).map(|_| api.post(INVITATIONS, &body))).await;
    let first = racing[0].is(201);
    racing.iter().for_each(|it| assert_eq!(it.is(201), first));
    let (id, link) = (
        first["id"].as_str().unwrap(),
        first["link"].as_str().unwrap(),
    );
    api.link("vendor", "Maya@Example.org", link).await;

    let record = format!("/records/{id}");
    api.say(&record, &["Start"]).await;
    api.link("vendor", MAYA, "already begun")
        .await
        .has(id)
        .lacks(link);
    api.say(&record, &["Submit"]).await;
    api.post(INVITATIONS, &maya()).await.is(409);
    api.link("vendor", MAYA, "taken only once").await;
    api.link("vendor", "tom@example.org", "personal link")
        .await
        .lacks(id);
}

#[tokio::test]
async fn a_form_that_is_taken_many_times_is_new_each_time_until_a_rejection_cools_it_down() {
    let form = format!("multiple: true\ncooldown: 30 days{VENDOR}");
    let api: Served = Served::start(&[("vendor", &form)], &[]).await;
    let first = api.invite("vendor", maya()).await;
    assert_ne!(api.invite("vendor", maya()).await, first);
    let post = maya_submits(&api).await;
    api.link("vendor", MAYA, "personal link").await;

    api.bot
        .rejects(&api.bot.admin, &post, "Too small", "Rejected")
        .await;
    api.post(INVITATIONS, &maya()).await.is(409);
    api.link("vendor", MAYA, "was rejected")
        .await
        .lacks(&api.web);
}

#[tokio::test]
async fn an_anonymous_form_has_no_personal_link_without_mail() {
    let form = format!("anonymous: true{VENDOR}");
    let api: Served = Served::start(&[("vendor", &form)], &[]).await;
    api.link("vendor", MAYA, "by mail alone").await;
    api.post(INVITATIONS, &json!({"person": {"email": MAYA}}))
        .await
        .is(409);
    let invited = api.get("/forms/vendor/records?status=invited").await;
    assert_eq!(invited.is(200)["records"], json!([]));
}

#[tokio::test]
async fn a_member_can_neither_decide_nor_read_what_they_sent_as_a_guest() {
    let api: Served = Served::start(&[("vendor", VENDOR)], &[]).await;
    let (bot, sam) = (&api.bot, &api.bot.admin);
    bot.venue.set_email(sam, MAYA);
    let post = maya_submits(&api).await;
    for button in ["Approve", "Request changes", "Evidence"] {
        bot.presses(sam, &post, button, "your own form").await;
    }
    for command in ["form show", "form audit"] {
        is_told(
            &api,
            sam,
            command,
            &[("id", post.reference())],
            "your own form",
        )
        .await;
    }
    let tom = bot.member("Tom");
    bot.venue.admit_to_review(&tom);
    bot.presses(&tom, &post, "Approve", "Approved").await;
    api.bot.finish();
}

#[tokio::test]
async fn a_member_has_no_hand_in_the_steps_of_what_they_sent_as_a_guest() {
    let form = format!("steps: [{{name: budget, decide: true}}]{VENDOR}");
    let api: Served = Served::start(&[("vendor", &form)], &[]).await;
    let (bot, sam) = (&api.bot, &api.bot.admin);
    let (own, tom) = (bot.venue.join("Maya", Membership::Admin), bot.member("Tom"));
    bot.venue.set_email(&own, MAYA);
    let post = maya_submits(&api).await;
    post.has("unverified");

    bot.presses(&own, &post, "Approve", "your own form").await;
    let options = [("id", post.reference()), ("user", &tom.id)];
    is_told(&api, &own, "form reassign", &options, "your own form").await;
    let options = [("id", post.reference()), ("user", &own.id)];
    is_told(&api, sam, "form reassign", &options, "own form").await;
    bot.presses(sam, &post, "Approve", "Approved").await;
    api.bot.finish();
}

#[tokio::test]
async fn a_person_is_given_by_id_or_named_in_full_and_no_reply_lists_members() {
    let form = "
title: Visit
groups:
  - name: about
    fields:
      - {name: host, type: person}
";
    let api: Served = Served::start(&[("visit", form)], &[]).await;
    let tom = api.bot.member("Tom Okafor");
    api.bot.venue.set_email(&tom, "tom@example.org");
    api.bot.member("Tom Berg");
    let host = json!({"platform": "slack", "id": tom.id, "name": "Tom Okafor"});
    let guest = |answers| json!({"person": {"name": "Maya"}, "answers": answers});

    let given = guest(json!({"host": {"platform": "slack", "id": tom.id}}));
    let record = api.invite("visit", given).await;
    assert_eq!(api.get(&record).await.is(200)["answers"]["host"], host);
    for wrong in [
        json!("Tom Okafor"),
        json!({"platform": "slack", "id": "UNOBODY"}),
    ] {
        let body = guest(json!({"host": wrong}));
        let problem = api.post("/forms/visit/invitations", &body).await.is(422);
        assert_eq!(problem["errors"][0]["field"], "host");
    }

    for whole in ["tom okafor", "tom@example.org"] {
        let record = api.invite("visit", guest(json!({}))).await;
        api.say(&record, &["Start"]).await;
        let mention = format!("<@{}>", tom.id);
        for part in ["Tom", "T O", "t@o", "@tom", "@", &tom.id, &mention] {
            let reply = api.say(&record, &[part]).await.to_string();
            assert!(
                !reply.contains("Okafor") && !reply.contains("Berg"),
                "{reply}"
            );
        }
        api.say(&record, &[whole]).await;
        assert_eq!(api.get(&record).await.is(200)["answers"]["host"], host);
    }
}
