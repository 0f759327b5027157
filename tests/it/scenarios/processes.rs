//! The three example processes, from their guides to their exports.

use serde_json::{Value, json};

use super::forms::form;
use crate::support::{
    bot::{Bot, on_both_platforms},
    venue::{Place, Seen, User, Venue},
};

on_both_platforms!(
    a_new_starter_goes_from_a_spreadsheet_to_one_record,
    a_claim_goes_to_the_manager_in_the_directory_and_then_to_finance,
    a_declaration_is_posted_only_if_it_discloses_and_is_offered_again_next_round,
    a_person_is_picked_or_named_and_nobody_approves_their_own_request,
);

async fn run<V: Venue>(bot: &Bot<V>, arguments: &[&str], list: String) {
    bot.home.write("list.csv", list);
    bot.home.run(arguments).await.succeeded();
}

async fn records<V: Venue>(bot: &Bot<V>, form: &str) -> Value {
    bot.home.run(&["audit", "verify"]).await.succeeded();
    serde_json::from_str(&bot.home.run(&["export", form]).await.succeeded()).unwrap()
}

/// Presses Start, says each line, and presses Submit.
async fn fill_in<V: Venue>(bot: &Bot<V>, user: &User, dm: &Seen, lines: &[&str]) -> Seen {
    let mut reply = bot.taps(user, dm, "Start", "").await;
    for line in lines {
        reply = bot.says(user, line, "").await;
    }
    bot.taps(user, &reply, "Submit", "").await
}

async fn a_new_starter_goes_from_a_spreadsheet_to_one_record<V: Venue>() {
    let bot = Bot::<V>::serving(&[]).await;
    let [maya, tom, ian] = ["Maya", "Tom", "Ian"].map(|name| bot.member(name));
    bot.venue.admit_to_review(&ian);
    let list = format!(
        "person,full_name,manager,start_date,pay_band\n{},Maya Okafor,{},2099-03-02,Band 7\n",
        maya.id, tom.id
    );
    run(&bot, &["invite", "new_starter", "list.csv"], list).await;
    let invitation = bot.hears(&maya, "New starter · Maya Okafor").await;
    fill_in(&bot, &maya, &invitation, &["Berlin", "skip"]).await;

    let kit = bot
        .hears(&tom, "Equipment: New starter · Maya Okafor")
        .await;
    kit.has("Berlin").lacks("Band 7");
    fill_in(&bot, &tom, &kit, &["Linux", "2400"]).await;
    let budget = bot.shows(&Place::Review, "Budget: New starter").await;
    bot.presses(&bot.admin, &budget, "Approve", "Approved")
        .await;
    let handover = bot.shows(&Place::Review, "Handover: New starter").await;
    bot.presses(&ian, &handover, "Take this", "is yours").await;
    let handover = bot.hears(&ian, "Linux").await;
    fill_in(&bot, &ian, &handover, &["LT-0042"]).await;
    bot.hears(&maya, "has been approved").await;

    let record = records(&bot, "new_starter").await[0].take();
    let answers = ["pay_band", "laptop", "asset_tag"].map(|it| record["answers"][it].clone());
    assert_eq!(answers, ["Band 7", "Linux", "LT-0042"]);
    let people = [0, 1, 2].map(|step| record["steps"][step]["by"]["name"].clone());
    assert_eq!(people, ["Tom", "Sam", "Ian"]);
    assert_eq!(record["decision"]["at"], record["steps"][1]["at"]);
    let to_maya = bot.venue.messages(&Place::Dm(maya));
    assert!(to_maya.iter().all(|it| !it.text.contains("Band 7")));
    bot.finish();
}

