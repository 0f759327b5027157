//! The gateway: one session at a time, which can be resumed.

use std::{collections::VecDeque, future::pending, mem, sync::Arc};

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
    },
    response::Response,
};
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};

use super::{
    Shared,
    checks::text,
    world::{TOKEN, World},
};

const HEARTBEAT_MILLISECONDS: u32 = 41_250;
/// For a connection that stalls, so that a test need not wait for two usual heartbeats.
const QUICK_HEARTBEAT_MILLISECONDS: u32 = 2_000;
/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const DIRECT_MESSAGES_INTENT: u64 = 1 << 12;

mod op {
    pub const DISPATCH: u64 = 0;
    pub const HEARTBEAT: u64 = 1;
    pub const IDENTIFY: u64 = 2;
    pub const RESUME: u64 = 6;
    pub const RECONNECT: u64 = 7;
    pub const INVALID_SESSION: u64 = 9;
    pub const HELLO: u64 = 10;
    pub const HEARTBEAT_ACK: u64 = 11;
}

pub mod close {
    pub const UNKNOWN_ERROR: u16 = 4000;
    pub const AUTHENTICATION_FAILED: u16 = 4004;
    pub const SESSION_TIMED_OUT: u16 = 4009;
    pub const DISALLOWED_INTENTS: u16 = 4014;
}

type Event = (&'static str, Value);
type Socket = mpsc::UnboundedSender<Frame>;

enum Frame {
    Json(Value),
    Close(u16),
    /// A ping, and whom to tell of its pong.
    Probe(oneshot::Sender<()>),
}

/// The step of a connection at which the gateway falls silent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stall {
    /// It never answers the request for a socket.
    Upgrade,
    /// It acknowledges heartbeats, and never answers a login or a resumption.
    Session,
    /// It gives a session, and then neither acknowledges heartbeats nor sends events.
    Heartbeats,
}

#[derive(Default)]
pub struct Gateway {
    socket: Option<Socket>,
    /// Its id, and all that it has been sent.
    session: Option<(String, Vec<Value>)>,
    last: Option<Event>,
    held: Option<Event>,
    /// How each of the next connections goes wrong.
    pub stalls: VecDeque<Stall>,
    pub invalidates_logins: bool,
    pub logins: usize,
    pub swap_next: bool,
    pub reshape: Option<fn(&mut Value)>,
}

impl Gateway {
    pub fn reshaped(&self, mut payload: Value) -> Value {
        if let Some(reshape) = self.reshape {
            reshape(&mut payload);
        }
        payload
    }

    pub fn dispatch(&mut self, name: &'static str, data: Value) {
        let data = self.reshaped(data);
        if mem::take(&mut self.swap_next) {
            self.held = Some((name, data));
            return;
        }
        // The bot's own messages come back too, but are never what a test means to repeat.
        if data["author"]["bot"] != true {
            self.last = Some((name, data.clone()));
        }
        self.send(name, data);
        if let Some((name, data)) = self.held.take() {
            self.send(name, data);
        }
    }

    pub fn redeliver(&mut self) {
        let (name, data) = self.last.clone().expect("there has been an event");
        self.send(name, data);
    }

    fn send(&mut self, name: &str, data: Value) {
        let Some((_, sent)) = &mut self.session else {
            return;
        };
        let event = json!({"op": op::DISPATCH, "s": sent.len() + 1, "t": name, "d": data});
        sent.push(event.clone());
        if let Some(socket) = &self.socket {
            let _ = socket.send(Frame::Json(event));
        }
    }

    pub fn close(&mut self, code: u16) {
        if code != close::UNKNOWN_ERROR {
            self.session = None;
        }
        if let Some(socket) = self.socket.take() {
            let _ = socket.send(Frame::Close(code));
        }
    }

    /// Asks the bot to reconnect and resume, as Discord does every few hours.
    pub fn ask_to_reconnect(&mut self) {
        if let Some(socket) = self.socket.take() {
            let _ = socket.send(Frame::Json(json!({"op": op::RECONNECT, "d": null})));
        }
    }

    /// Resolves once the bot has shown that it is alive, and fails if the socket closes first.
    pub fn probe(&self) -> Option<oneshot::Receiver<()>> {
        let (answer, answered) = oneshot::channel();
        self.socket.as_ref()?.send(Frame::Probe(answer)).ok()?;
        Some(answered)
    }
}

