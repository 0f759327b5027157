//! Compiles the keys that name other fields, once every name is known.

use std::collections::{BTreeSet, HashMap, HashSet};

use jiff::civil::Date;

use super::{
    group::Written,
    keys, options, settings, webhook,
    yaml_value::{YamlMap, YamlValue},
};
use crate::{
    form::{
        Form, Level,
        expression::{Expression, Patterns, Placement, Scope, Template},
        limits,
        logic::{DefaultAnswer, FieldLogic, Rule},
        mistake::{quoted, suggestion},
        phrasing,
    },
    plain,
    value::{Context, Kind},
};

pub fn settings(form: &mut Form, top: &YamlMap<'_>, patterns: &Patterns) {
    let compiler = KeyCompiler::new(form, None, patterns);
    let subject = top.filled("subject").and_then(|it| compiler.template(it));
    let when = settings::review_keys(top).and_then(|it| it.filled("when"));
    let when = compiler.expression(when, Placement::When);
    let webhook = top
        .get("webhook")
        .and_then(|it| webhook::read(it, &compiler));
    form.webhook = webhook.unwrap_or_default();
    (form.logic.subject, form.logic.review_when) = (subject, when);
}

pub fn expressions(form: &mut Form, written: &Written<'_>, patterns: &Patterns) {
    for (index, keys) in written.groups.iter().enumerate() {
        let compiler = KeyCompiler::new(form, None, patterns);
        let when = compiler.expression(keys.filled("when"), Placement::When);
        let count = compiler.expression(count_key(keys), Placement::Count);
        let logic = &mut form.logic.groups[index];
        (logic.when, logic.count) = (when, count);
    }
    for (group, index, keys) in &written.notes {
        let compiler = KeyCompiler::new(form, Some(*group), patterns);
        let when = compiler.expression(keys.filled("when"), Placement::When);
        let text = keys.get("label").and_then(|it| compiler.template(it));
        let note = &mut form.logic.groups[*group].notes[*index];
        (note.when, note.text) = (when, text.unwrap_or_default());
    }
    for (number, keys) in &written.fields {
        let compiler = KeyCompiler::new(form, Some(form.logic.fields[*number].group), patterns);
        let (logic, other) = (
            compiler.field(*number, keys),
            compiler.other_text(*number, keys),
        );
        form.logic.fields[*number] = logic;
        if let Some(other) = other {
            form.logic.fields[number + 1] = other;
        }
        form.field_at_mut(*number).resembles = resembles(form, *number, keys);
    }
    form.spread_privacy();
    fix_currencies(form, &written.fields);
}

fn count_key<'a>(group: &YamlMap<'a>) -> Option<YamlValue<'a>> {
    let repeat = group.get("repeat").filter(|it| it.node.is_map())?;
    repeat.map_of_any_keys("`repeat`")?.get("count")
}

/// Gives each answer that a `count` reads a rule, so that a count above the group's `max` is
/// refused and not cut short. The author did not write these rules, so they come after the lints.
pub fn count_limits(form: &mut Form, written: &Written<'_>, patterns: &Patterns) {
    for (index, keys) in written.groups.iter().enumerate() {
        let (group, logic) = (&form.groups[index], &form.logic.groups[index]);
        let (Some(repeat), Some(count)) = (group.repeat, &logic.count) else {
            continue;
        };
        let applies = logic.when.as_ref().map_or("true", |it| &it.source);
        let source = format!("not ({applies}) or ({}) <= {}", count.source, repeat.max);
        let compiler = KeyCompiler::new(form, None, patterns);
        let Some(check) =
            Expression::compile(&source, Placement::Rule, &compiler.scope(keys.whole))
        else {
            continue;
        };
        let rule = Rule {
            check,
            message: plain!(
                "form-too-many-entries",
                label = group.label.as_str(),
                max = repeat.max
            ),
            level: Level::Error,
        };
        let read = count
            .fields()
            .filter(|it| form.group_of(*it).repeat.is_none());
        for number in read.collect::<BTreeSet<_>>() {
            form.logic.fields[number].rules.push(rule.clone());
        }
    }
}

pub struct KeyCompiler<'f> {
    form: &'f Form,
    /// The group whose field or note the keys are on.
    group: Option<usize>,
    patterns: &'f Patterns,
}

