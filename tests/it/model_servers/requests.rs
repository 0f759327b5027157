//! What each server is sent.

use super::*;
use crate::support::model_server::KEY;

async fn sent(vars: &[(&str, &str)]) -> Recorded {
    let (server, client) = playing([], vars).await;
    ask(&client).await.unwrap();
    server.requests().remove(0)
}

/// The request apart from its model, messages and tools, with its first tool's `strict`.
fn options(request: &Recorded) -> Value {
    let mut options = request.body.as_object().unwrap().clone();
    options.retain(|key, _| !["model", "messages", "tools"].contains(&key.as_str()));
    if let Some(strict) = request.body["tools"][0]["function"].get("strict") {
        options.insert("strict".into(), strict.clone());
    }
    options.into()
}

fn unsupported(parameter: &str) -> Reply {
    let message = format!("Unsupported parameter: '{parameter}' is not supported with this model.");
    error(400, json!({"message": message, "param": parameter}))
}

#[tokio::test]
async fn openai_gets_strict_tools_no_reasoning_and_no_storage() {
    let request = sent(&[("INTAKE_MODEL_SERVER", "openai")]).await;
    assert_eq!(request.uri, "/v1/chat/completions");
    assert_eq!(request.headers["authorization"], format!("Bearer {KEY}"));
    assert_eq!(request.body["model"], "gpt-6-luna");
    assert_eq!(request.last_user_message(), "I am Ada");
    assert_eq!(
        options(&request),
        json!({"max_completion_tokens": 4096, "reasoning_effort": "none", "store": false, "strict": true})
    );
}

#[tokio::test]
async fn azure_gets_its_own_key_header_and_keeps_the_api_version() {
    let server = ModelServer::start().await;
    let endpoint = "/openai/deployments/forms/chat/completions?api-version=2024-10-21";
    let client = server.client(&[
        ("OPENAI_BASE_URL", &format!("{}{endpoint}", server.origin())),
        ("OPENAI_MODEL", "forms"),
        ("INTAKE_MODEL_SERVER", "azure"),
    ]);
    ask(&client).await.unwrap();
    let request = server.requests().remove(0);
    assert_eq!(request.uri, endpoint);
    assert_eq!(request.headers["api-key"], KEY);
    assert!(!request.headers.contains_key("authorization"));
    assert_eq!(request.body["reasoning_effort"], "none");
}

#[tokio::test]
async fn other_servers_get_only_what_they_read() {
    for (server, expected) in [
        (
            "ollama",
            json!({"max_tokens": 2048, "reasoning_effort": "none", "temperature": 0.2}),
        ),
        ("anthropic", json!({"max_tokens": 4096})),
        (
            "gemini",
            json!({"max_tokens": 4096, "reasoning_effort": "low"}),
        ),
        (
            "other",
            json!({"max_tokens": 2048, "temperature": 0.2, "store": false, "strict": true}),
        ),
    ] {
        let request = sent(&[("INTAKE_MODEL_SERVER", server), ("OPENAI_MODEL", "any")]).await;
        assert_eq!(options(&request), expected, "{server}");
    }
}

#[tokio::test]
async fn every_default_can_be_overridden() {
    let request = sent(&[
        ("INTAKE_MODEL_EFFORT", "omit"),
        ("INTAKE_MODEL_STRICT", "false"),
        ("INTAKE_MODEL_SEND_STORE", "false"),
        ("INTAKE_MODEL_TOKEN_FIELD", "max_tokens"),
        ("INTAKE_MODEL_MAX_TOKENS", "300"),
        ("INTAKE_MODEL_TEMPERATURE", "0.5"),
    ]);
    assert_eq!(
        options(&request.await),
        json!({"max_tokens": 300, "temperature": 0.5})
    );
    let request = sent(&[
        ("OPENAI_MODEL", "any"),
        ("INTAKE_MODEL_TEMPERATURE", "omit"),
    ]);
    assert_eq!(request.await.body.get("temperature"), None);
}

#[tokio::test]
async fn a_local_server_needs_no_key() {
    let request = sent(&[("OPENAI_API_KEY", "")]).await;
    assert!(!request.headers.contains_key("authorization"));
}

