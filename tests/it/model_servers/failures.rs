//! Each failure is named for the operator, and rests the model only if it concerns everybody.

use std::{
    io::{Read, Seek},
    sync::Arc,
};

use super::*;
use crate::support::model_server::KEY;

/// Checks the advice, that nothing was retried, and what the next person finds.
async fn fails(reply: Reply, advice: &str, rests: bool) {
    let (server, client) = playing([reply], &[]).await;
    let error = ask(&client).await.unwrap_err().to_string();
    assert!(error.contains(advice), "{advice:?} is not in {error:?}");
    assert_eq!(server.requests().len(), 1, "{error}");
    let next = ask(&client).await.err();
    assert_eq!(next, rests.then_some(ModelError::Resting), "{error}");
    assert_eq!(server.requests().len(), if rests { 1 } else { 2 });
}

async fn rests_the_model(reply: Reply, advice: &str) {
    fails(reply.header("retry-after", "600"), advice, true).await;
}

async fn fails_alone(reply: Reply, advice: &str) {
    fails(reply, advice, false).await;
}

#[tokio::test]
async fn a_rate_limit_is_seen_in_every_shape() {
    for reply in [
        error(429, json!({"code": "rate_limit_exceeded"})),
        error(429, json!({"code": 429})),
        Reply::json(429, json!([{"error": {"status": "RESOURCE_EXHAUSTED"}}])),
        Reply::raw(429, "Too Many Requests"),
        error(200, json!({"code": 429})),
    ] {
        rests_the_model(reply, "limiting requests").await;
    }
}

#[tokio::test]
async fn spent_quota_is_told_from_a_rate_limit() {
    for reply in [
        error(429, json!({"type": "insufficient_quota"})),
        error(429, json!({"code": "credit_balance_exhausted"})),
        error(429, json!({"code": "project_spend_limit_exceeded"})),
        error(429, json!({"code": "organization_usage_limit_exceeded"})),
        error(400, json!({"message": "Your credit balance is too low."})),
        Reply::status(402),
    ] {
        rests_the_model(reply, "billing").await;
    }
}

#[tokio::test]
async fn a_failing_server_is_rested() {
    rests_the_model(Reply::raw(502, "<html>Bad Gateway</html>"), "502").await;
    rests_the_model(Reply::status(529), "529").await;
    rests_the_model(error(200, json!({"code": "server_error"})), "500").await;
}

#[tokio::test]
async fn a_wrong_key_or_model_names_its_variable() {
    let gemini = json!([{"error": {"code": 400, "message": "API key not valid."}}]);
    rests_the_model(
        error(400, json!({"code": "model_not_found"})),
        "OPENAI_MODEL",
    )
    .await;
    rests_the_model(Reply::status(401), "OPENAI_API_KEY").await;
    rests_the_model(Reply::json(400, gemini), "OPENAI_API_KEY").await;
    rests_the_model(error(404, json!("model 'x' not found")), "OPENAI_MODEL").await;
}

fn from_gemini(status: u16, message: &str, details: Value) -> Reply {
    let error = json!({"code": status, "message": message, "details": details});
    Reply::json(status, json!([{"error": error}]))
}

#[tokio::test]
async fn each_of_geminis_complaints_gets_its_own_advice() {
    let bad_key = from_gemini(400, "Please pass a valid API key", json!([]));
    fails(bad_key, "OPENAI_API_KEY", true).await;
    for (limit, quota, advice) in [
        (0, "RequestsPerDay", "set OPENAI_MODEL to another"),
        (20, "RequestsPerDay", "quota for the day"),
        (10, "RequestsPerMinute", "wait 600 seconds"),
    ] {
        let message = format!("Quota exceeded for metric: requests, limit: {limit}, model: m");
        let details = json!([{"violations": [{"quotaId": quota}]}, {"retryDelay": "599.2s"}]);
        fails(from_gemini(429, &message, details), advice, true).await;
    }
}

