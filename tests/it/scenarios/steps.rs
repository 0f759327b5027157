//! A form with steps: whose each is, what they see, and what no button can do.

use std::time::Duration;

use serde_json::{Value, json};

use super::{
    clockwork::let_days_pass,
    forms::{form, reviewed_by},
};
use crate::support::{
    bot::{Bot, eventually, on_both_platforms},
    discord,
    home::Home,
    slack,
    venue::{Fault, PATIENCE, Place, Seen, User, Venue},
};

on_both_platforms!(
    steps_run_in_order_across_restarts_and_make_one_record,
    a_step_refuses_every_wrong_person_and_every_old_button,
    an_admin_cannot_pick_their_own_approver,
    an_owner_cannot_give_a_step_to_themselves,
    a_renamed_step_keeps_its_reviewers_whatever_was_tried_in_the_terminal,
    a_changed_value_is_decided_again,
    changes_go_to_the_step_that_gave_the_answer,
    only_the_last_decision_can_be_reopened,
    a_step_whose_person_cannot_be_reached_goes_to_its_reviewers,
    erasing_a_step_taker_leaves_the_record_and_erasing_the_requester_takes_all,
    a_waiting_step_is_reminded_and_its_owner_is_told_once_that_it_is_overdue,
    a_step_alongside_the_start_sees_nothing_of_the_draft,
    what_needs_no_review_is_complete_as_it_stands,
    review_when_governs_only_the_steps_that_are_the_forms_review,
    an_approval_of_an_old_value_is_neither_shown_nor_kept,
    a_step_asked_for_again_stays_with_whoever_it_was_moved_to,
    all_of_somebodys_steps_move_but_the_callers_own,
    a_question_from_a_dm_step_is_answered_in_that_dm,
    an_erased_step_taker_is_named_in_no_post_and_no_dm,
    an_admin_calls_off_a_request_that_waits_for_its_steps,
    a_step_dropped_before_its_turn_goes_to_the_channel_that_it_had,
    a_steps_answer_given_at_the_start_is_not_asked_and_not_shown_to_the_person,
    a_step_alongside_the_start_follows_a_corrected_answer,
    a_step_alongside_the_start_does_not_hold_an_invitation_to_an_old_version,
    the_decision_between_steps_is_the_latest_steps,
    a_step_runs_when_its_condition_hangs_on_an_answer_left_out,
);

const CLAIM: &str = "steps:
  - {name: manager, decide: true, reveal: [diet], due: 3 days}
  - {name: finance, decide: true, when: amount > 500}";

const ORDER: &str = "steps:
  - {name: kit, fill: [kit]}
  - {name: budget, decide: true, when: cost > 2000}";

fn trip(settings: &str) -> String {
    let kit = "  - name: kit\n    fields:\n      - {name: cost, type: integer, ask: 'What does {{ place }} cost?'}\n";
    let kit = if settings.contains("fill: [kit]") {
        kit
    } else {
        ""
    };
    format!(
        "title: Trip\nsubject: '{{{{ place }}}}'\nmultiple: true\n{settings}\ngroups:\n  - name: trip\n    fields:\n      \
         - {{name: place, type: text}}\n      - {{name: diet, type: text, private: true}}\n      \
         - {{name: amount, type: integer}}\n{kit}"
    )
}

/// Ada asks; Tom and Fay can see the review channel.
struct Office<V> {
    bot: Bot<V>,
    ada: User,
    tom: User,
    fay: User,
}

impl<V: Venue> Office<V> {
    async fn serving(settings: impl FnOnce(&User) -> String) -> Self {
        let mut bot = Bot::<V>::prepare().await;
        let [ada, tom, fay] = ["Ada", "Tom", "Fay"].map(|name| bot.member(name));
        [&ada, &tom, &fay]
            .into_iter()
            .for_each(|it| bot.venue.admit_to_review(it));
        bot.home.form("trip", &trip(&settings(&fay)));
        bot.start().await;
        Self { bot, ada, tom, fay }
    }

    /// Gives the first step's post.
    async fn submit(&self, amount: &str) -> Seen {
        self.bot
            .submit("trip", &self.ada, &["Lisbon", "coeliac", amount])
            .await
    }

    /// Gives the DM that Tom gets.
    async fn hand_to_tom(&self, post: &Seen) -> Seen {
        let options = [("id", post.reference()), ("user", &self.tom.id)];
        self.bot
            .admin("form reassign", &options, "is now with")
            .await;
        self.bot.hears(&self.tom, "Lisbon").await
    }

    /// Tom takes the step and submits this cost.
    async fn fill_in(&self, post: &Seen, cost: &str) {
        let Self { bot, tom, .. } = self;
        bot.presses(tom, post, "Take this", "is yours").await;
        let dm = bot.hears(tom, "yours to fill in").await;
        bot.taps(tom, &dm, "Start", "What does Lisbon cost?").await;
        let summary = bot.says(tom, cost, "✓").await;
        bot.taps(tom, &summary, "Submit", "").await;
    }

