//! Telling a decision again, after it met closed DMs.

use super::{
    App, Fault,
    work::{Stop, Work},
};
use crate::{
    chat::{InterviewId, Outgoing, Platform},
    state::Status,
    store::Lane,
    wording::review,
};

impl App {
    /// Gives the lanes that now have work. If the DM fails again, the store plans the next try.
    pub async fn resend_outcome(
        &self,
        platform: &dyn Platform,
        id: &InterviewId,
    ) -> Result<Vec<Lane>, Fault> {
        let mut work = Work::new(self, platform);
        work.change.retried_outcome = Some(id.clone());
        match work.case(id).await {
            Ok(mut case) => {
                let state = case.state();
                if !state.erased && matches!(state.status, Status::Approved | Status::Rejected) {
                    let message = Outgoing::new(review::outcome(case.title(), state));
                    work.notify(&mut case, message, None);
                    work.save(case);
                }
            }
            Err(Stop::Fault(Fault::Store(error))) if error.is_outage() => return Err(error.into()),
            Err(_) => tracing::error!(interview = %id, "its outcome cannot be read"),
        }
        Ok(work.commit(None).await?)
    }
}
