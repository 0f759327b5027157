//! `intake serve`, held apart from its platform so that it can be disturbed while people go on.

use std::{
    fs::File,
    process::{ExitStatus, Stdio},
};

use tokio::process::{Child, Command};

use crate::support::{
    bot::Bot,
    venue::{PATIENCE, Venue},
};

pub struct Process(Child);

impl Process {
    /// With SIGXFSZ ignored, a write past a file size limit fails as it would on a full disk.
    pub fn launch<V>(bot: &Bot<V>) -> Self {
        let serve = bot.home.command(&[]);
        let serve = serve.as_std();
        let mut log = File::options();
        let log = log.create(true).append(true).open(bot.home.path("log"));
        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", r#"trap '' XFSZ; exec "$0" serve"#])
            .arg(serve.get_program())
            .current_dir(serve.get_current_dir().unwrap())
            .env_clear()
            .envs(serve.get_envs().filter_map(|(name, it)| Some((name, it?))))
            .stdin(Stdio::null())
            .stderr(log.unwrap())
            .kill_on_drop(true);
        Self(shell.spawn().unwrap())
    }

    pub async fn start<V: Venue>(bot: &Bot<V>) -> Self {
        let mut process = Self::launch(bot);
        tokio::select! {
            () = bot.venue.connected() => process,
            status = process.0.wait() => panic!("{status:?}\n{}", bot.log()),
        }
    }

    pub fn id(&self) -> String {
        self.0.id().unwrap().to_string()
    }

    pub async fn kill(mut self) {
        assert_eq!(self.0.try_wait().unwrap(), None, "it ended by itself");
        self.0.kill().await.unwrap();
    }

    pub async fn terminate(&self) {
        let mut kill = Command::new("/bin/sh");
        let sent = kill.args(["-c", r#"kill -TERM "$0""#, &self.id()]).status();
        assert!(sent.await.unwrap().success());
    }

    pub async fn exit(mut self) -> ExitStatus {
        let exit = tokio::time::timeout(PATIENCE, self.0.wait()).await;
        exit.expect("it never exited").unwrap()
    }
}
