//! A plain sheet: a row for each question.

mod only_if;

use std::{collections::HashMap, rc::Rc, sync::LazyLock};

use regex::Regex;
use serde_json::{Value as Json, json};

use super::{
    ImportError, Locator,
    block::Block,
    condition::TestedField,
    draft::FormDraft,
    table::{Row, Worksheet},
    within_limit, words,
};
use crate::form::{limits, mistake::quoted};

/// Each column's headers, its usual one first.
const COLUMNS: [&str; 7] = [
    "question, questions, question text",
    "type, question type, answer type",
    "options, choices",
    "required, mandatory",
    "help, help text, hint",
    "section, group",
    "only if, condition, show if, ask if",
];
/// Each type, and other names for it.
const TYPES: [(&str, &str); 19] = [
    ("text", "short text, short answer, string, free text"),
    ("long_text", "long answer, paragraph, textarea"),
    ("integer", "whole number, int"),
    ("number", "decimal, numeric"),
    ("money", "currency, amount, price"),
    ("boolean", "yes no, yes or no, yesno, y n, true false, bool"),
    (
        "choice",
        "single choice, multiple choice, select, select one, dropdown, drop down, radio, list",
    ),
    (
        "multi_choice",
        "multi, multiple, multi select, multiselect, select multiple, select many, checkboxes, checkbox",
    ),
    ("ranking", "rank"),
    ("rating", "scale, linear scale, stars"),
    ("date", "day"),
    ("time", "time of day"),
    ("datetime", "date time, date and time"),
    ("email", "e mail, email address"),
    ("phone", "phone number, telephone, tel"),
    ("url", "link, website"),
    ("file", "upload, file upload, attachment, image, photo"),
    ("consent", "agree, agreement"),
    ("note", "statement, info"),
];
const YES: &str = "yes, y, true, 1, x, ✓, ✔, required, mandatory, ja, oui, si, sim, wahr, vrai";
const NO: &str = "no, n, false, 0, optional, not required, nein, non, nao, falsch, faux";

/// `1-5`, or `1 to 5`.
static RANGE: LazyLock<Regex> =
    LazyLock::new(|| words::regex(r"^(-?[0-9]{1,15}) ?(?:-|–|to|\.\.) ?([0-9]{1,15})$"));

fn is_among(names: &str, key: &str) -> bool {
    names.split(", ").any(|name| name == key)
}

fn yes_or_no(cell: &str) -> Option<bool> {
    let key = Some(words::key(cell)).filter(|key| !key.is_empty());
    let key = key.as_deref().unwrap_or(cell);
    (is_among(YES, key) || is_among(NO, key)).then(|| is_among(YES, key))
}

fn columns(header: &Row) -> [Option<usize>; 7] {
    let keys: Vec<_> = header
        .cells
        .iter()
        .map(|(at, it)| (*at, words::key(it)))
        .collect();
    COLUMNS.map(|names| {
        names
            .split(", ")
            .find_map(|name| Some(keys.iter().find(|(_, key)| key == name)?.0))
    })
}

/// How well a row would serve as the header; 0 if it has no `Question`.
pub fn known_columns(header: &Row) -> usize {
    let columns = columns(header);
    columns[0].map_or(0, |_| columns.iter().flatten().count())
}

pub fn read(table: &Worksheet) -> Option<Result<FormDraft, ImportError>> {
    let (header, rows) = table.split_header(known_columns)?;
    Some(within_limit(rows.len()).map(|()| import(header, rows)))
}

fn import(header: &Row, rows: &[Row]) -> FormDraft {
    let (columns, mut draft) = (columns(header), FormDraft::default());
    let cells = |row| columns.map(|column| column.map_or("", |at| Row::get(row, at)));
    let rows: Vec<(&Row, [&str; 7])> = rows
        .iter()
        .filter(|row| row.cells != header.cells)
        .map(|row| (row, cells(row)))
        .collect();
    // Where only the required questions are marked, a blank means optional.
    let marks: Vec<bool> = rows
        .iter()
        .filter_map(|(_, cells)| yes_or_no(cells[3]))
        .collect();
    let blank_is_required = marks.is_empty() || marks.contains(&false);
    let (mut section, mut questions, mut conditions) = ("", Vec::new(), Vec::new());
    for (row, [question, kind, options, required, help, heading, only_if]) in rows {
        let origin = Locator::row(row.number);
        if !heading.is_empty() && words::key(heading) != words::key(section) {
            section = heading;
            draft.start_group(&origin, &words::name(heading), &json!(heading));
        }
        if row.cells.last().map(|it| it.0) > header.cells.last().map(|it| it.0) {
            draft.omit(
                &origin,
                "it has more cells than the header; put text that holds a comma in quotes",
            );
        }
        if question.is_empty() {
            if !(kind.is_empty() && options.is_empty() && help.is_empty() && only_if.is_empty()) {
                draft.omit(&origin, "it is left out, because it has no question");
            }
            continue;
        }
        let mut field = Block::field(&origin, &draft.claim(&words::name(question)), "text");
        set_type(&mut field, kind, options);
        field.explain(&words::literal(question), &words::literal(help));
        if !required.is_empty() && yes_or_no(required).is_none() {
            field.omit(format!(
                "{} is neither yes nor no, so it is required",
                quoted(required)
            ));
        }
        field.require(yes_or_no(required).unwrap_or(blank_is_required || !required.is_empty()));
        let subject = TestedField::new(field.text("name"), field.scale());
        questions.push((row.number, question, subject));
        conditions.push(only_if);
        draft.add(field);
    }
    set_conditions(&mut draft, &questions, &conditions);
    draft
}

