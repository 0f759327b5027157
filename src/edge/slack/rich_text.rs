//! A message's words from its `rich_text` blocks, where formatting is kept apart from them.

use serde_json::Value;

use super::{
    formatting,
    markup::{self, MarkupPiece, MentionNames},
};

/// `None` if there are no such blocks, or they hold a kind of element that is new to us.
pub(super) fn words(blocks: &Value, names: &MentionNames) -> Option<String> {
    let blocks = blocks.as_array()?.iter();
    let rich = blocks.filter(|block| block["type"] == "rich_text");
    let mut parts = rich.flat_map(elements).peekable();
    parts.peek()?;
    let mut words = String::new();
    for part in parts {
        if !words.is_empty() && !words.ends_with('\n') {
            words.push('\n');
        }
        words += &match part["type"].as_str()? {
            "rich_text_section" | "rich_text_preformatted" => section(part, names)?,
            "rich_text_quote" => formatting::unquoted(&section(part, names)?),
            "rich_text_list" => list(part, names)?,
            _ => return None,
        };
    }
    Some(words)
}

fn elements(node: &Value) -> &[Value] {
    node["elements"].as_array().map_or(&[], Vec::as_slice)
}

/// Numbers stay, because Slack makes a list of a date that is typed as "4. May".
fn list(list: &Value, names: &MentionNames) -> Option<String> {
    let offset = list["offset"].as_u64().unwrap_or_default();
    let items = elements(list);
    let lines = items.iter().zip(1..).map(|(item, place)| {
        let words = section(item, names)?;
        Some(match list["style"].as_str() {
            Some("ordered") => format!("{}. {words}", offset.saturating_add(place)),
            _ if items.len() == 1 => words,
            _ => format!("• {words}"),
        })
    });
    Some(lines.collect::<Option<Vec<_>>>()?.join("\n"))
}

/// Words that are struck through have been taken back, and are left out.
fn section(section: &Value, names: &MentionNames) -> Option<String> {
    let elements = elements(section).iter();
    let kept = elements.filter(|element| element["style"]["strike"] != true);
    kept.map(|element| inline(element, names)).collect()
}

fn inline(element: &Value, names: &MentionNames) -> Option<String> {
    let field = |name: &str| element[name].as_str();
    let mention = |kind: &str, id: &str| {
        let target = &format!("{kind}{}", field(id)?);
        Some(MarkupPiece::Tag { target, label: "" }.named(names))
    };
    match field("type")? {
        "text" => field("text").map(str::to_owned),
        "link" => Some(markup::link(
            field("url")?,
            field("text").unwrap_or_default(),
        )),
        "emoji" => {
            let known = field("unicode").and_then(characters);
            Some(known.unwrap_or(formatting::emoji(field("name")?).to_owned()))
        }
        "user" => mention("@", "user_id"),
        "usergroup" => mention("!subteam^", "usergroup_id"),
        "channel" => mention("#", "channel_id"),
        "broadcast" => mention("!", "range"),
        "color" => field("value").map(str::to_owned),
        _ => None,
    }
}

/// From code points such as `1f44d-1f3fd`.
fn characters(points: &str) -> Option<String> {
    let character = |hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?);
    points.split('-').map(character).collect()
}
