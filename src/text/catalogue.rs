//! Looks up sentences in the Fluent catalogues under `locales/`.

use std::{
    collections::HashMap,
    sync::{LazyLock, OnceLock},
};

pub use fluent_bundle::FluentValue;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

use super::Language;

pub(super) static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");
/// Each catalogue is loaded when it is first spoken.
static CATALOGUES: LazyLock<Vec<(Language, OnceLock<Catalogue>)>> = LazyLock::new(|| {
    Language::built_in()
        .map(|it| (it, OnceLock::new()))
        .collect()
});

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Messages with no arguments, formatted once.
    fixed: HashMap<&'static str, String>,
}

impl Catalogue {
    /// A test finds any mistake in a catalogue, so the rest of a faulty file is simply used.
    fn load(language: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
        // Isolation marks would travel with a reference or an address that somebody copies.
        bundle.set_use_isolating(false);
        let files = LOCALES.get_dir(language).into_iter().flat_map(Dir::files);
        let catalogues = files.filter(|file| file.path().extension().is_some_and(|it| it == "ftl"));
        let mut ids = Vec::new();
        for source in catalogues.filter_map(|file| file.contents_utf8()) {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            ids.extend(
                source
                    .lines()
                    .filter_map(|line| Some(line.split_once(" =")?.0)),
            );
        }
        let mut catalogue = Self {
            bundle,
            fixed: HashMap::new(),
        };
        let fixed = ids
            .into_iter()
            .filter_map(|id| Some((id, catalogue.format(id, None)?)));
        catalogue.fixed = fixed.collect();
        catalogue
    }

    fn format(&self, id: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let sentence = self.bundle.format_pattern(pattern, arguments, &mut errors);
        errors.is_empty().then(|| sentence.into_owned())
    }
}

/// The current language's catalogue, and then English for whatever that one lacks.
fn catalogues() -> impl Iterator<Item = &'static Catalogue> {
    [Language::current(), Language::ENGLISH]
        .into_iter()
        .filter_map(|language| {
            let (_, catalogue) = CATALOGUES.iter().find(|(it, _)| *it == language)?;
            Some(catalogue.get_or_init(|| Catalogue::load(language.code())))
        })
}

/// A message with no arguments.
pub fn fixed(id: &'static str) -> &'static str {
    catalogues()
        .find_map(|it| it.fixed.get(id))
        .map_or(id, String::as_str)
}

/// All of a language's messages that have no arguments. Unlike speaking the language, this does
/// not keep its catalogue in memory.
pub fn all_fixed(language: Language) -> HashMap<&'static str, String> {
    Catalogue::load(language.code()).fixed
}

pub fn format<'a>(
    id: &'static str,
    arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
) -> String {
    let arguments: FluentArgs<'a> = arguments.into_iter().collect();
    let sentence = catalogues().find_map(|it| it.format(id, Some(&arguments)));
    sentence.unwrap_or_else(|| id.to_owned())
}

/// A message as a `String`. An argument is a string or a count.
#[macro_export]
macro_rules! plain {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::catalogue::format($id, [
            $((stringify!($name), $crate::text::catalogue::FluentValue::from($value))),*
        ])
    };
}
