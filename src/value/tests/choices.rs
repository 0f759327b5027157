//! Options, alone and in lists.

use super::*;

fn one(labels: &[&str]) -> Kind {
    Kind::Choice(options(labels))
}

fn several(labels: &[&str]) -> Kind {
    Kind::MultiChoice(options(labels))
}

#[test]
fn an_option_may_be_typed_loosely_but_a_near_miss_is_only_offered() {
    reads(
        &one(&[
            "Fully remote",
            "Café",
            "Engineering",
            "Team A",
            "Team B",
            "Employer",
            "Full-time",
            "Self-taught",
        ]),
        "en",
        "CAFE => Café
        remote => Fully remote
        *fulltime* => Full-time
        team b => Team B
        team => Team A or Team B?
        enginering => Engineering?
        employee => Employer?
        taught => Self-taught?
        remote? => Fully remote?
        remote 👎 =>
        not remote =>
        2 =>",
    );
    reads(
        &one(&["Yes, by post", "No"]),
        "en",
        "yep => Yes, by post\nnah => No",
    );
}

#[test]
fn digits_and_signs_in_a_label_must_match() {
    let phones = one(&["iPhone 15", "Pixel 8", "MacBook Pro 14", "MacBook Pro 16"]);
    let table = "pixel => Pixel 8
        pixel8 => Pixel 8
        pixel 9 => Pixel 8?
        14 => MacBook Pro 14
        macbook 16 => MacBook Pro 16
        macbook => MacBook Pro 14 or MacBook Pro 16?";
    reads(&phones, "en", table);
    finds(&phones, table);
    let table = "c++ => C++\nc => C\nc# =>\nb- =>\nb+ => B+\n1.5 =>";
    let signs = one(&["C", "C++", "B", "B+", "v1-5x2"]);
    reads(&signs, "en", table);
    finds(&signs, table);
    let languages = several(&["C", "Java", "Python"]);
    reads(&languages, "en", "C++ and Java =>\nc/java => [C,Java]");
    covers(&languages, "C++ and Java => Java");
}

#[test]
fn an_option_goes_by_its_other_words() {
    let mut sizes = options(&["S", "M", "L"]);
    sizes[1].also = vec!["medium".into(), "in between".into()];
    let sizes = Kind::Choice(sizes);
    reads(&sizes, "en", "Medium => M\nin between => M\nmedum => M?");
    finds(&sizes, "a medium please => M");
}

#[test]
fn a_number_chooses_the_range_that_holds_it() {
    let table = "300 people => 201+
        about 25 => 11-50
        11 to 50 => 11-50
        over 500 => 201+
        7 => Small (1-10)
        100 =>";
    let sizes = one(&["Small (1-10)", "11-50", "201+"]);
    reads(&sizes, "en", table);
    finds(&sizes, table);
    reads(
        &one(&["Under 6 months", "1-2 years", "More than 10 years"]),
        "en",
        "18 months => 1-2 years
        12 years => More than 10 years
        10 years =>
        4 => Under 6 months?",
    );
    reads(
        &one(&["Under $10k", "$10-50k", "$50k+"]),
        "en",
        "20k => $10-50k\n$900 => Under $10k\n€900 => Under $10k?\n50,000 => $10-50k or $50k+?",
    );
}

#[test]
fn a_list_may_hold_labels_with_commas_and_conjunctions() {
    reads(
        &several(&["Health and safety", "Food, drink", "Travel"]),
        "en",
        "travel and health & safety => [Health and safety,Travel]
        food, drink, travel. => [Food, drink,Travel]
        both travel and food => [Food, drink,Travel]
        travl, food => [Food, drink,Travel]?
        travel or food => [Food, drink,Travel]?
        both =>
        travel, golf =>",
    );
    reads(
        &several(&["Tea", "Coffee", "Neither"]),
        "en",
        "both => [Tea,Coffee]",
    );
}

#[test]
fn a_list_understands_spans_and_exclusions() {
    let days = several(&[
        "Monday",
        "Tuesday",
        "Wednesday",
        "Thursday",
        "Friday",
        "Saturday",
        "Sunday",
    ]);
    let table = "Monday to Wednesday => [Monday,Tuesday,Wednesday]
        mon-wed and fri => [Monday,Tuesday,Wednesday,Friday]
        sat through mon => [Monday,Saturday,Sunday]
        mon-fri except tues and thurs => [Monday,Wednesday,Friday]
        weekdays but not Monday => [Tuesday,Wednesday,Thursday,Friday]
        every day apart from weekends => [Monday,Tuesday,Wednesday,Thursday,Friday]
        all but mon-fri => [Saturday,Sunday]
        mondays, not tuesdays => [Monday]
        not Monday =>";
    reads(&days, "en", table);
    finds(&days, table);
    covers(
        &days,
        "I can do mon to thu except wed I think => mon to thu except wed",
    );
    reads(
        &several(&["Sales", "Legal", "Design"]),
        "en",
        "sales to design => [Sales,Legal,Design] or [Sales,Design]?",
    );
    finds(
        &days,
        "Monday and possibly Friday => [Monday,Friday]?; [Monday,Friday]?",
    );
    finds(&days, "Monday, that's all => [Monday]");
}

#[test]
fn all_leaves_out_the_options_that_are_not_things() {
    let kind = several(&[
        "Nuts",
        "Eggs",
        "Milk",
        "Other",
        "None of these",
        "Prefer not to say",
    ]);
    reads(
        &kind,
        "en",
        "all => [Nuts,Eggs,Milk]
        everything except eggs => [Nuts,Milk]
        anything but eggs => [Nuts,Milk]?
        nothing => [None of these]
        I'd rather not say => [Prefer not to say]",
    );
    let chosen = |labels: [&str; 2]| {
        let value = Value::Choices(labels.map(Into::into).into());
        kind.validate(&value, context(&Locale::default()))
    };
    assert_eq!(chosen(["Nuts", "Other"]), Ok(()));
    assert_eq!(
        chosen(["Nuts", "None of these"]),
        Err(ValueRefusal::Exclusive("None of these".into()))
    );
    reads(
        &several(&["Nuts", "Eggs", "No allergies"]),
        "en",
        "all => [Nuts,Eggs]?\nnone => [No allergies]?\nnuts, no allergies => [Nuts,No allergies]?",
    );
    reads(
        &several(&["Nuts", "Eggs", "Milk", "All of the above"]),
        "en",
        "all => [All of the above]\nall except milk => [Nuts,Eggs]",
    );
}
