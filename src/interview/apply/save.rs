//! From a proposal to a stored answer, an offer or a refusal. Every value comes through here.

use crate::{
    form::Slot,
    interview::{
        draft::Draft,
        proposal::{Confidence, Proposal},
        report::{ChangedAnswer, Remark},
    },
    state::{Command, DialogueEvent, Evidence, Offer, OfferReason, Origin, Question, Refusal},
    value::{Ambiguity, Reading, Value, ValueRefusal},
};

#[derive(Clone, Debug, PartialEq)]
pub enum SaveResult {
    Stored,
    Unchanged,
    Offered,
    Refused(Refusal),
}

/// Reports each refusal. One answer can be what makes another valid or applicable, so those
/// refused get a second try after the rest.
pub fn save_all(draft: &mut Draft<'_>, proposals: &[Proposal]) -> Vec<SaveResult> {
    let mut results = Vec::from_iter(proposals.iter().map(|it| save_or_offer(draft, it)));
    for (proposal, result) in proposals.iter().zip(&mut results) {
        let Proposal {
            slot,
            reading,
            evidence,
            ..
        } = proposal;
        if proposals.len() > 1 && matches!(result, SaveResult::Refused(_)) {
            *result = save_or_offer(draft, proposal);
        }
        // A value is kept for a field that does not apply yet, in case it comes to.
        if *result == SaveResult::Refused(Refusal::NotApplicable)
            && reading.is_sure()
            && evidence.source == Origin::Quoted
            && offer(
                draft,
                slot,
                OfferReason::Suggestion,
                reading.values(),
                evidence,
            ) == SaveResult::Offered
        {
            *result = SaveResult::Offered;
        }
        if let SaveResult::Refused(why) = result {
            reject(draft, slot, why.clone());
        }
    }
    results
}

/// False if the proposal is refused.
pub fn save(draft: &mut Draft<'_>, proposal: Proposal) -> bool {
    !matches!(save_all(draft, &[proposal])[..], [SaveResult::Refused(_)])
}

fn save_or_offer(draft: &mut Draft<'_>, proposal: &Proposal) -> SaveResult {
    let Proposal {
        slot,
        evidence,
        confidence,
        ..
    } = proposal;
    let view = draft.view();
    let old = view.value(slot).cloned();
    if view.field(slot).is_some_and(|it| it.fixed) && proposal.reading.values() != old.as_slice() {
        return SaveResult::Refused(Refusal::Fixed);
    }
    let (value, converted_from) = match &proposal.reading {
        Reading::Unreadable(problem) => {
            return SaveResult::Refused(Refusal::Invalid(problem.clone()));
        }
        Reading::Unsure { candidates, why } => {
            let reason = match why {
                Ambiguity::WrongWeekday => OfferReason::WrongWeekday,
                _ if *confidence == Confidence::Incidental && old.is_none() => {
                    OfferReason::Suggestion
                }
                Ambiguity::Partial => OfferReason::Partial,
                _ if candidates.len() == 1 => OfferReason::Reading,
                _ => OfferReason::Unsure,
            };
            return offer(draft, slot, reason, candidates, evidence);
        }
        Reading::Sure {
            value,
            converted_from,
        } => (value, converted_from),
    };
    let is_focus = view.is_focus(slot);
    if old.as_ref() == Some(value) && view.progress.refusal_of(slot).is_none() {
        if is_focus && *confidence >= Confidence::Understood {
            keep(draft, slot);
        }
        return SaveResult::Unchanged;
    }
    let interpreted = evidence.source == Origin::Interpreted;
    // Whoever overlooks "Change this to that?" is answering some other question.
    let overlooks = old.is_some()
        && view
            .pressing_offer(slot)
            .is_some_and(|it| !it.candidates.contains(value));
    let ask_first = match (&old, confidence) {
        (_, Confidence::Guess) => Some(OfferReason::Reading),
        (None, Confidence::Incidental) => Some(OfferReason::Suggestion),
        (Some(_), Confidence::Incidental) => Some(OfferReason::Replacement),
        _ if is_focus && !overlooks => None,
        (None, _) => interpreted.then_some(OfferReason::Suggestion),
        (Some(_), Confidence::Deliberate) if !interpreted => None,
        (Some(_), _) => Some(OfferReason::Replacement),
    };
    if let Some(reason) = ask_first {
        return offer(draft, slot, reason, proposal.reading.values(), evidence);
    }
    let command = Command::Answer {
        slot: slot.clone(),
        value: value.clone(),
        evidence: evidence.clone(),
    };
    let done = change(draft, command, slot, old, converted_from.clone());
    done.map_or_else(SaveResult::Refused, |()| SaveResult::Stored)
}

