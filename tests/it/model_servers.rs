//! The real model client against a loopback server that plays each provider's habits.

mod breaker;
mod failures;
mod probe;
mod replies;
mod requests;
mod responses;

use std::time::Duration;

use intake::model::{Completion, Message, Model, ModelClient, ModelError, Request, Tool};
use serde_json::{Value, json};

use crate::support::model_server::{ModelServer, Recorded, Reply};

const AMPLE: Duration = Duration::from_secs(60);
const RESPONSES: (&str, &str) = ("OPENAI_API", "responses");

fn question() -> Request {
    Request {
        messages: vec![
            Message::System("Fill in the form.".into()),
            Message::User("I am Ada".into()),
        ],
        tools: vec![Tool {
            name: "note",
            description: "Notes a name.",
            parameters: json!({
                "type": "object",
                "properties": {"name": {"type": "string"}},
                "required": ["name"],
                "additionalProperties": false,
            }),
        }],
    }
}

async fn playing(
    replies: impl IntoIterator<Item = Reply>,
    vars: &[(&str, &str)],
) -> (ModelServer, ModelClient) {
    let server = ModelServer::start().await;
    server.script(replies);
    let client = server.client(vars);
    (server, client)
}

async fn ask(client: &ModelClient) -> Result<Completion, ModelError> {
    client.complete(&question(), AMPLE).await
}

/// What the client makes of `reply`, and the request in which it hands that back with results.
async fn round_trip(reply: Reply, vars: &[(&str, &str)]) -> (Completion, Recorded) {
    let (server, client) = playing([reply], vars).await;
    let completion = ask(&client).await.unwrap();
    let mut request = question();
    request
        .messages
        .push(Message::Assistant(completion.clone()));
    request
        .messages
        .extend(completion.calls.iter().map(|call| Message::ToolResult {
            call_id: call.id.clone(),
            content: "stored".into(),
        }));
    client.complete(&request, AMPLE).await.unwrap();
    (completion, server.requests().remove(1))
}

/// A Chat Completions reply with nothing but its message and a finish reason.
fn bare(message: Value, finish: &str) -> Reply {
    Reply::json(
        200,
        json!({"choices": [{"message": message, "finish_reason": finish}]}),
    )
}

fn error(status: u16, error: Value) -> Reply {
    Reply::json(status, json!({"error": error}))
}
