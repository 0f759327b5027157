//! Runs every expression on sample answers, to find mismatched types and options that do not exist.

use iso_currency::Country;

use super::conditions::ConditionChecker;
use crate::{
    form::{
        Form,
        expression::{Evaluated, Expression, Input, Interpreter, Mode, Operand, Placement},
        logic::Task,
        mistake::{Diagnostics, quoted, suggestion},
    },
    value::{Bounds, ChoiceOption, Kind},
};

/// Also records which computed fields give money.
pub fn check(form: &mut Form, diagnostics: &Diagnostics) {
    let mut checker = TypeChecker {
        form,
        samples: form.fields().map(|it| Operand::sample(&it.kind)).collect(),
        conditions: ConditionChecker::new(form),
        diagnostics,
    };
    checker.check_all();
    let samples = checker.samples;
    for (logic, sample) in form.logic.fields.iter_mut().zip(samples) {
        if let Operand::Money(amount) = sample {
            logic.currency = Some(amount.currency);
        }
    }
}

struct TypeChecker<'a> {
    form: &'a Form,
    /// By field number.
    samples: Vec<Operand>,
    conditions: ConditionChecker<'a>,
    diagnostics: &'a Diagnostics,
}

impl TypeChecker<'_> {
    /// Computed fields come first, since their results are the samples for what reads them.
    fn check_all(&mut self) {
        let logic = &self.form.logic;
        for task in &logic.order {
            if let Task::Field(number) = *task
                && let Some(value) = &logic.fields[number].value
            {
                let result = self.check(value);
                if let Err(error) = result.clone().into_value(None) {
                    self.diagnostics.lint(value.location, error.to_string());
                }
                self.samples[number] = result;
            }
        }
        for other in self
            .form
            .expressions()
            .filter(|it| it.placement != Placement::Value)
        {
            self.check(other);
        }
    }

    fn check(&mut self, expression: &Expression) -> Operand {
        if self.diagnostics.is_full() {
            return Operand::Unknown;
        }
        let mistakes = self.diagnostics.count();
        let sample = |input: &Input| self.sample(input);
        let result = Interpreter::new(expression, &sample, self.form, Mode::TypeCheck).run();
        // Only the wording differs in a translation, and the rest has been checked.
        if self.form.language != self.form.languages[0] && !expression.placement.is_wording() {
            return result.unwrap_or(Operand::Unknown);
        }
        self.check_options(expression);
        self.check_tables(expression);
        let result = result.and_then(|it| match expression.placement {
            Placement::Count => it.count().map(|_| it),
            Placement::Due if it.is_present() && !matches!(it, Operand::Period(_)) => {
                let refusal = it.type_error("`due` is a length such as 3 days, or a date");
                it.date().map(|_| it).map_err(|_| refusal)
            }
            _ => Ok(it),
        });
        if let Err(error) = &result {
            (self.diagnostics).lint(expression.location, error.to_string());
        }
        // Only if nothing else is wrong, so that one error makes one mistake.
        if self.diagnostics.is_for_author()
            && self.diagnostics.count() == mistakes
            && let Some(message) = self.conditions.mistake_in(expression)
        {
            self.diagnostics.lint(expression.location, message);
        }
        result.unwrap_or(Operand::Unknown)
    }

    fn sample(&self, input: &Input) -> Evaluated {
        let field = |number: usize| Ok(self.samples[number].clone());
        match input {
            Input::Today => Ok(Operand::sample(&Kind::Date(Bounds::default()))),
            Input::EntryNumber => Ok(Operand::Number(1.into())),
            Input::Requester(_) => Ok(Operand::Unknown),
            Input::Field(number) => field(*number),
            Input::Group { columns, .. } => {
                Operand::entry(self.form, columns, field).map(|it| Operand::List(vec![it]))
            }
        }
    }

    /// A table may leave options out, or have keys to spare. Both at once is a misspelling.
    fn check_tables(&self, expression: &Expression) {
        for (number, keys) in expression.tables() {
            let field = self.form.field_at(number);
            let Kind::Choice(options) = &field.kind else {
                continue;
            };
            let is_left_out = options.iter().any(|it| !keys.contains(&it.value.as_str()));
            for key in keys.into_iter().filter(|_| is_left_out) {
                if let Some(problem) =
                    missing_option(&field.name, options, &Operand::Text(key.into()), key)
                {
                    self.diagnostics.lint(expression.location, problem);
                }
            }
        }
    }

    fn check_options(&self, expression: &Expression) {
        for (subject, literal) in expression.compared_literals() {
            let field = subject.field(self.form, expression);
            let (Some(field), Operand::Text(_) | Operand::Number(_)) = (field, literal) else {
                continue;
            };
            let word = literal.show(&self.form.locale);
            let problem = match &field.kind {
                Kind::Country if !word.is_empty() && word.parse::<Country>().is_err() => {
                    let word = quoted(&word);
                    Some(format!(
                        "{word} is not a two-letter country code such as \"GB\""
                    ))
                }
                kind => missing_option(&field.name, kind.options(), literal, &word),
            };
            if let Some(problem) = problem {
                let location = self.diagnostics.narrow(expression.location, &word);
                self.diagnostics.lint(location, problem);
            }
        }
    }
}

/// A message, if the literal is none of the options.
fn missing_option(
    field: &str,
    options: &[ChoiceOption],
    literal: &Operand,
    word: &str,
) -> Option<String> {
    let is_it = |option: &ChoiceOption| match literal {
        Operand::Number(number) => option.value.parse().ok() == Some(*number),
        _ => option.value == word,
    };
    if options.is_empty() || options.iter().any(is_it) {
        return None;
    }
    let hint = match options.iter().find(|option| option.label == word) {
        Some(option) => format!("; that is a label, so did you mean `{}`?", option.value),
        None => suggestion(word, options.iter().map(|option| option.value.as_str())),
    };
    Some(format!(
        "{} is not an option of `{field}`{hint}",
        quoted(word)
    ))
}
