//! What every response carries, and the languages that a browser asks for.

use std::sync::Arc;

use axum::{
    extract::{Request, State},
    http::{
        HeaderMap, HeaderName, HeaderValue,
        header::{
            ACCEPT_LANGUAGE, CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY,
            CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
        },
    },
    middleware::Next,
    response::Response,
};

use super::{Site, refusal::WebRefusal};
use crate::text::Language;

const FIXED: [(HeaderName, &str); 4] = [
    (CACHE_CONTROL, "no-store"),
    // It names no path, and so no token. `no-referrer` would blank the `Origin` of our own forms.
    (REFERRER_POLICY, "strict-origin"),
    (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (HeaderName::from_static("x-robots-tag"), "noindex"),
];

/// A response keeps any of these headers that it has set itself.
pub async fn finish(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let asked = languages(request.headers());
    let mut response = next.run(request).await;
    if let Some(&refusal) = response.extensions().get::<WebRefusal>() {
        let language = asked.into_iter().find(|it| it.is_built_in());
        let notice = || site.notice(refusal.icon(), refusal.title(), refusal.text());
        if let Ok(page) = language.unwrap_or(Language::ENGLISH).speak(notice) {
            response = refusal.showing(page);
        }
    }
    let headers = response.headers_mut();
    for (name, value) in FIXED {
        headers
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    if let Ok(policy) = HeaderValue::try_from(policy(&site)) {
        headers.entry(CONTENT_SECURITY_POLICY).or_insert(policy);
    }
    response
}

fn policy(Site { settings, .. }: &Site) -> String {
    let framing = match &settings.embed[..] {
        _ if settings.is_preview => "'self'; frame-src 'self'".to_owned(),
        [] => "'none'".to_owned(),
        origins => origins.join(" "),
    };
    format!(
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; \
         connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors {framing}"
    )
}

/// For a file that is saved and never shown, whatever its name or its bytes.
pub fn attachment(name: &str) -> [(HeaderName, String); 2] {
    let name = String::from_iter(url::form_urlencoded::byte_serialize(name.as_bytes()));
    let name = name.replace('+', "%20").replace('*', "%2A");
    [
        (CONTENT_TYPE, "application/octet-stream".to_owned()),
        (
            CONTENT_DISPOSITION,
            format!("attachment; filename*=UTF-8''{name}"),
        ),
    ]
}

/// The first of the browser's languages that is on offer.
pub fn preferred(headers: &HeaderMap, offered: &[Language]) -> Option<Language> {
    languages(headers)
        .into_iter()
        .find(|it| offered.contains(it))
}

/// The most wanted first.
fn languages(headers: &HeaderMap) -> Vec<Language> {
    let header = headers.get(ACCEPT_LANGUAGE).and_then(|it| it.to_str().ok());
    let weighed = |item: &str| {
        let (tag, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        (weight > 0.0).then_some((tag.trim().parse().ok()?, weight))
    };
    let items = header.unwrap_or_default().split(',');
    let mut languages: Vec<(Language, f32)> = items.filter_map(weighed).collect();
    languages.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    languages.into_iter().map(|(it, _)| it).collect()
}
