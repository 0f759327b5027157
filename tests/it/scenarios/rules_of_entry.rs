use super::forms::{CLUB_ANSWERS, club, form};
use crate::support::{
    bot::{Bot, on_both_platforms},
    discord::DiscordSim,
    slack::SlackSim,
    venue::{Place, Venue},
};

on_both_platforms!(
    a_form_is_taken_once_unless_it_is_multiple,
    a_rejection_starts_the_cooldown_and_reopening_ends_it,
    a_closed_form_cannot_be_started_and_can_be_finished,
);

async fn a_form_is_taken_once_unless_it_is_multiple<V: Venue>() {
    let forms = [club(""), club("multiple: true")];
    let bot = Bot::<V>::serving(&[("once", &forms[0]), ("often", &forms[1])]).await;
    let ada = bot.member("Ada");
    let post = bot.submit("once", &ada, CLUB_ANSWERS).await;
    let again = [("form", "once"), ("user", &ada.id)];
    bot.admin("form start", &again, "taken only once")
        .await
        .has(post.reference());
    let panel = bot.panel("once").await;
    bot.presses(&ada, &panel, "Start", "You have already submitted")
        .await;

    let first = bot.submit("often", &ada, CLUB_ANSWERS).await;
    let second = bot.submit("often", &ada, CLUB_ANSWERS).await;
    assert_ne!(first.reference(), second.reference());
    bot.finish();
}

async fn a_rejection_starts_the_cooldown_and_reopening_ends_it<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club("cooldown: 14 days\nmultiple: true"))]).await;
    let (ada, sam) = (bot.member("Ada"), &bot.admin);
    let post = bot.submit("club", &ada, CLUB_ANSWERS).await;
    bot.rejects(sam, &post, "We are full.", "Rejected").await;
    bot.hears(&ada, "We are full.").await;
    bot.shows(&Place::Review, "We are full.").await;

    let panel = bot.panel("club").await;
    bot.presses(
        &ada,
        &panel,
        "Start",
        "You can apply for Chess club again from",
    )
    .await;
    bot.admin(
        "form start",
        &[("form", "club"), ("user", &ada.id)],
        "again from",
    )
    .await;

    let post = bot.stamped(&post, "Rejected by").await;
    bot.presses(sam, &post, "Reopen", "Reopened").await;
    bot.hears(&ada, "reopened").await;
    bot.begin("club", &ada).await;
    bot.finish();
}

async fn a_closed_form_cannot_be_started_and_can_be_finished<V: Venue>() {
    let mut bot = Bot::<V>::serving(&[("club", &club("access: open"))]).await;
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| bot.member(name));
    let club = [("form", "club")];
    let panel = bot.panel("club").await;
    bot.begin("club", &ada).await;
    let invitation = bot.invite("club", &bo).await;
    bot.admin(
        "form list",
        &[],
        "club: Chess club, version 1, 2 fields, open to",
    )
    .await;
    bot.admin("form close", &club, "is closed").await;

    bot.stop().await;
    bot.start().await;
    bot.admin("form list", &[], "2 fields, closed").await;
    bot.admin("form start", &[club[0], ("user", &cy.id)], "is closed")
        .await;
    bot.presses(&cy, &panel, "Start", "is closed").await;
    bot.says(&cy, "hello", "no forms for you").await;
    bot.taps(&bo, &invitation, "Start", "is closed").await;
    bot.answers(&ada, CLUB_ANSWERS).await;
    bot.says(&ada, "submit", "Your reference is").await;
    bot.shows(&Place::Review, "Countess").await;

    bot.admin("form open", &club, "can be started again").await;
    bot.taps(&bo, &invitation, "Start", "(1 of 2)").await;
    bot.presses(&cy, &panel, "Start", "sending you a DM").await;
    bot.hears(&cy, "(1 of 2)").await;
    bot.finish();
}

fn payroll() -> String {
    form("Payroll", "access: open", &["{name: account, type: iban}"])
}

#[tokio::test]
async fn a_regulated_form_is_refused_on_discord_by_every_way_in() {
    let bot = Bot::<DiscordSim>::serving(&[("payroll", &payroll())]).await;
    let ada = bot.member("Ada");
    let why = "its field account is regulated";
    bot.admin("form start", &[("form", "payroll"), ("user", &ada.id)], why)
        .await;
    for command in ["form panel", "form preview"] {
        bot.admin(command, &[("form", "payroll")], why).await;
    }
    bot.admin("form list", &[], "not allowed here").await;
    bot.says(&ada, "start payroll", "no forms for you").await;
    bot.finish();
}

#[tokio::test]
async fn a_regulated_form_works_on_slack() {
    let bot = Bot::<SlackSim>::serving(&[("payroll", &payroll())]).await;
    let iban = "GB82 WEST 1234 5698 7654 32";
    let post = bot.submit("payroll", &bot.member("Ada"), &[iban]).await;
    post.has("Account: ••••").lacks("WEST");
    bot.presses(&bot.admin, &post, "Evidence", iban).await;
    bot.finish();
}
