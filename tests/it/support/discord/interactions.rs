//! Commands, presses and modals, and the rules for answering them.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{
    DiscordSim,
    checks::{self, list},
    rest::{Answer, Call, Refusal},
    world::{APPLICATION, BOT, GUILD, Message, OTHER_CHANNEL, OTHER_GUILD, World},
};
use crate::support::venue::{Place, Seen, User, Venue};

const DEADLINE: Duration = Duration::from_secs(3);
const EPHEMERAL: u64 = 1 << 6;

mod callback {
    pub const MESSAGE: u64 = 4;
    pub const DEFERRED_MESSAGE: u64 = 5;
    pub const DEFERRED_UPDATE: u64 = 6;
    pub const CHOICES: u64 = 8;
    pub const MODAL: u64 = 9;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Command = 2,
    Control = 3,
    Autocomplete = 4,
    Submission = 5,
}

#[derive(Clone)]
pub struct Interaction {
    kind: Kind,
    user: User,
    place: Place,
    /// The message whose control was used.
    source: Option<Message>,
    began: Instant,
    acknowledgement: Option<Value>,
    /// The message that `@original` names, once there is one.
    original: Option<String>,
}

impl DiscordSim {
    /// Waits for the bot to connect, and then for its acknowledgement, which it gives.
    pub(super) async fn interact(
        &self,
        user: &User,
        place: &Place,
        kind: Kind,
        data: Value,
        source: Option<Message>,
    ) -> Value {
        self.connected().await;
        let interaction = Interaction {
            kind,
            user: user.clone(),
            place: place.clone(),
            source,
            began: Instant::now(),
            acknowledgement: None,
            original: None,
        };
        let token = self.shared.change(|world| world.begin(interaction, data));
        let acknowledgement =
            |world: &mut World| world.interactions[&token].acknowledgement.clone();
        self.shared
            .until("an acknowledgement", acknowledgement)
            .await
    }

    pub(super) async fn use_control(&self, user: &User, message: &Seen, data: Value) {
        let source = self
            .shared
            .look(|world| world.messages[&message.id].clone());
        self.interact_from(user, source, Kind::Control, data).await;
    }

    pub(super) async fn interact_from(
        &self,
        user: &User,
        source: Message,
        kind: Kind,
        data: Value,
    ) {
        let place = self
            .shared
            .look(|world| world.place_of(&source.channel))
            .unwrap();
        self.interact(user, &place, kind, data, Some(source)).await;
    }

    /// Like Discord, it offers only what the bot has registered.
    pub(super) async fn command_data(&self, command: &str, given: &[(&str, &str)]) -> Value {
        self.connected().await;
        let named = |all: &[Value], name: &str| {
            let found = all.iter().find(|it| it["name"] == name).cloned();
            found.unwrap_or_else(|| panic!("{name} is not registered for /{command}"))
        };
        let (name, subcommand) = command.split_once(' ').unwrap_or((command, ""));
        let registered = named(&self.commands(), name);
        let mut data = json!({"id": APPLICATION, "type": 1, "name": name});
        if !subcommand.is_empty() {
            let declared = named(list(&registered["options"]), subcommand);
            let option = |(name, value): &(&str, &str)| {
                let kind = &named(list(&declared["options"]), name)["type"];
                let value = if *kind == 5 {
                    json!(*value == "true")
                } else {
                    json!(value)
                };
                json!({"name": name, "type": kind, "value": value})
            };
            let options: Vec<_> = given.iter().map(option).collect();
            data["options"] = json!([{"name": subcommand, "type": 1, "options": options}]);
        }
        data
    }
}

impl World {
    fn begin(&mut self, interaction: Interaction, data: Value) -> String {
        let (id, user) = (self.new_id(), &interaction.user.id);
        let token = format!("token-{id}");
        let mut event = json!({"id": id, "application_id": APPLICATION, "token": token,
            "type": interaction.kind as u8, "data": data, "version": 1, 
            "locale": self.locales.get(user).map_or("en-GB", String::as_str),
            "channel_id": self.channel_of(&interaction.place), "entitlements": [],
            "attachment_size_limit": 10 << 20});
        if let Place::Dm(_) = interaction.place {
            event["user"] = self.user_json(user);
        } else {
            event["member"] = self.acting_member_json(user);
            event["guild_id"] = json!(GUILD);
            if self.member(user).is_none() {
                event["guild_id"] = json!(OTHER_GUILD);
                event["channel_id"] = json!(OTHER_CHANNEL);
            }
        }
        if let Some(source) = &interaction.source {
            event["message"] = self.message_json(source);
        }
        self.interactions.insert(token.clone(), interaction);
        self.gateway.dispatch("INTERACTION_CREATE", event);
        token
    }

