use super::*;

const ORDER: &str = "Question,Type,Options,Required,Only if\n\
    Your age,whole number,,yes,\n\
    Food?,choice,\"Fish and chips, Pie (hot, small), Soup\",yes,\n\
    Extras,checkboxes,Salt; Vinegar,no,\n";

#[test]
fn the_sample_imports_whole() {
    let outcome = Outcome::of("picnic.csv", SAMPLE_SHEET);
    assert_eq!(outcome.omissions, [""; 0]);
    let staying_away = outcome.asked(json!({"coming_summer_picnic": false}));
    let coming = outcome.asked(json!({"coming_summer_picnic": true, "like_eat": "Something else"}));
    assert_eq!((staying_away.len(), coming.len()), (4, 7));
}

#[test]
fn a_sheet_is_written_as_a_person_would_write_the_form() {
    let expected = r#"title: Lunch order
groups:
  - name: questions
    fields:
      - name: age
        type: integer
        label: Your age
        ask: Your age
      - name: food
        type: choice
        label: Food?
        options: [Fish and chips, "Pie (hot, small)", Soup]
      - name: extras
        type: multi_choice
        ask: Extras
        required: false
        options: [Salt, Vinegar]
"#;
    assert_eq!(Outcome::of("lunch_order.csv", ORDER).yaml, expected);
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    let plain = "Question,Type,Options\nSize,choice,\"S, M\"\nWhy?,text,\n";
    let utf16: Vec<u8> = format!("\u{feff}{plain}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let saved: [Vec<u8>; 6] = [
        "sep=;\r\nQuestion;Type;Options\r\nSize;Choice;S, M\r\n;;\r\nWhy?;TEXT;\r\n".into(),
        "Our form\n\nOPTIONS \tType\tQuestion\nS, M\tchoice\tSize\n\ttext\tWhy?".into(),
        "Question, Type, Options\rSize, choice, \"S, M\"\rWhy?, text.,\r".into(),
        format!("```csv\n{plain}```\n").into(),
        utf16,
        workbook(&[
            ("Notes", "Hello"),
            (
                "Survey",
                "Question | Type | Options\nSize | choice | S, M\nWhy?",
            ),
        ]),
    ];
    for bytes in saved {
        assert_eq!(
            Outcome::of("a.CSV", bytes).yaml,
            Outcome::of("a.csv", plain).yaml
        );
    }
}

#[test]
fn a_lone_column_keeps_its_commas() {
    let outcome = Outcome::of("a.csv", "Question\nName, please?\n");
    assert_eq!(outcome.field("name_please")["label"], "Name, please?");
}

#[test]
fn only_if_is_read_as_people_write_it() {
    for (written, when) in [
        ("Food? = soup", r#"food == "Soup""#),
        ("food is not Fish and chips", r#"food != "Fish and chips""#),
        (
            "Food = Soup or Fish and chips and Your age > 17",
            r#"food in ["Fish and chips", "Soup"] and age > 17"#,
        ),
        (
            "row 2 is at most 5 or Extras includes salt",
            r#"age <= 5 or "Salt" in extras"#,
        ),
        ("Extras is blank", "extras is none"),
        ("food == 'Soup'", r#"food == "Soup""#),
    ] {
        let outcome = Outcome::of("a.csv", format!("{ORDER}Why,,,yes,{written}"));
        assert_eq!(outcome.field("why")["when"], when, "{written}");
    }
}

#[test]
fn what_cannot_be_read_is_listed_by_its_row() {
    let outcome = Outcome::of(
        "a.csv",
        format!("{ORDER}\n\"Why\nso\",essay,,maybe,Food = Cake\n"),
    );
    assert_eq!(outcome.field("why_so")["when"], Json::Null);
    outcome.lists("row 6: the type `essay` is not known");
    outcome.lists("row 6: `maybe` is neither yes nor no");
    outcome.lists("row 6: its condition `Food = Cake` is left out");
}

#[test]
fn a_blank_is_optional_only_where_the_required_are_marked() {
    for (mark, required) in [("x", json!(false)), ("no", Json::Null), ("", Json::Null)] {
        let outcome = Outcome::of("a.csv", format!("Question,Required\nOne,{mark}\nTwo,\n"));
        assert_eq!(outcome.field("two")["required"], required);
    }
}
