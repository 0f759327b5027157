//! Lines from the person: edited at a terminal, or piped.

use std::io::{self, BufRead, IsTerminal};

use rustyline::{Config, DefaultEditor, error::ReadlineError};

pub enum Typed {
    Line(String),
    NotText,
    End,
}

pub struct Keyboard {
    /// Absent when lines are piped, and while one is being read.
    editor: Option<DefaultEditor>,
}

impl Keyboard {
    pub fn new() -> Self {
        let config = Config::builder().auto_add_history(true).build();
        let interactive = io::stdin().is_terminal();
        Self {
            editor: interactive
                .then(|| DefaultEditor::with_config(config).ok())
                .flatten(),
        }
    }

    pub async fn next(&mut self) -> io::Result<Typed> {
        let mut editor = self.editor.take();
        let read = tokio::task::spawn_blocking(move || {
            let typed = editor.as_mut().map_or_else(piped, edited);
            (editor, typed)
        });
        let (editor, typed) = read.await?;
        self.editor = editor;
        match typed {
            Err(error) if error.kind() == io::ErrorKind::InvalidData => Ok(Typed::NotText),
            typed => typed,
        }
    }
}

fn edited(editor: &mut DefaultEditor) -> io::Result<Typed> {
    match editor.readline("> ") {
        Ok(line) => Ok(Typed::Line(line)),
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(Typed::End),
        Err(ReadlineError::Io(error)) => Err(error),
        Err(error) => Err(io::Error::other(error)),
    }
}

fn piped() -> io::Result<Typed> {
    let line = io::stdin().lock().lines().next().transpose()?;
    let without_mark = |line: String| line.trim_start_matches('\u{feff}').to_owned();
    Ok(line.map(without_mark).map_or(Typed::End, Typed::Line))
}
