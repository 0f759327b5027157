//! The language model, behind one trait. The only user of async-openai.

mod exchange;

pub use exchange::{Completion, Message, Model, ModelError, Request, Tool, ToolCall, Usage};
