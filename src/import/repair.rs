//! Gives up as little of a draft as will put a mistake right that `intake check` has found.

use std::mem;

use serde_json::{Value as Json, json};

use super::{block::Block, condition::Predicate, draft::FormDraft, string, words, yaml::Owner};

/// What [`Predicate::excused`] does, for a condition that is already text.
const EXCUSE: &str = "true and (";

impl FormDraft {
    pub fn repair(&mut self, owner: &Owner, why: &str) {
        let group = &mut self.groups[owner.group];
        let Some(index) = owner.field else {
            group.heading.repair(owner, why);
            return;
        };
        if group
            .fields
            .get_mut(index)
            .is_some_and(|field| !field.repair(owner, why))
        {
            let field = group.fields.remove(index);
            self.omit(&field.origin, format!("it is left out: {why}"));
        }
    }
}

impl Block {
    /// False if the whole field has to go.
    fn repair(&mut self, Owner { key, item, .. }: &Owner, why: &str) -> bool {
        let label = self
            .keys
            .get("label")
            .filter(|it| it.to_string().contains("{{ "));
        let plain_label = label.map(|it| words::each(it, words::without_expressions));
        let is_unexcused = |when: &Json| when.as_str().is_some_and(|it| !it.starts_with(EXCUSE));
        let list = self.keys.get_mut(key).and_then(Json::as_array_mut);
        let listed = list.zip(*item).filter(|(list, item)| *item < list.len());
        let note = match (key.as_str(), listed) {
            ("when", _) if self.doubt.is_none() => {
                self.when = mem::take(&mut self.when).excused();
                self.doubt = Some(format!("its condition is kept, but look at it: {why}"));
                return true;
            }
            ("when", _) => {
                (self.when, self.doubt) = (Predicate::ALWAYS, None);
                "its condition is left out, so it always applies".to_owned()
            }
            ("rules", Some((rules, item))) => {
                let rule = rules.remove(item);
                if rules.is_empty() {
                    self.keys.shift_remove(key);
                }
                format!("the rule {} is left out", rule["check"])
            }
            ("options", Some((options, item))) if is_unexcused(&options[item]["when"]) => {
                let option = &mut options[item];
                option["when"] = format!("{EXCUSE}{})", string(&option["when"])).into();
                format!("look at the condition of the option {}", option["value"])
            }
            ("options", Some((options, item))) if options[item].get("when").is_some() => {
                options[item]
                    .as_object_mut()
                    .map(|keys| keys.shift_remove("when"));
                format!("the option {} is always offered", options[item]["value"])
            }
            ("options", _) => {
                self.keys
                    .retain(|key, _| key != "options" && key != "other");
                self.set("type", "text");
                "it is asked as text".to_owned()
            }
            ("value", _) => {
                self.set(key, "none");
                "its calculation is left out, so it has no value".to_owned()
            }
            ("required_when", _) => {
                self.keys.shift_remove(key);
                self.require(false);
                "it is always optional".to_owned()
            }
            ("repeat", _) => {
                self.set(key, json!({"min": 1}));
                "its number of entries is left to the person".to_owned()
            }
            ("label", _) if plain_label.is_some() => {
                self.set(key, plain_label);
                "it does not show the answers that it mentions".to_owned()
            }
            ("name" | "type", _) => return false,
            _ => {
                self.keys.shift_remove(key);
                format!("`{key}` is left out")
            }
        };
        self.omit(format!("{note}: {why}"));
        true
    }
}
