use serde_json::{Value, json};

use super::{Served, VENDOR};
use crate::support::{
    bot::on_both_platforms,
    tab::Tab,
    venue::{Place, Venue},
};

const INVITATIONS: &str = "/forms/vendor/invitations";

on_both_platforms!(a_member_gets_one_dm_and_answers_there_alone,);

async fn a_member_gets_one_dm_and_answers_there_alone<V: Venue>() {
    let secret = format!("anonymous: true{VENDOR}");
    let api = Served::<V>::start(&[("vendor", VENDOR), ("secret", &secret)], &[]).await;
    let (bot, sam) = (&api.bot, &api.bot.admin);
    let platform = V::NAME.to_lowercase();
    let person = json!({"platform": platform, "id": sam.id});
    let body = json!({"person": person, "answers": {"company": "Acme"}, "round": "2027"});
    let first = api.post(INVITATIONS, &body).await.is(201);
    assert_eq!(
        (&first["status"], &first["link"]),
        (&json!("invited"), &Value::Null)
    );
    assert_eq!(api.post(INVITATIONS, &body).await.is(201), first);

    let dm = bot.hears(sam, "has a form for you").await;
    bot.taps(sam, &dm, "Start", "Acme").await;
    let messages = format!("/records/{}/messages", first["id"].as_str().unwrap());
    api.post(&messages, &json!({"text": "12"})).await.is(409);

    let unnamed = api.post("/forms/secret/invitations", &body).await.is(201);
    assert_eq!(unnamed["id"], Value::Null);
    bot.hears(sam, "has a form for you").await;
    api.bot.finish();
}

#[tokio::test]
async fn a_guest_is_carried_through_by_a_bridge_and_every_call_is_journalled() {
    let api: Served = Served::start(&[("vendor", VENDOR)], &[]).await;
    let forms = json!({"forms": [{"id": "vendor", "title": "Vendor", "version": 1}]});
    assert_eq!(api.get("/forms").await.is(200), forms);
    let schema = api.get("/forms/vendor").await.is(200)["schema"].take();

    let body =
        json!({"person": {"name": "Maya"}, "answers": {"company": "Acme"}, "due": "2099-03-31"});
    let invited = api.post(INVITATIONS, &body).await.is(201);
    let (id, link) = (
        invited["id"].as_str().unwrap(),
        invited["link"].as_str().unwrap(),
    );
    let record = format!("/records/{id}");
    let summary = api.say(&record, &["start", "12", "987654"]).await;
    let last = summary["messages"].as_array().unwrap().last().unwrap();
    assert!(
        last["buttons"]
            .as_array()
            .unwrap()
            .contains(&json!("Submit")),
        "{summary}"
    );
    assert_eq!(api.say(&record, &["Submit"]).await["status"], "submitted");

    api.bot.shows(&Place::Review, "Acme").await;
    Tab::open(link).await.has("Acme").lacks("987654");
    let answers = api.get(&record).await.is(200)["answers"].take();
    assert_eq!(
        answers,
        json!({"company": "Acme", "staff": 12, "turnover": 987_654})
    );
    assert!(jsonschema::is_valid(&schema, &answers));
    let journal = api.journal().await;
    for (words, count) in [
        ("invited somebody to", 1),
        ("relayed a message to", 4),
        ("read the record", 1),
    ] {
        assert_eq!(
            journal.matches(&format!("the API {words} {id}")).count(),
            count,
            "{journal}"
        );
    }
}

#[tokio::test]
async fn every_mistake_in_an_invitation_is_named_and_nothing_is_stored() {
    let api: Served = Served::start(&[("vendor", VENDOR)], &[]).await;
    let body = json!({
        "person": {"email": "Maya <maya@example.org>"},
        "due": "2001-01-01",
        "round": "",
        "language": "de",
        "answers": {"colour": "red", "staff": 0, "turnover": "lots"},
    });
    let problem = api.post(INVITATIONS, &body).await.is(422);
    let errors = problem["errors"].as_array().unwrap().iter();
    let fields = Vec::from_iter(errors.map(|it| it["field"].as_str().unwrap()));
    assert_eq!(
        fields,
        [
            "person", "due", "round", "language", "colour", "staff", "turnover"
        ]
    );
    for person in [
        json!({}),
        json!({"name": "Maya\r\nBcc: eve@example.org"}),
        json!({"platform": "slack", "id": "UNOBODY"}),
        json!({"platform": "discord", "id": "1"}),
        json!(["slack", "U1"]),
    ] {
        api.post(INVITATIONS, &json!({"person": person}))
            .await
            .is(422);
    }
    let good = json!({"person": {"name": "Maya"}});
    api.post("/forms/other/invitations", &good).await.is(404);
    api.bot.admin("form close", &[("form", "vendor")], "").await;
    api.post(INVITATIONS, &good).await.is(409);
    let invited = api
        .get("/forms/vendor/records?status=invited")
        .await
        .is(200);
    assert_eq!(invited, json!({"records": [], "next": null}));
}

