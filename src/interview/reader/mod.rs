//! Code's own reading of a message: all there is with no model, and what remains in an outage.

mod gleaning;
mod intent;
mod lead_in;
mod mentions;
mod names;
mod phrases;
mod qualifiers;
mod revision;
mod shape;
mod spotting;

pub use mentions::{concerns_private_field, field_called, field_mentioned, refers_to};
pub use qualifiers::qualified;
pub use shape::Shape;

use self::names::Names;
use super::{
    control::Control,
    recording::Proposal,
    scene::{Scene, is_given_in_words},
    words::{self, Word},
};
use crate::{
    chat::MessageId,
    form::Item,
    state::{Evidence, Origin},
    value::{Ambiguity, Context, Kind, Reading, Value},
};

/// Up to this many words, a bare answer needs no model.
const SHORT: usize = 4;
/// Past this many, a message for a long text is that text, whatever it looks like.
const PROSE: usize = 25;

pub struct Reader<'a> {
    scene: Scene<'a>,
    id: &'a MessageId,
    text: &'a str,
    words: Vec<Word>,
    names: Names<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(scene: Scene<'a>, id: &'a MessageId, text: &'a str) -> Self {
        Self {
            scene,
            id,
            text,
            words: words::words(text),
            names: Names::new(scene),
        }
    }

    /// The answers in a message that leaves no room for interpretation; otherwise none.
    pub fn plainly(&self) -> Vec<Proposal> {
        let commanded = self.commanded();
        if !commanded.is_empty() {
            return commanded;
        }
        let focus = self
            .scene
            .focus()
            .filter(|it| is_given_in_words(&it.field.kind));
        let plain = focus.and_then(|item| Some((item, self.plain_value(item)?)));
        Vec::from_iter(plain.map(|(item, reading)| self.propose(item, reading, self.text, false)))
    }

    fn plain_value(&self, item: &Item<'_>) -> Option<Reading> {
        let kind = &item.field.kind;
        let quoted = words::unquoted(self.text);
        let as_text = |text: &str| Reading::sure(Value::Text(text.to_owned()));
        let steers = |text: &&str| Control::read(text).or(Control::implied(text)).is_some();
        match kind {
            _ if quoted.is_none() && shape::stalls(&self.words) => None,
            Kind::LongText(_) => match quoted.filter(steers) {
                Some(inner) => Some(as_text(inner)),
                None => self.is_prose().then(|| as_text(self.text)),
            },
            Kind::Text(_) if quoted.is_some() => quoted.map(as_text),
            Kind::Text(rules) => {
                let answer = words::without_full_stop(self.text);
                let is_bare = Shape::of(self.text) == Shape::Bare;
                // A pattern may well admit any sentence, but not many sentences are one word.
                let is_code = rules.pattern.as_ref().is_some_and(|it| it.is_match(answer))
                    && (is_bare
                        || self.text.contains(|c: char| c.is_ascii_digit())
                            && !answer.contains(' '));
                let is_plain = is_bare && self.is_short() && self.is_one_answer();
                (is_code || is_plain).then(|| as_text(answer))
            }
            _ => {
                let polite = &self.text[self.trimmed(0..self.text.len())];
                let readings = [quoted.unwrap_or(self.text), polite]
                    .map(|text| kind.read(text, self.scene.context));
                let exact = readings.iter().find(|it| it.is_sure());
                let read = exact
                    .cloned()
                    .or_else(|| numbered(kind, polite, self.scene.context).map(Reading::sure));
                let is_read = readings.iter().any(|it| !it.values().is_empty());
                read.or_else(|| is_read.then(|| read_value(kind, polite, self.scene.context)))
            }
        }
    }

    /// Longer names pass too, where nearly every word has a capital or a digit.
    fn is_short(&self) -> bool {
        let parts: Vec<&str> = self.text.split_whitespace().collect();
        let lower_case = parts
            .iter()
            .filter(|it| it.starts_with(char::is_lowercase))
            .count();
        parts.len() <= SHORT || parts.len() <= 2 * SHORT && lower_case * SHORT <= parts.len()
    }

    fn is_prose(&self) -> bool {
        let commands = self.words.first().is_some_and(|first| first.is("change"));
        if !commands && (self.words.len() > PROSE || self.text.contains('\n')) {
            return true;
        }
        let steps_aside = match Shape::of(self.text) {
            Shape::Pleasantry => true,
            Shape::Question => shape::sentences(self.text).len() == 1,
            Shape::Sentence | Shape::Bare => false,
        };
        !steps_aside && !self.corrects_another()
    }

    fn propose(
        &self,
        item: &Item<'_>,
        reading: Reading,
        quote: &str,
        deliberate: bool,
    ) -> Proposal {
        Proposal {
            slot: item.slot.clone(),
            reading: qualified(self.scene, item, self.text, quote, reading),
            evidence: typed(self.id, quote.trim()),
            deliberate,
        }
    }
}

