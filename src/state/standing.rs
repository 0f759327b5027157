//! What lies between the answers so far and a complete form.

use jiff::Timestamp;

use super::{Doubt, QualificationState};
use crate::{
    form::{BrokenRule, Evaluation, Form, Item, Level, Position, Slot},
    value::{Context, EmailSlip, Kind, Problem, Value},
};

#[derive(Debug)]
pub struct Progress<'f> {
    pub evaluation: Evaluation<'f>,
    /// In form order. The form is complete when there are none.
    pub gaps: Vec<Outstanding>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outstanding {
    /// Neither answered nor skipped.
    Unanswered(Slot),
    SentBack(Slot),
    /// Another answer or the passing of time has made it so.
    Invalid(Slot, Fault),
    Doubted(Slot, Doubt),
    /// This repeating group may get another entry.
    OpenGroup(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Value(Problem),
    Rule { message: String, private: bool },
}

impl From<&BrokenRule<'_>> for Fault {
    fn from(breach: &BrokenRule<'_>) -> Self {
        Self::Rule {
            message: breach.message.to_owned(),
            private: breach.private,
        }
    }
}

impl Outstanding {
    pub fn slot(&self) -> Option<&Slot> {
        match self {
            Self::Unanswered(slot)
            | Self::SentBack(slot)
            | Self::Invalid(slot, _)
            | Self::Doubted(slot, _) => Some(slot),
            Self::OpenGroup(_) => None,
        }
    }
}

impl Progress<'_> {
    /// Whether nothing but this field is left to ask about.
    pub fn is_last_gap(&self, slot: &Slot) -> bool {
        self.gaps.iter().all(|gap| gap.slot() == Some(slot))
    }

    pub fn fault(&self, slot: &Slot) -> Option<&Fault> {
        self.gaps.iter().find_map(|gap| match gap {
            Outstanding::Invalid(invalid, fault) if invalid == slot => Some(fault),
            _ => None,
        })
    }
}

impl QualificationState {
    /// Linear in the size of the form.
    pub fn standing<'f>(&self, form: &'f Form, now: Timestamp) -> Progress<'f> {
        let context = form.context(now);
        let evaluation = form.evaluate(&self.answers, context.today);
        let submitted = self.conversation.submitted.as_ref();
        let submitted = submitted.map(|answers| form.evaluate(answers, context.today));
        let gap = |position: &Position<'_>| match position {
            Position::AddAnother { group, .. } => Some(Outstanding::OpenGroup(group.name.clone())),
            Position::Field(item) => {
                let before = submitted.as_ref().and_then(|it| it.item(&item.slot));
                let unchanged = before.filter(|before| before.value == item.value);
                self.gap(item, unchanged, &evaluation, context)
            }
        };
        let gaps = evaluation.positions.iter().filter_map(gap).collect();
        Progress { evaluation, gaps }
    }

    /// `accepted` is the same answer in the last submission. What only the passing of time has
    /// since made wrong with it, such as a start date gone by, is not held against it.
    fn gap(
        &self,
        item: &Item<'_>,
        accepted: Option<&Item<'_>>,
        evaluation: &Evaluation<'_>,
        context: Context<'_>,
    ) -> Option<Outstanding> {
        let slot = || item.slot.clone();
        let asked = !matches!(item.field.kind, Kind::Computed);
        if self.conversation.to_revisit.contains(&item.slot) {
            return Some(Outstanding::SentBack(slot()));
        }
        let Some(value) = &item.value else {
            return (asked && !item.skipped).then(|| Outstanding::Unanswered(slot()));
        };
        if asked
            && accepted.is_none()
            && let Err(problem) = item.field.kind.validate(value, context)
        {
            return Some(Outstanding::Invalid(slot(), Fault::Value(problem)));
        }
        let excused = |message: &str| {
            accepted.is_some_and(|it| it.breaches.iter().any(|old| old.message == message))
        };
        let mut errors = item.breaches.iter().filter(|it| it.level == Level::Error);
        if let Some(breach) = errors.find(|breach| !excused(breach.message)) {
            return Some(Outstanding::Invalid(slot(), breach.into()));
        }
        doubts_about(item, evaluation)
            .filter(|doubt| !matches!(doubt, Doubt::Warning { message } if excused(message)))
            .chain(self.conversation.doubts.get(&item.slot).cloned())
            .find(|doubt| !self.conversation.has_kept(&item.slot, doubt))
            .map(|doubt| Outstanding::Doubted(slot(), doubt))
    }

    /// Whether the person kept this answer despite a doubt that still holds.
    pub(super) fn is_doubted(&self, item: &Item<'_>, evaluation: &Evaluation<'_>) -> bool {
        let mut kept = self.conversation.kept.get(&item.slot).into_iter().flatten();
        kept.any(|kept| {
            matches!(kept, Doubt::Weekday | Doubt::Model { .. })
                || doubts_about(item, evaluation).any(|doubt| doubt.repeats(kept))
        })
    }
}

fn doubts_about(item: &Item<'_>, evaluation: &Evaluation<'_>) -> impl Iterator<Item = Doubt> {
    let warnings = item.breaches.iter().filter(|it| it.level == Level::Warning);
    let warnings = warnings.map(|breach| Doubt::Warning {
        message: breach.message.to_owned(),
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
    Some(match EmailSlip::spot(address, name)? {
        EmailSlip::Name { name, typed, fixed } => Doubt::NameInAddress { name, typed, fixed },
        EmailSlip::Domain { fixed } => Doubt::MailDomain { fixed },
    })
}
