//! Whatever is sent, in whatever order: nothing panics, only a complete and valid form is
//! submitted, every reply fits a platform, and the log replays to the live state.

use std::collections::{BTreeMap, HashSet};

use intake::{
    chat::{Action, Menu, MessageId, Outgoing},
    form::Slot,
    interview::Timing,
    state::{Command, Event, Evidence, Origin, RecordEvent, Status, Submission},
    value::Value,
};
use jiff::civil::date;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::support::chat::Chat;

const FORM: &str = r#"
title: Trip
locale: en-GB
groups:
  - name: trip
    fields:
      - {name: name, type: text, max_length: 20}
      - {name: back, label: Return, type: boolean}
      - {name: out_on, type: date}
      - {name: back_on, type: date, when: back, rules: [{check: back_on > out_on, message: Too soon.}]}
      - {name: meals, type: multi_choice, options: [Lunch, Dinner], required: false}
  - name: bags
    label: Bag
    repeat: {min: 1, max: 2}
    fields:
      - {name: weight, type: integer, max: 30, private: true, rules: [{check: weight < 20, message: Heavy., level: warning}]}
  - name: end
    fields:
      - {name: terms, type: consent, ask: The terms apply.}
"#;

const MESSAGES: &str = "Ada|yes|no|5|25|99|1|4 Jan 2027|9 Jan 2027|Friday 4 Jan 2027|lunch|I agree|\
    back|skip|later|change|submit|submit|status|add bag|remove bag 1|change return to yes|\
    change out on to 1 Feb 2027|change weight 2 to 7|actually, 2 Jan 2027|why?|my name is Zoë, and";
const SCRAPS: [&str; 24] = [
    "change",
    "my",
    "name",
    "is",
    "to",
    "and",
    "make",
    "actually",
    "I'm",
    "please",
    ":",
    ",",
    ".",
    "?",
    "\n",
    " ",
    " ",
    " ",
    "\"",
    "’",
    "İ",
    "👍",
    "5",
    "4 Jan 2027",
];

/// Judged from the form as written above, and not by the code under test.
fn assert_complete(submission: &Submission) {
    let answers: BTreeMap<String, &Value> = submission
        .answers
        .iter()
        .map(|it| (it.slot.to_string(), &it.value))
        .collect();
    assert!(
        matches!(answers["name"], Value::Text(name) if (1..=20).contains(&name.chars().count()))
    );
    assert_eq!(answers["terms"], &Value::Consent);
    match (answers["back"], answers["out_on"], answers.get("back_on")) {
        (Value::Boolean(true), Value::Date(out), Some(Value::Date(back))) => assert!(back > out),
        (Value::Boolean(false), Value::Date(_), None) => {}
        other => panic!("{other:?}"),
    }
    assert!(answers.contains_key("bags[0].weight") && !answers.contains_key("bags[2].weight"));
    let mut weights = answers.iter().filter(|(slot, _)| slot.ends_with("weight"));
    assert!(weights.all(|(_, weight)| matches!(weight, Value::Integer(..=30))));
}

fn assert_fits(reply: &Outgoing) {
    assert!(reply.menus.len() <= 4);
    assert!(reply.buttons.len() <= if reply.menus.is_empty() { 25 } else { 5 });
    assert!(
        reply
            .menus
            .iter()
            .all(|it| (1..=Menu::MAX_OPTIONS).contains(&it.options.len()))
    );
    let actions: HashSet<String> = reply.buttons.iter().map(|it| it.action.encode()).collect();
    assert_eq!(actions.len(), reply.buttons.len(), "{:?}", reply.buttons);
    assert!(
        actions
            .iter()
            .all(|it| it.len() <= Action::MAX_ENCODED_LENGTH)
    );
}

fn check_submissions(chat: Chat) -> usize {
    let submissions = chat.events().filter_map(|event| match event {
        Event::Record(RecordEvent::Submitted(submission)) => Some(submission),
        _ => None,
    });
    let count = submissions.inspect(|it| assert_complete(it)).count();
    chat.finish();
    count
}

#[tokio::test]
async fn no_sequence_of_inputs_submits_an_incomplete_or_invalid_form() {
    let messages: Vec<&str> = MESSAGES.split('|').collect();
    let mut submitted = 0;
    for seed in 0..12 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut chat = Chat::guided(FORM).await;
        let mut seen: Vec<Action> = Vec::new();
        for step in 1..300 {
            let text = match rng.random_range(0..5) {
                0 => (0..rng.random_range(0..9))
                    .map(|_| *SCRAPS.choose(rng).unwrap())
                    .collect(),
                _ => (*messages.choose(rng).unwrap()).to_owned(),
            };
            let shown: Vec<_> = chat
                .reply
                .buttons
                .iter()
                .map(|it| it.action.clone())
                .collect();
            match (rng.random_range(0..12), shown.choose(rng), seen.choose(rng)) {
                _ if chat.status() == Status::Submitted => {
                    chat.is_sent_back(&["out_on"], "Sure?").await
                }
                (0..3, Some(action), _) | (3, _, Some(action)) => {
                    chat.presses(action.clone(), vec![], Some(&text)).await;
                }
                (4, ..) => {
                    _ = chat
                        .edits(&MessageId(rng.random_range(0..step).to_string()), &text)
                        .await
                }
                (5, ..) => _ = chat.sends(&text, vec![], Timing::Early).await,
                _ => _ = chat.says(&text).await,
            }
            assert_fits(&chat.reply);
            seen.extend(
                shown
                    .into_iter()
                    .filter(|it| matches!(it, Action::Reply(..))),
            );
        }
        submitted += check_submissions(chat);
    }
    assert!(submitted > 0, "no run got as far as Submit");
}

#[tokio::test]
async fn no_sequence_of_commands_submits_an_incomplete_or_invalid_form() {
    let slots =
        "name back out_on back_on meals terms weight bags[0].weight bags[1].weight bags[2].weight";
    let slots: Vec<Slot> = slots.split(' ').map(|it| it.parse().unwrap()).collect();
    let values = [
        Value::Text("Ada".into()),
        Value::Text(String::new()),
        Value::Boolean(true),
        Value::Boolean(false),
        Value::Date(date(2027, 1, 4)),
        Value::Date(date(2027, 1, 9)),
        Value::Integer(5),
        Value::Integer(99),
        Value::Consent,
    ];
    let mut submitted = 0;
    for seed in 0..20 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut chat = Chat::guided(FORM).await;
        let mut interview = chat.interview();
        for _ in 0..1500 {
            let (slot, group) = (slots.choose(rng).unwrap().clone(), "bags".to_owned());
            let evidence = Evidence {
                source: Origin::Typed,
                quote: "words".to_owned(),
                message: None,
            };
            let command = match rng.random_range(0..60) {
                0 => Command::AddEntry { group },
                1 => Command::RemoveEntry {
                    group,
                    index: rng.random_range(0..3),
                },
                2 => Command::CloseEntries { group },
                3..6 => Command::Skip { slot },
                6 => Command::Keep {
                    slot,
                    despite: None,
                },
                7..15 => Command::Submit,
                _ => Command::Answer {
                    slot,
                    value: values.choose(rng).unwrap().clone(),
                    evidence,
                },
            };
            let before = interview.state().clone();
            if interview.execute(command).is_err() {
                assert_eq!(interview.state(), &before);
            }
        }
        chat.commit(&interview);
        submitted += check_submissions(chat);
    }
    assert!(submitted > 0, "no run got as far as Submit");
}
