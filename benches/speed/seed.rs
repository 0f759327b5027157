//! Forms and stored interviews to measure with.

use std::{fmt::Write, path::Path, sync::Arc, time::Duration};

use intake::{
    app::{App, Catalogue, Current, Folder},
    chat::{InterviewId, MessageId, Network, Person, UserId},
    interview::{Input, Setting, Timing, turn},
    state::{Interview, Opening, Purpose},
    store::{Change, IfMissing, Location, Store},
};
use jiff::Timestamp;
use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

pub const FORM: &str = "bench";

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

pub fn answer(index: usize) -> &'static str {
    KINDS[index % KINDS.len()].1
}

/// With its database and forms in `folder`, where the binary would look for them.
pub async fn app(folder: &Path, fields: usize) -> Arc<App> {
    let forms = folder.join("forms");
    std::fs::create_dir_all(&forms).unwrap();
    std::fs::write(forms.join(format!("{FORM}.yaml")), form(fields)).unwrap();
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

/// Stores interviews in which these lines were said, a thousand to a transaction.
pub async fn interviews(app: &App, folder: &Path, count: usize, lines: &[&str]) {
    let current = app.catalogue.offered().remove(0);
    for first in (0..count).step_by(1000) {
        let mut change = Change::default();
        for number in first..count.min(first + 1000) {
            let interview = interview(&current, number, lines).await;
            let state = interview.state();
            change
                .activations
                .push((state.person().into(), state.id.clone()));
            change.appends.push(app.store.seal(&interview, None));
        }
        app.store.commit(&change, None, app.now()).await.unwrap();
    }
    let options = SqliteConnectOptions::new().filename(folder.join("intake.db"));
    sqlx::query("UPDATE people SET dm_channel = number, last_heard = '1', last_sent = '1'")
        .execute(&mut options.connect().await.unwrap())
        .await
        .unwrap();
    app.store.scrub().await.unwrap();
}

async fn interview(current: &Current, number: usize, lines: &[&str]) -> Interview {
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
    };
    let id = InterviewId((0..6).map(letter).collect());
    let mut interview = Interview::open(id, opening, current.form.clone(), Timestamp::now());
    let messages = lines
        .iter()
        .enumerate()
        .map(|(index, line)| Input::Message {
            id: MessageId(index.to_string()),
            text: (*line).to_owned(),
            files: Vec::new(),
            timing: Timing::AfterQuestion,
        });
    for input in [Input::Start].into_iter().chain(messages) {
        let setting = Setting {
            model: None,
            patience: Duration::ZERO,
            team: None,
        };
        if let intake::interview::Outcome::Say(reply) = turn(&mut interview, input, setting).await {
            interview.note_said(&reply);
        }
    }
    interview
}
