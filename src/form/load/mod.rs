//! From files to a [`Form`]. Every stage notes its mistakes and carries on.

mod compile;
mod field;
mod group;
pub(super) mod keys;
mod kind;
mod languages;
mod lint;
mod options;
mod order;
mod period;
mod settings;
mod source;
mod steps;
mod webhook;
mod yaml;
mod yaml_value;

pub use group::{DEFAULT_ENTRIES, RESERVED};
pub use source::Source;

use self::{
    group::GroupReader,
    languages::Languages,
    yaml::Node,
    yaml_value::{YamlMap, YamlValue},
};
use super::{Form, FormId, expression::Patterns, mistake::Diagnostics, translation};

/// A form's files, parsed.
struct Documents<'a> {
    id: &'a FormId,
    own: &'a Node,
    /// Only their groups are used.
    parts: &'a [Node],
    /// Without every part, expressions go unchecked, or each name in a missing part would be a
    /// mistake too.
    complete: bool,
    diagnostics: &'a Diagnostics,
}

impl Documents<'_> {
    /// `None` if there is any mistake.
    fn load(&self) -> Option<Form> {
        let listed = &languages::read(&top(self.own, self.diagnostics, Languages::ENGLISH)?);
        let patterns = Patterns::default();
        let forms = listed.iter().map(|&current| {
            let languages = Languages { listed, current };
            (languages.spoken()).speak(|| self.load_in(languages, &patterns))
        });
        let forms = forms.collect::<Option<Vec<_>>>();
        let mut forms = forms.filter(|_| self.diagnostics.is_clean())?;
        translation::share_option_labels(&mut forms);
        Some(Form {
            warnings: self.diagnostics.warnings(),
            ..Form::join(forms, listed[0])
        })
    }

    fn load_in(&self, languages: Languages<'_>, patterns: &Patterns) -> Option<Form> {
        let own = top(self.own, self.diagnostics, languages)?;
        let mut reader = GroupReader::new(settings::read(self.id, &own), patterns);
        for part in self.parts {
            reader.add_groups(&top(part, self.diagnostics, languages)?);
        }
        reader.add_groups(&own);
        if self.parts.is_empty() && self.complete {
            own.require("groups");
        }
        if !self.complete || reader.is_oversized() {
            return None;
        }
        let (mut form, written) = reader.finish(&own)?;
        steps::read(&mut form, &own, patterns);
        compile::settings(&mut form, &own, patterns);
        compile::expressions(&mut form, &written, patterns);
        settings::check_together(&form, &own);
        lint::audience::check(&form, self.diagnostics);
        form.logic.order = order::tasks(&form, self.diagnostics);
        lint::types::check(&mut form, self.diagnostics);
        compile::count_limits(&mut form, &written, patterns);
        Some(form)
    }
}

fn top<'a>(
    node: &'a Node,
    diagnostics: &'a Diagnostics,
    languages: Languages<'a>,
) -> Option<YamlMap<'a>> {
    YamlValue {
        node,
        diagnostics,
        languages,
    }
    .map("a form", keys::FORM)
}