async fn a_claim_goes_to_the_manager_in_the_directory_and_then_to_finance<V: Venue>() {
    let bot = Bot::<V>::serving(&[]).await;
    let [ada, tom] = ["Ada", "Tom"].map(|name| bot.member(name));
    let list = format!("person,manager\n{},{}\n", ada.id, tom.id);
    run(&bot, &["directory", "list.csv"], list).await;
    let claim = async |who: &User, amount| {
        let invitation = bot.invite("expense_claim", who).await;
        let lines = ["Lisbon trip", "Hotel", "yesterday", amount, "skip", "done"];
        fill_in(&bot, who, &invitation, &lines).await;
    };

    claim(&ada, "120").await;
    let dm = bot.hears(&tom, "yours to decide").await;
    bot.taps(&tom, &dm, "Approve", "Approved").await;
    bot.hears(&ada, "has been approved").await;

    claim(&ada, "900").await;
    let dm = bot.hears(&tom, "Lisbon trip").await;
    bot.taps(&tom, &dm, "Approve", "Approved").await;
    let finance = bot.shows(&Place::Review, "Finance: Expense claim").await;
    bot.presses(&bot.admin, &finance, "Approve", "Approved")
        .await;
    bot.hears(&ada, "has been approved").await;

    claim(&tom, "50").await;
    bot.shows(&Place::Review, "nobody is named to do it").await;
    let records = records(&bot, "expense_claim").await;
    let finance = [0, 1, 2].map(|index| records[index]["steps"][1]["status"].clone());
    assert_eq!(finance, ["skipped", "approved", "pending"]);
    bot.finish();
}

async fn a_declaration_is_posted_only_if_it_discloses_and_is_offered_again_next_round<V: Venue>() {
    let bot = Bot::<V>::serving(&[]).await;
    let [ada, bo] = ["Ada", "Bo"].map(|name| bot.member(name));
    let invite = async |round, people: String| {
        let arguments = ["invite", "yearly_declaration", "list.csv", "--round", round];
        run(&bot, &arguments, format!("person\n{people}\n")).await;
    };
    invite("2027", format!("{}\n{}", ada.id, bo.id)).await;
    let invitation = bot.hears(&ada, "has a form for you").await;
    let receipt = fill_in(&bot, &ada, &invitation, &["no", "no", "I agree"]).await;
    receipt.has("complete as it stands");
    let invitation = bot.hears(&bo, "has a form for you").await;
    fill_in(
        &bot,
        &bo,
        &invitation,
        &["no", "yes", "My sister works at Acme", "I agree"],
    )
    .await;
    bot.shows(&Place::Review, "Bo").await.lacks("Acme");

    invite("2028", ada.id.clone()).await;
    let invitation = bot.hears(&ada, "has a form for you").await;
    fill_in(&bot, &ada, &invitation, &["Nothing has changed", "I agree"]).await;
    let records = records(&bot, "yearly_declaration").await;
    let is_complete = |it: &Value| (it["round"].clone(), it["completed_at"].is_string());
    let rounds: Vec<_> = records
        .as_array()
        .unwrap()
        .iter()
        .map(is_complete)
        .collect();
    assert_eq!(
        json!(rounds),
        json!([["2027", true], ["2027", false], ["2028", true]])
    );
    bot.finish();
}

async fn a_person_is_picked_or_named_and_nobody_approves_their_own_request<V: Venue>() {
    let mut bot = Bot::<V>::prepare().await;
    let [ada, tom, _] = ["Ada", "Tom Baker", "Eve Stone"].map(|name| bot.member(name));
    let managers = bot.venue.role(&[&ada, &tom]);
    let field = format!(
        "{{name: manager, type: person, among: {{{}: ['{managers}']}}}}",
        V::NAME
    );
    let steps = "multiple: true\nsteps: [{name: leave, by: manager, decide: true}]";
    bot.home.form("leave", &form("Leave", steps, &[field]));
    bot.start().await;

    bot.begin("leave", &ada).await;
    bot.says(&ada, "Eve Stone", "couldn't find anybody").await;
    let summary = bot.says(&ada, "Tom Baker", "✓").await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    bot.hears(&tom, "yours to decide").await;

    let question = bot.begin("leave", &ada).await;
    bot.venue.pick_person(&ada, &question, &ada).await;
    let summary = bot.hears(&ada, "✓").await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    bot.shows(&Place::Review, "the one who sent the form").await;
    bot.finish();
}
