//! Typed reads of YAML nodes. Each reports what is wrong and gives `None`.

use std::collections::BTreeMap;

use rust_decimal::Decimal;

use crate::form::{
    limits,
    mistake::{Place, Report, nearest, quoted, suggestion},
    yaml::{Content, Node},
};

#[derive(Clone, Debug)]
pub struct Text {
    pub text: String,
    pub place: Place,
}

pub struct Mapping {
    /// Such as "a field".
    what: &'static str,
    pub place: Place,
    /// Each value, with the place of its key.
    entries: BTreeMap<String, (Place, Node)>,
}

impl Node {
    pub(super) fn mapping(&self, what: &'static str, report: &mut Report) -> Option<Mapping> {
        let mut mapping = Mapping {
            what,
            place: self.place,
            entries: BTreeMap::new(),
        };
        mapping.absorb(self, 0, report).then_some(mapping)
    }

    pub(super) fn list(&self, what: &str, report: &mut Report) -> &[Node] {
        match &self.content {
            Content::List(items) if !items.is_empty() => return items,
            Content::List(_) => report.error(self.place, format!("this list of {what} is empty")),
            _ => {
                let message =
                    format!("expected a list of {what}: [a, b], or lines that start with `- `");
                report.error(self.place, message);
            }
        }
        &[]
    }

