use reqwest::Method;
use serde_json::{Value, json};

use super::{Served, VENDOR};
use crate::support::venue::{Place, Venue};

#[tokio::test]
async fn pages_of_records_are_the_export_and_agree_with_the_description() {
    let api: Served = Served::start(&[("vendor", VENDOR)], &[]).await;
    for company in ["Acme", "Bolt", "Cog"] {
        api.submitted("vendor", company).await;
    }
    let post = api.bot.shows(&Place::Review, "").await;
    api.bot.venue.press(&api.bot.admin, &post, "Approve").await;
    api.bot.is_told(&api.bot.admin, "Approved").await;
    api.invite(
        "vendor",
        json!({"person": {"name": "Tom"}, "round": "2027"}),
    )
    .await;

    let list = async |query: &str| api.get(&format!("/forms/vendor/records?{query}")).await;
    let first = list("limit=2").await.is(200);
    let cursor = first["next"].as_str().unwrap();
    let second = list(&format!("limit=2&cursor={cursor}")).await.is(200);
    assert_eq!(second["next"], Value::Null);
    let paged = [&first, &second].map(|it| it["records"].as_array().unwrap().clone());
    let export = api.bot.home.run(&["export", "vendor"]).await.succeeded();
    assert_eq!(
        json!(paged.concat()),
        serde_json::from_str::<Value>(&export).unwrap()
    );

    let mut schema = api.get("/openapi.json").await.is(200);
    schema["$ref"] = json!("#/components/schemas/Record");
    schema["unevaluatedProperties"] = json!(false);
    for record in paged.concat() {
        jsonschema::validate(&schema, &record).unwrap();
    }
    for (query, count) in [
        ("status=approved", 1),
        ("status=invited&round=2027", 1),
        ("status=invited&round=2028", 0),
        ("since=2001-01-01", 3),
        ("since=2099-01-01T00:00:00Z", 0),
    ] {
        let records = list(query).await.is(200)["records"].take();
        assert_eq!(records.as_array().unwrap().len(), count, "{query}");
    }
    for (query, status) in [
        ("limit=0", 422),
        ("since=soon", 422),
        ("cursor=x", 422),
        ("state=draft", 400),
    ] {
        list(query).await.is(status);
    }
    assert!(
        api.journal()
            .await
            .contains("the API exported vendor as api, records: 2")
    );
}

#[tokio::test]
async fn erasing_takes_the_record_unless_it_has_to_be_kept() {
    let kept = format!("keep: 6 years{VENDOR}");
    let api: Served = Served::start(&[("vendor", VENDOR), ("kept", &kept)], &[]).await;
    let record = api.submitted("kept", "Acme").await;
    api.delete(&record).await.is(409);
    assert_eq!(api.get(&record).await.is(200)["answers"]["company"], "Acme");

    let record = api.submitted("vendor", "Bolt").await;
    api.delete(&record).await.is(204);
    api.get(&record).await.is(404);
    api.delete(&record).await.is(404);
    assert_eq!(api.journal().await.matches("the API erased").count(), 1);
}

#[tokio::test]
async fn an_upload_comes_back_whole_as_a_file_to_save() {
    let form = "title: Claim\ngroups: [{name: about, fields: [{name: receipt, type: file}]}]";
    let api: Served = Served::start(&[("claim", form)], &[]).await;
    let (bot, sam) = (&api.bot, &api.bot.admin);
    let person = json!({"platform": "slack", "id": sam.id});
    let record = api.invite("claim", json!({"person": person})).await;
    let dm = bot.hears(sam, "has a form for you").await;
    bot.taps(sam, &dm, "Start", "").await;
    bot.venue.upload(sam, "taxi fare.txt", b"<b>12</b>").await;
    bot.hears(sam, "✓").await;

    let path = format!("{record}/files/receipt");
    let file = api.request(Method::GET, &path).send().await.unwrap();
    let saved_as = &file.headers()["content-disposition"];
    assert_eq!(saved_as, "attachment; filename*=UTF-8''taxi%20fare.txt");
    assert_eq!(file.text().await.unwrap(), "<b>12</b>");
    api.get(&format!("{path}?index=1")).await.is(404);
    api.get(&format!("{record}/files/other")).await.is(404);
    assert!(
        api.journal()
            .await
            .contains("the API read the file receipt")
    );
}
