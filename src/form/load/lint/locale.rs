//! The ways in which a country's code passes for a language's.

use iso_currency::Country;

use crate::{form::mistake::quoted, value::Locale};

/// Languages with many countries, whose codes are also those of countries.
const WIDESPREAD: [&str; 5] = ["DE", "ES", "FR", "NL", "PT"];

/// `UK` is Ukrainian, `CA` is Catalan, and `SV` is Swedish and not El Salvador.
pub fn confusion(written: &str, locale: &Locale) -> Option<String> {
    let full = locale.to_string();
    let (language, region) = full.split_once('-')?;
    let code = language.to_uppercase();
    let country = match code.as_str() {
        "UK" => "GB",
        "EU" => "EU",
        code => code.parse::<Country>().ok().map(|_| code)?,
    };
    let usual = language.parse::<Locale>().ok()?;
    let is_bare = written.eq_ignore_ascii_case(language);
    let shown = quoted(written);
    if is_bare && region != country {
        let example = if country == "EU" { "IE" } else { country };
        return Some(format!(
            "{shown} reads as the language of {full}, not as a country; write both, language \
             first, such as {full} or en-{example}"
        ));
    }
    let is_at_home = usual == *locale || usual.to_string().ends_with(&code) || region == code;
    let is_swapped = WIDESPREAD.contains(&region) || region == country;
    (is_swapped && !is_at_home).then(|| {
        let meant = match region == country {
            true => format!("en-{country}"),
            false => format!("{}-{country}", region.to_lowercase()),
        };
        format!("{shown} reads `{language}` as the language; did you mean `{meant}`?")
    })
}
