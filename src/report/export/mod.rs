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
    sync::Arc,
};

use super::{Watcher, escape};
use crate::{
    form::Form,
    state::QualificationState,
    store::{Selection, Store, StoreError, Stored},
};
use table::Table;

const INTERVIEWS_A_PAGE: usize = 128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Format {
    #[default]
    Json,
    Csv,
    Xlsx,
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
        self.into()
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
        let numbers = self.store.select(&self.selection).await?;
        watcher.expect(numbers.len() as u64);
        let mut pages = numbers.chunks(INTERVIEWS_A_PAGE);
        let mut encoder: Box<dyn Encoder<W>> = match self.format {
            Format::Json => Box::new(json::Json::new(output)),
            Format::Csv => Box::new(csv::Csv::new(output, self.table().await?)?),
            Format::Xlsx => Box::new(xlsx::Xlsx::new(output, self.table().await?)?),
        };
        let mut next = self.read(pages.next(), watcher).await?;
        while let Some(page) = next {
            self.records += page.len() as u64;
            let writing = blocking(move || {
                let add = |(state, form): &(_, Arc<Form>)| encoder.add(state, form);
                page.iter().try_for_each(add).map(|()| encoder)
            });
            let (written, read) = tokio::join!(writing, self.read(pages.next(), watcher));
            (encoder, next) = (written?, read?);
        }
        Ok(blocking(|| encoder.finish()).await?)
    }

    /// Has the columns of every version in use. Drafts count, so that a submission adds none.
    async fn table(&self) -> Result<Table, StoreError> {
        let everyone = Selection {
            all: true,
            ..self.selection.clone()
        };
        let mut numbers = BTreeSet::new();
        for page in self
            .store
            .select(&everyone)
            .await?
            .chunks(INTERVIEWS_A_PAGE)
        {
            for row in self.store.overviews(page).await? {
                numbers.extend((!row.erased).then_some(row.version));
            }
        }
        let mut versions = vec![self.current.clone()];
        for number in numbers.into_iter().rev() {
            match self.store.form(&everyone.form, number).await {
                Ok(form) => versions.push(form),
                Err(error) if error.is_outage() => return Err(error),
                // Each of its interviews is reported when its turn comes.
                Err(_) => {}
            }
        }
        Ok(Table::new(&versions))
    }

    async fn read(
        &self,
        numbers: Option<&[i64]>,
        watcher: &mut dyn Watcher,
    ) -> Result<Option<Page>, ExportError> {
        let Some(numbers) = numbers else {
            return Ok(None);
        };
        let interviews = self.store.selected(&self.selection, numbers).await?;
        watcher.advance(numbers.len() as u64);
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
                Err(error) => watcher.fault(escape::line(&format!("{id} is left out. {error}"))),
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

async fn blocking<T: Send + 'static>(
    job: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> io::Result<T> {
    tokio::task::spawn_blocking(job).await?
}
