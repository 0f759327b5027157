//! The keys of one field or group, as an importer sets them.

use serde_json::{Map, Value as Json, json};

use super::{
    Locator,
    condition::{Predicate, Scale},
    items, string, words,
};
use crate::form::{limits, phrasing};

/// A question too long to be its own label is cut to this.
const CUT_LABEL: usize = 80;
const RATING_STEPS: i64 = 11;

#[derive(Default)]
pub struct Block {
    pub origin: Locator,
    pub keys: Map<String, Json>,
    pub when: Predicate,
    pub notes: Vec<String>,
    /// What `check` had against the condition, which is kept all the same.
    pub doubt: Option<String>,
}

impl Block {
    pub fn named(origin: &Locator, name: &str) -> Self {
        let mut block = Self {
            origin: origin.clone(),
            ..Self::default()
        };
        block.set("name", name);
        block
    }

    pub fn field(origin: &Locator, name: &str, kind: &str) -> Self {
        let mut field = Self::named(origin, name);
        field.set("type", kind);
        field
    }

    pub fn text(&self, key: &str) -> &str {
        self.keys
            .get(key)
            .and_then(Json::as_str)
            .unwrap_or_default()
    }

    /// What its answers are, by its type and its options.
    pub fn scale(&self) -> Scale {
        let options = self.keys.get("options").map_or(&[][..], items).iter();
        let values = options.map(|it| string(it.get("value").unwrap_or(it)).to_owned());
        match self.text("type") {
            "boolean" | "consent" => Scale::Boolean,
            "choice" => Scale::OneOf(values.collect()),
            "multi_choice" => Scale::SeveralOf(values.collect()),
            "integer" | "number" | "money" | "rating" => Scale::Number,
            _ => Scale::Other,
        }
    }

    /// Null and empty text leave the key as it is.
    pub fn set(&mut self, key: &str, value: impl Into<Json>) {
        let value = value.into();
        if !value.is_null() && value != "" {
            self.keys.insert(key.to_owned(), value);
        }
    }

    /// Sets a text that may be long, in one language or in several.
    pub fn set_text(&mut self, key: &str, text: &Json) {
        let cut = words::each(text, |text| words::shortened(text, limits::TEXT_LENGTH));
        if cut != *text {
            self.omit(format!(
                "`{key}` is cut to {} characters",
                limits::TEXT_LENGTH
            ));
        }
        self.set(key, cut);
    }

    pub fn set_label(&mut self, label: Json) {
        if label != phrasing::label(self.text("name")) {
            self.set("label", label);
        }
    }

    /// Puts the question, or the note, in its author's own words, which may hold `{{ }}`.
    pub fn ask(&mut self, question: &Json) {
        if self.text("type") == "note" {
            return self.set_text("label", question);
        }
        let label = words::each(question, |text| {
            let label = words::label(&words::without_expressions(text));
            match text.chars().count() > limits::LABEL_LENGTH {
                true => words::shortened(&label, CUT_LABEL),
                false => label.trim_end_matches([':', ' ']).to_owned(),
            }
        });
        let is_sentence = |text: &&str| text.contains('?') || text.ends_with(['.', '!']);
        let asks_itself = label == *question && words::versions(&label).iter().all(is_sentence);
        self.set_label(label);
        if !asks_itself && self.text("type") != "computed" {
            self.set_text("ask", question);
        }
    }

    /// Sets the help of a question. A note has none, so it says the words itself.
    pub fn explain(&mut self, question: &str, help: &str) {
        match self.text("type") {
            "note" | "consent" => self.ask(&json!(format!("{question}\n{help}").trim())),
            _ => {
                self.ask(&json!(question));
                self.set_text("help", &json!(words::without_expressions(help)));
            }
        }
    }

    /// Makes it a rating, or a whole number if there are too many steps for buttons.
    pub fn rate(&mut self, min: i64, max: i64, ends: [&Json; 2]) {
        let fits = (1..RATING_STEPS).contains(&max.saturating_sub(min));
        self.set("type", if fits { "rating" } else { "integer" });
        self.set("min", min);
        self.set("max", max);
        if fits {
            self.set("min_label", words::each(ends[0], words::label));
            self.set("max_label", words::each(ends[1], words::label));
        }
    }

    pub fn require(&mut self, required: bool) {
        if !required && !["note", "computed"].contains(&self.text("type")) {
            self.set("required", false);
        }
    }

    /// Call it once `when` is set.
    pub fn require_when(&mut self, condition: &Predicate) {
        match self.when.and(&!condition.clone()) == Predicate::NEVER {
            true => {}
            false if *condition == Predicate::NEVER => self.require(false),
            false => self.set("required_when", condition.code().text),
        }
    }

    pub fn add_rule(&mut self, check: impl ToString, message: impl Into<Json>) {
        let rule = json!({"check": check.to_string(), "message": message.into()});
        if let Json::Array(rules) = self.keys.entry("rules").or_insert(json!([])) {
            rules.push(rule);
        }
    }

    /// Limits how many options of a multiple choice may be picked.
    pub fn limit_ticks(&mut self, min: Option<u64>, max: Option<u64>) {
        let name = self.text("name").to_owned();
        if let Some(min @ 2..) = min {
            let message = format!("Pick at least {min}.");
            self.add_rule(format!("{name} | length >= {min}"), message);
        }
        if let Some(max) = max {
            let message = format!("Pick at most {max}.");
            self.add_rule(format!("{name} | length <= {max}"), message);
        }
    }

    pub fn omit(&mut self, reason: impl Into<String>) {
        self.notes.push(reason.into());
    }
}
