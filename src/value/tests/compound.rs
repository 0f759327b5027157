//! Answers of several parts: a date with its time, and a ranking.

use serde_json::json;

use super::*;

fn datetime() -> Kind {
    Kind::DateTime(Bounds::default())
}

fn ranking() -> Kind {
    Kind::Ranking(options(&["Price", "Speed", "Customer support"]))
}

fn refusal(kind: &Kind, words: &str) -> Option<ValueRefusal> {
    match kind.read(words, context(&Locale::default())) {
        Reading::Unreadable(problem) => Some(problem),
        _ => None,
    }
}

#[test]
fn a_date_and_a_time_are_read_in_either_order() {
    reads(
        &datetime(),
        "en-GB",
        "4 Jan at 2:30pm => 2027-01-04T14:30
        4 Jan 2027 - 14:30 => 2027-01-04T14:30
        4 Jan 14:30 => 2027-01-04T14:30
        4/1/2027, 09:15 => 2027-01-04T09:15
        2027-01-04T14:30 => 2027-01-04T14:30
        2pm on 4 Jan => 2027-01-04T14:00
        noon tomorrow => 2026-12-17T12:00
        7 tomorrow evening => 2026-12-17T19:00
        Friday evening at 7 => 2026-12-18T19:00
        tonight at 8 => 2026-12-16T20:00
        tomorrow at 8 => 2026-12-17T08:00 or 2026-12-17T20:00?
        tomorrow 9am EST => 2026-12-17T09:00?",
    );
    finds(
        &datetime(),
        "I land on 4 Jan at 2pm, thanks => 2027-01-04T14:00
        in on 4 Jan 2pm, out on 5 Jan 9am => 2027-01-04T14:00; 2027-01-05T09:00
        not tomorrow at 2pm =>
        I land on 4 Jan =>",
    );
}

#[test]
fn a_datetime_says_which_half_is_missing() {
    assert_eq!(
        refusal(&datetime(), "4 Jan 2027"),
        Some(ValueRefusal::MissingTime)
    );
    assert_eq!(
        refusal(&datetime(), "tomorrow morning"),
        Some(ValueRefusal::MissingTime)
    );
    assert_eq!(
        refusal(&datetime(), "14:30"),
        Some(ValueRefusal::MissingDate)
    );
    assert_eq!(
        refusal(&datetime(), "31 April 2pm"),
        Some(ValueRefusal::NoSuchDate)
    );
    assert_eq!(
        datetime().read_json(&json!("2027-01-04")),
        Err(ValueRefusal::MissingTime)
    );
    assert!(datetime().read_json(&json!("2027-01-04T14:30:00")).is_ok());
    assert!(
        datetime()
            .read_json(&json!("2027-01-04T14:30+02:00"))
            .is_err()
    );
}

#[test]
fn a_ranking_is_read_by_names_or_by_numbers() {
    reads(
        &ranking(),
        "en",
        "speed, support, price => [Speed,Customer support,Price]
        speed > price > support => [Speed,Price,Customer support]
        first speed, then price and finally support => [Speed,Price,Customer support]
        1. Speed 2. Price 3. Support => [Speed,Price,Customer support]
        2 3 1 => [Speed,Customer support,Price]
        3,1,2 => [Customer support,Price,Speed]
        spede, price, support => [Speed,Price,Customer support]?
        2. Price 1. Speed 3. Support =>
        price 2, speed 1, support 3 =>
        speed < price < support =>
        1 2 4 =>",
    );
    finds(
        &ranking(),
        "I'd say speed, price, then support => [Speed,Price,Customer support]
        speed matters =>",
    );
}

#[test]
fn a_ranking_has_every_option_once() {
    for words in ["speed, price", "1 1 2", "speed, speed, price", "2"] {
        assert_eq!(
            refusal(&ranking(), words),
            Some(ValueRefusal::IncompleteRanking),
            "{words}"
        );
    }
    let locale = Locale::default();
    let two = ranking().read_json(&json!(["Speed", "Price"])).unwrap();
    assert_eq!(
        ranking().validate(&two, context(&locale)),
        Err(ValueRefusal::IncompleteRanking)
    );
    let narrowed = ranking().offering(|option| option.value != "Customer support");
    assert_eq!(narrowed.validate(&two, context(&locale)), Ok(()));
}
