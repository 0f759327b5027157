//! Hands a person's words to the grammar for the field's type.

use super::choice::Options;
use super::cursor::{Cursor, Scope};
use super::quantity::Measure;
use super::search::{self, hedged};
use super::{
    Context, Found, Kind, LONG_TEXT_LIMIT, Problem, Reading, Value, boolean, country, date,
    datetime, email, iban, link, list, money, pattern, phone, ranking, time,
};
use crate::text::{is_blank, tokenize};

/// In characters. A longer message is prose, in which a stray value is unlikely to be an answer.
const SEARCH_LIMIT: usize = 1_000;
/// In characters, for the types that are always brief.
const BRIEF_LIMIT: usize = 200;

impl Kind {
    /// Reads words that are the value and nothing else, bar punctuation. The reading is sure only
    /// if the grammar understood every token. Text is only trimmed, and fitted to its pattern.
    pub fn read(&self, words: &str, context: Context<'_>) -> Reading {
        let words = words.trim();
        if words.chars().all(is_blank) {
            return Reading::Unreadable(Problem::Empty);
        }
        let (limit, options) = match self {
            Self::Text(rules) | Self::LongText(rules) => {
                return pattern::read(words, rules, context.lexicon());
            }
            Self::Choice(options) | Self::MultiChoice(options) | Self::Ranking(options) => {
                let all = options.iter().map(|o| o.label.len().max(o.value.len()) + 8);
                (BRIEF_LIMIT + all.sum::<usize>(), options.as_slice())
            }
            Self::Url | Self::Email => (LONG_TEXT_LIMIT, &[][..]),
            _ => (BRIEF_LIMIT, &[][..]),
        };
        if words.chars().nth(limit).is_some() {
            return Reading::NOT_UNDERSTOOD;
        }
        let tokens = tokenize(words);
        let reading = self.parse(Cursor::new(words, &tokens, Scope::Answer, context));
        let is_question = words.trim_end_matches(['!', '.', ')']).ends_with('?')
            && !options.iter().any(|option| option.label.ends_with('?'));
        reading.map_or(Reading::NOT_UNDERSTOOD, |it| it.doubted_if(is_question))
    }

    fn parse(&self, cursor: Cursor<'_>) -> Option<Reading> {
        match self {
            Self::Integer(quantity) => Measure::whole(quantity, cursor).read(cursor),
            Self::Number(quantity) => Measure::decimal(quantity, cursor).read(cursor),
            Self::Money { currency, .. } => cursor.whole(hedged(|c| money::sum(c, *currency))),
            Self::Boolean => boolean::read(cursor),
            Self::Choice(options) => Some(Options::new(options, cursor).read(cursor)),
            Self::MultiChoice(options) => Some(list::read(cursor, &Options::new(options, cursor))),
            Self::Date(bounds) => cursor.whole(hedged(|c| date::date(c, bounds))),
            Self::Time(bounds) => cursor.whole(hedged(|c| time::time(c, bounds))),
            Self::Ranking(options) => ranking::read(cursor, &Options::new(options, cursor)),
            Self::DateTime(bounds) => datetime::read(cursor, bounds),
            Self::Country => country::read(cursor),
            Self::Iban => cursor.whole(iban::iban),
            Self::Email => email::read(cursor),
            Self::Phone => phone::read(cursor),
            Self::Url => link::read(cursor.source),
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
        let tokens = tokenize(message);
        let cursor = Cursor::new(message, &tokens, Scope::Sentence, context);
        let weigh = |hits| search::weigh(cursor, hits);
        let unless_negated = |found| search::unless_negated(cursor, found);
        match self {
            Self::Integer(quantity) => weigh(Measure::whole(quantity, cursor).find(cursor)),
            Self::Number(quantity) => weigh(Measure::decimal(quantity, cursor).find(cursor)),
            Self::Money { currency, .. } => weigh(money::find(cursor, *currency)),
            Self::Boolean => boolean::find(cursor),
            Self::Choice(options) => weigh(Options::new(options, cursor).find(cursor)),
            Self::MultiChoice(options) => list::find(cursor, &Options::new(options, cursor)),
            Self::Date(bounds) => weigh(date::find(cursor, bounds)),
            Self::Time(bounds) => weigh(search::scan(cursor, hedged(|c| time::time(c, bounds)))),
            Self::Ranking(options) => weigh(ranking::find(cursor, &Options::new(options, cursor))),
            Self::DateTime(bounds) => datetime::find(cursor, bounds),
            Self::Country => weigh(search::scan(cursor, country::mention)),
            Self::Iban => weigh(search::scan(cursor, iban::iban)),
            Self::Email => unless_negated(email::find(cursor)),
            Self::Phone => unless_negated(phone::find(cursor)),
            Self::Url => unless_negated(link::find(message)),
            Self::Text(_) | Self::LongText(_) | Self::Consent | Self::File(_) | Self::Computed => {
                Vec::new()
            }
        }
    }
}
