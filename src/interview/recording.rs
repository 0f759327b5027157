//! From something read in a message to a stored answer, an offer or a refusal. The reader, the
//! model and the buttons all come through here.

use super::{
    agenda,
    asking::MISSES_BEFORE_WAY_OUT,
    turn::{Next, Turn},
};
use crate::{
    form::Slot,
    state::{
        Command, DialogueEvent, Evidence, Fault, Offer, OfferReason, Origin, Outstanding, Question,
        Refusal,
    },
    value::{Ambiguity, Kind, Reading, Value},
    wording::interview::{course, label, refusal},
};

#[derive(Clone, Debug)]
pub struct Proposal {
    pub slot: Slot,
    pub reading: Reading,
    pub evidence: Evidence,
    pub confidence: Confidence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// The words may not be meant as an answer, so the offer waits for the field's own question.
    Incidental,
    /// The best reading of a message with words left over. It is offered at once.
    Guess,
    /// Every word is accounted for. It is stored, but replaces an answer only after asking.
    Understood,
    /// The person also made clear which answer they mean, so it may replace that answer.
    Deliberate,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fate {
    Stored,
    Unchanged,
    Offered,
    Refused(Refusal),
}

impl Turn<'_> {
    /// Tells the person of each refusal. One answer can be what makes another valid or
    /// applicable, so those refused get a second try after the rest.
    pub fn record_all(&mut self, proposals: &[Proposal]) -> Vec<Fate> {
        let mut fates: Vec<Fate> = proposals.iter().map(|it| self.save_or_offer(it)).collect();
        for (proposal, fate) in proposals.iter().zip(&mut fates) {
            if proposals.len() > 1 && matches!(fate, Fate::Refused(_)) {
                *fate = self.save_or_offer(proposal);
            }
            match (&*fate, &proposal.reading) {
                (Fate::Refused(Refusal::NotApplicable), Reading::Sure { .. })
                    if proposal.evidence.source == Origin::Quoted && self.suggest(proposal) =>
                {
                    *fate = Fate::Offered;
                }
                (Fate::Refused(why), _) => self.refuse(&proposal.slot, why),
                _ => {}
            }
        }
        fates
    }

    /// Stores what the person picked or typed for this very field.
    pub fn record(&mut self, slot: &Slot, reading: Reading, evidence: Evidence) -> bool {
        let fates = self.record_all(&[Proposal {
            slot: slot.clone(),
            reading,
            evidence,
            confidence: Confidence::Deliberate,
        }]);
        !matches!(fates.as_slice(), [Fate::Refused(_)])
    }

    fn save_or_offer(&mut self, proposal: &Proposal) -> Fate {
        let Proposal { slot, evidence, .. } = proposal;
        let (value, converted_from) = match &proposal.reading {
            Reading::Unreadable(problem) => {
                return Fate::Refused(Refusal::Invalid(problem.clone()));
            }
            Reading::Unsure { candidates, why } => {
                let is_incidental = proposal.confidence == Confidence::Incidental;
                let reason = match why {
                    Ambiguity::WrongWeekday => OfferReason::WrongWeekday,
                    _ if is_incidental && self.scene().value(slot).is_none() => {
                        OfferReason::Suggestion
                    }
                    Ambiguity::Partial => OfferReason::Partial,
                    _ if candidates.len() == 1 => OfferReason::Reading,
                    _ => OfferReason::Unsure,
                };
                return self.offer(slot, reason, candidates, evidence);
            }
            Reading::Sure {
                value,
                converted_from,
            } => (value, converted_from),
        };
        let scene = self.scene();
        let is_focus = scene.is_focus(slot);
        let old = scene.value(slot).cloned();
        if old.as_ref() == Some(value) && scene.standing.fault(slot).is_none() {
            if is_focus && proposal.confidence >= Confidence::Understood {
                self.keep(slot);
            }
            return Fate::Unchanged;
        }
        let interpreted = evidence.source == Origin::Interpreted;
        // Whoever overlooks "Change this to that?" is answering some other question.
        let offer = scene.offer(slot).filter(|it| it.reason.interrupts());
        let overlooks = old.is_some() && offer.is_some_and(|it| !it.candidates.contains(value));
        let ask_first = match (&old, proposal.confidence) {
            (_, Confidence::Guess) => Some(OfferReason::Reading),
            (None, Confidence::Incidental) => Some(OfferReason::Suggestion),
            (Some(_), Confidence::Incidental) => Some(OfferReason::Replacement),
            _ if is_focus && !overlooks => None,
            (None, _) => interpreted.then_some(OfferReason::Suggestion),
            (Some(_), Confidence::Deliberate) if !interpreted => None,
            (Some(_), _) => Some(OfferReason::Replacement),
        };
        if let Some(reason) = ask_first {
            return self.offer(slot, reason, proposal.reading.values(), evidence);
        }
        let command = Command::Answer {
            slot: slot.clone(),
            value: value.clone(),
            evidence: evidence.clone(),
        };
        match self.execute(command) {
            Ok(()) => {
                self.changed(slot, old, converted_from.clone());
                Fate::Stored
            }
            Err(why) => Fate::Refused(why),
        }
    }

