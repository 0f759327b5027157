//! A message's words from its `mrkdwn` text, for a message whose blocks cannot be read.

use std::sync::LazyLock;

use regex::Regex;

use super::markup::{self, MentionNames};

/// Bold, italic or struck words, code, a quote or emoji. A link is taken whole, marks and all.
static FORMATTED: LazyLock<Regex> = LazyLock::new(|| {
    let between = |mark: &str, name: &str| {
        let (any, edge) = (r"(?:<[^>]*>|[^<\n])", format!(r"(?:<[^>]*>|[^<\s{mark}])"));
        format!("[{mark}](?<{name}>{edge}(?:{any}*?{edge})??)[{mark}]")
    };
    let kinds = [
        r"<[^>]*>",
        r"```(?<block>(?s).+?)```",
        r"`(?<code>[^`\n]+)`",
        r"(?m:^)&gt; ?(?<quote>.+)",
        &format!(r"\B{}\B", between("*", "bold")),
        &format!(r"\b{}\b", between("_", "italic")),
        &format!(r"\B{}\B", between("~", "struck")),
        // Times and network addresses have colons too, but with a digit or a letter outside.
        r"[0-9][\w:]*:\w+",
        r"(?<emoji>(?::[a-z0-9_+'-]+:)+)\B",
    ];
    Regex::new(&kinds.join("|")).expect("a valid pattern")
});

/// No honest message nests deeper than a quote with all three styles and code.
const MAX_DEPTH: usize = 5;
/// Unpaired marks make the search quadratic, and a message this long is rare.
const MAX_BYTES: usize = 8000;

pub(super) fn words(text: &str, names: &MentionNames) -> String {
    match text.len() <= MAX_BYTES {
        true => unformatted(text, names, MAX_DEPTH),
        false => markup::undo(text, names),
    }
}

fn unformatted(text: &str, names: &MentionNames, depth: usize) -> String {
    let Some(depth) = depth.checked_sub(1) else {
        return markup::undo(text, names);
    };
    let (mut words, mut done) = (String::new(), 0);
    for found in FORMATTED.captures_iter(text) {
        let whole = found.get_match();
        words += &markup::undo(&text[done..whole.start()], names);
        done = whole.end();
        let part = |name| found.name(name).map(|it| it.as_str());
        if let Some(styled) = part("bold").or(part("italic")) {
            words += &unformatted(styled, names, depth);
        } else if let Some(quote) = part("quote") {
            words += &unquoted(&unformatted(quote, names, depth));
        } else if let Some(codes) = part("emoji") {
            words.extend(codes.split(':').map(emoji));
        } else if part("struck").is_none() {
            let literal = part("block").or(part("code"));
            words += &markup::undo(literal.unwrap_or(whole.as_str()), names);
        }
    }
    words + &markup::undo(&text[done..], names)
}

/// Slack makes a quote of "> 5" too, where the sign is part of the answer.
pub(super) fn unquoted(quote: &str) -> String {
    let first = quote.split_whitespace().next().unwrap_or_default();
    match first.contains(char::is_numeric) {
        true => format!("> {quote}"),
        false => quote.to_owned(),
    }
}

/// For an emoji that came without its character. Any but a yes or a no is left out, because its
/// name would be read as words.
pub(super) fn emoji(name: &str) -> &'static str {
    match name {
        "+1" | "thumbsup" => "👍",
        "-1" | "thumbsdown" => "👎",
        "white_check_mark" | "heavy_check_mark" => "✅",
        "x" => "❌",
        _ => "",
    }
}
