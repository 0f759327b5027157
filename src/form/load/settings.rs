//! The top of a form: everything but its groups.

use jiff::tz::TimeZone;

use super::{
    keys::{self, Key},
    lint, period,
    yaml_value::{YamlMap, YamlValue},
};
use crate::{
    form::{Access, Form, FormId, Review, ReviewSettings, logic::Logic, translation::Translations},
    text::Language,
    value::Locale,
};

pub fn read(id: &FormId, top: &YamlMap<'_>) -> Form {
    let zone = "a time zone such as Europe/London or UTC";
    let timezone = top.parse("timezone", zone, |name| TimeZone::get(name).ok());
    let languages = top.whole.languages;
    let locale = top.get("locale").and_then(locale).unwrap_or_default();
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
        access: top.keyword("access").unwrap_or(Access::Invite),
        multiple: top.flag("multiple").unwrap_or(false),
        cooldown: top.get("cooldown").and_then(period::cooldown),
        retention: top.get("retention").and_then(period::retention),
        review: review(top),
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

fn review(top: &YamlMap<'_>) -> Review {
    let review = top
        .get("review")
        .and_then(|it| it.map("`review`", keys::REVIEW));
    let review = review.as_ref();
    let platform = |key, what, allowed: &[Key]| {
        let keys = review?.get(key)?.map(what, allowed)?;
        let ids = |key| keys.one_or_many(key).into_iter().filter_map(id).collect();
        Some(ReviewSettings {
            reviewers: ids("reviewers"),
            grant: ids("grant"),
            // `channel: #reviews` is a comment, and must not send answers to the default channel.
            channel: keys.written("channel").and_then(id),
        })
    };
    Review {
        team: review.and_then(|it| it.label("team")),
        decide: review.and_then(|it| it.flag("decide")).unwrap_or(true),
        platform: review.and_then(|it| it.keyword("platform")),
        discord: platform("discord", "`discord`", keys::DISCORD).unwrap_or_default(),
        slack: platform("slack", "`slack`", keys::SLACK).unwrap_or_default(),
    }
}

fn id(value: YamlValue<'_>) -> Option<String> {
    let in_id = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let is_id = |id: &str| !value.node.is_null() && !id.is_empty() && id.chars().all(in_id);
    let expected = "an id; copy the id itself, not a #name or an @name";
    value.parse(expected, |id| is_id(id).then(|| id.to_owned()))
}
