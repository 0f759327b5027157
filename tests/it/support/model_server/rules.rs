//! The requests that OpenAI refuses, and the tool schemas that Gemini refuses.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Recorded;

type Verdict = Result<(), String>;

pub fn check(request: &Recorded) -> Verdict {
    let known = request.uses_responses() || request.uri.path().ends_with("/chat/completions");
    require(known, "no such endpoint")?;
    require(request.body["model"].is_string(), "no model is named")?;
    require(!request.messages().is_empty(), "there are no messages")?;
    if let Some(tools) = request.body.get("tools") {
        require(!list(tools).is_empty(), "tools is an empty list")?;
    }
    for tool in list(&request.body["tools"]) {
        check_tool(if request.uses_responses() {
            tool
        } else {
            &tool["function"]
        })?;
    }
    if request.uses_responses() {
        check_input(request.messages())
    } else {
        check_messages(request.messages())
    }
}

fn check_messages(messages: &[Value]) -> Verdict {
    let mut open = BTreeSet::new();
    for message in messages {
        if message["role"] == "tool" {
            let answers = open.remove(text(&message["tool_call_id"]));
            require(answers, "a tool result answers no call")?;
            continue;
        }
        require(open.is_empty(), "a tool call has no result")?;
        let calls = list(&message["tool_calls"]);
        let has_content = !calls.is_empty() || !message["content"].is_null();
        require(has_content, "a message is empty")?;
        for call in calls {
            open_call(&mut open, &call["id"], &call["function"])?;
        }
    }
    require(open.is_empty(), "a tool call has no result")
}

fn check_input(items: &[Value]) -> Verdict {
    let mut open = BTreeSet::new();
    let mut reasoned = false;
    for item in items {
        match text(&item["type"]) {
            "reasoning" => {
                reasoned = item["encrypted_content"].is_string();
                require(reasoned, "a reasoning item was never stored")?;
            }
            "function_call" => {
                let whole = reasoned || item["id"].is_null();
                require(whole, "a call came without its reasoning item")?;
                open_call(&mut open, &item["call_id"], item)?;
            }
            "function_call_output" => {
                reasoned = false;
                let answers = open.remove(text(&item["call_id"]));
                require(answers, "a tool result answers no call")?;
            }
            _ => {}
        }
    }
    require(open.is_empty(), "a tool call has no result")
}

fn open_call<'a>(open: &mut BTreeSet<&'a str>, id: &'a Value, function: &Value) -> Verdict {
    require(function["arguments"].is_string(), "arguments are no string")?;
    let id = text(id);
    require(
        !id.is_empty() && open.insert(id),
        "a call has no id of its own",
    )
}

fn check_tool(function: &Value) -> Verdict {
    let name = text(&function["name"]);
    let allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    let valid = (1..=64).contains(&name.len()) && name.chars().all(allowed);
    require(valid, "a tool's name is invalid")?;
    let schema = &function["parameters"];
    let mut verdict = check_for_gemini(schema);
    if function["strict"] == true {
        verdict = verdict
            .and_then(|()| require(schema["type"] == "object", "the root is no object"))
            .and_then(|()| check_strict(schema));
    }
    verdict.map_err(|why| format!("invalid schema for {name}: {why}"))
}

/// Applies whichever server is played, since every server gets the same tools.
fn check_for_gemini(schema: &Value) -> Verdict {
    let has = |keyword: &str| schema.get(keyword).is_some();
    for keyword in ["const", "$ref", "$defs", "$schema", "propertyNames"] {
        require(!has(keyword), &format!("it uses {keyword}"))?;
    }
    require(!schema["type"].is_array(), "type is a list")?;
    let named = list(&schema["enum"]).iter().all(|it| !text(it).is_empty());
    require(named, "an enum has a value that is empty or no string")?;
    let has_items = schema["type"] != "array" || has("items");
    require(has_items, "an array has no items")?;
    let in_place = schema["type"] == "object" || !(has("properties") || has("required"));
    require(in_place, "only an object has properties")?;
    let alone = !has("anyOf") || schema.as_object().is_some_and(|it| it.len() == 1);
    require(alone, "anyOf is beside other keywords")?;
    parts(schema).try_for_each(|part| {
        let is_empty = part["type"] == "object" && parts(part).next().is_none();
        require(!is_empty, "an inner object has no properties")?;
        check_for_gemini(part)
    })
}

/// The schemas directly within `schema`.
fn parts(schema: &Value) -> impl Iterator<Item = &Value> {
    let properties = schema["properties"].as_object().into_iter().flatten();
    properties
        .map(|(_, inner)| inner)
        .chain(list(&schema["anyOf"]))
        .chain(schema.get("items"))
}

fn check_strict(schema: &Value) -> Verdict {
    for keyword in [
        "allOf",
        "oneOf",
        "not",
        "if",
        "dependentRequired",
        "dependentSchemas",
    ] {
        require(schema.get(keyword).is_none(), &format!("it uses {keyword}"))?;
    }
    if schema["type"] == "object" {
        let closed = schema["additionalProperties"] == false;
        require(closed, "additionalProperties must be false")?;
        let required: BTreeSet<_> = list(&schema["required"]).iter().map(text).collect();
        let properties = schema["properties"].as_object().into_iter().flatten();
        let named: BTreeSet<_> = properties.map(|(name, _)| name.as_str()).collect();
        require(required == named, "every property must be required")?;
    }
    parts(schema).try_for_each(check_strict)
}

fn require(holds: bool, otherwise: &str) -> Verdict {
    holds.then_some(()).ok_or_else(|| otherwise.to_owned())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
