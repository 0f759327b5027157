//! The top of a form: everything but its groups.

use jiff::tz::TimeZone;

use super::{locale, mapping::Mapping, period};
use crate::form::{
    Access, Form, FormId, Review, ReviewSettings, logic::Logic, mistake::Report, yaml::Node,
};

pub const KEYS: &[&str] = &[
    "title",
    "description",
    "locale",
    "timezone",
    "access",
    "multiple",
    "cooldown",
    "retention",
    "include",
    "review",
    "groups",
];
pub const REVIEW_KEYS: &[&str] = &["team", "decide", "discord", "slack"];
pub const DISCORD_KEYS: &[&str] = &["channel", "reviewers", "grant"];
pub const SLACK_KEYS: &[&str] = &["channel", "reviewers"];

const ACCESS: &[(&str, Access)] = &[("invite", Access::Invite), ("open", Access::Open)];

pub fn read(id: FormId, top: &Mapping, report: &mut Report) -> Form {
    let title = top.require("title", report).and_then(|n| n.label(report));
    let locale = top
        .get("locale")
        .and_then(|node| locale::read(node, report));
    let timezone = top.get("timezone").and_then(|node| {
        let expected = "a time zone such as Europe/London or UTC";
        node.parsed(expected, |name| TimeZone::get(name).ok(), report)
    });
    let access = top.get("access");
    let access = access.and_then(|node| node.keyword("access", ACCESS, report));
    Form {
        id,
        title: title.unwrap_or_default(),
        description: top.text("description", report).map(|it| it.text),
        locale: locale.unwrap_or_default(),
        timezone: timezone.unwrap_or(TimeZone::UTC),
        access: access.unwrap_or(Access::Invite),
        multiple: top.flag("multiple", report).unwrap_or(false),
        cooldown: top
            .get("cooldown")
            .and_then(|node| period::cooldown(node, report)),
        retention: top
            .get("retention")
            .and_then(|node| period::retention(node, report)),
        review: review(top.get("review"), report),
        groups: Vec::new(),
        logic: Logic::default(),
    }
}

fn review(node: Option<&Node>, report: &mut Report) -> Review {
    let mut review = Review {
        team: None,
        decide: true,
        discord: ReviewSettings::default(),
        slack: ReviewSettings::default(),
    };
    let Some(keys) = node.and_then(|node| node.mapping("`review`", report)) else {
        return review;
    };
    keys.allow_only(REVIEW_KEYS, report);
    review.team = keys.label("team", report);
    review.decide = keys.flag("decide", report).unwrap_or(true);
    if let Some(discord) = keys
        .get("discord")
        .and_then(|n| n.mapping("`discord`", report))
    {
        discord.allow_only(DISCORD_KEYS, report);
        review.discord = platform(&discord, report);
    }
    if let Some(slack) = keys.get("slack").and_then(|n| n.mapping("`slack`", report)) {
        slack.allow_only(SLACK_KEYS, report);
        review.slack = platform(&slack, report);
    }
    review
}

fn platform(keys: &Mapping, report: &mut Report) -> ReviewSettings {
    let mut ids = |key| {
        let nodes = keys.get(key).map_or(&[][..], Node::one_or_many);
        nodes.iter().filter_map(|node| id(node, report)).collect()
    };
    ReviewSettings {
        reviewers: ids("reviewers"),
        grant: ids("grant"),
        // `channel: #reviews` is a comment, and must not send answers to the default channel.
        channel: keys.written("channel").and_then(|node| id(node, report)),
    }
}

fn id(node: &Node, report: &mut Report) -> Option<String> {
    let in_id = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let parse = |id: &str| {
        (!node.is_null() && !id.is_empty() && id.chars().all(in_id)).then(|| id.to_owned())
    };
    node.parsed(
        "an id; copy the id itself, not a #name or an @name",
        parse,
        report,
    )
}
