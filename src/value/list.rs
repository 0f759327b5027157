//! Several options: "travel and food", "Monday to Wednesday", "all but Java".

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::choice::{self, Mention, NOT_AN_OPTION, Options};
use super::cursor::Cursor;
use super::role::Role;
use super::term::{Meaning, Term};
use super::{Ambiguity, Found, Reading, Value, search};
use crate::text::Class;

/// Options by their places in the list.
#[derive(Default)]
struct Selection {
    chosen: BTreeSet<usize>,
    /// What lies between the ends of "Sales to Design", which may not be a span at all.
    between: BTreeSet<usize>,
    is_loose: bool,
}

impl Selection {
    fn of(chosen: impl IntoIterator<Item = usize>) -> Self {
        Self {
            chosen: chosen.into_iter().collect(),
            ..Self::default()
        }
    }

    fn likeliest(mention: &Mention) -> Self {
        Self {
            is_loose: !mention.is_sure(),
            ..Self::of(mention.options.first().copied())
        }
    }

    fn add(&mut self, more: Self) {
        self.chosen.extend(more.chosen);
        self.between.extend(more.between);
        self.is_loose |= more.is_loose;
    }

    fn reading(&self, options: &Options<'_>) -> Reading {
        let value = |chosen: &BTreeSet<usize>| {
            Value::Choices(
                chosen
                    .iter()
                    .map(|&at| options.all[at].value.clone())
                    .collect(),
            )
        };
        let contradicts = self.chosen.len() > 1
            && self
                .chosen
                .iter()
                .any(|&at| options.roles[at] == Role::Negative);
        match self.chosen.is_empty() {
            true => NOT_AN_OPTION,
            false => Reading::one_of([value(&(&self.chosen | &self.between)), value(&self.chosen)])
                .doubted_if(self.is_loose || contradicts),
        }
    }
}

pub fn read(cursor: Cursor<'_>, options: &Options<'_>) -> Reading {
    let mut c = cursor;
    let whole = list(&mut c, options).filter(|_| options.typed(c).is_empty());
    whole.map_or(NOT_AN_OPTION, |it| it.reading(options))
}

/// Each stretch that names options, all with the reading of the whole sentence.
pub fn find(cursor: Cursor<'_>, options: &Options<'_>) -> Vec<Found> {
    let mut hits = search::scan(cursor, |c| Some(list(c, options)?.reading(options)));
    choice::drop_strays(cursor, &mut hits);
    // The "all" of "Rust and Go, that's all" chooses nothing.
    let words = &cursor.words.choice;
    let is_passing = |hit: &search::Hit| {
        let start = cursor.moved_to(hit.tokens.start);
        hit.tokens.len() == 1 && (start.sees(&words.all) || start.sees(&words.both))
    };
    if let [only] = &mut hits[..] {
        only.reading = only.reading.clone().doubted_if(is_passing(only));
    } else {
        hits.retain(|hit| !is_passing(hit));
    }
    let mut found = search::weigh(cursor, hits);
    if found.len() > 1 {
        let is_chosen = |value: &&String| {
            let mut likeliest = found.iter().filter_map(|it| it.reading.values().first());
            likeliest.any(|it| matches!(it, Value::Choices(chosen) if chosen.contains(value)))
        };
        let values = options.all.iter().map(|it| &it.value).filter(is_chosen);
        let value = Value::Choices(values.cloned().collect());
        let reading = match found.iter().all(|it| it.reading.is_sure()) {
            true => Reading::sure(value),
            false => Reading::unsure([value], Ambiguity::NearMiss),
        };
        for each in &mut found {
            each.reading = reading.clone();
        }
    }
    found
}

fn list(c: &mut Cursor<'_>, options: &Options<'_>) -> Option<Selection> {
    let words = &c.words.choice;
    let with_role = |role| (0..options.all.len()).filter(move |&at| options.roles[at] == role);
    let everything = || Selection {
        is_loose: with_role(Role::Negative).next().is_some(),
        ..Selection::of(with_role(Role::Ordinary))
    };
    let (mut named, mut grouped) = (*c, *c);
    // In "both Rust and Go", the first word adds nothing.
    let items = named.attempt(|c| items(c, options)).or_else(|| {
        named.need(&words.both)?;
        items(&mut named, options)
    });
    let group = match () {
        () if grouped.eat(&words.all) => Some(everything()),
        () if grouped.eat(&words.both) => Some(everything()).filter(|it| it.chosen.len() == 2),
        () if grouped.eat(&words.any) && grouped.sees(&words.except) => Some(Selection {
            is_loose: true,
            ..everything()
        }),
        () => None,
    };
    let mut selection;
    (selection, *c) = match (items, group) {
        (Some(items), group) if group.is_none() || named.at >= grouped.at => (items, named),
        (_, group) => (group?, grouped),
    };
    let exception = c.attempt(|c| {
        c.eat(",|(|-");
        c.need(&words.except)?;
        let is_negation = c.follows(&c.words.common.negations);
        c.eat(&words.before_an_item);
        Some((self::items(c, options)?, is_negation))
    });
    let all_option = with_role(Role::All).find(|at| selection.chosen.contains(at));
    if let Some((out, is_negation)) = exception {
        if all_option.is_some() {
            selection = everything();
        }
        // "Rust, not Go" takes nothing away, but "Rust but Go" says nothing clear.
        let is_clear = out.chosen.is_subset(&selection.chosen)
            || (is_negation && out.chosen.is_disjoint(&selection.chosen));
        selection.is_loose |= out.is_loose || !out.between.is_empty() || !is_clear;
        selection.chosen = &selection.chosen - &out.chosen;
        selection.between = &selection.between - &out.chosen;
    }
    Some(selection)
}

