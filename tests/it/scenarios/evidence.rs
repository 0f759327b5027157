use super::forms::form;
use crate::{
    reports::alter,
    support::{
        bot::{Bot, on_both_platforms},
        venue::{Place, Venue},
    },
};

on_both_platforms!(
    evidence_opens_a_record_whose_file_was_lost_and_names_the_file,
    evidence_shows_the_whole_message_unless_it_holds_a_private_answer,
    the_channel_cannot_tell_what_a_private_answer_led_to,
    an_interview_begun_before_a_field_was_made_private_is_masked,
    the_post_names_what_could_not_be_worked_out,
    evidence_attaches_every_file_of_a_field,
);

async fn evidence_shows_the_whole_message_unless_it_holds_a_private_answer<V: Venue>() {
    let fields = [
        "{name: age, type: integer}",
        "{name: email, type: email}",
        "{name: phone, type: phone, private: true}",
        "{name: rating, type: integer}",
        "{name: site, type: url}",
    ];
    let bot = Bot::<V>::serving(&[("club", &form("Club", "", &fields))]).await;
    let (ada, rae) = (bot.member("Ada"), bot.member("Rae"));
    bot.venue.admit_to_review(&rae);
    let answers = [
        "age 36, email ada@example.org",
        "+44 20 7946 0018",
        "1815",
        "site https://example.org/ada, phone: +44 20 7946 0018",
    ];
    let post = bot.submit("club", &ada, &answers).await;

    let shared = "↳ the whole message: “age 36, email ada@example.org”";
    bot.presses(&rae, &post, "Evidence", shared)
        .await
        .has("↳ the whole message is under Age\nPhone")
        .lacks("“1815”")
        .lacks("7946");
    bot.presses(&bot.admin, &post, "Evidence", shared)
        .await
        .has(&format!("↳ the whole message: “{}”", answers[3]));
    bot.finish();
}

async fn evidence_opens_a_record_whose_file_was_lost_and_names_the_file<V: Venue>() {
    let claim = form("Claim", "", &["{name: receipt, type: file}"]);
    let mut bot = Bot::<V>::serving(&[("claim", &claim)]).await;
    let ada = bot.member("Ada");
    bot.begin("claim", &ada).await;
    bot.venue.upload(&ada, "r.pdf", b"%PDF taxi").await;
    bot.hears(&ada, "r.pdf").await;
    bot.says(&ada, "submit", "Your reference is").await;
    let post = bot.shows(&Place::Review, "audit hash").await;
    bot.stop().await;
    alter(&bot.home, "DELETE FROM files").await;
    bot.start().await;

    bot.presses(&bot.admin, &post, "Evidence", "r.pdf is missing")
        .await;
    bot.finish();
}

const HEALTH: &str = "
title: Health
groups:
  - name: you
    fields:
      - {name: nickname, type: text}
      - {name: pregnant, type: boolean, private: true}
      - {name: weeks, type: integer, when: pregnant}
  - name: maternity
    when: pregnant
    fields:
      - {name: months_off, type: integer}
";

async fn the_channel_cannot_tell_what_a_private_answer_led_to<V: Venue>() {
    let bot = Bot::<V>::serving(&[("health", HEALTH)]).await;
    let [ada, bo, rae] = ["Ada", "Bo", "Rae"].map(|name| bot.member(name));
    bot.venue.admit_to_review(&rae);
    let yes = bot.submit("health", &ada, &["Zed", "yes", "12", "9"]).await;
    let no = bot.submit("health", &bo, &["Zed", "no"]).await;

    let mut views = Vec::new();
    for post in [&yes, &no] {
        let evidence = bot.presses(&rae, post, "Evidence", "Pregnant: ••••").await;
        let picker = bot.presses(&rae, post, "Request changes", "Which").await;
        let after_the_name = |text: &str| text.split_once('\n').unwrap().1.to_owned();
        let answers = after_the_name(post.text.split_once("Reference").unwrap().0);
        views.push((answers, after_the_name(&evidence.text), picker.options));
    }
    assert_eq!(views[0], views[1]);
    bot.presses(&bot.admin, &yes, "Evidence", "Months off: 9")
        .await;

    bot.sends_back(&bot.admin, &yes, &["Weeks"], "Sure?").await;
    bot.shows(&Place::Review, "Sure?").await.lacks("Weeks");
    bot.hears(&ada, "Sure?").await;
    let summary = bot.says(&ada, "13", "Is it right?").await;
    bot.taps(&ada, &summary, "Submit", "Changes sent").await;
    bot.shows(
        &Place::Review,
        "None of the answers that are shown here has changed",
    )
    .await
    .lacks("Weeks");
    bot.finish();
}

