//! Several options: "travel and food", "Monday to Wednesday", "all but Java".

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::option_kind::OptionKind;
use super::options::{Mention, NOT_AN_OPTION, Options, without_strays};
use super::word::{Meaning, Word};
use crate::text::Class;
use crate::value::grammar::{Cursor, search};
use crate::value::{Found, Reading, Value};

/// Options by their places in the list.
#[derive(Default)]
struct PickedOptions {
    chosen: BTreeSet<usize>,
    /// What lies between the ends of "Sales to Design", which may not be a span at all.
    between: BTreeSet<usize>,
    is_loose: bool,
}

impl PickedOptions {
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
        let value = |chosen: &BTreeSet<usize>| Value::Choices(options.values(chosen));
        let is_negative = |at: &usize| options.kinds[*at] == OptionKind::Negative;
        let contradicts = self.chosen.len() > 1 && self.chosen.iter().any(is_negative);
        match self.chosen.is_empty() {
            true => NOT_AN_OPTION,
            false => Reading::one_of([value(&(&self.chosen | &self.between)), value(&self.chosen)])
                .doubted_if(self.is_loose || contradicts),
        }
    }
}

pub fn read(cursor: Cursor<'_>, options: &Options<'_>) -> Reading {
    let mut c = cursor;
    let whole = |c: &mut Cursor<'_>| list(c, options).filter(|_| options.typed(*c).is_empty());
    let whole = c
        .ahead(whole)
        .or_else(|| whole(c.skip(&cursor.words.choice.before_an_item)));
    whole.map_or(NOT_AN_OPTION, |it| it.reading(options))
}

/// Each stretch that names options, all with the reading of the whole sentence.
pub fn find(cursor: Cursor<'_>, options: &Options<'_>) -> Vec<Found> {
    let hits = search::scan(cursor, |c| Some(list(c, options)?.reading(options)));
    let mut hits = without_strays(cursor, hits);
    // The "all" of "Rust and Go, that's all" chooses nothing.
    let words = &cursor.words.choice;
    let is_passing = |hit: &search::Hit| {
        let start = cursor.moved_to(hit.tokens.start);
        hit.tokens.len() == 1 && start.sees((&words.all, &words.both))
    };
    if let [only] = &mut hits[..] {
        only.reading = only.reading.clone().doubted_if(is_passing(only));
    } else {
        hits.retain(|hit| !is_passing(hit));
    }
    let mut found = search::in_context(cursor, hits);
    if found.len() > 1 {
        let is_chosen = |value: &&String| {
            let mut likeliest = found.iter().filter_map(|it| it.reading.values().first());
            likeliest.any(|it| matches!(it, Value::Choices(chosen) if chosen.contains(value)))
        };
        let values = options.all.iter().map(|it| &it.value).filter(is_chosen);
        let is_loose = found.iter().any(|it| !it.reading.is_sure());
        let reading = Reading::sure(Value::Choices(values.cloned().collect())).doubted_if(is_loose);
        for each in &mut found {
            each.reading = reading.clone();
        }
    }
    found
}

fn list(c: &mut Cursor<'_>, options: &Options<'_>) -> Option<PickedOptions> {
    let words = &c.words.choice;
    let of_kind = |kind| (0..options.all.len()).filter(move |&at| options.kinds[at] == kind);
    let everything = || PickedOptions {
        is_loose: of_kind(OptionKind::Negative).next().is_some(),
        ..PickedOptions::of(of_kind(OptionKind::Ordinary))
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
        () if grouped.eat(&words.any) && grouped.sees(&words.except) => Some(PickedOptions {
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
        c.skip(",|(|-").need(&words.except)?;
        let is_negation = c.follows(&c.words.common.negations);
        Some((
            self::items(c.skip(&words.before_an_item), options)?,
            is_negation,
        ))
    });
    let all_option = of_kind(OptionKind::All).find(|at| selection.chosen.contains(at));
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

fn items(c: &mut Cursor<'_>, options: &Options<'_>) -> Option<PickedOptions> {
    let (words, or) = (&c.words.choice, &c.words.common.or);
    let (mut selection, mut ahead, mut is_alternative) = (item(c, options)?, *c, false);
    loop {
        // A label may itself begin with a separator's word.
        if !ahead.sees(&words.except)
            && let Some(more) = ahead.attempt(|c| item(c, options))
        {
            selection.add(more);
            selection.is_loose |= is_alternative;
            *c = ahead;
        } else if ahead.eat(or) {
            is_alternative = true;
        } else if !(ahead.eat((&words.separators, "\n")) || ahead.eat(&words.before_an_item)) {
            return Some(selection);
        }
    }
}

/// One option, a span of them, or a group of weekdays.
fn item(c: &mut Cursor<'_>, options: &Options<'_>) -> Option<PickedOptions> {
    let mut grouped = *c;
    let days = weekdays(&mut grouped, options);
    let first = c.attempt(|c| {
        options
            .in_list(c)
            .filter(|it| days.is_none() || it.end > grouped.at)
    });
    let Some(first) = first else {
        *c = grouped;
        return days;
    };
    let mut selection = PickedOptions::likeliest(&first);
    if let Some(last) = c.attempt(|c| {
        c.need(&c.words.common.range_links)?;
        options.in_list(c)
    }) {
        selection.add(PickedOptions::likeliest(&last));
        // A day with several options, such as its morning and its afternoon, ends with the last.
        let (from, to) = (*first.options.first()?, *last.options.last()?);
        let is_ranked = |word: &Word| word.class == Class::Digits || is_in_calendar(word);
        let ends_are = |test: &dyn Fn(&Word) -> bool| {
            options.label(from).iter().any(test) && options.label(to).iter().any(test)
        };
        let is_within = |at: &usize| match from <= to || !ends_are(&is_in_calendar) {
            true => (from.min(to)..=from.max(to)).contains(at),
            false => *at >= from || *at <= to,
        };
        let span = (0..options.all.len()).filter(is_within);
        let span = span.filter(|&at| options.kinds[at] == OptionKind::Ordinary);
        match ends_are(&is_ranked) {
            true => selection.chosen.extend(span),
            false => selection.between.extend(span),
        }
    }
    Some(selection)
}

fn is_in_calendar(word: &Word) -> bool {
    matches!(word.meaning, Some(Meaning::Weekday(_) | Meaning::Month(_)))
}

/// "Weekdays", "weekends" and "every day", where the options are days.
fn weekdays(c: &mut Cursor<'_>, options: &Options<'_>) -> Option<PickedOptions> {
    let words = &c.words.choice;
    let groups: [(_, RangeInclusive<i8>); 3] = [
        (&words.every_day, 1..=7),
        (&words.working_days, 1..=5),
        (&words.weekend, 6..=7),
    ];
    let (_, days) = groups.into_iter().find(|(names, _)| c.eat(*names))?;
    let is_one =
        |word: &Word| matches!(word.meaning, Some(Meaning::Weekday(day)) if days.contains(&day));
    let chosen = (0..options.all.len()).filter(|&at| options.label(at).iter().any(is_one));
    Some(PickedOptions::of(chosen)).filter(|it| !it.chosen.is_empty())
}
