//! The HTTP side: tokens, scopes, injected faults, response URLs and files.

use std::{
    collections::HashMap,
    io,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Json, Router,
    body::{Body, Bytes},
    extract::{DefaultBodyLimit, Path, Query, State},
    http::{HeaderMap, StatusCode},
    response::{Html, IntoResponse, Redirect, Response},
    routing::{any, get, post},
};
use serde_json::{Value, json};

use super::{
    APP_TOKEN, BOT_TOKEN, rules, socket,
    world::{Shared, World},
};
use crate::support::venue::{Fault, Place};

const RESPONSE_URL_USES: usize = 5;
const SIGN_IN_PAGE: &str = "<!DOCTYPE html><html><title>Slack</title>Sign in to continue</html>";

type Sim = State<Arc<Shared>>;

pub fn router(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/api/{method}", any(call))
        .route("/socket", get(socket::upgrade))
        .route("/respond/{id}", post(respond))
        .route("/upload/{id}", post(upload))
        .route("/files/{id}", get(download))
        .route("/moved/{id}", get(moved))
        .layer(DefaultBodyLimit::disable())
        .with_state(shared)
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    headers
        .get("authorization")?
        .to_str()
        .ok()?
        .strip_prefix("Bearer ")
}

async fn call(
    State(shared): Sim,
    Path(method): Path<String>,
    Query(query): Query<HashMap<String, String>>,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    // Slack's reading methods ignore a JSON body.
    let writes = [
        "chat.",
        "views.",
        "conversations.open",
        "files.complete",
        "files.delete",
    ];
    let arguments = match writes.iter().any(|prefix| method.starts_with(prefix)) {
        true => serde_json::from_slice(&body).unwrap_or_default(),
        false => json!(query),
    };
    let text = |name: &str| arguments[name].as_str().unwrap_or_default();
    let fault = shared.with(|world| match method.as_str() {
        "chat.postMessage" => world.send_fault(world.place_of(text("channel"))),
        "chat.postEphemeral" => world.send_fault(world.private_place(text("user"))),
        "conversations.history" if text("cursor").is_empty() => {
            world.histories_read += 1;
            let place = world.place_of(text("channel"));
            world.history_faults.get_mut(&place)?.pop_front()
        }
        _ => None,
    });
    with_fault(&shared, fault, |world| {
        world.calls.push(method.clone());
        let outcome = authorise(world, &method, bearer(&headers), &arguments)
            .and_then(|()| world.answer(&method, &arguments));
        let mut answer = outcome.unwrap_or_else(|code| json!({"error": code}));
        answer["ok"] = answer.get("error").is_none().into();
        let answer = world.reshaped(answer);
        ([("x-oauth-scopes", world.scopes.join(","))], Json(answer)).into_response()
    })
    .await
}

fn authorise(
    world: &World,
    method: &str,
    token: Option<&str>,
    arguments: &Value,
) -> Result<(), &'static str> {
    match token.ok_or("not_authed")? {
        APP_TOKEN | BOT_TOKEN if world.tokens_revoked => return Err("token_revoked"),
        APP_TOKEN if method == "apps.connections.open" => {}
        BOT_TOKEN if method != "apps.connections.open" => {}
        APP_TOKEN | BOT_TOKEN => return Err("not_allowed_token_type"),
        _ => return Err("invalid_auth"),
    }
    if let Some(&code) = world.refusals.get(method) {
        return Err(code);
    }
    let channel = arguments["channel"].as_str().unwrap_or_default();
    let kind = match world.channels.get(channel) {
        _ if channel.starts_with('D') => "im",
        Some(channel) if channel.private => "groups",
        _ => "channels",
    };
    let scope = match method.split_once('.').unwrap_or_default() {
        ("chat", _) => "chat:write".to_owned(),
        ("files", _) => "files:write".to_owned(),
        ("conversations", "open") => "im:write".to_owned(),
        ("conversations", "history" | "replies") => format!("{kind}:history"),
        ("conversations", _) => format!("{kind}:read"),
        ("users", "lookupByEmail") => "users:read.email".to_owned(),
        (family @ ("users" | "usergroups"), _) => format!("{family}:read"),
        _ => return Ok(()),
    };
    world
        .scopes
        .contains(&scope)
        .then_some(())
        .ok_or("missing_scope")
}

