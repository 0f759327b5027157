//! From YAML trees to a [`Form`]. Every step notes its mistakes and carries on.

mod conditions;
mod field;
mod file_schema;
mod group;
mod kind;
mod link;
mod locale;
mod mapping;
mod misreading;
mod options;
mod order;
mod pattern;
mod period;
mod samples;
mod settings;
mod trial;

pub use file_schema::file_schema;
pub use group::{DEFAULT_ENTRIES, RESERVED};
pub use mapping::Text;

use self::{group::Draft, mapping::Mapping};
use super::{
    Form, FormId,
    mistake::Report,
    yaml::{self, Node},
};

/// One file, whose top-level keys are known to be a form's.
pub struct Document(Mapping);

impl Document {
    pub fn parse(text: &str, file: usize, report: &mut Report) -> Option<Self> {
        let root = yaml::parse(text, file, report)?;
        let top = root.mapping("a form", report)?;
        if report.is_for_author() {
            misreading::check(&root, text, report);
        }
        top.allow_only(settings::KEYS, report);
        Some(Self(top))
    }

    pub fn includes(&self, report: &mut Report) -> Vec<Text> {
        let names = self.0.get("include").map_or(&[][..], Node::one_or_many);
        names.iter().filter_map(|name| name.text(report)).collect()
    }
}

/// Of the `parts`, only the groups are used. Unless they are `complete`, expressions go
/// unchecked, since every name from a missing part would be reported as well.
pub fn form(
    id: Option<FormId>,
    own: &Document,
    parts: &[Document],
    complete: bool,
    report: &mut Report,
) -> Option<Form> {
    let mut form = settings::read(id.unwrap_or_else(FormId::placeholder), &own.0, report);
    let mut draft = Draft::new(&form.locale);
    for document in parts.iter().chain([own]) {
        draft.add_groups(&document.0, report);
    }
    if parts.is_empty() && complete {
        own.0.require("groups", report);
    }
    if !complete || draft.is_oversized() {
        return None;
    }
    link::link(&mut form, draft, report);
    Some(form)
}
