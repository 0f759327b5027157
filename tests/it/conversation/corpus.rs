//! The project's own corpus, read with no model. Its labels are model-written.

use std::{fs, path::Path, sync::Arc, time::Duration};

use intake::{
    eval::{self, Case, Trial, Verdict},
    interview::Setting,
    value::Value,
};
use jiff::Timestamp;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::support::chat::form;

fn corpus() -> Vec<Case> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus");
    let load = |path: &Path| Ok(Arc::into_inner(form(&fs::read_to_string(path).unwrap())).unwrap());
    let read = |file| eval::read(&folder.join(file), usize::MAX, Timestamp::UNIX_EPOCH, load);
    let files = ["messages.jsonl", "languages.jsonl"].into_iter();
    files.flat_map(|file| read(file).unwrap()).collect()
}

async fn run(case: &Case) -> Trial {
    eval::run(
        case,
        Setting {
            model: None,
            time_budget: Duration::ZERO,
            team: &|_| None,
            people: &[],
        },
    )
    .await
}

#[tokio::test]
async fn plain_answers_are_stored_doubtful_ones_offered_and_the_rest_left_alone() {
    let mut failures = Vec::new();
    for case in corpus() {
        let trial = run(&case).await;
        let expected = match case.kind.as_deref() {
            Some("offer") => Verdict::Offered,
            _ => Verdict::Right,
        };
        if Verdict::of(&case, &trial) != Some(expected) {
            failures.push(format!("{}: {}", case.says, trial.to_json(&case)));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// A word in a text answer is rightly part of it, so text is left out.
#[tokio::test]
async fn adding_an_unknown_word_never_changes_a_stored_value_into_another() {
    let mut random = StdRng::seed_from_u64(11);
    let mut compared = 0;
    for mut case in corpus() {
        let before = run(&case).await.changed;
        let original = case.says.clone();
        for _ in 0..3 {
            let mut words: Vec<&str> = original.split(' ').collect();
            let unknown = ["zork", "Blarg", "milions", "quux"]
                .choose(&mut random)
                .unwrap();
            words.insert(random.random_range(0..=words.len()), unknown);
            case.says = words.join(" ");
            for stored in run(&case).await.changed {
                let is_text = matches!(stored.1, Some(Value::Text(_)));
                assert!(
                    is_text || before.contains(&stored),
                    "{}: {stored:?}",
                    case.says
                );
            }
            compared += before.len();
        }
    }
    assert!(compared > 300, "{compared}");
}

#[tokio::test]
async fn spliced_messages_cause_no_panic_and_store_only_the_persons_own_words() {
    let mut random = StdRng::seed_from_u64(12);
    let mut cases = corpus();
    let mut scraps: Vec<String> = cases.iter().map(|it| it.says.clone()).collect();
    scraps.extend(
        [",", ".", ":", "\n", "?", "\"", " - ", "(", "İ", "👍"]
            .repeat(10)
            .into_iter()
            .map(String::from),
    );
    let rounds = std::env::var("INTAKE_TEST_SPLICES").map_or(2, |it| it.parse().unwrap());
    for index in (0..cases.len()).cycle().take(rounds * cases.len()) {
        let mut piece = |_| {
            let chars: Vec<char> = scraps.choose(&mut random).unwrap().chars().collect();
            let start = random.random_range(0..chars.len()) * random.random_range(0..2);
            String::from_iter(&chars[start..random.random_range(start..=chars.len())])
        };
        let case = &mut cases[index];
        case.says = (0..3)
            .map(&mut piece)
            .collect::<Vec<_>>()
            .join(["", " "][index % 2]);
        for (slot, value) in run(case).await.changed {
            if let (Some(Value::Text(text)), false) = (value, slot.field == "ni_number") {
                assert!(case.says.contains(&text), "{text:?} from {:?}", case.says);
            }
        }
    }
}
