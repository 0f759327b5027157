//! The verbs of `/form`.

use crate::chat::{Parameter, ParameterKind as Kind, Verb};

const FORM: Parameter = Parameter::new("form", Kind::Form, "parameter-form");
const USER: Parameter = Parameter::new("user", Kind::User, "parameter-user");
const PEOPLE: Parameter = Parameter::new("targets", Kind::People, "parameter-user").optional();
const DUE: Parameter = Parameter::new("due", Kind::Text, "parameter-due").optional();
const FILE: Parameter = Parameter::new("file", Kind::File, "parameter-file");
const ID: Parameter = Parameter::new("id", Kind::Word, "parameter-id");
const FORMATS: Kind = Kind::Choice(&[("xlsx", "Excel"), ("csv", "CSV"), ("json", "JSON")]);
const FORMAT: Parameter = Parameter::new("format", FORMATS, "parameter-format").optional();

const fn verb(name: &'static str, help: &'static str, parameters: &'static [Parameter]) -> Verb {
    Verb {
        name,
        help,
        parameters,
    }
}

static VERBS: &[Verb] = &[
    verb("start", "command-start", &[FORM, PEOPLE, DUE]),
    verb("status", "command-status", &[FORM.optional()]),
    verb("cancel", "command-cancel", &[FORM, USER]),
    verb("list", "command-list", &[]),
    verb("panel", "command-panel", &[FORM]),
    verb("publish", "command-publish", &[FILE]),
    verb("get", "command-get", &[FORM]),
    verb("preview", "command-preview", &[FORM]),
    verb("close", "command-close", &[FORM]),
    verb("open", "command-open", &[FORM]),
    verb("export", "command-export", &[FORM, FORMAT]),
    verb("audit", "command-audit", &[ID]),
    verb("stats", "command-stats", &[FORM]),
    verb("erase", "command-erase", &[USER]),
    verb("retry", "command-retry", &[]),
];

pub fn verbs() -> impl Iterator<Item = &'static Verb> {
    VERBS.iter()
}
