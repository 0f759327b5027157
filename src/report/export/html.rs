//! Printable records, each beginning a sheet of its own.

use std::io::{self, BufWriter, Write};

use super::Encoder;
use crate::{
    form::Form,
    report::{Record, printable},
    state::Event,
    store::Trail,
};

pub(super) struct Html<W: Write>(BufWriter<W>);

impl<W: Write> Html<W> {
    pub fn new(output: W, form: &Form) -> io::Result<Self> {
        let mut output = BufWriter::with_capacity(64 << 10, output);
        output.write_all(printable::page_start(&form.title).as_bytes())?;
        Ok(Self(output))
    }
}

impl<W: Write + Send> Encoder<W> for Html<W> {
    fn add(&mut self, record: &Record<'_>, log: Option<&Trail<Event>>) -> io::Result<()> {
        self.0.write_all(printable::article(record, log).as_bytes())
    }

    fn finish(mut self: Box<Self>) -> io::Result<W> {
        self.0.write_all(printable::PAGE_END.as_bytes())?;
        Ok(self.0.into_inner()?)
    }
}
