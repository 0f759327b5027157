//! Ask, Note, Record, find and show, and the queue.

use super::{
    access::{Firm, attached},
    clockwork::let_days_pass,
    forms::{CLUB_ANSWERS, club},
};
use crate::support::{
    bot::{Bot, eventually, on_both_platforms},
    venue::{Place, Seen, User, Venue},
};

on_both_platforms!(
    a_question_and_its_reply_go_under_the_post_and_are_erased_with_it,
    a_reply_is_pressed_while_another_form_takes_what_is_typed,
    a_note_is_for_reviewers_only,
    every_tool_refuses_every_wrong_person,
    find_matches_no_private_answer,
    the_queue_has_ages_links_and_a_total_and_reviewers_are_nudged_once,
    a_steps_reviewers_ask_and_note_under_their_own_post,
);

const NOT_REVIEWER: &str = "Only this form's reviewers";

/// Presses a button outside the DM, fills in its dialog, and gives the private reply.
async fn writes<V: Venue>(
    bot: &Bot<V>,
    user: &User,
    (message, label): (&Seen, &str),
    words: &str,
    reply: &str,
) -> Seen {
    bot.venue.press(user, message, label).await;
    bot.venue.fill_dialog(user, words).await;
    bot.is_told(user, reply).await
}

async fn a_question_and_its_reply_go_under_the_post_and_are_erased_with_it<V: Venue>() {
    let mut it = Firm::<V>::with("").await;
    let (post, ada) = (&it.post, &it.ada);
    writes(
        &it.bot,
        &it.reviewer,
        (post, "Ask"),
        "Which office?",
        "your question",
    )
    .await;
    let asked = it.bot.shows(&Place::Review, "Which office?").await;
    let question = it.bot.hears(ada, "Type your reply here").await;
    it.bot.stop().await;
    it.bot.start().await;

    let bot = &it.bot;
    bot.says(ada, "Actually York", "passed your reply on").await;
    let replied = bot
        .shows(&Place::Review, "Their reply: Actually York")
        .await;
    assert_eq!(
        [asked.under, replied.under],
        [Some(post.id.clone()), Some(post.id.clone())]
    );
    bot.says(ada, "hello", "")
        .await
        .lacks("passed your reply on");
    bot.venue.press(ada, &question, "Reply").await;
    bot.venue.fill_dialog(ada, "And Hull").await;
    bot.hears(ada, "no more replies").await;

    let id = [("id", post.reference())];
    let shown = it.runs(&it.reviewer, "show", &id, "Town: Leeds").await;
    shown
        .has("The reply: Actually York")
        .lacks("coeliac")
        .lacks("Hull");
    let log = attached(&it.runs(&it.auditor, "audit", &id, "").await);
    assert!(log.contains("asked: Which office?") && log.contains("Actually York"));

    it.runs(&it.owner, "erase", &id, "Erased").await;
    bot.shows(&Place::Review, "has been erased").await;
    let is_alone = || (bot.venue.messages(&Place::Review).len() == 1).then_some(());
    eventually("the posts to go", is_alone).await;
    it.bot.finish();
}

async fn a_reply_is_pressed_while_another_form_takes_what_is_typed<V: Venue>() {
    let it = Firm::<V>::with("").await;
    let (bot, ada) = (&it.bot, &it.ada);
    bot.begin("club", ada).await;
    writes(
        bot,
        &it.reviewer,
        (&it.post, "Ask"),
        "Which office?",
        "your question",
    )
    .await;
    bot.shows(&Place::Review, "Which office?").await;
    let question = bot.hears(ada, "Press Reply to answer").await;
    bot.says(ada, "Countess", "✓").await;
    bot.venue.press(ada, &question, "Reply").await;
    bot.venue.fill_dialog(ada, "The north one").await;
    bot.hears(ada, "passed your reply on").await;
    bot.shows(&Place::Review, "The north one").await;
    it.bot.finish();
}

async fn a_note_is_for_reviewers_only<V: Venue>() {
    let it = Firm::<V>::with("").await;
    let (bot, rae) = (&it.bot, &it.reviewer);
    writes(bot, rae, (&it.post, "Note"), "Rang the bank", "in its log").await;
    let line = bot.shows(&Place::Review, "added a note").await;
    line.lacks("bank");
    writes(
        bot,
        rae,
        (&it.post, "Approve with a note"),
        "Bank agrees",
        "Approved",
    )
    .await;
    bot.shows(&Place::Review, "added a note").await;
    bot.hears(&it.ada, "approved").await.lacks("Bank");

    let notes = bot
        .presses(rae, &line, "Read the notes", "Rang the bank")
        .await;
    notes.has("Bank agrees");
    for user in [&it.ada, &it.member, &it.owner] {
        bot.presses(user, &line, "Read the notes", NOT_REVIEWER)
            .await;
    }
    let id = [("id", it.post.reference())];
    it.runs(&it.auditor, "show", &id, "Bank agrees").await;
    let log = attached(&it.runs(&it.auditor, "audit", &id, "").await);
    assert!(log.contains("Rang the bank"));
    it.bot.finish();
}

