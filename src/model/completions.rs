//! The Chat Completions API's requests and replies.

use serde_json::{Value, json};

use super::{
    dialect::Dialect,
    exchange::{Completion, Message, Request, Tool},
    fault::Fault,
    reply,
};

/// Where Gemini keeps the thought signatures that it wants back, on a message or a call.
const SIGNATURE: &str = "extra_content";

pub fn body(model: &str, dialect: &Dialect, request: &Request) -> Value {
    let messages: Vec<_> = request.messages.iter().filter_map(message).collect();
    let mut body = json!({"model": model, "messages": messages});
    if !request.tools.is_empty() {
        body["tools"] = request.tools.iter().map(|t| tool(t, dialect)).collect();
    }
    body[dialect.token_field.name()] = dialect.max_tokens.into();
    if let Some(effort) = &dialect.effort {
        body["reasoning_effort"] = json!(effort);
    }
    if dialect.send_store {
        body["store"] = false.into();
    }
    body
}

fn tool(tool: &Tool, dialect: &Dialect) -> Value {
    let mut function =
        json!({"name": tool.name, "description": tool.description, "parameters": tool.parameters});
    if dialect.strict {
        function["strict"] = true.into();
    }
    json!({"type": "function", "function": function})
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
    let signed = |mut part: Value, signature: &Value| {
        if !signature.is_null() {
            part[SIGNATURE] = signature.clone();
        }
        part
    };
    let content = (!said.text.is_empty()).then_some(&said.text);
    let mut message = json!({"role": "assistant", "content": content});
    if !said.calls.is_empty() {
        let calls = said.calls.iter().map(|call| {
            let function =
                json!({"name": call.name, "arguments": reply::arguments_to_hand_back(call)});
            let part = json!({"id": call.id, "type": "function", "function": function});
            signed(part, &said.echo["calls"][&call.id])
        });
        message["tool_calls"] = calls.collect();
    }
    signed(message, &said.echo["message"])
}

pub fn read(body: &Value) -> Result<Completion, Fault> {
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
        return Err(Fault::Malformed);
    }
    let mut calls = Vec::new();
    let mut echo = json!({"message": message[SIGNATURE], "calls": {}});
    for part in reply::items(&message["tool_calls"]) {
        if let Some(call) = reply::tool_call(&part["id"], &part["function"], &calls) {
            echo["calls"][&call.id] = part[SIGNATURE].clone();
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
