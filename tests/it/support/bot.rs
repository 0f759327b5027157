//! The real binary, serving a loopback platform.

use std::{fs, process::Stdio, time::Duration};

use tokio::process::Child;

use super::{
    home::Home,
    venue::{Membership, PATIENCE, Place, Seen, User, Venue},
};

/// Runs each scenario, an `async fn name<V: Venue>()`, on Discord and on Slack.
macro_rules! on_both_platforms {
    ($($scenario:ident),* $(,)?) => {$(
        mod $scenario {
            #[tokio::test]
            async fn discord() {
                super::$scenario::<$crate::support::discord::DiscordSim>().await;
            }

            #[tokio::test]
            async fn slack() {
                super::$scenario::<$crate::support::slack::SlackSim>().await;
            }
        }
    )*};
}
pub(crate) use on_both_platforms;

/// Waits for what no message announces, such as an edit, a deletion or a role.
pub async fn eventually<T>(what: &str, find: impl Fn() -> Option<T>) -> T {
    let deadline = tokio::time::Instant::now() + PATIENCE;
    loop {
        if let Some(found) = find() {
            return found;
        }
        assert!(
            tokio::time::Instant::now() < deadline,
            "waited in vain for {what}"
        );
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

impl Seen {
    #[track_caller]
    pub fn has(&self, words: &str) -> &Self {
        assert!(self.text.contains(words), "no “{words}” in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn lacks(&self, words: &str) -> &Self {
        assert!(!self.text.contains(words), "“{words}” in:\n{}", self.text);
        self
    }

    /// The interview's reference, from a review post.
    pub fn reference(&self) -> &str {
        &self
            .text
            .rsplit_once("Reference ")
            .expect("a review post")
            .1[..6]
    }
}

pub struct Bot<V> {
    // First, so that the process ends before its folder and its platform do.
    process: Option<Child>,
    pub venue: V,
    pub home: Home,
    pub admin: User,
}

impl<V: Venue> Bot<V> {
    /// Not yet running, so that forms and settings can be added.
    pub async fn prepare() -> Self {
        let venue = V::start().await;
        let mut home = Home::new();
        home.set_all(venue.env());
        Self {
            process: None,
            admin: venue.join("Sam", Membership::Admin),
            venue,
            home,
        }
    }

    /// With no forms given, it serves the bundled ones.
    pub async fn serving(forms: &[(&str, &str)]) -> Self {
        let mut bot = Self::prepare().await;
        forms.iter().for_each(|(id, yaml)| bot.home.form(id, yaml));
        bot.start().await;
        bot
    }

    pub async fn start(&mut self) {
        let mut log = fs::File::options();
        let log = log.create(true).append(true).open(self.home.path("log"));
        let mut command = self.home.command(&["serve"]);
        command.stdin(Stdio::null()).stderr(log.unwrap());
        let process = self.process.insert(command.spawn().unwrap());
        tokio::select! {
            () = self.venue.connected() => {}
            status = process.wait() => panic!("{status:?}\n{}", self.log()),
        }
    }

    /// With SIGKILL.
    pub async fn kill(&mut self) {
        self.process.take().unwrap().kill().await.unwrap();
        self.venue.drop_connection(false).await;
    }

    /// With SIGTERM, so that the turns in hand are finished.
    pub async fn stop(&mut self) {
        let pid = self.pid();
        let mut process = self.process.take().unwrap();
        let mut signal = tokio::process::Command::new("sh");
        signal.args(["-c", &format!("kill {pid}")]);
        assert!(signal.status().await.unwrap().success());
        let ended = tokio::time::timeout(PATIENCE, process.wait()).await;
        assert!(ended.unwrap().unwrap().success(), "{}", self.log());
        self.venue.drop_connection(false).await;
    }

    pub fn pid(&self) -> u32 {
        self.process.as_ref().unwrap().id().unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.home.path("log")).unwrap()
    }

    pub fn member(&self, name: &str) -> User {
        self.venue.join(name, Membership::Member)
    }

    /// The next message there, which must have these words.
    pub async fn shows(&self, place: &Place, words: &str) -> Seen {
        let seen = self.venue.next(place).await;
        seen.has(words);
        seen
    }

    pub async fn hears(&self, user: &User, words: &str) -> Seen {
        self.shows(&Place::Dm(user.clone()), words).await
    }

    pub async fn is_told(&self, user: &User, words: &str) -> Seen {
        self.shows(&Place::Private(user.clone()), words).await
    }

    /// Sends a DM and gives the reply.
    pub async fn says(&self, user: &User, text: &str, reply: &str) -> Seen {
        self.venue.dm(user, text).await;
        self.hears(user, reply).await
    }

    /// Presses a button in the DM and gives the reply.
    pub async fn taps(&self, user: &User, message: &Seen, label: &str, reply: &str) -> Seen {
        self.venue.press(user, message, label).await;
        self.hears(user, reply).await
    }

    /// Runs a command as the admin and gives the private reply.
    pub async fn admin(&self, command: &str, options: &[(&str, &str)], reply: &str) -> Seen {
        self.venue.command(&self.admin, command, options).await;
        self.is_told(&self.admin, reply).await
    }

    /// Gives the invitation.
    pub async fn invite(&self, form: &str, user: &User) -> Seen {
        let options = [("form", form), ("user", &user.id)];
        self.admin("form start", &options, "Invited").await;
        self.hears(user, "has a form for you").await
    }

    pub async fn panel(&self, form: &str) -> Seen {
        self.admin("form panel", &[("form", form)], "Start button")
            .await;
        self.shows(&Place::General, "Press Start").await
    }

    /// Asks until the status has these words, for what is noted only after a send has failed.
    pub async fn status_comes_to(&self, words: &str) -> Seen {
        for pause in (0..12).map(|tries| Duration::from_millis(10 << tries)) {
            let status = self.admin("form status", &[], "").await;
            if status.text.contains(words) {
                return status;
            }
            tokio::time::sleep(pause).await;
        }
        self.admin("form status", &[], words).await
    }

    /// Invites the user, who presses Start. Gives the first question.
    pub async fn begin(&self, form: &str, user: &User) -> Seen {
        let invitation = self.invite(form, user).await;
        self.taps(user, &invitation, "Start", "(1 of ").await
    }

    /// Gives each answer in turn, and then the last reply.
    pub async fn answers(&self, user: &User, answers: &[&str]) -> Seen {
        let mut reply = None;
        for answer in answers {
            reply = Some(self.says(user, answer, "✓").await);
        }
        reply.expect("an answer")
    }

    /// From the invitation to Submit. Gives the review post.
    pub async fn submit(&self, form: &str, user: &User, answers: &[&str]) -> Seen {
        self.begin(form, user).await;
        let summary = self.answers(user, answers).await;
        self.taps(user, &summary, "Submit", "Your reference is")
            .await;
        self.shows(&Place::Review, "audit hash").await
    }

    /// Presses a button outside the DM and gives the private reply.
    pub async fn presses(&self, user: &User, message: &Seen, label: &str, reply: &str) -> Seen {
        self.venue.press(user, message, label).await;
        self.is_told(user, reply).await
    }

    /// Presses Reject, gives a reason, and gives the private reply.
    pub async fn rejects(&self, user: &User, post: &Seen, reason: &str, reply: &str) -> Seen {
        self.venue.press(user, post, "Reject").await;
        self.venue.fill_dialog(user, reason).await;
        self.is_told(user, reply).await
    }

    pub async fn sends_back(&self, user: &User, post: &Seen, fields: &[&str], note: &str) -> Seen {
        let picker = self
            .presses(user, post, "Request changes", "Which answers")
            .await;
        self.venue.pick(user, &picker, fields).await;
        self.venue.fill_dialog(user, note).await;
        self.is_told(user, "Sent back").await
    }

    pub async fn my_forms(&self, user: &User, reply: &str) -> Seen {
        self.venue.command(user, "myforms", &[]).await;
        self.is_told(user, reply).await
    }

    /// Waits until a message has been edited to have these words, and gives it as it then is.
    pub async fn stamped(&self, message: &Seen, words: &str) -> Seen {
        let edited = |it: &Seen| it.id == message.id && it.text.contains(words);
        eventually(words, || {
            self.venue.messages(&message.place).into_iter().find(edited)
        })
        .await
    }

    /// Fails on any unread message, any request that the platform refused, and any panic.
    pub fn finish(self) {
        let unread: Vec<_> = self.venue.unread().into_iter().map(|it| it.text).collect();
        assert_eq!(unread, [""; 0]);
        assert_eq!(self.venue.violations(), [""; 0]);
        assert!(!self.log().contains("panicked"), "{}", self.log());
    }
}
