//! The API: JSON over the same use cases that chat and the page call.

mod description;
mod forms;
mod messages;
mod problem;
mod records;
mod token;

use std::sync::Arc;

use axum::{
    Router,
    extract::{Request, State},
    http::{HeaderMap, StatusCode},
    middleware::{Next, from_fn_with_state, map_response},
    response::Response,
    routing::{get, post},
};
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use messages::button_labelled;
pub use token::ApiToken;

use super::{Site, limits::Client, refusal::WebRefusal, turn::run_to_the_end};
use crate::{plain, store::RequestKey};
use problem::Problem;

const ROOT: &str = "/api/v1";
const LONGEST_KEY: usize = 255;

/// Empty while there is no token.
pub fn router(site: &Arc<Site>) -> Router<Arc<Site>> {
    if site.settings.api_token.is_none() {
        return Router::new();
    }
    let routes = Router::new()
        .route("/forms", get(forms::list))
        .route("/forms/{form}", get(forms::show))
        .route("/forms/{form}/invitations", post(forms::invite))
        .route("/forms/{form}/records", get(records::list))
        .route("/records/{id}", get(records::show).delete(records::erase))
        .route("/records/{id}/files/{field}", get(records::file))
        .route("/records/{id}/messages", post(messages::send))
        .route_layer(from_fn_with_state(site.clone(), run_to_the_end))
        .route_layer(from_fn_with_state(site.clone(), admit))
        .route("/openapi.json", get(description::serve))
        .fallback(async || StatusCode::NOT_FOUND)
        .layer(map_response(problem::from_any_error));
    Router::new().nest(ROOT, routes)
}

/// A wrong token counts against the client's allowance too.
async fn admit(
    State(site): State<Arc<Site>>,
    client: Result<Client, WebRefusal>,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    client?;
    let token = site.settings.api_token.as_ref();
    if !token.is_some_and(|it| it.is_in(request.headers())) {
        let detail = plain!("admin-api-bad-token");
        return Err(Problem::new(StatusCode::UNAUTHORIZED, detail));
    }
    Ok(next.run(request).await)
}

/// Reads a POST's body, and its `Idempotency-Key` if it has one. A key belongs to one `route`.
fn read_post<T: DeserializeOwned>(
    site: &Site,
    route: &str,
    headers: &HeaderMap,
    body: &Value,
) -> Result<(T, Option<RequestKey>), Problem> {
    let key = headers.get("idempotency-key").map(|it| it.as_bytes());
    if key.is_some_and(|it| !(1..=LONGEST_KEY).contains(&it.len())) {
        let detail = plain!("admin-api-bad-key");
        return Err(Problem::new(StatusCode::BAD_REQUEST, detail));
    }
    // Serde would take a list for an object, field by field.
    let read = match body.is_object() && !body["person"].is_array() {
        true => T::deserialize(body).map_err(|error| error.to_string()),
        false => Err(plain!("admin-api-not-an-object")),
    };
    let read = read.map_err(|detail| Problem::new(StatusCode::UNPROCESSABLE_ENTITY, detail))?;
    let key = key.map(|key| site.app.store.request_key(route, key, body));
    Ok((read, key))
}
