//! The parts of an expression that are taken as true or false, so that `check` can try them out.

use std::collections::BTreeMap;

use super::{
    Evaluated, Expression, Function, Interpreter, NamedField, Operand, Term, Test, function::OfText,
};

#[derive(Clone, Copy)]
pub struct Condition<'a> {
    pub expression: &'a Expression,
    term: &'a Term,
}

/// How a condition uses one input.
#[derive(Clone, Debug)]
pub enum Usage<'a> {
    /// Only compared with these literals, or tested for being there. So the outcome can change
    /// only at one of them.
    Compared(Vec<&'a Operand>),
    Other,
}

impl Expression {
    /// The whole of a `when`, a `check` or an `{% if %}`.
    pub fn as_condition(&self) -> Option<Condition<'_>> {
        let (expression, term) = (self, &self.root);
        (self.placement.is_condition()).then_some(Condition { expression, term })
    }

    /// Every part that is taken as true or false, innermost first.
    pub fn conditions(&self) -> Vec<Condition<'_>> {
        let whole = self
            .as_condition()
            .map_or(ReadAs::Value, |_| ReadAs::Condition);
        let mut terms = self.root.walk(whole);
        terms.retain(|(_, read_as)| *read_as == ReadAs::Condition);
        let (expression, inner_first) = (self, terms.into_iter().rev());
        (inner_first.map(|(term, _)| Condition { expression, term })).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ReadAs {
    Condition,
    Value,
}

impl Term {
    /// Every term, each before those inside it.
    pub(super) fn walk(&self, read_as: ReadAs) -> Vec<(&Term, ReadAs)> {
        let mut terms = vec![(self, read_as)];
        let mut next = 0;
        while let Some(&(term, read_as)) = terms.get(next) {
            next += 1;
            terms.extend(term.children_read_as(read_as));
        }
        terms
    }

    fn children_read_as(&self, own: ReadAs) -> impl Iterator<Item = (&Term, ReadAs)> {
        let children = self.children().into_iter().enumerate();
        children.map(move |(index, child)| (child, self.child_read_as(index, own)))
    }

    fn child_read_as(&self, child: usize, own: ReadAs) -> ReadAs {
        match (self, child) {
            (Self::Not(_), _) | (Self::If(_), 0) => ReadAs::Condition,
            // `size or "M"` gives a default; `size == "S" or "M"` and `"S" or "M"` do not.
            (Self::Or(two), _) if matches!(two[0], Self::Tests(..) | Self::Literal(_)) => {
                ReadAs::Condition
            }
            (Self::And(two), _) if matches!(two[0], Self::Literal(_)) => ReadAs::Condition,
            (Self::And(_) | Self::Or(_), _) => own,
            _ => ReadAs::Value,
        }
    }
}

impl<'a> Condition<'a> {
    pub fn literal(self) -> Option<&'a Operand> {
        match self.term {
            Term::Literal(literal) => Some(literal),
            _ => None,
        }
    }

    /// What it takes as true or false with no comparison: `a`, `a is true`, `selectattr("a")`.
    pub fn bare_subjects(self) -> Vec<NamedField<'a>> {
        let is_truth = |test: &Test| matches!(test, Test::True | Test::False);
        let tested = self.term.walk(ReadAs::Condition).into_iter();
        let subjects = tested.filter_map(|(term, read_as)| match term {
            Term::Tests(first, tests) if tests.iter().all(|(test, _)| is_truth(test)) => {
                self.expression.subject(first)
            }
            Term::Select(selection) if is_truth(&selection.test) => {
                selection.attribute.as_deref().map(NamedField::Attribute)
            }
            _ if read_as == ReadAs::Condition => self.expression.subject(term),
            _ => None,
        });
        subjects.collect()
    }

    /// Whether it has a plain `true` or `false` for a part, as when an author switches it off.
    pub fn has_switch(self) -> bool {
        let mut terms = self.term.walk(ReadAs::Condition).into_iter();
        terms.any(|it| matches!(it, (Term::Literal(Operand::Bool(_)), ReadAs::Condition)))
    }

    pub fn tests_presence(self) -> bool {
        let mut terms = self.term.walk(ReadAs::Condition).into_iter();
        terms.any(|(term, _)| term.tests_presence())
    }

    /// By the input's index in the expression.
    pub fn uses(self) -> BTreeMap<usize, Usage<'a>> {
        let mut uses = BTreeMap::new();
        let mut pending = vec![(self.term, ReadAs::Condition)];
        while let Some((term, read_as)) = pending.pop() {
            let (index, literals) = match (term, comparison(term)) {
                (_, Some((index, literals))) => (index, Some(literals)),
                (Term::Input(index), _) => (*index, (read_as == ReadAs::Condition).then(Vec::new)),
                _ => {
                    pending.extend(term.children_read_as(read_as));
                    continue;
                }
            };
            let known = uses.entry(index).or_insert(Usage::Compared(Vec::new()));
            match (known, literals) {
                (Usage::Compared(known), Some(more)) => known.extend(more),
                (known, _) => *known = Usage::Other,
            }
        }
        uses
    }

    pub fn run(self, mut run: Interpreter<'_>) -> Evaluated {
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
    for (side, _) in term.walk(ReadAs::Value).into_iter().skip(1) {
        match side {
            Term::Input(index) if *input.get_or_insert(*index) == *index => {}
            Term::Literal(literal) => literals.extend(literal.is_present().then_some(literal)),
            Term::List(_) | Term::Call(Function::OfText(OfText::Lower | OfText::Upper), _) => {}
            _ => return None,
        }
    }
    Some((input?, literals)).filter(|_| tests.iter().all(is_plain))
}
