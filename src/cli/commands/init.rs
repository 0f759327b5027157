//! `intake init`.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use crate::{app::Folder, cli::Result, import::SAMPLE_SHEET};

const SETTINGS: &[u8] = include_bytes!("../../../.env.example");

/// Outside the forms folder, where it would be a file that is not served.
const SHEET: &str = "picnic.csv";

pub fn run() -> Result {
    let mut out = io::stdout().lock();
    let forms = Folder::bundled_files().into_iter();
    let forms = forms.map(|(name, bytes)| (Path::new("forms").join(name), bytes, 0o644));
    let others = [
        (SHEET.into(), SAMPLE_SHEET.as_bytes(), 0o644),
        (".env".into(), SETTINGS, 0o600),
    ];
    for (path, bytes, mode) in forms.chain(others) {
        let shown = path.display();
        let was_there = path.symlink_metadata().is_ok();
        match write_new(&path, bytes, mode) {
            Ok(()) => writeln!(out, "wrote {shown}")?,
            Err(_) if was_there => writeln!(out, "kept  {shown}")?,
            Err(error) => {
                return Err(format!(
                    "Cannot write {shown} ({error}); run this in a folder of your own, on a disk with space."
                )
                .into());
            }
        }
    }
    writeln!(
        out,
        "\nTry `intake chat`, or put a token in .env and run `intake serve`.\n\
         To write a form as a spreadsheet, see `intake import {SHEET}`."
    )?;
    Ok(())
}

#[cfg_attr(not(unix), allow(unused_variables))]
fn write_new(path: &Path, bytes: &[u8], mode: u32) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
    let written = options
        .write(true)
        .create_new(true)
        .open(path)?
        .write_all(bytes);
    // A part of a file would be kept by the next run.
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
