//! The top of a form: everything but its groups.

use std::sync::Arc;

use jiff::tz::TimeZone;

use super::{
    keys::{self, AccessKey, Key},
    lint, period,
    yaml_value::{YamlMap, YamlValue},
};
use crate::{
    form::{
        Access, Form, FormId, Members, Review, ReviewSettings, Step, Webhook, logic::Logic,
        translation::Translations,
    },
    text::Language,
    value::Locale,
};

pub fn read(id: &FormId, top: &YamlMap<'_>) -> Form {
    let zone = "a time zone such as Europe/London or UTC";
    let timezone = top.parse("timezone", zone, |name| TimeZone::get(name).ok());
    let languages = top.whole.languages;
    let locale = top.get("locale").and_then(locale).unwrap_or_default();
    let access = top.keyword("access").unwrap_or(AccessKey::Invite);
    let review_keys = review_keys(top);
    let decide = review_keys.as_ref().and_then(|it| it.flag("decide"));
    let flag = |key| top.flag(key).unwrap_or(false);
    Form {
        id: id.clone(),
        title: top
            .require("title")
            .and(top.label("title"))
            .unwrap_or_default(),
        description: top.text("description"),
        languages: languages.listed.to_vec(),
        language: languages.current,
        locale: match languages.listed {
            [Language::ENGLISH] => locale,
            _ => locale.speaking(languages.spoken()),
        },
        timezone: timezone.unwrap_or(TimeZone::UTC),
        access: match access {
            AccessKey::Invite => Access::Invite,
            AccessKey::Open | AccessKey::Public => Access::Open,
        },
        public: access == AccessKey::Public,
        anonymous: flag("anonymous"),
        mandatory: flag("mandatory"),
        offer_previous: flag("offer_previous"),
        multiple: flag("multiple"),
        cooldown: top.get("cooldown").and_then(period::length),
        retention: top.get("retention").and_then(period::retention),
        keep: top.get("keep").and_then(period::length),
        owners: top.get("owners").and_then(members).unwrap_or_default(),
        auditors: top.get("auditors").and_then(members).unwrap_or_default(),
        webhook: Webhook::default(),
        review: review(review_keys.as_ref(), keys::DISCORD, decide.unwrap_or(true)),
        steps: Vec::new(),
        part: None,
        known: Arc::default(),
        groups: Vec::new(),
        warnings: Vec::new(),
        logic: Logic::default(),
        translations: Translations::default(),
    }
}

fn locale(value: YamlValue<'_>) -> Option<Locale> {
    let expected = "a known locale: a language and a country, such as en-GB";
    let locale = value.parse(expected, |tag| tag.parse().ok())?;
    if let Some(message) = lint::locale::confusion(value.node.scalar()?.trim(), &locale) {
        value.lint(message);
    }
    Some(locale)
}

/// Refuses settings that contradict one another.
pub fn check_together(form: &Form, top: &YamlMap<'_>) {
    if form
        .retention
        .zip(form.keep)
        .is_some_and(|(retention, keep)| period::is_shorter(retention, keep))
    {
        top.error(
            "retention",
            "`retention` is shorter than `keep`; make it at least as long",
        );
    }
    let conflicts = [
        ("`grant`", !form.review.discord.grant.is_empty()),
        ("`mandatory`", form.mandatory),
        (
            "a step with `by`",
            form.steps.iter().any(|it| it.by.is_some()),
        ),
    ];
    for (what, _) in conflicts
        .iter()
        .filter(|(_, is_set)| form.anonymous && *is_set)
    {
        top.error(
            "anonymous",
            format!("`anonymous` cannot go with {what}, which would show who the person is"),
        );
    }
    if let Some(when) = form
        .logic
        .review_when
        .as_ref()
        .filter(|_| !form.steps.is_empty() && !form.steps.iter().any(Step::is_forms_review))
    {
        let message = "every step has a `by` or a `review` of its own, so put the `when` on the steps that it is for";
        top.whole.diagnostics.error(when.location, message);
    }
    if let Some(field) = form
        .fields()
        .find(|it| form.public && it.must_be_given() && !it.from_link)
    {
        let name = &field.name;
        top.error(
            "access",
            format!("nobody can give the fixed `{name}` to a public form; make it optional"),
        );
    }
}

pub fn members(value: YamlValue<'_>) -> Option<Members> {
    let keys = value.map(
        "ids by platform, such as {slack: [S0123], discord: [456]}",
        keys::MEMBERS,
    )?;
    Some(Members {
        discord: ids(&keys, "discord"),
        slack: ids(&keys, "slack"),
    })
}

pub fn review_keys<'a>(top: &YamlMap<'a>) -> Option<YamlMap<'a>> {
    top.get("review")?.map("`review`", keys::REVIEW)
}

pub fn review(review: Option<&YamlMap<'_>>, on_discord: &[Key], decide: bool) -> Review {
    let platform = |key, what, allowed: &[Key]| {
        let keys = review?.get(key)?.map(what, allowed)?;
        Some(ReviewSettings {
            reviewers: ids(&keys, "reviewers"),
            grant: ids(&keys, "grant"),
            // `channel: #reviews` is a comment, and must not send answers to the default channel.
            channel: keys.written("channel").and_then(id),
        })
    };
    Review {
        team: review.and_then(|it| it.label("team")),
        decide,
        platform: review.and_then(|it| it.keyword("platform")),
        discord: platform("discord", "`discord`", on_discord).unwrap_or_default(),
        slack: platform("slack", "`slack`", keys::SLACK).unwrap_or_default(),
    }
}

fn ids(keys: &YamlMap<'_>, key: &str) -> Vec<String> {
    keys.one_or_many(key).into_iter().filter_map(id).collect()
}

fn id(value: YamlValue<'_>) -> Option<String> {
    let in_id = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let is_id = |id: &str| !value.node.is_null() && !id.is_empty() && id.chars().all(in_id);
    let expected = "an id; copy the id itself, not a #name or an @name";
    value.parse(expected, |id| is_id(id).then(|| id.to_owned()))
}
