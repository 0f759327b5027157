//! `intake invite` and `intake directory`. Both run beside `serve`, which does the sending.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::Timestamp;

use super::read_input;
use crate::{
    app::{
        App, Catalogue, Current, FolderError, UnitOfWork,
        rounds::{self, Invitations, List, Terms, in_words},
    },
    chat::{ChannelId, Platform},
    cli::{
        Config, Result, examples,
        platforms::PlatformSettings,
        progress::{self, COUNT, note},
    },
    report,
    store::{Actor, IfMissing, Store},
};

/// Small enough that the running bot never waits long for the database.
const ROWS_A_COMMIT: usize = 250;

#[derive(clap::Args)]
pub struct InviteArguments {
    /// A form's id
    form: String,
    /// CSV or XLSX: a `person` column of ids or email addresses, and a column for each known answer
    file: PathBuf,
    /// When it is due, such as 2027-01-31 or "end of the month"
    #[arg(long, value_name = "DAY")]
    due: Option<String>,
    /// A name such as 2027; a person submits once in each round
    #[arg(long, value_name = "NAME")]
    round: Option<String>,
    /// On Discord, where the Start button goes if there are more than 25 people
    #[arg(long, value_name = "ID")]
    channel: Option<String>,
    /// Check the list and say what would happen, but send nothing
    #[arg(long)]
    dry_run: bool,
}

pub async fn invite(arguments: InviteArguments, config: &Config) -> Result {
    let list = read(&arguments.file)?;
    let platform = platform_for(&list, config).await?;
    if platform.is_none() && config.web()?.is_none() {
        PlatformSettings::all(config)?;
    }
    let store = Store::open(&config.location(), IfMissing::Create).await?;
    let (catalogue, form) = find_form(&arguments.form, config, &store).await?;
    let mut app = App::new(store, catalogue);
    app.mailer = config.mailer()?;
    app.web = config.reach(config.web()?.as_ref());
    platform.iter().for_each(|it| app.platforms.add(it.clone()));
    let outcome = send(arguments, &app, form, &list, platform.as_deref()).await;
    app.store.close().await;
    outcome
}

async fn send(
    arguments: InviteArguments,
    app: &App,
    form: Current,
    list: &List,
    platform: Option<&dyn Platform>,
) -> Result {
    let round = arguments.round.as_deref().map(rounds::round_name);
    let mut terms = Terms {
        form,
        by: None,
        due: None,
        round: round.transpose().map_err(in_words)?,
        channel: arguments.channel.map(ChannelId),
    };
    if let Some(words) = arguments.due {
        terms.set_due(words, app.now()).map_err(in_words)?;
    }
    let spinner = progress::spinner("Checking the list");
    let checked = Invitations::check(&UnitOfWork::new(app), terms, list, platform).await;
    drop(spinner);
    let mut invitations = checked.map_err(in_words)?;
    for heading in &invitations.ignored {
        note(format!(
            "The heading {heading:?} names no field, and is ignored."
        ));
    }
    let (bar, rows) = (progress::bar("Inviting", COUNT), invitations.waiting().end);
    bar.set_length(rows as u64);
    while !invitations.waiting().is_empty() {
        let mut work = UnitOfWork::new(app);
        invitations
            .queue(&mut work, ROWS_A_COMMIT)
            .await
            .map_err(in_words)?;
        if !arguments.dry_run {
            let committed = work.commit(None).await;
            committed.map_err(|why| {
                format!("{why} Run this again to invite the rest; nothing is sent twice.")
            })?;
        }
        bar.set_position(invitations.outcomes.len() as u64);
    }
    bar.finish_and_clear();
    let invited = invitations.invited();
    note(match arguments.dry_run {
        true => format!("Would invite {invited} of {rows}. Nothing was sent."),
        false => format!("Invited {invited} of {rows}. `intake serve` sends the invitations."),
    });
    let table = report::sheet_with_plain_ids(invitations.table(arguments.dry_run))?;
    Ok(io::stdout().write_all(&table)?)
}

pub async fn directory(file: &Path, config: &Config) -> Result {
    let list = read(file)?;
    PlatformSettings::all(config)?;
    let platform = platform_for(&list, config)
        .await?
        .ok_or("No platform is set up.")?;
    let store = Store::open(&config.location(), IfMissing::Create).await?;
    let app = App::new(store, Catalogue::default());
    let mut work = UnitOfWork::new(&app);
    let spinner = progress::spinner("Loading the directory");
    let loaded = rounds::load_directory(&mut work, Actor::Operator, &list, &*platform).await;
    let committed = work.commit(None).await;
    app.store.close().await;
    drop(spinner);
    let people = loaded.map_err(in_words)?;
    committed?;
    note(format!("People in the directory: {people}."));
    Ok(())
}

fn read(path: &Path) -> Result<List> {
    let _spinner = progress::spinner("Reading the list");
    Ok(List::read(&read_input(path)?).map_err(in_words)?)
}

async fn platform_for(list: &List, config: &Config) -> Result<Option<Arc<dyn Platform>>> {
    let all = Result::<Vec<_>, _>::from_iter(PlatformSettings::each(config))?;
    let suited = all.iter().find(|it| list.suits(it.network()));
    match suited.or(all.first()) {
        Some(settings) => Ok(Some(settings.connect().await?.platform())),
        None => Ok(None),
    }
}

/// The version that the bot serves. A file is published here only if its form has no version yet.
async fn find_form(name: &str, config: &Config, store: &Store) -> Result<(Catalogue, Current)> {
    let (folder, stored) = (config.folder()?, store.current_forms().await?);
    let mut files = examples::files_to_serve(&folder, Some(store)).await?;
    let known = Vec::from_iter(files.iter().map(|(id, _)| id.clone()));
    files.retain(|(id, _)| id == name && stored.iter().all(|it| it.id.as_str() != name));
    if let Some((_, Err(why))) = files.first() {
        return Err(why.to_string().into());
    }
    let catalogue = Catalogue::load(store, folder, &files, Timestamp::now()).await?;
    let mut forms = catalogue.all().into_iter();
    let Some(mut current) = forms.find(|it| it.form.id.as_str() == name) else {
        let name = name.to_owned();
        return Err(FolderError::Unknown { name, known }.into());
    };
    current.offered |= known.iter().any(|id| id == name);
    Ok((catalogue, current))
}
