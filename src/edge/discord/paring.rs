//! Payloads pared down to the fields that we read.
//!
//! Serenity refuses a whole payload over any field that is absent or new in shape, even an
//! avatar's. So it is given only what matters, and blanks for the rest.

use serde::{Deserialize, Deserializer, de::Error};
use serde_json::{Value, json};
use serenity::model::{application::Interaction, user::User};

pub fn read_interaction(payload: &Value) -> serde_json::Result<Interaction> {
    serde_json::from_value(interaction(payload))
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

fn interaction(from: &Value) -> Value {
    // A control says all that it means in its id, so the message that it was on goes unread.
    let pressed = json!({
        "id": "1", "channel_id": "1", "author": {"id": "1", "username": ""}, "type": 0,
        "content": "", "timestamp": "2015-01-01T00:00:00Z", "tts": false, "pinned": false,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [],
        "embeds": [],
    });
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
