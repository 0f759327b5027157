//! What holds for any input. The seed is fixed, so a failure repeats.

use iso_currency::Currency;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use rust_decimal::Decimal;

use super::*;
use crate::value::time::calendar::add_days;

const LOCALES: &[&str] = &[
    "en-US", "en-GB", "en-CA", "de-DE", "de-CH", "fr-FR", "ja-JP", "es-ES/es", "es-MX/es",
    "fr-FR/fr", "de-DE/de", "pt-BR/pt",
];
const LABELS: &[&str] = &[
    "Food, drink",
    "Food",
    "R and D",
    "C",
    "C++",
    "Größe",
    "1-10",
    "A-",
];
const FRAGMENTS: &str = "0|1|12|31|2027|9999|79228162514264337593543950335|.|,|:|/|-|+|'|$|@|(|½|é|İ|\
    a|and|of|in|the|to|past|next|half|one|twenty|trillion|point|may|friday|years|ago|pm|th|ft|km|\
    between|or|all|but|later|time|x|c|#|٤|not|yes|food|us|de|http://|x.org|\
    de|y|e|et|un|l'|uhr|halb|mil|h|las|dia|moins|einhalb|\n";

fn kinds() -> Vec<Kind> {
    vec![
        integer(),
        measure("mm"),
        dollars(),
        date(),
        time(),
        Kind::DateTime(Bounds::default()),
        Kind::Ranking(options(LABELS)),
        Kind::Boolean,
        Kind::Choice(options(LABELS)),
        Kind::MultiChoice(options(LABELS)),
        Kind::Email,
        Kind::Phone,
        Kind::Url,
        Kind::Country,
        Kind::Iban,
        Kind::Consent,
    ]
}

fn messages() -> impl Strategy<Value = String> {
    let fragment = (
        select(FRAGMENTS.split('|').collect::<Vec<_>>()),
        select(&["", " "][..]),
    );
    let near_misses = prop::collection::vec(fragment, 0..9)
        .prop_map(|parts| parts.into_iter().flat_map(|(a, b)| [a, b]).collect());
    prop_oneof![4 => near_misses, 1 => "\\PC{0,30}"]
}

