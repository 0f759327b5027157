use super::*;

const CHOICES: &str = "list name | name | label | land
    yn | 1 | Yes
    yn | 0 | No
    fruit | a | Apple
    fruit | b | Banana
    fruit | c | Cherry
    land | n | North
    land | s | South
    town | 1 | Hill | n
    town | 2 | Port | n
    town | 2 | Port | s
    town | 1 | Dune | s";

/// The rows are under `type | name | label`, and these further columns.
fn survey(columns: &str, rows: &str) -> Outcome {
    let rows = format!("type | name | label | {columns}\n{rows}");
    Outcome::of(
        "test.xlsx",
        workbook(&[("survey", &rows), ("choices", CHOICES)]),
    )
}

const ANSWERS: &str = "integer | n | N
    select_one yn | ok | Ok
    select_multiple fruit | likes | Likes
    text | word | Word
    date | born | Born";

#[test]
fn a_condition_holds_when_it_does_in_odk() {
    let given = json!({"n": 7, "ok": "1", "likes": ["a", "b"], "word": "12", "born": "2000-06-01"});
    // Each with its outcome for those answers, and for none.
    for (relevant, answered, blank) in [
        ("${n} > 5", true, false),
        ("not(${n} > 5)", false, true),
        ("5 >= ${n}", false, false),
        ("${n} = ''", false, true),
        ("${n} != 7", false, true),
        ("${n} + 1 != 8", false, true),
        ("${n} mod 2 = 1 and ${n} div 2 > 3", true, false),
        ("${ok} = 1", true, false),
        ("${ok} != ‘0’", true, true),
        ("selected(${ok}, '1')", true, false),
        ("coalesce(${ok}, -1) = -1", false, true),
        ("selected(${likes}, 'a')", true, false),
        ("${likes} = 'a'", false, false),
        ("count-selected(${likes}) < 2", false, true),
        ("selected-at(${likes}, 1) = 'b'", true, false),
        ("${word} > 11", true, false),
        ("string-length(${word}) = 0", false, true),
        ("regex(${word}, '[\\w-\\.]')", false, false),
        ("substr(concat(${word}, 'x'), 1, 3) = '2x'", true, false),
        ("if(${n} > 5, 'big', '') = ''", false, true),
        ("${born} < today() - 18 * 365.25", true, false),
        ("int((today() - ${born}) div 365.25) = 26", true, false),
        ("format-date(${born}, '%Y') = 2000", true, false),
        ("jr:choice-name(${ok}, '${ok}') = 'Yes'", true, false),
        (
            "instance('fruit')/root/item[name = ${word}]/label = ''",
            true,
            true,
        ),
        ("/data/n = 7 or ../word = 'x'", true, false),
    ] {
        let outcome = survey(
            "relevant",
            &format!("{ANSWERS}\ntext | it | It | {relevant}"),
        );
        let is_asked = |given: &Json| outcome.asked(given.clone()).contains(&"it".to_owned());
        let found = (
            is_asked(&given),
            is_asked(&json!({})),
            outcome.omissions.clone(),
        );
        assert_eq!(
            found,
            (answered, blank, Vec::new()),
            "{relevant}\n{}",
            outcome.yaml
        );
    }
}

#[test]
fn a_condition_that_changes_is_listed() {
    for (relevant, is_asked, words) in [
        ("${ok} != '0' or ${ok} != '1'", true, "always true"),
        ("${n} > 9 and ${n} < 3", false, "always false"),
        ("${ok} = 'yes'", false, "no option of `ok`"),
        ("${gone} = 1", true, "no row is named `gone`"),
        ("distance(${word}) > 1", true, "nothing like `distance()`"),
        ("${n} >", true, "it ends too soon"),
        (&"(".repeat(500), true, "nested too deeply"),
        ("${it} = 'x'", true, "its condition is left out"),
    ] {
        let outcome = survey(
            "relevant",
            &format!("{ANSWERS}\ntext | it | It | {relevant}"),
        );
        assert_eq!(
            outcome.asked(json!({})).contains(&"it".to_owned()),
            is_asked,
            "{relevant}"
        );
        outcome.lists("row 7 (it): ");
        outcome.lists(words);
    }
}

#[test]
fn a_condition_that_check_doubts_is_kept() {
    let outcome = survey(
        "constraint | relevant",
        "integer | n | N | . <= 9\ntext | it | It | | ${n} > 20",
    );
    assert_eq!(outcome.asked(json!({"n": 3})), ["n"]);
    outcome.lists("row 3 (it): its condition is kept");
}

#[test]
fn a_question_behind_a_lost_calculation_is_asked() {
    let rows = "calculate | arm | | random()\ncalculate | half | | ${arm} * 2\ntext | it | It | | ${half} > 1";
    let outcome = survey("calculation | relevant", rows);
    assert_eq!(outcome.asked(json!({})), ["it"]);
    outcome.lists("row 2 (arm): its calculation `random()` is left out");
    outcome.lists("row 4 (it): its condition needs `arm`");
}