#[tokio::test]
async fn one_persons_filtered_or_overlong_prompt_concerns_nobody_else() {
    fails_alone(
        error(400, json!({"code": "content_filter"})),
        "content filter",
    )
    .await;
    fails_alone(Reply::raw(403, "Blocked by a firewall"), "403").await;
    let overlong = json!({"code": 400, "message": "request exceeds the available context size"});
    fails_alone(error(400, overlong), "context").await;
}

#[tokio::test]
async fn llama_cpp_choking_on_one_tool_call_is_no_outage() {
    let choked = json!({"code": 500, "message": "Failed to parse tool call arguments as JSON"});
    fails_alone(error(500, choked), "could not parse").await;
}

#[tokio::test]
async fn a_server_without_tools_says_how_to_get_them() {
    for (status, message, advice) in [
        (500, "tools param requires --jinja flag", "with --jinja"),
        (
            400,
            "\"auto\" tool choice requires --enable-auto-tool-choice",
            "--tool-call-parser",
        ),
        (
            400,
            "library/gemma:2b does not support tools",
            "OPENAI_MODEL",
        ),
        (
            400,
            "Function tools with reasoning_effort are not supported. Use /v1/responses.",
            "OPENAI_API=responses",
        ),
    ] {
        fails_alone(
            error(status, json!({"code": status, "message": message})),
            advice,
        )
        .await;
    }
}

#[tokio::test]
async fn a_body_that_is_no_completion_is_an_error() {
    let deep = "[".repeat(10_000);
    for body in [
        "",
        "<html>",
        "{\"choices\": [",
        "null",
        "[]",
        "{}",
        r#"{"choices":[]}"#,
        &deep,
    ] {
        fails_alone(Reply::raw(200, body), "not a completion").await;
    }
}

#[tokio::test]
async fn a_reply_past_a_mebibyte_is_refused() {
    fails_alone(Reply::prose(&"a".repeat(1 << 20)), "too large").await;
    rests_the_model(Reply::raw(503, &"a".repeat(2 << 20)), "503").await;
}

#[tokio::test]
async fn a_redirect_is_not_followed() {
    let elsewhere = ModelServer::start().await;
    let address = format!("{}/v1/chat/completions", elsewhere.origin());
    rests_the_model(
        Reply::raw(307, "").header("location", &address),
        "redirects",
    )
    .await;
    assert!(elsewhere.requests().is_empty());
}

#[tokio::test]
async fn a_server_that_is_not_listening_is_named_as_the_cause() {
    // Bound, so that the port stays ours.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let address = format!("http://{}/v1?key=secret", socket.local_addr().unwrap());
    let (_server, client) = playing([], &[("OPENAI_BASE_URL", &address)]).await;
    let error = ask(&client).await.unwrap_err().to_string();
    assert!(
        error.contains("cannot be reached") && !error.contains("secret"),
        "{error}"
    );
}

#[tokio::test]
async fn neither_logs_nor_errors_repeat_a_body_or_the_key() {
    let file = Arc::new(tempfile::tempfile().unwrap());
    let subscriber = tracing_subscriber::fmt()
        .with_max_level(tracing::Level::TRACE)
        .with_writer(file.clone());
    let _logging = tracing::subscriber::set_default(subscriber.finish());
    // With only one subscriber alive, other tests' threads can switch call sites off for it.
    let _second = tracing::Dispatch::new(tracing_subscriber::registry());
    let quote = format!("I am Ada, {KEY}");
    let mut seen = String::new();
    for status in [200, 400, 401, 429, 500] {
        let quoting = json!({"message": quote, "code": quote, "param": quote});
        for reply in [Reply::raw(status, &quote), error(status, quoting)] {
            let (_server, client) = playing([reply], &[]).await;
            seen += &format!("{:?}", ask(&client).await.unwrap_err());
        }
    }
    (&*file).rewind().unwrap();
    (&*file).read_to_string(&mut seen).unwrap();
    assert!(seen.contains("resting the model"), "nothing was logged");
    assert!(!seen.contains("Ada") && !seen.contains(KEY), "{seen}");
}
