use serde_json::json;

use super::{ENQUIRY, home_with_forms, records, serve, submit_enquiry};
use crate::support::tab::{Tab, client};

#[tokio::test]
async fn only_a_public_form_has_a_page_and_only_start_stores_anything() {
    let home = home_with_forms();
    let (_process, web) = serve(&home).await;
    let unknown = Tab::open(&format!("{web}/f/nothing")).await;
    let mut private = Tab::open(&format!("{web}/f/handbook")).await;
    assert_eq!(private.is(404).html, unknown.html);

    let query = "source=newsletter&tier=gold&town=Leeds";
    let cover = Tab::open(&format!("{web}/f/enquiry?{query}")).await;
    assert!(records(&home, "enquiry").await.is_empty());
    let (mut once, mut twice) = (cover.clone(), cover);
    tokio::join!(once.presses("Start"), twice.presses("Start"));
    assert_eq!(once.lacks("newsletter").url, twice.url);
    let records = records(&home, "enquiry").await;
    assert_eq!(records.len(), 1);
    assert_eq!(records[0]["answers"], json!({"source": "newsletter"}));
}

#[tokio::test]
async fn a_visitor_is_offered_no_form_of_the_members_and_can_start_none() {
    let home = home_with_forms();
    let (_process, web) = serve(&home).await;
    let mut page = Tab::start(&format!("{web}/f/enquiry")).await;
    submit_enquiry(&mut page, "Leeds").await;
    for words in ["hello", "forms", "start handbook", "start"] {
        page.says(words).await.is(200).lacks("Handbook");
    }
    assert!(records(&home, "handbook").await.is_empty());
}

#[tokio::test]
async fn a_link_opens_only_its_own_interview_and_dies_when_that_is_cancelled() {
    let home = home_with_forms();
    let (_process, web) = serve(&home).await;
    let cover = format!("{web}/f/enquiry");
    let (mut own, other) = (Tab::start(&cover).await, Tab::start(&cover).await);
    let reference_end = web.len() + "/i/".len() + 6;
    let (reference, secret) = (&other.url[..reference_end], &own.url[reference_end..]);
    for wrong in [
        format!("{reference}{secret}"),
        reference.into(),
        format!("{web}/i/é"),
    ] {
        Tab::open(&wrong).await.is(404);
    }
    let stored = [home.path("intake.db"), home.path("intake.db-wal")].map(std::fs::read);
    let stored = stored.map(Result::unwrap).concat();
    assert!(!String::from_utf8_lossy(&stored).contains(secret));

    own.says("cancel")
        .await
        .presses("Yes")
        .await
        .has("ancelled");
    own.reload().await.is(404);
}

