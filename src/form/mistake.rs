//! What can be wrong with a form, and where.

use std::fmt;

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
        let Self {
            file, line, column, ..
        } = self;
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

/// A spot in one of a [`Report`]'s files. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub file: usize,
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn start_of(file: usize) -> Self {
        Self {
            file,
            line: 1,
            column: 1,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Audience {
    /// Someone who can still change the form.
    Author,
    /// An interview that began on this version and has to finish on it.
    Interview,
}

/// Collects mistakes, so that an author sees them all at once.
pub(super) struct Report {
    audience: Audience,
    files: Vec<File>,
    found: Vec<(Place, String)>,
}

struct File {
    name: String,
    text: String,
}

impl Report {
    pub fn new(audience: Audience) -> Self {
        Self {
            audience,
            files: Vec::new(),
            found: Vec::new(),
        }
    }

    pub fn add_file(&mut self, name: String, text: String) -> usize {
        self.files.push(File { name, text });
        self.files.len() - 1
    }

    /// A mistake that leaves the form unusable.
    pub fn error(&mut self, place: Place, message: impl Into<String>) {
        let found = (place, message.into());
        if !self.is_full() && !self.found.contains(&found) {
            self.found.push(found);
        }
    }

    /// A mistake that an interview could live with.
    pub fn advise(&mut self, place: Place, message: impl Into<String>) {
        if self.is_for_author() {
            self.error(place, message);
        }
    }

    pub fn is_for_author(&self) -> bool {
        self.audience == Audience::Author
    }

    pub fn count(&self) -> usize {
        self.found.len()
    }

    pub fn is_full(&self) -> bool {
        self.found.len() >= limits::MISTAKES
    }

    pub fn is_clean(&self) -> bool {
        self.found.is_empty()
    }

    /// As `file:line`, for a message that points at a second place.
    pub fn cite(&self, place: Place) -> String {
        format!("{}:{}", self.files[place.file].name, place.line)
    }

    /// The place of `word` further along the same line, if it is there.
    pub fn narrow(&self, place: Place, word: &str) -> Place {
        let line = self.line(place).chars().skip(place.column - 1);
        let rest: String = line.take(limits::TEXT_LENGTH).collect();
        let in_word = |c: char| c.is_alphanumeric() || c == '_';
        let found = rest.match_indices(word).find(|(at, _)| {
            !rest[..*at].ends_with(in_word) && !rest[at + word.len()..].starts_with(in_word)
        });
        Place {
            column: place.column + found.map_or(0, |(at, _)| rest[..at].chars().count()),
            ..place
        }
    }

    pub fn line(&self, place: Place) -> &str {
        let mut lines = self.files[place.file].text.lines();
        lines.nth(place.line - 1).unwrap_or_default()
    }

    pub fn into_mistakes(mut self) -> Mistakes {
        self.found.sort_by_key(|(place, _)| *place);
        let mistakes = self.found.iter().map(|(place, message)| {
            let skipped = (place.column - 1).saturating_sub(100);
            Mistake {
                file: self.files[place.file].name.clone(),
                line: place.line,
                column: place.column,
                message: printable(message.chars()),
                excerpt: printable(self.line(*place).chars().skip(skipped).take(160)),
                caret: place.column - 1 - skipped,
            }
        });
        Mistakes(mistakes.collect())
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
