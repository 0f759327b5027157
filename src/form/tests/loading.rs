use super::*;
use crate::value::DateBound;

#[test]
fn settings_have_their_documented_defaults() {
    let form = load(&with_fields(&["name: start_date, type: date"]));
    assert_eq!(
        (form.access, form.multiple, form.review.decide),
        (Access::Invite, false, true)
    );
    assert!(form.cooldown.is_none() && form.retention.is_none());
    let field = form.field("start_date").unwrap().1;
    assert_eq!((field.label.as_str(), field.required), ("Start date", true));
}

#[test]
fn unquoted_options_and_ids_keep_their_spelling() {
    let fields =
        with_fields(&["name: a, type: choice, options: [Yes, No, 007, 1.50, null, 1e3, off]"]);
    let review = "review: {discord: {channel: 123456789012345678901, grant: [0042]}}\n";
    let form = load(&(fields + review));
    let Kind::Choice(options) = &form.field("a").unwrap().1.kind else {
        panic!()
    };
    let values: Vec<&str> = options.iter().map(|o| o.value.as_str()).collect();
    assert_eq!(values, ["Yes", "No", "007", "1.50", "null", "1e3", "off"]);
    assert_eq!(
        form.review.discord.channel.unwrap(),
        "123456789012345678901"
    );
    assert_eq!(form.review.discord.grant, ["0042"]);
}

#[test]
fn a_file_saved_on_windows_is_the_same_version() {
    let clean = with_fields(&["name: café, type: text"]);
    let saved = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    assert_eq!(
        check_with(&saved, &[]).unwrap().1,
        check_with(&clean, &[]).unwrap().1
    );
}

#[test]
fn each_type_reads_its_own_keys() {
    let fields = with_fields(&[
        "name: a, type: file, accept: [pdf, .PNG], max_size: 1.5 MB",
        "name: b, type: date, min: today",
        "name: c, type: money",
        "name: d, type: text, pattern: 'a|b'",
    ]);
    let form = load(&(fields + "locale: de-CH\ncooldown: 14 days\nretention: 2 years\n"));
    let kinds: Vec<&Kind> = form.fields().map(|field| &field.kind).collect();
    let [
        Kind::File(file),
        Kind::Date(dates),
        Kind::Money { currency, .. },
        Kind::Text(text),
    ] = kinds[..]
    else {
        panic!("{kinds:?}")
    };
    assert_eq!(file.accept, ["pdf", "png"]);
    assert_eq!(file.max_size, 1_572_864);
    assert_eq!(dates.min, Some(DateBound::Today));
    assert_eq!(currency.code(), "CHF");
    assert_eq!(
        ["b", "ab"].map(|it| text.pattern.as_ref().unwrap().is_match(it)),
        [true, false]
    );
    assert_eq!(form.cooldown.unwrap().get_days(), 14);
    assert_eq!(form.retention.unwrap().get_years(), 2);
}

#[test]
fn anchors_and_merges_share_settings_between_fields() {
    let form = load(
        "title: T\ngroups:\n- name: g\n  fields:\n  - &base {name: a, type: time, required: no}\n  - {<<: *base, name: b}",
    );
    let field = form.field("b").unwrap().1;
    assert!(matches!(field.kind, Kind::Time(_)) && !field.required);
}

#[test]
fn an_email_resembles_the_name_unless_that_is_private() {
    let resembles = |name: &str| {
        let form = load(&with_fields(&[name, "name: email, type: email"]));
        form.field("email").unwrap().1.resembles.clone()
    };
    assert_eq!(
        resembles("name: full_name, type: text").as_deref(),
        Some("full_name")
    );
    assert_eq!(
        resembles("name: full_name, type: text, private: true"),
        None
    );
}

#[test]
fn a_question_made_from_the_label_reads_naturally() {
    for (keys, question) in [
        ("label: Full name, type: text", "What is your full name?"),
        (
            "label: Date of Birth, type: date",
            "What is your date of birth?",
        ),
        (
            "label: GitHub handle, type: text",
            "What is your GitHub handle?",
        ),
        ("label: Your address, type: text", "What is your address?"),
        (
            "label: Years of experience, type: integer",
            "What are your years of experience?",
        ),
        (
            "label: Number of seats, type: integer",
            "What is the number of seats?",
        ),
        ("label: 'Do you agree?', type: boolean", "Do you agree?"),
        ("label: Needs parking, type: boolean", "Needs parking?"),
        (
            "label: How did you hear of us, type: text",
            "How did you hear of us?",
        ),
        (
            "label: Describe the fault, type: long_text",
            "Describe the fault.",
        ),
        ("label: CV, type: file", "Please attach your CV."),
        (
            "ask: 'I agree to {% all %} of it', type: consent",
            "I agree to {% all %} of it",
        ),
    ] {
        let form = Scenario::of(&with_fields(&[&format!("name: a, {keys}")]));
        assert_eq!(form.question("a"), question);
    }
}

#[test]
fn a_stored_version_loads_despite_what_only_advises_an_author() {
    let text = with_fields(&[
        "name: a, type: choice, options: [x]",
        "name: b, type: text, when: a == 'y'",
    ]);
    assert_refused(&text, "not an option");
    let (id, includes) = ("old".parse().unwrap(), Default::default());
    let mut form = Scenario::on(Form::restore(&Source { id, text, includes }).unwrap());
    assert_eq!(form.answer("a", "x").positions(), ["a"]);
}

#[test]
fn a_forms_name_is_a_short_file_stem() {
    for good in ["a", "Año 2027_v1.2-b", &"é".repeat(FormId::MAX_LENGTH)] {
        assert!(good.parse::<FormId>().is_ok(), "{good}");
    }
    for bad in ["", "..", "a/b", "a\"", &"a".repeat(FormId::MAX_LENGTH + 1)] {
        assert!(bad.parse::<FormId>().is_err(), "{bad}");
    }
}
