//! The changes to a form that only an admin may publish.

use std::collections::HashSet;

use jiff::Span;

use super::{Assignee, Field, Form, Step, expression::Expression, logic::Task};
use crate::value::Kind;

impl Form {
    /// The first key that says who sees or gets what, and that differs in `newer`. An owner may
    /// publish any other change.
    pub fn restricted_change(&self, newer: &Self) -> Option<&'static str> {
        let differs = |differ: fn(&Field, &Field) -> bool| {
            (self.fields()).any(|old| {
                newer
                    .field(&old.name)
                    .is_some_and(|(_, new)| differ(old, new))
            })
        };
        let steps_differ = |differ: fn(&Step, &Step) -> bool| {
            (self.steps.iter().zip(&newer.steps)).any(|(old, new)| differ(old, new))
        };
        let period = |it: Option<Span>| it.map(Span::fieldwise);
        let changes = [
            ("owners", self.owners != newer.owners),
            ("auditors", self.auditors != newer.auditors),
            (
                "access",
                (self.access, self.public) != (newer.access, newer.public),
            ),
            (
                "grant",
                self.review.discord.grant != newer.review.discord.grant,
            ),
            (
                "review",
                self.review != newer.review || self.logic.review_when != newer.logic.review_when,
            ),
            ("steps", self.steps.len() != newer.steps.len()),
            ("name", steps_differ(|old, new| old.name != new.name)),
            // Or an approval could be skipped.
            ("when", steps_differ(|old, new| old.when != new.when)),
            ("alongside", steps_differ(|old, new| old.stage != new.stage)),
            ("review", steps_differ(|old, new| old.review != new.review)),
            (
                "by",
                steps_differ(|old, new| (&old.by, old.decide) != (&new.by, new.decide)),
            ),
            ("reveal", steps_differ(|old, new| old.reveal != new.reveal)),
            (
                "private",
                differs(|old, new| {
                    (old.sensitivity, old.is_private()) != (new.sensitivity, new.is_private())
                }),
            ),
            ("hidden", differs(|old, new| old.hidden && !new.hidden)),
            // Or a claimant could pick their own approver.
            (
                "fixed",
                differs(|old, new| {
                    matches!(old.kind, Kind::Person)
                        && (old.fixed && !new.fixed || old.among != new.among)
                }),
            ),
            ("anonymous", self.anonymous != newer.anonymous),
            ("webhook", self.webhook != newer.webhook),
            ("keep", period(self.keep) != period(newer.keep)),
            (
                "retention",
                period(self.retention) != period(newer.retention),
            ),
        ];
        (changes.into_iter()).find_map(|(key, has_changed)| has_changed.then_some(key))
    }

    /// The name of the first field or group that decides who is asked to approve or fill in, and
    /// that differs in `newer` by more than its wording.
    pub fn rerouting_change(&self, newer: &Self) -> Option<&str> {
        self.routing().into_iter().find_map(|task| {
            let (name, is_same) = match task {
                Task::Field(it) => (&self.field_at(it).name, self.has_same_field(it, newer)),
                Task::Group(it) => (&self.groups[it].name, self.has_same_group(it, newer)),
            };
            (!is_same).then_some(name.as_str())
        })
    }

    /// Whatever a step's `when` or `by`, or `review.when`, depends on, however indirectly.
    fn routing(&self) -> Vec<Task> {
        let conditions = self.steps.iter().flat_map(|it| &it.when);
        let conditions = conditions.chain(&self.logic.review_when);
        let mut unvisited: Vec<Task> = conditions.flat_map(Task::read_by).collect();
        unvisited.extend(self.steps.iter().filter_map(|step| match &step.by {
            Some(Assignee::Field(name)) => {
                self.logic.field_numbers.get(name).copied().map(Task::Field)
            }
            _ => None,
        }));
        let (mut found, mut seen) = (Vec::new(), HashSet::new());
        while let Some(task) = unvisited.pop() {
            if seen.insert(task) {
                found.push(task);
                unvisited.extend(self.logic.needs(task));
                if let Task::Field(number) = task {
                    unvisited.extend(self.checks(number).flat_map(Task::read_by));
                }
            }
        }
        found
    }

    fn checks(&self, number: usize) -> impl Iterator<Item = &Expression> {
        self.logic.fields[number].rules.iter().map(|it| &it.check)
    }

    fn has_same_field(&self, number: usize, newer: &Self) -> bool {
        let old = self.field_at(number);
        let Some(&new_number) = newer.logic.field_numbers.get(&old.name) else {
            return false;
        };
        let new = newer.field_at(new_number);
        let (was, is) = (&self.logic.fields[number], &newer.logic.fields[new_number]);
        let flags = |it: &Field| [it.required, it.fixed, it.hidden, it.from_link];
        let levels = [was, is].map(|it| Vec::from_iter(it.rules.iter().map(|rule| rule.level)));
        self.group_of(number).name == newer.group_of(new_number).name
            && (&old.kind, &old.among, flags(old)) == (&new.kind, &new.among, flags(new))
            && (&was.value, &was.when, &was.required_when)
                == (&is.value, &is.when, &is.required_when)
            && was.option_conditions == is.option_conditions
            && self.checks(number).eq(newer.checks(new_number))
            && levels[0] == levels[1]
    }

    fn has_same_group(&self, index: usize, newer: &Self) -> bool {
        let (old, was) = (&self.groups[index], &self.logic.groups[index]);
        newer
            .groups
            .iter()
            .zip(&newer.logic.groups)
            .any(|(new, is)| {
                (&old.name, old.step, old.repeat) == (&new.name, new.step, new.repeat)
                    && (&was.when, &was.count) == (&is.when, &is.count)
            })
    }
}