impl<'f> KeyCompiler<'f> {
    pub fn new(form: &'f Form, group: Option<usize>, patterns: &'f Patterns) -> Self {
        Self {
            form,
            group,
            patterns,
        }
    }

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
            required_when: self.expression(keys.filled("required_when"), Placement::Required),
            option_conditions: self.option_conditions(keys, kind),
            value: self.expression(value, Placement::Value),
            rules: rules.filter_map(|it| self.rule(it)).collect(),
            ask: keys.filled("ask").and_then(|ask| match kind {
                Kind::Consent => consent(ask.translated()),
                _ => self.template(ask),
            }),
            default: keys.filled("default").and_then(|it| self.default(it, kind)),
            default_question: phrasing::question(
                self.form.group_of(number),
                self.form.field_at(number),
                self.form.language,
            ),
            ..self.form.logic.fields[number].clone()
        }
    }

    /// A long list has few distinct conditions, so each is compiled, and later run, once.
    fn option_conditions(&self, keys: &YamlMap<'_>, kind: &Kind) -> Vec<(Expression, Vec<usize>)> {
        let (mut conditions, mut known) = (Vec::new(), HashMap::new());
        let written = keys
            .one_or_many("options")
            .into_iter()
            .take(kind.options().len());
        for (index, when) in written
            .enumerate()
            .filter_map(|(at, it)| Some((at, options::condition(it)?)))
        {
            let at = *known.entry(when.text()).or_insert_with(|| {
                conditions.push((self.expression(Some(when), Placement::Option), Vec::new()));
                conditions.len() - 1
            });
            conditions[at].1.push(index);
        }
        let compiled = conditions.into_iter();
        compiled
            .filter_map(|(when, options)| Some((when?, options)))
            .collect()
    }

    /// The logic of the text field that follows a choice with `other: true`.
    fn other_text(&self, number: usize, keys: &YamlMap<'_>) -> Option<FieldLogic> {
        let choice = self.form.field_at(number);
        let (name, option) = (&choice.name, &choice.other.as_ref()?.option);
        let when = match choice.kind {
            Kind::Choice(_) => format!("{name} == \"{option}\""),
            _ => format!("\"{option}\" in {name}"),
        };
        Some(FieldLogic {
            when: Expression::compile(&when, Placement::When, &self.scope(keys.get("other")?)),
            default_question: self.form.field_at(number + 1).ask.clone()?,
            ..self.form.logic.fields[number + 1].clone()
        })
    }

    fn template(&self, value: YamlValue<'_>) -> Option<Template> {
        let value = value.translated();
        Template::compile(value.text()?, &self.scope(value))
    }

    fn rule(&self, value: YamlValue<'_>) -> Option<Rule> {
        let keys = value.map("a rule", keys::RULE)?;
        let message = keys
            .require("message")
            .and_then(|it| it.translated().text());
        Some(Rule {
            level: keys.keyword("level").unwrap_or(Level::Error),
            check: self.expression(keys.require("check"), Placement::Rule)?,
            message: message.unwrap_or_default().to_owned(),
        })
    }

    pub fn expression(
        &self,
        value: Option<YamlValue<'_>>,
        placement: Placement,
    ) -> Option<Expression> {
        self.source(value?.text()?, value?, placement)
    }

    /// An expression that stands for what is written `at` a key.
    pub fn source(
        &self,
        source: &str,
        at: YamlValue<'_>,
        placement: Placement,
    ) -> Option<Expression> {
        Expression::compile(source, placement, &self.scope(at))
    }

    fn default(&self, at: YamlValue<'_>, kind: &Kind) -> Option<DefaultAnswer> {
        let words = at.one_or_many().into_iter().map(YamlValue::text);
        let words: Vec<_> = words.collect::<Option<_>>()?;
        let written = match (at.node.scalar().map(str::trim), kind) {
            (Some("today"), Kind::Date(_)) => {
                return self
                    .source("today", at, Placement::Default)
                    .map(DefaultAnswer::Result);
            }
            (Some(text), _) if text.rfind("{{") == Some(0) && text.ends_with("}}") => {
                return self
                    .source(text, at, Placement::Default)
                    .map(DefaultAnswer::Result);
            }
            (Some(text), _) if text.contains("{{") || text.contains("{%") => {
                return self.template(at).map(DefaultAnswer::Text);
            }
            (Some(text), _) => text.into(),
            (None, _) => words.into(),
        };
        // A limit of `today` moves, so the value has only to fit on some day.
        let fits = |value: &_| {
            let locale = &self.form.locale;
            let fits_on = |today| kind.validate(value, Context { locale, today }).is_ok();
            fits_on(Date::MIN) || fits_on(Date::MAX)
        };
        let value = kind.read_json(&written).ok().filter(fits);
        if value.is_none() {
            let options = kind.options().iter().map(|it| &*it.value);
            let hint = suggestion(at.node.scalar().unwrap_or_default(), options);
            at.lint(format!("this is not an answer that the field takes{hint}"));
        }
        value.map(DefaultAnswer::Value)
    }

    fn scope<'a>(&'a self, value: YamlValue<'a>) -> Scope<'a> {
        Scope {
            form: self.form,
            group: self.group,
            patterns: self.patterns,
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
        |it: &&Expression| !it.placement.is_output() && !it.reads_attribute(&["currency"]);
    let calculations = form.expressions().filter(calculates);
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
    let Some(name) = keys.filled("resembles").and_then(YamlValue::text) else {
        return ["full_name", "name"]
            .into_iter()
            .find(suits)
            .map(String::from);
    };
    if suits(&name) {
        return Some(name.to_owned());
    }
    let message = if form.field(name).is_some() {
        "`resembles` takes a text field that is not private, nor in another repeating group".into()
    } else {
        let hint = suggestion(name, form.fields().map(|it| &*it.name).filter(suits));
        format!("unknown field {}{hint}", quoted(name))
    };
    keys.lint("resembles", message);
    None
}
