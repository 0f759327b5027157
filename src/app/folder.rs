//! The forms folder, or the examples built into the binary.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use include_dir::{Dir, include_dir};
use serde_json::Value as Json;

use crate::form::{Form, Mistakes, Source};

static BUNDLED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/forms");

#[derive(Clone, Debug, Default)]
pub enum Folder {
    #[default]
    Bundled,
    Disk(PathBuf),
}

#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error(
        "There is no form called {name}; give a file's path{}.",
        or_one_of(known)
    )]
    Unknown { name: String, known: Vec<String> },
    #[error("Cannot read {0} ({1}); check the path and its permissions.")]
    Unreadable(PathBuf, io::Error),
    #[error("{0} and {1} would be the same form; rename or remove one.")]
    Twins(String, String),
    #[error("{0}")]
    Mistakes(#[from] Mistakes),
}

/// A file in the forms folder that is not served.
#[derive(Debug, thiserror::Error)]
pub enum Ignored {
    #[error("{0} is ignored, because a form's file ends in .yaml, .yml or .json.")]
    OtherExtension(PathBuf),
    #[error("{0} is ignored, because it has no `groups` and so is not a form.")]
    OtherJson(PathBuf),
    #[error("{0} is ignored, because it is in a subfolder and no form includes it.")]
    InSubfolder(PathBuf),
}

pub type Loaded = Result<(Form, Source), FolderError>;

impl Folder {
    /// Each example's path within the folder, and its bytes.
    pub fn bundled_files() -> Vec<(&'static Path, &'static [u8])> {
        let files = BUNDLED.dirs().flat_map(Dir::files).chain(BUNDLED.files());
        files.map(|file| (file.path(), file.contents())).collect()
    }

    pub fn load(&self, id_or_path: &str) -> Loaded {
        let path = Path::new(id_or_path);
        if path.is_file() || is_form_file(id_or_path) && self.read(id_or_path).is_err() {
            let bytes =
                read_capped(path).map_err(|why| FolderError::Unreadable(path.into(), why))?;
            let beside = Self::Disk(path.with_file_name("."));
            return Ok(Form::check(id_or_path, &bytes, &|name| beside.read(name))?);
        }
        let names = self.file_names()?;
        let wanted = |name: &&String| *name == id_or_path || stem(name) == id_or_path;
        match names.iter().find(wanted) {
            Some(name) => self.load_file(name, &names),
            None => Err(FolderError::Unknown {
                name: id_or_path.to_owned(),
                known: names.iter().map(|name| stem(name).to_owned()).collect(),
            }),
        }
    }

    /// Each form by its file's stem. Subfolders hold only parts to include.
    pub fn load_all(&self) -> Result<Vec<(String, Loaded)>, FolderError> {
        let names = self.file_names()?;
        let load = |name: &String| (stem(name).to_owned(), self.load_file(name, &names));
        Ok(names.iter().map(load).collect())
    }

