//! Options that speak of the other options: "None of these", "Other", "All of the above".

use crate::text::{Class, Lexicon, Words};
use crate::value::{ChoiceOption, Locale};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OptionKind {
    Ordinary,
    All,
    Other,
    Undecided,
    Nothing,
    Declining,
    /// "No allergies" probably rules the others out, but "No nuts" does not.
    Negative,
}

impl OptionKind {
    /// The kind of each option.
    pub fn of(options: &[ChoiceOption], locale: &Locale) -> Vec<Self> {
        let lexicons = locale.lexicons();
        let kinds = options.iter().map(|option| {
            let mut kinds = lexicons.iter().map(|it| Self::by_label(&option.label, it));
            kinds
                .find(|it| *it != Self::Ordinary)
                .unwrap_or(Self::Ordinary)
        });
        let negatives = kinds.clone().filter(|it| *it == Self::Negative).count();
        let settled = kinds.map(|kind| match kind {
            Self::Negative if negatives > 1 => Self::Ordinary,
            other => other,
        });
        settled.collect()
    }

    fn by_label(label: &str, lexicon: &Lexicon) -> Self {
        let (tokens, words) = (lexicon.tokenize(label), &lexicon.choice);
        let first = tokens.iter().position(|it| it.class != Class::Mark);
        let tokens = &tokens[first.unwrap_or(0)..];
        let begins = |class: &Words| class.longest(tokens) > 0;
        let is = |class: &Words| {
            let next = tokens.get(class.longest(tokens));
            begins(class) && next.is_none_or(|it| it.class == Class::Mark && !it.is("-"))
        };
        match () {
            () if is(&words.none) || begins(&words.none_of) => Self::Nothing,
            () if begins(&words.declining) => Self::Declining,
            () if is(&words.all) || is(&words.both) => Self::All,
            () if begins(&words.other) => Self::Other,
            () if begins(&words.undecided) => Self::Undecided,
            () if begins(&words.negative_labels) => Self::Negative,
            () => Self::Ordinary,
        }
    }

    /// It cannot be chosen beside another option.
    pub fn is_exclusive(self) -> bool {
        matches!(self, Self::Nothing | Self::Declining)
    }

    /// The words that name an option of this kind, whatever its label.
    pub fn names(self, lexicon: &Lexicon) -> Option<&Words> {
        let words = &lexicon.choice;
        match self {
            Self::Ordinary => None,
            Self::All => Some(&words.all),
            Self::Other => Some(&words.other),
            Self::Undecided => Some(&words.undecided),
            Self::Nothing | Self::Negative => Some(&words.none),
            Self::Declining => Some(&words.declining),
        }
    }
}
