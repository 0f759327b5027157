//! Turns forward jumps into the condition under which each step of a form is reached.
//!
//! A hidden answer is blank, so `b == "Yes"` already says that `b` was reached. That keeps the
//! conditions short, where listing every way to a step would double them at each jump.

use std::rc::Rc;

use super::condition::{Predicate, Prover, TestedField};

/// The target of a jump that ends the form.
pub const END: usize = usize::MAX;

/// Takes the steps in order: `arrive`, `asks` for each question, and then `leave`.
#[derive(Default)]
pub struct JumpRoute {
    steps: Vec<RouteStep>,
    jumps: Vec<Jump>,
    prover: Prover,
}

struct RouteStep {
    reached: Predicate,
    /// The same condition, put as "its required question has an answer".
    answered: Option<Predicate>,
    /// The last step that every way to this one passes through.
    gate: usize,
}

struct Jump {
    from: usize,
    to: usize,
    taken: Predicate,
}

impl JumpRoute {
    /// Goes to the next step and gives its condition, which `abbreviate` may put in other words.
    pub fn arrive(&mut self, abbreviate: impl FnOnce(Predicate) -> Predicate) -> Predicate {
        let here = self.steps.len();
        let ways: Vec<&Jump> = self.jumps.iter().filter(|jump| jump.to == here).collect();
        let gate = ways.iter().map(|jump| jump.from);
        let gate = gate.reduce(|a, b| self.common_gate(a, b)).unwrap_or(0);
        let reached = abbreviate(match ways[..] {
            [] => (here == 0).into(),
            [only] => only.taken.clone(),
            _ => {
                let past = self
                    .jumps
                    .iter()
                    .filter(|it| it.from >= gate && it.to > here);
                let passed_by = Predicate::any(past.map(|jump| jump.taken.clone()));
                let led_here = Predicate::any(ways.iter().map(|jump| jump.taken.clone()));
                match passed_by == Predicate::NEVER {
                    true => self.steps[gate].reached.clone(),
                    false => self.shortest([self.when_at(gate, &!passed_by), led_here]),
                }
            }
        });
        self.steps.push(RouteStep {
            reached: reached.clone(),
            answered: None,
            gate,
        });
        reached
    }

    pub fn asks(&mut self, subject: &Rc<TestedField>, required: bool) {
        if let Some(step) = self.steps.last_mut() {
            self.prover.learn(subject, &step.reached, required);
            step.answered = required
                .then(|| subject.answered())
                .or(step.answered.take());
        }
    }

    /// The first jump whose condition holds is taken. With none, the next step follows.
    pub fn leave(&mut self, jumps: Vec<(Predicate, usize)>) {
        let from = self.steps.len() - 1;
        let mut targets: Vec<(Predicate, usize)> = Vec::new();
        let mut none_yet = Predicate::ALWAYS;
        for (condition, to) in jumps.into_iter().chain([(Predicate::ALWAYS, from + 1)]) {
            let chosen = none_yet.and(&condition);
            match targets.iter_mut().find(|(_, known)| *known == to) {
                Some((earlier, _)) => *earlier = earlier.or(&chosen),
                None if chosen != Predicate::NEVER => targets.push((chosen, to)),
                None => {}
            }
            none_yet = none_yet.and(&!condition);
        }
        if let [(only, _)] = &mut targets[..] {
            *only = Predicate::ALWAYS;
        }
        self.jumps.retain(|jump| jump.to > from);
        for (chosen, to) in targets {
            let taken = self.when_here(&chosen);
            self.jumps
                .extend((taken != Predicate::NEVER).then_some(Jump { from, to, taken }));
        }
    }

    /// The current step is reached, and the condition holds.
    pub fn when_here(&self, condition: &Predicate) -> Predicate {
        self.when_at(self.steps.len() - 1, condition)
    }

    fn when_at(&self, step: usize, condition: &Predicate) -> Predicate {
        let RouteStep {
            reached, answered, ..
        } = &self.steps[step];
        match condition.is_constant() || *reached == Predicate::NEVER {
            true => reached.and(condition),
            false => self.shortest(answered.iter().chain([reached]).map(|it| it.and(condition))),
        }
    }

    fn shortest(&self, equals: impl IntoIterator<Item = Predicate>) -> Predicate {
        let shortened = equals.into_iter().map(|it| self.prover.shortened(it));
        let length = |it: &Predicate| (!it.is_constant(), it.code().text.len());
        shortened.min_by_key(length).unwrap_or_default()
    }

    fn common_gate(&self, mut a: usize, mut b: usize) -> usize {
        while a != b {
            (a, b) = (a.min(b), self.steps[a.max(b)].gate);
        }
        a
    }
}
