//! To admins: exports, transcripts and statistics.

use jiff::SignedDuration;

use super::phrase::{count, title};
use crate::{
    chat::{InterviewId, Text},
    form::Form,
};

pub const NOT_STARTED: &str = "Invited, not started";
pub const SUMMARY: &str = "Summary, not submitted";
pub const STILL_OPEN: &str = "Still open";
pub const CANCELLED: &str = "Cancelled";

pub fn unknown_format(words: &str) -> String {
    format!("I can't export as “{words}”. The formats are json, csv and xlsx.")
}

pub fn exported(form: &Form, records: u64) -> Text {
    let submissions = count(records, "submission");
    title(form) + format!(": {submissions}, with any private answers. This export is logged.")
}

pub fn nothing_to_export(form: &Form) -> Text {
    title(form) + " has no submissions yet."
}

pub fn left_out(damaged: u64) -> String {
    format!(
        "I had to leave out {}. Whoever runs the bot can find out why with: intake audit verify",
        count(damaged, "damaged record")
    )
}

pub fn export_too_large(form: &Form, format: &str, limit: u64) -> String {
    let id = match form.id.as_str() {
        id if id.contains(' ') => format!("\"{id}\""),
        id => id.to_owned(),
    };
    let command = format!("intake export {id} --output export.{format}");
    too_large("export", limit, &command)
}

pub fn transcript_too_large(id: &InterviewId, limit: u64) -> String {
    too_large("transcript", limit, &format!("intake audit show {id}"))
}

fn too_large(what: &str, limit: u64, command: &str) -> String {
    format!(
        "That {what} is too large to attach here (over {} MB). Whoever runs the bot can get it with: {command}",
        limit >> 20
    )
}

pub fn export_failed(why: &str) -> String {
    format!("The export failed: {why}.")
}

pub fn transcript(id: &InterviewId, events: usize) -> String {
    let events = count(events, "event");
    format!("The log of {id}: {events}, with any private answers. This reading is logged.")
}

pub fn log_broken(how: &str) -> String {
    format!("The log is broken: {how}. The transcript stops there.")
}

pub fn nobody_yet(form: &Form) -> Text {
    title(form) + " has not been started by anybody yet."
}

pub fn progress(form: &Form, started: u64, finished: u64) -> Text {
    let share = (finished * 100).checked_div(started);
    let share = share.map(|it| format!(" ({it}%)")).unwrap_or_default();
    title(form) + format!("\nStarted: {started}\nFinished: {finished}{share}")
}

pub fn median_time(time: SignedDuration) -> String {
    let (seconds, minutes, hours) = (time.as_secs(), time.as_mins(), time.as_hours());
    let time = match seconds {
        ..60 => format!("{seconds} s"),
        60..3600 => format!("{minutes} min {} s", seconds % 60),
        3600..86_400 => format!("{hours} h {} min", minutes % 60),
        _ => format!("{} {} h", count(hours / 24, "day"), hours % 24),
    };
    format!("Median time: {time}")
}

pub fn model_use(calls: u64, prompt_tokens: u64, completion_tokens: u64) -> String {
    format!("Model calls: {calls}\nTokens: {prompt_tokens} in, {completion_tokens} out")
}

pub fn erased(number: u64) -> String {
    format!("Erased, and counted only in the model's use: {number}")
}

pub fn most_stops(steps: &[(String, u64)]) -> Text {
    let mut text = Text::strong("Where most people stop");
    for (step, people) in steps {
        text.line(format!("{step}: {people}"));
    }
    text
}

/// A field as a step. With no number, only an earlier version asks it.
pub fn question(number: Option<usize>, label: Option<&str>) -> String {
    match (number, label) {
        (Some(number), Some(label)) => format!("{number}. {label}"),
        (Some(number), None) => format!("Question {number}"),
        (None, Some(label)) => format!("{label} (no longer asked)"),
        (None, None) => "A question no longer asked".to_owned(),
    }
}

pub fn chart_title(form: Option<&str>) -> String {
    match form {
        Some(form) => format!("Where people stop: {form}"),
        None => "Where people stop".to_owned(),
    }
}

pub fn chart_scope(shown: usize, steps: usize) -> String {
    match shown < steps {
        true => format!("The {shown} of {steps} steps with the most people"),
        false => "People at each step who have not submitted".to_owned(),
    }
}
