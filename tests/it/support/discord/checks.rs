//! Discord's rules for request bodies, stated apart from the bot's own idea of them.

use std::{collections::HashSet, ops::RangeInclusive};

use serde_json::Value;

use super::world::Files;

pub const REQUEST_BYTES: usize = 25 << 20;
const FILE_BYTES: usize = 10 << 20;

/// The error says which rule was broken.
pub type Checked = Result<(), String>;

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn controls(body: &Value) -> impl Iterator<Item = &Value> {
    list(&body["components"])
        .iter()
        .flat_map(|row| list(&row["components"]))
}

pub fn require(holds: bool, rule: &str) -> Checked {
    holds.then_some(()).ok_or_else(|| rule.to_owned())
}

fn within(count: usize, allowed: RangeInclusive<usize>, what: &str) -> Checked {
    require(
        allowed.contains(&count),
        &format!("{what} is {count}, outside {allowed:?}"),
    )
}

fn length(object: &Value, field: &str, allowed: RangeInclusive<usize>) -> Checked {
    let count = text(&object[field]).encode_utf16().count();
    within(count, allowed, &format!("the length of {field}"))
}

fn unique<'a>(objects: impl IntoIterator<Item = &'a Value>, field: &str) -> Checked {
    let mut seen = HashSet::new();
    let all_new = objects
        .into_iter()
        .all(|object| seen.insert(text(&object[field])));
    require(all_new, &format!("a {field} is repeated"))
}

pub fn could_ping(body: &Value) -> bool {
    let allowed = &body["allowed_mentions"];
    !allowed.is_object()
        || allowed["replied_user"] == true
        || ["parse", "users", "roles"]
            .iter()
            .any(|kind| !list(&allowed[kind]).is_empty())
}

pub fn new_message(body: &Value, files: &Files) -> Checked {
    let has_words = !text(&body["content"]).trim().is_empty();
    let has_controls = controls(body).next().is_some();
    require(
        has_words || has_controls || !files.is_empty(),
        "the message is empty",
    )?;
    within(files.len(), 0..=10, "the number of files")?;
    for (_, bytes) in files {
        within(bytes.len(), 0..=FILE_BYTES, "the size of a file")?;
    }
    length(body, "nonce", 0..=25)?;
    edit(body)
}

pub fn edit(body: &Value) -> Checked {
    require(body.is_object(), "the body is not an object")?;
    length(body, "content", 0..=2000)?;
    let rows = list(&body["components"]);
    within(rows.len(), 0..=5, "the number of rows")?;
    for row in rows {
        let row = list(&row["components"]);
        let most = if row.iter().all(|control| control["type"] == 2) {
            5
        } else {
            1
        };
        within(row.len(), 1..=most, "the number of controls in a row")?;
    }
    unique(controls(body), "custom_id")?;
    controls(body).try_for_each(|control| {
        length(control, "custom_id", 1..=100)?;
        match control["type"].as_u64() {
            Some(2) => length(control, "label", 1..=80),
            Some(3) => menu(control),
            Some(5) => length(control, "placeholder", 0..=150),
            _ => Err("a control is neither a button nor a menu".to_owned()),
        }
    })
}

fn menu(menu: &Value) -> Checked {
    let options = list(&menu["options"]);
    within(options.len(), 1..=25, "the number of options")?;
    let most = menu["max_values"].as_u64().unwrap_or(1) as usize;
    within(most, 1..=options.len(), "max_values")?;
    length(menu, "placeholder", 0..=150)?;
    unique(options, "value")?;
    options.iter().try_for_each(|option| {
        length(option, "label", 1..=100)?;
        length(option, "value", 1..=100)
    })
}

pub fn modal(modal: &Value) -> Checked {
    length(modal, "custom_id", 1..=100)?;
    length(modal, "title", 1..=45)?;
    within(controls(modal).count(), 1..=5, "the number of inputs")?;
    controls(modal).try_for_each(|input| {
        length(input, "label", 1..=45)?;
        let most = input["max_length"].as_u64().unwrap_or(1) as usize;
        within(most, 1..=4000, "max_length")
    })
}

pub fn choices(answer: &Value) -> Checked {
    let choices = list(&answer["choices"]);
    within(choices.len(), 0..=25, "the number of choices")?;
    choices.iter().try_for_each(|choice| {
        length(choice, "name", 1..=100)?;
        length(choice, "value", 0..=100)
    })
}

/// Commands, or the options of one.
pub fn commands(commands: &[Value]) -> Checked {
    within(commands.len(), 0..=25, "the number of options")?;
    unique(commands, "name")?;
    let required_first = commands.is_sorted_by_key(|option| option["required"] != true);
    require(required_first, "a required option follows an optional one")?;
    commands.iter().try_for_each(|command| {
        length(command, "name", 1..=32)?;
        let name = text(&command["name"]);
        require(name == name.to_lowercase(), "a name has capitals")?;
        length(command, "description", 1..=100)?;
        self::commands(list(&command["options"]))
    })
}
