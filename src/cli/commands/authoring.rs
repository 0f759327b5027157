//! `check`, `graph`, `schema` and `import`. None opens the database or needs a token.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use crate::{
    app::{Folder, FolderError, Loaded, web::Reach},
    cli::Result,
    form, import,
    wording::phrase::count,
};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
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

pub fn run(command: Command, folder: &Folder, web: &Reach) -> Result {
    let result = match command {
        Command::Check { forms } => return check(folder, &forms, web),
        Command::Graph { form } => form::graph(&folder.load(&form)?.0),
        Command::Schema { form: None } => format!("{:#}\n", form::file_schema()),
        Command::Schema { form: Some(form) } => {
            format!("{:#}\n", form::answers_schema(&folder.load(&form)?.0))
        }
        Command::Import { file } => import(&file)?,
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
            Err(error) => eprintln!("{error}"),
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
            eprintln!("{name} holds parts, which are checked with the forms that include them.");
            Vec::new()
        }
        Err(unknown @ FolderError::Unknown { .. }) if path.is_dir() => {
            let folder = Folder::Disk(path.into());
            let forms = folder.load_all();
            for ignored in forms.iter().flat_map(|forms| folder.ignored(forms)) {
                eprintln!("{ignored}");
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
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(import::MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|why| FolderError::Unreadable(path.into(), why))?;
    let shown = path.display();
    let imported = import::convert(&path.to_string_lossy(), &bytes)
        .map_err(|why| format!("Cannot import {shown}: {why}"))?
        .ok_or_else(|| format!("{shown} is an Intake form already; try `intake check` on it."))?;
    for omission in imported.omissions {
        eprintln!("{omission}");
    }
    Ok(imported.yaml)
}
