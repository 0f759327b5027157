//! These need aiosmtpd, which `tests/api/run` installs before it runs them.

use std::process::Stdio;

use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, BufReader, Lines},
    process::{Child, ChildStdout, Command},
};

use super::Served;
use crate::support::{
    tab::Tab,
    venue::{PATIENCE, Place, Venue},
};

const ENQUIRY: &str = "
title: Café enquiry
access: public
groups:
  - name: about
    fields:
      - {name: manager_email, type: email}
      - {name: email, type: email}
";

struct MailServer {
    _process: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl MailServer {
    async fn start() -> (Self, Served) {
        Self::with_form(ENQUIRY).await
    }

    async fn with_form(form: &str) -> (Self, Served) {
        let python = std::env::var("INTAKE_TEST_PYTHON").unwrap_or("python3".to_owned());
        let mut command = Command::new(python);
        command.arg(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/api/mail_server.py"
        ));
        let mut process = command
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut server = Self {
            _process: process,
            lines,
        };
        let url = format!(
            "smtp://intake:p%40ss@127.0.0.1:{}",
            server.next().await["port"]
        );
        let settings = [
            ("INTAKE_SMTP_URL", &*url),
            ("INTAKE_MAIL_FROM", "Example <forms@example.com>"),
        ];
        (server, Served::start(&[("enquiry", form)], &settings).await)
    }

    async fn next(&mut self) -> Value {
        let line = tokio::time::timeout(PATIENCE, self.lines.next_line()).await;
        serde_json::from_str(&line.expect("no mail came").unwrap().unwrap()).unwrap()
    }

    /// The next mail has to be this one. Gives its link.
    async fn receives(&mut self, to: &str, subject: &str, words: &str) -> String {
        let mail = self.next().await;
        assert_eq!(
            (&mail["to"], &mail["type"]),
            (&json!([to]), &json!("text/plain")),
            "{mail}"
        );
        assert!(
            mail["subject"].as_str().unwrap().contains(subject),
            "{mail}"
        );
        let text = mail["text"].as_str().unwrap();
        assert!(text.contains(words), "{mail}");
        text.trim().lines().last().unwrap().to_owned()
    }
}

