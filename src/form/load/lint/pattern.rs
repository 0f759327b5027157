//! Patterns that no answer can match.

use regex::Regex;

use crate::value::Bounds;

/// `written` is the author's pattern, and `anchored` is what answers are matched against.
pub fn why_unmatchable(written: &str, anchored: &Regex, length: Bounds<usize>) -> Option<String> {
    if written.starts_with("/^") || written.trim_end_matches(['g', 'i', 'u']).ends_with("$/") {
        return Some("no answer can match this; leave out the slashes around it".to_owned());
    }
    let tree = regex_syntax::parse(anchored.as_str()).ok()?;
    let (fewest, most) = (
        tree.properties().minimum_len()?,
        tree.properties().maximum_len(),
    );
    // Those lengths are in bytes, which are characters only while the pattern names plain ASCII.
    let is_ascii = written.is_ascii()
        && !["\\p", "\\P", "\\u", "\\U", "\\x", "\\D", "\\S", "\\W"]
            .iter()
            .any(|escape| written.contains(escape));
    if most.zip(length.min).is_some_and(|(most, min)| most < min) {
        Some("whatever matches this pattern is shorter than `min_length`".to_owned())
    } else if is_ascii && length.max.is_some_and(|max| max < fewest) {
        Some("whatever matches this pattern is longer than `max_length`".to_owned())
    } else {
        None
    }
}
