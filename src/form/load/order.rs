//! Puts conditions and computed values after what they read, and refuses cycles.

use std::collections::HashMap;

use crate::form::{
    Form,
    expression::{Expression, Input},
    logic::{Logic, Task},
    mistake::Diagnostics,
};

#[derive(Clone, Copy)]
enum Visit {
    OnPath,
    Done,
}

/// Leaves out the tasks that have nothing to work out.
///
/// A depth-first walk with its own stack, since a chain can be as long as the form.
pub fn tasks(form: &Form, diagnostics: &Diagnostics) -> Vec<Task> {
    let mut order = Vec::new();
    let mut visits = HashMap::new();
    let mut path: Vec<(Task, Vec<Task>)> = Vec::new();
    let mut roots = (0..form.logic.fields.len())
        .map(Task::Field)
        .chain((0..form.groups.len()).map(Task::Group));
    loop {
        let next = match path.last_mut() {
            Some((_, needs)) => needs.pop(),
            None => roots.next(),
        };
        match next.map(|task| (task, visits.get(&task).copied())) {
            Some((_, Some(Visit::Done))) => {}
            Some((task, Some(Visit::OnPath))) => {
                let cycle = path.iter().map(|(on, _)| *on).skip_while(|on| *on != task);
                refuse(form, &cycle.collect::<Vec<_>>(), diagnostics);
            }
            Some((task, None)) => {
                visits.insert(task, Visit::OnPath);
                path.push((task, form.logic.needs(task)));
            }
            None => {
                let Some((task, _)) = path.pop() else {
                    return order;
                };
                visits.insert(task, Visit::Done);
                order.extend(form.logic.expressions(task).first().map(|_| task));
            }
        }
    }
}

fn refuse(form: &Form, cycle: &[Task], diagnostics: &Diagnostics) {
    const NAMED: usize = 10;
    let written = cycle
        .iter()
        .flat_map(|task| form.logic.expressions(*task))
        .next();
    let round = cycle.iter().chain(cycle.first()).take(NAMED);
    let names = round.map(|task| match *task {
        Task::Group(index) => format!("group {}", form.groups[index].name),
        Task::Field(number) => form.field_at(number).name.clone(),
    });
    let names = names.collect::<Vec<_>>().join(" -> ");
    let more = if cycle.len() >= NAMED { " -> …" } else { "" };
    if let Some(written) = written {
        let message = format!("a cycle, in which each waits for the next: {names}{more}");
        diagnostics.error(written.location, message);
    }
}

impl Logic {
    fn expressions(&self, task: Task) -> Vec<&Expression> {
        match task {
            Task::Group(index) => self.groups[index].conditions().collect(),
            Task::Field(number) => self.fields[number].prerequisites().collect(),
        }
    }

    /// The tasks that have to be done before this one.
    pub(in crate::form) fn needs(&self, task: Task) -> Vec<Task> {
        let mut needs = Vec::from_iter(self.expressions(task).into_iter().flat_map(Task::read_by));
        if let Task::Field(number) = task {
            needs.push(Task::Group(self.fields[number].group));
        }
        needs
    }
}

impl Task {
    pub(in crate::form) fn read_by(expression: &Expression) -> impl Iterator<Item = Self> {
        let groups = expression.inputs.iter().filter_map(|input| match input {
            Input::Group { index, .. } => Some(Self::Group(*index)),
            _ => None,
        });
        groups.chain(expression.fields().map(Self::Field))
    }
}
