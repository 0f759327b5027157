use intake::state::{Event, TranscriptEvent};

use super::{
    clockwork::audit_log,
    forms::{CLUB_ANSWERS, club, form, reviewed_by},
};
use crate::support::{
    bot::{Bot, on_both_platforms},
    discord::DiscordSim,
    slack::SlackSim,
    venue::{Membership, Place, Seen, User, Venue},
};

on_both_platforms!(
    every_command_is_for_admins_as_of_now,
    every_review_button_is_for_reviewers_as_of_now,
    a_persons_buttons_are_theirs_alone,
    a_page_of_status_is_for_admins_as_of_now,
);

const NOT_ADMIN: &str = "Only admins can do that";
const NOT_REVIEWER: &str = "Only this form's reviewers";
const NOT_YOURS: &str = "somebody else's form";

pub fn not_a_member<V: Venue>() -> &'static str {
    match V::NAME {
        "discord" => "I work for another server",
        _ => "I only serve the members",
    }
}

struct Cast {
    person: User,
    reviewer: User,
    member: User,
    outsider: User,
    post: Seen,
}

async fn submitted<V: Venue>() -> (Bot<V>, Cast) {
    let mut bot = Bot::<V>::prepare().await;
    let [person, reviewer, member] = ["Ada", "Rae", "Bo"].map(|name| bot.member(name));
    let role = bot.venue.role(&[&reviewer, &person]);
    bot.home.form("club", &club(&reviewed_by::<V>(&role)));
    bot.start().await;
    let cast = Cast {
        post: bot.submit("club", &person, CLUB_ANSWERS).await,
        outsider: bot.venue.join("Eve", Membership::Outsider),
        person,
        reviewer,
        member,
    };
    (bot, cast)
}

async fn every_command_is_for_admins_as_of_now<V: Venue>() {
    let (bot, cast) = submitted::<V>().await;
    let former = bot.venue.join("Fay", Membership::Admin);
    bot.venue.command(&former, "form list", &[]).await;
    bot.is_told(&former, "Chess club").await;
    bot.venue.demote(&former);

    let (form, user) = (("form", "club"), ("user", cast.person.id.as_str()));
    let mut commands = vec![
        ("start", vec![form, user]),
        ("cancel", vec![form, user]),
        ("erase", vec![user]),
        ("audit", vec![("id", cast.post.reference())]),
    ];
    commands.extend(["status", "list", "retry"].map(|name| (name, vec![])));
    let of_a_form = ["panel", "get", "preview", "close", "open", "stats"];
    commands.extend(of_a_form.map(|name| (name, vec![form])));
    for (user, refusal) in [
        (&cast.person, NOT_ADMIN),
        (&cast.reviewer, NOT_ADMIN),
        (&cast.member, NOT_ADMIN),
        (&former, NOT_ADMIN),
        (&cast.outsider, not_a_member::<V>()),
    ] {
        for (name, options) in &commands {
            bot.venue
                .command(user, &format!("form {name}"), options)
                .await;
            assert!(bot.is_told(user, refusal).await.files.is_empty());
        }
        bot.venue
            .publish(user, "club.yaml", club("").as_bytes())
            .await;
        bot.is_told(user, refusal).await;
    }
    bot.my_forms(&cast.outsider, not_a_member::<V>()).await;
    let panel = bot.panel("club").await;
    bot.presses(&cast.outsider, &panel, "Start", not_a_member::<V>())
        .await;
    bot.admin("form list", &[], "version 1, 2 fields, by invitation")
        .await;
    bot.admin("form status", &[], "Chess club: 1 waiting for review")
        .await;
    bot.finish();
}

async fn every_review_button_is_for_reviewers_as_of_now<V: Venue>() {
    let (bot, cast) = submitted::<V>().await;
    let (post, rae) = (&cast.post, &cast.reviewer);
    let picker = bot
        .presses(rae, post, "Request changes", "Which answers")
        .await;
    bot.presses(rae, post, "Approve", "Approved").await;
    bot.hears(&cast.person, "approved").await;
    let approved = bot.stamped(post, "Approved by").await;
    bot.venue.demote(rae);

    for (user, refusal) in [
        (rae, NOT_REVIEWER),
        (&cast.person, "You cannot review your own form"),
        (&cast.member, NOT_REVIEWER),
        (&cast.outsider, not_a_member::<V>()),
    ] {
        for button in ["Approve", "Request changes", "Evidence"] {
            bot.presses(user, post, button, refusal).await;
        }
        bot.presses(user, &approved, "Reopen", refusal).await;
    }
    bot.presses(&bot.admin, &approved, "Reopen", "Reopened")
        .await;
    bot.hears(&cast.person, "reopened").await;
    bot.rejects(&cast.person, post, "No.", "your own form")
        .await;
    for (user, refusal) in [(rae, NOT_REVIEWER), (&cast.member, NOT_REVIEWER)] {
        bot.rejects(user, post, "No.", refusal).await;
    }
    bot.venue.pick(rae, &picker, &["Rating"]).await;
    bot.venue.fill_dialog(rae, "Again.").await;
    bot.is_told(rae, NOT_REVIEWER).await;
    bot.my_forms(&cast.person, "waiting for review")
        .await
        .lacks("your review");

    let own = bot.submit("club", &bot.admin, CLUB_ANSWERS).await;
    bot.presses(&bot.admin, &own, "Approve", "your own form")
        .await;
    bot.finish();
}

