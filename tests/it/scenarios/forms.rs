//! Forms that several scenarios share.

use crate::support::venue::Venue;

/// Two questions, after any more settings.
pub fn club(settings: &str) -> String {
    form(
        "Chess club",
        settings,
        &[
            "{name: nickname, type: text}",
            "{name: rating, type: integer}",
        ],
    )
}

pub const CLUB_ANSWERS: &[&str] = &["Countess", "1815"];

pub fn form(title: &str, settings: &str, fields: &[impl AsRef<str>]) -> String {
    let fields: Vec<&str> = fields.iter().map(AsRef::as_ref).collect();
    let fields = fields.join("\n      - ");
    format!("title: {title}\n{settings}\ngroups:\n  - name: all\n    fields:\n      - {fields}\n")
}

pub fn reviewed_by<V: Venue>(role: &str) -> String {
    format!("review: {{{}: {{reviewers: [\"{role}\"]}}}}", V::NAME)
}
