//! What another program may do through the API. It sees what the operator's exports do.

mod answers;
mod invitation;
mod records;
mod repeats;

pub use invitation::{InvitationRequest, Invitee, invite};
pub use records::{Filter, erase, file, record, records, require_on_the_web};
pub use repeats::{earlier_reply, keep_reply};

use super::{
    App,
    catalogue::Current,
    error::{AppError, UseCaseError},
    refusal::RequestRefusal,
    rounds::in_words,
};
use crate::{chat::PlatformError, store::StoreError};

#[derive(Debug)]
pub enum ApiError {
    NoSuchForm,
    NoSuchRecord,
    NoSuchFile,
    Invalid(Vec<FieldRefusal>),
    /// Why it cannot be done as things stand.
    Refused(String),
    KeyReused,
    ReplyErased,
    Failed(AppError),
}

#[derive(Debug, serde::Serialize, utoipa::ToSchema)]
#[schema(as = Mistake)]
pub struct FieldRefusal {
    /// An answer's name, or another part of the request.
    pub field: String,
    pub detail: String,
}

type Result<T, E = ApiError> = std::result::Result<T, E>;

/// By its id alone, since a title may change.
pub fn form(app: &App, id: &str) -> Result<Current> {
    let current = id.parse().ok().and_then(|id| app.catalogue.get(&id));
    current.ok_or(ApiError::NoSuchForm)
}

impl FieldRefusal {
    pub fn new(field: &str, detail: String) -> Self {
        let field = field.to_owned();
        Self { field, detail }
    }
}

impl ApiError {
    fn is_conflict(&self) -> bool {
        matches!(self, Self::Failed(AppError::Store(StoreError::Conflict)))
    }
}

impl From<FieldRefusal> for ApiError {
    fn from(mistake: FieldRefusal) -> Self {
        Self::Invalid(vec![mistake])
    }
}

impl From<UseCaseError> for ApiError {
    fn from(error: UseCaseError) -> Self {
        match error {
            UseCaseError::Failed(error) => Self::Failed(error),
            refused => Self::Refused(in_words(refused)),
        }
    }
}

impl From<RequestRefusal> for ApiError {
    fn from(refusal: RequestRefusal) -> Self {
        UseCaseError::from(refusal).into()
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        Self::Failed(error.into())
    }
}

impl From<PlatformError> for ApiError {
    fn from(error: PlatformError) -> Self {
        Self::Failed(error.into())
    }
}

/// Starts afresh after a conflict, which means that somebody else got through first.
async fn until_settled<T, F: Future<Output = Result<T>>>(attempt: impl Fn() -> F) -> Result<T> {
    const MAX_CONFLICTS: u32 = 5;
    for _ in 0..MAX_CONFLICTS {
        match Box::pin(attempt()).await {
            Err(error) if error.is_conflict() => {}
            settled => return settled,
        }
    }
    Err(StoreError::Conflict.into())
}
