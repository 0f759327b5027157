use std::{collections::VecDeque, sync::Arc};

use axum::{
    Router,
    http::{HeaderMap, StatusCode, Uri},
};
use serde_json::{Value, json};
use tokio::{
    net::TcpListener,
    sync::{Mutex, mpsc},
};
use tokio_util::task::AbortOnDropHandle;

use super::{NOTE, preview_note, submit, submit_note};
use crate::support::{
    bot::{Bot, eventually, on_both_platforms},
    discord::DiscordSim,
    venue::{PATIENCE, Place, Venue},
};

pub const SECRET: &str = "whsec_YSBzZWNyZXQgZm9yIGxvb3BiYWNrIG9ubHkhISE=";
const PATH: &str = "/hooks/a-token-in-the-path";

on_both_platforms!(outcomes_arrive_signed_and_in_order_after_a_failure);

/// A status, and a header to go with it.
type Answer = (u16, &'static str, &'static str);

pub struct Receiver {
    pub url: String,
    requests: mpsc::UnboundedReceiver<(Uri, HeaderMap, String)>,
    _serving: AbortOnDropHandle<()>,
}

pub struct Delivery {
    id: String,
    timestamp: i64,
    pub body: Value,
}

impl Receiver {
    /// Once the script is used up, it accepts everything.
    pub async fn start(script: &[Answer]) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}{PATH}", listener.local_addr().unwrap());
        let script = Arc::new(Mutex::new(VecDeque::from(script.to_vec())));
        let (sender, requests) = mpsc::unbounded_channel();
        let answer = move |uri: Uri, headers: HeaderMap, body: String| async move {
            sender.send((uri, headers, body)).unwrap();
            let answer = script.lock().await.pop_front();
            let (status, name, value) = answer.unwrap_or((204, "server", "test"));
            (StatusCode::from_u16(status).unwrap(), [(name, value)])
        };
        let app = Router::new().fallback(answer);
        let serving = tokio::spawn(async { axum::serve(listener, app).await.unwrap() });
        Self {
            url,
            requests,
            _serving: AbortOnDropHandle::new(serving),
        }
    }

    pub async fn next(&mut self, kind: &str) -> Delivery {
        let request = tokio::time::timeout(PATIENCE, self.requests.recv()).await;
        let (uri, headers, body) = request.unwrap().unwrap();
        assert_eq!(uri.path(), PATH);
        let verifier = standardwebhooks::Webhook::new(SECRET).unwrap();
        verifier.verify(body.as_bytes(), &headers).unwrap();
        let body: Value = serde_json::from_str(&body).unwrap();
        assert_eq!(body["type"], kind);
        let header = |name: &str| headers[name].to_str().unwrap().to_owned();
        Delivery {
            id: header("webhook-id"),
            timestamp: header("webhook-timestamp").parse().unwrap(),
            body,
        }
    }
}

async fn serving<V: Venue>(receiver: &Receiver) -> Bot<V> {
    let mut bot = Bot::<V>::prepare().await;
    bot.home.form("note", NOTE);
    bot.home.set("INTAKE_WEBHOOK_URL", &receiver.url);
    bot.home.set("INTAKE_WEBHOOK_SECRET", SECRET);
    bot.start().await;
    bot
}

async fn outcomes_arrive_signed_and_in_order_after_a_failure<V: Venue>() {
    let mut receiver = Receiver::start(&[(500, "server", "test")]).await;
    let bot = serving::<V>(&receiver).await;
    let (ada, admin) = (bot.member("Ada"), &bot.admin);
    submit(&bot.home, "note", "terminal", &["ships", "3"]).await;
    preview_note(&bot).await;

    let (_, post) = submit_note(&bot, &ada, "kites").await;
    bot.venue.press(admin, &post, "Approve").await;
    bot.is_told(admin, "Approved").await;
    let failed = receiver.next("form.submitted").await;
    assert_eq!(failed.body["data"]["answers"]["topic"], "kites");
    let retried = receiver.next("form.submitted").await;
    assert_eq!((&retried.id, &retried.body), (&failed.id, &failed.body));
    let approved = receiver.next("form.approved").await;
    assert_ne!(approved.id, failed.id);
    assert_eq!(approved.body["data"]["decision"]["by"]["id"], *admin.id);

    let (_, post) = submit_note(&bot, &bot.member("Bo"), "boats").await;
    bot.venue.press(admin, &post, "Request changes").await;
    let picker = bot.is_told(admin, "").await;
    bot.venue.pick(admin, &picker, &["Seats"]).await;
    bot.venue.fill_dialog(admin, "Too many").await;
    bot.is_told(admin, "Sent back").await;
    bot.shows(&Place::Review, "Too many").await;
    receiver.next("form.submitted").await;
    receiver.next("form.returned").await;

    let (_, post) = submit_note(&bot, &bot.member("Cy"), "trains").await;
    bot.venue.press(admin, &post, "Reject").await;
    bot.venue.fill_dialog(admin, "Full up").await;
    receiver.next("form.submitted").await;
    let rejected = receiver.next("form.rejected").await;
    assert_eq!(rejected.body["data"]["decision"]["reason"], "Full up");

    let log = bot.log();
    assert!(log.contains("answered 500"), "{log}");
    assert!(!log.contains(PATH) && !log.contains(&SECRET[6..]), "{log}");
    bot.home.run(&["audit", "verify"]).await.succeeded();
}

