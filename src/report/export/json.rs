//! A list of records, one to a line.

use std::io::{self, BufWriter, Write};

use super::Encoder;
use crate::{
    form::Form,
    report::{
        escape,
        record::{Record, answers},
    },
    state::QualificationState,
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
    fn add(&mut self, state: &QualificationState, form: &Form) -> io::Result<()> {
        let before = if self.begun { ',' } else { '[' };
        self.begun = true;
        let record = escape::json(&Record::new(state, &answers(state, form)));
        write!(self.output, "{before}\n{record}")
    }

    fn finish(mut self: Box<Self>) -> io::Result<W> {
        writeln!(self.output, "{}", if self.begun { "\n]" } else { "[]" })?;
        Ok(self.output.into_inner()?)
    }
}
