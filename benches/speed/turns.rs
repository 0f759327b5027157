//! Whole turns in one process: inbox, interview, commit and outbox, with no model.

use std::{
    ops::Range,
    sync::Arc,
    time::{Duration, Instant},
};

use intake::{
    chat::Inbox,
    worker::{Options, Worker},
};
use sqlx::{
    SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use tempfile::TempDir;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::{
    ROUNDS, compare,
    loopback::Loopback,
    seed::{self, FIELDS, answers},
    stored,
};

#[derive(Clone)]
struct Rig {
    worker: Arc<Worker>,
    platform: Arc<Loopback>,
    folder: Arc<TempDir>,
}

impl Rig {
    /// Under `target`, because the system's temporary folder may be in memory.
    async fn new(fields: usize, drafts: usize) -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        if drafts > 0 {
            seed::stored(folder.path(), drafts, &answers(0..2)).await;
        }
        let app = seed::app(folder.path(), fields).await;
        let platform = Arc::new(Loopback::default());
        let options = Options {
            webhook: None,
            rate: None,
            stop: CancellationToken::new(),
        };
        Self {
            worker: Worker::new(app, platform.clone(), options),
            platform,
            folder: Arc::new(folder),
        }
    }

    async fn say(&self, user: u64, text: &str) -> String {
        let (incoming, reply) = self.platform.write(user, text);
        self.worker.receive(incoming).await.unwrap();
        reply.await.unwrap()
    }

    async fn answer(&self, user: u64, answer: &str) {
        let reply = self.say(user, answer).await;
        assert!(reply.starts_with('✓'), "“{answer}” was not stored: {reply}");
    }

    /// The time of one turn when all these people give these answers side by side.
    async fn time(&self, people: &[u64], answers: &[String]) -> Duration {
        let start = Instant::now();
        let mut conversations = JoinSet::new();
        for &user in people {
            let (rig, answers) = (self.clone(), answers.to_vec());
            conversations.spawn(async move {
                for answer in answers {
                    rig.answer(user, &answer).await;
                }
            });
        }
        conversations.join_all().await;
        self.worker.until_idle().await;
        start.elapsed() / u32::try_from(people.len() * answers.len()).unwrap()
    }

    async fn newcomers(&self, count: usize) -> Vec<u64> {
        let people: Vec<u64> = (0..count).map(|_| rand::random()).collect();
        for &user in &people {
            self.say(user, "hi").await;
        }
        self.worker.until_idle().await;
        people
    }

    /// One person at a time fills in the whole form. Each turn ends before the next begins, so
    /// that no two share a commit.
    async fn time_singly(&self, fields: usize, people: usize) -> Duration {
        let mut total = Duration::ZERO;
        for user in self.newcomers(people).await {
            let start = Instant::now();
            for answer in answers(0..fields) {
                self.answer(user, &answer).await;
                self.worker.until_idle().await;
            }
            total += start.elapsed();
        }
        total / u32::try_from(people * fields).unwrap()
    }
}

pub async fn against_a_bare_commit() {
    let rig = Rig::new(FIELDS, 0).await;
    let options = SqliteConnectOptions::new()
        .filename(rig.folder.path().join("bare.db"))
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full);
    let pool = SqlitePoolOptions::new()
        .max_connections(1)
        .test_before_acquire(false);
    let pool = pool.connect_with(options).await.unwrap();
    let create = sqlx::query("CREATE TABLE rows (id INTEGER PRIMARY KEY, body BLOB)");
    create.execute(&pool).await.unwrap();

    let [mut bare, mut one, mut eager, mut many] = [const { Vec::new() }; 4];
    for _ in 0..ROUNDS {
        bare.push(tokio::spawn(bare_commit(pool.clone())).await.unwrap());
        let one_person = rig.clone();
        let singly = async move { one_person.time_singly(FIELDS, 50).await };
        one.push(tokio::spawn(singly).await.unwrap());
        let mut total = Duration::ZERO;
        for user in rig.newcomers(50).await {
            total += rig.time(&[user], &answers(0..FIELDS)).await;
        }
        eager.push(total / 50);
        many.push(
            rig.time(&rig.newcomers(200).await, &answers(0..FIELDS))
                .await,
        );
    }
    compare("A turn, one person", one, "a bare commit", bare.clone());
    // The next message can then share a commit with the last reply's receipt.
    compare(
        "A turn, one person who answers at once",
        eager,
        "a bare commit",
        bare.clone(),
    );
    compare("A turn, 200 people at once", many, "a bare commit", bare);
}

/// BEGIN, five INSERTs of 200 bytes, and COMMIT.
async fn bare_commit(pool: SqlitePool) -> Duration {
    const COMMITS: u32 = 2000;
    let start = Instant::now();
    for _ in 0..COMMITS {
        let mut transaction = pool.begin_with("BEGIN IMMEDIATE").await.unwrap();
        for _ in 0..5 {
            let insert = sqlx::query("INSERT INTO rows (body) VALUES (?)").bind(&[7_u8; 200][..]);
            insert.execute(&mut *transaction).await.unwrap();
        }
        transaction.commit().await.unwrap();
    }
    start.elapsed() / COMMITS
}

pub async fn as_drafts_grow() {
    let (small, large) = (
        Rig::new(FIELDS, stored() / 10).await,
        Rig::new(FIELDS, stored()).await,
    );
    let (mut few, mut many) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        few.push(small.time_singly(FIELDS, 50).await);
        many.push(large.time_singly(FIELDS, 50).await);
    }
    compare(
        &format!("A turn with {} drafts stored", stored()),
        many,
        "that with a tenth of them",
        few,
    );
}

pub async fn as_a_conversation_grows() {
    let rig = Rig::new(FIELDS, 0).await;
    let changes = |messages: Range<usize>| -> Vec<String> {
        messages
            .map(|number| format!("change f0 to Ada {number}"))
            .collect()
    };
    let (mut early, mut late) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let (young, old) = (rig.newcomers(10).await, rig.newcomers(10).await);
        for (people, said) in [(&young, 40), (&old, 490)] {
            rig.time(people, &answers(0..3)).await;
            rig.time(people, &changes(4..said)).await;
        }
        let (mut fiftieth, mut five_hundredth) = (Duration::ZERO, Duration::ZERO);
        for (young, old) in young.into_iter().zip(old) {
            fiftieth += rig.time(&[young], &changes(40..60)).await / 10;
            five_hundredth += rig.time(&[old], &changes(490..510)).await / 10;
        }
        early.push(fiftieth);
        late.push(five_hundredth);
    }
    compare("A person's 500th message", late, "their 50th", early);
}

pub async fn as_a_form_grows() {
    let (small, large) = (Rig::new(50, 0).await, Rig::new(500, 0).await);
    let (mut few, mut many) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        few.push(small.time_singly(50, 10).await);
        many.push(large.time_singly(500, 1).await);
    }
    compare(
        "A turn on a form of 500 fields",
        many,
        "one on a form of 50",
        few,
    );
}
