use super::forms::{CLUB_ANSWERS, club, form, reviewed_by};
use crate::support::{
    bot::{Bot, on_both_platforms},
    discord::DiscordSim,
    venue::{Place, Seen, Venue},
};

on_both_platforms!(
    a_renamed_file_takes_the_title_and_its_old_form_cannot_be_opened,
    a_form_with_mistakes_is_not_published,
    a_new_version_needs_no_restart_and_leaves_drafts_on_the_old_one,
    a_published_version_outlives_a_restart_until_the_file_changes,
    one_admin_plays_both_sides_of_a_preview_and_it_counts_nowhere,
    a_reviewer_id_that_names_nobody_is_reported,
);

async fn publish<V: Venue>(bot: &Bot<V>, yaml: impl AsRef<[u8]>, reply: &str) -> Seen {
    bot.venue
        .publish(&bot.admin, "club.yaml", yaml.as_ref())
        .await;
    bot.is_told(&bot.admin, reply).await
}

fn second_version() -> String {
    form("Chess club", "", &["{name: opening, type: text}"])
}

async fn a_form_with_mistakes_is_not_published<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let misspelt = club("").replace("integer", "intger");
    publish(&bot, misspelt, "Not published")
        .await
        .has("club.yaml:7:")
        .has("intger");
    publish(&bot, b"\x89PNG\r\n\x1a\n\0", "Not published").await;
    publish(&bot, "#".repeat(2 << 20), "at most").await;
    let theirs = match V::NAME {
        "discord" => "review: {slack: {channel: C0123}}",
        _ => "review: {discord: {channel: '1234'}}",
    };
    publish(&bot, club(theirs), "only by that platform's admins").await;
    bot.admin("form list", &[], "version 1").await;
    bot.finish();
}

async fn a_new_version_needs_no_restart_and_leaves_drafts_on_the_old_one<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let (ada, bo) = (bot.member("Ada"), bot.member("Bo"));
    bot.begin("club", &ada).await;
    publish(&bot, second_version(), "as version 2").await;
    publish(&bot, second_version(), "the same as version 2").await;
    let file = bot
        .admin("form get", &[("form", "club")], "version 2")
        .await;
    assert_eq!(
        file.files,
        [("club.yaml".to_owned(), second_version().into_bytes())]
    );

    bot.answers(&ada, CLUB_ANSWERS).await;
    bot.says(&ada, "submit", "Your reference is").await;
    bot.shows(&Place::Review, "(version 1)")
        .await
        .has("Rating: 1815");
    bot.submit("club", &bo, &["Sicilian"])
        .await
        .has("(version 2)");
    bot.finish();
}

async fn a_published_version_outlives_a_restart_until_the_file_changes<V: Venue>() {
    let mut bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    publish(&bot, second_version(), "as version 2").await;
    bot.venue
        .publish(&bot.admin, "fresh.yml", club("").as_bytes())
        .await;
    bot.is_told(&bot.admin, "(fresh) as version 1. Try it")
        .await;
    bot.stop().await;
    bot.start().await;
    bot.admin("form list", &[], "version 2, 1 field")
        .await
        .has("fresh");

    bot.stop().await;
    bot.home.form("club", &club("access: open"));
    bot.start().await;
    bot.admin("form list", &[], "version 3, 2 fields, open")
        .await;
    bot.finish();
}

async fn a_renamed_file_takes_the_title_and_its_old_form_cannot_be_opened<V: Venue>() {
    let mut bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    bot.stop().await;
    let [old, new] = ["forms/club.yaml", "forms/society.yaml"].map(|it| bot.home.path(it));
    std::fs::rename(old, new).unwrap();
    bot.start().await;
    bot.invite("Chess club", &bot.member("Ada")).await;
    bot.admin(
        "form open",
        &[("form", "club")],
        "no longer in the forms folder",
    )
    .await;
    bot.finish();
}

async fn one_admin_plays_both_sides_of_a_preview_and_it_counts_nowhere<V: Venue>() {
    let mut bot = Bot::<V>::prepare().await;
    let sam = bot.admin.clone();
    bot.home.form("club", &club("cooldown: 14 days"));
    bot.start().await;
    for _ in 0..2 {
        bot.admin("form preview", &[("form", "club")], "counts nowhere")
            .await;
        bot.hears(&sam, "(1 of 2)").await;
    }
    let summary = bot.answers(&sam, CLUB_ANSWERS).await;
    bot.taps(&sam, &summary, "Submit", "Your reference is")
        .await;
    let post = bot.hears(&sam, "Preview of the review post").await;
    bot.taps(&sam, &post, "Evidence", "The words behind").await;
    let approved = bot.says(&sam, "approve", "has been approved").await;
    bot.taps(&sam, &approved, "Reopen", "reopened").await;
    bot.venue.press(&sam, &post, "Reject").await;
    bot.venue.fill_dialog(&sam, "Only trying.").await;
    bot.hears(&sam, "Only trying.").await;

    bot.admin("form status", &[], "Nobody has been invited")
        .await;
    bot.begin("club", &sam).await;
    bot.finish();
}

async fn a_reviewer_id_that_names_nobody_is_reported<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let rae = bot.member("Rae");
    let group = bot.venue.role(&[&rae]);
    for id in [&rae.id, &group] {
        publish(&bot, club(&reviewed_by::<V>(id)), "Published")
            .await
            .lacks("⚠");
    }
    bot.home.run(&["doctor"]).await.succeeded();

    for id in [&rae.id, &group] {
        let mistyped = format!("{}77777", &id[..id.len() - 5]);
        let fault = format!("The reviewer {mistyped} of the form club is neither");
        publish(&bot, club(&reviewed_by::<V>(&mistyped)), "version")
            .await
            .has(&fault);
        let doctor = bot.home.run(&["doctor"]).await;
        assert!(
            doctor.code == Some(1) && doctor.out.contains(&fault),
            "{doctor:?}"
        );
    }
    bot.finish();
}

#[tokio::test]
async fn nobody_publishes_a_role_above_their_own_and_a_preview_grants_none() {
    let bot = Bot::<DiscordSim>::serving(&[("club", &club(""))]).await;
    let sam = &bot.admin;
    let granting = |role: &str| club(&format!("review: {{discord: {{grant: ['{role}']}}}}"));
    for role in [bot.venue.high_role(), bot.venue.roles_of(sam).remove(0)] {
        publish(&bot, granting(&role), "not below your own highest role").await;
    }
    let elsewhere = club("review: {discord: {channel: '999'}}");
    publish(&bot, elsewhere, "does not exist here, or you cannot see it").await;
    let role = bot.venue.role(&[]);
    publish(&bot, granting(&role), "as version 2").await;

    bot.admin("form preview", &[("form", "club")], "grants nothing")
        .await;
    bot.hears(sam, "(1 of 2)").await;
    bot.answers(sam, CLUB_ANSWERS).await;
    bot.says(sam, "submit", "Your reference is").await;
    let post = bot.hears(sam, "Preview of the review post").await;
    bot.taps(sam, &post, "Approve", "has been approved").await;
    bot.my_forms(sam, "approved, a preview").await;
    assert!(!bot.venue.roles_of(sam).contains(&role));
    bot.finish();
}
