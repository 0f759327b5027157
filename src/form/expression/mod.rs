//! `when`, `check`, `value` and `{{ }}`.
//!
//! minijinja parses them. They are run here, because its own machine has no decimals, no date
//! arithmetic, and orders values of different types without complaint.

mod arithmetic;
mod comparison;
mod compile;
mod condition;
mod error;
mod function;
mod interpreter;
mod operand;
mod pattern;
mod template;

pub(super) use compile::Scope;
pub use condition::{Condition, Usage};
pub use error::{Evaluated, EvaluationError};
pub use interpreter::{Interpreter, Mode};
pub use operand::Operand;
pub use pattern::Patterns;
pub use template::{Privacy, Template};

use self::{arithmetic::Operator, comparison::Test, function::Function};
use super::{Field, Form, mistake::Location};

#[derive(Clone, Debug)]
pub struct Expression {
    root: Term,
    pub placement: Placement,
    pub(super) location: Location,
    /// As written; empty inside a question.
    pub source: String,
    /// All that the expression reads.
    pub inputs: Vec<Input>,
}

/// Where in a form an expression stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    When,
    /// An option's `when`.
    Option,
    /// `required_when`.
    Required,
    /// A repeating group's `count`.
    Count,
    Value,
    Rule,
    Default,
    /// A step's `due`.
    Due,
    /// A value in a webhook's `body`.
    Body,
    /// An `{% if %}`.
    Branch,
    /// A `{{ }}`.
    Insertion,
}

/// By how they are written, which is all that can be compared between two versions of a form.
impl PartialEq for Expression {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl Placement {
    pub fn is_condition(self) -> bool {
        use Placement::{Branch, Option, Required, Rule, When};
        matches!(self, When | Option | Required | Rule | Branch)
    }

    /// The result is only shown or sent, and nothing in the form hangs on it.
    pub fn is_output(self) -> bool {
        self.is_wording() || matches!(self, Self::Default | Self::Body)
    }

    pub fn is_wording(self) -> bool {
        matches!(self, Self::Branch | Self::Insertion)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Today,
    /// `loop.index`, inside a repeating group.
    EntryNumber,
    /// `requester.team`: a column of the directory.
    Requester(String),
    /// By number. A field of a repeating group is read from the current entry.
    Field(usize),
    /// A repeating group as a list, whose entries hold only the fields that are named.
    Group {
        index: usize,
        columns: Vec<usize>,
    },
}

#[derive(Clone, Debug)]
enum Term {
    Literal(Operand),
    Input(usize),
    List(Vec<Term>),
    Record(Vec<(String, Term)>),
    /// Of a list, that attribute of each item.
    Attribute(Box<Term>, String),
    Index(Box<[Term; 2]>),
    Not(Box<Term>),
    And(Box<[Term; 2]>),
    Or(Box<[Term; 2]>),
    /// The condition and the two branches.
    If(Box<[Term; 3]>),
    Arithmetic(Operator, Box<[Term; 2]>),
    /// `a < b <= c`: each test is between its own term and the one before.
    Tests(Box<Term>, Vec<(Test, Term)>),
    Select(Box<ListFilter>),
    Call(Function, Vec<Term>),
    /// `is matching`.
    Matches(Box<Term>, regex::Regex),
    /// `label`, with the number of the field whose options the values are.
    Label(Box<Term>, usize),
}

/// `select`, `reject`, `selectattr` or `rejectattr`.
#[derive(Clone, Debug)]
struct ListFilter {
    list: Term,
    attribute: Option<String>,
    test: Test,
    argument: Term,
    keep: bool,
}

/// What a term names directly.
#[derive(Clone, Copy, Debug)]
pub enum NamedField<'a> {
    Field(usize),
    /// Perhaps a field of a repeating group.
    Attribute(&'a str),
}

impl NamedField<'_> {
    pub fn field<'f>(self, form: &'f Form, expression: &Expression) -> Option<&'f Field> {
        match self {
            Self::Field(number) => Some(form.field_at(number)),
            Self::Attribute(name) => form.fields_read_by(expression).find(|it| it.name == name),
        }
    }
}

