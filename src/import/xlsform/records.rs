//! A sheet's rows by column name, and their texts in each language.

use std::{collections::HashMap, rc::Rc};

use serde_json::{Map, Value as Json};

use crate::{
    import::{table::Worksheet, words},
    text::Language,
};

const MOST_LANGUAGES: usize = 20;
const ALIASES: [(&str, &str); 10] = [
    ("relevance", "relevant"),
    ("calculate", "calculation"),
    ("readonly", "read_only"),
    ("caption", "label"),
    ("count", "repeat_count"),
    ("constraintmsg", "constraint_message"),
    ("requiredmsg", "required_message"),
    ("constraining_message", "constraint_message"),
    ("title", "form_title"),
    ("command", "type"),
];
/// For headers that name a language and give no code.
const LANGUAGE_NAMES: &str = "en english anglais ingles englisch, fr french francais frances, \
    es spanish espanol espagnol, de german deutsch allemand, pt portuguese portugues portugais, \
    it italian italiano, nl dutch nederlands, ar arabic arabe العربية, ru russian русскии, \
    uk ukrainian, pl polish polski, tr turkish turkce, zh chinese 中文, ja japanese, ko korean, \
    hi hindi, bn bengali bangla, ur urdu, fa persian farsi dari, ps pashto, ne nepali, ta tamil, \
    th thai, vi vietnamese, km khmer, lo lao, my burmese myanmar, id indonesian bahasa, ms malay, \
    tl tagalog filipino, sw swahili kiswahili, am amharic, so somali, ha hausa, yo yoruba, \
    rw kinyarwanda, rn kirundi, lg luganda, ny chichewa, mg malagasy, ht creole kreyol, ro romanian";

pub struct NamedRow<'a> {
    pub number: usize,
    cells: Vec<(Rc<Column>, &'a str)>,
}

struct Column {
    name: String,
    /// As the header has it, such as `English (en)`; empty if it has none.
    language: String,
}

impl Column {
    fn new(header: &str) -> Self {
        let mut parts = header
            .split(':')
            .map(str::trim)
            .filter(|part| !part.is_empty());
        let is_prefix =
            |part: &&str| ["bind", "jr", "control", "media"].contains(&&*part.to_lowercase());
        let name = parts
            .find(|part| !is_prefix(part))
            .unwrap_or_default()
            .to_lowercase()
            .replace(' ', "_");
        let alias = ALIASES.iter().find(|(alias, _)| *alias == name);
        Self {
            name: alias.map_or(name, |(_, usual)| usual.to_string()),
            language: parts.next().unwrap_or_default().to_owned(),
        }
    }
}

/// The rows below the header, which is the row that has one of these columns.
pub fn read<'a>(table: &'a Worksheet, needed: &[&str]) -> Option<Vec<NamedRow<'a>>> {
    let is_needed = |(_, header): &(usize, String)| needed.contains(&&*Column::new(header).name);
    let (header, rows) = table.split_header(|row| row.cells.iter().any(is_needed).into())?;
    let columns: HashMap<_, _> = header
        .cells
        .iter()
        .map(|(at, it)| (at, Rc::new(Column::new(it))))
        .collect();
    let records = rows.iter().map(|row| NamedRow {
        number: row.number,
        cells: (row.cells.iter())
            .filter_map(|(at, text)| Some((columns.get(at)?.clone(), text.as_str())))
            .collect(),
    });
    Some(records.collect())
}

impl<'a> NamedRow<'a> {
    /// Empty if the cell is, or if there is no such column.
    pub fn get(&self, column: &str) -> &'a str {
        let find = |name: &str| Some(self.cells.iter().find(|(it, _)| it.name == name)?.1);
        let other_header = || find(Some("value").filter(|_| column == "name")?);
        find(column).or_else(other_header).unwrap_or_default()
    }

    /// `None` if the cell holds an expression.
    pub fn flag(&self, column: &str) -> Option<bool> {
        match self.get(column).to_lowercase().as_str() {
            "yes" | "true" | "true()" | "1" => Some(true),
            "" | "no" | "false" | "false()" | "0" => Some(false),
            _ => None,
        }
    }

    /// A setting in the `parameters` column, such as `start=1`.
    pub fn parameter(&self, name: &str) -> Option<String> {
        let parameters = self.get("parameters").replace(" =", "=").replace("= ", "=");
        let mut pairs = parameters
            .split([' ', ';', ','])
            .filter_map(|pair| pair.split_once('='));
        pairs
            .find(|(key, _)| *key == name)
            .map(|(_, value)| value.to_owned())
    }
}

