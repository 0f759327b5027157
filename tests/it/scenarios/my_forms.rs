use super::forms::{CLUB_ANSWERS, club, form};
use crate::support::{
    bot::{Bot, on_both_platforms},
    venue::{Place, Venue},
};

on_both_platforms!(
    with_two_forms_one_is_active_and_the_other_waits,
    my_forms_starts_shows_and_withdraws,
    my_forms_is_paged,
);

async fn with_two_forms_one_is_active_and_the_other_waits<V: Venue>() {
    let quiz = form("Quiz", "", &["{name: motto, type: text}"]);
    let bot = Bot::<V>::serving(&[("club", &club("")), ("quiz", &quiz)]).await;
    let ada = bot.member("Ada");
    bot.begin("club", &ada).await;
    bot.invite("quiz", &ada)
        .await
        .has("in the middle of Chess club");
    bot.says(&ada, "Countess", "✓ Nickname: Countess").await;

    let list = bot
        .says(&ada, "forms", "in progress, your messages go here")
        .await;
    bot.taps(&ada, list.has("not started"), "Start Quiz", "(1 of 1)")
        .await;
    bot.says(&ada, "Onward", "✓ Motto: Onward").await;
    bot.says(&ada, "switch to chess club", "1 of 2 answered")
        .await;
    let sure = bot.says(&ada, "cancel", "Cancel Chess club?").await;
    let cancelled = bot.taps(&ada, &sure, "Yes", "Quiz is still waiting").await;
    bot.taps(&ada, &cancelled, "Resume Quiz", "Motto: Onward")
        .await;
    bot.finish();
}

async fn my_forms_starts_shows_and_withdraws<V: Venue>() {
    let forms = [
        club("access: open"),
        form("Secret", "", &["{name: motto, type: text}"]),
    ];
    let bot = Bot::<V>::serving(&[("club", &forms[0]), ("secret", &forms[1])]).await;
    let ada = bot.member("Ada");
    let list = bot.my_forms(&ada, "Chess club: open to you").await;
    assert_eq!(list.lacks("Secret").buttons, ["Start Chess club"]);
    bot.presses(&ada, &list, "Start Chess club", "sending you a DM")
        .await;
    bot.hears(&ada, "(1 of 2)").await;
    bot.answers(&ada, CLUB_ANSWERS).await;
    bot.says(&ada, "submit", "Your reference is").await;
    let post = bot.shows(&Place::Review, "Countess").await;
    let id = post.reference();
    bot.says(&ada, "start secret", "already submitted").await;

    bot.my_forms(&bot.admin, "Waiting for your review")
        .await
        .has(id);

    let list = bot.my_forms(&ada, "waiting for review").await;
    bot.presses(&ada, &list, &format!("See {id}"), "Rating: 1815")
        .await;
    bot.says(&ada, &format!("see {}", id.to_lowercase()), "Rating: 1815")
        .await;
    bot.presses(&ada, &list, &format!("Withdraw {id}"), "Withdrew")
        .await;
    bot.my_forms(&bot.admin, "open to you").await.lacks(id);
    bot.finish();
}

async fn my_forms_is_paged<V: Venue>() {
    let mut bot = Bot::<V>::prepare().await;
    for n in 1..=7 {
        let poll = form(
            &format!("Poll {n}"),
            "access: open",
            &["{name: vote, type: text}"],
        );
        bot.home.form(&format!("poll{n}"), &poll);
    }
    bot.start().await;
    let ada = bot.member("Ada");
    let first = bot.says(&ada, "hello", "Poll 6").await;
    bot.taps(&ada, first.lacks("Poll 7"), "More", "Poll 7")
        .await
        .lacks("Poll 6");
    bot.says(&ada, "Poll 7", "This is Poll 7").await;
    bot.finish();
}
