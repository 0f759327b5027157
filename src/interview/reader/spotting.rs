//! Typed values and option names inside a message, each given to the one field that it fits.

use std::{collections::HashMap, ops::Range};

use super::{
    names::{closeness, keywords, same_word},
    shape::{is_correction, only_asks, sentences},
};
use crate::{
    form::Item,
    interview::{
        scene::{Scene, is_given_in_words, is_text},
        words::Word,
    },
    value::{Ambiguity, ChoiceOption, Found, Kind, Reading, Value, overlaps},
};

/// How many words either side of a value can say which field it is for.
const REACH: usize = 4;

pub struct Spotted<'a> {
    pub item: &'a Item<'a>,
    pub span: Range<usize>,
    pub reading: Reading,
}

/// At most one for each field. `taken` says which fields and stretches are spoken for.
pub fn spot<'a>(
    scene: Scene<'a>,
    text: &str,
    words: &[Word],
    taken: impl Fn(&Item<'_>, &Range<usize>) -> bool,
) -> Vec<Spotted<'a>> {
    let mut asked = sentences(text);
    asked.retain(|sentence| only_asks(&text[sentence.clone()]));
    let mut all = sightings(scene, text);
    all.retain(|it| !taken(it.item, &it.span) && !asked.iter().any(|q| overlaps(q, &it.span)));
    all.sort_by_key(|it| (std::cmp::Reverse(it.span.len()), it.span.start));

    let judge = Judge {
        scene,
        words,
        correcting: is_correction(words),
    };
    let mut claimed: Vec<Range<usize>> = Vec::new();
    let mut spotted: Vec<Spotted<'a>> = Vec::new();
    for rivals in all.chunk_by(|a, b| a.span == b.span) {
        let span = &rivals[0].span;
        if claimed.iter().any(|other| overlaps(other, span)) {
            continue;
        }
        claimed.push(span.clone());
        if let Some(winner) = judge.winner(rivals) {
            spotted.push(Spotted {
                item: winner.item,
                span: span.clone(),
                reading: winner.reading.clone(),
            });
        }
    }
    spotted.sort_by_key(|it| it.span.start);
    judge.one_each(spotted)
}

fn sightings<'a>(scene: Scene<'a>, text: &str) -> Vec<Spotted<'a>> {
    let mut by_type: HashMap<String, Vec<Found>> = HashMap::new();
    let mut all = Vec::new();
    for item in scene.questions() {
        let kind = &item.field.kind;
        let is_focus = scene.is_focus(&item.slot);
        let unasked = item.field.is_private() || matches!(kind, Kind::Boolean);
        if is_text(kind) || !is_given_in_words(kind) || unasked && !is_focus {
            continue;
        }
        // Fields with the same type and limits would all find the same.
        let found = by_type.entry(format!("{kind:?}"));
        let found = found
            .or_insert_with(|| kind.find(text, scene.context))
            .clone();
        all.extend(found.into_iter().map(|Found { span, reading }| Spotted {
            item,
            span,
            reading,
        }));
    }
    all
}

/// How many telling words of its field's label stand near the value.
pub fn closeness_at(it: &Spotted<'_>, words: &[Word]) -> usize {
    let first = words.partition_point(|word| word.span.start < it.span.start);
    let end = words.partition_point(|word| word.span.start < it.span.end);
    let near = first.saturating_sub(REACH)..(end + REACH / 2).min(words.len());
    closeness(it.item.field, &words[near])
}

struct Judge<'a> {
    scene: Scene<'a>,
    words: &'a [Word],
    correcting: bool,
}

