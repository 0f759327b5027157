//! A form that people fill in on Discord, and that is reviewed on Slack.

use super::forms::{CLUB_ANSWERS, club, form};
use crate::support::{
    bot::{Bot, eventually},
    discord::DiscordSim,
    slack::SlackSim,
    venue::{Place, Seen, User, Venue},
};

const ON_SLACK: &str = "review: {platform: slack}";
const CLUB: &[(&str, &str)] = &[("form", "club")];

/// One process. It belongs to `discord`, and `slack` is its other simulator.
struct Both {
    discord: Bot<DiscordSim>,
    slack: Bot<SlackSim>,
}

impl Both {
    async fn prepare() -> Self {
        let (discord, slack) = (Bot::prepare().await, Bot::prepare().await);
        Self { discord, slack }
    }

    async fn start(&mut self, club: &str) {
        self.discord.home.set_all(self.slack.venue.env());
        self.discord.home.form("club", club);
        self.discord.start().await;
        self.slack.venue.connected().await;
    }

    async fn serving(club: &str) -> Self {
        let mut both = Self::prepare().await;
        both.start(club).await;
        both
    }

    async fn fill_in(&self, user: &User) {
        self.discord.begin("club", user).await;
        let summary = self.discord.answers(user, CLUB_ANSWERS).await;
        self.discord
            .taps(user, &summary, "Submit", "Your reference is")
            .await;
    }

    /// Gives the post on Slack.
    async fn submit(&self, user: &User) -> Seen {
        self.fill_in(user).await;
        self.slack.shows(&Place::Review, "audit hash").await
    }

    fn finish(self) {
        let unread: Vec<_> = self
            .slack
            .venue
            .unread()
            .into_iter()
            .map(|it| it.text)
            .collect();
        assert_eq!(unread, [""; 0]);
        assert_eq!(self.slack.venue.violations(), [""; 0]);
        self.discord.finish();
    }
}

#[tokio::test]
async fn an_interview_is_posted_decided_exported_and_erased_from_another_platform() {
    let mut both = Both::prepare().await;
    let role = both.discord.venue.role(&[]);
    let review = format!("review: {{platform: slack, discord: {{grant: ['{role}']}}}}");
    both.start(&club(&review)).await;
    let Both { discord, slack } = &both;
    let ada = discord.member("Ada");

    let first = both.submit(&ada).await;
    first.has("from Ada").has("Countess");
    let id = [("id", first.reference())];
    slack.my_forms(&slack.admin, first.reference()).await;
    discord
        .my_forms(&discord.admin, "")
        .await
        .lacks("Waiting for your review");

    slack
        .sends_back(&slack.admin, &first, &["Rating"], "Too high")
        .await;
    slack.shows(&Place::Review, "Too high").await;
    discord.hears(&ada, "Too high").await;
    let summary = discord.says(&ada, "1500", "✓").await;
    discord.taps(&ada, &summary, "Submit", "").await;
    let second = slack.shows(&Place::Review, "revision 2").await;

    slack
        .presses(&slack.admin, &second, "Evidence", "Countess")
        .await;
    slack
        .presses(&slack.admin, &second, "Approve", "I am telling Ada")
        .await;
    discord.hears(&ada, "has been approved").await;
    slack.stamped(&second, "Approved").await;
    let has_role = || discord.venue.roles_of(&ada).contains(&role).then_some(());
    eventually("the role", has_role).await;

    slack.admin("form status", &[], "1 approved").await;
    let export = slack.admin("form export", CLUB, "1 submission,").await;
    let records: serde_json::Value = serde_json::from_slice(&export.files[0].1).unwrap();
    assert_eq!(records[0]["answers"]["rating"], 1500);
    slack.admin("form audit", &id, "The log of").await;
    discord.admin("form export", CLUB, "1 submission,").await;
    assert_eq!(slack.venue.files_of(&slack.admin).len(), 2);

    slack.admin("form erase", &id, "review posts of Ada").await;
    slack.shows(&Place::Review, "has been erased").await;
    assert_eq!(slack.venue.messages(&Place::Review).len(), 1);
    assert_eq!(slack.venue.files_of(&slack.admin), [""; 0]);
    discord
        .admin("form export", CLUB, "no submissions yet")
        .await;
    discord.home.run(&["audit", "verify"]).await.succeeded();
    both.finish();
}

