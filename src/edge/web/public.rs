//! `/f/FORM`: the cover of a form that anybody may start. Fetching it stores nothing.

use std::sync::Arc;

use axum::{
    extract::{Path, State},
    http::{
        HeaderMap, StatusCode, Uri,
        header::{COOKIE, SET_COOKIE},
    },
    response::{IntoResponse, Redirect, Response},
};

use super::{
    Site,
    fields::Fields,
    headers::preferred,
    limits::Client,
    page::{Cover, html, in_language},
    refusal::WebRefusal,
};
use crate::{
    app::{
        page::visit,
        web::{self, Arriving, Entrance, PublicForm},
    },
    chat::Person,
    form::Form,
    text::Language,
    wording::catalogue::fixed,
};

/// Holds the token of the draft that this browser began, until the browser is closed.
const DRAFT_COOKIE: &str = "draft=";

pub async fn show(
    State(site): State<Arc<Site>>,
    _: Client,
    Path(form): Path<String>,
    headers: HeaderMap,
) -> Result<Response, WebRefusal> {
    let form = match web::public_form(&site.app, &form).await? {
        PublicForm::Open(current) => current.form,
        PublicForm::Closed(form) => return closed(&site, &form, &headers),
        PublicForm::Unknown => return Err(WebRefusal::NotFound),
    };
    let draft = draft(&site, &headers).await?;
    in_language(&form, language(&form, &headers), |form| {
        let cover = Cover {
            frame: site.frame(&form.title),
            lead: form.description.clone().unwrap_or_default(),
            hidden: vec![("nonce", hex::encode(rand::random::<[u8; 16]>()))],
            draft,
        };
        Ok(html(&cover)?.into_response())
    })
}

/// The cover's nonce decides who the visitor is, so that pressing Start twice starts once.
pub async fn start(
    State(site): State<Arc<Site>>,
    client: Client,
    Path(form): Path<String>,
    uri: Uri,
    headers: HeaderMap,
    fields: Fields,
) -> Result<Response, WebRefusal> {
    let current = match web::public_form(&site.app, &form).await? {
        PublicForm::Open(current) => current,
        PublicForm::Closed(form) => return closed(&site, &form, &headers),
        PublicForm::Unknown => return Err(WebRefusal::NotFound),
    };
    site.limits.starts.spend(&client, 1)?;
    let nonce = fields.get::<String>("nonce");
    let nonce = nonce.and_then(|it| hex::decode(it).ok()?.try_into().ok());
    let arriving = Arriving {
        person: Person::visitor(&nonce.unwrap_or_else(rand::random)),
        language: language(&current.form, &headers),
        parameters: Fields::of_query(uri.query()).0,
    };
    let start = || web::start_public(&site.app, &current, &arriving);
    let path = site
        .limits
        .in_turn(start)
        .await?
        .ok_or(WebRefusal::DeadLink)?;
    let token = path.rsplit('/').next().unwrap_or_default();
    let mut cookie = format!(
        "{DRAFT_COOKIE}{token}; Path={}; HttpOnly; SameSite=Lax",
        uri.path()
    );
    cookie.extend(site.settings.is_secure().then_some("; Secure"));
    Ok(([(SET_COOKIE, cookie)], Redirect::to(&path)).into_response())
}

/// The way back for somebody who left the page, or went back to the cover.
async fn draft(site: &Site, headers: &HeaderMap) -> Result<Option<String>, WebRefusal> {
    let lists = headers.get_all(COOKIE).iter();
    let mut cookies = lists
        .filter_map(|it| it.to_str().ok())
        .flat_map(|it| it.split(';'));
    let Some(token) = cookies.find_map(|it| it.trim().strip_prefix(DRAFT_COOKIE)) else {
        return Ok(None);
    };
    let entrance = Entrance::Token(token.to_owned());
    let visit = Box::pin(visit(&site.app, &entrance, u32::MAX)).await?;
    let is_open = visit.is_some_and(|it| it.interview.state().status.is_open());
    Ok(is_open.then(|| format!("/i/{token}")))
}

fn language(form: &Form, headers: &HeaderMap) -> Language {
    preferred(headers, &form.languages).unwrap_or(form.language)
}

fn closed(site: &Site, form: &Arc<Form>, headers: &HeaderMap) -> Result<Response, WebRefusal> {
    in_language(form, language(form, headers), |form| {
        let notice = site.notice("lock", &form.title, fixed("web-closed"))?;
        Ok((StatusCode::GONE, notice).into_response())
    })
}
