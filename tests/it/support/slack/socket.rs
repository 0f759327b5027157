//! Socket Mode: envelopes, their acknowledgements and their retries.
//!
//! Slack itself retries only events. A command or a press that goes unacknowledged is retried here
//! too, standing for the person who sees an error and tries again.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    response::Response,
};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{
    rules,
    world::{Shared, World},
};

pub const DEADLINE: Duration = Duration::from_secs(3);
const MAX_RETRIES: usize = 3;

#[derive(Default)]
pub struct Sockets {
    /// The newest gets the envelopes. Dropping a sender cuts its connection.
    pub open: Vec<mpsc::UnboundedSender<Value>>,
    /// Whether events wait for the next connection while there is none.
    pub resumable: bool,
    pub pending: Vec<Pending>,
    /// The last thing that a person did.
    pub last: Option<(&'static str, Value)>,
    pub swap_next: bool,
    held: Option<(&'static str, Value)>,
    /// When each envelope that is still unacknowledged went out.
    sent: HashMap<String, Instant>,
}

pub struct Pending {
    kind: &'static str,
    payload: Value,
    /// One id for each attempt.
    envelopes: Vec<String>,
    due: Instant,
}

impl World {
    pub fn deliver(&mut self, kind: &'static str, payload: Value) {
        if std::mem::take(&mut self.sockets.swap_next) {
            self.sockets.held = Some((kind, payload));
            return;
        }
        let event = &payload["event"];
        if event.get("message").unwrap_or(event)["user"] != super::world::BOT {
            self.sockets.last = Some((kind, payload.clone()));
        }
        if kind == "events_api" && self.sockets.open.is_empty() && !self.sockets.resumable {
            return;
        }
        let payload = self.reshaped(payload);
        self.sockets.pending.push(Pending {
            kind,
            payload,
            envelopes: Vec::new(),
            due: Instant::now(),
        });
        self.send_due();
        if let Some((kind, payload)) = self.sockets.held.take() {
            self.deliver(kind, payload);
        }
    }

    pub fn send_due(&mut self) {
        let Some(socket) = self.sockets.open.last().cloned() else {
            return;
        };
        for mut pending in std::mem::take(&mut self.sockets.pending) {
            let now = Instant::now();
            if pending.due <= now {
                let attempt = pending.envelopes.len();
                if attempt > MAX_RETRIES {
                    self.violations
                        .push(format!("{} never acknowledged", pending.kind));
                    continue;
                }
                let id = self.id("envelope-");
                let trigger = pending.payload["trigger_id"].as_str().unwrap_or_default();
                match self.triggers.get_mut(trigger) {
                    Some(trigger) => trigger.issued = now,
                    None => pending.payload["event_id"] = self.id("Ev").into(),
                }
                let _ = socket.send(json!({
                    "type": pending.kind, "envelope_id": id, "payload": pending.payload,
                    "accepts_response_payload": pending.kind == "slash_commands",
                    "retry_attempt": attempt,
                }));
                self.sockets.sent.insert(id.clone(), now);
                pending.envelopes.push(id);
                pending.due = now + DEADLINE;
            }
            self.sockets.pending.push(pending);
        }
    }

    fn acknowledge(&mut self, frame: &Value) {
        let id = frame["envelope_id"].as_str().unwrap_or_default().to_owned();
        match self.sockets.sent.remove(&id) {
            None => self
                .violations
                .push(format!("{id} acknowledged twice, or unknown")),
            Some(sent) if sent.elapsed() > DEADLINE => {
                self.violations.push(format!("{id} acknowledged late"));
            }
            Some(_) => {}
        }
        let pending = &mut self.sockets.pending;
        let done = pending
            .extract_if(.., |it| it.envelopes.contains(&id))
            .next();
        if let (Some(done), Some(reply)) = (done, frame.get("payload")) {
            let checked = rules::message(reply);
            if done.kind != "slash_commands" || checked.is_err() {
                return self
                    .violations
                    .push(format!("reply to {}: {checked:?}", done.kind));
            }
            let place = self.private_place(done.payload["user_id"].as_str().unwrap());
            self.add_from_bot(done.payload["channel_id"].as_str().unwrap(), place, reply);
        }
    }
}

pub async fn upgrade(State(shared): State<Arc<Shared>>, request: WebSocketUpgrade) -> Response {
    request.on_upgrade(|socket| serve(shared, socket))
}

async fn serve(shared: Arc<Shared>, mut socket: WebSocket) {
    let (sender, mut frames) = mpsc::unbounded_channel();
    shared.with(|world| {
        let sockets = &mut world.sockets;
        let _ = sender.send(json!({
            "type": "hello", "num_connections": sockets.open.len() + 1,
            "connection_info": {"app_id": "A0INTAKE01"}, "debug_info": {"host": "loopback"},
        }));
        if sockets.open.is_empty() {
            sockets
                .pending
                .iter_mut()
                .for_each(|it| it.due = Instant::now());
        }
        sockets.open.push(sender);
        sockets.resumable = false;
        world.send_due();
    });
    let mut retries = tokio::time::interval(Duration::from_millis(200));
    loop {
        tokio::select! {
            biased;
            heard = socket.recv() => match heard {
                Some(Ok(Message::Text(text))) => {
                    let frame = serde_json::from_str(&text).unwrap_or_default();
                    shared.with(|world| world.acknowledge(&frame));
                }
                Some(Ok(_)) => {}
                _ => break,
            },
            frame = frames.recv() => {
                let Some(frame) = frame else { break };
                if socket.send(Message::text(frame.to_string())).await.is_err() {
                    break;
                }
            }
            _ = retries.tick() => shared.with(World::send_due),
        }
    }
    drop(frames);
    shared.with(|world| world.sockets.open.retain(|open| !open.is_closed()));
}
