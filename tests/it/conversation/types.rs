//! The types and the logic that need more than one plain answer.

use intake::{
    chat::Menu,
    interview::{Received, Timing, upload_limit},
    value::FileRef,
};
use serde_json::{Value::Null, json};

use crate::support::chat::{Chat, fields};

fn offices(kind: &str, count: usize) -> String {
    let options: Vec<_> = (1..=count).map(|n| format!("Site {n}")).collect();
    fields(&format!(
        "{{name: office, type: {kind}, options: [{}]}}",
        options.join(", ")
    ))
}

const CONTACTS: &str = "
title: Contacts
locale: en-GB
groups:
  - name: contacts
    label: Contact
    repeat: {min: 1, max: 3}
    fields:
      - {name: contact_name, label: Name, type: text}
      - {name: age, type: integer}
";

pub const CONTRACT: &str = r#"
title: Contract
locale: en-GB
groups:
  - name: job
    fields:
      - {name: contract, type: choice, options: [Permanent, Fixed term]}
      - {name: start_date, type: date, min: today}
      - name: end_date
        type: date
        when: contract == "Fixed term"
        rules: [{check: end_date > start_date, message: The end must come after the start.}]
      - {name: hours, type: integer}
      - {name: yearly_hours, type: computed, value: hours * 52}
"#;

#[tokio::test]
async fn a_long_list_of_options_comes_in_pages() {
    let mut chat = Chat::guided(&offices("choice", 230)).await;
    assert_eq!(chat.reply.menus.len(), 4);
    assert!(
        chat.reply
            .menus
            .iter()
            .all(|menu| menu.options.len() == Menu::MAX_OPTIONS)
    );
    chat.taps("More options").await;
    chat.says("more options").await;
    chat.hears("Page 3 of 3");
    chat.picks(&["Site 229"]).await;
    assert_eq!(chat.answer("office"), "Site 229");
    chat.finish();
}

#[tokio::test]
async fn several_options_can_be_picked_named_or_numbered() {
    let mut chat = Chat::guided(&offices("multi_choice", 5)).await;
    chat.picks(&["Site 4", "Site 2"]).await;
    assert_eq!(chat.answer("office"), json!(["Site 2", "Site 4"]));
    chat.says_each(&["back", "site 1 and site 5"]).await;
    assert_eq!(chat.answer("office"), json!(["Site 1", "Site 5"]));
    chat.says_each(&["back", "3, 2"]).await;
    assert_eq!(chat.answer("office"), json!(["Site 2", "Site 3"]));
}

#[tokio::test]
async fn picks_from_several_menus_add_up_until_done() {
    let mut chat = Chat::guided(&offices("multi_choice", 130)).await;
    chat.taps("Done").await;
    chat.hears("at least one");
    chat.picks(&["Site 1", "Site 2"]).await;
    chat.picks(&["Site 3"]).await;
    chat.taps("More options").await;
    chat.picks(&["Site 130"]).await;
    chat.hears("Picked so far: Site 3, Site 130");
    chat.taps("Done").await;
    assert_eq!(chat.answer("office"), json!(["Site 3", "Site 130"]));
    chat.finish();
}

#[tokio::test]
async fn only_i_agree_at_its_own_question_gives_consent() {
    let form = fields(
        "{name: city, type: text}\n{name: terms, type: consent, ask: You may keep my details.}",
    );
    let mut chat = Chat::guided(&form).await;
    chat.says_each(&["change terms to I agree", "I agree", "Leeds"])
        .await;
    chat.hears("You may keep my details.");
    chat.says("yes").await;
    chat.hears("Only “I agree” counts");
    chat.says("no").await;
    chat.hears("can't be sent without it");
    assert_eq!(chat.answer("terms"), Null);
    chat.says("i agree").await;
    assert_eq!(chat.answer("terms"), true);
    chat.finish();
}