#[tokio::test]
async fn a_repeat_counts_once_and_words_from_an_outdated_tab_answer_nothing() {
    let home = home_with_forms();
    let (_process, web) = serve(&home).await;
    let mut page = Tab::start(&format!("{web}/f/enquiry")).await;
    let (mut repeat, mut outdated) = (page.clone(), page.clone());
    tokio::join!(page.says("Leeds"), repeat.says("Leeds"));
    assert_eq!(page.is(200).html, repeat.is(200).html);

    outdated.says("12").await.is(409).has("moved on");
    assert!(outdated.html.contains(r#"value="12""#));
    assert_eq!(
        records(&home, "enquiry").await[0]["answers"],
        json!({"town": "Leeds"})
    );
}

#[tokio::test]
async fn answers_stay_text_and_private_ones_are_masked() {
    let home = home_with_forms();
    home.form(
        "enquiry",
        &ENQUIRY.replace("town, type: text", "town, type: long_text"),
    );
    let (_process, web) = serve(&home).await;
    let mut page = Tab::start(&format!("{web}/f/enquiry")).await;
    page.says("Write to <img src=x> & Sons").await;
    page.has("Town: Write to &#60;img").lacks("<img");
    page.says("41234").await.has("Is it right?");
    page.has("Private answer").lacks("41234").lacks("41,234");
    page.presses("Submit").await.says("forms").await;
    page.presses("See").await.lacks("41234").lacks("41,234");
    assert_eq!(
        records(&home, "enquiry").await[0]["answers"]["salary"],
        41234
    );
}

#[tokio::test]
async fn the_page_speaks_the_first_of_the_browsers_languages_that_the_form_has() {
    let home = home_with_forms();
    let title = "languages: [en, de]\ntitle: {en: Enquiry, de: Anfrage}";
    home.form("enquiry", &ENQUIRY.replace("title: Enquiry", title));
    let (_process, web) = serve(&home).await;
    let browser = client(&[("accept-language", "fr-CH, en;q=0.5, de-CH;q=0.8")]);
    let mut page = Tab::open_with(browser, &format!("{web}/f/enquiry")).await;
    page.has("Anfrage");
    page.load(page.post(&[]))
        .await
        .unwrap()
        .has("Anfrage")
        .lacks("Enquiry");
    assert!(page.html.contains(r#"<html lang="de">"#));
}

#[tokio::test]
async fn another_site_can_neither_write_nor_frame_unless_it_is_named() {
    let mut home = home_with_forms();
    let policy = |tab: &Tab| {
        tab.headers["content-security-policy"]
            .to_str()
            .unwrap()
            .to_owned()
    };
    let (process, web) = serve(&home).await;
    let elsewhere = client(&[("origin", "https://www.example.com")]);
    let mut cover = Tab::open_with(elsewhere, &format!("{web}/f/enquiry")).await;
    assert!(policy(&cover).ends_with("frame-ancestors 'none'"));
    assert_eq!(cover.headers["referrer-policy"], "strict-origin");
    cover.presses("Start").await.is(403);
    assert!(records(&home, "enquiry").await.is_empty());
    { process }.kill().await.unwrap();

    home.set("INTAKE_WEB_EMBED", "https://www.example.com/");
    let (_process, web) = serve(&home).await;
    let cover = Tab::open(&format!("{web}/f/enquiry")).await;
    assert!(policy(&cover).ends_with("frame-ancestors https://www.example.com"));
}

#[tokio::test]
async fn a_faulty_setting_is_named_before_anything_is_made() {
    for (name, value) in [
        ("INTAKE_WEB_LISTEN", "8080"),
        ("INTAKE_WEB_URL", "https://example.com/forms"),
        ("INTAKE_WEB_EMBED", "*"),
        ("INTAKE_WEB_PROXIES", "nginx"),
        ("INTAKE_WEB_ACCENT", "red"),
        ("INTAKE_WEB_LOGO", "missing.png"),
    ] {
        let mut home = home_with_forms();
        home.set("INTAKE_WEB_LISTEN", "127.0.0.1:0");
        home.set(name, value);
        home.run(&["serve"]).await.failed_with(name);
        assert!(!home.path("intake.db").exists());
    }
}

#[tokio::test]
async fn with_no_chat_platform_a_visitor_is_not_taken_for_a_steps_reviewer() {
    let home = home_with_forms();
    let steps = "subject: '{{ town }}'\nsteps: [{name: budget, decide: true}]";
    home.form("enquiry", &format!("{steps}{ENQUIRY}"));
    let (_process, web) = serve(&home).await;
    let cover = format!("{web}/f/enquiry");
    let (mut other, mut own) = (Tab::start(&cover).await, Tab::start(&cover).await);
    submit_enquiry(&mut other, "Leeds").await;
    submit_enquiry(&mut own, "York").await;
    for words in ["forms", "hello"] {
        own.says(words)
            .await
            .is(200)
            .lacks("Leeds")
            .lacks("Steps waiting");
    }
}

#[tokio::test]
async fn the_doctor_finds_no_fault_in_serving_the_web_alone() {
    let mut home = home_with_forms();
    home.set("INTAKE_WEB_LISTEN", "127.0.0.1:0");
    let report = home.run(&["doctor"]).await.succeeded();
    assert!(!report.contains("FAULT"), "{report}");
}

#[tokio::test]
async fn a_cover_left_open_starts_afresh_once_its_interview_is_deleted() {
    let home = home_with_forms();
    let (_process, web) = serve(&home).await;
    let mut cover = Tab::open(&format!("{web}/f/enquiry")).await;
    let first = cover.clone().presses("Start").await.url.clone();
    let mut question = Tab::open(&format!("{first}/delete")).await;
    question.presses("Yes, delete").await.has("is deleted");
    cover.presses("Start").await.has("1 of");
}

#[tokio::test]
async fn nobody_is_promised_the_deletion_of_a_record_that_must_be_kept() {
    let home = home_with_forms();
    home.form("enquiry", &format!("keep: 2 years{ENQUIRY}"));
    let (_process, web) = serve(&home).await;
    let mut page = Tab::start(&format!("{web}/f/enquiry")).await;
    let mut question = Tab::open(&format!("{}/delete", page.url)).await;
    question.has("will be deleted");
    submit_enquiry(&mut page, "Leeds").await;
    question
        .reload()
        .await
        .has("until")
        .lacks("will be deleted");
}