    async fn posted(&self, words: &str) -> Seen {
        self.bot.shows(&Place::Review, words).await
    }

    async fn record(&self) -> Value {
        record(&self.bot.home).await
    }

    async fn finish(self) {
        self.bot.home.run(&["audit", "verify"]).await.succeeded();
        self.bot.finish();
    }
}

async fn record(home: &Home) -> Value {
    let records = home.run(&["export", "trip"]).await.succeeded();
    serde_json::from_str::<Value>(&records).unwrap()[0].take()
}

fn statuses(record: &Value) -> Value {
    let steps = record["steps"].as_array().unwrap().iter();
    steps.map(|step| step["status"].clone()).collect()
}

async fn steps_run_in_order_across_restarts_and_make_one_record<V: Venue>() {
    let mut office = Office::<V>::serving(|_| ORDER.into()).await;
    let kit = office.submit("10").await;
    kit.has("Kit: Trip · Lisbon, from").lacks("coeliac");
    office.bot.my_forms(&office.ada, "waiting for Kit").await;
    office.fill_in(&kit, "2500").await;
    office.bot.kill().await;
    office.bot.start().await;

    let Office { bot, ada, fay, .. } = &office;
    let budget = office.posted("Budget: Trip").await;
    budget.has("Cost: 2");
    bot.stamped(&kit, "Filled in by").await;
    assert_eq!(office.record().await["status"], "submitted");
    bot.presses(fay, &budget, "Approve", "Approved").await;
    bot.hears(ada, "has been approved").await;
    let record = office.record().await;
    assert_eq!(statuses(&record), json!(["done", "approved"]));
    assert_eq!(
        (&record["status"], &record["answers"]["cost"]),
        (&json!("approved"), &json!(2500))
    );
    assert!(record["completed_at"].is_string() && record["steps"][0].to_string().contains("Tom"));
    bot.says(ada, &format!("see {}", kit.reference()), "Lisbon")
        .await
        .lacks("Cost");

    let kit = office.submit("10").await;
    office.fill_in(&kit, "900").await;
    bot.hears(ada, "is complete").await;
    bot.admin("form status", &[], "1 complete")
        .await
        .lacks("waiting");
    office.finish().await;
}

async fn a_step_refuses_every_wrong_person_and_every_old_button<V: Venue>() {
    let office = Office::<V>::serving(|_| CLAIM.into()).await;
    let Office { bot, ada, tom, fay } = &office;
    let post = office.submit("900").await;
    post.lacks("coeliac");
    for button in ["Approve", "Request changes", "Evidence"] {
        bot.presses(ada, &post, button, "your own form").await;
    }
    let options = [("id", post.reference()), ("user", &ada.id)];
    bot.admin("form reassign", &options, "own form").await;
    bot.venue.command(fay, "form reassign", &options).await;
    bot.is_told(fay, "Only admins").await;
    bot.presses(fay, &post, "Evidence", "coeliac").await;

    let dm = office.hand_to_tom(&post).await;
    dm.has("coeliac");
    bot.presses(&bot.admin, &post, "Approve", "out of date")
        .await;
    bot.my_forms(tom, "Steps waiting for you (1)")
        .await
        .has("waiting for under an hour");
    bot.my_forms(ada, "waiting for Manager (Tom)").await;
    bot.taps(tom, &dm, "Approve", "Approved").await;
    let finance = office.posted("Finance: Trip").await;
    bot.taps(tom, &dm, "Approve", "out of date").await;
    bot.presses(tom, &finance, "Approve", "two steps").await;
    bot.presses(fay, &finance, "Evidence", "Lisbon")
        .await
        .lacks("coeliac");
    assert_eq!(
        statuses(&office.record().await),
        json!(["approved", "open"])
    );

    bot.rejects(fay, &finance, "Too dear", "Rejected").await;
    bot.hears(ada, "Too dear").await;
    office.posted("Too dear").await;
    let record = office.record().await;
    assert_eq!(record["status"], "rejected");
    assert!(record["completed_at"].is_string());
    office.finish().await;
}

async fn an_admin_cannot_pick_their_own_approver<V: Venue>() {
    let office = Office::<V>::serving(|_| CLAIM.into()).await;
    let Office { bot, tom, .. } = &office;
    let post = bot
        .submit("trip", &bot.admin, &["Lisbon", "coeliac", "10"])
        .await;
    let options = [("id", post.reference()), ("user", &tom.id)];
    bot.admin("form reassign", &options, "your own form").await;
    bot.presses(&bot.admin, &post, "Approve", "your own form")
        .await;
    let refusal = bot
        .admin("form audit", &options[..1], "cannot review your own")
        .await;
    assert!(refusal.files.is_empty());
    office.finish().await;
}