impl Expression {
    /// The translation to run this in. Values and conditions never depend on a person's language.
    fn translation<'f>(&self, form: &'f Form) -> &'f Form {
        match self.placement {
            Placement::Insertion => form,
            _ => form.in_first_language(),
        }
    }

    /// The numbers of the fields that it reads.
    pub fn fields(&self) -> impl Iterator<Item = usize> {
        let numbers = self.inputs.iter().flat_map(|input| match input {
            Input::Field(number) => std::slice::from_ref(number),
            Input::Group { columns, .. } => columns.as_slice(),
            Input::Today | Input::EntryNumber | Input::Requester(_) => &[],
        });
        numbers.copied()
    }

    /// Counts `file["name"]` as well as `file.name`.
    pub fn reads_attribute(&self, names: &[&str]) -> bool {
        self.terms().any(|term| {
            matches!(term, Term::Attribute(_, name) | Term::Literal(Operand::Text(name))
                if names.contains(&name.as_str()))
        })
    }

    /// Each literal that is tested for being equal to, or among, something with a name.
    pub fn compared_literals(&self) -> Vec<(NamedField<'_>, &Operand)> {
        let mut pairs = Vec::new();
        for term in self.terms() {
            match term {
                Term::Tests(first, tests) => {
                    let mut left = &**first;
                    for (test, right) in tests {
                        if test.is_matching() {
                            pairs.push((self.subject(left), right));
                            pairs.push((self.subject(right), left));
                        }
                        left = right;
                    }
                }
                Term::Select(selection) if selection.test.is_matching() => {
                    let subject = selection.attribute.as_deref().map(NamedField::Attribute);
                    pairs.push((subject, &selection.argument));
                }
                _ => {}
            }
        }
        let named = pairs.into_iter().filter_map(|(s, term)| Some((s?, term)));
        named
            .flat_map(|(subject, term)| term.literals().map(move |literal| (subject, literal)))
            .collect()
    }

    /// The keys of each table such as `{"now": 40}[timeline]`, with the field that picks from it.
    pub fn tables(&self) -> Vec<(usize, Vec<&str>)> {
        let tables = self.terms().filter_map(|term| {
            let Term::Index(two) = term else { return None };
            match (&two[0], self.subject(&two[1])?) {
                (Term::Record(named), NamedField::Field(number)) => {
                    Some((number, named.iter().map(|(key, _)| key.as_str()).collect()))
                }
                _ => None,
            }
        });
        tables.collect()
    }

    fn terms(&self) -> impl Iterator<Item = &Term> {
        let terms = self.root.walk(condition::ReadAs::Value).into_iter();
        terms.map(|(term, _)| term)
    }

    fn subject<'a>(&self, term: &'a Term) -> Option<NamedField<'a>> {
        match term {
            Term::Input(index) => match self.inputs[*index] {
                Input::Field(number) => Some(NamedField::Field(number)),
                _ => None,
            },
            Term::Attribute(_, name) => Some(NamedField::Attribute(name)),
            _ => None,
        }
    }
}

impl Term {
    fn children(&self) -> Vec<&Term> {
        match self {
            Self::Literal(_) | Self::Input(_) => Vec::new(),
            Self::List(terms) | Self::Call(_, terms) => terms.iter().collect(),
            Self::Record(named) => named.iter().map(|(_, term)| term).collect(),
            Self::Attribute(term, _)
            | Self::Not(term)
            | Self::Matches(term, _)
            | Self::Label(term, _) => vec![term],
            Self::Index(two) | Self::And(two) | Self::Or(two) | Self::Arithmetic(_, two) => {
                two.iter().collect()
            }
            Self::If(three) => three.iter().collect(),
            Self::Tests(first, tests) => {
                let rest = tests.iter().map(|(_, term)| term);
                rest.chain([&**first]).collect()
            }
            Self::Select(selection) => vec![&selection.list, &selection.argument],
        }
    }

    /// `x is defined` or `x is none`.
    fn tests_presence(&self) -> bool {
        matches!(self, Self::Tests(_, tests)
            if matches!(tests[..], [(Test::Defined | Test::Undefined, _)]))
    }

    fn literals(&self) -> impl Iterator<Item = &Operand> {
        let terms = match self {
            Self::List(terms) => terms.as_slice(),
            term => std::slice::from_ref(term),
        };
        terms.iter().filter_map(|term| match term {
            Self::Literal(literal) => Some(literal),
            _ => None,
        })
    }
}
