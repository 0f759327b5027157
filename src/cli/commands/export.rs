//! `intake export`.

use std::{
    fs,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::civil::Date;

use crate::{
    app::{self, App, Catalogue, FolderError, UnitOfWork},
    cli::{
        Config, Result, logging,
        output::{ExportOutput, unwritable},
        progress::{Faults, ProgressMeter, note},
    },
    form::Form,
    report::{ExportError, ExportRequest, Files, Format, PrivateAnswers},
    state::Status,
    store::{Actor, IfMissing, Store},
};

#[derive(clap::Args)]
pub struct ExportArguments {
    /// A form's id or path
    form: String,
    /// [default: the extension of --output, or else json, or csv with --rows]
    #[arg(long, value_name = "json|csv|xlsx|html|pack", value_parser = format)]
    format: Option<Format>,
    /// Add invitations, drafts, and cancelled, withdrawn and erased interviews
    #[arg(long)]
    all: bool,
    /// Only interviews with these statuses
    #[arg(long, value_delimiter = ',', value_parser = status)]
    status: Vec<Status>,
    /// Only those submitted on or after this day, in the form's time zone
    #[arg(long, value_name = "YYYY-MM-DD")]
    since: Option<Date>,
    /// Only those submitted on or before this day
    #[arg(long, value_name = "YYYY-MM-DD")]
    until: Option<Date>,
    /// Give each entry of this repeating group a row, in CSV or XLSX
    #[arg(long, value_name = "GROUP")]
    rows: Option<String>,
    /// Only this round
    #[arg(long, value_name = "NAME")]
    round: Option<String>,
    /// Give a row for everybody invited, and whether they still owe it
    #[arg(long)]
    roster: bool,
    /// Write to this file in place of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write the uploaded files into this folder
    #[arg(long, value_name = "DIR")]
    files: Option<PathBuf>,
}

fn format(name: &str) -> Result<Format, &'static str> {
    name.parse()
        .or(Err("the formats are json, csv, xlsx, html and pack"))
}

fn status(name: &str) -> Result<Status, &'static str> {
    name.to_lowercase().parse().or(Err(
        "the statuses are invited, draft, submitted, returned, approved, rejected and cancelled",
    ))
}

pub async fn run(mut arguments: ExportArguments, config: &Config) -> Result {
    logging::hide_xlsx_panics();
    let location = config.location();
    arguments.output.take_if(|path| path == Path::new("-"));
    let store = Store::open(&location, IfMissing::Fail).await?;
    let app = App::new(store, Catalogue::default());
    let outcome = export(arguments, config, &app).await;
    app.store.close().await;
    outcome
}

async fn export(arguments: ExportArguments, config: &Config, app: &App) -> Result {
    let form = find_form(&arguments.form, config, &app.store).await?;
    let extension = arguments.output.as_deref().and_then(Path::extension);
    let inferred = extension.and_then(|it| it.to_str()?.parse().ok());
    let for_rows = (arguments.rows.is_some() || arguments.roster).then_some(Format::Csv);
    let format = arguments
        .format
        .or(inferred)
        .or(for_rows)
        .unwrap_or_default();
    let mut progress = ProgressMeter::new("Exporting", Faults::AreErrors);
    let output = match &arguments.output {
        Some(path) => ExportOutput::to(path, config)?,
        None if !io::stdout().is_terminal() => ExportOutput::Stream(Box::new(io::stdout())),
        None if matches!(format, Format::Xlsx | Format::Pack) => {
            return Err("This format cannot be shown in a terminal; add --output FILE.".into());
        }
        None => {
            progress = progress.without_bar();
            ExportOutput::Stream(Box::new(io::stdout()))
        }
    };
    let mut request = ExportRequest::new(form, format, PrivateAnswers::Included);
    if let Some(folder) = arguments.files {
        if format == Format::Pack {
            return Err("A pack has the files in it; leave out --files.".into());
        }
        fs::create_dir_all(&folder).map_err(|error| unwritable(&folder, &error))?;
        request.files = Files::InFolder(folder);
    }
    let is_unsubmitted =
        |it: &Status| matches!(it, Status::Invited | Status::Draft | Status::Cancelled);
    request.selection.all = arguments.all || arguments.status.iter().any(is_unsubmitted);
    request.selection.statuses = arguments.status;
    request.between(arguments.since, arguments.until);
    (request.rows, request.roster) = (arguments.rows, arguments.roster);
    request.selection.round = arguments.round;

    let mut work = UnitOfWork::new(app);
    let exported = app::export(&mut work, Actor::Operator, request, output, &mut progress).await;
    let faults = progress.end();
    let logged = work.commit(None).await;
    logged.map_err(|error| format!("The export could not be logged. {error}"))?;
    let app::Exported { output, records } = exported?;
    output.close().map_err(ExportError::Write)?;
    let done = match records {
        1 => "Exported 1 record".to_owned(),
        _ => format!("Exported {records} records"),
    };
    if faults > 0 {
        let advice = "`intake audit verify` says more";
        return Err(match format {
            Format::Pack => {
                format!("{done}; the pack's audit-verify.txt lists its faults: {faults}.").into()
            }
            _ => format!("{done}, and left out {faults} for damage; {advice}.").into(),
        });
    }
    match extension.is_some() && inferred != Some(format) {
        true => note(format!(
            "{done} as {}, despite the file's name.",
            format.as_str()
        )),
        false => note(format!("{done}.")),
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
