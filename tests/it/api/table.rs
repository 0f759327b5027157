use serde_json::json;

use super::{Served, VENDOR};
use crate::support::{
    bot::on_both_platforms,
    tab::Tab,
    venue::{Membership, Place, User, Venue},
};

on_both_platforms!(the_table_shows_each_reader_what_their_export_would,);

async fn link_for<V: Venue>(api: &Served<V>, user: &User) -> String {
    api.bot
        .venue
        .command(user, "form table", &[("form", "vendor")])
        .await;
    let told = api.bot.is_told(user, "lasts an hour").await;
    told.text[told.text.find(&api.web).unwrap()..]
        .trim()
        .to_owned()
}

async fn the_table_shows_each_reader_what_their_export_would<V: Venue>() {
    let api = Served::<V>::start(&[("vendor", VENDOR), ("other", VENDOR)], &[]).await;
    let first = api.submitted("vendor", "<i>Acme</i>").await;
    let elsewhere = api.submitted("other", "Cog").await;
    let body = json!({"person": {"name": "Tom"}, "answers": {"company": "Drafty"}});
    let draft = api.invite("vendor", body).await;
    api.bot.shows(&Place::Review, "").await;

    let link = link_for(&api, &api.bot.admin).await;
    let open = async |rest: &str| Tab::open(&format!("{link}{rest}")).await;
    let mut table = open("").await;
    table
        .is(200)
        .has("Acme")
        .has("987,654")
        .lacks("<i>")
        .lacks("Drafty")
        .lacks("Cog");
    api.submitted("vendor", "Bolt").await;
    table.reload().await.has("Bolt");
    open("?search=BOLT&status=").await.has("Bolt").lacks("Acme");
    open("?status=approved").await.has("No record matches");
    open("?status=invited").await.lacks("Drafty");
    open(&first).await.is(200).has("Acme").lacks("<i>");
    open(&draft).await.is(404);
    open(&elsewhere).await.is(404);
    open("/download/csv")
        .await
        .is(200)
        .has("Bolt")
        .has("987654");
    open("A").await.is(404);

    let reviewer = api.bot.venue.join("Rae", Membership::Member);
    api.bot.venue.admit_to_review(&reviewer);
    let theirs = link_for(&api, &reviewer).await;
    for rest in ["", &first, "/download/json"] {
        let mut page = Tab::open(&format!("{theirs}{rest}")).await;
        page.has("Acme").lacks("987,654").lacks("987654");
    }
    Tab::open(&format!("{theirs}?search=987,654"))
        .await
        .lacks("Acme");
    api.bot.venue.leave(&reviewer);
    Tab::open(&theirs).await.is(404);

    let member = api.bot.venue.join("Mo", Membership::Member);
    api.bot
        .venue
        .command(&member, "form table", &[("form", "vendor")])
        .await;
    api.bot.is_told(&member, "").await.lacks(&api.web);
    let journal = api.journal().await;
    for words in [
        "link to the table",
        "as table, records: 2",
        "as csv",
        "read the record",
    ] {
        assert!(journal.contains(words), "{journal}");
    }
}
