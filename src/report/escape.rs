//! People's text, made unable to drive a terminal, or to pass for markup or a line of ours.

use std::fmt::Write;

/// Moves the cursor, breaks the line, or reverses the text after it.
pub(super) fn is_active(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// On one line, with each active character spelt out.
pub(super) fn line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for c in text.chars() {
        match is_active(c) {
            true => line.extend(c.escape_default()),
            false => line.push(c),
        }
    }
    line
}

/// On one line, and the same to a parser. JSON itself escapes only the first 32 characters.
pub(super) fn json(value: &impl serde::Serialize) -> String {
    let text = serde_json::to_string(value).unwrap_or_default();
    if !text.contains(is_active) {
        return text;
    }
    text.chars().fold(String::new(), |mut json, c| {
        match is_active(c) {
            true => drop(write!(json, "\\u{:04x}", u32::from(c))),
            false => json.push(c),
        }
        json
    })
}

/// For an element's text or a quoted attribute.
pub(super) fn html(text: &str) -> String {
    let mut html = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '<' | '>' | '&' | '"' | '\'' => drop(write!(html, "&#{};", u32::from(c))),
            _ if is_active(c) && !c.is_whitespace() => html.push(char::REPLACEMENT_CHARACTER),
            _ => html.push(c),
        }
    }
    html
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "Zoë\u{1b}[2J\r\u{9b}\u{202e}\u{2028}李";

    #[test]
    fn active_characters_are_spelt_out_and_letters_are_left() {
        assert_eq!(line(TEXT), r"Zoë\u{1b}[2J\r\u{9b}\u{202e}\u{2028}李");
    }

    #[test]
    fn json_holds_no_active_character_and_parses_to_the_same() {
        let written = json(&TEXT);
        assert!(!written.contains(is_active));
        assert_eq!(serde_json::from_str::<String>(&written).unwrap(), TEXT);
    }
}
