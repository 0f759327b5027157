//! A question with `{{ }}` and `{% if %}` in it.

use minijinja::machinery::ast::Stmt;

use super::{Expression, Operand, Placement, Scope, compile::parse};
use crate::{
    form::{Form, MASK, limits},
    value::{Kind, Value},
};

#[derive(Clone, Debug, Default)]
pub struct Template(Vec<Piece>);

#[derive(Clone, Debug)]
enum Piece {
    Words(String),
    Value(Expression),
    /// The condition and the two branches.
    If(Expression, Template, Template),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Privacy {
    Shown,
    Masked,
}

/// Runs an expression; `None` if it cannot be worked out.
type Runner<'a> = &'a dyn Fn(&Expression) -> Option<Operand>;

impl Template {
    pub fn verbatim(words: &str) -> Self {
        Self(vec![Piece::Words(words.to_owned())])
    }

    /// Leaves out the pieces that have mistakes, which go to the scope's diagnostics.
    pub(in crate::form) fn compile(source: &str, scope: &Scope<'_>) -> Option<Self> {
        let tree = parse::template(source).map_err(|error| scope.report(error));
        Some(Self::from_statements(&[tree.ok()?], scope))
    }

    fn from_statements(statements: &[Stmt<'_>], scope: &Scope<'_>) -> Self {
        if let [Stmt::Template(whole)] = statements {
            return Self::from_statements(&whole.children, scope);
        }
        let pieces = statements.iter().filter_map(|statement| match statement {
            Stmt::EmitRaw(words) => Some(Piece::Words(words.raw.to_owned())),
            Stmt::EmitExpr(value) => {
                Expression::from_tree(&value.expr, Placement::Insertion, scope).map(Piece::Value)
            }
            Stmt::IfCond(block) => {
                let yes = Self::from_statements(&block.true_body, scope);
                let no = Self::from_statements(&block.false_body, scope);
                let condition = Expression::from_tree(&block.expr, Placement::Branch, scope)?;
                Some(Piece::If(condition, yes, no))
            }
            _ => {
                scope.report("a question or a note may use only {{ }} and {% if %}".into());
                None
            }
        });
        Self(pieces.collect())
    }

    pub fn expressions(&self) -> Vec<&Expression> {
        let of_pieces = self.0.iter().flat_map(|piece| match piece {
            Piece::Words(_) => Vec::new(),
            Piece::Value(value) => vec![value],
            Piece::If(test, yes, no) => [vec![test], yes.expressions(), no.expressions()].concat(),
        });
        of_pieces.collect()
    }

    /// `None` if a part cannot be worked out, or if the whole comes out blank or too long.
    pub fn render(&self, form: &Form, privacy: Privacy, run: Runner<'_>) -> Option<String> {
        let text = self.fill_in(form, privacy, run)?;
        Some(text.trim().to_owned()).filter(|text| !text.is_empty())
    }

    fn fill_in(&self, form: &Form, privacy: Privacy, run: Runner<'_>) -> Option<String> {
        let is_masked = |read| match privacy {
            Privacy::Masked => form.reads_private(read),
            // A newer version may have made private what a step's question quotes.
            Privacy::Shown => form.unrevealed(read, form.part).is_some(),
        };
        self.0.iter().try_fold(String::new(), |mut text, piece| {
            match piece {
                Piece::Words(words) => text += words,
                Piece::Value(read) | Piece::If(read, ..) if is_masked(read) => text += MASK,
                Piece::Value(value) => text += &show(form, value, run(value)?),
                Piece::If(condition, yes, no) => {
                    let branch = if run(condition)?.is_true() { yes } else { no };
                    text += &branch.fill_in(form, privacy, run)?;
                }
            }
            (text.len() <= limits::RESULT_BYTES).then_some(text)
        })
    }
}

/// A field that is named directly is shown as its tick shows it: by label, or with its unit.
fn show(form: &Form, expression: &Expression, result: Operand) -> String {
    let subject = expression.subject(&expression.root);
    let field = subject.and_then(|it| it.field(form, expression));
    let typed = field.and_then(|field| {
        let value = match (&field.kind, result.clone().into_value(None).ok()??) {
            (Kind::Choice(_), Value::Text(option)) => Value::Choice(option),
            (Kind::Ranking(_), Value::Choices(ranked)) => Value::Ranking(ranked),
            (Kind::Country, Value::Text(code)) => Value::Country(code),
            (Kind::Phone, Value::Text(number)) => Value::Phone(number),
            (Kind::Number(_), Value::Integer(whole)) => Value::Number(whole.into()),
            (Kind::Number(_), value @ Value::Number(_))
            | (Kind::Integer(_), value @ Value::Integer(_))
            | (Kind::MultiChoice(_), value @ Value::Choices(_)) => value,
            _ => return None,
        };
        Some(field.kind.show(&value, &form.locale))
    });
    typed.unwrap_or_else(|| result.show(&form.locale))
}