#[tokio::test]
async fn a_file_is_checked_and_one_sent_out_of_turn_is_asked_about() {
    let file = |name: &str| {
        vec![Received::File(FileRef {
            name: name.to_owned(),
            size: 10,
            sha256: "ab".repeat(32),
        })]
    };
    let form = fields(
        "{name: city, type: text}\n{name: cv, label: CV, type: file, accept: [pdf], max_size: 2048}",
    );
    let mut chat = Chat::guided(&form).await;
    assert_eq!(upload_limit(&chat.interview()), Some(2048));
    chat.sends("", file("cv.pdf"), Timing::AfterQuestion).await;
    chat.hears("Use cv.pdf for CV?");
    chat.says_each(&["no", "Leeds", "here it comes"]).await;
    chat.hears("I need a file");
    assert_eq!(chat.answer("city"), "Leeds");
    chat.hears("One file or several: PDF, up to 2 KB each.");
    for (files, reason) in [
        (file("cv.exe"), "type of file"),
        (vec![Received::TooLarge("scan.pdf".into())], "over 2 KB"),
        (vec![Received::Lost("scan.pdf".into())], "send it again"),
    ] {
        chat.sends("", files, Timing::AfterQuestion).await;
        chat.hears(reason);
    }
    chat.sends("here you go", file("cv.pdf"), Timing::AfterQuestion)
        .await;
    assert_eq!(chat.answer("cv")["name"], "cv.pdf");
    chat.says("submit").await;
    assert_eq!(upload_limit(&chat.interview()), None);
    chat.finish();
}

#[tokio::test]
async fn entries_can_be_added_changed_and_removed() {
    let mut chat = Chat::guided(CONTACTS).await;
    chat.says_each(&["Ann", "30", "yes", "Bob", "40", "yes", "Cy", "50"])
        .await;
    chat.hears("Here is everything");
    chat.says("change age 2 to 41").await;
    chat.hears("✓ Age 2: 40 → 41");
    chat.taps("Change").await;
    chat.picks(&["Remove Contact 1"]).await;
    chat.hears("Add another?");
    chat.taps("No").await;
    assert_eq!(chat.answer("contacts[0].age"), 41);
    assert_eq!(chat.answer("contacts[1].contact_name"), "Cy");
    assert_eq!(chat.answer("contacts[2].contact_name"), Null);

    chat.says_each(&["add contact", "Di", "60", "submit"]).await;
    assert_eq!(chat.state().submission.as_ref().unwrap().answers.len(), 6);
    chat.finish();
}

#[tokio::test]
async fn an_entry_added_by_mistake_goes_with_back_or_skip() {
    let mut chat = Chat::guided(CONTACTS).await;
    chat.says_each(&["Ann", "30", "yes", "back"]).await;
    chat.hears("Add another?");
    chat.says_each(&["yes", "skip"]).await;
    chat.hears("Here is everything");
    chat.finish();
}

#[tokio::test]
async fn a_change_rechecks_what_depends_on_it() {
    let mut chat = Chat::guided(CONTRACT).await;
    chat.says_each(&["fixed term", "4 Jan 2027", "1 Jan 2027"])
        .await;
    chat.hears("The end must come after the start.");
    assert_eq!(chat.answer("end_date"), Null);
    chat.says_each(&["1 March 2027", "10"]).await;
    chat.hears("Yearly hours: 520");

    chat.says("change start date to 1 April 2027").await;
    chat.hears("End date: The end must come after the start.");
    assert!(!chat.buttons().contains(&"Keep mine"));
    chat.says("change contract to permanent").await;
    chat.hears("Here is everything");
    assert_eq!(chat.answer("end_date"), Null);

    chat.says("change start date to 4 Jan 2027 and contract to fixed term")
        .await;
    chat.hears("End date: Mon 1 Mar 2027");
    chat.finish();
}

#[tokio::test]
async fn a_number_is_no_position_among_options_that_have_numbers() {
    let sizes = "[1-10, 11-50, 51-200, 200+]";
    let years = "[Under 1, 1-2, 3-5, Over 5]";
    for (options, message, stored) in [
        (sizes, "4", Some("1-10")),
        (sizes, "twenty-five", Some("11-50")),
        (sizes, "1,500", Some("200+")),
        (sizes, "200", None),
        (years, "5", Some("3-5")),
        (years, "0.5", Some("Under 1")),
        ("[Under 6 months, 1-2 years]", "4", None),
        ("[Nobody, One, Two]", "2", Some("Two")),
        ("[Windows 10, Windows 11]", "2", None),
        ("[Mac, Linux]", "2", Some("Linux")),
    ] {
        let form = fields(&format!("{{name: it, type: choice, options: {options}}}"));
        let mut chat = Chat::guided(&form).await;
        chat.says(message).await;
        assert_eq!(chat.answer("it").as_str(), stored, "{message} of {options}");
    }
}

#[tokio::test]
async fn an_empty_file_is_refused() {
    let mut chat = Chat::guided(&fields("{name: cv, type: file}")).await;
    let empty = Received::File(FileRef {
        name: "cv.pdf".to_owned(),
        size: 0,
        sha256: "ab".repeat(32),
    });
    chat.sends("", vec![empty], Timing::AfterQuestion).await;
    chat.hears("That file is empty.");
    assert!(chat.state().answers.values.is_empty());
}