/// A condition may name a question by its words, its name or its row. Of two questions with the
/// same words, it means the nearest above.
fn set_conditions(
    draft: &mut FormDraft,
    questions: &[(usize, &str, Rc<TestedField>)],
    conditions: &[&str],
) {
    let mut known = HashMap::new();
    for (row, text, subject) in questions.iter().rev() {
        let keys = [
            format!("row {row}"),
            words::key(&subject.name),
            words::key(text),
        ];
        known.extend(keys.map(|key| (key, subject.clone())));
    }
    let fields = draft.groups.iter_mut().flat_map(|group| &mut group.fields);
    for ((field, written), (_, text, subject)) in fields.zip(conditions).zip(questions) {
        match only_if::read(written, &known) {
            Some(condition) if condition.is_constant() && !written.is_empty() => {
                field.omit(format!("its condition {} is always {}", quoted(written), condition.code()));
                field.when = condition;
            }
            Some(condition) => field.when = condition,
            None => field.omit(format!(
                "its condition {} is left out, so it is always asked; write a question from this sheet, then = and one of its answers",
                quoted(written)
            )),
        }
        known.insert(words::key(text), subject.clone());
    }
}

fn set_type(field: &mut Block, written: &str, options: &str) {
    let (key, values) = (words::key(written), words::distinct(split(options)));
    let named = TYPES
        .iter()
        .find(|(own, others)| words::key(own) == key || is_among(others, &key));
    let kind = match named.map_or(&*key, |(own, _)| own) {
        "multi_choice" if values.is_empty() && key == "checkbox" => "boolean",
        "choice" | "multi_choice" | "ranking"
            if values.is_empty() || values.len() > limits::OPTIONS =>
        {
            field.omit(format!(
                "it is asked as text, because it needs 1 to {} options",
                limits::OPTIONS
            ));
            return;
        }
        kind @ ("country" | "iban") => kind,
        kind if named.is_some() => kind,
        _ => {
            let guess = if values.len() > 1 { "choice" } else { "text" };
            if !written.is_empty() {
                field.omit(format!(
                    "the type {} is not known, so it is asked as {guess}",
                    quoted(written)
                ));
            }
            guess
        }
    };
    field.set("type", kind);
    let range = RANGE
        .captures(options)
        .and_then(|it| it[1].parse::<i64>().ok().zip(it[2].parse::<i64>().ok()));
    match (kind, range) {
        ("choice" | "multi_choice" | "ranking", _) => field.set("options", values),
        ("rating", Some((min, max))) => field.rate(min, max, [&Json::Null; 2]),
        ("integer" | "number" | "money", Some((min, max))) => {
            field.set("min", min);
            field.set("max", max);
        }
        ("boolean", _) if values.iter().all(|it| yes_or_no(it).is_some()) => {}
        _ if !options.is_empty() => field.omit(format!(
            "its options are left out, because its type is {kind}"
        )),
        _ => {}
    }
}

/// Takes the strongest separator that is there. A comma within brackets or a number is none.
fn split(options: &str) -> Vec<&str> {
    static COMMA_FREE: LazyLock<Regex> =
        LazyLock::new(|| words::regex(r"(\([^()]*\)|[0-9]{1,3}(,[0-9]{3})+\b|[^,])+"));
    let parts: Vec<&str> = match ["\n", ";", "|", ",", " / "]
        .into_iter()
        .find(|it| options.contains(it))
    {
        Some(",") => COMMA_FREE
            .find_iter(options)
            .map(|it| it.as_str())
            .collect(),
        Some(separator) => options.split(separator).collect(),
        None => options.split('/').collect(),
    };
    let trimmed = parts.into_iter().map(|part| {
        part.trim_start_matches("- ")
            .trim_matches([' ', ';', ',', '•'])
    });
    trimmed.filter(|part| !part.is_empty()).collect()
}
