//! Finds out whether a model really calls tools, which a reachable server does not guarantee.

use std::time::Duration;

use serde_json::Value;

use super::exchange::{Message, Model, ModelError, Request, Tool};

const TOOL: &str = "fill_qualification_form";

/// Makes one small call with an interview's own `tools`, so that a server that would refuse an
/// interview refuses this. The error says what to fix.
pub async fn probe(
    model: &dyn Model,
    tools: Vec<Tool>,
    time_limit: Duration,
) -> Result<(), String> {
    let completion = match model.complete(&request(tools), time_limit).await {
        Ok(completion) => completion,
        Err(ModelError::Timeout) => {
            return Err(format!(
                "the model did not answer within {time_limit:?}: raise INTAKE_MODEL_TIMEOUT, or \
                 set OPENAI_MODEL to a faster model"
            ));
        }
        Err(error) => return Err(error.to_string()),
    };
    let usable = completion.calls.iter().any(|call| {
        let arguments = serde_json::from_str::<Value>(&call.arguments);
        call.name == TOOL && arguments.is_ok_and(|arguments| arguments["answers"].is_array())
    });
    let problem = if usable {
        return Ok(());
    } else if !completion.calls.is_empty() {
        "the model's tool call does not follow the tool's schema: set OPENAI_MODEL to a more \
         capable model"
    } else if completion.text.is_empty() {
        "the model's reply was empty or cut short: raise INTAKE_MODEL_MAX_TOKENS, lower \
         INTAKE_MODEL_EFFORT, or check that the server's tool-call parser suits the model"
    } else {
        "the model wrote prose instead of calling a tool: set OPENAI_MODEL to a model that \
         supports tools (llama.cpp also needs --jinja, and vLLM --enable-auto-tool-choice and \
         --tool-call-parser)"
    };
    Err(problem.to_owned())
}

fn request(tools: Vec<Tool>) -> Request {
    Request {
        messages: vec![
            Message::System(format!(
                "You fill in a form with one field, full_name. Call {TOOL} with the answer in \
                 the person's message. quote is their exact words."
            )),
            Message::User("My name is Ada Lovelace.".to_owned()),
        ],
        tools,
    }
}
