//! Sets of the values that one answer may have, and the shortest test for each.

use std::{collections::BTreeSet, ops::Not, rc::Rc};

use rust_decimal::Decimal;

use super::{LONGEST_CHAIN, OpaqueTest, Predicate};
use crate::import::code::Code;

/// A field that conditions read.
#[derive(Debug, PartialEq)]
pub struct TestedField {
    pub name: String,
    pub scale: Scale,
}

/// What its answers are. Options count as 0, 1, 2 and so on, and so do No and Yes.
#[derive(Clone, Debug, PartialEq)]
pub enum Scale {
    Boolean,
    OneOf(Vec<String>),
    SeveralOf(Vec<String>),
    Whole { min: Option<i64>, max: Option<i64> },
    Number,
    Other,
}

/// The point just before a number, or just after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cut {
    number: Decimal,
    after: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ValueSet {
    /// Whether a skipped or hidden answer is in the set.
    pub(super) blank: bool,
    /// Whether the lowest value is. Each cut turns that round for the values above it.
    lowest: bool,
    pub(super) cuts: BTreeSet<Cut>,
}

impl Not for ValueSet {
    type Output = Self;

    fn not(self) -> Self {
        let (blank, lowest) = (!self.blank, !self.lowest);
        Self {
            blank,
            lowest,
            ..self
        }
    }
}

impl ValueSet {
    /// Whether it holds the values just above a cut, or with `None` the lowest.
    pub(super) fn holds(&self, above: Option<Cut>) -> bool {
        let passed = above.map_or(0, |cut| self.cuts.range(..=cut).count());
        self.lowest ^ (passed % 2 == 1)
    }

    pub(super) fn and(&self, other: &Self) -> Self {
        let (mut own, mut others) = (self.lowest, other.lowest);
        let changes = |cut: &Cut| {
            let before = own && others;
            own ^= self.cuts.contains(cut);
            others ^= other.cuts.contains(cut);
            before != (own && others)
        };
        Self {
            blank: self.blank && other.blank,
            lowest: self.lowest && other.lowest,
            cuts: self
                .cuts
                .union(&other.cuts)
                .copied()
                .filter(changes)
                .collect(),
        }
    }

    /// Each stretch of values, from its start to its end.
    fn stretches(&self) -> Vec<(Option<Cut>, Option<Cut>)> {
        let start = self.lowest.then_some(None);
        let ends: Vec<_> = start
            .into_iter()
            .chain(self.cuts.iter().copied().map(Some))
            .collect();
        ends.chunks(2)
            .map(|it| (it[0], it.get(1).copied().flatten()))
            .collect()
    }
}

impl Cut {
    fn before(number: impl Into<Decimal>) -> Self {
        let (number, after) = (number.into(), false);
        Self { number, after }
    }
}

impl TestedField {
    pub fn new(name: &str, scale: Scale) -> Rc<Self> {
        let name = name.to_owned();
        Rc::new(Self { name, scale })
    }

    pub fn options(&self) -> &[String] {
        match &self.scale {
            Scale::OneOf(options) | Scale::SeveralOf(options) => options,
            _ => &[],
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self.scale, Scale::Whole { .. } | Scale::Number)
    }

    pub fn answered(self: &Rc<Self>) -> Predicate {
        self.among(ValueSet {
            lowest: true,
            ..ValueSet::default()
        })
    }

    pub fn is(self: &Rc<Self>, yes: bool) -> Predicate {
        self.compared("==", u8::from(yes).into())
    }

    /// Whether the option is the answer, or is among those ticked.
    pub fn picked(self: &Rc<Self>, index: usize) -> Predicate {
        let Scale::SeveralOf(options) = &self.scale else {
            return self.compared("==", index.into());
        };
        let (option, name) = (Code::quoted(&options[index]), Code::atom(&self.name));
        let test = OpaqueTest {
            yes: option.binary("in", &name),
            no: option.binary("not in", &name),
            needs: Some(self.clone()),
            option: Some(option),
        };
        Predicate::Test(Rc::new(test), true)
    }

    /// Like the form language, takes a blank answer to be `!=` every number and nothing else.
    pub fn compared(self: &Rc<Self>, operator: &str, number: Decimal) -> Predicate {
        let from = |after| self.above(Cut { number, after });
        let below = |after| ValueSet {
            blank: false,
            ..!from(after)
        };
        self.among(match operator {
            ">" => from(true),
            ">=" => from(false),
            "<" => below(false),
            "<=" => below(true),
            "!=" => !from(false).and(&below(true)),
            _ => from(false).and(&below(true)),
        })
    }

    /// A comparison with text or a date.
    pub fn compared_with(self: &Rc<Self>, operator: &str, text: &str) -> Predicate {
        let with = |operator| Code::atom(&self.name).binary(operator, &Code::quoted(text));
        match operator {
            "!=" => !self.compared_with("==", text),
            "==" => Predicate::test(with("=="), with("!="), Some(self.clone())),
            _ => self.passes(with(operator)),
        }
    }

    /// Any test that a blank answer fails.
    pub fn passes(self: &Rc<Self>, test: Code) -> Predicate {
        Predicate::test(test.clone(), test.negated(), Some(self.clone()))
    }

