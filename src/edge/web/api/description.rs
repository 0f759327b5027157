//! `openapi.json`, from the handlers and their types.

use std::{collections::BTreeMap, sync::LazyLock};

use axum::Json;
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::{OpenApi, ToSchema};

use super::{
    LONGEST_KEY, ROOT, forms, messages,
    problem::{MEDIA_TYPE, Problem},
    records,
};
use crate::{
    chat::Network,
    state::{Status, StepStatus},
};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Intake",
        description = "Invite people, carry their turns, and read and erase records."
    ),
    paths(
        forms::list,
        forms::show,
        forms::invite,
        records::list,
        records::show,
        records::file,
        records::erase,
        messages::send,
    ),
    components(schemas(Problem))
)]
struct Api;

const ANY_REQUEST: [(&str, &str); 5] = [
    ("400", "The request cannot be read."),
    ("401", "The token is missing or wrong."),
    ("404", "There is no such thing."),
    (
        "429",
        "Too many requests. `Retry-After` says how many seconds to wait.",
    ),
    (
        "503",
        "The database or a platform failed. Try again, with the same `Idempotency-Key`.",
    ),
];

const ANY_POST: [(&str, &str); 4] = [
    (
        "410",
        "The `Idempotency-Key` was used for a record that has since been erased.",
    ),
    ("413", "The body or the text is too long."),
    ("415", "The body is not `application/json`."),
    (
        "422",
        "A value has a mistake, or the `Idempotency-Key` was used for a different request.",
    ),
];

/// A record, as exports and webhooks have it.
#[derive(Serialize, ToSchema)]
pub struct Record {
    id: String,
    form: String,
    version: u32,
    person: Person,
    status: Status,
    #[schema(required, format = DateTime)]
    submitted_at: Option<String>,
    /// `GET /forms/{form}` has their schema.
    #[schema(value_type = Object)]
    answers: Value,
    /// `interpreted` and `doubted`, by the answers that have them.
    flags: BTreeMap<String, Vec<String>>,
    #[schema(required)]
    decision: Option<Decision>,
    #[schema(required)]
    language: Option<String>,
    #[schema(required, format = DateTime)]
    completed_at: Option<String>,
    steps: Vec<Step>,
    round: Option<String>,
}

/// On an anonymous form, the record's reference stands for the id and the name.
#[derive(Serialize, ToSchema)]
struct Person {
    platform: Network,
    id: String,
    name: String,
}

#[derive(Serialize, ToSchema)]
struct Decision {
    by: Person,
    #[schema(format = DateTime)]
    at: String,
    #[schema(required)]
    reason: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Step {
    name: String,
    status: StepStatus,
    #[schema(required)]
    by: Option<Person>,
    #[schema(required, format = DateTime)]
    at: Option<String>,
    #[schema(required)]
    note: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Invited {
    /// The record's reference. Null on an anonymous form.
    #[schema(required)]
    id: Option<String>,
    status: Status,
    /// The person's own page. Null for a member, and on an anonymous form, whose link is mailed.
    #[schema(required)]
    link: Option<String>,
}

pub async fn serve() -> Json<&'static Value> {
    static DESCRIPTION: LazyLock<Value> = LazyLock::new(describe);
    Json(&DESCRIPTION)
}

fn describe() -> Value {
    let mut api = json!(Api::openapi());
    api["servers"] = json!([{"url": ROOT}]);
    api["security"] = json!([{"token": []}]);
    api["components"]["securitySchemes"] = json!({"token": {"type": "http", "scheme": "bearer"}});
    for (_, path) in members(&mut api["paths"]) {
        for (method, operation) in members(path) {
            add_what_is_shared(operation, method == "post");
        }
    }
    api
}

fn add_what_is_shared(operation: &mut Value, is_post: bool) {
    for (status, meaning) in ANY_REQUEST
        .iter()
        .chain(ANY_POST.iter().filter(|_| is_post))
    {
        operation["responses"][*status] = json!({"description": meaning});
    }
    let problems = members(&mut operation["responses"]).filter(|it| !it.0.starts_with('2'));
    for (_, response) in problems {
        response["content"] =
            json!({MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}});
    }
    if is_post && let Some(Value::Array(parameters)) = operation.get_mut("parameters") {
        parameters.push(json!({
            "name": "Idempotency-Key",
            "in": "header",
            "description": "A repeat with the same key returns the first reply, and does nothing.",
            "schema": {"type": "string", "minLength": 1, "maxLength": LONGEST_KEY},
        }));
    }
}

fn members(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    object.as_object_mut().into_iter().flatten()
}
