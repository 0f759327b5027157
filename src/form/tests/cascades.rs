//! Options, entries and requirements that depend on other answers.

use super::*;
use crate::value::Value;

const LAND: &str = "name: land, type: choice, options: [UK, US, Atlantis]";
const TOWNS: &str = "options: [{value: leeds, when: land == 'UK'}, \
                     {value: b_uk, label: Boston, when: land == 'UK'}, \
                     {value: b_us, label: Boston, when: land == 'US'}]";

impl Scenario {
    fn offered(&self, slot: &str) -> Vec<String> {
        let evaluation = self.evaluate();
        let options = evaluation
            .item(&slot.parse().unwrap())
            .unwrap()
            .kind()
            .options();
        options.iter().map(|it| it.value.clone()).collect()
    }

    fn tried(&self, slot: &str, value: Value) -> Option<Item<'_>> {
        (self.form).try_answer(&self.answers, TODAY, &slot.parse().unwrap(), &value)
    }
}

#[test]
fn an_option_is_offered_only_while_its_condition_holds() {
    let mut form = Scenario::of(&with_fields(&[
        &format!("name: town, type: choice, {TOWNS}"),
        LAND,
        "name: street, type: text, when: town is defined",
    ]));
    assert_eq!(form.positions(), ["land"]);
    assert_eq!(form.answer("land", "UK").offered("town"), ["leeds", "b_uk"]);
    assert_eq!(
        form.answer("town", "leeds").positions(),
        ["town", "land", "street"]
    );
    assert_eq!(form.answer("land", "US").json(), json!({"land": "US"}));
    assert_eq!(form.positions(), ["town", "land"]);
    assert_eq!(
        form.tried("town", Value::Choice("b_uk".into()))
            .unwrap()
            .value,
        None
    );
    assert_eq!(form.answer("land", "Atlantis").positions(), ["land"]);
    assert_eq!(form.answer("land", "UK").json()["town"], "leeds");
    assert_eq!(answers_schema(&form.form)["required"], json!(["land"]));
}

#[test]
fn a_ranking_is_asked_again_when_it_gains_an_option() {
    let ranking = "name: best, type: ranking, options: [a, b, {value: c, when: land == 'US'}]";
    let mut form = Scenario::of(&with_fields(&[LAND, ranking]));
    form.answer("land", "UK");
    let ranked = Value::Ranking(vec!["b".into(), "a".into()]);
    form.answers.values.insert(Slot::single("best"), ranked);
    assert_eq!(form.json()["best"], json!(["b", "a"]));
    assert_eq!(form.answer("land", "US").json(), json!({"land": "US"}));
}

#[test]
fn options_that_follow_a_private_answer_are_private() {
    let town = format!("name: town, type: choice, {TOWNS}");
    let form = load(&with_fields(&[&format!("{LAND}, private: true"), &town]));
    assert!(form.field("town").unwrap().1.presence_is_private);
}

#[test]
fn other_adds_an_option_and_a_text_field_that_follows_it() {
    let mut form = Scenario::of(&with_fields(&[
        "name: pet, type: choice, options: [Cat], other: true, regulated: true",
        "name: foods, type: multi_choice, options: [Other, Fish], other: true",
    ]));
    assert_eq!(form.offered("pet"), ["Cat", "other"]);
    assert_eq!(form.offered("foods"), ["Other", "Fish"]);
    form.answer("pet", "Cat")
        .answer("foods", json!(["Other", "Fish"]));
    assert_eq!(form.positions(), ["pet", "foods", "foods_other"]);
    assert_eq!(
        form.question("foods_other"),
        "You chose “Other”. Please say what it is."
    );
    form.answer("pet", "other").answer("pet_other", "Newt");
    assert_eq!(form.json()["pet_other"], "Newt");
    assert_eq!(
        form.form.field("pet_other").unwrap().1.sensitivity,
        Sensitivity::Regulated
    );
}

fn counted(field: &str, group: &str) -> String {
    with_fields(&[field])
        + &format!("- {{name: kids, {group}, fields: [{{name: kid, type: text}}]}}")
}

