//! The opening, the ticks, the receipt, and what is said along the way.

use super::{capitalised, excerpt, readers};
use crate::{
    chat::{InterviewId, Text},
    plain, say,
    state::{QualificationState, Status},
    wording::{catalogue::fixed, review},
};

pub struct Opening<'a> {
    pub name: &'a str,
    pub invited_by: Option<&'a str>,
    pub title: &'a str,
    pub description: Option<&'a str>,
    pub questions: usize,
    /// Some answers would bring up more questions.
    pub may_grow: bool,
    pub team: Option<&'a str>,
    pub uses_model: bool,
    pub has_private: bool,
}

pub fn opening(opening: &Opening<'_>) -> Text {
    let greeting = match opening.name.split_whitespace().next() {
        Some(name) => say!("interview-greeting", name = name),
        None => say!("interview-greeting-nameless"),
    };
    let length = match opening.may_grow {
        true => plain!("interview-length-roughly", count = opening.questions),
        false => plain!("interview-length", count = opening.questions),
    };
    let title = Text::strong(opening.title);
    let purpose = match opening.invited_by {
        Some(admin) => say!(
            "interview-invited",
            admin = admin,
            title = title,
            length = length
        ),
        None => say!("interview-self-started", title = title, length = length),
    };
    let mut text = greeting + " " + purpose;
    if let Some(description) = opening.description {
        text = text + " " + description.trim();
    }
    let team = readers(opening.team);
    text.line(capitalised(&match opening.uses_model {
        true => plain!("interview-readers-with-model", team = team),
        false => plain!("interview-readers-without-model", team = team),
    }));
    if opening.has_private {
        text.line(fixed("interview-has-private"));
    }
    text
}

pub fn recap(title: &str, done: usize, total: usize) -> Text {
    say!(
        "interview-recap",
        title = Text::strong(title),
        done = done,
        total = total
    )
}

pub fn progress(title: &str, done: usize, total: usize) -> Text {
    say!(
        "interview-progress",
        title = Text::strong(title),
        done = done,
        total = total
    )
}

pub fn sent_back(title: &str, team: Option<&str>, note: &str) -> Text {
    say!(
        "interview-sent-back",
        team = capitalised(readers(team)),
        title = Text::strong(title),
        note = note.trim()
    )
}

/// A tick shows this much of a long answer; the summary shows it all.
const TICK_LENGTH: usize = 120;

pub fn tick(field: &str, old: Option<&str>, new: &str) -> String {
    let new = excerpt(new, TICK_LENGTH);
    match old {
        Some(old) => plain!(
            "interview-tick-changed",
            field = field,
            old = excerpt(old, TICK_LENGTH),
            new = new
        ),
        None => plain!("interview-tick", field = field, new = new),
    }
}

pub fn interpreted(line: &str, quote: &str) -> String {
    plain!(
        "interview-interpreted",
        line = line,
        quote = excerpt(quote, 60)
    )
}

/// Later lines of an answer are indented, so that none passes for another answer.
pub fn answer_line(field: &str, value: &str) -> String {
    plain!(
        "interview-answer",
        field = field,
        value = value.replace('\n', "\n    ")
    )
}

pub fn removed(entry: &str) -> String {
    plain!("interview-removed", entry = entry)
}

pub fn remark(words: &str) -> String {
    format!("💬 {words}")
}

pub fn explanation(field: &str, help: Option<&str>, team: Option<&str>) -> String {
    match help {
        Some(help) => help.trim().to_owned(),
        None => plain!(
            "interview-no-explanation",
            field = field,
            team = readers(team)
        ),
    }
}

pub fn cannot_answer(team: Option<&str>) -> String {
    plain!("interview-cannot-answer", team = readers(team))
}

pub fn person_asked(team: Option<&str>) -> String {
    plain!("interview-person-asked", team = readers(team))
}

pub fn postponed(field: &str) -> String {
    plain!("interview-postponed", field = field)
}

pub fn unchanged(field: &str) -> String {
    plain!("interview-unchanged", field = field)
}

pub fn file_kept(name: &str) -> String {
    plain!("interview-file-kept", name = excerpt(name, TICK_LENGTH))
}

pub fn skipped() -> &'static str {
    fixed("interview-skipped")
}

pub fn help() -> &'static str {
    fixed("interview-help")
}

pub fn pleasantry() -> &'static str {
    fixed("interview-ready")
}

pub fn submit_or_change() -> &'static str {
    fixed("interview-submit-or-change")
}

pub fn message_postponed() -> &'static str {
    fixed("interview-message-postponed")
}

pub fn type_it_here() -> &'static str {
    fixed("interview-type-it-here")
}

pub fn receipt(team: Option<&str>, reference: &InterviewId, revision: u32) -> Text {
    let (team, reference) = (readers(team), Text::strong(reference.to_string()));
    match revision {
        ..=1 => say!("interview-sent", team = team, reference = reference),
        _ => say!("interview-changes-sent", team = team, reference = reference),
    }
}

pub fn cancelled(title: &str) -> Text {
    say!("interview-cancelled", title = Text::strong(title))
}

pub fn withdrawn(title: &str) -> Text {
    say!("interview-withdrawn", title = Text::strong(title))
}

/// What somebody did to a form that has left their hands.
#[derive(Clone, Copy)]
pub enum Attempt {
    Ask,
    Answer,
    Edit,
}

/// It repeats any outcome, since the DM that gave it may never have arrived.
pub fn closed(title: &str, state: &QualificationState, attempt: Attempt) -> Text {
    let status = match state.status {
        Status::Approved => "approved",
        Status::Rejected => "rejected",
        Status::Cancelled => "cancelled",
        _ => "submitted",
    };
    let (title, id) = (Text::strong(title), state.id.to_string());
    let mut text = match attempt {
        Attempt::Ask => say!(
            "interview-closed",
            status = status,
            title = title,
            reference = id
        ),
        Attempt::Answer => say!(
            "interview-closed-unchanged",
            status = status,
            title = title,
            reference = id
        ),
        Attempt::Edit => say!(
            "interview-closed-edit",
            status = status,
            title = title,
            reference = id
        ),
    };
    text.line(review::grounds(state));
    text.line(fixed("interview-see-forms"));
    text
}
