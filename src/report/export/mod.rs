//! A form's records as a file. One page is written while the next is read, both off the runtime.

mod csv;
mod json;
mod table;
mod uploads;
mod xlsx;

use std::{
    collections::BTreeSet,
    io::{self, Write},
    path::PathBuf,
    str::FromStr,
    sync::Arc,
};

use super::{Watcher, inert};
use crate::{
    form::Form,
    state::QualificationState,
    store::{Cursor, Selection, Store, StoreError, Stored},
};
use table::Table;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Json,
    Csv,
    Xlsx,
}

#[derive(Debug, thiserror::Error)]
#[error("the formats are json, csv and xlsx")]
pub struct UnknownFormat;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("Cannot write the export ({0}); check that there is space for it.")]
    Write(#[from] io::Error),
    #[error("This form has more columns than Excel allows; use CSV or JSON.")]
    TooManyColumns,
    #[error("Cannot write {0} ({1}); check its folder's permissions and free space.")]
    Upload(PathBuf, io::Error),
}

pub struct Export<'s> {
    store: &'s Store,
    /// Its columns come first, and are there even if nobody has used this version yet.
    current: Arc<Form>,
    format: Format,
    /// At first, every platform's submissions.
    pub selection: Selection,
    /// Where to write the uploads.
    pub files: Option<PathBuf>,
    records: u64,
}

type Page = Vec<(QualificationState, Arc<Form>)>;

/// One format's writer. It may block.
trait Encoder<W>: Send {
    fn add(&mut self, state: &QualificationState, form: &Form) -> io::Result<()>;

    fn finish(self: Box<Self>) -> io::Result<W>;
}

impl Format {
    /// Also its files' extension.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Xlsx => "xlsx",
        }
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let is_named = |format: &Self| name.trim().eq_ignore_ascii_case(format.as_str());
        let mut formats = [Self::Json, Self::Csv, Self::Xlsx].into_iter();
        formats.find(is_named).ok_or(UnknownFormat)
    }
}

impl<'s> Export<'s> {
    pub fn new(store: &'s Store, current: Arc<Form>, format: Format) -> Self {
        Self {
            store,
            selection: Selection {
                form: current.id.clone(),
                network: None,
                all: false,
            },
            format,
            current,
            files: None,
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
        let (versions, mut cursor) = self.survey(watcher).await?;
        let mut encoder: Box<dyn Encoder<W>> = match self.format {
            Format::Json => Box::new(json::Json::new(output)),
            Format::Csv => Box::new(csv::Csv::new(output, Table::new(&versions))?),
            Format::Xlsx => Box::new(xlsx::Xlsx::new(output, Table::new(&versions))?),
        };
        let mut next = self.read(&mut cursor, watcher).await?;
        while let Some(page) = next {
            self.records += page.len() as u64;
            let writing = off_the_runtime(move || {
                let add = |(state, form): &(_, Arc<Form>)| encoder.add(state, form);
                page.iter().try_for_each(add).map(|()| encoder)
            });
            let (written, read) = tokio::join!(writing, self.read(&mut cursor, watcher));
            (encoder, next) = (written?, read?);
        }
        Ok(off_the_runtime(|| encoder.finish()).await?)
    }

    /// The versions in use. Drafts count, since one may be submitted meanwhile.
    async fn survey(
        &self,
        watcher: &mut dyn Watcher,
    ) -> Result<(Vec<Arc<Form>>, Cursor), StoreError> {
        let everyone = Selection {
            all: true,
            ..self.selection.clone()
        };
        let (mut numbers, mut count) = (BTreeSet::new(), 0);
        let mut cursor = Cursor::default();
        while let Some(page) = self.store.facts(&everyone, &mut cursor).await? {
            for facts in page {
                count += u64::from(self.selection.takes(facts.status()?, facts.erased));
                numbers.extend((!facts.erased).then_some(facts.version));
            }
        }
        watcher.expect(count);
        let mut versions = vec![self.current.clone()];
        for number in numbers.into_iter().rev() {
            match self.store.form(&everyone.form, number).await {
                Ok(form) => versions.push(form),
                Err(error) if error.is_outage() => return Err(error),
                // Each of its interviews is reported when its turn comes.
                Err(_) => {}
            }
        }
        Ok((versions, cursor.rewound()))
    }

    async fn read(
        &self,
        cursor: &mut Cursor,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Page>, ExportError> {
        let Some(interviews) = self.store.selected(&self.selection, cursor).await? else {
            return Ok(None);
        };
        watcher.advance(interviews.len() as u64);
        let mut page = Page::with_capacity(interviews.len());
        for (id, stored) in interviews {
            match self.with_form(stored).await {
                Ok((stored, form)) => {
                    if let Some(folder) = &self.files {
                        uploads::write_out(self.store, &stored, &form, folder, watcher).await?;
                    }
                    page.push((stored.state, form));
                }
                Err(error) if error.is_outage() => return Err(error.into()),
                Err(error) => watcher.fault(inert::line(&format!("{id} is left out. {error}"))),
            }
        }
        Ok(Some(page))
    }

    async fn with_form(
        &self,
        stored: Result<Stored, StoreError>,
    ) -> Result<(Stored, Arc<Form>), StoreError> {
        let stored = stored?;
        let opening = &stored.state.opening;
        let form = self.store.form(&opening.form, opening.version).await?;
        Ok((stored, form))
    }
}

async fn off_the_runtime<T: Send + 'static>(
    job: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<T> {
    tokio::task::spawn_blocking(job).await?
}
