//! From minijinja's syntax tree to terms whose names are resolved.

mod calls;
pub mod parse;
mod scope;

use minijinja::{
    machinery::ast::{self, BinOpKind, CompareOpKind, Expr, UnaryOpKind},
    value::ValueKind,
};
use rust_decimal::Decimal;

pub(in crate::form) use self::scope::Scope;
use self::{calls::string, parse::ExpressionError};
use super::{Expression, Function, Input, Operand, Operator, Placement, Term, Test};
use crate::form::limits;

type Compiled<T = Term> = Result<T, ExpressionError>;

impl Expression {
    /// `None` if the source has mistakes, which go to the scope's diagnostics.
    pub(in crate::form) fn compile(
        source: &str,
        placement: Placement,
        scope: &Scope<'_>,
    ) -> Option<Self> {
        let inside_braces = source.strip_prefix("{{").and_then(|s| s.strip_suffix("}}"));
        let source = inside_braces.unwrap_or(source);
        let tree = parse::expression(source).map_err(|error| scope.report(error));
        Some(Self {
            source: source.trim().to_owned(),
            ..Self::from_tree(&tree.ok()?, placement, scope)?
        })
    }

    pub(super) fn from_tree(
        tree: &Expr<'_>,
        placement: Placement,
        scope: &Scope<'_>,
    ) -> Option<Self> {
        if scope.diagnostics.is_full() {
            return None;
        }
        let mut compiler = Compiler {
            scope,
            inputs: Vec::new(),
            attributes: Vec::new(),
            has_failed: false,
            depth: 0,
        };
        let root = compiler.term(tree);
        for input in &mut compiler.inputs {
            if let Input::Group { index, columns } = input {
                if placement == Placement::Body && matches!(root, Term::Input(_)) {
                    let fields = scope.form.groups[*index].fields.iter();
                    compiler.attributes.extend(fields.map(|it| it.name.clone()));
                }
                let names = compiler.attributes.iter();
                columns.extend(names.filter_map(|name| scope.column(*index, name)));
                columns.sort_unstable();
                columns.dedup();
            }
        }
        (!compiler.has_failed).then_some(Self {
            root,
            placement,
            location: scope.location,
            source: String::new(),
            inputs: compiler.inputs,
        })
    }
}

struct Compiler<'a> {
    scope: &'a Scope<'a>,
    inputs: Vec<Input>,
    /// Every attribute that is named, which tells what is read of a repeating group.
    attributes: Vec<String>,
    has_failed: bool,
    depth: usize,
}

const NOTHING: Term = Term::Literal(Operand::Absent);

