//! Validation, JSON, locales and typos in addresses.

use serde_json::json;

use super::*;
use crate::value::number::unit::Unit;

fn validate(kind: &Kind, value: Value) -> Result<(), ValueRefusal> {
    kind.validate(&value, context(&Locale::default()))
}

#[test]
fn text_is_capped_in_characters_and_never_blank() {
    let text = |length| Value::Text("é".repeat(length));
    let (short, long) = (
        Kind::Text(TextRules::default()),
        Kind::LongText(TextRules::default()),
    );
    assert_eq!(validate(&short, text(1_000)), Ok(()));
    assert_eq!(
        validate(&short, text(1_001)),
        Err(ValueRefusal::TooLong(1_000))
    );
    assert_eq!(
        validate(&long, text(8_001)),
        Err(ValueRefusal::TooLong(8_000))
    );
    assert_eq!(
        validate(&short, Value::Text(" \u{200b}".into())),
        Err(ValueRefusal::Empty)
    );
}

#[test]
fn a_bound_is_named_as_people_read_it_and_holds_in_one_currency() {
    use iso_currency::Currency::{EUR, USD};
    let kind = Kind::Money {
        currency: USD,
        other_currencies: true,
        bounds: Bounds {
            min: None,
            max: Some(1_500.into()),
        },
    };
    let sum = |amount: i32, currency| Value::Money(Money::new(amount.into(), currency));
    assert_eq!(validate(&kind, sum(1_500, USD)), Ok(()));
    assert_eq!(
        validate(&kind, sum(1_501, USD)),
        Err(ValueRefusal::Above("1,500.00 USD".into()))
    );
    assert_eq!(
        validate(&kind, sum(5, EUR)),
        Err(ValueRefusal::OtherCurrency("USD".into()))
    );
    assert_eq!(
        validate(&kind, Value::Integer(5)),
        Err(ValueRefusal::NotUnderstood)
    );
}

#[test]
fn another_currency_is_refused_unless_the_field_takes_others() {
    use iso_currency::Currency::{EUR, GBP};
    let pounds = |other_currencies| Kind::Money {
        currency: GBP,
        other_currencies,
        bounds: Bounds {
            min: Some(0.into()),
            max: None,
        },
    };
    let euros = |amount: i32| Value::Money(Money::new(amount.into(), EUR));
    assert_eq!(
        validate(&pounds(false), euros(640)),
        Err(ValueRefusal::OtherCurrency("GBP".into()))
    );
    assert_eq!(validate(&pounds(true), euros(640)), Ok(()));
    assert!(matches!(
        validate(&pounds(true), euros(-1)),
        Err(ValueRefusal::Below(_))
    ));
}

#[test]
fn several_files_are_each_checked_and_exported_as_a_list() {
    let kind = Kind::File(FileRules {
        accept: vec!["pdf".into()],
        max_size: 10,
        max_files: 2,
    });
    let files = |names: &[&str]| {
        let file = |name: &&str| FileRef {
            name: name.to_string(),
            size: 1,
            sha256: "00".into(),
        };
        Value::from_files(names.iter().map(file).collect()).unwrap()
    };
    let two = files(&["a.pdf", "b.pdf"]);
    assert_eq!(validate(&kind, two.clone()), Ok(()));
    assert_eq!(
        validate(&kind, files(&["a.pdf", "b.exe"])),
        Err(ValueRefusal::FileType)
    );
    assert_eq!(
        validate(&kind, files(&["a.pdf"; 3])),
        Err(ValueRefusal::TooManyFiles(2))
    );
    assert_eq!(kind.show(&two, &Locale::default()), "a.pdf, b.pdf");
    let one = json!({"name": "a.pdf", "size": 1, "sha256": "00"});
    assert_eq!(files(&["a.pdf"]).to_json(), one);
    assert_eq!(two.to_json()[0], one);
    assert_eq!(kind.read_json(&two.to_json()), Ok(two));
}

#[test]
fn every_unit_and_currency_in_the_lexicon_is_known() {
    for language in crate::text::Language::built_in() {
        let locale = Locale::default().speaking(language);
        let lexicon = context(&locale).lexicon();
        for (name, _) in lexicon.measure.units.words() {
            assert!(Unit::named(name, &locale).is_some(), "{name}");
        }
        let money = &lexicon.money;
        for (_, code) in money.currencies.words().chain(money.nationalities.words()) {
            assert!(iso_currency::Currency::from_code(code).is_some(), "{code}");
        }
    }
}

#[test]
fn a_conversion_is_echoed_beside_what_was_typed() {
    let (kind, locale) = (measure("kg"), Locale::default());
    let Reading::Sure {
        value,
        converted_from: Some(typed),
    } = kind.read("22 lb.", context(&locale))
    else {
        panic!("not converted");
    };
    assert_eq!(
        kind.show_converted(&value, &typed, &locale),
        "9.98 kg (22 lb)"
    );
    assert_eq!(kind.show(&value, &locale), "≈ 9.98 kg");
    let typed = Value::Number("1.2345".parse().unwrap());
    assert_eq!(kind.show(&typed, &locale), "1.2345 kg");
}

#[test]
fn json_may_be_spelled_as_a_string_but_is_never_relative() {
    let sum = dollars().read_json(&json!("1200.5 EUR")).unwrap();
    assert_eq!(
        sum.to_json(),
        json!({"amount": "1200.50", "currency": "EUR"})
    );
    assert_eq!(
        Kind::Boolean.read_json(&json!("true")),
        Ok(Value::Boolean(true))
    );
    assert_eq!(
        time().read_json(&json!("10:30")).unwrap().to_json(),
        json!("10:30")
    );
    assert_eq!(
        integer().read_json(&json!(1.5)),
        Err(ValueRefusal::NotWhole)
    );
    assert_eq!(
        date().read_json(&json!("tomorrow")),
        Err(ValueRefusal::NotUnderstood)
    );
}

#[test]
fn a_locale_may_be_written_loosely_but_must_exist() {
    check(
        "en_gb => en-GB\nde => de-DE\nenglish =>\nen-XX =>\nzz-US =>",
        |tag| {
            tag.parse::<Locale>()
                .map(|locale| locale.to_string())
                .unwrap_or_default()
        },
    );
}

#[test]
fn typos_in_an_address_are_spotted_and_real_addresses_left_alone() {
    let table = "ada.lovelase@example.org => ada.lovelace@example.org
        alovelcae@example.org => alovelace@example.org
        ada@gmial.com => ada@gmail.com
        ada@hotmail.con => ada@hotmail.com
        alovelace7@example.org =>
        countess@example.org =>
        ada@mail.com =>
        ada@ymail.com =>
        ada@gmx.de =>
        ada@yahoo.co.uk =>";
    check(table, |address| {
        match EmailTypo::spot(address, Some("Ada Lovelace")) {
            Some(EmailTypo::Name { fixed, .. } | EmailTypo::Domain { fixed }) => fixed,
            None => String::new(),
        }
    });
    assert_eq!(
        EmailTypo::spot("j.mueller@example.org", Some("Jan Müller")),
        None
    );
}
