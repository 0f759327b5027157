//! SIGKILL at random moments, while requests go through their steps.

use std::time::Duration;

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{
    process::Process,
    stage::{Stage, in_rounds},
    until,
};
use crate::support::{
    bot::{Bot, on_both_platforms},
    venue::{Membership, Place, Seen, User, Venue},
};

on_both_platforms!(no_kill_loses_or_doubles_a_step_or_revives_an_old_button);

const REQUESTS: usize = 8;
/// What the people of one request do while the bot is being killed.
const MOVES: usize = 9;

const FORM: &str = "
title: Relay
subject: '{{ town }}'
groups:
  - name: trip
    fields: [{name: boss, type: person, fixed: true}, {name: town, type: text}]
  - name: kit
    fields: [{name: cost, type: integer, ask: 'What does it cost?'}]
steps:
  - {name: kit, fill: [kit]}
  - {name: manager, by: boss, decide: true}
  - {name: finance, decide: true}
  - {name: board, decide: true}
";

async fn no_kill_loses_or_doubles_a_step_or_revives_an_old_button<V: Venue>() {
    in_rounds(V::NAME, REQUESTS, round::<V>).await;
}

async fn round<V: Venue>(random: &mut StdRng, most_kills: u64) -> u64 {
    let bot = Bot::<V>::prepare().await;
    bot.home.form("relay", FORM);
    if random.random() {
        bot.venue.forget_nonces();
    }
    let mut requests =
        Vec::from_iter((0..REQUESTS).map(|number| Request::new(&bot, number, random)));
    let process = Process::start(&bot).await;
    let summaries = join_all(requests.iter().map(|it| it.answer(&bot))).await;
    let stage = Stage::new(&bot, REQUESTS * MOVES);
    let going = requests.iter_mut().zip(&summaries);
    let going = join_all(going.map(|(request, summary)| request.go_through(&stage, summary)));
    let (_, (process, kills)) = tokio::join!(going, stage.disturb(process, random, most_kills));

    stage.end(process).await;
    let export = bot.home.run(&["export", "relay", "--all"]).await;
    let records: Vec<Value> = serde_json::from_str(&export.succeeded()).unwrap();
    assert_eq!(records.len(), REQUESTS);
    for request in &requests {
        request.check(&bot, &records).await;
    }
    kills
}

struct Request {
    town: String,
    requester: User,
    /// Whoever takes each step, in order.
    takers: [User; 4],
    /// An admin who presses Finance's old Approve while the board's step is open.
    latecomer: User,
    random: StdRng,
}

impl Request {
    fn new<V: Venue>(bot: &Bot<V>, number: usize, random: &mut StdRng) -> Self {
        let admin = |name| {
            bot.venue
                .join(&format!("{name}{number}"), Membership::Admin)
        };
        Self {
            town: format!("Newton{number}"),
            requester: bot.member(&format!("Ada{number}")),
            takers: ["Ian", "Tom", "Fay", "Gus"].map(admin),
            latecomer: admin("Zed"),
            random: StdRng::seed_from_u64(random.random()),
        }
    }

    /// Gives the summary.
    async fn answer<V: Venue>(&self, bot: &Bot<V>) -> Seen {
        let (ada, boss) = (&self.requester, format!("boss=<@{}>", self.takers[1].id));
        let options = [("form", "relay"), ("user", &*ada.id), ("answers", &boss)];
        bot.venue
            .command(&self.latecomer, "form start", &options)
            .await;
        let invitation = bot.hears(ada, "has a form for you").await;
        bot.taps(ada, &invitation, "Start", "").await;
        bot.says(ada, &self.town, "Is it right?").await
    }

