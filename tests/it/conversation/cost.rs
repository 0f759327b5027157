//! How often the model is called, and how much it is sent.

use intake::model::Message;

use super::{ANSWERS, JOINING};
use crate::support::chat::{Chat, fills, prose};

const TWELVE: &str = r#"
title: Employee onboarding
description: So that everything is ready on your first day.
locale: en-GB
groups:
  - name: you
    fields:
      - {name: full_name, type: text}
      - {name: email, type: email, help: We send your contract and first-day details here.}
      - {name: phone, type: phone, help: Only for a change of plan on the day.}
      - {name: job_title, type: text}
      - {name: team, type: choice, options: [Engineering, Design, Sales, Support, Operations]}
      - {name: start_date, type: date, help: We order your laptop a week before.}
      - {name: workplace, type: choice, options: [Office, Hybrid, Remote]}
      - {name: commute, type: number, unit: km, help: It decides your travel allowance.}
      - {name: laptop, type: choice, options: [Mac, Windows, Linux]}
      - {name: parking, label: Needs a parking space, type: boolean}
      - {name: shirt_size, label: T-shirt size, type: choice, options: [XS, S, M, L, XL, XXL]}
      - {name: diet, label: Dietary needs, type: text, help: For the welcome lunch.}
"#;

#[tokio::test]
async fn twelve_fields_in_five_messages_take_six_calls_and_under_36_000_characters() {
    let mut chat = Chat::with_model(TWELVE).await;
    let script: [(&str, &[_]); 5] = [
        (
            "Hi, I'm Ada Lovelace, and you can reach me on ada@example.org or 020 7946 0018",
            &[
                ("full_name", "Ada Lovelace", "Ada Lovelace"),
                ("email", "ada@example.org", ""),
                ("phone", "020 7946 0018", ""),
            ],
        ),
        (
            "I'm joining engineering as a staff analyst on 4 January 2027",
            &[
                ("job_title", "staff analyst", "staff analyst"),
                ("team", "engineering", ""),
                ("start_date", "4 January 2027", ""),
            ],
        ),
        (
            "I'll be in two days a week, and it's about 12 miles away",
            &[
                ("workplace", "in two days a week", "Hybrid"),
                ("commute", "it's about 12 miles away", "19.3"),
            ],
        ),
        (
            "I'd love a Linux machine, and no, I come by train",
            &[
                ("laptop", "Linux", "Linux"),
                ("parking", "no, I come by train", "false"),
            ],
        ),
        (
            "I take an XL, and I am vegetarian",
            &[
                ("shirt_size", "XL", "XL"),
                ("diet", "vegetarian", "vegetarian"),
            ],
        ),
    ];
    script
        .iter()
        .for_each(|(_, answers)| chat.model_will(fills(answers)));
    chat.model_will(prose(""));
    chat.says_each(&script.map(|(message, _)| message)).await;
    chat.taps("Submit").await;

    let sent = chat.sent_to_model();
    let characters: usize = sent.iter().map(|request| request.chars().count()).sum();
    println!("{} calls, {characters} characters", sent.len());
    assert_eq!(sent.len(), 6);
    assert!(characters <= 36_000, "{characters}");
    let prefixes = chat
        .requests()
        .into_iter()
        .map(|request| match &request.messages[0] {
            Message::System(text) => format!("{text}{:?}", request.tools),
            other => panic!("{other:?}"),
        });
    assert_eq!(prefixes.collect::<std::collections::HashSet<_>>().len(), 1);
    chat.finish();
}

#[tokio::test]
async fn buttons_control_words_and_plain_values_make_no_call() {
    let mut chat = Chat::with_model(JOINING).await;
    chat.says_unaided(&ANSWERS[..1]).await;
    chat.says_each(&ANSWERS[1..3]).await;
    chat.taps("Design").await;
    chat.says_each(&[
        "remote please",
        "2",
        "help",
        "status",
        "back",
        "keep mine",
        "thanks!",
    ])
    .await;
    chat.says_each(&[
        "change team to Sales",
        "change email",
        "ada@example.com",
        "skip",
    ])
    .await;
    chat.hears("(8 of 8)");
    assert!(chat.requests().is_empty());
}

#[tokio::test]
async fn neither_the_prompt_nor_the_state_grows_with_the_conversation() {
    let mut chat = Chat::with_model(JOINING).await;
    let mut sizes = Vec::new();
    for turn in 0..500 {
        chat.model_will(prose("Take your time."));
        chat.says(&format!("I am still thinking, {turn:03}")).await;
        sizes.push(serde_json::to_string(chat.state()).unwrap().len());
    }
    let sent = chat.sent_to_model();
    assert_eq!(sent[49].len(), sent[499].len());
    // Message ids and the serial number gain a digit.
    assert!(
        sizes[499] <= sizes[49] + 10,
        "{} then {}",
        sizes[49],
        sizes[499]
    );
}
