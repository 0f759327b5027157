//! The model's reading beside code's. What they agree on, or only one of them can read, is stored
//! if the whole message is accounted for. Where they differ, the person decides.

use super::toolbox::MessageForModel;
use crate::{
    interview::{
        proposal::{Confidence, Proposal},
        reader::{Quote, Reader},
        view::InterviewView,
        words::locate,
    },
    state::Origin,
    value::{Kind, Reading, Value, overlaps},
};

pub fn reconcile(
    view: InterviewView<'_>,
    heard: MessageForModel<'_>,
    mut by_model: Vec<Proposal>,
) -> Vec<Proposal> {
    // A model that repeats a stored answer has read nothing new.
    by_model.retain(|it| {
        view.is_focus(&it.slot) || it.reading.values() != view.value(&it.slot).cloned().as_slice()
    });
    if by_model.is_empty() {
        return by_model;
    }
    let by_code = &heard.by_code.proposals;
    let agreed: Vec<&Proposal> = by_code
        .iter()
        .filter(|it| by_model.iter().any(|other| agrees(view, it, other)))
        .collect();
    // Words that both readers give to one field are no answer to another.
    by_model.retain(|it| {
        !agreed
            .iter()
            .any(|ours| ours.slot != it.slot && is_within(view, heard.text, it, ours))
    });

    let quotes = by_model.iter().map(|it| Quote {
        slot: &it.slot,
        words: &it.evidence.quote,
        reading: &it.reading,
    });
    let is_complete = Reader::new(view, heard.id, heard.text).accounts_for(&Vec::from_iter(quotes));
    let mut proposals: Vec<Proposal> = Vec::new();
    for theirs in &by_model {
        let mut proposal = theirs.clone();
        let sure = by_code
            .iter()
            .filter(|it| it.confidence >= Confidence::Understood);
        let mut rivals =
            sure.filter(|it| it.slot == theirs.slot || is_within(view, heard.text, theirs, it));
        match rivals.next() {
            Some(ours) if agrees(view, ours, theirs) => {
                proposal.reading = ours.reading.clone();
                proposal.confidence = ours.confidence.max(theirs.confidence);
            }
            Some(ours) if ours.slot == theirs.slot && !is_long_text(view, ours) => {
                proposal.reading = Reading::either([&theirs.reading, &ours.reading]);
            }
            // Code has accounted for every word without this answer.
            None if heard.by_code.is_complete
                && !by_code.iter().any(|it| it.slot == theirs.slot) =>
            {
                proposal.confidence = Confidence::Incidental;
            }
            rival if rival.is_some() || !is_complete => proposal.confidence = Confidence::Guess,
            _ => {}
        }
        match proposals.iter_mut().find(|it| it.slot == proposal.slot) {
            Some(first) if first.reading != proposal.reading => {
                first.reading = Reading::either([&proposal.reading, &first.reading]);
            }
            Some(_) => {}
            None => proposals.push(proposal),
        }
    }
    let is_missed = |ours: &&Proposal| {
        !by_model.iter().any(|it| {
            it.slot == ours.slot
                || is_within(view, heard.text, it, ours)
                || is_within(view, heard.text, ours, it)
        })
    };
    // A model that read words for itself has overruled code's guess at them.
    let is_overruled = |ours: &&Proposal| {
        let mut interpreted = by_model
            .iter()
            .filter(|it| it.evidence.source == Origin::Interpreted);
        !heard.by_code.is_complete
            && interpreted.any(|it| it.evidence.quote.contains(&ours.evidence.quote))
    };
    proposals.extend(
        by_code
            .iter()
            .filter(is_missed)
            .filter(|it| !is_overruled(it))
            .cloned(),
    );
    proposals
}

/// A model may trim a long text, which is kept whole all the same.
fn agrees(view: InterviewView<'_>, ours: &Proposal, theirs: &Proposal) -> bool {
    let is_trimmed = || match (ours.reading.values(), theirs.reading.values()) {
        ([Value::Text(whole)], [Value::Text(part)]) => {
            is_long_text(view, ours) && part.len() * 2 > whole.len()
        }
        _ => false,
    };
    ours.slot == theirs.slot && (ours.reading.values() == theirs.reading.values() || is_trimmed())
}

fn is_long_text(view: InterviewView<'_>, proposal: &Proposal) -> bool {
    view.field(&proposal.slot)
        .is_some_and(|it| matches!(it.kind, Kind::LongText(_)))
}

/// Whether the words of the one value are among those of the other. A quote may be a whole clause,
/// so only the value's own words count.
fn is_within(view: InterviewView<'_>, message: &str, inner: &Proposal, outer: &Proposal) -> bool {
    let place = |it: &Proposal| {
        let values = it.reading.values();
        if let Some(Value::Text(text)) = values.first() {
            return locate(message, text);
        }
        let quote = locate(message, &it.evidence.quote)?;
        let found = view
            .field(&it.slot)?
            .kind
            .find(&message[quote.clone()], view.context);
        let own = found
            .iter()
            .find(|found| found.reading.values().iter().any(|it| values.contains(it)))?;
        Some(quote.start + own.span.start..quote.start + own.span.end)
    };
    let places = place(inner).zip(place(outer));
    places.is_some_and(|(inner, outer)| overlaps(&inner, &outer) && inner.len() <= outer.len())
}