    pub fn acknowledge(&mut self, token: &str, call: Call) -> Answer {
        let interaction = self
            .interactions
            .get_mut(token)
            .ok_or(Refusal::Code(404, 10062))?;
        if interaction.acknowledgement.is_some() {
            return Err(Refusal::Violation(
                400,
                40060,
                "acknowledged twice".to_owned(),
            ));
        }
        if interaction.began.elapsed() > DEADLINE {
            interaction.acknowledgement = Some(Value::Null);
            return Err(Refusal::Violation(
                404,
                10062,
                "acknowledged late".to_owned(),
            ));
        }
        let mut interaction = interaction.clone();
        let data = &call.body["data"];
        match (call.body["type"].as_u64().unwrap_or(0), interaction.kind) {
            (callback::CHOICES, Kind::Autocomplete) => checks::choices(data)?,
            (callback::MODAL, Kind::Command | Kind::Control) => {
                checks::modal(data)?;
                let modal = (data.clone(), interaction.source.clone());
                self.modals.insert(interaction.user.id.clone(), modal);
            }
            (callback::DEFERRED_UPDATE, Kind::Control | Kind::Submission) => {
                interaction.original = interaction.source.as_ref().map(|it| it.id.clone());
            }
            (callback::DEFERRED_MESSAGE, Kind::Command | Kind::Control | Kind::Submission) => {}
            (callback::MESSAGE, Kind::Command | Kind::Control | Kind::Submission) => {
                self.check_new(data, &call.files)?;
                let place = interaction.audience(data);
                interaction.original =
                    Some(self.show(&interaction, place, data.clone()).id.clone());
            }
            (other, _) => return Err(format!("callback {other} does not answer that").into()),
        }
        interaction.acknowledgement = Some(call.body);
        self.interactions.insert(token.to_owned(), interaction);
        Ok(Value::Null)
    }

    pub fn edit_original(&mut self, token: &str, call: Call) -> Answer {
        match self.acknowledged(token)?.original {
            Some(id) => self.edit(&id, &call.body),
            None => self.follow_up(token, call),
        }
    }

    /// The first message after "thinking…" takes its place, and with it its audience.
    pub fn follow_up(&mut self, token: &str, Call { body, files, .. }: Call) -> Answer {
        let interaction = self.acknowledged(token)?;
        self.check_new(&body, &files)?;
        let place = match (&interaction.original, &interaction.acknowledgement) {
            (None, Some(deferral)) => interaction.audience(&deferral["data"]),
            _ => interaction.audience(&body),
        };
        self.with_faults(&place.clone(), |world| {
            let message = world.show(&interaction, place, body);
            message.files = files;
            let id = message.id.clone();
            let original = &mut world.interactions.get_mut(token).unwrap().original;
            original.get_or_insert(id.clone());
            id
        })
    }

    fn acknowledged(&self, token: &str) -> Result<Interaction, Refusal> {
        let interaction = self
            .interactions
            .get(token)
            .ok_or(Refusal::Code(401, 50027))?;
        match &interaction.acknowledgement {
            Some(Value::Null) => Err(Refusal::Code(404, 10015)),
            Some(_) => Ok(interaction.clone()),
            None => Err(Refusal::Violation(
                404,
                10015,
                "not acknowledged yet".to_owned(),
            )),
        }
    }

    fn show(&mut self, interaction: &Interaction, place: Place, body: Value) -> &mut Message {
        let channel = self.channel_of(&interaction.place);
        let message = self.store(BOT, place, body);
        message.channel = channel;
        message
    }
}

impl Interaction {
    fn audience(&self, message: &Value) -> Place {
        match message["flags"].as_u64().unwrap_or(0) & EPHEMERAL {
            0 => self.place.clone(),
            _ => Place::Private(self.user.clone()),
        }
    }
}
