//! What lies between the answers so far and a complete form.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{Doubt, QualificationState};
use crate::{
    form::{BrokenRule, Evaluation, Form, Item, Level, Position, Slot},
    value::{Context, EmailTypo, Kind, Value, ValueRefusal},
};

/// Worked out twice in every turn, so it copies nothing for a field that is merely unanswered.
#[derive(Debug)]
pub struct Progress<'f> {
    pub evaluation: Evaluation<'f>,
    /// By position.
    concerns: BTreeMap<usize, Concern>,
}

#[derive(Debug)]
enum Concern {
    SentBack,
    Invalid(AnswerRefusal),
    Doubted(Doubt),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outstanding<'a> {
    /// Neither answered nor skipped.
    Unanswered(&'a Slot),
    SentBack(&'a Slot),
    /// Another answer or the passing of time has made it so.
    Invalid(&'a Slot),
    Doubted(&'a Slot, &'a Doubt),
    /// This repeating group may get another entry.
    OpenGroup(&'a str),
}

#[derive(Clone, Debug, PartialEq)]
pub enum AnswerRefusal {
    Value(ValueRefusal),
    Rule { message: String, private: bool },
}

impl From<&BrokenRule<'_>> for AnswerRefusal {
    fn from(broken: &BrokenRule<'_>) -> Self {
        Self::Rule {
            message: broken.message.to_owned(),
            private: broken.private,
        }
    }
}

impl<'a> Outstanding<'a> {
    pub fn slot(self) -> Option<&'a Slot> {
        match self {
            Self::Unanswered(slot)
            | Self::SentBack(slot)
            | Self::Invalid(slot)
            | Self::Doubted(slot, _) => Some(slot),
            Self::OpenGroup(_) => None,
        }
    }
}

impl Progress<'_> {
    /// In form order.
    pub fn outstanding(&self) -> impl Iterator<Item = Outstanding<'_>> {
        (0..self.evaluation.positions.len()).filter_map(|at| self.outstanding_at(at))
    }

    /// Those about an answer that has been given, in form order.
    pub fn concerns(&self) -> impl Iterator<Item = Outstanding<'_>> {
        self.concerns
            .keys()
            .filter_map(|at| self.outstanding_at(*at))
    }

    pub fn outstanding_for(&self, slot: &Slot) -> Option<Outstanding<'_>> {
        self.outstanding_at(self.evaluation.position_of(slot)?)
    }

    fn outstanding_at(&self, at: usize) -> Option<Outstanding<'_>> {
        let item = match &self.evaluation.positions[at] {
            Position::AddAnother { group, .. } => return Some(Outstanding::OpenGroup(&group.name)),
            Position::Field(item) => item,
        };
        let is_open =
            item.value.is_none() && !item.skipped && !matches!(item.field.kind, Kind::Computed);
        match self.concerns.get(&at) {
            Some(Concern::SentBack) => Some(Outstanding::SentBack(item.slot)),
            Some(Concern::Invalid(_)) => Some(Outstanding::Invalid(item.slot)),
            Some(Concern::Doubted(doubt)) => Some(Outstanding::Doubted(item.slot, doubt)),
            None => is_open.then_some(Outstanding::Unanswered(item.slot)),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.outstanding().next().is_none()
    }

    /// Whether nothing but this field is left to ask about.
    pub fn is_last(&self, slot: &Slot) -> bool {
        self.outstanding().all(|it| it.slot() == Some(slot))
    }

    pub fn refusal_of(&self, slot: &Slot) -> Option<&AnswerRefusal> {
        match self.concerns.get(&self.evaluation.position_of(slot)?)? {
            Concern::Invalid(refused) => Some(refused),
            Concern::SentBack | Concern::Doubted(_) => None,
        }
    }
}