async fn an_owner_cannot_give_a_step_to_themselves<V: Venue>() {
    let owned = |fay: &User| format!("owners: {{{}: [\"{}\"]}}\n{CLAIM}", V::NAME, fay.id);
    let office = Office::<V>::serving(owned).await;
    let Office { bot, tom, fay, .. } = &office;
    let post = office.submit("10").await;
    for (to, reply) in [(fay, "Only admins"), (tom, "is now with")] {
        let options = [("id", post.reference()), ("user", &to.id)];
        bot.venue.command(fay, "form reassign", &options).await;
        bot.is_told(fay, reply).await;
    }
    bot.hears(tom, "Lisbon").await;
    office.finish().await;
}

async fn a_renamed_step_keeps_its_reviewers_whatever_was_tried_in_the_terminal<V: Venue>() {
    let mut bot = Bot::<V>::prepare().await;
    let [ada, tom, fay] = ["Ada", "Tom", "Fay"].map(|name| bot.member(name));
    bot.venue.admit_to_review(&tom);
    bot.venue.admit_to_review(&fay);
    let review = reviewed_by::<V>(&bot.venue.role(&[&fay]));
    let yaml = |name: &str| {
        trip(&format!(
            "steps: [{{name: {name}, decide: true, {review}}}]"
        ))
    };
    bot.home.form("trip", &yaml("finance"));
    bot.start().await;
    let post = bot.submit("trip", &ada, &["Lisbon", "coeliac", "10"]).await;
    bot.home
        .write("trip.yaml", trip("steps: [{name: finance, decide: true}]"));
    bot.home.run_with(&["chat", "trip.yaml"], "").await;
    let renamed = yaml("budget");
    bot.venue
        .publish(&bot.admin, "trip.yaml", renamed.as_bytes())
        .await;
    bot.is_told(&bot.admin, "as version 3").await;
    bot.presses(&tom, &post, "Approve", "Only this form's reviewers")
        .await;
    bot.presses(&fay, &post, "Approve", "Approved").await;
    bot.finish();
}

async fn a_changed_value_is_decided_again<V: Venue>() {
    let office = Office::<V>::serving(|_| CLAIM.into()).await;
    let Office { bot, ada, tom, fay } = &office;
    let first = office.submit("900").await;
    bot.presses(tom, &first, "Approve", "Approved").await;
    let mut finance = office.posted("Finance: Trip").await;
    for (amount, asked_next) in [("900", "Finance: Trip"), ("9000", "Manager: Trip")] {
        bot.sends_back(fay, &finance, &["Amount"], "Check it").await;
        office.posted("Check it").await;
        bot.hears(ada, "Check it").await;
        let summary = bot.says(ada, amount, "").await;
        bot.taps(ada, &summary, "Submit", "").await;
        let old = std::mem::replace(&mut finance, office.posted(asked_next).await);
        bot.presses(fay, &old, "Approve", "out of date").await;
    }
    assert_eq!(
        statuses(&office.record().await),
        json!(["open", "returned"])
    );
    office.finish().await;
}

async fn changes_go_to_the_step_that_gave_the_answer<V: Venue>() {
    let office = Office::<V>::serving(|_| ORDER.into()).await;
    let Office { bot, ada, tom, fay } = &office;
    office.fill_in(&office.submit("10").await, "2500").await;
    let budget = office.posted("Budget: Trip").await;
    bot.sends_back(fay, &budget, &["Cost"], "Find a cheaper one")
        .await;
    office.posted("Find a cheaper one").await;
    bot.hears(tom, "Find a cheaper one").await;
    let summary = bot.says(tom, "1500", "✓").await;
    bot.taps(tom, &summary, "Submit", "").await;
    bot.hears(ada, "is complete").await;
    let record = office.record().await;
    assert_eq!(statuses(&record), json!(["done", "skipped"]));
    assert_eq!(record["answers"]["cost"], 1500);
    office.finish().await;
}

async fn only_the_last_decision_can_be_reopened<V: Venue>() {
    let office = Office::<V>::serving(|_| CLAIM.into()).await;
    let Office { bot, ada, tom, fay } = &office;
    let first = office.submit("900").await;
    bot.presses(tom, &first, "Approve", "Approved").await;
    let second = office.posted("Finance: Trip").await;
    bot.presses(fay, &second, "Approve", "Approved").await;
    bot.hears(ada, "has been approved").await;
    let first = bot.stamped(&first, "Approved by").await;
    bot.presses(tom, &first, "Reopen", "Only the last").await;
    let second = bot.stamped(&second, "Approved by").await;
    bot.presses(ada, &second, "Reopen", "your own form").await;
    bot.presses(fay, &second, "Reopen", "Reopened").await;
    bot.hears(ada, "has been reopened").await;
    office.posted("Finance: Trip").await;
    let record = office.record().await;
    assert_eq!(statuses(&record), json!(["approved", "open"]));
    assert!(record["status"] == "submitted" && record["completed_at"].is_null());
    office.finish().await;
}

