//! Who belongs to the served organisation.
//!
//! Slack allows about 100 look-ups a minute. Whatever submits, reviews, administers or erases is
//! always checked. Working on one's own draft is checked too while look-ups are to spare, and in
//! a rush rests on a recent check.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};
use parking_lot::{Mutex, MutexGuard};

use super::{
    App,
    work::{self, Work},
};
use crate::{
    chat::{Action, Body, Incoming, Manage, Member, Platform, PlatformError, Reply, UserId},
    store::Address,
    wording::label::Typed,
};

const SPARE_A_MINUTE: u32 = 20;
const TRUSTED_FOR: SignedDuration = SignedDuration::from_mins(15);

/// Shorter, so that somebody who has just joined is not kept waiting.
const DOUBTED_FOR: SignedDuration = SignedDuration::from_mins(1);

#[derive(Default)]
pub(super) struct Recent(Mutex<Checks>);

#[derive(Default)]
struct Checks {
    /// Until when each holds, and the member's name. Rights are never remembered.
    names: HashMap<Address, (Timestamp, Option<String>)>,
    minute_began: Timestamp,
    look_ups: u32,
}

impl Recent {
    fn at(&self, now: Timestamp) -> MutexGuard<'_, Checks> {
        let mut checks = self.0.lock();
        if now.duration_since(checks.minute_began).abs() >= SignedDuration::from_mins(1) {
            checks.minute_began = now;
            checks.look_ups = 0;
            checks.names.retain(|_, (until, _)| now < *until);
        }
        checks
    }

    /// The last finding, if there is one and no look-up to spare.
    fn in_a_rush(&self, person: &Address, now: Timestamp) -> Option<Option<Member>> {
        let checks = self.at(now);
        let (until, name) = checks.names.get(person)?;
        let member = |name| Member {
            name,
            ..Member::default()
        };
        (checks.look_ups >= SPARE_A_MINUTE && now < *until).then(|| name.clone().map(member))
    }

    fn note(&self, person: Address, member: Option<&Member>, now: Timestamp) {
        let until = now + member.map_or(DOUBTED_FOR, |_| TRUSTED_FOR);
        let name = member.map(|member| member.name.clone());
        self.at(now).names.insert(person, (until, name));
    }
}

impl App {
    pub(super) async fn member(
        &self,
        platform: &dyn Platform,
        incoming: &Incoming,
    ) -> Result<Option<Member>, PlatformError> {
        let (person, now) = (Address::from(&incoming.from), self.now());
        if let Some(member) = &incoming.member {
            self.members.note(person, Some(member), now);
            return Ok(Some(member.clone()));
        }
        let Some(known) = self.members.in_a_rush(&person, now) else {
            return self.look_up(platform, &person.user).await;
        };
        let can_rest_on_it = match &incoming.body {
            Body::Message { .. } if known.is_none() => true,
            Body::Message { text, .. } => {
                let work = Work::new(self, platform);
                matches!(Box::pin(work.only_drafts(&person, text)).await, Ok(true))
            }
            Body::Press { action, .. } => is_drafting(action),
            Body::Edit { .. } => true,
            Body::Command(_) => false,
        };
        match can_rest_on_it {
            true => Ok(known),
            false => self.look_up(platform, &person.user).await,
        }
    }

    /// As of now.
    pub(super) async fn look_up(
        &self,
        platform: &dyn Platform,
        user: &UserId,
    ) -> Result<Option<Member>, PlatformError> {
        let now = self.now();
        self.members.at(now).look_ups += 1;
        let member = platform.member(user).await?;
        let person = Address {
            network: platform.network(),
            user: user.clone(),
        };
        self.members.note(person, member.as_ref(), now);
        Ok(member)
    }
}

impl Work<'_> {
    /// Whether a message can do no more than work on a draft. A typed label is judged as its
    /// press is, and any message to a complete form might submit it.
    async fn only_drafts(&self, person: &Address, text: &str) -> work::Result<bool> {
        let Some((_, stored)) = self.app.store.active(person).await? else {
            return Ok(false);
        };
        let case = self.resume(stored).await?;
        if let Some(action) = self.button_named(person, Some(&case), text).await? {
            return Ok(is_drafting(&action));
        }
        let (form, state) = (case.interview.form(), case.state());
        let word = text.trim_matches(|c: char| !c.is_alphanumeric());
        Ok(state.status.is_open()
            && !Typed::Forms.has(&word.to_lowercase())
            && !state.standing(form, self.now).gaps.is_empty())
    }
}

fn is_drafting(action: &Action) -> bool {
    match action {
        Action::Reply(_, _, reply) => *reply != Reply::Submit,
        Action::Manage(_, step) => {
            matches!(step, Manage::Start | Manage::NotNow | Manage::StopReminders)
        }
        _ => false,
    }
}