    /// The files that somebody may take for forms. `forms` is what [`Self::load_all`] gave.
    pub fn ignored(&self, forms: &[(String, Loaded)]) -> Vec<Ignored> {
        let Self::Disk(folder) = self else {
            return Vec::new();
        };
        // A form with mistakes does not say what it includes.
        let sources = forms
            .iter()
            .map(|(_, loaded)| Some(&loaded.as_ref().ok()?.1));
        let sources: Option<Vec<&Source>> = sources.collect();
        let is_unused = |path: &PathBuf| {
            sources.as_ref().is_some_and(|sources| {
                let names = sources.iter().flat_map(|source| source.includes.keys());
                let mut parts = names.map(|name| folder.join(name));
                !parts.any(|part| part == *path || part == path.with_extension(""))
            })
        };
        let mut ignored = Vec::new();
        for path in visible_entries(folder) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_aside = name.ends_with(".md") || name.ends_with(".schema.json");
            if path.is_dir() {
                let files = visible_entries(&path).into_iter();
                let forms = files.filter(|file| is_form_file(&file.to_string_lossy()));
                ignored.extend(forms.filter(is_unused).map(Ignored::InSubfolder));
            } else if !is_aside && !is_form_file(&name) {
                ignored.push(Ignored::OtherExtension(path));
            } else if !is_aside && is_other_json(&path) {
                ignored.push(Ignored::OtherJson(path));
            }
        }
        ignored
    }

    /// Whether this is one of its subfolders.
    pub fn holds_parts_in(&self, path: &Path) -> bool {
        let Self::Disk(folder) = self else {
            return false;
        };
        let both = path.canonicalize().ok().zip(folder.canonicalize().ok());
        path.is_dir() && both.is_some_and(|(path, folder)| path.parent() == Some(&folder))
    }

    /// Refuses a link that leads out of the folder.
    pub fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        match self {
            Self::Bundled => BUNDLED
                .get_file(name)
                .map(|file| file.contents().to_vec())
                .ok_or_else(|| io::ErrorKind::NotFound.into()),
            Self::Disk(folder) => {
                let path = folder.join(name).canonicalize()?;
                match path.starts_with(folder.canonicalize()?) {
                    true => read_capped(&path),
                    false => Err(io::Error::other("it is a link out of the forms folder")),
                }
            }
        }
    }

    fn load_file(&self, name: &str, names: &[String]) -> Loaded {
        if let Some(twin) = names
            .iter()
            .find(|it| *it != name && stem(it) == stem(name))
        {
            return Err(FolderError::Twins(name.to_owned(), twin.clone()));
        }
        let (path, bytes) = match self {
            Self::Bundled => (name.into(), self.read(name)),
            Self::Disk(folder) => (folder.join(name), read_capped(&folder.join(name))),
        };
        let shown = path.display().to_string();
        let bytes = bytes.map_err(|why| FolderError::Unreadable(path, why))?;
        Ok(Form::check(&shown, &bytes, &|part| self.read(part))?)
    }

    fn file_names(&self) -> Result<Vec<String>, FolderError> {
        let mut names: Vec<String> = match self {
            Self::Bundled => {
                let paths = BUNDLED.files().map(|file| file.path());
                paths.map(|path| path.display().to_string()).collect()
            }
            Self::Disk(folder) => fs::read_dir(folder)
                .map_err(|why| FolderError::Unreadable(folder.clone(), why))?
                .filter_map(|entry| Some(entry.ok()?.file_name().to_string_lossy().into_owned()))
                .filter(|name| !is_other_json(&folder.join(name)))
                .collect(),
        };
        // Editors and macOS leave hidden copies beside the real files.
        names.retain(|name| is_form_file(name) && !name.starts_with('.'));
        names.sort();
        Ok(names)
    }
}

fn or_one_of(known: &[String]) -> String {
    match known {
        [] => String::new(),
        _ => format!(", or one of: {}", known.join(", ")),
    }
}

fn is_form_file(name: &str) -> bool {
    let extension = Path::new(name).extension().unwrap_or_default();
    Source::EXTENSIONS
        .iter()
        .any(|it| extension.eq_ignore_ascii_case(it))
}

/// A JSON Schema or an export may lie beside the forms. JSON that does not parse counts as a form,
/// so that its mistakes are reported.
fn is_other_json(path: &Path) -> bool {
    let parse = || {
        let bytes = read_capped(path).ok()?;
        serde_json::from_str::<Json>(&crate::text::decode(&bytes).ok()?).ok()
    };
    let is_form = |json: Json| json.get("groups").or(json.get("include")).is_some();
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("json"))
        && parse().is_some_and(|json| !is_form(json))
}

fn visible_entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|it| !it.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// One byte past the limit is enough for the loader to refuse the file.
fn read_capped(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut file = fs::File::open(path)?.take(Source::MAX_BYTES + 1);
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
