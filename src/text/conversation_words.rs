//! The classes of words that steer a conversation and stand around its answers. `conversation.yaml`
//! says what each is for.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Words, catalogue::LOCALES};

static ENGLISH: LazyLock<ConversationWords> = LazyLock::new(|| {
    let file = LOCALES
        .get_file("en/conversation.yaml")
        .expect("English is built in");
    serde_saphyr::from_slice(file.contents()).expect("the built-in words are valid")
});

impl ConversationWords {
    pub fn english() -> &'static Self {
        &ENGLISH
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConversationWords {
    pub commands: ControlWords,
    pub requests: ControlWords,
    pub contacting: Words,
    pub steering: Words,
    pub social: Words,
    pub with_social: Words,
    pub closing: Words,
    pub punctuation: Words,
    pub framing: Words,
    pub placing: Words,
    pub filler: Words,
    pub arranging: Words,
    pub with_amounts: Words,
    pub with_options: Words,
    pub refusing: Words,
    pub replacing: Words,
    pub opinion: Words,
    pub either: Words,
    pub negation: Words,
    pub contrary: Words,
    pub contrast: Words,
    pub correcting: Words,
    pub apologising: Words,
    pub retracting: Words,
    pub retracted: Words,
    pub stalling: Words,
    pub with_stalling: Words,
    pub asking: Words,
    pub enquiring: Words,
    pub auxiliary: Words,
    pub modal: Words,
    pub subject: Words,
    pub requesting: Words,
    pub why: Words,
    pub introducing: Words,
    pub surnames: Words,
    pub sentence: Words,
    pub first_person: Words,
    pub past: Words,
    pub meta: Words,
    pub nil_answers: Words,
    pub not_a_name: Words,
    pub naming: Words,
    pub organisations: Words,
    pub numbering: Words,
    pub joining: Words,
    pub preposition: Words,
    pub direction: Words,
    pub counting: Words,
    pub article: Words,
    pub continuing: Words,
    pub conjunction: Words,
    pub abbreviations: Words,
    pub company_endings: Words,
    pub before_a_change: Words,
    pub setting: Words,
    pub linking: Words,
    pub linking_a_change: Words,
    pub unspecific: Words,
    pub general: Words,
    pub ordinals: Vec<Words>,
    pub last: Words,
    pub endings: Vec<String>,
    pub related: Vec<Words>,
    pub email_nouns: Words,
    pub phone_nouns: Words,
    pub every: Words,
    pub periods: Vec<PeriodWords>,
    pub multiplying: Words,
    pub keeping: Words,
    pub signatures: Words,
    pub removing: Words,
    pub another: Words,
    pub enough: Words,
    pub later: Words,
    pub add: Words,
    pub claims: Words,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ControlWords {
    pub back: Words,
    pub skip: Words,
    pub help: Words,
    pub status: Words,
    pub change: Words,
    pub submit: Words,
    pub cancel: Words,
    pub forms: Words,
    pub human: Words,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PeriodWords {
    pub names: Words,
    /// "Monthly", for a month.
    pub rate: Words,
    pub in_a_year: Option<u32>,
}