async fn a_step_whose_person_cannot_be_reached_goes_to_its_reviewers<V: Venue>() {
    let office = Office::<V>::serving(|_| ORDER.into()).await;
    let Office { bot, tom, fay, .. } = &office;
    let post = office.submit("10").await;
    bot.presses(tom, &post, "Take this", "is yours").await;
    let dm = bot.hears(tom, "yours to fill in").await;
    bot.presses(fay, &post, "Take this", "already taken").await;
    bot.taps(tom, &dm, "Give it back", "given").await;
    bot.hears(tom, "no longer needed").await;
    let post = office.posted("gave it back").await;

    office.hand_to_tom(&post).await;
    bot.venue.set_writable(&Place::Dm(fay.clone()), false);
    let options = [("user", &*fay.id), ("from", &tom.id)];
    bot.admin("form reassign", &options, "is now with").await;
    bot.hears(tom, "no longer needed").await;
    office.posted("cannot send a DM").await;
    office.finish().await;
}

async fn erasing_a_step_taker_leaves_the_record_and_erasing_the_requester_takes_all<V: Venue>() {
    let office = Office::<V>::serving(|_| ORDER.into()).await;
    let Office { bot, ada, tom, fay } = &office;
    let shows = |who: &User| {
        let messages = bot.venue.messages(&Place::Dm(who.clone()));
        messages.iter().any(|it| it.text.contains("Lisbon"))
    };
    let kit = office.submit("10").await;
    office.fill_in(&kit, "2500").await;
    let budget = office.posted("Budget: Trip").await;
    bot.admin("form erase", &[("user", &tom.id)], "Erased")
        .await;
    eventually("Tom's DMs to go", || (!shows(tom)).then_some(())).await;
    let record = office.record().await;
    assert!(record["answers"]["cost"] == 2500 && !record.to_string().contains("Tom"));
    let log = bot.home.run(&["audit", "show", kit.reference()]).await;
    assert!(!log.succeeded().contains("Tom"));

    let options = [("id", budget.reference()), ("user", &fay.id)];
    bot.admin("form reassign", &options, "is now with").await;
    let dm = bot.hears(fay, "yours to decide").await;
    bot.admin("form erase", &[("user", &ada.id)], "Erased")
        .await;
    office.posted("has been erased").await;
    assert!(!shows(fay), "{}", dm.text);
    assert_eq!(bot.venue.messages(&Place::Review).len(), 1);
    office.finish().await;
}

async fn a_waiting_step_is_reminded_and_its_owner_is_told_once_that_it_is_overdue<V: Venue>() {
    let owned = |owner: &User| format!("{CLAIM}\nowners: {{{}: ['{}']}}", V::NAME, owner.id);
    let mut office = Office::<V>::serving(owned).await;
    office.hand_to_tom(&office.submit("10").await).await;
    let sent = let_days_pass(&mut office.bot, 10).await;
    let count = |to: &User, words| {
        let theirs = sent
            .iter()
            .filter(|(_, it)| it.place == Place::Dm(to.clone()));
        theirs.filter(|(_, it)| it.text.contains(words)).count()
    };
    assert_eq!(
        (
            count(&office.tom, "A reminder"),
            count(&office.fay, "Overdue"),
            sent.len()
        ),
        (3, 1, 4)
    );
}

async fn a_step_alongside_the_start_sees_nothing_of_the_draft<V: Venue>() {
    let steps = "steps: [{name: kit, fill: [kit], alongside: true}]";
    let mut bot = Bot::<V>::prepare().await;
    bot.home
        .form("trip", &trip(steps).replace("{{ place }} cost", "it cost"));
    bot.start().await;
    let (ada, admin) = (bot.member("Ada"), &bot.admin);
    bot.begin("trip", &ada).await;
    let post = bot.shows(&Place::Review, "Kit: Trip").await;
    let summary = bot.answers(&ada, &["Lisbon", "coeliac", "10"]).await;
    bot.presses(admin, &post, "Take this", "is yours").await;
    let dm = bot.hears(admin, "yours to fill in").await;
    dm.lacks("Lisbon");
    bot.taps(admin, &dm, "Start", "What does it cost?").await;
    let own = bot.says(admin, "900", "✓").await;
    bot.taps(admin, &own, "Submit", "").await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    bot.hears(&ada, "is complete").await;
    assert_eq!(record(&bot.home).await["answers"]["cost"], 900);
    bot.finish();
}

