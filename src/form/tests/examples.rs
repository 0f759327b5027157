use super::*;

const PARTS: &[(&str, &str)] = &[(
    "parts/contact.yaml",
    include_str!("../../../forms/parts/contact.yaml"),
)];

pub const EXAMPLES: [&str; 8] = [
    include_str!("../../../forms/onboarding.yaml"),
    include_str!("../../../forms/hello.yaml"),
    include_str!("../../../forms/gift_declaration.yaml"),
    include_str!("../../../forms/sales_lead.yaml"),
    include_str!("../../../forms/moderator.yaml"),
    include_str!("../../../forms/new_starter.yaml"),
    include_str!("../../../forms/expense_claim.yaml"),
    include_str!("../../../forms/yearly_declaration.yaml"),
];

pub fn example(text: &str) -> (Form, Source) {
    check_with(text, PARTS).unwrap_or_else(|mistakes| panic!("{mistakes}"))
}

#[test]
fn only_the_examples_that_people_start_themselves_are_open() {
    let forms = EXAMPLES.iter().map(|text| example(text).0);
    let open = forms
        .filter(|it| it.access == Access::Open)
        .map(|it| it.title);
    assert_eq!(
        open.collect::<Vec<_>>(),
        ["Employee onboarding", "Talk to sales", "Expense claim"]
    );
}

#[test]
fn a_stored_version_asks_what_its_files_did() {
    let questions = |form: &Form| {
        let evaluation = form.evaluate(&Answers::default(), TODAY);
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

#[test]
fn the_lead_score_adds_up_with_or_without_a_budget() {
    let mut lead = Scenario::on(example(EXAMPLES[3]).0);
    lead.answer("employees", 80).answer("timeline", "soon");
    assert_eq!(lead.answer("budget", "10000 USD").json()["score"], 85);
    assert_eq!(lead.skip("budget").json()["score"], 55);
    assert!(!lead.positions().contains(&"score".to_owned()));
}

#[test]
fn declined_gifts_stay_out_of_the_total() {
    let mut gifts = Scenario::on(example(EXAMPLES[2]).0);
    gifts.answer("has_gifts", true).entries("gifts", 2, true);
    gifts
        .answer("gifts[0].worth", "60.10 GBP")
        .answer("gifts[0].outcome", "Kept");
    gifts
        .answer("gifts[1].worth", "900 GBP")
        .answer("gifts[1].outcome", "Declined");
    assert_eq!(gifts.json()["total_accepted"]["amount"], "60.10");
    gifts.answer("gifts[0].outcome", "Declined");
    assert_eq!(
        gifts.json()["total_accepted"],
        json!({"amount": "0.00", "currency": "GBP"})
    );
}
