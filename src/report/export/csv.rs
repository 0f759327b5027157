//! CSV that is safe to open in a spreadsheet.

use std::io::{self, Write};

use super::{
    Encoder,
    table::{Cell, Table},
};
use crate::{
    report::{Record, record::to_the_second},
    state::Event,
    store::Trail,
};

/// Without it, Excel reads the file in a legacy code page.
pub(super) const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Excel shows longer numbers with an exponent, and saves them so.
const DIGITS_SHOWN: usize = 11;

pub(super) struct Csv<W: Write> {
    writer: csv::Writer<W>,
    table: Table,
}

impl<W: Write> Csv<W> {
    pub fn new(mut output: W, table: Table) -> io::Result<Self> {
        output.write_all(BYTE_ORDER_MARK.as_bytes())?;
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .buffer_capacity(64 << 10)
            .from_writer(output);
        writer.write_record(&table.headings).map_err(cause)?;
        Ok(Self { writer, table })
    }
}

impl<W: Write + Send> Encoder<W> for Csv<W> {
    fn add(&mut self, record: &Record<'_>, _: Option<&Trail<Event>>) -> io::Result<()> {
        for row in self.table.rows(record) {
            let row = row.into_iter().map(spelt);
            self.writer.write_record(row).map_err(cause)?;
        }
        Ok(())
    }

    fn finish(self: Box<Self>) -> io::Result<W> {
        self.writer.into_inner().map_err(|it| it.into_error())
    }
}

/// A whole file of text cells.
pub fn sheet(rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<Vec<u8>> {
    write_sheet(rows, as_text)
}

/// For a program to read. A spreadsheet may round an id of letters and digits, but cannot run it.
pub fn sheet_with_plain_ids(rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<Vec<u8>> {
    write_sheet(rows, |cell| {
        match cell.bytes().all(|it| it.is_ascii_alphanumeric()) {
            true => cell.to_owned(),
            false => as_text(cell),
        }
    })
}

fn write_sheet(
    rows: impl IntoIterator<Item = Vec<String>>,
    spell: fn(&str) -> String,
) -> io::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer
            .write_record(row.iter().map(|cell| spell(cell)))
            .map_err(cause)?;
    }
    writer.into_inner().map_err(|it| it.into_error())
}

/// Keeps the kind, by which a closed pipe is known.
fn cause(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}

fn spelt(cell: Cell) -> String {
    match cell {
        Cell::Empty => String::new(),
        Cell::Text(text) => as_text(&text),
        Cell::Number(number) => number.to_string(),
        Cell::Boolean(answer) => answer.to_string(),
        Cell::Date(date) => date.to_string(),
        Cell::Time(time) => time.strftime("%H:%M").to_string(),
        Cell::DateTime(time) => time.strftime("%Y-%m-%dT%H:%M").to_string(),
        Cell::Moment(time) => to_the_second(time),
    }
}

/// An apostrophe goes before whatever a spreadsheet would run or round, and before text that
/// begins with one, so that a program can always take the first off.
fn as_text(text: &str) -> String {
    let mut cell = String::with_capacity(text.len() + 1);
    let start = text.trim_start();
    if start.starts_with(opens_formula)
        || text.starts_with(['\'', '\t', '\r', '\n'])
        || would_lose_digits(start.trim_end())
    {
        cell.push('\'');
    }
    for c in text.chars() {
        if opens_formula(c) && could_end_a_cell(&cell) {
            cell.push('\'');
        }
        let drives_a_terminal = c.is_control() && !matches!(c, '\t' | '\r' | '\n');
        cell.push(if drives_a_terminal { '\u{fffd}' } else { c });
    }
    cell
}

/// Much of Europe's Excel splits at semicolons. It then misses our quotes, which follow commas,
/// and so splits at line breaks too.
fn could_end_a_cell(text: &str) -> bool {
    let text = text.trim_end_matches(['"', '\t']);
    text.ends_with([';', '\r', '\n'])
}

fn opens_formula(c: char) -> bool {
    "=+-@＝＋－＠".contains(c)
}

fn would_lose_digits(text: &str) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let has_leading_zero = matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..])
        && text.split(['.', ',', '-', '/']).all(is_digits);
    let has_exponent = (text.split_once(['e', 'E']))
        .is_some_and(|(figure, power)| is_digits(figure) && is_digits(power));
    has_leading_zero || has_exponent || is_digits(text) && text.len() > DIGITS_SHOWN
}

#[cfg(test)]
mod tests {
    use super::{as_text, opens_formula};

    #[test]
    fn what_a_spreadsheet_would_run_or_round_gets_an_apostrophe() {
        let formulas = [
            "=1+1",
            " =1",
            "\t=1",
            "\r1",
            "+442079460958",
            "-a",
            "@a",
            "＝1",
        ];
        let numbers = ["007", "01-02", "12E345", "123456789012345678"];
        for text in formulas.into_iter().chain(numbers).chain(["'quoted'"]) {
            assert_eq!(as_text(text), format!("'{text}"));
        }
    }

    #[test]
    fn no_formula_appears_when_the_file_is_split_at_semicolons() {
        assert_eq!(as_text("a;=1\n- b"), "a;'=1\n'- b");
        let mut writer = csv::Writer::from_writer(Vec::new());
        for gap in [";", "\n", "\r", "\r\n", ";\"", "\n\"\"", ";\t", "\n;\n"] {
            for formula in ["=1+1", "+1", "- a", "@a"] {
                let answer = as_text(&format!("a{gap}{formula}"));
                writer.write_record(["7K3F9Q", &answer]).unwrap();
            }
        }
        let file = writer.into_inner().unwrap();
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(b';').flexible(true).has_headers(false);
        for row in reader.from_reader(&file[..]).records() {
            for cell in &row.unwrap() {
                assert!(!cell.trim_start().starts_with(opens_formula), "{cell:?}");
            }
        }
    }

    #[test]
    fn other_text_is_left_as_it_is() {
        for text in [
            "Zoë", "0", "0.5", "42", "a@b.org", "020 7946", "a; -b", "a\nb - c",
        ] {
            assert_eq!(as_text(text), text);
        }
    }
}
