//! Code's own reading of a message. A value is stored unasked only if every word is accounted for.
//!
//! `intent` classifies the message. `lead_in`, `typed` and `text` find candidates, each with the
//! tokens that it accounts for, and `resolve` gives each to a field. `leftover` finds the rest.

mod dates;
mod entries;
mod intent;
mod lead_in;
mod leftover;
mod mentions;
mod message;
mod names;
mod quotes;
mod rates;
mod resolve;
mod text;
mod typed;

pub use intent::{Control, Intent, yes_or_no};
pub use mentions::refers_to;
pub use names::words;
pub use quotes::Quote;
pub use typed::{picked, read_value};

use self::{
    message::{Message, Span},
    names::{Named, Names},
};
use super::{
    recording::{Confidence, Proposal},
    scene::{InterviewView, is_given_in_words, is_number, is_text},
    words::unquoted,
};
use crate::{
    chat::MessageId,
    form::{Item, Sensitivity, Slot},
    state::{Evidence, Origin},
    text::ConversationWords,
    value::{Ambiguity, Kind, Reading, Value},
};

pub struct Reader<'a> {
    scene: InterviewView<'a>,
    id: &'a MessageId,
    message: Message<'a>,
    /// The field that the message is taken to answer.
    focus: Option<&'a Item<'a>>,
    /// Answers that this message may give afresh, as an edit does.
    reopened: &'a [Slot],
}

/// The answers in a message, in its order.
#[derive(Default)]
pub struct Answers {
    pub proposals: Vec<Proposal>,
    /// Every word is accounted for.
    pub is_complete: bool,
    /// Words are left over, or code judged a text by its shape alone. A model should read it too.
    pub needs_second_reader: bool,
}

impl Answers {
    /// Whether every text among them has the capitals of a name.
    pub fn is_all_names(&self) -> bool {
        let mut values = self.proposals.iter().flat_map(|it| it.reading.values());
        values.all(|value| match value {
            Value::Text(text) => {
                let message = Message::new(text);
                message.is_title(message.all()) || message.is_long()
            }
            _ => true,
        })
    }

    /// Makes them offers.
    pub fn doubt(&mut self) {
        for proposal in &mut self.proposals {
            proposal.confidence = proposal.confidence.min(Confidence::Guess);
        }
    }
}

/// A value for a field, and the tokens that give it.
#[derive(Clone)]
struct Candidate<'n> {
    named: &'n Named<'n>,
    item: &'n Item<'n>,
    span: Span,
    reading: Reading,
    /// Other tokens that it accounts for: "my name is", "a month".
    around: Vec<Span>,
    /// The message points at the field by a word of its own.
    is_named: bool,
    /// Something other than a leftover word puts it in doubt.
    is_guess: bool,
}

impl<'a> Reader<'a> {
    pub fn new(scene: InterviewView<'a>, id: &'a MessageId, text: &'a str) -> Self {
        Self {
            scene,
            id,
            message: Message::new(text),
            focus: scene.focus(),
            reopened: &[],
        }
    }

    /// Reads the message as if the first of these were being asked, and none had an answer.
    pub fn for_slots(self, slots: &'a [Slot]) -> Self {
        let focus = slots.first().and_then(|slot| self.scene.item(slot));
        Self {
            focus,
            reopened: slots,
            ..self
        }
    }

    pub fn control(&self) -> Option<Control> {
        Control::read(self.message.text)
    }

    pub fn field_to_change(&self, is_choosing: bool) -> Option<Slot> {
        let text = super::words::bare(self.message.text);
        let name = intent::after_change(text).or(is_choosing.then_some(text))?;
        mentions::field_called(self.scene, name)
    }

    pub fn wants_another(&self) -> Option<bool> {
        intent::wants_another(self.message.text, self.scene.context)
    }

    pub fn is_short_for(&self, label: &str) -> bool {
        intent::is_short_for(self.message.text, label)
    }

    pub fn field_mentioned(&self) -> Option<&'a Item<'a>> {
        mentions::field_mentioned(self.scene, self.message.text)
    }

    pub fn refers_to(&self, slot: &Slot) -> bool {
        refers_to(self.scene, slot, self.message.text)
    }

    pub fn leads_in(&self, slot: &Slot) -> bool {
        mentions::leads_in(self.scene, slot, self.message.text)
    }

    pub fn concerns_private_field(&self) -> bool {
        mentions::concerns_private_field(self.scene, self.message.text)
    }

