//! Catalogue messages whose arguments keep their bold type and mentions.

pub use crate::text::catalogue::fixed;
use crate::{
    chat::{Person, Span, Text},
    text::catalogue::{FluentValue, format},
};

/// Fluent gives a string, so each marked-up argument goes through it as one private-use character.
const PLACEHOLDERS: [char; 8] = [
    '\u{e000}', '\u{e001}', '\u{e002}', '\u{e003}', '\u{e004}', '\u{e005}', '\u{e006}', '\u{e007}',
];

pub enum Argument {
    /// A string or a count, which a message may select on.
    Plain(FluentValue<'static>),
    Marked(Text),
}

pub fn text(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Text {
    let mut marked = Vec::new();
    let values = arguments
        .into_iter()
        .map(|(name, argument)| match argument {
            Argument::Plain(value) => (name, value),
            Argument::Marked(text) => {
                let placeholder = PLACEHOLDERS.get(marked.len());
                marked.push(text);
                (name, placeholder.map(char::to_string).into())
            }
        });
    let sentence = format(id, values);
    let mut text = Text::default();
    for piece in sentence.split_inclusive(PLACEHOLDERS) {
        text = text + piece.trim_end_matches(PLACEHOLDERS);
        let index = PLACEHOLDERS.iter().position(|it| piece.ends_with(*it));
        text = text
            + index
                .and_then(|it| marked.get(it))
                .cloned()
                .unwrap_or_default();
    }
    text
}

/// A message as `Text`. An argument is a string, a count, a person or `Text`.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::wording::catalogue::text($id, vec![
            $((stringify!($name), $crate::wording::catalogue::Argument::from($value))),*
        ])
    };
}

impl From<String> for Argument {
    fn from(words: String) -> Self {
        // Somebody's own private-use characters must not pass for placeholders.
        match words.contains(PLACEHOLDERS) {
            true => Self::Marked(words.into()),
            false => Self::Plain(words.into()),
        }
    }
}

macro_rules! arguments {
    ($($type:ty),+ => $convert:expr) => {
        $(impl From<$type> for Argument {
            fn from(value: $type) -> Self {
                $convert(value)
            }
        })+
    };
}

arguments!(&str, &String => |words: &str| Argument::from(words.to_owned()));
arguments!(usize, u16, u32, u64, i64 => |count| Argument::Plain(FluentValue::from(count)));
arguments!(Text => Argument::Marked);
arguments!(Span, &Person => |text| Argument::Marked(Text::from(text)));
