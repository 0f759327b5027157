use reqwest::Method;
use serde_json::json;

use super::{Served, TOKEN, VENDOR, send};
use crate::support::{home::Home, tab::client};

#[tokio::test]
async fn only_the_description_needs_no_token_and_every_error_is_a_problem() {
    let api: Served = Served::start(&[("vendor", VENDOR)], &[]).await;
    let get = |path: &str| client(&[]).get(format!("{}/api/v1{path}", api.web));
    send(get("/openapi.json")).await.is(200);
    let refused = send(get("/forms")).await;
    refused.is(401);
    assert_eq!(refused.headers["www-authenticate"], "Bearer");
    for wrong in [&TOKEN[1..], &format!("{TOKEN}0"), ""] {
        send(get("/forms").bearer_auth(wrong)).await.is(401);
    }
    api.get("/nothing").await.is(404);
    api.delete("/forms").await.is(405);
    let post = || api.request(Method::POST, "/forms/vendor/invitations");
    send(post().body("{}")).await.is(415);
    let from_elsewhere = post().header("origin", "https://crm.example");
    send(from_elsewhere.json(&json!({"person": {"name": "Maya"}})))
        .await
        .is(201);
    let cut_short = post().header("content-type", "application/json").body("{");
    send(cut_short).await.is(400);
    assert!(!api.bot.log().contains(TOKEN));
}

#[tokio::test]
async fn too_much_or_too_often_is_refused_and_loses_nothing() {
    let slow = [("INTAKE_MESSAGES_PER_MINUTE", "5")];
    let api: Served = Served::start(&[("vendor", VENDOR)], &slow).await;
    let record = api
        .invite("vendor", json!({"person": {"name": "Maya"}}))
        .await;
    api.say(&record, &["Start", "Acme"]).await;
    let messages = format!("{record}/messages");
    for length in [16_001, 270_000] {
        api.post(&messages, &json!({"text": "a".repeat(length)}))
            .await
            .is(413);
    }
    let (mut replies, help) = (Vec::new(), json!({"text": "help"}));
    for _ in 0..20 {
        replies.push(api.post(&messages, &help).await);
    }
    let refused = replies.iter().find(|it| it.status != 200).unwrap();
    refused.is(429);
    assert!(refused.headers.contains_key("retry-after"));
    assert_eq!(
        api.get(&record).await.is(200)["answers"],
        json!({"company": "Acme"})
    );
}

#[tokio::test]
async fn half_a_setting_stops_the_start_and_is_never_quoted() {
    for (name, value, words) in [
        ("INTAKE_API_TOKEN", "hunter2", "Set INTAKE_API_TOKEN"),
        (
            "INTAKE_SMTP_URL",
            "smtp://a:hunter2@127.0.0.1:1",
            "Set INTAKE_MAIL_FROM",
        ),
        ("INTAKE_SMTP_URL", "hunter2", "Set INTAKE_SMTP_URL"),
    ] {
        let mut home = Home::new();
        home.set("INTAKE_WEB_LISTEN", "127.0.0.1:0");
        home.set(name, value);
        let ran = home.run(&["serve"]).await;
        assert!(!ran.err.contains("hunter2"));
        ran.failed_with(words);
    }
}
