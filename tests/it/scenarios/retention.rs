//! What retention reaches, and which clock it believes.

use jiff::{SignedDuration, Timestamp, tz::TimeZone};

use super::{
    clockwork::{audit_log, expire_at, work_off},
    forms::{CLUB_ANSWERS, club},
};
use crate::support::{
    bot::Bot,
    discord::DiscordSim,
    slack::SlackSim,
    venue::{Place, Venue},
};

fn in_days(days: i64) -> Timestamp {
    Timestamp::now() + SignedDuration::from_hours(days * 24)
}

async fn submitted() -> (Bot<DiscordSim>, String) {
    let mut bot = Bot::<DiscordSim>::serving(&[("club", &club("retention: 30 days"))]).await;
    let post = bot.submit("club", &bot.member("Ada"), CLUB_ANSWERS).await;
    bot.stop().await;
    (bot, post.reference().to_owned())
}

async fn is_erased(bot: &Bot<DiscordSim>, reference: &str) -> bool {
    audit_log(bot, reference).await.len() == 2
}

#[tokio::test]
async fn retention_covers_a_platform_that_is_no_longer_set_up() {
    let (bot, reference) = submitted().await;
    expire_at(&bot, in_days(29), None).await;
    assert!(!is_erased(&bot, &reference).await);
    expire_at(&bot, in_days(31), None).await;
    assert!(is_erased(&bot, &reference).await);

    // The post is for Discord's bot to take down, whenever it is back. Slack hears nothing of it.
    let slack = SlackSim::start().await;
    work_off(&bot, &slack).await;
    assert_eq!((slack.unread().len(), slack.histories_read()), (0, 0));
    assert_eq!(bot.venue.unread().len(), 0);
    work_off(&bot, &bot.venue).await;
    let posts = bot.venue.messages(&Place::Review);
    assert!(
        posts.len() == 1 && !posts[0].text.contains("Countess"),
        "{posts:?}"
    );
    bot.home.run(&["audit", "verify"]).await.succeeded();
}

#[tokio::test]
async fn retention_waits_for_the_operators_word_on_a_clock_that_has_leapt() {
    let (bot, reference) = submitted().await;
    let date = |days| Some(TimeZone::UTC.to_datetime(in_days(days)).date());
    for confirmed in [None, None, date(0)] {
        expire_at(&bot, in_days(3650), confirmed).await;
        assert!(!is_erased(&bot, &reference).await);
    }
    expire_at(&bot, in_days(3650), date(3650)).await;
    assert!(is_erased(&bot, &reference).await);
}

#[tokio::test]
async fn a_record_is_kept_by_the_version_in_force_when_it_was_submitted() {
    let mut bot = Bot::<DiscordSim>::serving(&[("club", &club(""))]).await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| bot.member(name));
    let publish = async |settings: &str| {
        bot.venue
            .publish(&bot.admin, "club.yaml", club(settings).as_bytes())
            .await;
        bot.is_told(&bot.admin, "as version").await;
    };
    // A version that is only tried is never in force.
    bot.home.write("club.yaml", club("keep: 5 years"));
    bot.home
        .run_with(&["chat", "club.yaml"], "")
        .await
        .succeeded();
    let earlier = bot.submit("club", &bo, CLUB_ANSWERS).await;
    bot.begin("club", &ada).await.lacks("kept for");
    publish("keep: 90 days").await;
    let summary = bot.answers(&ada, CLUB_ANSWERS).await;
    bot.taps(
        &ada,
        summary.has("kept for 90 days"),
        "Submit",
        "Your reference is",
    )
    .await;
    let later = bot.shows(&Place::Review, "audit hash").await;
    publish("retention: 10 days").await;

    let mine = bot.my_forms(&ada, "").await;
    let question = bot
        .presses(&ada, &mine, "Delete my data", "has to be kept")
        .await;
    bot.presses(&ada, &question, &question.buttons[0], "has to be kept")
        .await;
    bot.stop().await;
    for (days, is_over) in [(30, false), (89, false), (91, true)] {
        let today = TimeZone::UTC.to_datetime(in_days(days)).date();
        expire_at(&bot, in_days(days), Some(today)).await;
        assert!(is_erased(&bot, earlier.reference()).await);
        assert_eq!(
            is_erased(&bot, later.reference()).await,
            is_over,
            "after {days} days"
        );
    }
}
