//! Lenient reading of what both APIs' replies have in common.

use std::sync::{
    LazyLock,
    atomic::{AtomicU32, Ordering},
};

use regex::Regex;
use serde_json::Value;

use super::exchange::{Completion, ToolCall, Usage};

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// What a person may be shown of `content`, which is a string or a list of parts.
pub fn text(content: &Value) -> String {
    let joined: String = match content.as_str() {
        Some(text) => text.to_owned(),
        None => items(content)
            .iter()
            .filter(|part| matches!(part["type"].as_str(), Some("text" | "output_text") | None))
            .filter_map(|part| part["text"].as_str())
            .collect(),
    };
    without_markup(&joined)
}

/// Removes thinking, and tool calls that the server failed to pick out of the text.
fn without_markup(text: &str) -> String {
    const TAGS: &str = "(?:think|thinking|thought|tool_call)";
    static BLOCK: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!("(?s)<{TAGS}>.*?(?:</{TAGS}>|$)")).expect("a valid pattern")
    });
    // Some chat templates put the opening tag in the prompt.
    static UNOPENED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!("(?s)^.*</{TAGS}>")).expect("a valid pattern"));
    if !text.contains('<') {
        return text.trim().to_owned();
    }
    let text = BLOCK.replace_all(text, "");
    UNOPENED.replace(&text, "").trim().to_owned()
}

/// A call whose id differs from those `earlier`; nothing if it names no tool.
pub fn tool_call(id: &Value, function: &Value, earlier: &[ToolCall]) -> Option<ToolCall> {
    let name = function["name"].as_str().filter(|name| !name.is_empty())?;
    let id = id
        .as_str()
        .filter(|id| !id.is_empty() && earlier.iter().all(|call| call.id != *id));
    Some(ToolCall {
        id: id.map_or_else(fresh_id, str::to_owned),
        name: name.to_owned(),
        arguments: match &function["arguments"] {
            Value::String(text) if !text.trim().is_empty() => text.clone(),
            Value::String(_) | Value::Null => "{}".to_owned(),
            parsed => parsed.to_string(),
        },
    })
}

fn fresh_id() -> String {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    format!("intake_{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

/// llama.cpp and vLLM parse earlier calls' arguments, and fail the request on broken ones.
pub fn arguments_to_hand_back(call: &ToolCall) -> &str {
    match serde_json::from_str(&call.arguments) {
        Ok(Value::Object(_)) => &call.arguments,
        _ => "{}",
    }
}

pub fn usage(prompt: &Value, completion: &Value) -> Usage {
    // Bounded, so that no sum of them overflows.
    let count = |tokens: &Value| tokens.as_u64().unwrap_or(0).min(u32::MAX.into());
    Usage {
        prompt_tokens: count(prompt),
        completion_tokens: count(completion),
    }
}

/// A reply that was cut short, refused or filtered: it is paid for, but none of it can be used.
pub fn withheld(usage: Usage) -> Completion {
    tracing::warn!("the model's reply was cut short, refused or filtered");
    Completion {
        usage,
        ..Completion::default()
    }
}
