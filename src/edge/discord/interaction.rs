//! Commands, presses and modals: how each is acknowledged, and what is handed in for it.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::{
    builder::CreateInteractionResponse as Response,
    model::{
        Permissions,
        application::{ComponentType, InteractionType},
        channel::MessageFlags,
        id::{ApplicationId, ChannelId, GuildId, InteractionId},
    },
};

use super::{
    command,
    ids::Identified,
    message::{self, AttachedFile, Component},
    render, reply,
    server::{Membership, Server},
    user::User,
};
use crate::{
    chat::{Action, Body, Inbox, Incoming, Outgoing, Reply},
    wording::{catalogue::fixed, dialog},
};

/// The callback types that serenity's builders would send with more than we mean.
const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;

#[derive(Deserialize)]
pub struct Interaction {
    pub id: InteractionId,
    pub application_id: ApplicationId,
    pub token: String,
    #[serde(rename = "type")]
    kind: InteractionType,
    guild_id: Option<GuildId>,
    channel_id: Option<ChannelId>,
    channel: Option<Identified<ChannelId>>,
    /// Given in a DM, as `member` is in a server.
    user: Option<User>,
    member: Option<MemberWithPermissions>,
    locale: Option<String>,
    #[serde(default)]
    data: Data,
}

/// Discord has worked out the permissions, and gives an owner all of them.
#[derive(Deserialize)]
struct MemberWithPermissions {
    #[serde(flatten)]
    membership: Membership,
    permissions: Option<Permissions>,
}

/// A control says all that it means in its id, so the message that it was on goes unread.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Data {
    pub name: String,
    pub options: Vec<GivenOption>,
    pub resolved: Resolved,
    custom_id: String,
    component_type: Option<ComponentType>,
    values: Vec<String>,
    components: Vec<Component>,
}

/// A subcommand, or one of its options.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct GivenOption {
    pub name: String,
    pub value: Value,
    pub focused: bool,
    pub options: Vec<GivenOption>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Resolved {
    pub attachments: HashMap<String, AttachedFile>,
}

pub enum Acknowledgement {
    Ready(Value),
    /// The dialog that this press opens, once its language is known.
    Dialog(Action),
}

impl Acknowledgement {
    pub fn refusal(why: &str) -> Self {
        let reply = render::private(&Outgoing::new(why)).ok();
        Self::Ready(json!({"type": MESSAGE, "data": reply}))
    }

    pub async fn body(self, inbox: &dyn Inbox) -> Value {
        match self {
            Self::Ready(body) => body,
            Self::Dialog(action) => {
                let dialog = inbox
                    .language_of(&action)
                    .await
                    .speak(|| dialog::opened_by(&action));
                json!(dialog.map(|it| Response::Modal(render::modal(&action, it))))
            }
        }
    }
}

impl Interaction {
    /// Waits for nothing, since Discord allows three seconds for the acknowledgement.
    pub fn read(
        &self,
        server: &Server,
        inbox: &dyn Inbox,
    ) -> Option<(Acknowledgement, Option<Incoming>)> {
        let user = self
            .member
            .as_ref()
            .map(|it| &it.membership.user)
            .or(self.user.as_ref())?;
        let channel = self.channel_id.or(self.channel.as_ref().map(|it| it.id))?;
        let member = self
            .member
            .as_ref()
            .filter(|_| self.guild_id == Some(server.id));
        let member =
            member.map(|it| server.member(&it.membership, it.permissions.unwrap_or_default()));
        if self.kind == InteractionType::Autocomplete {
            let verb = self.data.options.first().map_or("", |it| &it.name);
            let user = crate::chat::UserId(user.id.to_string());
            let forms = member.map(|member| inbox.forms_for(&user, &member, verb));
            let forms = forms.unwrap_or_default();
            let choices = Response::Autocomplete(command::suggest(&self.data, forms));
            return Some((Acknowledgement::Ready(json!(choices)), None));
        }
        let body = match self.body(server) {
            Ok(body) => body,
            Err(why) => return Some((Acknowledgement::refusal(why), None)),
        };
        if let Body::Press {
            action,
            picks,
            text: None,
        } = &body
            && let action = action.clone().picking(picks)
            && dialog::opened_by(&action).is_some()
        {
            return Some((Acknowledgement::Dialog(action), None));
        }
        let is_answered_privately = self.guild_id.is_some() || matches!(body, Body::Command(_));
        let key = format!("interaction:{}", self.id);
        let mut incoming = message::incoming(key, self.id.get(), user, channel, body);
        if let Some(member) = &member {
            incoming.from.name.clone_from(&member.name);
        }
        incoming.member = member;
        incoming.language = self.locale.as_ref().and_then(|it| it.parse().ok());
        let acknowledgement = if is_answered_privately {
            incoming.reply = Some(reply::handle(self.application_id, &self.token));
            json!({"type": DEFERRED_MESSAGE, "data": {"flags": MessageFlags::EPHEMERAL}})
        } else {
            json!(Response::Acknowledge)
        };
        Some((Acknowledgement::Ready(acknowledgement), Some(incoming)))
    }

    fn body(&self, server: &Server) -> Result<Body, &'static str> {
        if self.guild_id.is_some_and(|guild| guild != server.id) {
            return Err(fixed("discord-other-server"));
        }
        if self.kind == InteractionType::Command {
            let command = command::read(&self.data).map(Body::Command);
            return command.ok_or(fixed("discord-unknown-command"));
        }
        let mut inputs = self.data.components.iter().flat_map(|row| &row.components);
        let typed = inputs.find_map(|input| input.value.clone());
        let values = self.data.values.iter();
        let (picks, text) = match self.data.component_type {
            Some(ComponentType::UserSelect) => (Some(Vec::new()), values.last().cloned()),
            _ => (
                values.map(|it| it.parse().ok()).collect(),
                (self.kind == InteractionType::Modal).then(|| typed.unwrap_or_default()),
            ),
        };
        let press = Action::decode(&self.data.custom_id).zip(picks);
        let (action, picks) = press.ok_or(fixed("discord-unknown-control"))?;
        Ok(Body::Press {
            action,
            picks,
            text,
        })
    }
}

/// Whether this press answers a DM question, whose controls are then of no more use.
pub fn settles_question(incoming: &Incoming) -> bool {
    let Body::Press {
        action: Action::Reply(_, _, reply),
        ..
    } = &incoming.body
    else {
        return false;
    };
    incoming.reply.is_none() && !matches!(reply, Reply::Private | Reply::Page(_) | Reply::Menu(_))
}
