//! Puts conditions and computed values after what they read, and refuses cycles.

use std::collections::HashMap;

use super::trial::Sources;
use crate::form::{
    Form,
    expression::{Expression, Input},
    logic::Step,
    mistake::Report,
};

#[derive(Clone, Copy)]
enum Visit {
    OnPath,
    Done,
}

/// A depth-first walk with its own stack, since a chain can be as long as the form.
pub fn steps(form: &Form, sources: &Sources<'_>, report: &mut Report) -> Vec<Step> {
    let mut order = Vec::new();
    let mut visits = HashMap::new();
    let mut path: Vec<(Step, Vec<Step>)> = Vec::new();
    let mut roots = (0..form.logic.fields.len()).map(Step::Field);
    loop {
        let next = match path.last_mut() {
            Some((_, needs)) => needs.pop(),
            None => roots.next(),
        };
        match next.map(|step| (step, visits.get(&step).copied())) {
            Some((_, Some(Visit::Done))) => {}
            Some((step, Some(Visit::OnPath))) => {
                let cycle = path.iter().map(|(on, _)| *on).skip_while(|on| *on != step);
                refuse(form, &cycle.collect::<Vec<_>>(), sources, report);
            }
            Some((step, None)) => {
                visits.insert(step, Visit::OnPath);
                path.push((step, needs(form, step)));
            }
            None => {
                let Some((step, _)) = path.pop() else {
                    return order;
                };
                visits.insert(step, Visit::Done);
                order.push(step);
            }
        }
    }
}

fn needs(form: &Form, step: Step) -> Vec<Step> {
    match step {
        Step::Group(index) => form.logic.groups[index].iter().flat_map(reads).collect(),
        Step::Field(number) => {
            let logic = &form.logic.fields[number];
            let read = logic.when.iter().chain(&logic.value).flat_map(reads);
            read.chain([Step::Group(logic.group)]).collect()
        }
    }
}

fn reads(expression: &Expression) -> impl Iterator<Item = Step> {
    let groups = expression.inputs.iter().filter_map(|input| match input {
        Input::Group { index, .. } => Some(Step::Group(*index)),
        _ => None,
    });
    groups.chain(expression.fields().map(Step::Field))
}

fn refuse(form: &Form, cycle: &[Step], sources: &Sources<'_>, report: &mut Report) {
    const NAMED: usize = 10;
    let source = cycle.iter().find_map(|step| match *step {
        Step::Group(index) => sources.conditions[index].as_ref(),
        Step::Field(number) => {
            let text = &sources.fields[number];
            text.value.as_ref().or(text.when.as_ref())
        }
    });
    let round = cycle.iter().chain(cycle.first()).take(NAMED);
    let names = round.map(|step| match *step {
        Step::Group(index) => format!("group {}", form.groups[index].name),
        Step::Field(number) => form.numbered(number).1.name.clone(),
    });
    let names = names.collect::<Vec<_>>().join(" -> ");
    let more = if cycle.len() >= NAMED { " -> …" } else { "" };
    if let Some(source) = source {
        let message = format!("a cycle, in which each waits for the next: {names}{more}");
        report.error(source.place, message);
    }
}