#[tokio::test]
async fn a_repeat_gets_the_first_reply_across_a_kill_until_the_record_is_erased() {
    let mut api: Served = Served::start(&[("vendor", VENDOR)], &[]).await;
    let body = json!({"person": {"name": "Maya"}});
    let racing = (0..8).map(|_| api.post_once("a", INVITATIONS, &body));
    let replies = futures_util::future::join_all(racing).await;
    let first = replies[0].is(201);
    replies.iter().for_each(|it| assert_eq!(it.is(201), first));
    let record = format!("/records/{}", first["id"].as_str().unwrap());
    let (messages, acme) = (format!("{record}/messages"), json!({"text": "Acme"}));
    api.say(&record, &["Start"]).await;
    let racing = (0..4).map(|_| api.post_once("a", &messages, &acme));
    let replies = futures_util::future::join_all(racing).await;
    let said = replies[0].is(200);
    replies.iter().for_each(|it| assert_eq!(it.is(200), said));
    api.say(&record, &["12"]).await;

    api.bot.kill().await;
    let secret = first["link"].as_str().unwrap().rsplit('/').next().unwrap();
    for file in ["intake.db", "intake.db-wal"] {
        let bytes = std::fs::read(api.bot.home.path(file)).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains(secret));
    }
    api.web = api.bot.start_with_web().await;
    assert_eq!(api.post_once("a", INVITATIONS, &body).await.is(201), first);
    assert_eq!(api.post_once("a", &messages, &acme).await.is(200), said);
    api.post_once("a", &messages, &json!({"text": "7"}))
        .await
        .is(422);
    let drafts = api.get("/forms/vendor/records?status=draft").await.is(200);
    assert_eq!(
        drafts["records"][0]["answers"],
        json!({"company": "Acme", "staff": 12})
    );

    api.delete(&record).await.is(204);
    api.post_once("a", INVITATIONS, &body).await.is(410);
    api.post_once("a", &messages, &acme).await.is(404);
    let invited = api
        .get("/forms/vendor/records?status=invited")
        .await
        .is(200);
    assert_eq!(invited["records"], json!([]));
}

#[tokio::test]
async fn an_option_is_its_label_even_if_a_button_or_a_command_has_the_same() {
    let labels = [
        "Back", "Front", "Help", "Cancel", "Later", "Skip", "Stop", "Soon",
    ];
    let field = json!({"name": "when", "type": "choice", "options": labels});
    let form = format!("title: Plan\ngroups: [{{name: about, fields: [{field}]}}]");
    let api: Served = Served::start(&[("plan", &form)], &[]).await;
    for label in labels {
        let record = api
            .invite("plan", json!({"person": {"name": "Maya"}}))
            .await;
        let question = api.say(&record, &["Start"]).await;
        assert_eq!(question["messages"][0]["buttons"], json!(labels));
        api.say(&record, &[label]).await;
        assert_eq!(api.get(&record).await.is(200)["answers"]["when"], label);
    }
}

#[tokio::test]
async fn inviting_somebody_again_leaves_no_mark_on_their_anonymous_record() {
    let api: Served = Served::start(&[("vendor", &format!("anonymous: true{VENDOR}"))], &[]).await;
    let (bot, ada) = (&api.bot, api.bot.member("Ada"));
    let mut body = json!({"person": {"platform": "slack", "id": ada.id}, "round": "2027"});
    api.post(INVITATIONS, &body).await.is(201);
    (body["due"], body["answers"]) = (json!("2099-03-31"), json!({"company": "Marked"}));
    api.post(INVITATIONS, &body).await.is(201);

    let invited = api.get("/forms/vendor/records?status=invited").await;
    let record = invited.is(200)["records"][0].take();
    assert_eq!(record["answers"], json!({}));
    let reference = record["id"].as_str().unwrap();
    let roster = ["export", "vendor", "--roster", "--round", "2027"];
    let roster = bot.home.run(&roster).await.succeeded();
    assert!(roster.contains("invited"), "{roster}");
    assert!(
        !roster.contains("2099-") && !roster.contains(reference),
        "{roster}"
    );
    let round = [("form", "vendor"), ("round", "2027")];
    let status = bot.admin("form status", &round, "2027").await;
    status.lacks("Ada").lacks(&ada.id).lacks(reference);
}
