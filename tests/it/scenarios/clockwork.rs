//! A bot's database opened in this process: to read its log, or to work on it with a clock to move.

use std::sync::{Arc, Mutex};

use intake::{
    app::{App, Catalogue, Folder, scheduled},
    chat::{InterviewId, Platform},
    edge::discord::{self, Discord},
    edge::slack::{self, Slack},
    state::Event,
    store::{IfMissing, Location, Store},
    worker::{Options, Worker},
};
use jiff::{SignedDuration, Timestamp, civil::Date};
use tokio_util::sync::CancellationToken;

use crate::support::{
    bot::Bot,
    venue::{Seen, Venue},
};

/// Stops the bot and lets the days pass, hour by hour. Gives what was sent, and when.
pub async fn let_days_pass<V: Venue>(bot: &mut Bot<V>, days: u32) -> Vec<(Timestamp, Seen)> {
    bot.stop().await;
    let time = Arc::new(Mutex::new(Timestamp::now()));
    let mut app = open(bot).await;
    let clock = time.clone();
    app.clock = Arc::new(move || *clock.lock().unwrap());
    let app = Arc::new(app);
    let worker = Worker::new(app.clone(), connect(&bot.venue).await, options());

    let mut sent = Vec::new();
    for _ in 0..days * 24 {
        *time.lock().unwrap() += SignedDuration::from_hours(1);
        worker.run_until_idle().await.unwrap();
        for unread in bot.venue.unread() {
            sent.push((app.now(), bot.venue.next(&unread.place).await));
        }
    }
    app.store.close().await;
    sent
}

/// Runs retention once on a stopped bot's database, as a bot on any platform would at that time.
pub async fn expire_at<V>(bot: &Bot<V>, now: Timestamp, confirmed: Option<Date>) {
    let mut app = open(bot).await;
    app.clock = Arc::new(move || now);
    app.confirmed_date = confirmed;
    scheduled::expire(&app).await.unwrap();
    app.store.close().await;
}

/// Lets a bot on `venue` do all that is queued in a stopped bot's database.
pub async fn work_off<V>(bot: &Bot<V>, venue: &impl Venue) {
    let app = Arc::new(open(bot).await);
    let worker = Worker::new(app.clone(), connect(venue).await, options());
    worker.run_until_idle().await.unwrap();
    app.store.close().await;
}

fn options() -> Options {
    Options {
        webhook: None,
        rate: None,
        stop: CancellationToken::new(),
    }
}

/// One interview's events, once their chain has been checked.
pub async fn audit_log<V>(bot: &Bot<V>, reference: &str) -> Vec<Event> {
    let store = store(bot).await;
    let log = store.log(&InterviewId::typed(reference)).await;
    store.close().await;
    let (events, _) = log.unwrap().unwrap();
    events.into_iter().map(|(it, _)| it.event).collect()
}

pub async fn store<V>(bot: &Bot<V>) -> Store {
    let location = Location {
        database: bot.home.path("intake.db"),
        key: None,
    };
    Store::open(&location, IfMissing::Fail).await.unwrap()
}

async fn open<V>(bot: &Bot<V>) -> App {
    let store = store(bot).await;
    let folder = Folder::Disk(bot.home.path("forms"));
    let files = folder.load_all().unwrap();
    let catalogue = Catalogue::load(&store, folder, &files, Timestamp::now());
    let catalogue = catalogue.await.unwrap();
    App::new(store, catalogue)
}

async fn connect(venue: &impl Venue) -> Arc<dyn Platform> {
    // As the binary does. Another test may have been first.
    intake::http::install_tls();
    let env = venue.env();
    let var = |name: &str| Some(env.iter().find(|(set, _)| set == name)?.1.clone());
    if let Some(settings) = discord::Settings::read(&var).unwrap() {
        return Discord::connect(settings).await.unwrap();
    }
    let settings = slack::Settings::read(&var).unwrap().unwrap();
    Slack::connect(settings).await.unwrap()
}
