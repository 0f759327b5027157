use super::*;

fn question(title: &str, question: Json) -> Json {
    json!({"title": title, "questionItem": {"question": question}})
}

fn form(items: Json) -> Outcome {
    Outcome::of_json(json!({"info": {"title": "Visit"}, "items": items}))
}

#[test]
fn an_option_leads_to_its_section_when_the_current_one_ends() {
    let options = json!([
        {"value": "Shop"}, {"value": "Cafe", "goToSectionId": "c"},
        {"value": "Home", "goToAction": "RESTART_FORM"}, {"isOther": true, "goToAction": "SUBMIT_FORM"},
    ]);
    let text = |title| question(title, json!({"textQuestion": {}}));
    let outcome = form(json!([
        question("Place", json!({"required": true, "choiceQuestion": {"type": "RADIO", "options": options}})),
        text("Name"),
        {"itemId": "s", "title": "Shop", "pageBreakItem": {}}, text("Bought"),
        {"itemId": "c", "title": "Cafe", "pageBreakItem": {}}, text("Ate"),
    ]));
    assert_eq!(
        outcome.asked(json!({"place": "Shop"})),
        ["place", "name", "bought", "ate"]
    );
    assert_eq!(
        outcome.asked(json!({"place": "Cafe"})),
        ["place", "name", "ate"]
    );
    assert_eq!(
        outcome.asked(json!({"place": "other"})),
        ["place", "place_other", "name"]
    );
    outcome.lists("item 1 (Place): the jump from \"Home\" is left out");
    outcome.lists("each section runs on into the next");
}

#[test]
fn each_kind_of_item_has_its_type() {
    let columns = json!({"type": "CHECKBOX", "options": [{"value": "Mon"}, {"value": "Tue"}]});
    let rows = json!([{"rowQuestion": {"title": "Early"}}, {"rowQuestion": {"title": "Late"}}]);
    let outcome = form(json!([
        {"title": "Read this", "description": "Costs {{ 5 }}", "textItem": {}},
        question("Mood", json!({"scaleQuestion": {"high": 4, "lowLabel": "Low"}})),
        question("Start", json!({"dateQuestion": {"includeYear": true, "includeTime": true}})),
        question("Scan", json!({"fileUploadQuestion": {"types": ["PDF"], "maxFileSize": "1048576"}})),
        {"title": "Shifts", "questionGroupItem": {"questions": rows, "grid": {"columns": columns}}},
    ]));
    assert_eq!(outcome.omissions, [""; 0]);
    assert_eq!(outcome.field("note")["label"], "Read this\nCosts { { 5 }}");
    let mood = json!({"name": "mood", "type": "rating", "ask": "Mood", "required": false, "min": 0, "max": 4, "min_label": "Low"});
    assert_eq!(*outcome.field("mood"), mood);
    assert_eq!(outcome.field("start")["type"], "datetime");
    assert_eq!(outcome.field("scan")["accept"], json!(["pdf"]));
    assert_eq!(outcome.field("late")["ask"], "Shifts [Late]");
    assert_eq!(outcome.field("late")["type"], "multi_choice");
}
