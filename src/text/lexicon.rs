//! The words that the grammars read, from `locales/*/lexicon.yaml`. English's explains each class,
//! and a language leaves out those that it has no use for.

use std::{collections::BTreeMap, sync::OnceLock};

use serde::Deserialize;

use super::{
    Language, PerLanguage, Table, Token, Words, per_language::from_yaml, tokenize,
    tokens::split_elisions,
};

static LEXICONS: PerLanguage<WithSymbols> = PerLanguage::new("lexicon.yaml");

/// A language's words, and the signs and abbreviations that all languages share.
#[derive(Deserialize)]
#[serde(from = "Lexicon")]
struct WithSymbols(Lexicon);

impl From<Lexicon> for WithSymbols {
    fn from(mut own: Lexicon) -> Self {
        let shared: Lexicon =
            from_yaml(include_bytes!("symbols.yaml")).expect("the symbols are valid");
        own.common.and.extend(shared.common.and);
        own.common.range_links.extend(shared.common.range_links);
        own.hedges.approximately.extend(shared.hedges.approximately);
        own.hedges.limits_before.extend(shared.hedges.limits_before);
        own.hedges.limits_after.extend(shared.hedges.limits_after);
        own.hedges.doubts_before.extend(shared.hedges.doubts_before);
        own.hedges.doubts_after.extend(shared.hedges.doubts_after);
        own.measure.units.extend(shared.measure.units);
        own.money.currencies.extend(shared.money.currencies);
        own.money.families.extend(shared.money.families);
        own.money.ordinary_words.extend(shared.money.ordinary_words);
        own.time.zones.extend(shared.time.zones);
        own.yes_no.plain.extend(shared.yes_no.plain);
        own.choice.separators.extend(shared.choice.separators);
        own.choice.then.extend(shared.choice.then);
        Self(own)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lexicon {
    pub language: String,
    plural_ending: String,
    elides: bool,
    last_in_a_list: BTreeMap<String, String>,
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
    /// German's is slow to build.
    #[serde(skip)]
    number_reader: OnceLock<Option<text2num::Language>>,
}

impl Lexicon {
    /// A language with no lexicon is read as English.
    pub fn of(language: Language) -> &'static Self {
        &LEXICONS.of(language).0
    }

    pub fn tokenize<'a>(&self, text: &'a str) -> Vec<Token<'a>> {
        match self.elides {
            true => split_elisions(tokenize(text)),
            false => tokenize(text),
        }
    }

    /// Folded number words as figures, with an ordinal's ending: "21", "21st".
    pub fn figures(&self, words: &str) -> Option<String> {
        let reader = self
            .number_reader
            .get_or_init(|| text2num::get_interpreter_for(&self.language));
        let respell = |all: String, (from, to): (&String, &String)| all.replace(from, to);
        let words = self
            .number
            .spellings
            .iter()
            .fold(format!(" {words} "), respell);
        text2num::text2digits(&words, reader.as_ref()?).ok()
    }

    /// What stands before this item when it ends a list.
    pub fn before_last_item(&self, item: &str) -> &str {
        let folded = super::fold(item);
        let mut by_start = self.last_in_a_list.iter();
        let longest = by_start.rfind(|(start, _)| folded.starts_with(*start));
        longest.map_or(", ", |(_, link)| link)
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

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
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

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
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

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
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
    spellings: BTreeMap<String, String>,
    pub not_amounts: Words,
    pub has_plural_amounts: bool,
    pub joins_tens_with_and: bool,
    pub groups_with_spaces: bool,
    pub hundredths: Words,
    pub giving_way: Words,
    pub one_and_a_half: Words,
    pub half_ending: Option<String>,
    pub ordinary_words: Words,
    pub of: Words,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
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

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MoneyWords {
    pub currencies: Table<String>,
    pub families: Table<String>,
    pub nationalities: Table<String>,
    pub ordinary_words: Words,
    pub credit: Words,
    pub cents: Words,
    pub pence: Words,
    pub before_cents: Words,
    pub after_a_sum: Words,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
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
    pub which_after: Table<i64>,
    pub article: Words,
    pub before_a_weekday: Words,
    pub not_a_day_after: Words,
    pub has_cardinal_days: bool,
    pub ahead: Table<i64>,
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

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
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
    pub weak_prepositions: Words,
    pub around: Words,
    pub before_the_hour: Table<i64>,
    pub after_the_hour: Table<i64>,
    pub hour_words: Words,
    pub has_long_afternoons: bool,
    pub oclock: Words,
    pub hours: Words,
    pub zones: Words,
    pub zone_nouns: Words,
    pub occasions: Words,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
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

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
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

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CountryWords {
    pub titles: Words,
    pub saint: Words,
    pub homonyms: Words,
    pub placing: Words,
    pub namesakes: Words,
    pub regions: Words,
    pub pronouns: Words,
    pub ordinary_words: Words,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AddressWords {
    pub extensions: Words,
    pub at: Words,
    pub dot: Words,
    pub introductions: Words,
}
