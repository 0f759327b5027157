//! The roster as a file.

use std::io;

use serde_json::{Map, Value as Json, json};

use super::{
    ExportError, ExportRequest, Format,
    csv::{BYTE_ORDER_MARK, sheet},
};
use crate::{
    report::{PrivateAnswers, Watcher, escape, record::to_the_second, roster::roster},
    store::Store,
};

const HEADINGS: [&str; 12] = [
    "id",
    "person",
    "round",
    "status",
    "invited_at",
    "due",
    "reminders",
    "submitted_at",
    "version",
    "name",
    "owes",
    "reason",
];

/// Gives the file and its number of rows. Any format but JSON and XLSX gives CSV.
pub(super) async fn write(
    store: &Store,
    request: &ExportRequest,
    watcher: &mut dyn Watcher,
) -> Result<(Vec<u8>, u64), ExportError> {
    let (mut headings, mut rows) = (Vec::from(HEADINGS.map(str::to_owned)), Vec::new());
    let wanted = &request.selection.statuses;
    for line in roster(store, &request.form, &request.selection, watcher).await? {
        if !wanted.is_empty() && !wanted.contains(&line.status) {
            continue;
        }
        let is_named = !line.is_anonymous;
        // A reason or the directory may say anything of a person, so they go only where private answers do.
        let is_trusted = is_named && request.private == PrivateAnswers::Included;
        // An anonymous reference is not shown until it is a submission's.
        let id = (is_named || line.submitted_at.is_some()).then_some(&line.id.0);
        let (person, name) = match is_named {
            true => (Some(&line.person.id.0), Some(&line.person.name)),
            false => (id, id),
        };
        let [invited, due, submitted] =
            [Some(line.invited_at), line.due, line.submitted_at].map(|it| it.map(to_the_second));
        let reason = line.excused.as_ref().filter(|_| is_trusted);
        let cells = [
            json!(id),
            json!(person),
            json!(line.round),
            json!(line.standing()),
            json!(invited),
            json!(due),
            json!(line.reminders),
            json!(submitted),
            json!(line.version),
            json!(name),
            json!(line.owes),
            json!(reason),
        ];
        let mut row: Map<String, Json> = headings.iter().cloned().zip(cells).collect();
        if is_trusted {
            let entry = store
                .directory_entry(&(&line.person).into())
                .await?
                .unwrap_or_default();
            let manager = entry.manager.map(|it| ("manager".to_owned(), it.name));
            for (heading, cell) in manager.into_iter().chain(entry.columns) {
                let heading = if HEADINGS.contains(&&*heading) {
                    format!("directory.{heading}")
                } else {
                    heading
                };
                headings.extend((!headings.contains(&heading)).then(|| heading.clone()));
                row.insert(heading, cell.into());
            }
        }
        rows.push(row);
    }
    let text = |cell: Option<&Json>| match cell {
        Some(Json::String(text)) => text.clone(),
        None | Some(Json::Null) => String::new(),
        Some(other) => other.to_string(),
    };
    let cells = rows
        .iter()
        .map(|row| Vec::from_iter(headings.iter().map(|it| text(row.get(it)))));
    let table = [headings.clone()].into_iter().chain(cells);
    let file = match request.format {
        Format::Json => (escape::json(&rows) + "\n").into_bytes(),
        Format::Xlsx => {
            let mut workbook = rust_xlsxwriter::Workbook::new();
            workbook
                .add_worksheet()
                .write_row_matrix(0, 0, table)
                .map_err(io::Error::other)?;
            workbook.save_to_buffer().map_err(io::Error::other)?
        }
        _ => [BYTE_ORDER_MARK.as_bytes(), &sheet(table)?].concat(),
    };
    Ok((file, rows.len() as u64))
}
