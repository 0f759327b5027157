//! Text that fits its field's pattern once its case is changed or its spaces are dropped.

use super::{Reading, TextRules, Value};
use crate::text::{Lexicon, fold};

pub fn read(words: &str, rules: &TextRules, lexicon: &Lexicon) -> Reading {
    let text = |text: String| Reading::sure(Value::Text(text));
    let Some(pattern) = rules.pattern.as_ref().filter(|it| !it.is_match(words)) else {
        return text(words.to_owned());
    };
    let fitted = |typed: &str| {
        let cases = [typed.to_owned(), typed.to_uppercase(), typed.to_lowercase()];
        cases.into_iter().find(|it| pattern.is_match(it)).map(text)
    };
    // Without its spaces, "its ab123" would pass for a code too.
    let is_word = |group: &str| {
        let is_known = group.len() > 1 && lexicon.common.function_words.has(&fold(group));
        !group.contains(char::is_numeric)
            && group.contains(char::is_lowercase)
            && (group.chars().count() > 2 || is_known)
    };
    let groups = || words.split_whitespace();
    fitted(words)
        .or_else(|| Some(fitted(&groups().collect::<String>())?.doubted_if(groups().any(is_word))))
        .unwrap_or_else(|| text(words.to_owned()))
}
