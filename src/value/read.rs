//! Hands a person's words to the grammar for the field's type.

use super::choice::{boolean, options::Options, ranking, several};
use super::contact::{country, email, iban, phone, url};
use super::grammar::{
    Cursor, Scope,
    search::{self, hedged},
};
use super::number::{money, quantity::Measure};
use super::time::{date, datetime, time_of_day};
use super::{
    ChoiceOption, Context, Found, Kind, LONG_TEXT_LIMIT, Reading, Value, ValueRefusal, languages,
    pattern,
};
use crate::text::is_blank;

/// In characters. A longer message is prose, in which a stray value is unlikely to be an answer.
const SEARCH_LIMIT: usize = 1_000;
/// In characters, for the types that are always brief.
const BRIEF_LIMIT: usize = 200;
/// Room for what divides or numbers the options of a list.
const PER_OPTION: usize = 8;

impl Kind {
    /// Reads words that are the value and nothing else, bar punctuation. The reading is sure only
    /// if the grammar understood every token. Text is only trimmed, and fitted to its pattern.
    pub fn read(&self, words: &str, context: Context<'_>) -> Reading {
        let words = words.trim();
        if words.chars().all(is_blank) {
            return Reading::Unreadable(ValueRefusal::Empty);
        }
        let options = self.options();
        let longest = |it: &ChoiceOption| it.label.len().max(it.value.len()) + PER_OPTION;
        let limit = match self {
            Self::Text(rules) | Self::LongText(rules) => {
                return pattern::read(words, rules, context.lexicon());
            }
            Self::Url | Self::Email => LONG_TEXT_LIMIT,
            _ => BRIEF_LIMIT + options.iter().map(longest).sum::<usize>(),
        };
        if words.chars().nth(limit).is_some() {
            return Reading::NOT_UNDERSTOOD;
        }
        let readings = languages::lexicons(words, context.locale)
            .into_iter()
            .filter_map(|lexicon| {
                let tokens = lexicon.tokenize(words);
                self.parse(Cursor::new(words, &tokens, Scope::Answer, context, lexicon))
            });
        let reading = readings.reduce(languages::reconcile);
        let is_question = words.trim_end_matches(['!', '.', ')']).ends_with('?')
            && !options.iter().any(|option| option.label.ends_with('?'));
        reading.map_or(Reading::NOT_UNDERSTOOD, |it| it.doubted_if(is_question))
    }

    fn parse(&self, cursor: Cursor<'_>) -> Option<Reading> {
        match self {
            Self::Integer(quantity) => Measure::new(quantity, true, cursor).read(cursor),
            Self::Number(quantity) => Measure::new(quantity, false, cursor).read(cursor),
            Self::Money { currency, .. } => cursor.whole(hedged(|c| money::sum(c, *currency))),
            Self::Boolean => boolean::read(cursor),
            Self::Choice(options) => Some(Options::new(options, cursor).read(cursor)),
            Self::MultiChoice(options) => {
                Some(several::read(cursor, &Options::new(options, cursor)))
            }
            Self::Date(bounds) => cursor.whole(hedged(|c| date::date(c, bounds))),
            Self::Time(bounds) => cursor.whole(hedged(|c| time_of_day::time(c, bounds))),
            Self::Ranking(options) => ranking::read(cursor, &Options::new(options, cursor)),
            Self::DateTime(bounds) => datetime::read(cursor, bounds),
            Self::Country => country::read(cursor),
            Self::Iban => cursor.whole(iban::iban),
            Self::Email => email::read(cursor),
            Self::Phone => phone::read(cursor),
            Self::Url => url::read(cursor.source),
            Self::Consent if !cursor.source.contains('?') => cursor
                .whole(|c| c.need(&c.words.yes_no.consent))
                .map(|()| Reading::sure(Value::Consent)),
            _ => None,
        }
    }

    /// Every value of this type inside a sentence, in order, longest match, never overlapping
    /// and never `Unreadable`. A span covers just the tokens that the grammar understood, so the
    /// caller must account for the rest. A yes or no, or a list of options, that is spread over
    /// the sentence is found in each place, with the same reading.
    ///
    /// Text, consent, files and computed values are never found, and neither is anything in a
    /// message of over 1,000 characters.
    pub fn find(&self, message: &str, context: Context<'_>) -> Vec<Found> {
        if message.chars().nth(SEARCH_LIMIT).is_some() {
            return Vec::new();
        }
        let lexicons = languages::likeliest(message, context.locale).into_iter();
        let found = lexicons.map(|lexicon| {
            let tokens = lexicon.tokenize(message);
            self.search(Cursor::new(
                message,
                &tokens,
                Scope::Sentence,
                context,
                lexicon,
            ))
        });
        found.reduce(languages::merge).unwrap_or_default()
    }

    fn search(&self, cursor: Cursor<'_>) -> Vec<Found> {
        let options = || Options::new(self.options(), cursor);
        let hits = match self {
            Self::Integer(quantity) => Measure::new(quantity, true, cursor).find(cursor),
            Self::Number(quantity) => Measure::new(quantity, false, cursor).find(cursor),
            Self::Money { currency, .. } => money::find(cursor, *currency),
            Self::Choice(_) => options().find(cursor),
            Self::Ranking(_) => ranking::find(cursor, &options()),
            Self::Date(bounds) => date::find(cursor, bounds),
            Self::Time(bounds) => search::scan(cursor, hedged(|c| time_of_day::time(c, bounds))),
            Self::Country => search::scan(cursor, country::mention),
            Self::Iban => search::scan(cursor, iban::iban),
            Self::Boolean => return boolean::find(cursor),
            Self::MultiChoice(_) => return several::find(cursor, &options()),
            Self::DateTime(bounds) => return datetime::find(cursor, bounds),
            Self::Email => return search::unless_negated(cursor, email::find(cursor)),
            Self::Phone => return search::unless_negated(cursor, phone::find(cursor)),
            Self::Url => return search::unless_negated(cursor, url::find(cursor.source)),
            _ => Vec::new(),
        };
        search::in_context(cursor, hits)
    }
}
