//! Killing the bot at random moments, while a crowd of people goes on.
//!
//! `INTAKE_TEST_KILLS` and `INTAKE_TEST_SEED` set the run. The seed fixes the pauses and the kill
//! points; how those fall among the bot's threads is up to the machine.

use std::{future::pending, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use tokio::{sync::watch, time::sleep};

use super::{assert_orderly, kills::setting, process::Process, until_idle};
use crate::support::{bot::Bot, venue::Venue};

const KILLS_A_ROUND: u64 = 40;

/// `round` takes a new crowd through its forms, and gives how many kills that had room for.
pub async fn in_rounds(platform: &str, crowd: usize, round: impl AsyncFn(&mut StdRng, u64) -> u64) {
    let (wanted, seed) = (
        setting("INTAKE_TEST_KILLS", 5),
        setting("INTAKE_TEST_SEED", 1),
    );
    let mut random = StdRng::seed_from_u64(seed);
    let (mut kills, mut forms) = (0, 0);
    while kills < wanted {
        kills += round(&mut random, wanted - kills).await;
        forms += crowd;
        println!("{platform}, seed {seed}: {kills} kills, {forms} forms intact");
    }
}

pub struct Stage<'a, V> {
    pub bot: &'a Bot<V>,
    /// Replies heard so far, by everybody.
    steps: watch::Sender<usize>,
    /// How many there will be.
    all_steps: usize,
    restarts: watch::Sender<()>,
}

impl<'a, V: Venue> Stage<'a, V> {
    pub fn new(bot: &'a Bot<V>, all_steps: usize) -> Self {
        Self {
            bot,
            steps: watch::Sender::new(0),
            all_steps,
            restarts: watch::Sender::new(()),
        }
    }

    pub fn note_progress(&self) {
        self.steps.send_modify(|steps| *steps += 1);
    }

    /// Neither platform keeps a press or a command for a bot that is away, so one that seems to
    /// have done nothing is made again. Gives the outcome, and the number of repeats.
    pub async fn insist<T>(
        &self,
        act: impl AsyncFn(),
        outcome: impl Future<Output = T>,
    ) -> (T, usize) {
        let mut repeats = 0;
        let trying = async {
            let mut restarts = self.restarts.subscribe();
            loop {
                tokio::select! {
                    () = async { act().await; pending().await } => {}
                    _ = restarts.changed() => sleep(Duration::from_millis(500)).await,
                    () = sleep(Duration::from_secs(15)) => {}
                }
                repeats += 1;
            }
        };
        let outcome = tokio::select! {
            outcome = outcome => outcome,
            never = trying => never,
        };
        (outcome, repeats)
    }

    /// Lets the bot finish, and checks its logs.
    pub async fn end(&self, process: Process) {
        until_idle(self.bot).await;
        process.terminate().await;
        assert!(process.exit().await.success());
        assert_orderly(self.bot);
        self.bot.home.run(&["audit", "verify"]).await.succeeded();
    }

    /// Patience begins anew at each restart, since a bot that keeps dying is not stuck.
    pub async fn across_restarts<T>(&self, wait: impl AsyncFn() -> T) -> T {
        let mut restarts = self.restarts.subscribe();
        loop {
            tokio::select! {
                found = wait() => return found,
                _ = restarts.changed() => {}
            }
        }
    }

    /// Kills go by progress and not by the clock, so that they fall amid work on any machine.
    pub async fn disturb(
        &self,
        mut process: Process,
        random: &mut StdRng,
        most: u64,
    ) -> (Process, u64) {
        let (mut steps, mut kills) = (self.steps.subscribe(), 0);
        let mut moments: Vec<_> = (0..most.min(KILLS_A_ROUND))
            .map(|_| random.random_range(0..self.all_steps - 1))
            .collect();
        moments.sort_unstable();
        for moment in moments {
            steps.wait_for(|steps| *steps >= moment).await.unwrap();
            sleep(Duration::from_micros(random.random_range(0..30_000))).await;
            if kills == most || *steps.borrow() == self.all_steps {
                break;
            }
            loop {
                process.kill().await;
                kills += 1;
                self.bot.venue.drop_connection(random.random()).await;
                if kills == most || random.random_ratio(5, 6) {
                    break;
                }
                // While it is starting, and recovering from the kill before.
                process = Process::launch(self.bot);
                sleep(Duration::from_millis(random.random_range(0..400))).await;
            }
            process = Process::start(self.bot).await;
            self.restarts.send_replace(());
        }
        (process, kills)
    }
}
