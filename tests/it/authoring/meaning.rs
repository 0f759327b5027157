//! `check` refuses a form that says something other than it seems to, and stored versions of such
//! forms still load.

use intake::form::{Form, Source};

use super::Author;

const FIELDS: &str = "\
title: Test
groups:
- name: main
  fields:
  - {name: pet, type: choice, options: [Cat, Dog, Fish]}
  - {name: smokes, type: choice, options: [Yes, No], required: false}
  - {name: size, type: choice, options: [S, M, L], required: false}
  - {name: allergies, type: multi_choice, options: [Nuts, None], required: false}
  - {name: age, type: integer, min: 0, max: 120}
  - {name: cost, type: money, min: 0}
  - {name: day, type: date}
  - {name: note, type: text, required: false}
  - {name: who, type: text}
  - {name: drives, type: boolean}
";

/// The form with one more field, whose keys are given a line each.
fn with_field(keys: &str) -> String {
    let keys = keys.replace('\n', "\n    ");
    format!("{FIELDS}  - name: last\n    {keys}\n")
}

fn asked_when(condition: &str) -> String {
    with_field(&format!("type: text\nwhen: {condition}"))
}

fn with_options(options: &str) -> String {
    with_field(&format!("type: choice\noptions: {options}"))
}

fn with_setting(setting: &str) -> String {
    format!("{FIELDS}{setting}\n")
}

#[track_caller]
fn restored(text: &str) -> Form {
    let source = Source {
        id: "old".parse().unwrap(),
        text: text.to_owned(),
        includes: Default::default(),
    };
    Form::restore(&source).unwrap_or_else(|mistakes| panic!("{mistakes}"))
}

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let checked = Author::with(&[("f.yaml", text)]).run("check f.yaml");
    assert_eq!(checked.code, Some(1), "accepted:\n{text}");
    assert!(checked.out.contains(words), "{}", checked.out);
    restored(text);
}

#[track_caller]
fn assert_passes(text: &str) {
    let checked = Author::with(&[("f.yaml", text)]).run("check f.yaml");
    assert_eq!(checked.code, Some(0), "{}", checked.out);
}

