//! One form in several languages. The loader reads the file once for each, so a translation is a
//! whole [`Form`], and nothing that uses a form has to know of languages.

use std::{
    collections::{BTreeMap, HashSet},
    sync::{Arc, OnceLock},
};

use super::Form;
use crate::{
    text::{Language, fold},
    value::Kind,
};

/// Empty for a form of one language.
#[derive(Clone, Debug, Default)]
pub(super) struct Translations {
    /// In the order of `languages`. These have no translations of their own.
    all: Arc<[Form]>,
    /// The same, each made on first use and able to reach the others.
    in_use: Vec<OnceLock<Arc<Form>>>,
}

impl Translations {
    pub fn forget_those_in_use(&mut self) {
        self.in_use.fill(OnceLock::new());
    }
}

impl Form {
    /// The same form with that language's texts, or with its first language's if it lacks that one.
    pub fn in_language(self: &Arc<Self>, language: Language) -> Arc<Self> {
        let index = self.languages.iter().position(|it| *it == language);
        let index = index.unwrap_or(0);
        if self.languages[index] == self.language {
            return self.clone();
        }
        let Translations { all, in_use } = &self.translations;
        let make = || Arc::new(Self::among(all, index).in_part_of(self));
        in_use[index].get_or_init(make).clone()
    }

    /// The same form with its required `fixed` fields asked, for one person who plays every part.
    pub fn asking_fixed_fields(self: &Arc<Self>) -> Arc<Self> {
        if !self.fields().any(|it| it.must_be_given()) {
            return self.clone();
        }
        let mut form = Self::with_fixed_asked(self);
        let all = self.translations.all.iter().map(Self::with_fixed_asked);
        form.translations.all = all.collect();
        form.translations.forget_those_in_use();
        Arc::new(form)
    }

    fn with_fixed_asked(form: &Self) -> Self {
        let mut form = form.clone();
        for field in form.groups.iter_mut().flat_map(|it| &mut it.fields) {
            field.fixed &= field.hidden || !field.required;
        }
        form
    }

    /// The language of the bot's own sentences, which is another if the bot lacks `language`.
    pub fn spoken_language(&self) -> Language {
        self.locale.spoken()
    }

    /// The message of the rule with this [`super::BrokenRule::id`], in this form's language.
    pub fn rule_message<'a>(&'a self, id: &'a str) -> &'a str {
        let rules = |form: &'a Self| form.logic.fields.iter().flat_map(|it| &it.rules);
        let mut pairs = rules(self.in_first_language()).zip(rules(self));
        let found = pairs.find(|(original, _)| original.message == id);
        found.map_or(id, |(_, translated)| &translated.message)
    }

    pub(super) fn in_first_language(&self) -> &Self {
        &self.in_each_language()[0]
    }

    pub(super) fn in_each_language(&self) -> &[Self] {
        match &*self.translations.all {
            [] => std::slice::from_ref(self),
            all => all,
        }
    }

    /// Joins the forms, one for each of their `languages`, and gives the one in `language`.
    pub(super) fn join(mut forms: Vec<Self>, language: Language) -> Self {
        if forms.len() == 1 {
            return forms.remove(0);
        }
        Self::share_privacy(&mut forms);
        let index = forms.iter().position(|it| it.language == language);
        Self::among(&forms.into(), index.unwrap_or(0))
    }

    pub(super) fn in_part_of(self, other: &Self) -> Self {
        let (part, known) = (other.part, other.known.clone());
        Self {
            part,
            known,
            ..self
        }
    }

    fn among(all: &Arc<[Self]>, index: usize) -> Self {
        Self {
            translations: Translations {
                all: all.clone(),
                in_use: vec![OnceLock::new(); all.len()],
            },
            ..all[index].clone()
        }
    }
}

/// Lets people name an option by its label in any language, unless that could mean another option.
pub(super) fn share_option_labels(forms: &mut [Form]) {
    let [first, _, ..] = &*forms else { return };
    for number in 0..first.logic.fields.len() {
        // By folded label: the option's index and the label, unless two options have it.
        let mut labels = BTreeMap::new();
        for form in forms.iter() {
            for (index, option) in form.field_at(number).kind.options().iter().enumerate() {
                let known = labels.entry(fold(&option.label));
                let known = known.or_insert_with(|| Some((index, option.label.clone())));
                known.take_if(|(owner, _)| *owner != index);
            }
        }
        for form in forms.iter_mut() {
            let (Kind::Choice(options) | Kind::MultiChoice(options) | Kind::Ranking(options)) =
                &mut form.field_at_mut(number).kind
            else {
                continue;
            };
            let words = options
                .iter()
                .flat_map(|it| it.also.iter().chain([&it.value, &it.label]));
            let taken: HashSet<String> = words.map(|word| fold(word)).collect();
            let free = labels.iter().filter(|(folded, _)| !taken.contains(*folded));
            for (index, label) in free.filter_map(|(_, owner)| owner.as_ref()) {
                options[*index].also.push(label.clone());
            }
        }
    }
}
