//! The lines that the Evidence button shows.

use super::{MASKED, post::answer_line, set_in};
use crate::{
    chat::Text,
    form::Form,
    plain, say,
    state::{Origin, QualificationState, SubmittedAnswer},
    value::FileRef,
    wording::{catalogue::fixed, phrase::title},
};

pub fn heading(form: &Form, state: &QualificationState) -> Text {
    say!(
        "evidence-heading",
        title = title(form),
        reference = &state.id.0,
        person = state.person()
    )
}

pub fn masked(name: &str, answer: &SubmittedAnswer) -> String {
    let value = match answer.value.files().len() {
        0 => MASKED.to_owned(),
        files => plain!("evidence-masked-files", mask = MASKED, files = files),
    };
    value_line(name, &value, answer)
}

/// The value, and under it how the value was given.
pub fn answer(name: &str, value: &str, answer: &SubmittedAnswer) -> String {
    let line = value_line(name, value, answer);
    let Some(evidence) = &answer.evidence else {
        return line;
    };
    let words = set_in(&evidence.quote);
    let how = match evidence.source {
        _ if !answer.value.files().is_empty() => fixed("evidence-uploaded").to_owned(),
        Origin::Typed if evidence.quote == value => fixed("evidence-same-words").to_owned(),
        Origin::Typed => plain!("evidence-typed", words = words),
        Origin::Tapped => plain!("evidence-tapped", words = words),
        Origin::Quoted => plain!("evidence-quoted", words = words),
        Origin::Interpreted => plain!("evidence-interpreted", words = words),
    };
    format!("{line}\n{how}")
}

fn value_line(name: &str, value: &str, answer: &SubmittedAnswer) -> String {
    let line = answer_line(name, value, answer);
    match answer.evidence {
        Some(_) => line,
        None => plain!("evidence-computed", answer = line),
    }
}

pub fn whole_message(words: &str) -> String {
    plain!("evidence-whole-message", words = set_in(words))
}

pub fn same_message_as(name: &str) -> String {
    plain!("evidence-same-message", name = name)
}

pub fn file_not_attached(form: &Form, file: &FileRef) -> String {
    let (file, form) = (set_in(&file.name), form.id.as_str());
    plain!("evidence-file-not-attached", file = file, form = form)
}

pub fn file_missing(file: &FileRef) -> String {
    plain!("evidence-file-missing", file = set_in(&file.name))
}

pub fn private_note(revealed: bool) -> &'static str {
    match revealed {
        true => fixed("evidence-revealed"),
        false => fixed("evidence-not-revealed"),
    }
}
