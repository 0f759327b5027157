//! A record as a page that prints well: the questions as they were worded, the answers, what was
//! done and by whom, and the hash. The page's own words are English, as every export's are.

use std::collections::HashMap;

use jiff::Timestamp;

use super::{
    ExportRequest, Record,
    audit::narration::{self, Narrator},
    escape::html,
    reading::InterviewWithForm,
};
use crate::{
    form::{Answers, Slot},
    state::{Event, Giver, RecordEvent, SubmittedAnswer},
    store::{Logged, Store, StoreError, StoredInterview, Trail},
    text::Language,
    value::Kind,
};

/// All that the page's one `<style>` holds, for a server's content security policy.
pub const PRINT_STYLE: &str = include_str!("printable.css");

pub(super) const PAGE_END: &str = "</main>\n</body>\n</html>\n";

const OWN_RECORD: &str =
    "Hidden answers, steps' answers and the history, because the person printed this themselves";

/// A whole page, with no script and nothing from elsewhere.
pub async fn printable(
    store: &Store,
    stored: &StoredInterview,
    request: &ExportRequest,
) -> Result<String, StoreError> {
    let mut found = InterviewWithForm::of(store, stored.clone()).await?;
    found.read_log(store).await?;
    Ok(page(&request.record(&found), found.log.as_ref()))
}

pub(super) fn page(record: &Record<'_>, log: Option<&Trail<Event>>) -> String {
    let title = format!("{} {}", record.form.title, record.state.id);
    page_start(&title) + &article(record, log) + PAGE_END
}

pub(super) fn page_start(title: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>{PRINT_STYLE}</style>\n</head>\n<body>\n<main>\n",
        html(title)
    )
}

pub(super) fn article(record: &Record<'_>, log: Option<&Trail<Event>>) -> String {
    Language::ENGLISH.speak(|| {
        let mut page = format!("<article>\n<h1>{}</h1>\n", html(&record.form.title));
        if let Some(broken) = log.and_then(|log| log.broken) {
            page += &format!("<p class=\"broken\">This record's log is broken: {broken}.</p>\n");
        }
        page += &table(&facts(record, log));
        for (heading, rows) in answers(record, log)
            .into_iter()
            .chain(steps(record))
            .chain(log.filter(|_| !record.is_own).map(history))
        {
            page += &format!("<h2>{}</h2>\n{}", html(&heading), table(&rows));
        }
        page + "</article>\n"
    })
}

/// A heading, and its rows as HTML.
type Section = (String, String);

/// The words of each, and their language.
type Questions = HashMap<Slot, (String, Language)>;

fn facts(record: &Record<'_>, log: Option<&Trail<Event>>) -> String {
    let (state, opening) = (record.state, &record.state.opening);
    let last = log.and_then(|log| log.events.last());
    let facts = [
        ("Reference", Some(state.id.to_string())),
        ("Person", Some(narration::person(&record.person()))),
        (
            "Form",
            Some(format!("{}, version {}", opening.form, opening.version)),
        ),
        ("Language", record.language().map(|it| it.to_string())),
        ("Status", Some(state.status.as_str().to_owned())),
        ("Submitted", state.submitted_at.map(moment)),
        ("Round", record.state.opening.round.clone()),
        ("Completed", record.completed_at().map(moment)),
        ("Erased", state.erased.then(|| moment(state.active_at))),
        ("Left out", record.is_own.then(|| OWN_RECORD.to_owned())),
        ("Hash of the log", last.map(|it| it.hash())),
    ];
    let fact = |(name, value): (_, Option<String>)| Some(row(name, &html(&value?)));
    facts.into_iter().filter_map(fact).collect()
}

/// The person's own questions are in the language that they were asked in.
fn answers(record: &Record<'_>, log: Option<&Trail<Event>>) -> Vec<Section> {
    let Some(language) = record.language() else {
        return Vec::new();
    };
    let mut questions = questions(record, language);
    questions.extend(log.map(consents).unwrap_or_default());
    let mut sections: Vec<Section> = Vec::new();
    for answer in record.answers.iter() {
        let Some((group, field)) = record.form.field(&answer.slot.field) else {
            continue;
        };
        let heading = match &answer.slot.entry {
            Some((_, index)) => format!("{} {}", group.entry_label, index + 1),
            None => group.label.clone(),
        };
        let label = (field.label.clone(), record.form.languages[0]);
        let (question, language) = questions.get(&answer.slot).unwrap_or(&label);
        let question = format!("<span lang=\"{language}\">{}</span>", html(question));
        let shown = html(&field.kind.show(&answer.value, &record.form.locale));
        let line = row(&question, &(shown + &remarks(record, answer)));
        match sections.last_mut() {
            Some((last, rows)) if *last == heading => *rows += &line,
            _ => sections.push((heading, line)),
        }
    }
    sections
}

