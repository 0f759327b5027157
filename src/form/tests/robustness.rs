use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::{examples::EXAMPLES, *};

/// Each field depends on the next, which makes the longest chain that the form can hold.
fn chain(length: usize) -> String {
    let link = |n| format!("name: f{n}, type: computed, value: f{} + 1", n + 1);
    let mut fields: Vec<String> = (1..length).map(link).collect();
    fields.push(format!("name: f{length}, type: integer"));
    with_fields(&fields.iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn a_form_may_reach_the_field_limit_but_not_pass_it() {
    let mut form = Scenario::of(&chain(limits::FIELDS));
    assert_eq!(
        form.answer(&format!("f{}", limits::FIELDS), 1).json()["f1"],
        limits::FIELDS
    );
    assert_refused(&chain(limits::FIELDS + 1), "limited to 2000 fields");
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    assert_refused(&"#".repeat((1 << 20) + 1), "limited to 1 MB");
    assert_refused(
        &format!("title: {}{}", "[".repeat(40), "]".repeat(40)),
        "32 levels",
    );
    assert_refused(&(chain(100) + "  repeat: {max: 100}"), "9999 answers");
    assert_refused(&(chain(1) + "  repeat: {max: 101}"), "100 entries");
    let options: Vec<usize> = (0..=limits::OPTIONS).collect();
    assert_refused(
        &with_fields(&[&format!("name: a, type: choice, options: {options:?}")]),
        "1000 options",
    );
    let laughs = (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1));
    assert_refused(
        &format!("a0: &a0 x\n{}", laughs.collect::<String>()),
        "aliases expanded",
    );
}

#[test]
fn a_deep_expression_is_refused_without_overflowing_the_stack() {
    for (before, after) in [
        ("(", ")"),
        ("[", "]"),
        ("-", ""),
        ("not ", ""),
        ("1+", ""),
        ("", ".a"),
        ("abs(", ")"),
        ("1 if 1 else ", ""),
    ] {
        let times = (limits::TEXT_LENGTH - 10) / (before.len() + after.len());
        let value = format!("{}today{}", before.repeat(times), after.repeat(times));
        let text = with_fields(&[&format!("name: a, type: computed, value: '{value}'")]);
        assert!(check_with(&text, &[]).is_err(), "{before}{after}");
    }
    for levels in [40, 150] {
        let ask = "{%if 1%}".repeat(levels) + &"{%endif%}".repeat(levels);
        let text = with_fields(&[&format!("name: a, type: text, ask: '{ask}'")]);
        assert_refused(&text, "too deeply");
    }
    let brackets = format!(
        "name: a, type: computed, value: {}1{}",
        "(".repeat(25),
        ")".repeat(25)
    );
    assert_eq!(Scenario::of(&with_fields(&[&brackets])).json()["a"], 1);
    let sum = format!(
        "name: a, type: computed, value: {}1",
        "1+".repeat(limits::EXPRESSION_DEPTH - 1)
    );
    assert_eq!(
        Scenario::of(&with_fields(&[&sum])).json()["a"],
        limits::EXPRESSION_DEPTH
    );
}

fn exercise(text: &str) {
    let parts = [(
        "parts/contact.yaml",
        "groups: [{name: c, fields: [{name: c, type: text}]}]",
    )];
    match check_with(text, &parts) {
        Err(mistakes) => assert!(mistakes.to_string().starts_with("forms/")),
        Ok((form, source)) => {
            assert!(Form::restore(&source).is_ok());
            assert!(graph(&form).starts_with("flowchart"));
            let form = Scenario::on(form);
            let evaluation = form.evaluate();
            assert!(
                evaluation
                    .items()
                    .all(|item| !evaluation.question(item).is_empty())
            );
        }
    }
}

fn expression() -> impl Strategy<Value = String> {
    let atoms =
        "0 -1 0.5 1e28 9223372036854775807 today none true '' 'é' '9999-12-31' '23:59' [] {}";
    let operators = "+ - * / // % ** ~ < == in and or";
    let endings = "|sum |min |round(40) |round(-1) |int |title |split('') |join |length .year [0] [-9] |days |years |date |abs |unique |select";
    let words = |text: &'static str| select(text.split(' ').collect::<Vec<_>>());
    words(atoms)
        .prop_map(str::to_owned)
        .prop_recursive(4, 12, 2, move |inner| {
            prop_oneof![
                (inner.clone(), words(operators), inner.clone())
                    .prop_map(|(a, op, b)| format!("({a} {op} {b})")),
                (inner.clone(), words(endings)).prop_map(|(a, ending)| format!("({a}{ending})")),
                (inner.clone(), inner).prop_map(|(a, b)| format!("[{a}, {b}]")),
            ]
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_makes_the_loader_panic(text in r#"(?s)([-:\[\]{},&*!|>'#"?%\n\r\t a]|title: |<<|.){0,60}"#) {
        exercise(&text);
    }

    #[test]
    fn no_damage_to_a_real_form_makes_the_loader_panic(
        form in select(&EXAMPLES[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, r#"[-:\[\]{}*'"\n é0-9]{0,3}"#), 1..4),
    ) {
        let mut text: Vec<char> = form.chars().collect();
        for (at, removed, inserted) in edits {
            let start = at.index(text.len());
            text.splice(start..text.len().min(start + removed), inserted.chars());
        }
        exercise(&String::from_iter(text));
    }

    #[test]
    fn no_expression_makes_the_loader_or_an_interview_panic(value in expression()) {
        let text = with_fields(&[&format!("name: a, type: computed, value: {}", json!(value))]);
        exercise(&text);
        let (id, includes) = ("unchecked".parse().unwrap(), Default::default());
        let form = Form::restore(&Source { id, text, includes }).unwrap();
        prop_assert_eq!(Scenario::on(form).positions(), ["a"]);
    }
}
