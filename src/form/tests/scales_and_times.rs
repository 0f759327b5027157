//! Ratings, rankings, dates with times, and the functions that imported forms use.

use super::*;

fn result(expression: &str) -> Json {
    let mut form = Scenario::of(&with_fields(&[
        "name: from, type: datetime",
        "name: to, type: datetime",
        "name: best, type: ranking, options: [{value: a, label: Apple}, {value: b, label: Pear}]",
        "name: stars, type: rating",
        "name: code, type: text",
        "name: gone, type: text, required: false",
        &format!("name: result, type: computed, value: {}", json!(expression)),
    ]));
    form.answer("from", "2027-01-04T14:30")
        .answer("to", "2027-01-05T09:00");
    form.answer("best", json!(["b", "a"])).answer("stars", 4);
    let export = form.answer("code", "Zoë-12").skip("gone").json();
    assert!(jsonschema::is_valid(&answers_schema(&form.form), &export));
    export["result"].clone()
}

#[test]
fn a_date_with_a_time_compares_by_the_minute_and_with_a_date_by_the_day() {
    for (expression, expected) in [
        ("to - from", json!(1110)),
        ("to - today", json!(1)),
        ("from + weeks(1)", json!("2027-01-11T14:30")),
        (
            "from == today and from <= '2027-01-04' and to > from",
            json!(true),
        ),
        (
            "from > '2027-01-04T14:29' and from < '2027-01-04 14:31'",
            json!(true),
        ),
        ("from.time", json!("14:30")),
        (
            "date(to) == to.date and to.day + to.hour == 14",
            json!(true),
        ),
        ("from | format_date('%d/%m/%Y %H')", json!("04/01/2027 14")),
    ] {
        assert_eq!(result(expression), expected, "{expression}");
    }
}

#[test]
fn text_lists_and_numbers_can_be_matched_sliced_labelled_and_rounded() {
    for (expression, expected) in [
        (r"code is matching('\\w+-[0-9]+')", json!(true)),
        ("code is matching('[0-9]+')", json!(false)),
        ("stars is matching('[1-5]')", json!(true)),
        ("gone is matching('a')", Json::Null),
        (
            "code[1:3] ~ code[-2:] ~ code[9:] ~ code[3:1]",
            json!("oë12"),
        ),
        ("best[0] ~ best[1:] | join", json!("ba")),
        ("best | label | join(' ')", json!("Pear Apple")),
        ("sqrt(stars) + floor(-0.5) + ceil(0.1)", json!(2)),
        ("sqrt(-stars)", Json::Null),
    ] {
        assert_eq!(result(expression), expected, "{expression}");
    }
}

#[test]
fn a_rating_is_an_integer_with_labelled_ends() {
    let keys = "name: service, type: rating, min: 0, max: 10, max_label: Great";
    let form = Scenario::of(&with_fields(&[keys]));
    let rating = form
        .form
        .field("service")
        .unwrap()
        .1
        .rating
        .clone()
        .unwrap();
    assert_eq!(
        (rating.min, rating.max, rating.max_label.as_deref()),
        (0, 10, Some("Great"))
    );
    assert_eq!(
        answers_schema(&form.form)["properties"]["service"]["maximum"],
        10
    );
    assert_eq!(
        form.question("service"),
        "Service: how would you rate this?"
    );
}

#[test]
fn a_bad_scale_time_or_function_is_one_mistake_that_names_its_cause() {
    for (keys, words) in [
        ("type: rating, max: 100", "2 to 20 values"),
        ("type: rating, min: 5", "2 to 20 values"),
        ("type: rating, max: 4.5", "not a whole number"),
        (
            "type: ranking, options: [a, b], other: true",
            "belongs to other types",
        ),
        ("type: text, when: at > '14:30'", "is not a date"),
        ("type: text, when: at | label", "has options"),
        ("type: text, when: at is matching('a')", "text is needed"),
        (
            "type: text, when: at is matching('(')",
            "pattern is not valid",
        ),
        (
            "type: computed, value: at | format_date('%J')",
            "not a format",
        ),
    ] {
        assert_refused(
            &with_fields(&["name: at, type: datetime", &format!("name: a, {keys}")]),
            words,
        );
    }
}
