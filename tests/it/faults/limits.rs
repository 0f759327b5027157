//! The stated limits, and floods.

use std::time::Instant;

use intake::app::limits::{MESSAGE_LENGTH, OPEN_FORMS};

use super::{
    ADDRESS, HELP, answering, assert_orderly, count, database, finish, prepared, serving, until,
    until_idle,
};
use crate::support::{
    bot::{Bot, on_both_platforms},
    venue::{Membership, Place, User, Venue},
};

on_both_platforms!(
    a_message_past_the_length_limit_is_refused_politely,
    a_file_past_its_size_limit_is_refused_politely,
    a_form_past_the_limit_of_open_ones_is_refused_politely,
    a_flood_from_one_person_is_refused_once_and_not_stored,
    a_flood_sent_while_the_bot_was_away_meets_the_same_limit,
    a_flood_from_outsiders_leaves_nothing_behind,
);

const RATE: usize = 6;
const TOO_FAST: &str = "more than I can take at once";
const INBOX: &str = "SELECT count(*) FROM inbox";

async fn a_message_past_the_length_limit_is_refused_politely<V: Venue>() {
    let bot = serving::<V>().await;
    let ada = answering(&bot, "Ada").await;
    let refusal = format!("over my limit of {MESSAGE_LENGTH} characters");
    bot.says(&ada, &"é".repeat(MESSAGE_LENGTH + 1), &refusal)
        .await;
    let at_the_limit = bot.says(&ada, &"é".repeat(MESSAGE_LENGTH), "").await;
    assert!(!at_the_limit.text.contains(&refusal));
    assert_orderly(&bot);
}

async fn a_file_past_its_size_limit_is_refused_politely<V: Venue>() {
    let form = ADDRESS.replace("street, type: text", "deed, type: file, max_size: 1 KB");
    let bot = Bot::<V>::serving(&[("address", &form)]).await;
    let ada = answering(&bot, "Ada").await;
    bot.venue.upload(&ada, "long.txt", &[b'a'; 1025]).await;
    bot.hears(&ada, "That file is over 1 KB").await;
    bot.venue.upload(&ada, "short.txt", &[b'a'; 1000]).await;
    bot.hears(&ada, "✓ Deed: short.txt").await;
    finish(bot).await;
}

async fn a_form_past_the_limit_of_open_ones_is_refused_politely<V: Venue>() {
    let mut bot = Bot::<V>::prepare().await;
    let ids: Vec<_> = (0..=OPEN_FORMS).map(|it| format!("form{it}")).collect();
    ids.iter().for_each(|id| bot.home.form(id, ADDRESS));
    bot.start().await;
    let ada = bot.member("Ada");
    for id in &ids[1..] {
        bot.admin("form start", &[("form", id), ("user", &ada.id)], "Invited")
            .await;
        bot.hears(&ada, "has a form for you").await;
    }
    let refusal = format!("has {OPEN_FORMS} forms open, which is the limit");
    bot.admin(
        "form start",
        &[("form", &ids[0]), ("user", &ada.id)],
        &refusal,
    )
    .await;
    finish(bot).await;
}

async fn strict<V: Venue>() -> Bot<V> {
    let mut bot = prepared().await;
    bot.home
        .set("INTAKE_MESSAGES_PER_MINUTE", &RATE.to_string());
    bot.start().await;
    bot
}

async fn flood(venue: &impl Venue, user: &User, messages: usize) {
    for _ in 0..messages {
        venue.dm(user, "help").await;
    }
}

