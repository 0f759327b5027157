//! Other spellings of a word, right and wrong.

pub const UMLAUTS: [char; 6] = ['ä', 'ö', 'ü', 'Ä', 'Ö', 'Ü'];

/// A phrase, and how it is typed with no umlauts, or no hyphens between its words.
pub fn variants(phrase: &str) -> Vec<String> {
    let mut all = vec![phrase.to_owned()];
    if phrase.contains(UMLAUTS) {
        all.push(transliterated(phrase));
    }
    if phrase.contains('-')
        && phrase
            .split('-')
            .all(|it| it.ends_with(char::is_alphabetic))
    {
        all.push(phrase.replace('-', " "));
    }
    all
}

/// Müller as mueller.
pub fn transliterated(name: &str) -> String {
    name.to_lowercase()
        .replace('ä', "ae")
        .replace(['ö', 'ø'], "oe")
        .replace('ü', "ue")
        .replace('å', "aa")
}

/// Whether `typed` is the start of `name`, or `name` with a typo or two.
pub fn is_near(typed: &str, name: &str) -> bool {
    (typed.len() >= 3 && name.starts_with(typed))
        || is_within(typed, name, (name.chars().count() / 3).min(2))
}

/// Whether two words of three letters or more are the same, or one typo apart. One typo leaves an
/// end as it was, which settles nearly every pair without an edit distance.
pub fn is_one_typo_from(a: &str, b: &str) -> bool {
    let shares_an_end =
        a.chars().next() == b.chars().next() || a.chars().last() == b.chars().last();
    a == b || shares_an_end && is_within(a, b, 1)
}

pub fn is_within(a: &str, b: &str, edits: usize) -> bool {
    a.chars().count().abs_diff(b.chars().count()) <= edits && strsim::osa_distance(a, b) <= edits
}
