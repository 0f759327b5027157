//! Exports, audit logs and statistics, for an admin in chat and for the operator alike.

use std::{io, sync::Arc};

use crate::{
    app::{
        App,
        access::{guests::ids_of, is_visible_on, scope_of},
        caller::Caller,
        error::{Result, refuse},
        refusal::{RequestRefusal, RoundRefusal},
        unit_of_work::UnitOfWork,
    },
    chat::{InterviewId, Network},
    form::Form,
    report::{self, DamageCount, Export, ExportError, ExportRequest, Stats, Transcript, Watcher},
    state::{Event, Purpose, Refusal},
    store::{Actor, Address, JournalEntry, StoreError, Subject, Trail},
};

/// An attachment is held in memory, so this bounds it where the platform would take more.
const LARGEST_ATTACHMENT: u64 = 10 << 20;

pub struct Exported<W> {
    pub output: W,
    pub records: u64,
}

/// Journals the export. So that one which failed is journalled too, commit whatever the result.
pub async fn export<W: io::Write + Send + 'static>(
    work: &mut UnitOfWork<'_>,
    by: Actor,
    mut request: ExportRequest,
    output: W,
    watcher: &mut dyn Watcher,
) -> Result<Exported<W>, ExportError> {
    let (form, format) = (request.form.id.clone(), request.format);
    request.selection.network = scope_of(&by);
    let format = if request.roster {
        "roster"
    } else {
        format.as_str()
    };
    let mut export = Export::new(&work.app.store, request);
    let written = export.write(output, watcher).await;
    let records = export.records();
    if written.is_ok() || records > 0 {
        work.disclosed = Some(Subject::Form(form.clone()));
        work.change.entries.push(JournalEntry::Exported {
            form,
            format: format.to_owned(),
            records,
            by,
        });
    }
    written.map(|output| Exported { output, records })
}

/// An export that fits in a reply, and how many damaged records it leaves out.
pub async fn export_to_attach(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    request: ExportRequest,
) -> Result<(Exported<Vec<u8>>, u64)> {
    let (limit, mut damaged) = (largest_attachment(caller), DamageCount(0));
    let (form, format, is_filtered) = (request.form.clone(), request.format, request.is_filtered());
    let output = Capped(Vec::new(), limit);
    refuse(
        match export(work, caller.actor(), request, output, &mut damaged).await {
            Ok(Exported { output, records }) if records + damaged.0 > 0 => {
                let output = output.0;
                return Ok((Exported { output, records }, damaged.0));
            }
            Ok(_) if is_filtered => RequestRefusal::NothingMatches(form),
            Ok(_) => RequestRefusal::NothingToExport(form),
            Err(ExportError::Store(error)) => return Err(error.into()),
            Err(ExportError::RosterIsATable) => RoundRefusal::RosterIsATable.into(),
            Err(ExportError::RowsNeedATable) => RequestRefusal::RowsNeedATable,
            Err(ExportError::NoSuchGroup(groups)) => RequestRefusal::NoSuchGroup(groups),
            Err(ExportError::TooManyColumns) => RequestRefusal::TooManyColumns,
            Err(ExportError::Write(error)) if error.kind() == io::ErrorKind::FileTooLarge => {
                RequestRefusal::ExportTooLarge(form, format, limit)
            }
            Err(error) => {
                tracing::error!("an export failed: {error}");
                RequestRefusal::ExportFailed
            }
        },
    )
}

/// Whether the reader has a submission of their own, with answers that they are not given.
pub async fn withholds_own(work: &UnitOfWork<'_>, request: &ExportRequest) -> Result<bool> {
    let mut own = Vec::new();
    for id in request.reader.iter().filter(|_| !request.roster) {
        own.extend(work.load_all(id).await?);
    }
    Ok(own
        .iter()
        .filter(|it| it.is_of(&request.form.id))
        .any(|it| {
            let form = it.form();
            it.state().submission.is_some() && !form.fields().all(|field| form.shows(field))
        }))
}

/// An admin's reading is journalled. The operator's is not, since evidence is read untouched.
pub async fn audit(
    work: &mut UnitOfWork<'_>,
    by: Actor,
    id: &InterviewId,
) -> Result<Option<Trail<Event>>, StoreError> {
    if let Some(network) = scope_of(&by) {
        let stored = work.app.store.interview(id).await?;
        let platforms = stored.map(|it| (it.state.person().platform, it.reviewed_on));
        if !platforms.is_some_and(|(home, reviewed_on)| is_visible_on(network, home, reviewed_on)) {
            return Ok(None);
        }
        let interview = id.clone();
        work.change
            .entries
            .push(JournalEntry::Audited { interview, by });
        work.disclosed = Some(Subject::Interview(id.clone()));
    }
    report::shown_trail(&work.app.store, id).await
}

/// A log whose transcript fits in a reply. Nobody reads that of their own request or of one of its
/// steps, which has what is hidden from them.
pub async fn audit_to_attach(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    id: &InterviewId,
) -> Result<(Trail<Event>, String)> {
    let mut stored = work.app.store.interview(id).await?;
    if let Some((request, _)) = stored
        .as_ref()
        .and_then(|it| it.state.process.part_of.clone())
    {
        stored = work.app.store.interview(&request).await?;
    }
    if let Some(stored) = stored.filter(|it| it.state.opening.purpose == Purpose::Live) {
        let reader = ids_of(work.app, caller.address()).await?;
        if reader.contains(&Address::from(stored.state.person())) {
            let state = stored.state;
            return refuse(RequestRefusal::Step(Refusal::OwnSubmission, state));
        }
    }
    let trail = audit(work, caller.actor(), id).await?;
    let trail = trail.ok_or(RequestRefusal::NoSuchInterview)?;
    let (transcript, limit) = (Transcript::of(id, &trail), largest_attachment(caller));
    match transcript.len() as u64 <= limit {
        true => Ok((trail, transcript)),
        false => refuse(RequestRefusal::TranscriptTooLarge(id.clone(), limit)),
    }
}

/// The figures, and their chart as a PNG if it could be drawn.
pub async fn stats(
    app: &App,
    network: Network,
    form: &Arc<Form>,
    round: Option<String>,
) -> Result<(Stats, Option<Vec<u8>>)> {
    let stats = report::stats(&app.store, form, network, round).await?;
    let anybody_stopped = stats.steps.iter().any(|(_, stopped)| stopped.total() > 0);
    if stats.started + stats.erased == 0 && !anybody_stopped {
        return refuse(RequestRefusal::NobodyYet(form.clone()));
    }
    let (drawn, steps) = (form.clone(), stats.steps.clone());
    let drawing = tokio::task::spawn_blocking(move || report::chart(&drawn, &steps));
    let chart = drawing.await.ok().and_then(|png| png.ok());
    if chart.is_none() {
        tracing::error!(form = %form.id, "its chart could not be drawn");
    }
    Ok((stats, chart))
}

fn largest_attachment(caller: &Caller) -> u64 {
    caller.platform.max_attachment().min(LARGEST_ATTACHMENT)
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
