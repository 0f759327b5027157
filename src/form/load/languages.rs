//! `languages`, and texts that are written as a map of them.

use super::{
    yaml::Content,
    yaml_value::{YamlMap, YamlValue},
};
use crate::{
    form::{limits, mistake::quoted},
    text::Language,
};

/// The languages of a form, and the one that is being read.
#[derive(Clone, Copy)]
pub struct Languages<'a> {
    pub listed: &'a [Language],
    pub current: Language,
}

impl Languages<'_> {
    pub const ENGLISH: Self = Self {
        listed: &[Language::ENGLISH],
        current: Language::ENGLISH,
    };

    pub fn is_first(self) -> bool {
        self.listed[0] == self.current
    }

    /// The language of the bot's own sentences.
    pub fn spoken(self) -> Language {
        let mut wanted = [self.current]
            .into_iter()
            .chain(self.listed.iter().copied());
        wanted
            .find(|it| it.is_built_in())
            .unwrap_or(Language::ENGLISH)
    }
}

/// Never empty.
pub fn read(top: &YamlMap<'_>) -> Vec<Language> {
    let mut languages = Vec::new();
    let list = top.get("languages");
    let list = list.filter(|it| it.has_at_most(limits::LANGUAGES, "a form", "languages"));
    for value in list.iter().flat_map(|it| it.one_or_many()) {
        match value.parse("a language's code, such as en or de", |it| {
            it.parse::<Language>().ok()
        }) {
            Some(it) if languages.contains(&it) => value.lint(format!("`{it}` is listed twice")),
            Some(it) if !it.is_built_in() => {
                value.warn(format!("the bot does not speak `{it}`, so only this form's own texts will be in that language"));
                languages.push(it);
            }
            language => languages.extend(language),
        }
    }
    languages.extend(languages.is_empty().then_some(Language::ENGLISH));
    languages
}

impl<'a> YamlValue<'a> {
    /// The text in the current language, or else in the first that it has. Warns of the languages
    /// that it lacks.
    pub fn translated(self) -> Self {
        self.warn_if_untranslated("");
        self.translated_if_a_map()
    }

    /// For a text such as `km`, which may well be the same in every language.
    pub fn translated_if_a_map(self) -> Self {
        let Some(texts) = self.by_language() else {
            return self;
        };
        let Languages { listed, current } = self.languages;
        let text = |language: &Language| texts.iter().find(|(it, _)| it == language);
        self.warn_of_missing(listed.iter().filter(|it| text(it).is_none()), "");
        let found = [&current].into_iter().chain(listed).find_map(text);
        found.or(texts.first()).map_or(self, |(_, text)| *text)
    }

    /// With no fallback: only what a map has for the current language.
    pub fn only_in_current_language(self) -> Option<Self> {
        let mut texts = self.by_language()?.into_iter();
        texts.find_map(|(it, text)| (it == self.languages.current).then_some(text))
    }

    pub fn is_by_language(self) -> bool {
        let Content::Map(pairs) = &self.node.content else {
            return false;
        };
        let first = pairs.first().and_then(|(key, _)| key.scalar());
        first.is_some_and(|key| key.parse::<Language>().is_ok())
    }

    /// Plain text is in the first language. Numbers and codes such as `XL` need no translation.
    pub fn warn_if_untranslated(self, hint: &str) {
        let is_word = |text: &str| text.chars().any(|c| c.is_alphabetic() && !c.is_uppercase());
        if self.node.scalar().is_some_and(is_word) {
            self.warn_of_missing(self.languages.listed[1..].iter(), hint);
        }
    }

    fn warn_of_missing<'l>(self, missing: impl Iterator<Item = &'l Language>, hint: &str) {
        let missing = missing.filter(|_| self.languages.is_first());
        let missing: Vec<_> = missing.map(|it| format!("`{it}`")).collect();
        if !missing.is_empty() {
            self.warn(format!(
                "this has no translation into {}{hint}",
                missing.join(", ")
            ));
        }
    }

    fn by_language(self) -> Option<Vec<(Language, Self)>> {
        let map = self
            .is_by_language()
            .then(|| self.map_of_any_keys("languages"))??;
        let mut texts: Vec<(Language, Self)> = Vec::new();
        for (key, location) in map.keys() {
            let (language, text) = (key.parse::<Language>().ok(), map.filled(key));
            let is_listed = language.is_some_and(|it| self.languages.listed.contains(&it));
            let problem = match (language, text) {
                (_, None) if is_listed => continue,
                (_, None) => "has no text; inside { }, put text that contains a comma in quotes",
                (None, _) => "is not a language's code, such as en or de",
                (Some(language), _) if texts.iter().any(|(it, _)| *it == language) => {
                    "is a language that this text already has"
                }
                (Some(language), Some(text)) => {
                    texts.push((language, text));
                    // A part may be shared with forms that list more languages.
                    if is_listed || location.is_in_a_part() {
                        continue;
                    }
                    "is not in this form's `languages`"
                }
            };
            (self.diagnostics).lint(location, format!("{} {problem}", quoted(key)));
        }
        Some(texts)
    }
}
