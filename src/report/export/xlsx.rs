//! An Excel workbook. Cells have types, so text needs no marks to stay text.

use std::{
    io::{self, Write},
    panic::{AssertUnwindSafe, catch_unwind},
};

use jiff::{civil::DateTime, tz::TimeZone};
use rust_decimal::{Decimal, prelude::ToPrimitive};
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::{
    Encoder, ExportError,
    table::{Cell, Table},
};
use crate::{report::Record, state::Event, store::Trail};

/// Beneath the headings.
const ROWS_A_SHEET: u32 = 1_048_575;
const COLUMNS: usize = 16_384;
/// In UTF-16 units.
const CELL_LENGTH: usize = 32_767;
/// Excel allows 31, and a later sheet of the same table adds its number.
const NAME_LENGTH: usize = 24;
const EXACT_DIGITS: u32 = 15;
const CUT: &str = "… [cut short; the JSON export has it all]";

pub(super) struct Xlsx<W> {
    output: W,
    sheets: Vec<Sheet>,
    workbook: Workbook,
    formats: Formats,
    /// In lower case, as Excel compares them.
    names: Vec<String>,
    rows_a_sheet: u32,
}

/// Where a table's next row goes.
struct Sheet {
    table: Table,
    index: usize,
    /// The last one written.
    row: u32,
}

struct Formats {
    heading: Format,
    /// Stays text even after somebody edits the cell.
    text: Format,
    date: Format,
    time: Format,
    minute: Format,
    moment: Format,
}

impl<W> Xlsx<W> {
    pub fn new(output: W, tables: Vec<Table>) -> Result<Self, ExportError> {
        if tables.iter().any(|it| it.headings.len() > COLUMNS) {
            return Err(ExportError::TooManyColumns);
        }
        let shown_as = |pattern: &str| Format::new().set_num_format(pattern);
        let mut xlsx = Self {
            output,
            sheets: Vec::from_iter(tables.into_iter().map(|table| Sheet {
                table,
                index: 0,
                row: 0,
            })),
            workbook: Workbook::new(),
            formats: Formats {
                heading: Format::new().set_bold(),
                text: shown_as("@"),
                date: shown_as("yyyy-mm-dd"),
                time: shown_as("hh:mm"),
                minute: shown_as("yyyy-mm-dd hh:mm"),
                moment: shown_as("yyyy-mm-dd hh:mm:ss"),
            },
            names: Vec::new(),
            rows_a_sheet: ROWS_A_SHEET,
        };
        guarded(|| (0..xlsx.sheets.len()).try_for_each(|table| xlsx.add_sheet(table)))?;
        Ok(xlsx)
    }

    fn add_sheet(&mut self, table: usize) -> Result<(), XlsxError> {
        let Sheet { table, index, row } = &mut self.sheets[table];
        (*index, *row) = (self.names.len(), 0);
        let stem: String = table
            .group
            .as_deref()
            .unwrap_or("Records")
            .chars()
            .take(NAME_LENGTH)
            .collect();
        let (mut name, mut number) = (stem.clone(), 1);
        // Excel keeps the name History for itself.
        while self.names.contains(&name.to_lowercase()) || name.eq_ignore_ascii_case("history") {
            number += 1;
            name = format!("{stem} {number}");
        }
        self.names.push(name.to_lowercase());
        let sheet = self.workbook.add_worksheet_with_constant_memory()?;
        sheet.set_name(name)?;
        sheet.set_freeze_panes(1, 1)?;
        for (column, heading) in (0..).zip(&table.headings) {
            let width = heading.chars().count().clamp(18, 40) as f64 + 2.0;
            sheet.set_column_width(column, width)?;
            sheet.write_string_with_format(0, column, heading, &self.formats.heading)?;
        }
        Ok(())
    }

    fn add_row(&mut self, table: usize, cells: Vec<Cell>) -> Result<(), XlsxError> {
        if self.sheets[table].row == self.rows_a_sheet {
            self.add_sheet(table)?;
        }
        let Sheet { index, row, .. } = &mut self.sheets[table];
        *row += 1;
        let sheet = self.workbook.worksheet_from_index(*index)?;
        for (column, cell) in (0..).zip(cells) {
            self.formats.write(sheet, *row, column, cell)?;
        }
        Ok(())
    }
}

impl<W: Write + Send> Encoder<W> for Xlsx<W> {
    fn add(&mut self, record: &Record<'_>, _: Option<&Trail<Event>>) -> io::Result<()> {
        for table in 0..self.sheets.len() {
            for cells in self.sheets[table].table.rows(record) {
                guarded(|| self.add_row(table, cells))?;
            }
        }
        Ok(())
    }

    /// By way of memory, compressed, so that the output's own failures come back as they are.
    fn finish(mut self: Box<Self>) -> io::Result<W> {
        let bytes = guarded(|| self.workbook.save_to_buffer())?;
        self.output.write_all(&bytes)?;
        Ok(self.output)
    }
}

