use super::*;

/// `null` for no result.
#[track_caller]
fn result(expression: &str) -> Json {
    let mut form = Scenario::of(&with_fields(&[
        "name: tenth, type: number",
        "name: price, type: money, currency: EUR",
        "name: born, type: date",
        "name: opens, type: time",
        "name: prénom, type: text",
        "name: rating, type: choice, options: [2, 10]",
        "name: days, type: multi_choice, options: [Mon, Tue, Wed]",
        "name: skipped, type: integer, required: false",
        &format!("name: result, type: computed, value: {}", json!(expression)),
    ]));
    form.answer("tenth", "0.1")
        .answer("price", "19.99 EUR")
        .answer("born", "2008-02-29");
    form.answer("opens", "09:30")
        .answer("prénom", "zoë o-neil")
        .answer("rating", "10");
    form.answer("days", json!(["Mon", "Wed"])).skip("skipped");
    form.json()["result"].clone()
}

#[track_caller]
fn assert_true(expressions: &[&str]) {
    for expression in expressions {
        assert_eq!(result(expression), true, "{expression}");
    }
}

#[test]
fn numbers_are_exact() {
    assert_true(&[
        "tenth + 0.2 == 0.3",
        "0.1 + 0.2 == 0.3",
        "tenth * 3 <= 0.3",
        "-7 // 2 == -4 and -7 % 2 == 1",
        "2 ** 10 == 1024 and 2 ** -1 == 0.5",
        "2.5 | round == 3 and 1.005 | round(2) == 1.01",
        "0 < tenth < 1",
        "rating > 9 and rating > '9' and rating == 10",
        "(tenth > 0) + (tenth > 1) == 1",
        "10 is even and 3 is odd and 0.3 is divisibleby(tenth)",
    ]);
    assert_eq!(result("1 / 3 * 3"), 1);
}

#[test]
fn money_keeps_its_currency_and_compares_with_bare_numbers() {
    assert_eq!(
        result("3 * price + 0.03"),
        json!({"amount": "60.00", "currency": "EUR"})
    );
    assert_eq!(
        result("0 if price > 5 else price"),
        json!({"amount": "0.00", "currency": "EUR"})
    );
    assert_true(&[
        "price < 100 and 19.99 == price and -price < 0",
        "price / price == 1",
        "price.amount == 19.99 and price.currency == 'EUR'",
    ]);
}

#[test]
fn dates_and_times_move_subtract_and_compare_with_literals() {
    assert_eq!(result("born + years(18)"), "2026-02-28");
    assert_eq!(result("today - weeks(1) + 1"), "2026-12-29");
    assert_eq!(result("today - '2026-12-25'"), 10);
    assert_eq!(result("years_between(born, today)"), 18);
    assert_eq!(result("months_between('2026-11-05', today)"), 1);
    assert_eq!(result("'17:00' - opens"), 450);
    assert_true(&[
        "born < '2027-01-01' and today == date('2027-01-04')",
        "opens > '9:00' and opens < '10:00' and opens.minute == 30",
        "today.weekday == 1 and born.year == 2008",
    ]);
}

#[test]
fn text_and_lists_have_the_usual_filters() {
    assert_eq!(
        result("prénom | title ~ ' ' ~ born.year"),
        "Zoë O-Neil 2008"
    );
    assert_eq!(result("days | reject('eq', 'Mon')"), json!(["Wed"]));
    assert_true(&[
        "'Mon' in days and 'Tue' not in days and days[-1] == 'Wed'",
        "days | join('+') == 'Mon+Wed' and days | length == 2",
        "prénom | length == 10 and prénom | split | first is startingwith('zo')",
        "[3, skipped, 1] | min == 1 and [1, 1.0] | unique | length == 1",
        "{'2': 0, '10': 5}[rating] == 5",
    ]);
}

#[test]
fn calculating_with_a_skipped_answer_gives_nothing_unless_it_has_a_default() {
    assert_eq!(result("skipped + 1"), Json::Null);
    assert_eq!(result("skipped < 18"), Json::Null);
    assert_eq!(result("skipped | default(0) + 1"), 1);
    assert_eq!(result("(skipped or 4) * 2"), 8);
    assert_true(&[
        "skipped != 3",
        "skipped is none",
        "skipped == none",
        "not skipped",
    ]);
}

#[test]
fn results_out_of_range_give_nothing() {
    for expression in [
        "9 ** 999",
        "today + 99999999",
        "born + years(9000)",
        "1 % 0",
        "2 ** tenth",
    ] {
        assert_eq!(result(expression), Json::Null, "{expression}");
    }
}

#[test]
fn text_cannot_be_grown_without_bound() {
    let grow = "| replace('o', 'oooooooooooooooo')";
    assert_eq!(result(&format!("prénom {} | length", grow.repeat(2))), 520);
    assert_eq!(
        result(&format!("prénom {} | length", grow.repeat(20))),
        Json::Null
    );
}

#[test]
fn an_expression_stops_when_its_fuel_is_spent() {
    let list = format!(
        "prénom {} | split('o')",
        "| replace('o', 'oooooooooooooooo')".repeat(3)
    );
    assert_eq!(result(&format!("{list} | length")), 8193);
    assert_eq!(
        result(&format!("{list} {} | length", "| list".repeat(20))),
        Json::Null
    );
}
