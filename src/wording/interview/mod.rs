//! Wording that the interview shares with the rest of the bot.

pub mod answers;
pub mod course;
pub mod label;
pub mod refusal;

/// The start of a long text, on one line.
pub fn excerpt(text: &str, max_chars: usize) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().count() <= max_chars {
        return line;
    }
    let start: String = line.chars().take(max_chars.saturating_sub(1)).collect();
    format!("{}…", start.trim_end())
}
