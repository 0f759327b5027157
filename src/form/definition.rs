//! A form after loading.

use std::{fmt, str::FromStr, sync::Arc};

use jiff::{Span, Timestamp, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use super::{
    Known, Members, Mistake, Slot, Step, Webhook, logic::Logic, translation::Translations,
};
use crate::{
    text::{Language, folded_words},
    value::{Context, Kind, Locale},
};

/// A form file's stem.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FormId(String);

#[derive(Debug, thiserror::Error)]
#[error(
    "a form's name is 1 to 40 letters, digits, spaces, dots, dashes or underscores, \
     and starts with a letter or a digit"
)]
pub struct FormIdError;

impl FormId {
    /// Short enough to ride in a button beside a role and a date.
    pub const MAX_LENGTH: usize = 40;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Lets the loader go on to a badly named file's other mistakes.
    pub(super) fn placeholder() -> Self {
        Self(String::new())
    }
}

impl FromStr for FormId {
    type Err = FormIdError;

    fn from_str(stem: &str) -> Result<Self, FormIdError> {
        // macOS saves an accent in a file's name as a character of its own.
        let is_accent = |c: char| ('\u{300}'..='\u{36f}').contains(&c);
        let allowed = |c: char| c.is_alphanumeric() || is_accent(c) || "-_. ".contains(c);
        let fits = (1..=Self::MAX_LENGTH).contains(&stem.chars().count());
        (fits && stem.starts_with(char::is_alphanumeric) && stem.chars().all(allowed))
            .then(|| Self(stem.to_owned()))
            .ok_or(FormIdError)
    }
}

impl fmt::Display for FormId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Debug)]
pub struct Form {
    pub id: FormId,
    pub title: String,
    pub description: Option<String>,
    /// Never empty. The first is the fallback.
    pub languages: Vec<Language>,
    /// The one of `languages` that the texts are in.
    pub language: Language,
    pub locale: Locale,
    pub timezone: TimeZone,
    pub access: Access,
    /// `access: public`: open to members, and on the web to anybody.
    pub public: bool,
    pub anonymous: bool,
    pub mandatory: bool,
    pub offer_previous: bool,
    pub multiple: bool,
    pub cooldown: Option<Span>,
    pub retention: Option<Span>,
    pub keep: Option<Span>,
    pub owners: Members,
    pub auditors: Members,
    pub webhook: Webhook,
    pub review: Review,
    /// With none, `review` is the one step.
    pub steps: Vec<Step>,
    /// Every part's. [`Self::shows`] says what one person may be told of.
    pub groups: Vec<Group>,
    /// What the author should hear of, though the form works: missing translations.
    pub warnings: Vec<Mistake>,
    pub(super) logic: Logic,
    pub(super) translations: Translations,
    /// The step whose groups are asked; `None` for the requester's.
    pub(super) part: Option<usize>,
    pub(super) known: Arc<Known>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Invite,
    Open,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub team: Option<String>,
    pub decide: bool,
    /// Where submissions are posted and decided; by default, on the platform that the person used.
    pub platform: Option<ReviewPlatform>,
    pub discord: ReviewSettings,
    pub slack: ReviewSettings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum ReviewPlatform {
    Discord,
    Slack,
}

/// One platform's ids. `grant` is always empty for Slack.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReviewSettings {
    pub channel: Option<String>,
    pub reviewers: Vec<String>,
    pub grant: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Group {
    pub name: String,
    pub label: String,
    /// What one entry is called: "Expense" in the group "Expenses".
    pub entry_label: String,
    /// The step that fills the group; `None` for the requester.
    pub step: Option<usize>,
    pub repeat: Option<Repeat>,
    /// Without the notes, which only an evaluation gives.
    pub fields: Vec<Field>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub min: usize,
    pub max: usize,
    /// An expression sets the number of entries, so the person can neither add nor remove one.
    pub counted: bool,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    pub label: String,
    pub kind: Kind,
    /// Whatever the other answers are. [`super::Item::required`] allows for `required_when`.
    pub required: bool,
    /// The author's question, with any `{{ }}` as written.
    pub ask: Option<String>,
    pub help: Option<String>,
    /// Includes what the field inherits from the answers that its expressions read.
    pub sensitivity: Sensitivity,
    /// A private answer decides whether the field has a value, so a masked line would give that
    /// answer away. Wherever private answers are masked, this field is left out.
    pub presence_is_private: bool,
    /// The field that holds the name which this address should resemble, defaults applied.
    pub resembles: Option<String>,
    /// Set on an integer that is asked as a scale.
    pub rating: Option<Rating>,
    pub other: Option<Other>,
    /// The group's step.
    pub step: Option<usize>,
    /// Given at the start and shown, but not the person's to change.
    pub fixed: bool,
    /// Given or computed, and kept from the person and the model.
    pub hidden: bool,
    /// A public link's query may give it.
    pub from_link: bool,
    /// Whom a `person` field may name.
    pub among: Option<Members>,
    /// The words of its label and name, folded, so that a message is compared with them cheaply.
    pub words: Arc<[String]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    pub min: i64,
    pub max: i64,
    pub min_label: Option<String>,
    pub max_label: Option<String>,
}

/// A choice's "Other".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Other {
    /// The option's value.
    pub option: String,
    /// The name of the text field that is asked when the option is picked.
    pub field: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sensitivity {
    Plain,
    Private,
    Regulated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Level {
    Error,
    Warning,
}

impl Group {
    pub(super) fn slot(&self, field: &str, entry: usize) -> Slot {
        Slot {
            field: field.to_owned(),
            entry: self.repeat.map(|_| (self.name.clone(), entry)),
        }
    }
}

impl Field {
    /// A required field with nothing else set.
    pub(super) fn new(name: String, label: String, kind: Kind) -> Self {
        Self {
            words: folded_words(&format!("{label} {name}")).into(),
            name,
            label,
            kind,
            required: true,
            ask: None,
            help: None,
            sensitivity: Sensitivity::Plain,
            presence_is_private: false,
            resembles: None,
            rating: None,
            other: None,
            step: None,
            fixed: false,
            hidden: false,
            from_link: false,
            among: None,
        }
    }

    /// Whether the value is kept from the model and from channels. Files always are.
    pub fn is_private(&self) -> bool {
        self.sensitivity > Sensitivity::Plain || matches!(self.kind, Kind::File(_))
    }
}

impl Form {
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.groups.iter().flat_map(|group| &group.fields)
    }

    /// In constant time.
    pub fn field(&self, name: &str) -> Option<(&Group, &Field)> {
        let number = *self.logic.field_numbers.get(name)?;
        Some((self.group_of(number), self.field_at(number)))
    }

    /// The repeating group of this name, in constant time.
    pub fn repeating_group(&self, name: &str) -> Option<&Group> {
        self.groups.get(*self.logic.list_numbers.get(name)?)
    }

    /// Whether the field's value is money, given or computed.
    pub fn holds_money(&self, field: &Field) -> bool {
        let number = self.logic.field_numbers.get(&field.name);
        matches!(field.kind, Kind::Money { .. })
            || number.is_some_and(|number| self.logic.fields[*number].currency.is_some())
    }

    pub fn today(&self, now: Timestamp) -> Date {
        self.timezone.to_datetime(now).date()
    }

    pub fn context(&self, now: Timestamp) -> Context<'_> {
        Context {
            locale: &self.locale,
            today: self.today(now),
        }
    }
}
