//! Runs an expression, within a budget.

use super::{
    Evaluated, EvaluationError, Expression, Function, Input, ListFilter, Operand, Term, Test,
    comparison::text,
};
use crate::form::{Form, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Live,
    /// On sample values when a form is loaded. It takes every branch, to find each mismatch of
    /// types, and overlooks errors that come only of the samples.
    TypeCheck,
}

/// Gives an input's value. It is asked only for the inputs that are reached.
type Inputs<'a> = &'a dyn Fn(&Input) -> Evaluated;

pub struct Interpreter<'a> {
    expression: &'a Expression,
    read: Inputs<'a>,
    form: &'a Form,
    mode: Mode,
    fuel: usize,
}

impl<'a> Interpreter<'a> {
    pub fn new(expression: &'a Expression, read: Inputs<'a>, form: &'a Form, mode: Mode) -> Self {
        Self {
            expression,
            read,
            form: expression.translation(form),
            mode,
            fuel: limits::FUEL,
        }
    }

    pub fn run(mut self) -> Evaluated {
        self.term(&self.expression.root)
    }

    pub(super) fn term(&mut self, term: &Term) -> Evaluated {
        let result = match self.unmetered(term) {
            Err(EvaluationError::OutOfRange | EvaluationError::NoResult(_))
                if self.mode == Mode::TypeCheck =>
            {
                Operand::Unknown
            }
            result => result?,
        };
        self.burn(result.weight())?;
        match result {
            Operand::Text(text) if text.len() > limits::RESULT_BYTES => {
                Err(EvaluationError::TooMuch)
            }
            result => Ok(result),
        }
    }

    fn burn(&mut self, fuel: usize) -> Result<(), EvaluationError> {
        self.fuel = self
            .fuel
            .checked_sub(fuel)
            .ok_or(EvaluationError::TooMuch)?;
        Ok(())
    }

    fn unmetered(&mut self, term: &Term) -> Evaluated {
        match term {
            Term::Literal(literal) => Ok(literal.clone()),
            Term::Input(index) => (self.read)(&self.expression.inputs[*index]),
            Term::List(terms) => self.each(terms).map(Operand::List),
            Term::Record(named) => self.record(named),
            Term::Attribute(term, name) => self.term(term)?.attribute(name),
            Term::Index(two) => self.both(two, Operand::index),
            Term::Not(term) => self.term(term).map(|it| Operand::Bool(!it.is_true())),
            Term::And(two) => self.and(two),
            Term::Or(two) => self.or(two),
            Term::If(three) => self.choose(three),
            Term::Arithmetic(operator, two) => self.both(two, |a, b| operator.apply(a, b)),
            Term::Tests(first, tests) => {
                let first = match term.tests_presence() {
                    true => self.term_or_absent(first),
                    false => self.term(first),
                };
                self.tests(first?, tests)
            }
            Term::Call(Function::Default, terms) => {
                let terms = terms.iter().map(|term| self.term_or_absent(term));
                let operands: Vec<_> = terms.collect::<Result<_, _>>()?;
                Function::Default.apply(&operands, &self.form.locale)
            }
            Term::Select(selection) => self.select(selection),
            Term::Matches(term, pattern) => Ok(match self.term(term)? {
                Operand::Absent | Operand::Unknown => Operand::Unknown,
                Operand::Number(it) => Operand::Bool(pattern.is_match(&it.normalize().to_string())),
                other => Operand::Bool(pattern.is_match(text(&other)?)),
            }),
            Term::Label(term, number) => {
                let options = self.form.field_at(*number).kind.options();
                self.term(term).map(|it| it.labelled(options))
            }
            Term::Call(function, terms) => function.apply(&self.each(terms)?, &self.form.locale),
        }
    }

    /// Where the author has said what to do without a result.
    fn term_or_absent(&mut self, term: &Term) -> Evaluated {
        match self.term(term) {
            Err(EvaluationError::NoResult(_)) => Ok(Operand::Absent),
            result => result,
        }
    }

