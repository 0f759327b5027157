//! A form's records as a file. One page is written while the next is read, both off the runtime.

mod archive;
mod csv;
mod files;
mod html;
mod json;
mod pack;
mod roster;
mod table;
mod xlsx;

use std::{
    collections::BTreeSet,
    io::{self, Write},
    path::PathBuf,
    sync::Arc,
};

use jiff::{Timestamp, civil::Date};
use strum::{EnumString, IntoStaticStr};

pub use self::csv::{sheet, sheet_with_plain_ids};
use super::{
    PrivateAnswers, Record, Watcher, listing,
    reading::{INTERVIEWS_A_PAGE, InterviewWithForm, read_page},
};
use crate::{
    form::Form,
    state::Event,
    store::{Address, Selection, Store, StoreError, Trail},
};
use archive::Archive;
use files::Destination;
use table::Table;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    #[default]
    Json,
    Csv,
    Xlsx,
    Html,
    /// All that an auditor needs, in one zip.
    #[strum(to_string = "pack", serialize = "zip")]
    Pack,
}

/// What becomes of the files that people uploaded. A pack always has them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Files {
    #[default]
    LeftOut,
    InFolder(PathBuf),
    /// The output is a zip of the records and the files.
    Zipped,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("Cannot write the export ({0}); check that there is space for it.")]
    Write(#[from] io::Error),
    #[error("This form has more columns than Excel allows; use CSV or JSON.")]
    TooManyColumns,
    #[error("Cannot write {0} ({1}); check its folder's permissions and free space.")]
    Upload(PathBuf, #[source] io::Error),
    #[error("Only CSV and XLSX have a row for each entry; give one of those formats.")]
    RowsNeedATable,
    #[error("The roster comes as CSV, XLSX or JSON, with no entries and no files.")]
    RosterIsATable,
    /// With the names of the form's repeating groups.
    #[error("--rows takes a repeating group, and this form has: {}.", list_or_none(.0))]
    NoSuchGroup(Vec<String>),
}

#[derive(Clone)]
pub struct ExportRequest {
    /// The latest version. Its columns come first, even if nobody has used it yet.
    pub form: Arc<Form>,
    pub format: Format,
    pub selection: Selection,
    pub private: PrivateAnswers,
    /// Each id of the person who is to read it. Empty for the operator.
    pub reader: Vec<Address>,
    /// The repeating group that has a row for each entry.
    pub rows: Option<String>,
    pub files: Files,
    /// A row for everybody invited, in place of the records.
    pub roster: bool,
    /// Only the records whose row in a listing shows every one of these words.
    pub search: String,
}

pub struct Export<'s> {
    store: &'s Store,
    request: ExportRequest,
    records: u64,
}

/// One format's writer. It may block.
trait Encoder<W>: Send {
    /// `log` is `None` unless the format shows it.
    fn add(&mut self, record: &Record<'_>, log: Option<&Trail<Event>>) -> io::Result<()>;

    fn finish(self: Box<Self>) -> io::Result<W>;
}

impl Format {
    pub fn as_str(self) -> &'static str {
        self.into()
    }
}

impl ExportRequest {
    /// Every platform's submissions.
    pub fn new(form: Arc<Form>, format: Format, private: PrivateAnswers) -> Self {
        Self {
            selection: Selection::of(form.id.clone()),
            form,
            format,
            private,
            reader: Vec::new(),
            rows: None,
            files: Files::LeftOut,
            roster: false,
            search: String::new(),
        }
    }

    pub(super) fn record<'f>(&self, found: &'f InterviewWithForm) -> Record<'f> {
        found.record(&self.form, self.private).read_by(&self.reader)
    }

    /// Only those submitted on these days or between them, in the form's time zone.
    pub fn between(&mut self, first: Option<Date>, last: Option<Date>) {
        let start = |day: Date| self.form.timezone.to_timestamp(day.into()).ok();
        // The calendar's last day has no start, being later than any time.
        self.selection.since = first.map(|day| start(day).unwrap_or(Timestamp::MAX));
        self.selection.until = last.and_then(|day| start(day.tomorrow().ok()?));
    }

    /// Whether anything but its platform narrows the selection.
    pub fn is_filtered(&self) -> bool {
        let selection = &self.selection;
        !selection.statuses.is_empty()
            || selection.round.is_some()
            || selection.since.or(selection.until).is_some()
    }

    pub fn extension(&self) -> &'static str {
        match self.format == Format::Pack || self.files == Files::Zipped {
            true => "zip",
            false => self.format.as_str(),
        }
    }
}

impl<'s> Export<'s> {
    pub fn new(store: &'s Store, request: ExportRequest) -> Self {
        Self {
            store,
            request,
            records: 0,
        }
    }

    /// How many were handed to the output, even if the export then failed.
    pub fn records(&self) -> u64 {
        self.records
    }

