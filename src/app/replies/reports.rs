//! Replies that carry an export, a transcript or a chart.

use std::cmp::Reverse;

use crate::{
    chat::{InterviewId, Outgoing, Text},
    form::Form,
    report::{self, PrivateAnswers, Stats, Step},
    say,
    state::Event,
    store::Trail,
    wording::{phrase::title, report as words},
};

const STOPS_NAMED: usize = 3;

pub fn exported(form: &Form, records: u64, damaged: u64, private: PrivateAnswers) -> Outgoing {
    let mut text = match private {
        PrivateAnswers::Included => words::exported(form, records),
        PrivateAnswers::LeftOut => say!(
            "admin-exported-in-part",
            form = title(form),
            records = records
        ),
    };
    if damaged > 0 {
        text.line(words::left_out(damaged));
    }
    Outgoing::new(text)
}

pub fn transcript(id: &InterviewId, trail: Trail<Event>, transcript: String) -> Outgoing {
    let mut text = Text::from(words::transcript(id, trail.events.len()));
    text.line(trail.broken.map(report::log_broken).unwrap_or_default());
    Outgoing::new(text).file(format!("{id}.txt"), transcript.into())
}

/// The worst steps are named in words too, for screen readers and for scripts the chart lacks.
pub fn stats(form: &Form, stats: &Stats, chart: Option<Vec<u8>>) -> Outgoing {
    let mut text = words::progress(form, stats.started, stats.finished);
    text.line(stats.median.map(words::median_time).unwrap_or_default());
    let (calls, prompt) = (stats.model_calls, stats.prompt_tokens);
    text.line(words::model_use(calls, prompt, stats.completion_tokens));
    if stats.erased > 0 {
        text.line(words::erased(stats.erased));
    }
    let name = |step: &Step| match step {
        Step::NotStarted => words::not_started().to_owned(),
        Step::Summary => words::summary().to_owned(),
        Step::Field { number, label, .. } => words::question(*number, Some(label)),
    };
    let steps = stats.steps.iter().filter(|(_, it)| it.total() > 0);
    let mut worst: Vec<_> = steps.map(|(step, it)| (name(step), it.total())).collect();
    worst.sort_by_key(|(_, people)| Reverse(*people));
    worst.truncate(STOPS_NAMED);
    if !worst.is_empty() {
        text.paragraph(words::most_stops(&worst));
    }
    match chart {
        Some(png) => Outgoing::new(text).file(format!("{}-drop-off.png", form.id), png),
        None => Outgoing::new(text),
    }
}
