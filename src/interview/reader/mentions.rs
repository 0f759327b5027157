//! Which fields a message is about, whatever values it gives.

use super::{lead_in, message::Message, names::Names};
use crate::{
    form::{Item, Sensitivity, Slot},
    interview::{scene::InterviewView, words},
    value::Value,
};

/// The field with this name or label. Of a repeating group's entries, the first unless it says.
pub fn field_called(scene: InterviewView<'_>, name: &str) -> Option<Slot> {
    let names = Names::new(scene);
    let candidates = names.candidates(name);
    let first = candidates.first()?;
    let one_field = candidates
        .iter()
        .all(|it| it.field.name == first.field.name);
    first.slot().filter(|_| one_field).cloned()
}

/// The one field that the text is about.
pub fn field_mentioned<'a>(scene: InterviewView<'a>, text: &str) -> Option<&'a Item<'a>> {
    let names = Names::new(scene);
    let mentioned = names.mentioned_in(text);
    let first = mentioned.first()?;
    first
        .item
        .filter(|_| mentioned.iter().all(|it| it.field.name == first.field.name))
}

/// Whether the text names the field or its present answer.
pub fn refers_to(scene: InterviewView<'_>, slot: &Slot, text: &str) -> bool {
    let quote = scene.state.evidence.get(slot).map(|it| it.quote.clone());
    let is_yes_or_no = matches!(scene.value(slot), Some(Value::Boolean(_)));
    let mut old = scene
        .shown(slot)
        .into_iter()
        .chain(quote)
        .filter(|_| !is_yes_or_no);
    let names = Names::new(scene);
    old.any(|old| words::occurrence(text, &old).is_some())
        || names
            .mentioned_in(text)
            .into_iter()
            .any(|it| it.slot() == Some(slot))
        || leads_in(scene, slot, text)
}

/// Whether the text has a clause such as "my name is …" for this field.
pub fn leads_in(scene: InterviewView<'_>, slot: &Slot, text: &str) -> bool {
    let names = Names::new(scene);
    let lead_ins = lead_in::find(&names, &Message::new(text));
    lead_ins
        .iter()
        .any(|it| matches!(it.fields.as_slice(), [only] if only.slot() == Some(slot)))
}

/// Whether the text may give a value to a private field, by any name that the reader knows.
pub fn concerns_private_field(scene: InterviewView<'_>, text: &str) -> bool {
    if !scene.form.fields().any(|field| field.is_private()) {
        return false;
    }
    let names = Names::new(scene);
    let message = Message::new(text);
    let lead_ins = lead_in::find(&names, &message);
    let mentioned = match message.is_correction() {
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
