//! Payloads pared down to the fields that we read.
//!
//! Serenity refuses a whole payload over any field that is absent or new in shape, even an
//! avatar's. So such a payload is read again with only what matters, and blanks for the rest.

use serde::{Deserialize, Deserializer, de::Error};
use serde_json::{Value, json};
use serenity::model::{
    channel::Message,
    event::{Event, UnknownEvent},
    user::User,
};

/// Stays unknown if it is of no use to us, or lacks something that we do read.
pub fn reread(event: UnknownEvent) -> Event {
    let pared = match event.kind.as_str() {
        "MESSAGE_CREATE" => message(&event.value),
        "MESSAGE_UPDATE" => message_fields(&event.value, json!({})),
        "INTERACTION_CREATE" => interaction(&event.value),
        _ => return Event::Unknown(event),
    };
    serde_json::from_value(json!({"t": event.kind, "d": pared})).unwrap_or(Event::Unknown(event))
}

pub fn read_message(payload: &Value) -> Option<Message> {
    serde_json::from_value(message(payload)).ok()
}

pub fn read_user<'de, D: Deserializer<'de>>(payload: D) -> Result<User, D::Error> {
    serde_json::from_value(user(&Value::deserialize(payload)?)).map_err(D::Error::custom)
}

/// Copies the named fields over `blanks`.
fn keep(from: &Value, names: &[&str], mut blanks: Value) -> Value {
    for &name in names.iter().filter(|&&name| !from[name].is_null()) {
        blanks[name] = from[name].clone();
    }
    blanks
}

fn each(list: &Value, pare: fn(&Value) -> Value) -> Value {
    list.as_array().into_iter().flatten().map(pare).collect()
}

fn user(from: &Value) -> Value {
    if from.is_null() {
        return Value::Null;
    }
    let names = ["id", "username", "global_name", "bot", "system"];
    keep(from, &names, json!({"username": ""}))
}

fn attachment(from: &Value) -> Value {
    let blanks = json!({"size": 0, "proxy_url": ""});
    keep(from, &["id", "filename", "size", "url"], blanks)
}

fn message(from: &Value) -> Value {
    let blanks = json!({
        "type": 0, "content": "", "timestamp": "2015-01-01T00:00:00Z", "tts": false,
        "pinned": false, "mention_everyone": false, "mention_roles": [], "embeds": [],
    });
    keep(from, &["components"], message_fields(from, blanks))
}

fn message_fields(from: &Value, mut blanks: Value) -> Value {
    blanks["author"] = user(&from["author"]);
    blanks["mentions"] = each(&from["mentions"], user);
    blanks["attachments"] = each(&from["attachments"], attachment);
    let names = [
        "id",
        "channel_id",
        "guild_id",
        "type",
        "content",
        "edited_timestamp",
    ];
    keep(from, &names, blanks)
}

fn interaction(from: &Value) -> Value {
    // A control says all that it means in its id, so the message that it was on goes unread.
    let pressed = message(&json!({"id": "1", "channel_id": "1", "author": {"id": "1"}}));
    let mut blanks = json!({
        "channel_id": from["channel"]["id"], "data": data(&from["data"]), "message": pressed,
        "version": 1, "locale": "", "entitlements": [], "attachment_size_limit": 0,
    });
    let member = &from["member"];
    if member.is_null() {
        blanks["user"] = user(&from["user"]);
    } else {
        let rest = json!({
            "user": user(&member["user"]), "roles": [], "deaf": false, "mute": false, "flags": 0,
        });
        blanks["user"] = user(&member["user"]);
        blanks["member"] = keep(member, &["nick", "roles", "permissions"], rest);
    }
    let names = [
        "id",
        "application_id",
        "type",
        "token",
        "guild_id",
        "channel_id",
    ];
    keep(from, &names, blanks)
}

fn data(from: &Value) -> Value {
    let files = from["resolved"]["attachments"].as_object().into_iter();
    let files: Value = (files.flatten())
        .map(|(id, file)| (id, attachment(file)))
        .collect();
    let subcommand = |it: &Value| keep(it, &["name", "type", "options"], json!({"options": []}));
    let blanks = json!({
        "id": "1", "type": 1, "options": each(&from["options"], subcommand),
        "resolved": {"attachments": files},
    });
    let names = [
        "name",
        "custom_id",
        "component_type",
        "values",
        "components",
    ];
    keep(from, &names, blanks)
}
