//! Erasure: by the person, by an admin, or when a form's retention has passed.

use super::{
    App,
    work::{Answer, Caller, Case, Result, Work, refuse, tell},
};
use crate::{
    chat::{Network, Outgoing, UserId},
    store::{Actor, Address, Entry, Job, Lane},
    wording::{admin, my_forms, notice, review},
};

impl Work<'_> {
    pub(super) async fn erase_own(&mut self, caller: &Caller, user: &UserId) -> Answer {
        if *user != caller.person.id {
            return refuse(notice::not_yours());
        }
        let erased = self.erase_person(caller, caller.address()).await?;
        tell(my_forms::erased(erased.len()))
    }

    pub(super) async fn erase_other(&mut self, caller: &Caller, user: &UserId) -> Answer {
        let person = self.address(user);
        let erased = self.erase_person(caller, person.clone()).await?;
        if erased.iter().any(|case| case.state().status.is_open()) {
            let message = Outgoing::new(my_forms::erased_by_an_admin());
            self.queue(&Lane::Dm(person), None, message, None, None);
        }
        let name = erased.last().map(|case| case.state().person().name.clone());
        let references: Vec<_> = erased.iter().map(Case::id).collect();
        tell(admin::erased(
            &self.person(user, name.unwrap_or_default()),
            &references,
        ))
    }

    /// Gives the interviews as they were.
    async fn erase_person(&mut self, caller: &Caller, person: Address) -> Result<Vec<Case>> {
        let mut cases = self.cases_of(&person).await?;
        cases.retain(|case| !case.state().erased);
        for case in &cases {
            self.erase(case, Actor::from(&caller.person));
        }
        self.change.forget = Some(person);
        Ok(cases)
    }

    pub(super) fn erase(&mut self, case: &Case, by: Actor) {
        let Some(tip) = &case.tip else { return };
        let remains = case.interview.erased(tip.events(), tip.last_hash());
        let append = self.app.store.seal(&remains, Some(tip));
        self.change.appends.push(append);
        let state = case.state();
        let has_post = state.person().platform != Network::Terminal && !case.is_preview();
        if state.submission.is_some() && has_post {
            self.change
                .jobs
                .push((self.review_lane(case), None, Job::Unpost));
            let note = review::erasure_note(case.title(), state, by == Actor::Retention);
            self.post(case, Outgoing::new(note), None);
        }
        let interview = case.id();
        self.change.entries.push(Entry::Erased { interview, by });
    }
}

impl App {
    /// A failure is not the caller's: the erasure is committed, and housekeeping scrubs again.
    pub async fn scrub(&self) {
        if !matches!(self.store.scrub().await, Ok(true)) {
            tracing::warn!("the write-ahead log is in use, and will be emptied later");
        }
    }
}
