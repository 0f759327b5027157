use std::sync::Arc;

use jiff::Timestamp;

use super::*;
use crate::value::Value;

const STARTER: &str = "\
title: New starter
subject: '{{ full_name }}'
groups:
- name: you
  fields:
  - {name: full_name, type: text}
  - {name: manager, type: person, fixed: true, required: false}
  - {name: band, type: text, hidden: true, private: true}
  - {name: start, type: date, default: '{{ today + 7 }}'}
  - {name: score, type: computed, hidden: true, value: full_name | length}
- name: equipment
  fields:
  - {name: laptop, type: choice, options: [Mac, Linux], default: Linux, ask: 'For {{ full_name }}?'}
  - {name: cost, type: money, currency: GBP}
- name: handover
  fields: [{name: asset_tag, type: text, when: laptop == 'Mac'}]
steps:
- {name: kit, by: manager, fill: [equipment], due: 3 days}
- {name: budget, decide: true, when: cost > 2000, review: {team: Finance}}
- {name: it, fill: handover, alongside: true, due: start - days(5)}
";

fn known(form: &Form, answers: Json) -> Known {
    let mut scenario = Scenario::on(form.clone());
    for (slot, answer) in answers.as_object().unwrap() {
        scenario.answer(slot, answer.clone());
    }
    Known {
        answers: scenario.answers.values,
        ..Known::default()
    }
}

fn part(form: &Form, step: usize, answers: Json) -> Scenario {
    Scenario::on(Form::clone(
        &form.for_part(Some(step), known(form, answers)),
    ))
}

#[test]
fn the_requester_sees_only_their_own_part_and_nothing_hidden() {
    let mut form = Scenario::of(STARTER);
    assert_eq!(form.positions(), ["full_name", "start"]);
    form.answer("full_name", "Maya")
        .answer("band", "B")
        .answer("laptop", "Mac");
    assert_eq!(form.positions(), ["full_name", "start"]);
    assert_eq!(
        form.json().to_string(),
        r#"{"full_name":"Maya","band":"B","score":4}"#
    );
    let applies = |name| {
        let (slot, value) = (Slot::single(name), Value::Text("x".into()));
        (form.form.try_answer(&form.answers, TODAY, &slot, &value)).is_some()
    };
    assert_eq!(["band", "asset_tag"].map(applies), [true, false]);
}

#[test]
fn a_step_is_asked_its_own_groups_and_reads_earlier_answers() {
    let form = load(STARTER);
    let mut kit = part(&form, 0, json!({"full_name": "Maya", "laptop": "Mac"}));
    assert_eq!(kit.positions(), ["laptop", "cost"]);
    assert_eq!(kit.question("laptop"), "For Maya?");
    assert_eq!(kit.question("cost"), "What is the cost?");
    assert_eq!(kit.answer("full_name", "Eve").json(), json!({}));
    assert_eq!(
        part(&form, 2, json!({"laptop": "Mac"})).positions(),
        ["asset_tag"]
    );
    assert_eq!(
        part(&form, 2, json!({"laptop": "Linux"})).positions(),
        [""; 0]
    );
}

#[test]
fn a_part_survives_a_change_of_language_and_masks_what_has_become_private() {
    let text = STARTER.replace("subject:", "languages: [en, de]\ndescription:");
    let form = load(&text);
    let kit = form.for_part(Some(0), known(&form, json!({"full_name": "Maya"})));
    let newer = load(&with_fields(&[
        "name: full_name, type: text, private: true",
    ]));
    let asked = |form: Arc<Form>| {
        Scenario::on(Form::clone(&form.in_language("de".parse().unwrap()))).question("laptop")
    };
    assert_eq!(asked(kit.clone()), "For Maya?");
    assert_eq!(asked(kit.with_privacy_of(&newer)), "For ••••?");
}

#[test]
fn a_record_gives_its_subject_its_steps_and_when_they_are_due() {
    let form = load(STARTER);
    assert_eq!(
        form.steps.iter().map(|it| it.stage).collect::<Vec<_>>(),
        [1, 2, 2]
    );
    let answers = json!({"full_name": "Maya\n Okafor", "start": "2027-02-06", "cost": "2000 GBP"});
    let (cheap, dear) = (
        known(&form, answers),
        known(&form, json!({"cost": "2001 GBP"})),
    );
    let [cheap, dear] = [&cheap, &dear].map(|it| form.evaluate_record(it, TODAY));
    assert_eq!([cheap.step_applies(1), dear.step_applies(1)], [false, true]);
    assert_eq!(
        [cheap.subject(), dear.subject()],
        [Some("Maya Okafor".into()), None]
    );
    let opened: Timestamp = "2027-01-04T10:00Z".parse().unwrap();
    let due = |step| cheap.step_due(step, opened).unwrap().to_string();
    assert_eq!(
        [0, 2].map(due),
        ["2027-01-07T10:00:00Z", "2027-02-01T23:59:59Z"]
    );
    assert_eq!(dear.step_due(2, opened), None);
}

