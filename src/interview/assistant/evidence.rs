//! Holding what a model proposes against what the person wrote.

use serde_json::Value as Json;

use super::{toolbox::MessageForModel, tools::Answer};
use crate::{
    chat::MessageId,
    form::{Field, Slot},
    interview::{
        proposal::{Confidence, Proposal},
        reader::{self, Reader},
        view::{InterviewView, is_given_in_words},
        words::occurrence,
    },
    state::{Evidence, Origin},
    value::{Kind, Reading, Value},
};

/// Each displays as what the model is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum QuoteRefusal {
    #[error("there is no such field")]
    UnknownField,
    #[error("this field is private, and is asked separately")]
    Private,
    #[error("only the person can set this field")]
    NotTheModels,
    #[error("the quote is not in what the person wrote")]
    NotQuoted,
    #[error("that answer is already stored")]
    Stored,
    #[error("a text value must be words from its quote")]
    NotInQuote,
    #[error("the value is not of the field's type")]
    BadValue,
}

/// A repeating group's field without an index is the entry being asked, or the only one.
pub fn locate<'a>(
    view: InterviewView<'a>,
    address: &str,
) -> Result<(Slot, &'a Field), QuoteRefusal> {
    let mut slot: Slot = address.trim().parse().or(Err(QuoteRefusal::UnknownField))?;
    let (group, field) = view
        .form
        .field(&slot.field)
        .filter(|(_, it)| view.form.shows(it))
        .ok_or(QuoteRefusal::UnknownField)?;
    if slot.entry.is_none() && group.repeat.is_some() {
        let asked = view.focus().filter(|item| item.group.name == group.name);
        let only = (view.entry_count(group) <= 1).then(|| (group.name.clone(), 0));
        slot.entry = asked.and_then(|item| item.slot.entry.clone()).or(only);
    }
    let addressed = match (&slot.entry, group.repeat) {
        (Some((name, index)), Some(repeat)) => *name == group.name && *index < repeat.max,
        (entry, repeat) => entry.is_none() && repeat.is_none(),
    };
    addressed
        .then_some((slot, field))
        .ok_or(QuoteRefusal::UnknownField)
}

/// The person's own spelling of the quote, from this message or one of the few before it.
pub fn find_quote<'a>(
    view: InterviewView<'a>,
    message: MessageForModel<'a>,
    quote: &str,
) -> Result<(&'a MessageId, &'a str), QuoteRefusal> {
    let recent = view.conversation.recent.iter().rev();
    let mut messages = [(message.id, message.text)]
        .into_iter()
        .chain(recent.map(|(id, text)| (id, text.as_str())));
    let found = messages.find_map(|(id, text)| Some((id, occurrence(text, quote)?)));
    found
        .filter(|(_, quote)| quote.contains(|c: char| !c.is_ascii_punctuation() && c != ' '))
        .ok_or(QuoteRefusal::NotQuoted)
}

/// A proposal whose quote is the person's. Whether it may be stored unasked is decided later.
pub fn verify(
    view: InterviewView<'_>,
    message: MessageForModel<'_>,
    answer: &Answer,
) -> Result<Proposal, QuoteRefusal> {
    let (slot, field) = locate(view, &answer.field)?;
    if !is_given_in_words(&field.kind) {
        return Err(QuoteRefusal::NotTheModels);
    }
    if field.is_private() {
        return Err(QuoteRefusal::Private);
    }
    let is_stored = || {
        view.value(&slot)
            .is_some_and(|it| field.kind.read_json(&answer.value).as_ref() == Ok(it))
    };
    let (id, quote) = match find_quote(view, message, &answer.quote) {
        Err(_) if is_stored() => return Err(QuoteRefusal::Stored),
        found => found?,
    };
    let kind = view.kind(&slot).unwrap_or(&field.kind);
    let (reading, source) = match kind {
        Kind::Text(_) | Kind::LongText(_) => {
            (read_text(view, kind, quote, &answer.value)?, Origin::Quoted)
        }
        _ => read(view, kind, quote, &answer.value)?,
    };
    let reader = Reader::new(view, message.id, message.text);
    let is_doubtful =
        matches!(reading.values(), [Value::Text(text)] if !reader.could_be_text(&slot, text));
    let corrects = || reader.is_correction() || view.is_at_summary() || reader.refers_to(&slot);
    let confidence = if id != message.id || is_doubtful {
        Confidence::Guess
    } else if view.value(&slot).is_some() && corrects() {
        Confidence::Deliberate
    } else {
        Confidence::Understood
    };
    let evidence = Evidence {
        source,
        quote: quote.to_owned(),
        message: Some(id.clone()),
    };
    Ok(Proposal {
        slot,
        reading,
        evidence,
        confidence,
    })
}

