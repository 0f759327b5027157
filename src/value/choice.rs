//! One option: by a whole name, by a part that only its label has, or by a number in its range.

use std::cell::OnceCell;

use super::band::{self, Band};
use super::cursor::Cursor;
use super::role::Role;
use super::search::{self, Hit};
use super::term::{Term, terms};
use super::{ChoiceOption, Problem, Reading, Value, number, quantity};
use crate::text::{Class, Words, tokenize};

pub const NOT_AN_OPTION: Reading = Reading::Unreadable(Problem::NotAnOption);

/// How words matched an option. Between matches of one length, the later kind wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    Near,
    Part,
    Role,
    /// The option's value, one of its `also` words, or its label up to a comma or bracket.
    OtherName,
    Range,
    Label,
}

/// The options that some words may mean, by their places in the list.
pub struct Mention {
    pub options: Vec<usize>,
    pub how: Match,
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
    terms: Vec<Term>,
}

/// A field's options, ready to be looked for in one message.
pub struct Options<'a> {
    pub all: &'a [ChoiceOption],
    pub roles: Vec<Role>,
    names: Vec<Name>,
    bands: OnceCell<Vec<Option<Band>>>,
    message: Vec<Term>,
}

impl<'a> Options<'a> {
    pub fn new(all: &'a [ChoiceOption], cursor: Cursor<'_>) -> Self {
        let name = |option, how, text: &str| Name {
            option,
            how,
            terms: terms(&tokenize(text), cursor.words),
        };
        let labels = all.iter().enumerate();
        let mut names: Vec<_> = labels
            .map(|(at, it)| name(at, Match::Label, &it.label))
            .collect();
        for (at, option) in all.iter().enumerate() {
            let value = Some(&option.value).filter(|it| **it != option.label);
            let others = option.also.iter().chain(value);
            names.extend(others.map(|it| name(at, Match::OtherName, it)));
            if let Some(length) = names[at].terms.iter().skip(1).position(|it| it.after_break) {
                let mut head = name(at, Match::OtherName, &option.label);
                head.terms.truncate(length + 1);
                names.push(head);
            }
        }
        Self {
            all,
            roles: Role::of(all, cursor.words),
            names,
            bands: OnceCell::new(),
            message: terms(cursor.tokens, cursor.words),
        }
    }

    pub fn label(&self, option: usize) -> &[Term] {
        &self.names[option].terms
    }

    /// The terms of the message from the cursor on.
    pub fn typed(&self, c: Cursor<'_>) -> &[Term] {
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
        let mut hits = search::scan(cursor, |c| Some(self.reading(&self.mention(c)?)));
        drop_strays(cursor, &mut hits);
        hits
    }

