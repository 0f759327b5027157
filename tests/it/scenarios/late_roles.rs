//! Decisions that are made while an earlier change of role still waits in its queue.

use intake::chat::{Action, InterviewId, ReviewStep};

use super::forms::{CLUB_ANSWERS, club};
use crate::support::{
    bot::Bot,
    discord::DiscordSim,
    venue::{Place, Seen, User, Venue},
};

struct Club {
    bot: Bot<DiscordSim>,
    ada: User,
    role: String,
}

impl Club {
    /// Two forms that grant one role, and Ada's post for each.
    async fn with_two_posts() -> (Self, Seen, Seen) {
        let mut bot = Bot::<DiscordSim>::prepare().await;
        let (ada, role) = (bot.member("Ada"), bot.venue.role(&[]));
        let granting = club(&format!("review: {{discord: {{grant: ['{role}']}}}}"));
        bot.home.form("club", &granting);
        bot.home.form("league", &granting);
        bot.start().await;
        let first = bot.submit("club", &ada, CLUB_ANSWERS).await;
        let second = bot.submit("league", &ada, CLUB_ANSWERS).await;
        (Self { bot, ada, role }, first, second)
    }

    async fn press(&self, post: &Seen, action: Action, reply: &str) {
        let Self { bot, .. } = self;
        bot.venue.press_id(&bot.admin, post, &action.encode()).await;
        bot.is_told(&bot.admin, reply).await;
    }

    async fn decide(&self, post: &Seen, step: ReviewStep, outcome: &str) {
        let id = InterviewId::typed(post.reference());
        self.press(post, Action::Review(id, 1, step), "I am telling")
            .await;
        self.bot.hears(&self.ada, outcome).await;
    }

    async fn approve(&self, post: &Seen) {
        self.decide(post, ReviewStep::Approve, "approved").await;
    }

    async fn reopen(&self, post: &Seen) {
        self.decide(post, ReviewStep::Reopen, "reopened").await;
    }

    async fn repost(&self, post: &Seen) {
        let id = InterviewId::typed(post.reference());
        self.press(post, Action::Repost(id), "I am posting").await;
    }

    /// A copy of the post that cannot be delivered holds up all that follows it.
    async fn hold_up(&self, post: &Seen) {
        self.bot.venue.set_writable(&Place::Review, false);
        self.repost(post).await;
    }

    async fn release(&self) {
        self.bot.venue.set_writable(&Place::Review, true);
        self.bot.admin("form retry", &[], "").await;
        self.bot.shows(&Place::Review, "Posted again").await;
    }

    /// Once everything that is queued for these posts has been done.
    async fn has_role_after(&self, posts: &[&Seen]) -> bool {
        for post in posts {
            self.repost(post).await;
            self.bot.shows(&Place::Review, "Posted again").await;
        }
        self.bot.venue.roles_of(&self.ada).contains(&self.role)
    }
}

#[tokio::test]
async fn a_grant_that_arrives_after_every_approval_is_reopened_leaves_no_role() {
    let (club, first, second) = Club::with_two_posts().await;
    club.hold_up(&first).await;
    club.approve(&first).await;
    club.approve(&second).await;
    club.reopen(&first).await;
    club.reopen(&second).await;
    club.release().await;
    assert!(!club.has_role_after(&[&second, &first]).await);
    club.bot.finish();
}

#[tokio::test]
async fn a_role_on_its_way_out_is_not_taken_for_one_held_before() {
    for approves_the_same_form in [true, false] {
        let (club, first, second) = Club::with_two_posts().await;
        let next = if approves_the_same_form {
            &first
        } else {
            &second
        };
        club.approve(&first).await;
        assert!(club.has_role_after(&[&first]).await);
        club.hold_up(&first).await;
        club.reopen(&first).await;
        club.approve(next).await;
        club.release().await;
        assert!(club.has_role_after(&[&second, &first]).await);

        club.reopen(next).await;
        assert!(!club.has_role_after(&[next]).await);
        club.bot.finish();
    }
}
