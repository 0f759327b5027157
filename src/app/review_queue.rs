//! What waits for one reviewer.

use std::sync::Arc;

use super::{
    Current,
    work::{Caller, Result, Work},
};
use crate::{
    chat::{InterviewId, Text},
    form::Form,
    state::{QualificationState, Status},
    wording::my_forms,
};

const LISTED_PER_FORM: u32 = 10;

/// One form's oldest undecided submissions.
pub(super) struct Waiting {
    form: Arc<Form>,
    submissions: Vec<QualificationState>,
    is_cut_short: bool,
}

impl Waiting {
    pub fn references(&self) -> impl Iterator<Item = &InterviewId> {
        self.submissions.iter().map(|state| &state.id)
    }
}

impl Work<'_> {
    pub(super) async fn review_queue(&self, caller: &Caller) -> Result<Vec<Waiting>> {
        let mut queue = Vec::new();
        for Current { form, .. } in self.app.catalogue.all() {
            if !form.review.decide {
                continue;
            }
            let (store, network) = (&self.app.store, self.network());
            let listed = store
                .list(network, &form.id, Status::Submitted, 0, LISTED_PER_FORM)
                .await?;
            let is_cut_short = listed.len() >= LISTED_PER_FORM as usize;
            let mut submissions: Vec<_> = listed.into_iter().map(|it| it.state).collect();
            submissions.retain(|state| state.person().id != caller.person.id);
            if !submissions.is_empty() && self.clearance(caller, &form).await?.is_some() {
                queue.push(Waiting {
                    form,
                    submissions,
                    is_cut_short,
                });
            }
        }
        Ok(queue)
    }

    pub(super) fn list_for_review(&self, queue: &[Waiting]) -> Text {
        let mut text = my_forms::review_heading();
        for waiting in queue {
            let form = &waiting.form;
            let channel = self.app.catalogue.review_channel(&form.id, self.platform);
            for state in &waiting.submissions {
                text.line(my_forms::to_review(form, state, &channel));
            }
            if waiting.is_cut_short {
                text.line(my_forms::more_to_review(form));
            }
        }
        text
    }
}
