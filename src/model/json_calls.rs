//! Tool calls written as a JSON reply, for a server that loses the real ones.
//!
//! Ollama drops a call that lacks a bracket, and a small model often leaves one out. It can hold a
//! whole reply to a schema, though, and then no bracket can be missing.

use serde_json::{Value, json};

use super::{
    exchange::{Completion, Message, Request, Tool},
    reply,
};

/// More than an empty reply takes.
const SHORTEST_CALL: u64 = 8;
/// A small model would go on until its tokens ran out.
const MOST_CALLS: usize = 2;

/// Whether the model wrote something of which nothing arrived.
pub fn was_lost(completion: &Completion) -> bool {
    let is_empty = completion.text.is_empty() && completion.calls.is_empty();
    is_empty && completion.usage.completion_tokens >= SHORTEST_CALL
}

/// The same request, with its tools and any earlier calls put into words.
pub fn request(request: &Request) -> Request {
    let tools: Vec<String> = request.tools.iter().map(describe).collect();
    let messages = request.messages.iter().map(|message| match message {
        Message::System(text) => Message::System(format!(
            "{text}\n\nReply with a JSON list of calls, or [] for none. The tools:\n{}",
            tools.join("\n")
        )),
        Message::Assistant(said) => Message::Assistant(Completion {
            text: said.echo.to_string(),
            ..Completion::default()
        }),
        Message::ToolResult { content, .. } => Message::User(content.clone()),
        Message::User(_) => message.clone(),
    });
    Request {
        messages: messages.collect(),
        tools: Vec::new(),
    }
}

fn describe(tool: &Tool) -> String {
    let names = reply::items(&tool.parameters["required"]).iter();
    let names: Vec<&str> = names.filter_map(Value::as_str).collect();
    format!("{}({}): {}", tool.name, names.join(", "), tool.description)
}

pub fn response_format(tools: &[Tool]) -> Value {
    let calls = tools.iter().map(|tool| {
        json!({
            "type": "object",
            "properties": {"name": {"const": tool.name}, "arguments": tool.parameters},
            "required": ["name", "arguments"],
            "additionalProperties": false,
        })
    });
    let items = json!({"anyOf": Vec::from_iter(calls)});
    let schema = json!({"type": "array", "items": items, "maxItems": MOST_CALLS});
    json!({"type": "json_schema", "json_schema": {"name": "calls", "schema": schema}})
}

/// The calls that a reply's text holds.
pub fn read(reply: Completion) -> Completion {
    let written: Value = serde_json::from_str(&reply.text).unwrap_or_default();
    let calls = reply::items(&written).iter();
    Completion {
        text: String::new(),
        calls: calls
            .filter_map(|it| reply::tool_call(&Value::Null, it, &[]))
            .collect(),
        usage: reply.usage,
        echo: written,
    }
}
