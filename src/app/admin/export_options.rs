//! The arguments of `/form export`.

use jiff::civil::Date;

use crate::{
    app::{error::Result, refusal::RequestRefusal},
    chat::{Command, Parameter, ParameterKind as Kind},
    report::{ExportRequest, Files, Format},
    state::Status,
};

const FORMATS: Kind = Kind::Choice(&[
    ("xlsx", "Excel"),
    ("csv", "CSV"),
    ("json", "JSON"),
    ("html", "HTML"),
    ("pack", "Audit pack"),
]);

/// A draft is its person's own until it is submitted.
const STATUSES: Kind = Kind::Choice(&[
    ("submitted", "Submitted"),
    ("returned", "Returned"),
    ("approved", "Approved"),
    ("rejected", "Rejected"),
]);

pub const FORMAT: Parameter = Parameter::new("format", FORMATS, "parameter-format").optional();
pub const STATUS: Parameter =
    Parameter::new("status", STATUSES, "parameter-export-status").optional();
pub const SINCE: Parameter = Parameter::new("since", Kind::Word, "parameter-since").optional();
pub const UNTIL: Parameter = Parameter::new("until", Kind::Word, "parameter-until").optional();
pub const ROWS: Parameter = Parameter::new("rows", Kind::Word, "parameter-rows").optional();
pub const ROSTER: Parameter = Parameter::new("roster", Kind::Flag, "parameter-roster").optional();
pub const FILES: Parameter = Parameter::new("files", Kind::Flag, "parameter-files").optional();

pub fn read(command: &Command, mut request: ExportRequest) -> Result<ExportRequest> {
    let word = |parameter: Parameter| command.get::<String>(parameter.name);
    let format = |name: String| name.parse().or(Err(RequestRefusal::UnknownFormat(name)));
    let status = |name: String| {
        name.parse::<Status>()
            .or(Err(RequestRefusal::IncompleteCommand))
    };
    let day = |text: String| text.parse::<Date>().or(Err(RequestRefusal::NotADay(text)));
    let rows = word(ROWS);
    let roster = command.get(ROSTER.name) == Some(true);
    let usual = if rows.is_some() || roster {
        Format::Csv
    } else {
        Format::Json
    };
    request.format = word(FORMAT).map(format).transpose()?.unwrap_or(usual);
    (request.rows, request.roster) = (rows, roster);
    if command.get(FILES.name) == Some(true) {
        request.files = Files::Zipped;
    }
    request
        .selection
        .statuses
        .extend(word(STATUS).map(status).transpose()?);
    request.between(
        word(SINCE).map(day).transpose()?,
        word(UNTIL).map(day).transpose()?,
    );
    Ok(request)
}
