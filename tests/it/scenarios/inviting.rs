use intake::chat::Action;
use jiff::Timestamp;

use super::{clockwork::let_days_pass, forms::club};
use crate::support::{
    bot::{Bot, on_both_platforms},
    discord::DiscordSim,
    slack::SlackSim,
    venue::{Membership, Place, Venue},
};

on_both_platforms!(
    an_invitation_can_wait_and_is_sent_once,
    a_due_date_is_read_from_plain_words_or_refused_with_the_cause,
    closed_dms_are_explained_and_can_be_tried_again,
    somebody_who_leaves_is_noticed_at_the_next_send,
    an_admin_cancels_a_form_and_its_buttons_say_so,
    status_is_paged,
    starting_again_resends_a_request_for_changes_that_never_arrived,
);

async fn an_invitation_can_wait_and_is_sent_once<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let ada = bot.member("Ada");
    let invitation = bot.invite("club", &ada).await;
    assert_eq!(invitation.text, "Sam has a form for you: Chess club.");
    assert_eq!(invitation.buttons, ["Start", "Not now"]);

    let again = [("form", "Chess club"), ("user", &ada.id)];
    bot.admin("form start", &again, "so I sent nothing").await;
    bot.taps(&ada, &invitation, "Not now", "No problem").await;
    bot.says(&ada, "not now", "No problem").await;
    bot.admin("form status", &[], "Chess club: 1 invited").await;

    bot.says(&ada, "Start", "(1 of 2)").await;
    bot.says(&ada, "Countess", "(2 of 2)").await;
    bot.taps(&ada, &invitation, "Start", "1 of 2 answered")
        .await;
    bot.admin("form start", &again, "so I sent nothing").await;
    bot.admin("form status", &[], "Chess club: 1 in progress")
        .await;

    let eve = bot.venue.join("Eve", Membership::Outsider);
    bot.admin(
        "form start",
        &[("form", "club"), ("user", &eve.id)],
        "not a member",
    )
    .await;
    let unknown = "no form called “chest”. The forms are: club.";
    bot.admin(
        "form start",
        &[("form", "chest"), ("user", &ada.id)],
        unknown,
    )
    .await;
    bot.finish();
}

async fn a_due_date_is_read_from_plain_words_or_refused_with_the_cause<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let ada = bot.member("Ada");
    let start = async |due, reply| {
        let options = [("form", "club"), ("user", &ada.id), ("due", due)];
        bot.admin("form start", &options, reply).await;
    };
    start("yesterday", "has passed").await;
    start("whenever", "could not read the due date “whenever”").await;
    bot.admin("form status", &[], "Nobody has been invited")
        .await;

    start("4 March 2044", "It is due by Fri 4 Mar 2044.").await;
    bot.hears(&ada, "It is due by Fri 4 Mar 2044.").await;
    start("4 March 2044", "so I sent nothing").await;
    start("March 7, 2044", "now due by Mon 7 Mar 2044").await;
    bot.hears(&ada, "Chess club is now due by Mon 7 Mar 2044.")
        .await;
    bot.admin("form status", &[], "invited, due Mon 7 Mar 2044")
        .await;
    // Neighbours never fall on the same day, whatever today is.
    for words in [
        "tomorrow",
        "in 2 weeks",
        "end of the week",
        "by the end of next month",
        "next week",
    ] {
        start(words, "now due by").await;
        bot.hears(&ada, "now due by").await;
    }
    bot.finish();
}

async fn closed_dms_are_explained_and_can_be_tried_again<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let (ada, bo) = (bot.member("Ada"), bot.member("Bo"));
    let (adas, bos) = (Place::Dm(ada.clone()), Place::Dm(bo.clone()));
    bot.venue.set_writable(&adas, false);
    bot.admin(
        "form start",
        &[("form", "club"), ("user", &ada.id)],
        "Invited",
    )
    .await;
    bot.is_told(&bot.admin, "I could not send a DM to")
        .await
        .has("Ask them to")
        .has("try again");
    bot.status_comes_to("unreachable: their DMs are closed")
        .await;
    bot.venue.set_writable(&adas, true);
    bot.invite("club", &ada).await;

    bot.admin("form panel", &[("form", "club")], "Start button")
        .await;
    let panel = bot.shows(&Place::General, "Chess club").await;
    bot.venue.set_writable(&bos, false);
    bot.presses(&bo, &panel, "Start", "sending you a DM").await;
    bot.is_told(&bo, "I could not send you a DM. Please").await;
    bot.venue.set_writable(&bos, true);
    bot.presses(&bo, &panel, "Start", "sending you a DM").await;
    bot.hears(&bo, "(1 of 2)")
        .await
        .has("will read your answers");
    bot.says(&bo, "Bishop", "✓ Nickname: Bishop").await;
    bot.admin("form status", &[], "1 in progress")
        .await
        .lacks("unreachable");
    bot.finish();
}