async fn a_persons_buttons_are_theirs_alone<V: Venue>() {
    let (bot, cast) = submitted::<V>().await;
    let (ada, id) = (&cast.person, cast.post.reference());
    let list = bot.my_forms(ada, id).await;
    let sure = bot
        .presses(ada, &list, "Delete my data", "cannot be undone")
        .await;
    for (user, refusal) in [
        (&bot.admin, NOT_YOURS),
        (&cast.reviewer, NOT_YOURS),
        (&cast.member, NOT_YOURS),
        (&cast.outsider, not_a_member::<V>()),
    ] {
        bot.presses(user, &list, &format!("See {id}"), refusal)
            .await;
        bot.presses(user, &list, &format!("Withdraw {id}"), refusal)
            .await;
        bot.presses(user, &sure, "Yes, delete everything", refusal)
            .await;
    }
    bot.says(&cast.member, &format!("see {id}"), "no forms for you")
        .await;
    bot.my_forms(&cast.member, "no forms for you")
        .await
        .lacks(id);
    bot.my_forms(&cast.reviewer, "Waiting for your review")
        .await
        .has(id);
    bot.finish();
}

async fn a_page_of_status_is_for_admins_as_of_now<V: Venue>() {
    let (bot, cast) = submitted::<V>().await;
    for _ in 0..15 {
        bot.invite("club", &bot.member("Guest")).await;
    }
    let page = bot.admin("form status", &[], "Page 1 of 2").await;
    bot.venue.demote(&bot.admin);
    for (user, refusal) in [
        (&bot.admin, NOT_ADMIN),
        (&cast.person, NOT_ADMIN),
        (&cast.reviewer, NOT_ADMIN),
        (&cast.member, NOT_ADMIN),
        (&cast.outsider, not_a_member::<V>()),
    ] {
        bot.presses(user, &page, "Next", refusal).await;
    }
    bot.finish();
}

/// `insider` can see the review channel of a form that names no reviewers.
async fn reviews_without_seeing_private_values<V: Venue>(
    bot: &Bot<V>,
    post: &Seen,
    insider: &User,
) {
    bot.presses(&bot.member("Bo"), post, "Evidence", NOT_REVIEWER)
        .await;
    let masked = bot
        .presses(insider, post, "Evidence", "only to admins and")
        .await;
    masked
        .has("Age: 36\n↳ typed “thirty-six”")
        .lacks("Marmalade");
    bot.presses(&bot.admin, post, "Evidence", "12 Marmalade Road")
        .await
        .has("audit log records");
    let log = audit_log(bot, post.reference()).await;
    let revealed_to = log.iter().filter_map(|event| match event {
        Event::Transcript(TranscriptEvent::Revealed { to }) => Some(to.name.as_str()),
        _ => None,
    });
    assert_eq!(revealed_to.collect::<Vec<_>>(), ["Sam"]);
    bot.presses(insider, post, "Approve", "Approved").await;
}

fn with_a_private_field(settings: &str) -> String {
    let fields = [
        "{name: age, type: integer}",
        "{name: address, type: text, private: true}",
    ];
    form("Club", settings, &fields)
}

const ANSWERS: &[&str] = &["thirty-six", "12 Marmalade Road"];

#[tokio::test]
async fn on_discord_whoever_sees_the_channel_reviews_a_form_that_names_nobody() {
    let bot = Bot::<DiscordSim>::serving(&[("club", &with_a_private_field(""))]).await;
    let (ada, rae) = (bot.member("Ada"), bot.member("Rae"));
    bot.venue.let_review(&rae.id);
    let post = bot.submit("club", &ada, ANSWERS).await;
    reviews_without_seeing_private_values(&bot, &post, &rae).await;
    bot.hears(&ada, "approved").await;
    bot.finish();
}

#[tokio::test]
async fn on_slack_whoever_sees_the_channel_reviews_a_form_that_names_nobody() {
    let bot = Bot::<SlackSim>::serving(&[("club", &with_a_private_field(""))]).await;
    let (ada, rae) = (bot.member("Ada"), bot.member("Rae"));
    bot.venue.keep_review_to(&rae);
    let post = bot.submit("club", &ada, ANSWERS).await;
    reviews_without_seeing_private_values(&bot, &post, &rae).await;
    bot.hears(&ada, "approved").await;
    bot.finish();
}

#[tokio::test]
async fn a_press_on_somebody_elses_question_changes_nothing() {
    let bot = Bot::<DiscordSim>::serving(&[("club", &club(""))]).await;
    let (ada, bo) = (bot.member("Ada"), bot.member("Bo"));
    bot.begin("club", &ada).await;
    let summary = bot.answers(&ada, CLUB_ANSWERS).await;
    let panel = bot.panel("club").await;
    for button in summary.raw["components"][0]["components"]
        .as_array()
        .unwrap()
    {
        bot.venue
            .press_id(&bo, &panel, button["custom_id"].as_str().unwrap())
            .await;
        bot.is_told(&bo, NOT_YOURS).await;
    }
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    bot.shows(&Place::Review, "Countess").await;
    bot.finish();
}
