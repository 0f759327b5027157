//! Timers: reminders, and invitations that wait their turn.

use jiff::{SignedDuration, Timestamp, ToSpan, tz::TimeZone};

use super::{
    App, Fault,
    my_forms::resume_button,
    work::{Case, Result, Stop, Work},
};
use crate::{
    chat::{InterviewId, Manage, Network, Outgoing, Platform},
    state::{Command, DialogueEvent, QualificationState, Status},
    store::{Lane, Timer, Unreachable},
    wording::{invitation, label},
};

const MAX_REMINDERS: u32 = 3;
const QUIET: SignedDuration = SignedDuration::from_hours(48);

/// How often a reminder that is held back looks whether its form is open again.
const WHILE_CLOSED: SignedDuration = SignedDuration::from_hours(24);

/// How long before the due time the last call comes, and the least silence that earns it.
const LAST_CALL: SignedDuration = SignedDuration::from_hours(36);
const LEAST_QUIET: SignedDuration = SignedDuration::from_hours(12);
const DAYTIME: std::ops::Range<i8> = 9..18;

impl App {
    /// Gives the lanes that now have work.
    pub async fn fire(
        &self,
        platform: &dyn Platform,
        id: &InterviewId,
        timer: Timer,
    ) -> std::result::Result<Vec<Lane>, Fault> {
        let mut work = Work::new(self, platform);
        work.set_timer(id.clone(), timer, None);
        Stop::unless_refused(work.fire(id, timer).await)?;
        Ok(work.commit(None).await?)
    }

    /// Moves a timer that failed out of the way of the others.
    pub async fn snooze(
        &self,
        platform: &dyn Platform,
        id: &InterviewId,
        timer: Timer,
    ) -> std::result::Result<(), Fault> {
        let mut work = Work::new(self, platform);
        let later = work.now + SignedDuration::from_mins(10);
        work.set_timer(id.clone(), timer, Some(later));
        work.commit(None).await?;
        Ok(())
    }
}

impl Work<'_> {
    async fn fire(&mut self, id: &InterviewId, timer: Timer) -> Result<()> {
        let mut case = self.case(id).await?;
        match timer {
            Timer::Invite if case.state().status == Status::Invited => {
                self.invite_in_turn(&mut case).await?;
            }
            Timer::Invite => {}
            Timer::Remind => self.remind(&mut case).await?,
        }
        if !case.interview.pending().is_empty() {
            self.save(case);
        }
        Ok(())
    }

    /// Closing the form calls off a group's invitations that have not gone out yet.
    async fn invite_in_turn(&mut self, case: &mut Case) -> Result<()> {
        let closed = self.app.store.closed_forms(self.network()).await?;
        if !closed.contains(&case.state().opening.form)
            && let Some(member) = self.look_up(&case.owner().user).await?
        {
            case.rename(&member.name);
            return self.send_invitation(case, None).await;
        }
        case.execute(Command::Cancel { by: None })
    }

    /// Turns do not move the timer, so it finds out here whether it is still due.
    async fn remind(&mut self, case: &mut Case) -> Result<()> {
        match self.next_reminder(case) {
            Some(due) if due <= self.now => {}
            later => {
                self.set_timer(case.id(), Timer::Remind, later);
                return Ok(());
            }
        }
        if case.state().status == Status::Invited && !self.can_be_started(case).await? {
            let later = in_daytime(self.now + WHILE_CLOSED, &case.interview.form().timezone);
            self.set_timer(case.id(), Timer::Remind, later);
            return Ok(());
        }
        let owner = case.owner();
        // Closed DMs are tried again, since people open them without telling us.
        if self.app.store.contact(&owner).await?.unreachable == Some(Unreachable::Left) {
            return Ok(());
        }
        if self.look_up(&owner.user).await?.is_none() {
            self.change.unreachable = Some((owner, Unreachable::Left));
            return Ok(());
        }
        let text = invitation::reminder(case.interview.form(), case.state(), self.now);
        let message = Outgoing::new(text)
            .button(resume_button(case))
            .button(case.button(label::stop_reminders(), Manage::StopReminders));
        case.interview.note(DialogueEvent::Reminded);
        self.notify(case, message, None);
        self.plan_reminder(case);
        Ok(())
    }

    async fn can_be_started(&self, case: &Case) -> Result<bool> {
        let Some(current) = self.app.catalogue.get(&case.state().opening.form) else {
            return Ok(false);
        };
        match self.check_startable(&current).await {
            Err(Stop::Refused(_)) => Ok(false),
            checked => checked.map(|()| true),
        }
    }

    pub(super) fn plan_reminder(&mut self, case: &Case) {
        self.set_timer(case.id(), Timer::Remind, self.next_reminder(case));
    }

    fn next_reminder(&self, case: &Case) -> Option<Timestamp> {
        let state = case.state();
        let wanted = state.status.is_open()
            && !state.reminders_stopped
            && !case.is_preview()
            && self.network() != Network::Terminal;
        let earliest = earliest_reminder(state).filter(|_| wanted)?;
        in_daytime(earliest.max(self.now), &case.interview.form().timezone)
    }
}

/// After a silence, or as a last call before the due date, for which one reminder is kept back.
fn earliest_reminder(state: &QualificationState) -> Option<Timestamp> {
    let left = MAX_REMINDERS.saturating_sub(state.reminders_sent);
    let quiet_since = state.active_at.max(state.reminded_at.unwrap_or_default());
    let last_call = state.opening.due.and_then(|due| {
        let from = due.checked_sub(LAST_CALL).ok()?;
        let call = from.max(quiet_since + LEAST_QUIET);
        (left > 0 && state.reminded_at < Some(from) && call < due).then_some(call)
    });
    let after_silence = (left > u32::from(last_call.is_some())).then_some(quiet_since + QUIET);
    last_call.into_iter().chain(after_silence).min()
}

fn in_daytime(time: Timestamp, zone: &TimeZone) -> Option<Timestamp> {
    let local = zone.to_datetime(time);
    if DAYTIME.contains(&local.hour()) {
        return Some(time);
    }
    let days = i32::from(local.hour() >= DAYTIME.end);
    let day = local.date().checked_add(days.days()).ok()?;
    zone.to_timestamp(day.at(DAYTIME.start, 0, 0, 0)).ok()
}
