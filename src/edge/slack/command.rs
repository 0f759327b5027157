//! `/form …` and `/myforms`, from the one string that Slack gives.

use std::{collections::HashMap, sync::LazyLock};

use regex::Regex;

use super::arguments::TypedArguments;
use crate::{
    app::verbs,
    chat::{Command, Parameter, ParameterKind as Kind, Text, Verb},
    wording::slack as wording,
};

#[derive(Debug, PartialEq)]
pub(super) enum Parsed {
    Command(Command),
    /// A slash command cannot carry a file, so this parameter is still to be asked for.
    NeedsFile(Command, &'static str),
}

/// `forms` has their ids and titles. The error is the help to show.
pub(super) fn parse(name: &str, text: &str, forms: &[(String, String)]) -> Result<Parsed, Text> {
    if name.eq_ignore_ascii_case("/myforms") {
        return Ok(Parsed::Command(Command::new(Command::MY_FORMS)));
    }
    let text = text.trim();
    let (typed, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let typed = typed.to_lowercase();
    let Some(verb) = verbs().find(|it| it.name == typed) else {
        if typed.is_empty() || typed == "help" {
            return Err(wording::help(verbs()));
        }
        let mut refusal = wording::unknown_verb(&typed);
        refusal.paragraph(wording::help(verbs()));
        return Err(refusal);
    };
    let (positional, named) = split_named(verb, rest);
    let parsed = TypedArguments::split(verb, positional).read(verb, &named, forms);
    parsed.map_err(|refusal| wording::command_refusal(verb, &refusal))
}

/// Cuts the line where a parameter is named: `round: 2027`, `from @ada`, or a first `field=value`.
fn split_named<'t>(verb: &Verb, line: &'t str) -> (&'t str, HashMap<&'static str, &'t str>) {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?:^|\s)(?<name>\w+)(?<mark>:|=|\s+<@)").expect("the pattern is valid")
    });
    // The start of each named part, its parameter, and the start of its value.
    let mut parts: Vec<(usize, &Parameter, usize)> = Vec::new();
    for found in NAME.captures_iter(line) {
        let Some((name, mark)) = found.name("name").zip(found.name("mark")) else {
            continue;
        };
        let mut parameters = verb.parameters.iter();
        let named = parameters
            .clone()
            .find(|it| it.name.eq_ignore_ascii_case(name.as_str()));
        let in_answers = parts
            .last()
            .is_some_and(|(_, it, _)| it.kind == Kind::Answers);
        let part = match (mark.as_str(), named) {
            ("=", _) if in_answers => None,
            (":" | "=", Some(parameter)) => Some((parameter, mark.end())),
            ("=", None) => parameters
                .find(|it| it.kind == Kind::Answers)
                .map(|it| (it, name.start())),
            (_, parameter) => parameter
                .filter(|it| it.kind == Kind::User)
                .map(|it| (it, name.end())),
        };
        parts.extend(part.map(|(parameter, value)| (name.start(), parameter, value)));
    }
    let (mut end, mut named) = (line.len(), HashMap::new());
    for (start, parameter, value) in parts.into_iter().rev() {
        named.insert(parameter.name, line[value..end].trim());
        end = start;
    }
    (&line[..end], named)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn command(text: &str) -> Value {
        match parse("/form", text, &[("leave".into(), "Annual leave".into())]) {
            Ok(Parsed::Command(command)) => json!(command),
            other => panic!("{text}: {other:?}"),
        }
    }

    #[test]
    fn start_is_read_however_it_is_phrased() {
        let targets = json!([{"user": "U1"}, {"role": "S1"}]);
        let expected =
            json!({"start": {"form": "new staff", "targets": targets, "due": "next WEDNESDAY"}});
        for text in [
            "start new staff <@U1|ada> <!subteam^S1|@new> next WEDNESDAY",
            "Start  “new staff” for <@U1>, and <!subteam^S1> ‘next WEDNESDAY’",
            "START `new staff` <@U1|ada>\u{a0}<@U1|ada><!subteam^S1|@new> \"next WEDNESDAY",
            "start new staff to <@U1> &amp; <!subteam^S1> next WEDNESDAY",
        ] {
            assert_eq!(command(text), expected, "{text}");
        }
    }

    #[test]
    fn each_kind_of_parameter_is_read() {
        for (text, expected) in [
            ("status", json!("status")),
            (
                "close exit survey",
                json!({"close": {"form": "exit survey"}}),
            ),
            (
                "cancel 'a b' U012ABCDE",
                json!({"cancel": {"form": "a b", "user": "U012ABCDE"}}),
            ),
            (
                "export annual leave CSV",
                json!({"export": {"form": "annual leave", "format": "csv"}}),
            ),
            (
                "start leave Friday",
                json!({"start": {"form": "leave", "targets": [], "due": "Friday"}}),
            ),
            ("audit W012ABCDE", json!({"audit": {"id": "W012ABCDE"}})),
            ("erase U012ABCDE", json!({"erase": {"user": "U012ABCDE"}})),
        ] {
            assert_eq!(command(text), expected);
        }
        let publish = Parsed::NeedsFile(Command::new("publish"), "file");
        assert_eq!(parse("/form", "publish", &[]), Ok(publish));
        let my_forms = Parsed::Command(Command::new(Command::MY_FORMS));
        assert_eq!(parse("/myforms", "x", &[]), Ok(my_forms));
    }

    #[test]
    fn parameters_can_be_named_and_a_mention_can_be_an_answer() {
        const PARAMETERS: &[Parameter] = &[
            Parameter::new("form", Kind::Form, ""),
            Parameter::new("user", Kind::User, ""),
            Parameter::new("due", Kind::Text, "").optional(),
            Parameter::new("round", Kind::Word, "").optional(),
            Parameter::new("answers", Kind::Answers, "").optional(),
            Parameter::new("from", Kind::User, "").optional(),
            Parameter::new("all", Kind::Flag, "").optional(),
        ];
        let verb = Verb {
            name: "x",
            help: "",
            parameters: PARAMETERS,
        };
        let expected = json!({"x": {
            "form": "new hire", "user": "U1", "due": "5 May", "round": "2027",
            "answers": "name=Maya O; due=1; boss=<@U2>", "from": "U3", "all": true,
        }});
        for line in [
            "new hire <@U1> 5 May all from <@U3> round: 2027 name=Maya O; due=1; boss=<@U2|tom>",
            "new hire answers: name=Maya O; due=1; boss=<@U2> Due: 5 May from: <@U3> <@U1> round=2027 all: yes",
        ] {
            let (positional, named) = split_named(&verb, line);
            let forms = [("new-hire".into(), String::new())];
            match TypedArguments::split(&verb, positional).read(&verb, &named, &forms) {
                Ok(Parsed::Command(command)) => assert_eq!(json!(command), expected, "{line}"),
                other => panic!("{line}: {other:?}"),
            }
        }
    }

    #[test]
    fn a_mistake_is_named_beside_the_right_usage() {
        for (text, cause, usage) in [
            ("", "/myforms", "/form erase"),
            ("strat onboarding", "strat", "/form start"),
            ("panel", "Which form", "/form panel"),
            ("audit", "reference", "/form audit"),
            ("start onboarding @ada", "@ada", "/form start"),
            ("start onboarding <!channel>", "@channel", "/form start"),
            ("erase <@U1> <@U2>", "one person", "/form erase"),
            (
                "cancel onboarding <!subteam^S1>",
                "one person",
                "/form cancel",
            ),
            ("audit 7K3 F9Q", "quotes", "/form audit"),
            ("status <@U1>", "mention", "/form status"),
        ] {
            let help = parse("/form", text, &[]).unwrap_err().to_string();
            assert!(help.contains(cause) && help.contains(usage), "{help}");
        }
    }
}
