//! What is known about a token. `locales/en/conversation.yaml` explains each class of words.

use std::ops::BitOr;

use Tag::*;
use serde::Deserialize;
use strum::VariantArray;

/// A word that steers. Of several in a message the first here wins: "help me find a human".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Human,
    Language,
    Skip,
    Back,
    Cancel,
    Submit,
    Status,
    Forms,
    Change,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Tag {
    // Around control words. English ones, as far as `Contacting`, work in every language.
    Command,
    Later,
    Add,
    Contacting,
    AroundRequest,
    Keeping,
    Another,
    Enough,
    Removing,

    // Harmless words.
    Courtesy,
    SignOff,
    Punctuation,
    Framing,
    Placing,
    Filler,
    Arranging,
    BesideAmount,
    BesideOption,
    Opinion,
    Either,

    // Words that turn a value round, or put an answer right.
    Negation,
    Contrary,
    Contrast,
    InsteadOf,
    Correcting,
    Apology,
    Retracting,

    // Questions and small talk.
    QuestionMark,
    QuestionWord,
    Enquiring,
    Auxiliary,
    Modal,
    Subject,
    Requesting,
    Why,
    Stalling,
    SmallTalk,
    AboutForm,
    Pointing,

    // Text answers.
    Introducing,
    MyNameIs,
    AlsoName,
    Grammar,
    FirstPerson,
    Past,
    NilAnswer,
    NotAName,
    InsideName,
    Abbreviation,
    CompanyEnding,
    Signature,
    Continuing,

    // Putting an answer off.
    Evading,
    Deferring,
    Postponing,
    AroundDeferral,

    // Fields.
    NameField,
    PersonField,
    OrganisationField,
    CodeField,
    TimeField,
    BeforeCommand,
    Setting,
    Linking,
    LinkingChange,
    Unspecific,
    Generic,
    TypeNoun,
    Preposition,
    Direction,
    Counting,
    Article,
    Conjunction,
    Last,
    Every,
    Rate,
    Multiplying,
    Claim,

    // Code works out the rest.
    /// It is in one of the classes above, and is more than an [`Tags::ORDINARY`] word.
    Known,
    Mark,
    Digits,
    /// No space divides it from the token before.
    Glued,
    /// The later part of "Chi-town" or "A12".
    WordPart,
    LowerCase,
    /// "IT" and "US", which are no pronouns.
    Acronym,
    /// A mark between phrases, and no part of one.
    Divider,
    OpensSentence,
    /// The "sorry" or "no," that a message begins with.
    OpeningApology,
    /// In a clause such as "is it remote?", which gives no answer.
    InQuestion,
    /// In a clause such as "could you make it remote?".
    InRequest,
    /// A length of time: "week", "monthly".
    Duration,
}

/// A set of tags and controls, written `Courtesy | Punctuation`.
#[derive(Clone, Copy, Default)]
pub struct Tags(u128);

impl Tags {
    /// The words that may surround any answer or request.
    pub const HARMLESS: Self = Self::of(&[Courtesy, Framing, Placing, Filler]);

    /// These may surround a value too.
    pub const BESIDE_VALUE: Self =
        Self::of(&[Arranging, Correcting, Requesting, Introducing, Opinion]);

    /// Any name or answer may have such a word, so it says nothing of a message's language.
    pub const ORDINARY: Self = Self::of(&[
        InsideName,
        Abbreviation,
        CompanyEnding,
        Evading,
        Deferring,
        Postponing,
        AroundDeferral,
        TimeField,
    ]);

    pub const fn of(tags: &[Tag]) -> Self {
        match tags {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u32 | Self::of(rest).0),
        }
    }

    pub fn has(self, any: impl Into<Self>) -> bool {
        self.0 & any.into().0 != 0
    }

    pub fn set(&mut self, tags: impl Into<Self>, is_on: bool) {
        let bits = tags.into().0;
        self.0 = if is_on { self.0 | bits } else { self.0 & !bits };
    }
}

impl From<Tag> for Tags {
    fn from(tag: Tag) -> Self {
        Self(1 << tag as u32)
    }
}

const _: () = assert!(Tag::VARIANTS.len() + Control::VARIANTS.len() <= u128::BITS as usize);

/// Controls take the bits at the other end from tags.
impl From<Control> for Tags {
    fn from(control: Control) -> Self {
        Self(1 << (u128::BITS - 1 - control as u32))
    }
}

impl<T: Into<Tags>> BitOr<T> for Tags {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Tags>> BitOr<T> for Tag {
    type Output = Tags;

    fn bitor(self, other: T) -> Tags {
        Tags::from(self) | other
    }
}