    /// A name alone, as in `ratio or 0` and `ratio if ratio else 0`, asks whether it has a value.
    fn guard(&mut self, term: &Term) -> Evaluated {
        match term {
            Term::Input(_) => self.term_or_absent(term),
            _ => self.term(term),
        }
    }

    fn each(&mut self, terms: &[Term]) -> Result<Vec<Operand>, EvaluationError> {
        terms.iter().map(|term| self.term(term)).collect()
    }

    fn both(
        &mut self,
        [left, right]: &[Term; 2],
        combine: impl FnOnce(&Operand, &Operand) -> Evaluated,
    ) -> Evaluated {
        combine(&self.term(left)?, &self.term(right)?)
    }

    fn record(&mut self, named: &[(String, Term)]) -> Evaluated {
        let named = named.iter().map(|(n, t)| Ok((n.clone(), self.term(t)?)));
        named.collect::<Result<_, _>>().map(Operand::Record)
    }

    fn and(&mut self, [left, right]: &[Term; 2]) -> Evaluated {
        let left = self.term(left)?;
        let unknown = matches!(left, Operand::Unknown);
        if self.mode == Mode::Live && !left.is_true() && !unknown {
            return Ok(left);
        }
        let right = self.term(right)?;
        Ok(if unknown && right.is_true() {
            left
        } else {
            right
        })
    }

    fn or(&mut self, [left, right]: &[Term; 2]) -> Evaluated {
        let left = match right {
            Term::Literal(_) => self.guard(left)?,
            _ => self.term(left)?,
        };
        if self.mode == Mode::Live && left.is_true() {
            return Ok(left);
        }
        Ok(match (left, self.term(right)?) {
            (Operand::Unknown, Operand::Bool(false) | Operand::Absent) => Operand::Unknown,
            (left, right) if self.mode == Mode::TypeCheck => typical(left, right),
            (_, right) => right,
        })
    }

    fn choose(&mut self, [condition, yes, no]: &[Term; 3]) -> Evaluated {
        let holds = self.guard(condition)?.is_true();
        match self.mode {
            Mode::Live => self.term(if holds { yes } else { no }),
            Mode::TypeCheck => Ok(typical(self.term(yes)?, self.term(no)?)),
        }
    }

    fn tests(&mut self, mut left: Operand, tests: &[(Test, Term)]) -> Evaluated {
        let mut verdict = Operand::Bool(true);
        for (test, term) in tests {
            let right = self.term(term)?;
            match test.apply(&left, &right, self.mode)? {
                Some(false) if self.mode == Mode::Live => return Ok(Operand::Bool(false)),
                Some(_) => {}
                None => verdict = Operand::Unknown,
            }
            left = right;
        }
        Ok(verdict)
    }

    fn select(&mut self, selection: &ListFilter) -> Evaluated {
        let argument = self.term(&selection.argument)?;
        let items = match self.term(&selection.list)? {
            Operand::List(items) => items,
            other if other.is_present() => return Err(other.type_error("a list is needed")),
            nothing => return Ok(nothing),
        };
        self.burn(items.len().saturating_mul(argument.weight()))?;
        let mut kept = Vec::new();
        for item in items {
            let tested = match &selection.attribute {
                Some(name) => &item.attribute(name)?,
                None => &item,
            };
            let passes = selection.test.apply(tested, &argument, self.mode)? == Some(true);
            if passes == selection.keep || self.mode == Mode::TypeCheck {
                kept.push(item);
            }
        }
        Ok(Operand::List(kept))
    }
}

/// Of two samples that an expression may give, the one that says more about its type.
fn typical(first: Operand, second: Operand) -> Operand {
    if !first.is_present() || matches!(second, Operand::Money(_)) {
        second
    } else {
        first
    }
}
