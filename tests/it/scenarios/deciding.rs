use std::fs;

use super::forms::{CLUB_ANSWERS, club, form};
use crate::support::{
    bot::{Bot, eventually, on_both_platforms},
    discord::DiscordSim,
    venue::{Membership, Place, Venue},
};

on_both_platforms!(
    a_decision_outlives_a_restart_and_can_be_reopened,
    only_the_fields_sent_back_are_asked_and_the_reply_shows_old_and_new,
    changes_asked_for_wait_while_another_form_is_being_answered,
    of_two_reviewers_at_once_one_wins_and_the_other_is_told,
    a_form_can_be_withdrawn_until_it_is_decided,
    an_outcome_that_could_not_be_sent_is_there_when_the_person_asks,
    after_a_restore_a_press_mends_the_post_or_says_what_to_do,
);

async fn a_decision_outlives_a_restart_and_can_be_reopened<V: Venue>() {
    let mut bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let (ada, sam) = (bot.member("Ada"), bot.admin.clone());
    let post = bot.submit("club", &ada, CLUB_ANSWERS).await;
    assert_eq!(
        post.buttons,
        [
            "Approve",
            "Reject",
            "Request changes",
            "Evidence",
            "Approve with a note",
            "Ask",
            "Note",
            "Record"
        ]
    );
    bot.kill().await;
    bot.start().await;

    bot.presses(&sam, &post, "Approve", "Approved").await;
    bot.hears(&ada, "has been approved").await;
    let approved = bot.stamped(&post, "Approved by").await;
    assert_eq!(
        approved.has("Countess").buttons,
        ["Reopen", "Evidence", "Note", "Record"]
    );

    bot.presses(&sam, &approved, "Reopen", "Reopened").await;
    bot.hears(&ada, "waiting for review again").await;
    let reopened = bot.stamped(&post, "Reopened by").await;
    assert_eq!(reopened.lacks("Approved").buttons, post.buttons);
    bot.presses(&sam, &approved, "Reopen", "Nothing was changed")
        .await;

    bot.rejects(&sam, &reopened, "  ", "a few words on why")
        .await;
    bot.rejects(&sam, &reopened, "We are full.", "Rejected")
        .await;
    bot.hears(&ada, "rejected. The reason: We are full.").await;
    let reason = bot.shows(&Place::Review, "We are full.").await;
    assert_eq!(reason.under, Some(post.id));
    bot.finish();
}

async fn only_the_fields_sent_back_are_asked_and_the_reply_shows_old_and_new<V: Venue>() {
    let fields = [
        "{name: nickname, type: text}",
        "{name: rating, type: integer}",
        "{name: address, type: text, private: true}",
    ];
    let bot = Bot::<V>::serving(&[("club", &form("Club", "", &fields))]).await;
    let (ada, sam) = (bot.member("Ada"), &bot.admin);
    let post = bot
        .submit("club", &ada, &["Countess", "1815", "12 Marmalade Road"])
        .await;
    bot.sends_back(sam, &post, &["Rating", "Address"], "Are these current?")
        .await;
    bot.shows(&Place::Review, "changes to Rating, Address")
        .await
        .has("/form cancel");
    let returned = bot.stamped(&post, "Changes requested by").await;
    assert_eq!(returned.buttons, ["Evidence", "Ask", "Note", "Record"]);
    bot.presses(sam, &returned, "Evidence", "12 Marmalade Road")
        .await;
    bot.presses(sam, &post, "Approve", "already asked for changes")
        .await;

    bot.hears(&ada, "Are these current?")
        .await
        .has("You gave: 1815");
    bot.says(&ada, "1852", "You gave: 12 Marmalade Road").await;
    let summary = bot.says(&ada, "3 Quince Lane", "Is it right?").await;
    bot.taps(&ada, &summary, "Submit", "Changes sent").await;
    let reply = bot.shows(&Place::Review, "revision 2").await;
    reply
        .has("Rating: 1815 → 1852\nAddress: •••• → ••••")
        .lacks("Countess");
    assert_eq!(reply.under.as_ref(), Some(&post.id));

    bot.presses(sam, &post, "Approve", "A newer revision").await;
    bot.presses(sam, &reply, "Approve", "Approved").await;
    bot.hears(&ada, "has been approved").await;
    bot.stamped(&post, "revision 2, below: Approved by")
        .await
        .has("Rating: 1815\n");
    bot.finish();
}

