use std::sync::Arc;

use intake::{
    app::{
        App, Catalogue, Folder,
        api::{self, InvitationRequest, Invitee},
        page, scheduled,
        web::Entrance,
    },
    store::{IfMissing, Location, Store},
};
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use super::{home_with_forms, records, serve, submit_enquiry};
use crate::support::{
    model_server::{ModelServer, Reply},
    tab::{Tab, client},
};

const RECEIPT: &str = "
title: Receipt
access: public
groups:
  - name: about
    fields:
      - {name: receipt, type: file, max_size: 10 KB}
";

async fn upload(page: &mut Tab, size: usize) -> &mut Tab {
    let head = "--b\r\ncontent-disposition: form-data; name=file; filename=\"../taxi.txt\"\r\n\r\n";
    let (link, seen) = (page.url.clone(), page.typing("").remove(0).1);
    let request = page.client.post(format!("{link}/files?seen={seen}"));
    let request = request.header("content-type", "multipart/form-data; boundary=b");
    let body = format!("{head}{}\r\n--b--\r\n", "x".repeat(size));
    page.load(request.body(body)).await.unwrap().url = link;
    page
}

#[tokio::test]
async fn too_much_gets_413_and_loses_nothing() {
    let home = home_with_forms();
    home.form("receipt", RECEIPT);
    let (_process, web) = serve(&home).await;
    let mut page = Tab::start(&format!("{web}/f/enquiry")).await;
    let long = "é".repeat(16_001);
    assert!(page.says(&long).await.is(413).html.contains(&long));
    page.clone().says(&"x".repeat(263_000)).await.is(413);
    page.says("Leeds").await.is(200).has("Town: Leeds");

    let mut page = Tab::start(&format!("{web}/f/receipt")).await;
    upload(&mut page, 11_000).await.is(413).has("smaller file");
    upload(&mut page, 9_000)
        .await
        .is(200)
        .has("Receipt: taxi.txt");
}

#[tokio::test]
async fn too_many_turns_get_429_and_the_words_stay_in_the_box() {
    let mut home = home_with_forms();
    home.set("INTAKE_MESSAGES_PER_MINUTE", "1");
    let (_process, web) = serve(&home).await;
    let mut page = Tab::start(&format!("{web}/f/enquiry")).await;
    page.says("Leeds").await.says("7").await.is(429);
    assert!(page.headers.contains_key("retry-after") && page.html.contains(r#"value="7""#));
    assert_eq!(
        records(&home, "enquiry").await[0]["answers"],
        json!({"town": "Leeds"})
    );
}

#[tokio::test]
async fn starts_are_counted_by_client_and_only_a_named_proxy_says_who_that_is() {
    for (proxies, second_client) in [("", 429), ("127.0.0.0/8", 200)] {
        let mut home = home_with_forms();
        home.set("INTAKE_WEB_STARTS_PER_HOUR", "1");
        home.set("INTAKE_WEB_PROXIES", proxies);
        let (_process, web) = serve(&home).await;
        let tries = [
            ("192.0.2.1", 200),
            ("192.0.2.1", 429),
            ("192.0.2.2", second_client),
        ];
        for (from, status) in tries {
            let browser = client(&[("x-forwarded-for", from)]);
            let mut cover = Tab::open_with(browser, &format!("{web}/f/enquiry")).await;
            cover.presses("Start").await.is(status);
        }
    }
}

#[tokio::test]
async fn visitors_share_one_allowance_of_model_calls_and_go_on_without_it() {
    let (mut home, model) = (home_with_forms(), ModelServer::start().await);
    model
        .env()
        .iter()
        .for_each(|(name, value)| home.set(name, value));
    home.set("INTAKE_WEB_MODEL_DAILY_CALLS", "1");
    model.respond_with(|_| Reply::prose(""));
    let (_process, web) = serve(&home).await;
    for _ in 0..3 {
        let mut page = Tab::start(&format!("{web}/f/enquiry")).await;
        let rambling = "Well, we moved about a lot, but these days it is mostly Leeds, I suppose";
        page.says(rambling).await.is(200);
    }
    assert_eq!(model.requests().len(), 1);
}

#[tokio::test]
async fn an_abandoned_draft_is_erased_after_a_week_and_a_link_expires_after_30_days() {
    let home = home_with_forms();
    let (mut process, address) = serve(&home).await;
    let cover = format!("{address}/f/enquiry");
    let (draft, mut sent) = (Tab::start(&cover).await, Tab::start(&cover).await);
    submit_enquiry(&mut sent, "Leeds").await;
    process.kill().await.unwrap();

    let location = Location {
        database: home.path("intake.db"),
        key: None,
    };
    for (days, works) in [(6, [true, true]), (8, [false, true]), (31, [false, false])] {
        let now = Timestamp::now() + SignedDuration::from_hours(24 * days);
        let store = Store::open(&location, IfMissing::Create).await.unwrap();
        let catalogue = Catalogue::load(&store, Folder::Bundled, &[], now).await;
        let mut app = App::new(store, catalogue.unwrap());
        app.clock = Arc::new(move || now);
        app.confirmed_date = Some(jiff::tz::TimeZone::UTC.to_datetime(now).date());
        scheduled::expire(&app).await.unwrap();
        for (tab, works) in [&draft, &sent].into_iter().zip(works) {
            let token = Entrance::Token(tab.url.rsplit('/').next().unwrap().to_owned());
            assert_eq!(page::visit(&app, &token, 0).await.unwrap().is_some(), works);
        }
        app.store.close().await;
    }
    let records = records(&home, "enquiry").await;
    let statuses = Vec::from_iter(records.iter().map(|it| &it["status"]));
    assert_eq!(statuses, ["cancelled", "submitted"]);
}

#[tokio::test]
async fn inviting_somebody_again_renews_a_link_that_has_expired() {
    let home = home_with_forms();
    let location = Location {
        database: home.path("intake.db"),
        key: None,
    };
    let store = Store::open(&location, IfMissing::Create).await.unwrap();
    let folder = Folder::Disk(home.path("forms"));
    let files = folder.load_all().unwrap();
    let catalogue = Catalogue::load(&store, folder, &files, Timestamp::now()).await;
    let mut app = App::new(store, catalogue.unwrap());
    app.web.url = Some("https://forms.example.com".to_owned());
    let invitation = InvitationRequest {
        person: Invitee::Guest {
            name: None,
            email: Some("maya@example.org".to_owned()),
        },
        answers: Default::default(),
        due: None,
        round: Some("2027".to_owned()),
        language: None,
    };
    let form = api::form(&app, "handbook").unwrap();
    let (first, _) = api::invite(&app, &form, &invitation, None).await.unwrap();
    let (_, token) = first["link"].as_str().unwrap().rsplit_once('/').unwrap();
    let token = Entrance::Token(token.to_owned());

    app.clock = Arc::new(|| Timestamp::now() + SignedDuration::from_hours(24 * 45));
    assert!(page::visit(&app, &token, 0).await.unwrap().is_none());
    let (again, _) = api::invite(&app, &form, &invitation, None).await.unwrap();
    assert_eq!(again, first);
    assert!(page::visit(&app, &token, 0).await.unwrap().is_some());
    app.store.close().await;
}
