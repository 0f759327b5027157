//! `webhook`: where a form's records go, and in what shape.

use std::cell::Cell;

use super::{compile::KeyCompiler, keys, yaml::Content, yaml_value::YamlValue};
use crate::form::{
    Webhook, WebhookTarget,
    expression::Placement,
    limits,
    mistake::{quoted, suggestion},
    process::Body,
};

pub fn read(value: YamlValue<'_>, compiler: &KeyCompiler<'_>) -> Option<Webhook> {
    if !value.node.is_map() {
        let target = target(value)?;
        return Some(Webhook {
            target,
            ..Webhook::default()
        });
    }
    let keys = value.map("`webhook`", keys::WEBHOOK)?;
    let events = keys
        .get("events")
        .map_or(Vec::new(), |it| match it.node.scalar() {
            Some(_) => vec![it],
            None => it.list("events"),
        });
    let object = keys
        .get("body")
        .filter(|it| it.map_of_any_keys("`body`").is_some());
    Some(Webhook {
        target: keys.written("name").and_then(target).unwrap_or_default(),
        private: keys.flag("private") == Some(true),
        events: events.into_iter().filter_map(event).collect(),
        when: compiler.expression(keys.filled("when"), Placement::When),
        body: object.and_then(|it| body(it, compiler, 0, &Cell::new(0))),
    })
}

/// The name becomes part of environment variables' names.
fn target(value: YamlValue<'_>) -> Option<WebhookTarget> {
    let is_name = |name: &str| {
        (1..=limits::NAME_LENGTH).contains(&name.len())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    let expected = "a webhook's name, of letters, digits and underscores, or `none`";
    value.parse(expected, |name| match name.to_lowercase().as_str() {
        "none" | "false" | "no" | "off" => Some(WebhookTarget::None),
        "true" | "yes" | "on" => Some(WebhookTarget::General),
        name => is_name(name).then(|| WebhookTarget::Named(name.to_owned())),
    })
}

fn event(value: YamlValue<'_>) -> Option<&'static str> {
    let name = value.text()?.trim_start_matches("form.");
    let known = Webhook::EVENTS.iter().copied();
    let found = known.clone().find(|it| *it == name);
    if found.is_none() {
        value.error(format!(
            "unknown event {}{}",
            quoted(name),
            suggestion(name, known)
        ));
    }
    found
}

/// `read` counts the values so far, which aliases can multiply.
fn body(
    value: YamlValue<'_>,
    compiler: &KeyCompiler<'_>,
    depth: usize,
    read: &Cell<usize>,
) -> Option<Body> {
    let (levels, values) = (limits::BODY_DEPTH, limits::BODY_VALUES);
    let count = read.replace(read.get() + 1);
    if depth > levels || count == values {
        value.error(format!(
            "`body` is limited to {levels} levels and {values} values"
        ));
    }
    if depth > levels || count >= values {
        return None;
    }
    let inner = |value| body(value, compiler, depth + 1, read);
    Some(match value.node.content {
        Content::Scalar { .. } => Body::Value(compiler.expression(Some(value), Placement::Body)?),
        Content::List(_) => Body::List(value.one_or_many().into_iter().filter_map(inner).collect()),
        Content::Map(_) => {
            let keys = value.map_of_any_keys("`body`")?;
            let named = keys
                .keys()
                .filter_map(|(key, _)| Some((key.to_owned(), inner(keys.require(key)?)?)));
            Body::Object(named.collect())
        }
    })
}