async fn what_needs_no_review_is_complete_as_it_stands<V: Venue>() {
    let office = Office::<V>::serving(|_| "review: {when: amount > 500}".into()).await;
    let Office { bot, ada, .. } = &office;
    bot.begin("trip", ada).await;
    let summary = bot.answers(ada, &["Lisbon", "coeliac", "10"]).await;
    bot.taps(ada, &summary, "Submit", "complete as it stands")
        .await;
    bot.my_forms(&bot.admin, "")
        .await
        .lacks("Waiting for your review");
    office.submit("900").await;
    bot.admin("form status", &[], "1 waiting for review, 1 complete")
        .await;
    office.finish().await;
}

async fn review_when_governs_only_the_steps_that_are_the_forms_review<V: Venue>() {
    let steps = "review: {when: amount > 500}
steps:
  - {name: travel, decide: true, review: {team: Travel}}
  - {name: finance, decide: true}";
    let office = Office::<V>::serving(|_| steps.into()).await;
    let Office { bot, ada, tom, .. } = &office;
    bot.presses(tom, &office.submit("10").await, "Approve", "Approved")
        .await;
    bot.hears(ada, "has been approved").await;
    assert_eq!(
        statuses(&office.record().await),
        json!(["approved", "skipped"])
    );
    bot.presses(tom, &office.submit("900").await, "Approve", "Approved")
        .await;
    office.posted("Finance: Trip").await;
    office.finish().await;
}

async fn an_approval_of_an_old_value_is_neither_shown_nor_kept<V: Venue>() {
    let steps = format!("{CLAIM}\n  - {{name: board, decide: true}}");
    let office = Office::<V>::serving(|_| steps).await;
    let Office { bot, ada, tom, fay } = &office;
    bot.presses(tom, &office.submit("900").await, "Approve", "Approved")
        .await;
    let finance = office.posted("Finance: Trip").await;
    bot.presses(fay, &finance, "Approve", "Approved").await;
    let board = office.posted("Finance: approved").await;

    bot.sends_back(&bot.admin, &board, &["Amount"], "Check it")
        .await;
    office.posted("Check it").await;
    bot.hears(ada, "Check it").await;
    let summary = bot.says(ada, "9000", "").await;
    bot.taps(ada, &summary, "Submit", "").await;
    let again = office.posted("Manager: Trip").await;
    again.lacks("approved");
    bot.rejects(tom, &again, "Too dear", "Rejected").await;
    bot.hears(ada, "Too dear").await;
    office.posted("Too dear").await;
    assert_ne!(office.record().await["steps"][1]["status"], "approved");
    office.finish().await;
}

async fn a_step_asked_for_again_stays_with_whoever_it_was_moved_to<V: Venue>() {
    let office = Office::<V>::serving(|_| CLAIM.into()).await;
    let Office { bot, ada, tom, .. } = &office;
    let mut dm = office.hand_to_tom(&office.submit("10").await).await;
    for _ in 0..2 {
        bot.venue.press(tom, &dm, "Approve").await;
        bot.hears(tom, "Approved").await;
        bot.hears(ada, "has been approved").await;
        let approved = bot.stamped(&dm, "Approved by").await;
        bot.taps(tom, &approved, "Reopen", "Reopened").await;
        bot.hears(ada, "has been reopened").await;
        dm = bot.hears(tom, "yours to decide").await;
    }
    office.finish().await;
}

const LEAVE: &str = "steps: [{name: leave, by: manager, decide: true}]";

/// `who` asks for leave, which `manager` is to decide. Gives the manager's DM.
async fn asks_for_leave<V: Venue>(bot: &Bot<V>, who: &User, manager: &User) -> Seen {
    bot.begin("leave", who).await;
    let summary = bot.says(who, &manager.name, "✓").await;
    bot.taps(who, &summary, "Submit", "Your reference is").await;
    bot.hears(manager, "yours to decide").await
}

async fn all_of_somebodys_steps_move_but_the_callers_own<V: Venue>() {
    let mut bot = Bot::<V>::prepare().await;
    let [ada, tom, fay] = ["Ada", "Tom", "Fay"].map(|name| bot.member(name));
    bot.home.form(
        "leave",
        &form("Leave", LEAVE, &["{name: manager, type: person}"]),
    );
    bot.start().await;
    let own = asks_for_leave(&bot, &bot.admin, &tom).await;
    let adas = asks_for_leave(&bot, &ada, &tom).await;
    let options = [("user", &*fay.id), ("from", &tom.id)];
    bot.admin(
        "form reassign",
        &options,
        &format!("{} is now with", adas.reference()),
    )
    .await
    .has(&format!(
        "{} was not moved: it is your own form",
        own.reference()
    ));
    bot.hears(&fay, adas.reference()).await;
    bot.finish();
}

