//! A Typeform's jumps, and the sums that it keeps in variables.

use serde_json::Value as Json;

use super::{AskedQuestion, LONGEST_CONDITION, TypeformImporter};
use crate::import::{
    Locator,
    code::Code,
    condition::{Predicate, Scale},
    items,
    jumps::END,
    string,
};

impl<'a> TypeformImporter<'a> {
    /// Runs the logic of these fields at the end of the current step: sums first, and then jumps.
    pub(super) fn leave(&mut self, owners: &[&str], origin: &Locator) {
        let actions = owners.iter().filter_map(|owner| self.logic.get(owner));
        let (jumps, sums): (Vec<&Json>, Vec<&Json>) =
            actions.flatten().partition(|it| it["action"] == "jump");
        for action in sums {
            if let Err(why) = self.calculate(action, origin) {
                self.draft
                    .omit(origin, format!("a calculation is left out, because {why}"));
            }
        }
        let mut kept = Vec::new();
        for action in jumps {
            match self.jump(action, origin) {
                Ok(jump) => kept.push(jump),
                Err(why) => self
                    .draft
                    .omit(origin, format!("a jump is left out, because {why}")),
            }
        }
        self.route.leave(kept);
    }

    pub(super) fn is_read(&self, reference: &str) -> bool {
        fn reads(condition: &Json, reference: &str) -> bool {
            condition["value"] == reference
                || items(&condition["vars"])
                    .iter()
                    .any(|it| reads(it, reference))
        }
        self.logic
            .values()
            .flatten()
            .any(|action| reads(&action["condition"], reference))
    }

    /// A variable's value so far, which is put in a computed field unless it is one word.
    pub(super) fn variable(&mut self, name: &str, origin: &Locator) -> Code {
        let Some((_, value)) = self.variables.iter_mut().find(|(known, _)| *known == name) else {
            return Code::atom(0);
        };
        if *value != Code::atom(&value.text) {
            *value = self.draft.compute(origin, &format!("{name}_so_far"), value);
        }
        value.clone()
    }

    fn jump(&mut self, action: &Json, origin: &Locator) -> Result<(Predicate, usize), String> {
        let to = &action["details"]["to"];
        let target = match self.steps.get(string(&to["value"])) {
            Some(step) if *step > origin.position => *step,
            Some(_) => return Err(format!("it leads back to {}", to["value"])),
            None if to["type"] == "field" => return Err(format!("there is no {}", to["value"])),
            None => END,
        };
        Ok((self.condition(&action["condition"], origin)?, target))
    }

    fn calculate(&mut self, action: &'a Json, origin: &Locator) -> Result<(), String> {
        let name = string(&action["details"]["target"]["value"]);
        let amount = self.operand(&action["details"]["value"], origin)?;
        let amount = match action["details"]["value"]["type"] == "field" {
            true => amount.filter("default(0)"),
            false => amount,
        };
        let condition = self.condition(&action["condition"], origin)?;
        let applies = self.route.when_here(&condition);
        let otherwise = |value: &Code| match applies == Predicate::ALWAYS {
            true => amount.clone(),
            false => applies.code().choose(&amount, value),
        };
        let index = self.variables.iter().position(|(known, _)| *known == name);
        let index = index.unwrap_or_else(|| {
            self.variables.push((name, Code::atom(0)));
            self.variables.len() - 1
        });
        let (value, zero, one) = (&self.variables[index].1, Code::atom(0), Code::atom(1));
        let value = match string(&action["action"]) {
            "add" if *value == zero => otherwise(&zero),
            "add" => value.binary("+", &otherwise(&zero)),
            "subtract" => value.binary("-", &otherwise(&zero)),
            "multiply" => value.binary("*", &otherwise(&one)),
            "divide" => value.binary("/", &otherwise(&one)),
            "set" => otherwise(value),
            _ => return Err(format!("the action {} is not known", action["action"])),
        };
        let is_long = value.text.len() > LONGEST_CONDITION;
        self.variables[index].1 = value;
        if is_long {
            self.variable(name, origin);
        }
        Ok(())
    }

    fn operand(&mut self, operand: &Json, origin: &Locator) -> Result<Code, String> {
        let value = &operand["value"];
        match (string(&operand["type"]), self.questions.get(string(value))) {
            ("constant", _) => Ok(Code::atom(value)),
            ("variable", _) => Ok(self.variable(string(value), origin)),
            ("field", Some(question)) => Ok(Code::atom(&question.subject.name)),
            _ => Err(format!("{value} has no answer at that point")),
        }
    }