    pub fn answers(&self) -> Answers {
        let focus = self.focus.filter(|it| is_given_in_words(&it.field.kind));
        let whole = focus.map(|item| (item, self.whole_value(item)));
        // The grammar takes any noun after a number, but "30 minutes" is no count of hours.
        let has_period = |item: &Item<'_>| {
            is_number(&item.field.kind) && self.message.all().any(|at| self.message.is_period(at))
        };
        if let Some((item, reading @ Reading::Sure { .. })) = &whole
            && !has_period(item)
        {
            return self.only(item, reading.clone());
        }
        let names = Names::new(self.scene);
        let mut candidates = self.candidates(&names);
        let leftover = self.leftover(&candidates);
        if leftover.is_empty() {
            candidates.iter_mut().for_each(|it| self.read_alone(it));
        }
        if let Some(item) = focus.filter(|it| matches!(it.field.kind, Kind::LongText(_)))
            && self.is_prose(&names, &candidates, &leftover)
        {
            return self.only(
                item,
                item.field.kind.read(self.message.text, self.scene.context),
            );
        }
        let is_complete = leftover.is_empty()
            && !candidates.is_empty()
            && !candidates.iter().any(|it| it.is_guess);
        if let Some((item, reading @ Reading::Unsure { .. })) = whole
            && !(is_complete && candidates.iter().all(|it| it.reading.is_sure()))
            && !has_period(item)
        {
            return self.only(item, reading);
        }
        let propose = |it: &Candidate<'_>| self.propose(it, &candidates, is_complete);
        let proposals: Vec<Proposal> = candidates.iter().map(propose).collect();
        let is_unchecked = |it: &Candidate<'_>| match &it.item.field.kind {
            Kind::Text(rules) => rules.pattern.is_none() && !self.commands(),
            kind => is_text(kind) && !self.commands(),
        };
        let needs_second_reader = !is_complete
            || candidates.iter().any(is_unchecked)
            || proposals
                .iter()
                .any(|it| it.confidence < Confidence::Understood);
        Answers {
            proposals,
            is_complete,
            needs_second_reader,
        }
    }

    fn only(&self, item: &Item<'_>, reading: Reading) -> Answers {
        let reading = self.anchored(item, self.message.text, reading);
        let is_complete = !reading.is_unsure(Ambiguity::NearMiss);
        let proposal = Proposal {
            slot: item.slot.clone(),
            reading,
            evidence: typed(self.id, self.message.text),
            confidence: match self.reopened.is_empty() {
                true => Confidence::Understood,
                false => Confidence::Deliberate,
            },
        };
        let is_prose = is_text(&item.field.kind) && unquoted(self.message.text).is_none();
        Answers {
            proposals: vec![proposal],
            is_complete,
            needs_second_reader: !is_complete || is_prose,
        }
    }

    fn propose(&self, it: &Candidate<'_>, all: &[Candidate<'_>], is_complete: bool) -> Proposal {
        let answers_focus = self.focus.is_none() || all.iter().any(|it| self.is_focus(it.item));
        let is_incidental = !self.is_focus(it.item) && self.is_incidental(it, all, answers_focus);
        let confidence = if is_complete && !is_incidental {
            match self.reopened.contains(&it.item.slot)
                || it.item.value.is_some() && self.is_deliberate(it, all)
            {
                true => Confidence::Deliberate,
                false => Confidence::Understood,
            }
        } else if is_incidental || !(answers_focus || it.is_named || self.is_correction()) {
            Confidence::Incidental
        } else {
            Confidence::Guess
        };
        let quote = self.message.typed(it.span.clone());
        Proposal {
            slot: it.item.slot.clone(),
            reading: self.anchored(it.item, quote, it.reading.clone()),
            evidence: typed(self.id, quote),
            confidence,
        }
    }

    fn is_focus(&self, item: &Item<'_>) -> bool {
        self.focus.is_some_and(|it| it.slot == item.slot)
    }

    fn is_open(&self, item: &Item<'_>) -> bool {
        item.value.is_none() || self.reopened.contains(&item.slot)
    }

    /// "Change the note to …".
    fn commands(&self) -> bool {
        self.message.is(&self.message.lexicon.commands.change, 0)
            && !self.message.is_title(self.message.all())
    }

    /// A file is private too, but the words beside one are not.
    fn asks_privately(&self) -> bool {
        self.focus
            .is_some_and(|it| it.field.sensitivity > Sensitivity::Plain)
    }

    fn asks_text(&self) -> bool {
        self.focus.is_some_and(|it| is_text(&it.field.kind))
    }
}

/// Conversations are in English, whatever the form's locale.
pub fn lexicon() -> &'static ConversationWords {
    ConversationWords::english()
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
    let message = Message::new(text);
    match message.tokens.as_slice() {
        [.., before, last]
            if last.text == "."
                && before.text != "."
                && !message.closes_abbreviation(message.tokens.len() - 1) =>
        {
            &text[..before.span.end]
        }
        _ => text,
    }
}
