//! A log laid out for reading: a line an event, with its number, time and hash.

use jiff::{civil::Date, tz::TimeZone};
use serde::Serialize;
use serde_json::json;

use super::narration;
use crate::{
    chat::InterviewId,
    report::escape,
    state::{Event, RecordEvent},
    store::{JournalEntry, Logged, Trail},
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
        let (mut transcript, mut narrator) = (Self::default(), narration::Narrator::default());
        let mut text = heading(id, trail);
        for logged in &trail.events {
            let (voice, words) = narrator.event(&logged.event);
            text += &transcript.lines(logged, voice, &words);
        }
        if let Some(broken) = trail.broken {
            text += &format!("\nThe log is broken here: {broken}.\n");
        }
        text
    }

    pub fn entry(&mut self, logged: &Logged<JournalEntry>) -> String {
        self.lines(logged, narration::FACT, &narration::entry(&logged.event))
    }

    /// Only our own lines begin at the margin, so no text can pass for an event.
    fn lines<T>(&mut self, logged: &Logged<T>, voice: &str, words: &str) -> String {
        self.count += 1;
        let (time, hash) = (TimeZone::UTC.to_datetime(logged.at), logged.hash());
        let mut text = match self.day.replace(time.date()) == Some(time.date()) {
            true => String::new(),
            false => format!("\n{} (UTC)\n", time.date()),
        };
        let (number, time) = (self.count, time.strftime("%H:%M:%S"));
        let mut margin = format!("{number:>4} {time} {hash:.HASH_LENGTH$} {voice:<6}");
        for line in words.split('\n') {
            text += format!("{margin} │ {}", escape::line(line)).trim_end();
            text.push('\n');
            margin = " ".repeat(margin.chars().count());
        }
        text
    }
}

fn heading(id: &InterviewId, trail: &Trail<Event>) -> String {
    let about = match trail.events.first().map(|it| &it.event) {
        Some(Event::Record(RecordEvent::Opened(opening))) => {
            let person = narration::person(&opening.person);
            format!(": {} version {}, {person}", opening.form, opening.version)
        }
        _ => String::new(),
    };
    escape::line(&format!("Interview {id}{about}")) + "\n"
}

/// One item of the list that `--json` prints. The shape is a promise.
pub fn json_line(seq: u64, logged: &Logged<impl Serialize>) -> String {
    let at = format!("{:.3}", logged.at);
    escape::json(&json!({"seq": seq, "at": at, "hash": logged.hash(), "event": logged.event}))
}
