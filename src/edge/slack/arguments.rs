//! Shares out a typed command's words and mentions among its parameters.

use std::collections::{HashMap, VecDeque};

use serde_json::{Value, json};

use super::{command::Parsed, ids::is_typed_id, markup};
use crate::{
    chat::{Command, Parameter, ParameterKind as Kind, RoleId, Target, UserId, Verb},
    wording::slack::CommandRefusal,
};

/// Words that join mentions into a sentence, as in "for @ada and @sam".
const JOINERS: [&str; 4] = ["for", "to", "and", "&"];

/// Mentions may come anywhere among the words.
#[derive(Default)]
pub(super) struct TypedArguments {
    words: VecDeque<String>,
    targets: Vec<Target>,
    /// How many words came before the first mention.
    before_mention: Option<usize>,
    /// A name after an @ that Slack did not turn into a person or a group.
    stray_mention: Option<String>,
    /// Someone who has left cannot be mentioned, so a member id will do, after this many words.
    ids_after: Option<usize>,
}

impl TypedArguments {
    pub fn split(verb: &Verb, text: &str) -> Self {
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
                && is_typed_id(word)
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

    pub fn read(
        mut self,
        verb: &Verb,
        named: &HashMap<&str, &str>,
        forms: &[(String, String)],
    ) -> Result<Parsed, CommandRefusal> {
        let (mut command, mut file, mut values) = (Command::new(verb.name), None, HashMap::new());
        // A named value ends where its kind does, and a mention after it is the command's.
        for parameter in verb.parameters {
            let Some(text) = named.get(parameter.name) else {
                continue;
            };
            let mut own = Self::split(verb, text);
            let value = match parameter.kind {
                Kind::Answers => {
                    // Somebody who is mentioned in an answer is not thereby invited.
                    values.insert(parameter.name, with_mentions(text).into());
                    continue;
                }
                Kind::Flag => own
                    .words
                    .pop_front()
                    .map(|it| (it != "false" && it != "no").into()),
                Kind::User if !own.targets.is_empty() => match own.targets.remove(0) {
                    Target::User(user) => Some(json!(user)),
                    Target::Role(_) => return Err(CommandRefusal::NotOnePerson),
                },
                Kind::Word | Kind::Choice(_) => own.take(1),
                Kind::Form | Kind::Text => own.take(own.words.len()),
                Kind::User | Kind::People | Kind::File => None,
            };
            values.extend(value.map(|it| (parameter.name, it)));
            self.words.append(&mut own.words);
            self.targets.append(&mut own.targets);
            self.stray_mention = self.stray_mention.or(own.stray_mention);
        }
        if let Some(name) = self.stray_mention.take() {
            return Err(CommandRefusal::NotAMention(name));
        }
        let form = verb.parameters.iter().find(|it| it.kind == Kind::Form);
        if let Some(form) = form.filter(|it| !values.contains_key(it.name)) {
            let length = self.length_of_form_name(verb, form, forms);
            values.extend(self.take(length).map(|it| (form.name, it)));
        }
        // These are known by their own words, wherever they stand.
        for parameter in verb.parameters {
            let value = match parameter.kind {
                Kind::Flag | Kind::File => self.take_word(&[parameter.name]).map(|_| true.into()),
                Kind::Choice(choices) => {
                    self.take_word(&Vec::from_iter(choices.iter().map(|it| it.0)))
                }
                _ => None,
            };
            values.extend(value.map(|it| (parameter.name, it)));
        }
        for parameter in verb.parameters {
            let given = values.remove(parameter.name);
            let value: Option<Value> = match parameter.kind {
                Kind::File => {
                    file = file
                        .or(Some(parameter.name).filter(|_| parameter.required || given.is_some()));
                    continue;
                }
                _ if given.is_some() || !verb.is_positional(parameter) => given,
                Kind::Text => self.take(self.words.len()),
                // A word that is none of the choices is for the use case to refuse.
                Kind::Word | Kind::Choice(_) => self.take(1),
                Kind::People => Some(json!(std::mem::take(&mut self.targets))),
                Kind::User => match &std::mem::take(&mut self.targets)[..] {
                    [] => None,
                    [Target::User(user)] => Some(json!(user)),
                    _ => return Err(CommandRefusal::NotOnePerson),
                },
                Kind::Form | Kind::Flag | Kind::Answers => None,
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
    fn length_of_form_name(
        &mut self,
        verb: &Verb,
        form: &Parameter,
        forms: &[(String, String)],
    ) -> usize {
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
        let others = verb.parameters.iter().filter(|it| verb.is_positional(it));
        let mut others =
            others.filter(|it| !matches!(it.kind, Kind::Form | Kind::User | Kind::People));
        match others.next().map(|it| it.kind) {
            None => words.len(),
            Some(kind) => (1..=most).rfind(names_a_form).unwrap_or(match kind {
                _ if !form.required => 0,
                Kind::Text => most,
                _ => 1,
            }),
        }
    }

    fn take_word(&mut self, among: &[&str]) -> Option<Value> {
        let index = self
            .words
            .iter()
            .rposition(|it| among.contains(&it.to_lowercase().as_str()))?;
        Some(self.words.remove(index)?.to_lowercase().into())
    }

    fn take(&mut self, count: usize) -> Option<Value> {
        let words: Vec<_> = self.words.drain(..count.min(self.words.len())).collect();
        (!words.is_empty()).then(|| words.join(" ").into())
    }
}

/// The text as it was typed, with each mention as `<@ID>`.
fn with_mentions(text: &str) -> String {
    let pieces = markup::pieces(text);
    let typed = pieces.iter().map(|piece| match piece.user() {
        Some(id) => format!("<@{id}>"),
        None => piece.as_typed().to_string(),
    });
    typed.collect()
}