    pub async fn write<W: Write + Send + 'static>(
        &mut self,
        output: W,
        watcher: &mut dyn Watcher,
    ) -> Result<W, ExportError> {
        let format = self.request.format;
        if self.request.rows.is_some() && !matches!(format, Format::Csv | Format::Xlsx) {
            return Err(ExportError::RowsNeedATable);
        }
        if self.request.roster && format != Format::Pack {
            if format == Format::Html
                || self.request.rows.is_some()
                || self.request.files != Files::LeftOut
            {
                return Err(ExportError::RosterIsATable);
            }
            let (file, rows) = roster::write(self.store, &self.request, watcher).await?;
            self.records = rows;
            let mut output = output;
            return Ok(output.write_all(&file).map(|()| output)?);
        }
        let numbers = self.store.select(&self.request.selection).await?;
        watcher.expect(numbers.len() as u64);
        match (format, self.request.files.clone()) {
            (Format::Pack, _) => pack::write(self, &numbers, output, watcher).await,
            (_, Files::LeftOut) => self.encode(&numbers, output, None, watcher).await,
            (_, Files::InFolder(folder)) => {
                let files = Some(&Destination::Folder(folder));
                self.encode(&numbers, output, files, watcher).await
            }
            (_, Files::Zipped) => {
                // A zip is written one entry at a time, so the records wait in a nameless file.
                let archive = Archive::new(output);
                let files = Destination::Archive(archive.entries());
                let records = tempfile::tempfile()?;
                let records = self
                    .encode(&numbers, records, Some(&files), watcher)
                    .await?;
                let name = format!("records.{}", format.as_str());
                archive.entries().add_file(name, records).await?;
                Ok(archive.finish().await?)
            }
        }
    }

    async fn encode<W: Write + Send + 'static>(
        &mut self,
        numbers: &[i64],
        output: W,
        files: Option<&Destination>,
        watcher: &mut dyn Watcher,
    ) -> Result<W, ExportError> {
        let mut encoder: Box<dyn Encoder<W>> = match self.request.format {
            Format::Json => Box::new(json::Json::new(output)),
            Format::Csv => Box::new(csv::Csv::new(output, self.tables().await?.remove(0))?),
            Format::Xlsx => Box::new(xlsx::Xlsx::new(output, self.tables().await?)?),
            Format::Html | Format::Pack => Box::new(html::Html::new(output, &self.request.form)?),
        };
        let mut pages = numbers.chunks(INTERVIEWS_A_PAGE);
        let mut next = self.read(pages.next(), files, watcher).await?;
        while let Some(page) = next {
            self.records += page.len() as u64;
            let request = self.request.clone();
            let writing = blocking(move || {
                let add =
                    |it: &InterviewWithForm| encoder.add(&request.record(it), it.log.as_ref());
                page.iter().try_for_each(add).map(|()| encoder)
            });
            let (written, read) = tokio::join!(writing, self.read(pages.next(), files, watcher));
            (encoder, next) = (written?, read?);
        }
        Ok(blocking(|| encoder.finish()).await?)
    }

    /// Also writes out the page's files.
    async fn read(
        &self,
        numbers: Option<&[i64]>,
        files: Option<&Destination>,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Vec<InterviewWithForm>>, ExportError> {
        let (Some(numbers), request) = (numbers, &self.request) else {
            return Ok(None);
        };
        let with_logs = matches!(request.format, Format::Html | Format::Pack);
        let mut page =
            read_page(self.store, &request.selection, numbers, with_logs, watcher).await?;
        page.retain(|found| listing::is_searched_for(found, request));
        if let Some(destination) = files {
            for found in &page {
                let (record, head) = (request.record(found), &found.stored.head);
                files::write_out(self.store, &record, head, destination, watcher).await?;
            }
        }
        Ok(Some(page))
    }

    /// The table that was asked for, and then one for each other repeating group.
    async fn tables(&self) -> Result<Vec<Table>, ExportError> {
        let (versions, rows) = (self.versions().await?, self.request.rows.as_ref());
        let mut groups = Vec::new();
        for group in versions.iter().flat_map(|form| &form.groups) {
            if group.repeat.is_some() && !groups.contains(&group.name) {
                groups.push(group.name.clone());
            }
        }
        if rows.is_some_and(|name| !groups.contains(name)) {
            return Err(ExportError::NoSuchGroup(groups));
        }
        let others = groups.iter().map(Some).filter(|group| *group != rows);
        let table =
            |group: Option<&String>| Table::new(&versions, self.request.private, group.cloned());
        Ok([rows].into_iter().chain(others).map(table).collect())
    }

    /// Every version in use, the latest first. Drafts count, so that a submission adds no column.
    async fn versions(&self) -> Result<Vec<Arc<Form>>, StoreError> {
        let everyone = Selection {
            all: true,
            network: self.request.selection.network,
            ..Selection::of(self.request.form.id.clone())
        };
        let (rows, mut numbers) = (self.store.select(&everyone).await?, BTreeSet::new());
        for page in rows.chunks(INTERVIEWS_A_PAGE) {
            for row in self.store.overviews(page).await? {
                numbers.extend((!row.erased).then_some(row.version));
            }
        }
        let mut versions = vec![self.request.form.clone()];
        for number in numbers.into_iter().rev() {
            match self.store.form(&everyone.form, number).await {
                Ok(form) => versions.push(form),
                Err(error) if error.is_outage() => return Err(error),
                // Each of its interviews is reported when its turn comes.
                Err(_) => {}
            }
        }
        Ok(versions)
    }
}

fn list_or_none(names: &[String]) -> String {
    match names.is_empty() {
        true => "none".to_owned(),
        false => names.join(", "),
    }
}

async fn blocking<T: Send + 'static>(
    job: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<T> {
    tokio::task::spawn_blocking(job).await?
}