    pub(super) fn among(self: &Rc<Self>, values: ValueSet) -> Predicate {
        match values.cuts.is_empty() && values.blank == values.lowest {
            true => values.blank.into(),
            false => Predicate::Answer(self.clone(), values),
        }
    }

    /// The bounds of a scale of whole numbers.
    fn steps(&self) -> Option<[Option<Decimal>; 2]> {
        let bounds = match &self.scale {
            Scale::Boolean => [Some(0), Some(1)],
            Scale::OneOf(options) => [Some(0), Some(options.len() as i64 - 1)],
            Scale::Whole { min, max } => [*min, *max],
            _ => return None,
        };
        Some(bounds.map(|bound| bound.map(Decimal::from)))
    }

    fn above(&self, mut cut: Cut) -> ValueSet {
        if let Some([min, max]) = self.steps() {
            cut = Cut::before(match cut.after {
                true => cut.number.floor().saturating_add(Decimal::ONE),
                false => cut.number.ceil(),
            });
            let lowest = min.is_some_and(|min| cut.number <= min);
            if lowest || max.is_some_and(|max| cut.number > max) {
                return ValueSet {
                    lowest,
                    ..ValueSet::default()
                };
            }
        }
        ValueSet {
            cuts: [cut].into(),
            ..ValueSet::default()
        }
    }

    pub(super) fn code(&self, values: &ValueSet) -> Code {
        let name = Code::atom(&self.name);
        match (&self.scale, values.lowest, values.blank) {
            (_, _, blank) if values.cuts.is_empty() => {
                name.is(if blank { "none" } else { "defined" })
            }
            (Scale::Boolean, false, false) => name,
            (Scale::Boolean, true, true) => name.negated(),
            (Scale::Boolean, true, false) => name.binary("==", &Code::atom(false)),
            (Scale::Boolean, false, true) => name.binary("!=", &Code::atom(false)),
            (Scale::OneOf(options), ..) => options_code(&name, options, values),
            (_, _, false) => self.numbers_code(&name, values, true),
            (_, _, true) => self.numbers_code(&name, &!values.clone(), false),
        }
    }

    fn numbers_code(&self, name: &Code, values: &ValueSet, wanted: bool) -> Code {
        let number = |cut: Cut| Code::atom(cut.number.normalize());
        let (mut points, mut tests) = (Vec::new(), Vec::new());
        for (start, mut end) in values.stretches() {
            if let (Some(_), Some(_), Some(end)) = (self.steps(), start, &mut end) {
                (end.number, end.after) = (end.number - Decimal::ONE, true);
            }
            if let Some((point, _)) = start.zip(end).filter(|(a, b)| a.number == b.number) {
                points.push(number(point));
                continue;
            }
            let start = start.map(|it| name.binary(if it.after { ">" } else { ">=" }, &number(it)));
            let end = end.map(|it| name.binary(if it.after { "<=" } else { "<" }, &number(it)));
            tests.push(Code::chain(
                "and",
                &Vec::from_iter(start.into_iter().chain(end)),
            ));
        }
        if tests.is_empty() {
            return membership(name, &points, wanted);
        }
        tests.extend((!points.is_empty()).then(|| membership(name, &points, true)));
        let any = Code::chain("or", &tests);
        if wanted { any } else { any.negated() }
    }

    /// A test for a tick on any of these options, or on none.
    pub(super) fn ticks_code(&self, options: &[Code], any: bool) -> Code {
        let all = self.options().iter().map(|option| Code::quoted(option));
        let others: Vec<Code> = all.filter(|option| !options.contains(option)).collect();
        let name = Code::atom(&self.name);
        let ticks = match others.len() {
            0 => name,
            left if left < options.len() => {
                name.filter(&format!("reject(\"in\", {})", Code::list(&others)))
            }
            _ => name.filter(&format!("select(\"in\", {})", Code::list(options))),
        };
        ticks
            .filter("length")
            .binary(if any { ">" } else { "==" }, &Code::atom(0))
    }
}

fn options_code(name: &Code, options: &[String], values: &ValueSet) -> Code {
    let (mut named, mut others) = (Vec::new(), Vec::new());
    for (index, option) in options.iter().enumerate() {
        let is_named = values.holds(Some(Cut::before(index))) != values.blank;
        if is_named { &mut named } else { &mut others }.push(Code::quoted(option));
    }
    let is_long = named.len() > LONGEST_CHAIN && named.len() > 2 * others.len();
    match (is_long, values.blank) {
        (false, blank) => membership(name, &named, !blank),
        (true, false) => Code::chain(
            "and",
            &[name.is("defined"), membership(name, &others, false)],
        ),
        (true, true) => Code::chain("or", &[name.is("none"), membership(name, &others, true)]),
    }
}

fn membership(name: &Code, values: &[Code], wanted: bool) -> Code {
    match values {
        [only] => name.binary(if wanted { "==" } else { "!=" }, only),
        _ => name.binary(if wanted { "in" } else { "not in" }, &Code::list(values)),
    }
}
