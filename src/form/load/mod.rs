//! From files to a [`Form`]. Every stage notes its mistakes and carries on.

mod compile;
mod field;
mod group;
pub(super) mod keys;
mod kind;
mod lint;
mod options;
mod order;
mod period;
mod settings;
mod source;
mod yaml;
mod yaml_value;

pub use group::{DEFAULT_ENTRIES, RESERVED};
pub use source::Source;

use self::{group::GroupReader, yaml_value::YamlMap};
use super::{Form, FormId};

/// Of the `parts`, only the groups are used. Unless they are `complete`, expressions go
/// unchecked, since every name from a missing part would be reported as well.
fn form(id: FormId, own: &YamlMap<'_>, parts: &[YamlMap<'_>], complete: bool) -> Option<Form> {
    let mut reader = GroupReader::new(settings::read(id, own));
    for file in parts.iter().chain([own]) {
        reader.add_groups(file);
    }
    if parts.is_empty() && complete {
        own.require("groups");
    }
    if !complete || reader.is_oversized() {
        return None;
    }
    let (mut form, diagnostics) = (reader.form, own.whole.diagnostics);
    compile::expressions(&mut form, &reader.groups, &reader.fields);
    form.logic.order = order::tasks(&form, diagnostics);
    lint::types::check(&mut form, diagnostics);
    Some(form)
}