/// Worded from the record's own answers, so that no question can quote one that was left out.
fn questions(record: &Record<'_>, language: Language) -> Questions {
    let mut given = Answers::default();
    for SubmittedAnswer { slot, value, .. } in record.answers.iter() {
        given.values.insert(slot.clone(), value.clone());
        if let Some((group, index)) = &slot.entry {
            let entries = given.entries.entry(group.clone()).or_default();
            entries.count = entries.count.max(index + 1);
        }
    }
    let asked_at = record.state.submitted_at.unwrap_or(record.state.active_at);
    let (form, mut questions) = (record.form, HashMap::new());
    let fill_steps = (0..form.steps.len()).filter(|it| !form.steps[*it].decide);
    for step in [None].into_iter().chain(fill_steps.map(Some)) {
        let spoken = step.map_or(language, |_| form.languages[0]);
        let part = form.in_language(spoken).for_part(step, record.known());
        let evaluation = part.evaluate(&given, form.today(asked_at));
        for answer in record.answers.iter().filter(|it| it.given_by.is_none()) {
            let item = evaluation.item(&answer.slot);
            if let Some(item) = item.filter(|it| !matches!(it.field.kind, Kind::Computed)) {
                questions.insert(answer.slot.clone(), (evaluation.question(item), spoken));
            }
        }
    }
    questions
}

/// As the log has them up to the latest submission. Entries may have moved since, and are left out.
fn consents(log: &Trail<Event>) -> Questions {
    let (mut given, mut submitted) = (Questions::new(), None);
    for logged in &log.events {
        match &logged.event {
            Event::Record(RecordEvent::Consented {
                slot,
                wording,
                language,
            }) if slot.entry.is_none() => {
                given.insert(slot.clone(), (wording.clone(), *language));
            }
            Event::Record(RecordEvent::Submitted(_)) => submitted = Some(given.clone()),
            _ => {}
        }
    }
    submitted.unwrap_or(given)
}

fn remarks(record: &Record<'_>, answer: &SubmittedAnswer) -> String {
    let giver = answer.given_by.as_ref().map(|giver| match giver {
        Giver::Person(by) => narration::person(&record.shown(by)),
        other => narration::giver(other),
    });
    let mut remarks = Vec::from_iter(giver.map(|giver| format!("Given by {giver}")));
    remarks.extend(
        answer
            .is_interpreted()
            .then(|| "Interpreted by a model".to_owned()),
    );
    remarks.extend(answer.doubted.then(|| "Kept despite a doubt".to_owned()));
    let hashes = answer.value.files().iter();
    remarks.extend(hashes.map(|file| format!("SHA-256 {}", file.sha256)));
    let small = |remark: &String| format!("<small>{}</small>", html(remark));
    remarks.iter().map(small).collect()
}

fn steps(record: &Record<'_>) -> Option<Section> {
    let mut rows = String::new();
    for step in record.steps() {
        let planned = record.form.steps.iter().find(|it| it.name == step.name);
        let parts = [
            Some(step.status.as_str().to_owned()),
            step.by.as_ref().map(narration::person),
            step.at.map(moment),
            step.note.map(str::to_owned),
        ];
        let told = Vec::from_iter(parts.into_iter().flatten()).join("\n");
        rows += &row(
            &html(planned.map_or(step.name, |it| &it.label)),
            &html(&told),
        );
    }
    (!rows.is_empty()).then(|| ("Steps".to_owned(), rows))
}

fn history(log: &Trail<Event>) -> Section {
    let mut narrator = Narrator::default();
    let deed = |it: &Logged<Event>| Some(row(&moment(it.at), &html(&narrator.deed(&it.event)?)));
    (
        "History".to_owned(),
        log.events.iter().filter_map(deed).collect(),
    )
}

fn table(rows: &str) -> String {
    format!("<table>\n{rows}</table>\n")
}

/// Both are HTML.
fn row(heading: &str, cell: &str) -> String {
    format!("<tr><th scope=\"row\">{heading}</th><td dir=\"auto\">{cell}</td></tr>\n")
}

fn moment(time: Timestamp) -> String {
    time.strftime("%F %T UTC").to_string()
}
