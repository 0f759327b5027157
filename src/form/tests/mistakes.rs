use super::*;

#[test]
fn every_mistake_is_reported_at_once_with_its_line() {
    let text = with_fields(&[
        "name: état, type: txt",
        "name: b, type: text, requird: no",
        "name: c, type: text, when: b and etat",
    ]);
    let expected = "\
forms/test.yaml:5:24: unknown type `txt`; did you mean `text`?
    5 |   - {name: état, type: txt}
      |                        ^
forms/test.yaml:6:27: unknown key `requird` in a field; did you mean `required`?
    6 |   - {name: b, type: text, requird: no}
      |                           ^
forms/test.yaml:7:39: unknown variable `etat`; did you mean `état`?
    7 |   - {name: c, type: text, when: b and etat}
      |                                       ^";
    assert_eq!(check_with(&text, &[]).unwrap_err().to_string(), expected);
}

#[test]
fn a_bad_field_is_one_mistake_that_names_its_cause() {
    for (field, words) in [
        ("name: a", "needs `type`"),
        ("name: a, tpye: text", "did you mean `type`"),
        ("name: a, type: string", "did you mean `text`"),
        ("name: a, type: text, type: date", "already set on line 5"),
        ("name: a b, type: text", "cannot be a name"),
        ("name: today, type: date", "own meaning"),
        ("name: a, type: text, min: 3", "min_length"),
        (
            "name: a, type: text, ask: Hi, who are you",
            "comma in quotes",
        ),
        (
            "name: a, type: text, pattern: 'a)|(b'",
            "pattern is not valid",
        ),
        ("name: a, type: text, required: maybe", "not true or false"),
        ("name: a, type: integer, min: 5, max: 4", "no answer fits"),
        (
            "name: a, type: integer, min: 1.2, max: 1.8",
            "no whole number",
        ),
        ("name: a, type: date, min: 2027-02-30", "not a date"),
        (
            "name: a, type: date, min: 2027-02-02, max: 2027-02-01",
            "no answer fits",
        ),
        (
            "name: a, type: time, min: 17:00, max: 9:00",
            "no answer fits",
        ),
        ("name: a, type: money, currency: dollars", "currency code"),
        ("name: a, type: choice", "needs `options`"),
        (
            "name: a, type: choice, options: [Red, red]",
            "duplicate option",
        ),
        ("name: a, type: file, max_size: 26 MB", "up to 25 MB"),
        ("name: a, type: computed", "needs `value`"),
        ("name: a, type: email, resembles: nobody", "unknown field"),
        (
            "name: a, type: text, rules: [{check: a}]",
            "needs `message`",
        ),
        (
            "name: a, type: text, ask: '{% for x in a %}{% endfor %}'",
            "may use only",
        ),
    ] {
        assert_refused(&with_fields(&[field]), words);
    }
}

#[test]
fn a_bad_setting_is_one_mistake_that_names_its_cause() {
    for (setting, words) in [
        ("access: opn", "did you mean `open`"),
        ("timezone: Mars/Olympus", "time zone"),
        ("locale: english", "locale"),
        ("retention: 0 days", "period"),
        ("cooldown: 14", "period"),
        ("review:\n  slack:\n    channel: #reviews", "copy the id"),
        ("review: {slack: {grant: [1]}}", "unknown key `grant`"),
        ("review: {platform: slak}", "did you mean `slack`"),
        ("review:\n\tteam: x", "tabs"),
        ("access:\u{a0}open\nmultiple: true", "no-break space"),
        ("```", "Markdown fence"),
        ("description: Note: this", "in quotes"),
        ("---\ntitle: Again", "second document"),
    ] {
        assert_refused(&(with_fields(&["name: a, type: text"]) + setting), words);
    }
    assert_refused("# nothing\n", "empty");
    assert_refused("title: T", "needs `groups`");
}

#[test]
fn an_expression_is_checked_against_the_types_that_it_reads() {
    for (when, words) in [
        ("team == 'Sals'", "did you mean `Sales`"),
        (
            "team not in ['Sales', 'HR']",
            "`HR` is not an option of `team`",
        ),
        ("team == 'Engineering'", "did you mean `eng`"),
        ("team == Sales", "write it in quotes"),
        ("team = 'Sales'", "compare with =="),
        ("team == “Sales”", "straight quotes"),
        ("team | lowr", "did you mean `lower`"),
        ("land == 'UK'", "country code"),
        ("false and day > 5", "in quotes, is needed"),
        ("day > '01/02/2027'", "is not a date"),
        ("day.yeer", "a date has no `yeer`"),
        ("agreed == 'yes'", "cannot compare"),
        ("dollars > euros", "mixes USD with EUR"),
        ("dollars * dollars", "does not work between money and money"),
        ("a", "a -> a"),
    ] {
        let text = with_fields(&[
            "name: team, type: choice, options: [Sales, {value: eng, label: Engineering}]",
            "name: land, type: country",
            "name: day, type: date",
            "name: agreed, type: boolean",
            "name: dollars, type: money, currency: USD",
            "name: euros, type: money, currency: EUR",
            &format!("name: a, type: text, when: {}", json!(when)),
        ]);
        assert_refused(&text, words);
    }
}

#[test]
fn a_cycle_is_named_in_full() {
    let text = with_fields(&[
        "name: a, type: computed, value: b + 1",
        "name: b, type: integer, when: a > 1",
    ]);
    assert_refused(&text, "a -> b -> a");
    let text = with_fields(&["name: a, type: boolean"]) + "  when: a";
    assert_refused(&text, "a -> group main -> a");
}

#[test]
fn a_repeating_group_is_a_list_from_outside() {
    let beside = |field: &str| {
        let pets = "- name: pets\n  repeat: {max: 2}\n  fields: [{name: kind, type: choice, options: [Cat]}]";
        with_fields(&[field]) + pets
    };
    assert_refused(&beside("name: a, type: text, when: kind"), "pets[0].kind");
    assert_refused(
        &beside("name: a, type: text, when: 'pets[0].knd'"),
        "has no `knd`",
    );
    assert_refused(
        &beside("name: a, type: text, when: \"'Dog' in pets.kind\""),
        "not an option",
    );
    assert_refused(&beside("name: pets, type: text"), "duplicate name `pets`");
}

#[test]
fn a_file_in_another_encoding_is_told_where_and_how_to_save() {
    let no_includes = |_: &str| Err(io::ErrorKind::NotFound.into());
    let mistakes = Form::check("a.yaml", b"title: T\ndescription: caf\xe9", &no_includes);
    assert!(
        mistakes
            .unwrap_err()
            .to_string()
            .starts_with("a.yaml:2:1: this file is not UTF-8")
    );
}
