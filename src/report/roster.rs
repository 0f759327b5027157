//! Everybody who was invited to a form, and where each stands.

use std::collections::HashMap;

use jiff::Timestamp;

use super::{Watcher, reading::INTERVIEWS_A_PAGE};
use crate::{
    chat::{InterviewId, Person},
    form::Form,
    state::{QualificationState, Status},
    store::{Address, Selection, Store, StoreError},
};

/// One person in one round, as their latest interview has it.
pub struct RosterLine {
    pub id: InterviewId,
    pub person: Person,
    /// By its own version of the form, or by the latest. `person` is then not to be shown.
    pub is_anonymous: bool,
    pub round: Option<String>,
    pub status: Status,
    pub owes: bool,
    pub excused: Option<String>,
    pub invited_at: Timestamp,
    pub due: Option<Timestamp>,
    pub reminders: u32,
    pub reminded_at: Option<Timestamp>,
    pub reminders_stopped: bool,
    pub manager_told_at: Option<Timestamp>,
    pub waits_at_button: bool,
    pub submitted_at: Option<Timestamp>,
    pub version: u32,
}

impl RosterLine {
    fn of(state: &QualificationState, is_anonymous: bool) -> Self {
        Self {
            id: state.id.clone(),
            person: state.person().clone(),
            is_anonymous,
            round: state.opening.round.clone(),
            status: state.status,
            owes: state.is_owed(),
            excused: state.duty.excused.clone(),
            invited_at: state.opened_at,
            due: state.opening.due,
            reminders: state.reminders_sent,
            reminded_at: state.reminded_at,
            reminders_stopped: state.reminders_stopped,
            manager_told_at: state.duty.manager_told_at,
            waits_at_button: state.waits_at_button(),
            submitted_at: state
                .submitted_at
                .filter(|_| state.status != Status::Cancelled),
            version: state.opening.version,
        }
    }

    pub fn standing(&self) -> &'static str {
        self.excused
            .as_ref()
            .map_or(self.status.as_str(), |_| "excused")
    }

    pub fn is_overdue(&self, now: Timestamp) -> bool {
        self.owes && self.due.is_some_and(|due| due < now)
    }
}

/// Takes the form, the platform and the round from the selection. Erased interviews are left out.
pub async fn roster(
    store: &Store,
    form: &Form,
    of: &Selection,
    watcher: &mut dyn Watcher,
) -> Result<Vec<RosterLine>, StoreError> {
    let selection = Selection {
        network: of.network,
        round: of.round.clone(),
        all: true,
        ..Selection::of(of.form.clone())
    };
    let (mut lines, mut places) = (Vec::<RosterLine>::new(), HashMap::<_, usize>::new());
    let numbers = store.select(&selection).await?;
    watcher.expect(numbers.len() as u64);
    for page in numbers.chunks(INTERVIEWS_A_PAGE) {
        watcher.advance(page.len() as u64);
        for (id, stored) in store.selected(&selection, page).await? {
            let state = match stored {
                Ok(stored) if stored.state.erased => continue,
                Ok(stored) => stored.state,
                Err(error) => {
                    watcher.fault(format!("{id} is left out of the roster: {error}"));
                    continue;
                }
            };
            let pinned = store.form(&form.id, state.opening.version).await?;
            let (key, mut line) = (
                (Address::from(state.person()), state.opening.round.clone()),
                RosterLine::of(&state, form.anonymous || pinned.anonymous),
            );
            if let Some(earlier) = places.get(&key).map(|place| &mut lines[*place]) {
                // One more that they began unasked does not revive what they have settled.
                if !earlier.owes && !state.was_invited() {
                    continue;
                }
                line.invited_at = earlier.invited_at;
                line.reminders += earlier.reminders;
                line.manager_told_at = line.manager_told_at.max(earlier.manager_told_at);
                *earlier = line;
            } else if state.was_invited() {
                places.insert(key, lines.len());
                lines.push(line);
            }
        }
    }
    if form.anonymous {
        // The order of the invitations is the order of the admin's list.
        lines.sort_by(|a, b| a.id.0.cmp(&b.id.0));
    }
    Ok(lines)
}
