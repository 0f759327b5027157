//! What the loopback model answers, in whichever API it was asked.

use std::time::Duration;

use axum::response::Response;
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::Recorded;

#[derive(Clone, Debug, Default)]
pub struct Reply {
    text: String,
    /// Names and arguments.
    calls: Vec<(String, String)>,
    /// A status and a body to send instead.
    raw: Option<(u16, String)>,
    headers: Vec<(&'static str, String)>,
    delay: Duration,
    gate: Option<CancellationToken>,
}

impl Reply {
    pub const PROMPT_TOKENS: u64 = 100;
    pub const COMPLETION_TOKENS: u64 = 20;

    pub fn prose(text: &str) -> Self {
        Self::default().saying(text)
    }

    /// `arguments` is a `json!` value, or any text to play a model that writes broken JSON.
    pub fn call(name: &str, arguments: impl ToString) -> Self {
        Self::default().and_call(name, arguments)
    }

    /// A call of `fill_qualification_form` with each field, quote and value.
    pub fn fill(answers: &[(&str, &str, &str)]) -> Self {
        let answers: Vec<_> = answers
            .iter()
            .map(|(field, quote, value)| json!({"field": field, "quote": quote, "value": value}))
            .collect();
        Self::call("fill_qualification_form", json!({"answers": answers}))
    }

    pub fn raw(status: u16, body: &str) -> Self {
        Self {
            raw: Some((status, body.to_owned())),
            ..Self::default()
        }
    }

    pub fn json(status: u16, body: Value) -> Self {
        Self::raw(status, &body.to_string())
    }

    pub fn status(status: u16) -> Self {
        Self::json(status, json!({"error": {"message": "Scripted failure."}}))
    }

    pub fn hang() -> Self {
        Self::default().held_until(&CancellationToken::new())
    }

    pub fn and_call(mut self, name: &str, arguments: impl ToString) -> Self {
        self.calls.push((name.to_owned(), arguments.to_string()));
        self
    }

    pub fn saying(mut self, text: &str) -> Self {
        self.text = text.to_owned();
        self
    }

    pub fn header(mut self, name: &'static str, value: &str) -> Self {
        self.headers.push((name, value.to_owned()));
        self
    }

    pub fn after(mut self, delay: Duration) -> Self {
        self.delay = delay;
        self
    }

    /// Holds the reply back until the test cancels `gate`.
    pub fn held_until(mut self, gate: &CancellationToken) -> Self {
        self.gate = Some(gate.clone());
        self
    }

    pub(super) async fn deliver(self, request: &Recorded, serial: usize) -> Response {
        if let Some(gate) = &self.gate {
            gate.cancelled().await;
        }
        tokio::time::sleep(self.delay).await;
        let (status, body) = match self.raw.clone() {
            Some(raw) => raw,
            None if request.uses_responses() => (200, self.as_response(serial).to_string()),
            None => (200, self.as_chat_completion(serial).to_string()),
        };
        let mut response = Response::builder()
            .status(status)
            .header("content-type", "application/json");
        for (name, value) in self.headers {
            response = response.header(name, value);
        }
        response.body(body.into()).unwrap()
    }

    fn as_chat_completion(&self, serial: usize) -> Value {
        let content = (self.calls.is_empty() || !self.text.is_empty()).then_some(&self.text);
        let mut message = json!({"role": "assistant", "content": content, "refusal": null});
        let mut finish = "stop";
        if !self.calls.is_empty() {
            let calls = self.calls.iter().enumerate().map(|(n, (name, arguments))| {
                json!({
                    "id": format!("call_{serial}_{n}"),
                    "type": "function",
                    "function": {"name": name, "arguments": arguments},
                })
            });
            message["tool_calls"] = calls.collect();
            finish = "tool_calls";
        }
        json!({
            "id": format!("chatcmpl-{serial}"),
            "object": "chat.completion",
            "choices": [{"index": 0, "message": message, "finish_reason": finish}],
            "usage": {
                "prompt_tokens": Self::PROMPT_TOKENS,
                "completion_tokens": Self::COMPLETION_TOKENS,
            },
        })
    }

    fn as_response(&self, serial: usize) -> Value {
        let mut output = vec![json!({
            "type": "reasoning",
            "id": format!("rs_{serial}"),
            "summary": [],
            "encrypted_content": format!("sealed-{serial}"),
        })];
        if self.calls.is_empty() || !self.text.is_empty() {
            output.push(json!({
                "type": "message",
                "id": format!("msg_{serial}"),
                "role": "assistant",
                "status": "completed",
                "content": [{"type": "output_text", "text": self.text, "annotations": []}],
            }));
        }
        output.extend(self.calls.iter().enumerate().map(|(n, (name, arguments))| {
            json!({
                "type": "function_call",
                "id": format!("fc_{serial}_{n}"),
                "call_id": format!("call_{serial}_{n}"),
                "name": name,
                "arguments": arguments,
                "status": "completed",
            })
        }));
        json!({
            "id": format!("resp_{serial}"),
            "object": "response",
            "status": "completed",
            "error": null,
            "output": output,
            "usage": {
                "input_tokens": Self::PROMPT_TOKENS,
                "output_tokens": Self::COMPLETION_TOKENS,
            },
        })
    }
}
