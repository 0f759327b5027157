//! Conversations with the interviewer. `--nocapture` prints their transcripts.

mod agreement;
mod asides;
mod corpus;
mod corrections;
mod cost;
mod doubts;
mod eval;
mod evidence;
mod files;
mod guided;
mod help;
mod hostile;
mod known;
mod languages;
mod offers;
mod options;
mod people;
mod privacy;
mod properties;
mod reader;
mod scales;
mod sent_back;
mod timing;
mod types;

const HELLO: &str = include_str!("../../../forms/hello.yaml");

const JOINING: &str = r#"
title: Joining
locale: en-GB
groups:
  - name: job
    fields:
      - {name: full_name, type: text}
      - {name: email, type: email, help: We send your contract here.}
      - {name: start_date, type: date, ask: "When do you start?"}
      - {name: team, type: choice, options: [Engineering, Design, Sales]}
      - {name: workplace, type: choice, options: [Office, Hybrid, Remote], ask: "Where will you work?"}
      - {name: laptop, type: choice, options: [Mac, Windows, Linux]}
      - {name: phone, type: phone, required: false}
      - {name: job_title, type: text}
"#;

/// A plain answer to each question of [`JOINING`].
const ANSWERS: [&str; 8] = [
    "Ada Lovelace",
    "ada@example.org",
    "4 Jan 2027",
    "Engineering",
    "Office",
    "Mac",
    "020 7946 0018",
    "Analyst",
];
