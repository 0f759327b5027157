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
        twenty to six pm => 17:40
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

#[test]
fn a_scale_word_is_read_or_offered_and_never_dropped() {
    reads(
        &dollars(),
        "en-US",
        "$7 milion => 7000000.00 USD?
        two million and a half => 2500000.00 USD
        a thousand and a half => 1500.00 USD
        a couple of hundred => 200.00 USD?
        Rs 3 lacs => 300000.00 INR
        $25 australian => 25.00 AUD
        ₹2 cr => 20000000.00 INR
        $45 CR => 450000000.00 USD?
        $5 zillion =>",
    );
}

#[test]
fn a_range_is_offered_with_its_scale_unit_and_currency_at_both_ends() {
    reads(
        &dollars(),
        "en-US",
        "between 20 and 30k => 20000.00 USD or 30000.00 USD?
        £2-3m => 2000000.00 GBP or 3000000.00 GBP?
        500 to 2k => 500.00 USD or 2000.00 USD?
        between two and three thousand => 2000.00 USD or 3000.00 USD?
        $15/20 =>",
    );
    reads(&measure("m"), "en-US", "2-3 km => 2000 or 3000?");
    reads(
        &integer(),
        "en-US",
        "between two hundred and five hundred => 200 or 500?",
    );
}

#[test]
fn a_mark_that_carries_meaning_is_not_passed_over() {
    reads(
        &dollars(),
        "en-US",
        "($45.00) => -45.00 USD or 45.00 USD?
        45.00- => -45.00 USD or 45.00 USD?
        $1.2345 => 1.23 USD?
        $40? => 40.00 USD?
        $40+ => 40.00 USD?
        ~$40 => 40.00 USD",
    );
    reads(&measure("hours"), "en-US", "1:30 => 1.5\n:30 => 0.5?");
    reads(&integer(), "en-US", ":30 =>\n(30) => 30?");
    finds(&integer(), ":30 =>\nage:30 => 30");
    reads(&Kind::Country, "en", "France 👎 => FR?");
}

#[test]
fn counts_are_read_as_people_chat() {
    reads(
        &integer(),
        "en-US",
        "a couple => 2
        about 20 => 20
        20ish => 20
        at least 20 => 20?
        twice => 2
        none => 0
        just me => 1?
        ۳۵ => 35
        ３５ => 35
        7/10 => 7?",
    );
    let bounds = Bounds {
        min: None,
        max: Some(10.into()),
    };
    let rating = Kind::Number(Quantity { bounds, unit: None });
    reads(
        &rating,
        "en-US",
        "8/10 => 8\n7.5 out of 10 => 7.5\n4 out of 5 => 4?",
    );
    let hours = Kind::Integer(quantity(Some("h")));
    reads(&hours, "en-US", "120 minutes => 2\n90 minutes => 2?");
}

#[test]
fn a_date_counted_from_another_says_so() {
    let table = "a week later => 2026-12-23?
        the next day => 2026-12-17?
        same day => 2026-12-16?
        3 days after that => 2026-12-19?
        two nights later => 2026-12-18?
        the day before => 2026-12-15?
        the following Monday => 2026-12-21?
        the Friday after => 2026-12-18?";
    reads(&date(), "en-GB", table);
    finds(&date(), table);
    for (words, _) in table.lines().filter_map(|row| row.split_once("=>")) {
        is_offered_because(&date(), words, Ambiguity::FromAnotherDate);
    }
}

#[test]
fn dates_are_read_as_people_chat() {
    reads(
        &date(),
        "en-GB",
        "the 21st of this month => 2026-12-21
        this Saturday => 2026-12-19
        day after tomorrow => 2026-12-18
        tomorrow morning => 2026-12-17
        Friday night => 2026-12-18
        Tuesday afternoon 5th January 2027 => 2027-01-05
        last day of February => 2027-02-28
        end of the month => 2026-12-31?
        4-6 Jan => 2027-01-04 or 2027-01-06?
        Jan 4 or 11 => 2027-01-04 or 2027-01-11?
        March 3/10 => 2027-03-03 or 2027-03-10?
        last Friday the 8th => 2027-01-08?
        12.30 => 2026-12-30?
        4 Jan, 5 Feb =>",
    );
}