#[test]
fn a_step_whose_condition_cannot_be_worked_out_runs() {
    let text = with_fields(&[
        "name: n, type: integer",
        "name: share, type: computed, value: 1 / n",
    ]) + "- {name: desk, fields: [{name: seat, type: text}]}\nsteps:\n\
           - {name: early, fill: desk, alongside: true, when: n > 5}\n\
           - {name: large, decide: true, when: share > 5}\n\
           - {name: sales, decide: true, when: requester.Team == 'Sales'}";
    let form = load(&text);
    let applying =
        |known: Known| [0, 1, 2].map(|it| form.evaluate_record(&known, TODAY).step_applies(it));
    assert_eq!(applying(Known::default()), [true; 3]);
    let requester = [("team".to_owned(), "IT".to_owned())].into();
    assert_eq!(
        applying(Known {
            requester,
            ..known(&form, json!({"n": 0}))
        }),
        [false, true, false]
    );
    assert_eq!(form.requester_columns(), ["team"].into());
}

#[test]
fn a_default_is_offered_only_if_the_field_takes_it() {
    let mut form = Scenario::of(&with_fields(&[
        "name: a, type: integer, default: 3",
        "name: b, type: integer, max: 9, default: '{{ a * 2 }}'",
        "name: c, type: text, default: 'No. {{ a }}'",
        "name: d, type: multi_choice, options: [x, y, z], default: [z, x]",
        "name: e, type: date, default: today",
    ]));
    let defaults = |form: &Scenario| {
        let evaluation = form.evaluate();
        let default = |it| evaluation.default_value(it).map(|it| it.to_json());
        json!(evaluation.items().map(default).collect::<Vec<_>>())
    };
    assert_eq!(
        defaults(&form),
        json!([3, null, null, ["x", "z"], "2027-01-04"])
    );
    assert_eq!(form.json(), json!({}));
    assert_eq!(defaults(form.answer("a", 4))[1], 8);
    assert_eq!(
        defaults(form.answer("a", 5)),
        json!([3, null, "No. 5", ["x", "z"], "2027-01-04"])
    );
}

#[test]
fn a_rule_that_a_fixed_answer_breaks_lands_on_one_that_the_person_can_change() {
    let mut form = Scenario::of(&with_fields(&[
        "name: spent, type: integer",
        "name: budget, type: integer, fixed: true, rules: [{check: spent <= budget, message: Over.}]",
    ]));
    assert_eq!(
        form.answer("budget", 5).answer("spent", 6).broken_rules(),
        ["spent Error: Over."]
    );
    let tried = form.form.try_answer(
        &form.answers,
        TODAY,
        &Slot::single("spent"),
        &Value::Integer(7),
    );
    assert_eq!(tried.unwrap().broken_rules.len(), 1);
}

#[test]
fn a_webhooks_body_is_json_made_of_expressions() {
    let text = with_fields(&[
        "name: who, type: text",
        "name: site, type: url, required: false",
    ]) + "- {name: pets, repeat: {max: 2}, fields: [{name: pet, type: text}]}\n\
           webhook:\n  name: CRM\n  events: [form.submitted]\n  when: who != 'Test'\n  \
           body: {properties: {name: who, site: site, kind: '\"lead\"', pets: pets}, n: [1]}";
    let form = Arc::new(load(&text));
    let known = known(&form, json!({"who": "A \"B\"", "pets[0].pet": "Rex"}));
    let record = form.evaluate_record(&known, TODAY);
    let properties = json!({"name": "A \"B\"", "kind": "lead", "pets": [{"pet": "Rex"}]});
    assert_eq!(
        record.webhook_body().unwrap(),
        json!({"properties": properties, "n": [1]})
    );
    assert_eq!(form.webhook.target, WebhookTarget::Named("crm".into()));
    assert!(
        record.webhook_applies() && form.webhook.sends("submitted") && !form.webhook.sends("step")
    );
    let strict = form.with_privacy_of(&load(&with_fields(&[
        "name: who, type: text, private: true",
    ])));
    let body = strict
        .evaluate_record(&known, TODAY)
        .webhook_body()
        .unwrap();
    assert!(body["properties"]["name"].is_null());
}

#[test]
fn a_webhooks_body_has_a_bounded_size() {
    let with_body =
        |body: &str| with_fields(&["name: a, type: text"]) + "webhook:\n  body:\n    k: " + body;
    assert_refused(
        &with_body(&format!("[{}]", "a,".repeat(1_000))),
        "1000 values",
    );
    assert_refused(
        &with_body(&("[".repeat(8) + "a" + &"]".repeat(8))),
        "8 levels",
    );
}

