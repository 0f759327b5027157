//! Chat Completions replies, as different servers write them.

use super::*;

fn calling(calls: Value) -> Reply {
    bare(json!({"tool_calls": calls}), "stop")
}

#[tokio::test]
async fn several_calls_and_a_remark_arrive_with_their_cost_in_both_apis() {
    for vars in [&[][..], &[RESPONSES]] {
        let reply = Reply::call("note", json!({"name": "Ada"}))
            .and_call("check", "{}")
            .saying("Thanks.");
        let (completion, next) = round_trip(reply, vars).await;
        let calls = completion.calls.iter().map(|c| (&*c.name, &*c.arguments));
        assert_eq!(
            calls.collect::<Vec<_>>(),
            [("note", r#"{"name":"Ada"}"#), ("check", "{}")]
        );
        assert_eq!(completion.text, "Thanks.");
        assert_eq!(completion.usage.prompt_tokens, Reply::PROMPT_TOKENS);
        assert_eq!(completion.usage.completion_tokens, Reply::COMPLETION_TOKENS);
        assert_eq!(next.tool_results(), ["stored", "stored"]);
    }
}

#[tokio::test]
async fn calls_count_whatever_the_finish_reason_and_envelope() {
    for finish in ["stop", "eos", ""] {
        let message = json!({"tool_calls": [{"id": "a", "function": {"name": "note"}}]});
        let (completion, _) = round_trip(bare(message, finish), &[]).await;
        assert_eq!(completion.calls[0].arguments, "{}");
    }
}

#[tokio::test]
async fn missing_empty_and_repeated_call_ids_are_replaced() {
    let ids = [json!(null), json!(""), json!("same"), json!("same")];
    let calls = ids.map(|id| json!({"id": id, "function": {"name": "note", "arguments": "{}"}}));
    let (completion, next) = round_trip(calling(json!(calls)), &[]).await;
    assert_eq!(completion.calls[2].id, "same");
    assert_eq!(next.tool_results().len(), 4);
}

#[tokio::test]
async fn llama_cpps_object_arguments_become_text() {
    let call = json!({"id": "a", "function": {"name": "note", "arguments": {"name": "Ada"}}});
    let (completion, _) = round_trip(calling(json!([call])), &[]).await;
    assert_eq!(completion.calls[0].arguments, r#"{"name":"Ada"}"#);
}

#[tokio::test]
async fn broken_arguments_reach_the_caller_but_do_not_go_back_to_the_server() {
    for vars in [&[][..], &[RESPONSES]] {
        let (completion, next) = round_trip(Reply::call("note", "{name: Lovel"), vars).await;
        assert_eq!(completion.calls[0].arguments, "{name: Lovel");
        assert!(!next.body.to_string().contains("Lovel"));
    }
}

#[tokio::test]
async fn geminis_thought_signature_goes_back_on_its_call() {
    let signature = json!({"google": {"thought_signature": "c2ln"}});
    let note = json!({"name": "note", "arguments": "{}"});
    let calls = json!([
        {"id": "", "function": note, "extra_content": signature},
        {"id": "", "function": note},
    ]);
    let (_, next) = round_trip(calling(calls), &[]).await;
    let calls = &next.messages()[2]["tool_calls"];
    assert_eq!(calls[0]["extra_content"], signature);
    assert_eq!(calls[1].get("extra_content"), None);
}

#[tokio::test]
async fn thinking_never_shows() {
    for (message, shown) in [
        (
            json!({"content": "<think>hm\nhm</think>\n\nHello"}),
            "Hello",
        ),
        (json!({"content": "no opening tag</think>Hello"}), "Hello"),
        (json!({"content": "Hello <think>never closed"}), "Hello"),
        (
            json!({"content": "<thought>é</thought>Hé <think>hm</think>là"}),
            "Hé là",
        ),
        (
            json!({"content": "<tool_call>{\"name\": \"note\"}</tool_call>"}),
            "",
        ),
        (
            json!({"content": "Hello", "reasoning": "hm", "reasoning_content": "hm"}),
            "Hello",
        ),
        (
            json!({"content": [{"type": "thinking", "text": "hm"}, {"type": "text", "text": "Hello"}]}),
            "Hello",
        ),
        (json!({"content": "I think 1 < 2"}), "I think 1 < 2"),
    ] {
        let (completion, _) = round_trip(bare(message, "stop"), &[]).await;
        assert_eq!(completion.text, shown);
    }
}

#[tokio::test]
async fn nothing_is_used_from_a_truncated_filtered_or_refused_reply() {
    for (finish, refusal) in [
        ("length", None),
        ("content_filter", None),
        ("stop", Some("No.")),
    ] {
        let call = json!({"id": "a", "function": {"name": "note", "arguments": "{}"}});
        let message = json!({"content": "Half a", "tool_calls": [call], "refusal": refusal});
        let choice = json!({"message": message, "finish_reason": finish});
        let body = json!({"choices": [choice], "usage": {"prompt_tokens": 7}});
        let (completion, next) = round_trip(Reply::json(200, body), &[]).await;
        assert!(completion.calls.is_empty() && completion.text.is_empty());
        assert_eq!(completion.usage.prompt_tokens, 7);
        assert_eq!(next.messages().len(), 2);
    }
}

#[tokio::test]
async fn members_of_the_wrong_type_read_as_absent() {
    let message = json!({"content": 5, "tool_calls": [null, 3, {"function": {"name": 1}}]});
    let body = json!({"choices": [{"message": message}], "usage": {"prompt_tokens": -1}});
    let (completion, _) = round_trip(Reply::json(200, body), &[]).await;
    assert!(completion.calls.is_empty() && completion.text.is_empty());
    assert_eq!(completion.usage.prompt_tokens, 0);
}

#[tokio::test]
async fn after_ollama_loses_a_call_the_calls_are_asked_for_as_json() {
    let written = |text: &str| {
        let choice = json!({"message": {"content": text}, "finish_reason": "stop"});
        let usage = json!({"prompt_tokens": 100, "completion_tokens": 30});
        Reply::json(200, json!({"choices": [choice], "usage": usage}))
    };
    let call = r#"[{"name": "note", "arguments": {"name": "Ada"}}]"#;
    let replies = [written(""), written(call), written("[]")];
    let (server, client) = playing(replies, &[("INTAKE_MODEL_SERVER", "ollama")]).await;

    let completion = ask(&client).await.unwrap();
    assert_eq!(completion.calls[0].arguments, r#"{"name":"Ada"}"#);
    assert_eq!(completion.text, "");
    assert_eq!(completion.usage.completion_tokens, 60);
    assert!(ask(&client).await.unwrap().calls.is_empty());

    let as_json =
        |it: &Recorded| it.body["tools"].is_null() && it.body["response_format"].is_object();
    let shapes: Vec<bool> = server.requests().iter().map(as_json).collect();
    assert_eq!(shapes, [false, true, true]);
}
