//! Hands a person's words to the grammar for the field's type.

use super::quantity::Measure;
use super::tokens::{Cursor, Scope, is_blank, tokenize};
use super::{
    Context, Found, Kind, LONG_TEXT_LIMIT, Problem, Reading, Value, boolean, choice, country, date,
    email, iban, link, money, phone, search, time,
};

/// In characters. A longer message is prose, in which a stray value is unlikely to be an answer.
const SEARCH_LIMIT: usize = 1_000;
/// In characters, for the types that are always brief.
const BRIEF_LIMIT: usize = 200;

impl Kind {
    /// Reads words that are the value and nothing else, bar punctuation. Text is only trimmed.
    pub fn read(&self, words: &str, context: Context<'_>) -> Reading {
        let words = words.trim();
        if words.chars().all(is_blank) {
            return Reading::Unreadable(Problem::Empty);
        }
        let limit = match self {
            Self::Text(_) | Self::LongText(_) => return Reading::sure(Value::Text(words.into())),
            Self::Choice(options) | Self::MultiChoice(options) => {
                let all = options.iter().map(|o| o.label.len().max(o.value.len()) + 2);
                BRIEF_LIMIT + all.sum::<usize>()
            }
            Self::Url | Self::Email => LONG_TEXT_LIMIT,
            _ => BRIEF_LIMIT,
        };
        if words.chars().nth(limit).is_some() {
            return Reading::NOT_UNDERSTOOD;
        }
        let tokens = || tokenize(words);
        let spelled_out = match self {
            Self::Email => Some(email::read(words).map(Value::Email)),
            Self::Phone => Some(phone::read(words, context.locale).map(Value::Phone)),
            Self::Url => Some(link::read(words).map(Value::Url)),
            _ => None,
        };
        let reading = match spelled_out {
            Some(value) => value.map(Reading::sure),
            None => self.parse(Cursor {
                source: words,
                tokens: &tokens(),
                at: 0,
                scope: Scope::Answer,
                context,
            }),
        };
        reading.unwrap_or(Reading::NOT_UNDERSTOOD)
    }

    fn parse(&self, cursor: Cursor<'_>) -> Option<Reading> {
        match self {
            Self::Integer(quantity) => Measure::whole(quantity).read(cursor),
            Self::Number(quantity) => Measure::decimal(quantity).read(cursor),
            Self::Money { currency, .. } => cursor.whole(|c| money::sum(c, *currency)),
            Self::Boolean => boolean::read(cursor),
            Self::Choice(options) => Some(choice::read_one(cursor, options)),
            Self::MultiChoice(options) => Some(choice::read_many(cursor, options)),
            Self::Date(bounds) => cursor.whole(|c| date::date(c, bounds)),
            Self::Time(bounds) => cursor.whole(|c| time::time(c, bounds)),
            Self::Country => country::read(cursor),
            Self::Iban => cursor.whole(iban::iban),
            Self::Consent if !cursor.source.contains('?') => cursor
                .whole(|c| c.need("i agree"))
                .map(|()| Reading::sure(Value::Consent)),
            _ => None,
        }
    }

    /// Every value of this type inside a sentence, in order, longest match, never overlapping
    /// and never `Unreadable`. Text, consent, files and computed values are never found, and
    /// neither is anything in a message of over 1,000 characters.
    pub fn find(&self, message: &str, context: Context<'_>) -> Vec<Found> {
        if message.chars().nth(SEARCH_LIMIT).is_some() {
            return Vec::new();
        }
        let tokens = tokenize(message);
        let cursor = Cursor {
            source: message,
            tokens: &tokens,
            at: 0,
            scope: Scope::Sentence,
            context,
        };
        let weigh = |hits| search::weigh(cursor, hits);
        let unless_negated = |found| search::unless_negated(cursor, found);
        match self {
            Self::Integer(quantity) => weigh(Measure::whole(quantity).find(cursor)),
            Self::Number(quantity) => weigh(Measure::decimal(quantity).find(cursor)),
            Self::Money { currency, .. } => weigh(money::find(cursor, *currency)),
            Self::Boolean => boolean::find(cursor).into_iter().collect(),
            Self::Choice(options) => {
                let mut found = weigh(choice::mentions(cursor, options));
                found.dedup_by(|a, b| a.reading == b.reading);
                found
            }
            Self::MultiChoice(options) => choice::find_many(cursor, options).into_iter().collect(),
            Self::Date(bounds) => weigh(search::scan(cursor, |c| date::date(c, bounds))),
            Self::Time(bounds) => weigh(search::scan(cursor, |c| time::time(c, bounds))),
            Self::Country => weigh(search::scan(cursor, country::mention)),
            Self::Iban => weigh(search::scan(cursor, iban::iban)),
            Self::Email => unless_negated(email::find(message)),
            Self::Phone => unless_negated(phone::find(message, context.locale)),
            Self::Url => unless_negated(link::find(message)),
            Self::Text(_) | Self::LongText(_) | Self::Consent | Self::File(_) | Self::Computed => {
                Vec::new()
            }
        }
    }
}