fn answers() -> impl Strategy<Value = (Kind, Value)> {
    let decimal = || {
        (-999_999_999_999..999_999_999_999_i64, 0..6_u32)
            .prop_map(|(n, scale)| Decimal::new(n, scale))
    };
    let currency = select(
        &[
            Currency::USD,
            Currency::EUR,
            Currency::JPY,
            Currency::KWD,
            Currency::TRY,
        ][..],
    );
    prop_oneof![
        any::<i64>().prop_map(|n| (integer(), Value::Integer(n))),
        (decimal(), select(&["kg", "m", "in", "%"][..]))
            .prop_map(|(n, unit)| (measure(unit), Value::Number(n.round_dp(3)))),
        decimal().prop_map(|n| (measure("people"), Value::Number(n))),
        (decimal(), currency)
            .prop_map(|(n, currency)| (dollars(), Value::Money(Money::new(n, currency)))),
        (-60_000..60_000_i64)
            .prop_map(|days| (date(), Value::Date(add_days(TODAY, days).unwrap()))),
        (0..24_i8, 0..60_i8)
            .prop_map(|(h, m)| (time(), Value::Time(jiff::civil::time(h, m, 0, 0)))),
        (-9_000..9_000_i64, 0..24_i8, 0..60_i8).prop_map(|(days, h, m)| {
            let at = add_days(TODAY, days).unwrap().at(h, m, 0, 0);
            (Kind::DateTime(Bounds::default()), Value::DateTime(at))
        }),
        Just(LABELS.to_vec()).prop_shuffle().prop_map(|labels| {
            let ranked = labels.into_iter().map(Into::into).collect();
            (Kind::Ranking(options(LABELS)), Value::Ranking(ranked))
        }),
        any::<bool>().prop_map(|answer| (Kind::Boolean, Value::Boolean(answer))),
        select(LABELS)
            .prop_map(|label| (Kind::Choice(options(LABELS)), Value::Choice(label.into()))),
        subsequence(LABELS, 1..5).prop_map(|labels| {
            (
                Kind::MultiChoice(options(LABELS)),
                Value::Choices(labels.into_iter().map(Into::into).collect()),
            )
        }),
        "[a-zé]{1,9}( [a-z.]{1,9})?"
            .prop_map(|text| (Kind::Text(TextRules::default()), Value::Text(text))),
        "[a-zA-Z][a-z0-9_+]{0,8}@[a-z]{1,8}\\.org"
            .prop_map(|address| (Kind::Email, Value::Email(address))),
        "https://[a-z]{1,8}\\.org/[a-z0-9]{0,8}"
            .prop_map(|address| (Kind::Url, Value::Url(address))),
        "\\+(44207946|1202555|39021234)[0-9]{4}"
            .prop_map(|number| (Kind::Phone, Value::Phone(number))),
        Just((Kind::Iban, Value::Iban("GB82WEST12345698765432".into()))),
        Just((Kind::Consent, Value::Consent)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_message_is_read_without_panic_and_finds_are_in_order(message in messages(), locale in select(LOCALES)) {
        let locale = parsed(locale);
        EmailTypo::spot(&message, Some(&message));
        for kind in kinds() {
            for value in kind.read(&message, context(&locale)).values() {
                prop_assert!(!kind.show(value, &locale).is_empty());
            }
            let mut end = 0;
            for found in kind.find(&message, context(&locale)) {
                prop_assert!(found.span.start >= end && message.get(found.span.clone()).is_some());
                prop_assert!((1..=3).contains(&found.reading.values().len()));
                end = found.span.end;
            }
        }
    }

    #[test]
    fn an_unknown_word_is_never_part_of_a_sure_reading((kind, value) in answers(), place in 0..9_usize) {
        prop_assume!(!matches!(kind, Kind::Text(_)));
        let locale = Locale::default();
        let shown = kind.show(&value, &locale);
        let mut words: Vec<_> = shown.split(' ').collect();
        words.insert(place % (words.len() + 1), "zorbly");
        let message = words.join(" ");
        prop_assert!(!kind.read(&message, context(&locale)).is_sure(), "{}", message);
        for found in kind.find(&message, context(&locale)) {
            prop_assert!(!(found.reading.is_sure() && message[found.span].contains("zorbly")), "{}", message);
        }
    }

    #[test]
    fn what_is_shown_or_exported_reads_back_as_itself((kind, value) in answers(), locale in select(LOCALES)) {
        let locale = parsed(locale);
        let shown = kind.show(&value, &locale);
        prop_assert_eq!(kind.read(&shown, context(&locale)), Reading::sure(value.clone()), "{}", shown);
        prop_assert_eq!(kind.read_json(&value.to_json()), Ok(value));
    }
}

#[test]
fn every_country_reads_back_from_its_name() {
    for language in crate::text::Language::built_in() {
        let locale = Locale::default().speaking(language);
        for (code, _) in region::codes() {
            let value = Value::Country(code.to_owned());
            let shown = Kind::Country.show(&value, &locale);
            let read = Kind::Country.read(&shown, context(&locale));
            assert_eq!(read, Reading::sure(value), "{shown} in {language}");
            assert_ne!(shown, code);
        }
    }
}

#[test]
fn every_example_is_an_answer_that_would_be_taken() {
    for locale in LOCALES.iter().map(|tag| parsed(tag)) {
        for kind in kinds() {
            let example = kind.example(context(&locale)).unwrap();
            let Reading::Sure { value, .. } = kind.read(&example, context(&locale)) else {
                panic!("{example} is not read under {locale}");
            };
            assert_eq!(kind.validate(&value, context(&locale)), Ok(()));
        }
    }
}
