//! Answers to try a condition on: at least one for every outcome that the condition can have.

use jiff::{
    ToSpan,
    civil::{Date, Time},
};
use rust_decimal::Decimal;

use crate::{
    form::expression::{Operand, Usage},
    value::{Bounds, DateBound, Kind},
};

/// Which answers count as possible.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AnswerRange {
    /// Any of the field's type, and none at all.
    Any,
    /// Those that the field's `min`, `max`, `required` and `when` let through.
    Allowed,
}

/// `None` if no few answers can stand for all.
pub fn answers(kind: &Kind, used: &Usage<'_>, range: AnswerRange) -> Option<Vec<Operand>> {
    let literals = match (kind, used) {
        (Kind::Boolean, _) => return Some(vec![Operand::Bool(true), Operand::Bool(false)]),
        (Kind::Choice(options), _) => {
            let values = options.iter().map(|it| Operand::Text(it.value.clone()));
            return Some(values.collect());
        }
        (_, Usage::Other) => return None,
        (_, Usage::Compared(literals)) => literals,
    };
    let answers = match kind {
        Kind::Integer(quantity) => {
            let numbers = numbers(literals, within(quantity.bounds, range))?;
            let whole = numbers.into_iter().filter(Decimal::is_integer);
            whole.map(Operand::Number).collect()
        }
        Kind::Number(quantity) => {
            let numbers = numbers(literals, within(quantity.bounds, range))?;
            numbers.into_iter().map(Operand::Number).collect()
        }
        Kind::Money { bounds, .. } => {
            let Operand::Money(amount) = Operand::sample(kind) else {
                return None;
            };
            let numbers = numbers(literals, within(*bounds, range))?;
            numbers.into_iter().map(|it| amount.with(it)).collect()
        }
        Kind::Date(bounds) => {
            let [min, max] = [bounds.min, bounds.max].map(|bound| match bound? {
                DateBound::On(date) => Some(date),
                DateBound::Today => None,
            });
            let points = literals.iter().map(|it| it.date().ok());
            let beside = |date: Date| [-1, 1].map(|by| date.saturating_add(by.days()));
            let bounds = within(Bounds { min, max }, range);
            let dates = around(points.chain([Some(Date::ZERO)]), bounds, beside)?;
            dates.into_iter().map(Operand::Date).collect()
        }
        Kind::Time(bounds) => {
            let points = literals.iter().map(|it| it.time().ok());
            let beside = |time: Time| [-1, 1].map(|by| time.saturating_add(by.seconds()));
            let bounds = within(*bounds, range);
            let times = around(points.chain([Some(Time::MIN)]), bounds, beside)?;
            times.into_iter().map(Operand::Time).collect()
        }
        Kind::Text(_)
        | Kind::LongText(_)
        | Kind::Email
        | Kind::Phone
        | Kind::Url
        | Kind::Country
        | Kind::Iban => texts(literals)?,
        Kind::MultiChoice(_) | Kind::File(_) if literals.is_empty() => vec![Operand::sample(kind)],
        _ => return None,
    };
    Some(answers)
}

fn within<T>(bounds: Bounds<T>, range: AnswerRange) -> Bounds<T> {
    match range {
        AnswerRange::Any => Bounds::default(),
        AnswerRange::Allowed => bounds,
    }
}

/// The points, the bounds and what lies beside each, less whatever is out of bounds.
fn around<T: Copy + Ord, const N: usize>(
    points: impl Iterator<Item = Option<T>>,
    Bounds { min, max }: Bounds<T>,
    beside: impl Fn(T) -> [T; N],
) -> Option<Vec<T>> {
    let mut all: Vec<T> = points.collect::<Option<_>>()?;
    all.extend(min.into_iter().chain(max));
    all.extend(all.clone().into_iter().flat_map(beside));
    all.retain(|it| min.is_none_or(|min| min <= *it) && max.is_none_or(|max| *it <= max));
    all.sort_unstable();
    all.dedup();
    Some(all)
}

fn numbers(literals: &[&Operand], bounds: Bounds<Decimal>) -> Option<Vec<Decimal>> {
    let points = literals.iter().map(|it| it.number());
    let step = Decimal::new(1, 12);
    let beside = |number: Decimal| {
        [
            number.ceil().saturating_sub(Decimal::ONE),
            number.saturating_sub(step),
            number.saturating_add(step),
            number.floor().saturating_add(Decimal::ONE),
        ]
    };
    around(points.chain([Some(Decimal::ZERO)]), bounds, beside)
}

/// An answer is never empty. Text that is a number sorts as a number, so it has no few samples.
fn texts(literals: &[&Operand]) -> Option<Vec<Operand>> {
    let mut texts = vec!["\u{1}".to_owned()];
    for literal in literals {
        match literal {
            Operand::Text(text) if text.is_empty() => {}
            Operand::Text(text) if literal.number().is_none() => {
                texts.extend([text.clone(), format!("{text}\u{1}")]);
                texts.extend([text.to_lowercase(), text.to_uppercase()]);
            }
            _ => return None,
        }
    }
    Some(texts.into_iter().map(Operand::Text).collect())
}
