//! One request to a model and its answer, the same for every server.

use std::time::Duration;

use async_trait::async_trait;

#[async_trait]
pub trait Model: Send + Sync {
    /// Returns within `time_limit`, time spent queueing included.
    async fn complete(
        &self,
        request: &Request,
        time_limit: Duration,
    ) -> Result<Completion, ModelError>;
}

#[derive(Clone, Debug)]
pub struct Request {
    pub messages: Vec<Message>,
    pub tools: Vec<Tool>,
}

#[derive(Clone, Debug)]
pub enum Message {
    System(String),
    User(String),
    /// An earlier completion, handed back whole. One `ToolResult` follows for each of its calls.
    Assistant(Completion),
    ToolResult {
        call_id: String,
        content: String,
    },
}

#[derive(Clone, Debug)]
pub struct Tool {
    pub name: &'static str,
    pub description: &'static str,
    /// A JSON Schema that strict mode accepts.
    pub parameters: serde_json::Value,
}

#[derive(Clone, Debug, Default)]
pub struct Completion {
    /// Without any thinking.
    pub text: String,
    /// Empty when the reply was cut short, refused or filtered.
    pub calls: Vec<ToolCall>,
    pub usage: Usage,
    /// What the server wants back unchanged, such as thought signatures.
    pub echo: serde_json::Value,
}

#[derive(Clone, Debug)]
pub struct ToolCall {
    pub id: String,
    pub name: String,
    /// As the model wrote them, which need not be JSON.
    pub arguments: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub prompt_tokens: u64,
    pub completion_tokens: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ModelError {
    /// No request was made: the breaker is open, or a cap is reached.
    #[error("the model is resting")]
    Resting,
    #[error("the model took too long")]
    Timeout,
    /// For the operator. It never quotes the server's reply, which can hold a person's words.
    #[error("{0}")]
    Failed(String),
}
