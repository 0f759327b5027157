//! Messages that are the value and nothing else.

use super::*;

#[test]
fn whole_numbers_are_read_in_digits_and_words() {
    reads(
        &integer(),
        "en-US",
        "twenty-five => 25
        a hundred and five => 105
        3 hundred and 21 => 321
        two dozen => 24
        1,23,456 => 123456
        1.2M => 1200000
        minus five => -5
        41 years old => 41
        6 months old =>
        1.000 => 1000 or 1?
        1.5 =>
        twenty first =>
        5 kg =>
        99999999999999999999 =>",
    );
    reads(
        &integer(),
        "de",
        "einundzwanzig => 21
        12.000 => 12000",
    );
    reads(
        &Kind::Integer(quantity(Some("people"))),
        "en",
        "12 people => 12",
    );
}

#[test]
fn the_locale_settles_the_decimal_mark() {
    reads(
        &Kind::Number(quantity(None)),
        "de-DE",
        "1.234,5 => 1234.5
        1.234 => 1234
        1,234 => 1.234
        2.5 => 2.5",
    );
    reads(
        &Kind::Number(quantity(None)),
        "en-US",
        "1,234 => 1234
        1.234 => 1.234
        1 1/2 => 1.5
        3 fifths => 0.6
        one point five million => 1500000
        1,2,3 =>
        1/0 =>",
    );
}

#[test]
fn measures_are_converted_into_the_fields_unit() {
    reads(
        &measure("cm"),
        "en-US",
        r#"5 ft 11 => 180.34
        5'11" => 180.34
        1m80 => 180
        a foot => 30.48
        172 => 172
        22 lb =>"#,
    );
    reads(
        &measure("kg"),
        "en-GB",
        "22 lb => 9.97903214
        11 stone 4 => 71.66759446",
    );
    reads(&measure("°C"), "en-US", "212 F => 100");
    reads(&measure("l"), "en-GB", "1 gallon => 4.54609");
    reads(&measure("l"), "en-US", "1 gallon => 3.785411784");
}

#[test]
fn sums_keep_the_currency_that_was_named() {
    reads(
        &dollars(),
        "en-US",
        "$1.2k => 1200.00 USD
        75 => 75.00 USD
        ¥1000 => 1000 JPY
        $10 CAD => 10.00 CAD
        two dollars and fifty cents => 2.50 USD
        5 euro cents => 0.05 EUR
        100 baht => 100.00 THB
        -$5 => -5.00 USD
        1.200 => 1200.00 USD or 1.20 USD?
        20 pesos =>",
    );
    reads(
        &Kind::Money {
            currency: iso_currency::Currency::CAD,
            other_currencies: true,
            bounds: Bounds::default(),
        },
        "en-CA",
        "$20 => 20.00 CAD",
    );
}

#[test]
fn dates_are_read_as_people_write_them() {
    reads(
        &date(),
        "en-US",
        "tmrw => 2026-12-17
        the day after tomorrow => 2026-12-18
        in a fortnight => 2026-12-30
        3 days before 10 Jan 2027 => 2027-01-07
        May 20, '17 => 2017-05-20
        nineteenth of may twenty twenty => 2020-05-19
        21st of next month => 2027-01-21
        last Friday of January 2027 => 2027-01-29
        3/4/2027 => 2027-03-04
        25/12/2027 => 2027-12-25
        31 April =>
        May 2019 =>",
    );
    reads(&date(), "en-GB", "3/4/2027 => 2027-04-03");
    reads(&date(), "en-CA", "3/4/2027 => 2027-03-04 or 2027-04-03?");
}

#[test]
fn what_a_date_leaves_out_is_filled_in_only_when_one_reading_stands_out() {
    reads(
        &date(),
        "en-GB",
        "4 Jan => 2027-01-04
        2 Oct => 2026-10-02 or 2027-10-02?
        the 3rd => 2027-01-03
        Friday => 2026-12-18
        Wednesday => 2026-12-16 or 2026-12-23?
        next Monday => 2026-12-21
        next Friday => 2026-12-18 or 2026-12-25?
        1/2/90 => 1990-02-01
        1/2/45 => 2045-02-01 or 1945-02-01?",
    );
    reads(
        &Kind::Date(Bounds {
            min: None,
            max: Some(DateBound::Today),
        }),
        "en-GB",
        "3 Dec => 2026-12-03
        Friday => 2026-12-11
        4 Jan => 2026-01-04?
        1/2/45 => 1945-02-01",
    );
}

