//! Which field a person's words refer to.

use crate::{
    form::{Field, Group, Item, Slot},
    interview::{
        scene::Scene,
        words::{Word, is_among, is_phrase, words},
    },
    value::Kind,
};

const FILLER: &str = "my the our your a an of for to in on is do you";
/// Too general to point at one field by themselves.
const GENERAL: &str = "number name date time type amount new";

pub struct Names<'a> {
    scene: Scene<'a>,
    fields: Vec<Named<'a>>,
}

pub struct Named<'a> {
    pub field: &'a Field,
    /// Absent while a `when` hides the field.
    pub item: Option<&'a Item<'a>>,
    label: Vec<String>,
    name: Vec<String>,
    /// May be said along with those: its group, its entry's number, a word for its type.
    extra: Vec<String>,
}

pub fn keywords(text: &str) -> Vec<String> {
    let all = words(text).into_iter().map(|word| word.text);
    all.filter(|word| !is_among(word, FILLER)).collect()
}

/// Allows for a plural, a possessive, and one slip in a long word.
pub fn same_word(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|word| word.trim_end_matches("'s").trim_end_matches('s'));
    a == b
        || a.len().max(b.len()) >= 6
            && a.len().abs_diff(b.len()) <= 1
            && strsim::osa_distance(a, b) <= 1
}

fn has(list: &[String], word: &str) -> bool {
    list.iter().any(|listed| same_word(listed, word))
}

impl<'a> Named<'a> {
    fn new(group: &Group, field: &'a Field, item: Option<&'a Item<'a>>) -> Self {
        let mut extra = keywords(match field.kind {
            Kind::Email => "address",
            Kind::Phone => "number",
            _ => "",
        });
        if let Some((_, index)) = item.and_then(|item| item.slot.entry.as_ref()) {
            extra.extend(keywords(&group.label));
            extra.push((index + 1).to_string());
            let ordinal = ["first", "second", "third", "fourth", "fifth"].get(*index);
            extra.extend(ordinal.map(|word| (*word).to_owned()));
        }
        Self {
            field,
            item,
            label: keywords(&field.label),
            name: keywords(&field.name),
            extra,
        }
    }

    fn owns(&self, word: &str) -> bool {
        has(&self.label, word) || has(&self.name, word)
    }

    fn fits(&self, phrase: &[String]) -> bool {
        phrase.iter().any(|word| self.owns(word))
            && phrase
                .iter()
                .all(|word| self.owns(word) || has(&self.extra, word))
    }

    /// Every word of its label, or of its name, is there.
    fn is_spelt_out(&self, said: &[String]) -> bool {
        let mut ways = [&self.label, &self.name].into_iter();
        ways.any(|way| !way.is_empty() && way.iter().all(|word| has(said, word)))
    }

    pub fn slot(&self) -> Option<&'a Slot> {
        self.item.map(|item| &item.slot)
    }
}

impl<'a> Names<'a> {
    pub fn new(scene: Scene<'a>) -> Self {
        let shown = scene
            .questions()
            .map(|item| Named::new(item.group, item.field, Some(item)));
        let mut fields: Vec<Named<'a>> = shown.collect();
        let applies: std::collections::HashSet<&str> =
            fields.iter().map(|it| it.field.name.as_str()).collect();
        for group in &scene.form.groups {
            let asked = group
                .fields
                .iter()
                .filter(|it| !matches!(it.kind, Kind::Computed));
            let hidden = asked.filter(|field| !applies.contains(field.name.as_str()));
            fields.extend(hidden.map(|field| Named::new(group, field, None)));
        }
        Self { scene, fields }
    }

    /// The fields that the phrase may name, narrowed as far as is reasonable.
    pub fn candidates(&self, phrase: &str) -> Vec<&Named<'a>> {
        let addressed = |it: &&Named<'a>| it.slot().is_some_and(|slot| slot.to_string() == phrase);
        if let Some(named) = self.fields.iter().find(addressed) {
            return vec![named];
        }
        let said = keywords(phrase);
        let mut found: Vec<_> = self.fields.iter().filter(|it| it.fits(&said)).collect();
        let preferences: [&dyn Fn(&Named<'a>) -> bool; 3] = [
            &|it| it.is_spelt_out(&said),
            &|it| it.slot().is_some_and(|slot| self.scene.is_focus(slot)),
            &|it| it.slot().is_some_and(|slot| slot.entry.is_none()),
        ];
        for prefer in preferences {
            if found.iter().any(|it| prefer(it)) {
                found.retain(|it| prefer(it));
            }
        }
        found
    }

    /// The fields whose answer is the phrase, as in "change Linux to Mac".
    pub fn answered(&self, phrase: &str) -> Vec<&Named<'a>> {
        let shown = |it: &Named<'a>| self.scene.shown(it.slot()?);
        let fields = self.fields.iter();
        fields
            .filter(|it| shown(it).is_some_and(|value| is_phrase(phrase, &value)))
            .collect()
    }

    pub fn spelt_out_in(&self, text: &str) -> Vec<&Named<'a>> {
        let said = keywords(text);
        self.fields
            .iter()
            .filter(|it| it.is_spelt_out(&said))
            .collect()
    }

    /// The fields that the text spells out, or has a word for that no other field shares.
    pub fn mentioned_in(&self, text: &str) -> Vec<&Named<'a>> {
        let mut said = keywords(text);
        let mut found = self.spelt_out_in(text);
        said.sort_unstable();
        said.dedup();
        for word in said
            .iter()
            .filter(|word| word.len() > 2 && !is_among(word, GENERAL))
        {
            let owners: Vec<_> = self.fields.iter().filter(|it| it.owns(word)).collect();
            if owners
                .windows(2)
                .all(|pair| pair[0].field.name == pair[1].field.name)
            {
                found.extend(owners);
            }
        }
        found
    }
}

/// How many telling words of the field's label are among these.
pub fn closeness(field: &Field, near: &[Word]) -> usize {
    let is_near = |word: &&String| near.iter().any(|it| same_word(&it.text, word));
    let label = keywords(&field.label);
    label
        .iter()
        .filter(|word| !is_among(word, GENERAL))
        .filter(is_near)
        .count()
}
