//! A small driver, so that a test of the language reads as a form and its answers.

mod examples;

use std::io;

use super::*;

fn check_with(text: &str, files: &[(&str, &str)]) -> Result<(Form, Source), Mistakes> {
    Form::check("forms/test.yaml", text.as_bytes(), &|path| {
        let found = files.iter().find(|(name, _)| *name == path);
        Ok(found.ok_or(io::ErrorKind::NotFound)?.1.into())
    })
}
