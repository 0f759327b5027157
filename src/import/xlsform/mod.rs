//! An XLSForm workbook, as ODK and KoboToolbox read it.

mod choices;
mod field;
mod functions;
mod records;
mod survey;
mod term;
mod translate;
mod xpath;

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value as Json, json};

use self::{
    records::{LabelLanguages, NamedRow},
    survey::{RowRole, Survey},
    translate::Translator,
};
use super::{
    ImportError, Locator, block::Block, condition::Predicate, draft::FormDraft, table::Worksheet,
    within_limit, words,
};
use crate::form::{limits, mistake::quoted};

static MENTION: LazyLock<Regex> = LazyLock::new(|| words::regex(r"\$\{([^{}]*)\}"));

/// A group or a repeat that has begun and not yet ended.
struct OpenSection {
    index: usize,
    label: Json,
    when: Predicate,
    /// In a repeat, which is one group, its condition goes on each field.
    is_in_repeat: bool,
}

pub fn read(tables: &[Worksheet]) -> Option<Result<FormDraft, ImportError>> {
    let sheet = |name: &str, header: &[&str]| {
        let table = tables
            .iter()
            .find(|it| it.name.trim().eq_ignore_ascii_case(name));
        records::read(
            table.or(tables
                .first()
                .filter(|_| tables.len() == 1 && name == "survey"))?,
            header,
        )
    };
    let rows = sheet("survey", &["type"])?;
    // A plain sheet may be called Survey, and have a Type.
    let has = |column| rows.iter().any(|row| !row.get(column).is_empty());
    if !has("name") || has("question") && !has("label") {
        return None;
    }
    let lists = ["choices", "external_choices"].map(|name| sheet(name, &["list_name"]));
    let choices: Vec<_> = lists.into_iter().flatten().flatten().collect();
    let settings = sheet("settings", &["form_title", "default_language"]).unwrap_or_default();
    Some(import(&rows, &choices, settings.first()))
}

fn import<'a>(
    rows: &'a [NamedRow<'a>],
    choices: &'a [NamedRow<'a>],
    settings: Option<&NamedRow<'_>>,
) -> Result<FormDraft, ImportError> {
    // The rows that begin and end groups are no questions, but there cannot be many more of them.
    let typed = rows.iter().filter(|row| !row.get("type").is_empty());
    within_limit(typed.count() / 3)?;
    let setting = |name| settings.map_or("", |it| it.get(name));
    let languages = LabelLanguages::of(rows, setting("default_language"));
    let mut draft = FormDraft::default();
    (draft.title, draft.languages) = (words::plain(setting("form_title")), languages.codes());
    for name in &languages.unknown {
        let reason = format!(
            "the language {} is left out; give it a code of its own, as in `label::English (en)`",
            quoted(name)
        );
        draft.omit(&Locator::default(), reason);
    }
    for row in rows
        .iter()
        .filter(|row| row.get("type").is_empty() && !row.get("name").is_empty())
    {
        let origin = Locator::row(row.number);
        draft.omit(&origin, "it is left out, because it has no type");
    }
    let survey = Survey::new(rows, choices, languages, &mut draft);
    lay_out(&survey, &mut draft);
    Ok(draft)
}

/// Each run of questions becomes a group, under the conditions of all the sections round it.
fn lay_out(survey: &Survey<'_>, draft: &mut FormDraft) {
    let (mut sections, mut is_open) = (Vec::<OpenSection>::new(), false);
    for (index, question) in survey.questions.iter().enumerate() {
        let role_of = |section: &OpenSection| survey.questions[section.index].role;
        match question.role {
            RowRole::Group | RowRole::Repeat => sections.push(begin(survey, index, draft)),
            RowRole::EndOfGroup => drop(sections.pop_if(|it| role_of(it) == RowRole::Group)),
            RowRole::EndOfRepeat => {
                let repeat = sections
                    .iter()
                    .rposition(|it| role_of(it) == RowRole::Repeat);
                sections.truncate(repeat.unwrap_or(sections.len()));
            }
            RowRole::Clock | RowRole::Metadata => {
                draft.omit(
                    &question.origin,
                    format!("{} is not recorded", quoted(&question.type_name)),
                );
                continue;
            }
            RowRole::Other => continue,
            RowRole::Asked(_) | RowRole::Computed | RowRole::Note => {
                let Some(mut field) = field::of(survey, index) else {
                    draft.omit(
                        &question.origin,
                        "it is left out, because it has no words and takes no answer",
                    );
                    continue;
                };
                let (inner, outer): (Vec<_>, Vec<_>) =
                    sections.iter().partition(|it| it.is_in_repeat);
                if !std::mem::replace(&mut is_open, true) {
                    start_group(survey, &sections, question.repeat, draft).when =
                        Predicate::all(outer.iter().map(|it| it.when.clone()));
                }
                field.when =
                    Predicate::all(inner.iter().map(|it| it.when.clone()).chain([field.when]));
                draft.add(field);
                continue;
            }
        }
        is_open &=
            question.repeat.is_some() && sections.iter().any(|it| role_of(it) == RowRole::Repeat);
    }
}

