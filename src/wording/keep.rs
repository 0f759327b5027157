//! Records that their form's `keep` holds back from erasure.

use std::sync::Arc;

use jiff::Timestamp;

use super::phrase::{day, title};
use crate::{
    chat::{InterviewId, Text},
    form::Form,
    say,
    text::Language,
};

#[derive(Debug)]
pub struct Kept {
    pub id: InterviewId,
    /// The version that it began with.
    pub form: Arc<Form>,
    pub until: Timestamp,
}

/// Nothing, if nothing is kept.
pub fn for_the_person(kept: &[Kept]) -> Text {
    let mut text = Text::default();
    if !kept.is_empty() {
        text.line(say!("keep-heading", forms = kept.len()));
    }
    kept.iter().for_each(|it| text.line(line(it)));
    text
}

/// Somebody who named the person must not learn the reference of their anonymous form.
pub fn for_an_admin(kept: &[Kept], named_the_person: bool) -> Text {
    let mut text = say!("admin-keep-heading", forms = kept.len());
    for it in kept {
        text.line(match named_the_person && it.form.anonymous {
            true => say!("admin-keep-anonymous", title = title(&it.form)),
            false => line(it),
        });
    }
    text
}

fn line(Kept { id, form, until }: &Kept) -> Text {
    say!(
        "keep-line",
        title = title(&form.in_language(Language::current())),
        reference = &id.0,
        day = day(form, *until)
    )
}