#[tokio::test]
async fn a_refused_parameter_is_dropped_at_once_and_for_good() {
    let gemini = json!([{"error": {"code": 400, "message": "Invalid JSON payload received. Unknown name \"store\": Cannot find field."}}]);
    let older_gpt = json!({"message": "Unrecognized request argument supplied: reasoning_effort", "param": null});
    let vllm = json!({"object": "error", "code": 400, "message": "tools.0.function.strict: Extra inputs are not permitted"});
    let finding = json!([{"type": "extra_forbidden", "loc": ["body", "store"], "input": "strict"}]);
    let mistral = json!({"object": "error", "message": {"detail": finding}});
    let older_ollama = json!({"message": "invalid think value: \"none\""});
    let fixed_temperature = json!({"message": "invalid temperature: only 1 is allowed"});
    for (refusal, parameter) in [
        (Reply::json(422, json!({"detail": finding})), "store"),
        (Reply::json(422, mistral), "store"),
        (error(400, older_ollama), "reasoning_effort"),
        (error(400, fixed_temperature), "temperature"),
        (Reply::json(400, gemini), "store"),
        (error(400, older_gpt), "reasoning_effort"),
        (Reply::json(400, vllm), "strict"),
    ] {
        let (server, client) = playing([refusal], &[("INTAKE_MODEL_TEMPERATURE", "0")]).await;
        ask(&client).await.unwrap();
        ask(&client).await.unwrap();
        let requests = server.requests();
        let has_it = requests.iter().map(|r| options(r).get(parameter).is_some());
        assert_eq!(
            has_it.collect::<Vec<_>>(),
            [true, false, false],
            "{parameter}"
        );
        let count = |request| options(request).as_object().unwrap().len();
        assert_eq!(count(&requests[2]), count(&requests[0]) - 1, "{parameter}");
    }
}

#[tokio::test]
async fn a_refused_token_limit_goes_by_its_other_name() {
    let (server, client) = playing([unsupported("max_tokens")], &[("OPENAI_MODEL", "o4")]).await;
    ask(&client).await.unwrap();
    let retry = server.requests().remove(1).body;
    assert_eq!(retry["max_completion_tokens"], 2048);
    assert_eq!(retry.get("max_tokens"), None);
}

#[tokio::test]
async fn one_call_outlasts_several_refusals() {
    let (server, client) = playing(["store", "strict"].map(unsupported), &[]).await;
    ask(&client).await.unwrap();
    ask(&client).await.unwrap();
    assert_eq!(
        options(&server.requests()[3]),
        json!({"max_completion_tokens": 4096, "reasoning_effort": "none"})
    );
}

#[tokio::test]
async fn a_server_that_refuses_both_token_limits_is_not_asked_for_ever() {
    let (server, client) = playing([], &[]).await;
    server.respond_with(|request| match request.body.get("max_tokens") {
        Some(_) => unsupported("max_tokens"),
        None => unsupported("max_completion_tokens"),
    });
    assert!(ask(&client).await.is_err());
    assert_eq!(server.requests().len(), 3);
}

#[tokio::test]
async fn deepseeks_reasoning_is_handed_back_in_a_tool_round_and_never_shown() {
    let call = json!({"id": "a", "function": {"name": "note", "arguments": "{}"}});
    let message = json!({"content": "", "reasoning_content": "Hmm", "tool_calls": [call]});
    let (completion, next) = round_trip(bare(message, "tool_calls"), &[]).await;
    assert_eq!(completion.text, "");
    assert_eq!(next.messages()[2]["reasoning_content"], "Hmm");

    let (_, next) = round_trip(Reply::call("note", "{}"), &[]).await;
    assert_eq!(next.messages()[2].get("reasoning_content"), None);
}

#[tokio::test]
async fn an_error_that_quotes_a_person_changes_no_setting() {
    let quoting = error(
        400,
        json!({"message": "Bad input: 'I work in an unknown store'"}),
    );
    let (server, client) = playing([quoting.clone(), quoting], &[]).await;
    assert!(ask(&client).await.is_err());
    ask(&client).await.unwrap();
    assert_eq!(server.requests().last().unwrap().body["store"], false);
}

#[tokio::test]
async fn the_loopback_server_refuses_what_openai_refuses() {
    for vars in [&[][..], &[RESPONSES]] {
        let (server, client) = playing([Reply::call("note", "{}")], vars).await;
        let [mut unanswered, mut orphaned, mut loose] = [(); 3].map(|()| question());
        unanswered
            .messages
            .push(Message::Assistant(ask(&client).await.unwrap()));
        orphaned.messages.push(Message::ToolResult {
            call_id: "nobody".into(),
            content: "stored".into(),
        });
        loose.tools[0].parameters["required"] = json!([]);
        for request in [unanswered, orphaned, loose] {
            assert!(client.complete(&request, AMPLE).await.is_err());
        }
        assert_eq!(
            server.take_refusals(),
            [
                "a tool call has no result",
                "a tool result answers no call",
                "invalid schema for note: every property must be required",
            ]
        );
    }
}

#[tokio::test]
async fn the_loopback_server_plays_its_script_before_its_responder_and_records_both() {
    let (server, client) =
        playing([Reply::prose("First").after(Duration::from_millis(5))], &[]).await;
    server.respond_with(|request| Reply::prose(request.last_user_message()));
    assert_eq!(server.unused_replies(), 1);
    assert_eq!(ask(&client).await.unwrap().text, "First");
    assert_eq!(server.unused_replies(), 0);
    let mut longer = question();
    longer.messages[1] = Message::User("I am Adaëë".into());
    assert_eq!(
        client.complete(&longer, AMPLE).await.unwrap().text,
        "I am Adaëë"
    );
    let requests = server.requests();
    assert_eq!(requests[1].characters(), requests[0].characters() + 2);
    assert_eq!(server.sent().matches("I am Ada").count(), 2);
}
