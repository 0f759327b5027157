//! The texts of an imported form: tidied, cut to length, and made into names.

use std::{collections::HashSet, sync::LazyLock};

use icu_normalizer::ComposingNormalizerBorrowed;
use regex::{Captures, Regex};
use serde_json::Value as Json;

use crate::{form::limits, text::fold};

/// Words that say nothing in a field's name.
const FILLERS: &str = "a about an and any are at be been by can could describe did do does enter \
    following for from had has have how i if in is it me my of on or our please select tell that \
    the there this to us was we were what whats when where which who will with would you your";
const NAME_WORDS: usize = 4;
const NAME_CHARACTERS: usize = 40;

/// HTML and Markdown, each with what takes its place.
static MARKUP: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let rules = [
        (r"(?i)<br\s*/?>|</(p|div|li|h[1-6])>", "\n"),
        (
            r#"(?i)<a\s[^<>]*href=["']([^"']+)["'][^<>]*>([^<]*)</a>"#,
            "$2 ($1)",
        ),
        (
            r"(?i)</?(a|b|i|u|p|em|strong|span|div|font|center|small|big|su[bp]|[uo]l|li|h[1-6r]|img)(\s[^<>]*)?/?>",
            "",
        ),
        (r"(?m)^ *(#{2,6} *|# +)", ""),
        (r"\[([^\[\]]+)\]\((\w+:[^() ]+)\)", "$1 ($2)"),
        (r"\*\*([^*]+)\*\*", "$1"),
        (r"(^|[\s(_])\*([^*\s][^*\n]*)\*", "$1$2"),
        (r"(^|[\s(])__?([^_\s][^_\n]*)__?($|\W)", "$1$2$3"),
        (r"\\([*_#])", "$1"),
        ("&nbsp;", " "),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&amp;", "&"),
    ];
    rules.map(|(pattern, with)| (regex(pattern), with)).into()
});

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a pattern written in this module's code")
}

/// With composed accents, single plain spaces and no control characters but line ends.
pub fn tidy(text: &str) -> String {
    let text = ComposingNormalizerBorrowed::new_nfc().normalize(text);
    let is_gap =
        |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}' | '\u{feff}');
    let mut lines: Vec<String> = (text.lines())
        .map(|line| Vec::from_iter(line.split(is_gap).filter(|it| !it.is_empty())).join(" "))
        .collect();
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    lines.join("\n").trim().to_owned()
}

/// Without its HTML and Markdown, which a chat would show as typed.
pub fn plain(text: &str) -> String {
    let mut text = text.to_owned();
    if text.contains(['<', '#', '[', '*', '_', '&']) {
        for (markup, with) in MARKUP.iter() {
            text = markup.replace_all(&text, *with).into_owned();
        }
    }
    tidy(&text)
}

/// Text for an `ask` or a note, in which braces would otherwise start an expression.
pub fn literal(text: &str) -> String {
    static OPENING: LazyLock<Regex> = LazyLock::new(|| regex(r"\{+[{%#]"));
    let spaced =
        |found: &Captures<'_>| Vec::from_iter(found[0].chars().map(String::from)).join(" ");
    OPENING.replace_all(text, spaced).into_owned()
}

/// Turns each mention of an answer into `{{ }}`, or into `…` where `expression` gives none.
pub fn template(
    text: &str,
    mention: &Regex,
    mut expression: impl FnMut(&str) -> Option<String>,
) -> String {
    let (mut out, mut done) = (String::new(), 0);
    for (span, name) in mention
        .captures_iter(text)
        .filter_map(|it| Some((it.get(0)?, it.get(1)?)))
    {
        out += &literal(&text[done..span.start()]);
        out.extend(out.ends_with('{').then_some(' '));
        out += &expression(name.as_str()).map_or("…".into(), |it| format!("{{{{ {it} }}}}"));
        done = span.end();
    }
    out + &literal(&text[done..])
}

/// For a text that is shown as it stands.
pub fn without_expressions(template: &str) -> String {
    static EXPRESSION: LazyLock<Regex> = LazyLock::new(|| regex(r"\{\{ .*? \}\}"));
    EXPRESSION.replace_all(template, "…").into_owned()
}

pub fn shortened(text: &str, characters: usize) -> String {
    if text.chars().count() <= characters {
        return text.to_owned();
    }
    let start: String = text.chars().take(characters - 1).collect();
    let whole_words = start
        .rsplit_once(' ')
        .filter(|(words, _)| words.len() > start.len() / 2);
    format!("{}…", whole_words.map_or(&*start, |(words, _)| words))
}

/// One line that fits a title, a label or an option.
pub fn label(text: &str) -> String {
    shortened(&tidy(&text.replace('\n', " ")), limits::LABEL_LENGTH)
}

/// Labels as options, of which no two may be the same.
pub fn distinct<'a>(labels: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut seen = HashSet::new();
    let options = labels
        .into_iter()
        .zip(1..)
        .map(|(text, number)| match label(text) {
            text if text.is_empty() => format!("({number})"),
            text if seen.insert(text.to_lowercase()) => text,
            text => numbered(&text, &number.to_string()),
        });
    options.collect()
}

/// A label set apart from its twin.
pub fn numbered(label: &str, mark: &str) -> String {
    let mark = shortened(mark, limits::NAME_LENGTH);
    let room = limits::LABEL_LENGTH - mark.chars().count() - 3;
    format!("{} ({mark})", shortened(label, room))
}

/// The words of a text, so that it can be compared whatever its case, accents and punctuation.
pub fn key(text: &str) -> String {
    let folded = fold(text);
    let words = folded.split(|c: char| !c.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

/// "What is your date of birth?" gives `date_birth`, and "Date of birth" `date_of_birth`.
pub fn name(question: &str) -> String {
    let key = key(&without_expressions(question));
    let key = ComposingNormalizerBorrowed::new_nfc().normalize(&key);
    let all: Vec<&str> = key.split(' ').collect();
    let is_filler = |word: &str| FILLERS.split(' ').any(|filler| filler == word);
    let telling: Vec<&str> = all
        .iter()
        .copied()
        .filter(|word| !is_filler(word))
        .collect();
    let is_label = all.len() <= NAME_WORDS && !is_filler(all[0]);
    let words = if is_label || telling.is_empty() {
        all
    } else {
        telling
    };
    let name = words[..words.len().min(NAME_WORDS)].join("_");
    name.chars().take(NAME_CHARACTERS).collect()
}

/// A text in each of its languages.
pub fn versions(text: &Json) -> Vec<&str> {
    match text {
        Json::Object(languages) => languages.values().filter_map(Json::as_str).collect(),
        text => Vec::from_iter(text.as_str()),
    }
}

/// Changes a text in each of its languages.
pub fn each(text: &Json, mut change: impl FnMut(&str) -> String) -> Json {
    match text {
        Json::Object(languages) => (languages.iter())
            .filter_map(|(language, text)| Some((language.clone(), change(text.as_str()?))))
            .collect(),
        text => text.as_str().map(change).into(),
    }
}
