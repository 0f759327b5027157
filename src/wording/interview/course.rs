//! The opening, the ticks, the receipt, and what is said along the way.

use super::{capitalised, counted, excerpt, readers};
use crate::{
    chat::{InterviewId, Text},
    state::{QualificationState, Status},
    wording::review,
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
        Some(name) => format!("Hi {name}!"),
        None => "Hi!".to_owned(),
    };
    let lead = match opening.invited_by {
        Some(admin) => format!("{greeting} {admin} asked you to fill in "),
        None => format!("{greeting} This is "),
    };
    let about = if opening.may_grow { "about " } else { "" };
    let length = format!(": {about}{}.", counted(opening.questions, "question"));
    let mut text = Text::from(lead) + Text::strong(opening.title) + length;
    if let Some(description) = opening.description {
        text = text + " " + description.trim();
    }
    let model = match opening.uses_model {
        true => "an AI model helps me understand your replies",
        false => "no AI model is used",
    };
    text.line(format!(
        "{} will read your answers, and {model}. Answer several at once, change anything by \
         saying so, or stop and come back later.",
        capitalised(readers(opening.team))
    ));
    if opening.has_private {
        text.line("Some questions are private: please wait until I ask before giving those.");
    }
    text
}

pub fn recap(title: &str, done: usize, total: usize) -> Text {
    Text::from("Welcome back to ") + Text::strong(title) + format!(": {done} of {total} answered.")
}

pub fn progress(title: &str, done: usize, total: usize) -> Text {
    Text::strong(title) + format!(": {done} of {total} answered.")
}

pub fn sent_back(title: &str, team: Option<&str>, note: &str) -> Text {
    let who = capitalised(readers(team));
    Text::from(format!("{who} asked for changes to "))
        + Text::strong(title)
        + format!(":\n“{}”", note.trim())
}

/// A tick shows this much of a long answer; the summary shows it all.
const TICK_LENGTH: usize = 120;

pub fn tick(field: &str, old: Option<&str>, new: &str) -> String {
    let new = excerpt(new, TICK_LENGTH);
    match old {
        Some(old) => format!("✓ {field}: {} → {new}", excerpt(old, TICK_LENGTH)),
        None => format!("✓ {field}: {new}"),
    }
}

pub const SKIPPED: &str = "skipped";

pub fn converted(value: &str, given: &str) -> String {
    format!("{value} ({given})")
}

pub fn interpreted(line: &str, quote: &str) -> String {
    format!("{line} (interpreted from “{}”)", excerpt(quote, 60))
}

/// Later lines of an answer are indented, so that none passes for another answer.
pub fn answer_line(field: &str, value: &str) -> String {
    format!("{field}: {}", value.replace('\n', "\n    "))
}

pub fn removed(entry: &str) -> String {
    format!("✓ Removed {entry}")
}

pub fn remark(words: &str) -> String {
    format!("💬 {words}")
}

pub fn explanation(field: &str, help: Option<&str>, team: Option<&str>) -> String {
    match help {
        Some(help) => help.trim().to_owned(),
        None => format!(
            "The form says no more about {field}, but {} can tell you.",
            readers(team)
        ),
    }
}

pub fn cannot_answer(team: Option<&str>) -> String {
    format!(
        "I only know this form, but {} may be able to tell you.",
        readers(team)
    )
}

pub fn help() -> &'static str {
    "Answer in your own words, or type:\n\
     back – the previous question\n\
     skip – leave out an optional question\n\
     change – pick an answer to change, or say “change email to …”\n\
     status – your answers so far\n\
     submit – check and send the form\n\
     cancel – drop the form\n\
     forms – your other forms\n\
     To give one of these words as an answer, put it in quotes."
}

pub fn pleasantry() -> &'static str {
    "Whenever you're ready:"
}

pub fn submit_or_change() -> &'static str {
    "Choose Submit to send the answers above, or Change to put one right."
}

pub fn postponed(field: &str) -> String {
    format!("We'll come back to {field}.")
}

pub fn unchanged(field: &str) -> String {
    format!("I already have that for {field}.")
}

pub fn type_it_here() -> &'static str {
    "Type it here, and I'll treat it as private."
}

pub fn receipt(team: Option<&str>, reference: &InterviewId, revision: u32) -> Text {
    let sent = if revision > 1 { "Changes sent" } else { "Sent" };
    Text::from(format!("{sent} to {}. Your reference is ", readers(team)))
        + Text::strong(reference.to_string())
        + "."
}

pub fn cancelled(title: &str) -> Text {
    Text::from("Cancelled ") + Text::strong(title) + "."
}

pub fn withdrawn(title: &str) -> Text {
    Text::from("Withdrew ") + Text::strong(title) + "."
}

/// For a message or a press after the form has left the person's hands. It repeats any outcome,
/// since the DM that gave it may never have arrived.
pub fn closed(title: &str, state: &QualificationState, only_asks: bool) -> Text {
    let standing = match (state.status, only_asks) {
        (Status::Approved, _) => "was approved.",
        (Status::Rejected, _) => "was rejected.",
        (Status::Cancelled, true) => "was cancelled.",
        (Status::Cancelled, false) => "was cancelled, so nothing has changed.",
        (_, true) => {
            "is submitted, and I will message you with any decision. Until then you can withdraw it."
        }
        (_, false) => "is already submitted, so nothing has changed.",
    };
    let mut text = Text::strong(title) + format!(" ({}) {standing}", state.id);
    text.line(review::grounds(state));
    text.line("Type “forms” to see your forms.");
    text
}

pub fn edit_too_late() -> &'static str {
    "I saw your edit, but "
}
