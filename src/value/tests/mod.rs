//! Tables of what people type. An outcome is the value in JSON; `a or b?` is a question back,
//! and an empty one is a refusal.

mod answers;
mod choices;
mod compound;
mod languages;
mod limits;
mod properties;
mod sentences;

use super::*;

/// A Wednesday.
const TODAY: jiff::civil::Date = jiff::civil::date(2026, 12, 16);

fn context(locale: &Locale) -> Context<'_> {
    Context {
        locale,
        today: TODAY,
    }
}

/// A tag, and after any slash the person's language: "en-US/de".
fn parsed(locale: &str) -> Locale {
    match locale.split_once('/') {
        Some((tag, language)) => parsed(tag).speaking(language.parse().unwrap()),
        None => locale.parse().unwrap(),
    }
}

fn quantity(unit: Option<&str>) -> Quantity {
    Quantity {
        bounds: Bounds::default(),
        unit: unit.map(str::to_owned),
    }
}

fn integer() -> Kind {
    Kind::Integer(quantity(None))
}

fn measure(unit: &str) -> Kind {
    Kind::Number(quantity(Some(unit)))
}

fn dollars() -> Kind {
    Kind::Money {
        currency: iso_currency::Currency::USD,
        other_currencies: true,
        bounds: Bounds::default(),
    }
}

fn date() -> Kind {
    Kind::Date(Bounds::default())
}

fn time() -> Kind {
    Kind::Time(Bounds::default())
}

fn options(labels: &[&str]) -> Vec<ChoiceOption> {
    labels
        .iter()
        .map(|&label| ChoiceOption {
            value: label.to_owned(),
            label: label.to_owned(),
            also: Vec::new(),
        })
        .collect()
}

fn outcome(reading: &Reading) -> String {
    let plain = |value: &Value| match value {
        Value::Money(money) => format!("{} {}", money.amount, money.currency),
        other => other.to_json().to_string().replace('"', ""),
    };
    let values: Vec<_> = reading.values().iter().map(plain).collect();
    values.join(" or ")
        + if matches!(reading, Reading::Unsure { .. }) {
            "?"
        } else {
            ""
        }
}

/// Rows are `words => outcome`, one a line. Reports every row that differs.
#[track_caller]
fn check(table: &str, run: impl Fn(&str) -> String) {
    let differing: Vec<_> = table
        .lines()
        .filter_map(|row| {
            let (words, expected) = row.split_once("=>").expect("a row has an arrow");
            let actual = run(words.trim());
            (actual != expected.trim()).then(|| format!("{}, but got {actual}", row.trim()))
        })
        .collect();
    assert!(differing.is_empty(), "{differing:#?}");
}

#[track_caller]
fn reads(kind: &Kind, locale: &str, table: &str) {
    let locale = parsed(locale);
    check(table, |words| outcome(&kind.read(words, context(&locale))));
}

/// The outcome of each row is the words that the finds cover.
#[track_caller]
fn covers(kind: &Kind, table: &str) {
    check(table, |message| {
        let found = kind.find(message, context(&Locale::default()));
        let covered: Vec<_> = found.into_iter().map(|it| &message[it.span]).collect();
        covered.join("; ")
    });
}

#[track_caller]
fn is_offered_because(kind: &Kind, words: &str, why: Ambiguity) {
    let reading = kind.read(words, context(&Locale::default()));
    assert!(reading.is_unsure(why), "{words}: {reading:?}");
}

#[track_caller]
fn finds(kind: &Kind, table: &str) {
    finds_under(kind, "en-US", table);
}

#[track_caller]
fn finds_under(kind: &Kind, locale: &str, table: &str) {
    check(table, |message| {
        let found = kind.find(message, context(&parsed(locale)));
        let outcomes: Vec<_> = found.iter().map(|it| outcome(&it.reading)).collect();
        outcomes.join("; ")
    });
}
