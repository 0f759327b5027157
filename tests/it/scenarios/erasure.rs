use std::fs;

use intake::state::{Event, RecordEvent};

use super::{
    clockwork::{audit_log, let_days_pass},
    forms::form,
};
use crate::support::{
    bot::{Bot, eventually, on_both_platforms},
    slack::SlackSim,
    venue::{Place, Seen, User, Venue},
};

on_both_platforms!(
    a_person_deletes_their_data_and_the_cooldown_runs_on,
    an_admin_erases_one_person_and_nobody_else,
    retention_erases_what_has_lain_long_enough,
);

const SECRETS: [&str; 4] = ["Zanzibar", "Marmalade", "Quetzal", "Lovelace"];

fn application(settings: &str) -> String {
    let fields = [
        "{name: nickname, type: text}",
        "{name: address, type: text, private: true}",
        "{name: proof, type: file}",
    ];
    form("Club", settings, &fields)
}

async fn apply<V: Venue>(bot: &Bot<V>, user: &User) -> Seen {
    bot.begin("club", user).await;
    bot.answers(user, &["Zanzibar", "12 Marmalade Road"]).await;
    bot.venue.upload(user, "Quetzal.txt", b"Quetzal").await;
    let summary = bot.hears(user, "Is it right?").await;
    bot.taps(user, &summary, "Submit", "Your reference is")
        .await;
    bot.shows(&Place::Review, "Zanzibar").await
}

fn assert_nothing_readable_on_disk<V>(bot: &Bot<V>) {
    assert!(bot.home.path("intake.db").is_file());
    for name in ["intake.db", "intake.db-wal", "log"] {
        let bytes = fs::read(bot.home.path(name)).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        for secret in SECRETS {
            assert!(!text.contains(secret), "{secret} is in {name}");
        }
    }
}

async fn assert_only_a_record_is_left<V>(bot: &Bot<V>, post: &Seen) {
    let log = audit_log(bot, post.reference()).await;
    let [
        Event::Record(RecordEvent::Opened(opening)),
        Event::Record(RecordEvent::Erased { .. }),
    ] = &log[..]
    else {
        panic!("{log:?}");
    };
    assert_eq!(opening.person.name, "");
    bot.home.run(&["audit", "verify"]).await.succeeded();
    assert_nothing_readable_on_disk(bot);
}

fn review_channel<V: Venue>(bot: &Bot<V>) -> Vec<String> {
    let posts = bot.venue.messages(&Place::Review);
    posts.into_iter().map(|post| post.text).collect()
}

async fn a_person_deletes_their_data_and_the_cooldown_runs_on<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &application("cooldown: 14 days"))]).await;
    let ada = bot.member("Ada Lovelace");
    let post = apply(&bot, &ada).await;
    bot.rejects(&bot.admin, &post, "Zanzibar is taken.", "Rejected")
        .await;
    bot.hears(&ada, "is taken").await;
    bot.shows(&Place::Review, "is taken").await;
    assert_nothing_readable_on_disk(&bot);

    let list = bot.my_forms(&ada, "rejected").await;
    let sure = bot
        .presses(&ada, &list, "Delete my data", "cannot be undone")
        .await;
    bot.presses(&ada, &sure, "Keep my data", "nothing has changed")
        .await;
    bot.presses(
        &ada,
        &sure,
        "Yes, delete everything",
        "deleted your data for 1 form",
    )
    .await;
    let note = bot.shows(&Place::Review, "has been erased").await;
    assert_eq!(review_channel(&bot), [note.lacks("Ada").text.as_str()]);
    assert_only_a_record_is_left(&bot, &post).await;

    let see = format!("See {}", post.reference());
    bot.presses(&ada, &list, &see, "has been erased").await;
    assert!(
        bot.says(&ada, "hello", "no forms for you")
            .await
            .buttons
            .is_empty()
    );
    bot.admin(
        "form start",
        &[("form", "club"), ("user", &ada.id)],
        "again from",
    )
    .await;
    bot.finish();
}

async fn an_admin_erases_one_person_and_nobody_else<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &application(""))]).await;
    let (ada, bo) = (bot.member("Ada Lovelace"), bot.member("Bo"));
    bot.begin("club", &ada).await;
    let question = bot.says(&ada, "Zanzibar", "(2 of 3)").await;
    let post = apply(&bot, &bo).await;

    bot.admin("form erase", &[("user", &ada.id)], "for 1 form")
        .await;
    bot.hears(&ada, "An admin has erased your data").await;
    bot.taps(&ada, &question, "Back", "has been erased").await;
    bot.admin("form erase", &[("user", &ada.id)], "no answers from")
        .await
        .has("Ada Lovelace");
    bot.presses(&bot.admin, &post, "Evidence", "Marmalade")
        .await;

    bot.venue.leave(&bo);
    bot.admin("form erase", &[("user", &bo.id)], "for 1 form")
        .await
        .has("Bo")
        .has(post.reference());
    let note = bot.shows(&Place::Review, "has been erased").await;
    assert_eq!(review_channel(&bot), [note.text]);
    assert_only_a_record_is_left(&bot, &post).await;
    bot.begin("club", &ada).await;
    bot.finish();
}

async fn retention_erases_what_has_lain_long_enough<V: Venue>() {
    let mut bot = Bot::<V>::serving(&[("club", &application("retention: 3 days"))]).await;
    let ada = bot.member("Ada Lovelace");
    let post = apply(&bot, &ada).await;
    assert_eq!(let_days_pass(&mut bot, 2).await.len(), 0);
    assert_eq!(review_channel(&bot), [post.text.as_str()]);

    bot.start().await;
    let sent = let_days_pass(&mut bot, 4).await;
    let note = sent[0]
        .1
        .has("its retention period has passed")
        .has(post.reference());
    assert_eq!(review_channel(&bot), [note.text.as_str()]);
    assert_only_a_record_is_left(&bot, &post).await;
    bot.finish();
}

#[tokio::test]
async fn erasure_deletes_the_files_put_in_a_reviewers_slack_dm() {
    let bot = Bot::<SlackSim>::serving(&[("club", &application(""))]).await;
    let (ada, bo) = (bot.member("Ada"), bot.member("Bo"));
    let (adas, bos) = (apply(&bot, &ada).await, apply(&bot, &bo).await);
    bot.venue.press(&bot.admin, &adas, "Evidence").await;
    for post in [&adas, &bos] {
        bot.venue
            .command(&bot.admin, "form audit", &[("id", post.reference())])
            .await;
    }
    bot.venue
        .command(&bot.admin, "form export", &[("form", "club")])
        .await;
    let files = || bot.venue.files_of(&bot.admin);
    eventually("four files", || (files().len() == 4).then_some(())).await;

    bot.venue
        .command(&bot.admin, "form erase", &[("user", &ada.id)])
        .await;
    bot.shows(&Place::Review, "has been erased").await;
    assert_eq!(files(), [format!("{}.txt", bos.reference())]);
}
