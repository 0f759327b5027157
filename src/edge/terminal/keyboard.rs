//! Lines from the person: edited at a terminal, or piped.

use std::io::{self, BufRead, IsTerminal, Read};

use rustyline::{Config, DefaultEditor, error::ReadlineError};

use super::display::PROMPT;
use crate::app::limits;

/// Enough to be refused as too long, whatever its characters.
const LONGEST_LINE: usize = (limits::MESSAGE_LENGTH + 1) * 4;

pub enum KeyboardInput {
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

    pub fn is_interactive(&self) -> bool {
        self.editor.is_some()
    }

    pub async fn next(&mut self) -> io::Result<KeyboardInput> {
        let mut editor = self.editor.take();
        let read = tokio::task::spawn_blocking(move || {
            let typed = editor.as_mut().map_or_else(piped, edited);
            (editor, typed)
        });
        let (editor, typed) = read.await?;
        self.editor = editor;
        match typed {
            Err(error) if error.kind() == io::ErrorKind::InvalidData => Ok(KeyboardInput::NotText),
            typed => typed,
        }
    }
}

fn edited(editor: &mut DefaultEditor) -> io::Result<KeyboardInput> {
    match editor.readline(PROMPT) {
        Ok(line) => Ok(KeyboardInput::Line(line)),
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(KeyboardInput::End),
        Err(ReadlineError::Io(error)) => Err(error),
        Err(error) => Err(io::Error::other(error)),
    }
}

fn piped() -> io::Result<KeyboardInput> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    let mut limited = input.by_ref().take(LONGEST_LINE as u64);
    if limited.read_until(b'\n', &mut bytes)? == 0 {
        return Ok(KeyboardInput::End);
    }
    if bytes.len() == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(KeyboardInput::Line(
            String::from_utf8_lossy(&bytes).into_owned(),
        ));
    }
    Ok(match crate::text::decode(&bytes) {
        Ok(line) => KeyboardInput::Line(line.trim_end_matches(['\n', '\r']).to_owned()),
        Err(_) => KeyboardInput::NotText,
    })
}