#[test]
fn a_condition_that_no_answer_can_change_is_refused() {
    for (condition, words) in [
        (r#"pet == "Cat" or "Dog""#, "`Dog` alone is always true"),
        (r#"pet == ("Cat" or "Dog")"#, "alone is always true"),
        ("age == 1 or 2", "`2` alone is always true"),
        (r#"pet != "Cat" or pet != "Dog""#, "always true"),
        (r#"drives and (who != "A" or who != "B")"#, "always true"),
        (r#"pet == "Cat" and pet == "Dog""#, "always false"),
        (r#"pet | lower == "Cat""#, "always false"),
        (r#"'"pet" == "Cat"'"#, "always false"),
        (r#"note != """#, "always true"),
        ("age > 17 or age < 66", "always true"),
        ("age > 17 and age < 18", "always false"),
        ("age > -1 or age < 5", "always true"),
        (r#"who | lower == "Yes""#, "always false"),
        (r#"'{"cat": 1, "Dog": 0}[pet]'"#, "did you mean `Cat`"),
        ("age != age", "always false"),
        (
            r#"day > "2027-02-01" and day < "2027-01-01""#,
            "always false",
        ),
        ("age > 150", "never true"),
        ("cost < 0", "never true"),
        ("who is none", "never true"),
        ("who", "always true"),
        ("pet", "always true"),
    ] {
        assert_refused(&asked_when(condition), words);
    }
    let rule = "type: integer\nmax: 5\nrules: [{check: last > 5, message: More.}]";
    assert_refused(&with_field(rule), "can meet this rule");
}

#[test]
fn a_choice_is_not_taken_as_true_or_false() {
    for condition in [
        "smokes",
        "not smokes",
        "drives and smokes",
        "smokes is true",
    ] {
        assert_refused(&asked_when(condition), "even `No`");
    }
    assert_refused(&asked_when("allergies"), "even `None`");
    for keys in [
        "type: computed\nvalue: 10 if smokes else 0",
        "type: text\nask: Why{% if smokes %} not{% endif %}?",
    ] {
        assert_refused(&with_field(keys), "even `No`");
    }
}

#[test]
fn a_condition_that_an_answer_can_change_passes() {
    for condition in [
        r#"pet == "Cat" or pet == "Dog""#,
        r#"pet not in ["Cat", "Dog"]"#,
        r#"smokes == "Yes""#,
        r#"(size or "M") == "M""#,
        "size",
        "note",
        "who is defined",
        "age >= 120",
        "17 < age < 19",
        "age % 7 == 3",
        "age > cost.amount",
        "cost > 0 and cost < 0.02",
        "day > today",
        r#"who > "A" and who < "B""#,
        r#"who | lower == "yes" and who != "yes""#,
        "false and drives",
    ] {
        assert_passes(&asked_when(condition));
    }
    let ensured = "type: integer\nmin: 18\nrules: [{check: last >= 18, message: Adults.}]";
    assert_passes(&with_field(ensured));
}

#[test]
fn text_that_yaml_would_cut_split_or_join_is_refused() {
    for (options, words) in [
        ("[Under $1,000, Over $2,500]", "splits `Under $1,000`"),
        ("[1,5 kg, 2,75 kg]", "splits `1,5 kg`"),
        ("[Pets (cats, dogs), None]", "splits `Pets (cats, dogs)`"),
        ("[Yes, please, No]", "splits `Yes, please`"),
        ("[Red; Green; Blue]", "one item"),
        ("\n- Café #1\n- Hall", "only `Café`"),
        ("\n- #1 pick\n- Hall", "this is empty"),
        ("\n- Room # 1\n- Hall", "only `Room`"),
        ("\n- Red\n  - Green\n- Blue", "line up the dashes"),
        ("[&more tea, coffee]", "starts with `&`"),
    ] {
        assert_refused(&with_options(options), words);
    }
    for (key, words) in [
        ("ask: What is your order # please?", "starts a comment"),
        ("label: Total # of guests", "starts a comment"),
        ("help: Ask in #general", "starts a comment"),
        ("help: #general is the place", "leaves this key empty"),
        ("when: !drives", "starts with `!`"),
        ("private:", "needs true or false"),
    ] {
        assert_refused(&with_field(&format!("type: text\n{key}")), words);
    }
}

#[test]
fn comments_and_compact_lists_pass() {
    for options in [
        "[1,2,3]",
        "[100,200,300]",
        "[1-99,100-199]",
        "['Under $1,000', 'Room #1'] # quoted",
        "[Yes, No, maybe]",
        "# by size\n- C# # the language\n- Hall  #big\n- Yes, please",
        "[{value: a, label: &word Tea}, {value: b, also: !!str 7}]\nhelp: *word",
    ] {
        assert_passes(&with_options(options));
    }
    assert_passes(&with_field("type: text #short\nask: Who? # or what?"));
}

#[test]
fn a_countrys_code_does_not_pass_for_a_language() {
    for (locale, words) in [
        ("UK", "en-GB"),
        ("uk", "uk-UA"),
        ("CA", "en-CA"),
        ("BE", "be-BY"),
        ("AR", "ar-SA"),
        ("PT", "pt-BR"),
        ("uk-GB", "did you mean `en-GB`"),
        ("BE-nl", "did you mean `nl-BE`"),
    ] {
        assert_refused(&with_setting(&format!("locale: {locale}")), words);
    }
    for locale in [
        "uk-UA", "ca-ES", "pt-PT", "sv-FI", "de", "FR", "en", "de-CH", "fr-FR",
    ] {
        assert_passes(&with_setting(&format!("locale: {locale}")));
    }
}

#[test]
fn a_limit_that_no_answer_can_meet_is_refused() {
    for (keys, words) in [
        ("type: long_text\nmin_length: 2001", "no answer can reach"),
        (
            "type: text\npattern: '[0-9]{5}'\nmin_length: 6",
            "shorter than",
        ),
        (
            "type: text\npattern: '[0-9]{5}'\nmax_length: 4",
            "longer than",
        ),
        ("type: text\npattern: /^[a-z]+$/", "the slashes"),
        ("type: file\nmax_size: 5", "give the size its unit"),
        ("type: date\nmax: 0027-01-01", "no answer fits"),
        (
            "type: money\nother_currencies: true\nmax: 50",
            "can only be 0",
        ),
    ] {
        assert_refused(&with_field(keys), words);
    }
    assert_passes(&with_field("type: long_text\nmin_length: 2000"));
    assert_passes(&with_field(
        "type: text\npattern: é{4}\nmin_length: 4\nmax_length: 4",
    ));
}

#[test]
fn two_options_cannot_share_a_word() {
    for options in [
        "[{value: M, also: [med]}, {value: L, also: [Méd]}]",
        "[{value: M, also: large}, {value: L, label: Large}]",
    ] {
        assert_refused(&with_options(options), "already means the option");
    }
    assert_passes(&with_options("[{value: M, also: [m, medium, med]}, L]"));
}

#[test]
fn a_retention_in_doubt_is_refused_and_erases_nothing_once_stored() {
    for (period, words) in [
        ("6M", "months or minutes"),
        ("6 m", "months or minutes"),
        ("1y 6m", "months or minutes"),
        ("23 hours", "at least 1 day"),
        ("PT6M", "at least 1 day"),
    ] {
        let text = with_setting(&format!("retention: {period}"));
        assert_refused(&text, words);
        assert!(restored(&text).retention.is_none(), "{period}");
    }
    for period in ["24 hours", "6 months", "6mo", "P6M"] {
        let text = with_setting(&format!("retention: {period}"));
        assert_passes(&text);
        assert!(restored(&text).retention.is_some(), "{period}");
    }
    assert_refused(&with_setting("cooldown: 6M"), "months or minutes");
    assert_passes(&with_setting("cooldown: 1h 30m"));
}