    /// A list, or a single value that stands for a list of one.
    pub(super) fn one_or_many(&self) -> &[Node] {
        match &self.content {
            Content::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub(super) fn text(&self, report: &mut Report) -> Option<Text> {
        self.text_up_to(limits::TEXT_LENGTH, report)
    }

    /// Short text on one line.
    pub(super) fn label(&self, report: &mut Report) -> Option<String> {
        if self.is_missing() {
            let message = "this is empty; put the text in quotes if it starts with `#`";
            report.advise(self.place, message);
        }
        let label = self.text_up_to(limits::LABEL_LENGTH, report)?.text;
        Some(label.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    fn text_up_to(&self, limit: usize, report: &mut Report) -> Option<Text> {
        let problem = match self.scalar().map(str::trim) {
            None => {
                "expected text; put it in quotes if it has a colon or starts with [ or {".into()
            }
            Some("") => "this is empty".to_owned(),
            Some(text) if text.chars().nth(limit).is_some() => {
                format!("this is limited to {limit} characters")
            }
            Some(text) => {
                let (text, place) = (text.to_owned(), self.place);
                return Some(Text { text, place });
            }
        };
        report.error(self.place, problem);
        None
    }

    /// `expected` completes the sentence "`x` is not ...".
    pub(super) fn parsed<T>(
        &self,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
        report: &mut Report,
    ) -> Option<T> {
        let text = self.scalar().map(str::trim);
        let parsed = text.and_then(parse);
        if parsed.is_none() {
            let subject = text.map_or("this".to_owned(), quoted);
            report.error(self.place, format!("{subject} is not {expected}"));
        }
        parsed
    }

    pub(super) fn flag(&self, report: &mut Report) -> Option<bool> {
        let parse = |word: &str| match word.to_lowercase().as_str() {
            "true" | "yes" | "on" => Some(true),
            "false" | "no" | "off" => Some(false),
            _ => None,
        };
        self.parsed("true or false", parse, report)
    }

    pub(super) fn count(&self, report: &mut Report) -> Option<usize> {
        let parse = |n: &str| n.strip_suffix(".0").unwrap_or(n).parse().ok();
        self.parsed("a whole number, 0 or more", parse, report)
    }

    pub(super) fn number(&self, report: &mut Report) -> Option<Decimal> {
        let parse = |n: &str| n.parse().or_else(|_| Decimal::from_scientific(n)).ok();
        self.parsed("a plain number such as 1200 or 0.5", parse, report)
    }

    pub(super) fn keyword<T: Copy>(
        &self,
        what: &str,
        table: &[(&str, T)],
        report: &mut Report,
    ) -> Option<T> {
        let word = self.text(report)?.text;
        let found = table.iter().find(|(known, _)| *known == word);
        if found.is_none() {
            let hint = suggestion(&word, table.iter().map(|(known, _)| *known));
            report.error(
                self.place,
                format!("unknown {what} {}{hint}", quoted(&word)),
            );
        }
        found.map(|(_, meaning)| *meaning)
    }

    /// A name that expressions can use. A bad one is kept, so that it causes no further mistakes.
    pub(super) fn name(&self, report: &mut Report) -> Option<Text> {
        let name = self.text_up_to(limits::NAME_LENGTH, report)?;
        let in_word = |c: char| c.is_alphanumeric() || c == '_';
        if name.text.starts_with(char::is_numeric) || !name.text.chars().all(in_word) {
            let message = format!(
                "{} cannot be a name; use letters, digits and underscores, as in start_date, \
                 with no digit first",
                quoted(&name.text)
            );
            report.error(name.place, message);
        }
        Some(name)
    }
}

impl Mapping {
    /// Takes in the node's keys, then those that it merges with `<<` and does not override.
    fn absorb(&mut self, node: &Node, depth: usize, report: &mut Report) -> bool {
        let (Content::Map(pairs), 0..limits::YAML_DEPTH) = (&node.content, depth) else {
            let message = format!("expected {}, written as `key: value` pairs", self.what);
            report.error(node.place, message);
            return false;
        };
        let mut merged = Vec::new();
        for (key, value) in pairs.iter() {
            match key.scalar() {
                None => report.error(key.place, "a key is a single word"),
                Some("<<") => merged.extend(value.one_or_many()),
                Some(name) => match self.entries.get(name) {
                    Some((first, _)) if depth == 0 => {
                        let (name, line) = (quoted(name), first.line);
                        report.error(key.place, format!("{name} is already set on line {line}"));
                    }
                    Some(_) => {}
                    None => drop(self.entries.insert(name.into(), (key.place, value.clone()))),
                },
            }
        }
        for other in merged {
            self.absorb(other, depth + 1, report);
        }
        true
    }

    pub fn keys(&self) -> impl Iterator<Item = (&str, Place)> {
        self.entries
            .iter()
            .map(|(key, (at, _))| (key.as_str(), *at))
    }

    pub fn allow_only(&self, allowed: &[&str], report: &mut Report) {
        for (key, place) in self.keys().filter(|(key, _)| !allowed.contains(key)) {
            self.refuse(key, place, allowed, report);
        }
    }

    pub fn refuse(&self, key: &str, place: Place, allowed: &[&str], report: &mut Report) {
        if report.is_full() {
            return;
        }
        let hint = if key.contains('\u{a0}') {
            "; it has a no-break space in it, so retype the line with ordinary spaces".to_owned()
        } else if self.get(key).is_none() && key.starts_with(char::is_numeric) {
            "; inside { }, write a number without commas, or put the text in quotes".to_owned()
        } else if self.get(key).is_none() && key.contains(' ') {
            "; inside { }, put text that contains a comma in quotes".to_owned()
        } else {
            suggestion(key, allowed.iter().copied())
        };
        report.error(
            place,
            format!("unknown key {} in {}{hint}", quoted(key), self.what),
        );
    }

    /// A key with no value counts as left out.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.written(key).filter(|value| !value.is_null())
    }

    /// The value even if it is empty or spelled like YAML's null.
    pub fn written(&self, key: &str) -> Option<&Node> {
        self.entries.get(key).map(|(_, value)| value)
    }

    /// Says nothing about a key that is there but misspelled, since that has its own message.
    pub fn require(&self, key: &str, report: &mut Report) -> Option<&Node> {
        let value = self.get(key);
        let misspelled = || {
            let mut keys = self.keys().map(|(other, _)| other);
            !report.is_clean() && keys.any(|k| k != key && nearest(k, [key]).is_some())
        };
        if value.is_none() && !misspelled() {
            report.error(self.place, format!("{} needs `{key}`", self.what));
        }
        value
    }

    pub fn text(&self, key: &str, report: &mut Report) -> Option<Text> {
        let blank = |node: &&Node| node.scalar().is_some_and(|text| text.trim().is_empty());
        self.get(key).filter(|node| !blank(node))?.text(report)
    }

    pub fn label(&self, key: &str, report: &mut Report) -> Option<String> {
        self.get(key)?.label(report)
    }

    pub fn flag(&self, key: &str, report: &mut Report) -> Option<bool> {
        // `private` alone must not pass for `private: false`.
        if let Some((place, value)) = self.entries.get(key)
            && value.is_missing()
        {
            report.advise(*place, format!("`{key}` needs true or false after a colon"));
        }
        self.get(key)?.flag(report)
    }
}
