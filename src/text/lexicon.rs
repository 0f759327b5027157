//! The words that the grammars read, from `locales/*/lexicon.yaml`, which explains each class.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Language, PerLanguage, Table, Words};

static LEXICONS: PerLanguage<Lexicon> = PerLanguage::new("lexicon.yaml");

#[derive(Deserialize)]
pub struct Lexicon {
    pub language: String,
    plural_ending: String,
    pub common: CommonWords,
    pub hedges: HedgeWords,
    pub number: NumberWords,
    pub measure: MeasureWords,
    pub money: MoneyWords,
    pub date: DateWords,
    pub time: TimeWords,
    pub yes_no: YesNoWords,
    pub choice: ChoiceWords,
    pub country: CountryWords,
    pub address: AddressWords,
}

impl Lexicon {
    /// A language with no lexicon is read as English.
    pub fn of(language: Language) -> &'static Self {
        LEXICONS.of(language)
    }

    pub fn plural(&self, word: &str) -> String {
        word.to_owned() + &self.plural_ending
    }

    pub fn singular<'w>(&self, word: &'w str) -> &'w str {
        word.strip_suffix(&self.plural_ending).unwrap_or(word)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    Below,
    UpTo,
    Above,
    From,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    Day,
    Week,
    Fortnight,
    Month,
    Year,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DayPart {
    Am,
    Pm,
    Evening,
    Night,
}

#[derive(Deserialize)]
pub struct CommonWords {
    pub function_words: Words,
    pub politeness: Words,
    pub the: Words,
    pub a: Words,
    pub and: Words,
    pub or: Words,
    pub between: Words,
    pub range_links: Words,
    pub negations: Words,
    pub clause_breaks: Words,
}

#[derive(Deserialize)]
pub struct HedgeWords {
    pub approximately: Words,
    pub approximately_after: Words,
    pub suggesting: Words,
    pub limits_before: Table<Limit>,
    pub limits_after: Table<Limit>,
    pub vague: Words,
    pub doubts_before: Words,
    pub doubts_after: Words,
}

#[derive(Deserialize)]
pub struct NumberWords {
    pub minus: Words,
    pub point: Words,
    pub zero: Words,
    pub over: Words,
    pub scales: Table<i64>,
    pub short_scales: Table<i64>,
    pub long_scales: Words,
    pub of_a: Words,
    pub and_a_half: Words,
    pub denominators: Table<i64>,
    pub pair: Words,
    pub vague: Words,
}

#[derive(Deserialize)]
pub struct MeasureWords {
    pub counts: Table<i64>,
    pub likely_counts: Table<i64>,
    pub out_of: Words,
    pub one: Words,
    pub determiners: Words,
    pub before_a_count: Words,
    pub after_a_pronoun: Words,
    pub labels: Words,
    pub streets: Words,
    pub unknown_units: Words,
    pub age: Words,
    pub extents: Words,
    pub relative: Words,
    pub prepositions: Words,
    pub people: Words,
    pub units: Table<String>,
}

#[derive(Deserialize)]
pub struct MoneyWords {
    pub currencies: Table<String>,
    pub families: Table<String>,
    pub nationalities: Table<String>,
    pub ordinary_words: Words,
    pub credit: Words,
    pub cents: Words,
    pub pence: Words,
    pub after_a_sum: Words,
}

#[derive(Deserialize)]
pub struct DateWords {
    pub months: Table<i8>,
    pub weekdays: Table<i8>,
    pub ordinary_words: Words,
    pub holidays: Words,
    pub named_days: Table<i64>,
    pub from_another_date: Table<i64>,
    pub later: Table<i64>,
    pub following: Words,
    pub periods: Table<Period>,
    pub one_day: Words,
    pub which: Table<i64>,
    pub next: Words,
    pub last: Words,
    pub ahead: Words,
    pub ahead_after: Words,
    pub from_today: Table<i64>,
    pub from_a_date: Table<i64>,
    pub durations: Words,
    pub continuations: Words,
    pub parts_of_day: Words,
    pub ordinal_endings: Words,
    pub on: Words,
    pub of: Words,
    pub day_of: Words,
    pub last_day_of: Words,
    pub end_of: Words,
    pub start_of: Words,
    pub prepositions: Words,
    pub weak_prepositions: Words,
}

#[derive(Deserialize)]
pub struct TimeWords {
    pub meridiems: Table<DayPart>,
    pub meridiem_letters: Table<DayPart>,
    pub parts_of_day: Table<DayPart>,
    pub before_part_of_day: Words,
    pub early_or_late: Words,
    pub greeting: Words,
    pub named_hours: Table<i64>,
    pub named_minutes: Table<i64>,
    pub minutes: Words,
    pub past: Words,
    pub directions: Table<i64>,
    pub at: Words,
    pub around: Words,
    pub oclock: Words,
    pub hours: Words,
    pub zones: Words,
    pub zone_nouns: Words,
    pub occasions: Words,
}

#[derive(Deserialize)]
pub struct YesNoWords {
    pub plain: Table<bool>,
    pub phrases: Table<bool>,
    pub echoes: Table<bool>,
    pub alone: Table<bool>,
    pub leaning: Table<bool>,
    pub undecided: Words,
    pub reservations: Words,
    pub consent: Words,
}

#[derive(Deserialize)]
pub struct ChoiceWords {
    pub common_words: Words,
    pub negations: Words,
    pub modifiers: Words,
    pub separators: Words,
    pub before_an_item: Words,
    pub then: Words,
    pub first: Words,
    pub all: Words,
    pub any: Words,
    pub both: Words,
    pub every_day: Words,
    pub working_days: Words,
    pub weekend: Words,
    pub except: Words,
    pub none: Words,
    pub none_of: Words,
    pub declining: Words,
    pub other: Words,
    pub undecided: Words,
    pub negative_labels: Words,
}

#[derive(Deserialize)]
pub struct CountryWords {
    pub names: BTreeMap<String, String>,
    pub saint: Words,
    pub homonyms: Words,
    pub placing: Words,
    pub namesakes: Words,
    pub regions: Words,
    pub pronouns: Words,
    pub ordinary_words: Words,
}

#[derive(Deserialize)]
pub struct AddressWords {
    pub extensions: Words,
    pub at: Words,
    pub dot: Words,
    pub introductions: Words,
}
