//! Progress on standard error: a bar on a terminal, and an occasional line anywhere else.

use std::{
    fmt::Display,
    io::{self, Write},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    report::Watcher,
    store::{Store, StoreError},
};

const LINE_EVERY: u64 = 10_000;
const REDRAW_EVERY: Duration = Duration::from_millis(200);

pub const COUNT: &str = "{human_pos}/{human_len}";
pub const BYTES: &str = "{bytes}/{total_bytes}";

/// Where faults are named.
#[derive(Clone, Copy)]
pub enum Faults {
    /// They are what the command is for.
    AreTheResult,
    AreErrors,
}

pub struct ProgressMeter {
    bar: ProgressBar,
    verb: &'static str,
    place: Faults,
    faults: u64,
}

impl ProgressMeter {
    pub fn new(verb: &'static str, place: Faults) -> Self {
        Self {
            bar: bar(verb, COUNT),
            verb,
            place,
            faults: 0,
        }
    }

    /// For when results go to the same screen.
    pub fn without_bar(self) -> Self {
        let bar = ProgressBar::hidden();
        Self { bar, ..self }
    }

    /// Gives a line whenever a round number is passed.
    fn step(&self, interviews: u64) -> Option<String> {
        let before = self.bar.position();
        self.bar.inc(interviews);
        let (done, all) = (self.bar.position(), self.bar.length().unwrap_or_default());
        (done / LINE_EVERY > before / LINE_EVERY).then(|| format!("{} {done} of {all}", self.verb))
    }

    /// Takes the bar away, and gives the number of faults.
    pub fn end(self) -> u64 {
        self.bar.finish_and_clear();
        self.faults
    }
}

/// Reads every page of the database, which can take a while.
pub async fn check_pages(store: &Store) -> Result<(), StoreError> {
    let _spinner = spinner("Checking the database");
    store.check_pages().await
}

/// For work of unknown length. Like a bar, it is cleared when it is dropped.
pub fn spinner(doing: &str) -> ProgressBar {
    drawn_as(&format!("{{spinner}} {doing} ({{elapsed}})"))
}

/// Drawn on a terminal alone, and cleared when it is dropped.
pub fn bar(verb: &str, amount: &str) -> ProgressBar {
    drawn_as(&format!(
        "{{spinner}} {verb} {{wide_bar}} {amount}, {{eta}} left"
    ))
}

fn drawn_as(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template);
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::no_length().with_style(style);
    // It keeps moving through a long step, such as a model's reply or the packing of a workbook.
    bar.enable_steady_tick(REDRAW_EVERY);
    bar
}

/// A reader that has gone away must not stop the job, nor change how it ends.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

impl Watcher for ProgressMeter {
    fn expect(&mut self, interviews: u64) {
        self.bar.set_length(interviews);
    }

    fn advance(&mut self, interviews: u64) {
        if let Some(line) = self.step(interviews).filter(|_| self.bar.is_hidden()) {
            note(line);
        }
    }

    fn fault(&mut self, sentence: String) {
        self.faults += 1;
        self.missing(sentence);
    }

    fn missing(&mut self, sentence: String) {
        self.bar.suspend(|| match self.place {
            Faults::AreTheResult => drop(writeln!(io::stdout(), "{sentence}")),
            Faults::AreErrors => note(sentence),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_due_each_time_that_a_round_number_is_passed() {
        let mut progress = ProgressMeter::new("Exporting", Faults::AreErrors).without_bar();
        progress.expect(25_600);
        let lines: Vec<_> = (0..200).filter_map(|_| progress.step(128)).collect();
        assert_eq!(
            lines,
            ["Exporting 10112 of 25600", "Exporting 20096 of 25600"]
        );
    }
}