async fn somebody_who_leaves_is_noticed_at_the_next_send<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let (ada, bo) = (bot.member("Ada"), bot.member("Bo"));
    let post = bot.submit("club", &ada, &["Countess", "1815"]).await;
    bot.begin("club", &bo).await;
    bot.venue.leave(&ada);
    bot.venue.leave(&bo);

    bot.venue.dm(&bo, "Bishop").await;
    bot.sends_back(&bot.admin, &post, &["Rating"], "Is it current?")
        .await
        .has("who is no longer a member");
    bot.shows(&Place::Review, "Is it current?").await;
    bot.status_comes_to("making changes, unreachable: they have left")
        .await;
    bot.finish();
}

async fn an_admin_cancels_a_form_and_its_buttons_say_so<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let ada = bot.member("Ada");
    let hers = [("form", "club"), ("user", &ada.id)];
    bot.admin("form cancel", &hers, "no unfinished Chess club")
        .await;
    let invitation = bot.invite("club", &ada).await;
    bot.admin("form cancel", &hers, "Cancelled Chess club for")
        .await;
    bot.hears(&ada, "An admin has cancelled Chess club").await;
    bot.taps(&ada, &invitation, "Start", "was cancelled").await;
    bot.begin("club", &ada).await;
    bot.finish();
}

async fn status_is_paged<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club("")), ("other", &club(""))]).await;
    for number in 1..=16 {
        bot.invite("club", &bot.member(&format!("Guest{number:02}")))
            .await;
    }
    bot.submit("other", &bot.member("Ada"), &["Countess", "1815"])
        .await;

    let first = bot.admin("form status", &[], "Page 1 of 2").await;
    first
        .has("waiting for review\n• ")
        .has("Guest14")
        .lacks("Guest15");
    assert_eq!(first.buttons, ["Next"]);
    let second = bot.presses(&bot.admin, &first, "Next", "Page 2 of 2").await;
    second
        .has("Guest15")
        .has("Guest16")
        .lacks("Guest14")
        .lacks("Ada");
    assert_eq!(second.buttons, ["Previous"]);
    bot.admin("form status", &[("form", "other")], "Ada")
        .await
        .lacks("Guest");
    bot.finish();
}

async fn starting_again_resends_a_request_for_changes_that_never_arrived<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let (ada, sam) = (bot.member("Ada"), &bot.admin);
    let post = bot.submit("club", &ada, &["Countess", "1815"]).await;
    let dm = Place::Dm(ada.clone());
    bot.venue.set_writable(&dm, false);
    bot.sends_back(sam, &post, &["Rating"], "Is it current?")
        .await;
    bot.shows(&Place::Review, "Is it current?").await;
    bot.is_told(sam, "The request for changes stands").await;
    bot.status_comes_to("their DMs are closed").await;

    bot.venue.set_writable(&dm, true);
    let hers = [("form", "club"), ("user", &ada.id)];
    bot.admin("form start", &hers, "the request for changes to")
        .await;
    bot.hears(&ada, "Is it current?")
        .await
        .has("You gave: 1815");
    bot.says(&ada, "1852", "Is it right?").await;
    bot.finish();
}

