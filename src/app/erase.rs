//! Erasure: by the person, by an admin, or when a form's retention has passed.

use super::{
    App, Current, Fault,
    work::{Answer, Caller, Case, Result, Work, refuse, tell},
};
use crate::{
    chat::{Action, Button, Network, Outgoing, Platform, Tone, UserId},
    store::{Actor, Address, Entry, Job, Lane, StoreError, Stored},
    wording::{admin, label, my_forms, notice, review},
};

impl Work<'_> {
    pub(super) fn ask_erase(&self, caller: &Caller) -> Answer {
        let erase = Action::Erase(caller.person.id.clone());
        let message = Outgoing::new(my_forms::confirm_erasure())
            .button(Button::new(label::DELETE_EVERYTHING, erase).toned(Tone::Danger))
            .button(Button::new(label::KEEP_MY_DATA, Action::Dismiss));
        Ok(Some(message))
    }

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
        tell(admin::erased(erased.len()))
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

    fn erase(&mut self, case: &Case, by: Actor) {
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
    /// Erases a batch of what is past its retention. Gives the lanes that now have work.
    pub async fn expire(&self, platform: &dyn Platform) -> std::result::Result<Vec<Lane>, Fault> {
        let mut lanes = Vec::new();
        let mut erased_any = false;
        for Current { form, .. } in self.catalogue.all() {
            let Some(retention) = form.retention else {
                continue;
            };
            let now = self.now().to_zoned_datetime(form.timezone.clone());
            let cutoff = now.saturating_sub(retention).timestamp();
            for id in self
                .store
                .idle_since(platform.network(), &form.id, cutoff)
                .await?
            {
                let expired = async {
                    let mut work = Work::new(self, platform);
                    let stored = self.store.interview(&id).await?;
                    let idle = |it: &Stored| !it.state.erased && it.state.active_at < cutoff;
                    if let Some(stored) = stored.filter(idle) {
                        let case = work.resume(stored).await?;
                        work.erase(&case, Actor::Retention);
                    }
                    work.commit(None).await
                };
                match expired.await {
                    Ok(more) => lanes.extend(more),
                    Err(StoreError::Conflict) => {}
                    Err(error) if error.is_outage() => return Err(error.into()),
                    Err(error) => tracing::error!(interview = %id, "cannot erase: {error}"),
                }
                erased_any = true;
            }
        }
        if erased_any {
            self.scrub().await;
        }
        Ok(lanes)
    }

    /// A failure is not the caller's: the erasure is committed, and housekeeping scrubs again.
    pub async fn scrub(&self) {
        if !matches!(self.store.scrub().await, Ok(true)) {
            tracing::warn!("the write-ahead log is in use, and will be emptied later");
        }
    }
}
