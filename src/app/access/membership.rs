//! Who belongs to the served organisation.
//!
//! Slack allows about 100 look-ups a minute, so the last findings are kept for a rush.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};
use parking_lot::{Mutex, MutexGuard};

use crate::{
    app::App,
    chat::{Member, PlatformError},
    store::Address,
};

const SPARE_A_MINUTE: u32 = 20;
const TRUSTED_FOR: SignedDuration = SignedDuration::from_mins(15);

/// Shorter, so that somebody who has just joined is not kept waiting.
const DOUBTED_FOR: SignedDuration = SignedDuration::from_mins(1);

#[derive(Default)]
pub struct Recent(Mutex<Checks>);

#[derive(Default)]
struct Checks {
    /// Until when each finding holds, and the member's name. Rights are never remembered.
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
    pub fn cached_if_rate_limited(&self, who: &Address, now: Timestamp) -> Option<Option<Member>> {
        let checks = self.at(now);
        let (until, name) = checks.names.get(who)?;
        let member = |name| Member {
            name,
            ..Member::default()
        };
        (checks.look_ups >= SPARE_A_MINUTE && now < *until).then(|| name.clone().map(member))
    }

    pub fn note(&self, person: Address, member: Option<&Member>, now: Timestamp) {
        let until = now + member.map_or(DOUBTED_FOR, |_| TRUSTED_FOR);
        let name = member.map(|member| member.name.clone());
        self.at(now).names.insert(person, (until, name));
    }
}

/// Asks the person's own platform. `None` for somebody who is no member now.
pub async fn look_up(app: &App, person: &Address) -> Result<Option<Member>, PlatformError> {
    let (platform, now) = (app.platforms.get(person.network)?, app.now());
    app.members.at(now).look_ups += 1;
    let member = platform.member(&person.user).await?;
    app.members.note(person.clone(), member.as_ref(), now);
    Ok(member)
}
