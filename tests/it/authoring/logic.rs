//! What follows from a form's expressions: privacy, failures and results.

use std::{io, sync::Arc};

use intake::{
    form::{
        Answers, FailedPart, FailureReason, Form, Known, Sensitivity, Slot, answers_json,
        answers_schema,
    },
    value::{FileRef, Kind, Value},
};
use jiff::civil::Date;
use serde_json::{Value as Json, json};

const TODAY: Date = Date::constant(2027, 1, 4);

/// Each field is the inside of a `{ }`. `groups` follow the first group.
#[track_caller]
fn form(fields: &[&str], groups: &str) -> Arc<Form> {
    let lines: String = fields.iter().map(|it| format!("  - {{{it}}}\n")).collect();
    let text = format!("title: Test\ngroups:\n- name: main\n  fields:\n{lines}{groups}");
    let no_includes = |_: &str| Err(io::ErrorKind::NotFound.into());
    let checked = Form::check("test.yaml", text.as_bytes(), &no_includes);
    Arc::new(checked.unwrap_or_else(|mistakes| panic!("{mistakes}")).0)
}

/// From slots to answers in the shape that exports give them.
fn answers(form: &Form, given: Json) -> Answers {
    let values = given.as_object().unwrap().iter().map(|(slot, json)| {
        let slot: Slot = slot.parse().unwrap();
        let kind = &form.field(&slot.field).unwrap().1.kind;
        (slot, kind.read_json(json).unwrap())
    });
    Answers {
        values: values.collect(),
        ..Answers::default()
    }
}

fn results(form: &Form, answers: &Answers) -> Json {
    answers_json(&form.evaluate(answers, TODAY).snapshot())
}

/// The fields that are masked, and those that are left out altogether.
fn private_fields(form: &Form) -> [Vec<&str>; 2] {
    [false, true].map(|left_out| {
        let private = form.fields().filter(|field| field.is_private());
        let private = private.filter(|field| field.presence_is_private == left_out);
        private.map(|field| field.name.as_str()).collect()
    })
}

#[test]
fn a_field_that_would_give_a_private_answer_away_is_private() {
    let form = form(
        &[
            "name: dose, type: text, ask: 'How much {{ drug }}?'",
            "name: drug, type: text, ask: '{% if pregnant %}Safe drug?{% else %}Drug?{% endif %}'",
            "name: pregnant, type: boolean, regulated: true",
            "name: due, type: date, when: pregnant",
            "name: cover, type: text, when: due > today",
            "name: term, type: computed, value: due - 280",
            "name: receipt, type: file, required: false",
            "name: excuse, type: text, when: not receipt",
            "name: scanner, type: text, when: receipt.name is endingwith('.tif')",
        ],
        "- {name: leave, when: pregnant, fields: [{name: weeks, type: integer}]}",
    );
    assert_eq!(
        private_fields(&form),
        [
            vec!["dose", "drug", "pregnant", "receipt"],
            vec!["due", "cover", "term", "scanner", "weeks"]
        ]
    );
    assert_eq!(
        form.field("due").unwrap().1.sensitivity,
        Sensitivity::Private
    );
}

#[test]
fn the_stricter_of_two_versions_decides_what_is_private() {
    let old = form(
        &[
            "name: ill, type: boolean",
            "name: since, type: date, when: ill",
            "name: pay, type: money, private: true",
            "name: team, type: text",
        ],
        "",
    );
    let new = form(
        &[
            "name: ill, type: boolean, private: true",
            "name: pay, type: money",
        ],
        "",
    );
    let strict = old.with_privacy_of(&new);
    assert_eq!(private_fields(&strict), [vec!["ill", "pay"], vec!["since"]]);
    assert!(Arc::ptr_eq(&strict, &strict.with_privacy_of(&new)));
}

#[test]
fn a_submission_reports_all_that_mixed_currencies_kept_from_being_worked_out() {
    let form = form(
        &[
            "name: total, type: computed, value: bills | sum(attribute='cost')",
            "name: approver, type: text, when: total > 500",
            "name: limit, type: money, rules: [{check: total < limit, message: Over.}]",
        ],
        "- name: bills\n  repeat: {max: 5}\n  fields:\n  \
         - {name: cost, type: money, other_currencies: true, required: false}",
    );
    let failures = |second: &str| {
        let given = json!({"limit": "9 USD", "bills[0].cost": "20 USD", "bills[2].cost": second});
        let failures = form.failures_in(&answers(&form, given).values, TODAY);
        let failures = failures
            .into_iter()
            .map(|it| (it.label, it.part, it.reason));
        failures.collect::<Vec<_>>()
    };
    let expected = [
        ("Total", FailedPart::Value),
        ("Approver", FailedPart::When),
        ("Limit", FailedPart::Rule),
    ];
    assert_eq!(
        failures("640 EUR"),
        expected.map(|(label, part)| (label.to_owned(), part, FailureReason::Currencies))
    );
    assert_eq!(failures("640 USD"), []);
}

/// A total of 5, from somebody whose `limit` in the directory is this.
fn total_with_limit(limit: &str) -> Known {
    Known {
        answers: [(Slot::single("total"), Value::Integer(5))].into(),
        requester: [("limit".to_owned(), limit.to_owned())].into(),
    }
}

#[test]
fn a_blank_in_the_directory_runs_a_step_but_fires_no_webhook_and_fails_nothing() {
    const OVER: &str = "when: total > requester.limit | float";
    let form = form(
        &[
            "name: total, type: integer",
            &format!("name: why, type: text, {OVER}"),
        ],
        &format!("webhook: {{name: crm, {OVER}}}\nsteps: [{{name: over, decide: true, {OVER}}}]"),
    );
    for (limit, expected) in [("", [true, false]), ("1", [true; 2]), ("9", [false; 2])] {
        let known = total_with_limit(limit);
        let record = form.evaluate_record(&known, TODAY);
        assert_eq!([record.step_applies(0), record.webhook_applies()], expected);
        assert!(record.failures().is_empty());
    }
}

