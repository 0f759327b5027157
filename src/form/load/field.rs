//! One field, and the keys that every type shares.

use strum::IntoEnumIterator;

use super::{
    keys::{self, Type},
    kind::{self, KindReader},
    options,
    yaml_value::{YamlMap, YamlValue},
};
use crate::{
    form::{Field, Other, Sensitivity, phrasing},
    plain,
    value::{Kind, TextRules},
};

/// An `ask` longer than this would make a poor label.
const SHORT_ASK: usize = 80;

/// The field's type, once its keys are checked against it.
pub fn checked_type(keys: &YamlMap<'_>) -> Option<Type> {
    let declared = declared_type(keys);
    check_keys(keys, declared);
    keys.require("type");
    if declared == Some(Type::Computed) {
        keys.require("value").and_then(YamlValue::text);
    }
    declared
}

pub fn read(keys: &YamlMap<'_>, declared: Option<Type>, kinds: &KindReader<'_>) -> Option<Field> {
    // A field with a bad type stands in as computed, which any expression accepts.
    let kind = declared.map_or(Kind::Computed, |it| kinds.read(it, keys));
    let regulated = keys.flag("regulated") == Some(true) || matches!(kind, Kind::Iban);
    let sensitivity = match (keys.flag("private"), regulated) {
        (_, true) => Sensitivity::Regulated,
        (Some(true), false) => Sensitivity::Private,
        _ => Sensitivity::Plain,
    };
    let is_conditional = keys.filled("required_when").is_some();
    if is_conditional && keys.flag("required") == Some(true) {
        keys.lint(
            "required",
            "leave this out, since `required_when` says when an answer is required",
        );
    }
    // Nobody can supply a computed field's result, so its absence must hold nothing up.
    let may_be_required = !is_conditional && !matches!(kind, Kind::Computed);
    let name = keys.require("name")?.name()?;
    let other = options::other(kind.options()).filter(|_| keys.flag("other") == Some(true));
    Some(Field {
        name: name.to_owned(),
        label: label(keys).unwrap_or_else(|| phrasing::label(name)),
        required: keys.flag("required").unwrap_or(true) && may_be_required,
        other: other.map(|it| Other {
            option: it.value.clone(),
            field: format!("{name}_other"),
        }),
        kind,
        ask: keys.text("ask"),
        help: keys.text("help"),
        sensitivity,
        presence_is_private: false,
        resembles: None,
        rating: (declared == Some(Type::Rating)).then(|| kind::rating(keys)),
    })
}

/// A label made from the name is in the first language, so in the others a short `ask` stands in.
fn label(keys: &YamlMap<'_>) -> Option<String> {
    if keys.get("label").is_some() || keys.whole.languages.is_first() {
        return keys.label("label");
    }
    let is_short = |ask: &String| ask.chars().count() <= SHORT_ASK && !ask.contains(['{', '\n']);
    if keys.text("ask").filter(is_short).is_none() {
        warn_of_missing_label(keys);
        return None;
    }
    let ask = keys.get("ask")?.only_in_current_language()?.label()?;
    let label = ask.trim_matches(|c| "¿?¡!.: ".contains(c));
    (!label.is_empty()).then(|| label.to_owned())
}

pub fn warn_of_missing_label(keys: &YamlMap<'_>) {
    let at = keys.get("name").unwrap_or(keys.whole);
    at.warn("with no `label` to translate, people see this name in every language");
}

/// The text field that follows a choice with `other: true`.
pub fn other_text(choice: &Field) -> Option<Field> {
    let option = options::other(choice.kind.options())?.label.as_str();
    Some(Field {
        name: choice.other.as_ref()?.field.clone(),
        label: plain!("form-other-label", label = choice.label.as_str()),
        kind: Kind::Text(TextRules::default()),
        required: true,
        ask: Some(plain!("form-other-ask", option = option)),
        help: None,
        sensitivity: choice.sensitivity,
        presence_is_private: false,
        resembles: None,
        rating: None,
        other: None,
    })
}

fn declared_type(keys: &YamlMap<'_>) -> Option<Type> {
    let value = keys.get("type")?;
    let word = value.text()?;
    let meant = match word {
        "string" | "str" => Type::Text,
        "textarea" | "paragraph" => Type::LongText,
        "float" | "decimal" => Type::Number,
        "select" | "enum" | "radio" | "dropdown" => Type::Choice,
        _ => return keys.keyword("type"),
    };
    value.error(format!("unknown type `{word}`; did you mean `{meant}`?"));
    None
}

fn check_keys(keys: &YamlMap<'_>, declared: Option<Type>) {
    let possible = Type::iter().filter(|it| declared.is_none_or(|declared| declared == *it));
    let allowed = keys::names(possible.flat_map(Type::keys));
    for (key, location) in keys.keys().filter(|(key, _)| !allowed.contains(key)) {
        let owners = Type::iter().filter(|it| keys::names(it.own_keys()).contains(&key));
        let owners = owners
            .map(|it| it.to_string())
            .collect::<Vec<_>>()
            .join(", ");
        let own = keys::names(declared.map_or(&[][..], Type::own_keys)).join(", ");
        let hint = if own.is_empty() {
            ""
        } else {
            "; this type takes "
        };
        if owners.is_empty() {
            keys.refuse_key(key, location, &allowed);
        } else {
            let message = format!("`{key}` belongs to other types ({owners}){hint}{own}");
            keys.whole.diagnostics.error(location, message);
        }
    }
}
