//! What becomes of one envelope: it is read, stored, and only then acknowledged.

use std::sync::Arc;

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{
    Slack, ids,
    interaction::{Response, SlackInteraction, SlashCommand},
    render,
    reply::ReplyRoute,
};
use crate::{
    chat::{Inbox, InboxError, MessageId, Outgoing, Text},
    say,
};

pub(super) struct Reception {
    slack: Arc<Slack>,
    inbox: Arc<dyn Inbox>,
    /// The latest moment that an event has told of, in microseconds on Slack's clock.
    latest: Option<i64>,
}

impl Reception {
    pub fn new(slack: Arc<Slack>, inbox: Arc<dyn Inbox>) -> Self {
        let latest = None;
        Self {
            slack,
            inbox,
            latest,
        }
    }

    /// Gives the acknowledgement. Without one, Slack sends a message again, and tells the author
    /// of a command or a press that it failed.
    pub async fn receive(&mut self, envelope: &Value) -> Result<Value, InboxError> {
        let mut acknowledgement = json!({"envelope_id": envelope["envelope_id"]});
        let slack = self.slack.clone();
        // Slow calls go on apart, because the next envelope waits for this one.
        match self.read(envelope).await {
            Some(Response::HandIn(incoming)) => self.inbox.receive(incoming).await?,
            Some(Response::Help(help)) => {
                acknowledgement["payload"] = render::message(&Outgoing::new(help));
            }
            Some(Response::Hint(route, hint)) => {
                tokio::spawn(async move { slack.hint(&route, hint).await });
            }
            Some(Response::OpenModal {
                trigger,
                view,
                route,
            }) => {
                tokio::spawn(async move { slack.open_modal(trigger, view, &route).await });
            }
            None => {}
        }
        Ok(acknowledgement)
    }

    async fn read(&mut self, envelope: &Value) -> Option<Response> {
        let payload = &envelope["payload"];
        match envelope["type"].as_str()? {
            "events_api" if payload["event"]["type"] == "message" => {
                self.order_of(&payload["event"]["ts"]);
                let incoming = self.slack.read_event(parse(&payload["event"])?).await;
                incoming.map(Response::HandIn)
            }
            "interactive" => {
                let order = self.order_of(&payload["actions"][0]["action_ts"]);
                parse::<SlackInteraction>(payload)?
                    .read(order, &*self.inbox)
                    .await
            }
            "slash_commands" => {
                let order = self.order_of(&Value::Null);
                Some(parse::<SlashCommand>(payload)?.read(order, &*self.inbox))
            }
            _ => None,
        }
    }

    /// Commands and submissions have no `ts`. They go just after the last event that had one,
    /// which keeps them in order however wrong our own clock is.
    fn order_of(&mut self, own: &Value) -> MessageId {
        let own = own.as_str().and_then(ids::micros_of);
        let next = self.latest.map(|latest| latest.saturating_add(1));
        match own.or(next) {
            Some(moment) => {
                self.latest = self.latest.max(Some(moment));
                ids::ts_from_micros(moment)
            }
            None => ids::ts_at(Timestamp::now()),
        }
    }
}

fn parse<T: DeserializeOwned>(payload: &Value) -> Option<T> {
    let parsed = T::deserialize(payload).ok();
    if parsed.is_none() {
        // The error itself can quote the payload.
        let kind = payload["type"].as_str();
        tracing::warn!(kind, "dropped a Slack event of an unexpected shape");
    }
    parsed
}

impl Slack {
    async fn open_modal(&self, trigger: String, view: Value, route: &ReplyRoute) {
        let body = json!({"trigger_id": trigger, "view": view});
        match self.api.post("views.open", &body).await {
            // The second delivery of one press finds its modal open already.
            Err(error) if !error.is(&["exchanged_trigger_id"]) => {
                tracing::warn!(%error, "could not open a Slack modal");
                self.hint(route, say!("slack-modal-failed")).await;
            }
            _ => {}
        }
    }

    async fn hint(&self, route: &ReplyRoute, hint: Text) {
        if let Err(error) = self.reply_by(route, Outgoing::new(hint)).await {
            tracing::warn!(%error, user = %route.user, "could not reply on Slack");
        }
    }
}
