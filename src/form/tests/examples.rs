use super::*;

const PARTS: &[(&str, &str)] = &[(
    "parts/contact.yaml",
    include_str!("../../../forms/parts/contact.yaml"),
)];

pub const EXAMPLES: [&str; 5] = [
    include_str!("../../../forms/onboarding.yaml"),
    include_str!("../../../forms/hello.yaml"),
    include_str!("../../../forms/gift_declaration.yaml"),
    include_str!("../../../forms/sales_lead.yaml"),
    include_str!("../../../forms/moderator.yaml"),
];

pub fn example(text: &str) -> (Form, Source) {
    check_with(text, PARTS).unwrap_or_else(|mistakes| panic!("{mistakes}"))
}

#[test]
fn only_the_onboarding_example_is_open() {
    let open = EXAMPLES.map(|text| example(text).0.access == Access::Open);
    assert_eq!(open, [true, false, false, false, false]);
}

#[test]
fn a_stored_version_asks_what_its_files_did() {
    let questions = |form: &Form| {
        let evaluation = form.evaluate(&Answers::default(), jiff::civil::date(2027, 1, 4));
        let asked = evaluation.items().map(|item| evaluation.question(item));
        asked.collect::<Vec<_>>()
    };
    for text in EXAMPLES {
        let (form, source) = example(text);
        assert!(questions(&form).len() >= 3);
        assert_eq!(
            questions(&Form::restore(&source).unwrap()),
            questions(&form)
        );
    }
}
