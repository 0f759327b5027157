//! The text of a form: its own file, and the files that it includes.

use std::{collections::BTreeMap, io, path::Path};

use serde::{Deserialize, Serialize};

use super::{
    Form, FormId, Mistakes, limits,
    load::{self, Document, Text},
    mistake::{Audience, Place, Report, quoted},
};

/// A form's file with all that it includes. Its serde shape is a storage format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub id: FormId,
    pub text: String,
    /// By the name in `include`.
    pub includes: BTreeMap<String, String>,
}

impl Source {
    pub const MAX_BYTES: u64 = 1 << 20;
    pub const EXTENSIONS: [&str; 3] = ["yaml", "yml", "json"];
}

impl Form {
    /// Checks a form as its author wrote it, and reports every mistake.
    ///
    /// `path` gives the id and names the file in mistakes. `read` gets the path of an include,
    /// relative to the forms folder and with its extension, and is never given one that leaves it.
    pub fn check(
        path: &str,
        bytes: &[u8],
        read: &dyn Fn(&str) -> io::Result<Vec<u8>>,
    ) -> Result<(Form, Source), Mistakes> {
        let fetch = |name: &str| {
            for file in file_names(name) {
                match read(&file) {
                    Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                    outcome => return outcome.map(|bytes| (file, bytes)),
                }
            }
            Err(io::ErrorKind::NotFound.into())
        };
        assemble(Audience::Author, path, bytes, &fetch)
    }

    /// Loads a stored version. Checks that only advise an author are left out, so that making
    /// one stricter never strands an interview.
    pub fn restore(source: &Source) -> Result<Form, Mistakes> {
        let fetch = |name: &str| {
            let text = source.includes.get(name).ok_or(io::ErrorKind::NotFound)?;
            Ok((name.to_owned(), text.clone().into_bytes()))
        };
        let path = format!("{}.yaml", source.id);
        assemble(Audience::Interview, &path, source.text.as_bytes(), &fetch).map(|(form, _)| form)
    }
}

/// From the name in `include` to the file's path in the folder and its bytes.
type Fetch<'a> = &'a dyn Fn(&str) -> io::Result<(String, Vec<u8>)>;

fn assemble(
    audience: Audience,
    path: &str,
    bytes: &[u8],
    fetch: Fetch<'_>,
) -> Result<(Form, Source), Mistakes> {
    let stem = Path::new(path).file_stem().unwrap_or_default();
    let stem = stem.to_string_lossy();
    let mut files = Files {
        report: Report::new(audience),
        folder: Path::new(path).parent().unwrap_or(Path::new("")),
        fetch,
        includes: BTreeMap::new(),
        trail: vec![stem.to_string()],
        parts: Vec::new(),
        complete: true,
    };
    let opened = files.open(path.to_owned(), bytes);
    let id = stem.parse::<FormId>().map_err(|error| {
        let message = format!("rename this file: {error}");
        files.report.error(Place::start_of(0), message);
    });
    let mut report = files.report;
    let loaded = opened.and_then(|(document, text)| {
        let form = load::form(
            id.ok(),
            &document,
            &files.parts,
            files.complete,
            &mut report,
        )?;
        Some((form, text))
    });
    match loaded {
        Some((form, text)) if report.is_clean() => {
            let (id, includes) = (form.id.clone(), files.includes);
            Ok((form, Source { id, text, includes }))
        }
        _ => Err(report.into_mistakes()),
    }
}

struct Files<'a> {
    report: Report,
    folder: &'a Path,
    fetch: Fetch<'a>,
    includes: BTreeMap<String, String>,
    /// The files that are being read, outermost first and without extensions.
    trail: Vec<String>,
    /// In the order in which their groups come.
    parts: Vec<Document>,
    /// No include failed, so a name that is missing is really missing.
    complete: bool,
}

impl Files<'_> {
    fn open(&mut self, name: String, bytes: &[u8]) -> Option<(Document, String)> {
        let decoded = decode(bytes);
        let text = decoded.as_deref().unwrap_or_default();
        let file = self.report.add_file(name, text.to_owned());
        let text = decoded
            .map_err(|(line, message)| {
                let column = 1;
                self.report.error(Place { file, line, column }, message);
            })
            .ok()?;
        let document = Document::parse(&text, file, &mut self.report)?;
        for include in document.includes(&mut self.report) {
            if let Err(message) = self.include(&include) {
                self.complete = false;
                self.report.error(include.place, message);
            }
        }
        Some((document, text))
    }

    fn include(&mut self, include: &Text) -> Result<(), String> {
        let name = include.text.trim_start_matches("./");
        let shown = quoted(name);
        if !stays_in_folder(name) {
            return Err(format!(
                "{shown} is not inside the forms folder; write a path such as parts/contact"
            ));
        }
        let stem = without_extension(name);
        if self.trail.iter().any(|open| open == stem) {
            let trail = self.trail.join(" -> ");
            return Err(format!("includes form a cycle: {trail} -> {stem}"));
        }
        if self.includes.keys().any(|n| without_extension(n) == stem) {
            return Ok(());
        }
        if self.includes.len() >= limits::INCLUDES {
            return Err(format!(
                "a form includes at most {} files",
                limits::INCLUDES
            ));
        }
        let (file, bytes) = (self.fetch)(name).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                let tried = file_names(name).join(" or ");
                format!("cannot include {shown}: the forms folder has no {tried}")
            }
            _ => format!("cannot include {shown}: {error}"),
        })?;
        self.includes.insert(name.to_owned(), String::new());
        self.trail.push(stem.to_owned());
        match self.open(self.folder.join(file).display().to_string(), &bytes) {
            Some((document, text)) => {
                self.includes.insert(name.to_owned(), text);
                self.parts.push(document);
            }
            None => self.complete = false,
        }
        self.trail.pop();
        Ok(())
    }
}

/// The same text however it was saved, so that saving it again makes no new version.
/// A failure comes with its line.
fn decode(bytes: &[u8]) -> Result<String, (usize, String)> {
    if bytes.len() as u64 > Source::MAX_BYTES {
        let limit = Source::MAX_BYTES >> 20;
        return Err((1, format!("a form file is limited to {limit} MB")));
    }
    let text = str::from_utf8(bytes).map_err(|error| {
        let valid = bytes.iter().take(error.valid_up_to());
        let line = 1 + valid.filter(|byte| **byte == b'\n').count();
        let message = "this file is not UTF-8 text; save it with the encoding UTF-8";
        (line, message.to_owned())
    })?;
    let text = text.trim_start_matches('\u{feff}');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn stays_in_folder(name: &str) -> bool {
    let odd = |c: char| matches!(c, '\\' | ':') || c.is_control();
    name.split('/')
        .all(|step| !step.is_empty() && !step.starts_with(['.', '~']) && !step.contains(odd))
}

fn without_extension(name: &str) -> &str {
    let mut extensions = Source::EXTENSIONS.iter();
    let stem = extensions.find_map(|it| name.strip_suffix(it)?.strip_suffix('.'));
    stem.unwrap_or(name)
}

fn file_names(name: &str) -> Vec<String> {
    if without_extension(name) == name {
        Source::EXTENSIONS.map(|it| format!("{name}.{it}")).into()
    } else {
        vec![name.to_owned()]
    }
}
