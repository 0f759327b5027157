//! One field, and the keys that every type shares.

use strum::IntoEnumIterator;

use super::{
    keys::{self, Type},
    kind::{self, KindReader},
    options, settings,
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
    let [fixed, hidden, from_link] =
        ["fixed", "hidden", "from_link"].map(|it| keys.flag(it) == Some(true));
    let may_be_required = !is_conditional && !matches!(kind, Kind::Computed) && (fixed || !hidden);
    let name = keys.require("name")?.name()?;
    let other = options::other(kind.options()).filter(|_| keys.flag("other") == Some(true));
    let other = other.map(|it| Other {
        option: it.value.clone(),
        field: format!("{name}_other"),
    });
    let label = label(keys).unwrap_or_else(|| phrasing::label(name));
    let field = Field {
        required: keys.flag("required").unwrap_or(true) && may_be_required,
        ask: keys.text("ask"),
        help: keys.text("help"),
        sensitivity,
        rating: (declared == Some(Type::Rating)).then(|| kind::rating(keys)),
        other,
        fixed,
        hidden,
        from_link,
        among: keys.get("among").and_then(settings::members),
        ..Field::new(name.to_owned(), label, kind)
    };
    if declared.is_some() {
        check_known_answer(&field, keys);
    }
    Some(field)
}

fn check_known_answer(field: &Field, keys: &YamlMap<'_>) {
    let is_computed = matches!(field.kind, Kind::Computed);
    let has_default = keys.get("default").is_some();
    let set = [
        ("fixed", field.fixed),
        ("hidden", field.hidden && !is_computed),
        ("from_link", field.from_link),
        ("default", has_default),
    ];
    if let Some((key, _)) = set
        .iter()
        .find(|(_, is_set)| *is_set && !field.can_be_given())
    {
        let kind = field.kind.name();
        keys.error(
            key,
            format!("nobody else can give a {kind} field's value, so leave out `{key}`"),
        );
    } else if field.from_link && !field.hidden {
        keys.error(
            "from_link",
            "a link can only fill a field that is `hidden: true`",
        );
    } else if field.fixed || field.hidden {
        for key in ["default", "required_when"]
            .into_iter()
            .filter(|it| keys.get(it).is_some())
        {
            keys.error(
                key,
                format!("this field is never asked, so leave out `{key}`"),
            );
        }
    }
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
    let label = plain!("form-other-label", label = choice.label.as_str());
    let name = choice.other.as_ref()?.field.clone();
    Some(Field {
        required: !choice.hidden,
        ask: Some(plain!("form-other-ask", option = option)),
        sensitivity: choice.sensitivity,
        hidden: choice.hidden,
        ..Field::new(name, label, Kind::Text(TextRules::default()))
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
