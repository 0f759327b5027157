//! `intake export`.

use std::{
    fs,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::Timestamp;

use crate::{
    app::FolderError,
    cli::{
        Config, Result, logging,
        output::{Output, unwritable},
        progress::{Faults, ProgressMeter, note},
    },
    form::Form,
    report::{Export, ExportError, Format},
    store::{Actor, Entry, IfMissing, Store},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// A form's id or path
    form: String,
    /// [default: the extension of --output, or else json]
    #[arg(long, value_name = "json|csv|xlsx", value_parser = format)]
    format: Option<Format>,
    /// Add invitations, drafts, and cancelled, withdrawn and erased interviews
    #[arg(long)]
    all: bool,
    /// Write to this file in place of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write the uploaded files into this folder
    #[arg(long, value_name = "DIR")]
    files: Option<PathBuf>,
}

fn format(name: &str) -> Result<Format, &'static str> {
    name.parse().or(Err("the formats are json, csv and xlsx"))
}

pub async fn run(mut arguments: Arguments, config: &Config) -> Result {
    logging::hide_xlsx_panics();
    let location = config.location();
    arguments.output.take_if(|path| path == Path::new("-"));
    let store = Store::open(&location, IfMissing::Fail).await?;
    let outcome = export(arguments, config, &store).await;
    store.close().await;
    outcome
}

async fn export(arguments: Arguments, config: &Config, store: &Store) -> Result {
    let form = find_form(&arguments.form, config, store).await?;
    let extension = arguments.output.as_deref().and_then(Path::extension);
    let inferred = extension.and_then(|it| it.to_str()?.parse().ok());
    let format = arguments.format.or(inferred).unwrap_or_default();
    let mut progress = ProgressMeter::new("Exporting", Faults::AreErrors);
    let output = match &arguments.output {
        Some(path) => Output::to(path, config)?,
        None if !io::stdout().is_terminal() => Output::Stream(Box::new(io::stdout())),
        None if format == Format::Xlsx => {
            return Err("XLSX cannot be shown in a terminal; add --output FILE.".into());
        }
        None => {
            progress = progress.without_bar();
            Output::Stream(Box::new(io::stdout()))
        }
    };
    if let Some(folder) = &arguments.files {
        fs::create_dir_all(folder).map_err(|error| unwritable(folder, &error))?;
    }

    let mut export = Export::new(store, form.clone(), format);
    export.selection.all = arguments.all;
    export.files = arguments.files;
    let written = export.write(output, &mut progress).await;
    let written = written.and_then(|output| output.close().map_err(ExportError::Write));
    let (faults, records) = (progress.end(), export.records());

    // Even a failed export may have let records out.
    if written.is_ok() || records > 0 {
        let entry = Entry::Exported {
            form: form.id.clone(),
            format: format.as_str().to_owned(),
            records,
            by: Actor::Operator,
        };
        let logged = store.log_entry(&entry, Timestamp::now()).await;
        logged.map_err(|error| format!("The export could not be logged. {error}"))?;
    }
    written?;
    let done = match records {
        1 => "Exported 1 record".to_owned(),
        _ => format!("Exported {records} records"),
    };
    if faults > 0 {
        let advice = "`intake audit verify` says more";
        return Err(format!("{done}, and left out {faults} for damage; {advice}.").into());
    }
    match extension.is_some() && inferred != Some(format) {
        true => note(&format!(
            "{done} as {}, despite the file's name.",
            format.as_str()
        )),
        false => note(&format!("{done}.")),
    }
    Ok(())
}

/// The database comes first: it also knows forms whose files are gone, broken or never were.
async fn find_form(name: &str, config: &Config, store: &Store) -> Result<Arc<Form>> {
    let known = store.known_forms().await?;
    let stored = |id: &str| known.iter().find(|it| it.0.as_str() == id).cloned();
    let path = Path::new(name);
    let stem = path.file_stem().filter(|_| path.is_file());
    let stem = stem.and_then(|stem| stem.to_str());
    if let Some((id, version)) = stored(name).or_else(|| stored(stem?)) {
        return Ok(store.form(&id, version).await?);
    }
    let mut ids = match config.folder()?.load(name) {
        Ok((form, _)) => return Ok(Arc::new(form)),
        Err(FolderError::Unknown { known, .. }) => known,
        Err(error) => return Err(error.into()),
    };
    ids.extend(known.iter().map(|(id, _)| id.to_string()));
    ids.sort();
    ids.dedup();
    let name = name.to_owned();
    Err(FolderError::Unknown { name, known: ids }.into())
}
