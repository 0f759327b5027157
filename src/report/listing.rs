//! Records as rows to read on a screen, newest first.

use jiff::Timestamp;

use super::{
    DamageCount, ExportRequest, Record,
    reading::{INTERVIEWS_A_PAGE, InterviewWithForm, read_page},
};
use crate::{
    chat::InterviewId,
    form::{Field, Form},
    report::PrivateAnswers,
    state::Status,
    store::{Store, StoreError},
    text::fold,
};

const ROWS_A_PAGE: usize = 100;

#[derive(Hash)]
pub struct Listing {
    /// The labels of the latest version's fields.
    pub headings: Vec<String>,
    pub rows: Vec<ListedRecord>,
    /// Where the next page starts, if older records remain.
    pub older: Option<i64>,
}

#[derive(Hash)]
pub struct ListedRecord {
    pub id: InterviewId,
    pub person: String,
    pub status: Status,
    pub submitted_at: Option<Timestamp>,
    /// One for each heading. A repeating group's entries have a line each.
    pub answers: Vec<String>,
}

/// The records before a cursor.
pub async fn listing(
    store: &Store,
    request: &ExportRequest,
    before: Option<i64>,
) -> Result<Listing, StoreError> {
    let (selection, fields) = (&request.selection, shown_fields(request));
    let numbers = store.select(selection).await?;
    let mut unread = &numbers[..numbers.partition_point(|it| before.is_none_or(|end| *it < end))];
    let (mut rows, mut older, mut damaged) = (Vec::new(), None, DamageCount::default());
    while rows.len() < ROWS_A_PAGE && !unread.is_empty() {
        let size = (ROWS_A_PAGE - rows.len()).min(INTERVIEWS_A_PAGE);
        let (rest, page) = unread.split_at(unread.len().saturating_sub(size));
        let found = read_page(store, selection, page, false, &mut damaged).await?;
        let wanted = found.iter().rev().filter(|it| is_searched_for(it, request));
        rows.extend(wanted.map(|it| row(&request.record(it), &fields)));
        (unread, older) = (rest, page.first().copied().filter(|_| !rest.is_empty()));
    }
    Ok(Listing {
        headings: fields.iter().map(|it| it.label.clone()).collect(),
        rows,
        older,
    })
}

pub(super) fn is_searched_for(found: &InterviewWithForm, request: &ExportRequest) -> bool {
    if request.search.is_empty() {
        return true;
    }
    let record = request.record(found);
    let row = row(&record, &shown_fields(request));
    let shown = fold(&format!(
        "{} {} {}",
        row.id,
        row.person,
        row.answers.join(" ")
    ));
    let words = fold(&request.search);
    words.split_whitespace().all(|word| shown.contains(word))
}

fn shown_fields(request: &ExportRequest) -> Vec<&Field> {
    let is_shown = |it: &&Field| request.private == PrivateAnswers::Included || !it.is_private();
    request.form.fields().filter(is_shown).collect()
}

fn row(record: &Record<'_>, fields: &[&Field]) -> ListedRecord {
    let form: &Form = record.form;
    let shown = |name: &str| {
        let (_, field) = form.field(name)?;
        let answers = record.answers.iter().filter(|it| it.slot.field == name);
        let lines = answers.map(|it| field.kind.show(&it.value, &form.locale));
        Some(Vec::from_iter(lines).join("\n"))
    };
    ListedRecord {
        id: record.state.id.clone(),
        person: record.person().name,
        status: record.state.status,
        submitted_at: record.state.submitted_at,
        answers: Vec::from_iter(fields.iter().map(|it| shown(&it.name).unwrap_or_default())),
    }
}
