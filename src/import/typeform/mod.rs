//! The body of Typeform's `GET /forms/{id}`.

mod logic;

use std::{collections::HashMap, rc::Rc, sync::LazyLock};

use regex::Regex;
use serde_json::{Value as Json, json};

use super::{
    ImportError, Locator,
    block::Block,
    code::Code,
    condition::{Predicate, Scale, TestedField},
    draft::FormDraft,
    items,
    jumps::{END, JumpRoute},
    string, within_limit, words,
};
use crate::{
    form::{limits, mistake::quoted},
    text::Language,
};

/// A longer condition is worked out once, in a computed field, and then named.
const LONGEST_CONDITION: usize = 400;
/// The screen that Typeform adds to advertise itself.
const OWN_ENDING: &str = "default_tys";

static RECALL: LazyLock<Regex> = LazyLock::new(|| words::regex(r"\{\{(\w+:[^{}]+)\}\}"));

#[derive(Default)]
struct TypeformImporter<'a> {
    draft: FormDraft,
    route: JumpRoute,
    /// The actions of each field, by its `ref`.
    logic: HashMap<&'a str, Vec<&'a Json>>,
    /// The number of the step that each `ref` names.
    steps: HashMap<&'a str, usize>,
    /// The questions that have been passed so far, by `ref`.
    questions: HashMap<&'a str, AskedQuestion<'a>>,
    /// The value so far of each variable, such as `score`.
    variables: Vec<(&'a str, Code)>,
}

struct AskedQuestion<'a> {
    subject: Rc<TestedField>,
    choices: &'a [Json],
}

/// One screen. Its `parent` is the group, matrix or address that it is in.
struct TypeformStep<'a> {
    field: &'a Json,
    parent: Option<&'a Json>,
    /// The fields whose logic runs after it.
    owners: Vec<&'a Json>,
}

pub fn read(form: &Json) -> Option<Result<FormDraft, ImportError>> {
    let is_field = |field: &Json| {
        field["type"].is_string() && field.get("title").or(field.get("ref")).is_some()
    };
    items(&form["fields"])
        .iter()
        .any(is_field)
        .then(|| import(form))
}

fn import(form: &Json) -> Result<FormDraft, ImportError> {
    let mut steps = Vec::new();
    flatten(items(&form["fields"]), None, &mut steps);
    let endings = items(&form["thankyou_screens"]);
    within_limit(steps.len() + endings.len())?;
    let mut importer = TypeformImporter::default();
    let fields = steps.iter().map(|step| step.field).chain(endings);
    importer.steps = fields.map(reference).zip(1..).collect();
    importer.start(form);
    let mut parent = None;
    for (step, position) in steps.iter().zip(1..) {
        let origin = Locator::titled("question", position, &step.field["title"]);
        if step.parent != parent {
            parent = step.parent;
            let title =
                parent.map(|it| words::without_expressions(&importer.text(&origin, &it["title"])));
            let name = title.as_deref().map_or("questions".into(), words::name);
            importer.draft.start_group(&origin, &name, &json!(title));
        }
        importer.step(step, &origin);
    }
    importer.finish(endings, steps.len());
    Ok(importer.draft)
}

/// A `group` has a screen of its own. Other holders of fields jump only after their last field.
fn flatten<'a>(fields: &'a [Json], parent: Option<&'a Json>, steps: &mut Vec<TypeformStep<'a>>) {
    for field in fields {
        let inner = items(&field["properties"]["fields"]);
        let has_screen = inner.is_empty() || field["type"] == "group";
        let parent = if inner.is_empty() {
            parent
        } else {
            Some(field)
        };
        let owners = Vec::from_iter(has_screen.then_some(field));
        steps.push(TypeformStep {
            field,
            parent,
            owners,
        });
        flatten(inner, parent, steps);
        if let Some(last) = steps.last_mut().filter(|_| !has_screen) {
            last.owners.push(field);
        }
    }
}

fn reference(field: &Json) -> &str {
    string(field.get("ref").unwrap_or(&field["id"]))
}

