use super::*;

const TRIPS: &str = "
title: Test
groups:
- name: start
  fields: [{name: travelled, type: boolean}]
- name: trips
  when: travelled
  repeat: {min: 1, max: 3}
  fields:
  - {name: by_car, type: boolean, ask: 'Was trip {{ loop.index }} by car?'}
  - {name: distance, type: number, when: by_car, required: false}
- name: end
  fields:
  - name: total
    type: computed
    value: trips | sum(attribute='distance')
    rules: [{check: total <= 100, message: Too far.}]
  - {name: why, type: text, when: trips | length > 1}
";

#[test]
fn a_hidden_answer_is_absent_and_comes_back_with_its_condition() {
    let mut form = Scenario::of(&with_fields(&[
        "name: a, type: boolean",
        "name: b, type: boolean, when: a",
        "name: c, type: text, when: b",
        "name: d, type: text, when: b is not defined",
    ]));
    assert_eq!(form.positions(), ["a"]);
    assert_eq!(
        form.answer("a", true).answer("b", true).positions(),
        ["a", "b", "c"]
    );
    assert_eq!(form.answer("a", false).positions(), ["a", "d"]);
    assert_eq!(form.json(), json!({"a": false}));
    assert_eq!(form.answer("a", true).json(), json!({"a": true, "b": true}));
}

#[test]
fn a_condition_on_a_later_field_waits_for_it() {
    let mut form = Scenario::of(&with_fields(&[
        "name: a, type: text, when: not b",
        "name: b, type: boolean, required: false",
    ]));
    assert_eq!(form.positions(), ["b"]);
    assert_eq!(form.skip("b").positions(), ["a", "b"]);
}

#[test]
fn ordering_against_a_skipped_answer_is_not_true_and_breaks_no_rule() {
    let mut form = Scenario::of(&with_fields(&[
        "name: age, type: integer, required: false",
        "name: guardian, type: text, when: age < 18",
        "name: years, type: integer, rules: [{check: years >= 0 and years < age + 1, message: No.}]",
    ]));
    assert!(form.answer("years", 40).broken_rules().is_empty());
    assert_eq!(form.answer("age", 17).broken_rules(), ["years Error: No."]);
    assert_eq!(form.skip("age").positions(), ["age", "years"]);
    assert!(form.broken_rules().is_empty());
    assert_eq!(
        form.answer("years", -1).broken_rules(),
        ["years Error: No."]
    );
}

#[test]
fn a_rule_can_demand_an_optional_answer() {
    let mut form = Scenario::of(&with_fields(&[
        "name: phone, type: phone, required: false",
        "name: call, type: boolean, rules: [{check: not call or phone, message: No number., level: warning}]",
    ]));
    assert_eq!(
        form.skip("phone").answer("call", true).broken_rules(),
        ["call Warning: No number."]
    );
}

#[test]
fn a_repeating_group_offers_another_until_it_is_closed_or_full() {
    let mut form = Scenario::of(TRIPS);
    form.answer("travelled", true);
    assert_eq!(
        form.positions(),
        ["travelled", "trips[0].by_car", "+trips", "total"]
    );
    assert_eq!(
        form.entries("trips", 0, true).positions(),
        ["travelled", "trips[0].by_car", "total"]
    );
    let full = form.entries("trips", usize::MAX, false).positions();
    assert_eq!(full[3..], ["trips[2].by_car", "total", "why"]);
    assert_eq!(form.question("trips[2].by_car"), "Was trip 3 by car?");
}

#[test]
fn each_entry_has_its_own_conditions_and_a_total_waits_for_the_last() {
    let mut form = Scenario::of(TRIPS);
    form.answer("travelled", true).entries("trips", 2, false);
    form.answer("trips[0].by_car", false)
        .answer("trips[0].distance", 7);
    form.answer("trips[1].by_car", true)
        .answer("trips[1].distance", 2.5);
    assert_eq!(form.json().get("total"), None);
    let trips = json!([{"by_car": false}, {"by_car": true, "distance": 2.5}]);
    let expected = json!({"travelled": true, "trips": trips, "total": 2.5});
    assert_eq!(form.entries("trips", 2, true).json(), expected);
    assert_eq!(
        form.answer("travelled", false).json(),
        json!({"travelled": false, "total": 0})
    );
}

#[test]
fn a_computed_fields_breach_lands_on_an_answer_that_can_be_changed() {
    let mut form = Scenario::of(TRIPS);
    form.answer("travelled", true).entries("trips", 2, true);
    form.answer("trips[0].by_car", true)
        .answer("trips[0].distance", 101);
    form.answer("trips[1].by_car", false);
    assert_eq!(form.broken_rules(), ["trips[0].distance Error: Too far."]);
}

