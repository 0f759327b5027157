//! A form's region and a person's language: what is read, day and month order, and decimal mark.

use std::{fmt, str::FromStr};

use super::region::is_country_code;
use crate::text::{Language, Lexicon, listed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Locale {
    language: Language,
    region: String,
    /// The person's language, on a form that has more to speak than English.
    spoken: Option<Language>,
}

#[derive(Debug, thiserror::Error)]
#[error("a locale is a language and a country, such as en-GB")]
pub struct LocaleError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DateOrder {
    DayFirst,
    MonthFirst,
    /// Both are in use, or the year usually leads.
    Either,
}

/// Each known language, with the country assumed when a tag names none.
const LANGUAGES: &str = "af-ZA am-ET ar-SA az-AZ be-BY bg-BG bn-BD bs-BA ca-ES cs-CZ cy-GB da-DK \
    de-DE el-GR en-US es-ES et-EE eu-ES fa-IR fi-FI fil-PH fr-FR ga-IE gl-ES gu-IN he-IL hi-IN \
    hr-HR hu-HU hy-AM id-ID is-IS it-IT ja-JP ka-GE kk-KZ km-KH kn-IN ko-KR lb-LU lo-LA lt-LT \
    lv-LV mi-NZ mk-MK ml-IN mn-MN mr-IN ms-MY mt-MT my-MM nb-NO ne-NP nl-NL nn-NO no-NO pa-IN \
    pl-PL pt-BR ro-RO ru-RU si-LK sk-SK sl-SI sq-AL sr-RS sv-SE sw-KE ta-IN te-IN th-TH tl-PH \
    tr-TR uk-UA ur-PK uz-UZ vi-VN zh-CN zu-ZA";

const DECIMAL_POINT_LANGUAGES: &str = "am|ar|bn|cy|en|fa|fil|ga|gu|he|hi|ja|km|kn|ko|mi|ml|mn|mr|\
    ms|mt|my|ne|pa|si|sw|ta|te|th|tl|ur|zh|zu";

impl Locale {
    /// The same locale, for a person who reads and writes this language.
    pub fn speaking(&self, language: Language) -> Self {
        Self {
            spoken: Some(language),
            ..self.clone()
        }
    }

    /// The built-in language in which values are shown.
    pub fn spoken(&self) -> Language {
        let built_in = self.spoken.filter(|it| it.is_built_in());
        built_in.unwrap_or(Language::ENGLISH)
    }

    /// The person's language, and then the locale's own if it is another that is built in.
    pub fn reading_languages(&self) -> Vec<Language> {
        let own = Some(self.language).filter(|it| *it != self.spoken() && it.is_built_in());
        [self.spoken()].into_iter().chain(own).collect()
    }

    pub(super) fn language(&self) -> Language {
        self.language
    }

    pub(super) fn knows_the_persons_language(&self) -> bool {
        self.spoken.is_some()
    }

    /// Those of [`Self::reading_languages`].
    pub(super) fn lexicons(&self) -> Vec<&'static Lexicon> {
        self.reading_languages()
            .into_iter()
            .map(Lexicon::of)
            .collect()
    }

    /// ISO 3166 alpha-2.
    pub(super) fn region(&self) -> &str {
        &self.region
    }

    /// The language and region whose habits the person is taken to have.
    fn personal(&self) -> (Language, &str) {
        let other = self.spoken.filter(|it| *it != self.language);
        let at_home = other.and_then(|it| Some((it, usual_region(it.code())?)));
        at_home.unwrap_or((self.language, &self.region))
    }

    pub(super) fn date_order(&self) -> DateOrder {
        match [self.region(), self.personal().1].map(date_order) {
            [own, personal] if own == personal => own,
            _ => DateOrder::Either,
        }
    }

    /// The person's.
    pub(super) fn decimal_mark(&self) -> char {
        decimal_mark(self.personal())
    }

    /// Whether the person and the form would read "1.500" differently.
    pub(super) fn has_two_decimal_marks(&self) -> bool {
        self.decimal_mark() != decimal_mark((self.language, &self.region))
    }

    pub(super) fn uses_am_pm(&self) -> bool {
        self.personal().0 == Language::ENGLISH
    }
}

fn usual_region(language: &str) -> Option<&'static str> {
    let mut known = LANGUAGES.split(' ').filter_map(|it| it.split_once('-'));
    Some(known.find(|(it, _)| it.eq_ignore_ascii_case(language))?.1)
}

fn date_order(region: &str) -> DateOrder {
    match region {
        "US" | "PH" | "PR" => DateOrder::MonthFirst,
        "CA" | "CN" | "HU" | "JP" | "KR" | "LT" | "MN" | "TW" => DateOrder::Either,
        _ => DateOrder::DayFirst,
    }
}

fn decimal_mark((language, region): (Language, &str)) -> char {
    let point = listed(DECIMAL_POINT_LANGUAGES, language.code())
        || listed("CH|LI|MX|US|PR|DO|GT|HN|NI|PA|PE|SV", region);
    if point { '.' } else { ',' }
}

impl Default for Locale {
    fn default() -> Self {
        Self {
            language: Language::ENGLISH,
            spoken: None,
            region: "US".to_owned(),
        }
    }
}

impl FromStr for Locale {
    type Err = LocaleError;

    fn from_str(tag: &str) -> Result<Self, LocaleError> {
        let tag = tag.trim();
        let (language, region) = match tag.split_once(['-', '_']) {
            Some((language, region)) => (language, Some(region)),
            None => (tag, None),
        };
        let usual_region = usual_region(language).ok_or(LocaleError)?;
        let region = region.unwrap_or(usual_region).to_ascii_uppercase();
        if !is_country_code(&region) {
            return Err(LocaleError);
        }
        Ok(Self {
            language: language.parse().map_err(|_| LocaleError)?,
            spoken: None,
            region,
        })
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.language, self.region)
    }
}
