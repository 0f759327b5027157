use std::io::{Cursor, Write};

use super::*;

#[track_caller]
fn assert_refused(name: &str, bytes: impl AsRef<[u8]>, words: &str) {
    let message = convert(name, bytes.as_ref()).unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn a_file_of_no_known_format_is_refused_with_the_cause() {
    assert_refused("a.csv", " \n", "empty");
    assert_refused("a.csv", "Name,Age\nAda,36\n", "`Question` column");
    assert_refused("a.csv", b"Question\nCaf\xe9?\n", "UTF-8");
    assert_refused("a.csv", "Question,Type\n", "nothing here can be asked");
    assert_refused(
        "a.csv",
        "Question,Type\n\"Name,text\nAge,integer\n",
        "row 2 is never closed",
    );
    assert_refused(
        "a.pdf",
        b"%PDF-1.7\n\xe2\xe3\xcf\xd3",
        "expected an XLSForm",
    );
    assert_refused("a.xlsx", workbook(&[("Data", "a | b")]), "`survey` sheet");
    assert_refused(
        "a.xlsx",
        &workbook(&[("survey", "type")])[..200],
        "not a workbook",
    );
    assert_refused(
        "a.xls",
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
        "not a workbook",
    );
}

#[test]
fn a_file_past_a_limit_is_refused_with_the_limit() {
    assert_refused("a.csv", vec![b'a'; MAX_BYTES as usize + 1], "8 MB");
    assert_refused(
        "a.csv",
        "Question\n".to_owned() + &"Why?\n".repeat(2_001),
        "2000 questions",
    );
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let quick = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    archive.start_file("xl/sharedStrings.xml", quick).unwrap();
    archive.write_all(&vec![b' '; 65 << 20]).unwrap();
    assert_refused(
        "a.xlsx",
        archive.finish().unwrap().into_inner(),
        "64 MB once it is unpacked",
    );
}

#[test]
fn a_stray_cell_in_the_far_corner_costs_nothing() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_column(0, 0, ["Question", "Name"]).unwrap();
    sheet.write(1_048_575, 16_383, "stray").unwrap();
    let outcome = Outcome::of("a.xlsx", workbook.save_to_buffer().unwrap());
    assert_eq!(outcome.asked(json!({})), ["name"]);
}

#[test]
fn an_intake_form_is_left_as_it_is() {
    let form =
        r#"{"title": "T", "groups": [{"name": "g", "fields": [{"name": "a", "type": "text"}]}]"#;
    for (name, text) in [
        ("a.yaml", "title: T"),
        ("a.json", &format!("{form}}}")),
        ("a.json", &format!("{form},}}")),
    ] {
        assert!(convert(name, text.as_bytes()).unwrap().is_none(), "{text}");
    }
}

#[test]
fn any_text_comes_back_from_the_yaml_as_it_went_in() {
    let texts = [
        "No",
        "007",
        "1.50",
        "a: b",
        "Room #1",
        "- x",
        "it's \"so\"",
        "a\\b",
        "[x], y",
        "*",
        "null",
        "Why?",
        "a\u{2028}b",
    ];
    let outcome = Outcome::of_json(json!({"properties": {
        "pick": {"enum": texts},
        "long": {"type": "string", "description": "One\n\n# two: \"three\""},
    }}));
    assert_eq!(outcome.field("pick")["options"], json!(texts));
    assert_eq!(outcome.field("long")["help"], "One\n\n# two: \"three\"");
    assert_eq!(outcome.omissions, [""; 0]);
}

#[test]
fn an_old_workbook_with_a_far_off_cell_is_refused_before_it_takes_memory() {
    // A question in A2, and one letter in the sheet's last cell.
    assert_refused("a.xls", include_bytes!("far_cell.xls"), "far-off cell");
}

#[test]
fn only_a_workbooks_own_number_is_kept_from_reading_as_thousands() {
    let figures = |bytes: &[u8]| {
        let (_, _, rows) = crate::import::read_list(bytes, "person").unwrap().unwrap();
        [1, 2].map(|column| rows[0].figure(column).into_owned())
    };
    let book = workbook(&[("List", "person | a | b\nAda | 1.125 | 12.5")]);
    assert_eq!(figures(&book), ["1.1250", "12.5"]);
    assert_eq!(figures(b"person,a,b\nAda,1.125,12.5"), ["1.125", "12.5"]);
}
