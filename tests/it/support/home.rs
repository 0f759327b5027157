//! An empty folder in which the real binary runs, with no settings but those given.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Stdio,
};

use tempfile::TempDir;
use tokio::{io::AsyncWriteExt, process::Command};

use super::venue::PATIENCE;

/// `INTAKE_TEST_BINARY` puts another build, such as the release one, through the same tests.
pub fn binary() -> String {
    std::env::var("INTAKE_TEST_BINARY").unwrap_or(env!("CARGO_BIN_EXE_intake").to_owned())
}

pub struct Home {
    binary: String,
    folder: TempDir,
    env: Vec<(String, String)>,
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self {
            binary: binary(),
            folder: TempDir::new().unwrap(),
            env: Vec::new(),
        }
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn form(&self, id: &str, yaml: &str) {
        self.write(&format!("forms/{id}.yaml"), yaml);
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.env.push((name.to_owned(), value.to_owned()));
    }

    pub fn set_all(&mut self, variables: Vec<(String, String)>) {
        self.env.extend(variables);
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(&self.binary);
        command.args(arguments);
        command
    }

    fn program(&self, path: &str) -> Command {
        let mut command = Command::new(path);
        command
            .current_dir(self.folder.path())
            .env_clear()
            .envs(self.env.iter().cloned())
            .kill_on_drop(true);
        command
    }

    pub async fn run(&self, arguments: &[&str]) -> Ran {
        self.run_with(arguments, "").await
    }

    pub async fn run_with(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
        Self::finish(self.command(arguments), input).await
    }

    /// No file may grow past this many of the shell's blocks, as if the disk were full.
    #[cfg(unix)]
    pub async fn run_with_file_limit(&self, arguments: &[&str], blocks: u32) -> Ran {
        let script = format!("ulimit -f {blocks}; exec \"$0\" \"$@\"");
        let mut shell = self.program("/bin/sh");
        shell.args(["-c", &script, &self.binary]);
        shell.args(arguments);
        Self::finish(shell, "").await
    }

    async fn finish(mut command: Command, input: impl AsRef<[u8]>) -> Ran {
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // It may rightly exit without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref()).await;
        let output = tokio::time::timeout(PATIENCE, child.wait_with_output()).await;
        let output = output.expect("the command never ended").unwrap();
        let ran = Ran {
            code: output.status.code(),
            out: String::from_utf8_lossy(&output.stdout).into_owned(),
            err: String::from_utf8_lossy(&output.stderr).into_owned(),
        };
        assert!(!ran.err.contains("panicked"), "{ran:?}");
        ran
    }
}

impl Ran {
    /// Gives the standard output.
    #[track_caller]
    pub fn succeeded(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.out
    }

    #[track_caller]
    pub fn failed_with(&self, words: &str) {
        assert_eq!(self.code, Some(1), "{self:?}");
        assert!(self.err.contains(words), "no “{words}” in {self:?}");
    }
}
