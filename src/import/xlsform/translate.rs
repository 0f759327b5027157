//! XPath's answers and operators in the form language.
//!
//! In ODK a blank answer is the empty text, and as a number it is NaN. That agrees with the form
//! language, except that `= ''` has to become `is none`, and `!=` on a sum `not ( == )`.

use rust_decimal::Decimal;

use super::{
    records::Record,
    survey::{Question, Role, Survey},
    xpath::{self, Node},
};
use crate::{
    form::{limits, mistake::quoted},
    import::{
        code::{Code, Level},
        condition::{Condition, Scale},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    Whole,
    Number,
    Date,
    DateTime,
    Time,
    Truth,
    /// The ticks of a multiple choice.
    Options,
    /// One answer from each entry of a repeat.
    Entries,
    Unknown,
}

#[derive(Clone)]
pub struct Term<'s> {
    pub code: Code,
    pub kind: Kind,
    pub source: Source<'s>,
}

#[derive(Clone)]
pub enum Source<'s> {
    Literal(String),
    Answer(&'s Question<'s>),
    Test(Condition),
    Other,
}

/// Translates the expressions of one row. An `Err` says why one cannot be carried over.
pub struct Translator<'s> {
    pub survey: &'s Survey<'s>,
    pub own: usize,
    /// The repeat whose current entry a name means.
    pub inside: Option<usize>,
    /// The option that a `choice_filter` is being tried on.
    pub choice: Option<&'s Record<'s>>,
    pub notes: Vec<String>,
    /// The rows that have been read, and the lost calculations behind them.
    pub read: Vec<usize>,
    pub losses: Vec<usize>,
}

impl Kind {
    pub fn is_number(self) -> bool {
        matches!(self, Self::Whole | Self::Number)
    }
}

impl<'s> Translator<'s> {
    pub fn new(survey: &'s Survey<'s>, own: usize) -> Self {
        let inside = survey.questions[own].repeat;
        Self {
            survey,
            own,
            inside,
            choice: None,
            notes: Vec::new(),
            read: Vec::new(),
            losses: Vec::new(),
        }
    }

