//! A file that gets a tick is stored, whenever it came, and one that is declined is not.

use std::collections::HashSet;

use futures_util::future::join_all;
use intake::{
    app::limits::FILES_IN_A_MESSAGE,
    chat::InterviewId,
    state::{Event, RecordEvent},
    store::{IfMissing, Location, Store},
    value::Value,
};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{count, database, finish, until_idle};
use crate::support::{
    bot::{Bot, on_both_platforms},
    discord::DiscordSim,
    venue::{Place, Seen, User, Venue},
};

on_both_platforms!(
    a_file_sent_before_its_question_is_kept_once_taken,
    a_declined_file_is_deleted,
    an_offer_whose_file_was_lost_is_withdrawn,
    a_file_sent_to_a_finished_form_is_named,
);

const CLAIM: &str = "
title: Claim
access: open
multiple: true
groups:
  - name: all
    fields:
      - {name: purpose, type: text}
      - {name: receipt, type: file}
      - {name: town, type: text, required: false}
      - {name: ticket, type: file, required: false}
";

const FILES: &str = "SELECT count(*) FROM files";

async fn offered<V: Venue>() -> (Bot<V>, User, Seen) {
    let bot = Bot::<V>::serving(&[("claim", CLAIM)]).await;
    let ada = bot.member("Ada");
    bot.says(&ada, "hello", "(1 of 4)").await;
    bot.venue.upload(&ada, "r.pdf", b"%PDF taxi").await;
    let offer = bot.hears(&ada, "r.pdf").await;
    (bot, ada, offer)
}

async fn submitted<V: Venue>() -> (Bot<V>, User, Seen) {
    let (bot, ada, offer) = offered::<V>().await;
    bot.taps(&ada, &offer, "Yes", "✓ Receipt: r.pdf").await;
    bot.answers(&ada, &["Taxi", "Leeds"]).await;
    let summary = bot.says(&ada, "skip", "Is it right?").await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    let post = bot.shows(&Place::Review, "Taxi").await;
    (bot, ada, post)
}

async fn a_file_sent_before_its_question_is_kept_once_taken<V: Venue>() {
    let (bot, _, post) = submitted::<V>().await;
    let evidence = bot.presses(&bot.admin, &post, "Evidence", "").await;
    let mut shown = bot.venue.messages(&evidence.place).into_iter();
    let file = ("r.pdf".to_owned(), b"%PDF taxi".to_vec());
    assert!(shown.any(|it| it.files.contains(&file)));
    bot.home.run(&["audit", "verify"]).await.succeeded();
}

async fn a_file_sent_to_a_finished_form_is_named<V: Venue>() {
    let (bot, ada, _) = submitted::<V>().await;
    bot.venue.upload(&ada, "late.pdf", b"%PDF bus").await;
    bot.hears(&ada, "not taken late.pdf").await;
    bot.hears(&ada, "Claim").await;
    finish(bot).await;
}

async fn a_declined_file_is_deleted<V: Venue>() {
    let (bot, ada, offer) = offered::<V>().await;
    let mut database = database(&bot).await;
    assert_eq!(count(&mut database, FILES).await, 1);
    bot.home.run(&["audit", "verify"]).await.succeeded();
    bot.taps(&ada, &offer, "No", "").await;
    assert_eq!(count(&mut database, FILES).await, 0);
    finish(bot).await;
}

async fn an_offer_whose_file_was_lost_is_withdrawn<V: Venue>() {
    let (bot, ada, offer) = offered::<V>().await;
    let lose = sqlx::query("DELETE FROM files");
    lose.execute(&mut database(&bot).await).await.unwrap();
    bot.taps(&ada, &offer, "Yes", "no longer have r.pdf").await;
    bot.hears(&ada, "").await.lacks("✓");
    finish(bot).await;
}

