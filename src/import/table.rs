//! Workbooks and CSV files as rows of text.

use std::{
    borrow::Cow,
    io::{self, Cursor, Read},
    panic,
};

use calamine::{Data, Reader, Xls, XlsError, XlsOptions, Xlsx};

use super::words;

/// What a workbook may hold once it is unpacked, and the text of all its cells.
const UNPACKED_BYTES: u64 = 64 << 20;
const CELLS: usize = 500_000;
/// An old workbook takes memory for each cell up to a sheet's farthest, filled or not.
const XLS_CELLS: usize = 2_000_000;
/// How far down the header may be, below titles and the like.
const HEADER_ROWS: usize = 30;

#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error("a workbook is limited to {} MB once it is unpacked", UNPACKED_BYTES >> 20)]
    TooLarge,
    #[error("a file is limited to {CELLS} filled cells")]
    TooManyCells,
    #[error(
        "an .xls file is limited to {XLS_CELLS} cells, empty ones between included; delete any far-off cell, or save it as .xlsx"
    )]
    TooSpreadOut,
    #[error("this is not a workbook that can be read ({0}); save it as .xlsx, with no password")]
    Unreadable(#[source] Box<dyn std::error::Error + Send + Sync>),
    #[error("a quotation mark in row {0} is never closed")]
    OpenQuote(usize),
}

#[derive(Default)]
pub struct Worksheet {
    pub name: String,
    /// Only those with something in them.
    pub rows: Vec<Row>,
}

pub struct Row {
    /// As a spreadsheet shows it.
    pub number: usize,
    /// The cells that are filled, each with its column.
    pub cells: Vec<(usize, String)>,
    /// The columns in which a workbook holds a number, as opposed to text that spells one.
    numbers: Vec<usize>,
}

impl Row {
    pub fn get(&self, column: usize) -> &str {
        let found = self.cells.iter().find(|(own, _)| *own == column);
        found.map_or("", |(_, text)| text)
    }

    /// A cell that is to be read as a number. A workbook's own 1.125 is given as `1.1250`, so that
    /// no locale takes its point for a thousands separator.
    pub fn figure(&self, column: usize) -> Cow<'_, str> {
        let text = self.get(column);
        match text.split_once('.') {
            Some((_, decimals)) if decimals.len() == 3 && self.numbers.contains(&column) => {
                format!("{text}0").into()
            }
            _ => text.into(),
        }
    }
}

impl Worksheet {
    fn named(name: String) -> Self {
        let rows = Vec::new();
        Self { name, rows }
    }

    /// The row near the top with the highest score above 0, and the rows below it.
    pub fn split_header(&self, score: impl Fn(&Row) -> usize) -> Option<(&Row, &[Row])> {
        let top = self.rows.iter().take(HEADER_ROWS).map(score).enumerate();
        let (index, _) = top
            .rev()
            .filter(|(_, score)| *score > 0)
            .max_by_key(|(_, score)| *score)?;
        Some((&self.rows[index], &self.rows[index + 1..]))
    }
}

/// Counts what has been read of one file.
#[derive(Default)]
struct Budget {
    cells: usize,
    bytes: usize,
}

impl Budget {
    fn add_data(
        &mut self,
        table: &mut Worksheet,
        number: usize,
        column: usize,
        data: &Data,
    ) -> Result<(), TableError> {
        self.add(table, number, column, &shown(data))?;
        if let (Data::Float(_), Some(row)) = (data, table.rows.last_mut()) {
            row.numbers.push(column);
        }
        Ok(())
    }

    fn add(
        &mut self,
        table: &mut Worksheet,
        number: usize,
        column: usize,
        text: &str,
    ) -> Result<(), TableError> {
        self.bytes += text.len();
        if self.bytes as u64 > UNPACKED_BYTES {
            return Err(TableError::TooLarge);
        }
        if text.trim().is_empty() {
            return Ok(());
        }
        let cell = (column, words::tidy(text));
        match table.rows.last_mut() {
            Some(row) if row.number == number => row.cells.push(cell),
            _ => table.rows.push(Row {
                number,
                cells: vec![cell],
                numbers: Vec::new(),
            }),
        }
        self.cells += 1;
        (self.cells <= CELLS)
            .then_some(())
            .ok_or(TableError::TooManyCells)
    }
}

/// `None` if the bytes are not a workbook's.
pub fn from_workbook(bytes: &[u8]) -> Result<Option<Vec<Worksheet>>, TableError> {
    let read = match bytes {
        [b'P', b'K', 3, 4, ..] => from_xlsx,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => from_xls,
        _ => return Ok(None),
    };
    // calamine indexes by what the file says, so a damaged file can make it panic.
    let tables = panic::catch_unwind(|| read(bytes));
    tables
        .unwrap_or_else(|_| Err(unreadable("it is damaged")))
        .map(Some)
}

