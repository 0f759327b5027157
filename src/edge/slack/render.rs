//! Messages as Block Kit. Text goes in `rich_text`, where Slack reads no markup at all.

use serde_json::{Value, json};

use super::{control::ControlKind, limits, links, markup};
use crate::{
    chat::{Menu, Network, Outgoing, Span, Text, Tone, shorten},
    wording::catalogue::fixed,
};

pub(super) fn split(message: Outgoing) -> Vec<Outgoing> {
    message.split(limits::TEXT - Outgoing::ROOM_FOR_EDIT, measure)
}

fn measure(text: &Text) -> usize {
    let length = |span: &Span| match span {
        Span::Person(person) if person.name.is_empty() => limits::NAME,
        Span::Role(_) => limits::NAME,
        _ => words(span).encode_utf16().count(),
    };
    text.0.iter().map(length).sum()
}

/// The fields that every way of posting or editing a message shares.
pub(super) fn message(message: &Outgoing) -> Value {
    let mut blocks = Vec::from_iter(rich_text(&message.text));
    for (number, menu) in message.menus.iter().enumerate() {
        blocks.extend(message.language().speak(|| menu_blocks(number, menu)));
    }
    blocks.extend(message.person_menu.iter().map(|menu| {
        actions(&[json!({
            "type": "users_select",
            "action_id": ControlKind::Person.id(&menu.action),
            "placeholder": label(&menu.placeholder, limits::PLACEHOLDER),
        })])
    }));
    let buttons = message.buttons.iter().enumerate().map(|(number, it)| {
        button(
            &it.label,
            ControlKind::Button(number).id(&it.action),
            it.tone,
        )
    });
    let buttons: Vec<_> = buttons.collect();
    blocks.extend(buttons.chunks(limits::BUTTONS_IN_BLOCK).map(actions));
    json!({
        "text": fallback(&message.text),
        "blocks": blocks,
        "mrkdwn": false,
        "parse": "none",
        "link_names": false,
        "unfurl_links": false,
        "unfurl_media": false,
    })
}

fn words(span: &Span) -> String {
    match span {
        Span::Plain(words) | Span::Strong(words) | Span::Block(words) => words.clone(),
        Span::Person(person) if person.name.is_empty() => format!("@{}", person.id),
        Span::Person(person) if person.platform == Network::Slack => format!("@{}", person.name),
        Span::Person(person) => person.name.clone(),
        Span::Role(role) => format!("@{role}"),
        Span::Channel(channel) => format!("#{channel}"),
    }
}

/// What notifications and screen readers get.
fn fallback(text: &Text) -> String {
    let plain: String = text.0.iter().map(words).collect();
    let mut fallback = String::new();
    for character in plain.chars() {
        let escaped = markup::escape(character.encode_utf8(&mut [0; 4]));
        if fallback.len() + escaped.len() > limits::FALLBACK_BYTES {
            break;
        }
        fallback.push_str(&escaped);
    }
    fallback
}

fn rich_text(text: &Text) -> Option<Value> {
    let is_block = |span: &Span| matches!(span, Span::Block(_));
    let part = |spans: &[Span]| {
        let kind = match spans.iter().any(is_block) {
            true => "rich_text_preformatted",
            false => "rich_text_section",
        };
        let elements: Vec<_> = spans.iter().flat_map(elements).collect();
        (!elements.is_empty()).then(|| json!({"type": kind, "elements": elements}))
    };
    let runs = text.0.chunk_by(|a, b| !is_block(a) && !is_block(b));
    let parts: Vec<_> = runs.filter_map(part).collect();
    (!parts.is_empty()).then(|| json!({"type": "rich_text", "elements": parts}))
}

/// A link shows nothing but its own address, so no answer can disguise one.
fn elements(span: &Span) -> Vec<Value> {
    let words = words(span);
    let pieces = match span {
        Span::Channel(id) => return vec![json!({"type": "channel", "channel_id": id})],
        Span::Plain(_) | Span::Strong(_) => links::pieces(&words),
        _ if words.is_empty() => Vec::new(),
        _ => vec![(words.as_str(), None)],
    };
    let element = |(text, url)| {
        let mut element = match url {
            Some(url) => json!({"type": "link", "url": url, "text": text}),
            None => json!({"type": "text", "text": text}),
        };
        if matches!(span, Span::Strong(_)) {
            element["style"] = json!({"bold": true});
        }
        element
    };
    pieces.into_iter().map(element).collect()
}

fn menu_blocks(number: usize, menu: &Menu) -> Vec<Value> {
    let options = menu.options.iter().map(
        |option| json!({"text": label(&option.label, limits::LABEL), "value": option.pick.to_string()}),
    );
    let options: Vec<_> = options.collect();
    if menu.max_picks <= 1 {
        return vec![actions(&[json!({
            "type": "static_select",
            "action_id": ControlKind::Select(number).id(&menu.action),
            "placeholder": label(&menu.placeholder, limits::PLACEHOLDER),
            "options": options,
        })])];
    }
    let picker = json!({
        "type": "section",
        "text": label(&menu.placeholder, limits::PLACEHOLDER),
        "accessory": {
            "type": "multi_static_select",
            "action_id": ControlKind::Picker(number).id(&menu.action),
            "placeholder": label(fixed("slack-pick"), limits::PLACEHOLDER),
            "options": options,
            "max_selected_items": menu.max_picks,
        },
    });
    let id = ControlKind::Confirm(number).id(&menu.action);
    let confirm = button(fixed("slack-confirm-picks"), id, Tone::Primary);
    vec![picker, actions(&[confirm])]
}

fn actions(elements: &[Value]) -> Value {
    json!({"type": "actions", "elements": elements})
}

fn button(text: &str, id: String, tone: Tone) -> Value {
    let mut button = json!({"type": "button", "text": label(text, limits::LABEL), "action_id": id});
    match tone {
        Tone::Plain => {}
        Tone::Primary => button["style"] = "primary".into(),
        Tone::Danger => button["style"] = "danger".into(),
    }
    button
}

pub(super) fn label(text: &str, limit: usize) -> Value {
    json!({"type": "plain_text", "text": shorten(text, limit), "emoji": false})
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fallback_is_never_cut_inside_an_escape() {
        let text = Text::from(format!("a{}", "&".repeat(2000)));
        assert_eq!(fallback(&text), format!("a{}", "&amp;".repeat(799)));
    }
}
