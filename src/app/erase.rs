//! Erasure: by the person, by an admin, or when a form's retention has passed.

use super::{
    App,
    work::{Answer, Caller, Result, Work, refuse, tell},
};
use crate::{
    chat::{Network, Outgoing, UserId},
    state::Purpose,
    store::{Actor, Address, Entry, Erasable, Job, Lane, StoreError},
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
        if erased.iter().any(|it| it.status.is_open()) {
            let message = Outgoing::new(my_forms::erased_by_an_admin());
            self.queue(&Lane::Dm(person), None, message, None, None);
        }
        let mut names = erased.iter().map(|it| &it.opening.person.name);
        let name = match names.rfind(|name| !name.is_empty()) {
            Some(name) => Some(name.clone()),
            // The name is only for the reply, so a failed look-up must not hold up the erasure.
            None => self.look_up(user).await.ok().flatten().map(|it| it.name),
        };
        let references: Vec<_> = erased.iter().map(|it| it.id.clone()).collect();
        tell(admin::erased(
            &self.person(user, name.unwrap_or_default()),
            &references,
        ))
    }

    /// Gives the interviews as they were.
    async fn erase_person(&mut self, caller: &Caller, person: Address) -> Result<Vec<Erasable>> {
        let store = &self.app.store;
        let interviews = store.erasable_of(&person).await?;
        for interview in &interviews {
            self.erase(interview, Actor::from(&store.nameless(&caller.person)))?;
        }
        self.change.forget = Some(person);
        Ok(interviews)
    }

    /// The interview may be another platform's, whose worker then carries out the jobs.
    pub(super) fn erase(
        &mut self,
        interview: &Erasable,
        by: Actor,
    ) -> std::result::Result<(), StoreError> {
        let Erasable { id, opening, .. } = interview;
        let remains = self.app.store.seal_erasure(interview, self.now)?;
        let network = opening.person.platform;
        let lane = Lane::Review(network, id.clone());
        if network != Network::Terminal {
            self.change.jobs.push((lane.clone(), None, Job::Unpost));
        }
        if network != Network::Terminal
            && interview.was_submitted
            && opening.purpose == Purpose::Live
        {
            let current = self.app.catalogue.get(&opening.form);
            let title = current.map_or(opening.form.to_string(), |it| it.form.title.clone());
            let note = review::erasure_note(&title, id, by == Actor::Retention);
            let job = Job::Post {
                form: opening.form.clone(),
                message: Outgoing::new(note),
                revision: None,
                under_first: false,
            };
            self.change.jobs.push((lane, Some(id.clone()), job));
        }
        self.change.appends.push(remains);
        let interview = id.clone();
        self.change.entries.push(Entry::Erased { interview, by });
        Ok(())
    }
}

impl App {
    /// A failure is not the caller's: the erasure is committed, and housekeeping scrubs again.
    pub async fn scrub(&self) {
        if let Err(error) = self.store.forget_logins().await {
            tracing::warn!("{error}");
        }
        if !matches!(self.store.scrub().await, Ok(true)) {
            tracing::warn!("the write-ahead log is in use, and will be emptied later");
        }
    }
}
