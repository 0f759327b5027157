//! The Chat Completions API's requests and replies.

use serde_json::{Value, json};

use super::{
    dialect::Dialect,
    exchange::{Completion, Message, Request, Tool},
    reply,
    request_error::RequestError,
};

/// Where Gemini keeps the thought signatures that it wants back, on a message or a call.
const SIGNATURE: &str = "extra_content";
/// What a server wants back on its own message: Gemini's, DeepSeek's and OpenRouter's thinking.
const ECHOED: [&str; 3] = [SIGNATURE, "reasoning_content", "reasoning_details"];

pub fn body(model: &str, dialect: &Dialect, request: &Request) -> Value {
    let messages: Vec<_> = request.messages.iter().filter_map(message).collect();
    let mut body = json!({"model": model, "messages": messages});
    if !request.tools.is_empty() {
        body["tools"] = request.tools.iter().map(|t| tool(t, dialect)).collect();
    }
    body[<&str>::from(dialect.token_field)] = dialect.max_tokens.into();
    if let Some(effort) = &dialect.effort {
        body["reasoning_effort"] = json!(effort);
    }
    if let Some(temperature) = dialect.temperature {
        body["temperature"] = temperature.into();
    }
    if dialect.send_store {
        body["store"] = false.into();
    }
    body
}

fn tool(tool: &Tool, dialect: &Dialect) -> Value {
    let mut function = json!({"name": tool.name, "description": tool.description});
    if !dialect.plain_schemas {
        function["parameters"] = tool.parameters.clone();
    } else if tool.parameters["properties"] != json!({}) {
        function["parameters"] = open_ended(&tool.parameters);
    }
    if dialect.strict {
        function["strict"] = true.into();
    }
    json!({"type": "function", "function": function})
}

/// The schema without `additionalProperties: false`, at any depth.
fn open_ended(schema: &Value) -> Value {
    match schema {
        Value::Object(keywords) => keywords
            .iter()
            .filter(|(key, value)| *key != "additionalProperties" || !value.is_boolean())
            .map(|(key, value)| (key.clone(), open_ended(value)))
            .collect(),
        Value::Array(items) => items.iter().map(open_ended).collect(),
        other => other.clone(),
    }
}

fn message(message: &Message) -> Option<Value> {
    Some(match message {
        Message::System(text) => json!({"role": "system", "content": text}),
        Message::User(text) => json!({"role": "user", "content": text}),
        // Servers refuse an assistant message with nothing in it.
        Message::Assistant(said) if said.text.is_empty() && said.calls.is_empty() => return None,
        Message::Assistant(said) => assistant(said),
        Message::ToolResult { call_id, content } => {
            json!({"role": "tool", "tool_call_id": call_id, "content": content})
        }
    })
}

fn assistant(said: &Completion) -> Value {
    let content = (!said.text.is_empty()).then_some(&said.text);
    let mut message = json!({"role": "assistant", "content": content});
    if !said.calls.is_empty() {
        let calls = said.calls.iter().map(|call| {
            let function =
                json!({"name": call.name, "arguments": reply::arguments_to_hand_back(call)});
            let part = json!({"id": call.id, "type": "function", "function": function});
            with_echoed(part, &said.echo["calls"][&call.id])
        });
        message["tool_calls"] = calls.collect();
    }
    with_echoed(message, &said.echo["message"])
}

fn with_echoed(mut part: Value, original: &Value) -> Value {
    for key in ECHOED.into_iter().filter(|key| !original[key].is_null()) {
        part[key] = original[key].clone();
    }
    part
}

pub fn read(body: &Value) -> Result<Completion, RequestError> {
    let choice = &body["choices"][0];
    let message = &choice["message"];
    let usage = reply::usage(
        &body["usage"]["prompt_tokens"],
        &body["usage"]["completion_tokens"],
    );
    let finish = choice["finish_reason"].as_str().unwrap_or_default();
    let refused = message["refusal"].as_str().is_some_and(|r| !r.is_empty());
    if refused || finish == "length" || finish.starts_with("content_filter") {
        return Ok(reply::withheld(usage));
    }
    if !message.is_object() {
        return Err(RequestError::Malformed);
    }
    let mut calls = Vec::new();
    let mut echo = json!({"message": with_echoed(json!({}), message), "calls": {}});
    for part in reply::items(&message["tool_calls"]) {
        if let Some(call) = reply::tool_call(&part["id"], &part["function"], &calls) {
            echo["calls"][&call.id] = with_echoed(json!({}), part);
            calls.push(call);
        }
    }
    Ok(Completion {
        text: reply::text(&message["content"]),
        calls,
        usage,
        echo,
    })
}