#[test]
fn a_weekday_that_contradicts_its_date_is_questioned() {
    reads(
        &date(),
        "en-GB",
        "Mon 4 Jan => 2027-01-04
        Sunday 4 Jan => 2027-01-04 or 2027-01-03?",
    );
    let reading = date().read("Tue 4 Jan 2027", context(&Locale::default()));
    assert!(matches!(
        reading,
        Reading::Unsure {
            why: Ambiguity::WrongWeekday,
            ..
        }
    ));
}

#[test]
fn a_time_needs_its_half_of_the_day() {
    reads(
        &time(),
        "en-US",
        "half past seven pm => 19:30
        ten to six pm => 17:50
        12 am => 00:00
        noon => 12:00
        4 in the night => 04:00
        4 in the evening => 16:00
        08:30 => 08:30
        8:30 => 08:30 or 20:30?
        25:00 =>
        15 am =>",
    );
    reads(&time(), "de-DE", "8:30 => 08:30");
    let office = Bounds {
        min: Some(jiff::civil::time(9, 0, 0, 0)),
        max: Some(jiff::civil::time(17, 0, 0, 0)),
    };
    reads(
        &Kind::Time(office),
        "en-US",
        "3 => 15:00
        10:15 => 10:15",
    );
}

#[test]
fn yes_no_and_consent() {
    reads(
        &Kind::Boolean,
        "en",
        "Yep! => true
        👍🏽 => true
        no thanks => false
        of course not => false
        not sure =>",
    );
    reads(
        &Kind::Consent,
        "en",
        "i AGREE. => true
        I agree? =>
        yes =>
        I don't agree =>
        I agree to nothing =>",
    );
}

#[test]
fn an_option_may_be_typed_loosely() {
    let labels = [
        "Fully remote",
        "Café",
        "Engineering",
        "C",
        "C++",
        "Team A",
        "Team B",
        "Employed",
    ];
    reads(
        &Kind::Choice(options(&labels)),
        "en",
        "CAFE => Café
        remote => Fully remote
        enginering => Engineering
        c++ => C++
        c => C
        team => Team A or Team B?
        unemployed => Employed?
        not remote =>
        2 =>",
    );
}

#[test]
fn a_list_may_hold_labels_with_commas_and_conjunctions() {
    reads(
        &Kind::MultiChoice(options(&["Health and safety", "Food, drink", "Travel"])),
        "en",
        "travel and health and safety => [Health and safety,Travel]
        food, drink, travel. => [Food, drink,Travel]
        all => [Health and safety,Food, drink,Travel]
        travel, golf =>",
    );
}

#[test]
fn countries_go_by_many_names() {
    reads(
        &Kind::Country,
        "en",
        "uk => GB
        the Netherlands => NL
        Deutschland => DE
        FRA => FR
        🇯🇵 => JP
        no => NO?
        Germny => DE?
        Congo => CD or CG?",
    );
}

#[test]
fn addresses_and_account_numbers_are_normalised() {
    reads(
        &Kind::Email,
        "en",
        "<Ada@Example.ORG>. => Ada@example.org
        ada@example =>
        a..b@example.org =>",
    );
    reads(
        &Kind::Url,
        "en",
        "example.org/a?b=1 => https://example.org/a?b=1
        javascript:alert(1) =>
        ada@example.org =>
        notes.txt =>",
    );
    reads(
        &Kind::Phone,
        "en-GB",
        "020 7946 0958 => +442079460958
        +44 (0)20 7946 0958 => +442079460958
        0039 02 1234 5678 => +390212345678
        +7 812 123 45 67 => +78121234567
        020 79 =>",
    );
    reads(&Kind::Phone, "de-DE", "03.02.2027 =>");
    reads(
        &Kind::Iban,
        "en",
        "de89 3704 0044 0532 0130 00 => DE89370400440532013000
        DE88 3704 0044 0532 0130 00 =>",
    );
}

#[test]
fn weeks_are_counted_on_from_a_day() {
    reads(
        &date(),
        "en-GB",
        "a week on Monday => 2026-12-28
         two weeks on Monday => 2027-01-04
         a fortnight on Friday => 2027-01-01
         a week tomorrow => 2026-12-24
         Monday week => 2026-12-28
         a week on Wednesday => 2026-12-23 or 2026-12-30?",
    );
    finds(
        &date(),
        "I start a week on Monday => 2026-12-28
         I am away for a week on Monday => 2026-12-28?",
    );
}