async fn every_tool_refuses_every_wrong_person<V: Venue>() {
    let it = Firm::<V>::with("").await;
    let (bot, post) = (&it.bot, &it.post);
    for user in [&it.ada, &it.member, &it.auditor, &it.owner] {
        for label in ["Ask", "Note", "Approve with a note"] {
            writes(bot, user, (post, label), "words", NOT_REVIEWER).await;
        }
    }
    let found = it.runs(&it.reviewer, "find", &[], "One submission").await;
    let show = format!("Show {}", post.reference());
    for user in [&it.ada, &it.member] {
        bot.presses(user, post, "Record", "Only admins").await;
        bot.presses(user, &found, &show, "Only admins").await;
    }
    assert_eq!(
        bot.presses(&it.auditor, &found, &show, "Leeds")
            .await
            .buttons,
        ["Record"]
    );
    for (user, has_private) in [(&it.reviewer, false), (&it.auditor, true)] {
        let page = attached(&bot.presses(user, post, "Record", "printable record").await);
        assert!(page.contains("Leeds"));
        assert_eq!(page.contains("coeliac"), has_private);
    }

    let own = bot.submit("club", &bot.admin, CLUB_ANSWERS).await;
    let refusal = "You cannot review your own form";
    writes(bot, &bot.admin, (&own, "Note"), "words", refusal).await;
    bot.presses(&bot.admin, &own, "Record", refusal).await;
    it.runs(&bot.admin, "show", &[("id", own.reference())], refusal)
        .await;
    it.bot.finish();
}

async fn find_matches_no_private_answer<V: Venue>() {
    let it = Firm::<V>::with("").await;
    let (sam, id) = (&it.bot.admin, it.post.reference());
    let other = it.bot.submit("club", &it.member, CLUB_ANSWERS).await;
    it.bot.begin("club", &it.ada).await;
    it.runs(sam, "find", &[], "2 submissions").await;
    for (option, reply) in [
        (("text", "leeds ada"), id),
        (("user", &*it.ada.id), id),
        (("text", "1815"), other.reference()),
        (("form", "club"), other.reference()),
    ] {
        it.runs(sam, "find", &[option], "One submission")
            .await
            .has(reply);
    }
    for option in [("text", "coeliac"), ("status", "approved")] {
        it.runs(sam, "find", &[option], "No submission").await;
    }
    it.runs(
        &it.reviewer,
        "find",
        &[("text", "Countess")],
        "No submission",
    )
    .await;
    it.bot.finish();
}

async fn the_queue_has_ages_links_and_a_total_and_reviewers_are_nudged_once<V: Venue>() {
    let mut it = Firm::<V>::with("").await;
    let queue = it
        .bot
        .my_forms(&it.reviewer, "waiting for under an hour")
        .await;
    let link_end = it.post.id.replace('.', "");
    queue
        .has("Payroll: 1 waiting in all")
        .has("https://")
        .has(&link_end);
    let decided = it.bot.submit("club", &it.member, CLUB_ANSWERS).await;
    it.bot
        .presses(&it.bot.admin, &decided, "Approve", "Approved")
        .await;
    it.bot.hears(&it.member, "approved").await;

    let sent = let_days_pass(&mut it.bot, 8).await;
    let [(at, nudge)] = &sent[..] else {
        panic!("{sent:?}");
    };
    nudge
        .has("has waited three days")
        .has(it.post.reference())
        .has(&link_end);
    assert!(at.duration_since(jiff::Timestamp::now()).as_hours() >= 71);
    it.bot.finish();
}

async fn a_steps_reviewers_ask_and_note_under_their_own_post<V: Venue>() {
    let yaml = club("steps: [{name: first, decide: true}]");
    let bot = Bot::<V>::serving(&[("club", &yaml)]).await;
    let [ada, tom, bo] = ["Ada", "Tom", "Bo"].map(|name| bot.member(name));
    bot.venue.admit_to_review(&tom);
    let post = bot.submit("club", &ada, CLUB_ANSWERS).await;
    for label in ["Ask", "Note", "Approve with a note"] {
        writes(&bot, &bo, (&post, label), "words", NOT_REVIEWER).await;
    }
    writes(&bot, &tom, (&post, "Ask"), "Which year?", "your question").await;
    bot.shows(&Place::Review, "Which year?").await;
    bot.hears(&ada, "Which year?").await;
    bot.says(&ada, "Last year", "passed your reply on").await;
    assert_eq!(
        bot.shows(&Place::Review, "Last year").await.under,
        Some(post.id.clone())
    );
    writes(&bot, &tom, (&post, "Note"), "Seems right", "in its log").await;
    let line = bot.shows(&Place::Review, "added a note").await;
    bot.presses(&bo, &line, "Read the notes", NOT_REVIEWER)
        .await;
    bot.presses(&tom, &line, "Read the notes", "Seems right")
        .await;
    writes(
        &bot,
        &tom,
        (&post, "Approve with a note"),
        "Checked twice",
        "Approved",
    )
    .await;
    bot.hears(&ada, "approved").await.lacks("twice");
    bot.shows(&Place::Review, "added a note")
        .await
        .lacks("twice");
    bot.presses(&tom, &line, "Read the notes", "Checked twice")
        .await;
    bot.finish();
}
