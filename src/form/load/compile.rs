//! Compiles the keys that name other fields, once every name is known.

use std::collections::HashSet;

use super::{
    keys,
    yaml_value::{YamlMap, YamlValue},
};
use crate::{
    form::{
        Form, Level,
        expression::{Expression, Placement, Scope, Template},
        limits,
        logic::{FieldLogic, Rule},
        mistake::{quoted, suggestion},
    },
    value::Kind,
};

pub fn expressions(form: &mut Form, groups: &[YamlMap<'_>], fields: &[(usize, YamlMap<'_>)]) {
    for (index, keys) in groups.iter().enumerate() {
        let compiler = KeyCompiler { form, group: None };
        form.logic.groups[index].when = compiler.expression(keys.filled("when"), Placement::When);
    }
    for (number, keys) in fields {
        let group = Some(form.logic.fields[*number].group);
        form.logic.fields[*number] = KeyCompiler { form, group }.field(*number, keys);
        form.field_at_mut(*number).resembles = resembles(form, *number, keys);
    }
    form.spread_privacy();
    fix_currencies(form, fields);
}

struct KeyCompiler<'f> {
    form: &'f Form,
    /// The group whose field the keys are on.
    group: Option<usize>,
}

impl KeyCompiler<'_> {
    fn field(&self, number: usize, keys: &YamlMap<'_>) -> FieldLogic {
        let rules = keys.get("rules");
        let rules = rules.filter(|it| it.has_at_most(limits::RULES, "a field", "rules"));
        let rules = rules.iter().flat_map(|it| it.one_or_many());
        let kind = &self.form.field_at(number).kind;
        let value = keys
            .filled("value")
            .filter(|_| matches!(kind, Kind::Computed));
        FieldLogic {
            when: self.expression(keys.filled("when"), Placement::When),
            value: self.expression(value, Placement::Value),
            rules: rules.filter_map(|it| self.rule(it)).collect(),
            ask: keys.filled("ask").and_then(|ask| match kind {
                Kind::Consent => consent(ask),
                _ => Template::compile(ask.text()?, &self.scope(ask)),
            }),
            ..self.form.logic.fields[number].clone()
        }
    }

    fn rule(&self, value: YamlValue<'_>) -> Option<Rule> {
        let keys = value.map("a rule", keys::RULE)?;
        let message = keys.require("message").and_then(YamlValue::text);
        Some(Rule {
            level: keys.keyword("level").unwrap_or(Level::Error),
            check: self.expression(keys.require("check"), Placement::Rule)?,
            message: message.unwrap_or_default().to_owned(),
        })
    }

    fn expression(&self, value: Option<YamlValue<'_>>, placement: Placement) -> Option<Expression> {
        Expression::compile(value?.text()?, placement, &self.scope(value?))
    }

    fn scope<'a>(&'a self, value: YamlValue<'a>) -> Scope<'a> {
        Scope {
            form: self.form,
            group: self.group,
            location: value.node.location,
            diagnostics: value.diagnostics,
        }
    }
}

fn consent(ask: YamlValue<'_>) -> Option<Template> {
    if ask.text()?.contains("{{") {
        ask.lint("a consent is shown word for word, so {{ }} is not filled in");
    }
    ask.text().map(Template::verbatim)
}

/// Unless its author says otherwise, an amount that the form calculates with has to be in the
/// field's own currency. An expression that looks at `.currency` expects others.
fn fix_currencies(form: &mut Form, fields: &[(usize, YamlMap<'_>)]) {
    let calculates =
        |it: &&Expression| !it.placement.is_wording() && !it.reads_attribute(&["currency"]);
    let calculations = form.logic.expressions().filter(calculates);
    let used: HashSet<usize> = calculations.flat_map(Expression::fields).collect();
    for (number, keys) in fields.iter().filter(|(number, _)| used.contains(number)) {
        if let Kind::Money {
            other_currencies, ..
        } = &mut form.field_at_mut(*number).kind
        {
            *other_currencies &= keys.get("other_currencies").is_some();
        }
    }
}

/// A private name is never used for a public address, since "did you mean" would repeat it.
fn resembles(form: &Form, number: usize, keys: &YamlMap<'_>) -> Option<String> {
    let address = Some(form.field_at(number)).filter(|it| matches!(it.kind, Kind::Email))?;
    let suits = |name: &&str| {
        form.field(name).is_some_and(|(group, field)| {
            matches!(field.kind, Kind::Text(_) | Kind::Computed)
                && (group.repeat.is_none() || group.name == form.group_of(number).name)
                && (address.is_private() || !field.is_private())
        })
    };
    let Some(name) = keys.text("resembles") else {
        return ["full_name", "name"]
            .into_iter()
            .find(suits)
            .map(String::from);
    };
    if suits(&name.as_str()) {
        return Some(name);
    }
    let message = if form.field(&name).is_some() {
        "`resembles` takes a text field that is not private, nor in another repeating group".into()
    } else {
        let hint = suggestion(&name, form.fields().map(|it| &*it.name).filter(suits));
        format!("unknown field {}{hint}", quoted(&name))
    };
    keys.lint("resembles", message);
    None
}