impl QualificationState {
    /// Linear in the size of the form.
    pub fn progress<'f>(&self, form: &'f Form, now: Timestamp) -> Progress<'f> {
        let context = form.context(now);
        let evaluation = form.evaluate(&self.answers, context.today);
        let submitted = self.conversation.submitted.as_ref();
        let submitted = submitted.map(|answers| form.evaluate(answers, context.today));
        let mut concerns = BTreeMap::new();
        for (at, position) in evaluation.positions.iter().enumerate() {
            if let Position::Field(item) = position
                && let Some(concern) = self.concern(item, submitted.as_ref(), &evaluation, context)
            {
                concerns.insert(at, concern);
            }
        }
        Progress {
            evaluation,
            concerns,
        }
    }

    /// What only the passing of time has made wrong with an answer since it was `submitted`, such
    /// as a start date gone by, is not held against it.
    fn concern(
        &self,
        item: &Item<'_>,
        submitted: Option<&Evaluation<'_>>,
        evaluation: &Evaluation<'_>,
        context: Context<'_>,
    ) -> Option<Concern> {
        let conversation = &self.conversation;
        if conversation.to_revisit.contains(item.slot) {
            return Some(Concern::SentBack);
        }
        // The person could do nothing about a fixed answer.
        let value = item.value.as_ref().filter(|_| !item.field.fixed)?;
        let accepted = submitted
            .and_then(|it| it.item(item.slot))
            .filter(|it| it.value == item.value);
        // The value was valid when it was stored, and only a date's bounds can have moved since.
        if matches!(item.field.kind, Kind::Date(_) | Kind::DateTime(_))
            && accepted.is_none()
            && let Err(problem) = item.field.kind.validate(value, context)
        {
            return Some(Concern::Invalid(AnswerRefusal::Value(problem)));
        }
        if item.broken_rules.is_empty()
            && conversation.doubts.is_empty()
            && !matches!(value, Value::Email(_))
        {
            return None;
        }
        let excused =
            |id: &str| accepted.is_some_and(|it| it.broken_rules.iter().any(|old| old.id == id));
        let mut errors = item
            .broken_rules
            .iter()
            .filter(|it| it.level == Level::Error);
        if let Some(broken) = errors.find(|broken| !excused(broken.id)) {
            return Some(Concern::Invalid(broken.into()));
        }
        doubts_about(item, evaluation)
            .filter(|doubt| !matches!(doubt, Doubt::Warning { message } if excused(message)))
            .chain(conversation.doubts.get(item.slot).cloned())
            .find(|doubt| !conversation.has_kept(item.slot, doubt))
            .map(Concern::Doubted)
    }

    /// Whether the person kept this answer despite a doubt that still holds.
    pub(super) fn is_doubted(&self, item: &Item<'_>, evaluation: &Evaluation<'_>) -> bool {
        let mut kept = self.conversation.kept.get(item.slot).into_iter().flatten();
        kept.any(|kept| {
            matches!(kept, Doubt::Weekday | Doubt::Model { .. })
                || doubts_about(item, evaluation).any(|doubt| doubt.repeats(kept))
        })
    }
}

fn doubts_about(item: &Item<'_>, evaluation: &Evaluation<'_>) -> impl Iterator<Item = Doubt> {
    let warnings = item
        .broken_rules
        .iter()
        .filter(|it| it.level == Level::Warning);
    let warnings = warnings.map(|broken| Doubt::Warning {
        message: broken.id.to_owned(),
    });
    email_slip(item, evaluation).into_iter().chain(warnings)
}

fn email_slip(item: &Item<'_>, evaluation: &Evaluation<'_>) -> Option<Doubt> {
    let Some(Value::Email(address)) = &item.value else {
        return None;
    };
    let owner = item.field.resembles.as_deref().and_then(|field| {
        let in_same_entry = Slot {
            field: field.to_owned(),
            entry: item.slot.entry.clone(),
        };
        let owner = evaluation.item(&in_same_entry);
        owner.or_else(|| evaluation.item(&Slot::single(field)))
    });
    // A fix spelt from a private name would carry that name into an open answer.
    let owner = owner.filter(|owner| item.field.is_private() || !owner.field.is_private());
    let name = owner.and_then(|owner| match &owner.value {
        Some(Value::Text(name)) => Some(name.as_str()),
        _ => None,
    });
    Some(match EmailTypo::spot(address, name)? {
        EmailTypo::Name { name, typed, fixed } => Doubt::NameInAddress { name, typed, fixed },
        EmailTypo::Domain { fixed } => Doubt::MailDomain { fixed },
    })
}