#[tokio::test]
async fn a_redirect_is_not_followed_and_retry_after_is_waited_for() {
    let script = [(429, "retry-after", "3"), (307, "location", "/elsewhere")];
    let mut receiver = Receiver::start(&script).await;
    let bot = serving::<DiscordSim>(&receiver).await;
    submit_note(&bot, &bot.member("Ada"), "kites").await;

    let throttled = receiver.next("form.submitted").await;
    let redirected = receiver.next("form.submitted").await;
    assert!(redirected.timestamp >= throttled.timestamp + 3);
    assert_eq!(receiver.next("form.submitted").await.id, throttled.id);
    bot.finish();
}

#[tokio::test]
async fn a_receiver_that_is_gone_gets_nothing_more_until_an_admin_retries() {
    let mut receiver = Receiver::start(&[(410, "retry-after", "1")]).await;
    let bot = serving::<DiscordSim>(&receiver).await;
    for (given_up, name) in [(1, "Ada"), (2, "Bo")] {
        submit_note(&bot, &bot.member(name), "kites").await;
        let count = || bot.log().matches("gave up on a delivery").count();
        eventually("it to give up", || (count() == given_up).then_some(())).await;
    }
    receiver.next("form.submitted").await;
    assert!(receiver.requests.is_empty());

    bot.status_comes_to("410 Gone").await;
    bot.admin("form retry", &[], "").await;
    let first = receiver.next("form.submitted").await;
    assert_ne!(receiver.next("form.submitted").await.id, first.id);
    submit_note(&bot, &bot.member("Cy"), "boats").await;
    receiver.next("form.submitted").await;
}

#[tokio::test]
async fn private_answers_are_left_out_unless_asked_for_even_if_made_private_later() {
    let mut receiver = Receiver::start(&[]).await;
    let mut bot = serving::<DiscordSim>(&receiver).await;
    let (_, post) = submit_note(&bot, &bot.member("Ada"), "kites").await;
    let mut answers = async |kind| receiver.next(kind).await.body["data"]["answers"].take();
    let whole = json!({"topic": "kites", "seats": 2});
    assert_eq!(answers("form.submitted").await, whole);

    bot.stop().await;
    bot.home
        .form("note", &NOTE.replace("text}", "text, private: true}"));
    bot.start().await;
    bot.presses(&bot.admin, &post, "Approve", "Approved").await;
    assert_eq!(answers("form.approved").await, json!({"seats": 2}));

    let post = bot.stamped(&post, "Approved").await;
    bot.stop().await;
    bot.home.set("INTAKE_WEBHOOK_PRIVATE", "true");
    bot.start().await;
    bot.presses(&bot.admin, &post, "Reopen", "").await;
    assert_eq!(answers("form.submitted").await, whole);
}

#[tokio::test]
async fn a_bad_setting_stops_the_start_in_one_sentence_that_does_not_repeat_it() {
    let url = Receiver::start(&[]).await.url;
    for (url, secret, words) in [
        (&url["http://".len()..], SECRET, "is not a web address"),
        (&url, "", "needs INTAKE_WEBHOOK_SECRET"),
        (&url, "whsec_c2hvcnQ=", "24 bytes or more"),
        (&url, "not base64, though long enough to pass", "in base64"),
    ] {
        let mut bot = Bot::<DiscordSim>::prepare().await;
        bot.home.set("INTAKE_WEBHOOK_URL", url);
        bot.home.set("INTAKE_WEBHOOK_SECRET", secret);
        let ran = bot.home.run(&["serve"]).await;
        ran.failed_with(words);
        assert!(ran.err.lines().count() == 1 && !ran.err.contains(PATH));
        assert!(!bot.home.path("intake.db").exists());
    }
}

