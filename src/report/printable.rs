//! A record as a page that prints well: the questions as they were worded, the answers, what was
//! done and by whom, and the hash. The page's own words are English, as every export's are.

use std::collections::HashMap;

use jiff::Timestamp;

use super::{PrivateAnswers, Record, audit::narration, escape::html, reading::Found};
use crate::{
    form::{Answers, Form, Slot},
    state::{Event, SubmittedAnswer},
    store::{Store, StoreError, Stored, Trail},
    text::Language,
};

/// All that the page's one `<style>` holds, for a server's content security policy.
pub const PRINT_STYLE: &str = include_str!("printable.css");

pub(super) const PAGE_END: &str = "</body>\n</html>\n";

/// A whole page, with no script and nothing from elsewhere.
pub async fn printable(
    store: &Store,
    stored: &Stored,
    latest: &Form,
    private: PrivateAnswers,
) -> Result<String, StoreError> {
    let mut found = Found::of(store, stored.clone()).await?;
    found.read_logs(store).await?;
    Ok(page(&found.record(latest, private), &found.logs))
}

pub(super) fn page(record: &Record<'_>, logs: &[Trail<Event>]) -> String {
    let title = format!("{} {}", record.form.title, record.state.id);
    page_start(&title) + &article(record, logs) + PAGE_END
}

pub(super) fn page_start(title: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>{PRINT_STYLE}</style>\n</head>\n<body>\n",
        html(title)
    )
}

/// The first log is the interview's own.
pub(super) fn article(record: &Record<'_>, logs: &[Trail<Event>]) -> String {
    Language::ENGLISH.speak(|| {
        let mut page = format!("<article>\n<h1>{}</h1>\n", html(&record.form.title));
        for broken in logs.iter().filter_map(|log| log.broken) {
            page += &format!("<p class=\"broken\">This record's log is broken: {broken}.</p>\n");
        }
        page += &table(&facts(record, logs));
        for (heading, rows) in answers(record).into_iter().chain(history(logs)) {
            page += &format!("<h2>{}</h2>\n{}", html(&heading), table(&rows));
        }
        page + "</article>\n"
    })
}

/// A heading, and its rows as HTML.
type Section = (String, String);

fn facts(record: &Record<'_>, logs: &[Trail<Event>]) -> String {
    let (state, opening) = (record.state, &record.state.opening);
    let last = logs.first().and_then(|log| log.events.last());
    let facts = [
        ("Reference", Some(state.id.to_string())),
        ("Person", Some(narration::person(&record.person))),
        (
            "Form",
            Some(format!("{}, version {}", opening.form, opening.version)),
        ),
        ("Language", record.language().map(|it| it.to_string())),
        ("Status", Some(state.status.as_str().to_owned())),
        ("Submitted", state.submitted_at.map(moment)),
        ("Erased", state.erased.then(|| moment(state.active_at))),
        ("Hash of the log", last.map(|it| it.hash())),
    ];
    let fact = |(name, value): (_, Option<String>)| Some(row(name, &html(&value?)));
    facts.into_iter().filter_map(fact).collect()
}

/// Questions are in the language that they were asked in.
fn answers(record: &Record<'_>) -> Vec<Section> {
    let Some(language) = record.language() else {
        return Vec::new();
    };
    let questions = questions(record, &record.form.in_language(language));
    let mut sections: Vec<Section> = Vec::new();
    for answer in record.answers.iter() {
        let Some((group, field)) = record.form.field(&answer.slot.field) else {
            continue;
        };
        let heading = match &answer.slot.entry {
            Some((_, index)) => format!("{} {}", group.label, index + 1),
            None => group.label.clone(),
        };
        let question = questions.get(&answer.slot).unwrap_or(&field.label);
        let question = format!("<span lang=\"{language}\">{}</span>", html(question));
        let shown = html(&field.kind.show(&answer.value, &record.form.locale));
        let line = row(&question, &(shown + &remarks(answer)));
        match sections.last_mut() {
            Some((last, rows)) if *last == heading => *rows += &line,
            _ => sections.push((heading, line)),
        }
    }
    sections
}

/// Worded from the record's own answers, so that no question can quote one that was left out.
fn questions(record: &Record<'_>, form: &Form) -> HashMap<Slot, String> {
    let mut given = Answers::default();
    for SubmittedAnswer { slot, value, .. } in record.answers.iter() {
        given.values.insert(slot.clone(), value.clone());
        if let Some((group, index)) = &slot.entry {
            let entries = given.entries.entry(group.clone()).or_default();
            entries.count = entries.count.max(index + 1);
        }
    }
    let asked_at = record.state.submitted_at.unwrap_or(record.state.active_at);
    let evaluation = form.evaluate(&given, form.today(asked_at));
    let asked = record.answers.iter().filter(|it| it.evidence.is_some());
    let question = |it: &SubmittedAnswer| {
        Some((
            it.slot.clone(),
            evaluation.question(evaluation.item(&it.slot)?),
        ))
    };
    asked.filter_map(question).collect()
}

fn remarks(answer: &SubmittedAnswer) -> String {
    let mut remarks = Vec::new();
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

fn history(logs: &[Trail<Event>]) -> Option<Section> {
    let events = logs.iter().flat_map(|log| &log.events);
    let deeds = events.filter_map(|it| Some((it.at, narration::deed(&it.event)?)));
    let mut deeds = Vec::from_iter(deeds);
    deeds.sort_by_key(|(at, _)| *at);
    let rows = deeds
        .iter()
        .map(|(at, deed)| row(&moment(*at), &html(deed)));
    (!deeds.is_empty()).then(|| ("History".to_owned(), rows.collect()))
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
