//! Commands, presses and modals: how each is acknowledged, and what is handed in for it.

use serde_json::{Value, json};
use serenity::{
    builder::CreateInteractionResponse as Response,
    model::{
        application::{ActionRowComponent, ComponentInteractionDataKind, Interaction},
        channel::MessageFlags,
        guild,
        id::{ChannelId, GuildId},
        user::User,
    },
};

use super::{
    commands, messages, render, replies,
    server::{Membership, Server},
};
use crate::{
    chat::{Action, Body, Inbox, Incoming, Member, Outgoing, Reply},
    wording::{self, catalogue::fixed},
};

/// The callback types that serenity's builders would send with more than we mean.
const MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;

pub struct Plan {
    pub acknowledgement: Value,
    pub incoming: Option<Incoming>,
}

impl Plan {
    fn only(response: Response) -> Self {
        Self {
            acknowledgement: json!(response),
            incoming: None,
        }
    }

    pub fn refusal(why: &str) -> Self {
        let reply = render::private(&Outgoing::new(why)).ok();
        Self {
            acknowledgement: json!({"type": MESSAGE, "data": reply}),
            incoming: None,
        }
    }
}

struct Origin<'a> {
    user: &'a User,
    channel: ChannelId,
    guild: Option<GuildId>,
    member: Option<&'a guild::Member>,
}

impl<'a> Origin<'a> {
    fn of(interaction: &'a Interaction) -> Option<Self> {
        let (user, channel, member) = match interaction {
            Interaction::Command(it) | Interaction::Autocomplete(it) => {
                (&it.user, it.channel_id, it.member.as_deref())
            }
            Interaction::Component(it) => (&it.user, it.channel_id, it.member.as_ref()),
            Interaction::Modal(it) => (&it.user, it.channel_id, it.member.as_ref()),
            _ => return None,
        };
        Some(Self {
            user,
            channel,
            guild: interaction.guild_id(),
            member,
        })
    }

    /// Discord has worked out the permissions, and gives an owner all of them.
    fn member(&self, server: &Server) -> Option<Member> {
        let member = self.member.filter(|_| self.guild == Some(server.id))?;
        let membership = Membership {
            user: self.user.clone(),
            nick: member.nick.clone(),
            roles: member.roles.clone(),
        };
        Some(server.member(&membership, member.permissions.unwrap_or_default()))
    }
}

/// Waits for nothing, since Discord allows three seconds for the acknowledgement.
pub fn plan(interaction: &Interaction, server: &Server, inbox: &dyn Inbox) -> Option<Plan> {
    let origin = Origin::of(interaction)?;
    let member = origin.member(server);
    if let Interaction::Autocomplete(typing) = interaction {
        let is_admin = member.is_some_and(|member| member.admin);
        let forms = if is_admin { inbox.forms() } else { Vec::new() };
        let choices = commands::suggest(&typing.data, forms);
        return Some(Plan::only(Response::Autocomplete(choices)));
    }
    if origin.guild.is_some_and(|guild| guild != server.id) {
        return Some(Plan::refusal(fixed("discord-other-server")));
    }
    let body = match read(interaction) {
        Ok(body) => body,
        Err(why) => return Some(Plan::refusal(why)),
    };
    if let Body::Press {
        action,
        picks,
        text: None,
    } = &body
    {
        let action = action.clone().picking(picks);
        if let Some(dialog) = wording::dialog::opened_by(&action) {
            return Some(Plan::only(Response::Modal(render::modal(&action, dialog))));
        }
    }
    let is_answered_privately = origin.guild.is_some() || matches!(body, Body::Command(_));
    let id = interaction.id();
    let key = format!("interaction:{id}");
    let mut incoming = messages::incoming(key, id.get(), origin.user, origin.channel, body);
    if let Some(member) = &member {
        incoming.from.name.clone_from(&member.name);
    }
    incoming.member = member;
    let acknowledgement = if is_answered_privately {
        incoming.reply = Some(replies::handle(
            interaction.application_id(),
            interaction.token(),
        ));
        json!({"type": DEFERRED_MESSAGE, "data": {"flags": MessageFlags::EPHEMERAL}})
    } else {
        json!(Response::Acknowledge)
    };
    Some(Plan {
        acknowledgement,
        incoming: Some(incoming),
    })
}

fn read(interaction: &Interaction) -> Result<Body, &'static str> {
    let (id, picks, text) = match interaction {
        Interaction::Command(command) => {
            let command = commands::read(&command.data);
            return command
                .map(Body::Command)
                .ok_or(fixed("discord-unknown-command"));
        }
        Interaction::Component(press) => {
            let values = match &press.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.as_slice(),
                _ => &[],
            };
            let picks = values.iter().map(|value| value.parse().ok()).collect();
            (&press.data.custom_id, picks, None)
        }
        Interaction::Modal(modal) => {
            let mut inputs = modal.data.components.iter().flat_map(|row| &row.components);
            let text = inputs.find_map(|input| match input {
                ActionRowComponent::InputText(input) => input.value.clone(),
                _ => None,
            });
            (
                &modal.data.custom_id,
                Some(Vec::new()),
                Some(text.unwrap_or_default()),
            )
        }
        _ => return Err(fixed("discord-unknown-control")),
    };
    let (action, picks) = Action::decode(id)
        .zip(picks)
        .ok_or(fixed("discord-unknown-control"))?;
    Ok(Body::Press {
        action,
        picks,
        text,
    })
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
