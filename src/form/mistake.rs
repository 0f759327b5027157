//! What can be wrong with a form, and where.

use std::{cell::RefCell, collections::BTreeSet, fmt};

use super::limits;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub file: String,
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    pub message: String,
    /// The line as written, cut down to the part around the column if it is long.
    pub excerpt: String,
    /// How many characters of the excerpt come before the column.
    pub caret: usize,
}

/// Displays as `file:line:column` and the line itself, for each mistake.
#[derive(Clone, Debug, thiserror::Error)]
pub struct Mistakes(pub Vec<Mistake>);

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, line, column) = (&self.file, self.line, self.column);
        write!(f, "{file}:{line}:{column}: {}", self.message)?;
        if !self.excerpt.trim().is_empty() {
            write!(f, "\n{line:>5} | {}", self.excerpt)?;
            write!(f, "\n      | {}^", " ".repeat(self.caret))?;
        }
        Ok(())
    }
}

impl fmt::Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: Vec<String> = self.0.iter().map(Mistake::to_string).collect();
        f.write_str(&shown.join("\n"))?;
        if self.0.len() >= limits::MISTAKES {
            write!(f, "\nStopped after {} mistakes.", limits::MISTAKES)?;
        }
        Ok(())
    }
}

/// A spot in one of a [`Diagnostics`]'s files. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Location {
    pub file: usize,
    pub line: usize,
    pub column: usize,
}

impl Location {
    pub fn new(file: usize, line: usize, column: usize) -> Self {
        Self { file, line, column }
    }

    /// The form's own file is opened first.
    pub fn is_in_a_part(self) -> bool {
        self.file > 0
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strictness {
    /// For someone who can still change the form.
    Author,
    /// For a stored version, on which interviews have to finish.
    Stored,
}

/// Collects mistakes, so that an author sees them all at once.
pub(super) struct Diagnostics {
    strictness: Strictness,
    files: Vec<File>,
    found: RefCell<Vec<(Location, String)>>,
    warnings: RefCell<BTreeSet<(Location, String)>>,
}

struct File {
    name: String,
    text: String,
}

impl Diagnostics {
    pub fn new(strictness: Strictness) -> Self {
        Self {
            strictness,
            files: Vec::new(),
            found: RefCell::default(),
            warnings: RefCell::default(),
        }
    }

    pub fn add_file(&mut self, name: String, text: String) -> usize {
        self.files.push(File { name, text });
        self.files.len() - 1
    }

    /// A mistake that leaves the form unusable.
    pub fn error(&self, location: Location, message: impl Into<String>) {
        let found = (location, message.into());
        if !self.is_full() && !self.found.borrow().contains(&found) {
            self.found.borrow_mut().push(found);
        }
    }

    /// A mistake that an interview could live with, so only an author is told of it.
    pub fn lint(&self, location: Location, message: impl Into<String>) {
        if self.is_for_author() {
            self.error(location, message);
        }
    }

    /// Something that an author should hear of, and that does not fail the check.
    pub fn warn(&self, location: Location, message: &str) {
        let mut warnings = self.warnings.borrow_mut();
        if self.is_for_author() && warnings.len() < limits::WARNINGS {
            warnings.insert((location, format!("warning: {message}")));
        }
    }

    pub fn is_for_author(&self) -> bool {
        self.strictness == Strictness::Author
    }

    pub fn count(&self) -> usize {
        self.found.borrow().len()
    }

    pub fn is_full(&self) -> bool {
        self.count() >= limits::MISTAKES
    }

    pub fn is_clean(&self) -> bool {
        self.count() == 0
    }

    /// As `file:line`, for a message that points at a second line.
    pub fn cite(&self, location: Location) -> String {
        format!("{}:{}", self.files[location.file].name, location.line)
    }

    /// The location of `word` further along the same line, if it is there.
    pub fn narrow(&self, location: Location, word: &str) -> Location {
        let line = self.line(location).chars().skip(location.column - 1);
        let rest: String = line.take(limits::TEXT_LENGTH).collect();
        let in_word = |c: char| c.is_alphanumeric() || c == '_';
        let found = rest.match_indices(word).find(|(at, _)| {
            !rest[..*at].ends_with(in_word) && !rest[at + word.len()..].starts_with(in_word)
        });
        let column = location.column + found.map_or(0, |(at, _)| rest[..at].chars().count());
        Location { column, ..location }
    }

    pub fn line(&self, location: Location) -> &str {
        let mut lines = self.files[location.file].text.lines();
        lines.nth(location.line - 1).unwrap_or_default()
    }

    pub fn into_mistakes(self) -> Mistakes {
        let mut found = self.found.take();
        found.sort_by_key(|(location, _)| *location);
        Mistakes(found.iter().map(|it| self.describe(it)).collect())
    }

    pub fn warnings(&self) -> Vec<Mistake> {
        let warnings = self.warnings.borrow();
        warnings.iter().map(|it| self.describe(it)).collect()
    }

    fn describe(&self, (location, message): &(Location, String)) -> Mistake {
        let skipped = (location.column - 1).saturating_sub(100);
        Mistake {
            file: self.files[location.file].name.clone(),
            line: location.line,
            column: location.column,
            message: printable(message.chars()),
            excerpt: printable(self.line(*location).chars().skip(skipped).take(160)),
            caret: location.column - 1 - skipped,
        }
    }
}

/// Keeps a file's control characters from reaching a terminal.
fn printable(text: impl Iterator<Item = char>) -> String {
    text.map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// An author's own words in backticks, cut short if they are long.
pub fn quoted(words: &str) -> String {
    match words.char_indices().nth(limits::NAME_LENGTH) {
        Some((end, _)) => format!("`{}…`", &words[..end]),
        None => format!("`{words}`"),
    }
}

pub(super) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    if length > limits::LABEL_LENGTH {
        return None;
    }
    let distance = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        let edits = strsim::osa_distance(&word, &candidate);
        let shares_start = length.min(candidate.len()) >= 3
            && (candidate.starts_with(&word) || word.starts_with(&candidate));
        (edits <= length.div_ceil(3) && edits < length || shares_start).then_some(edits)
    };
    let near = known.into_iter().filter_map(|k| Some((distance(k)?, k)));
    near.min_by_key(|(edits, _)| *edits).map(|(_, k)| k)
}

/// The end of a message: the nearest of `known`, else all of them if they are few.
pub(super) fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match nearest(word, known.iter().copied()) {
        Some(near) => format!("; did you mean `{near}`?"),
        None if (1..=20).contains(&known.len()) => format!("; use one of: {}", known.join(", ")),
        None => String::new(),
    }
}