#[tokio::test]
async fn files_past_the_limit_of_one_message_are_named() {
    let (bot, ada, _) = offered::<DiscordSim>().await;
    let names: Vec<_> = (0..=FILES_IN_A_MESSAGE)
        .map(|it| format!("{it}.txt"))
        .collect();
    let files: Vec<_> = names
        .iter()
        .map(|it| (it.as_str(), it.as_bytes()))
        .collect();
    bot.venue.forward(&ada, "", &files);
    bot.hears(&ada, &format!("not taken {FILES_IN_A_MESSAGE}.txt"))
        .await;
}

#[tokio::test]
async fn after_any_conversation_the_log_verifies_and_every_ticked_file_can_be_read() {
    let bot = Bot::<DiscordSim>::serving(&[("claim", CLAIM)]).await;
    let ticked = join_all((0..16).map(|seed| ramble(&bot, seed))).await;
    until_idle(&bot).await;
    bot.home.run(&["audit", "verify"]).await.succeeded();

    let location = Location {
        database: bot.home.path("intake.db"),
        key: None,
    };
    let store = Store::open(&location, IfMissing::Fail).await.unwrap();
    let mut database = database(&bot).await;
    let ids = sqlx::query_scalar("SELECT id FROM interviews").fetch_all(&mut database);
    let (mut readable, mut needed) = (HashSet::new(), HashSet::new());
    for id in ids.await.unwrap().into_iter().map(InterviewId) {
        let (log, head) = store.log(&id).await.unwrap().unwrap();
        let state = store.interview(&id).await.unwrap().unwrap().state;
        let answers = log.iter().filter_map(|(it, _)| match &it.event {
            Event::Record(RecordEvent::Answered { value, .. }) => Some(value),
            _ => None,
        });
        let offers = state
            .conversation
            .offers
            .values()
            .flat_map(|it| &it.candidates);
        for file in answers.chain(offers).flat_map(Value::files) {
            let bytes = store.read_file(&head, file).await.unwrap();
            assert_eq!(bytes.as_deref(), Some(file.name.as_bytes()), "{id}");
            readable.insert(file.name.clone());
            needed.insert((id.clone(), file.name.clone()));
        }
    }
    let ticked: HashSet<String> = ticked.into_iter().flatten().collect();
    assert!(ticked.len() >= 8, "{ticked:?}");
    assert!(ticked.is_subset(&readable), "{ticked:?} {readable:?}");
    assert_eq!(count(&mut database, FILES).await as usize, needed.len());
}

/// Types, uploads and presses at random. Gives the names of the files that got a tick.
async fn ramble(bot: &Bot<DiscordSim>, seed: u64) -> Vec<String> {
    const WORDS: [&str; 8] = [
        "Taxi",
        "Leeds",
        "yes",
        "no",
        "skip",
        "back",
        "change receipt",
        "submit",
    ];
    let mut random = StdRng::seed_from_u64(seed);
    let user = bot.member("Ada");
    let dm = Place::Dm(user.clone());
    // Few enough that a file is often sent twice. Each holds its own name.
    let names: Vec<_> = (0..4)
        .map(|number| format!("{seed}-{number}.txt"))
        .collect();
    let mut reply = bot.says(&user, "hello", "(1 of 4)").await;
    for _ in 0..16 {
        let mut labels = reply.buttons.clone();
        // This one would open a dialog.
        labels.retain(|label| !label.contains("privately"));
        match random.random_range(0..3) {
            0 => {
                let name = &names[random.random_range(..names.len())];
                bot.venue.upload(&user, name, name.as_bytes()).await;
            }
            1 if !labels.is_empty() => {
                let label = &labels[random.random_range(..labels.len())];
                bot.venue.press(&user, &reply, label).await;
            }
            _ => {
                _ = bot
                    .venue
                    .dm(&user, WORDS[random.random_range(..WORDS.len())])
                    .await
            }
        }
        reply = bot.venue.next(&dm).await;
        if reply.text.contains("not answering a form") {
            reply = bot.venue.next(&dm).await;
        }
    }
    let said = bot.venue.messages(&dm);
    let lines = || said.iter().flat_map(|it| it.text.lines());
    let is_ticked = |name: &String| lines().any(|it| it.starts_with('✓') && it.contains(name));
    names.into_iter().filter(is_ticked).collect()
}
