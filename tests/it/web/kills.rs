//! SIGKILL at random moments, while visitors answer and send again whatever got no answer.
//!
//! `INTAKE_TEST_KILLS` and `INTAKE_TEST_SEED` set the run, as they do for the chat platforms.

use std::time::Duration;

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;
use tokio::sync::{Semaphore, watch};

use super::{records, serve};
use crate::{
    faults::kills::setting,
    support::{home::Home, tab::Tab, venue::PATIENCE},
};

const PEOPLE: usize = 20;
const STEPS: u32 = 5;
const KILLS_A_ROUND: u64 = 10;

const FORM: &str = "
title: Trial
access: public
groups:
  - name: about
    fields:
      - {name: street, type: text}
      - {name: team, type: choice, options: [Red, Blue]}
      - {name: town, type: text}
";

#[tokio::test]
async fn no_kill_loses_or_doubles_anything_on_the_web() {
    let (wanted, seed) = (
        setting("INTAKE_TEST_KILLS", 5),
        setting("INTAKE_TEST_SEED", 1),
    );
    let (mut random, mut kills) = (StdRng::seed_from_u64(seed), 0);
    while kills < wanted {
        kills += round(&mut random, KILLS_A_ROUND.min(wanted - kills)).await;
        println!("Web, seed {seed}: {kills} kills, every form intact");
    }
}

/// Gives how many kills came while people were still answering.
async fn round(random: &mut StdRng, most_kills: u64) -> u64 {
    let mut home = Home::new();
    home.form("trial", FORM);
    home.set("INTAKE_WEB_STARTS_PER_HOUR", "0");
    let (mut process, address) = serve(&home).await;
    let cover = format!("{address}/f/trial");
    let covers = join_all((0..PEOPLE).map(|_| Tab::open(&cover))).await;
    let (address, steps) = (watch::Sender::new(address), Semaphore::new(0));
    let people = covers.into_iter().enumerate();
    let people = join_all(people.map(|(number, tab)| answer(number, tab, &address, &steps)));
    let killer = async {
        let (mut kills, mut left) = (0, PEOPLE as u32 * STEPS);
        while kills < most_kills && left > 2 * PEOPLE as u32 {
            let more = random.random_range(1..10);
            steps.acquire_many(more).await.unwrap().forget();
            tokio::time::sleep(Duration::from_micros(random.random_range(0..3000))).await;
            process.kill().await.unwrap();
            let (next, at) = serve(&home).await;
            process = next;
            address.send_replace(at);
            left -= more + steps.forget_permits(usize::MAX) as u32;
            kills += 1;
        }
        kills
    };
    let (pages, kills) = tokio::join!(people, killer);

    let records = records(&home, "trial").await;
    assert_eq!(records.len(), PEOPLE);
    for (number, page) in pages.iter().enumerate() {
        let answers =
            json!({"street": format!("Mill Lane {number}"), "team": "Blue", "town": "Leeds"});
        let record = records.iter().find(|it| it["answers"] == answers);
        assert_eq!(record.expect("a record")["status"], "submitted");
        assert_eq!(page.html.matches("message person").count(), 4);
        assert_eq!(page.html.matches("message bot").count(), 5);
    }
    home.run(&["audit", "verify"]).await.succeeded();
    kills
}

async fn answer(
    number: usize,
    mut tab: Tab,
    web: &watch::Sender<String>,
    steps: &Semaphore,
) -> Tab {
    for step in 0..STEPS {
        let fields = match step {
            0 => tab.choosing(&["Start"]),
            1 => tab.typing(&format!("Mill Lane {number}")),
            2 => tab.choosing(&["Blue"]),
            3 => tab.typing("Leeds"),
            _ => tab.choosing(&["Submit"]),
        };
        let path = url::Url::parse(&tab.url).unwrap().path().to_owned();
        let mut address = web.subscribe();
        loop {
            tab.url = format!("{}{path}", *address.borrow_and_update());
            if tab.load(tab.post(&fields)).await.is_ok() {
                break;
            }
            let restarted = tokio::time::timeout(PATIENCE, address.changed()).await;
            restarted.unwrap().unwrap();
        }
        tab.is(200);
        steps.add_permits(1);
    }
    tab
}