async fn a_question_from_a_dm_step_is_answered_in_that_dm<V: Venue>() {
    let office = Office::<V>::serving(|_| CLAIM.into()).await;
    let Office { bot, ada, tom, .. } = &office;
    let dm = office.hand_to_tom(&office.submit("10").await).await;
    bot.venue.press(tom, &dm, "Ask").await;
    bot.venue.fill_dialog(tom, "Which client?").await;
    bot.hears(tom, "your question").await;
    let question = bot.hears(ada, "Which client?").await;
    bot.venue.press(ada, &question, "Reply").await;
    bot.venue.fill_dialog(ada, "Acme").await;
    bot.hears(ada, "passed your reply on").await;
    bot.hears(tom, "Their reply: Acme").await;
    bot.admin("form show", &[("id", dm.reference())], "Which client?")
        .await
        .has("Acme");
    assert_eq!(bot.venue.messages(&Place::Review).len(), 1);
    office.finish().await;
}

async fn an_erased_step_taker_is_named_in_no_post_and_no_dm<V: Venue>() {
    let office = Office::<V>::serving(|_| CLAIM.into()).await;
    let Office { bot, ada, tom, fay } = &office;
    let dm = office.hand_to_tom(&office.submit("900").await).await;
    bot.taps(tom, &dm, "Approve", "Approved").await;
    let post = office.posted("Finance: Trip").await;
    for (button, reply, posted) in [
        ("Ask", "your question", "Finance asked about"),
        ("Approve with a note", "Approved", "Finance added a note"),
    ] {
        bot.venue.press(fay, &post, button).await;
        bot.venue.fill_dialog(fay, "Which client?").await;
        bot.is_told(fay, reply).await;
        office.posted(posted).await;
    }
    bot.hears(ada, "Which client?").await;
    bot.hears(ada, "has been approved").await;

    for (who, message) in [(tom, &dm), (fay, &post)] {
        bot.stamped(message, &who.name).await;
        bot.admin("form erase", &[("user", &who.id)], "").await;
        let marked = bot.stamped(message, "Approved by (name erased)").await;
        assert_eq!(marked.buttons, ["Reopen"]);
        for place in [
            Place::Review,
            Place::Dm(ada.clone()),
            Place::Dm(who.clone()),
        ] {
            for message in bot.venue.messages(&place) {
                message.lacks(&who.name);
            }
        }
    }
    bot.admin("form show", &[("id", post.reference())], "(name erased)")
        .await
        .lacks("Tom");
    office.finish().await;
}

async fn an_admin_calls_off_a_request_that_waits_for_its_steps<V: Venue>() {
    let office = Office::<V>::serving(|_| ORDER.into()).await;
    let Office { bot, ada, .. } = &office;
    let post = office.submit("10").await;
    bot.admin(
        "form cancel",
        &[("form", "trip"), ("user", &ada.id)],
        "Cancelled",
    )
    .await;
    bot.hears(ada, "Trip").await;
    bot.stamped(&post, "no longer open").await;
    bot.presses(&bot.admin, &post, "Take this", "out of date")
        .await;
    office.finish().await;
}

async fn a_step_dropped_before_its_turn_goes_to_the_channel_that_it_had<V: Venue>() {
    let mut bot = Bot::<V>::prepare().await;
    let ada = bot.member("Ada");
    let (on, channel) = match V::NAME {
        "slack" => (V::NAME, slack::GENERAL),
        _ => (V::NAME, discord::GENERAL),
    };
    let finance =
        format!(", {{name: finance, decide: true, review: {{{on}: {{channel: '{channel}'}}}}}}");
    let yaml = |more: &str| trip(&format!("steps: [{{name: manager, decide: true}}{more}]"));
    bot.home.form("trip", &yaml(&finance));
    bot.start().await;
    let post = bot.submit("trip", &ada, &["Lisbon", "coeliac", "10"]).await;
    bot.venue
        .publish(&bot.admin, "trip.yaml", yaml("").as_bytes())
        .await;
    bot.is_told(&bot.admin, "as version 2").await;
    bot.presses(&bot.admin, &post, "Approve", "Approved").await;
    bot.shows(&Place::General, "Finance: Trip").await;
    bot.finish();
}

async fn a_steps_answer_given_at_the_start_is_not_asked_and_not_shown_to_the_person<V: Venue>() {
    let office = Office::<V>::serving(|_| ORDER.into()).await;
    let Office { bot, ada, tom, fay } = &office;
    let start = |answers| [("form", "trip"), ("user", &*ada.id), ("answers", answers)];
    bot.admin("form start", &start("cost=plenty"), "cost: ")
        .await;
    bot.admin("form start", &start("place=Lisbon; cost=7777"), "Invited")
        .await;
    let invitation = bot.hears(ada, "has a form for you").await;
    bot.taps(ada, &invitation, "Start", "Lisbon").await;
    let summary = bot.answers(ada, &["coeliac", "ten"]).await;
    bot.taps(ada, &summary, "Submit", "Your reference is").await;

    let kit = office.posted("Kit: Trip").await;
    bot.presses(tom, &kit, "Take this", "is yours").await;
    let dm = bot.hears(tom, "yours to fill in").await;
    let summary = bot.taps(tom, &dm, "Start", "777").await;
    summary.lacks("What does");
    bot.taps(tom, &summary, "Submit", "").await;
    let budget = office.posted("Budget: Trip").await;
    let evidence = bot.presses(fay, &budget, "Evidence", "typed “ten”").await;
    assert_eq!(
        evidence.text.matches("given by").count(),
        2,
        "{}",
        evidence.text
    );
    assert_eq!(office.record().await["answers"]["cost"], 7777);
    for dm in bot.venue.messages(&Place::Dm(ada.clone())) {
        dm.lacks("Cost");
    }
    office.finish().await;
}

