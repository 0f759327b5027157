//! The real binary, serving a loopback platform.

use std::{fs, process::Stdio};

use tokio::process::Child;

use super::{
    home::Home,
    venue::{Place, Seen, Standing, User, Venue},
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
            admin: venue.join("Sam", Standing::Admin),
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

    pub fn log(&self) -> String {
        fs::read_to_string(self.home.path("log")).unwrap()
    }

    pub fn member(&self, name: &str) -> User {
        self.venue.join(name, Standing::Member)
    }

    /// The next message there, which must have these words.
    pub async fn shows(&self, place: &Place, words: &str) -> Seen {
        let seen = self.venue.next(place).await;
        let text = &seen.text;
        assert!(
            text.contains(words),
            "no “{words}” on {} in:\n{text}",
            V::NAME
        );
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

    /// Invites the user, who presses Start. Gives the first question.
    pub async fn begin(&self, form: &str, user: &User) -> Seen {
        let options = [("form", form), ("user", &user.id)];
        self.admin("form start", &options, "Invited").await;
        let invitation = self.hears(user, "asked you to fill in").await;
        self.taps(user, &invitation, "Start", "(1 of ").await
    }

    /// Fails on any unread message, any request that the platform refused, and any panic.
    pub fn finish(self) {
        let unread: Vec<_> = self.venue.unread().into_iter().map(|it| it.text).collect();
        assert_eq!(unread, [""; 0]);
        assert_eq!(self.venue.violations(), [""; 0]);
        assert!(!self.log().contains("panicked"), "{}", self.log());
    }
}