impl<'a> TypeformImporter<'a> {
    fn start(&mut self, form: &'a Json) {
        let (top, welcome) = (Locator::default(), &form["welcome_screens"][0]);
        self.draft.title = string(&form["title"]).to_owned();
        let welcome = [&welcome["title"], &welcome["properties"]["description"]];
        self.draft.description = welcome
            .map(|it| self.text(&top, it))
            .join("\n")
            .trim()
            .to_owned();
        self.draft
            .languages
            .extend(string(&form["settings"]["language"]).parse::<Language>());
        for hidden in items(&form["hidden"]) {
            self.draft
                .omit(&top, format!("the hidden field {hidden} is left out"));
        }
        for entry in items(&form["logic"]) {
            let owner = if entry["type"] == "hidden" {
                ""
            } else {
                string(&entry["ref"])
            };
            if !owner.is_empty() && !self.steps.contains_key(owner) {
                self.draft.omit(
                    &top,
                    format!(
                        "the logic of {} is left out, because there is no such question",
                        quoted(owner)
                    ),
                );
            }
            self.logic
                .entry(owner)
                .or_default()
                .extend(items(&entry["actions"]));
        }
        for (name, value) in form["variables"].as_object().into_iter().flatten() {
            self.variables.push((name, Code::atom(value)));
        }
        self.route.arrive(|always| always);
        self.leave(&[""], &top);
    }

    fn step(&mut self, step: &TypeformStep<'a>, origin: &Locator) {
        let (source, properties) = (step.field, &step.field["properties"]);
        let mut title = self.text(origin, &source["title"]);
        let help = self.text(origin, &properties["description"]);
        let holds_fields = !items(&properties["fields"]).is_empty();
        let is_silent = holds_fields && help.is_empty() && source["type"] != "matrix";
        let name = self.draft.claim(&name(source, &title, holds_fields));
        let mut field = Block::field(origin, &name, "note");
        field.when = self.arrive(origin, &name);
        if field.when == Predicate::NEVER && !is_silent {
            field.omit("no jump leads to it, so it is never asked");
        }
        if !holds_fields && !["statement", "group"].contains(&string(&source["type"])) {
            let required = source["validations"]["required"] == true;
            let subject = TestedField::new(&name, self.set_type(&mut field, source));
            if field.text("type") != "note" {
                field.require(required);
                self.route.asks(&subject, required);
                let choices = items(&properties["choices"]);
                self.questions
                    .insert(reference(source), AskedQuestion { subject, choices });
            }
        }
        if source.get("attachment").is_some() {
            field.omit("its picture or video is left out");
        }
        if field.text("type") == "consent" {
            title = words::without_expressions(&title);
        }
        field.explain(&title, &help);
        if !is_silent {
            self.draft.add(field);
        }
        let owners = Vec::from_iter(
            step.owners
                .iter()
                .map(|it| reference(it))
                .filter(|it| !it.is_empty()),
        );
        self.leave(&owners, origin);
    }

    fn arrive(&mut self, origin: &Locator, name: &str) -> Predicate {
        let draft = &mut self.draft;
        self.route.arrive(|reached| match reached.code() {
            code if code.text.len() > LONGEST_CONDITION => draft
                .compute(origin, &format!("reaches_{name}"), &code)
                .into(),
            _ => reached,
        })
    }

    /// An ending that only some people see has something to tell them, so it becomes a note.
    fn finish(&mut self, endings: &'a [Json], questions: usize) {
        self.draft
            .start_group(&Locator::default(), "ending", &Json::Null);
        for (ending, number) in endings.iter().zip(1..) {
            let origin = Locator {
                position: questions + number,
                name: format!("ending {number}"),
            };
            let when = self.arrive(&origin, "ending");
            self.route.leave(vec![(Predicate::ALWAYS, END)]);
            if reference(ending) == OWN_ENDING {
                continue;
            } else if when.is_constant() {
                self.draft.omit(
                    &origin,
                    "it is left out, since Intake ends a form in its own words",
                );
                continue;
            }
            let mut note = Block::field(&origin, &self.draft.claim("ending_note"), "note");
            let [title, text] = [&ending["title"], &ending["properties"]["description"]]
                .map(|it| self.text(&origin, it));
            note.explain(&title, &text);
            note.when = when;
            self.draft.add(note);
        }
        for (name, value) in std::mem::take(&mut self.variables) {
            if serde_json::from_str::<Json>(&value.text).is_err() {
                self.draft.compute(&Locator::default(), name, &value);
            }
        }
    }

