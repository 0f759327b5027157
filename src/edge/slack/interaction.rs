//! Slash commands, presses and modal submissions.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    command::{self, Parsed},
    control::ControlKind,
    ids::is_dm,
    message::{SharedFile, unnamed},
    modal::{self, View},
    reply::ReplyRoute,
};
use crate::{
    chat::{Body, ChannelId, Inbox, Incoming, MessageId, Text, UserId},
    say,
    wording::dialog,
};

/// What an event calls for.
pub(super) enum Response {
    HandIn(Incoming),
    OpenModal {
        trigger: String,
        view: Value,
        route: ReplyRoute,
    },
    /// Said privately, about a press that there is no point in handing in.
    Hint(ReplyRoute, Text),
    /// Said privately in a command's acknowledgement.
    Help(Text),
}

/// Where a command was typed or a control was used.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct EventOrigin {
    route: ReplyRoute,
    /// On an ordinary message in the bot's DM, where answers are ordinary messages too.
    in_dm: bool,
}

#[derive(Deserialize)]
pub(super) struct SlashCommand {
    command: String,
    #[serde(default)]
    text: String,
    user_id: UserId,
    channel_id: ChannelId,
    trigger_id: String,
    response_url: Option<String>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum SlackInteraction {
    BlockActions(Box<Press>),
    ViewSubmission {
        trigger_id: String,
        view: View,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub(super) struct Press {
    trigger_id: String,
    user: WithId<UserId>,
    channel: Option<WithId<ChannelId>>,
    #[serde(default)]
    container: Container,
    response_url: Option<String>,
    actions: Vec<ControlValue>,
    state: Option<ControlValues>,
}

#[derive(Deserialize)]
struct WithId<Id> {
    id: Id,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Container {
    channel_id: Option<ChannelId>,
    is_ephemeral: bool,
}

/// What the controls hold, by block id and then by action id.
#[derive(Deserialize)]
pub(super) struct ControlValues {
    pub values: HashMap<String, HashMap<String, ControlValue>>,
}

#[derive(Deserialize)]
pub(super) struct ControlValue {
    pub value: Option<String>,
    pub files: Option<Vec<SharedFile>>,
    action_id: Option<String>,
    selected_user: Option<String>,
    selected_option: Option<Selected>,
    selected_options: Option<Vec<Selected>>,
}

#[derive(Deserialize)]
struct Selected {
    value: String,
}

impl ControlValue {
    fn picks(&self) -> Vec<u16> {
        let several = self.selected_options.iter().flatten();
        let selected = self.selected_option.iter().chain(several);
        selected.filter_map(|it| it.value.parse().ok()).collect()
    }
}

impl EventOrigin {
    fn hand_in(self, trigger: String, order: MessageId, body: Body) -> Response {
        let reply = (!self.in_dm).then(|| self.route.handle());
        let (from, channel) = (unnamed(self.route.user), self.route.channel);
        Response::HandIn(Incoming {
            reply,
            ..Incoming::new(trigger, order, from, channel, body)
        })
    }
}

impl SlashCommand {
    pub fn read(self, order: MessageId, inbox: &dyn Inbox) -> Response {
        let route = ReplyRoute {
            user: self.user_id,
            channel: self.channel_id,
            response_url: self.response_url,
        };
        let origin = EventOrigin {
            route: route.clone(),
            in_dm: false,
        };
        let trigger = self.trigger_id;
        match command::parse(&self.command, &self.text, &inbox.forms()) {
            Ok(Parsed::Command(command)) => origin.hand_in(trigger, order, Body::Command(command)),
            Ok(Parsed::NeedsFile(command, parameter)) => Response::OpenModal {
                trigger,
                view: modal::file(command, parameter, origin),
                route,
            },
            Err(help) => Response::Help(help),
        }
    }
}

impl SlackInteraction {
    pub async fn read(self, order: MessageId, inbox: &dyn Inbox) -> Option<Response> {
        match self {
            Self::BlockActions(press) => press.read(order, inbox).await,
            Self::ViewSubmission { trigger_id, view } => {
                let (origin, body) = view.read()?;
                Some(origin.hand_in(trigger_id, order, body))
            }
            Self::Other => None,
        }
    }
}

impl Press {
    async fn read(self, order: MessageId, inbox: &dyn Inbox) -> Option<Response> {
        let used = self.actions.first()?;
        let (control, action) = ControlKind::parse(used.action_id.as_deref()?)?;
        let route = ReplyRoute {
            user: self.user.id,
            channel: self.container.channel_id.or(self.channel.map(|it| it.id))?,
            response_url: self.response_url,
        };
        let picks = match control {
            ControlKind::Button(_) | ControlKind::Select(_) | ControlKind::Person => used.picks(),
            ControlKind::Picker(_) => return None,
            ControlKind::Confirm(number) => {
                let id = ControlKind::Picker(number).id(&action);
                let mut blocks = self.state.iter().flat_map(|state| state.values.values());
                let picker = blocks.find_map(|block| block.get(&id));
                match picker
                    .map(ControlValue::picks)
                    .filter(|picks| !picks.is_empty())
                {
                    Some(picks) => picks,
                    None => {
                        let language = inbox.language_of(&action).await;
                        let hint = language.speak(|| say!("slack-nothing-picked"));
                        return Some(Response::Hint(route, hint));
                    }
                }
            }
        };
        // A private reply can also appear in a DM between two people, where the bot cannot post.
        let in_dm = is_dm(&route.channel) && !self.container.is_ephemeral;
        let origin = EventOrigin {
            route: route.clone(),
            in_dm,
        };
        let (trigger, text) = (self.trigger_id, used.selected_user.clone());
        let picked = action.clone().picking(&picks);
        if dialog::opened_by(&picked).is_none() {
            let press = Body::Press {
                action,
                picks,
                text,
            };
            return Some(origin.hand_in(trigger, order, press));
        }
        let view = || Some(modal::dialog(dialog::opened_by(&picked)?, &picked, origin));
        let view = inbox.language_of(&picked).await.speak(view)?;
        Some(Response::OpenModal {
            trigger,
            view,
            route,
        })
    }
}
