//! Records as rows to read on a screen, newest first.

use jiff::Timestamp;

use super::{
    DamageCount, ExportRequest, Record,
    reading::{INTERVIEWS_A_PAGE, read_page},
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

pub struct Listing {
    /// The labels of the latest version's fields.
    pub headings: Vec<String>,
    pub rows: Vec<ListedRecord>,
    /// Where the next page starts, if older records remain.
    pub older: Option<i64>,
}

pub struct ListedRecord {
    pub id: InterviewId,
    pub person: String,
    pub status: Status,
    pub submitted_at: Option<Timestamp>,
    /// One for each heading. A repeating group's entries have a line each.
    pub answers: Vec<String>,
}

/// The records before a cursor that show every one of the words.
pub async fn listing(
    store: &Store,
    request: &ExportRequest,
    words: &str,
    before: Option<i64>,
) -> Result<Listing, StoreError> {
    let (latest, selection, words) = (&request.form, &request.selection, fold(words));
    let is_shown = |it: &&Field| request.private == PrivateAnswers::Included || !it.is_private();
    let fields = Vec::from_iter(latest.fields().filter(is_shown));
    let numbers = store.select(selection).await?;
    let mut unread = &numbers[..numbers.partition_point(|it| before.is_none_or(|end| *it < end))];
    let (mut rows, mut older, mut damaged) = (Vec::new(), None, DamageCount::default());
    while rows.len() < ROWS_A_PAGE && !unread.is_empty() {
        let size = (ROWS_A_PAGE - rows.len()).min(INTERVIEWS_A_PAGE);
        let (rest, page) = unread.split_at(unread.len().saturating_sub(size));
        for found in read_page(store, selection, page, false, &mut damaged)
            .await?
            .iter()
            .rev()
        {
            let row = row(&request.record(found), &fields);
            let shown = fold(&format!(
                "{} {} {}",
                row.id,
                row.person,
                row.answers.join(" ")
            ));
            if words.split_whitespace().all(|word| shown.contains(word)) {
                rows.push(row);
            }
        }
        (unread, older) = (rest, page.first().copied().filter(|_| !rest.is_empty()));
    }
    Ok(Listing {
        headings: fields.iter().map(|it| it.label.clone()).collect(),
        rows,
        older,
    })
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