async fn a_step_alongside_the_start_follows_a_corrected_answer<V: Venue>() {
    let yaml = "title: Hire
groups:
  - {name: you, fields: [{name: manager, type: person, fixed: true}, {name: town, type: text}]}
  - {name: kit, fields: [{name: laptop, type: text}]}
steps: [{name: kit, by: manager, fill: [kit], alongside: true}]";
    let bot = Bot::<V>::serving(&[("hire", yaml)]).await;
    let [ada, tom, fay] = ["Ada", "Tom", "Fay"].map(|name| bot.member(name));
    for manager in [&tom, &fay] {
        let answers = format!("manager=<@{}>", manager.id);
        let options = [("form", "hire"), ("user", &*ada.id), ("answers", &answers)];
        bot.admin("form start", &options, "").await;
        bot.hears(manager, "yours to fill in").await;
    }
    bot.hears(&ada, "has a form for you").await;
    bot.hears(&tom, "no longer needed").await;
    bot.finish();
}

#[tokio::test]
async fn the_terminal_picks_a_request_up_at_the_step_where_it_was_left() {
    let home = Home::new();
    home.form("trip", &trip(ORDER));
    for (lines, words) in [
        ("Lisbon\ncoeliac\n10\nsubmit\n", "yours to fill in"),
        ("2500\nsubmit\n", "What does Lisbon cost?"),
        ("", "yours to decide"),
        ("approve\n", "has been approved"),
    ] {
        let said = home.run_with(&["chat", "trip"], lines).await.succeeded();
        assert!(said.contains(words), "{said}");
    }
    let records = home.run(&["export", "trip", "--all"]).await.succeeded();
    let records: Vec<Value> = serde_json::from_str(&records).unwrap();
    assert_eq!(
        Vec::from_iter(records.iter().map(statuses)),
        [json!(["done", "approved"])]
    );
}

#[tokio::test]
async fn a_due_date_cannot_show_a_private_answer() {
    let (home, steps) = (
        Home::new(),
        "steps: [{name: cover, decide: true, due: away}]",
    );
    home.form(
        "leave",
        &form("Leave", steps, &["{name: away, type: date, private: true}"]),
    );
    let checked = home.run(&["check", "forms/leave.yaml"]).await;
    assert!(
        format!("{checked:?}").contains("due date is shown to everybody"),
        "{checked:?}"
    );
}

#[tokio::test]
async fn in_the_terminal_one_person_plays_each_part() {
    let home = Home::new();
    home.form("trip", &trip(ORDER));
    let lines = "Lisbon\ncoeliac\n10\nsubmit\nstart\n2500\nsubmit\n\
                 request changes cost: too much\n2400\nsubmit\napprove\n";
    let said = home.run_with(&["chat", "trip"], lines).await.succeeded();
    assert!(said.contains("has been approved"), "{said}");
    let record = record(&home).await;
    assert_eq!(statuses(&record), json!(["done", "approved"]));
    assert_eq!(record["answers"]["cost"], 2400);
}

#[tokio::test]
async fn in_the_terminal_a_fixed_answer_is_asked_since_nobody_else_could_give_it() {
    let lines = "Maya Okafor\nTom\n";
    let home = Home::new();
    let said = home.run_with(&["chat", "new_starter"], lines).await;
    let said = said.succeeded();
    assert!(said.contains("When do you start?"), "{said}");
}

