//! Where a phrase occurs in a message, character for character.

use std::ops::Range;

/// Phones curl apostrophes, and models straighten them.
fn fold(c: char) -> char {
    match c {
        '’' | '‘' => '\'',
        '“' | '”' => '"',
        _ => c.to_lowercase().next().unwrap_or(c),
    }
}

/// Without the punctuation that people put after a single word.
pub fn bare(message: &str) -> &str {
    message.trim().trim_end_matches(['.', '!']).trim_end()
}

pub fn is_phrase(message: &str, phrase: &str) -> bool {
    bare(message)
        .chars()
        .map(fold)
        .eq(bare(phrase).chars().map(fold))
}

/// What lies inside a pair of quotes that wraps the whole message.
pub fn unquoted(message: &str) -> Option<&str> {
    const MARKS: [char; 10] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’', '‚'];
    let inner = message.strip_prefix(MARKS)?.strip_suffix(MARKS)?;
    (!inner.contains(['"', '“', '”', '„', '«', '»'])).then(|| inner.trim())
}

/// The text's own spelling of `phrase`.
pub fn occurrence<'t>(text: &'t str, phrase: &str) -> Option<&'t str> {
    text.get(locate(text, phrase)?)
}

pub fn locate(text: &str, phrase: &str) -> Option<Range<usize>> {
    Searchable::new(text).locate(phrase)
}

/// A text that is folded once, however many phrases are looked for in it.
pub struct Searchable<'t> {
    text: &'t str,
    folded: String,
    /// Where each byte of `folded`, and then its end, is in `text`.
    offsets: Vec<usize>,
}

impl<'t> Searchable<'t> {
    pub fn new(text: &'t str) -> Self {
        let (mut letters, mut offsets) = (String::new(), Vec::new());
        for (at, c) in folded(text) {
            letters.push(c);
            offsets.resize(letters.len(), at);
        }
        offsets.push(text.len());
        Self {
            text,
            folded: letters,
            offsets,
        }
    }

    /// Where `phrase` occurs on word boundaries. Case, the style of quotation marks and the amount
    /// of white space may differ.
    pub fn locate(&self, phrase: &str) -> Option<Range<usize>> {
        let letters = || folded(phrase.trim()).map(|(_, c)| c);
        letters().all(|c| self.folded.contains(c)).then_some(())?;
        let (wanted, text) = (String::from_iter(letters()), self.text);
        self.folded.match_indices(&wanted).find_map(|(at, _)| {
            let (start, end) = (
                *self.offsets.get(at)?,
                *self.offsets.get(at + wanted.len())?,
            );
            (start < end && is_boundary(text, start) && is_boundary(text, end))
                .then_some(start..end)
        })
    }
}

fn folded(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut after_space = false;
    text.char_indices().filter_map(move |(at, c)| {
        let repeated = std::mem::replace(&mut after_space, c.is_whitespace()) && after_space;
        (!repeated).then(|| (at, if after_space { ' ' } else { fold(c) }))
    })
}

/// False inside a word, a number such as "-5" or "1,500.25", and an address.
fn is_boundary(text: &str, at: usize) -> bool {
    let Some((before, after)) = text.split_at_checked(at) else {
        return false;
    };
    let (mut back, mut on) = (before.chars().rev(), after.chars());
    let (b1, b2, a1, a2) = (back.next(), back.next(), on.next(), on.next());
    // Thai, Chinese and Japanese have no spaces between words.
    let spaced = |c: char| !matches!(c, '\u{e00}'..='\u{eff}' | '\u{2e80}'..='\u{9fff}');
    let solid = |c: Option<char>| c.is_some_and(|c| c.is_alphanumeric() && spaced(c));
    let digit = |c: Option<char>| c.is_some_and(|c| c.is_ascii_digit());
    let in_address = || {
        let left = before.rsplit(char::is_whitespace).next();
        let right = after.split(char::is_whitespace).next();
        left.into_iter()
            .chain(right)
            .any(|part| part.contains(['@', '/']))
    };
    let joins = |left, mark: Option<char>, right| match mark {
        Some('.' | '@' | '_') => solid(left) && solid(right),
        Some(',' | ':' | '/') => digit(left) && digit(right),
        Some('-' | '+') => {
            solid(left) && solid(right) && (digit(left) && digit(right) || in_address())
        }
        _ => false,
    };
    let after_minus = b1 == Some('-') && digit(a1) && b2.is_none_or(char::is_whitespace);
    !(solid(b1) && solid(a1) || joins(b2, b1, a1) || joins(b1, a1, a2) || after_minus)
}

#[cfg(test)]
mod tests {
    use super::{super::reader::without_full_stop, *};

    #[test]
    fn a_phrase_occurs_only_on_word_boundaries() {
        for text in ["50", "15", "5.5", "1,5", "5:30", "it is -5", "A5", "3-5"] {
            assert_eq!(occurrence(text, "5"), None, "{text}");
        }
        assert_eq!(occurrence("50, or 5.", "5"), Some("5"));
        assert_eq!(occurrence("mary-ada@example.org", "ada@example.org"), None);
        assert_eq!(occurrence("ada@example.org.uk", "ada@example.org"), None);
        assert_eq!(occurrence("anything", " "), None);
        assert_eq!(occurrence("我叫王伟。", "王伟"), Some("王伟"));
    }

    #[test]
    fn an_occurrence_is_in_the_texts_own_spelling() {
        assert_eq!(
            occurrence("İ am  ZOË  O’Neil!", "zoë o'neil"),
            Some("ZOË  O’Neil")
        );
    }

    #[test]
    fn an_abbreviation_keeps_its_full_stop() {
        for kept in [
            "Acme Inc.",
            "Sammy Davis Jr.",
            "Washington, D.C.",
            "Ada L.",
            "well...",
            ".",
        ] {
            assert_eq!(without_full_stop(kept), kept);
        }
        assert_eq!(without_full_stop("Rome."), "Rome");
        assert_eq!(without_full_stop("Fresno, CA."), "Fresno, CA");
    }
}
