//! A list of records, one to a line.

use std::io::{self, BufWriter, Write};

use super::Encoder;
use crate::{
    report::{Record, escape},
    state::Event,
    store::Trail,
};

pub(super) struct Json<W: Write> {
    output: BufWriter<W>,
    begun: bool,
}

impl<W: Write> Json<W> {
    pub fn new(output: W) -> Self {
        Self {
            output: BufWriter::with_capacity(64 << 10, output),
            begun: false,
        }
    }
}

impl<W: Write + Send> Encoder<W> for Json<W> {
    fn add(&mut self, record: &Record<'_>, _: Option<&Trail<Event>>) -> io::Result<()> {
        let before = if self.begun { ',' } else { '[' };
        self.begun = true;
        let record = escape::json(record);
        write!(self.output, "{before}\n{record}")
    }

    fn finish(mut self: Box<Self>) -> io::Result<W> {
        writeln!(self.output, "{}", if self.begun { "\n]" } else { "[]" })?;
        Ok(self.output.into_inner()?)
    }
}
