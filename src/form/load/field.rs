//! One field, and the keys that every type shares.

use strum::IntoEnumIterator;

use super::{
    keys::{self, Type},
    kind::KindReader,
    yaml_value::YamlMap,
};
use crate::{
    form::{Field, Sensitivity, phrasing},
    value::Kind,
};

pub fn read(keys: &YamlMap<'_>, kinds: &mut KindReader) -> Option<Field> {
    let declared = declared_type(keys);
    check_keys(keys, declared);
    keys.require("type");
    // A field with a bad type stands in as computed, which any expression accepts.
    let kind = declared.map_or(Kind::Computed, |it| kinds.read(it, keys));
    let regulated = keys.flag("regulated") == Some(true) || matches!(kind, Kind::Iban);
    let sensitivity = match (keys.flag("private"), regulated) {
        (_, true) => Sensitivity::Regulated,
        (Some(true), false) => Sensitivity::Private,
        _ => Sensitivity::Plain,
    };
    // Nobody can supply a computed field's result, so its absence must hold nothing up.
    let required = keys.flag("required").unwrap_or(true) && !matches!(kind, Kind::Computed);
    let name = keys.require("name")?.name()?;
    Some(Field {
        name: name.to_owned(),
        label: keys.label("label").unwrap_or_else(|| phrasing::label(name)),
        required,
        kind,
        ask: keys.text("ask"),
        help: keys.text("help"),
        sensitivity,
        presence_is_private: false,
        resembles: None,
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