/// Gives what `intake invite` prints.
async fn invite_by_list(api: &Served, email: &str) -> String {
    let home = &api.bot.home;
    home.write("people.csv", format!("person\n{email}\n"));
    home.run(&["invite", "enquiry", "people.csv"])
        .await
        .succeeded()
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn a_given_address_gets_the_link_and_each_thing_that_a_reviewer_does() {
    let (mut server, api) = MailServer::start().await;
    let (bot, maya) = (&api.bot, "maya@example.org");
    let record = api
        .invite("enquiry", json!({"person": {"email": maya}}))
        .await;
    let link = server
        .receives(maya, "A form for you: Café enquiry", "has a form")
        .await;
    Tab::open(&link).await.has("Start");
    api.say(
        &record,
        &["Start", "tom@example.org", "other@example.org", "Submit"],
    )
    .await;

    let post = bot.shows(&Place::Review, "tom@example.org").await;
    let question = "Is it <b>Zoë</b>?\n.\nBcc: eve@example.org";
    bot.venue.press(&bot.admin, &post, "Ask").await;
    bot.venue.fill_dialog(&bot.admin, question).await;
    bot.is_told(&bot.admin, "").await;
    assert_eq!(server.receives(maya, "A question", question).await, link);
    bot.sends_back(&bot.admin, &post, &["Manager email"], "Not Tom")
        .await;
    assert_eq!(server.receives(maya, "An update", "Not Tom").await, link);
    assert!(!bot.log().contains(maya));
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn a_typed_address_gets_nothing_until_a_reviewer_acts() {
    let (mut server, api) = MailServer::start().await;
    let mut page = Tab::start(&format!("{}/f/enquiry", api.web)).await;
    page.says("tom@example.org")
        .await
        .says("ada@example.org")
        .await;
    page.presses("Submit").await;
    let post = api.bot.shows(&Place::Review, "ada@example.org").await;
    api.bot
        .presses(&api.bot.admin, &post, "Approve", "Approved")
        .await;
    let link = server
        .receives("ada@example.org", "An update", "pproved")
        .await;
    assert!(page.url.starts_with(&link));
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn a_refused_mail_is_shown_without_its_address_and_goes_when_retried() {
    let (mut server, api) = MailServer::start().await;
    let full = "full@example.org";
    api.invite("enquiry", json!({"person": {"email": full}}))
        .await;
    api.bot.status_comes_to("code 552").await.lacks(full);
    api.bot.admin("form retry", &[], "").await;
    server.receives(full, "A form for you", "has a form").await;
    assert!(!api.bot.log().contains(full));
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn a_list_is_mailed_its_links_and_then_its_reminders() {
    let (mut server, api) = MailServer::start().await;
    api.bot
        .home
        .write("people.csv", "person\nlee@example.org\n");
    let invite = ["invite", "enquiry", "people.csv", "--round", "2027"];
    api.bot.home.run(&invite).await.succeeded();
    let link = server
        .receives("lee@example.org", "A form for you", "has a form")
        .await;
    api.bot
        .admin("form remind", &[("form", "enquiry"), ("round", "2027")], "")
        .await;
    assert_eq!(
        server.receives("lee@example.org", "Reminder", "Café").await,
        link
    );
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn a_mail_that_a_crash_repeats_has_the_same_id_and_no_other_mail_has_it() {
    let (mut server, mut api) = MailServer::start().await;
    let invitation = |email| json!({"person": {"email": email}});
    api.invite("enquiry", invitation("slow@example.org")).await;
    let first = server.next().await;
    assert!(first["id"].as_str().unwrap().ends_with("@example.com>"));
    api.bot.kill().await;
    api.web = api.bot.start_with_web().await;
    assert_eq!(server.next().await["id"], first["id"]);
    api.invite("enquiry", invitation("maya@example.org")).await;
    assert_ne!(server.next().await["id"], first["id"]);
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn a_stranger_cannot_put_words_into_a_mail_to_an_address_that_they_typed() {
    let form = format!("subject: '{{{{ manager_email }}}}'{ENQUIRY}");
    let (mut server, api) = MailServer::with_form(&form).await;
    let mut page = Tab::start(&format!("{}/f/enquiry", api.web)).await;
    page.says("prizes@example.net").await;
    page.says("ada@example.org").await.presses("Submit").await;
    let (bot, post) = (&api.bot, api.bot.shows(&Place::Review, "prizes").await);
    bot.rejects(&bot.admin, &post, "Not for us", "Rejected")
        .await;
    let mail = server.next().await.to_string();
    assert!(
        mail.contains("Not for us") && !mail.contains("prizes"),
        "{mail}"
    );
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn the_end_of_a_process_that_nobody_decides_is_mailed() {
    let desk = "  - name: desk\n    fields: [{name: floor, type: integer}]\n";
    let form = format!("steps: [{{name: desk, fill: [desk]}}]{ENQUIRY}{desk}");
    let (mut server, api) = MailServer::with_form(&form).await;
    let (bot, sam, maya) = (&api.bot, &api.bot.admin, "maya@example.org");
    let record = api
        .invite("enquiry", json!({"person": {"email": maya}}))
        .await;
    server.receives(maya, "A form for you", "has a form").await;
    api.say(&record, &["Start", "tom@example.org", maya, "Submit"])
        .await;

    let post = bot.shows(&Place::Review, "Desk").await;
    bot.presses(sam, &post, "Take this", "is yours").await;
    let dm = bot.hears(sam, "yours to fill in").await;
    bot.taps(sam, &dm, "Start", "floor").await;
    let summary = bot.says(sam, "3", "✓").await;
    bot.taps(sam, &summary, "Submit", "").await;
    server.receives(maya, "An update", "is complete").await;
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn the_link_to_an_anonymous_form_reaches_its_person_and_nobody_else() {
    let (mut server, api) = MailServer::with_form(&format!("anonymous: true{ENQUIRY}")).await;
    let (maya, invitations) = ("maya@example.org", "/forms/enquiry/invitations");
    let told = api.link("enquiry", maya, "mailing them").await;
    let link = server.receives(maya, "A form for you", "has a form").await;
    let reference = &link.rsplit('/').next().unwrap()[..6];
    told.lacks(reference);

    let undisclosed = json!({"id": null, "status": "invited", "link": null});
    let tells_nothing = async || {
        assert_eq!(api.link("enquiry", maya, "").await.text, told.text);
        let again = api
            .post(invitations, &json!({"person": {"email": maya}}))
            .await;
        assert_eq!(again.is(201), undisclosed);
        let list = invite_by_list(&api, maya).await;
        assert!(
            list.contains("already_invited") && !list.contains(reference),
            "{list}"
        );
    };
    tells_nothing().await;
    let mut page = Tab::open(&link).await;
    page.presses("Start").await.says("tom@example.org").await;
    page.says("other@example.org").await.presses("Submit").await;
    api.bot
        .shows(&Place::Review, reference)
        .await
        .lacks("Maya")
        .lacks(maya);
    tells_nothing().await;

    api.post(invitations, &json!({"person": {"name": "Tom"}}))
        .await
        .is(409);
    let list = invite_by_list(&api, "lee@example.org").await;
    assert!(
        list.contains("lee@example.org,,invited,") && !list.contains("/i/"),
        "{list}"
    );
    server
        .receives("lee@example.org", "A form for you", "has a form")
        .await;
}

#[tokio::test]
#[ignore = "needs aiosmtpd"]
async fn a_visitor_who_asked_for_a_person_is_mailed_the_answer_before_submitting() {
    let (mut server, api) = MailServer::start().await;
    let mut page = Tab::start(&format!("{}/f/enquiry", api.web)).await;
    for words in ["tom@example.org", "ada@example.org", "human"] {
        page.says(words).await;
    }
    let (bot, note) = (&api.bot, api.bot.shows(&Place::Review, "is stuck").await);
    bot.venue.press(&bot.admin, &note, "Ask").await;
    bot.venue.fill_dialog(&bot.admin, "How can I help?").await;
    server
        .receives("ada@example.org", "A question", "How can I help?")
        .await;
}
