//! SIGKILL at random moments, while people answer and reviewers decide.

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

on_both_platforms!(no_kill_loses_or_doubles_anything);

const PEOPLE: usize = 20;
/// The replies that each person waits for.
const STEPS: usize = 8;
const REASON: &str = "The season is full";

const FORM: &str = "
title: Trial
groups:
  - name: about
    fields:
      - {name: street, type: text}
      - {name: team, type: choice, options: [Red, Blue]}
      - {name: town, type: text}
      - {name: shirt, type: integer}
";

pub fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |number| number.parse().expect(name))
}

async fn no_kill_loses_or_doubles_anything<V: Venue>() {
    in_rounds(V::NAME, PEOPLE, round::<V>).await;
}

/// Takes a new crowd from invitation to decision, and gives how many kills that had room for.
async fn round<V: Venue>(random: &mut StdRng, most_kills: u64) -> u64 {
    let bot = Bot::<V>::prepare().await;
    bot.home.form("trial", FORM);
    if random.random() {
        bot.venue.forget_nonces();
    }
    let process = Process::start(&bot).await;
    let stage = Stage::new(&bot, PEOPLE * STEPS);
    let mut crowd: Vec<_> = (0..PEOPLE)
        .map(|number| Person::new(&bot, number, random))
        .collect();
    let applying = join_all(crowd.iter_mut().map(|person| person.apply(&stage)));
    let (_, (process, kills)) = tokio::join!(applying, stage.disturb(process, random, most_kills));

    stage.end(process).await;
    let export = bot.home.run(&["export", "trial", "--all"]).await;
    let records: Vec<Value> = serde_json::from_str(&export.succeeded()).unwrap();
    assert_eq!(records.len(), PEOPLE);
    for person in &crowd {
        person.check_record(&records);
        person.check_messages(&bot.venue);
    }
    kills
}

struct Person {
    user: User,
    reviewer: User,
    number: usize,
    random: StdRng,
    /// The reply to each step, and how many presses asked for it.
    replies: Vec<(String, usize)>,
    /// Each may get a reply of its own: the open question, or word that nothing has changed.
    presses_repeated: usize,
}

impl Person {
    fn new<V: Venue>(bot: &Bot<V>, number: usize, random: &mut StdRng) -> Self {
        Self {
            user: bot.member(&format!("Ada{number}")),
            reviewer: bot.venue.join(&format!("Sam{number}"), Membership::Admin),
            number,
            random: StdRng::seed_from_u64(random.random()),
            replies: Vec::new(),
            presses_repeated: 0,
        }
    }

    fn street(&self) -> String {
        format!("Mill Lane {}b", self.number)
    }

    fn town(&self) -> String {
        format!("Newton{}", self.number)
    }

