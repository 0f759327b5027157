//! The parts of an expression that are taken as true or false, so that `check` can try them out.

use std::collections::BTreeMap;

use super::{Expression, Fault, Function, Operand, Run, Subject, Term, Test, function::OfText};

#[derive(Clone, Copy)]
pub struct Condition<'a> {
    expression: &'a Expression,
    term: &'a Term,
}

/// How a condition uses one input.
#[derive(Clone, Debug)]
pub enum Use<'a> {
    /// Only compared with these literals, or tested for being there. So the outcome can change
    /// only at one of them.
    Compared(Vec<&'a Operand>),
    Other,
}

impl Expression {
    /// The whole of a `when`, a `check` or an `{% if %}`.
    pub fn as_condition(&self) -> Condition<'_> {
        Condition {
            expression: self,
            term: &self.root,
        }
    }

    /// The conditions inside an expression that gives a value, innermost first.
    pub fn conditions(&self) -> Vec<Condition<'_>> {
        self.conditions_from(Role::Value)
    }

    fn conditions_from(&self, role: Role) -> Vec<Condition<'_>> {
        let mut terms = walk(&self.root, role);
        terms.retain(|(_, role)| *role == Role::Condition);
        let inner_first = terms.into_iter().rev();
        let conditions = inner_first.map(|(term, _)| Condition {
            expression: self,
            term,
        });
        conditions.collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Condition,
    Value,
}

/// Every term, each before those inside it.
fn walk(root: &Term, role: Role) -> Vec<(&Term, Role)> {
    let mut terms = vec![(root, role)];
    let mut next = 0;
    while let Some(&(term, role)) = terms.get(next) {
        next += 1;
        let children = term.children().into_iter().enumerate();
        terms.extend(children.map(|(index, child)| (child, term.role_of(index, role))));
    }
    terms
}

impl Term {
    fn role_of(&self, child: usize, own: Role) -> Role {
        match (self, child) {
            (Self::Not(_), _) | (Self::If(_), 0) => Role::Condition,
            // `size or "M"` gives a default; `size == "S" or "M"` and `"S" or "M"` do not.
            (Self::Or(two), _) if matches!(two[0], Self::Tests(..) | Self::Literal(_)) => {
                Role::Condition
            }
            (Self::And(two), _) if matches!(two[0], Self::Literal(_)) => Role::Condition,
            (Self::And(_) | Self::Or(_), _) => own,
            _ => Role::Value,
        }
    }
}

impl<'a> Condition<'a> {
    /// The conditions that make up a whole one, innermost first and itself last.
    pub fn parts(self) -> Vec<Self> {
        self.expression.conditions_from(Role::Condition)
    }

    pub fn expression(self) -> &'a Expression {
        self.expression
    }

    pub fn literal(self) -> Option<&'a Operand> {
        match self.term {
            Term::Literal(literal) => Some(literal),
            _ => None,
        }
    }

    /// What it takes as true or false with no comparison: `a`, `a is true`, `selectattr("a")`.
    pub fn bare_subjects(self) -> Vec<Subject<'a>> {
        let is_truth = |test: &Test| matches!(test, Test::True | Test::False);
        let tested = walk(self.term, Role::Condition).into_iter();
        let subjects = tested.filter_map(|(term, role)| match term {
            Term::Tests(first, tests) if tests.iter().all(|(test, _)| is_truth(test)) => {
                self.expression.subject(first)
            }
            Term::Select(selection) if is_truth(&selection.test) => {
                selection.attribute.as_deref().map(Subject::Attribute)
            }
            _ if role == Role::Condition => self.expression.subject(term),
            _ => None,
        });
        subjects.collect()
    }

    /// Whether it has a plain `true` or `false` for a part, as when an author switches it off.
    pub fn has_switch(self) -> bool {
        let mut terms = walk(self.term, Role::Condition).into_iter();
        terms.any(|it| matches!(it, (Term::Literal(Operand::Bool(_)), Role::Condition)))
    }

    pub fn tests_presence(self) -> bool {
        let mut terms = walk(self.term, Role::Condition).into_iter();
        terms.any(|(term, _)| term.tests_presence())
    }

    /// By the input's index in the expression.
    pub fn uses(self) -> BTreeMap<usize, Use<'a>> {
        let mut uses = BTreeMap::new();
        let mut pending = vec![(self.term, Role::Condition)];
        while let Some((term, role)) = pending.pop() {
            let (index, literals) = match (term, comparison(term)) {
                (_, Some((index, literals))) => (index, Some(literals)),
                (Term::Input(index), _) => (*index, (role == Role::Condition).then(Vec::new)),
                _ => {
                    let children = term.children().into_iter().enumerate();
                    pending.extend(children.map(|(at, child)| (child, term.role_of(at, role))));
                    continue;
                }
            };
            match (
                uses.entry(index).or_insert(Use::Compared(Vec::new())),
                literals,
            ) {
                (Use::Compared(known), Some(more)) => known.extend(more),
                (known, _) => *known = Use::Other,
            }
        }
        uses
    }

    pub fn run(self, mut run: Run<'_>) -> Result<Operand, Fault> {
        run.term(self.term)
    }
}

/// The input and the literals, if the term compares one input with nothing but literals.
fn comparison(term: &Term) -> Option<(usize, Vec<&Operand>)> {
    let Term::Tests(_, tests) = term else {
        return None;
    };
    let is_plain = |(test, right): &(Test, Term)| match test {
        Test::In | Test::NotIn => matches!(right, Term::List(_)),
        Test::StartingWith | Test::EndingWith | Test::DivisibleBy | Test::Odd | Test::Even => false,
        _ => true,
    };
    let (mut input, mut literals) = (None, Vec::new());
    for (side, _) in walk(term, Role::Value).into_iter().skip(1) {
        match side {
            Term::Input(index) if *input.get_or_insert(*index) == *index => {}
            Term::Literal(literal) => literals.extend(literal.is_present().then_some(literal)),
            Term::List(_) | Term::Call(Function::OfText(OfText::Lower | OfText::Upper), _) => {}
            _ => return None,
        }
    }
    Some((input?, literals)).filter(|_| tests.iter().all(is_plain))
}
