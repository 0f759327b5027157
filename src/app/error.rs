//! How a use case ends early.

use super::refusal::RequestRefusal;
use crate::{chat::PlatformError, state::StepRefusal, store::StoreError};

/// A failure that is nobody's mistake in the chat.
#[derive(Debug, thiserror::Error)]
pub enum AppError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Platform(#[from] PlatformError),
}

#[derive(Debug)]
pub enum UseCaseError {
    Refused(RequestRefusal),
    Failed(AppError),
}

pub type Result<T, E = UseCaseError> = std::result::Result<T, E>;

impl<E: Into<AppError>> From<E> for UseCaseError {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl From<RequestRefusal> for UseCaseError {
    fn from(refusal: RequestRefusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StepRefusal> for UseCaseError {
    fn from(refusal: StepRefusal) -> Self {
        Self::Refused(RequestRefusal::Process(refusal))
    }
}

pub fn refuse<T>(refusal: RequestRefusal) -> Result<T> {
    Err(refusal.into())
}

/// Logs a damaged row and gives `None`, so that the rest can go on. An outage is still an error.
pub fn unless_damaged<T>(read: Result<T, StoreError>) -> Result<Option<T>, StoreError> {
    match read {
        Err(error) if !error.is_outage() => {
            tracing::error!("{error}");
            Ok(None)
        }
        read => read.map(Some),
    }
}