fn begin(survey: &Survey<'_>, index: usize, draft: &mut FormDraft) -> OpenSection {
    let question = &survey.questions[index];
    let mut translator = Translator::new(survey, index);
    if question.role == RowRole::Repeat {
        translator.inside = question.repeat.or(Some(index));
        if question.repeat.is_some() {
            translator
                .note("a repeat cannot hold another, so this one has one entry each time".into());
        }
    }
    let when = field::relevance(&mut translator);
    // A repeat's own condition may be about each entry.
    let reads_entry = translator
        .read
        .iter()
        .any(|it| survey.questions[*it].repeat == Some(index))
        || question.role == RowRole::Repeat && when.code().text.contains("loop.index");
    for note in translator.notes {
        draft.omit(&question.origin, note);
    }
    let label = survey.languages.text(question.record, "label");
    let label = words::each(&label, |text| MENTION.replace_all(text, "…").into_owned());
    OpenSection {
        index,
        label,
        when,
        is_in_repeat: question.repeat.is_some() || reads_entry,
    }
}

fn start_group<'d>(
    survey: &Survey<'_>,
    sections: &[OpenSection],
    repeat: Option<usize>,
    draft: &'d mut FormDraft,
) -> &'d mut Block {
    let Some(index) = repeat.or(sections.last().map(|it| it.index)) else {
        return draft.start_group(&Locator::default(), "questions", &Json::Null);
    };
    let question = &survey.questions[index];
    let mut labels = sections
        .iter()
        .rev()
        .filter(|it| it.index <= index)
        .map(|it| &it.label);
    let label = labels.find(|label| !label.is_null()).unwrap_or(&Json::Null);
    let heading = draft.start_group(&question.origin, &question.subject.name, label);
    if repeat.is_none() {
        return heading;
    }
    let repeated = survey
        .questions
        .iter()
        .filter(|it| it.repeat.is_some())
        .count();
    let room = (limits::SLOTS - limits::FIELDS) / repeated.max(1);
    let max = (room - if room > 10 { room % 10 } else { 0 }).clamp(1, limits::ENTRIES);
    let mut translator = Translator::new(survey, index);
    let count = Some(question.record.get("repeat_count")).filter(|it| !it.is_empty());
    let count = count.map(|source| translator.term(&xpath::parse(source)?)?.number());
    let fixed = count
        .iter()
        .flatten()
        .find_map(|it| it.text.parse::<usize>().ok())
        .filter(|it| (1..=max).contains(it));
    let repeat = match (fixed, count) {
        (Some(count), _) => json!({"min": count, "max": count}),
        (_, Some(Ok(count))) if translator.losses.is_empty() => {
            json!({"count": count.text, "max": max})
        }
        (_, Some(count)) => {
            let why = count
                .err()
                .unwrap_or_else(|| "it needs a calculation that is left out".into());
            heading.omit(format!(
                "its `repeat_count` is left out, so the person says when to stop: {why}"
            ));
            json!({"min": 1, "max": max})
        }
        (_, None) => json!({"min": 1, "max": max}),
    };
    heading.set("repeat", repeat);
    heading.notes.extend(translator.notes);
    if fixed.is_none() {
        heading.omit(format!("it takes at most {max} entries"));
    }
    heading
}
