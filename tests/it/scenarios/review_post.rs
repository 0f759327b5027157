use super::forms::{CLUB_ANSWERS, club, form, reviewed_by};
use crate::support::{
    bot::{Bot, on_both_platforms},
    venue::{Place, Seen, Venue},
};

on_both_platforms!(
    the_post_reads_at_a_glance,
    a_long_form_arrives_whole_and_any_of_its_fields_can_be_sent_back,
    a_post_waits_for_its_channel_and_admins_see_why,
    a_reviewer_brings_a_deleted_post_back,
    evidence_speaks_of_a_file_as_a_file,
);

const STAFF: &str = "
title: Staff
review: {decide: false}
groups:
  - name: job
    label: Your job
    fields:
      - name: commute
        type: integer
        rules: [{check: commute < 200, message: That is a long way., level: warning}]
      - {name: address, type: text, private: true}
  - name: contacts
    label: Contact
    repeat: {min: 1, max: 1}
    fields:
      - {name: contact_name, type: text}
";

async fn the_post_reads_at_a_glance<V: Venue>() {
    let bot = Bot::<V>::serving(&[("staff", STAFF)]).await;
    let ada = bot.member("Ada");
    bot.begin("staff", &ada).await;
    let doubt = bot.says(&ada, "250", "That is a long way.").await;
    bot.taps(&ada, &doubt, "Keep mine", "(2 of 3)").await;
    let summary = bot.answers(&ada, &["12 Marmalade Road", "Mary"]).await;
    let receipt = bot
        .taps(&ada, &summary, "Submit", "Your reference is")
        .await;

    let post = bot.shows(&Place::Review, "Staff (version 1) from ").await;
    post.has("Ada").has(
        "\n\nYour job\nCommute (⚠ kept despite a doubt): 250\nAddress: ••••\n\n\
         Contact 1\nContact name: Mary\n\nReference ",
    );
    receipt.has(post.reference());
    assert_eq!(
        post.buttons,
        ["Request changes", "Evidence", "Ask", "Note", "Record"]
    );
    bot.admin("form status", &[], "Staff: 1 submitted")
        .await
        .lacks("Ada");
    bot.finish();
}

/// Reads a message in several parts, of which the last has the buttons.
async fn in_parts<V: Venue>(bot: &Bot<V>, place: &Place) -> (String, Seen) {
    let mut whole = String::new();
    loop {
        let part = bot.venue.next(place).await;
        whole = whole + &part.text + "\n";
        if !part.buttons.is_empty() {
            return (whole, part);
        }
    }
}

async fn a_long_form_arrives_whole_and_any_of_its_fields_can_be_sent_back<V: Venue>() {
    let mut fields = vec!["{name: essay, type: long_text}".to_owned()];
    fields.extend((1..30).map(|n| format!("{{name: q{n}, label: Item {n}, type: integer}}")));
    let bot = Bot::<V>::serving(&[("long", &form("Long", "", &fields))]).await;
    let (ada, sam) = (bot.member("Ada"), &bot.admin);
    bot.begin("long", &ada).await;
    bot.says(&ada, "größe* ".repeat(500).trim(), "(2 of 30)")
        .await;
    for number in 1..29 {
        bot.says(&ada, &(100 + number).to_string(), "✓").await;
    }
    bot.venue.dm(&ada, "129").await;
    let (summary, last) = in_parts(&bot, &Place::Dm(ada.clone())).await;
    bot.taps(&ada, &last, "Submit", "Your reference is").await;
    let (whole, post) = in_parts(&bot, &Place::Review).await;
    for text in [summary, whole] {
        assert_eq!(text.matches("größe*").count(), 500);
        assert!((1..30).all(|n| text.contains(&format!("Item {n}: {}", 100 + n))));
    }

    let page = bot
        .presses(sam, &post, "Request changes", "Which answers")
        .await;
    bot.venue.pick(sam, &page, &["Item 2"]).await;
    let page = bot.is_told(sam, "Item 2.").await;
    let page = bot.presses(sam, &page, "More", "Item 2.").await;
    bot.venue.pick(sam, &page, &["Item 28"]).await;
    let page = bot.is_told(sam, "Item 2, Item 28.").await;
    bot.venue.press(sam, &page, "Write the note").await;
    bot.venue.fill_dialog(sam, "Count again.").await;
    bot.is_told(sam, "Sent back").await;
    bot.shows(&Place::Review, "changes to Item 2, Item 28")
        .await;

    bot.hears(&ada, "You gave: 102").await;
    bot.says(&ada, "2", "You gave: 128").await;
    bot.venue.dm(&ada, "28").await;
    let (_, last) = in_parts(&bot, &Place::Dm(ada.clone())).await;
    bot.taps(&ada, &last, "Submit", "Changes sent").await;
    bot.shows(&Place::Review, "\n\nItem 2: 102 → 2\nItem 28: 128 → 28\n\n")
        .await;
    bot.finish();
}

