//! A value put forward for a field. The reader, the model and the buttons all make these.

use crate::{form::Slot, state::Evidence, value::Reading};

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

impl Proposal {
    /// What the person picked or typed for this very field.
    pub fn deliberate(slot: &Slot, reading: Reading, evidence: Evidence) -> Self {
        Self {
            slot: slot.clone(),
            reading,
            evidence,
            confidence: Confidence::Deliberate,
        }
    }
}
