//! A message's text, sorted into the kinds of line that the page sets apart.

use std::sync::LazyLock;

use askama::Template;
use regex::Regex;

use super::icon;
use crate::chat::{Span, Text};

/// A question longer than this, such as a consent, is set as text and not as a headline.
const HEADLINE_LENGTH: usize = 110;

const TICK: &str = "✓ ";
/// Before the later lines of a long answer.
const INDENT: &str = "    ";

/// "(3 of 9)", in any language.
static COUNT: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"^(.*)\(([0-9]+ [^ ()]+ [0-9]+)\)$").ok());

#[derive(Template)]
#[template(path = "prose.html")]
pub struct Prose {
    paragraphs: Vec<Paragraph>,
}

struct Paragraph {
    lines: Vec<ProseLine>,
    is_list: bool,
}

enum ProseLine {
    Words(Vec<Run>),
    /// An answer that has just been stored.
    Tick(String),
    Question {
        words: String,
        count: Option<String>,
        is_long: bool,
    },
    /// A label and its answer, under a heading.
    Pair(String, String),
    Block(String),
}

struct Run {
    words: String,
    is_strong: bool,
}

impl Prose {
    /// With `asks`, its question is looked for.
    pub fn new(text: &Text, asks: bool) -> Self {
        let mut lines = lines(text);
        if asks {
            mark_question(&mut lines);
        }
        let mut paragraphs = vec![Vec::new()];
        for line in lines {
            match paragraphs.last_mut() {
                Some(paragraph) if line.plain() != Some("") => paragraph.push(line),
                _ => paragraphs.push(Vec::new()),
            }
        }
        let paragraphs = paragraphs.into_iter().filter(|it| !it.is_empty());
        Self {
            paragraphs: paragraphs.map(Paragraph::new).collect(),
        }
    }
}

impl Paragraph {
    /// It is a list if, after any heading, it holds nothing but answers.
    fn new(given: Vec<ProseLine>) -> Self {
        let is_answer = |line: &ProseLine| {
            let words = line.plain().filter(|it| !it.starts_with(TICK));
            words.is_some_and(|it| it.contains(": ") || it.starts_with(INDENT))
        };
        let rest = &given[usize::from(given[0].is_heading())..];
        let is_list = given.len() > 1 && rest.iter().all(is_answer);
        let mut lines = Vec::new();
        for line in given {
            let words = line.plain().unwrap_or_default();
            if let (Some(more), Some(ProseLine::Pair(_, value))) =
                (words.strip_prefix(INDENT), lines.last_mut())
            {
                value.extend(["\n", more]);
                continue;
            }
            lines.push(match (words.strip_prefix(TICK), words.split_once(": ")) {
                (Some(tick), _) => ProseLine::Tick(tick.to_owned()),
                (_, Some((label, value))) if is_list => ProseLine::Pair(label.into(), value.into()),
                _ => line,
            });
        }
        Self { lines, is_list }
    }
}

impl ProseLine {
    fn is_heading(&self) -> bool {
        matches!(self, Self::Words(runs) if runs.iter().all(|it| it.is_strong))
    }

    /// `None` if it has any mark.
    fn plain(&self) -> Option<&str> {
        match self {
            Self::Words(runs) => match &runs[..] {
                [] => Some(""),
                [run] if !run.is_strong => Some(&run.words),
                _ => None,
            },
            _ => None,
        }
    }
}

fn lines(text: &Text) -> Vec<ProseLine> {
    let (mut lines, mut runs) = (Vec::new(), Vec::new());
    for span in &text.0 {
        if let Span::Block(words) = span {
            lines.push(ProseLine::Words(std::mem::take(&mut runs)));
            lines.push(ProseLine::Block(words.clone()));
            continue;
        }
        let is_strong = matches!(span, Span::Strong(_));
        let words = Text::from(span.clone()).to_string();
        for (index, words) in words.split('\n').map(str::to_owned).enumerate() {
            if index > 0 {
                lines.push(ProseLine::Words(std::mem::take(&mut runs)));
            }
            runs.extend((!words.is_empty()).then_some(Run { words, is_strong }));
        }
    }
    lines.push(ProseLine::Words(runs));
    lines
}

/// The last line with a count, or else the first with a question mark.
fn mark_question(lines: &mut [ProseLine]) {
    let words_of = |line: &ProseLine| {
        line.plain()
            .filter(|it| !it.starts_with(TICK))
            .map(str::to_owned)
    };
    let counted = |words: &str| {
        let (_, [words, count]) = COUNT.as_ref()?.captures(words)?.extract();
        Some((words.trim_end().to_owned(), Some(count.to_owned())))
    };
    let each = || (lines.iter().enumerate()).filter_map(|(at, it)| Some((at, words_of(it)?)));
    let numbered = each()
        .rev()
        .find_map(|(at, words)| Some((at, counted(&words)?)));
    let asking =
        || each().find_map(|(at, words)| words.ends_with('?').then_some((at, (words, None))));
    if let Some((at, (words, count))) = numbered.or_else(asking) {
        lines[at] = ProseLine::Question {
            is_long: words.chars().count() > HEADLINE_LENGTH,
            words,
            count,
        };
    }
}
