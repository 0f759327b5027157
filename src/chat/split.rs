//! Breaking a long message into several that a platform will take.

use super::{Outgoing, Span, Text};

impl Outgoing {
    /// Messages whose text measures at most `limit`, broken between lines where possible, with
    /// the controls and files on the last. Only the line breaks between messages are left out.
    pub fn split(mut self, limit: usize, measure: impl Fn(&Text) -> usize) -> Vec<Self> {
        let fits = |text: &Text| measure(text) <= limit;
        let mut parts = Vec::new();
        while !fits(&self.text) {
            let (head, tail) = cut(&self.text, break_point(&self.text, limit, fits));
            if is_blank(&tail) {
                self.text = head;
                break;
            }
            if !is_blank(&head) {
                parts.push(Self {
                    language: self.language,
                    ..Self::new(head)
                });
            }
            self.text = tail;
        }
        parts.push(self);
        parts
    }
}

/// Stands for a mention, which is never broken.
const MENTION: char = '\u{fffc}';

fn words(span: &Span) -> Option<&str> {
    match span {
        Span::Plain(words) | Span::Strong(words) | Span::Block(words) => Some(words),
        Span::Person(_) | Span::Role(_) | Span::Channel(_) => None,
    }
}

fn characters(text: &Text) -> impl Iterator<Item = char> {
    text.0.iter().flat_map(|span| {
        let mention = words(span).is_none().then_some(MENTION);
        words(span).unwrap_or_default().chars().chain(mention)
    })
}

fn is_blank(text: &Text) -> bool {
    characters(text).all(char::is_whitespace)
}

/// How many characters go into the next message: at least one, so that splitting ends.
fn break_point(text: &Text, limit: usize, fits: impl Fn(&Text) -> bool) -> usize {
    let start: Vec<char> = characters(text).take(limit.saturating_add(1)).collect();
    let lengths: Vec<usize> = (1..=start.len()).collect();
    let longest = lengths.partition_point(|&length| fits(&cut(text, length).0));
    let after_last = |gap: char| {
        let at = start.iter().take(longest).rposition(|&c| c == gap)?;
        Some(at + 1).filter(|&length| fits(&cut(text, length).0))
    };
    after_last('\n')
        .or_else(|| after_last(' '))
        .unwrap_or(longest.max(1))
}

/// The first `length` characters, less their closing line breaks, and the rest.
fn cut(text: &Text, mut length: usize) -> (Text, Text) {
    let (mut head, mut tail) = (Text::default(), Text::default());
    for span in &text.0 {
        if length == 0 {
            tail.push(span.clone());
            continue;
        }
        let Some(words) = words(span) else {
            head.push(span.clone());
            length -= 1;
            continue;
        };
        let at = words.char_indices().nth(length);
        let (mut before, after) = words.split_at(at.map_or(words.len(), |(at, _)| at));
        length -= before.chars().count();
        if length == 0 {
            before = before.trim_end_matches('\n');
        }
        for (side, words) in [(&mut head, before), (&mut tail, after)] {
            if !words.is_empty() {
                side.push(match span {
                    Span::Strong(_) => Span::Strong(words.to_owned()),
                    Span::Block(_) => Span::Block(words.to_owned()),
                    _ => Span::Plain(words.to_owned()),
                });
            }
        }
    }
    (head, tail)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::{Action, Button, RoleId};

    fn utf16(text: &Text) -> usize {
        text.to_string().encode_utf16().count()
    }

    fn parts(text: impl Into<Text>, limit: usize) -> Vec<String> {
        let parts = Outgoing::new(text).split(limit, utf16);
        parts.iter().map(|part| part.text.to_string()).collect()
    }

    #[test]
    fn a_message_is_whole_at_the_limit_and_split_one_beyond() {
        assert_eq!(parts("Zoë\n😀", 6), ["Zoë\n😀"]);
        assert_eq!(parts("Zoë\n😀", 5), ["Zoë", "😀"]);
    }

    #[test]
    fn a_long_line_breaks_between_words_and_a_long_word_between_characters() {
        assert_eq!(parts("één twee drie", 10), ["één twee ", "drie"]);
        assert_eq!(parts("😀😀😀名前", 5), ["😀😀", "😀名前"]);
    }

    #[test]
    fn a_long_block_becomes_several_blocks() {
        let parts = Outgoing::new(Span::Block("αα\nββ\nγγ".into())).split(5, utf16);
        let spans: Vec<_> = parts.into_iter().map(|part| part.text.0).collect();
        let block = |lines: &str| [Span::Block(lines.into())];
        assert_eq!(spans, [block("αα\nββ"), block("γγ")]);
    }

    #[test]
    fn controls_and_files_go_on_the_last_part() {
        let message = Outgoing::new("one\ntwo\n\n\n\n")
            .button(Button::new("Close", Action::Dismiss))
            .file("a.csv", vec![1]);
        let last = Outgoing {
            text: "two".into(),
            ..message.clone()
        };
        assert_eq!(message.split(4, utf16), [Outgoing::new("one"), last]);
    }

    #[test]
    fn at_any_limit_every_part_fits_and_nothing_is_lost() {
        let text = Text::strong("Größe 😀")
            + ": 名前 is long\n\n"
            + Span::Role(RoleId("12".into()))
            + Span::Block("a b\nççççççççç".into());
        for limit in 3..50 {
            let parts = parts(text.clone(), limit);
            let fits = |part: &String| (1..=limit).contains(&part.encode_utf16().count());
            assert!(parts.iter().all(fits), "{limit}: {parts:?}");
            let solid = |words: String| words.replace(['\n', ' '], "");
            assert_eq!(solid(parts.concat()), solid(text.to_string()));
        }
    }
}