#[test]
fn an_expression_that_fails_traps_nobody_and_is_reported() {
    let mut form = Scenario::of(&with_fields(&[
        "name: n, type: integer, rules: [{check: 1 / n > 5, message: No.}]",
        "name: asked, type: text, when: 1 / n > 5, ask: 'Why {{ 1 / n }}?'",
        "name: ratio, type: computed, value: 1 / n",
    ]));
    assert_eq!(form.answer("n", 0).positions(), ["n", "asked", "ratio"]);
    assert!(form.broken_rules().is_empty());
    assert_eq!(form.json(), json!({"n": 0}));
    assert_eq!(form.question("asked"), "Asked: what should I put?");
    let failures = form.evaluate().failures;
    assert_eq!(
        failures.iter().map(|f| &f.owner).collect::<Vec<_>>(),
        ["asked", "ratio", "n"]
    );
}

#[test]
fn a_blank_in_the_directory_skips_no_step_that_compares_with_it() {
    let text = with_fields(&["name: total, type: integer"])
        + "steps:\n\
           - {name: over, decide: true, when: total > requester.limit | float}\n\
           - {name: guarded, decide: true, when: total > requester.limit | default(99) | float}\n\
           - {name: named, decide: true, when: requester.limit == 'none'}";
    let form = load(&text);
    for (limit, expected) in [("", [true, false, false]), ("9", [false; 3])] {
        let known = Known {
            answers: [(Slot::single("total"), crate::value::Value::Integer(5))].into(),
            requester: [("limit".to_owned(), limit.to_owned())].into(),
        };
        let record = form.evaluate_record(&known, TODAY);
        assert_eq!([0, 1, 2].map(|it| record.step_applies(it)), expected);
    }
}

#[test]
fn another_currency_neither_passes_a_limit_silently_nor_is_held_to_it() {
    let mut form = Scenario::of(&with_fields(&[
        "name: cost, type: money, currency: USD, rules: [{check: cost <= 100, message: Over.}]",
    ]));
    assert!(form.answer("cost", "100.00 USD").broken_rules().is_empty());
    assert_eq!(
        form.answer("cost", "100.01 USD").broken_rules(),
        ["cost Error: Over."]
    );
    assert_eq!(
        form.answer("cost", "99 GBP").broken_rules(),
        ["cost Warning: Over."]
    );
}

#[test]
fn a_question_shows_values_as_people_read_them_and_never_runs_an_answer() {
    let mut form = Scenario::of(&with_fields(&[
        "name: who, type: text",
        "name: day, type: date",
        "name: team, type: choice, options: [{value: eng, label: Engineering}]",
        "name: plan, type: text, ask: '{{ who }} in {{ team }} from {{ day }}{% if day > today %} on{% endif %}?'",
    ]));
    assert_eq!(form.question("plan"), "What is your plan?");
    form.answer("who", "{{ 7 * 7 }}")
        .answer("team", "eng")
        .answer("day", "2027-01-05");
    let day = Kind::Computed.show(
        &form.answers.values[&Slot::single("day")],
        &form.form.locale,
    );
    assert!(day.starts_with("Tue"), "{day}");
    assert_eq!(
        form.question("plan"),
        format!("{{{{ 7 * 7 }}}} in Engineering from {day} on?")
    );
}

#[test]
fn whatever_comes_from_a_private_answer_is_private() {
    let mut form = Scenario::of(&with_fields(&[
        "name: monthly, type: computed, value: yearly / 12",
        "name: yearly, type: computed, value: pay * 52",
        "name: pay, type: integer, private: true",
        "name: account, type: iban",
        "name: bank, type: computed, value: account | lower",
        "name: rent, type: integer, rules: [{check: rent < monthly, message: High., level: warning}]",
        "name: plan, type: text, ask: 'Is {{ monthly }} {% if pay > 1 %}high{% endif %} beside {{ rent }}?'",
    ]));
    let sensitivity = |name| form.form.field(name).unwrap().1.sensitivity;
    let expected = [
        Sensitivity::Private,
        Sensitivity::Regulated,
        Sensitivity::Plain,
    ];
    assert_eq!(["monthly", "bank", "rent"].map(sensitivity), expected);

    form.answer("pay", 3).answer("rent", 20);
    assert_eq!(form.question("plan"), "Is 13 high beside 20?");
    let evaluation = form.evaluate();
    let item = |name| evaluation.item(&Slot::single(name)).unwrap();
    assert_eq!(
        evaluation.masked_question(item("plan")),
        "Is •••• •••• beside 20?"
    );
    assert!(item("rent").broken_rules[0].private);
}