async fn changes_asked_for_wait_while_another_form_is_being_answered<V: Venue>() {
    let quiz = form("Quiz", "", &["{name: motto, type: text}"]);
    let bot = Bot::<V>::serving(&[("club", &club("")), ("quiz", &quiz)]).await;
    let ada = bot.member("Ada");
    let post = bot.submit("club", &ada, CLUB_ANSWERS).await;
    bot.begin("quiz", &ada).await;
    bot.sends_back(&bot.admin, &post, &["Rating"], "Is it current?")
        .await;
    bot.shows(&Place::Review, "Is it current?").await;
    let notice = bot.hears(&ada, "needs some changes: Is it current?").await;

    bot.says(&ada, "Onward", "✓ Motto: Onward").await;
    let rating = bot
        .taps(&ada, &notice, "Resume Chess club", "You gave: 1815")
        .await;
    let summary = bot.taps(&ada, &rating, "Keep mine", "Is it right?").await;
    bot.taps(&ada, &summary, "Submit", "Quiz is still waiting")
        .await;
    bot.shows(&Place::Review, "kept every answer as it was")
        .await;
    bot.finish();
}

async fn of_two_reviewers_at_once_one_wins_and_the_other_is_told<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let (ada, sam) = (bot.member("Ada"), &bot.admin);
    let rae = bot.venue.join("Rae", Membership::Admin);
    let post = bot.submit("club", &ada, CLUB_ANSWERS).await;
    bot.venue.press(&rae, &post, "Reject").await;
    tokio::join!(
        bot.venue.fill_dialog(&rae, "We are full."),
        bot.venue.press(sam, &post, "Approve")
    );

    let (to_sam, to_rae) = (bot.is_told(sam, "").await, bot.is_told(&rae, "").await);
    if to_sam.text.starts_with("Approved") {
        to_rae.has("Sam").has("has already approved");
        bot.hears(&ada, "has been approved").await;
    } else {
        to_sam.has("Rae").has("has already rejected");
        bot.hears(&ada, "has been rejected").await;
        bot.shows(&Place::Review, "We are full.").await;
    }
    bot.says(&ada, "forms", "Your forms").await;
    bot.finish();
}

async fn a_form_can_be_withdrawn_until_it_is_decided<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let (ada, sam) = (bot.member("Ada"), &bot.admin);
    let post = bot.submit("club", &ada, CLUB_ANSWERS).await;
    bot.says(&ada, "withdraw", "Withdrew Chess club").await;
    assert!(bot.stamped(&post, "Withdrawn").await.buttons.is_empty());
    for button in ["Approve", "Evidence"] {
        bot.presses(sam, &post, button, "has been withdrawn").await;
    }

    let post = bot.submit("club", &ada, CLUB_ANSWERS).await;
    let receipt = bot.venue.messages(&Place::Dm(ada.clone())).pop().unwrap();
    bot.presses(sam, &post, "Approve", "Approved").await;
    bot.hears(&ada, "has been approved").await;
    bot.taps(&ada, &receipt, "Withdraw", "already approved")
        .await;
    bot.finish();
}

async fn an_outcome_that_could_not_be_sent_is_there_when_the_person_asks<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club("multiple: true"))]).await;
    let (ada, sam) = (bot.member("Ada"), &bot.admin);
    let post = bot.submit("club", &ada, CLUB_ANSWERS).await;
    for word in ["status", "help"] {
        bot.says(&ada, word, "I will message you with any decision")
            .await
            .lacks("nothing has changed");
    }
    bot.submit("club", &ada, CLUB_ANSWERS).await;

    let dm = Place::Dm(ada.clone());
    bot.venue.set_writable(&dm, false);
    bot.rejects(sam, &post, "We are full.", "Rejected").await;
    bot.shows(&Place::Review, "We are full.").await;
    bot.is_told(sam, "ask them to look under /myforms")
        .await
        .lacks("try again");
    let list = bot.my_forms(&ada, "rejected").await;
    let see = format!("See {}", post.reference());
    bot.presses(&ada, &list, &see, "The reason: We are full.")
        .await;

    bot.venue.set_writable(&dm, true);
    for words in ["status", "any news?"] {
        bot.says(&ada, words, "was rejected.\nThe reason: We are full.")
            .await
            .has(post.reference());
    }
    bot.finish();
}

