//! Code's own reading of a message: all there is with no model, and what remains in an outage.

mod gleaning;
mod lead_in;
mod names;
mod phrases;
mod revision;
mod shape;
mod spotting;

pub use shape::Shape;
pub use spotting::values;

use self::names::Names;
use super::{
    control::Control,
    recording::{Proposal, sure},
    scene::{Scene, is_given_in_words},
    words::{self, Word},
};
use crate::{
    chat::MessageId,
    form::{Item, Sensitivity, Slot},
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
        Vec::from_iter(plain.map(|(item, reading)| self.propose(item, reading, self.text, true)))
    }

    fn plain_value(&self, item: &Item<'_>) -> Option<Reading> {
        let kind = &item.field.kind;
        let quoted = words::unquoted(self.text);
        let as_text = |text: &str| sure(Value::Text(text.to_owned()));
        match kind {
            Kind::LongText(_) => match quoted.filter(|inner| Control::read(inner).is_some()) {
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
                let exact = readings
                    .iter()
                    .find(|it| matches!(it, Reading::Sure { .. }));
                let read = exact.cloned().or_else(|| numbered(kind, polite).map(sure));
                let is_read = readings.iter().any(|it| !values(it).is_empty());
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
            reading,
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
    let is_near_miss = matches!(
        whole,
        Reading::Unsure {
            why: Ambiguity::NearMiss,
            ..
        }
    );
    if !is_near_miss && !matches!(whole, Reading::Unreadable(_)) {
        return whole;
    }
    let mut found = kind.find(words, context);
    found.retain(|it| !is_near_miss || matches!(it.reading, Reading::Sure { .. }));
    match found.as_slice() {
        [] => whole,
        [first, rest @ ..] if rest.iter().all(|it| it.reading == first.reading) => {
            first.reading.clone()
        }
        several => spotting::either(several.iter().map(|found| &found.reading)),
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
fn numbered(kind: &Kind, text: &str) -> Option<Value> {
    let parts = words::bare(text)
        .split([',', ' ', '&'])
        .filter(|it| !matches!(*it, "" | "and"));
    let picks = parts.map(|part| part.parse::<u16>().ok()?.checked_sub(1));
    picked(kind, &picks.collect::<Option<Vec<u16>>>()?)
}

/// The field with this name or label. Of a repeating group's entries, the first unless it says.
pub fn field_called(scene: Scene<'_>, name: &str) -> Option<Slot> {
    let names = Names::new(scene);
    let candidates = names.candidates(name);
    let first = candidates.first()?;
    let one_field = candidates
        .iter()
        .all(|it| it.field.name == first.field.name);
    first.slot().filter(|_| one_field).cloned()
}

/// The one field that the text is about.
pub fn field_mentioned<'a>(scene: Scene<'a>, text: &str) -> Option<&'a Item<'a>> {
    let names = Names::new(scene);
    let mentioned = names.mentioned_in(text);
    let first = mentioned.first()?;
    first
        .item
        .filter(|_| mentioned.iter().all(|it| it.field.name == first.field.name))
}

/// Whether the text names the field or its present answer.
pub fn refers_to(scene: Scene<'_>, slot: &Slot, text: &str) -> bool {
    let quote = scene.state.evidence.get(slot).map(|it| it.quote.clone());
    let is_yes_or_no = matches!(scene.value(slot), Some(Value::Boolean(_)));
    let mut old = scene
        .shown(slot)
        .into_iter()
        .chain(quote)
        .filter(|_| !is_yes_or_no);
    let names = Names::new(scene);
    let lead_ins = lead_in::find(&names, text, &words::words(text));
    let led = lead_ins
        .iter()
        .filter(|it| it.fields.len() == 1)
        .flat_map(|it| it.fields.clone());
    old.any(|old| words::occurrence(text, &old).is_some())
        || names
            .mentioned_in(text)
            .into_iter()
            .chain(led)
            .any(|it| it.slot() == Some(slot))
}

/// Whether the text may give a value to a private field, by any name that the reader knows.
pub fn concerns_private_field(scene: Scene<'_>, text: &str) -> bool {
    if !scene.form.fields().any(|field| field.is_private()) {
        return false;
    }
    let names = Names::new(scene);
    let words = words::words(text);
    let lead_ins = lead_in::find(&names, text, &words);
    let mentioned = match shape::is_correction(&words) {
        true => names.mentioned_in(text),
        false => names.spelt_out_in(text),
    };
    let mut fields = mentioned
        .iter()
        .chain(lead_ins.iter().flat_map(|it| &it.fields));
    let repeats_answer = |item: &Item<'_>| {
        // Short answers, such as "No" and "3", turn up in any sentence.
        let shown = scene.shown(&item.slot).filter(|it| it.len() > 3);
        shown.is_some_and(|shown| words::occurrence(text, &shown).is_some())
    };
    fields.any(|it| it.field.sensitivity > Sensitivity::Plain)
        || scene
            .questions()
            .filter(|it| it.field.is_private())
            .any(repeats_answer)
}