    fn text(&mut self, origin: &Locator, text: &Json) -> String {
        words::template(&words::plain(string(text)), &RECALL, |recalled| {
            let found = match recalled.split_once(':')? {
                ("field", name) => self.questions.get(name).map(|it| it.subject.name.clone()),
                ("var", name) => Some(self.variable(name, origin).text),
                _ => None,
            };
            if found.is_none() {
                self.draft.omit(
                    origin,
                    format!("its mention of {} is left out", quoted(recalled)),
                );
            }
            found
        })
    }

    fn set_type(&mut self, field: &mut Block, source: &Json) -> Scale {
        let (properties, validations) = (&source["properties"], &source["validations"]);
        match string(&source["type"]) {
            "multiple_choice" | "picture_choice" | "dropdown" | "ranking" | "checkbox" => {
                return self.choice(field, source);
            }
            kind @ ("opinion_scale" | "rating" | "nps") => {
                let min = i64::from(kind == "rating" || properties["start_at_one"] == true);
                let steps =
                    properties["steps"]
                        .as_i64()
                        .unwrap_or(if kind == "rating" { 5 } else { 11 });
                let (max, labels) = (steps.clamp(1, 1_000) + min - 1, &properties["labels"]);
                field.rate(min, max, [&labels["left"], &labels["right"]]);
                return Scale::Whole {
                    min: Some(min),
                    max: Some(max),
                };
            }
            "number" => {
                let [min, max] = ["min_value", "max_value"].map(|key| validations[key].as_i64());
                field.set("type", "integer");
                field.set("min", min);
                field.set("max", max);
                return Scale::Whole { min, max };
            }
            // Where logic reads it, its author expects some people to decline.
            "legal" if validations["required"] == true && !self.is_read(reference(source)) => {
                field.set("type", "consent")
            }
            "yes_no" | "legal" => {
                field.set("type", "boolean");
                return Scale::Boolean;
            }
            kind @ ("short_text" | "long_text") => {
                field.set("type", kind.trim_start_matches("short_"));
                field.set("max_length", validations["max_length"].clone());
            }
            same @ ("date" | "email") => field.set("type", same),
            "phone_number" => field.set("type", "phone"),
            "website" => field.set("type", "url"),
            "file_upload" => field.set("type", "file"),
            kind @ ("payment" | "calendly" | "google_calendar") => {
                field.omit(format!(
                    "a {} step cannot be taken in a chat, so it is only shown",
                    quoted(kind)
                ));
            }
            kind => {
                field.set("type", "text");
                field.omit(format!("the type {} is asked as text", quoted(kind)));
            }
        }
        Scale::Other
    }

    fn choice(&mut self, field: &mut Block, source: &Json) -> Scale {
        let (properties, choices) = (
            &source["properties"],
            items(&source["properties"]["choices"]),
        );
        if choices.len() > limits::OPTIONS {
            field.set("type", "text");
            field.omit(format!(
                "it has over {} options, so it is asked as text",
                limits::OPTIONS
            ));
            return Scale::Other;
        }
        let labels = choices
            .iter()
            .map(|it| words::without_expressions(&self.text(&field.origin, &it["label"])));
        let mut values = words::distinct(Vec::from_iter(labels).iter().map(String::as_str));
        field.set("options", values.clone());
        if source["type"] == "ranking" {
            field.set("type", "ranking");
            return Scale::Other;
        }
        if source["type"] == "picture_choice" {
            field.omit("its options are shown without their pictures");
        }
        if properties["allow_other_choice"] == true {
            self.draft.allow_other(field, &mut values);
        }
        if properties["allow_multiple_selection"] != true {
            field.set("type", "choice");
            return Scale::OneOf(values);
        }
        field.set("type", "multi_choice");
        let [min, max] =
            ["min_selection", "max_selection"].map(|key| source["validations"][key].as_u64());
        field.limit_ticks(min, max);
        Scale::SeveralOf(values)
    }
}

/// The `ref` if its author chose it, and otherwise words from the title.
fn name(field: &Json, title: &str, holds_fields: bool) -> String {
    static GENERATED: LazyLock<Regex> =
        LazyLock::new(|| words::regex("^([0-9a-fA-F-]{16,}|[0-9A-Z]{26}|)$"));
    match string(&field["ref"]) {
        chosen if !GENERATED.is_match(chosen) => chosen.to_owned(),
        _ if holds_fields || field["type"] == "statement" => "note".to_owned(),
        _ => words::name(title),
    }
}
