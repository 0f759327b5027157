//! A model server on loopback that speaks both APIs and answers from a script.
//!
//! ```ignore
//! let model = ModelServer::start().await;
//! model.script([Reply::fill(&[("full_name", "Ada", "Ada")]), Reply::status(503)]);
//! command.envs(model.env());
//! assert!(!model.sent().contains("a private value"));
//! ```
//!
//! Once the script is used up the responder answers; without one, the model says nothing.
//! A request that `rules` refuses gets a 400, and fails the test when the server is dropped.

mod reply;
mod rules;

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Json, Router,
    extract::State,
    http::{HeaderMap, Uri},
    response::Response,
    routing::post,
};
use intake::model::{ModelClient, Settings};
use serde_json::{Value, json};
use tokio::{net::TcpListener, sync::watch, task::JoinHandle};

pub use reply::Reply;

pub const KEY: &str = "sk-loopback-key";

#[derive(Clone, Debug)]
pub struct Recorded {
    pub uri: Uri,
    pub headers: HeaderMap,
    pub body: Value,
}

impl Recorded {
    pub fn uses_responses(&self) -> bool {
        self.uri.path().ends_with("/responses")
    }

    /// The messages, or the Responses API's input items.
    pub fn messages(&self) -> &[Value] {
        let key = if self.uses_responses() {
            "input"
        } else {
            "messages"
        };
        self.body[key].as_array().map_or(&[], Vec::as_slice)
    }

    pub fn last_user_message(&self) -> &str {
        let message = self.messages().iter().rfind(|m| m["role"] == "user");
        message.and_then(|m| m["content"].as_str()).unwrap_or("")
    }

    pub fn tool_results(&self) -> Vec<&str> {
        let results = self.messages().iter().filter_map(|message| {
            let key = if message["role"] == "tool" {
                "content"
            } else {
                "output"
            };
            message[key].as_str()
        });
        results.collect()
    }

    /// The size of the messages and tool definitions, as JSON.
    pub fn characters(&self) -> usize {
        let sent = format!("{}{}", json!(self.messages()), self.body["tools"]);
        sent.chars().count()
    }
}

type Responder = Arc<dyn Fn(&Recorded) -> Reply + Send + Sync>;

#[derive(Default)]
struct Shared {
    script: Mutex<VecDeque<Reply>>,
    responder: Mutex<Option<Responder>>,
    refusals: Mutex<Vec<String>>,
    requests: watch::Sender<Vec<Recorded>>,
}

pub struct ModelServer {
    origin: String,
    shared: Arc<Shared>,
    task: JoinHandle<()>,
}

impl ModelServer {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let shared = Arc::<Shared>::default();
        let app = Router::new()
            .fallback(post(answer))
            .with_state(shared.clone());
        let task = tokio::spawn(async { axum::serve(listener, app).await.unwrap() });
        Self {
            origin,
            shared,
            task,
        }
    }

    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// The variables that point Intake here. Add `OPENAI_API=responses` for that API.
    pub fn env(&self) -> Vec<(&'static str, String)> {
        vec![
            ("OPENAI_BASE_URL", format!("{}/v1", self.origin)),
            ("OPENAI_API_KEY", KEY.to_owned()),
            ("OPENAI_MODEL", "gpt-6-luna".to_owned()),
        ]
    }

    /// The real client, with `overrides` on top of `env`.
    pub fn client(&self, overrides: &[(&str, &str)]) -> ModelClient {
        let env = self.env();
        let var = |name: &str| {
            let vars = env.iter().map(|(name, value)| (*name, value.as_str()));
            let mut vars = vars.chain(overrides.iter().copied());
            vars.rfind(|(known, _)| *known == name)
                .map(|(_, value)| value.to_owned())
        };
        ModelClient::new(Settings::read(&var).unwrap().unwrap()).unwrap()
    }

    /// Adds replies, each used once, in order.
    pub fn script(&self, replies: impl IntoIterator<Item = Reply>) {
        self.shared.script.lock().unwrap().extend(replies);
    }

    pub fn respond_with(&self, responder: impl Fn(&Recorded) -> Reply + Send + Sync + 'static) {
        *self.shared.responder.lock().unwrap() = Some(Arc::new(responder));
    }

    pub fn unused_replies(&self) -> usize {
        self.shared.script.lock().unwrap().len()
    }

    pub fn requests(&self) -> Vec<Recorded> {
        self.shared.requests.borrow().clone()
    }

    /// Every request's body, for checking what did and did not reach the model.
    pub fn sent(&self) -> String {
        let requests = self.requests();
        requests.iter().map(|r| r.body.to_string()).collect()
    }

    pub async fn wait_for_requests(&self, count: usize) {
        let mut requests = self.shared.requests.subscribe();
        let arrived = requests.wait_for(|requests| requests.len() >= count);
        let arrived = tokio::time::timeout(Duration::from_secs(60), arrived).await;
        assert!(arrived.is_ok(), "the model never got request {count}");
    }

    /// Why requests were refused, for a test that expects it.
    pub fn take_refusals(&self) -> Vec<String> {
        std::mem::take(&mut self.shared.refusals.lock().unwrap())
    }
}

impl Drop for ModelServer {
    fn drop(&mut self) {
        self.task.abort();
        // Intake carries on without a failing model, so a bad request would go unnoticed.
        if !std::thread::panicking() {
            let refusals = self.take_refusals();
            assert!(
                refusals.is_empty(),
                "a real server would refuse: {refusals:?}"
            );
        }
    }
}

async fn answer(
    State(shared): State<Arc<Shared>>,
    uri: Uri,
    headers: HeaderMap,
    Json(body): Json<Value>,
) -> Response {
    let request = Recorded { uri, headers, body };
    let reply = match rules::check(&request) {
        Ok(()) => {
            let scripted = shared.script.lock().unwrap().pop_front();
            let responder = shared.responder.lock().unwrap().clone();
            scripted
                .or_else(|| responder.map(|responder| responder(&request)))
                .unwrap_or_else(|| Reply::prose(""))
        }
        Err(why) => {
            shared.refusals.lock().unwrap().push(why.clone());
            let error = json!({"message": why, "type": "invalid_request_error"});
            Reply::json(400, json!({"error": error}))
        }
    };
    let mut serial = 0;
    shared.requests.send_modify(|requests| {
        requests.push(request.clone());
        serial = requests.len();
    });
    reply.deliver(&request, serial).await
}
