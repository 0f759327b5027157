//! Tries every expression on sample answers, so that an author meets its faults first.

use iso_currency::Country;

use super::{
    conditions::{Conditions, Purpose},
    field::FieldText,
    mapping::Text,
};
use crate::{
    form::{
        Form,
        expression::{Expression, Fault, Input, Mode, Operand, Run, Subject},
        logic::Step,
        mistake::{Report, quoted, suggestion},
    },
    value::{Bounds, ChoiceOption, Kind},
};

/// Where each expression was written.
pub struct Sources<'a> {
    pub conditions: &'a [Option<Text>],
    pub fields: &'a [FieldText],
}

/// Also records which computed fields give money.
pub fn run(form: &mut Form, sources: &Sources<'_>, report: &mut Report) {
    let samples = form.fields().map(|field| Operand::sample(&field.kind));
    let mut trial = Trial {
        form,
        samples: samples.collect(),
        conditions: Conditions::new(form),
        report,
    };
    trial.computed_values(sources);
    trial.other_expressions(sources);
    let samples = trial.samples;
    for (logic, sample) in form.logic.fields.iter_mut().zip(samples) {
        if let Operand::Money(amount) = sample {
            logic.currency = Some(amount.currency);
        }
    }
}

struct Trial<'a> {
    form: &'a Form,
    /// By field number.
    samples: Vec<Operand>,
    conditions: Conditions<'a>,
    report: &'a mut Report,
}

impl Trial<'_> {
    fn computed_values(&mut self, sources: &Sources<'_>) {
        let logic = &self.form.logic;
        for step in &logic.order {
            if let Step::Field(number) = *step
                && let Some(value) = &logic.fields[number].value
                && let Some(source) = &sources.fields[number].value
            {
                let result = self.attempt(value, None, source);
                if let Operand::Period(_) | Operand::List(_) | Operand::Record(_) = result
                    && let Err(fault) = result.clone().into_value(None)
                {
                    self.report.advise(source.place, fault.to_string());
                }
                self.samples[number] = result;
            }
        }
    }

    fn other_expressions(&mut self, sources: &Sources<'_>) {
        let logic = &self.form.logic;
        let groups = logic.groups.iter().zip(sources.conditions);
        let fields = || logic.fields.iter().zip(sources.fields);
        for (when, source) in groups.chain(fields().map(|(it, text)| (&it.when, &text.when))) {
            if let Some((when, source)) = when.as_ref().zip(source.as_ref()) {
                self.attempt(when, Some(Purpose::When), source);
            }
        }
        for (logic, text) in fields() {
            for (rule, text) in logic.rules.iter().zip(&text.rules) {
                self.attempt(&rule.check, Some(Purpose::Rule), &text.check);
            }
            if let Some((ask, source)) = logic.ask.as_ref().zip(text.ask.as_ref()) {
                let conditions = ask.conditions();
                for part in ask.expressions() {
                    let is_condition = conditions.iter().any(|it| std::ptr::eq(*it, part));
                    self.attempt(part, is_condition.then_some(Purpose::Wording), source);
                }
            }
        }
    }

    /// An expression with a `purpose` is a condition. Each step runs only if the steps before it
    /// found nothing, so that one slip makes one mistake.
    fn attempt(
        &mut self,
        expression: &Expression,
        purpose: Option<Purpose>,
        source: &Text,
    ) -> Operand {
        if self.report.is_full() {
            return Operand::Unknown;
        }
        let mistakes = self.report.count();
        self.check_options(expression, source);
        self.check_tables(expression, source);
        let inputs = expression.inputs.iter().map(|input| Ok(self.sample(input)));
        let inputs: Vec<_> = inputs.collect();
        let result = Run::new(&inputs, &self.form.locale, Mode::Trial).of(expression);
        let result = result.unwrap_or_else(|fault: Fault| {
            self.report.advise(source.place, fault.to_string());
            Operand::Unknown
        });
        let whole = expression.as_condition();
        if self.report.is_for_author() && self.report.count() == mistakes {
            let parts = purpose.map_or_else(|| expression.conditions(), |_| whole.parts());
            self.conditions.check_parts(&parts, source, self.report);
            if let Some(purpose) = purpose.filter(|_| self.report.count() == mistakes) {
                self.conditions
                    .check_whole(whole, purpose, source, self.report);
            }
        }
        result
    }

    fn sample(&self, input: &Input) -> Operand {
        match input {
            Input::Today => Operand::sample(&Kind::Date(Bounds::default())),
            Input::EntryNumber => Operand::Number(1.into()),
            Input::Field(number) => self.samples[*number].clone(),
            Input::Group { columns, .. } => {
                let named = columns.iter().map(|&number| {
                    let name = self.form.numbered(number).1.name.clone();
                    (name, self.samples[number].clone())
                });
                Operand::List(vec![Operand::Record(named.collect())])
            }
        }
    }

    /// A table may leave options out, or have keys to spare. Both at once is a misspelling.
    fn check_tables(&mut self, expression: &Expression, source: &Text) {
        for (number, keys) in expression.tables() {
            let field = self.form.numbered(number).1;
            let Kind::Choice(options) = &field.kind else {
                continue;
            };
            let is_left_out = options.iter().any(|it| !keys.contains(&it.value.as_str()));
            for key in keys.into_iter().filter(|_| is_left_out) {
                if let Some(hint) = missing_option(options, &Operand::Text(key.into()), key) {
                    let message =
                        format!("{} is not an option of `{}`{hint}", quoted(key), field.name);
                    self.report.advise(source.place, message);
                }
            }
        }
    }

    fn check_options(&mut self, expression: &Expression, source: &Text) {
        for (subject, literal) in expression.compared_literals() {
            let number = match subject {
                Subject::Field(number) => Some(number),
                Subject::Attribute(name) => {
                    (expression.fields()).find(|n| self.form.numbered(*n).1.name == name)
                }
            };
            let (Some(number), Operand::Text(_) | Operand::Number(_)) = (number, literal) else {
                continue;
            };
            let field = self.form.numbered(number).1;
            let word = literal.show(&self.form.locale);
            let problem = match &field.kind {
                Kind::Choice(options) | Kind::MultiChoice(options) => {
                    missing_option(options, literal, &word)
                        .map(|hint| format!("is not an option of `{}`{hint}", field.name))
                }
                Kind::Country if !word.is_empty() && word.parse::<Country>().is_err() => {
                    Some("is not a two-letter country code such as \"GB\"".to_owned())
                }
                _ => None,
            };
            if let Some(problem) = problem {
                let place = self.report.narrow(source.place, &word);
                self.report
                    .advise(place, format!("{} {problem}", quoted(&word)));
            }
        }
    }
}

/// A hint, if the literal is none of the options.
fn missing_option(options: &[ChoiceOption], literal: &Operand, word: &str) -> Option<String> {
    let is_it = |option: &ChoiceOption| match literal {
        Operand::Number(number) => option.value.parse().ok() == Some(*number),
        _ => option.value == word,
    };
    if options.is_empty() || options.iter().any(is_it) {
        return None;
    }
    Some(match options.iter().find(|option| option.label == word) {
        Some(option) => format!("; that is a label, so did you mean `{}`?", option.value),
        None => suggestion(word, options.iter().map(|option| option.value.as_str())),
    })
}
