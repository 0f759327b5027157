use super::*;

pub fn field(name: &str, kind: &str, required: bool) -> Json {
    let choices =
        ["A", "B", "C", "D", "E"].map(|it| json!({"ref": format!("{name}-{it}"), "label": it}));
    json!({
        "ref": name, "title": format!("{name}?"), "validations": {"required": required},
        "type": if kind == "several" { "multiple_choice" } else { kind },
        "properties": {"choices": choices, "steps": 5, "allow_multiple_selection": kind == "several"},
    })
}

pub fn test(name: &str, operator: &str, kind: &str, value: Json) -> Json {
    json!({"op": operator, "vars": [{"type": "field", "value": name}, {"type": kind, "value": value}]})
}

pub fn jump(condition: Json, to: &str) -> Json {
    let kind = if to.starts_with("end") {
        "thankyou"
    } else {
        "field"
    };
    json!({"action": "jump", "condition": condition, "details": {"to": {"type": kind, "value": to}}})
}

pub fn always() -> Json {
    json!({"op": "always", "vars": []})
}

#[test]
fn a_chain_of_follow_ups_has_one_test_each() {
    let ticked = |option: &str| test("kinds", "is", "choice", format!("kinds-{option}").into());
    let onward = |from: &str, options: &[&str]| {
        let jumps = options
            .iter()
            .map(|it| jump(ticked(it), it))
            .chain([jump(always(), "last")]);
        json!({"ref": from, "actions": Vec::from_iter(jumps)})
    };
    let texts = ["A", "B", "C", "D", "last"].map(|name| field(name, "short_text", false));
    let outcome = Outcome::of_json(json!({
        "fields": ([&[field("kinds", "several", true)][..], &texts].concat()),
        "logic": [onward("kinds", &["A", "B", "C", "D"]), onward("A", &["B", "C", "D"]), onward("B", &["C", "D"]), onward("C", &["D"])],
    }));
    for name in ["A", "B", "C", "D"] {
        assert_eq!(outcome.field(name)["when"], format!("\"{name}\" in kinds"));
    }
    assert_eq!(outcome.field("last")["when"], Json::Null);
}

#[test]
fn a_long_run_of_exits_stays_short() {
    let names = Vec::from_iter((0..60).map(|it| format!("q{it}")));
    let exit = |name: &String| json!({"ref": name, "actions": [jump(test(name, "is", "constant", false.into()), "end")]});
    let outcome = Outcome::of_json(json!({
        "fields": Vec::from_iter(names.iter().map(|name| field(name, "yes_no", true))),
        "logic": Vec::from_iter(names.iter().map(exit)),
    }));
    assert_eq!(outcome.field("q59")["when"], "q58");
}

#[test]
fn a_score_is_added_up_and_can_pick_the_ending() {
    let add = |name: &str, points: u8| {
        json!({
            "action": "add", "condition": test(name, "is", "constant", true.into()),
            "details": {"target": {"type": "variable", "value": "score"}, "value": {"type": "constant", "value": points}},
        })
    };
    let is_high = json!({"op": "greater_than", "vars": [{"type": "variable", "value": "score"}, {"type": "constant", "value": 2}]});
    let outcome = Outcome::of_json(json!({
        "variables": {"score": 0, "price": 0},
        "fields": [field("a", "yes_no", true), field("b", "yes_no", true)],
        "thankyou_screens": [{"ref": "end-low", "title": "Try again"}, {"ref": "end-high", "title": "*Well done*: {{var:score}}"}],
        "logic": [{"ref": "a", "actions": [add("a", 1)]}, {"ref": "b", "actions": [add("b", 2), jump(is_high, "end-high")]}],
    }));
    assert_eq!(outcome.exported(json!({"a": true, "b": true}))["score"], 3);
    assert_eq!(outcome.exported(json!({"a": true, "b": false}))["score"], 1);
    assert_eq!(
        outcome.field("ending_note_2")["label"],
        "Well done: {{ score_so_far }}"
    );
    assert_eq!(outcome.field("ending_note_2")["when"], "score_so_far > 2");
}

#[test]
fn logic_that_cannot_be_followed_is_listed() {
    let from_link = json!({"op": "equal", "vars": [{"type": "hidden", "value": "source"}, {"type": "constant", "value": "ad"}]});
    let outcome = Outcome::of_json(json!({
        "fields": [field("a", "short_text", true), field("b", "short_text", true)],
        "logic": [{"ref": "a", "actions": [jump(from_link, "end")]}, {"ref": "b", "actions": [jump(always(), "a")]}],
    }));
    assert_eq!(outcome.asked(json!({})), ["a", "b"]);
    outcome.lists("question 1 (a?): its logic reads \"source\"");
    outcome.lists("question 2 (b?): a jump is left out, because it leads back");
}