async fn a_post_waits_for_its_channel_and_admins_see_why<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let ada = bot.member("Ada");
    bot.admin("form retry", &[], "nothing to retry").await;
    bot.begin("club", &ada).await;
    let summary = bot.answers(&ada, CLUB_ANSWERS).await;
    bot.venue.set_writable(&Place::Review, false);
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    bot.status_comes_to("Still trying to deliver 1 message")
        .await
        .has("channel");

    bot.venue.set_writable(&Place::Review, true);
    // Its own next attempt may get there first, so either reply is right.
    bot.admin("form retry", &[], "").await;
    bot.shows(&Place::Review, "Countess").await;
    bot.finish();
}

async fn a_reviewer_brings_a_deleted_post_back<V: Venue>() {
    let mut bot = Bot::<V>::prepare().await;
    let [ada, rae, bo] = ["Ada", "Rae", "Bo"].map(|name| bot.member(name));
    let reviewers = reviewed_by::<V>(&bot.venue.role(&[&rae]));
    bot.home.form("club", &club(&reviewers));
    bot.start().await;
    let post = bot.submit("club", &ada, CLUB_ANSWERS).await;
    let repost = format!("Repost {}", post.reference());
    bot.venue.purge_review();

    let list = bot.my_forms(&rae, "If a post has been deleted").await;
    let choice = bot.presses(&rae, &list, "Repost", "Which should").await;
    let admins_choice = bot.says(&bot.admin, "repost", "Which should").await;
    let mut copies = Vec::new();
    for _ in 0..2 {
        bot.presses(&rae, &choice, &repost, "I am posting").await;
        let copy = bot.shows(&Place::Review, "Nickname: Countess").await;
        assert_eq!(copy.has("Posted again for").buttons, post.buttons);
        copies.push(copy);
    }
    bot.presses(&rae, &copies[0], "Approve", "Approved").await;
    bot.hears(&ada, "has been approved").await;
    for copy in &copies {
        bot.stamped(copy, "Approved by").await;
    }

    bot.venue.purge_review();
    bot.says(&rae, &repost, "I am posting").await;
    let copy = bot.shows(&Place::Review, "Nickname: Countess").await;
    let decided = bot.stamped(&copy, "Approved by").await;
    assert_eq!(decided.buttons, ["Reopen", "Evidence", "Note", "Record"]);

    bot.says(&bo, "repost", "Nothing is waiting").await;
    bot.says(&bo, &repost, "Only this form's reviewers").await;
    bot.venue.demote(&bot.admin);
    bot.taps(
        &bot.admin,
        &admins_choice,
        &repost,
        "Only this form's reviewers",
    )
    .await;
    bot.finish();
}

async fn evidence_speaks_of_a_file_as_a_file<V: Venue>() {
    let proof = form("Club", "", &["{name: proof, type: file}"]);
    let bot = Bot::<V>::serving(&[("club", &proof)]).await;
    let (ada, rae) = (bot.member("Ada"), bot.member("Rae"));
    bot.venue.admit_to_review(&rae);
    bot.begin("club", &ada).await;
    bot.venue.upload(&ada, "proof.txt", b"First aid").await;
    let summary = bot.hears(&ada, "Is it right?").await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    let post = bot.shows(&Place::Review, "Evidence opens it").await;

    bot.presses(&bot.admin, &post, "Evidence", "↳ uploaded")
        .await
        .lacks("typed");
    bot.presses(&rae, &post, "Evidence", "Proof: •••• (a file)\n")
        .await
        .lacks("proof.txt");
    bot.finish();
}

#[tokio::test]
async fn a_doubt_that_follows_from_a_private_answer_is_not_marked_in_the_channel() {
    let fields = [
        "{name: pregnant, type: boolean, private: true}",
        "{name: load, type: integer, rules: [{check: not pregnant or load < 10, message: Heavy., level: warning}]}",
    ];
    let form = super::forms::form("Lifting", "", &fields);
    let bot = Bot::<crate::support::discord::DiscordSim>::serving(&[("lifting", &form)]).await;
    let ada = bot.member("Ada");
    bot.begin("lifting", &ada).await;
    let doubt = bot.answers(&ada, &["yes", "20"]).await;
    let summary = bot.taps(&ada, &doubt, "Keep mine", "Is it right?").await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    bot.shows(&Place::Review, "Load: 20").await.lacks("doubt");
    bot.finish();
}
