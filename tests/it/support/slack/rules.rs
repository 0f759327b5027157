//! What Slack refuses in a message or a modal, and what would notify somebody.

use std::collections::HashSet;

use serde_json::Value;

use super::reading::{items, nodes};

type Checked = Result<(), String>;

fn ensure(holds: bool, rule: &str) -> Checked {
    holds.then_some(()).ok_or_else(|| rule.to_owned())
}

fn length(text: &Value, most: usize, what: &str) -> Checked {
    let length = text.as_str().unwrap_or_default().encode_utf16().count();
    ensure(
        (1..=most).contains(&length),
        &format!("{what} has length {length}"),
    )
}

fn count(list: &Value, most: usize, what: &str) -> Checked {
    let count = items(list).len();
    ensure((1..=most).contains(&count), &format!("{count} {what}"))
}

fn plain(text: &Value, most: usize, what: &str) -> Checked {
    ensure(
        text["type"] == "plain_text",
        &format!("{what} is not plain text"),
    )?;
    length(&text["text"], most, what)
}

pub fn message(body: &Value) -> Checked {
    let text = body["text"].as_str().unwrap_or_default();
    let has_blocks = !items(&body["blocks"]).is_empty();
    ensure(!text.is_empty() || has_blocks, "no text")?;
    ensure(text.len() <= 4000, "text is too long to be edited")?;
    ensure(!text.contains('<'), "text has a live mention or link")?;
    ensure(
        body["link_names"] != true && body["parse"] != "full",
        "names would notify",
    )?;
    let unfurls = body["unfurl_links"] != false || body["unfurl_media"] != false;
    ensure(!unfurls, "links would unfurl")?;
    if let Some(metadata) = body.get("metadata") {
        let kind = metadata["event_type"].as_str().unwrap_or(".");
        ensure(
            !kind.contains('.') && metadata["event_payload"].is_object(),
            "metadata",
        )?;
    }
    blocks(&body["blocks"], 50)
}

pub fn modal(view: &Value) -> Checked {
    ensure(view["type"] == "modal", "not a modal")?;
    for part in ["title", "submit", "close"] {
        plain(&view[part], 24, part)?;
    }
    length(&view["private_metadata"], 3000, "private_metadata")?;
    blocks(&view["blocks"], 100)
}

fn blocks(blocks: &Value, most: usize) -> Checked {
    ensure(items(blocks).len() <= most, "too many blocks")?;
    let mut ids = HashSet::new();
    for node in nodes(blocks) {
        if let Some(id) = node.get("action_id") {
            length(id, 255, "action_id")?;
            ensure(ids.insert(id.as_str()), "duplicate action_id")?;
        }
        element(node)?;
    }
    Ok(())
}

fn element(node: &Value) -> Checked {
    let Some(kind) = node["type"].as_str() else {
        return Ok(());
    };
    match kind {
        "section" => length(&node["text"]["text"], 3000, "section"),
        "actions" => {
            let is_multi = |it: &Value| it["type"] == "multi_static_select";
            ensure(
                !items(&node["elements"]).iter().any(is_multi),
                "multi-select in actions",
            )?;
            count(&node["elements"], 25, "actions")
        }
        "button" => {
            let style = node["style"].as_str();
            ensure(
                matches!(style, None | Some("primary" | "danger")),
                "button style",
            )?;
            plain(&node["text"], 75, "button label")
        }
        "static_select" | "multi_static_select" => {
            plain(&node["placeholder"], 150, "placeholder")?;
            count(&node["options"], 100, "options")?;
            items(&node["options"]).iter().try_for_each(|option| {
                length(&option["value"], 150, "option value")?;
                plain(&option["text"], 75, "option label")
            })
        }
        "users_select" => plain(&node["placeholder"], 150, "placeholder"),
        "input" => plain(&node["label"], 2000, "input label"),
        "plain_text_input" => ensure(node["max_length"].as_u64() <= Some(3000), "max_length"),
        "rich_text" | "rich_text_section" | "rich_text_preformatted" => {
            count(&node["elements"], usize::MAX, kind)
        }
        "text" => length(&node["text"], 3000, "text element"),
        "link" => {
            length(&node["url"], 3000, "link")?;
            let url = url::Url::parse(node["url"].as_str().unwrap_or_default());
            ensure(url.is_ok(), "a link has no address")
        }
        "plain_text" | "channel" | "file_input" => Ok(()),
        "user" | "usergroup" | "broadcast" | "mrkdwn" => Err(format!("{kind} could notify")),
        _ => Err(format!("unknown element {kind}")),
    }
}

#[test]
fn the_simulator_refuses_what_slack_would() {
    use serde_json::json;
    let button = |label: &str| json!({"type": "button", "action_id": "a", "text": {"type": "plain_text", "text": label}});
    let check = |text: &str, elements: &[Value]| {
        message(&json!({
            "text": text, "unfurl_links": false, "unfurl_media": false,
            "blocks": [{"type": "actions", "elements": elements}],
        }))
    };
    assert_eq!(check("Hi", &[button(&"é".repeat(75))]), Ok(()));
    assert!(check("Hi", &[button(&"é".repeat(76))]).is_err());
    assert!(check("Hi", &[button("A"), button("B")]).is_err());
    assert!(check("Hi", &[]).is_err());
    assert!(check("<!channel>", &[button("A")]).is_err());
}