impl Judge<'_> {
    /// Of the fields that read the same stretch, the one that it is for, if that is clear.
    fn winner<'s, 'a>(&self, rivals: &'s [Spotted<'a>]) -> Option<&'s Spotted<'a>> {
        let plausible = rivals.iter().filter(|it| self.is_plausible(it));
        let ranked: Vec<_> = plausible.map(|it| (self.rank(it), it)).collect();
        let best = ranked.iter().map(|(rank, _)| rank).max()?;
        let mut leaders = ranked.iter().filter(|(rank, _)| rank == best);
        let (_, leader) = leaders.next()?;
        leaders.next().is_none().then_some(*leader)
    }

    fn rank(&self, it: &Spotted<'_>) -> (usize, bool, bool, bool) {
        let open = it.item.value.is_none();
        let last = self.scene.conversation.last_answered.as_ref() == Some(&it.item.slot);
        (
            self.closeness(it),
            self.correcting && last,
            self.scene.is_focus(&it.item.slot),
            open != self.correcting,
        )
    }

    fn closeness(&self, it: &Spotted<'_>) -> usize {
        closeness_at(it, self.words)
    }

    /// Whether each option is there by its whole label, and not by a part or by its hidden value.
    fn spells_out(&self, it: &Spotted<'_>, options: &[ChoiceOption]) -> bool {
        let is_chosen = |option: &&ChoiceOption| {
            it.reading.values().iter().any(|value| match value {
                Value::Choice(one) => *one == option.value,
                Value::Choices(several) => several.contains(&option.value),
                _ => false,
            })
        };
        let is_typed = |wanted: &String| {
            let mut typed = self
                .words
                .iter()
                .filter(|word| overlaps(&word.span, &it.span));
            typed.any(|word| same_word(&word.text, wanted))
        };
        let mut chosen = options.iter().filter(is_chosen);
        chosen.all(|option| keywords(&option.label).iter().all(is_typed))
    }

    /// A number could be anything, so one that was not asked for must say what it counts.
    fn is_plausible(&self, it: &Spotted<'_>) -> bool {
        if self.scene.is_focus(&it.item.slot) {
            return true;
        }
        let has_unit = || {
            let inside = self
                .words
                .iter()
                .filter(|word| overlaps(&word.span, &it.span));
            inside.count() > 1
        };
        match (&it.item.field.kind, &it.reading) {
            (
                _,
                Reading::Unsure {
                    why: Ambiguity::NearMiss,
                    ..
                },
            ) => false,
            (Kind::Integer(quantity) | Kind::Number(quantity), _) => {
                self.closeness(it) > 0
                    || quantity.unit.is_some() && has_unit()
                    || self.correcting && it.item.value.is_some()
            }
            (Kind::Money { .. }, _) => {
                let alone = self.words.iter().any(|word| word.span == it.span);
                !alone || self.closeness(it) > 0 || self.correcting && it.item.value.is_some()
            }
            (Kind::Choice(options) | Kind::MultiChoice(options), _) => {
                self.spells_out(it, options)
                    || self.closeness(it) > 0
                    || self.correcting && it.item.value.is_some()
            }
            _ => true,
        }
    }

    /// Several values for one field: the new one if the other is its answer, or else a choice
    /// for the person if it is the field being asked.
    fn one_each<'a>(&self, spotted: Vec<Spotted<'a>>) -> Vec<Spotted<'a>> {
        let mut merged: Vec<(Spotted<'a>, bool)> = Vec::new();
        for it in spotted {
            let Some((first, clashes)) = merged
                .iter_mut()
                .find(|(other, _)| other.item.slot == it.item.slot)
            else {
                merged.push((it, false));
                continue;
            };
            let restates = |it: &Spotted<'_>| it.reading.values() == it.item.value.as_slice();
            if restates(first) {
                *first = it;
            } else if !restates(&it) && first.reading.values() != it.reading.values() {
                first.span.end = it.span.end;
                first.reading = Reading::either([&first.reading, &it.reading]);
                *clashes = true;
            }
        }
        merged.retain(|(it, clashes)| !clashes || self.scene.is_focus(&it.item.slot));
        merged.into_iter().map(|(it, _)| it).collect()
    }
}
