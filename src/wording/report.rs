//! To admins: exports, transcripts and statistics.

use jiff::SignedDuration;

use super::{catalogue::fixed, phrase::title};
use crate::{
    chat::{InterviewId, Text},
    form::Form,
    plain, say,
};

pub fn not_started() -> &'static str {
    fixed("report-step-not-started")
}

pub fn summary() -> &'static str {
    fixed("report-step-summary")
}

pub fn still_open() -> &'static str {
    fixed("report-chart-open")
}

pub fn cancelled() -> &'static str {
    fixed("report-chart-cancelled")
}

pub fn unknown_format(words: &str) -> String {
    plain!("report-unknown-format", words = words)
}

pub fn exported(form: &Form, records: u64) -> Text {
    say!("report-exported", form = title(form), records = records)
}

pub fn nothing_to_export(form: &Form) -> Text {
    say!("report-nothing-to-export", form = title(form))
}

pub fn left_out(damaged: u64) -> String {
    plain!("report-left-out", damaged = damaged)
}

pub fn export_too_large(form: &Form, format: &str, limit: u64) -> String {
    let id = match form.id.as_str() {
        id if id.contains(' ') => format!("\"{id}\""),
        id => id.to_owned(),
    };
    let extension = if format == "pack" { "zip" } else { format };
    let command = format!("intake export {id} --output export.{extension}");
    plain!(
        "report-export-too-large",
        megabytes = limit >> 20,
        command = command
    )
}

pub fn transcript_too_large(id: &InterviewId, limit: u64) -> String {
    let command = format!("intake audit show {id}");
    plain!(
        "report-transcript-too-large",
        megabytes = limit >> 20,
        command = command
    )
}

pub fn export_failed() -> &'static str {
    fixed("report-export-failed")
}

pub fn too_many_columns() -> &'static str {
    fixed("report-too-many-columns")
}

pub fn transcript(id: &InterviewId, events: usize) -> String {
    plain!(
        "report-transcript",
        reference = id.to_string(),
        events = events
    )
}

pub fn nobody_yet(form: &Form) -> Text {
    say!("report-nobody-yet", form = title(form))
}

pub fn progress(form: &Form, started: u64, finished: u64) -> Text {
    let mut text = title(form);
    text.line(plain!("report-started", people = started));
    text.line(match (finished * 100).checked_div(started) {
        Some(percent) => plain!(
            "report-finished-share",
            people = finished,
            percent = percent
        ),
        None => plain!("report-finished", people = finished),
    });
    text
}

pub fn median_time(time: SignedDuration) -> String {
    let (seconds, minutes, hours) = (time.as_secs() % 60, time.as_mins() % 60, time.as_hours());
    match time.as_secs() {
        ..60 => plain!("report-median-seconds", seconds = seconds),
        60..3600 => plain!(
            "report-median-minutes",
            minutes = minutes,
            seconds = seconds
        ),
        3600..86_400 => plain!("report-median-hours", hours = hours, minutes = minutes),
        _ => plain!("report-median-days", days = hours / 24, hours = hours % 24),
    }
}

pub fn model_use(calls: u64, prompt: u64, completion: u64) -> String {
    plain!(
        "report-model-use",
        calls = calls,
        prompt = prompt,
        completion = completion
    )
}

pub fn erased(number: u64) -> String {
    plain!("report-erased", number = number)
}

pub fn most_stops(steps: &[(String, u64)]) -> Text {
    let mut text = Text::strong(fixed("report-most-stops"));
    for (step, people) in steps {
        text.line(plain!(
            "report-stop",
            step = step.as_str(),
            people = *people
        ));
    }
    text
}

/// A field as a step. With no number, only an earlier version asks it.
pub fn question(number: Option<usize>, label: Option<&str>) -> String {
    match (number, label) {
        (Some(number), Some(label)) => {
            plain!("report-step-question", number = number, label = label)
        }
        (Some(number), None) => plain!("report-step-number", number = number),
        (None, Some(label)) => plain!("report-step-former", label = label),
        (None, None) => fixed("report-step-former-unnamed").to_owned(),
    }
}

pub fn chart_title(form: Option<&str>) -> String {
    match form {
        Some(form) => plain!("report-chart-title", form = form),
        None => fixed("report-chart-title-unnamed").to_owned(),
    }
}

pub fn chart_scope(shown: usize, steps: usize) -> String {
    match shown < steps {
        true => plain!("report-chart-worst-steps", shown = shown, steps = steps),
        false => fixed("report-chart-all-steps").to_owned(),
    }
}
