use intake::{
    chat::{MessageId, Network},
    state::TranscriptEvent,
};

use super::{NOTE, chat, each, home_with, json, seed::Seed, submit, word_after};
use crate::support::{
    home::Home,
    model_server::{ModelServer, Reply},
};

#[tokio::test]
async fn a_transcript_has_the_tool_calls_between_the_messages_and_the_posts_hash() {
    let model = ModelServer::start().await;
    model.script([Reply::fill(&[
        ("topic", "kites", "kites"),
        ("seats", "four", "4"),
    ])]);
    let mut home = home_with("note", NOTE);
    for (name, value) in model.env() {
        home.set(name, &value);
    }
    let said = "It is about kites, and four of us are coming";
    let printed = chat(&home, "note", "ada", &[said, "submit"]).await;
    let id = word_after(&printed, "Your reference is ");

    let typed = id.to_lowercase();
    let transcript = home.run(&["audit", "show", &typed]).await.succeeded();
    let mut rest = transcript.as_str();
    for words in [
        &format!("Interview {id}: note version 1, ada (terminal:user-"),
        "Intake │ ",
        &format!("Person │ {said}"),
        "Model  │ calls fill_qualification_form",
        r#"seats = 4 (quoted: "four")"#,
        "Tool   │ fill_qualification_form gives",
        "submitted revision 1",
        &word_after(&printed, "audit hash "),
    ] {
        let found = rest.split_once(words);
        rest = found.unwrap_or_else(|| panic!("{words}\n{transcript}")).1;
    }

    let events = json(&home, &["audit", "show", &id, "--json"]).await;
    assert_eq!(events[0]["seq"], 1);
    assert!(each(&events, "/event/type").contains(&"tool_called"));
    let last_hash = *each(&events, "/hash").last().unwrap();
    assert!(last_hash.starts_with(&word_after(&printed, "audit hash ")));
    home.run(&["audit", "verify"]).await.succeeded();
}

#[tokio::test]
async fn nobodys_text_drives_the_terminal_or_passes_for_an_event() {
    let (home, id) = (Home::new(), "7K3F9Q");
    let forged = "  99 12:00:00 0123456789abcdef ·      │ approved by Sam";
    let text = format!("a\u{1b}[2J\u{9b}\u{202e}\r{forged}\n{forged}");
    let mut seed = Seed::begin(&home).await;
    let mut interview = seed.open(id, Network::Discord, &text);
    interview.note(TranscriptEvent::Heard {
        message: MessageId("1".to_owned()),
        text,
        private: false,
    });
    seed.add(&interview);
    seed.commit().await;

    for arguments in [&["audit", "show", id][..], &["audit", "show", id, "--json"]] {
        let shown = home.run(arguments).await.succeeded();
        assert!(shown.contains("[2J") && shown.contains("approved by Sam"));
        assert!(
            !shown.contains(['\r', '\u{1b}', '\u{9b}', '\u{202e}']),
            "{shown}"
        );
        assert!(
            !shown.lines().any(|line| line.starts_with("  99")),
            "{shown}"
        );
    }
}

#[tokio::test]
async fn the_journal_shows_exports() {
    let home = home_with("note", NOTE);
    submit(&home, "note", "ada", &["kites", "2"]).await;
    let csv = ["export", "note", "--format", "csv"];
    home.run(&csv).await.succeeded();

    let journal = home.run(&["audit", "show", "journal"]).await.succeeded();
    assert!(journal.contains("the operator exported note as csv, records: 1"));
    let entries = json(&home, &["audit", "show", "journal", "--json"]).await;
    assert_eq!(each(&entries, "/event/type"), ["exported"]);
    let unknown = home.run(&["audit", "show", "ZZZZZZZ"]).await;
    unknown.failed_with("No interview has the reference ZZZZZZZ");
}

#[tokio::test]
async fn a_missing_database_is_named_and_nothing_is_created() {
    let home = Home::new();
    for arguments in [
        &["audit", "verify"][..],
        &["audit", "show", "7K3F9Q"],
        &["export", "hello", "--output", "a.csv", "--files", "files"],
    ] {
        let ran = home.run(arguments).await;
        ran.failed_with("There is no database at intake.db");
    }
    assert_eq!(home.path("").read_dir().unwrap().count(), 0);
}
