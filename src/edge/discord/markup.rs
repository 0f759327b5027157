//! Text as Discord's markdown, in which no word can act as markup.

use std::num::NonZeroU64;

use super::limits;
use crate::chat::{Network, Person, Span, Text};

const MARKS: [char; 9] = ['\\', '`', '*', '_', '~', '|', '[', ']', '<'];
/// Headings, subtext, lists and quotes.
const LINE_MARKS: [char; 4] = ['#', '-', '+', '>'];

pub fn render(text: &Text) -> String {
    let mut out = String::new();
    for span in &text.0 {
        match span {
            Span::Plain(words) => escape(&mut out, words),
            Span::Strong(words) => strong(&mut out, words),
            Span::Block(lines) => block(&mut out, lines),
            Span::Person(person) if person.platform == Network::Discord => {
                mention_with_name(&mut out, person);
            }
            Span::Person(person) => escape(&mut out, &person.name),
            Span::Role(role) => mention(&mut out, "@&", &role.0),
            Span::Channel(channel) => mention(&mut out, "#", &channel.0),
        }
    }
    out
}

pub fn measure(text: &Text) -> usize {
    limits::length(&render(text))
}

/// A client shows a mention that notifies nobody as "unknown-user", unless it has met the user.
fn mention_with_name(out: &mut String, person: &Person) {
    let Ok(id) = person.id.0.parse::<NonZeroU64>() else {
        return escape(out, &person.name);
    };
    out.push_str(&format!("<@{id}>"));
    if !person.name.trim().is_empty() && person.name != person.id.0 {
        out.push_str(" (");
        escape(out, &person.name);
        out.push(')');
    }
}

fn mention(out: &mut String, sigil: &str, id: &str) {
    match id.parse::<NonZeroU64>() {
        Ok(id) => out.push_str(&format!("<{sigil}{id}>")),
        Err(_) => escape(out, id),
    }
}

fn strong(out: &mut String, words: &str) {
    let mut inner = String::new();
    escape(&mut inner, words);
    if inner.trim().is_empty() {
        out.push_str(&inner);
    } else {
        out.push_str(&format!("**{inner}**"));
    }
}

/// A backslash does nothing in a block, so an invisible space keeps backticks from closing it.
fn block(out: &mut String, lines: &str) {
    out.push_str("```\n");
    for c in lines.chars() {
        if c == '`' && out.ends_with('`') {
            out.push('\u{200b}');
        }
        out.push(c);
    }
    out.push_str("\n```");
}

fn escape(out: &mut String, words: &str) {
    for piece in words.split_inclusive(char::is_whitespace) {
        let word = piece.trim_end();
        if is_link_with_marks(word) {
            out.push_str(&format!("<{word}>"));
        } else {
            escape_word(out, word);
        }
        out.push_str(piece.strip_prefix(word).unwrap_or_default());
    }
}

/// Discord would take a backslash into the link. Between angle brackets it needs none. Round
/// brackets mask a link only after square ones, which are always escaped.
fn is_link_with_marks(word: &str) -> bool {
    let in_link = |c: char| c.is_alphanumeric() || "-._~/?#!$&+,;=%:'()".contains(c);
    (word.starts_with("https://") || word.starts_with("http://"))
        && word.contains(MARKS)
        && word.chars().all(in_link)
        // An odd one closes the sentence's bracket, and is no part of the link.
        && word.matches('(').count() == word.matches(')').count()
}

fn escape_word(out: &mut String, word: &str) {
    let line = out.rsplit('\n').next().unwrap_or_default();
    let opens_line = line.chars().all(char::is_whitespace);
    let number = word.strip_suffix('.').filter(|number| !number.is_empty());
    let numbers_list = opens_line && number.is_some_and(|n| n.bytes().all(|b| b.is_ascii_digit()));
    let has_escapes = word.contains(MARKS) || word.contains("@everyone") || word.contains("@here");
    for (at, c) in word.char_indices() {
        let rest = word.get(at..).unwrap_or_default();
        if MARKS.contains(&c)
            || (opens_line && at == 0 && LINE_MARKS.contains(&c))
            || (numbers_list && c == '.')
            || rest.starts_with("@everyone")
            || rest.starts_with("@here")
            // Not a link at all, sooner than one with backslashes in it.
            || (has_escapes && rest.starts_with("://"))
        {
            out.push('\\');
        }
        out.push(c);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::RoleId;

    #[test]
    fn words_never_act_as_markup() {
        for (words, escaped) in [
            ("*a* _b_ ~~c~~ ||d||", r"\*a\* \_b\_ \~\~c\~\~ \|\|d\|\|"),
            (r"`a` \", r"\`a\` \\"),
            ("[pay](https://x.example)", r"\[pay\](https\://x.example)"),
            (
                "https://a.example/_[b](c)",
                r"https\://a.example/\_\[b\](c)",
            ),
            (
                "https://a.example/_(>*b*)",
                r"https\://a.example/\_(>\*b\*)",
            ),
            ("<@1> <@&2> <t:3>", r"\<@1> \<@&2> \<t:3>"),
            ("@everyone a@here", r"\@everyone a\@here"),
            (
                "# a\n  -# b\n>>> c\n7. d",
                "\\# a\n  \\-# b\n\\>>> c\n7\\. d",
            ),
        ] {
            assert_eq!(render(&words.into()), escaped);
        }
    }

    #[test]
    fn ordinary_words_are_left_alone() {
        let words = "Zoë 👩‍👩‍👧 is #1 - ada@example.org > 3. https://example.org/a?b=c\n1.5 km";
        assert_eq!(render(&words.into()), words);
    }

    #[test]
    fn a_link_with_underscores_still_works() {
        for link in [
            "https://example.org/a_b_c",
            "https://en.wikipedia.org/wiki/Ada_Lovelace_(film)",
            "https://fr.wikipedia.org/wiki/Théorème_d'Euclide",
        ] {
            assert_eq!(render(&link.into()), format!("<{link}>"));
        }
    }

    #[test]
    fn nothing_breaks_out_of_a_mark() {
        assert_eq!(render(&Text::strong(r"a**\")), r"**a\*\*\\**");
        assert_eq!(
            render(&Span::Role(RoleId("1><@2".into())).into()),
            r"1>\<@2"
        );
        let block = render(&Span::Block("````\n# a".into()).into());
        assert_eq!(block.matches("``").count(), 2);
    }

    #[test]
    fn length_is_measured_after_escaping_in_utf16() {
        assert_eq!(measure(&"😀*é".into()), 5);
    }
}
