//! One option: by a whole name, by a part that only its label has, or by a number in its range.

use std::cell::OnceCell;

use super::number_range::{self, NumberRange};
use super::option_kind::OptionKind;
use super::word::{Word, split};
use crate::text::spelling::{UMLAUTS, is_near, is_within, transliterated};
use crate::text::{Class, Lexicon, Words};
use crate::value::grammar::{
    Cursor, numeral,
    search::{self, Hit},
};
use crate::value::number::not_amounts::{is_no_amount, outside_other_values};
use crate::value::{ChoiceOption, Reading, Value, ValueRefusal};

pub const NOT_AN_OPTION: Reading = Reading::Unreadable(ValueRefusal::NotAnOption);

/// How words matched an option. Between matches of one length, the later kind wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Near,
    Part,
    /// A word for its kind, such as "nothing" for "None of these".
    Kind,
    /// The option's value, one of its `also` words, or its label up to a comma or bracket.
    OtherName,
    Range,
    Label,
}

/// The options that some words may mean, by their places in the list.
pub struct Mention {
    pub options: Vec<usize>,
    pub is_loose: bool,
    /// The token after the words.
    pub end: usize,
}

impl Mention {
    pub fn is_sure(&self) -> bool {
        self.options.len() == 1 && !self.is_loose
    }
}

struct Name {
    option: usize,
    how: Match,
    words: Vec<Word>,
}

/// A field's options, ready to be looked for in one message.
pub struct Options<'a> {
    pub all: &'a [ChoiceOption],
    pub kinds: Vec<OptionKind>,
    names: Vec<Name>,
    ranges: OnceCell<Vec<Option<NumberRange>>>,
    message: Vec<Word>,
    /// The labels may be in any of these languages, whichever the message is in.
    lexicons: Vec<&'static Lexicon>,
}

impl<'a> Options<'a> {
    pub fn new(all: &'a [ChoiceOption], cursor: Cursor<'_>) -> Self {
        let name = |option, how, text: &str| Name {
            option,
            how,
            words: split(&cursor.words.tokenize(text), cursor.words),
        };
        let labels = all.iter().enumerate();
        let mut names: Vec<_> = labels
            .map(|(at, it)| name(at, Match::Label, &it.label))
            .collect();
        for (at, option) in all.iter().enumerate() {
            let value = Some(&option.value).filter(|it| **it != option.label);
            let others = option.also.iter().chain(value);
            names.extend(others.map(|it| name(at, Match::OtherName, it)));
            if option.label.contains(UMLAUTS) {
                names.push(name(at, Match::OtherName, &transliterated(&option.label)));
            }
            if let Some(length) = names[at].words.iter().skip(1).position(|it| it.after_break) {
                let mut head = name(at, Match::OtherName, &option.label);
                head.words.truncate(length + 1);
                names.push(head);
            }
        }
        Self {
            all,
            kinds: OptionKind::of(all, cursor.context.locale),
            lexicons: cursor.context.locale.lexicons(),
            names,
            ranges: OnceCell::new(),
            message: split(cursor.tokens, cursor.words),
        }
    }

    pub fn label(&self, option: usize) -> &[Word] {
        &self.names[option].words
    }

    /// The words of the message from the cursor on.
    pub fn typed(&self, c: Cursor<'_>) -> &[Word] {
        &self.message[self.message.partition_point(|it| it.tokens.start < c.at)..]
    }

    pub fn read(&self, cursor: Cursor<'_>) -> Reading {
        if let Some(option) = self.all.iter().find(|it| it.label == cursor.source) {
            return Reading::sure(Value::Choice(option.value.clone()));
        }
        let mut c = cursor;
        let whole = self.mention(&mut c).filter(|_| self.typed(c).is_empty());
        let mention = whole.or_else(|| self.near(&self.message, cursor));
        mention.map_or(NOT_AN_OPTION, |it| self.reading(&it))
    }

    pub fn find(&self, cursor: Cursor<'_>) -> Vec<Hit> {
        without_strays(
            cursor,
            search::scan(cursor, |c| Some(self.reading(&self.mention(c)?))),
        )
    }

