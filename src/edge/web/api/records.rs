//! Records and their files.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, Query, State},
    http::StatusCode,
    response::IntoResponse,
};
use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use super::{description::Record, problem::Problem};
use crate::{
    app::api::{self, FieldRefusal, Filter},
    chat::InterviewId,
    edge::web::{Site, headers::attachment},
    form::Form,
    plain,
    state::Status,
};

const USUAL_PAGE: usize = 100;
const LARGEST_PAGE: usize = 1000;

/// A misspelt filter is refused, since passing over it would give the wrong records.
#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct Wanted {
    /// Without it: submitted, returned, approved and rejected.
    #[param(inline)]
    status: Option<Status>,
    round: Option<String>,
    /// Last submitted at or after this RFC 3339 time, or date in the form's time zone.
    #[param(example = "2027-01-04T09:00:00Z")]
    since: Option<String>,
    #[param(minimum = 1, maximum = 1000, default = 100)]
    limit: Option<usize>,
    /// The `next` of the page before.
    cursor: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct WhichFile {
    /// Which of an answer's several files, from 0.
    index: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub struct Records {
    #[schema(value_type = Vec<Record>)]
    records: Vec<Value>,
    /// Null on the last page.
    #[schema(required)]
    next: Option<String>,
}

/// List a form's records
#[utoipa::path(get, path = "/forms/{form}/records", operation_id = "listRecords",
    params(("form" = String, Path, description = "The form's id."), Wanted),
    responses(
        (status = 200, description = "A page of them, oldest first.", body = Records),
        (status = 422, description = "A filter has a mistake."),
    ),
)]
pub async fn list(
    State(site): State<Arc<Site>>,
    Path(form): Path<String>,
    Query(wanted): Query<Wanted>,
) -> Result<Json<Records>, Problem> {
    let current = api::form(&site.app, &form)?;
    let limit = wanted.limit.unwrap_or(USUAL_PAGE);
    if !(1..=LARGEST_PAGE).contains(&limit) {
        let why = plain!("admin-api-bad-limit", limit = LARGEST_PAGE);
        return Err(FieldRefusal::new("limit", why).into());
    }
    let after = wanted.cursor.map(|it| it.parse()).transpose();
    let after = after.map_err(|_| FieldRefusal::new("cursor", plain!("admin-api-bad-cursor")))?;
    let since = wanted.since.map(|it| since(&current.form, &it));
    let filter = Filter {
        status: wanted.status,
        round: wanted.round,
        since: since.transpose()?,
    };
    let (records, next) = api::records(&site.app, &current, filter, after, limit).await?;
    let next = next.map(|it| it.to_string());
    Ok(Json(Records { records, next }))
}

fn since(form: &Form, words: &str) -> Result<Timestamp, FieldRefusal> {
    let start_of_day = || {
        let day = Date::strptime("%F", words).ok()?;
        form.timezone.to_timestamp(day.into()).ok()
    };
    let time = words.parse().ok().or_else(start_of_day);
    time.ok_or_else(|| FieldRefusal::new("since", plain!("admin-api-bad-since")))
}

/// Get a record
#[utoipa::path(get, path = "/records/{id}", operation_id = "getRecord",
    params(("id" = String, Path, description = "The record's reference.")),
    responses((status = 200, description = "The record, as in exports.", body = Record)),
)]
pub async fn show(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
) -> Result<Json<Value>, Problem> {
    Ok(Json(api::record(&site.app, &InterviewId(id)).await?))
}

/// Download an upload
#[utoipa::path(get, path = "/records/{id}/files/{field}", operation_id = "getFile",
    params(
        ("id" = String, Path, description = "The record's reference."),
        ("field" = String, Path, description = "`receipt`, or `items[0].receipt` in a repeating group."),
        WhichFile,
    ),
    responses((status = 200, description = "The file.", content_type = "application/octet-stream")),
)]
pub async fn file(
    State(site): State<Arc<Site>>,
    Path((id, field)): Path<(String, String)>,
    Query(which): Query<WhichFile>,
) -> Result<impl IntoResponse, Problem> {
    let index = which.index.unwrap_or(0);
    let (name, bytes) = api::file(&site.app, &InterviewId(id), &field, index).await?;
    Ok((attachment(&name), bytes))
}

/// Erase a record
#[utoipa::path(delete, path = "/records/{id}", operation_id = "eraseRecord",
    params(("id" = String, Path, description = "The record's reference.")),
    responses(
        (status = 204, description = "It is erased, with its files, posts and link."),
        (status = 409, description = "The form's `keep` holds it."),
    ),
)]
pub async fn erase(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
) -> Result<StatusCode, Problem> {
    site.wake(api::erase(&site.app, &InterviewId(id)).await?);
    Ok(StatusCode::NO_CONTENT)
}