#[derive(Default)]
pub struct LabelLanguages {
    /// Each with its name in the headers; the default comes first.
    known: Vec<(String, Language)>,
    /// Those that have no code, and so are left out.
    pub unknown: Vec<String>,
}

impl LabelLanguages {
    pub fn of(survey: &[NamedRow<'_>], default: &str) -> Self {
        let cells = survey.iter().flat_map(|record| &record.cells);
        let mut names: Vec<&str> = Vec::new();
        for (column, _) in cells.filter(|(column, _)| column.name == "label") {
            if !names.contains(&&*column.language) && names.len() < MOST_LANGUAGES {
                names.push(&column.language);
            }
        }
        // A column that names no language is in the default one, unless that has its own.
        let has_own = |language| names.iter().any(|name| code(name) == Some(language));
        let unnamed = Some(code(default).unwrap_or(Language::ENGLISH)).filter(|it| !has_own(*it));
        let code_of = |name: &str| if name.is_empty() { unnamed } else { code(name) };
        let mut sorted = names.clone();
        sorted.sort_by_key(|name| {
            *name != default && (code_of(name).is_none() || code_of(name) != code(default))
        });
        let mut languages = Self::default();
        for name in sorted {
            match code_of(name).filter(|code| languages.known.iter().all(|(_, it)| it != code)) {
                Some(code) => languages.known.push((name.to_owned(), code)),
                None if name.is_empty() => {}
                None => languages.unknown.push(name.to_owned()),
            }
        }
        // With no code at all, the first language's texts stand as the form's only ones.
        if languages.known.is_empty() && !languages.unknown.is_empty() {
            languages
                .known
                .push((languages.unknown.remove(0), Language::ENGLISH));
        }
        languages
    }

    pub fn codes(&self) -> Vec<Language> {
        self.known.iter().map(|(_, code)| *code).collect()
    }

    /// One text, or a map of languages; null if there is none.
    pub fn text(&self, record: &NamedRow<'_>, column: &str) -> Json {
        let cells = record.cells.iter().filter(|(it, _)| it.name == column);
        let cells = cells.map(|(it, text)| (&it.language, words::plain(text)));
        let cells: Vec<_> = cells.filter(|(_, text)| !text.is_empty()).collect();
        let unnamed = cells.iter().find(|(name, _)| name.is_empty());
        let mut texts = Map::new();
        for (name, language) in &self.known {
            let own = cells
                .iter()
                .find(|(it, _)| *it == name || code(it) == Some(*language));
            let fallback = unnamed.or(cells.first()).filter(|_| texts.is_empty());
            if let Some((_, text)) = own.or(fallback) {
                texts.insert(language.to_string(), text.as_str().into());
            }
        }
        match texts.values().next() {
            Some(first) if texts.values().all(|text| text == first) => first.clone(),
            Some(_) => texts.into(),
            None => cells.first().map(|(_, text)| text.as_str()).into(),
        }
    }
}

/// From `English (en)`, `en` or `English`.
fn code(name: &str) -> Option<Language> {
    let (words, tag) = name.split_once('(').unwrap_or((name, name));
    let named = || {
        let key = words::key(words);
        let names_it = |entry: &&str| {
            entry
                .split(' ')
                .skip(1)
                .any(|it| key.split(' ').any(|word| word == it))
        };
        LANGUAGE_NAMES
            .split(", ")
            .find(names_it)?
            .split(' ')
            .next()?
            .parse()
            .ok()
    };
    match name.contains('(') {
        true => tag.trim_end_matches(')').trim().parse().ok().or_else(named),
        false if name.is_empty() => None,
        false => named().or_else(|| tag.parse().ok()),
    }
}