    fn team(&self) -> &'static str {
        ["Red", "Blue"][self.number % 2]
    }

    fn verdict(&self) -> &'static str {
        ["Approved", "Approved", "Rejected"][self.number % 3]
    }

    async fn apply<V: Venue>(&mut self, stage: &Stage<'_, V>) {
        let (venue, reviewer, id) = (
            &stage.bot.venue,
            self.reviewer.clone(),
            self.user.id.clone(),
        );
        let options = [("form", "trial"), ("user", &id)];
        let invite = async || venue.command(&reviewer, "form start", &options).await;
        let (invitation, _) = self.insist(stage, invite, "has a form for you").await;
        self.press(stage, &invitation, "Start", "(1 of 4)").await;
        let teams = self.write(stage, &self.street(), "(2 of 4)").await;
        self.press(stage, &teams, self.team(), "(3 of 4)").await;
        self.write(stage, &self.town(), "(4 of 4)").await;
        let summary = self
            .write(stage, &self.number.to_string(), "Is it right?")
            .await;
        self.press(stage, &summary, "Submit", "Your reference is")
            .await;

        let is_posted = async || !self.posts(venue).is_empty();
        stage
            .across_restarts(async || until("the review post", &is_posted).await)
            .await;
        let (post, verdict) = (self.posts(venue).remove(0), self.verdict());
        let decide = async || {
            if verdict == "Approved" {
                return venue.press(&reviewer, &post, "Approve").await;
            }
            venue.press(&reviewer, &post, "Reject").await;
            venue.fill_dialog(&reviewer, REASON).await;
        };
        self.insist(stage, decide, &verdict.to_lowercase()).await;
    }

    fn posts(&self, venue: &impl Venue) -> Vec<Seen> {
        let (mut posts, street) = (venue.messages(&Place::Review), self.street());
        posts.retain(|post| post.text.contains(&street));
        posts
    }

    async fn think(&mut self) {
        sleep(Duration::from_millis(self.random.random_range(0..150))).await;
    }

    /// Once only, whether the bot is there or not.
    async fn write<V: Venue>(&mut self, stage: &Stage<'_, V>, text: &str, reply: &str) -> Seen {
        self.think().await;
        stage.bot.venue.dm(&self.user, text).await;
        self.hear(stage, reply).await
    }

    async fn press<V: Venue>(&mut self, stage: &Stage<'_, V>, on: &Seen, label: &str, reply: &str) {
        let user = self.user.clone();
        let press = async || stage.bot.venue.press(&user, on, label).await;
        let (_, repeats) = self.insist(stage, press, reply).await;
        self.presses_repeated += repeats;
        self.replies.last_mut().unwrap().1 += repeats;
    }

    async fn insist<V: Venue>(
        &mut self,
        stage: &Stage<'_, V>,
        act: impl AsyncFn(),
        reply: &str,
    ) -> (Seen, usize) {
        self.think().await;
        stage.insist(act, self.hear(stage, reply)).await
    }

    async fn hear<V: Venue>(&mut self, stage: &Stage<'_, V>, words: &str) -> Seen {
        let dm = Place::Dm(self.user.clone());
        loop {
            let seen = stage
                .across_restarts(async || stage.bot.venue.next(&dm).await)
                .await;
            if seen.text.contains(words) {
                self.replies.push((seen.text.clone(), 1));
                stage.note_progress();
                return seen;
            }
            assert!(self.presses_repeated > 0, "no “{words}” in {}", seen.text);
        }
    }

    fn check_record(&self, records: &[Value]) {
        let record = records.iter().find(|it| it["person"]["id"] == self.user.id);
        let record = record.expect("everybody has a record");
        let answers = json!({"street": self.street(), "team": self.team(), "town": self.town(),
            "shirt": self.number});
        assert_eq!(record["answers"], answers);
        assert_eq!(record["status"], self.verdict().to_lowercase());
    }

    fn check_messages(&self, venue: &impl Venue) {
        let dms = venue.messages(&Place::Dm(self.user.clone()));
        let dms: Vec<_> = dms.into_iter().map(|seen| seen.text).collect();
        for (reply, asked) in &self.replies {
            let sent = dms.iter().filter(|it| *it == reply).count();
            assert!((1..=*asked).contains(&sent), "{dms:#?}");
        }
        assert!(dms.len() <= STEPS + self.presses_repeated, "{dms:#?}");
        assert_eq!(dms.concat().matches('✓').count(), 4, "{dms:#?}");
        assert!(!dms.concat().contains("before my question"), "{dms:#?}");

        let [post] = &self.posts(venue)[..] else {
            panic!("{:#?}", self.posts(venue));
        };
        assert_eq!(
            post.text.matches(self.verdict()).count(),
            1,
            "{}",
            post.text
        );
        let mut reasons = venue.messages(&Place::Review);
        reasons.retain(|it| it.under.as_ref() == Some(&post.id) && it.text.contains(REASON));
        assert_eq!(reasons.len(), usize::from(self.verdict() == "Rejected"));
    }
}
