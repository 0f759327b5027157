//! A log laid out for reading: a line an event, with its number, time and hash.

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::Serialize;
use serde_json::json;

use super::{inert, narration};
use crate::{
    chat::InterviewId,
    state::{Event, RecordEvent},
    store::{Entry, Trail},
    wording::review::HASH_LENGTH,
};

/// Takes a log's events in order.
#[derive(Default)]
pub struct Transcript {
    count: u64,
    day: Option<Date>,
}

impl Transcript {
    /// An interview's whole log, under its heading.
    pub fn of(id: &InterviewId, trail: &Trail<Event>) -> String {
        let mut transcript = Self::default();
        let mut text = heading(id, trail);
        for (at, event, hash) in &trail.events {
            let (voice, words) = narration::event(event);
            text += &transcript.lines(*at, hash, voice, &words);
        }
        if let Some(broken) = trail.broken {
            text += &format!("\nThe log is broken here: {broken}.\n");
        }
        text
    }

    pub fn entry(&mut self, at: Timestamp, entry: &Entry, hash: &str) -> String {
        self.lines(at, hash, narration::FACT, &narration::entry(entry))
    }

    /// Only our own lines begin at the margin, so no text can pass for an event.
    fn lines(&mut self, at: Timestamp, hash: &str, voice: &str, words: &str) -> String {
        self.count += 1;
        let time = TimeZone::UTC.to_datetime(at);
        let mut text = match self.day.replace(time.date()) == Some(time.date()) {
            true => String::new(),
            false => format!("\n{} (UTC)\n", time.date()),
        };
        let (number, time) = (self.count, time.strftime("%H:%M:%S"));
        let mut margin = format!("{number:>4} {time} {hash:.HASH_LENGTH$} {voice:<6}");
        for line in words.split('\n') {
            text += format!("{margin} │ {}", inert::line(line)).trim_end();
            text.push('\n');
            margin = " ".repeat(margin.chars().count());
        }
        text
    }
}

fn heading(id: &InterviewId, trail: &Trail<Event>) -> String {
    let about = match trail.events.first() {
        Some((_, Event::Record(RecordEvent::Opened(opening)), _)) => {
            let person = narration::person(&opening.person);
            format!(": {} version {}, {person}", opening.form, opening.version)
        }
        _ => String::new(),
    };
    inert::line(&format!("Interview {id}{about}")) + "\n"
}

/// One item of the list that `--json` prints. The shape is a promise.
pub fn json_line(seq: u64, at: Timestamp, event: &impl Serialize, hash: &str) -> String {
    let at = format!("{at:.3}");
    inert::json(&json!({"seq": seq, "at": at, "hash": hash, "event": event}))
}
