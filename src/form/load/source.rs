//! The text of a form: its own file, and the files that it includes.

use std::{collections::BTreeMap, io, path::Path};

use serde::{Deserialize, Serialize};

use super::{
    Documents, Languages, lint, top,
    yaml::{self, Node},
};
use crate::{
    form::{
        Form, FormId, Mistakes, limits,
        mistake::{Diagnostics, Location, Strictness, quoted},
    },
    text,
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
        assemble(Strictness::Author, path, bytes, &fetch)
    }

    /// Loads a stored version. Checks that only advise an author are left out, so that making
    /// one stricter never strands an interview.
    pub fn restore(source: &Source) -> Result<Form, Mistakes> {
        let fetch = |name: &str| {
            let text = source.includes.get(name).ok_or(io::ErrorKind::NotFound)?;
            Ok((name.to_owned(), text.clone().into_bytes()))
        };
        let path = format!("{}.yaml", source.id);
        assemble(Strictness::Stored, &path, source.text.as_bytes(), &fetch).map(|(form, _)| form)
    }
}

/// From the name in `include` to the file's path in the folder and its bytes.
type Fetch<'a> = &'a dyn Fn(&str) -> io::Result<(String, Vec<u8>)>;

fn assemble(
    strictness: Strictness,
    path: &str,
    bytes: &[u8],
    fetch: Fetch<'_>,
) -> Result<(Form, Source), Mistakes> {
    let stem = Path::new(path).file_stem().unwrap_or_default();
    let stem = stem.to_string_lossy();
    let mut files = Files {
        diagnostics: Diagnostics::new(strictness),
        folder: Path::new(path).parent().unwrap_or(Path::new("")),
        fetch,
        includes: BTreeMap::new(),
        trail: vec![stem.to_string()],
        parts: Vec::new(),
        complete: true,
    };
    let opened = files.open(path.to_owned(), bytes);
    let diagnostics = &files.diagnostics;
    let id = stem.parse().unwrap_or_else(|error| {
        diagnostics.error(Location::new(0, 1, 1), format!("rename this file: {error}"));
        FormId::placeholder()
    });
    let loaded = opened.and_then(|(root, text)| {
        let documents = Documents {
            id: &id,
            own: &root,
            parts: &files.parts,
            complete: files.complete,
            diagnostics,
        };
        let (form, includes) = (documents.load()?, files.includes);
        Some((form, Source { id, text, includes }))
    });
    loaded.ok_or_else(|| files.diagnostics.into_mistakes())
}

struct Files<'a> {
    diagnostics: Diagnostics,
    folder: &'a Path,
    fetch: Fetch<'a>,
    includes: BTreeMap<String, String>,
    /// The files that are being read, outermost first and without extensions.
    trail: Vec<String>,
    /// In the order in which their groups come.
    parts: Vec<Node>,
    /// No include failed, so a name that is missing is really missing.
    complete: bool,
}

impl Files<'_> {
    fn open(&mut self, name: String, bytes: &[u8]) -> Option<(Node, String)> {
        let decoded = match self.diagnostics.is_for_author() {
            true => decode(bytes),
            // A stored version is text already, by the rules of the release that accepted it.
            false => Ok(String::from_utf8_lossy(bytes).into_owned()),
        };
        let file = (self.diagnostics).add_file(name, decoded.clone().unwrap_or_default());
        let refuse = |(line, why)| self.diagnostics.error(Location::new(file, line, 1), why);
        let text = decoded.map_err(refuse).ok()?;
        let root = yaml::parse(&text, file, &self.diagnostics)?;
        let names = top(&root, &self.diagnostics, Languages::ENGLISH)?
            .one_or_many("include")
            .into_iter();
        let names = names.filter_map(|it| Some((it.text()?.to_owned(), it.node.location)));
        for (name, location) in names.collect::<Vec<_>>() {
            if let Err(message) = self.include(name.trim_start_matches("./")) {
                self.complete = false;
                self.diagnostics.error(location, message);
            }
        }
        if self.diagnostics.is_for_author() {
            lint::quoting::check(&root, &text, &self.diagnostics);
        }
        Some((root, text))
    }

    fn include(&mut self, name: &str) -> Result<(), String> {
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
            let limit = limits::INCLUDES;
            return Err(format!("a form includes at most {limit} files"));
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
            Some((root, text)) => {
                self.includes.insert(name.to_owned(), text);
                self.parts.push(root);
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
    let text = text::decode(bytes).map_err(|error| (error.line, error.to_string()))?;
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