async fn a_flood_from_one_person_is_refused_once_and_not_stored<V: Venue>() {
    let bot = strict::<V>().await;
    let (eve, ada) = (answering(&bot, "Eve").await, answering(&bot, "Ada").await);
    let began = Instant::now();
    flood(&bot.venue, &eve, 100).await;
    bot.says(&ada, "Mill Lane", "✓ Street").await;

    while !bot
        .venue
        .next(&Place::Dm(eve.clone()))
        .await
        .text
        .contains(TOO_FAST)
    {}
    until_idle(&bot).await;
    let stored = count(&mut database(&bot).await, INBOX).await as usize;
    let earned = began.elapsed().as_secs() as usize * RATE / 60 + 1;
    let (adas, refusal) = (2, 1);
    assert!(stored <= RATE + earned + adas + refusal, "{stored}");
    let unread = bot.venue.unread();
    assert!(unread.iter().all(|it| !it.text.contains(TOO_FAST)));
    assert_orderly(&bot);
}

async fn a_flood_sent_while_the_bot_was_away_meets_the_same_limit<V: Venue>() {
    let mut bot = strict::<V>().await;
    let eve = answering(&bot, "Eve").await;
    until_idle(&bot).await;
    bot.kill().await;
    flood(&bot.venue, &eve, 50).await;
    bot.start().await;
    for _ in 0..RATE {
        bot.hears(&eve, HELP).await;
    }
    bot.hears(&eve, TOO_FAST).await;

    // What was refused stays refused.
    bot.kill().await;
    bot.start().await;
    bot.says(&eve, "Mill Lane", "✓ Street: Mill Lane").await;
    finish(bot).await;
}

async fn a_flood_from_outsiders_leaves_nothing_behind<V: Venue>() {
    const OUTSIDERS: usize = 10;
    let bot = serving::<V>().await;
    let began = Instant::now();
    for _ in 0..OUTSIDERS {
        flood(&bot.venue, &bot.venue.join("Eve", Membership::Outsider), 8).await;
    }
    let ada = answering(&bot, "Ada").await;
    bot.says(&ada, "Mill Lane", "✓ Street").await;

    let mut database = database(&bot).await;
    let only_ada = async || {
        bot.venue.members_looked_up() > OUTSIDERS && count(&mut database, INBOX).await == 2
    };
    until("the outsiders' messages to go", only_ada).await;
    assert_eq!(count(&mut database, "SELECT count(*) FROM people").await, 1);
    let (minutes, spare, adas) = (1 + began.elapsed().as_secs() as usize / 60, 20, 2);
    assert!(bot.venue.members_looked_up() <= (spare + OUTSIDERS + adas) * minutes);
    finish(bot).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "a measurement, which prints its figures"]
async fn memory_and_database_under_floods() {
    use super::process::Process;
    use crate::support::{discord::DiscordSim, slack::SlackSim};

    async fn on<V: Venue>() {
        let bot = prepared::<V>().await;
        let process = Process::start(&bot).await;
        let eve = answering(&bot, "Eve").await;
        let report = async |after: &str| {
            until_idle(&bot).await;
            let status = std::fs::read_to_string(format!("/proc/{}/status", process.id()));
            let status = status.unwrap();
            let peak = status.lines().find(|it| it.starts_with("VmHWM")).unwrap();
            let size =
                "SELECT page_count * page_size / 1024 FROM pragma_page_count, pragma_page_size";
            let size = count(&mut database(&bot).await, size).await;
            println!("{}, {after}: {peak}, database {size} kB", V::NAME);
        };
        let ada = answering(&bot, "Ada").await;
        report("at rest").await;
        // Ada's replies keep the simulator from running far ahead of the bot.
        for _ in 0..20 {
            flood(&bot.venue, &eve, 250).await;
            bot.says(&ada, "help", HELP).await;
        }
        report("5,000 messages from one member").await;
        for round in ["1,000 outsiders", "2,000 outsiders"] {
            for _ in 0..10 {
                for _ in 0..100 {
                    flood(&bot.venue, &bot.venue.join("Mal", Membership::Outsider), 2).await;
                }
                bot.says(&ada, "help", HELP).await;
            }
            report(round).await;
        }
        assert_orderly(&bot);
    }
    tokio::join!(on::<DiscordSim>(), on::<SlackSim>());
}