impl World {
    fn send_fault(&mut self, place: Place) -> Option<Fault> {
        if self.limited_until.get(&place) > Some(&Instant::now()) {
            let ignored = format!("Retry-After ignored in {place:?}");
            self.violations.push(ignored);
        }
        let fault = self.faults.get_mut(&place)?.pop_front()?;
        if matches!(fault, Fault::RateLimit) {
            let until = Instant::now() + Duration::from_secs(1);
            self.limited_until.insert(place, until);
        }
        Some(fault)
    }
}

async fn with_fault(
    shared: &Shared,
    fault: Option<Fault>,
    serve: impl FnOnce(&mut World) -> Response,
) -> Response {
    match fault {
        None => shared.with(serve),
        Some(Fault::RateLimit) => {
            let body = Json(json!({"ok": false, "error": "ratelimited"}));
            (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "1")], body).into_response()
        }
        Some(Fault::ServerError) => StatusCode::SERVICE_UNAVAILABLE.into_response(),
        Some(Fault::Invalid) => {
            Json(json!({"ok": false, "error": "invalid_blocks"})).into_response()
        }
        Some(Fault::Hang) => std::future::pending().await,
        Some(Fault::LostResponse) => {
            shared.with(serve);
            let broken = futures_util::stream::iter([Err::<Bytes, _>(io::Error::other("lost"))]);
            Body::from_stream(broken).into_response()
        }
    }
}

async fn respond(State(shared): Sim, Path(id): Path<String>, Json(body): Json<Value>) -> Response {
    let place = shared.with(|world| world.private_place(&world.response_urls[&id].user));
    let fault = shared.with(|world| world.send_fault(place.clone()));
    with_fault(&shared, fault, |world| {
        let url = world.response_urls.get_mut(&id).unwrap();
        url.uses += 1;
        if url.uses > RESPONSE_URL_USES {
            return (StatusCode::NOT_FOUND, "used_url").into_response();
        }
        let replaces = url.from_press && body["replace_original"] != false;
        let channel = url.channel.clone();
        let checked = match replaces || body["response_type"] == "in_channel" {
            true => Err("a private reply would be public".to_owned()),
            false => rules::message(&body),
        };
        if let Err(rule) = checked {
            world.violations.push(format!("response URL: {rule}"));
            return (StatusCode::BAD_REQUEST, "invalid_blocks").into_response();
        }
        world.add_from_bot(&channel, place, &body);
        "ok".into_response()
    })
    .await
}

async fn upload(State(shared): Sim, Path(id): Path<String>, body: Bytes) -> StatusCode {
    shared.with(|world| match world.files.get_mut(&id) {
        // The slot was made as long as was announced.
        Some((_, bytes)) if bytes.len() == body.len() => {
            *bytes = body.to_vec();
            StatusCode::OK
        }
        _ => StatusCode::BAD_REQUEST,
    })
}

fn may_download(world: &World, headers: &HeaderMap) -> bool {
    bearer(headers) == Some(BOT_TOKEN) && world.scopes.iter().any(|scope| scope == "files:read")
}

/// Slack turns a download away in two ways: here with a redirect, and below with a 200.
async fn moved(State(shared): Sim, Path(id): Path<String>, headers: HeaderMap) -> Response {
    let next = shared.with(|world| match may_download(world, &headers) {
        true => format!("/files/{id}"),
        false => world.base.replace("127.0.0.1", "localhost") + "/signin",
    });
    (StatusCode::FOUND, Redirect::to(&next)).into_response()
}

async fn download(State(shared): Sim, Path(id): Path<String>, headers: HeaderMap) -> Response {
    shared.with(|world| {
        world.calls.push("download".into());
        match world.files.get(&id) {
            _ if !may_download(world, &headers) => Html(SIGN_IN_PAGE).into_response(),
            Some((_, bytes)) => bytes.clone().into_response(),
            None => StatusCode::NOT_FOUND.into_response(),
        }
    })
}
