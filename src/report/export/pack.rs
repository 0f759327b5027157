//! One zip for an auditor: the roster, each printable record, the files, every version's wording, the result
//! of checking the logs, and a manifest of hashes.

use std::io::Write;

use super::{
    Export, ExportError,
    archive::{Archive, ArchiveWriter},
    files::{Destination, plain},
};
use crate::{
    form::FormId,
    report::{
        DamageCount, Watcher, audit::verify::Verified, printable, reading::INTERVIEWS_A_PAGE,
    },
    store::Store,
};

pub(super) async fn write<W: Write + Send + 'static>(
    export: &mut Export<'_>,
    numbers: &[i64],
    output: W,
    watcher: &mut dyn Watcher,
) -> Result<W, ExportError> {
    let (store, request) = (export.store, export.request.clone());
    let archive = Archive::new(output);
    let entries = archive.entries();
    let files = Destination::Archive(entries.clone());
    let mut findings = Findings {
        watcher,
        lines: String::new(),
        faults: 0,
    };
    let mut verified = Verified::default();
    verified.check_journal(store, &mut findings).await?;
    for page in numbers.chunks(INTERVIEWS_A_PAGE) {
        let page = export.read(Some(page), Some(&files), &mut findings).await?;
        let mut ids = Vec::new();
        for found in page.unwrap_or_default() {
            let id = &found.stored.state.id;
            let record = request.record(&found);
            let page = printable::page(&record, found.log.as_ref());
            export.records += 1;
            entries
                .add(format!("records/{}.html", plain(&id.0)), page)
                .await?;
            ids.push(id.clone());
            if !found.form.steps.is_empty() {
                ids.extend(store.step_interviews(id).await?);
            }
        }
        verified.note(&ids, store.examine(&ids).await, &mut findings)?;
    }
    let (roster, _) = super::roster::write(store, &request, &mut DamageCount(0)).await?;
    entries.add("roster.csv".to_owned(), roster).await?;
    add_wording(store, &request.form.id, &entries).await?;
    let verdict = verified.verdict(findings.faults);
    let report = format!("{}{verdict}\n", findings.lines);
    entries.add("audit-verify.txt".to_owned(), report).await?;
    Ok(archive.finish().await?)
}

async fn add_wording(
    store: &Store,
    form: &FormId,
    entries: &ArchiveWriter,
) -> Result<(), ExportError> {
    for version in store.versions_of(form).await? {
        let source = match store.form_source(form, version).await {
            Ok(source) => source,
            Err(error) if error.is_outage() => return Err(error.into()),
            // Each interview that used it has been named already.
            Err(_) => continue,
        };
        let folder = format!("wording/version-{version}");
        entries
            .add(
                format!("{folder}/{}.yaml", plain(form.as_str())),
                source.text,
            )
            .await?;
        for (number, (name, text)) in (1..).zip(source.includes) {
            entries
                .add(format!("{folder}/included/{number}-{}", plain(&name)), text)
                .await?;
        }
    }
    Ok(())
}

/// Keeps what is wrong for the pack's own report, so that the auditor learns of it too.
struct Findings<'w> {
    watcher: &'w mut dyn Watcher,
    lines: String,
    faults: u64,
}

impl Watcher for Findings<'_> {
    fn advance(&mut self, interviews: u64) {
        self.watcher.advance(interviews);
    }

    fn fault(&mut self, sentence: String) {
        self.faults += 1;
        self.lines.extend([&sentence, "\n"]);
        self.watcher.fault(sentence);
    }

    fn missing(&mut self, sentence: String) {
        self.lines.extend([&sentence, "\n"]);
        self.watcher.missing(sentence);
    }
}
