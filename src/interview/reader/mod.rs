//! Code's own reading of a message. A value is stored unasked only if every word is accounted for.
//!
//! 1. `message` tags each token once, with the classes of the `vocabulary`.
//! 2. `intent` says what sort of message it is.
//! 3. `lead_in`, `values` and `text` find candidates, each with the tokens that it accounts for.
//! 4. `resolve` gives each to a field, by the table of precedence in `docs/reference/conversation.md`.
//! 5. `leftover` finds the words that nothing accounts for, and `answers` says how sure each value is.

mod answers;
mod dates;
mod deferral;
mod fields;
mod intent;
mod lead_in;
mod leftover;
mod mentions;
mod message;
mod names;
mod prose;
mod rates;
mod resolve;
mod shape;
mod span;
mod tag;
mod text;
mod values;
mod vocabulary;

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
};

pub use answers::FoundAnswers;
pub use intent::{MessageKind, yes_or_no};
pub use leftover::Quote;
use parking_lot::Mutex;
pub use tag::Control;
pub use values::{picked, read_value};

use self::{fields::FieldWords, message::TaggedText, span::Span, tag::Tag};
use super::view::{InterviewView, is_number, is_text};
use crate::{
    chat::MessageId,
    form::{Item, Sensitivity, Slot},
    state::{Evidence, Origin},
    text::Language,
    value::{Kind, Reading, Value},
};

pub struct Reader<'a> {
    view: InterviewView<'a>,
    id: &'a MessageId,
    text: &'a str,
    languages: Vec<Language>,
    message: TaggedText,
    /// The field that the message is taken to answer.
    focus: Option<&'a Item<'a>>,
    /// Answers that this message may give afresh, as an edit does.
    reopened: &'a [Slot],
    /// The bot's last question. It and the fields' words are tagged only when they are needed.
    question: OnceLock<TaggedText>,
    field_words: Mutex<HashMap<String, Arc<FieldWords>>>,
}

/// A value for a field, and the tokens that give it.
#[derive(Clone)]
struct Candidate<'r> {
    is_required: bool,
    slot: &'r Slot,
    kind: &'r Kind,
    /// What the field holds now.
    answer: Option<&'r Value>,
    span: Span<'r>,
    reading: Reading,
    /// Other tokens that it accounts for: "my name is", "a month".
    around: Vec<Span<'r>>,
    /// The message points at the field, by a word of its own or by turning down another value.
    is_named: bool,
    /// Something other than a leftover word puts it in doubt.
    is_guess: bool,
}

impl<'a> Reader<'a> {
    pub fn new(view: InterviewView<'a>, id: &'a MessageId, text: &'a str) -> Self {
        let languages = view.context.locale.reading_languages();
        Self {
            view,
            id,
            text,
            message: TaggedText::new(text, &languages),
            languages,
            focus: view.focus(),
            reopened: &[],
            question: OnceLock::new(),
            field_words: Mutex::default(),
        }
    }

    /// Reads the message as if the first of these were being asked, and none had an answer.
    pub fn for_slots(self, slots: &'a [Slot]) -> Self {
        Self {
            focus: slots.first().and_then(|slot| self.view.item(slot)),
            reopened: slots,
            ..self
        }
    }

    fn all(&self) -> Span<'_> {
        self.message.all()
    }

    fn read(&self, kind: &Kind, words: &str) -> Reading {
        kind.read(words, self.view.context)
    }

    fn tagged(&self, text: &str) -> TaggedText {
        TaggedText::new(text, &self.languages)
    }

    fn question(&self) -> Span<'_> {
        let asked = || self.tagged(&self.view.conversation.masked_question);
        self.question.get_or_init(asked).all()
    }

    fn is_focus(&self, slot: &Slot) -> bool {
        self.focus.is_some_and(|it| it.slot == slot)
    }

    fn is_last_answered(&self, slot: &Slot) -> bool {
        self.view.conversation.last_answered.as_ref() == Some(slot)
    }

    fn is_open(&self, slot: &Slot) -> bool {
        self.view.value(slot).is_none() || self.reopened.contains(slot)
    }

    fn asks_for(&self, kind: impl Fn(&Kind) -> bool) -> bool {
        self.focus.is_some_and(|it| kind(it.kind()))
    }

    /// A file is private too, but the words beside one are not.
    fn asks_privately(&self) -> bool {
        (self.focus).is_some_and(|it| it.field.sensitivity > Sensitivity::Plain)
    }

    /// A private field takes only a value that is asked for or named, and while one is asked so does any other.
    fn may_take_unnamed(&self, item: &Item<'_>) -> bool {
        self.is_focus(item.slot) || !item.field.is_private() && !self.asks_privately()
    }
}

impl<'r> Candidate<'r> {
    fn new(item: &'r Item<'r>, span: Span<'r>, reading: Reading) -> Self {
        Self {
            is_required: item.required,
            slot: item.slot,
            kind: item.kind(),
            answer: item.value.as_ref(),
            span,
            reading,
            around: Vec::new(),
            is_named: false,
            is_guess: false,
        }
    }

    fn covers(&self, span: Span<'r>) -> bool {
        self.span.overlaps(span) || self.around.iter().any(|it| it.overlaps(span))
    }

    fn is_for(&self, item: &Item<'_>) -> bool {
        self.slot == item.slot
    }

    fn repeats_answer(&self) -> bool {
        matches!(self.reading.values(), [value] if Some(value) == self.answer)
    }

    fn is_option(&self) -> bool {
        !self.kind.options().is_empty()
    }

    fn is_number(&self) -> bool {
        is_number(self.kind)
    }

    fn is_text(&self) -> bool {
        is_text(self.kind)
    }
}

fn is_taken<'r>(span: Span<'r>, candidates: &[Candidate<'r>]) -> bool {
    candidates.iter().any(|it| it.covers(span))
}

fn unit(kind: &Kind) -> Option<&str> {
    match kind {
        Kind::Integer(quantity) | Kind::Number(quantity) => quantity.unit.as_deref(),
        _ => None,
    }
}

pub fn typed(id: &MessageId, quote: &str) -> Evidence {
    Evidence {
        source: Origin::Typed,
        quote: quote.to_owned(),
        message: Some(id.clone()),
    }
}

/// A text answer without the full stop that closes its sentence.
pub fn without_full_stop(text: &str) -> &str {
    let message = TaggedText::new(text, &[Language::current(), Language::ENGLISH]);
    let (stop, before) = (message.all().last(), message.all().last().previous());
    match stop.folded() == "." && stop.is(Tag::Divider) && !matches!(before.folded(), "" | ".") {
        true => &text[..before.bytes().end],
        false => text,
    }
}

/// Whether a model's remark says that something was saved, sent or decided.
pub fn claims_an_outcome(remark: &str) -> bool {
    let mut languages = [Language::current(), Language::ENGLISH].into_iter();
    languages.any(|it| TaggedText::new(remark, &[it]).has(Tag::Claim))
}