#[test]
fn a_blank_gets_nobody_past_a_review_that_decides() {
    let fields = [
        "name: total, type: integer",
        "name: fare, type: integer, required: false",
    ];
    for (settings, expected) in [
        ("review: {when: fare > 100}", true),
        (
            "review: {when: fare > 100}\nsteps: [{name: boss, decide: true}]",
            true,
        ),
        ("review: {when: fare | default(0) > 100}", false),
        ("review: {when: fare > 100 and total > 100}", false),
        ("review: {when: fare > 100, decide: false}", false),
        (
            "review: {when: total > requester.limit | float, decide: false}",
            true,
        ),
    ] {
        let (form, known) = (form(&fields, settings), total_with_limit(""));
        let record = form.evaluate_record(&known, TODAY);
        assert_eq!(record.needs_review(), expected, "{settings}");
    }
}

#[test]
fn a_condition_on_a_result_that_failed_asks_unless_the_author_allowed_for_it() {
    let form = form(
        &[
            "name: heads, type: integer, private: true",
            "name: code, type: text",
            "name: share, type: computed, value: 100 / heads",
            "name: asked, type: text, when: share > 5",
            "name: unread, type: text, when: code | int > 5",
            "name: guarded, type: text, when: heads > 0 and share > 5",
            "name: tested, type: text, when: share is defined",
            "name: shown, type: computed, value: (share * 2) | default(7) + (share or 1)",
        ],
        "",
    );
    let answers = answers(&form, json!({"heads": 0, "code": "many"}));
    let evaluation = form.evaluate(&answers, TODAY);
    let open = evaluation.items().filter(|item| item.value.is_none());
    let open: Vec<_> = open.map(|item| item.field.name.as_str()).collect();
    assert_eq!(open, ["share", "asked", "unread"]);
    let failures = evaluation.failures.iter().map(|it| (it.reason, it.private));
    assert_eq!(
        failures.collect::<Vec<_>>(),
        [
            (FailureReason::OutOfRange, true),
            (FailureReason::OutOfRange, true),
            (FailureReason::WrongType, false)
        ]
    );
    assert_eq!(results(&form, &answers)["shown"], 8);
}

#[test]
fn an_amount_that_the_form_uses_is_held_to_its_currency_unless_the_author_says() {
    let form = form(
        &[
            "name: free, type: money",
            "name: strict, type: money, other_currencies: false",
            "name: bounded, type: money, min: 0",
            "name: ruled, type: money, rules: [{check: ruled < 5, message: Over.}]",
            "name: allowed, type: money, other_currencies: true",
            "name: foreign, type: money",
            "name: rate, type: number, when: foreign.currency != 'USD'",
            "name: total, type: computed, value: allowed + bills | sum(attribute='cost')",
        ],
        "- {name: bills, repeat: {max: 2}, fields: [{name: cost, type: money}]}",
    );
    let open = form.fields().filter(|it| {
        matches!(
            it.kind,
            Kind::Money {
                other_currencies: true,
                ..
            }
        )
    });
    let open: Vec<_> = open.map(|field| field.name.as_str()).collect();
    assert_eq!(open, ["free", "allowed", "foreign"]);
}

#[test]
fn whole_periods_agree_with_adding_them() {
    let form = form(
        &[
            "name: from, type: date",
            "name: to, type: date",
            "name: y, type: computed, value: 'years_between(from, to)'",
            "name: m, type: computed, value: 'months_between(from, to)'",
        ],
        "",
    );
    for (from, to, years, months) in [
        ("2008-02-29", "2026-02-27", 17, 215),
        ("2008-02-29", "2026-02-28", 18, 216),
        ("2008-02-29", "2028-02-28", 19, 239),
        ("2027-01-31", "2027-04-30", 0, 3),
        ("2027-03-31", "2027-02-28", 0, -1),
        ("2027-01-04", "2027-01-04", 0, 0),
    ] {
        let results = results(&form, &answers(&form, json!({"from": from, "to": to})));
        assert_eq!(
            [&results["y"], &results["m"]],
            [years, months],
            "{from} {to}"
        );
    }
}

#[test]
fn a_file_field_takes_several_and_its_schema_and_expressions_follow() {
    let form = form(
        &[
            "name: bill, type: file",
            "name: photo, type: file, max_files: 1, required: false",
            "name: about, type: computed, value: bill.count ~ ' of ' ~ bill.size",
        ],
        "",
    );
    assert!(matches!(&form.field("bill").unwrap().1.kind, Kind::File(it) if it.max_files == 10));
    let export = |field: &str, count| {
        let file = FileRef {
            name: "a.png".into(),
            size: 9,
            sha256: "0f".repeat(32),
        };
        let mut answers = Answers::default();
        answers
            .values
            .insert(Slot::single("bill"), Value::File(file.clone()));
        answers.values.insert(
            Slot::single(field),
            Value::from_files(vec![file; count]).unwrap(),
        );
        results(&form, &answers)
    };
    let schema = answers_schema(&form);
    let exports = [("bill", 1), ("bill", 2), ("bill", 11), ("photo", 2)];
    let valid = exports.map(|(field, count)| jsonschema::is_valid(&schema, &export(field, count)));
    assert_eq!(valid, [true, true, false, false]);
    assert_eq!(export("bill", 2)["about"], "2 of 18");
}
