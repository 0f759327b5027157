//! Every key of a form file. The loader refuses any other, and the schema for editors is made
//! from these tables.

use strum::VariantNames;

use self::Shape::{
    Any, Count, Either, Flag, Id, Keyword, Limit, List, Map, OneOrMany, Text, Translated,
};
use crate::form::{Level, ReviewPlatform};

/// A key's name, the shape of its value and a description for editors.
pub type Key = (&'static str, Shape, &'static str);

#[derive(Clone, Copy)]
pub enum Shape {
    Any,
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
    ("access", Keyword(AccessKey::VARIANTS), "Who may start the form."),
    ("subject", WORDS, "Tells one request from another. It may use {{ }}."),
    ("owners", Map(MEMBERS, &[]), "Who may use /form on this form."),
    ("auditors", Map(MEMBERS, &[]), "Who may read and export this form's records."),
    ("anonymous", Flag, "A reference stands for the person wherever records are shown."),
    ("mandatory", Flag, "The person cannot cancel, withdraw or stop reminders."),
    ("offer_previous", Flag, "Offers the person's last submission."),
    ("keep", Text, "A submission survives erasure for this long, such as 6 years."),
    ("webhook", Either(&Text, &Map(WEBHOOK, &[])), "A webhook's name, or none."),
    ("multiple", Flag, "One person may submit the form again and again."),
    ("cooldown", Text, "The wait after a rejection, such as 14 days."),
    ("retention", Text, "Erase this long after the last activity, such as 2 years."),
    ("include", OneOrMany(&Text), "Files in the forms folder, whose groups come first."),
    ("review", Map(REVIEW, &[]), "Who reads submissions, and where."),
    ("groups", List(&Map(GROUP, &["name", "fields"])), "The questions, in groups."),
    ("steps", List(&Map(STEP, &["name"])), "What follows the person's submission."),
];

#[derive(Clone, Copy, PartialEq, strum::EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum AccessKey {
    Invite,
    Open,
    Public,
}

#[rustfmt::skip]
pub const MEMBERS: &[Key] = &[
    ("discord", OneOrMany(&Id), "Ids of roles or users."),
    ("slack", OneOrMany(&Id), "Ids of user groups or users."),
];

#[rustfmt::skip]
pub const WEBHOOK: &[Key] = &[
    ("name", Text, "crm sends to INTAKE_WEBHOOK_CRM_URL. Leave out for the general address."),
    ("private", Flag, "Sends private answers too."),
    ("events", OneOrMany(&Text), "Only these events, such as form.submitted."),
    WHEN,
    ("body", Any, "Keys and their expressions, sent in place of the record."),
];

#[rustfmt::skip]
pub const STEP: &[Key] = &[
    NAME, LABEL, WHEN,
    ("fill", OneOrMany(&Text), "The groups that the step's person answers."),
    ("decide", Flag, "The step approves or rejects."),
    ("by", Text, "A person field, or requester.manager."),
    ("review", Map(STEP_REVIEW, &[]), "Who takes the step, in place of the form's reviewers."),
    ("alongside", Flag, "Opens together with the step before."),
    ("due", Text, "A length such as 3 days, or an expression for a date."),
    ("reveal", OneOrMany(&Text), "Private fields that the step's people may see."),
];

#[rustfmt::skip]
pub const REVIEW: &[Key] = &[
    TEAM,
    ("decide", Flag, "False leaves out Approve and Reject."),
    WHEN,
    ("platform", Keyword(ReviewPlatform::VARIANTS), "Where submissions are reviewed."),
    ("discord", Map(DISCORD, &[]), "Ids on Discord."),
    ON_SLACK,
];

/// Roles are granted once, at the end, so a step has no `grant`.
#[rustfmt::skip]
pub const STEP_REVIEW: &[Key] = &[
    TEAM,
    ("discord", Map(STEP_DISCORD, &[]), "Ids on Discord."),
    ON_SLACK,
];

const TEAM: Key = ("team", WORDS, "Who the person is told will read it.");
const ON_SLACK: Key = ("slack", Map(SLACK, &[]), "Ids on Slack.");
pub const STEP_DISCORD: &[Key] = &[CHANNEL, REVIEWERS];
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
    ("default", Any, "A value, or {{ }}, that is offered as one tap."),
    ("fixed", Flag, "Given at the start. The person sees it and cannot change it."),
    ("hidden", Flag, "Given or computed. The person and the model never see it."),
    ("from_link", Flag, "A public link's query may give this hidden field."),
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
    Person,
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
            Self::Person => &[("among", Map(MEMBERS, &[]), "Who may be named.")],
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
