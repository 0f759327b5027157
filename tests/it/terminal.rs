//! `intake chat`, with its lines piped in.

use std::process::Stdio;

use crate::support::{bot::Bot, discord::DiscordSim, home::Home};

fn form(fields: &[&str]) -> String {
    let fields = fields.join(", ");
    format!("title: Trial\ngroups:\n  - name: all\n    fields: [{fields}]\n")
}

async fn chat(home: &Home, arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let arguments = [&["chat"], arguments].concat();
    home.run_with(&arguments, input).await.succeeded()
}

#[track_caller]
fn shows(out: &str, parts: &[&str]) {
    let mut rest = out;
    for part in parts {
        let found = rest.split_once(part);
        (_, rest) = found.unwrap_or_else(|| panic!("no “{part}” in its place in:\n{out}"));
    }
}

#[tokio::test]
async fn piped_lines_read_as_a_conversation_however_they_end() {
    for input in [
        "Ada\nsushi\nada@example.org\nsubmit\n",
        "\u{feff}Ada\r\n\r\nsushi\r\nada@example.org\r\nSubmit",
    ] {
        let out = chat(&Home::new(), &["hello"], input).await;
        let expected = [
            "Hi Guest!",
            "(1 of 3)\n\n> Ada\n\n✓ Name: Ada\n",
            "[Submit] [Change]",
            "Your reference is",
            "What the reviewers would see",
            "from Guest",
            "Name: Ada\nFavorite food: sushi\nEmail: ada@example.org",
        ];
        shows(&out, &expected);
    }
}

#[tokio::test]
async fn a_line_that_is_not_text_or_is_too_long_is_refused_and_the_next_is_read() {
    let endless = "é".repeat(200_000);
    let lines = [
        b"Ren\xe9e",
        &b"R\0e\0"[..],
        endless.as_bytes(),
        "Renée".as_bytes(),
    ];
    let ran = Home::new()
        .run_with(&["chat", "hello"], lines.join(&b'\n'))
        .await;
    assert_eq!(ran.err.matches("not UTF-8").count(), 2, "{ran:?}");
    let out = ran.succeeded();
    assert_eq!(out.matches('✓').count(), 1, "{out}");
    shows(&out, &["✓ Name: Renée"]);
}

#[tokio::test]
async fn each_user_resumes_their_own_draft() {
    let mut home = Home::new();
    home.set("USER", "ada.lovelace");
    let ran = home.run_with(&["chat", "hello"], "Ada\n").await;
    assert!(ran.err.contains("Saved."));
    shows(&ran.succeeded(), &["Hi Ada!"]);

    let out = chat(&home, &["hello", "--user", "Grace Hopper"], "").await;
    shows(&out, &["Hi Grace!", "(1 of 3)"]);
    chat(&home, &["onboarding"], "").await;
    let out = chat(&home, &["hello"], "tea\nada@example.org\nsubmit\n").await;
    shows(&out, &["(2 of 3)", "from Ada Lovelace", "Name: Ada\n"]);
}

#[tokio::test]
async fn a_draft_of_a_form_that_has_changed_says_how_to_start_afresh() {
    let home = Home::new();
    home.write("mine/trial.yaml", form(&["{name: pet, type: text}"]));
    chat(&home, &["mine/trial.yaml"], "").await;
    home.write("mine/trial.yaml", form(&["{name: car, type: text}"]));
    let ran = home
        .run_with(&["chat", "mine/trial.yaml"], "cancel\nyes\n")
        .await;
    assert!(
        ran.err.contains("type cancel") && ran.out.contains("pet"),
        "{ran:?}"
    );
    shows(&chat(&home, &["mine/trial.yaml"], "").await, &["your car"]);
}

#[tokio::test]
async fn the_numbers_shown_are_the_ones_that_can_be_typed() {
    let home = Home::new();
    let fields = [
        "{name: days, type: multi_choice, options: [Mon, Tue, Wed]}",
        "{name: size, type: choice, options: ['8', '7', '6', '5', '4', '3', '2']}",
    ];
    home.form("trial", &form(&fields));
    let out = chat(&home, &["trial"], "1, 3\n2\nchange\n2\n7\n").await;
    let expected = [
        "  1. Mon\n  2. Tue\n  3. Wed\nType all that apply",
        "✓ Days: Mon, Wed",
        "  - 8\n",
        "✓ Size: 2",
        "  2. Size",
        "2 → 7",
    ];
    shows(&out, &expected);
}

