//! A web interview's turns, for a bridge that carries them over another channel.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, State},
    http::HeaderMap,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{problem::Problem, read_post};
use crate::{
    app::{
        api::{self, ApiError, FieldRefusal},
        page::PageVisit,
        web::Entrance,
    },
    chat::{Action, Body, Button, InterviewId, Manage, Outgoing, Reply},
    edge::web::{
        Site,
        page::choices::{Chosen, on_offer},
        refusal::WebRefusal,
        turn::{PageInput, TurnRequest, Turned, press},
    },
    plain,
    state::Status,
    store::{KeptReply, PageMessage, RequestKey},
    text::Language,
    wording::{dialog::opened_by, label},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewMessage {
    /// What the person wrote. A button is its label, and `Start` works in any language.
    #[schema(min_length = 1, max_length = 16000, examples("Start"))]
    text: String,
}

#[derive(Serialize, ToSchema)]
struct Replies {
    messages: Vec<Message>,
    status: Status,
}

#[derive(Serialize, ToSchema)]
struct Message {
    text: String,
    /// The labels of its options and buttons.
    buttons: Vec<String>,
}

impl From<&Outgoing> for Message {
    fn from(message: &Outgoing) -> Self {
        let options = message.menus.iter().flat_map(|it| &it.options);
        let mut buttons = Vec::new();
        for label in options
            .map(|it| &it.label)
            .chain(pressable(message).map(|it| &it.label))
        {
            if !buttons.contains(label) {
                buttons.push(label.clone());
            }
        }
        Self {
            text: message.text.to_string(),
            buttons,
        }
    }
}

/// Take one turn of a web interview
#[utoipa::path(post, path = "/records/{id}/messages", operation_id = "sendMessage",
    params(("id" = String, Path, description = "The record's reference.")),
    request_body = NewMessage,
    responses(
        (status = 200, description = "What is said in reply.", body = Replies),
        (status = 409, description = "It is a chat member's interview, or is cancelled."),
    ),
)]
pub async fn send(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    headers: HeaderMap,
    Json(body): Json<Value>,
) -> Result<Json<Value>, Problem> {
    let (app, interview) = (&*site.app, InterviewId(id));
    api::require_on_the_web(app, &interview).await?;
    let route = format!("messages {interview}");
    let (NewMessage { text }, key) = read_post(&site, &route, &headers, &body)?;
    if let Some(reply) = api::earlier_reply(app, key.as_ref()).await? {
        return Ok(Json(reply));
    }
    // The turn is committed with this name, so it counts once even if its reply is never kept.
    let random = || hex::encode(rand::random::<[u8; 16]>());
    let name = key.as_ref().map_or_else(random, RequestKey::name);
    let reply = json!(take_turn(&site, &interview, name, text).await?);
    let Some(key) = key else {
        return Ok(Json(reply));
    };
    let kept = KeptReply {
        key,
        interview,
        reply,
    };
    Ok(Json(api::keep_reply(app, kept).await?))
}

async fn take_turn(
    site: &Arc<Site>,
    id: &InterviewId,
    key: String,
    text: String,
) -> Result<Replies, Problem> {
    let request = TurnRequest {
        seen: None,
        key: key.clone(),
        sent: PageInput::Relayed(text),
        language: None,
    };
    match site.turn(Entrance::Reference(id.clone()), request).await {
        Ok(Turned::Done(visit)) => {
            let said = visit.reply_to(&key).unwrap_or_default().iter();
            let messages = said.filter_map(|(_, message)| match message {
                PageMessage::Bot(message) => Some(Message::from(message)),
                PageMessage::Person { .. } => None,
            });
            Ok(Replies {
                messages: messages.collect(),
                status: visit.interview.state().status,
            })
        }
        Ok(Turned::Erased(interview)) => {
            let said = (interview.language()).speak(|| Outgoing::new(plain!("web-erased")));
            Ok(Replies {
                messages: vec![Message::from(&said)],
                status: Status::Cancelled,
            })
        }
        Ok(Turned::Refused(_, WebRefusal::Malformed)) => {
            Err(FieldRefusal::new("text", plain!("admin-list-blank")).into())
        }
        Err(WebRefusal::DeadLink) => Err(ApiError::Refused(plain!("admin-api-cancelled")).into()),
        Ok(Turned::Refused(_, refusal)) | Err(refusal) => Err(refusal.into()),
    }
}

/// The press on whatever has these words as its label. An option called Later comes before the button.
pub fn button_labelled(visit: &PageVisit, words: &str) -> Option<Body> {
    let (state, words) = (visit.interview.state(), words.trim());
    let is_start = |it: Language| it.speak(label::start).to_lowercase() == words.to_lowercase();
    if state.status == Status::Invited && Language::built_in().any(is_start) {
        return Some(press(Action::Manage(state.id.clone(), Manage::Start)));
    }
    let message = on_offer(visit)?;
    let mut options = message.menus.iter().flat_map(|it| &it.options);
    if let Some(option) = options.find(|it| it.label == words) {
        return Some(Chosen::option(option.pick).press(message).ok()?.0);
    }
    let button = pressable(message).find(|it| it.label == words)?;
    Some(press(button.action.clone()))
}

/// A bridge has neither dialogs nor tick boxes.
fn pressable(message: &Outgoing) -> impl Iterator<Item = &Button> {
    message.buttons.iter().filter(|it| {
        opened_by(&it.action).is_none() && !matches!(it.action, Action::Reply(_, _, Reply::Done))
    })
}
