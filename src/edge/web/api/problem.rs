//! Errors, as RFC 9457 has them.

use axum::{
    Json,
    body::to_bytes,
    http::{
        StatusCode,
        header::{ALLOW, CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE},
    },
    response::{AppendHeaders, IntoResponse, Response},
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    app::api::{ApiError, FieldRefusal},
    edge::web::refusal::WebRefusal,
    plain,
};

pub const MEDIA_TYPE: &str = "application/problem+json";
const LONGEST_DETAIL: usize = 1000;

#[derive(Serialize, ToSchema)]
pub struct Problem {
    /// Always `about:blank`: the status says what kind of problem it is.
    r#type: &'static str,
    title: &'static str,
    status: u16,
    detail: String,
    /// Each mistake in the request's values. Empty for any other problem.
    errors: Vec<FieldRefusal>,
    #[serde(skip)]
    retry_after: Option<u64>,
}

impl Problem {
    pub fn new(status: StatusCode, detail: String) -> Self {
        Self {
            r#type: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            detail,
            errors: Vec::new(),
            retry_after: None,
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or_default();
        let challenge =
            (status == StatusCode::UNAUTHORIZED).then_some((WWW_AUTHENTICATE, "Bearer"));
        let retry = self.retry_after.map(|seconds| (RETRY_AFTER, seconds));
        let (challenge, retry) = (AppendHeaders(challenge), AppendHeaders(retry));
        (
            status,
            challenge,
            retry,
            [(CONTENT_TYPE, MEDIA_TYPE)],
            Json(self),
        )
            .into_response()
    }
}

impl From<ApiError> for Problem {
    fn from(error: ApiError) -> Self {
        let (missing, invalid) = (StatusCode::NOT_FOUND, StatusCode::UNPROCESSABLE_ENTITY);
        match error {
            ApiError::NoSuchForm => Self::new(missing, plain!("admin-api-no-such-form")),
            ApiError::NoSuchRecord => Self::new(missing, plain!("admin-api-no-such-record")),
            ApiError::NoSuchFile => Self::new(missing, plain!("admin-api-no-such-file")),
            ApiError::Invalid(errors) => Self {
                errors,
                ..Self::new(invalid, plain!("admin-api-invalid"))
            },
            ApiError::Refused(why) => Self::new(StatusCode::CONFLICT, why),
            ApiError::KeyReused => Self::new(invalid, plain!("admin-api-key-reused")),
            ApiError::ReplyErased => Self::new(StatusCode::GONE, plain!("admin-api-reply-erased")),
            ApiError::Failed(error) => WebRefusal::from(error).into(),
        }
    }
}

impl From<FieldRefusal> for Problem {
    fn from(mistake: FieldRefusal) -> Self {
        ApiError::from(mistake).into()
    }
}

impl From<WebRefusal> for Problem {
    fn from(refusal: WebRefusal) -> Self {
        let detail = match refusal {
            WebRefusal::Unavailable => plain!("admin-api-unavailable"),
            _ => refusal.text().to_owned(),
        };
        let mut problem = Self::new(refusal.showing(()).status(), detail);
        if let WebRefusal::TooFast(wait) = refusal {
            problem.retry_after = Some(wait.as_secs() + 1);
        }
        problem
    }
}

/// The router and the extractors refuse in plain text, which becomes a problem's detail.
pub async fn from_any_error(response: Response) -> Response {
    let (status, headers) = (response.status(), response.headers());
    if status.is_success() || headers.get(CONTENT_TYPE).is_some_and(|it| it == MEDIA_TYPE) {
        return response;
    }
    let allowed = headers.get(ALLOW).cloned().map(|it| (ALLOW, it));
    let words = to_bytes(response.into_body(), LONGEST_DETAIL).await;
    let detail = match words.ok().filter(|it| !it.is_empty()) {
        Some(words) => String::from_utf8_lossy(&words).into_owned(),
        None => status.canonical_reason().unwrap_or_default().to_owned(),
    };
    (AppendHeaders(allowed), Problem::new(status, detail)).into_response()
}
