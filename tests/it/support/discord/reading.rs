//! The bot's messages as a reader sees them.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::Value;

use super::{
    checks::{controls, list, text},
    world::{Message, REVIEW, World},
};
use crate::support::venue::Seen;

/// Marks that were not escaped vanish, as they would in Discord.
static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    let kinds = [
        r"```\n?(?<block>(?s:.*?))\n?```",
        r"\\(?<escaped>[[:punct:]])",
        r"<(?<link>https?://[^\s>]+)>",
        r"<(?<sigil>@&|@|#)(?<id>\d+)>",
        r"[*_~|`]",
    ];
    Regex::new(&kinds.join("|")).unwrap()
});

impl World {
    pub fn seen(&self, message: &Message) -> Seen {
        let body = &message.body;
        let label = |control: &Value| control["label"].as_str().map(str::to_owned);
        let options = controls(body).flat_map(|menu| list(&menu["options"]));
        Seen {
            id: message.id.clone(),
            place: message.place.clone(),
            text: Self::displayed(text(&body["content"])),
            raw: body.clone(),
            buttons: controls(body).filter_map(label).collect(),
            options: options.filter_map(label).collect(),
            files: message.files.clone(),
            under: body["message_reference"]["message_id"]
                .as_str()
                .map(str::to_owned),
        }
    }

    fn displayed(content: &str) -> String {
        let display = |found: &Captures<'_>| {
            let part = |name| found.name(name).map(|part| part.as_str());
            match (part("sigil"), part("id")) {
                (Some("#"), Some(REVIEW)) => "#review".to_owned(),
                (Some("#"), _) => "#general".to_owned(),
                (Some("@&"), Some(id)) => format!("@role-{id}"),
                // A mention that notifies nobody brings no name for a client to show.
                (_, Some(_)) => "@unknown-user".to_owned(),
                _ => (part("block").or(part("escaped")).or(part("link")))
                    .unwrap_or_default()
                    .replace('\u{200b}', ""),
            }
        };
        MARKUP.replace_all(content, display).into_owned()
    }
}
