//! The link to an interview's page: its reference, and then a secret that comes from its key.

use jiff::{SignedDuration, Timestamp};

use crate::{
    app::{App, loaded::LoadedInterview},
    chat::{InterviewId, Network},
    state::{DialogueEvent, QualificationState, Status},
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
            head.has_link_secret(secret) && !has_expired(state, now)
        };
        state.status != Status::Cancelled
            && match self {
                Self::Token(token) => is_good(token),
                Self::Reference(_) => true,
            }
    }
}

/// Whatever calls the person back to the page renews its link.
pub(super) fn has_expired(state: &QualificationState, now: Timestamp) -> bool {
    let later = state.opening.due.max(state.reminded_at);
    now.duration_since(later.unwrap_or_default().max(state.active_at)) >= LASTS
}

/// Brings an expired link back to life with a reminder, for somebody who is invited again. Says
/// whether it did.
pub fn renew_link(interview: &mut LoadedInterview) -> bool {
    let is_dead = interview.owner().network == Network::Web
        && has_expired(interview.state(), interview.now());
    if is_dead {
        interview.note(DialogueEvent::Reminded);
    }
    is_dead
}

pub fn path(id: &InterviewId, head: &LogHead) -> String {
    format!("/i/{id}{}", head.link_secret())
}

/// `None` while the web is off, or before the interview is stored.
pub fn link(app: &App, interview: &LoadedInterview) -> Option<String> {
    let path = path(&interview.id(), interview.head.as_ref()?);
    Some(format!("{}{path}", app.web.url.as_ref()?))
}

/// For whoever invites the person. An anonymous form has none, since the link holds the reference.
pub fn link_to_pass_on(app: &App, interview: &LoadedInterview) -> Option<String> {
    link(app, interview).filter(|_| !interview.form().anonymous)
}