fn unreadable(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> TableError {
    TableError::Unreadable(cause.into())
}

fn from_xlsx(bytes: &[u8]) -> Result<Vec<Worksheet>, TableError> {
    // The sizes that an archive states may be false, so the parts are measured.
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = UNPACKED_BYTES;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(unreadable)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or(TableError::TooLarge)?;
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut tables, mut budget) = (Vec::new(), Budget::default());
    for name in workbook.sheet_names() {
        // Cell by cell, since a range would take memory for every cell up to the farthest.
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(unreadable)?,
        };
        let mut table = Worksheet::named(name);
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let ((row, column), data) = (cell.get_position(), cell.get_value().clone().into());
            budget.add_data(&mut table, row as usize + 1, column as usize, &data)?;
        }
        tables.push(table);
    }
    Ok(tables)
}

fn from_xls(bytes: &[u8]) -> Result<Vec<Worksheet>, TableError> {
    let mut options = XlsOptions::default();
    options.max_cells = XLS_CELLS;
    let mut workbook = match Xls::new_with_options(Cursor::new(bytes), options) {
        Err(XlsError::CellLimitExceeded { .. }) => return Err(TableError::TooSpreadOut),
        workbook => workbook.map_err(unreadable)?,
    };
    let (mut tables, mut budget) = (Vec::new(), Budget::default());
    for name in workbook.sheet_names() {
        let range = workbook.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut table = Worksheet::named(name);
        for (row, column, data) in range.used_cells() {
            let (number, column) = (top as usize + row + 1, left as usize + column);
            budget.add_data(&mut table, number, column, data)?;
        }
        tables.push(table);
    }
    Ok(tables)
}

fn shown(data: &Data) -> String {
    let moment = match data {
        Data::DateTime(moment) => moment,
        // Excel keeps 15 digits, so a longer id must not pass for whole.
        Data::Float(number) if number.abs() >= 1e15 => return format!("{number:e}"),
        other => return other.to_string(),
    };
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    match (
        format!("{year:04}-{month:02}-{day:02}"),
        format!("{hour:02}:{minute:02}"),
    ) {
        (_, time) if moment.as_f64() < 1.0 => time,
        (date, time) if time == "00:00" => date,
        (date, time) => format!("{date}T{time}"),
    }
}

/// Takes the separator that gives the header with the highest score.
pub fn from_csv(text: &str, score: impl Fn(&Row) -> usize) -> Result<Worksheet, TableError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
    let text = text.trim_end_matches(['`', '\n']).to_owned() + "\n";
    let best = |separator: &u8| {
        let top = split(&text, *separator, HEADER_ROWS).unwrap_or_default();
        top.rows.iter().map(&score).max()
    };
    // A tie means one column, and the tab leaves its commas alone.
    let separator = [b'|', b';', b',', b'\t'].into_iter().max_by_key(best);
    let table = split(&text, separator.unwrap_or(b','), usize::MAX)?;
    let has_odd_quote = text.matches('"').count() % 2 == 1;
    let runs_on = |row: &&Row| row.cells.last().is_some_and(|(_, it)| it.contains('\n'));
    match table
        .rows
        .last()
        .filter(|row| has_odd_quote && runs_on(row))
    {
        Some(row) => Err(TableError::OpenQuote(row.number)),
        None => Ok(table),
    }
}

fn split(text: &str, separator: u8, rows: usize) -> Result<Worksheet, TableError> {
    // The csv crate takes a quotation mark after a space for text.
    let quoted = words::regex(&format!(r#"(?m)(^|\x{separator:02x}) *("(?:[^"]|"")*")"#));
    let text = quoted.replace_all(text, "$1$2");
    let mut reader = csv::ReaderBuilder::new();
    reader
        .delimiter(separator)
        .has_headers(false)
        .flexible(true);
    let mut reader = reader.from_reader(text.as_bytes());
    let (mut table, mut budget) = (Worksheet::default(), Budget::default());
    let (mut record, mut breaks_in_cells) = (csv::StringRecord::new(), 0);
    while table.rows.len() < rows && reader.read_record(&mut record).map_err(unreadable)? {
        breaks_in_cells += record.as_slice().matches('\n').count();
        // A quotation that is never closed takes in the last line end too.
        let is_open =
            reader.position().byte() == text.len() as u64 && record.as_slice().ends_with('\n');
        let number = reader.position().line() as usize - breaks_in_cells - usize::from(!is_open);
        for (column, cell) in record.iter().enumerate() {
            budget.add(&mut table, number, column, cell)?;
        }
    }
    Ok(table)
}
