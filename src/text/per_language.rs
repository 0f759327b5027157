//! A YAML file that each language may have under `locales/`, parsed when it is first needed.

use std::{error::Error, sync::OnceLock};

use serde::de::DeserializeOwned;

use super::{Language, catalogue::LOCALES};

pub struct PerLanguage<T> {
    file: &'static str,
    parsed: OnceLock<Vec<(Language, OnceLock<T>)>>,
}

impl<T: DeserializeOwned> PerLanguage<T> {
    pub const fn new(file: &'static str) -> Self {
        Self {
            file,
            parsed: OnceLock::new(),
        }
    }

    /// A language that lacks the file gets English's.
    pub fn of(&self, language: Language) -> &T {
        let file = |language| LOCALES.get_file(format!("{language}/{}", self.file));
        let all = self.parsed.get_or_init(|| {
            let having = Language::built_in().filter(|it| file(*it).is_some());
            having.map(|it| (it, OnceLock::new())).collect()
        });
        let entry = |language| all.iter().find(|(it, _)| *it == language);
        let (language, parsed) = entry(language)
            .or_else(|| entry(Language::ENGLISH))
            .expect("English has every file");
        parsed.get_or_init(|| {
            let source = file(*language).map_or(&[][..], |it| it.contents());
            from_yaml(source)
                .unwrap_or_else(|error| panic!("locales/{language}/{}: {error}", self.file))
        })
    }
}

/// Goes by way of JSON's tree, because the YAML reader adds much code for each type that it fills.
pub(super) fn from_yaml<T: DeserializeOwned>(source: &[u8]) -> Result<T, Box<dyn Error>> {
    let options = serde_saphyr::options! { strict_booleans: true };
    let tree: serde_json::Value = serde_saphyr::from_slice_with_options(source, options)?;
    Ok(serde_json::from_value(tree)?)
}