#[test]
fn nested_groups_and_repeats_keep_their_conditions() {
    let outcome = survey(
        "relevant | repeat_count | calculation",
        "integer | size | Size
        begin group | home | Home | ${size} > 0
        begin_repeat | people | People | | ${size}
        integer | age | Age of person ${number}
        calculate | number | | | | position(..)
        begin_group | grown | | ${age} >= 18
        text | job | Job
        end_group
        end repeat
        calculate | years | | | | sum(${age})
        calculate | second | | | | indexed-repeat(${age}, ${people}, 2)
        text | pets | Pets
        end group
        text | last | Last",
    );
    let given = json!({"size": 2, "people[0].age": 40, "people[1].age": 3});
    let asked = [
        "size",
        "people[0].age",
        "people[0].job",
        "people[1].age",
        "pets",
        "last",
    ];
    assert_eq!(outcome.asked(given.clone()), asked);
    assert_eq!(outcome.asked(json!({"size": 0})), ["size", "last"]);
    assert_eq!(
        outcome.question("people[1].age", given.clone()),
        "Age of person 2"
    );
    let exported = outcome.exported(given);
    assert_eq!(
        (&exported["years"], &exported["second"]),
        (&json!(43), &json!(3))
    );
}

#[test]
fn a_constraint_fails_against_a_blank_as_in_odk() {
    let outcome = survey(
        "constraint | constraint_message",
        "integer | all | All | . >= 0 and . <= 9\ninteger | some | Some | . <= ${all} | Too many.",
    );
    assert_eq!(
        (&outcome.field("all")["min"], &outcome.field("all")["max"]),
        (&json!(0), &json!(9))
    );
    assert_eq!(outcome.broken(json!({"all": 3, "some": 3})), [""; 0]);
    assert_eq!(outcome.broken(json!({"all": 3, "some": 4})), ["some"]);
    assert_eq!(outcome.broken(json!({"some": 1})), ["some"]);
}

#[test]
fn a_required_note_blocks_the_form() {
    let outcome = survey(
        "required | relevant",
        "integer | n | N | yes\nnote | stop | **Too** many | TRUE | ${n} > 5",
    );
    assert_eq!(outcome.broken(json!({"n": 6})), ["n"]);
    assert_eq!(outcome.broken(json!({"n": 5})), [""; 0]);
    assert_eq!(outcome.field("stop")["rules"][0]["message"], "Too many");
}

#[test]
fn a_choice_filter_becomes_a_condition_on_each_option() {
    let rows = "select_one land | land | Land\nselect_one town | town | Town | land = ${land}\ntext | it | It | | ${town} = 1";
    let outcome = survey("choice_filter | relevant", rows);
    let options = json!([
        {"value": "1", "label": "Hill", "when": "land == \"n\""},
        {"value": "2", "label": "Port", "when": "land is defined"},
        {"value": "1~2", "label": "Dune", "when": "land == \"s\""},
    ]);
    assert_eq!(outcome.field("town")["options"], options);
    assert_eq!(
        outcome.asked(json!({"land": "s", "town": "1~2"})),
        ["land", "town", "it"]
    );
}

#[test]
fn names_are_made_valid_and_what_reads_them_follows() {
    let rows = "text | a-b | One\ntext | today | Two | ${a-b} != ''\ntext | a-b | Three\ntext | it | It | ${a-b} = ${today}";
    let outcome = survey("relevant", rows);
    assert_eq!(outcome.field("today_2")["when"], "a_b is defined");
    assert_eq!(outcome.field("it")["when"], "a_b_2 == today_2");
    outcome.lists("row 4 (a-b): it is named `a_b_2`");
}

#[test]
fn other_defaults_and_required_are_carried_over() {
    let rows = "select one from fruit or_other | pick | Pick | yes | b\ntext | why | Why ${pick_other}? | ${pick} = 'other'";
    let outcome = survey("required | default", rows);
    assert_eq!(
        outcome.asked(json!({"pick": "other"})),
        ["pick", "pick_other", "why"]
    );
    assert_eq!(outcome.field("why")["required_when"], "pick == \"other\"");
    assert_eq!(outcome.field("pick")["default"], "b");
    outcome.lists("row 2 (pick): its default `b` is offered");
}

#[test]
fn translations_are_kept_with_the_default_language_first() {
    let outcome = Outcome::of(
        "a.xlsx",
        workbook(&[
            (
                "survey",
                "type | name | label::English (en) | label::Français | label::Elvish | hint\ntext | a | <b>Who</b>? | Qui ? | Man? | A hint",
            ),
            (
                "settings",
                "form_title | default_language\nVisit | Français",
            ),
        ]),
    );
    assert_eq!(outcome.json["languages"], json!(["fr", "en"]));
    assert_eq!(
        outcome.field("a")["label"],
        json!({"fr": "Qui ?", "en": "Who?"})
    );
    assert_eq!(outcome.field("a")["help"], "A hint");
    outcome.lists("the language `Elvish` is left out");
}

#[test]
fn a_default_may_be_a_list_or_an_expression() {
    let outcome = survey(
        "default",
        "select_multiple fruit | likes | Likes | a c\ndate | day | Day | today()",
    );
    assert_eq!(outcome.field("likes")["default"], json!(["a", "c"]));
    assert_eq!(outcome.field("day")["default"], "{{ today }}");
}
