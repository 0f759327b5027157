//! Why a request was not carried out. `headers::finish` makes a page of it, in the browser's language.

use std::time::Duration;

use axum::{
    Extension,
    extract::{multipart::MultipartError, rejection::BytesRejection},
    http::{StatusCode, header::RETRY_AFTER},
    response::{AppendHeaders, IntoResponse, Response},
};

use crate::{app::AppError, store::StoreError, wording::catalogue::fixed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WebRefusal {
    NotFound,
    /// A link that is wrong, expired or dead. Nobody is told which.
    DeadLink,
    Malformed,
    NothingPicked,
    /// The page has moved on since the request's was drawn.
    Stale,
    TooLong,
    FileTooLarge,
    TooFast(Duration),
    Unavailable,
}

impl WebRefusal {
    pub fn title(self) -> &'static str {
        match self {
            Self::NotFound => fixed("web-not-found"),
            Self::DeadLink => fixed("web-dead-link"),
            Self::TooFast(_) | Self::Unavailable => fixed("web-one-moment"),
            _ => fixed("web-not-sent"),
        }
    }

    pub fn icon(self) -> &'static str {
        match self {
            Self::TooFast(_) | Self::Unavailable => "clock",
            _ => "info",
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::NotFound => fixed("web-not-found-text"),
            Self::DeadLink => fixed("web-dead-link-text"),
            Self::Malformed => fixed("web-malformed"),
            Self::NothingPicked => fixed("web-nothing-picked"),
            Self::Stale => fixed("web-stale"),
            Self::TooLong => fixed("web-too-long"),
            Self::FileTooLarge => fixed("web-file-too-large"),
            Self::TooFast(_) => fixed("web-too-fast"),
            Self::Unavailable => fixed("web-unavailable"),
        }
    }

    /// Gives a page of the caller's own this refusal's status.
    pub fn showing(self, page: impl IntoResponse) -> Response {
        let (status, wait) = match self {
            Self::NotFound | Self::DeadLink => (StatusCode::NOT_FOUND, None),
            Self::Malformed | Self::NothingPicked => (StatusCode::BAD_REQUEST, None),
            Self::Stale => (StatusCode::CONFLICT, None),
            Self::TooLong | Self::FileTooLarge => (StatusCode::PAYLOAD_TOO_LARGE, None),
            Self::TooFast(wait) => (StatusCode::TOO_MANY_REQUESTS, Some(wait)),
            Self::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, None),
        };
        let retry = wait.map(|wait| (RETRY_AFTER, wait.as_secs() + 1));
        (status, AppendHeaders(retry), page).into_response()
    }
}

impl IntoResponse for WebRefusal {
    fn into_response(self) -> Response {
        self.showing(Extension(self))
    }
}

impl From<AppError> for WebRefusal {
    fn from(error: AppError) -> Self {
        tracing::error!("a web request failed: {error}");
        Self::Unavailable
    }
}

impl From<StoreError> for WebRefusal {
    fn from(error: StoreError) -> Self {
        AppError::from(error).into()
    }
}

impl From<askama::Error> for WebRefusal {
    fn from(error: askama::Error) -> Self {
        tracing::error!("a page could not be drawn: {error}");
        Self::Unavailable
    }
}

impl From<BytesRejection> for WebRefusal {
    fn from(rejection: BytesRejection) -> Self {
        match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Self::TooLong,
            _ => Self::Malformed,
        }
    }
}

impl From<MultipartError> for WebRefusal {
    fn from(error: MultipartError) -> Self {
        match error.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Self::FileTooLarge,
            _ => Self::Malformed,
        }
    }
}
