//! The same interview in a terminal, on the same engine and database.

mod display;
mod keyboard;
mod screen;

use std::{
    env,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use tokio_util::sync::CancellationToken;

use crate::{
    app::{App, AppError, Current, active_interview, scrub, start_trial},
    chat::{Body, ChannelId, Inbox, Incoming, MessageId, Network, Person, Upload, UserId},
    interview::{asks_for_a_file, upload_limit},
    state::Interview,
    store::{Address, Lane},
    text::Language,
    wording::catalogue::fixed,
    worker::{Options, Worker},
};
use keyboard::{Keyboard, KeyboardInput};
use screen::Screen;

#[derive(Debug, thiserror::Error)]
pub enum ChatError {
    #[error(transparent)]
    App(#[from] AppError),
    #[error("The terminal failed ({0}); your answers so far are saved.")]
    Terminal(#[from] io::Error),
    #[error("{}", fixed("terminal-not-saved"))]
    NotSaved,
}

/// Drafts belong to the id, which is stored only as a keyed hash.
pub fn person(id: &str, name: &str) -> Person {
    Person {
        platform: Network::Terminal,
        id: UserId(id.to_owned()),
        name: name.to_owned(),
    }
}

/// Returns when the interview ends, or the input does.
pub async fn chat(
    app: Arc<App>,
    form: &Current,
    person: &Person,
    language: Option<Language>,
) -> Result<(), ChatError> {
    let id = app.store.terminal_id(&person.id).await;
    let stored = Person {
        id: id.map_err(AppError::from)?,
        ..person.clone()
    };
    let asides = form
        .form
        .in_language(language.unwrap_or(form.form.language));
    let chatting = converse(app.clone(), form, &stored, language);
    let ended = asides.spoken_language().speak_in(chatting).await;
    // The reply that confirms an erasure is itself recorded under the person's id.
    if stored.id == person.id {
        scrub(&app).await;
    }
    ended
}

async fn converse(
    app: Arc<App>,
    form: &Current,
    person: &Person,
    language: Option<Language>,
) -> Result<(), ChatError> {
    let screen = Arc::new(Screen::new(&person.name));
    let options = Options {
        webhook: None,
        rate: None,
        stop: CancellationToken::new(),
    };
    let worker = Worker::new(app.clone(), screen.clone(), options);
    let lane = Lane::Dm(Address::from(person));

    // Whatever an interrupted run left is dealt with before the question is put again.
    worker.wake(lane.clone());
    worker.until_idle().await;
    screen.show()?;
    for lane in start_trial(&app, person, form, language).await? {
        worker.wake(lane);
    }
    let mut keyboard = Keyboard::new();
    if keyboard.is_interactive() {
        aside(fixed("terminal-how-to"));
    }
    let draft = active_interview(&app, person).await?;
    if draft.is_some_and(|it| it.state().opening.version != form.version) {
        aside(fixed("terminal-older-version"));
    }
    loop {
        worker.until_idle().await;
        screen.show()?;
        let waiting = app.store.next_in(&lane).await;
        if waiting.map_err(AppError::from)?.is_some() {
            return Err(ChatError::NotSaved);
        }
        let Some(interview) = active_interview(&app, person).await? else {
            return Ok(());
        };
        if asks_for_a_file(&interview) {
            display::print(fixed("terminal-give-a-path"))?;
        }
        let Some(line) = next_line(&mut keyboard).await? else {
            aside(fixed("terminal-saved"));
            return Ok(());
        };
        let received = worker.receive(incoming(person, line, &interview)).await;
        received.or(Err(ChatError::NotSaved))?;
    }
}

/// The next line with something on it, or `None` when the input ends.
async fn next_line(keyboard: &mut Keyboard) -> io::Result<Option<String>> {
    let line = loop {
        match keyboard.next().await? {
            KeyboardInput::Line(line) if line.trim().is_empty() => {}
            KeyboardInput::Line(line) => break line,
            KeyboardInput::NotText => aside(fixed("terminal-not-text")),
            KeyboardInput::End => return Ok(None),
        }
    };
    match keyboard.is_interactive() {
        true => writeln!(io::stdout())?,
        false => display::print(&display::echo(&line))?,
    }
    Ok(Some(line))
}

/// For what is no part of the conversation.
fn aside(text: &str) {
    let _ = writeln!(io::stderr(), "{text}\n");
}

fn incoming(person: &Person, line: String, interview: &Interview) -> Incoming {
    let order = screen::next_id();
    let file = upload_limit(interview).and_then(|_| upload(&line));
    if asks_for_a_file(interview)
        && file.is_none()
        && Path::new(&line)
            .extension()
            .is_some_and(|it| !it.is_empty())
    {
        aside(fixed("terminal-no-such-file"));
    }
    let body = match file {
        Some(file) => Body::message(String::new(), vec![file]),
        None => Body::message(line, Vec::new()),
    };
    let channel = ChannelId(person.id.0.clone());
    Incoming::new(
        order.clone(),
        MessageId(order),
        person.clone(),
        channel,
        body,
    )
}

/// Dropping a file on a terminal types its path, in quotes or with its spaces escaped.
fn upload(line: &str) -> Option<Upload> {
    let typed = line.trim().trim_matches(['\'', '"']);
    let at_home = || Some(env::home_dir()?.join(typed.strip_prefix("~/")?));
    let readings = [
        Some(typed.into()),
        Some(typed.replace('\\', "").into()),
        at_home(),
    ];
    let path: PathBuf = readings.into_iter().flatten().find(|it| it.is_file())?;
    Some(Upload {
        name: path.file_name()?.to_string_lossy().into_owned(),
        size: path.metadata().ok()?.len(),
        url: path.to_str()?.to_owned(),
    })
}
