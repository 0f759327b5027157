use super::*;

impl Scenario {
    /// Each note that applies, after the index of the position that it precedes.
    fn notes(&self) -> Vec<String> {
        let evaluation = self.evaluate();
        let line = |it: &Note<'_>| format!("{} {}", it.before, evaluation.note_text(it));
        evaluation.notes.iter().map(line).collect()
    }
}

#[test]
fn a_note_keeps_its_place_waits_for_what_it_reads_and_is_never_an_answer() {
    let mut form = Scenario::of(&with_fields(&[
        "name: intro, type: note, label: Welcome.",
        "name: age, type: integer",
        "name: young, type: note, label: Ask a parent., when: age < 18",
        "name: town, type: text",
        "name: bye, type: note, label: 'So {{ age }}{{ 1 / (age - 12) }}.'",
    ]));
    assert_eq!(form.positions(), ["age", "town"]);
    assert_eq!(form.notes(), ["0 Welcome."]);
    assert_eq!(
        form.answer("age", 12).notes(),
        ["0 Welcome.", "1 Ask a parent.", "2 So 12."]
    );
    assert_eq!(form.json(), json!({"age": 12}));
    assert!(answers_schema(&form.form)["properties"]["intro"].is_null());
    assert!(graph(&form.form).contains("  f0 --> n0_1\n  n0_1 --> f1\n"));
}

#[test]
fn a_note_repeats_and_hides_with_its_group() {
    let groups = "- {name: warning, when: n > 2, fields: [{name: many, type: note, label: Many.}]}\n\
                  - name: pets\n  repeat: {count: n}\n  fields:\n  \
                  - {name: next, type: note, label: 'Pet {{ loop.index }}'}\n  - {name: pet, type: text}";
    let mut form =
        Scenario::of(&(with_fields(&["name: n, type: integer, private: true"]) + groups));
    assert_eq!(form.answer("n", 2).notes(), ["1 Pet 1", "2 Pet 2"]);
    assert_eq!(form.answer("n", 3).notes()[0], "1 Many.");
    assert!(form.evaluate().notes.iter().all(|note| note.private));
}

#[test]
fn a_bad_note_is_one_mistake_that_names_its_cause() {
    for (note, words) in [
        ("name: n, type: note", "needs `label`"),
        (
            "name: n, type: note, label: Hi, required: true",
            "unknown key `required`",
        ),
        ("name: n, type: note, label: '{{ aa }}'", "did you mean `a`"),
        ("name: n, type: note, label: Hi, when: n", "is a note"),
        ("name: a, type: note, label: Hi", "duplicate name"),
    ] {
        assert_refused(&with_fields(&["name: a, type: text", note]), words);
    }
    assert_refused(
        &with_fields(&["name: n, type: note, label: Hi"]),
        "needs a question",
    );
}
