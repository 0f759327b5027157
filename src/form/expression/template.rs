//! A question with `{{ }}` and `{% if %}` in it.

use minijinja::machinery::ast::Stmt;

use super::{Expression, Operand, Scope, Slip, Subject, parse};
use crate::{
    form::{Form, limits},
    value::{Kind, Value},
};

const MASK: &str = "••••";

#[derive(Clone, Debug, Default)]
pub struct Template(Vec<Piece>);

#[derive(Clone, Debug)]
enum Piece {
    Words(String),
    Value(Expression),
    If {
        condition: Expression,
        yes: Template,
        no: Template,
    },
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

    pub fn compile(source: &str, scope: &dyn Scope) -> Result<Self, Vec<Slip>> {
        let tree = parse::template(source).map_err(|slip| vec![slip])?;
        let mut slips = Vec::new();
        let template = Self::lower(&[tree], scope, &mut slips);
        if slips.is_empty() {
            Ok(template)
        } else {
            Err(slips)
        }
    }

    fn lower(statements: &[Stmt<'_>], scope: &dyn Scope, slips: &mut Vec<Slip>) -> Self {
        let mut pieces = Vec::new();
        for statement in statements {
            let piece = match statement {
                Stmt::Template(whole) => return Self::lower(&whole.children, scope, slips),
                Stmt::EmitRaw(words) => Ok(Piece::Words(words.raw.to_owned())),
                Stmt::EmitExpr(value) => Expression::lower(&value.expr, scope).map(Piece::Value),
                Stmt::IfCond(block) => {
                    let yes = Self::lower(&block.true_body, scope, slips);
                    let no = Self::lower(&block.false_body, scope, slips);
                    let condition = Expression::lower(&block.expr, scope);
                    condition.map(|condition| Piece::If { condition, yes, no })
                }
                _ => Err(vec![Slip::new(
                    "",
                    "a question may use only {{ }} and {% if %}",
                )]),
            };
            match piece {
                Ok(piece) => pieces.push(piece),
                Err(found) => slips.extend(found),
            }
        }
        Self(pieces)
    }

    pub fn expressions(&self) -> Vec<&Expression> {
        let of_pieces = self.0.iter().flat_map(|piece| match piece {
            Piece::Words(_) => Vec::new(),
            Piece::Value(value) => vec![value],
            Piece::If { condition, yes, no } => {
                [vec![condition], yes.expressions(), no.expressions()].concat()
            }
        });
        of_pieces.collect()
    }

    /// The expression of each `{% if %}`.
    pub fn conditions(&self) -> Vec<&Expression> {
        let of_pieces = self.0.iter().flat_map(|piece| match piece {
            Piece::Words(_) | Piece::Value(_) => Vec::new(),
            Piece::If { condition, yes, no } => {
                [vec![condition], yes.conditions(), no.conditions()].concat()
            }
        });
        of_pieces.collect()
    }

    /// `None` if a part cannot be worked out, or if the whole comes out blank or too long.
    pub fn render(&self, form: &Form, privacy: Privacy, run: Runner<'_>) -> Option<String> {
        let mut question = String::new();
        self.write(&mut question, form, privacy, run)?;
        Some(question.trim().to_owned()).filter(|question| !question.is_empty())
    }

    fn write(
        &self,
        out: &mut String,
        form: &Form,
        privacy: Privacy,
        run: Runner<'_>,
    ) -> Option<()> {
        for piece in &self.0 {
            match piece {
                Piece::Words(words) => out.push_str(words),
                Piece::Value(read)
                | Piece::If {
                    condition: read, ..
                } if privacy == Privacy::Masked && form.reads_private(read) => {
                    out.push_str(MASK);
                }
                Piece::Value(value) => out.push_str(&show(form, value, run(value)?)),
                Piece::If { condition, yes, no } => {
                    let branch = if run(condition)?.is_true() { yes } else { no };
                    branch.write(out, form, privacy, run)?;
                }
            }
            if out.len() > limits::RESULT_BYTES {
                return None;
            }
        }
        Some(())
    }
}

/// A field that is named directly is shown as its tick shows it: by label, or with its unit.
fn show(form: &Form, expression: &Expression, result: Operand) -> String {
    let field = match expression.subject(&expression.root) {
        Some(Subject::Field(number)) => Some(form.numbered(number)),
        Some(Subject::Attribute(name)) => form.field(name).filter(|(g, _)| g.repeat.is_some()),
        None => None,
    };
    let typed = field.and_then(|(_, field)| {
        let value = match (&field.kind, result.clone().into_value(None).ok()??) {
            (Kind::Choice(_), Value::Text(option)) => Value::Choice(option),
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
