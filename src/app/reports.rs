//! `/form export`, `/form audit` and `/form stats`.

use std::{cmp::Reverse, io};

use super::work::{Answer, Caller, Work, refuse, tell};
use crate::{
    chat::{InterviewId, Outgoing, Text},
    form::Form,
    report::{self, Export, ExportError, Format, Stats, Step, Transcript, Watcher},
    store::Entry,
    wording::{notice, report as words},
};

/// An attachment is held in memory, so this bounds it where the platform would take more.
const LARGEST_ATTACHMENT: u64 = 10 << 20;

const STOPS_NAMED: usize = 3;

impl Work<'_> {
    pub(super) async fn export(
        &mut self,
        caller: &Caller,
        form: &str,
        format: Option<&str>,
    ) -> Answer {
        let current = self.form_named(form)?;
        let (form, store) = (&current.form, &self.app.store);
        let format = match format.map(|name| (name, name.parse())) {
            None => Format::default(),
            Some((_, Ok(format))) => format,
            Some((name, Err(_))) => return refuse(words::unknown_format(name)),
        };
        let limit = self.largest_attachment();
        let mut export = Export::new(store, form.clone(), format);
        export.selection.network = Some(self.network());
        let mut damaged = Damaged(0);
        let bytes = match export.write(Capped(Vec::new(), limit), &mut damaged).await {
            Ok(Capped(bytes, _)) => bytes,
            Err(ExportError::Store(error)) => return Err(error.into()),
            Err(ExportError::Write(error)) if error.kind() == io::ErrorKind::FileTooLarge => {
                return refuse(words::export_too_large(form, format.as_str(), limit));
            }
            Err(ExportError::Write(error) | ExportError::Upload(_, error)) => {
                tracing::error!("an export failed: {error}");
                return refuse(words::export_failed());
            }
            Err(ExportError::TooManyColumns) => return refuse(words::too_many_columns()),
        };
        let records = export.records();
        if records + damaged.0 == 0 {
            return tell(words::nothing_to_export(form));
        }
        let entry = Entry::Exported {
            form: form.id.clone(),
            format: format.as_str().to_owned(),
            records,
            by: (&caller.person).into(),
        };
        store.log_entry(&entry, self.now).await?;
        let mut text = words::exported(form, records);
        if damaged.0 > 0 {
            text.line(words::left_out(damaged.0));
        }
        let name = format!("{}-{}.{}", form.id, form.today(self.now), format.as_str());
        Ok(Some(Outgoing::new(text).file(name, bytes)))
    }

    pub(super) async fn audit(&mut self, caller: &Caller, reference: &str) -> Answer {
        let id = self.case(&InterviewId::typed(reference)).await?.id();
        let Some(trail) = self.app.store.trail(&id).await? else {
            return refuse(notice::no_such_interview());
        };
        let (transcript, limit) = (Transcript::of(&id, &trail), self.largest_attachment());
        if transcript.len() as u64 > limit {
            return refuse(words::transcript_too_large(&id, limit));
        }
        let mut text = Text::from(words::transcript(&id, trail.events.len()));
        if let Some(broken) = trail.broken {
            text.line(report::log_broken(broken));
        }
        let message = Outgoing::new(text).file(format!("{id}.txt"), transcript.into());
        let entry = Entry::Audited {
            interview: id,
            by: (&caller.person).into(),
        };
        self.app.store.log_entry(&entry, self.now).await?;
        Ok(Some(message))
    }

    pub(super) async fn stats(&mut self, form: &str) -> Answer {
        let form = self.form_named(form)?.form;
        let stats = report::stats(&self.app.store, &form, self.network()).await?;
        let anybody_stopped = stats.steps.iter().any(|(_, stopped)| stopped.total() > 0);
        if stats.started + stats.erased == 0 && !anybody_stopped {
            return tell(words::nobody_yet(&form));
        }
        let message = Outgoing::new(figures(&form, &stats));
        let name = format!("{}-drop-off.png", form.id);
        let drawing = tokio::task::spawn_blocking(move || report::chart(&form, &stats.steps));
        Ok(Some(match drawing.await {
            Ok(Ok(png)) => message.file(name, png),
            _ => {
                tracing::error!("the chart {name} could not be drawn");
                message
            }
        }))
    }

    fn largest_attachment(&self) -> u64 {
        self.platform.max_attachment().min(LARGEST_ATTACHMENT)
    }
}

/// The worst steps are named in words too, for screen readers and for scripts the chart lacks.
fn figures(form: &Form, stats: &Stats) -> Text {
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
    let steps = stats
        .steps
        .iter()
        .filter(|(_, stopped)| stopped.total() > 0);
    let mut worst: Vec<_> = steps.map(|(step, it)| (name(step), it.total())).collect();
    worst.sort_by_key(|(_, people)| Reverse(*people));
    worst.truncate(STOPS_NAMED);
    if !worst.is_empty() {
        text.paragraph(words::most_stops(&worst));
    }
    text
}

/// Bytes, and the most that there may be.
struct Capped(Vec<u8>, u64);

impl io::Write for Capped {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        match (self.0.len() + more.len()) as u64 <= self.1 {
            true => self.0.write(more),
            false => Err(io::ErrorKind::FileTooLarge.into()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Counts the interviews that an export leaves out.
struct Damaged(u64);

impl Watcher for Damaged {
    fn fault(&mut self, sentence: String) {
        self.0 += 1;
        tracing::error!("{sentence}");
    }
}
