//! Filters, functions and tests, with their arguments.

use minijinja::machinery::ast::{self, CallArg, Expr};

use super::{Compiled, Compiler, ExpressionError, NOTHING};
use crate::form::{
    expression::{Function, Input, ListFilter, Term, Test},
    mistake::{quoted, suggestion},
};

const MATCHING: &str = "matching";
const SELECTORS: [&str; 4] = ["select", "reject", "selectattr", "rejectattr"];

impl Compiler<'_> {
    pub fn test(&mut self, test: &ast::Test<'_>) -> Compiled {
        let subject = Box::new(self.term(&test.expr));
        let (arguments, _) = split_arguments(test.name, &test.args)?;
        if test.name == MATCHING {
            let pattern = arguments
                .first()
                .filter(|_| arguments.len() == 1)
                .and_then(|it| string(it));
            let pattern = pattern.ok_or("`matching` takes one pattern, in quotes")?;
            let pattern = self.scope.patterns.compile(pattern);
            return Ok(Term::Matches(
                subject,
                pattern.map_err(|why| ExpressionError::new(MATCHING, why))?,
            ));
        }
        let tests = vec![self.named_test(test.name, &arguments)?];
        Ok(Term::Tests(subject, tests))
    }

    fn named_test(&mut self, name: &str, arguments: &[&Expr<'_>]) -> Compiled<(Test, Term)> {
        let test = look_up("test", name, Test::NAMES, &[MATCHING])?;
        match (test.takes_argument(), arguments) {
            (true, [argument]) => Ok((test, self.term(argument))),
            (false, []) => Ok((test, NOTHING)),
            _ => Err(wrong_arguments(name)),
        }
    }

    pub fn call(
        &mut self,
        name: &str,
        piped: Option<&Expr<'_>>,
        arguments: &[CallArg<'_>],
    ) -> Compiled {
        let (positional, attribute) = split_arguments(name, arguments)?;
        let arguments: Vec<&Expr<'_>> = piped.into_iter().chain(positional).collect();
        if SELECTORS.contains(&name) {
            return self.selection(name, &arguments);
        }
        if let ("label", [choice]) = (name, &arguments[..]) {
            return self.label(choice);
        }
        let mut terms: Vec<Term> = arguments.iter().map(|a| self.term(a)).collect();
        let function = look_up("filter or function", name, Function::NAMES, &SELECTORS)?;
        if !function.arguments().contains(&terms.len()) {
            return Err(wrong_arguments(name));
        }
        if let Some(attribute) = attribute {
            let list = terms.remove(0);
            terms.insert(0, self.attribute(list, attribute));
        }
        Ok(Term::Call(function, terms))
    }

    fn label(&mut self, choice: &Expr<'_>) -> Compiled {
        let (term, form) = (self.term(choice), self.scope.form);
        let number = match &term {
            _ if self.has_failed => return Ok(term),
            Term::Input(index) => match self.inputs[*index] {
                Input::Field(number) => Some(number),
                _ => None,
            },
            Term::Attribute(_, name) => form.logic.field_numbers.get(name).copied(),
            _ => None,
        };
        let number = number.filter(|it| !form.field_at(*it).kind.options().is_empty());
        let refusal = || ExpressionError::new("label", "`label` takes a field that has options");
        Ok(Term::Label(Box::new(term), number.ok_or_else(refusal)?))
    }

    fn selection(&mut self, name: &str, arguments: &[&Expr<'_>]) -> Compiled {
        let word = |tree: &Expr<'_>| string(tree).map(str::to_owned).ok_or(wrong_arguments(name));
        let (list, attribute, rest) = match (name.ends_with("attr"), arguments) {
            (true, [list, attribute, rest @ ..]) => (list, Some(word(attribute)?), rest),
            (false, [list, rest @ ..]) => (list, None, rest),
            _ => return Err(wrong_arguments(name)),
        };
        self.attributes.extend(attribute.clone());
        let (test, argument) = match rest {
            [] => (Test::True, NOTHING),
            [test, arguments @ ..] => self.named_test(&word(test)?, arguments)?,
        };
        Ok(Term::Select(Box::new(ListFilter {
            list: self.term(list),
            attribute,
            test,
            argument,
            keep: name.starts_with("select"),
        })))
    }
}

pub fn string<'a>(tree: &'a Expr<'_>) -> Option<&'a str> {
    match tree {
        Expr::Const(constant) => constant.value.as_str(),
        _ => None,
    }
}

/// The positional arguments, and `attribute="name"` if it is there.
fn split_arguments<'a, 's>(
    name: &str,
    arguments: &'a [CallArg<'s>],
) -> Compiled<(Vec<&'a Expr<'s>>, Option<&'a str>)> {
    let (mut positional, mut attribute) = (Vec::new(), None);
    for argument in arguments {
        match argument {
            CallArg::Pos(tree) => positional.push(tree),
            CallArg::Kwarg("attribute", tree) => {
                let path = string(tree).filter(|path| path.split('.').count() <= 2);
                attribute = Some(path.ok_or_else(|| wrong_arguments(name))?);
            }
            _ => return Err(wrong_arguments(name)),
        }
    }
    Ok((positional, attribute))
}

fn look_up<T: Copy>(what: &str, name: &str, table: &[(&str, T)], more: &[&str]) -> Compiled<T> {
    let found = table.iter().find(|(known, _)| *known == name);
    found.map(|(_, meaning)| *meaning).ok_or_else(|| {
        let known = table.iter().map(|(known, _)| *known);
        let hint = suggestion(name, known.chain(more.iter().copied()));
        ExpressionError::new(name, format!("unknown {what} {}{hint}", quoted(name)))
    })
}

fn wrong_arguments(name: &str) -> ExpressionError {
    let message = format!("{} does not take these arguments", quoted(name));
    ExpressionError::new(name, message)
}
