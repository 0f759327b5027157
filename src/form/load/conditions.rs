//! Refuses conditions that no answer can change, and a choice that is taken as true or false.

use super::{
    mapping::Text,
    samples::{self, Reach},
};
use crate::{
    form::{
        Field, Form,
        expression::{Condition, Input, Mode, Operand, Run, Subject, Use},
        limits,
        mistake::{Report, quoted},
    },
    value::{ChoiceOption, Kind},
};

/// Runs of a condition for one form. A form that needs more is given the benefit of the doubt.
const RUNS: usize = 50_000;
/// The same for one condition.
const COMBINATIONS: usize = 4_096;

/// What a whole condition is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    When,
    Rule,
    /// An `{% if %}`.
    Wording,
}

pub struct Conditions<'a> {
    form: &'a Form,
    runs_left: usize,
}

impl<'a> Conditions<'a> {
    pub fn new(form: &'a Form) -> Self {
        let runs_left = RUNS;
        Self { form, runs_left }
    }

    /// Takes the conditions inside a value, or the parts of a whole one. Reports the first mistake.
    pub fn check_parts(&mut self, parts: &[Condition<'_>], source: &Text, report: &mut Report) {
        let bare = parts.iter().find_map(|part| self.bare_choice(*part));
        let mistake = bare.or_else(|| parts.iter().find_map(|part| self.fixed_part(*part)));
        if let Some(message) = mistake {
            report.advise(source.place, message);
        }
    }

    /// A rule that the field's own limits already ensure is harmless, and so is a `when` that only
    /// waits for an answer with `is defined`.
    pub fn check_whole(
        &mut self,
        whole: Condition<'_>,
        purpose: Purpose,
        source: &Text,
        report: &mut Report,
    ) {
        let message = match (self.fixed_outcome(whole, Reach::Allowed), purpose) {
            (Some(false), Purpose::Rule) => "no answer that the form allows can meet this rule",
            (Some(false), _) => "this is never true for any answer that the form allows",
            (Some(true), Purpose::When) if !whole.tests_presence() => {
                "this is always true, for every answer that the form allows; compare the answer \
                 with a value, or leave `when` out"
            }
            _ => return,
        };
        report.advise(source.place, message);
    }

    fn fixed_part(&mut self, part: Condition<'_>) -> Option<String> {
        let outcome = self.fixed_outcome(part, Reach::Any)?;
        Some(match part.literal() {
            Some(literal) => format!(
                "{} alone is always {outcome}; compare a field with it, as in a == \"X\" or a \
                 in [\"X\", \"Y\"]",
                quoted(&literal.show(&self.form.locale))
            ),
            None => format!(
                "this has a test that is always {outcome}, whatever the answer; check `and` \
                 against `or`, the quotes, and use `is defined` for a missing answer"
            ),
        })
    }

    /// Every option counts as true, "No" included.
    fn bare_choice(&self, part: Condition<'_>) -> Option<String> {
        let mut fields = part.bare_subjects().into_iter().filter_map(|subject| {
            let mut read = part.expression().fields().map(|n| self.form.numbered(n).1);
            match subject {
                Subject::Field(number) => Some(self.form.numbered(number).1),
                Subject::Attribute(name) => read.find(|field| field.name == name),
            }
        });
        fields.find_map(|Field { name, kind, .. }| {
            let (option, test) = match kind {
                Kind::Choice(options) => {
                    let either_or = options.get(1).filter(|_| options.len() == 2);
                    let option = options.iter().find(|it| is_refusal(it)).or(either_or)?;
                    (option, format!("{name} != \"{}\"", option.value))
                }
                Kind::MultiChoice(options) => {
                    let option = options.iter().find(|it| is_refusal(it))?;
                    (option, format!("\"{}\" not in {name}", option.value))
                }
                _ => return None,
            };
            Some(format!(
                "`{name}` is a choice, so alone it is true after any option, even {}; write \
                 {test}, or {name} is defined",
                quoted(&option.label)
            ))
        })
    }

    /// The condition's one outcome, if it has been tried on every case and has only one.
    fn fixed_outcome(&mut self, condition: Condition<'_>, reach: Reach) -> Option<bool> {
        if condition.has_switch() {
            return None;
        }
        let inputs = &condition.expression().inputs;
        let mut columns = Vec::new();
        let mut combinations = 1_usize;
        for (index, used) in condition.uses() {
            let answers = self.answers(&inputs[index], &used, reach)?;
            combinations = combinations.saturating_mul(answers.len());
            columns.push((index, answers));
        }
        let mut operands = vec![Ok(Operand::Absent); inputs.len()];
        let mut outcome = None;
        for mut combination in 0..Some(combinations).filter(|it| *it <= COMBINATIONS)? {
            self.runs_left = self.runs_left.checked_sub(1)?;
            for (index, answers) in &columns {
                operands[*index] = Ok(answers[combination % answers.len()].clone());
                combination /= answers.len();
            }
            let run = Run::new(&operands, &self.form.locale, Mode::Live);
            let holds = match condition.run(run).ok()? {
                // `age >= 0` on an optional age is a way to ask whether it was given.
                Operand::Unknown if reach == Reach::Any => continue,
                result => result.is_true(),
            };
            if *outcome.get_or_insert(holds) != holds {
                return None;
            }
        }
        outcome
    }

    fn answers(&self, input: &Input, used: &Use<'_>, reach: Reach) -> Option<Vec<Operand>> {
        let number = match input {
            Input::Field(number) => *number,
            Input::EntryNumber => {
                let entries = 1..=limits::ENTRIES;
                return Some(entries.map(|it| Operand::Number(it.into())).collect());
            }
            Input::Today | Input::Group { .. } => return None,
        };
        let (logic, field) = (
            &self.form.logic.fields[number],
            self.form.numbered(number).1,
        );
        let answers = samples::answers(&field.kind, used, reach);
        let mut answers = answers.filter(|answers| !answers.is_empty())?;
        let has_condition = logic.when.is_some() || self.form.logic.groups[logic.group].is_some();
        if reach == Reach::Any || !field.required || has_condition {
            answers.push(Operand::Absent);
        }
        Some(answers)
    }
}

fn is_refusal(option: &ChoiceOption) -> bool {
    [&option.value, &option.label].into_iter().any(|words| {
        let first = words.split([' ', ',']).next().unwrap_or_default();
        let refusals = ["no", "none", "not", "never", "nothing", "false", "0", "n/a"];
        refusals.contains(&first.to_lowercase().as_str())
    })
}