fn read_text(
    view: InterviewView<'_>,
    kind: &Kind,
    quote: &str,
    value: &Json,
) -> Result<Reading, QuoteRefusal> {
    let words = match value {
        Json::String(words) => occurrence(quote, words),
        Json::Number(number) => occurrence(quote, &number.to_string()),
        _ => None,
    };
    let words = words.ok_or(QuoteRefusal::NotInQuote)?;
    let words = match kind {
        Kind::Text(_) => reader::without_full_stop(words),
        _ => words,
    };
    Ok(kind.read(words, view.context))
}

/// The model's value beside code's reading of the same words. Where they differ, both are offered.
fn read(
    view: InterviewView<'_>,
    kind: &Kind,
    quote: &str,
    value: &Json,
) -> Result<(Reading, Origin), QuoteRefusal> {
    let proposed = match value {
        // A small model often gives the words back, in place of the canonical value.
        Json::String(words) => {
            kind.read_json(value)
                .ok()
                .or_else(|| match kind.read(words, view.context) {
                    Reading::Sure { value, .. } => Some(value),
                    _ => None,
                })
        }
        _ => kind.read_json(value).ok(),
    };
    let proposed = proposed.filter(|_| !is_spelt_out(kind));
    let whole = kind.read(quote, view.context);
    let mut by_code: Vec<Reading> = match whole.is_sure() {
        true => Vec::new(),
        false => kind
            .find(quote, view.context)
            .into_iter()
            .map(|it| it.reading)
            .collect(),
    };
    if by_code.is_empty() && !whole.values().is_empty() {
        by_code.push(whole.clone());
    }
    let agrees = |it: &&Reading| it.is_sure() && is_same(it.values(), proposed.as_slice());
    let reading = match (
        by_code.iter().find(agrees),
        by_code.as_slice(),
        proposed.clone(),
    ) {
        (Some(agreed), ..) => agreed.clone(),
        (None, [], Some(value)) => return Ok((Reading::sure(value), Origin::Interpreted)),
        (None, [], None) if is_spelt_out(kind) => whole,
        (None, [], None) => return Err(QuoteRefusal::BadValue),
        (None, [only], None) => only.clone(),
        // Code has understood every word of the quote, so its reading is the likelier.
        (None, _, Some(value)) if whole.is_sure() => {
            Reading::either([&whole, &Reading::sure(value)])
        }
        (None, several, value) => Reading::either(value.map(Reading::sure).iter().chain(several)),
    };
    Ok((reading, Origin::Quoted))
}

/// A model rounds a converted measure, and lists options in any order.
fn is_same(by_code: &[Value], by_model: &[Value]) -> bool {
    match (by_code, by_model) {
        ([Value::Number(exact)], [Value::Number(rounded)]) => {
            exact.round_dp(rounded.scale()) == *rounded
        }
        ([Value::Choices(ours)], [Value::Choices(theirs)]) => {
            ours.len() == theirs.len() && ours.iter().all(|it| theirs.contains(it))
        }
        _ => by_code == by_model,
    }
}

/// One wrong character makes these somebody else's, so only code's reading will do.
pub fn is_spelt_out(kind: &Kind) -> bool {
    matches!(kind, Kind::Email | Kind::Phone | Kind::Url | Kind::Iban)
}
