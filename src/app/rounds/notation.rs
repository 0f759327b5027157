//! Finds a column in which `15/03` shows that `04/03` was not meant as the form's locale reads it,
//! or `1.250,5` that `2.400` was not.

use std::collections::HashSet;

use rust_decimal::Decimal;

use crate::value::Value;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Notation {
    DayFirst,
    MonthFirst,
    DecimalPoint,
    DecimalComma,
}

#[derive(Default)]
pub struct Notations<'l> {
    /// Each column's heading, with each way in which one of its cells was read.
    seen: HashSet<(&'l str, Notation)>,
    /// The row and heading of each cell that could be read either way.
    ambiguous: Vec<(usize, &'l str)>,
}

impl<'l> Notations<'l> {
    pub fn note(&mut self, row: usize, heading: &'l str, cell: &str, value: &Value) {
        let read = match value {
            Value::Date(date) => of_date(cell, date.day()),
            Value::DateTime(time) => of_date(cell, time.day()),
            Value::Number(number) => of_number(cell, *number),
            Value::Money(money) => of_number(cell, money.amount),
            _ => None,
        };
        if let Some((notation, is_ambiguous)) = read {
            self.seen.insert((heading, notation));
            self.ambiguous
                .extend(is_ambiguous.then_some((row, heading)));
        }
    }

    pub fn doubtful(&self) -> impl Iterator<Item = (usize, &'l str)> {
        let is_mixed = |heading| self.seen.iter().filter(|it| it.0 == heading).count() > 1;
        let cells = self.ambiguous.iter().copied();
        cells.filter(move |(_, heading)| is_mixed(*heading))
    }
}

/// How the cell was read, and whether it could be read the other way.
fn of_date(cell: &str, day: i8) -> Option<(Notation, bool)> {
    let mut numbers = cell
        .split(['/', '.', '-'])
        .map(|it| it.trim().parse::<i8>().ok());
    let (first, second) = (numbers.next()??, numbers.next()??);
    let notation = match day == first {
        true => Notation::DayFirst,
        false => Notation::MonthFirst,
    };
    (first != second).then_some((notation, first.max(second) <= 12))
}

fn of_number(cell: &str, number: Decimal) -> Option<(Notation, bool)> {
    let figure = cell.trim_matches(|it: char| !it.is_ascii_digit());
    let (before, rest) = figure.split_at(figure.rfind(['.', ','])?);
    let whole: Decimal = before
        .replace(|it: char| !it.is_ascii_digit(), "")
        .parse()
        .ok()?;
    let may_group = rest.len() == ",000".len() && !whole.is_zero();
    let is_decimal_mark = !may_group || number.abs().trunc() == whole;
    let notation = match rest.starts_with(',') == is_decimal_mark {
        true => Notation::DecimalComma,
        false => Notation::DecimalPoint,
    };
    Some((notation, may_group && before.len() <= 3))
}
