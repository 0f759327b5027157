//! Writes a draft as a person would, and keeps what each line belongs to.

use std::collections::HashMap;

use serde_json::Value as Json;

use super::{block::Block, condition::Predicate, draft::GroupDraft};

const WIDTH: usize = 100;
/// The keys of a type go where the `*` is.
const ORDER: [&str; 12] = [
    "name",
    "type",
    "label",
    "ask",
    "help",
    "when",
    "required",
    "required_when",
    "*",
    "options",
    "other",
    "rules",
];

/// The key, and the item of its list, that a line is part of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Owner {
    pub group: usize,
    pub field: Option<usize>,
    pub key: String,
    pub item: Option<usize>,
}

#[derive(Default)]
struct YamlWriter {
    text: String,
    /// By line; `None` for the form's own settings.
    owners: Vec<Option<Owner>>,
    owner: Option<Owner>,
    /// Each list of options: how many fields have it, and its anchor once it is written.
    lists: HashMap<String, (usize, Option<String>)>,
}

pub fn write(settings: &Block, groups: &[GroupDraft]) -> (String, Vec<Option<Owner>>) {
    let mut writer = YamlWriter::default();
    let fields = groups.iter().flat_map(|group| &group.fields);
    for options in fields.filter_map(|field| field.keys.get("options")) {
        writer.lists.entry(options.to_string()).or_default().0 += 1;
    }
    for (key, value) in &settings.keys {
        writer.value(&format!("{key}:"), 2, value);
    }
    writer.line("groups:");
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            writer.line("");
        }
        writer.block(&group.heading, 4, index, None);
        writer.line("    fields:");
        for (number, field) in group.fields.iter().enumerate() {
            writer.block(field, 8, index, Some(number));
        }
    }
    (writer.text, writer.owners)
}

impl YamlWriter {
    fn line(&mut self, line: &str) {
        self.text += line.trim_end();
        self.text.push('\n');
        self.owners.push(self.owner.clone());
    }

    fn block(&mut self, block: &Block, indent: usize, group: usize, field: Option<usize>) {
        let when = (block.when != Predicate::ALWAYS).then(|| Json::from(block.when.code().text));
        let keys = block.keys.iter().map(|(key, value)| (key.as_str(), value));
        let mut keys: Vec<_> = keys.chain(when.iter().map(|when| ("when", when))).collect();
        let rank = |key: &str| ORDER.iter().position(|known| *known == key);
        keys.sort_by_key(|(key, _)| rank(key).or(rank("*")));
        for (index, (key, value)) in keys.into_iter().enumerate() {
            self.owner = Some(Owner {
                group,
                field,
                key: key.to_owned(),
                item: None,
            });
            let mut start = format!("{:>indent$}{key}:", if index == 0 { "- " } else { "" });
            if key == "options"
                && one_line(&start, value).is_none()
                && let Some((2.., anchor)) = self.lists.get_mut(&value.to_string())
            {
                if let Some(anchor) = anchor.clone() {
                    self.line(&format!("{start} *{anchor}"));
                    continue;
                }
                start += &format!(
                    " &{}",
                    anchor.insert(format!("{}_options", block.text("name")))
                );
            }
            self.value(&start, indent + 2, value);
        }
    }

    /// Writes a value after `start`, or below it at `indent`.
    fn value(&mut self, start: &str, indent: usize, value: &Json) {
        if let Some(line) = one_line(start, value) {
            return self.line(&line);
        }
        match value {
            Json::Object(keys) => {
                let is_item = start.ends_with('-');
                if !is_item {
                    self.line(start);
                }
                for (index, (key, value)) in keys.iter().enumerate() {
                    let dash = if is_item && index == 0 { "- " } else { "" };
                    self.value(
                        &format!("{dash:>indent$}{}:", scalar(key, true)),
                        indent + 2,
                        value,
                    );
                }
            }
            Json::Array(items) => {
                self.line(start);
                for (index, item) in items.iter().enumerate() {
                    self.owner
                        .iter_mut()
                        .for_each(|owner| owner.item = Some(index));
                    self.value(&format!("{:indent$}-", ""), indent + 2, item);
                }
            }
            text => {
                self.line(&format!("{start} |-"));
                for line in text.as_str().unwrap_or_default().lines() {
                    self.line(&format!("{:indent$}{line}", ""));
                }
            }
        }
    }
}

/// `None` for a value that reads better on lines of its own.
fn one_line(start: &str, value: &Json) -> Option<String> {
    let is_paragraphs = |text: &str| {
        let is_tidy = |line: &str| line == line.trim() && !line.contains(needs_escape);
        text.contains('\n') && text == text.trim() && text.split('\n').all(is_tidy)
    };
    let line = match value {
        Json::String(text) if is_paragraphs(text) => return None,
        Json::String(text) => {
            return Some(format!("{start} {}", scalar(text, start.ends_with('-'))));
        }
        Json::Array(items) if items.iter().any(Json::is_object) => return None,
        _ => format!("{start} {}", flow(value)),
    };
    let can_break = value.is_array() || value.is_object();
    (!can_break || line.chars().count() <= WIDTH).then_some(line)
}

fn flow(value: &Json) -> String {
    match value {
        Json::String(text) => scalar(text, true),
        Json::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(flow)).join(", ")),
        Json::Object(keys) => {
            let pairs = keys
                .iter()
                .map(|(key, it)| format!("{}: {}", scalar(key, true), flow(it)));
            format!("{{{}}}", Vec::from_iter(pairs).join(", "))
        }
        other => other.to_string(),
    }
}

/// In quotes only where some reader of YAML would take it for something else.
fn scalar(text: &str, in_list: bool) -> String {
    let special = [
        "", "~", "null", "true", "false", "yes", "no", "on", "off", "y", "n", "=", "<<",
    ];
    let looks_numeric = text.starts_with(|c| "0123456789.+".contains(c)) && !text.contains(' ');
    let has_syntax = text.starts_with(|c| "-?:,[]{}#&*!|>'\"%@`".contains(c))
        || text.ends_with(':')
        || text.contains(": ")
        || text.contains(" #")
        || in_list && text.contains(|c| ",;|?:([]{}".contains(c));
    let is_special = special.contains(&text.to_lowercase().as_str());
    let is_plain = !is_special && !looks_numeric && !has_syntax && text == text.trim();
    if text.contains(needs_escape) {
        let escaped = text.chars().map(|c| match c {
            '"' | '\\' | '\n' | '\t' => c.escape_default().to_string(),
            c if needs_escape(c) => format!("\\u{:04x}", u32::from(c)),
            c => c.to_string(),
        });
        format!("\"{}\"", String::from_iter(escaped))
    } else if is_plain {
        text.to_owned()
    } else if text.contains(['"', '\\']) {
        format!("'{}'", text.replace('\'', "''"))
    } else {
        format!("\"{text}\"")
    }
}

fn needs_escape(c: char) -> bool {
    c.is_control()
        || matches!(
            c,
            '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        )
}
