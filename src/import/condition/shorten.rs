//! Drops the parts of a condition that can make no difference.

use std::{
    cell::Cell,
    collections::{BTreeSet, HashMap},
    rc::Rc,
};

use super::{Predicate, TestedField};

/// Parts of conditions that may be visited for one form, and for one proof. Without a proof, a
/// condition is only longer than it need be.
const STEPS: usize = 4_000_000;
const PROOF_STEPS: usize = 20_000;
/// How many questions' own conditions one proof takes into account.
const QUESTIONS: usize = 8;

/// Knows when each question is asked, and so which answers can occur together.
#[derive(Default)]
pub struct Prover {
    facts: HashMap<String, Predicate>,
    steps: Cell<usize>,
}

impl Prover {
    pub fn learn(&mut self, subject: &Rc<TestedField>, asked: &Predicate, required: bool) {
        let only_if_asked = asked.or(&!subject.answered());
        let always_if_asked =
            Predicate::any([(!required).into(), !asked.clone(), subject.answered()]);
        let fact = only_if_asked.and(&always_if_asked);
        self.facts.insert(subject.name.clone(), fact);
    }

    pub fn shortened(&self, mut condition: Predicate) -> Predicate {
        let facts = self.facts_behind(&condition);
        while self.steps.get() < STEPS {
            let length = condition.code().text.len();
            let is_better = |other: &Predicate| {
                let differ = |a: &Predicate, b: &Predicate| {
                    Predicate::all([a.clone(), !b.clone(), facts.clone()])
                };
                self.spend(length) < STEPS
                    && (other.is_constant() || other.code().text.len() < length)
                    && self.is_impossible(&differ(other, &condition))
                    && self.is_impossible(&differ(&condition, other))
            };
            let constants = [Predicate::ALWAYS, Predicate::NEVER].into_iter();
            let better = constants.chain(condition.variations()).find(is_better);
            match better {
                Some(constant) if constant.is_constant() => return constant,
                Some(shorter) => condition = shorter,
                None => break,
            }
        }
        condition
    }

    fn is_impossible(&self, condition: &Predicate) -> bool {
        self.refute(condition, STEPS.min(self.steps.get() + PROOF_STEPS))
    }

    fn spend(&self, steps: usize) -> usize {
        self.steps.set(self.steps.get() + steps);
        self.steps.get()
    }

    fn facts_behind(&self, condition: &Predicate) -> Predicate {
        let (mut facts, mut seen) = (vec![condition.clone()], BTreeSet::new());
        let mut next = 0;
        while let Some(fact) = facts.get(next).cloned() {
            next += 1;
            for leaf in fact.leaves() {
                let Some(subject) = leaf.subject() else {
                    continue;
                };
                if let Predicate::Test(test, _) = leaf {
                    let fact = Predicate::Test(test.clone(), false).or(&subject.answered());
                    facts.extend((!facts[1..].contains(&fact)).then_some(fact));
                }
                if seen.len() < QUESTIONS && seen.insert(subject.name.clone()) {
                    facts.extend(self.facts.get(&subject.name).cloned());
                }
            }
        }
        Predicate::all(facts.into_iter().skip(1))
    }

    /// Tries each case of one test or answer, and then of the next.
    fn refute(&self, condition: &Predicate, limit: usize) -> bool {
        let leaves = condition.leaves();
        if leaves.is_empty() || self.spend(leaves.len()) > limit {
            return *condition == Predicate::NEVER;
        }
        let refuted = |outcome: &dyn Fn(&Predicate) -> Option<bool>| {
            self.refute(&condition.given(outcome), limit)
        };
        // A test that stands alone has one case that fails at once.
        let alone = match condition {
            Predicate::All(parts) => parts.iter().find(|it| !matches!(it, Predicate::Any(_))),
            _ => None,
        };
        match alone.unwrap_or(leaves[0]) {
            Predicate::Answer(subject, _) => {
                let values = |leaf: &Predicate| match leaf {
                    Predicate::Answer(other, values) if other.name == subject.name => {
                        Some(values.clone())
                    }
                    _ => None,
                };
                let sets = leaves.iter().filter_map(|leaf| values(leaf));
                let cuts: BTreeSet<_> = sets
                    .flat_map(|it| it.cuts)
                    .map(Some)
                    .chain([None])
                    .collect();
                refuted(&|leaf| Some(values(leaf)?.blank))
                    && (cuts.iter()).all(|cut| refuted(&|leaf| Some(values(leaf)?.holds(*cut))))
            }
            Predicate::Test(test, _) => [true, false].into_iter().all(|outcome| {
                refuted(&|leaf| match leaf {
                    Predicate::Test(other, wanted) if other == test => Some(*wanted == outcome),
                    _ => None,
                })
            }),
            _ => false,
        }
    }
}

impl Predicate {
    pub fn reads(&self, name: &str) -> bool {
        self.leaves()
            .iter()
            .filter_map(|leaf| leaf.subject())
            .any(|it| it.name == name)
    }

    fn subject(&self) -> Option<&Rc<TestedField>> {
        match self {
            Self::Answer(subject, _) => Some(subject),
            Self::Test(test, _) => test.needs.as_ref(),
            _ => None,
        }
    }

    fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::leaves).collect(),
            leaf => vec![leaf],
        }
    }

    fn given(&self, outcome: &dyn Fn(&Self) -> Option<bool>) -> Self {
        match self {
            Self::All(parts) => Self::all(parts.iter().map(|part| part.given(outcome))),
            Self::Any(parts) => Self::any(parts.iter().map(|part| part.given(outcome))),
            leaf => outcome(leaf).map_or_else(|| leaf.clone(), Self::from),
        }
    }

    /// Each condition that lacks one part of this one, or differs about one blank answer.
    fn variations(&self) -> Box<dyn Iterator<Item = Self> + '_> {
        match self {
            Self::All(parts) | Self::Any(parts) => {
                Box::new((0..parts.len()).flat_map(move |index| {
                    let changes = [None]
                        .into_iter()
                        .chain(parts[index].variations().map(Some));
                    changes.map(move |change| {
                        let mut parts = parts.clone();
                        parts.splice(index..=index, change);
                        match self {
                            Self::All(_) => Self::all(parts),
                            _ => Self::any(parts),
                        }
                    })
                }))
            }
            Self::Answer(subject, values) => {
                let mut values = values.clone();
                values.blank = !values.blank;
                Box::new([subject.among(values)].into_iter())
            }
            Self::Test(..) => Box::new(std::iter::empty()),
        }
    }
}
