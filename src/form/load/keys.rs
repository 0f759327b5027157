//! Every key of a form file. The loader refuses any other, and the schema for editors is made
//! from these tables.

use strum::VariantNames;

use self::Shape::{
    Count, Either, Flag, Id, Keyword, Limit, List, Map, OneOrMany, Text, Translated,
};
use crate::form::{Access, Level, ReviewPlatform};

/// A key's name, the shape of its value and a description for editors.
pub type Key = (&'static str, Shape, &'static str);

#[derive(Clone, Copy)]
pub enum Shape {
    Text,
    /// This shape, or a map from languages to it.
    Translated(&'static Shape),
    Flag,
    Count,
    /// A number, a date, a time or a size.
    Limit,
    Id,
    Keyword(&'static [&'static str]),
    /// The keys, and the names of those that are required.
    Map(&'static [Key], &'static [&'static str]),
    /// A map whose keys depend on its `type`.
    Field,
    List(&'static Shape),
    OneOrMany(&'static Shape),
    Either(&'static Shape, &'static Shape),
}

/// Text that people read.
const WORDS: Shape = Translated(&Text);

#[rustfmt::skip]
pub const FORM: &[Key] = &[
    ("title", WORDS, "The form's name, as people see it."),
    ("description", WORDS, "What the form is for."),
    ("languages", OneOrMany(&Text), "Codes such as en and de. The first is the fallback."),
    ("locale", Text, "Such as en-GB. Sets date order, decimal mark and phone region."),
    ("timezone", Text, "Such as Europe/London. Sets what today means."),
    ("access", Keyword(Access::VARIANTS), "Who may start the form."),
    ("multiple", Flag, "One person may submit the form again and again."),
    ("cooldown", Text, "The wait after a rejection, such as 14 days."),
    ("retention", Text, "Erase this long after the last activity, such as 2 years."),
    ("include", OneOrMany(&Text), "Files in the forms folder, whose groups come first."),
    ("review", Map(REVIEW, &[]), "Who reads submissions, and where."),
    ("groups", List(&Map(GROUP, &["name", "fields"])), "The questions, in groups."),
];

#[rustfmt::skip]
pub const REVIEW: &[Key] = &[
    ("team", WORDS, "Who the person is told will read the submission."),
    ("decide", Flag, "False leaves out Approve and Reject."),
    ("platform", Keyword(ReviewPlatform::VARIANTS), "Where submissions are reviewed."),
    ("discord", Map(DISCORD, &[]), "Ids on Discord."),
    ("slack", Map(SLACK, &[]), "Ids on Slack."),
];

pub const DISCORD: &[Key] = &[CHANNEL, REVIEWERS, GRANT];
pub const SLACK: &[Key] = &[CHANNEL, REVIEWERS];
const CHANNEL: Key = ("channel", Id, "The id of the channel for review posts.");
const REVIEWERS: Key = ("reviewers", OneOrMany(&Id), "Who may review.");
const GRANT: Key = ("grant", OneOrMany(&Id), "Roles to give on approval.");

const NAME: Key = ("name", Text, "Letters, digits and underscores; unique.");
const LABEL: Key = ("label", WORDS, "What people see.");
const WHEN: Key = (
    "when",
    Text,
    "An expression. This applies while it is true.",
);

#[rustfmt::skip]
pub const GROUP: &[Key] = &[
    NAME, LABEL, WHEN,
    ("repeat", Map(REPEAT, &[]), "Asks the fields once for each entry of a list."),
    ("fields", List(&Shape::Field), "The questions."),
];

pub const REPEAT: &[Key] = &[
    ("min", Count, "The fewest entries."),
    ("max", Count, "The most entries."),
    ("count", Text, "An expression for the number of entries."),
];

const TYPE: Key = ("type", Keyword(Type::VARIANTS), "The kind of answer.");

const NOTE: &[Key] = &[NAME, TYPE, LABEL, WHEN];

/// The keys that the other types share.
#[rustfmt::skip]
pub const FIELD: &[Key] = &[
    NAME, TYPE, LABEL,
    ("ask", WORDS, "The question. It may use {{ }}."),
    ("help", WORDS, "Shown when the person asks for help."),
    ("required", Flag, "False lets the person skip the question."),
    ("required_when", Text, "An expression. The question can be skipped unless it is true."),
    WHEN,
    ("rules", OneOrMany(&Map(RULE, &["check", "message"])), "Checks on the answer."),
    ("private", Flag, "Kept from the model and from channels."),
    ("regulated", Flag, "Health, financial or government data; not for Discord."),
];

#[rustfmt::skip]
pub const RULE: &[Key] = &[
    ("check", Text, "An expression that a good answer makes true."),
    ("message", WORDS, "What the person is told otherwise."),
    ("level", Keyword(Level::VARIANTS), "The person may keep an answer despite a warning."),
];

#[rustfmt::skip]
pub const OPTION: &[Key] = &[
    ("value", Text, "What expressions and exports use."),
    LABEL, WHEN,
    ("also", Translated(&OneOrMany(&Text)), "Other words that people use for the option."),
];

const OPTION_LIST: Shape = List(&Either(&Text, &Map(OPTION, &["value"])));
const OPTIONS: Key = ("options", OPTION_LIST, "What the person picks from.");
const MIN: Key = ("min", Limit, "Inclusive. A date may be `today`.");
const MAX: Key = ("max", Limit, MIN.2);

#[derive(
    Clone, Copy, PartialEq, strum::Display, strum::EnumIter, strum::EnumString, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Type {
    Text,
    LongText,
    Integer,
    Number,
    Money,
    Boolean,
    Choice,
    MultiChoice,
    Ranking,
    Rating,
    Date,
    Time,
    Datetime,
    Email,
    Phone,
    Url,
    Country,
    Iban,
    Consent,
    File,
    Computed,
    Note,
}

impl Type {
    #[rustfmt::skip]
    pub fn own_keys(self) -> &'static [Key] {
        match self {
            Self::Text | Self::LongText => &[
                ("min_length", Count, "In characters."),
                ("max_length", Count, "In characters."),
                ("pattern", Text, "A regular expression that the whole answer matches."),
            ],
            Self::Integer | Self::Number => &[
                MIN, MAX,
                ("unit", WORDS, "Such as km. Answers are converted into it."),
            ],
            Self::Money => &[
                ("currency", Text, "An ISO 4217 code. The default is the locale's."),
                ("other_currencies", Flag, "Takes a sum in any currency, unconverted."),
                MIN, MAX,
            ],
            Self::Choice | Self::MultiChoice => &[
                OPTIONS,
                ("other", Flag, "Adds the option Other, and the text field NAME_other."),
            ],
            Self::Ranking => &[OPTIONS],
            Self::Rating => &[
                MIN, MAX,
                ("min_label", WORDS, "What the lowest rating means."),
                ("max_label", WORDS, "What the highest rating means."),
            ],
            Self::Date | Self::Time | Self::Datetime => &[MIN, MAX],
            Self::Email => &[("resembles", Text, "The field that holds the person's name.")],
            Self::File => &[
                ("accept", OneOrMany(&Text), "File extensions."),
                ("max_size", Limit, "Such as 5 MB."),
                ("max_files", Count, "How many files the field takes."),
            ],
            Self::Computed => &[("value", Text, "The expression that gives the result.")],
            Self::Boolean | Self::Phone | Self::Url | Self::Country | Self::Iban
            | Self::Consent | Self::Note => &[],
        }
    }

    pub fn keys(self) -> impl Iterator<Item = &'static Key> {
        let shared = if self == Self::Note { NOTE } else { FIELD };
        shared.iter().chain(self.own_keys())
    }
}

pub fn names<'k>(keys: impl IntoIterator<Item = &'k Key>) -> Vec<&'static str> {
    keys.into_iter().map(|(name, ..)| *name).collect()
}