    /// What is stored for the options at these places.
    pub fn values<'p>(&self, places: impl IntoIterator<Item = &'p usize>) -> Vec<String> {
        let options = places.into_iter().map(|&at| &self.all[at]);
        options.map(|it| it.value.clone()).collect()
    }

    fn reading(&self, mention: &Mention) -> Reading {
        let values = self.values(&mention.options).into_iter();
        Reading::one_of(values.map(Value::Choice)).doubted_if(mention.is_loose)
    }

    /// The longest way to name an option that begins here.
    pub fn mention(&self, c: &mut Cursor<'_>) -> Option<Mention> {
        let typed = self.typed(*c);
        let start = c.moved_to(typed.first()?.tokens.start);
        if c.in_sentence() && start.at != c.at {
            return None;
        }
        let by_name = self.names.iter().filter_map(|name| {
            let whole = whole_length(&name.words, typed).map(|length| (length, name.how, false));
            let whole = whole.filter(|(length, ..)| *length > 1 || self.is_meant(name, start));
            let (length, how, is_loose) = whole.or_else(|| self.part(name, typed, start))?;
            Some((typed[length - 1].tokens.end, how, name.option, is_loose))
        });
        let by_kind = self.kinds.iter().enumerate().filter_map(|(option, kind)| {
            let mut end = start;
            let is_named = end.eat(kind.names(c.words)?) && end.at_clause_end();
            is_named.then_some((end.at, Match::Kind, option, *kind == OptionKind::Negative))
        });
        let mut all: Vec<_> = by_name.chain(by_kind).collect();
        let mut end = start;
        if let Some((holding, is_loose)) = number_range::holding(&mut end, || self.ranges(start)) {
            all.extend(
                holding
                    .into_iter()
                    .map(|it| (end.at, Match::Range, it, is_loose)),
            );
        }
        let best = all.iter().map(|&(end, how, ..)| (end, how)).max();
        all.retain(|&(end, how, ..)| Some((end, how)) == best);
        let mut options: Vec<_> = all.iter().map(|&(.., option, _)| option).collect();
        options.dedup();
        let merged = best.map(|(end, _)| Mention {
            options,
            is_loose: all.iter().any(|&(.., is_loose)| is_loose),
            end,
        });
        let mention =
            merged.or_else(|| self.near(&typed[..1], start).filter(|_| c.in_sentence()))?;
        c.at = mention.end;
        Some(mention)
    }

    /// One item of a list. In a whole answer, the words up to the next separator may be a misspelt option.
    pub fn in_list(&self, c: &mut Cursor<'_>) -> Option<Mention> {
        let words = &c.words.choice;
        let typed = self.typed(*c);
        let named = c.attempt(|c| self.mention(c));
        if named.is_some() || c.in_sentence() {
            return named;
        }
        let goes_on = |(at, word): &(usize, &Word)| {
            (*at == 0 || !word.after_break) && !words.separators.has(&word.text)
        };
        let length = typed.iter().enumerate().take_while(goes_on).count();
        let near = self.near(&typed[..length], *c)?;
        c.at = near.end;
        Some(near)
    }

    fn ranges(&self, c: Cursor<'_>) -> &[Option<NumberRange>] {
        let of = |option: &ChoiceOption| NumberRange::of(&option.label, c);
        self.ranges
            .get_or_init(|| self.all.iter().map(of).collect())
    }

    fn is_common(&self, word: &str) -> bool {
        let has =
            |it: &&Lexicon| it.common.function_words.has(word) || it.choice.common_words.has(word);
        self.lexicons.iter().any(has)
    }

    /// "IT" and "A" are options, but in a sentence "it" and "a" are not.
    fn is_meant(&self, name: &Name, c: Cursor<'_>) -> bool {
        let label = &self.all[name.option].label;
        !c.in_sentence()
            || !c.sees(&c.words.common.function_words)
            || (c.at > 0 && c.peek().is_some_and(|it| it.typed == label))
            || (c.at_clause_start() && c.next().at_clause_end())
    }

    /// How many words are words of this label, and whether they are too loose to be stored.
    fn part(&self, name: &Name, typed: &[Word], c: Cursor<'_>) -> Option<(usize, Match, bool)> {
        let (words, function_words) = (&c.words.choice, &c.words.common.function_words);
        let fits = |(at, word): &(usize, &Word)| {
            name.words.iter().any(|it| it.is(word))
                && (*at == 0 || !(word.after_break || words.separators.has(&word.text)))
        };
        let run = typed.iter().enumerate().take_while(fits).count();
        let last = typed[..run]
            .iter()
            .rposition(|it| !function_words.has(&it.text))?;
        let (part, rest) = typed.split_at(last + 1);
        let is_distinctive = |word: &Word| {
            !self.is_common(&word.text) && (word.class == Class::Digits || word.text.len() > 1)
        };
        let is_left_out = |own: &&Word| !part.iter().any(|it| it.is(own));
        let left_out = || name.words.iter().filter(is_left_out);
        let leaves_out = |class: fn(&Lexicon) -> &Words| {
            left_out().any(|word| self.lexicons.iter().any(|it| class(it).has(&word.text)))
        };
        let is_number = |word: &Word| word.class == Class::Digits;
        // The 10 of "More than 10" is not in that range.
        let is_limit = || matches!(&self.ranges(c)[name.option], Some(it) if it.is_wide());
        if name.how != Match::Label
            || !part.iter().any(is_distinctive)
            || leaves_out(|it| &it.choice.negations)
            || (part.iter().any(is_number) && is_limit())
        {
            return None;
        }
        // "Pixel 9" is not Pixel 8.
        let next = rest.first().filter(|it| !it.after_break);
        if next.is_some_and(is_number) && left_out().any(is_number) {
            return Some((part.len() + 1, Match::Near, true));
        }
        // A lone "2" may be the second option, whichever label has a 2 in it.
        let is_another = |place: usize| place <= self.all.len() && place != name.option + 1;
        let is_place = part.len() == 1 && part[0].text.parse().is_ok_and(is_another);
        let is_loose = is_place || leaves_out(|it| &it.choice.modifiers);
        Some((part.len(), Match::Part, is_loose))
    }

    /// The options that these words misspell. In a sentence, only a typo in a long word counts.
    pub fn near(&self, typed: &[Word], c: Cursor<'_>) -> Option<Mention> {
        let spelling = joined(typed);
        let is_typo = |own: &str| {
            own.len() >= 5
                && own.chars().next() == spelling.chars().next()
                && is_within(&spelling, own, 1)
        };
        let is_close = |name: &&Name| {
            name.words
                .iter()
                .any(|it| it.class == Class::Word && is_typo(&it.text))
                || (!c.in_sentence() && is_near(&spelling, &joined(&name.words)))
        };
        let is_telling = typed
            .iter()
            .any(|it| it.class == Class::Word && it.text.len() > 2)
            && !self.is_common(&spelling);
        // Only letters can be misspelt.
        let has_signs = |name: &&Name| {
            let mut signs = typed.iter().filter(|it| it.class != Class::Word);
            signs.all(|sign| name.words.iter().any(|it| it.is(sign)))
        };
        is_telling.then_some(())?;
        let close = self.names.iter().filter(has_signs).filter(is_close);
        let options: Vec<_> = close.map(|name| name.option).collect();
        (!options.is_empty()).then_some(Mention {
            options,
            is_loose: true,
            end: typed.last()?.tokens.end,
        })
    }
}

