//! Values inside a longer message.

use super::*;

#[test]
fn a_count_is_found_among_other_numbers() {
    finds(
        &integer(),
        "a table for two on March 4th at 7:30 pm => 2
        I am staying four days => 4
        just one ticket => 1
        not 4, 5 => 5",
    );
}

#[test]
fn a_number_that_is_something_else_is_no_count() {
    finds(
        &integer(),
        "I like that one =>
        the blue one =>
        call 555-123-4567 =>
        it is $5 =>
        it weighs 5 kg =>
        12 Example Road =>
        flat 4 =>
        come at 5 =>
        seat A12 =>
        3 days before Christmas =>",
    );
    finds(
        &measure("cm"),
        "I have 2 kids =>
        worth 3M euros =>
        I am 6 feet tall => 182.88",
    );
}

#[test]
fn a_range_or_a_hedge_is_never_sure() {
    finds(
        &integer(),
        "between 3 and 5 => 3 or 5?
        more than 10 => 10?
        3-5 => 3 or 5?",
    );
    finds(
        &date(),
        "from 3 to 5 March => 2027-03-03 or 2027-03-05?
        the Friday after Easter => 2026-12-18?
        the day after Thanksgiving =>
        from March 3 to March 5 => 2027-03-03; 2027-03-05",
    );
    finds(
        &time(),
        "any time after 5 pm => 17:00?
        3pm EST => 15:00?",
    );
}

#[test]
fn ordinary_words_are_not_dates_times_or_countries() {
    finds(
        &date(),
        "one may ask =>
        I sat on the 5th floor =>
        open 24/7 =>
        I can't do Friday =>
        I start on 4 Jan, in engineering => 2027-01-04",
    );
    finds(
        &time(),
        "good morning 2 of us are coming =>
        make it evening 6:15 please => 18:15",
    );
    finds(
        &Kind::Country,
        "tell us, no one is in =>
        New Mexico =>
        ask Jordan => JO?
        I'm from the US. => US",
    );
}

#[test]
fn a_sum_needs_a_currency_or_nothing_after_it() {
    finds(
        &dollars(),
        "send 1,060 bucks to Grace => 1060.00 USD
        our budget is 5000 => 5000.00 USD
        $20/month => 20.00 USD
        two fifty => 50.00 USD?
        a $5 fee => 5.00 USD
        I rang 3 times =>",
    );
}

#[test]
fn yes_or_no_may_lead_a_sentence() {
    finds(
        &Kind::Boolean,
        "Nope, sorry => false
        sure, go ahead => true; true
        no idea =>
        no problem => true?
        I'm not sure =>
        yes and no =>
        is it ok? =>",
    );
}

#[test]
fn a_negated_option_is_not_found() {
    let labels = options(&["Office", "Fully remote", "IT"]);
    finds(
        &Kind::Choice(labels.clone()),
        "remote please => Fully remote
        not remote =>
        I don't want the office =>
        office instead of remote => Office
        make it so =>
        I work in IT => IT",
    );
    finds(
        &Kind::MultiChoice(labels),
        "I like office and IT => [Office,IT]
        office and garden => [Office]",
    );
}

#[test]
fn an_address_is_found_without_the_punctuation_around_it() {
    let message = "Écris à vinnie_c@gmail.com.";
    let found = Kind::Email.find(message, context(&Locale::default()));
    assert_eq!(&message[found[0].span.clone()], "vinnie_c@gmail.com");
    finds(
        &Kind::Url,
        "see (example.com). => https://example.com/
        mail ada@example.org =>",
    );
    finds(&Kind::Phone, "call (202) 555-0123. 2 rings => +12025550123");
    finds(
        &Kind::Iban,
        "it's GB82WEST12345698765432, thanks => GB82WEST12345698765432",
    );
}

#[test]
fn prose_is_not_searched() {
    let found = |length| {
        integer()
            .find(&format!("{:é<length$}", "5 "), context(&Locale::default()))
            .len()
    };
    assert_eq!((found(1_000), found(1_001)), (1, 0));
}

#[test]
fn a_span_covers_what_was_understood_and_no_more() {
    covers(
        &integer(),
        "I am about 41 years old now => about 41 years old\n3 blue tents => 3",
    );
    covers(&measure("cm"), "I am 5 ft 11 tall => 5 ft 11 tall");
    covers(
        &dollars(),
        "say between 20 and 30k a year => between 20 and 30k
        over $5 milion I think => over $5 milion
        two seats at £90 each => £90",
    );
    covers(
        &date(),
        "on the 11th of this month please => the 11th of this month\ntomorrow evening at 7 => tomorrow",
    );
    covers(
        &time(),
        "at half 7 in the evening please => half 7 in the evening\ntomorrow evening at 7 => evening at 7",
    );
    covers(&Kind::Boolean, "well yes, I do => yes; I do");
    finds(
        &time(),
        "9 tomorrow morning => 09:00\nfrom 9am to 5pm => 09:00; 17:00",
    );
}

#[test]
fn a_second_date_may_borrow_from_the_first() {
    finds(
        &date(),
        "the 3rd to the 5th of March => 2027-03-03; 2027-03-05
        March 3rd to the 5th => 2027-03-03; 2027-03-05
        in on 2 March and out on the 14th => 2027-03-02; 2027-03-14 or 2027-01-14?
        4 Jan or 5 Feb => 2027-01-04?; 2027-02-05?",
    );
}

#[test]
fn a_yes_or_no_with_a_reservation_is_only_offered() {
    finds(
        &Kind::Boolean,
        "no, apart from one directorship => false?
        yes if it is free => true?
        well I would say no => false
        I am Ada =>",
    );
}