#[tokio::test]
async fn a_private_answer_is_typed_and_a_file_is_given_by_its_path() {
    let home = Home::new();
    let fields = [
        "{name: address, type: text, private: true}",
        "{name: cv, type: file}",
    ];
    home.form("trial", &form(&fields));
    home.write("my cv.txt", "Mathematician");
    for path in ["my cv.txt", "'my cv.txt' ", r"my\ cv.txt"] {
        let input = format!("12 Hidden Row\nlost.txt\n{path}\nsubmit\n");
        let out = chat(&home, &["trial"], input).await;
        shows(
            &out,
            &["Just type it here", "the file's path", "✓", "my cv.txt"],
        );
        assert!(!out.contains("[Answer privately]"), "{out}");
        let (_, post) = out.split_once("reviewers would see").unwrap();
        assert!(post.contains("Address: ••••") && !post.contains("Hidden"));
    }
}

#[tokio::test]
async fn a_path_that_leads_nowhere_is_said_to() {
    let home = Home::new();
    home.form("trial", &form(&["{name: cv, type: file}"]));
    let ran = home.run_with(&["chat", "trial"], "why?\nlost.txt\n").await;
    assert_eq!(ran.err.matches("no file at that path").count(), 1);
}

#[tokio::test]
async fn an_export_names_its_format_when_the_file_name_misleads() {
    let home = Home::new();
    chat(&home, &["hello"], "Ada\npie\nada@example.org\nsubmit\n").await;
    for (file, said) in [("a.xls", "1 record as json,"), ("a.csv", "1 record.")] {
        let ran = home.run(&["export", "hello", "--output", file]).await;
        assert!(ran.err.contains(said), "{}", ran.err);
    }
}

#[tokio::test]
async fn an_answer_cannot_drive_the_terminal() {
    let out = chat(&Home::new(), &["hello"], "Ada\x1b[2J\x07\n").await;
    assert!(
        out.contains("Ada") && !out.contains(['\x1b', '\x07']),
        "{out:?}"
    );
}

#[tokio::test]
async fn a_closed_output_ends_the_chat_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let home = Home::new();
    let mut command = home.command(&["chat"]);
    command.stdin(Stdio::null()).stdout(writer);
    let child = command.stderr(Stdio::piped()).spawn().unwrap();
    let ended = child.wait_with_output().await.unwrap();
    assert_eq!(ended.status.code(), Some(0), "{ended:?}");
    assert_eq!(String::from_utf8_lossy(&ended.stderr), "");
}

#[tokio::test]
async fn a_chat_beside_a_running_bot_changes_nothing_that_it_serves() {
    let served = form(&["{name: pet, type: text}"]);
    let mut bot = Bot::<DiscordSim>::serving(&[("trial", &served)]).await;
    let edited = form(&["{name: car, type: text}"]);
    bot.home.write("drafts/trial.yaml", edited);
    let out = chat(&bot.home, &["drafts/trial.yaml"], "Mini\nsubmit\n").await;
    shows(&out, &["reviewers would see", "Car: Mini"]);

    bot.kill().await;
    bot.start().await;
    let question = bot.begin("trial", &bot.member("Ada")).await;
    shows(&question.text, &["your pet"]);
    bot.finish();
}

fn is_on_disk(home: &Home, words: &str) -> bool {
    let has_them = |name| {
        let bytes = std::fs::read(home.path(name)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).contains(words)
    };
    ["intake.db", "intake.db-wal"].into_iter().any(has_them)
}

#[tokio::test]
async fn a_login_name_is_never_stored_readably_and_still_finds_its_draft() {
    let mut home = Home::new();
    home.set("USER", "quetzal");
    chat(&home, &["hello"], "Ada\n").await;
    assert!(is_on_disk(&home, "terminal:") && !is_on_disk(&home, "quetzal"));
    shows(&chat(&home, &["hello"], "").await, &["(2 of 3)"]);
}

#[tokio::test]
async fn a_login_name_that_the_first_release_stored_goes_with_its_erasure() {
    let home = Home::new();
    home.write("intake.db", include_bytes!("../released/0.1.0/intake.db"));
    home.write("intake.key", include_bytes!("../released/0.1.0/intake.key"));
    assert!(is_on_disk(&home, "Grace"));
    let erase = "Delete my data\nYes, delete everything\n";
    let out = chat(&home, &["hello", "--user", "Grace"], erase).await;
    shows(&out, &["I have deleted your data"]);
    assert!(!is_on_disk(&home, "Grace"));
    home.run(&["audit", "verify"]).await.succeeded();
}

#[tokio::test]
async fn the_team_is_named_in_the_persons_language() {
    let (home, chat) = (Home::new(), ["chat", "onboarding", "--language", "de"]);
    let said = home.run_with(&chat, "").await.succeeded();
    assert!(said.contains("gehen an das Personalteam"), "{said}");
}
