//! Ties a form's fields together, once all their names are known.

use std::collections::HashMap;

use super::{
    field::FieldText,
    group::Draft,
    mapping::Text,
    order,
    trial::{self, Sources},
};
use crate::{
    form::{
        Form,
        expression::{Expression, Input, Scope, Slip, Template},
        logic::{FieldLogic, Rule},
        mistake::{Report, nearest, quoted, suggestion},
    },
    value::Kind,
};

pub fn link(form: &mut Form, draft: Draft, report: &mut Report) {
    form.groups = draft.groups;
    number_fields(form);
    let repeating = form
        .groups
        .iter()
        .enumerate()
        .filter(|(_, g)| g.repeat.is_some());
    let lists = repeating
        .map(|(index, g)| (g.name.clone(), index))
        .collect();
    for when in &draft.conditions {
        let names = Names::new(form, &lists, None);
        let when = when.as_ref().and_then(|when| names.compile(when, report));
        form.logic.groups.push(when);
    }
    for (number, text) in draft.fields.iter().enumerate() {
        let names = Names::new(form, &lists, Some(form.logic.fields[number].group));
        form.logic.fields[number] = names.field_logic(number, text, report);
    }
    let sources = Sources {
        conditions: &draft.conditions,
        fields: &draft.fields,
    };
    form.logic.order = order::steps(form, &sources, report);
    for (number, text) in draft.fields.iter().enumerate() {
        let resembles = resembles(form, number, text, report);
        let FieldLogic { group, index, .. } = form.logic.fields[number];
        form.groups[group].fields[index].resembles = resembles;
    }
    form.spread_privacy();
    fix_currencies(form, &draft.fields);
    trial::run(form, &sources, report);
}

fn number_fields(form: &mut Form) {
    for (group, members) in form.groups.iter().enumerate() {
        for (index, field) in members.fields.iter().enumerate() {
            let number = form.logic.fields.len();
            form.logic
                .numbers
                .entry(field.name.clone())
                .or_insert(number);
            form.logic.fields.push(FieldLogic {
                group,
                index,
                when: None,
                value: None,
                currency: None,
                rules: Vec::new(),
                ask: None,
            });
        }
    }
}

/// Unless its author says otherwise, an amount that the form calculates with has to be in the
/// field's own currency. An expression that looks at `.currency` expects others.
fn fix_currencies(form: &mut Form, texts: &[FieldText]) {
    let of_fields = form.logic.fields.iter().flat_map(|logic| {
        let checks = logic.rules.iter().map(|rule| &rule.check);
        checks.chain(&logic.when).chain(&logic.value)
    });
    let expressions = of_fields.chain(form.logic.groups.iter().flatten());
    let calculations = expressions.filter(|it| !it.reads_attribute(&["currency"]));
    for number in calculations.flat_map(Expression::fields) {
        let logic = &form.logic.fields[number];
        let kind = &mut form.groups[logic.group].fields[logic.index].kind;
        if let Kind::Money {
            other_currencies, ..
        } = kind
        {
            *other_currencies &= texts[number].sets_other_currencies;
        }
    }
}

/// A private name is never used for a public address, since "did you mean" would repeat it.
fn resembles(form: &Form, number: usize, text: &FieldText, report: &mut Report) -> Option<String> {
    let (own_group, address) = form.numbered(number);
    if !matches!(address.kind, Kind::Email) {
        return None;
    }
    let suits = |name: &&str| {
        form.field(name).is_some_and(|(group, field)| {
            matches!(field.kind, Kind::Text(_) | Kind::Computed)
                && (group.repeat.is_none() || group.name == own_group.name)
                && (address.is_private() || !field.is_private())
        })
    };
    let Some(written) = &text.resembles else {
        return ["full_name", "name"]
            .into_iter()
            .find(suits)
            .map(str::to_owned);
    };
    let name = written.text.as_str();
    if suits(&name) {
        return Some(name.to_owned());
    }
    let message = if form.field(name).is_some() {
        "`resembles` takes a text field that is not private, nor in another repeating group".into()
    } else {
        let fields = form.fields().map(|field| field.name.as_str());
        format!(
            "unknown field {}{}",
            quoted(name),
            suggestion(name, fields.filter(suits))
        )
    };
    report.advise(written.place, message);
    None
}

