//! Typed reads of YAML. Each notes what is wrong and gives `None`.

use std::{collections::BTreeMap, str::FromStr};

use rust_decimal::Decimal;
use strum::VariantNames;

use super::{
    keys::{self, Key},
    languages::Languages,
    yaml::{Content, Node},
};
use crate::form::{
    limits,
    mistake::{Diagnostics, Location, nearest, quoted, suggestion},
};

/// A node, where its mistakes go, and the language in which it is read.
#[derive(Clone, Copy)]
pub struct YamlValue<'a> {
    pub node: &'a Node,
    pub diagnostics: &'a Diagnostics,
    pub languages: Languages<'a>,
}

pub struct YamlMap<'a> {
    pub whole: YamlValue<'a>,
    /// Such as "a field".
    what: &'static str,
    /// Each value, with the location of its key.
    entries: BTreeMap<&'a str, (Location, &'a Node)>,
}

impl<'a> YamlValue<'a> {
    pub fn error(self, message: impl Into<String>) {
        self.diagnostics.error(self.node.location, message);
    }

    pub fn lint(self, message: impl Into<String>) {
        self.diagnostics.lint(self.node.location, message);
    }

    pub fn warn(self, message: impl AsRef<str>) {
        self.diagnostics.warn(self.node.location, message.as_ref());
    }

    fn at(self, node: &'a Node) -> Self {
        Self { node, ..self }
    }

    pub fn map(self, what: &'static str, allowed: &[Key]) -> Option<YamlMap<'a>> {
        let (map, allowed) = (self.map_of_any_keys(what)?, keys::names(allowed));
        for (key, location) in map.keys().filter(|(key, _)| !allowed.contains(key)) {
            map.refuse_key(key, location, &allowed);
        }
        Some(map)
    }

    pub fn map_of_any_keys(self, what: &'static str) -> Option<YamlMap<'a>> {
        let (whole, entries) = (self, BTreeMap::new());
        let mut map = YamlMap {
            whole,
            what,
            entries,
        };
        map.absorb(self, 0).then_some(map)
    }

    pub fn list(self, what: &str) -> Vec<Self> {
        match &self.node.content {
            Content::List(items) if !items.is_empty() => return self.one_or_many(),
            Content::List(_) => self.error(format!("this list of {what} is empty")),
            _ => self.error(format!(
                "expected a list of {what}: [a, b], or lines that start with `- `"
            )),
        }
        Vec::new()
    }

    pub fn one_or_many(self) -> Vec<Self> {
        let nodes = self.node.one_or_many().iter();
        nodes.map(|node| self.at(node)).collect()
    }

    /// Whether the list is short enough, as in "`owner` is limited to 20 `things`".
    pub fn has_at_most(self, limit: usize, owner: &str, things: &str) -> bool {
        let fits = self.node.one_or_many().len() <= limit;
        if !fits {
            self.error(format!("{owner} is limited to {limit} {things}"));
        }
        fits
    }

    pub fn text(self) -> Option<&'a str> {
        self.text_up_to(limits::TEXT_LENGTH)
    }

    /// Short text on one line.
    pub fn label(self) -> Option<String> {
        if self.node.is_missing() {
            self.lint("this is empty; put the text in quotes if it starts with `#`");
        }
        let label = self.text_up_to(limits::LABEL_LENGTH)?;
        Some(label.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    fn text_up_to(self, limit: usize) -> Option<&'a str> {
        match self.node.scalar().map(str::trim) {
            None => self
                .error("expected text; put it in quotes if it has a colon or starts with [ or {"),
            Some("") => self.error("this is empty"),
            Some(text) if text.chars().nth(limit).is_none() => return Some(text),
            Some(_) => self.error(format!("this is limited to {limit} characters")),
        }
        None
    }

    /// `expected` completes the sentence "`x` is not ...".
    pub fn parse<T>(self, expected: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let text = self.node.scalar().map(str::trim);
        let parsed = text.and_then(parse);
        if parsed.is_none() {
            let subject = text.map_or("this".to_owned(), quoted);
            self.error(format!("{subject} is not {expected}"));
        }
        parsed
    }

    pub fn count(self) -> Option<usize> {
        let parse = |n: &str| n.strip_suffix(".0").unwrap_or(n).parse().ok();
        self.parse("a whole number, 0 or more", parse)
    }

    pub fn number(self) -> Option<Decimal> {
        let parse = |n: &str| n.parse().or_else(|_| Decimal::from_scientific(n)).ok();
        self.parse("a plain number such as 1200 or 0.5", parse)
    }

    /// A name that expressions can use. A bad one is kept, so that it causes no further mistakes.
    pub fn name(self) -> Option<&'a str> {
        let name = self.text_up_to(limits::NAME_LENGTH)?;
        let in_word = |c: char| c.is_alphanumeric() || c == '_';
        if name.starts_with(char::is_numeric) || !name.chars().all(in_word) {
            self.error(format!(
                "{} cannot be a name; use letters, digits and underscores, as in start_date, \
                 with no digit first",
                quoted(name)
            ));
        }
        Some(name)
    }
}

impl<'a> YamlMap<'a> {
    /// Takes in the value's keys, then those that it merges with `<<` and does not override.
    fn absorb(&mut self, map: YamlValue<'a>, depth: usize) -> bool {
        let (Content::Map(pairs), 0..limits::YAML_DEPTH) = (&map.node.content, depth) else {
            let what = self.what;
            map.error(format!("expected {what}, written as `key: value` pairs"));
            return false;
        };
        let mut merged = Vec::new();
        for (key, value) in pairs.iter() {
            match key.scalar().map(|name| (name, self.entries.get(name))) {
                None => map.at(key).error("a key is a single word"),
                Some(("<<", _)) => merged.extend(map.at(value).one_or_many()),
                Some((name, None)) => _ = self.entries.insert(name, (key.location, value)),
                Some((name, Some((first, _)))) if depth == 0 => {
                    let (name, line) = (quoted(name), first.line);
                    (map.at(key)).error(format!("{name} is already set on line {line}"));
                }
                Some(_) => {}
            }
        }
        for other in merged {
            self.absorb(other, depth + 1);
        }
        true
    }