    async fn go_through<V: Venue>(&mut self, stage: &Stage<'_, V>, summary: &Seen) {
        let (ada, zed) = (self.requester.clone(), self.latecomer.clone());
        let [ian, tom, fay, gus] = self.takers.clone();
        let dm = |to: &User, words: &str| (Place::Dm(to.clone()), words.to_owned());
        let [kit, finance, board] = ["Kit", "Finance", "Board"].map(|step| self.post_of(step));

        let post = self.press(stage, (&ada, summary, "Submit"), kit).await;
        let asked = self
            .press(
                stage,
                (&ian, &post, "Take this"),
                dm(&ian, "yours to fill in"),
            )
            .await;
        self.press(
            stage,
            (&ian, &asked, "Start"),
            dm(&ian, "What does it cost?"),
        )
        .await;
        stage.bot.venue.dm(&ian, "900").await;
        let own = appears(stage, &dm(&ian, "Is it right?")).await;
        let asked = self
            .press(stage, (&ian, &own, "Submit"), dm(&tom, "yours to decide"))
            .await;
        let old = self.press(stage, (&tom, &asked, "Approve"), finance).await;
        let last = self.press(stage, (&fay, &old, "Approve"), board).await;
        let refusal = (Place::Private(zed.clone()), "out of date".to_owned());
        self.press(stage, (&zed, &old, "Approve"), refusal).await;
        self.press(
            stage,
            (&gus, &last, "Approve"),
            dm(&ada, "has been approved"),
        )
        .await;
    }

    fn post_of(&self, step: &str) -> Expected {
        (Place::Review, format!("{step}: Relay · {},", self.town))
    }

    async fn press<V: Venue>(
        &mut self,
        stage: &Stage<'_, V>,
        (who, message, label): (&User, &Seen, &str),
        expected: Expected,
    ) -> Seen {
        sleep(Duration::from_millis(self.random.random_range(0..150))).await;
        let press = async || stage.bot.venue.press(who, message, label).await;
        stage.insist(press, appears(stage, &expected)).await.0
    }

    async fn check<V: Venue>(&self, bot: &Bot<V>, records: &[Value]) {
        let record = records
            .iter()
            .find(|it| it["answers"]["town"] == self.town)
            .unwrap();
        let steps = record["steps"].as_array().unwrap().iter();
        let steps = Vec::from_iter(steps.map(|it| json!([it["status"], it["by"]["id"]])));
        let statuses = ["done", "approved", "approved", "approved"]
            .iter()
            .zip(&self.takers);
        assert_eq!(
            steps,
            Vec::from_iter(statuses.map(|(status, by)| json!([status, by.id])))
        );
        assert!(
            record["status"] == "approved" && record["answers"]["cost"] == 900,
            "{record}"
        );

        let log = bot
            .home
            .run(&["audit", "show", record["id"].as_str().unwrap(), "--json"])
            .await;
        let log: Vec<Value> = serde_json::from_str(&log.succeeded()).unwrap();
        let count = |name| log.iter().filter(|it| it["event"]["event"] == name).count();
        assert_eq!(
            ["opened", "taken", "filled", "decided", "completed"].map(count),
            [4, 1, 1, 3, 1]
        );

        let dm = |to: &User, words: &str| (Place::Dm(to.clone()), words.to_owned());
        for (expected, mark) in [
            (self.post_of("Kit"), "Filled in by"),
            (dm(&self.takers[0], "yours to fill in"), "Relay"),
            (dm(&self.takers[1], "yours to decide"), "Approved by"),
            (self.post_of("Finance"), "Approved by"),
            (self.post_of("Board"), "Approved by"),
            (dm(&self.requester, "has been approved"), "Relay"),
        ] {
            let sent = matching(&bot.venue, &expected);
            assert!(
                sent.len() == 1 && sent[0].text.matches(mark).count() == 1,
                "{sent:#?}"
            );
        }
    }
}

/// Where a message is to appear, and words of it.
type Expected = (Place, String);

fn matching(venue: &impl Venue, (place, words): &Expected) -> Vec<Seen> {
    let mut messages = venue.messages(place);
    messages.retain(|it| it.text.contains(words));
    messages
}

async fn appears<V: Venue>(stage: &Stage<'_, V>, expected: &Expected) -> Seen {
    let is_there = async || !matching(&stage.bot.venue, expected).is_empty();
    stage
        .across_restarts(async || until(&expected.1, &is_there).await)
        .await;
    stage.note_progress();
    matching(&stage.bot.venue, expected).remove(0)
}