async fn an_interview_begun_before_a_field_was_made_private_is_masked<V: Venue>() {
    let open = HEALTH.replace(", private: true", "");
    let bot = Bot::<V>::serving(&[("health", &open)]).await;
    let (ada, rae) = (bot.member("Ada"), bot.member("Rae"));
    bot.venue.admit_to_review(&rae);
    bot.begin("health", &ada).await;
    let summary = bot.answers(&ada, &["Zed", "yes", "12", "9"]).await;
    bot.venue
        .publish(&bot.admin, "health.yaml", HEALTH.as_bytes())
        .await;
    bot.is_told(&bot.admin, "as version 2").await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;

    let post = bot.shows(&Place::Review, "(version 1)").await;
    let evidence = bot.presses(&rae, &post, "Evidence", "Zed").await;
    for seen in [post, evidence] {
        seen.has("Pregnant: ••••").lacks("Weeks").lacks("Maternity");
    }
    bot.finish();
}

async fn the_post_names_what_could_not_be_worked_out<V: Venue>() {
    let fields = [
        "{name: guests, type: integer}",
        "{name: share, type: computed, value: 100 / guests}",
        "{name: children, type: integer, private: true}",
        "{name: sweets, type: computed, value: 100 / children}",
    ];
    let bot = Bot::<V>::serving(&[("party", &form("Party", "", &fields))]).await;
    let post = bot.submit("party", &bot.member("Ada"), &["0", "0"]).await;
    post.has("⚠ Share could not be worked out.").lacks("Sweets");
    bot.presses(
        &bot.admin,
        &post,
        "Evidence",
        "⚠ Sweets could not be worked out.",
    )
    .await;
    bot.finish();
}

async fn evidence_attaches_every_file_of_a_field<V: Venue>() {
    let fields = ["{name: bill, type: file, max_files: 3}"];
    let bot = Bot::<V>::serving(&[("claim", &form("Claim", "", &fields))]).await;
    let (ada, rae) = (bot.member("Ada"), bot.member("Rae"));
    bot.venue.admit_to_review(&rae);
    bot.begin("claim", &ada).await;
    let sent = ["front.txt", "back.txt"].map(|name| (name.to_owned(), name.as_bytes().to_vec()));
    for (name, bytes) in &sent {
        bot.venue.upload(&ada, name, bytes).await;
        bot.hears(&ada, name).await;
    }
    bot.says(&ada, "submit", "Your reference is").await;
    let post = bot
        .shows(&Place::Review, "Bill: •••• (2 files; Evidence opens them)")
        .await;

    bot.presses(&rae, &post, "Evidence", "Bill: •••• (2 files)")
        .await
        .lacks(".txt");
    let reply = bot
        .presses(&bot.admin, &post, "Evidence", "front.txt, back.txt")
        .await;
    // Discord gives each further file a message of its own, and Slack puts them all in the DM.
    let places = [
        Place::Private(bot.admin.clone()),
        Place::Dm(bot.admin.clone()),
    ];
    let mut files = reply.files;
    while files.len() < sent.len() {
        let place = &places[usize::from(V::NAME == "slack")];
        files.extend(bot.venue.next(place).await.files);
    }
    assert_eq!(files, sent);
    bot.finish();
}