    pub fn keys(&self) -> impl Iterator<Item = (&'a str, Location)> {
        self.entries.iter().map(|(key, (at, _))| (*key, *at))
    }

    pub fn refuse_key(&self, key: &str, location: Location, allowed: &[&str]) {
        if self.whole.diagnostics.is_full() {
            return;
        }
        let hint = if key.contains('\u{a0}') {
            "; it has a no-break space in it, so retype the line with ordinary spaces"
        } else if self.get(key).is_none() && key.starts_with(char::is_numeric) {
            "; inside { }, write a number without commas, or put the text in quotes"
        } else if self.get(key).is_none() && key.contains(' ') {
            "; inside { }, put text that contains a comma in quotes"
        } else {
            &suggestion(key, allowed.iter().copied())
        };
        let message = format!("unknown key {} in {}{hint}", quoted(key), self.what);
        self.whole.diagnostics.error(location, message);
    }

    /// A key with no value counts as left out.
    pub fn get(&self, key: &str) -> Option<YamlValue<'a>> {
        self.written(key).filter(|value| !value.node.is_null())
    }

    /// The value even if it is empty or spelled like YAML's null.
    pub fn written(&self, key: &str) -> Option<YamlValue<'a>> {
        self.entries.get(key).map(|(_, node)| self.whole.at(node))
    }

    /// Text that is only spaces counts as left out too.
    pub fn filled(&self, key: &str) -> Option<YamlValue<'a>> {
        (self.get(key)).filter(|it| it.node.scalar().is_none_or(|text| !text.trim().is_empty()))
    }

    /// Says nothing about a key that is there but misspelled, since that has its own message.
    pub fn require(&self, key: &str) -> Option<YamlValue<'a>> {
        let is_misspelled = || {
            !self.whole.diagnostics.is_clean()
                && (self.keys()).any(|(it, _)| it != key && nearest(it, [key]).is_some())
        };
        if self.get(key).is_none() && !is_misspelled() {
            self.whole.error(format!("{} needs `{key}`", self.what));
        }
        self.get(key)
    }

    pub fn error(&self, key: &str, message: impl Into<String>) {
        self.get(key).unwrap_or(self.whole).error(message);
    }

    pub fn lint(&self, key: &str, message: impl Into<String>) {
        self.get(key).unwrap_or(self.whole).lint(message);
    }

    pub fn one_or_many(&self, key: &str) -> Vec<YamlValue<'a>> {
        self.get(key).map_or(Vec::new(), YamlValue::one_or_many)
    }

    /// Text that people read, in the current language.
    pub fn text(&self, key: &str) -> Option<String> {
        self.filled(key)?.translated().text().map(str::to_owned)
    }

    /// The same, short and on one line.
    pub fn label(&self, key: &str) -> Option<String> {
        self.get(key)?.translated().label()
    }

    pub fn parse<T>(
        &self,
        key: &str,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        self.get(key)?.parse(expected, parse)
    }

    pub fn keyword<T: FromStr + VariantNames>(&self, key: &str) -> Option<T> {
        let value = self.get(key)?;
        let word = value.text()?;
        let refuse = |_| {
            let hint = suggestion(word, T::VARIANTS.iter().copied());
            value.error(format!("unknown {key} {}{hint}", quoted(word)));
        };
        word.parse().map_err(refuse).ok()
    }

    pub fn flag(&self, key: &str) -> Option<bool> {
        // `private` alone must not pass for `private: false`.
        if let Some((location, _)) = self.entries.get(key).filter(|(_, it)| it.is_missing()) {
            let message = format!("`{key}` needs true or false after a colon");
            self.whole.diagnostics.lint(*location, message);
        }
        let parse = |word: &str| match word.to_lowercase().as_str() {
            "true" | "yes" | "on" => Some(true),
            "false" | "no" | "off" => Some(false),
            _ => None,
        };
        self.parse(key, "true or false", parse)
    }
}
