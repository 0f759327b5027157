//! The Responses API.

use super::*;

#[tokio::test]
async fn nothing_is_stored_and_reasoning_is_handed_back() {
    let vars = [RESPONSES, ("INTAKE_MODEL_SEND_STORE", "false")];
    let (_, next) = round_trip(Reply::call("note", "{}"), &vars).await;
    assert_eq!(next.uri, "/v1/responses");
    assert_eq!(next.body["store"], false);
    assert_eq!(next.body["include"], json!(["reasoning.encrypted_content"]));
    assert_eq!(next.body["reasoning"], json!({"effort": "low"}));
    assert_eq!(next.body["tools"][0]["name"], "note");
    assert_eq!(next.messages()[2]["encrypted_content"], "sealed-1");
    assert_eq!(next.messages()[3]["id"], "fc_1_0");
}

#[tokio::test]
async fn reasoning_that_came_unsealed_is_neither_shown_nor_referred_to() {
    let output = json!([
        {"type": "reasoning", "id": "rs_1", "content": [{"type": "reasoning_text", "text": "hm"}]},
        {"type": "function_call", "id": "fc_1", "call_id": "a", "name": "note", "arguments": "{}"},
    ]);
    let reply = Reply::json(200, json!({"output": output}));
    let (completion, next) = round_trip(reply, &[RESPONSES]).await;
    assert_eq!(completion.text, "");
    assert_eq!(
        next.messages()[2],
        json!({"type": "function_call", "call_id": "a", "name": "note", "arguments": "{}"})
    );
}

#[tokio::test]
async fn nothing_is_used_from_an_incomplete_or_refused_response() {
    let call = json!({"type": "function_call", "call_id": "a", "name": "note", "arguments": "{}"});
    let refusal = json!({"type": "message", "content": [{"type": "refusal", "refusal": "No."}]});
    for body in [
        json!({"status": "incomplete", "output": [call]}),
        json!({"status": "completed", "output": [call, refusal]}),
    ] {
        let (completion, _) = round_trip(Reply::json(200, body), &[RESPONSES]).await;
        assert!(completion.calls.is_empty() && completion.text.is_empty());
    }
}

#[tokio::test]
async fn a_model_that_does_not_reason_stops_being_asked_to() {
    for (param, key) in [("include", "include"), ("reasoning.effort", "reasoning")] {
        let refusal = json!({"message": "That is not supported with this model.", "param": param});
        let (server, client) = playing([error(400, refusal)], &[RESPONSES]).await;
        ask(&client).await.unwrap();
        assert_eq!(server.requests()[1].body.get(key), None);
    }
}

#[tokio::test]
async fn a_server_that_insists_on_storing_is_not_used() {
    let refusal = error(
        400,
        json!({"message": "Unsupported value.", "param": "store"}),
    );
    let (server, client) = playing([refusal], &[RESPONSES]).await;
    assert!(ask(&client).await.is_err());
    assert_eq!(server.requests().len(), 1);
}
