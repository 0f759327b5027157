//! Forms and stored interviews to measure with.

use std::{fmt::Write, fs, ops::Range, path::Path, sync::Arc, time::Duration};

use intake::{
    app::{App, Catalogue, Current, Folder},
    chat::{InterviewId, MessageId, Network, Person, UserId},
    interview::{Input, Setting, Timing, turn},
    state::{Event, Interview, Opening, Purpose, QualificationState, RecordEvent},
    store::{Change, IfMissing, Location, Store},
};
use jiff::Timestamp;
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

pub const FORM: &str = "bench";
pub const FIELDS: usize = 12;

/// The fields go round these, each with a plain answer.
const KINDS: [(&str, &str); 6] = [
    ("type: text", "Ada Lovelace"),
    ("type: email", "ada@example.org"),
    ("type: date", "4 January 2027"),
    ("type: integer", "42"),
    ("type: choice, options: [Office, Hybrid, Remote]", "Hybrid"),
    ("type: boolean", "yes"),
];

/// Every sixth field depends on an earlier one, and as many have a rule.
pub fn form(fields: usize) -> String {
    let mut yaml = "title: Bench\naccess: open\ngroups:\n  - name: all\n    fields:\n".to_owned();
    for index in 0..fields {
        let logic = match index % KINDS.len() {
            3 => format!(", rules: [{{check: f{index} < 100, message: Too many.}}]"),
            5 => format!(", when: f{} > 10", index - 2),
            _ => String::new(),
        };
        let kind = KINDS[index % KINDS.len()].0;
        writeln!(yaml, "      - {{name: f{index}, {kind}{logic}}}").unwrap();
    }
    yaml
}

pub fn answers(fields: Range<usize>) -> Vec<String> {
    Vec::from_iter(fields.map(|index| KINDS[index % KINDS.len()].1.to_owned()))
}

/// With its database and forms in `folder`, where the binary would look for them.
pub async fn app(folder: &Path, fields: usize) -> Arc<App> {
    let forms = folder.join("forms");
    fs::create_dir_all(&forms).unwrap();
    fs::write(forms.join(format!("{FORM}.yaml")), form(fields)).unwrap();
    let location = Location {
        database: folder.join("intake.db"),
        key: None,
    };
    let store = Store::open(&location, IfMissing::Create).await.unwrap();
    let folder = Folder::Disk(forms);
    let files = folder.load_all().unwrap();
    let catalogue = Catalogue::load(&store, folder, &files, Timestamp::now());
    let catalogue = catalogue.await.unwrap();
    Arc::new(App::new(store, catalogue))
}

/// Copies in a database of interviews in which these lines were said. It is made once a build.
pub async fn stored(folder: &Path, count: usize, lines: &[String]) {
    let kept =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("speed-{count}-{}", lines.len()));
    let changed = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
    if changed(&kept.join("whole")) < changed(&std::env::current_exe().unwrap()) {
        drop(fs::remove_dir_all(&kept));
        store_interviews(&kept, count, lines).await;
        fs::write(kept.join("whole"), "").unwrap();
    }
    fs::create_dir_all(folder.join("forms")).unwrap();
    for file in ["intake.db", "intake.key", &format!("forms/{FORM}.yaml")] {
        fs::copy(kept.join(file), folder.join(file)).unwrap();
        fs::File::open(folder.join(file))
            .unwrap()
            .sync_all()
            .unwrap();
    }
}

/// One interview is held, and its log is stored under many names, a thousand to a transaction.
async fn store_interviews(folder: &Path, count: usize, lines: &[String]) {
    let app = app(folder, FIELDS).await;
    let current = app.catalogue.offered().remove(0);
    let mut log = interview(&current, lines).await.pending().to_vec();
    for first in (0..count).step_by(1000) {
        let mut change = Change::default();
        for number in first..count.min(first + 1000) {
            let (id, opening) = opening(&current, number);
            change
                .activations
                .push(((&opening.person).into(), id.clone()));
            log[0].event = Event::Record(RecordEvent::Opened(opening));
            let state = QualificationState::replay(id, &log).unwrap();
            change.appends.push(app.store.seal_new(&state, &log));
        }
        app.store.commit(&change, None, app.now()).await.unwrap();
    }
    app.store.close().await;
    let options = SqliteConnectOptions::new().filename(folder.join("intake.db"));
    let mut connection = options.connect().await.unwrap();
    let greet =
        sqlx::query("UPDATE people SET dm_channel = number, last_heard = '1', last_sent = '1'");
    greet.execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

fn opening(current: &Current, number: usize) -> (InterviewId, Opening) {
    // Spread over the ids as random ones are, but never the same twice.
    let scattered = number * 663_608_941 % (1 << 30);
    let letter = |place: usize| char::from(InterviewId::ALPHABET[scattered >> (5 * place) & 31]);
    let opening = Opening {
        person: Person {
            platform: Network::Discord,
            id: UserId((1_000_000_000_000 + scattered).to_string()),
            name: format!("Person {number}"),
        },
        form: current.form.id.clone(),
        version: current.version,
        purpose: Purpose::Live,
        invited_by: None,
        due: None,
        round: None,
    };
    (InterviewId((0..6).map(letter).collect()), opening)
}

async fn interview(current: &Current, lines: &[String]) -> Interview {
    let (id, opening) = opening(current, 0);
    let mut interview = Interview::open(id, opening, current.form.clone(), Timestamp::now());
    let messages = lines
        .iter()
        .enumerate()
        .map(|(index, line)| Input::Message {
            id: MessageId(index.to_string()),
            text: line.clone(),
            files: Vec::new(),
            timing: Timing::AfterQuestion,
        });
    for input in [Input::Start].into_iter().chain(messages) {
        let setting = Setting {
            model: None,
            time_budget: Duration::ZERO,
            team: &|_| None,
            people: &[],
        };
        if let intake::interview::Outcome::Say(reply) = turn(&mut interview, input, setting).await {
            interview.note_said(&reply);
        }
    }
    interview
}
