//! The text box, and the control beside it, that suit the open question.

use crate::{interview::Asking, value::Kind, wording::catalogue::fixed};

/// Usual names of text fields, and what browsers call the same thing.
const AUTOCOMPLETE: [(&[&str], &str); 8] = [
    (&["name", "full_name", "your_name"], "name"),
    (&["first_name", "given_name"], "given-name"),
    (&["last_name", "family_name", "surname"], "family-name"),
    (&["company", "organisation", "organization"], "organization"),
    (&["job_title"], "organization-title"),
    (&["address", "street_address"], "street-address"),
    (&["city", "town"], "address-level2"),
    (&["postcode", "postal_code", "zip"], "postal-code"),
];

pub struct Composer {
    pub is_shown: bool,
    pub label: String,
    pub placeholder: &'static str,
    pub is_private: bool,
    pub is_long: bool,
    pub keyboard: &'static str,
    pub autocomplete: &'static str,
    pub capitals: &'static str,
    pub checks_spelling: bool,
}

pub enum Helper {
    None,
    /// The type of an `input`.
    Picker(&'static str),
    Files {
        accept: String,
        takes_several: bool,
        limit: u64,
    },
}

impl Composer {
    pub fn new(asking: Option<&Asking>, is_shown: bool, has_choices: bool) -> Self {
        let kind = asking.filter(|it| it.wants_a_value).map(|it| &it.kind);
        let is_private = asking.is_some_and(|it| it.is_masked);
        // A number pad has no minus sign, and no letters for a unit.
        let (keyboard, autocomplete) = match kind {
            Some(Kind::Email) => ("email", "email"),
            Some(Kind::Phone) => ("tel", "tel"),
            Some(Kind::Url) => ("url", "url"),
            Some(Kind::Country) => ("text", "country-name"),
            Some(Kind::Integer(it)) if is_positive(it.bounds.min) => ("numeric", "off"),
            Some(Kind::Number(it)) if is_positive(it.bounds.min) => ("decimal", "off"),
            Some(Kind::Money { bounds, .. }) if is_positive(bounds.min) => ("decimal", "off"),
            _ => ("text", asking.map_or("off", |it| by_name(&it.name))),
        };
        let is_prose = keyboard == "text" && !is_private && kind != Some(&Kind::Iban);
        Self {
            is_shown,
            label: asking.map_or(fixed("web-your-reply").to_owned(), |it| it.label.clone()),
            placeholder: match has_choices {
                true if asking.is_none_or(|it| matches!(it.kind, Kind::File(_))) => {
                    fixed("web-or-write")
                }
                true => fixed("web-or-type"),
                false => fixed("web-type"),
            },
            is_private,
            is_long: matches!(kind, Some(Kind::LongText(_))),
            keyboard,
            // A browser's spelling check and its memory of answers may both leave the device.
            autocomplete: if is_private { "off" } else { autocomplete },
            checks_spelling: is_prose,
            capitals: if is_prose { "sentences" } else { "none" },
        }
    }
}

impl Helper {
    pub fn new(asking: Option<&Asking>) -> Self {
        match asking.filter(|it| it.wants_a_value).map(|it| &it.kind) {
            Some(Kind::Date(_)) => Self::Picker("date"),
            Some(Kind::Time(_)) => Self::Picker("time"),
            Some(Kind::DateTime(_)) => Self::Picker("datetime-local"),
            Some(Kind::File(rules)) => Self::Files {
                accept: Vec::from_iter(rules.accept.iter().map(|it| format!(".{it}"))).join(","),
                takes_several: rules.max_files > 1,
                limit: rules.max_size,
            },
            _ => Self::None,
        }
    }
}

fn is_positive(min: Option<rust_decimal::Decimal>) -> bool {
    min.is_some_and(|it| it.is_sign_positive())
}

fn by_name(field: &str) -> &'static str {
    let known = AUTOCOMPLETE
        .iter()
        .find(|(names, _)| names.contains(&field));
    known.map_or("off", |(_, token)| token)
}
