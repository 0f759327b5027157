//! XPath's answers and operators in the form language.
//!
//! In ODK a blank answer is the empty text, and as a number it is NaN. That agrees with the form
//! language, except that `= ''` has to become `is none`, and `!=` on a sum `not ( == )`.

use rust_decimal::Decimal;

use super::{
    records::NamedRow,
    survey::{RowRole, Survey, SurveyRow},
    term::{OdkTerm, OdkType, TermSource, holds},
    xpath::{self, XPath},
};
use crate::{
    form::{limits, mistake::quoted},
    import::{
        code::Code,
        condition::{Predicate, Scale},
    },
};

/// Translates the expressions of one row. An `Err` says why one cannot be carried over.
pub struct Translator<'s> {
    pub survey: &'s Survey<'s>,
    pub own: usize,
    /// The repeat whose current entry a name means.
    pub inside: Option<usize>,
    /// The option that a `choice_filter` is being tried on.
    pub choice: Option<&'s NamedRow<'s>>,
    pub notes: Vec<String>,
    /// The rows that have been read, and the lost calculations behind them.
    pub read: Vec<usize>,
    pub losses: Vec<usize>,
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
    pub fn calculation(&mut self) -> Result<OdkTerm<'s>, String> {
        let question = &self.survey.questions[self.own];
        let term = match (
            question.record.get("calculation"),
            question.record.get("default"),
        ) {
            ("", default) if !default.contains(['(', '$']) => OdkTerm::literal(default),
            ("", source) | (source, _) => self.term(&xpath::parse(source)?)?.single(),
        };
        Ok(match (&*question.type_name, term.kind) {
            ("integer" | "int", OdkType::Number | OdkType::Text) => {
                OdkTerm::of(term.number()?.filter("int"), OdkType::Whole)
            }
            ("date", OdkType::Whole | OdkType::Number | OdkType::DateTime) => term.date()?,
            _ => term,
        })
    }

    /// A condition for asking. While a value that it reads is lost, the question is asked.
    pub fn applies(&mut self, node: &XPath) -> Result<Predicate, String> {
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

    pub fn term(&mut self, node: &XPath) -> Result<OdkTerm<'s>, String> {
        let term = match node {
            XPath::Number(number) => OdkTerm::figure(*number),
            XPath::Text(text) => OdkTerm::literal(text),
            XPath::Answer(name) => self.answer(self.find(name)?),
            XPath::Own => self.answer(self.own),
            XPath::Column(word) => match self.choice {
                Some(choice) => OdkTerm::literal(choice.get(word)),
                None => {
                    return Err(format!(
                        "{} is neither in quotes nor in ${{ }}",
                        quoted(word)
                    ));
                }
            },
            XPath::Parent => return Err("`..` is not understood there".to_owned()),
            XPath::Call(name, arguments) => self.call(name, arguments)?,
        };
        let fits = term.code.text.len() <= 2 * limits::TEXT_LENGTH;
        fits.then_some(term)
            .ok_or_else(|| "it is too long".to_owned())
    }

    pub fn find(&self, name: &str) -> Result<usize, String> {
        let found = self.survey.find(name, self.own);
        found.ok_or_else(|| format!("no row is named {}", quoted(name)))
    }

    pub fn answer(&mut self, index: usize) -> OdkTerm<'s> {
        let question = &self.survey.questions[index];
        let name = &question.subject.name;
        self.read.push(index);
        for loss in &question.losses {
            self.losses
                .extend((!self.losses.contains(loss)).then_some(*loss));
        }
        let (code, kind) = match (question.role, question.repeat) {
            (RowRole::Clock, _) => {
                if question.type_name != "today" {
                    self.note(format!("it reads today's date in place of `{name}`"));
                }
                return OdkTerm::of(Code::atom("today"), OdkType::Date);
            }
            (RowRole::Repeat, None) => return OdkTerm::of(Code::atom(name), OdkType::Entries),
            (RowRole::Note | RowRole::Metadata | RowRole::Group | RowRole::Repeat, _) => {
                self.note(format!("it reads `{name}`, which is always blank"));
                return OdkTerm::literal("");
            }
            (_, Some(repeat)) if self.inside != Some(repeat) => {
                let entries = Code::atom(&self.survey.questions[repeat].subject.name);
                (
                    entries.filter(&format!("map(attribute=\"{name}\")")),
                    OdkType::Entries,
                )
            }
            _ => (Code::atom(name), question.kind),
        };
        OdkTerm {
            code,
            kind,
            source: TermSource::Answer(question),
        }
    }

    pub fn logic(&mut self, operator: &str, terms: &[OdkTerm<'s>]) -> OdkTerm<'s> {
        let parts: Vec<Predicate> = terms.iter().map(OdkTerm::truth).collect();
        let was_open = parts.len() > 1 && !parts.iter().any(Predicate::is_constant);
        let whole = if operator == "or" {
            Predicate::any(parts)
        } else {
            Predicate::all(parts)
        };
        if was_open && whole.is_constant() && self.choice.is_none() {
            self.note(format!(
                "an `{operator}` in it is always {}, and is written so",
                whole.code()
            ));
        }
        OdkTerm::test(whole)
    }

    pub fn compare(
        &mut self,
        left: &OdkTerm<'s>,
        operator: &str,
        right: &OdkTerm<'s>,
    ) -> Result<Predicate, String> {
        if operator == "!=" {
            return Ok(!self.compare(left, "=", right)?);
        }
        let (left, right) = (&left.clone().single(), &right.clone().single());
        let sign = if operator == "=" { "==" } else { operator };
        let literal = match (&left.source, &right.source) {
            (TermSource::Literal(_), TermSource::Literal(_)) => {
                return Ok(holds(left, sign, right).into());
            }
            (TermSource::Literal(_), _) => {
                let mirrored = operator
                    .replace('<', "(")
                    .replace('>', "<")
                    .replace('(', ">");
                return self.compare(right, &mirrored, left);
            }
            (_, TermSource::Test(test)) if test.is_constant() && sign == "==" => {
                return Ok(if *test == Predicate::ALWAYS {
                    left.truth()
                } else {
                    !left.truth()
                });
            }
            (_, TermSource::Literal(literal)) => literal.as_str(),
            _ => return left.compared(sign, right),
        };
        let number = literal.parse::<Decimal>();
        Ok(match (&left.source, left.kind) {
            _ if literal.is_empty() && sign == "==" => !left.presence(),
            (_, OdkType::Truth) if sign == "==" && ["1", "true"].contains(&literal) => left.truth(),
            (_, OdkType::Truth) if sign == "==" => !left.truth(),
            (TermSource::Answer(question), _)
                if matches!(question.subject.scale, Scale::OneOf(_)) =>
            {
                self.picked(question, sign, right)
            }
            (_, OdkType::Options) if sign == "==" => {
                let ticks = Vec::from_iter(literal.split(' ').map(Code::quoted));
                left.equals(&Code::list(&ticks))
            }
            (TermSource::Answer(question), kind) if kind.is_number() && number.is_ok() => {
                question.subject.compared(sign, number.unwrap_or_default())
            }
            (_, kind) if kind.is_number() && number.is_err() => {
                self.note(format!(
                    "it compares a number with {}, which is never true",
                    quoted(literal)
                ));
                Predicate::NEVER
            }
            (_, OdkType::Text) if sign == "==" => left.equals(&Code::quoted(literal)),
            _ => left.compared(sign, right)?,
        })
    }

    /// Whether an option whose name passes the comparison is picked.
    pub fn picked(
        &mut self,
        question: &SurveyRow<'_>,
        sign: &str,
        literal: &OdkTerm<'_>,
    ) -> Predicate {
        let choices = question.choices.iter().enumerate();
        let passing =
            choices.filter(|(_, choice)| holds(&OdkTerm::literal(choice.name), sign, literal));
        let picked = Predicate::any(passing.map(|(index, _)| question.subject.picked(index)));
        if picked == Predicate::NEVER && self.choice.is_none() {
            let name = &question.subject.name;
            self.note(format!(
                "no option of `{name}` is {sign} {}, so that test is written as false",
                literal.code
            ));
        }
        picked
    }
}
