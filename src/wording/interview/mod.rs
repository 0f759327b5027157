//! Wording that the interview shares with the rest of the bot.

pub mod answers;
pub mod label;
pub mod refusal;

use jiff::Span;

use crate::{chat::Text, plain, say};

pub fn withdrawn(title: &str) -> Text {
    say!("interview-withdrawn", title = Text::strong(title))
}

/// "6 years", or "1 year, 6 months".
pub fn period(span: Span) -> String {
    let parts = [
        ("years", i32::from(span.get_years())),
        ("months", span.get_months()),
        ("weeks", span.get_weeks()),
        ("days", span.get_days()),
        ("hours", span.get_hours()),
    ];
    let parts = parts.into_iter().filter(|(_, count)| *count > 0);
    let parts = parts.map(|(unit, count)| plain!("interview-period", unit = unit, count = count));
    Vec::from_iter(parts).join(", ")
}

/// The start of a long text, on one line.
pub fn excerpt(text: &str, max_chars: usize) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().count() <= max_chars {
        return line;
    }
    let start: String = line.chars().take(max_chars.saturating_sub(1)).collect();
    format!("{}…", start.trim_end())
}
