//! `check`, `graph`, `schema` and `import`. None opens the database or needs a token.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::read_input;
use crate::{
    app::{Folder, FolderError, Loaded, web::Reach},
    cli::{
        Config, Result,
        progress::{self, note},
    },
    form, import,
    wording::phrase::count,
};

#[derive(Debug, clap::Subcommand)]
pub enum AuthoringCommand {
    /// Report every mistake in forms, each with its file, line and column
    Check {
        /// A form's id or path, or a folder of forms
        #[arg(value_name = "FORM", required = true)]
        forms: Vec<String>,
    },
    /// Print a form as a Mermaid diagram
    Graph {
        /// A form's id or path
        form: String,
    },
    /// Print the JSON Schema of a form's answers or, without FORM, of form files
    Schema {
        /// A form's id or path
        form: Option<String>,
    },
    /// Print another tool's form as an Intake form, and list on standard error what was left out
    Import {
        /// An XLSForm, a sheet of questions (CSV or XLSX), the JSON of a Typeform or a Google
        /// Form, or a JSON Schema
        file: PathBuf,
    },
}

pub fn run(command: AuthoringCommand, config: &Config) -> Result {
    let folder = || {
        // Only worth a word, since INTAKE_FORMS is all that these commands read.
        config.file.fault.iter().for_each(note);
        config.folder()
    };
    let result = match command {
        AuthoringCommand::Check { forms } => return check(&folder()?, &forms, &config.reach(None)),
        AuthoringCommand::Graph { form } => form::graph(&folder()?.load(&form)?.0),
        AuthoringCommand::Schema { form: None } => format!("{:#}\n", form::file_schema()),
        AuthoringCommand::Schema { form: Some(form) } => {
            format!("{:#}\n", form::answers_schema(&folder()?.load(&form)?.0))
        }
        AuthoringCommand::Import { file } => import(&file)?,
    };
    Ok(io::stdout().write_all(result.as_bytes())?)
}

/// Mistakes are this command's result, so they go to standard output.
fn check(folder: &Folder, names: &[String], web: &Reach) -> Result {
    let (mut result, mut faulty) = (String::new(), 0);
    let forms: Vec<_> = names.iter().flat_map(|it| named(folder, it)).collect();
    let total = forms.len();
    for (name, loaded) in forms {
        faulty += usize::from(loaded.is_err());
        match loaded {
            Ok((form, _)) => {
                result.extend(form.warnings.iter().map(|warning| format!("{warning}\n")));
                result += &format!("{name}: ok, {}\n", count(form.fields().count(), "field"));
                result.extend(
                    web.warning(&form)
                        .map(|it| format!("{name}: warning: {it}\n")),
                );
            }
            Err(FolderError::Mistakes(mistakes)) => result += &format!("{mistakes}\n"),
            Err(error) => note(error),
        }
    }
    // A closed pipe must not turn a failed check into a success.
    let written = io::stdout().write_all(result.as_bytes());
    match faulty {
        0 => Ok(written?),
        _ => Err(format!("{faulty} of {total} failed the check.").into()),
    }
}

/// The form of that name, or else the forms in that folder.
fn named(folder: &Folder, name: &str) -> Vec<(String, Loaded)> {
    let path = Path::new(name);
    match folder.load(name) {
        Err(FolderError::Unknown { .. }) if folder.holds_parts_in(path) => {
            note(format!(
                "{name} holds parts, which are checked with the forms that include them."
            ));
            Vec::new()
        }
        Err(unknown @ FolderError::Unknown { .. }) if path.is_dir() => {
            let folder = Folder::Disk(path.into());
            let forms = folder.load_all();
            for ignored in forms.iter().flat_map(|forms| folder.ignored(forms)) {
                note(ignored);
            }
            match forms {
                Ok(forms) if !forms.is_empty() => forms,
                empty => vec![(name.to_owned(), Err(empty.err().unwrap_or(unknown)))],
            }
        }
        loaded => vec![(name.to_owned(), loaded)],
    }
}

fn import(path: &Path) -> Result<String> {
    let (bytes, shown) = (read_input(path)?, path.display());
    let spinner = progress::spinner("Importing");
    let imported = import::convert(&path.to_string_lossy(), &bytes)
        .map_err(|why| format!("Cannot import {shown}: {why}"))?
        .ok_or_else(|| format!("{shown} is an Intake form already; try `intake check` on it."))?;
    drop(spinner);
    for omission in imported.omissions {
        note(omission);
    }
    Ok(imported.yaml)
}