#[tokio::test]
async fn deleting_my_data_takes_down_the_post_on_the_other_platform() {
    let both = Both::serving(&club(ON_SLACK)).await;
    let Both { discord, slack } = &both;
    let ada = discord.member("Ada");
    both.submit(&ada).await;
    let question = discord
        .says(&ada, "delete my data", "cannot be undone")
        .await;
    discord
        .taps(&ada, &question, "Yes, delete everything", "Done")
        .await;
    slack.shows(&Place::Review, "has been erased").await;
    assert_eq!(slack.venue.messages(&Place::Review).len(), 1);
    both.finish();
}

#[tokio::test]
async fn a_reviewer_hears_on_their_own_platform_what_failed_on_the_persons() {
    let mut both = Both::prepare().await;
    let role = both.discord.venue.high_role();
    let review = format!("review: {{platform: slack, discord: {{grant: ['{role}']}}}}");
    both.start(&club(&review)).await;
    let Both { discord, slack } = &both;
    let ada = discord.member("Ada");
    let post = both.submit(&ada).await;
    discord.venue.set_writable(&Place::Dm(ada), false);
    slack
        .presses(&slack.admin, &post, "Approve", "Approved")
        .await;
    slack
        .is_told(&slack.admin, "could not send a DM to Ada")
        .await;
    slack.shows(&Place::Review, "could not give the role").await;
    both.finish();
}

#[tokio::test]
async fn only_the_persons_platform_can_send_records_elsewhere_and_earlier_ones_stay() {
    let both = Both::serving(&club("")).await;
    let Both { discord, slack } = &both;
    let post = discord
        .submit("club", &discord.member("Ada"), CLUB_ANSWERS)
        .await;
    let file = club(ON_SLACK);
    slack
        .venue
        .publish(&slack.admin, "club.yaml", file.as_bytes())
        .await;
    slack
        .is_told(&slack.admin, "Not published: review.platform")
        .await;
    discord
        .venue
        .publish(&discord.admin, "club.yaml", file.as_bytes())
        .await;
    discord.is_told(&discord.admin, "as version 2").await;

    slack.admin("form export", CLUB, "no submissions yet").await;
    for verb in ["form audit", "form erase"] {
        slack
            .admin(verb, &[("id", post.reference())], "no form with that")
            .await;
    }
    both.submit(&discord.member("Bo")).await;
    slack.admin("form export", CLUB, "1 submission,").await;
    discord.my_forms(&discord.admin, "Ada").await.lacks("Bo");
    both.finish();
}

#[tokio::test]
async fn a_post_waits_until_its_platform_is_served() {
    let mut both = Both::prepare().await;
    both.discord.home.form("club", &club(ON_SLACK));
    both.discord.start().await;
    both.fill_in(&both.discord.member("Ada")).await;
    both.discord.stop().await;
    both.start(&club(ON_SLACK)).await;
    both.slack.shows(&Place::Review, "Countess").await;
    both.finish();
}

#[tokio::test]
async fn regulated_answers_are_not_collected_for_review_on_discord() {
    let field = ["{name: condition, type: text, regulated: true}"];
    let both = Both::serving(&form("Health", "review: {platform: discord}", &field)).await;
    let options = [CLUB[0], ("user", &both.slack.member("Bo").id)];
    both.slack
        .admin("form start", &options, "regulated data")
        .await;
    both.finish();
}

#[tokio::test]
async fn erase_takes_a_person_or_a_reference_but_not_both() {
    let both = Both::serving(&club("")).await;
    let options = [("user", &*both.discord.admin.id), ("id", "7K3F9Q")];
    for options in [&options[..], &[]] {
        both.discord
            .admin("form erase", options, "Nothing was erased")
            .await;
    }
    both.finish();
}
