use super::*;

fn part(name: &str, include: &str) -> String {
    format!(
        "include: [{include}]\ngroups: [{{name: {name}, fields: [{{name: {name}, type: text}}]}}]"
    )
}

fn including(names: &str) -> String {
    format!("title: T\n{}", part("own", names))
}

#[test]
fn included_groups_come_first_and_a_shared_part_comes_once() {
    let (a, b, c) = (
        part("a", "parts/c"),
        part("b", "parts/c.yml"),
        part("c", ""),
    );
    let files = [("a.yaml", &*a), ("b.yml", &*b), ("parts/c.yml", &*c)];
    let (form, source) = check_with(&including("a, ./b"), &files).unwrap();
    assert_eq!(Scenario::on(form).positions(), ["c", "a", "b", "own"]);
    assert_eq!(
        Scenario::on(Form::restore(&source).unwrap()).positions(),
        ["c", "a", "b", "own"]
    );
}

#[test]
fn an_include_never_leaves_the_folder() {
    for name in [
        "../a",
        "parts/../../a",
        "/etc/a",
        "..\\a",
        "C:/a",
        "~/a",
        ".//a",
        ".env",
    ] {
        let text = including(&json!(name).to_string());
        let mistakes = Form::check("t.yaml", text.as_bytes(), &|path| panic!("read {path}"));
        assert!(
            mistakes
                .unwrap_err()
                .to_string()
                .contains("not inside the forms folder")
        );
    }
}

#[test]
fn a_cycle_of_includes_is_reported_in_the_file_that_closes_it() {
    let mistakes = check_with(&including("a"), &[("a.yaml", &part("a", "test"))]).unwrap_err();
    assert!(
        mistakes
            .to_string()
            .starts_with("forms/a.yaml:1:11: includes form a cycle: test -> a -> test")
    );
}

#[test]
fn a_clash_of_names_cites_both_files() {
    let clashing = "groups: [{name: g, fields: [{name: own, type: date}]}]";
    let shown = check_with(&including("a"), &[("a.yaml", clashing)])
        .unwrap_err()
        .to_string();
    assert!(shown.starts_with("forms/test.yaml:3:"), "{shown}");
    assert!(shown.contains("duplicate name `own`: it is already used at forms/a.yaml:1"));
}

#[test]
fn a_missing_part_is_one_mistake_however_many_names_it_held() {
    let text = with_fields(&["name: a, type: text, when: from_part"]) + "include: [gone]";
    assert_refused(&text, "has no gone.yaml or gone.yml or gone.json");
}
