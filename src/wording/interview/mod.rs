//! What the interviewer says to the person.

pub mod answers;
pub mod course;
pub mod label;
pub mod question;
pub mod refusal;

use super::catalogue::fixed;

/// The start of a long text, on one line.
pub fn excerpt(text: &str, max_chars: usize) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().count() <= max_chars {
        return line;
    }
    let start: String = line.chars().take(max_chars.saturating_sub(1)).collect();
    format!("{}…", start.trim_end())
}

fn capitalised(words: &str) -> String {
    let mut chars = words.chars();
    let first = chars.next().into_iter().flat_map(char::to_uppercase);
    first.chain(chars).collect()
}

fn readers(team: Option<&str>) -> &str {
    team.unwrap_or(fixed("interview-reviewers"))
}
