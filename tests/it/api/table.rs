use intake::store::{IfMissing, Location, Store};
use jiff::{SignedDuration, Timestamp};
use regex::Regex;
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
    for format in ["csv", "json"] {
        let mut download = open(&format!("/download/{format}?search=bolt")).await;
        download.has("Bolt").lacks("Acme");
    }
    open("A").await.is(404);

    let reviewer = api.bot.venue.join("Rae", Membership::Member);
    api.bot.venue.admit_to_review(&reviewer);
    let theirs = link_for(&api, &reviewer).await;
    for rest in ["", &first, "/download/json"] {
        let mut page = Tab::open(&format!("{theirs}{rest}")).await;
        page.has("Acme").lacks("987,654").lacks("987654");
    }
    for rest in ["", "/download/csv"] {
        let mut page = Tab::open(&format!("{theirs}{rest}?search=987,654")).await;
        page.is(200).lacks("Acme");
    }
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

/// The first group of each match.
fn all_in(page: &Tab, pattern: &str) -> Vec<String> {
    let pattern = Regex::new(pattern).unwrap();
    let found = pattern.captures_iter(&page.html);
    found.map(|it| it[1].replace("&amp;", "&")).collect()
}

#[tokio::test]
async fn a_page_that_asks_for_news_is_sent_and_journalled_only_what_has_changed() {
    let api: Served = Served::start(&[("vendor", VENDOR)], &[]).await;
    api.submitted("vendor", "Acme").await;
    let post = api.bot.shows(&Place::Review, "Acme").await;
    let link = link_for(&api, &api.bot.admin).await;
    let fingerprint = all_in(&Tab::open(&link).await, r#"data-fingerprint="(\d+)""#).remove(0);
    let mut news = Tab::open(&format!("{link}?showing={fingerprint}")).await;
    news.is(204);
    let views = async || api.journal().await.matches("as table").count();
    assert_eq!(views().await, 1);

    Tab::open(&format!("{}&search=acme", news.url))
        .await
        .is(200);
    api.bot
        .presses(&api.bot.admin, &post, "Approve", "Approved")
        .await;
    assert!(
        news.reload()
            .await
            .is(200)
            .html
            .contains("standing approved")
    );
    assert_eq!(views().await, 3);
}

#[tokio::test]
async fn paging_keeps_the_search_and_shows_each_record_once_from_the_newest() {
    let api: Served = Served::start(&[("vendor", VENDOR)], &[]).await;
    let mut wanted = Vec::new();
    for company in ["Bolt"].into_iter().chain(["Acme"; 101]).chain(["Bolt"]) {
        let record = api.submitted("vendor", company).await;
        wanted.extend((company == "Acme").then_some(record));
    }
    wanted.reverse();
    let link = link_for(&api, &api.bot.admin).await;
    let mut first = Tab::open(&format!("{link}?search=acme")).await;
    first.lacks("Newest records");
    let older = all_in(&first, r#"id="older"[^>]*href="([^"]*)""#).remove(0);
    let mut second = Tab::open(&format!("{}{older}", api.web)).await;
    second.has("Newest records").lacks("Older records");
    let pages = [first, second].map(|it| all_in(&it, r#"(/records/\w+)""#));
    assert_eq!((pages[0].len(), pages.concat()), (100, wanted));
}

#[tokio::test]
async fn a_link_lasts_an_hour_and_then_opens_nothing() {
    let api: Served = Served::start(&[("vendor", VENDOR)], &[]).await;
    let record = api.submitted("vendor", "Acme").await;
    let (before, link) = (Timestamp::now(), link_for(&api, &api.bot.admin).await);
    let location = Location {
        database: api.bot.home.path("intake.db"),
        key: None,
    };
    let store = Store::open(&location, IfMissing::Fail).await.unwrap();
    let mut pass = store
        .open_pass(link.rsplit('/').next().unwrap(), before)
        .unwrap();
    pass.until -= SignedDuration::from_hours(1);
    assert!(before - SignedDuration::from_secs(1) <= pass.until && pass.until <= Timestamp::now());
    let expired = format!("{}/t/{}", api.web, store.seal_pass(&pass));
    store.close().await;
    for rest in ["", &record, "/download/csv"] {
        Tab::open(&format!("{link}{rest}")).await.has("Acme");
        Tab::open(&format!("{expired}{rest}"))
            .await
            .is(404)
            .lacks("Acme");
    }
}
