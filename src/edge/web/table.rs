//! A form's records as a read-only table.

use std::{io::Seek, sync::Arc};

use askama::Template;
use axum::{
    Router,
    body::Body,
    extract::{Path, Query, State},
    http::{StatusCode, header::CONTENT_SECURITY_POLICY},
    middleware::from_fn_with_state,
    response::{Html, IntoResponse, Response},
    routing::get,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use jiff::{Timestamp, tz::TimeZone};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use tokio::{fs::File, io::AsyncReadExt};
use url::form_urlencoded;

use super::{
    Site,
    headers::attachment,
    limits::Client,
    page::{Frame, html, icon},
    refusal::WebRefusal,
    turn::run_to_the_end,
};
use crate::{
    app::web::{RecordTable, TableView},
    chat::InterviewId,
    report::{ExportError, Format, Listing, PRINT_STYLE},
    state::Status,
    wording::catalogue::fixed,
};

const FORMATS: [Format; 3] = [Format::Csv, Format::Xlsx, Format::Json];
const STATUSES: [Status; 4] = [
    Status::Submitted,
    Status::Returned,
    Status::Approved,
    Status::Rejected,
];
const CHUNK: usize = 64 * 1024;

/// As the page's own form sends them, where a blank is no filter.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Filters {
    search: String,
    status: String,
    round: String,
    since: String,
    until: String,
    before: Option<i64>,
    /// The fingerprint of what the page has, when its script asks for news.
    showing: Option<u64>,
}

#[derive(Template)]
#[template(path = "table.html")]
struct TablePage {
    frame: Frame,
    path: String,
    filters: Filters,
    listing: Listing,
    fingerprint: u64,
    zone: TimeZone,
}

pub fn router(site: &Arc<Site>) -> Router<Arc<Site>> {
    Router::new()
        .route("/t/{token}", get(show))
        .route("/t/{token}/records/{id}", get(print))
        .route("/t/{token}/download/{format}", get(download))
        .route_layer(from_fn_with_state(site.clone(), run_to_the_end))
}

async fn show(
    State(site): State<Arc<Site>>,
    _: Client,
    Path(token): Path<String>,
    Query(filters): Query<Filters>,
) -> Result<Response, WebRefusal> {
    let table = open(&site, &token, &filters).await?;
    let view = table.view(&site.app, filters.before, filters.showing);
    let Some(TableView {
        listing,
        fingerprint,
    }) = view.await?
    else {
        return Ok(StatusCode::NO_CONTENT.into_response());
    };
    let page = html(&TablePage {
        frame: site.frame(&table.request.form.title),
        path: format!("/t/{token}"),
        filters,
        listing,
        fingerprint,
        zone: table.request.form.timezone.clone(),
    });
    Ok(page?.into_response())
}

async fn print(
    State(site): State<Arc<Site>>,
    _: Client,
    Path((token, id)): Path<(String, String)>,
) -> Result<impl IntoResponse, WebRefusal> {
    let table = open(&site, &token, &Filters::default()).await?;
    let page = table.printable(&site.app, InterviewId(id)).await?;
    let style = BASE64_STANDARD.encode(Sha256::digest(PRINT_STYLE));
    let policy = format!("default-src 'none'; style-src 'sha256-{style}'; frame-ancestors 'none'");
    Ok((
        [(CONTENT_SECURITY_POLICY, policy)],
        Html(page.ok_or(WebRefusal::NotFound)?),
    ))
}

/// It passes through a nameless temporary file, so that its size costs no memory.
async fn download(
    State(site): State<Arc<Site>>,
    _: Client,
    Path((token, format)): Path<(String, String)>,
    Query(filters): Query<Filters>,
) -> Result<impl IntoResponse, WebRefusal> {
    let mut table = open(&site, &token, &filters).await?;
    let known = FORMATS.into_iter().find(|it| it.as_str() == format);
    table.request.format = known.ok_or(WebRefusal::NotFound)?;
    let form = &table.request.form;
    let name = format!("{}-{}.{format}", form.id, form.today(site.app.now()));
    let writing = async {
        let mut file = table.download(&site.app, tempfile::tempfile()?).await?;
        file.rewind()?;
        Ok::<_, ExportError>(File::from_std(file))
    };
    let file = writing.await.map_err(|error| {
        tracing::error!("a download failed: {error}");
        WebRefusal::Unavailable
    })?;
    let chunks = futures_util::stream::try_unfold(file, |mut file| async move {
        let mut chunk = Vec::with_capacity(CHUNK);
        let length = file.read_buf(&mut chunk).await?;
        Ok::<_, std::io::Error>((length > 0).then_some((chunk, file)))
    });
    Ok((attachment(&name), Body::from_stream(chunks)))
}

async fn open(site: &Site, token: &str, filters: &Filters) -> Result<RecordTable, WebRefusal> {
    let mut table = RecordTable::open(&site.app, token)
        .await?
        .ok_or(WebRefusal::DeadLink)?;
    let request = &mut table.request;
    request
        .selection
        .statuses
        .extend(unless_blank::<Status>(&filters.status)?);
    request.search.clone_from(&filters.search);
    request.selection.round = unless_blank(&filters.round)?;
    request.between(unless_blank(&filters.since)?, unless_blank(&filters.until)?);
    Ok(table)
}

fn unless_blank<T: std::str::FromStr>(text: &str) -> Result<Option<T>, WebRefusal> {
    let text = Some(text.trim()).filter(|it| !it.is_empty());
    text.map(str::parse)
        .transpose()
        .or(Err(WebRefusal::Malformed))
}

impl TablePage {
    fn query(&self) -> String {
        let Filters {
            search,
            status,
            round,
            since,
            until,
            ..
        } = &self.filters;
        let pairs = [
            ("search", search),
            ("status", status),
            ("round", round),
            ("since", since),
            ("until", until),
        ];
        let set = pairs.into_iter().filter(|(_, value)| !value.is_empty());
        form_urlencoded::Serializer::new(String::new())
            .extend_pairs(set)
            .finish()
    }

    /// Visitors have none.
    fn has_names(&self) -> bool {
        self.listing.rows.iter().any(|it| !it.person.is_empty())
    }

    fn time(&self, at: &Option<Timestamp>) -> String {
        let local = at.map(|at| self.zone.to_datetime(at));
        local.map_or(String::new(), |it| it.strftime("%F %R").to_string())
    }
}