    fn condition(&mut self, condition: &Json, origin: &Locator) -> Result<Predicate, String> {
        let (operator, operands) = (string(&condition["op"]), items(&condition["vars"]));
        let (sign, wanted) = match operator {
            "always" => return Ok(Predicate::ALWAYS),
            "and" | "or" => {
                let parts = operands.iter().map(|part| self.condition(part, origin));
                let parts: Vec<_> = parts.collect::<Result<_, _>>()?;
                return Ok(if operator == "or" {
                    Predicate::any(parts)
                } else {
                    Predicate::all(parts)
                });
            }
            "is" | "equal" | "on" => ("==", true),
            "is_not" | "not_equal" | "not_on" => ("==", false),
            "lower_than" | "earlier_than" => ("<", true),
            "lower_equal_than" | "earlier_than_or_on" => ("<=", true),
            "greater_than" | "later_than" => (">", true),
            "greater_equal_than" | "later_than_or_on" => (">=", true),
            "begins_with" => ("startingwith", true),
            "ends_with" => ("endingwith", true),
            "contains" => ("in", true),
            "not_contains" => ("in", false),
            "answered" => (
                "defined",
                operands.get(1).is_none_or(|it| it["value"] != false),
            ),
            _ => return Err(format!("the test {} is not known", condition["op"])),
        };
        let (left, right) = (&condition["vars"][0], &condition["vars"][1]);
        let question = self
            .questions
            .get(string(&left["value"]))
            .filter(|_| left["type"] == "field");
        let test = match question {
            Some(question) if right["type"] != "field" && right["type"] != "variable" => {
                let test = question.test(sign, right)?;
                if test == Predicate::NEVER {
                    let reason = format!(
                        "its logic looks for {}, which `{}` can never be",
                        right["value"], question.subject.name
                    );
                    self.draft.omit(origin, reason);
                }
                test
            }
            None if left["type"] != "variable" => {
                let reason = format!(
                    "its logic reads {}, which is taken to be blank",
                    left["value"]
                );
                self.draft.omit(origin, reason);
                Predicate::NEVER
            }
            _ => compared(
                &self.operand(left, origin)?,
                sign,
                &self.operand(right, origin)?,
            )
            .into(),
        };
        Ok(if wanted { test } else { !test })
    }
}

impl AskedQuestion<'_> {
    fn test(&self, sign: &str, operand: &Json) -> Result<Predicate, String> {
        let (subject, value) = (&self.subject, &operand["value"]);
        let text = value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned);
        let is_ordering = sign.starts_with(['<', '=', '>']);
        Ok(match (&subject.scale, value.as_bool(), text.parse()) {
            _ if sign == "defined" => subject.answered(),
            (Scale::Boolean, Some(yes), _) => subject.is(yes),
            // As for an upload, this asks whether there is an answer.
            (_, Some(true), _) => subject.answered(),
            (_, Some(false), _) => !subject.answered(),
            (Scale::OneOf(options) | Scale::SeveralOf(options), ..) => {
                let is_it = |index: &usize| match (operand["type"] == "choice", sign) {
                    (true, _) => self
                        .choices
                        .get(*index)
                        .map_or(text == "other", |it| it["ref"] == text || it["id"] == text),
                    (_, "startingwith") => options[*index].starts_with(&text),
                    (_, "endingwith") => options[*index].ends_with(&text),
                    (_, "in") => options[*index].contains(&text),
                    _ => options[*index] == text,
                };
                Predicate::any(
                    (0..options.len())
                        .filter(is_it)
                        .map(|it| subject.picked(it)),
                )
            }
            _ if operand["type"] == "choice" => {
                return Err(format!("`{}` is not a choice", subject.name));
            }
            (Scale::Whole { .. }, _, Ok(number)) if is_ordering => subject.compared(sign, number),
            _ if is_ordering => {
                let date = text
                    .split_once('T')
                    .filter(|(date, _)| date.parse::<jiff::civil::Date>().is_ok());
                subject.compared_with(sign, date.map_or(&text, |(date, _)| date))
            }
            _ => subject.passes(compared(
                &Code::atom(&subject.name),
                sign,
                &Code::quoted(&text),
            )),
        })
    }
}

fn compared(left: &Code, sign: &str, right: &Code) -> Code {
    match sign {
        "startingwith" | "endingwith" => left.is(&format!("{sign}({right})")),
        "in" => right.binary(sign, left),
        _ => left.binary(sign, right),
    }
}