    pub fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// The value of a computed row: its calculation, or else its default.
    pub fn calculation(&mut self) -> Result<Term<'s>, String> {
        let question = &self.survey.questions[self.own];
        let term = match (
            question.record.get("calculation"),
            question.record.get("default"),
        ) {
            ("", default) if !default.contains(['(', '$']) => Term::literal(default),
            ("", source) | (source, _) => self.term(&xpath::parse(source)?)?.single(),
        };
        Ok(match (&*question.type_name, term.kind) {
            ("integer" | "int", Kind::Number | Kind::Text) => {
                Term::of(term.number()?.filter("int"), Kind::Whole)
            }
            ("date", Kind::Whole | Kind::Number | Kind::DateTime) => term.date()?,
            _ => term,
        })
    }

    /// A condition for asking. While a value that it reads is lost, the question is asked.
    pub fn applies(&mut self, node: &Node) -> Result<Condition, String> {
        self.losses.clear();
        let mut condition = self.term(node)?.truth();
        for lost in self
            .losses
            .clone()
            .into_iter()
            .map(|it| &self.survey.questions[it])
        {
            let name = &lost.subject.name;
            if lost.repeat.is_none() || lost.repeat == self.inside {
                condition = (!lost.subject.answered()).or(&condition);
                self.note(format!(
                    "its condition needs `{name}`, so it holds for as long as that has no value"
                ));
            } else {
                self.note(format!("its condition needs `{name}`, which has no value"));
            }
        }
        Ok(condition)
    }

    pub fn term(&mut self, node: &Node) -> Result<Term<'s>, String> {
        let term = match node {
            Node::Number(number) => Term::figure(*number),
            Node::Text(text) => Term::literal(text),
            Node::Answer(name) => self.answer(self.find(name)?),
            Node::Own => self.answer(self.own),
            Node::Column(word) => match self.choice {
                Some(choice) => Term::literal(choice.get(word)),
                None => {
                    return Err(format!(
                        "{} is neither in quotes nor in ${{ }}",
                        quoted(word)
                    ));
                }
            },
            Node::Parent => return Err("`..` is not understood there".to_owned()),
            Node::Call(name, arguments) => self.call(name, arguments)?,
        };
        let fits = term.code.text.len() <= 2 * limits::TEXT_LENGTH;
        fits.then_some(term)
            .ok_or_else(|| "it is too long".to_owned())
    }

    pub fn find(&self, name: &str) -> Result<usize, String> {
        let found = self.survey.find(name, self.own);
        found.ok_or_else(|| format!("no row is named {}", quoted(name)))
    }

    pub fn answer(&mut self, index: usize) -> Term<'s> {
        let question = &self.survey.questions[index];
        let name = &question.subject.name;
        self.read.push(index);
        for loss in &question.losses {
            self.losses
                .extend((!self.losses.contains(loss)).then_some(*loss));
        }
        let (code, kind) = match (question.role, question.repeat) {
            (Role::Clock, _) => {
                if question.type_name != "today" {
                    self.note(format!("it reads today's date in place of `{name}`"));
                }
                return Term::of(Code::atom("today"), Kind::Date);
            }
            (Role::Repeat, None) => return Term::of(Code::atom(name), Kind::Entries),
            (Role::Note | Role::Metadata | Role::Group | Role::Repeat, _) => {
                self.note(format!("it reads `{name}`, which is always blank"));
                return Term::literal("");
            }
            (_, Some(repeat)) if self.inside != Some(repeat) => {
                let entries = Code::atom(&self.survey.questions[repeat].subject.name);
                (
                    entries.filter(&format!("map(attribute=\"{name}\")")),
                    Kind::Entries,
                )
            }
            _ => (Code::atom(name), question.kind),
        };
        Term {
            code,
            kind,
            source: Source::Answer(question),
        }
    }

    pub fn logic(&mut self, operator: &str, terms: &[Term<'s>]) -> Term<'s> {
        let parts: Vec<Condition> = terms.iter().map(Term::truth).collect();
        let was_open = parts.len() > 1 && !parts.iter().any(Condition::is_constant);
        let whole = if operator == "or" {
            Condition::any(parts)
        } else {
            Condition::all(parts)
        };
        if was_open && whole.is_constant() && self.choice.is_none() {
            self.note(format!(
                "an `{operator}` in it is always {}, and is written so",
                whole.code()
            ));
        }
        Term::test(whole)
    }

    pub fn compare(
        &mut self,
        left: &Term<'s>,
        operator: &str,
        right: &Term<'s>,
    ) -> Result<Condition, String> {
        if operator == "!=" {
            return Ok(!self.compare(left, "=", right)?);
        }
        let (left, right) = (&left.clone().single(), &right.clone().single());
        let sign = if operator == "=" { "==" } else { operator };
        let literal = match (&left.source, &right.source) {
            (Source::Literal(_), Source::Literal(_)) => return Ok(holds(left, sign, right).into()),
            (Source::Literal(_), _) => {
                let mirrored = operator
                    .replace('<', "(")
                    .replace('>', "<")
                    .replace('(', ">");
                return self.compare(right, &mirrored, left);
            }
            (_, Source::Test(test)) if test.is_constant() && sign == "==" => {
                return Ok(if *test == Condition::ALWAYS {
                    left.truth()
                } else {
                    !left.truth()
                });
            }
            (_, Source::Literal(literal)) => literal.as_str(),
            _ => return left.compared(sign, right),
        };
        let number = literal.parse::<Decimal>();
        Ok(match (&left.source, left.kind) {
            _ if literal.is_empty() && sign == "==" => !left.presence(),
            (_, Kind::Truth) if sign == "==" && ["1", "true"].contains(&literal) => left.truth(),
            (_, Kind::Truth) if sign == "==" => !left.truth(),
            (Source::Answer(question), _) if matches!(question.subject.scale, Scale::OneOf(_)) => {
                self.picked(question, sign, right)
            }
            (_, Kind::Options) if sign == "==" => {
                let ticks = Vec::from_iter(literal.split(' ').map(Code::quoted));
                left.equals(&Code::list(&ticks))
            }
            (Source::Answer(question), kind) if kind.is_number() && number.is_ok() => {
                question.subject.compared(sign, number.unwrap_or_default())
            }
            (_, kind) if kind.is_number() && number.is_err() => {
                self.note(format!(
                    "it compares a number with {}, which is never true",
                    quoted(literal)
                ));
                Condition::NEVER
            }
            (_, Kind::Text) if sign == "==" => left.equals(&Code::quoted(literal)),
            _ => left.compared(sign, right)?,
        })
    }

    /// Whether an option whose name passes the comparison is picked.
    pub fn picked(&mut self, question: &Question<'_>, sign: &str, literal: &Term<'_>) -> Condition {
        let choices = question.choices.iter().enumerate();
        let passing =
            choices.filter(|(_, choice)| holds(&Term::literal(choice.name), sign, literal));
        let picked = Condition::any(passing.map(|(index, _)| question.subject.picked(index)));
        if picked == Condition::NEVER && self.choice.is_none() {
            let name = &question.subject.name;
            self.note(format!(
                "no option of `{name}` is {sign} {}, so that test is written as false",
                literal.code
            ));
        }
        picked
    }
}

/// Compares two literals: as text, unless one is a number or they are put in order.
fn holds(left: &Term<'_>, sign: &str, right: &Term<'_>) -> bool {
    let (Source::Literal(a), Source::Literal(b)) = (&left.source, &right.source) else {
        return false;
    };
    if sign == "==" && !left.kind.is_number() && !right.kind.is_number() {
        return a == b;
    }
    let numbers = a.parse::<Decimal>().ok().zip(b.parse::<Decimal>().ok());
    numbers.is_some_and(|(a, b)| {
        sign.contains(if a < b {
            '<'
        } else if a > b {
            '>'
        } else {
            '='
        })
    })
}

impl<'s> Term<'s> {
    pub fn of(code: Code, kind: Kind) -> Self {
        Self {
            code,
            kind,
            source: Source::Other,
        }
    }

    pub fn literal(text: &str) -> Self {
        let code = if text.is_empty() {
            Code::atom("none")
        } else {
            Code::quoted(text)
        };
        Self {
            code,
            kind: Kind::Text,
            source: Source::Literal(text.to_owned()),
        }
    }

    pub fn figure(number: Decimal) -> Self {
        let number = number.normalize();
        let kind = if number.is_integer() {
            Kind::Whole
        } else {
            Kind::Number
        };
        Self {
            code: Code::atom(number),
            kind,
            source: Source::Literal(number.to_string()),
        }
    }

    pub fn test(condition: Condition) -> Self {
        Self {
            code: condition.code(),
            kind: Kind::Truth,
            source: Source::Test(condition),
        }
    }

    pub fn as_literal(&self) -> Option<&str> {
        match &self.source {
            Source::Literal(text) => Some(text),
            _ => None,
        }
    }

    /// Where one value is needed, XPath takes a list's first.
    pub fn single(self) -> Self {
        match (&self.source, self.kind) {
            (Source::Answer(question), Kind::Entries) => {
                Self::of(self.code.filter("first"), question.kind)
            }
            _ => self,
        }
    }

    pub fn truth(&self) -> Condition {
        match &self.source {
            Source::Test(condition) => condition.clone(),
            Source::Literal(text) => (!text.is_empty() && self.code.text != "0").into(),
            Source::Answer(_) if self.kind == Kind::Text => self.presence(),
            _ => self.code.clone().into(),
        }
    }

    fn presence(&self) -> Condition {
        match &self.source {
            Source::Answer(question) => question.subject.answered(),
            _ if self.kind == Kind::Text => self.code.clone().into(),
            _ => Condition::test(self.code.is("defined"), self.code.is("none"), None),
        }
    }

    pub fn number(&self) -> Result<Code, String> {
        let is_figure = |text: &String| text.parse::<Decimal>().is_ok();
        Ok(match (&self.source, self.kind) {
            (Source::Literal(text), _) => text
                .parse::<Decimal>()
                .map_or(Code::atom("none"), Code::atom),
            (Source::Answer(_), Kind::Entries) => self.clone().single().number()?,
            (Source::Answer(it), Kind::Text)
                if !it.choices.is_empty() && it.subject.options().iter().all(is_figure) =>
            {
                self.code.clone()
            }
            (_, Kind::Text) => self.code.filter("float | default(none)"),
            (_, Kind::Date | Kind::DateTime) => self.date()?.code.binary("-", &epoch()),
            (_, Kind::Time | Kind::Options | Kind::Entries) => {
                return Err(format!("`{}` is not a number", self.code));
            }
            _ => self.code.clone(),
        })
    }

    pub fn text(&self) -> Code {
        match (&self.source, self.kind) {
            (Source::Literal(text), _) => Code::quoted(text),
            (Source::Answer(_), Kind::Entries) => self.clone().single().text(),
            (_, Kind::Text) => self.code.clone(),
            (_, Kind::Options) => self.code.filter("join(\" \")"),
            (_, Kind::Date) => self.code.filter("format_date(\"%Y-%m-%d\")"),
            _ => self.code.filter("string"),
        }
    }

    pub fn date(&self) -> Result<Self, String> {
        let code = match self.kind {
            Kind::Date => return Ok(self.clone()),
            Kind::Whole | Kind::Number => {
                return Self::of(epoch(), Kind::Date).calculate("+", self);
            }
            _ => Code::atom(format!("date({})", self.code)),
        };
        Ok(Self::of(code, Kind::Date))
    }

    pub fn calculate(&self, operator: &str, other: &Self) -> Result<Self, String> {
        let (left, right) = (self.clone().single(), other.clone().single());
        let is_date = |kind| matches!(kind, Kind::Date | Kind::DateTime);
        let sign = match operator {
            "div" => "/",
            "mod" => "%",
            same => same,
        };
        Ok(match (left.kind, sign, right.kind) {
            (Kind::DateTime, "-", Kind::DateTime) | (Kind::Time, "-", Kind::Time) => Self::of(
                left.code
                    .binary("-", &right.code)
                    .binary("/", &Code::atom(24 * 60)),
                Kind::Number,
            ),
            (a, "-", b) if is_date(a) && is_date(b) => Self::of(
                left.date()?.code.binary("-", &right.date()?.code),
                Kind::Whole,
            ),
            (a, "+" | "-", b) if is_date(a) && !is_date(b) => {
                // A date is the whole part of its count of days.
                let days = match (b, sign) {
                    (Kind::Whole, _) => right.number()?,
                    (_, "+") => right.number()?.filter("floor"),
                    _ => right.number()?.filter("ceil"),
                };
                Self::of(left.date()?.code.binary(sign, &days), Kind::Date)
            }
            (a, "+", b) if is_date(b) && !is_date(a) => right.calculate("+", &left)?,
            (a, _, b) => {
                let is_whole = (a, b) == (Kind::Whole, Kind::Whole) && sign != "/";
                let code = left.number()?.binary(sign, &right.number()?);
                Self::of(code, if is_whole { Kind::Whole } else { Kind::Number })
            }
        })
    }

    fn compared(&self, sign: &str, other: &Self) -> Result<Condition, String> {
        let is_moment = |kind| matches!(kind, Kind::Date | Kind::DateTime | Kind::Time);
        let has_number = self.kind.is_number() || other.kind.is_number();
        let (left, right) = match (self.kind, other.kind) {
            (Kind::Date, Kind::DateTime) | (Kind::DateTime, Kind::Date) => {
                (self.date()?.code, other.date()?.code)
            }
            (a, b) if !has_number && (sign == "==" || is_moment(a) || is_moment(b)) => {
                (self.code.clone(), other.code.clone())
            }
            _ => (self.number()?, other.number()?),
        };
        Ok(match sign {
            "==" => Self::of(left, self.kind).equals(&right),
            _ => left.binary(sign, &right).into(),
        })
    }

    fn equals(&self, other: &Code) -> Condition {
        let same = self.code.binary("==", other);
        match self.code.level.min(other.level) {
            Level::Atom => Condition::test(same, self.code.binary("!=", other), None),
            _ => same.into(),
        }
    }
}

/// The day from which XPath counts.
fn epoch() -> Code {
    Code::atom("date(\"1970-01-01\")")
}