async fn after_a_restore_a_press_mends_the_post_or_says_what_to_do<V: Venue>() {
    let mut bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let (ada, bo, sam) = (bot.member("Ada"), bot.member("Bo"), bot.admin.clone());
    let post = bot.submit("club", &ada, CLUB_ANSWERS).await;
    bot.stop().await;
    bot.home.run(&["backup", "copy.db"]).await.succeeded();
    bot.start().await;
    bot.presses(&sam, &post, "Approve", "Approved").await;
    bot.hears(&ada, "has been approved").await;
    let approved = bot.stamped(&post, "Approved by").await;
    let unknown = bot.submit("club", &bo, CLUB_ANSWERS).await;
    bot.stop().await;
    for leftover in ["intake.db-wal", "intake.db-shm"] {
        let _ = fs::remove_file(bot.home.path(leftover));
    }
    fs::rename(bot.home.path("copy.db"), bot.home.path("intake.db")).unwrap();
    bot.start().await;

    bot.presses(&sam, &unknown, "Approve", "restored from a backup")
        .await;
    bot.presses(&sam, &approved, "Reopen", "is waiting for review")
        .await;
    let mended = bot.stamped(&post, "Waiting for review").await;
    assert_eq!(mended.lacks("Approved").buttons, post.buttons);
    bot.presses(&sam, &mended, "Approve", "Approved").await;
}

#[tokio::test]
async fn approval_grants_what_it_can_and_reopening_takes_back_only_that() {
    let mut bot = Bot::<DiscordSim>::prepare().await;
    let (ada, sam) = (bot.member("Ada"), bot.admin.clone());
    let (held, new, high) = (
        bot.venue.role(&[&ada]),
        bot.venue.role(&[]),
        bot.venue.high_role(),
    );
    let grant = format!("review: {{discord: {{grant: ['{held}', '{new}', '{high}']}}}}");
    bot.home.form("club", &club(&grant));
    bot.start().await;
    let post = bot.submit("club", &ada, CLUB_ANSWERS).await;

    bot.presses(&sam, &post, "Approve", "Approved").await;
    bot.hears(&ada, "has been approved").await;
    bot.shows(
        &Place::Review,
        &format!("I could not give the role @role-{high}"),
    )
    .await;
    assert_eq!(bot.venue.roles_of(&ada), [held.as_str(), &new]);

    let post = bot.stamped(&post, "Approved by").await;
    bot.presses(&sam, &post, "Reopen", "Reopened").await;
    bot.hears(&ada, "reopened").await;
    let only_her_own = || (bot.venue.roles_of(&ada) == [held.as_str()]).then_some(());
    eventually("the role to go", only_her_own).await;
    // The next post in this interview's queue shows that nothing was said of the role never given.
    bot.rejects(
        &sam,
        &bot.stamped(&post, "Reopened").await,
        "Sorry.",
        "Rejected",
    )
    .await;
    bot.hears(&ada, "Sorry.").await;
    bot.shows(&Place::Review, "Sorry.").await;
    bot.finish();
}

#[tokio::test]
async fn a_role_stays_until_the_last_approval_that_grants_it_is_reopened() {
    let mut bot = Bot::<DiscordSim>::prepare().await;
    let (ada, sam) = (bot.member("Ada"), bot.admin.clone());
    let role = bot.venue.role(&[]);
    let granting = club(&format!("review: {{discord: {{grant: ['{role}']}}}}"));
    bot.home.form("club", &granting);
    bot.home.form("league", &granting);
    bot.start().await;
    let mut approved = Vec::new();
    for form in ["club", "league"] {
        let post = bot.submit(form, &ada, CLUB_ANSWERS).await;
        bot.presses(&sam, &post, "Approve", "Approved").await;
        bot.hears(&ada, "has been approved").await;
        approved.push(bot.stamped(&post, "Approved by").await);
    }

    for (post, is_kept) in approved.iter().zip([true, false]) {
        bot.presses(&sam, post, "Reopen", "Reopened").await;
        bot.hears(&ada, "reopened").await;
        bot.stamped(post, "Reopened by").await;
        assert_eq!(bot.venue.roles_of(&ada).contains(&role), is_kept);
    }
    bot.finish();
}

#[tokio::test]
async fn nobody_is_asked_to_give_a_role_to_somebody_who_has_left() {
    let mut bot = Bot::<DiscordSim>::prepare().await;
    let (ada, role) = (bot.member("Ada"), bot.venue.role(&[]));
    bot.home.form(
        "club",
        &club(&format!("review: {{discord: {{grant: ['{role}']}}}}")),
    );
    bot.start().await;
    let post = bot.submit("club", &ada, CLUB_ANSWERS).await;
    bot.venue.leave(&ada);
    bot.presses(&bot.admin, &post, "Approve", "no longer a member")
        .await;
    bot.shows(&Place::Review, "they have left. If they come back")
        .await
        .lacks("by hand");
    bot.finish();
}
