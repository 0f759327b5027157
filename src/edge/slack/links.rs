//! Finds web addresses in what the bot says, since Slack links none in `rich_text` by itself.

use std::sync::LazyLock;

use regex::Regex;
use url::Url;

/// Each link makes the blocks longer, and Slack refuses a message whose blocks are too long.
const MAX_LINKS: usize = 20;

/// The text in consecutive pieces, each with the address that it spells, if it spells one.
pub(super) fn pieces(text: &str) -> Vec<(&str, Option<Url>)> {
    static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?i)\b(?:https?://|www\.)[^\s<>|"“”`\p{C}]+"#).expect("a valid pattern")
    });
    let (mut pieces, mut done) = (Vec::new(), 0);
    for found in ADDRESS.find_iter(text).take(MAX_LINKS) {
        let written = without_punctuation(found.as_str());
        if let Some(url) = address(written) {
            pieces.extend([(&text[done..found.start()], None), (written, Some(url))]);
            done = found.start() + written.len();
        }
    }
    pieces.push((&text[done..], None));
    pieces.retain(|(words, _)| !words.is_empty());
    pieces
}

/// A closing bracket belongs to the address only if the address opened it.
fn without_punctuation(mut written: &str) -> &str {
    loop {
        written = written.trim_end_matches(['.', ',', ';', ':', '!', '?', '\'', '’', ']', '*']);
        match written.strip_suffix(')') {
            Some(shorter) if shorter.matches('(').count() <= shorter.matches(')').count() => {
                written = shorter;
            }
            _ => return written,
        }
    }
}

fn address(written: &str) -> Option<Url> {
    let url = match written.starts_with(['w', 'W']) {
        true => Url::parse(&format!("https://{written}")),
        false => Url::parse(written),
    };
    // A shortened address leads nowhere, and a login name before the host would disguise the host.
    url.ok()
        .filter(|url| url.username().is_empty() && !written.contains('…'))
}