pub async fn upgrade(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    let stall = shared.change(|world| world.gateway.stalls.pop_front());
    if stall == Some(Stall::Upgrade) {
        return pending().await;
    }
    upgrade.on_upgrade(move |socket| async move {
        // A bot that was killed leaves with an error.
        let _ = converse(&shared, socket, stall).await;
    })
}

async fn converse(
    shared: &Shared,
    mut socket: WebSocket,
    stall: Option<Stall>,
) -> Result<(), axum::Error> {
    let (sender, mut frames) = mpsc::unbounded_channel();
    let interval = stall.map_or(HEARTBEAT_MILLISECONDS, |_| QUICK_HEARTBEAT_MILLISECONDS);
    let hello = json!({"op": op::HELLO, "d": {"heartbeat_interval": interval}});
    socket.send(Message::text(hello.to_string())).await?;
    let mut probes = Vec::new();
    loop {
        tokio::select! {
            Some(frame) = frames.recv() => socket.send(match frame {
                Frame::Json(payload) => Message::text(payload.to_string()),
                Frame::Close(code) => Message::Close(Some(CloseFrame { code, reason: "".into() })),
                Frame::Probe(answer) => {
                    probes.push(answer);
                    Message::Ping(Default::default())
                }
            }).await?,
            received = socket.recv() => match received.transpose()? {
                Some(Message::Text(payload)) => {
                    let payload = serde_json::from_str(&payload).unwrap();
                    for frame in shared.change(|world| world.hear(&payload, &sender, stall)) {
                        let _ = sender.send(frame);
                    }
                }
                Some(Message::Pong(_)) => probes.drain(..).for_each(|answer| {
                    let _ = answer.send(());
                }),
                Some(Message::Close(_)) | None => return Ok(()),
                Some(_) => {}
            },
        }
    }
}

impl World {
    fn hear(&mut self, payload: &Value, socket: &Socket, stall: Option<Stall>) -> Vec<Frame> {
        match (stall, payload["op"] == op::HEARTBEAT) {
            (Some(Stall::Session), false) | (Some(Stall::Heartbeats), true) => Vec::new(),
            (Some(Stall::Heartbeats), false) => {
                let frames = self.answer(payload, socket);
                self.gateway.socket = None;
                frames
            }
            _ => self.answer(payload, socket),
        }
    }

    fn answer(&mut self, payload: &Value, socket: &Socket) -> Vec<Frame> {
        let invalid = Frame::Json(json!({"op": op::INVALID_SESSION, "d": false}));
        self.gateway.logins += usize::from(payload["op"] == op::IDENTIFY);
        let data = &payload["d"];
        let intents = data["intents"].as_u64().unwrap_or(0);
        match payload["op"].as_u64() {
            Some(op::HEARTBEAT) => vec![Frame::Json(json!({"op": op::HEARTBEAT_ACK}))],
            Some(op::IDENTIFY | op::RESUME) if !text(&data["token"]).ends_with(TOKEN) => {
                vec![Frame::Close(close::AUTHENTICATION_FAILED)]
            }
            Some(op::IDENTIFY) if intents & PRIVILEGED_INTENTS != 0 => {
                self.violations
                    .push("asked for a privileged intent".to_owned());
                vec![Frame::Close(close::DISALLOWED_INTENTS)]
            }
            Some(op::IDENTIFY) if self.gateway.invalidates_logins => vec![invalid],
            Some(op::IDENTIFY) => {
                if intents & DIRECT_MESSAGES_INTENT == 0 {
                    self.violations.push("did not ask for DMs".to_owned());
                }
                let session = self.new_id();
                let ready = self.ready_json(&session);
                self.gateway.session = Some((session, Vec::new()));
                self.gateway.socket = Some(socket.clone());
                self.gateway.send("READY", ready);
                Vec::new()
            }
            Some(op::RESUME) => match &self.gateway.session {
                Some((id, sent)) if data["session_id"] == *id => {
                    for missed in sent.iter().skip(data["seq"].as_u64().unwrap() as usize) {
                        let _ = socket.send(Frame::Json(missed.clone()));
                    }
                    self.gateway.socket = Some(socket.clone());
                    self.gateway.send("RESUMED", json!({}));
                    Vec::new()
                }
                _ => vec![invalid],
            },
            _ => Vec::new(),
        }
    }
}
