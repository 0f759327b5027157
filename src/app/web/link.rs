//! The link to an interview's page: its reference, and then a secret that comes from its key.

use jiff::{SignedDuration, Timestamp};

use crate::{
    app::{App, loaded::LoadedInterview},
    chat::InterviewId,
    state::{QualificationState, Status},
    store::LogHead,
};

const REFERENCE_LENGTH: usize = 6;
const LASTS: SignedDuration = SignedDuration::from_hours(30 * 24);

#[derive(Clone)]
pub enum Entrance {
    /// The last part of a link.
    Token(String),
    /// For a caller whose right to the interview is already known.
    Reference(InterviewId),
}

impl Entrance {
    pub(in crate::app) fn reference(&self) -> InterviewId {
        match self {
            Self::Token(token) => InterviewId(token.chars().take(REFERENCE_LENGTH).collect()),
            Self::Reference(id) => id.clone(),
        }
    }

    pub(in crate::app) fn admits(
        &self,
        state: &QualificationState,
        head: &LogHead,
        now: Timestamp,
    ) -> bool {
        let is_good = |token: &str| {
            let secret = token.get(REFERENCE_LENGTH..).unwrap_or_default();
            head.has_link_secret(secret) && now.duration_since(renewed_at(state)) < LASTS
        };
        state.status != Status::Cancelled
            && match self {
                Self::Token(token) => is_good(token),
                Self::Reference(_) => true,
            }
    }
}

/// Whatever calls the person back to the page renews its link.
fn renewed_at(state: &QualificationState) -> Timestamp {
    let later = state.opening.due.max(state.reminded_at);
    later.unwrap_or_default().max(state.active_at)
}

pub fn path(id: &InterviewId, head: &LogHead) -> String {
    format!("/i/{id}{}", head.link_secret())
}

/// `None` while the web is off, or before the interview is stored.
pub fn link(app: &App, interview: &LoadedInterview) -> Option<String> {
    let path = path(&interview.id(), interview.head.as_ref()?);
    Some(format!("{}{path}", app.web.url.as_ref()?))
}