#[tokio::test]
async fn a_named_webhook_posts_its_own_body_to_its_own_address_when_its_condition_holds() {
    let (mut general, mut crm) = (Receiver::start(&[]).await, Receiver::start(&[]).await);
    let webhook = "webhook: {name: crm, events: [approved], when: topic != 'tests',
                     body: {properties: {interest: topic, seats: seats * 2}}}";
    let mut bot = Bot::<DiscordSim>::prepare().await;
    bot.home.form("note", &format!("{webhook}{NOTE}"));
    for (prefix, url) in [
        ("INTAKE_WEBHOOK", &general.url),
        ("INTAKE_WEBHOOK_CRM", &crm.url),
    ] {
        bot.home.set(&format!("{prefix}_URL"), url);
        bot.home.set(&format!("{prefix}_SECRET"), SECRET);
    }
    bot.home
        .write(".env", "INTAKE_WEBHOOK_CRM_AUTH='Bearer pat-123'");
    bot.start().await;
    for (name, topic) in [("Bo", "tests"), ("Ada", "big \"box\" kites")] {
        let (_, post) = submit_note(&bot, &bot.member(name), topic).await;
        bot.presses(&bot.admin, &post, "Approve", "Approved").await;
    }

    let request = tokio::time::timeout(PATIENCE, crm.requests.recv()).await;
    let (_, headers, body) = request.unwrap().unwrap();
    assert_eq!(headers["authorization"], "Bearer pat-123");
    let verifier = standardwebhooks::Webhook::new(SECRET).unwrap();
    verifier.verify(body.as_bytes(), &headers).unwrap();
    let contact = json!({"properties": {"interest": "big \"box\" kites", "seats": 4}});
    assert_eq!(serde_json::from_str::<Value>(&body).unwrap(), contact);
    bot.stop().await;
    assert!(crm.requests.try_recv().is_err() && general.requests.try_recv().is_err());
    assert!(!bot.log().contains("pat-123"));
}

#[tokio::test]
async fn a_named_webhook_that_is_not_set_keeps_its_deliveries_and_gets_no_private_answer() {
    let mut receiver = Receiver::start(&[]).await;
    let form = NOTE.replace("integer}", "integer, private: true}");
    let mut bot = Bot::<DiscordSim>::prepare().await;
    bot.home.form("note", &format!("webhook: hr{form}"));
    bot.home.set("INTAKE_WEBHOOK_PRIVATE", "true");
    bot.start().await;
    submit_note(&bot, &bot.member("Ada"), "kites").await;
    bot.status_comes_to("INTAKE_WEBHOOK_HR_URL is not set")
        .await;
    assert!(bot.log().contains("sends to the webhook hr"));

    bot.stop().await;
    bot.home.set("INTAKE_WEBHOOK_HR_URL", &receiver.url);
    bot.home.set("INTAKE_WEBHOOK_HR_SECRET", SECRET);
    bot.start().await;
    bot.admin("form retry", &[], "").await;
    let delivery = receiver.next("form.submitted").await;
    assert_eq!(delivery.body["data"]["answers"], json!({"topic": "kites"}));
}

#[tokio::test]
async fn a_form_made_anonymous_names_nobody_in_a_webhook_an_export_or_a_log() {
    let mut receiver = Receiver::start(&[]).await;
    let mut bot = serving::<DiscordSim>(&receiver).await;
    let ada = bot.member("Ada Lovelace");
    let (_, post) = submit_note(&bot, &ada, "kites").await;
    receiver.next("form.submitted").await;
    bot.stop().await;
    bot.home.form("note", &format!("anonymous: true{NOTE}"));
    bot.start().await;
    bot.presses(&bot.admin, &post, "Approve", "Approved").await;

    let (body, id) = (receiver.next("form.approved").await.body, post.reference());
    assert_eq!(
        body["data"]["person"],
        json!({"platform": "discord", "id": id, "name": id})
    );
    for arguments in [
        &["export", "note"][..],
        &["export", "note", "--format", "csv"],
        &["export", "note", "--format", "html"],
        &["audit", "show", id],
        &["audit", "show", id, "--json"],
    ] {
        let shown = bot.home.run(arguments).await.succeeded();
        let names_her = ["Ada", "Lovelace", &ada.id]
            .iter()
            .any(|it| shown.contains(it));
        assert!(shown.contains("kites") && !names_her, "{shown}");
    }
}