impl Compiler<'_> {
    /// Reports an error and carries on, to find the others.
    fn term(&mut self, tree: &Expr<'_>) -> Term {
        self.depth += 1;
        let term = self.try_term(tree);
        self.depth -= 1;
        term.unwrap_or_else(|error| {
            self.scope.report(error);
            self.has_failed = true;
            NOTHING
        })
    }

    fn try_term(&mut self, tree: &Expr<'_>) -> Compiled {
        if self.depth > limits::EXPRESSION_DEPTH {
            return Err(ExpressionError::too_deep());
        }
        match tree {
            Expr::Const(constant) => literal(&constant.value).map(Term::Literal),
            Expr::Var(variable) => self.name(variable.id),
            Expr::List(list) => Ok(self.list(&list.items)),
            Expr::Tuple(tuple) => Ok(self.list(&tuple.items)),
            Expr::Map(map) => self.record(map),
            Expr::GetAttr(get) => self.dotted(&get.expr, get.name),
            Expr::GetItem(get) => Ok(self.indexed(get)),
            Expr::UnaryOp(unary) => Ok(self.unary(unary)),
            Expr::BinOp(binary) => Ok(self.binary(binary)),
            Expr::Compare(chain) => Ok(self.chain(chain)),
            Expr::IfExpr(choice) => Ok(self.choice(choice)),
            Expr::Test(test) => self.test(test),
            Expr::Filter(filter) => self.call(filter.name, filter.expr.as_ref(), &filter.args),
            Expr::Call(call) => match &call.expr {
                Expr::Var(function) => self.call(function.id, None, &call.args),
                _ => Err("use a filter, such as `name | lower`, not a method".into()),
            },
            Expr::Slice(slice) => self.slice(slice),
        }
    }

    fn name(&mut self, name: &str) -> Compiled {
        let input = self
            .scope
            .resolve(name)
            .map_err(|m| ExpressionError::new(name, m))?;
        Ok(self.input(input))
    }

    fn input(&mut self, input: Input) -> Term {
        let known = self.inputs.iter().position(|known| *known == input);
        Term::Input(known.unwrap_or_else(|| {
            self.inputs.push(input);
            self.inputs.len() - 1
        }))
    }

    fn list(&mut self, items: &[Expr<'_>]) -> Term {
        Term::List(items.iter().map(|item| self.term(item)).collect())
    }

    fn record(&mut self, map: &ast::Map<'_>) -> Compiled {
        let named = map.keys.iter().zip(&map.values).map(|(key, value)| {
            let Expr::Const(key) = key else {
                return Err("put the keys of a table in quotes".into());
            };
            Ok((key.value.to_string(), self.term(value)))
        });
        named.collect::<Result<_, _>>().map(Term::Record)
    }

    fn dotted(&mut self, owner: &Expr<'_>, name: &str) -> Compiled {
        if matches!(owner, Expr::Var(owner) if owner.id == "loop" && name == "index") {
            return self.name("loop.index");
        }
        if matches!(owner, Expr::Var(it) if it.id == "requester" && self.scope.is_free(it.id)) {
            return Ok(self.input(Input::Requester(name.to_lowercase())));
        }
        let owner = self.term(owner);
        Ok(self.attribute(owner, name))
    }

    fn attribute(&mut self, owner: Term, name: &str) -> Term {
        name.split('.').fold(owner, |owner, name| {
            self.attributes.push(name.to_owned());
            Term::Attribute(Box::new(owner), name.to_owned())
        })
    }

    fn indexed(&mut self, get: &ast::GetItem<'_>) -> Term {
        let key = string(&get.subscript_expr);
        self.attributes.extend(key.map(str::to_owned));
        let two = [self.term(&get.expr), self.term(&get.subscript_expr)];
        Term::Index(Box::new(two))
    }

    fn slice(&mut self, slice: &ast::Slice<'_>) -> Compiled {
        if slice.step.is_some() {
            return Err("a slice takes a start and an end, but no step".into());
        }
        let mut terms = vec![self.term(&slice.expr)];
        for (written, default) in [(&slice.start, 0), (&slice.stop, i64::MAX)] {
            let default = Term::Literal(Operand::Number(default.into()));
            terms.push(written.as_ref().map_or(default, |it| self.term(it)));
        }
        Ok(Term::Call(Function::Slice, terms))
    }

    fn unary(&mut self, unary: &ast::UnaryOp<'_>) -> Term {
        let zero = Term::Literal(Operand::Number(Decimal::ZERO));
        match (&unary.op, self.term(&unary.expr)) {
            (UnaryOpKind::Not, term) => Term::Not(Box::new(term)),
            (UnaryOpKind::Neg, Term::Literal(Operand::Number(number))) => {
                Term::Literal(Operand::Number(Decimal::ZERO - number))
            }
            (UnaryOpKind::Neg, term) => {
                Term::Arithmetic(Operator::Subtract, Box::new([zero, term]))
            }
        }
    }

    fn binary(&mut self, binary: &ast::BinOp<'_>) -> Term {
        let two = Box::new([self.term(&binary.left), self.term(&binary.right)]);
        combine(binary.op, two)
    }

    fn chain(&mut self, chain: &ast::Compare<'_>) -> Term {
        let first = Box::new(self.term(&chain.expr));
        let tests = chain.ops.iter().map(|step| {
            let test = match step.op {
                CompareOpKind::Eq => Test::Equal,
                CompareOpKind::Ne => Test::NotEqual,
                CompareOpKind::Lt => Test::Less,
                CompareOpKind::Lte => Test::AtMost,
                CompareOpKind::Gt => Test::Greater,
                CompareOpKind::Gte => Test::AtLeast,
                CompareOpKind::In => Test::In,
                CompareOpKind::NotIn => Test::NotIn,
            };
            (test, self.term(&step.expr))
        });
        Term::Tests(first, tests.collect())
    }

    fn choice(&mut self, choice: &ast::IfExpr<'_>) -> Term {
        let (condition, yes) = (self.term(&choice.test_expr), self.term(&choice.true_expr));
        let no = choice
            .false_expr
            .as_ref()
            .map_or(NOTHING, |no| self.term(no));
        Term::If(Box::new([condition, yes, no]))
    }
}

fn combine(operator: BinOpKind, two: Box<[Term; 2]>) -> Term {
    let test = |test, two: Box<[Term; 2]>| {
        let [left, right] = *two;
        Term::Tests(Box::new(left), vec![(test, right)])
    };
    match operator {
        BinOpKind::Eq => test(Test::Equal, two),
        BinOpKind::Ne => test(Test::NotEqual, two),
        BinOpKind::Lt => test(Test::Less, two),
        BinOpKind::Lte => test(Test::AtMost, two),
        BinOpKind::Gt => test(Test::Greater, two),
        BinOpKind::Gte => test(Test::AtLeast, two),
        BinOpKind::In => test(Test::In, two),
        BinOpKind::ScAnd => Term::And(two),
        BinOpKind::ScOr => Term::Or(two),
        BinOpKind::Add => Term::Arithmetic(Operator::Add, two),
        BinOpKind::Sub => Term::Arithmetic(Operator::Subtract, two),
        BinOpKind::Mul => Term::Arithmetic(Operator::Multiply, two),
        BinOpKind::Div => Term::Arithmetic(Operator::Divide, two),
        BinOpKind::FloorDiv => Term::Arithmetic(Operator::FloorDivide, two),
        BinOpKind::Rem => Term::Arithmetic(Operator::Remainder, two),
        BinOpKind::Pow => Term::Arithmetic(Operator::Power, two),
        BinOpKind::Concat => Term::Call(Function::Concatenate, Vec::from(*two)),
    }
}

/// A float prints as the shortest digits that give it back, which are those that were written.
fn literal(value: &minijinja::Value) -> Compiled<Operand> {
    match value.kind() {
        ValueKind::Bool => Ok(Operand::Bool(value.is_true())),
        ValueKind::String => Ok(Operand::Text(value.to_string())),
        ValueKind::Number => {
            let digits = value.to_string();
            let number = Decimal::from_scientific(&digits).or_else(|_| digits.parse());
            Ok(Operand::Number(
                number.map_err(|_| "a number here is too large")?,
            ))
        }
        _ => Ok(Operand::Absent),
    }
}