pub fn typed(id: &MessageId, quote: &str) -> Evidence {
    Evidence {
        source: Origin::Typed,
        quote: quote.to_owned(),
        message: Some(id.clone()),
    }
}

/// Reads words that are meant for one field: as a whole or, failing that, by what is in them.
pub fn read_value(kind: &Kind, words: &str, context: Context<'_>) -> Reading {
    let whole = kind.read(words, context);
    let is_near_miss = whole.is_unsure(Ambiguity::NearMiss);
    if !is_near_miss && !matches!(whole, Reading::Unreadable(_)) {
        return whole;
    }
    let mut found = kind.find(words, context);
    found.retain(|it| !is_near_miss || it.reading.is_sure());
    match found.as_slice() {
        [] => whole,
        [first, rest @ ..] if rest.iter().all(|it| it.reading == first.reading) => {
            first.reading.clone()
        }
        several => Reading::either(several.iter().map(|found| &found.reading)),
    }
}

pub fn yes_or_no(message: &str, context: Context<'_>) -> Option<bool> {
    match Kind::Boolean.read(message, context) {
        Reading::Sure {
            value: Value::Boolean(answer),
            ..
        } => Some(answer),
        _ => None,
    }
}

/// The options with these indexes, in the form's order.
pub fn picked(kind: &Kind, picks: &[u16]) -> Option<Value> {
    let (Kind::Choice(options) | Kind::MultiChoice(options)) = kind else {
        return None;
    };
    let exists = |pick: &u16| usize::from(*pick) < options.len();
    let chosen = (0..=u16::MAX)
        .zip(options)
        .filter(|(index, _)| picks.contains(index));
    let mut chosen: Vec<String> = chosen.map(|(_, option)| option.value.clone()).collect();
    match (kind, chosen.len()) {
        _ if !picks.iter().all(exists) => None,
        (Kind::Choice(_), 1) => chosen.pop().map(Value::Choice),
        (Kind::MultiChoice(_), 1..) => Some(Value::Choices(chosen)),
        _ => None,
    }
}

/// Options given by number, from 1: "2", or "1, 3 and 4".
fn numbered(kind: &Kind, text: &str, context: Context<'_>) -> Option<Value> {
    let parts = words::bare(text)
        .split([',', ' ', '&'])
        .filter(|it| !matches!(*it, "" | "and"));
    let picks = parts.map(|part| part.parse::<u16>().ok()?.checked_sub(1));
    let picks = picks.collect::<Option<Vec<u16>>>()?;
    let value = picked(kind, &picks)?;
    let are_places = picks.iter().all(|pick| bears_its_place(kind, *pick))
        || !kind.has_numbers_in_options(context);
    are_places.then_some(value)
}

/// The second option is "Site 2", so its place and its number agree.
fn bears_its_place(kind: &Kind, pick: u16) -> bool {
    let (Kind::Choice(options) | Kind::MultiChoice(options)) = kind else {
        return false;
    };
    let index = usize::from(pick);
    options.get(index).is_some_and(|option| {
        let number = option.label.trim_start_matches(|c: char| !c.is_numeric());
        number.parse() == Ok(index + 1)
    })
}