/// The names in reach of one expression.
struct Names<'a> {
    form: &'a Form,
    /// The repeating groups.
    lists: &'a HashMap<String, usize>,
    /// The group whose field the expression is on.
    inside: Option<usize>,
}

impl<'a> Names<'a> {
    fn new(form: &'a Form, lists: &'a HashMap<String, usize>, inside: Option<usize>) -> Self {
        Self {
            form,
            lists,
            inside,
        }
    }

    fn field_logic(&self, number: usize, text: &FieldText, report: &mut Report) -> FieldLogic {
        let rules = text.rules.iter().map(|rule| {
            Some(Rule {
                check: self.compile(&rule.check, report)?,
                message: rule.message.clone(),
                level: rule.level,
            })
        });
        let rules: Vec<Option<Rule>> = rules.collect();
        let ask = text
            .ask
            .as_ref()
            .and_then(|ask| match self.form.numbered(number).1.kind {
                Kind::Consent => {
                    if ask.text.contains("{{") {
                        let message = "a consent is shown word for word, so {{ }} is not filled in";
                        report.advise(ask.place, message);
                    }
                    Some(Template::verbatim(&ask.text))
                }
                _ => reported(ask, || Template::compile(&ask.text, self), report),
            });
        let FieldLogic { group, index, .. } = self.form.logic.fields[number];
        FieldLogic {
            group,
            index,
            when: text.when.as_ref().and_then(|it| self.compile(it, report)),
            value: text.value.as_ref().and_then(|it| self.compile(it, report)),
            currency: None,
            // All or none, so that they stay in step with their texts.
            rules: rules.into_iter().collect::<Option<_>>().unwrap_or_default(),
            ask,
        }
    }

    fn compile(&self, source: &Text, report: &mut Report) -> Option<Expression> {
        reported(source, || Expression::compile(&source.text, self), report)
    }

    fn unknown(&self, name: &str) -> String {
        let fields = self.form.fields().map(|field| field.name.as_str());
        let groups = self.form.groups.iter().filter(|g| g.repeat.is_some());
        let known = fields
            .chain(groups.map(|g| g.name.as_str()))
            .chain(["today"]);
        let hint = match nearest(name, known) {
            Some(near) => format!("; did you mean `{near}`?"),
            None => format!("; if it is text or an option, write it in quotes: \"{name}\""),
        };
        format!("unknown variable {}{hint}", quoted(name))
    }
}

impl Scope for Names<'_> {
    fn resolve(&self, name: &str) -> Result<Input, String> {
        let repeats = |group: usize| self.form.groups[group].repeat.is_some();
        if let Some(&number) = self.form.logic.numbers.get(name) {
            let group = self.form.logic.fields[number].group;
            if repeats(group) && self.inside != Some(group) {
                let list = &self.form.groups[group].name;
                return Err(format!(
                    "`{name}` repeats; write {list}[0].{name} for one entry's, or \
                     {list} | map(attribute=\"{name}\") for all"
                ));
            }
            return Ok(Input::Field(number));
        }
        match (name, self.lists.get(name)) {
            (_, Some(&index)) => {
                let columns = Vec::new();
                Ok(Input::Group { index, columns })
            }
            ("today", _) => Ok(Input::Today),
            ("loop.index", _) if self.inside.is_some_and(repeats) => Ok(Input::EntryNumber),
            ("loop.index", _) => Err("`loop.index` works only inside a repeating group".into()),
            _ => Err(self.unknown(name)),
        }
    }

    fn column(&self, group: usize, name: &str) -> Option<usize> {
        let number = *self.form.logic.numbers.get(name)?;
        (self.form.logic.fields[number].group == group).then_some(number)
    }
}

fn reported<T>(
    source: &Text,
    compile: impl FnOnce() -> Result<T, Vec<Slip>>,
    report: &mut Report,
) -> Option<T> {
    if report.is_full() {
        return None;
    }
    let note = |slips: Vec<Slip>| {
        for slip in slips {
            report.error(report.narrow(source.place, &slip.word), slip.message);
        }
    };
    compile().map_err(note).ok()
}
