//! The language model, behind one trait. The only user of async-openai.

mod breaker;
mod client;
mod completions;
mod dialect;
mod error_reply;
mod exchange;
mod json_calls;
mod probe;
mod reply;
mod request_error;
mod responses;
mod server;
mod settings;
mod transport;

pub use client::ModelClient;
pub use exchange::{Completion, Message, Model, ModelError, Request, Tool, ToolCall, Usage};
pub use probe::probe;
pub use settings::{Settings, SettingsError};