/// How many words spell the whole name. Its words may be run together, or taken apart.
fn whole_length(name: &[Word], typed: &[Word]) -> Option<usize> {
    let same = |(at, (own, word)): (usize, (&Word, &Word))| {
        own.is(word) && (at == 0 || own.after_break || !word.after_break)
    };
    let first = name.first()?;
    if name.len() <= typed.len() && name.iter().zip(typed).enumerate().all(same) {
        return Some(name.len());
    }
    if first.text.chars().next() != typed.first()?.text.chars().next()
        || name.iter().any(|it| it.class == Class::Digits)
    {
        return None;
    }
    let spelling = joined(name);
    let mut rest = spelling.as_str();
    for (at, word) in typed.iter().enumerate() {
        rest = rest
            .strip_prefix(&word.text)
            .filter(|_| at == 0 || !word.after_break)?;
        if rest.is_empty() {
            return Some(at + 1);
        }
    }
    None
}

fn joined(words: &[Word]) -> String {
    words.iter().map(|word| word.text.as_str()).collect()
}

/// Drops lone numbers that are part of something else, such as a date.
pub fn without_strays(cursor: Cursor<'_>, mut hits: Vec<Hit>) -> Vec<Hit> {
    let is_number = |hit: &mut Hit| {
        hit.tokens.len() == 1 && numeral::is_numeral(cursor.moved_to(hit.tokens.start))
    };
    let mut numbers: Vec<_> = hits.extract_if(.., is_number).collect();
    numbers.retain(|hit| {
        let start = cursor.moved_to(hit.tokens.start);
        start.is_at(Class::Digits) || !is_no_amount(start, start.next())
    });
    hits.extend(outside_other_values(cursor, numbers));
    hits.sort_by_key(|hit| hit.tokens.start);
    hits
}