#[test]
fn an_answer_sets_the_number_of_entries() {
    let n = "name: n, type: integer, required: false";
    let mut form = Scenario::of(&counted(n, "repeat: {count: n}"));
    assert_eq!(form.positions(), ["n"]);
    assert_eq!(
        form.answer("n", 2).positions(),
        ["n", "kids[0].kid", "kids[1].kid"]
    );
    assert!(form.tried("kids[2].kid", Value::Text("C".into())).is_none());
    form.answer("kids[0].kid", "A").answer("kids[1].kid", "B");
    assert_eq!(
        form.answer("n", 1).json(),
        json!({"n": 1, "kids": [{"kid": "A"}]})
    );
    assert_eq!(form.answer("n", 40).evaluate().entry_count("kids"), 40);
    assert_eq!(form.answer("n", -1).positions(), ["n"]);
    assert_eq!(form.skip("n").positions(), ["n"]);
}

#[test]
fn a_count_above_the_most_entries_is_refused_while_the_group_applies() {
    let group = "when: n < 9, repeat: {count: n - 1, max: 3}";
    let form = Scenario::of(&counted("name: n, type: integer", group));
    let broken = |n| form.tried("n", Value::Integer(n)).unwrap().broken_rules;
    assert!(broken(4).is_empty() && broken(9).is_empty());
    assert_eq!(broken(5)[0].message, "“Kids” has room for 3 at most.");
}

#[test]
fn a_count_takes_its_most_entries_from_the_field_that_it_names() {
    let form = load(&counted(
        "name: n, type: integer, max: 12",
        "repeat: {count: n}",
    ));
    assert_eq!(form.groups[1].repeat.unwrap().max, 12);
}

#[test]
fn only_the_entry_after_the_last_can_be_added_by_answering_it() {
    let form = Scenario::of(&counted("name: n, type: text", "repeat: {min: 1, max: 3}"));
    let applies = |slot| form.tried(slot, Value::Text("A".into())).is_some();
    assert_eq!(
        ["kids[1].kid", "kids[2].kid", "kid"].map(applies),
        [true, false, false]
    );
}

#[test]
fn a_skipped_field_is_asked_again_once_it_is_required() {
    let state = "name: state, type: text, required_when: land == 'US'";
    let mut form = Scenario::of(&with_fields(&[LAND, state]));
    form.skip("state");
    for (land, required) in [("UK", false), ("US", true)] {
        let evaluation = form.answer("land", land).evaluate();
        let item = evaluation.item(&Slot::single("state")).unwrap();
        assert_eq!((item.required, item.skipped), (required, !required));
    }
}

#[test]
fn a_bad_dependency_is_one_mistake_that_names_its_cause() {
    for (keys, words) in [
        (
            "options: [x, {value: y, when: lnad == 'UK'}]",
            "did you mean `land`",
        ),
        (
            "options: [x, {value: y, when: land == 'Uk'}]",
            "did you mean `UK`",
        ),
        ("options: [x, {value: y, when: a == 'x'}]", "a -> a"),
        (
            "options: [x, {value: y, label: x, when: land == 'UK'}]",
            "duplicate option",
        ),
        (
            "options: [x, {value: y, label: Other}], other: true",
            "second “Other”",
        ),
        (
            "options: [x], required: true, required_when: land == 'UK'",
            "leave this out",
        ),
    ] {
        assert_refused(
            &with_fields(&[LAND, &format!("name: a, type: choice, {keys}")]),
            words,
        );
    }
    for (repeat, words) in [
        ("count: m", "unknown variable `m`"),
        ("count: n", "has to be a number"),
        ("count: kids | length", "group kids -> group kids"),
        ("count: 3, min: 1", "leave out `min`"),
        ("count: 101", "more than the 100"),
    ] {
        assert_refused(
            &counted("name: n, type: text", &format!("repeat: {{{repeat}}}")),
            words,
        );
    }
    let taken = [
        "name: a_other, type: text",
        "name: a, type: choice, options: [x], other: true",
    ];
    assert_refused(&with_fields(&taken), "duplicate name `a_other`");
}