#[tokio::test]
async fn each_step_is_sent_and_is_in_the_table_the_printable_record_the_pack_and_the_log() {
    let steps = "steps: [{name: kit, fill: [kit]}, {name: budget, decide: true}]";
    let kit = "  - {name: kit, fields: [{name: cost, type: integer, ask: 'Cost of {{ topic }}?'}]}";
    let mut receiver = Receiver::start(&[]).await;
    let mut bot = Bot::<DiscordSim>::prepare().await;
    bot.home.form("note", &format!("{steps}{NOTE}{kit}"));
    bot.home.set("INTAKE_WEBHOOK_URL", &receiver.url);
    bot.home.set("INTAKE_WEBHOOK_SECRET", SECRET);
    bot.start().await;
    let (ada, tom) = (bot.member("Ada"), bot.member("Tom"));
    bot.venue.admit_to_review(&tom);
    let post = bot.submit("note", &ada, &["kites", "2"]).await;
    bot.presses(&tom, &post, "Take this", "is yours").await;
    let dm = bot.hears(&tom, "yours to fill in").await;
    bot.taps(&tom, &dm, "Start", "Cost of kites?").await;
    let summary = bot.says(&tom, "25", "✓").await;
    bot.taps(&tom, &summary, "Submit", "").await;
    let budget = bot.shows(&Place::Review, "Budget").await;
    bot.presses(&bot.admin, &budget, "Approve", "Approved")
        .await;

    receiver.next("form.submitted").await;
    let filled = receiver.next("form.step").await.body;
    assert_eq!(filled["step"], "kit");
    assert_eq!(filled["data"]["answers"]["cost"], 25);
    assert_eq!(receiver.next("form.step").await.body["step"], "budget");
    receiver.next("form.approved").await;
    let record = receiver.next("form.completed").await.body["data"].take();
    assert_eq!(record["decision"]["by"]["name"], "Sam");

    let row = super::export::csv(&bot.home, "note").await.remove(0);
    let cells = ["cost", "steps.kit.by.name", "steps.budget.status"].map(|it| &row[it]);
    assert_eq!(cells, ["25", "Tom", "approved"]);
    let id = post.reference();
    let log = bot.home.run(&["audit", "show", id]).await.succeeded();
    let export = ["export", "note", "-o", "pack.zip"];
    bot.home.run(&export).await.succeeded();
    let pack = super::formats::unzip(std::fs::read(bot.home.path("pack.zip")).unwrap());
    let page = &pack[&format!("records/{id}.html")];
    assert!(page.contains("Cost of kites?"), "{page}");
    for deed in [
        "step kit taken by Tom",
        "shown to Tom",
        "step budget approved by Sam",
    ] {
        assert!(log.contains(deed) && page.contains(deed), "{deed}: {log}");
    }
    assert!(pack["audit-verify.txt"].contains("intact. Interviews: 2;"));
}

#[tokio::test]
async fn a_request_that_ends_in_a_rejection_is_sent_as_completed() {
    for settings in [
        "steps: [{name: budget, decide: true}]",
        "review: {when: seats > 1}",
    ] {
        let mut receiver = Receiver::start(&[]).await;
        let mut bot = Bot::<DiscordSim>::prepare().await;
        bot.home.form(
            "note",
            &format!("webhook: {{events: [completed]}}\n{settings}{NOTE}"),
        );
        bot.home.set("INTAKE_WEBHOOK_URL", &receiver.url);
        bot.home.set("INTAKE_WEBHOOK_SECRET", SECRET);
        bot.start().await;
        let post = bot
            .submit("note", &bot.member("Ada"), &["kites", "2"])
            .await;
        bot.rejects(&bot.admin, &post, "Too many", "Rejected").await;
        let record = receiver.next("form.completed").await.body["data"].take();
        assert!(
            record["status"] == "rejected" && record["completed_at"].is_string(),
            "{record}"
        );
    }
}