/// Offers those of the candidates that are valid.
pub fn offer(
    draft: &mut Draft<'_>,
    slot: &Slot,
    mut reason: OfferReason,
    candidates: &[Value],
    evidence: &Evidence,
) -> SaveResult {
    let view = draft.view();
    let Some(kind) = view.kind(slot) else {
        return SaveResult::Refused(Refusal::UnknownField);
    };
    let check = |value: &Value| kind.validate(value, view.context);
    let mut valid = Vec::from_iter(candidates.iter().filter(|it| check(it).is_ok()).cloned());
    if reason.interrupts() && matches!(valid.as_slice(), [it] if view.value(slot) == Some(it)) {
        return SaveResult::Unchanged;
    }
    match candidates.first().map(check) {
        Some(Err(problem)) if valid.is_empty() => {
            return SaveResult::Refused(Refusal::Invalid(problem));
        }
        Some(Err(_)) if reason == OfferReason::WrongWeekday => reason = OfferReason::Unsure,
        _ => {}
    }
    // "Did you mean No?" cannot be answered with a yes or a no, so both are offered.
    if let ([Value::Boolean(answer)], true) = (valid.as_slice(), reason.interrupts()) {
        valid.push(Value::Boolean(!answer));
    }
    let offer = Offer {
        reason,
        candidates: valid,
        evidence: evidence.clone(),
    };
    draft.note(DialogueEvent::Offered {
        slot: slot.clone(),
        offer,
    });
    SaveResult::Offered
}

/// Leaves the answer as it is, despite the doubt about it if that is the open question.
pub fn keep(draft: &mut Draft<'_>, slot: &Slot) {
    let despite = match &draft.view().conversation.question {
        Some(Question::Doubt { doubt, .. }) => Some(doubt.clone()),
        _ => None,
    };
    let command = Command::Keep {
        slot: slot.clone(),
        despite,
    };
    if let Err(why) = change(draft, command, slot, None, None) {
        reject(draft, slot, why);
    }
}

pub fn skip(draft: &mut Draft<'_>, slot: &Slot) -> Result<(), Refusal> {
    let old = draft.view().value(slot).cloned();
    change(draft, Command::Skip { slot: slot.clone() }, slot, old, None)
}

fn change(
    draft: &mut Draft<'_>,
    command: Command,
    slot: &Slot,
    old: Option<Value>,
    converted_from: Option<String>,
) -> Result<(), Refusal> {
    draft.execute(command)?;
    let changes = &mut draft.report.changes;
    if !changes.iter().any(|change| change.slot == *slot) {
        changes.push(ChangedAnswer {
            slot: slot.clone(),
            old,
            converted_from,
        });
    }
    Ok(())
}

/// A miss at the open question is counted, and enough of them bring up a way out.
pub fn reject(draft: &mut Draft<'_>, slot: &Slot, why: Refusal) {
    let was_asked = draft.view().is_focus(slot);
    let tried_to_skip = why == Refusal::Required;
    // Somebody who has nothing to give is not to be told only that they are wrong.
    let may_have_none =
        why == Refusal::Invalid(ValueRefusal::NotUnderstood) && !draft.view().is_required(slot);
    let is_miss = tried_to_skip
        || matches!(
            why,
            Refusal::Invalid(_) | Refusal::Breaks(_) | Refusal::TooManyEntries(_)
        );
    draft.say(Remark::Refused {
        slot: slot.clone(),
        why,
        was_asked,
    });
    if !was_asked || !is_miss {
        return;
    }
    draft.note(DialogueEvent::Missed { slot: slot.clone() });
    let view = draft.view();
    // An offer or a doubt has its own way out, and no Later.
    if (tried_to_skip || may_have_none || view.conversation.is_stuck()) && !view.is_confirming() {
        let required = view.is_required(slot);
        draft.say(match required && view.progress.is_last(slot) {
            true => Remark::NothingElseToAsk,
            false => Remark::Stuck { required },
        });
    }
}