async fn a_step_alongside_the_start_does_not_hold_an_invitation_to_an_old_version<V: Venue>() {
    let yaml = |question: &str| {
        format!(
            "title: Trip
groups:
  - {{name: you, fields: [{{name: town, type: text, ask: '{question}'}}]}}
  - {{name: kit, fields: [{{name: cost, type: integer}}]}}
steps: [{{name: kit, fill: [kit], alongside: true}}]"
        )
    };
    let bot = Bot::<V>::serving(&[("trip", &yaml("Where to?"))]).await;
    let (ada, admin) = (bot.member("Ada"), &bot.admin);
    let invitation = bot.invite("trip", &ada).await;
    let post = bot.shows(&Place::Review, "Kit: Trip").await;
    bot.presses(admin, &post, "Take this", "is yours").await;
    let dm = bot.hears(admin, "yours to fill in").await;
    bot.venue
        .publish(admin, "trip.yaml", yaml("Which town?").as_bytes())
        .await;
    bot.is_told(admin, "as version 2").await;

    bot.taps(&ada, &invitation, "Start", "Which town?").await;
    bot.taps(admin, &dm, "Start", "").await;
    for (who, answer) in [(admin, "900"), (&ada, "Lisbon")] {
        let summary = bot.says(who, answer, "✓").await;
        bot.taps(who, &summary, "Submit", "").await;
    }
    bot.hears(&ada, "is complete").await;
    let record = record(&bot.home).await;
    assert_eq!(
        (&record["version"], &record["answers"]["cost"]),
        (&json!(2), &json!(900))
    );
    bot.home.run(&["audit", "verify"]).await.succeeded();
    bot.finish();
}

async fn the_decision_between_steps_is_the_latest_steps<V: Venue>() {
    let office = Office::<V>::serving(|_| CLAIM.into()).await;
    let Office { bot, ada, tom, fay } = &office;
    let mut post = office.submit("900").await;
    assert!(office.record().await["decision"].is_null());
    for (step, who) in [tom, fay].into_iter().enumerate() {
        bot.presses(who, &post, "Approve", "Approved").await;
        match step {
            0 => post = office.posted("Finance: Trip").await,
            _ => drop(bot.hears(ada, "has been approved").await),
        }
        let record = office.record().await;
        let (by, at) = (&record["steps"][step]["by"], &record["steps"][step]["at"]);
        assert_eq!(by["name"], who.name);
        assert_eq!(
            record["decision"],
            json!({"by": by, "at": at, "reason": null})
        );
    }
    office.finish().await;
}

async fn a_step_runs_when_its_condition_hangs_on_an_answer_left_out<V: Venue>() {
    let steps = "steps:
  - {name: fleet, decide: true, when: miles > 100}
  - {name: guarded, decide: true, when: fare | default(0) > 100}
  - {name: finance, decide: true, when: fare > 100}";
    let fields = [
        "{name: drives, type: boolean}",
        "{name: miles, type: integer, when: drives}",
        "{name: fare, type: integer, required: false}",
    ];
    let bot = Bot::<V>::serving(&[("trip", &form("Trip", steps, &fields))]).await;
    let ada = bot.member("Ada");
    bot.begin("trip", &ada).await;
    bot.says(&ada, "no", "✓").await;
    let summary = bot.says(&ada, "skip", "").await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    bot.shows(&Place::Review, "Finance: Trip").await;
    assert_eq!(
        statuses(&record(&bot.home).await),
        json!(["skipped", "skipped", "open"])
    );
    bot.finish();
}

#[tokio::test]
async fn all_of_somebodys_decisions_move_however_many_they_are() {
    let yaml = form("Leave", LEAVE, &["{name: manager, type: person}"]);
    let bot = Bot::<slack::SlackSim>::serving(&[("leave", &yaml)]).await;
    let [tom, fay] = ["Tom", "Fay"].map(|name| bot.member(name));
    for number in 0..51 {
        asks_for_leave(&bot, &bot.member(&format!("Person {number}")), &tom).await;
    }
    let options = [("user", &*fay.id), ("from", &tom.id)];
    bot.admin("form reassign", &options, "is now with").await;
    let records = bot.home.run(&["export", "leave"]).await.succeeded();
    let records: Vec<Value> = serde_json::from_str(&records).unwrap();
    let moved = records
        .iter()
        .filter(|it| it["steps"][0]["by"]["id"] == fay.id);
    assert_eq!(moved.count(), 51);
}

#[tokio::test]
async fn a_managers_erasure_drops_no_queued_dm_about_somebody_elses_request() {
    let yaml = form("Leave", LEAVE, &["{name: manager, type: person}"]);
    let bot = Bot::<discord::DiscordSim>::serving(&[("leave", &yaml)]).await;
    let [ada, tom] = ["Ada", "Tom"].map(|name| bot.member(name));
    bot.invite("leave", &tom).await;
    let mine = bot.my_forms(&tom, "").await;
    let question = bot.presses(&tom, &mine, "Delete my data", "").await;
    bot.venue
        .inject(&Place::Dm(tom.clone()), &[Fault::ServerError; 3]);
    bot.begin("leave", &ada).await;
    let summary = bot.says(&ada, "Tom", "✓").await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    let opened = async {
        while !bot.my_forms(&ada, "").await.text.contains("(Tom)") {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    tokio::time::timeout(PATIENCE, opened).await.unwrap();
    bot.presses(&tom, &question, &question.buttons[0], "").await;
    bot.hears(&tom, "yours to decide").await;
}
