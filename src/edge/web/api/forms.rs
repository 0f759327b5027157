//! Forms, and invitations to them.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, State},
    http::{HeaderMap, StatusCode},
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use super::{description::Invited, problem::Problem, read_post};
use crate::{
    app::{
        Current,
        api::{self, InvitationRequest, Invitee},
    },
    chat::Network,
    edge::web::Site,
    form::answers_schema,
};

#[derive(Serialize, ToSchema)]
pub struct Forms {
    forms: Vec<Form>,
}

#[derive(Serialize, ToSchema)]
struct Form {
    id: String,
    title: String,
    version: u32,
}

#[derive(Serialize, ToSchema)]
pub struct FormWithSchema {
    #[serde(flatten)]
    form: Form,
    /// The JSON Schema of a submitted record's `answers`.
    #[schema(value_type = Object)]
    schema: Value,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewInvitation {
    person: Whom,
    /// Known answers by their fields' names, in the shape that records have them.
    #[schema(value_type = Option<Object>)]
    answers: Option<Map<String, Value>>,
    /// A date, meaning the end of that day in the form's time zone, or an RFC 3339 time.
    #[schema(examples("2099-03-31"))]
    due: Option<String>,
    #[schema(examples("2027"))]
    round: Option<String>,
    /// One of the form's languages.
    #[schema(examples("en"))]
    language: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(
    untagged,
    expecting = "a person is {\"platform\", \"id\"}, or {\"name\", \"email\"} (either or both)"
)]
enum Whom {
    Member(Member),
    Guest(Guest),
}

/// Somebody in the workspace, who gets a DM.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Member {
    platform: Network,
    id: String,
}

/// Anybody else, who gets a personal link. Give either or both.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Guest {
    #[schema(examples("Maya Okafor"))]
    name: Option<String>,
    #[schema(examples("maya@example.org"))]
    email: Option<String>,
}

impl From<&Current> for Form {
    fn from(Current { form, version, .. }: &Current) -> Self {
        Self {
            id: form.id.to_string(),
            title: form.title.clone(),
            version: *version,
        }
    }
}

/// List the forms
#[utoipa::path(get, path = "/forms", operation_id = "listForms", responses(
    (status = 200, description = "The forms on offer.", body = Forms),
))]
pub async fn list(State(site): State<Arc<Site>>) -> Json<Forms> {
    let offered = site.app.catalogue.offered();
    let forms = offered.iter().map(Form::from).collect();
    Json(Forms { forms })
}

/// Get a form
#[utoipa::path(get, path = "/forms/{form}", operation_id = "getForm",
    params(("form" = String, Path, description = "The form's id.")),
    responses((status = 200, description = "Its current version.", body = FormWithSchema)),
)]
pub async fn show(
    State(site): State<Arc<Site>>,
    Path(form): Path<String>,
) -> Result<Json<FormWithSchema>, Problem> {
    let current = api::form(&site.app, &form)?;
    Ok(Json(FormWithSchema {
        form: Form::from(&current),
        schema: answers_schema(&current.form),
    }))
}

/// Invite somebody
///
/// A member who has the form underway keeps that interview, which takes the new answers and due
/// date. So does a guest with the same address, unless the form is `multiple` and there is no round.
#[utoipa::path(post, path = "/forms/{form}/invitations", operation_id = "invite",
    params(("form" = String, Path, description = "The form's id.")),
    request_body = NewInvitation,
    responses(
        (status = 201, description = "They are invited.", body = Invited),
        (status = 409, description = "The form is closed, or this person cannot have it again."),
    ),
)]
pub async fn invite(
    State(site): State<Arc<Site>>,
    Path(form): Path<String>,
    headers: HeaderMap,
    Json(body): Json<Value>,
) -> Result<(StatusCode, Json<Value>), Problem> {
    let current = api::form(&site.app, &form)?;
    let route = format!("invitations {form}");
    let (new, key): (NewInvitation, _) = read_post(&site, &route, &headers, &body)?;
    let invitation = InvitationRequest {
        person: match new.person {
            Whom::Member(Member { platform, id }) => Invitee::Member(platform, id),
            Whom::Guest(Guest { name, email }) => Invitee::Guest { name, email },
        },
        answers: new.answers.unwrap_or_default(),
        due: new.due,
        round: new.round,
        language: new.language,
    };
    let (reply, lanes) = api::invite(&site.app, &current, &invitation, key.as_ref()).await?;
    site.wake(lanes);
    Ok((StatusCode::CREATED, Json(reply)))
}