#[test]
fn times_are_read_as_people_chat() {
    reads(
        &time(),
        "en-GB",
        "half 7 in the evening => 19:30
        half seven => 07:30 or 19:30?
        evening 6:30 => 18:30
        quarter past 5 in the evening => 17:15
        around 7pm => 19:00
        7pm sharp => 19:00
        18h => 18:00
        20 to 4pm => 15:40
        10 to 4pm => 10:00 or 15:50 or 16:00?
        ten to six pm => 17:50 or 10:00 or 18:00?
        2-4pm => 14:00 or 16:00?
        9am-5pm => 09:00 or 17:00?
        15 to 17 => 15:00 or 17:00?
        11 in the afternoon => 23:00 or 11:00?
        12 in the morning => 00:00 or 12:00?
        3pm in the morning => 15:00 or 03:00?",
    );
    reads(&time(), "de-DE", "half 7 in the evening => 19:30 or 18:30?");
}

#[test]
fn a_time_with_any_zone_is_only_offered() {
    for zone in [
        "AEST",
        "pst",
        "London time",
        "new york time",
        "(UTC+2)",
        "+02:00",
        "my time",
        "WIT",
    ] {
        let words = format!("9am {zone}");
        is_offered_because(&time(), &words, Ambiguity::Partial);
        finds(&time(), &format!("say {words} please => 09:00?"));
        covers(&time(), &format!("say {words} please => {words}"));
    }
}

#[test]
fn yes_and_no_are_read_as_people_chat() {
    reads(
        &Kind::Boolean,
        "en",
        "sure thing => true
        I do => true
        I don't => false
        no I don't, thanks => false
        yes, that's right => true
        sure, why not => true
        none => false
        I think so => true?
        I'm good => false?
        yeah no => true or false?
        yes? => true?",
    );
}

#[test]
fn part_of_an_address_or_number_is_never_stored_as_the_whole() {
    for words in [
        "212-555-0142 x318",
        "212-555-0142x318",
        "(212) 555-0142, ext. 318",
    ] {
        is_offered_because(&Kind::Phone, words, Ambiguity::Partial);
        finds(
            &Kind::Phone,
            &format!("ring {words} today => +12125550142?"),
        );
        covers(&Kind::Phone, &format!("ring {words} today => {words}"));
    }
    let halves = "ada byron@example.org => ada.byron@example.org or adabyron@example.org or byron@example.org?
        it's ada,byron@example.org => ada.byron@example.org or adabyron@example.org or byron@example.org?
        ada_ byron@example.org => ada_byron@example.org or adabyron@example.org or byron@example.org?
        a byron@example.org => a.byron@example.org or abyron@example.org or byron@example.org?
        ada@example.co uk => ada@example.co.uk or ada@example.co?";
    reads(&Kind::Email, "en", halves);
    finds(&Kind::Email, halves);
    finds(
        &Kind::Email,
        "try ada@example.org => ada@example.org\nAda Byron ab@example.org => ab@example.org",
    );
    reads(
        &Kind::Email,
        "en",
        "ada @ example,org => ada@example.org?\nada at example dot org => ada@example.org?",
    );
    let links = "https://example.org/My File.pdf => https://example.org/My%20File.pdf or https://example.org/My?
        john.smith =>
        wei.li => https://wei.li/?";
    reads(&Kind::Url, "en", links);
    finds(&Kind::Url, links);
    finds(
        &Kind::Url,
        "https://example.org/cv is mine => https://example.org/cv",
    );
}

#[test]
fn text_is_fitted_to_its_pattern_by_case_and_spaces_alone() {
    let code = |pattern| {
        let pattern = Some(regex::Regex::new(pattern).unwrap());
        Kind::Text(TextRules {
            pattern,
            ..TextRules::default()
        })
    };
    reads(
        &code(r"^[A-Z]{2}\d{6}[A-D]$"),
        "en",
        "ab123456c => AB123456C
        ab 12 34 56 c => AB123456C
        ab12345c => ab12345c",
    );
    reads(&code("^[A-Z0-9]+$"), "en", "its ab12 => ITSAB12?");
}
