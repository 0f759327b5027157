//! The way back after a review post has been deleted from its channel.

use super::{
    review_post::{Audience, by_group},
    review_queue::Waiting,
    work::{Answer, Caller, Work, refuse, tell},
};
use crate::{
    chat::{Action, Button, InterviewId, Outgoing},
    wording::{label, notice, review},
};

/// As many buttons as one message takes.
const OFFERED: usize = 25;

impl Work<'_> {
    pub(super) async fn ask_repost(&self, caller: &Caller) -> Answer {
        let queue = self.review_queue(caller).await?;
        if queue.is_empty() {
            return tell(review::nothing_waits());
        }
        let mut message = Outgoing::new(self.list_for_review(&queue));
        message.text.paragraph(review::which_to_repost());
        let button =
            |id: &InterviewId| Button::new(label::repost_reference(id), Action::Repost(id.clone()));
        let references = queue.iter().flat_map(Waiting::references);
        message.buttons = references.take(OFFERED).map(button).collect();
        Ok(Some(message))
    }

    /// A post that is still there stays, and is marked with each decision as its copy is.
    pub(super) async fn repost(&mut self, caller: &Caller, id: &InterviewId) -> Answer {
        let (case, _) = self.case_to_review(caller, id).await?;
        let (form, state) = (case.interview.form(), case.state());
        let (Some(submission), Some(tip), false) =
            (&state.submission, &case.tip, case.is_preview())
        else {
            return refuse(review::never_posted());
        };
        if let Err(refusal) = state.check_reviewable(&caller.person, submission.revision, None) {
            return refuse(notice::refusal(&refusal, state));
        }
        let mut answers = review::post::reposted_by(&caller.person);
        answers.paragraph(by_group(form, &submission.answers, Audience::Channel));
        self.post_submission(&case, answers, &tip.last_hash());
        self.refresh_post(&case).await?;
        let channel = self.app.catalogue.review_channel(&form.id, self.platform);
        // No event is added, but saving fails if a decision or an erasure has come first.
        self.save(case);
        tell(review::reposting(id, channel))
    }
}
