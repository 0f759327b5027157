//! One connection to Discord's gateway, from its greeting to its loss.
//!
//! Serenity's gateway client will not do: it connects with no timeout, hides missed heartbeat
//! acknowledgements, spins on close code 4003 and logs in again every five seconds without end.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::model::gateway::GatewayIntents;
use tokio::{
    net::TcpStream,
    time::{Instant, Interval, MissedTickBehavior, interval_at, timeout},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{
        Message,
        protocol::{CloseFrame, frame::coding::CloseCode},
    },
};
use url::Url;

use super::SetupError;

/// Neither is privileged. `GUILDS` tells us when roles change.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS.union(GatewayIntents::DIRECT_MESSAGES);
/// For each step on the way to a session: the connection, a login or a replayed event.
pub const STEP_TIMEOUT: Duration = Duration::from_secs(10);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
/// Bounds on the interval that the gateway asks for, which is about 41 seconds.
const SHORTEST_HEARTBEAT: Duration = Duration::from_millis(500);
const LONGEST_HEARTBEAT: Duration = Duration::from_secs(120);

mod op {
    pub const DISPATCH: u8 = 0;
    pub const HEARTBEAT: u8 = 1;
    pub const IDENTIFY: u8 = 2;
    pub const RESUME: u8 = 6;
    pub const RECONNECT: u8 = 7;
    pub const INVALID_SESSION: u8 = 9;
    pub const HELLO: u8 = 10;
    pub const HEARTBEAT_ACK: u8 = 11;
}

type Stream = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Socket {
    stream: Stream,
    heartbeats: Interval,
    awaits_acknowledgement: bool,
    /// The number of the session's latest event.
    pub sequence: Option<u64>,
}

pub struct GatewayEvent {
    pub name: String,
    pub data: Value,
}

/// Why a connection ended, and so what may follow it.
pub enum Loss {
    Resumable(String),
    SessionEnded(String),
    /// Connecting again would not help.
    Fatal(SetupError),
}

#[derive(Deserialize)]
struct Payload {
    op: u8,
    s: Option<u64>,
    t: Option<String>,
    #[serde(default)]
    d: Value,
}

/// The address to connect to, if the one that Discord gave is a socket's.
pub fn address(given: &str) -> Option<Url> {
    let mut url = Url::parse(given).ok()?;
    url.set_query(Some("v=10&encoding=json"));
    matches!(url.scheme(), "ws" | "wss").then_some(url)
}

impl Socket {
    /// Connects, and waits for the gateway's greeting.
    pub async fn open(url: &Url) -> Result<Self, Loss> {
        let connected = connect_async_with_config(url.as_str(), None, true).await;
        let (mut stream, _) = connected.map_err(|error| Loss::Resumable(error.to_string()))?;
        let hello = receive(&mut stream).await?;
        let milliseconds = hello.d["heartbeat_interval"].as_u64();
        let period = (milliseconds.filter(|_| hello.op == op::HELLO))
            .map(Duration::from_millis)
            .ok_or_else(|| Loss::resumable("the gateway gave no greeting"))?
            .clamp(SHORTEST_HEARTBEAT, LONGEST_HEARTBEAT);
        // Discord asks for a random start, so that its clients do not beat together.
        let mut heartbeats = interval_at(Instant::now() + period.mul_f64(rand::random()), period);
        heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Ok(Self {
            stream,
            heartbeats,
            awaits_acknowledgement: false,
            sequence: None,
        })
    }

    pub async fn log_in(&mut self, token: &str) -> Result<(), Loss> {
        let client = json!({"os": std::env::consts::OS, "browser": "intake", "device": "intake"});
        let data = json!({"token": token, "intents": INTENTS.bits(), "properties": client});
        self.send(op::IDENTIFY, data).await
    }

    /// Asks for the events of a session that follow [`Self::sequence`].
    pub async fn resume(&mut self, token: &str, session: &str) -> Result<(), Loss> {
        let data = json!({"token": token, "session_id": session, "seq": self.sequence});
        self.send(op::RESUME, data).await
    }

    /// Keeps the heartbeat going while it waits.
    pub async fn next_event(&mut self) -> Result<GatewayEvent, Loss> {
        loop {
            let payload = tokio::select! {
                // An acknowledgement that is waiting to be read must not count as missed.
                biased;
                payload = receive(&mut self.stream) => payload?,
                _ = self.heartbeats.tick() => {
                    if std::mem::replace(&mut self.awaits_acknowledgement, true) {
                        return Err(Loss::resumable("a heartbeat was not acknowledged"));
                    }
                    self.send(op::HEARTBEAT, json!(self.sequence)).await?;
                    continue;
                }
            };
            match payload.op {
                op::DISPATCH => {
                    self.sequence = payload.s.or(self.sequence);
                    let (name, data) = (payload.t.unwrap_or_default(), payload.d);
                    return Ok(GatewayEvent { name, data });
                }
                op::HEARTBEAT => self.send(op::HEARTBEAT, json!(self.sequence)).await?,
                op::HEARTBEAT_ACK => self.awaits_acknowledgement = false,
                op::INVALID_SESSION if payload.d != true => {
                    return Err(Loss::SessionEnded("the session was invalidated".to_owned()));
                }
                op::INVALID_SESSION | op::RECONNECT => {
                    return Err(Loss::resumable("Discord asked for a new connection"));
                }
                _ => {}
            }
        }
    }

    /// Ends the session, which shows the bot as offline at once. Dropping the socket keeps the
    /// session resumable.
    pub async fn log_out(mut self) {
        let frame = CloseFrame {
            code: CloseCode::Normal,
            reason: "".into(),
        };
        let _ = timeout(CLOSE_TIMEOUT, self.stream.close(Some(frame))).await;
    }

    async fn send(&mut self, op: u8, data: Value) -> Result<(), Loss> {
        let message = Message::text(json!({"op": op, "d": data}).to_string());
        let sent = timeout(STEP_TIMEOUT, self.stream.send(message)).await;
        let sent = sent.map_err(|_| Loss::stalled())?;
        sent.map_err(|error| Loss::Resumable(error.to_string()))
    }
}

async fn receive(stream: &mut Stream) -> Result<Payload, Loss> {
    loop {
        match stream.next().await {
            Some(Ok(Message::Text(text))) => match serde_json::from_str(&text) {
                Ok(payload) => return Ok(payload),
                Err(_) => tracing::warn!("dropped a Discord payload that could not be read"),
            },
            Some(Ok(Message::Close(Some(frame)))) => return Err(Loss::closed(frame.code.into())),
            Some(Ok(Message::Close(None)) | Err(_)) | None => {
                return Err(Loss::resumable("the connection broke"));
            }
            Some(Ok(_)) => {}
        }
    }
}

impl Loss {
    pub fn stalled() -> Self {
        Self::resumable("the gateway did not answer in time")
    }

    fn resumable(why: &str) -> Self {
        Self::Resumable(why.to_owned())
    }

    fn closed(code: u16) -> Self {
        let why = format!("the gateway closed with code {code}");
        match code {
            4004 => Self::Fatal(SetupError::WrongToken),
            // A shard, an API version or an intent that Discord will not serve.
            4010..=4014 => Self::Fatal(SetupError::Refused(why)),
            // Not authenticated, a wrong sequence number, a session that timed out.
            4003 | 4007 | 4009 => Self::SessionEnded(why),
            _ => Self::Resumable(why),
        }
    }
}
