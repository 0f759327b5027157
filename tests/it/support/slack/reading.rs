//! Slack's client: how it shows the bot's blocks, and how it rewrites what people type.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::{Value, json};

use crate::support::venue::{Place, Seen};

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Every object within `value`, in reading order.
pub fn nodes(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(list) => list.iter().flat_map(nodes).collect(),
        Value::Object(fields) => [value]
            .into_iter()
            .chain(fields.values().flat_map(nodes))
            .collect(),
        _ => Vec::new(),
    }
}

pub fn label(control: &Value) -> String {
    control["text"]["text"]
        .as_str()
        .unwrap_or_default()
        .to_owned()
}

pub fn seen(place: Place, body: &Value) -> Seen {
    let nodes = nodes(&body["blocks"]);
    let shown = |element: &Value| match element["channel_id"].as_str() {
        Some(channel) => format!("#{channel}"),
        None => element["text"].as_str().unwrap_or_default().to_owned(),
    };
    let mut text = String::new();
    for part in nodes.iter().filter(|node| node["type"] == "rich_text") {
        for section in items(&part["elements"]) {
            let words: String = items(&section["elements"]).iter().map(shown).collect();
            if !text.is_empty() && !text.ends_with('\n') && !words.starts_with('\n') {
                text.push('\n');
            }
            text.push_str(&words);
        }
    }
    let buttons = nodes.iter().filter(|node| node["type"] == "button");
    let options = nodes.iter().flat_map(|node| items(&node["options"]));
    Seen {
        id: String::new(),
        place,
        text,
        raw: body.clone(),
        buttons: buttons.map(|button| label(button)).collect(),
        options: options.map(label).collect(),
        files: Vec::new(),
        under: body["thread_ts"].as_str().map(str::to_owned),
    }
}

/// The `text` and `blocks` of a message that was typed with no formatting.
pub fn composed(typed: &str) -> Value {
    let text = rewrite(typed);
    let unescaped = |words: &str| {
        let words = words.replace("&lt;", "<").replace("&gt;", ">");
        words.replace("&amp;", "&")
    };
    let pieces = text.split(['<', '>']).map(unescaped).enumerate();
    let pieces = pieces.filter(|(_, piece)| !piece.is_empty());
    let elements = pieces.map(|(place, piece)| match piece.split_once('|') {
        _ if place % 2 == 0 => json!({"type": "text", "text": piece}),
        Some((url, label)) => json!({"type": "link", "url": url, "text": label}),
        None => json!({"type": "link", "url": piece}),
    });
    let section = json!({"type": "rich_text_section", "elements": Vec::from_iter(elements)});
    json!({"text": text, "blocks": [{"type": "rich_text", "elements": [section]}]})
}

/// Escapes the text, and links its addresses and phone numbers.
pub fn rewrite(typed: &str) -> String {
    static LINKS: LazyLock<Regex> = LazyLock::new(|| {
        let kinds = [
            r"(?<url>https?://\S*[\w/])",
            r"(?<email>[\w.+-]+@[\w-]+(\.[\w-]+)+)",
            r"(?<site>\b([a-z0-9-]+\.)+(com|org|net|io)\b)",
            r"(?<phone>\+\d[\d -]{7,}\d)",
        ];
        Regex::new(&kinds.join("|")).unwrap()
    });
    let escaped = typed
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    let link = |found: &Captures| {
        let words = &found[0];
        if found.name("url").is_some() {
            format!("<{words}>")
        } else if found.name("email").is_some() {
            format!("<mailto:{words}|{words}>")
        } else if found.name("site").is_some() {
            format!("<http://{words}|{words}>")
        } else {
            format!("<tel:{}|{words}>", words.replace([' ', '-'], ""))
        }
    };
    LINKS.replace_all(&escaped, link).into_owned()
}
