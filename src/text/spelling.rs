//! Near misses in spelling.

/// Whether `typed` is the start of `name`, or `name` with a typo or two.
pub fn is_near(typed: &str, name: &str) -> bool {
    (typed.len() >= 3 && name.starts_with(typed))
        || is_within(typed, name, (name.chars().count() / 3).min(2))
}

pub fn is_within(a: &str, b: &str, edits: usize) -> bool {
    a.chars().count().abs_diff(b.chars().count()) <= edits && strsim::osa_distance(a, b) <= edits
}