#[tokio::test]
async fn on_discord_a_role_gets_one_button_and_no_dms() {
    let bot = Bot::<DiscordSim>::serving(&[("club", &club(""))]).await;
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| bot.member(name));
    let role = bot.venue.role(&[&ada, &bo]);
    let options = [("form", "club"), ("role", &role), ("due", "4 March 2044")];
    bot.admin("form start", &options, "nobody gets a DM before")
        .await;
    let offer = bot
        .shows(&Place::General, "It is due by Fri 4 Mar 2044.")
        .await;

    bot.presses(&cy, &offer, "Start", "This form is for").await;
    bot.presses(&ada, &offer, "Start", "sending you a DM").await;
    bot.hears(&ada, "(1 of 2)").await;
    bot.venue.demote(&bo);
    bot.presses(&bo, &offer, "Start", "This form is for").await;
    bot.admin("form status", &[], "in progress, due Fri 4 Mar 2044")
        .await;
    bot.finish();
}

#[tokio::test]
async fn on_slack_a_group_is_invited_one_after_another_and_through_a_restart() {
    let mut bot = Bot::<SlackSim>::serving(&[("club", &club(""))]).await;
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| bot.member(name));
    bot.begin("club", &ada).await;
    let group = bot.venue.role(&[&ada, &bo, &cy, &di]);
    let options = [("form", "club"), ("role", &group), ("due", "4 March 2044")];
    bot.admin("form start", &options, "Inviting 3 of the 4 members")
        .await;
    bot.venue.leave(&cy);
    bot.hears(&bo, "Sam has a form for you").await;

    bot.stop().await;
    bot.start().await;
    bot.hears(&di, "Sam has a form for you").await;
    let status = bot.admin("form status", &[], "2 invited").await;
    status
        .has("in progress, due Fri 4 Mar 2044")
        .has("Bo, club")
        .has("Di, club")
        .lacks(&cy.id);
    bot.finish();
}

#[tokio::test]
async fn on_slack_a_title_needs_no_quotes_and_a_bare_name_is_no_due_date() {
    let bot = Bot::<SlackSim>::serving(&[("club", &club(""))]).await;
    let start = async |words: &str, reply| {
        bot.venue
            .command(&bot.admin, &format!("form start {words}"), &[])
            .await;
        bot.is_told(&bot.admin, reply).await;
    };
    for words in [
        "Chess club WHO by 4 March 2044",
        "Chess club due 4 March 2044 for WHO",
        "WHO club 4 March 2044",
    ] {
        let guest = bot.member("Guest");
        let words = words.replace("WHO", &format!("<@{}>", guest.id));
        start(&words, "Chess club. It is due by Fri 4 Mar 2044.").await;
        bot.hears(&guest, "Chess club").await;
    }
    for words in ["club ada", "Chess club ada by tomorrow"] {
        start(words, "type @ and pick them").await;
    }
    start("Chest club", "no form called “Chest club”").await;
    bot.finish();
}

#[tokio::test]
async fn closing_a_form_calls_off_the_invitations_not_yet_sent() {
    let mut bot = Bot::<SlackSim>::serving(&[("club", &club(""))]).await;
    let members: Vec<_> = (0..100).map(|_| bot.member("Guest")).collect();
    let group = bot.venue.role(&members.iter().collect::<Vec<_>>());
    bot.admin(
        "form start",
        &[("form", "club"), ("role", &group)],
        "Inviting 100",
    )
    .await;
    bot.admin("form close", &[("form", "club")], "is closed")
        .await;

    let sent = let_days_pass(&mut bot, 1).await.len();
    assert!(sent < 100);
    bot.start().await;
    bot.admin("form status", &[], &format!("{} cancelled", 100 - sent))
        .await;
    bot.finish();
}

#[tokio::test]
async fn a_form_begun_from_an_old_button_shows_as_overdue() {
    let bot = Bot::<DiscordSim>::serving(&[("club", &club(""))]).await;
    let (ada, panel) = (bot.member("Ada"), bot.panel("club").await);
    let due: Timestamp = "2024-03-04T23:59:59Z".parse().unwrap();
    let form = serde_json::from_value("club".into()).unwrap();
    let button = Action::Offer(form, None, Some(due.as_second()));
    bot.venue.press_id(&ada, &panel, &button.encode()).await;
    bot.is_told(&ada, "sending you a DM").await;
    bot.hears(&ada, "(1 of 2)").await;
    bot.admin(
        "form status",
        &[],
        "in progress, overdue since Mon 4 Mar 2024",
    )
    .await;
    bot.finish();
}
