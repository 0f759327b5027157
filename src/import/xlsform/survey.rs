//! What each row of the survey is, learnt before any is written so that it can read any other.

use std::{collections::HashMap, rc::Rc};

use super::{
    choices::{self, ListChoice},
    records::{LabelLanguages, NamedRow},
    term::OdkType,
    translate::Translator,
};
use crate::{
    form::mistake::quoted,
    import::{
        Locator,
        condition::{Scale, TestedField},
        draft::FormDraft,
    },
};

/// Other spellings of the start of a type.
const SPELLINGS: [(&str, &str); 12] = [
    ("begin group", "begin_group"),
    ("end group", "end_group"),
    ("begin repeat", "begin_repeat"),
    ("end repeat", "end_repeat"),
    ("select one from file", "select_one_from_file"),
    ("select multiple from file", "select_multiple_from_file"),
    ("select one from", "select_one"),
    ("select one", "select_one"),
    ("select1", "select_one"),
    ("select all that apply from", "select_multiple"),
    ("select all that apply", "select_multiple"),
    ("select multiple", "select_multiple"),
];
/// What the device fills in, apart from the date and time.
const METADATA: &str = "deviceid subscriberid simserial phonenumber username email audit imei \
    start-geopoint background-audio background-geopoint xml-external csv-external";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowRole {
    /// With its type in the form.
    Asked(&'static str),
    Computed,
    Note,
    Group,
    Repeat,
    EndOfGroup,
    EndOfRepeat,
    /// `today`, `start` or `end`.
    Clock,
    Metadata,
    /// The text that `or_other` adds.
    Other,
}

pub struct SurveyRow<'a> {
    pub record: &'a NamedRow<'a>,
    pub origin: Locator,
    /// The first word of its type, and the list that follows.
    pub type_name: String,
    pub list: &'a str,
    pub role: RowRole,
    pub kind: OdkType,
    /// Has its name in the form.
    pub subject: Rc<TestedField>,
    /// The repeat that it is in. One inside another counts as a group.
    pub repeat: Option<usize>,
    pub choices: Vec<ListChoice<'a>>,
    pub or_other: bool,
    /// The calculations behind it that could not be carried over.
    pub losses: Vec<usize>,
}

pub struct Survey<'a> {
    pub questions: Vec<SurveyRow<'a>>,
    pub lists: HashMap<&'a str, Vec<&'a NamedRow<'a>>>,
    pub languages: LabelLanguages,
    names: HashMap<String, Vec<usize>>,
}

impl<'a> Survey<'a> {
    pub fn new(
        rows: &'a [NamedRow<'a>],
        choices: &'a [NamedRow<'a>],
        languages: LabelLanguages,
        draft: &mut FormDraft,
    ) -> Self {
        let mut survey = Self {
            questions: Vec::new(),
            lists: HashMap::new(),
            languages,
            names: HashMap::new(),
        };
        for choice in choices.iter().filter(|it| !it.get("name").is_empty()) {
            survey
                .lists
                .entry(choice.get("list_name"))
                .or_default()
                .push(choice);
        }
        let mut repeats = Vec::new();
        for record in rows
            .iter()
            .filter(|it| !it.get("type").is_empty() && it.flag("disabled") != Some(true))
        {
            let question = SurveyRow::new(record, repeats.first().copied());
            match question.role {
                RowRole::Repeat => repeats.push(survey.questions.len()),
                RowRole::EndOfRepeat => drop(repeats.pop()),
                _ => {}
            }
            survey.add(question, record.get("name").to_owned(), draft);
        }
        for index in 0..survey.questions.len() {
            survey.learn(index, draft);
        }
        survey
    }

    /// Of several rows with one name, the nearest above `from`.
    pub fn find(&self, name: &str, from: usize) -> Option<usize> {
        let all = self.names.get(name)?.iter().copied();
        let is_group = |index: &usize| self.questions[*index].role == RowRole::Group;
        all.min_by_key(|index| (is_group(index), *index > from, index.abs_diff(from)))
    }

    fn add(&mut self, mut question: SurveyRow<'a>, name: String, draft: &mut FormDraft) {
        if matches!(question.role, RowRole::EndOfGroup | RowRole::EndOfRepeat) {
            return self.questions.push(question);
        }
        let own = match question.role {
            RowRole::Group | RowRole::Clock | RowRole::Metadata => name.clone(),
            _ if name.is_empty() => draft.claim(&question.type_name),
            _ => draft.claim(&name),
        };
        if own != name
            && !name.is_empty()
            && !matches!(question.role, RowRole::Note | RowRole::Other)
        {
            draft.omit(&question.origin, format!("it is named `{own}`"));
        }
        question.subject = TestedField::new(&own, question.kind.scale());
        let other = question.or_other.then(|| SurveyRow {
            role: RowRole::Other,
            kind: OdkType::Text,
            or_other: false,
            ..SurveyRow::new(question.record, question.repeat)
        });
        self.names
            .entry(name.clone())
            .or_default()
            .push(self.questions.len());
        self.questions.push(question);
        if let Some(other) = other {
            self.names
                .entry(format!("{name}_other"))
                .or_default()
                .push(self.questions.len());
            self.add(other, format!("{own}_other"), draft);
        }
    }

    /// Finds a choice's options, and the kind of a calculation's result.
    fn learn(&mut self, index: usize, draft: &mut FormDraft) {
        match self.questions[index].role {
            RowRole::Asked(kind @ ("choice" | "multi_choice" | "ranking")) => {
                let choices = choices::of(self, index, draft);
                let question = &mut self.questions[index];
                let values = choices.iter().map(|choice| choice.value.clone()).collect();
                let scale = match kind {
                    _ if choices.is_empty() => {
                        (question.role, question.kind) = (RowRole::Asked("text"), OdkType::Text);
                        return;
                    }
                    "choice" => Scale::OneOf(values),
                    _ => Scale::SeveralOf(values),
                };
                question.subject = TestedField::new(&question.subject.name, scale);
                question.choices = choices;
            }
            RowRole::Computed => {
                let mut translator = Translator::new(self, index);
                let (kind, losses) = match translator.calculation() {
                    Ok(term) => (term.kind, translator.losses),
                    Err(_) => (OdkType::Unknown, vec![index]),
                };
                let question = &mut self.questions[index];
                (question.kind, question.losses) = (kind, losses);
                question.subject = TestedField::new(&question.subject.name, kind.scale());
            }
            _ => {}
        }
    }
}

