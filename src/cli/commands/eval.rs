//! `intake eval`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use crate::{
    app::Folder,
    cli::{Config, Result, progress},
    eval::{self, Table},
    interview::Setting,
    model,
};

#[derive(clap::Args)]
pub struct EvalArguments {
    /// A JSON Lines file with one message a line
    cases: PathBuf,
    /// Print what each case changed, a JSON object a line, in place of the table
    #[arg(long)]
    json: bool,
    /// Run only the first N cases
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

pub async fn run(arguments: EvalArguments, config: &Config) -> Result {
    let limit = arguments.limit.unwrap_or(usize::MAX);
    let cases = eval::read(&arguments.cases, limit, Timestamp::now(), |path: &Path| {
        let folder = Folder::Disk(path.with_file_name("."));
        let loaded = folder.load(&path.to_string_lossy());
        loaded.map(|(form, _)| form).map_err(|why| why.to_string())
    })?;
    let settings = config.model()?;
    let time_budget = settings
        .as_ref()
        .map(|it| it.time_limit)
        .unwrap_or_default();
    let client = settings.map(model::ModelClient::new).transpose()?;
    let setting = Setting {
        model: client.as_ref().map(|client| client as _),
        time_budget,
        team: &|_| None,
        people: &[],
    };

    let progress = progress::bar("Reading", progress::COUNT);
    progress.set_length(cases.len() as u64);
    let mut table = Table::default();
    let mut failures = Vec::new();
    for case in &cases {
        let trial = eval::run(case, setting).await;
        if arguments.json {
            progress.suspend(|| writeln!(io::stdout(), "{}", trial.to_json(case)))?;
        }
        table.add(case, &trial);
        failures.extend(trial.model_failure);
        progress.inc(1);
    }
    progress.finish_and_clear();
    if !arguments.json {
        write!(io::stdout(), "{table}")?;
    }
    if let Some(first) = failures.first() {
        let (failed, all) = (failures.len(), cases.len());
        progress::note(format!(
            "The reader in code stood in for the model in {failed} of {all} cases. The first time: {first}"
        ));
    }
    Ok(())
}
