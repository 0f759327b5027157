use serde_json::{Value, json};
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use super::*;
use crate::support::{
    model_server::{KEY, Recorded},
    slack::SlackSim,
};

on_both_platforms!(work_is_counted_and_logged_with_no_answer_and_no_token);

async fn watched<V: Venue>() -> Bot<V> {
    let mut bot = Bot::prepare().await;
    bot.home.set("INTAKE_LISTEN", "127.0.0.1:0");
    bot.home.set("INTAKE_LOG_FORMAT", "json");
    bot
}

/// Fails unless every line is JSON.
fn entries(log: &str) -> Vec<Value> {
    let whole = log.split_inclusive('\n').filter(|it| it.ends_with('\n'));
    whole
        .map(|it| serde_json::from_str(it).expect(it))
        .collect()
}

async fn get<V: Venue>(bot: &Bot<V>, path: &str) -> (u16, String) {
    let entries = entries(&bot.log());
    let address = entries.iter().find_map(|entry| entry["address"].as_str());
    intake::http::install_tls();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let request = client.get(format!("http://{}{path}", address.unwrap()));
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

async fn health<V: Venue>(bot: &Bot<V>) -> (u16, Value) {
    let (status, body) = get(bot, "/healthz").await;
    (status, serde_json::from_str(&body).unwrap())
}

#[tokio::test]
async fn health_names_the_part_that_is_down() {
    let (mut bot, slack) = (watched::<DiscordSim>().await, SlackSim::start().await);
    bot.home.set_all(slack.env());
    bot.start().await;
    let well = json!({"database": "ok", "discord": "ok", "slack": "ok"});
    eventually(async || health(&bot).await == (200, well.clone())).await;

    slack.revoke_tokens();
    slack.drop_connection(false).await;
    let no_slack = json!({"database": "ok", "discord": "ok", "slack": "down"});
    eventually(async || health(&bot).await == (503, no_slack.clone())).await;
    bot.begin("hello", &bot.member("Ada")).await;

    let database = SqliteConnectOptions::new().filename(bot.home.path("intake.db"));
    let mut holder = database.connect().await.unwrap();
    let lock = holder.begin_with("BEGIN IMMEDIATE").await.unwrap();
    assert_eq!(health(&bot).await.1["database"], "down");
    lock.rollback().await.unwrap();
    assert_eq!(health(&bot).await.1["database"], "ok");
}

async fn work_is_counted_and_logged_with_no_answer_and_no_token<V: Venue>() {
    let mut bot = watched::<V>().await;
    bot.home.set("INTAKE_LOG", "trace");
    bot.home.set("RUST_LOG", "trace");
    let model = give_a_model(&mut bot.home).await;
    model.respond_with(|request| match request.last_user_message() {
        said if said.contains("Zanzibar") => Reply::raw(400, "Cannot read Zanzibar pilau"),
        _ => Reply::fill(&[("name", "Quillon Vex", "Quillon Vex")]),
    });
    bot.start().await;
    let user = bot.member("Wilhelmina");
    bot.begin("hello", &user).await;
    bot.says(&user, "Well, they call me Quillon Vex, I suppose", "food")
        .await;
    bot.venue
        .inject(&Place::Dm(user.clone()), &[Fault::ServerError]);
    bot.says(
        &user,
        "I would have to say Zanzibar pilau, I suppose",
        "food",
    )
    .await;
    bot.says(&user, "pilau", "email").await;
    bot.says(&user, "quillon@example.org", "Is it right?").await;
    bot.venue.set_writable(&Place::Review, false);
    bot.says(&user, "submit", "reference").await;

    let asked = model.requests();
    let is_answered = |it: &&Recorded| !it.last_user_message().contains("Zanzibar");
    let answered = asked.iter().filter(is_answered).count() as u64;
    let tokens = answered * Reply::PROMPT_TOKENS;
    let platform = format!("platform=\"{}\"", V::NAME.to_lowercase());
    let lines = [
        format!("intake_connected{{{platform}}} 1"),
        format!("intake_events_total{{{platform},outcome=\"handled\"}} 7"),
        "intake_turn_seconds_count 7".to_owned(),
        format!("intake_deliveries_total{{{platform},to=\"dm\",outcome=\"failed\"}} 1"),
        format!("intake_deliveries_total{{{platform},to=\"review\",outcome=\"failed\"}} "),
        format!("intake_backlog{{{platform},queue=\"outbox\"}} 1"),
        format!("intake_dead{{{platform},queue=\"outbox\"}} 0"),
        format!("intake_model_calls_total{{outcome=\"answered\"}} {answered}"),
        "intake_model_calls_total{outcome=\"failed\"} ".to_owned(),
        format!("intake_model_tokens_total{{kind=\"prompt\"}} {tokens}"),
    ];
    eventually(async || {
        let (_, metrics) = get(&bot, "/metrics").await;
        lines.iter().all(|line| metrics.contains(line))
    })
    .await;

    let ((_, metrics), log) = (get(&bot, "/metrics").await, bot.log());
    assert!(entries(&log).iter().any(|entry| entry["level"] == "WARN"));
    assert!(!metrics.contains(&user.id), "{metrics}");
    let key = fs::read_to_string(bot.home.path("intake.key")).unwrap();
    let mut variables = bot.venue.env();
    variables.retain(|(name, _)| name.ends_with("_TOKEN"));
    let tokens = variables.iter().map(|(_, token)| token.as_str());
    let shown = (log + &metrics).to_lowercase();
    for secret in tokens.chain([KEY, key.trim(), "quillon", "pilau", "wilhelmina"]) {
        assert!(
            !shown.contains(&secret.to_lowercase()),
            "{secret} in:\n{shown}"
        );
    }
}

#[tokio::test]
async fn an_address_in_use_stops_the_start_with_a_line_of_json() {
    let mut bot = watched::<DiscordSim>().await;
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    bot.home.set("INTAKE_LISTEN", &address);
    let ran = bot.home.run(&["serve"]).await;
    ran.failed_with("set INTAKE_LISTEN");
    assert_eq!(entries(&ran.err)[0]["level"], "ERROR");
    assert!(contents(&bot.home).is_empty());
}