impl<'a> SurveyRow<'a> {
    fn new(record: &'a NamedRow<'a>, repeat: Option<usize>) -> Self {
        let written = record.get("type");
        let respelled = SPELLINGS.iter().find_map(|(other, usual)| {
            let (start, rest) = written.split_at_checked(other.len())?;
            (start.eq_ignore_ascii_case(other) && (rest.is_empty() || rest.starts_with(' ')))
                .then_some((*usual, rest))
        });
        let (first, rest) = respelled
            .or(written.split_once(' '))
            .unwrap_or((written, ""));
        let type_name = first.to_lowercase();
        let (list, after_list) = rest.trim().split_once(' ').unwrap_or((rest.trim(), ""));
        let role = role(&type_name, record);
        let mut origin = Locator::row(record.number);
        if !record.get("name").is_empty() {
            origin.name += &format!(" ({})", quoted(record.get("name")).trim_matches('`'));
        }
        Self {
            origin,
            kind: match role {
                RowRole::Asked("integer") => OdkType::Whole,
                RowRole::Asked("number") => OdkType::Number,
                RowRole::Asked("date") => OdkType::Date,
                RowRole::Asked("datetime") => OdkType::DateTime,
                RowRole::Asked("time") => OdkType::Time,
                RowRole::Asked("multi_choice" | "ranking") => OdkType::Options,
                RowRole::Asked("file") | RowRole::Computed => OdkType::Unknown,
                _ => OdkType::Text,
            },
            or_other: after_list.ends_with("other")
                && matches!(role, RowRole::Asked("choice" | "multi_choice")),
            subject: TestedField::new("", Scale::Other),
            choices: Vec::new(),
            losses: Vec::new(),
            record,
            type_name,
            list,
            role,
            repeat,
        }
    }
}

fn role(type_name: &str, record: &NamedRow<'_>) -> RowRole {
    let has = |column| !record.get(column).is_empty();
    let appears = |word| record.get("appearance").split(' ').any(|it| it == word);
    let is_read_only = record.flag("read_only") == Some(true);
    // With a trigger or `once`, a calculation only suggests an answer.
    let only_suggests = has("trigger") || record.get("calculation").starts_with("once(");
    let is_calculated = has("calculation") && (is_read_only || !only_suggests || !has("label"));
    RowRole::Asked(match type_name {
        "begin_group" | "begin_kobomatrix" => return RowRole::Group,
        "end_group" | "end_kobomatrix" => return RowRole::EndOfGroup,
        "begin_repeat" => return RowRole::Repeat,
        "end_repeat" => return RowRole::EndOfRepeat,
        "today" | "start" | "end" => return RowRole::Clock,
        "calculate" | "hidden" => return RowRole::Computed,
        "note" => return RowRole::Note,
        "email" if has("label") => "email",
        _ if METADATA.split_whitespace().any(|it| it == type_name) => return RowRole::Metadata,
        _ if is_calculated || is_read_only && has("default") => return RowRole::Computed,
        // The row of headings above a table of choices cannot be answered.
        _ if is_read_only || appears("label") => return RowRole::Note,
        "select_one"
        | "select_one_external"
        | "select_one_from_file"
        | "acknowledge"
        | "trigger" => "choice",
        "select_multiple" | "select_multiple_from_file" => "multi_choice",
        "rank" => "ranking",
        "integer" | "int" => "integer",
        "range" if !record.get("parameters").contains('.') => "integer",
        "decimal" | "range" => "number",
        "date" => "date",
        "time" => "time",
        "datetime" => "datetime",
        "image" | "photo" | "audio" | "video" | "file" => "file",
        "tel" | "phone" => "phone",
        "url" => "url",
        "country" => "country",
        _ if appears("multiline") => "long_text",
        _ => "text",
    })
}