    fn reading(&self, mention: &Mention) -> Reading {
        let values = mention.options.iter().map(|&at| self.all[at].value.clone());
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
            let whole = whole_length(&name.terms, typed).map(|length| (length, name.how, false));
            let whole = whole.filter(|(length, ..)| *length > 1 || self.is_meant(name, start));
            let (length, how, is_loose) = whole.or_else(|| self.part(name, typed, start))?;
            Some(Mention {
                options: vec![name.option],
                how,
                is_loose,
                end: typed[length - 1].tokens.end,
            })
        });
        let by_role = self.roles.iter().enumerate().filter_map(|(option, role)| {
            let mut end = start;
            end.need(role.names(c.words)?)
                .filter(|()| end.at_clause_end())?;
            Some(Mention {
                options: vec![option],
                how: Match::Role,
                is_loose: *role == Role::Negative,
                end: end.at,
            })
        });
        let by_range = band::holding(start, || self.bands(start));
        let mut all: Vec<_> = by_name.chain(by_role).chain(by_range).collect();
        let best = all.iter().map(|it| (it.end, it.how)).max();
        all.retain(|it| Some((it.end, it.how)) == best);
        let merged = all.into_iter().reduce(|mut all, one| {
            all.options.extend(one.options);
            all.options.dedup();
            all.is_loose |= one.is_loose;
            all
        });
        let mention =
            merged.or_else(|| self.near(&typed[..1], start).filter(|_| c.in_sentence()))?;
        c.at = mention.end;
        Some(mention)
    }

    fn bands(&self, c: Cursor<'_>) -> &[Option<Band>] {
        let of = |option: &ChoiceOption| Band::of(&option.label, c.context);
        self.bands.get_or_init(|| self.all.iter().map(of).collect())
    }

    /// "IT" and "A" are options, but in a sentence "it" and "a" are not.
    fn is_meant(&self, name: &Name, c: Cursor<'_>) -> bool {
        let label = &self.all[name.option].label;
        !c.in_sentence()
            || !c.sees(&c.words.common.function_words)
            || (c.at > 0 && c.peek().is_some_and(|it| it.typed == label))
            || (c.at_clause_start() && c.next().at_clause_end())
    }

    /// How many terms are words of this label, and whether they are too loose to be stored.
    fn part(&self, name: &Name, typed: &[Term], c: Cursor<'_>) -> Option<(usize, Match, bool)> {
        let (words, function_words) = (&c.words.choice, &c.words.common.function_words);
        let fits = |(at, term): &(usize, &Term)| {
            name.terms.iter().any(|it| it.is(term))
                && (*at == 0 || !(term.after_break || words.separators.has(&term.text)))
        };
        let run = typed.iter().enumerate().take_while(fits).count();
        let last = typed[..run]
            .iter()
            .rposition(|it| !function_words.has(&it.text))?;
        let (part, rest) = typed.split_at(last + 1);
        let is_distinctive = |term: &Term| {
            !function_words.has(&term.text)
                && !words.common_words.has(&term.text)
                && (term.class == Class::Digits || term.text.len() > 1)
        };
        let is_left_out = |own: &&Term| !part.iter().any(|it| it.is(own));
        let left_out = || name.terms.iter().filter(is_left_out);
        let leaves_out = |class: &Words| left_out().any(|it| class.has(&it.text));
        let is_number = |term: &Term| term.class == Class::Digits;
        // The 10 of "More than 10" is not in that range.
        let is_limit = || {
            self.bands(c)[name.option]
                .as_ref()
                .is_some_and(Band::is_wide)
        };
        if name.how != Match::Label
            || !part.iter().any(is_distinctive)
            || leaves_out(&words.negations)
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
        let place = part[0]
            .text
            .parse::<usize>()
            .ok()
            .filter(|_| part.len() == 1);
        let is_place = place.is_some_and(|it| it <= self.all.len() && it != name.option + 1);
        Some((
            part.len(),
            Match::Part,
            is_place || leaves_out(&words.modifiers),
        ))
    }

    /// The options that these terms misspell. In a sentence, only a slip in a long word counts.
    pub fn near(&self, typed: &[Term], c: Cursor<'_>) -> Option<Mention> {
        let spelling = joined(typed);
        let is_slip = |own: &str| {
            own.len() >= 5
                && own.chars().next() == spelling.chars().next()
                && is_within(&spelling, own, 1)
        };
        let is_close = |name: &&Name| {
            name.terms
                .iter()
                .any(|it| it.class == Class::Word && is_slip(&it.text))
                || (!c.in_sentence() && is_near(&spelling, &joined(&name.terms)))
        };
        let is_telling = typed
            .iter()
            .any(|it| it.class == Class::Word && it.text.len() > 2)
            && !c.words.common.function_words.has(&spelling)
            && !c.words.choice.common_words.has(&spelling);
        // Only letters can be misspelt.
        let has_signs = |name: &&Name| {
            let mut signs = typed.iter().filter(|it| it.class != Class::Word);
            signs.all(|sign| name.terms.iter().any(|it| it.is(sign)))
        };
        let close = self
            .names
            .iter()
            .filter(|_| is_telling)
            .filter(has_signs)
            .filter(is_close);
        let options: Vec<_> = close.map(|name| name.option).collect();
        (!options.is_empty()).then_some(Mention {
            options,
            how: Match::Near,
            is_loose: true,
            end: typed.last()?.tokens.end,
        })
    }
}

/// How many terms spell the whole name. Its words may be run together, or taken apart.
fn whole_length(name: &[Term], typed: &[Term]) -> Option<usize> {
    let same = |(at, (own, term)): (usize, (&Term, &Term))| {
        own.is(term) && (at == 0 || own.after_break || !term.after_break)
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
    for (at, term) in typed.iter().enumerate() {
        rest = rest
            .strip_prefix(&term.text)
            .filter(|_| at == 0 || !term.after_break)?;
        if rest.is_empty() {
            return Some(at + 1);
        }
    }
    None
}

fn joined(terms: &[Term]) -> String {
    terms.iter().map(|term| term.text.as_str()).collect()
}

pub fn is_near(typed: &str, name: &str) -> bool {
    (typed.len() >= 3 && name.starts_with(typed))
        || is_within(typed, name, (name.chars().count() / 3).min(2))
}

fn is_within(a: &str, b: &str, edits: usize) -> bool {
    a.chars().count().abs_diff(b.chars().count()) <= edits && strsim::osa_distance(a, b) <= edits
}

/// Drops lone numbers that are part of something else, such as a date.
pub fn drop_strays(cursor: Cursor<'_>, hits: &mut Vec<Hit>) {
    let is_number = |hit: &mut Hit| {
        hit.tokens.len() == 1 && number::is_numeral(cursor.moved_to(hit.tokens.start))
    };
    let mut numbers: Vec<_> = hits.extract_if(.., is_number).collect();
    numbers.retain(|hit| {
        let start = cursor.moved_to(hit.tokens.start);
        start.is_at(Class::Digits) || !quantity::is_no_amount(start, start.next())
    });
    quantity::drop_parts_of_other_values(cursor, &mut numbers);
    hits.extend(numbers);
    hits.sort_by_key(|hit| hit.tokens.start);
}
