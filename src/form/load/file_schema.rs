//! A JSON Schema of form files, for editors. Its keys come from the loader's own lists.

use serde_json::{Map, Value as Json, json};

use super::{field, group, kind::Type, options, settings};
use crate::form::{
    limits,
    schema::{DIALECT, merged},
};

/// `title` is not required, since a part has none.
pub fn file_schema() -> Json {
    let heading = json!({"$schema": DIALECT, "title": "Intake form"});
    merged(heading, object(settings::KEYS, &[], top_key))
}

fn object(keys: &[&str], required: &[&str], describe: impl Fn(&str) -> Json) -> Json {
    let properties: Map<_, _> = keys.iter().map(|k| (k.to_string(), describe(k))).collect();
    json!({
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": false,
    })
}

fn typed(types: impl Into<Json>, description: &str) -> Json {
    json!({"type": types.into(), "description": description})
}

/// An editor's YAML reader turns unquoted `2027` or `true` into another type; ours does not.
fn text(description: &str) -> Json {
    typed(["string", "number", "boolean"], description)
}

fn list(items: Json) -> Json {
    json!({"type": "array", "minItems": 1, "items": items})
}

fn one_or_many(item: Json) -> Json {
    json!({"anyOf": [{"type": "array", "items": item}, item]})
}

fn top_key(key: &str) -> Json {
    match key {
        "title" => text("The form's name, as people see it."),
        "description" => text("What the form is for."),
        "locale" => typed(
            "string",
            "Such as en-GB. Sets date order, decimal mark and phone region.",
        ),
        "timezone" => typed("string", "Such as Europe/London. Sets what today means."),
        "access" => json!({"enum": ["invite", "open"], "description": "Who may start it."}),
        "multiple" => typed("boolean", "One person may submit it again and again."),
        "cooldown" => typed("string", "The wait after a rejection, such as 14 days."),
        "retention" => typed(
            "string",
            "Erase this long after the last activity, such as 2 years.",
        ),
        "include" => one_or_many(typed("string", "A file in the forms folder.")),
        "review" => object(settings::REVIEW_KEYS, &[], review_key),
        _ => list(object(group::KEYS, &["name", "fields"], group_key)),
    }
}

fn review_key(key: &str) -> Json {
    let id = |description| typed(["string", "integer"], description);
    let platform_key = |key: &str| match key {
        "channel" => id("The id of the channel for review posts."),
        "reviewers" => one_or_many(id("The id of those who may review.")),
        _ => one_or_many(id("The id of a role to give on approval.")),
    };
    match key {
        "team" => text("Who the person is told will read it."),
        "decide" => typed("boolean", "False leaves out Approve and Reject."),
        "discord" => object(settings::DISCORD_KEYS, &[], platform_key),
        _ => object(settings::SLACK_KEYS, &[], platform_key),
    }
}

fn group_key(key: &str) -> Json {
    let count = |_: &str| json!({"type": "integer", "minimum": 0, "maximum": limits::ENTRIES});
    match key {
        "repeat" => object(group::REPEAT_KEYS, &[], count),
        "fields" => list(any_field()),
        shared => field_key(shared),
    }
}

/// Every key of every type, narrowed to the type's own once `type` is set.
fn any_field() -> Json {
    let own_keys = Type::NAMES.iter().flat_map(|(_, it)| it.keys());
    let keys: Vec<&str> = field::KEYS.iter().chain(own_keys).copied().collect();
    let by_type = Type::NAMES.iter().map(|(name, it)| {
        let needed = it
            .keys()
            .iter()
            .filter(|key| ["options", "value"].contains(key));
        json!({
            "if": {"properties": {"type": {"const": name}}, "required": ["type"]},
            "then": {
                "propertyNames": {"enum": ([field::KEYS, it.keys()].concat())},
                "required": needed.collect::<Vec<_>>(),
            },
        })
    });
    let by_type = json!({"allOf": by_type.collect::<Vec<_>>()});
    merged(object(&keys, &["name", "type"], field_key), by_type)
}

fn field_key(key: &str) -> Json {
    match key {
        "name" => typed(
            "string",
            "Letters, digits and underscores; unique in the form.",
        ),
        "type" => json!({"enum": Type::NAMES.iter().map(|(name, _)| name).collect::<Vec<_>>()}),
        "label" => text("What people see in place of the name."),
        "ask" => text("The question. It may use {{ }}."),
        "help" => text("Shown when the person asks for help."),
        "required" => typed("boolean", "False lets the person skip it."),
        "when" => text("An expression. It is asked only while this is true."),
        "rules" => one_or_many(object(field::RULE_KEYS, &["check", "message"], field_key)),
        "check" => text("An expression that a good answer makes true."),
        "message" => text("What the person is told otherwise."),
        "level" => json!({"enum": ["error", "warning"]}),
        "private" => typed("boolean", "Kept from the model and from channels."),
        "regulated" => typed(
            "boolean",
            "Health, financial or government data; not for Discord.",
        ),
        "min_length" | "max_length" => typed("integer", "In characters."),
        "pattern" => text("A regular expression that the whole answer matches."),
        "min" | "max" => typed(["number", "string"], "Inclusive. A date may be `today`."),
        "unit" => typed("string", "Such as km. Answers are converted into it."),
        "currency" => typed("string", "An ISO 4217 code. The default is the locale's."),
        "other_currencies" => typed("boolean", "Takes a sum in any currency, unconverted."),
        "max_files" => json!({
            "type": "integer",
            "minimum": 1,
            "maximum": limits::FILES,
            "description": "How many files the field takes.",
        }),
        "options" => {
            let word = text("An option.");
            let reworded = object(options::KEYS, &["value"], |key| match key {
                "also" => one_or_many(text("Another word that people use for the option.")),
                _ => word.clone(),
            });
            list(json!({"anyOf": [word, reworded]}))
        }
        "resembles" => typed("string", "The field that holds the person's name."),
        "accept" => one_or_many(text("A file extension.")),
        "max_size" => typed(["string", "integer"], "Such as 5 MB."),
        _ => text("The expression that gives a computed field's value."),
    }
}
