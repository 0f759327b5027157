//! The language model, behind one trait. The only user of async-openai.

mod breaker;
mod client;
mod complaint;
mod completions;
mod dialect;
mod exchange;
mod fault;
mod json_calls;
mod probe;
mod reply;
mod responses;
mod server;
mod settings;
mod transport;

pub use client::Client;
pub use exchange::{Completion, Message, Model, ModelError, Request, Tool, ToolCall, Usage};
pub use probe::probe;
pub use settings::{Settings, SettingsError};
