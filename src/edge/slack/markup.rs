//! Slack's rewriting of typed text, and how to undo it.

use std::collections::HashMap;

/// What to call each person, group and channel that a message mentions, by the target of its tag.
pub(super) type MentionNames = HashMap<String, String>;

/// Typed angle brackets arrive escaped, so a bare pair is always Slack's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MarkupPiece<'a> {
    Words(&'a str),
    Tag { target: &'a str, label: &'a str },
}

pub(super) fn pieces(mut text: &str) -> Vec<MarkupPiece<'_>> {
    let mut pieces = Vec::new();
    while let Some((words, rest)) = text.split_once('<')
        && let Some((tag, rest)) = rest.split_once('>')
    {
        let (target, label) = tag.split_once('|').unwrap_or((tag, ""));
        pieces.extend([
            MarkupPiece::Words(words),
            MarkupPiece::Tag { target, label },
        ]);
        text = rest;
    }
    pieces.push(MarkupPiece::Words(text));
    pieces
}

impl<'a> MarkupPiece<'a> {
    pub fn user(self) -> Option<&'a str> {
        self.target()?.strip_prefix('@')
    }

    pub fn group(self) -> Option<&'a str> {
        self.target()?.strip_prefix("!subteam^")
    }

    fn target(self) -> Option<&'a str> {
        match self {
            Self::Words(_) => None,
            Self::Tag { target, .. } => Some(target),
        }
    }

    pub fn named(self, names: &MentionNames) -> String {
        let name = self.target().and_then(|target| names.get(target));
        name.cloned().unwrap_or_else(|| self.as_typed())
    }

    pub fn as_typed(self) -> String {
        let (target, label) = match self {
            Self::Words(words) => return unescape(words),
            Self::Tag { target, label } => (unescape(target), unescape(label)),
        };
        let named = |sigil: char, id: &str| match label.trim_start_matches(sigil) {
            "" => format!("{sigil}{id}"),
            name => format!("{sigil}{name}"),
        };
        if let Some(id) = self.user().or(self.group()) {
            named('@', id)
        } else if let Some(id) = target.strip_prefix('#') {
            named('#', id)
        } else if target.starts_with("!date^") {
            label
        } else if let Some(everyone) = target.strip_prefix('!') {
            named('@', everyone)
        } else {
            link(&target, &label)
        }
    }
}

/// What was typed, if Slack made the link; the words and the address, if the person did.
pub(super) fn link(target: &str, label: &str) -> String {
    let address = without_prefix(target, &["mailto:", "tel:"]);
    let bare = without_prefix(address, &WEB_SCHEMES);
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    let same_number = target.starts_with("tel:") && digits(label) == digits(address);
    if same_number || [address, bare, bare.trim_end_matches('/')].contains(&label) {
        label.to_owned()
    } else if label.is_empty() || shortens(label, address) {
        address.to_owned()
    } else {
        format!("{label} ({address})")
    }
}

const WEB_SCHEMES: [&str; 2] = ["https://", "http://"];

fn without_prefix<'a>(text: &'a str, prefixes: &[&str]) -> &'a str {
    let rest = prefixes.iter().find_map(|prefix| text.strip_prefix(prefix));
    rest.unwrap_or(text)
}

/// Slack shortens a pasted address in many ways, but the label always starts with its host.
fn shortens(label: &str, address: &str) -> bool {
    let host = |text: &str| {
        let text = text.to_lowercase().replace("...", "…");
        let rest = without_prefix(without_prefix(&text, &WEB_SCHEMES), &["www."]);
        let end = rest.find(['/', '?', '#', '[']).unwrap_or(rest.len());
        rest[..end].to_owned()
    };
    let (shown, real) = (host(label), host(address));
    let same_host = match shown.split_once('…') {
        Some((start, _)) => real.starts_with(start),
        None => shown == real,
    };
    same_host && !label.contains(char::is_whitespace)
}

/// The names that the text's own tags give. A person's tag gives none.
pub(super) fn names(text: &str) -> MentionNames {
    let is_named =
        |piece: &MarkupPiece<'_>| piece.target().is_some_and(|it| it.starts_with(['#', '!']));
    let named = pieces(text).into_iter().filter(is_named);
    let name = |piece: MarkupPiece<'_>| Some((piece.target()?.to_owned(), piece.as_typed()));
    named.filter_map(name).collect()
}

pub(super) fn undo(text: &str, names: &MentionNames) -> String {
    let pieces = pieces(text).into_iter();
    pieces.map(|piece| piece.named(names)).collect()
}

pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

fn unescape(text: &str) -> String {
    text.replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&amp;", "&")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rewritten_text_comes_back_as_typed() {
        let names = HashMap::from([("@U1".to_owned(), "@Sam Hill".to_owned())]);
        for (arrived, typed) in [
            ("<mailto:a@example.org|a@example.org>.", "a@example.org."),
            ("<tel:+15550100|+1 555-0100>", "+1 555-0100"),
            ("<http://b.co|b.co>", "b.co"),
            ("<https://b.co/?a=1&amp;b=2>", "https://b.co/?a=1&b=2"),
            ("<https://b.co/long|b.co/lo…>", "https://b.co/long"),
            ("<https://b.co|my site>", "my site (https://b.co)"),
            ("<mailto:a@b.co|c@d.co>", "c@d.co (a@b.co)"),
            ("<@U1> or <@U2>", "@Sam Hill or @U2"),
            ("<#C1|general> <!here>", "#general @here"),
            ("<!subteam^S1|@people>", "@people"),
            ("R&amp;D &lt;!channel&gt;", "R&D <!channel>"),
            ("&amp;lt;", "&lt;"),
            ("é < 3", "é < 3"),
        ] {
            assert_eq!(undo(arrived, &names), typed);
        }
    }

    #[test]
    fn escaping_is_undone_exactly() {
        for text in ["<@U1|x> &amp; &lt;", "><&", "&&amp;amp;"] {
            assert_eq!(undo(&escape(text), &HashMap::new()), text);
        }
    }
}
