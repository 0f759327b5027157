//! The Responses API's requests and replies, with nothing stored at the provider.

use serde_json::{Value, json};

use super::{
    dialect::Dialect,
    exchange::{Completion, Message, Request, Tool},
    reply,
    request_error::RequestError,
};

pub fn body(model: &str, dialect: &Dialect, request: &Request) -> Value {
    let input: Vec<_> = request.messages.iter().flat_map(input_items).collect();
    let mut body = json!({
        "model": model,
        "input": input,
        "max_output_tokens": dialect.max_tokens,
        "store": false,
    });
    if !request.tools.is_empty() {
        body["tools"] = request.tools.iter().map(|t| tool(t, dialect)).collect();
    }
    if let Some(effort) = &dialect.effort {
        body["reasoning"] = json!({"effort": effort});
    }
    if let Some(temperature) = dialect.temperature {
        body["temperature"] = temperature.into();
    }
    if dialect.encrypted_reasoning {
        body["include"] = json!(["reasoning.encrypted_content"]);
    }
    body
}

fn tool(tool: &Tool, dialect: &Dialect) -> Value {
    json!({
        "type": "function",
        "name": tool.name,
        "description": tool.description,
        "parameters": tool.parameters,
        // Here, leaving it out means true.
        "strict": dialect.strict,
    })
}

fn input_items(message: &Message) -> Vec<Value> {
    match message {
        Message::System(text) => vec![json!({"role": "system", "content": text})],
        Message::User(text) => vec![json!({"role": "user", "content": text})],
        Message::Assistant(said) => match said.echo.as_array() {
            Some(items) => items.clone(),
            None => restated(said),
        },
        Message::ToolResult { call_id, content } => {
            vec![json!({"type": "function_call_output", "call_id": call_id, "output": content})]
        }
    }
}

/// Without item ids, which would send the server looking for reasoning that it never stored.
fn restated(said: &Completion) -> Vec<Value> {
    let text = (!said.text.is_empty()).then(|| json!({"role": "assistant", "content": said.text}));
    let calls = said.calls.iter().map(|call| {
        json!({
            "type": "function_call",
            "call_id": call.id,
            "name": call.name,
            "arguments": reply::arguments_to_hand_back(call),
        })
    });
    text.into_iter().chain(calls).collect()
}

pub fn read(body: &Value) -> Result<Completion, RequestError> {
    let output = body["output"].as_array().ok_or(RequestError::Malformed)?;
    let usage = reply::usage(
        &body["usage"]["input_tokens"],
        &body["usage"]["output_tokens"],
    );
    if is_unfinished(body) || output.iter().any(|i| is_unfinished(i) || is_refusal(i)) {
        return Ok(reply::withheld(usage));
    }
    let (mut texts, mut calls, mut echo) = (Vec::new(), Vec::new(), Vec::new());
    for item in output {
        let mut item = item.clone();
        match item["type"].as_str() {
            Some("reasoning") => {}
            Some("message") => texts.push(reply::text(&item["content"])),
            Some("function_call") => {
                let Some(call) = reply::tool_call(&item["call_id"], &item, &calls) else {
                    continue;
                };
                item["call_id"] = json!(call.id);
                item["arguments"] = json!(reply::arguments_to_hand_back(&call));
                calls.push(call);
            }
            _ => continue,
        }
        echo.push(item);
    }
    Ok(Completion {
        text: texts.join("\n").trim().to_owned(),
        calls,
        usage,
        echo: if carries_reasoning(&echo) {
            echo.into()
        } else {
            Value::Null
        },
    })
}

fn is_unfinished(part: &Value) -> bool {
    matches!(
        part["status"].as_str(),
        Some("incomplete" | "failed" | "cancelled")
    )
}

fn is_refusal(item: &Value) -> bool {
    let mut parts = reply::items(&item["content"]).iter();
    parts.any(|part| part["type"] == "refusal")
}

/// Reasoning can be handed back only in its encrypted form, and only with what it led to.
fn carries_reasoning(items: &[Value]) -> bool {
    let is_reasoning = |item: &&Value| item["type"] == "reasoning";
    let mut reasoning = items.iter().filter(is_reasoning).peekable();
    reasoning.peek().is_some()
        && reasoning.all(|item| item["encrypted_content"].is_string())
        && items.last().filter(is_reasoning).is_none()
}