fn items(c: &mut Cursor<'_>, options: &Options<'_>) -> Option<Selection> {
    let mut selection = item(c, options)?;
    while let Some(more) = c.attempt(|c| {
        let mut is_alternative = false;
        loop {
            // A label may itself begin with a separator's word.
            if !c.sees(&c.words.choice.except)
                && let Some(mut more) = c.attempt(|c| item(c, options))
            {
                more.is_loose |= is_alternative;
                return Some(more);
            }
            let words = &c.words.choice;
            if c.eat(&c.words.common.or) {
                is_alternative = true;
            } else if !(c.eat(&words.separators) || c.eat("\n") || c.eat(&words.before_an_item)) {
                return None;
            }
        }
    }) {
        selection.add(more);
    }
    Some(selection)
}

/// One option, a span of them, or a group of weekdays.
fn item(c: &mut Cursor<'_>, options: &Options<'_>) -> Option<Selection> {
    let mut grouped = *c;
    let days = weekdays(&mut grouped, options);
    let first =
        c.attempt(|c| option(c, options).filter(|it| days.is_none() || it.end > grouped.at));
    let Some(first) = first else {
        *c = grouped;
        return days;
    };
    let mut selection = Selection::likeliest(&first);
    if let Some(last) = c.attempt(|c| {
        c.need(&c.words.common.range_links)?;
        option(c, options)
    }) {
        selection.add(Selection::likeliest(&last));
        // A day with several options, such as its morning and its afternoon, ends with the last.
        let (from, to) = (*first.options.first()?, *last.options.last()?);
        let is_ranked = |term: &Term| term.class == Class::Digits || is_in_calendar(term);
        let ends_are = |test: &dyn Fn(&Term) -> bool| {
            [from, to]
                .iter()
                .all(|&at| options.label(at).iter().any(test))
        };
        let is_within = |at: &usize| match from <= to || !ends_are(&is_in_calendar) {
            true => (from.min(to)..=from.max(to)).contains(at),
            false => *at >= from || *at <= to,
        };
        let span = (0..options.all.len()).filter(is_within);
        let span = span.filter(|&at| options.roles[at] == Role::Ordinary);
        match ends_are(&is_ranked) {
            true => selection.chosen.extend(span),
            false => selection.between.extend(span),
        }
    }
    Some(selection)
}

fn is_in_calendar(term: &Term) -> bool {
    matches!(term.meaning, Some(Meaning::Weekday(_) | Meaning::Month(_)))
}

/// In a whole answer, the words up to the next separator may be a misspelt option.
pub fn option(c: &mut Cursor<'_>, options: &Options<'_>) -> Option<Mention> {
    let words = &c.words.choice;
    let typed = options.typed(*c);
    let named = c.attempt(|c| options.mention(c));
    if named.is_some() || c.in_sentence() {
        return named;
    }
    let goes_on = |(at, term): &(usize, &Term)| {
        (*at == 0 || !term.after_break) && !words.separators.has(&term.text)
    };
    let length = typed.iter().enumerate().take_while(goes_on).count();
    let near = options.near(&typed[..length], *c)?;
    c.at = near.end;
    Some(near)
}

/// "Weekdays", "weekends" and "every day", where the options are days.
fn weekdays(c: &mut Cursor<'_>, options: &Options<'_>) -> Option<Selection> {
    let words = &c.words.choice;
    let groups: [(_, RangeInclusive<i8>); 3] = [
        (&words.every_day, 1..=7),
        (&words.working_days, 1..=5),
        (&words.weekend, 6..=7),
    ];
    let (_, days) = groups.into_iter().find(|(names, _)| c.eat(*names))?;
    let is_one =
        |term: &Term| matches!(term.meaning, Some(Meaning::Weekday(day)) if days.contains(&day));
    let chosen = (0..options.all.len()).filter(|&at| options.label(at).iter().any(is_one));
    Some(Selection::of(chosen)).filter(|it| !it.chosen.is_empty())
}