/// The library panics when it cannot write a sheet's rows to its temporary file.
fn guarded<T>(step: impl FnOnce() -> Result<T, XlsxError>) -> io::Result<T> {
    let no_room = |_| {
        let folder = std::env::temp_dir();
        let why = format!("XLSX needs room in {}, or in TMPDIR", folder.display());
        io::Error::new(io::ErrorKind::StorageFull, why)
    };
    let outcome = catch_unwind(AssertUnwindSafe(step)).map_err(no_room)?;
    outcome.map_err(io::Error::other)
}

impl Formats {
    fn write(
        &self,
        sheet: &mut Worksheet,
        row: u32,
        column: u16,
        cell: Cell,
    ) -> Result<(), XlsxError> {
        let text = |text: String| Cell::Text(text);
        let (serial, format) = match cell {
            Cell::Empty => return Ok(()),
            Cell::Text(words) => {
                let words = fitted(words);
                return sheet
                    .write_string_with_format(row, column, words, &self.text)
                    .map(drop);
            }
            Cell::Boolean(answer) => return sheet.write_boolean(row, column, answer).map(drop),
            Cell::Number(number) => {
                return match exactly(number) {
                    Some(number) => sheet.write_number(row, column, number).map(drop),
                    None => self.write(sheet, row, column, text(number.to_string())),
                };
            }
            Cell::Date(date) => match serial(date.into()) {
                Some(serial) => (serial, &self.date),
                None => return self.write(sheet, row, column, text(date.to_string())),
            },
            Cell::DateTime(time) => match serial(time) {
                Some(serial) => (serial, &self.minute),
                None => return self.write(sheet, row, column, text(format!("{time:.0}"))),
            },
            Cell::Moment(time) => match serial(TimeZone::UTC.to_datetime(time)) {
                Some(serial) => (serial, &self.moment),
                None => return self.write(sheet, row, column, text(time.to_string())),
            },
            Cell::Time(time) => {
                let minutes = f64::from(time.hour()) * 60.0 + f64::from(time.minute());
                (minutes / (24.0 * 60.0), &self.time)
            }
        };
        sheet
            .write_number_with_format(row, column, serial, format)
            .map(drop)
    }
}

/// `None` if Excel would round it.
fn exactly(number: Decimal) -> Option<f64> {
    let fits = number.normalize().mantissa().abs() < 10_i128.pow(EXACT_DIGITS);
    number.to_f64().filter(|_| fits)
}

/// `None` before 1900, where Excel's calendar begins.
fn serial(time: DateTime) -> Option<f64> {
    let year = time.year().try_into().ok()?;
    let [month, day, hour, minute, second] = [
        time.month(),
        time.day(),
        time.hour(),
        time.minute(),
        time.second(),
    ]
    .map(i8::unsigned_abs);
    let date = ExcelDateTime::from_ymd(year, month, day).ok()?;
    Some(date.and_hms(hour.into(), minute, second).ok()?.to_excel())
}

fn fitted(mut text: String) -> String {
    if text.len() > CELL_LENGTH && text.encode_utf16().count() > CELL_LENGTH {
        let mut length = CUT.len();
        text.retain(|c| {
            length += c.len_utf16();
            length <= CELL_LENGTH
        });
        text.push_str(CUT);
    }
    text
}

#[cfg(test)]
mod tests {
    use calamine::{Data, Reader};
    use jiff::civil::date;

    use super::*;

    /// Each sheet's first column, beneath its heading.
    fn read_back(cells: Vec<Cell>, rows_a_sheet: u32) -> Vec<Vec<Data>> {
        let table = Table::new(&[], Default::default(), None);
        let mut xlsx = Box::new(Xlsx::new(Vec::new(), vec![table]).unwrap());
        xlsx.rows_a_sheet = rows_a_sheet;
        for cell in cells {
            xlsx.add_row(0, vec![cell]).unwrap();
        }
        let bytes = io::Cursor::new(xlsx.finish().unwrap());
        let sheets = calamine::Xlsx::new(bytes).unwrap().worksheets();
        let column = |(_, sheet): (_, calamine::Range<Data>)| {
            assert_eq!(sheet[(0, 0)], "id");
            sheet.rows().skip(1).map(|row| row[0].clone()).collect()
        };
        sheets.into_iter().map(column).collect()
    }

    #[test]
    fn rows_past_the_limit_go_on_to_another_sheet() {
        let cells = (1..=3).map(|number| Cell::Number(number.into())).collect();
        assert_eq!(read_back(cells, 2), [vec![1.0, 2.0], vec![3.0]]);
    }

    #[test]
    fn what_excel_cannot_hold_becomes_text() {
        let cells = vec![
            Cell::Number(1_234_567_890_123_456_789_i64.into()),
            Cell::Date(date(1815, 12, 10)),
            Cell::Text("😀".repeat(20_000)),
        ];
        let read = read_back(cells, 9).remove(0);
        assert_eq!(read[..2], ["1234567890123456789", "1815-12-10"]);
        assert!(read[2].to_string().ends_with(&format!("😀{CUT}")));
    }

    #[test]
    fn text_that_looks_like_the_files_own_markup_stays_text() {
        let texts = ["<r><t>a</t></r>", "a & <b>", " spaced ", "_x0041_"];
        let cells = texts.map(|text| Cell::Text(text.to_owned()));
        assert_eq!(read_back(cells.into(), 9), [texts]);
    }
}