    /// Keeps a value for a field that does not apply yet, in case it comes to.
    fn suggest(&mut self, proposal: &Proposal) -> bool {
        let Proposal { slot, evidence, .. } = proposal;
        let values = proposal.reading.values();
        self.offer(slot, OfferReason::Suggestion, values, evidence) == Fate::Offered
    }

    /// Offers those of the candidates that are valid.
    pub fn offer(
        &mut self,
        slot: &Slot,
        mut reason: OfferReason,
        candidates: &[Value],
        evidence: &Evidence,
    ) -> Fate {
        let scene = self.scene();
        let Some(field) = scene.field(slot) else {
            return Fate::Refused(Refusal::UnknownField);
        };
        let check = |value: &Value| field.kind.validate(value, scene.context);
        let mut valid: Vec<Value> = candidates
            .iter()
            .filter(|it| check(it).is_ok())
            .cloned()
            .collect();
        if reason.interrupts() && matches!(valid.as_slice(), [it] if scene.value(slot) == Some(it))
        {
            return Fate::Unchanged;
        }
        match candidates.first().map(check) {
            Some(Err(problem)) if valid.is_empty() => {
                return Fate::Refused(Refusal::Invalid(problem));
            }
            Some(Err(_)) if reason == OfferReason::WrongWeekday => reason = OfferReason::Unsure,
            _ => {}
        }
        // "Did you mean No?" cannot be answered with a yes or a no, so both are offered.
        if let ([Value::Boolean(answer)], true) = (valid.as_slice(), reason.interrupts()) {
            valid.push(Value::Boolean(!answer));
        }
        self.log(DialogueEvent::Offered {
            slot: slot.clone(),
            offer: Offer {
                reason,
                candidates: valid,
                evidence: evidence.clone(),
            },
        });
        Fate::Offered
    }

    pub fn decline_offer(&mut self, slot: &Slot) {
        if self.scene().offer(slot).is_some() {
            self.log(DialogueEvent::Declined { slot: slot.clone() });
        }
    }

    /// Leaves the answer as it is, despite the doubt about it if that is the open question.
    pub fn keep(&mut self, slot: &Slot) {
        let despite = match self.question() {
            Some(Question::Doubt { doubt, .. }) => Some(doubt),
            _ => None,
        };
        let slot = slot.clone();
        let command = Command::Keep {
            slot: slot.clone(),
            despite,
        };
        if self.execute(command).is_ok() {
            self.changed(&slot, None, None);
            self.next = Next::Onward;
        }
    }

    pub fn skip(&mut self, slot: &Slot) -> Result<(), Refusal> {
        let old = self.scene().value(slot).cloned();
        self.execute(Command::Skip { slot: slot.clone() })?;
        self.changed(slot, old, None);
        Ok(())
    }

    pub fn remove_entry(&mut self, group: &str, index: usize) {
        let entry = self
            .scene()
            .group(group)
            .map(|it| label::entry(&it.label, index));
        let group = group.to_owned();
        if self.execute(Command::RemoveEntry { group, index }).is_ok() {
            self.say(course::removed(&entry.unwrap_or_default()));
            self.next = Next::Onward;
        }
    }

    pub fn refuse(&mut self, slot: &Slot, why: &Refusal) {
        let scene = self.scene();
        let Some(field) = scene.field(slot) else {
            return;
        };
        let reason = match why {
            Refusal::Invalid(problem) => {
                let reason = refusal::fault(&field.kind, &Fault::Value(problem.clone()));
                let has_buttons = matches!(field.kind, Kind::Boolean | Kind::Consent);
                match (field.kind.example(scene.context), &field.help) {
                    (Some(example), _) if !has_buttons => refusal::with_example(&reason, &example),
                    (None, Some(help)) => format!("{reason} {}", help.trim()),
                    _ => reason,
                }
            }
            Refusal::Breaks(fault) => refusal::fault(&field.kind, fault),
            Refusal::Required => refusal::required().to_owned(),
            Refusal::TooManyEntries(max) => refusal::too_many_entries(*max),
            _ => return self.say(refusal::not_applicable(&scene.title(slot))),
        };
        if !scene.is_focus(slot) {
            return self.say(refusal::about(&scene.title(slot), &reason));
        }
        let required = field.required;
        self.say(reason);
        self.log(DialogueEvent::Missed { slot: slot.clone() });
        self.stuck = *why == Refusal::Required;
        let scene = self.scene();
        // An offer or a doubt has its own way out, and no Later.
        let stuck = (self.stuck || scene.conversation.misses >= MISSES_BEFORE_WAY_OUT)
            && !scene.is_confirming();
        let is_other = |gap: &Outstanding| agenda::slot_of(gap) != Some(slot);
        if stuck && required && !scene.standing.gaps.iter().any(is_other) {
            self.say(refusal::nothing_else_to_ask());
        } else if stuck {
            self.say(refusal::way_out(required));
        }
    }
}
