use intake::{chat::Network, value::Value};

use super::{NOTE, each, json, preview_note, seed::Seed, submit, submit_note, word_after};
use crate::support::{
    bot::{Bot, on_both_platforms},
    discord::DiscordSim,
    venue::{Place, Venue},
};

on_both_platforms!(
    an_export_has_this_platforms_submissions_and_is_logged,
    a_transcript_is_attached_for_this_platform_only_and_is_logged,
    the_withdrawn_and_the_erased_need_all_and_still_verify,
);

async fn an_export_has_this_platforms_submissions_and_is_logged<V: Venue>() {
    let bot = Bot::<V>::serving(&[("note", NOTE)]).await;
    let form = [("form", "note")];
    bot.admin("form export", &form, "no submissions yet").await;
    let ada = bot.member("Ada");
    submit_note(&bot, &ada, "kites").await;
    submit(&bot.home, "note", "grace", &["ships", "3"]).await;
    preview_note(&bot).await;

    let reply = bot.admin("form export", &form, "1 submission,").await;
    let records = serde_json::from_slice(&reply.files[0].1).unwrap();
    assert_eq!(each(&records, "/answers/topic"), ["kites"]);
    let as_csv = [form[0], ("format", "csv")];
    let reply = bot.admin("form export", &as_csv, "1 submission,").await;
    let (name, bytes) = &reply.files[0];
    assert!(name.ends_with(".csv") && bytes.starts_with("\u{feff}id,".as_bytes()));
    let records = json(&bot.home, &["export", "note", "--all"]).await;
    assert_eq!(each(&records, "/answers/topic"), ["kites", "ships"]);

    let journal = bot.home.run(&["audit", "show", "journal"]).await;
    let logged = format!(":{} exported note as csv, records: 1", bot.admin.id);
    assert!(journal.succeeded().contains(&logged));
    bot.finish();
}

async fn a_transcript_is_attached_for_this_platform_only_and_is_logged<V: Venue>() {
    let bot = Bot::<V>::serving(&[("note", NOTE)]).await;
    let (_, post) = submit_note(&bot, &bot.member("Ada"), "kites").await;
    let id = word_after(&post.text, "Reference ");
    let reply = bot.admin("form audit", &[("id", &id)], "The log of").await;
    let transcript = String::from_utf8_lossy(&reply.files[0].1);
    assert!(transcript.contains("Person │ kites"), "{transcript}");
    assert!(transcript.contains(&word_after(&post.text, "audit hash ")));

    let elsewhere = submit(&bot.home, "note", "grace", &["ships", "3"]).await;
    let refusal = bot.admin("form audit", &[("id", &elsewhere)], "").await;
    assert!(refusal.files.is_empty());
    let journal = json(&bot.home, &["audit", "show", "journal", "--json"]).await;
    assert_eq!(each(&journal, "/event/interview"), ["", &id]);
    bot.finish();
}

async fn the_withdrawn_and_the_erased_need_all_and_still_verify<V: Venue>() {
    let bot = Bot::<V>::serving(&[("note", NOTE)]).await;
    let (ada, grace) = (bot.member("Ada"), bot.member("Grace"));
    let (receipt, _) = submit_note(&bot, &ada, "kites").await;
    bot.taps(&ada, &receipt, "Withdraw", "Withdrew").await;
    let (_, post) = submit_note(&bot, &grace, "ships").await;
    bot.venue.press(&bot.admin, &post, "Approve").await;
    bot.is_told(&bot.admin, "Approved").await;
    bot.hears(&grace, "approved").await;
    bot.admin("form erase", &[("user", &grace.id)], "Erased")
        .await;
    bot.shows(&Place::Review, "").await;

    assert_eq!(
        each(&json(&bot.home, &["export", "note"]).await, "/id"),
        [""; 0]
    );
    let all = json(&bot.home, &["export", "note", "--all"]).await;
    assert_eq!(each(&all, "/status"), ["cancelled", "approved"]);
    assert_eq!(each(&all, "/answers/topic"), ["kites", ""]);
    assert_eq!(each(&all, "/person/name"), ["Ada", ""]);
    bot.home.run(&["audit", "verify"]).await.succeeded();
    bot.finish();
}

#[tokio::test]
async fn an_export_too_large_to_attach_names_the_command_and_is_not_logged() {
    let mut bot = Bot::<DiscordSim>::prepare().await;
    bot.home.form("note", NOTE);
    let mut seed = Seed::begin(&bot.home).await;
    // Each is one byte to store, and six in an export.
    let name = "\u{7f}".repeat(1_800_000);
    let answers = vec![Value::Text("Rust".to_owned()), Value::Integer(2)];
    let interview = seed.submitted(Network::Discord, &name, answers);
    seed.add(&interview);
    seed.commit().await;
    bot.start().await;

    let command = "intake export note --output export.json";
    let reply = bot.admin("form export", &[("form", "note")], command).await;
    assert!(reply.files.is_empty());
    let journal = json(&bot.home, &["audit", "show", "journal", "--json"]).await;
    assert!(!each(&journal, "/event/type").contains(&"exported"));
    bot.finish();
}
