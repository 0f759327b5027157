//! A reviewer's buttons.

use super::{
    clearance::Clearance,
    field_picker::{picked_slots, picker},
    review_post::Audience,
    work::{Answer, Caller, Case, Result, Work, refuse, tell},
};
use crate::{
    chat::{InterviewId, Manage, Outgoing, ReviewStep},
    interview::{Input, Outcome},
    state::{Command, Refusal, Status, Verdict},
    store::Unreachable,
    wording::{label, notice, review},
};

impl Work<'_> {
    pub(super) async fn review(
        &mut self,
        caller: &Caller,
        id: &InterviewId,
        revision: u32,
        step: ReviewStep,
        text: Option<&str>,
    ) -> Answer {
        if self.app.store.interview(id).await?.is_none() {
            return refuse(review::unknown_post());
        }
        let (case, clearance) = self.case_to_review(caller, id).await?;
        if revision > case.state().revision() {
            return refuse(review::unknown_post());
        }
        let audience = Audience::from(clearance);
        let decided = match step {
            ReviewStep::Reopen => Some(true),
            ReviewStep::Evidence => None,
            _ => Some(false),
        };
        if let Err(refusal) = case
            .state()
            .check_reviewable(&caller.person, revision, decided)
        {
            return self.refuse_press(case, &refusal).await;
        }
        let words = text.unwrap_or_default().trim().to_owned();
        let mut verdict = match step {
            ReviewStep::Evidence => return self.evidence(caller, case, audience).await,
            ReviewStep::Pick(page, picked) => {
                return Ok(Some(picker(&case, audience, page, picked)));
            }
            ReviewStep::Approve | ReviewStep::Reject if !self.decides(&case) => {
                return refuse(review::not_decided());
            }
            ReviewStep::Approve => Verdict::Approve { grants: Vec::new() },
            ReviewStep::Reject => Verdict::Reject { reason: words },
            ReviewStep::Reopen => Verdict::Reopen,
            ReviewStep::Return(picked) => Verdict::Return {
                slots: picked_slots(&case, audience, &picked),
                note: words,
            },
        };
        let person = self.look_up(&case.owner().user).await?;
        // Roles are queued first, so that a post which cannot be edited does not hold them up.
        match &mut verdict {
            Verdict::Approve { grants } => *grants = self.grant_roles(&case).await?,
            Verdict::Reopen => self.revoke_roles(&case).await?,
            Verdict::Reject { .. } | Verdict::Return { .. } => {}
        }
        self.decide(caller, case, revision, verdict, person.is_none())
            .await
    }

    /// A button that no longer applies may be on a post that shows a decision lost in a restore.
    async fn refuse_press(&mut self, case: Case, refusal: &Refusal) -> Answer {
        let why = notice::refusal(refusal, case.state());
        if !matches!(refusal, Refusal::WrongStatus(_)) {
            return refuse(why);
        }
        self.refresh_post(&case).await?;
        // No event is added, but saving fails if a decision or an erasure has come first.
        self.save(case);
        tell(why)
    }

    pub(super) async fn case_to_review(
        &self,
        caller: &Caller,
        id: &InterviewId,
    ) -> Result<(Case, Clearance)> {
        let case = self.case(id).await?;
        let Some(clearance) = self
            .clearance(caller, &self.latest_form_version(&case))
            .await?
        else {
            return refuse(review::not_a_reviewer());
        };
        if case.state().erased {
            return refuse(notice::erased());
        }
        Ok((case, clearance))
    }

    async fn decide(
        &mut self,
        caller: &Caller,
        mut case: Case,
        revision: u32,
        verdict: Verdict,
        has_left: bool,
    ) -> Answer {
        let by = caller.person.clone();
        case.execute(Command::Review {
            by,
            revision,
            verdict,
        })?;
        if has_left {
            self.change.unreachable = Some((case.owner(), Unreachable::Left));
        } else if case.state().status == Status::Returned {
            self.send_back(caller, &mut case).await?;
        } else {
            self.send_outcome(caller, &mut case).await?;
        }
        let confirmation = review::confirmation(case.state(), has_left);
        let is_preview = case.is_preview();
        self.save(case);
        match is_preview && caller.reply.is_none() {
            true => Ok(None),
            false => tell(confirmation),
        }
    }

    /// Unless another form awaits the person, their next message gets this outcome in reply.
    async fn send_outcome(&mut self, caller: &Caller, case: &mut Case) -> Result<()> {
        let active = self.app.store.active(&case.owner()).await?;
        if active.is_none_or(|(_, stored)| !stored.state.status.is_open()) {
            self.activate(case);
        }
        let mut message = Outgoing::new(review::outcome(case.title(), case.state()));
        if case.is_preview() {
            message.buttons = self.review_buttons(case);
        }
        self.notify(case, message, Some(caller));
        Ok(())
    }

    /// Asks the first field at once, unless the person is in the middle of another form.
    pub(super) async fn send_back(&mut self, caller: &Caller, case: &mut Case) -> Result<()> {
        if self.other_draft(case).await?.is_some() {
            let message = Outgoing::new(review::outcome(case.title(), case.state()))
                .button(case.button(label::resume_form(case.title()), Manage::Start));
            self.notify(case, message, Some(caller));
        } else if let Outcome::Say(message) = self.turn(caller, case, Input::Returned).await {
            self.activate(case);
            self.ask(case, message, Some(caller));
        }
        Ok(())
    }

    pub(super) fn decides(&self, case: &Case) -> bool {
        self.latest_form_version(case).review.decide
    }
}
