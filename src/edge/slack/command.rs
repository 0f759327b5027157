//! `/form …` and `/myforms`, from the one string that Slack gives.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::{directory::is_user_id, markup};
use crate::{
    app::verbs,
    chat::{Command, Parameter, ParameterKind as Kind, RoleId, Target, Text, UserId, Verb},
    wording::slack::{self as wording, CommandRefusal},
};

/// Words that join mentions into a sentence, as in "for @ada and @sam".
const JOINERS: [&str; 4] = ["for", "to", "and", "&"];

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
    let parsed = Arguments::split(verb, rest).read(verb, forms);
    parsed.map_err(|refusal| wording::command_refusal(verb, &refusal))
}

/// Mentions may come anywhere among the words.
#[derive(Default)]
struct Arguments {
    words: VecDeque<String>,
    targets: Vec<Target>,
    /// How many words came before the first mention.
    before_mention: Option<usize>,
    /// A name after an @ that Slack did not turn into a person or a group.
    stray_mention: Option<String>,
    /// Someone who has left cannot be mentioned, so a member id will do, after this many words.
    ids_after: Option<usize>,
}

impl Arguments {
    fn split(verb: &Verb, text: &str) -> Self {
        let mut kinds = verb.parameters.iter().map(|it| it.kind);
        let mut arguments = Self {
            ids_after: kinds.position(|it| matches!(it, Kind::User | Kind::People)),
            ..Self::default()
        };
        let mut typed = String::new();
        for piece in markup::pieces(text) {
            let user = piece.user().map(|id| Target::User(UserId(id.into())));
            let group = piece.group().map(|id| Target::Role(RoleId(id.into())));
            match user.or(group) {
                Some(target) => {
                    arguments.add_words(&std::mem::take(&mut typed));
                    arguments.add_target(target);
                }
                None => typed.push_str(&piece.as_typed()),
            }
        }
        arguments.add_words(&typed);
        arguments
    }

    fn add_words(&mut self, mut text: &str) {
        // Phones turn straight quotes into curly ones, and not always the right way round.
        const QUOTES: [&[char]; 3] = [&['"', '“', '”', '„'], &['\'', '‘', '’'], &['`']];
        loop {
            text = text.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
            if text.is_empty() {
                return;
            }
            let quoted = QUOTES.iter().find_map(|&marks| {
                let inside = text.strip_prefix(marks)?;
                Some(inside.split_once(marks).unwrap_or((inside, "")))
            });
            let bare = text.split_once(char::is_whitespace).unwrap_or((text, ""));
            let (word, rest) = quoted.unwrap_or(bare);
            text = rest;
            let word = word.trim().trim_end_matches(',');
            if quoted.is_none() && word.starts_with('@') {
                self.stray_mention = Some(word.to_owned());
            } else if quoted.is_none()
                && self.ids_after.is_some_and(|it| self.words.len() >= it)
                && is_id(word)
            {
                self.add_target(Target::User(UserId(word.to_owned())));
            } else if !word.is_empty() {
                self.words.push_back(word.to_owned());
            }
        }
    }

    fn add_target(&mut self, target: Target) {
        let joiner = |word: &String| JOINERS.contains(&word.to_lowercase().as_str());
        if self.words.back().is_some_and(joiner) {
            self.words.pop_back();
        }
        self.before_mention.get_or_insert(self.words.len());
        if !self.targets.contains(&target) {
            self.targets.push(target);
        }
    }

    fn read(mut self, verb: &Verb, forms: &[(String, String)]) -> Result<Parsed, CommandRefusal> {
        if let Some(name) = self.stray_mention.take() {
            return Err(CommandRefusal::NotAMention(name));
        }
        let (mut command, mut file) = (Command::new(verb.name), None);
        for (index, parameter) in verb.parameters.iter().enumerate() {
            let value: Option<Value> = match parameter.kind {
                Kind::Form => {
                    let length = self.length_of_form_name(&verb.parameters[index + 1..], forms);
                    self.take(length)
                }
                Kind::Text => self.take(self.words.len()),
                Kind::Word => self.take(1),
                Kind::Choice(_) => self.words.pop_front().map(|it| it.to_lowercase().into()),
                Kind::People => Some(json!(std::mem::take(&mut self.targets))),
                Kind::User => match &std::mem::take(&mut self.targets)[..] {
                    [] => None,
                    [Target::User(user)] => Some(json!(user)),
                    _ => return Err(CommandRefusal::NotOnePerson),
                },
                Kind::File => {
                    file = Some(parameter.name).filter(|_| parameter.required);
                    continue;
                }
            };
            match (value, parameter.kind) {
                (Some(value), _) => command = command.with(parameter.name, value),
                (None, _) if !parameter.required => {}
                (None, Kind::Form) => return Err(CommandRefusal::NoForm),
                (None, Kind::User) => return Err(CommandRefusal::NotOnePerson),
                (None, _) => return Err(CommandRefusal::Missing(*parameter)),
            }
        }
        match (self.words.pop_front(), file) {
            (Some(word), _) => Err(CommandRefusal::ExtraWord(word)),
            _ if !self.targets.is_empty() => Err(CommandRefusal::ExtraMention),
            (None, Some(name)) => Ok(Parsed::NeedsFile(command, name)),
            (None, None) => Ok(Parsed::Command(command)),
        }
    }

    /// A name with spaces needs no quotes: it is the most words that name a form, or else those
    /// before the first mention.
    fn length_of_form_name(&mut self, later: &[Parameter], forms: &[(String, String)]) -> usize {
        let words = self.words.make_contiguous();
        let most = self
            .before_mention
            .filter(|it| *it > 0)
            .unwrap_or(words.len());
        let plain = |name: &str| name.to_lowercase().replace(['-', '_'], " ");
        let names_a_form = |length: &usize| {
            let name = plain(&words[..*length].join(" "));
            forms
                .iter()
                .any(|(id, title)| plain(id) == name || plain(title) == name)
        };
        match later
            .iter()
            .map(|it| it.kind)
            .find(|it| matches!(it, Kind::Text | Kind::Word | Kind::Choice(_)))
        {
            None => words.len(),
            Some(Kind::Text) => (1..=most).rfind(names_a_form).unwrap_or(most),
            Some(_) => (1..=most).rfind(names_a_form).unwrap_or(1),
        }
    }

    fn take(&mut self, count: usize) -> Option<Value> {
        let words: Vec<_> = self.words.drain(..count.min(self.words.len())).collect();
        (!words.is_empty()).then(|| words.join(" ").into())
    }
}

/// The digit tells an id from WEDNESDAY.
fn is_id(word: &str) -> bool {
    is_user_id(word) && word.len() >= 9 && word.contains(|c: char| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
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
            ("export exit survey csv", "quotes", "/form export"),
            ("status <@U1>", "mention", "/form status"),
        ] {
            let help = parse("/form", text, &[]).unwrap_err().to_string();
            assert!(help.contains(cause) && help.contains(usage), "{help}");
        }
    }
}
