//! Refuses conditions that no answer can change, and a choice that is taken as true or false.

use super::samples::{self, AnswerRange};
use crate::{
    form::{
        Field, Form,
        expression::{Condition, Expression, Input, Interpreter, Mode, Operand, Placement, Usage},
        limits,
        mistake::quoted,
    },
    value::{ChoiceOption, Kind},
};

/// Runs of a condition for one form. A form that needs more is given the benefit of the doubt.
const RUNS: usize = 50_000;
/// The same for one condition.
const COMBINATIONS: usize = 4_096;

pub struct ConditionChecker<'a> {
    form: &'a Form,
    runs_left: usize,
}

impl<'a> ConditionChecker<'a> {
    pub fn new(form: &'a Form) -> Self {
        let runs_left = RUNS;
        Self { form, runs_left }
    }

    /// The first mistake in the conditions inside the expression, or else in the whole.
    pub fn mistake_in(&mut self, expression: &Expression) -> Option<String> {
        let parts = expression.conditions();
        let bare = parts.iter().find_map(|part| self.bare_choice(*part));
        bare.or_else(|| parts.iter().find_map(|part| self.fixed_part(*part)))
            .or_else(|| {
                self.fixed_whole(expression.as_condition()?)
                    .map(String::from)
            })
    }

    /// A rule that the field's own limits already ensure is harmless, and so is a `when` that only
    /// waits for an answer with `is defined`.
    fn fixed_whole(&mut self, whole: Condition<'_>) -> Option<&'static str> {
        match (
            self.fixed_outcome(whole, AnswerRange::Allowed)?,
            whole.expression.placement,
        ) {
            (false, Placement::Rule) => Some("no answer that the form allows can meet this rule"),
            (false, _) => Some("this is never true for any answer that the form allows"),
            (true, Placement::When) if !whole.tests_presence() => Some(
                "this is always true, for every answer that the form allows; compare the answer \
                 with a value, or leave `when` out",
            ),
            _ => None,
        }
    }

    fn fixed_part(&mut self, part: Condition<'_>) -> Option<String> {
        let outcome = self.fixed_outcome(part, AnswerRange::Any)?;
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
        let subjects = part.bare_subjects().into_iter();
        let mut fields = subjects.filter_map(|it| it.field(self.form, part.expression));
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
    fn fixed_outcome(&mut self, condition: Condition<'_>, range: AnswerRange) -> Option<bool> {
        if condition.has_switch() {
            return None;
        }
        let mut columns = Vec::new();
        let mut combinations = 1_usize;
        for (index, used) in condition.uses() {
            let input = &condition.expression.inputs[index];
            let answers = self.answers(input, &used, range)?;
            combinations = combinations.saturating_mul(answers.len());
            columns.push((input, answers));
        }
        let mut outcome = None;
        for mut combination in 0..Some(combinations).filter(|it| *it <= COMBINATIONS)? {
            self.runs_left = self.runs_left.checked_sub(1)?;
            let mut picked = Vec::new();
            for (input, answers) in &columns {
                picked.push((*input, &answers[combination % answers.len()]));
                combination /= answers.len();
            }
            let read = |input: &Input| {
                let found = picked.iter().find(|(known, _)| *known == input);
                Ok(found.map_or(Operand::Absent, |(_, answer)| Operand::clone(answer)))
            };
            let run = Interpreter::new(condition.expression, &read, self.form, Mode::Live);
            let holds = match condition.run(run).ok()? {
                // `age >= 0` on an optional age is a way to ask whether it was given.
                Operand::Unknown if range == AnswerRange::Any => continue,
                result => result.is_true(),
            };
            if *outcome.get_or_insert(holds) != holds {
                return None;
            }
        }
        outcome
    }

    fn answers(&self, input: &Input, used: &Usage<'_>, range: AnswerRange) -> Option<Vec<Operand>> {
        let number = match input {
            Input::Field(number) => *number,
            Input::EntryNumber => {
                let entries = 1..=limits::ENTRIES;
                return Some(entries.map(|it| Operand::Number(it.into())).collect());
            }
            Input::Today | Input::Requester(_) | Input::Group { .. } => return None,
        };
        let field = self.form.field_at(number);
        let answers = samples::answers(&field.kind, used, range);
        let mut answers = answers.filter(|answers| !answers.is_empty())?;
        let has_condition = self.form.logic.conditions_of(number).next().is_some();
        if range == AnswerRange::Any || !field.required || has_condition || field.step.is_some() {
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
