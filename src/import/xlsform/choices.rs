//! The options of a select, with its `choice_filter` worked out for each.

use std::collections::HashMap;

use serde_json::{Value as Json, json};

use super::{
    MENTION,
    records::NamedRow,
    survey::{Survey, SurveyRow},
    translate::Translator,
    xpath,
};
use crate::{
    form::{limits, mistake::quoted},
    import::{block::Block, condition::Predicate, draft::FormDraft, words},
};

pub struct ListChoice<'a> {
    /// `None` for the option that `or_other` or `acknowledge` implies.
    pub record: Option<&'a NamedRow<'a>>,
    /// What the workbook's expressions call it. Unlike `value`, it need not be unique.
    pub name: &'a str,
    pub value: String,
    pub label: Json,
    pub when: Predicate,
}

impl ListChoice<'_> {
    fn implied(name: &'static str) -> Self {
        Self {
            record: None,
            name,
            value: name.to_owned(),
            label: name.into(),
            when: Predicate::ALWAYS,
        }
    }

    /// Only the value, if there is no more to say.
    fn option(&self) -> Json {
        let mut option = json!({"value": self.value});
        if self.label != self.value && self.label != "" {
            option["label"] = self.label.clone();
        }
        if self.when != Predicate::ALWAYS {
            option["when"] = self.when.code().text.into();
        }
        match option.get("label").or(option.get("when")) {
            Some(_) => option,
            None => json!(self.value),
        }
    }
}

/// None, with the reason listed, if the question has to be asked as text.
pub fn of<'a>(survey: &Survey<'a>, index: usize, draft: &mut FormDraft) -> Vec<ListChoice<'a>> {
    let question = &survey.questions[index];
    let (list, filter) = (quoted(question.list), question.record.get("choice_filter"));
    let mut omit = |reason: String| draft.omit(&question.origin, reason);
    if ["acknowledge", "trigger"].contains(&&*question.type_name) {
        return vec![ListChoice::implied("OK")];
    }
    let Some(records) = survey.lists.get(question.list) else {
        omit(format!(
            "it is asked as text, because the workbook has no list {list}"
        ));
        return Vec::new();
    };
    let filter = Some(filter).filter(|it| !it.is_empty()).map(xpath::parse);
    let mut translator = Translator::new(survey, index);
    let (mut choices, mut by_name) = (
        Vec::<ListChoice<'a>>::new(),
        HashMap::<_, Vec<usize>>::new(),
    );
    for &record in records {
        translator.choice = Some(record);
        let when = match &filter {
            Some(filter) => filter
                .clone()
                .and_then(|filter| translator.applies(&filter)),
            None => Ok(Predicate::ALWAYS),
        };
        let when = when.unwrap_or_else(|why| {
            translator.note(format!(
                "its `choice_filter` is left out, so every option is offered: {why}"
            ));
            Predicate::ALWAYS
        });
        if when == Predicate::NEVER {
            continue;
        }
        let (name, label) = (record.get("name"), survey.languages.text(record, "label"));
        if label.to_string().contains("${") {
            translator.note("its options do not show the answers that they mention".into());
        }
        let label = if label.is_null() { name.into() } else { label };
        let label = words::each(&label, |text| {
            words::label(&MENTION.replace_all(text, "[$1]"))
        });
        let twins = by_name.entry(name).or_default();
        if let Some(same) = twins.iter().find(|it| choices[**it].label == label) {
            choices[*same].when = choices[*same].when.or(&when);
            continue;
        }
        twins.push(choices.len());
        let value = match twins.len() {
            1 => words::label(name),
            copy => {
                translator.note("where options share a name, the later ones are stored as NAME~2, NAME~3 and so on".into());
                format!("{}~{copy}", words::shortened(name, limits::NAME_LENGTH))
            }
        };
        choices.push(ListChoice {
            record: Some(record),
            name,
            value,
            label,
            when,
        });
        if choices.len() > limits::OPTIONS {
            omit(format!(
                "it is asked as text, because {list} has over {} options",
                limits::OPTIONS
            ));
            return Vec::new();
        }
    }
    translator.notes.into_iter().for_each(&mut omit);
    if choices.is_empty() {
        omit("it is asked as text, because its `choice_filter` leaves no option".into());
    } else if question.or_other && !by_name.contains_key("other") && !by_name.contains_key("Other")
    {
        choices.push(ListChoice::implied("other"));
    }
    tell_apart(&mut choices);
    choices
}

/// Two options may share a label only if each has a condition.
fn tell_apart(choices: &mut [ListChoice<'_>]) {
    let mut sharing: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, choice) in choices.iter().enumerate() {
        for label in words::versions(&choice.label) {
            let owners = sharing.entry(label.to_lowercase()).or_default();
            owners.extend((owners.last() != Some(&index)).then_some(index));
        }
    }
    sharing.retain(|_, all| {
        all.len() > 1 && all.iter().any(|it| choices[*it].when == Predicate::ALWAYS)
    });
    for choice in choices {
        choice.label = words::each(&choice.label, |label| {
            match sharing.contains_key(&label.to_lowercase()) {
                true => words::numbered(label, &choice.value),
                false => label.to_owned(),
            }
        });
    }
}

pub fn write(question: &SurveyRow<'_>, field: &mut Block) {
    let listed = question
        .choices
        .iter()
        .filter(|it| it.record.is_some() || !question.or_other);
    field.set("options", Vec::from_iter(listed.map(ListChoice::option)));
    field.set("other", question.or_other.then_some(true));
}