#[test]
fn an_owner_may_change_questions_but_not_who_sees_or_gets_what() {
    let old = load(STARTER);
    for (from, to, key) in [
        ("For {{", "Which for {{", None),
        ("cost > 2000", "cost > 3000", Some("when")),
        ("{name: budget", "{name: money", Some("name")),
        (", private: true", "", Some("private")),
        ("person, fixed: true,", "person,", Some("fixed")),
        ("hidden: true, value", "value", Some("hidden")),
        ("due: 3 days", "reveal: [band]", Some("reveal")),
        ("by: manager", "by: requester.manager", Some("by")),
        ("team: Finance", "slack: {channel: C1}", Some("review")),
        (
            "- {name: budget",
            "- {name: more, decide: true}\n- {name: budget",
            Some("steps"),
        ),
    ] {
        assert_eq!(
            old.restricted_change(&load(&STARTER.replace(from, to))),
            key,
            "{to}"
        );
    }
    let plain = with_fields(&["name: a, type: boolean"]);
    for setting in [
        "owners: {slack: U1}",
        "auditors: {discord: 1}",
        "access: public",
        "review: {when: a}",
        "anonymous: true",
        "webhook: none",
        "keep: 1 year",
        "retention: 1 year",
    ] {
        let changed = load(&plain).restricted_change(&load(&(plain.clone() + setting)));
        assert_eq!(changed, setting.split(':').next());
    }
}

#[test]
fn a_bad_process_is_refused_with_its_cause() {
    for (from, to, words) in [
        (
            "fill: handover",
            "fill: [handover, equipment], by: manager",
            "filled twice",
        ),
        (
            "fill: handover",
            "fill: [handover, hand]",
            "did you mean `handover`",
        ),
        ("decide: true, ", "", "either `fill"),
        ("name: budget", "name: kit", "duplicate step"),
        ("by: manager", "by: full_name", "takes a `person` field"),
        ("by: manager", "by: manger", "did you mean `manager`"),
        ("due: 3 days", "when: cost > 1", "filled in the step `kit`"),
        ("due: 3 days", "due: 3", "a length such as 3 days"),
        ("due: 3 days", "reveal: bnad", "did you mean `band`"),
        (
            "when: cost > 2000",
            "when: asset_tag",
            "filled in the step `it`",
        ),
        (
            "type: date,",
            "type: date, when: cost > 1,",
            "filled in the step `kit`",
        ),
        ("For {{ full_name", "For {{ band", "add it to the `reveal`"),
        ("For {{ full_name", "For {{ score", "is hidden"),
        (
            "type: date,",
            "type: date, ask: '{{ score }}?',",
            "is hidden",
        ),
        (
            "subject: '{{ full_name",
            "subject: '{{ band",
            "a subject is shown",
        ),
        (
            "team: Finance",
            "discord: {grant: 1}",
            "unknown key `grant`",
        ),
        ("default: Linux", "default: Linus", "did you mean `Linux`"),
        ("type: money,", "type: money, fixed: true,", "no step fills"),
        (
            "type: date,",
            "type: date, from_link: true,",
            "`hidden: true`",
        ),
        ("type: person,", "type: consent,", "leave out `fixed`"),
        ("steps:", "anonymous: true\nsteps:", "a step with `by`"),
        (
            "steps:",
            "keep: 2 years\nretention: 1 year\nsteps:",
            "shorter than `keep`",
        ),
        (
            "due: start - days(5)}",
            "review: {team: IT}}\nreview: {when: start > today}",
            "put the `when` on the steps",
        ),
        (
            "steps:",
            "webhook: {body: {b: band}}\nsteps:",
            "`private: true`",
        ),
        (
            "steps:",
            "webhook: {events: aproved}\nsteps:",
            "did you mean `approved`",
        ),
        (
            "steps:",
            "webhook: https://example.org\nsteps:",
            "a webhook's name",
        ),
        ("steps:", "owners: [U1]\nsteps:", "ids by platform"),
    ] {
        let text = STARTER.replace(from, to);
        let mistakes = check_with(&text, &[]).map(drop).expect_err(to);
        assert!(
            mistakes.0.iter().any(|it| it.message.contains(words)),
            "{to}: {mistakes}"
        );
    }
}

#[test]
fn a_question_made_from_a_label_says_whose_answer_it_wants() {
    for (group, field, question) in [
        (
            "label: About the candidate",
            "name: email, type: email",
            "What is the candidate's email?",
        ),
        (
            "label: Emergency contact",
            "name: initials, type: text",
            "What are the emergency contact's initials?",
        ),
        (
            "label: Referral",
            "name: candidate_name, type: text",
            "What is the candidate name?",
        ),
        (
            "label: You",
            "name: manager, type: person",
            "Who is your manager?",
        ),
        (
            "label: You",
            "name: children, type: integer",
            "How many children?",
        ),
        (
            "label: You",
            "name: allergies, type: text",
            "What are your allergies?",
        ),
    ] {
        let form = Scenario::of(&format!(
            "title: T\ngroups: [{{name: g, {group}, fields: [{{{field}}}]}}]"
        ));
        assert_eq!(form.question(&form.positions()[0]), question);
    }
    for (many, one) in [
        ("Expenses", "Expense"),
        ("Children", "Child"),
        ("Other companies", "Other company"),
        ("Places of work", "Place of work"),
        ("Address", "Address"),
    ] {
        assert_eq!(
            phrasing::singular(many, crate::text::Language::ENGLISH),
            one
        );
    }
}
