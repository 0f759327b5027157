//! An admin starts a form for somebody, or calls it off.

use jiff::{SignedDuration, Timestamp};

use super::{
    Current,
    due_date::read_due,
    eligibility::{bar, take_underway},
    my_forms::resume_button,
    start::opening,
    work::{Answer, Caller, Case, Result, Work, refuse, tell},
};
use crate::{
    chat::{Action, Button, Manage, Outgoing, Person, RoleId, Target, Text, Tone, UserId},
    form::Form,
    state::{Command, Opening, Status},
    store::{Address, Lane, Timer},
    wording::{admin, invitation, label},
};

/// Between the invitations to a group's members.
const PACE: SignedDuration = SignedDuration::from_millis(1500);

impl Work<'_> {
    pub(super) async fn invite(
        &mut self,
        caller: &Caller,
        form: &str,
        targets: &[Target],
        due: Option<&str>,
    ) -> Answer {
        let (current, due) = self.form_and_due(form, due)?;
        self.check_startable(&current).await?;
        let due = due.map(|words| read_due(&current.form, &words, self.now));
        let due = due.transpose()?;
        if targets.is_empty() {
            return self.start_or_resume(caller, &current, due).await;
        }
        let mut report = Text::default();
        let mut reached = Vec::new();
        for target in targets {
            report.line(match target {
                Target::User(user) if reached.contains(user) => continue,
                Target::User(user) => {
                    reached.push(user.clone());
                    self.invite_user(caller, &current, user, due).await?
                }
                Target::Role(role) => {
                    self.invite_role(caller, &current, role, due, &mut reached)
                        .await?
                }
            });
        }
        tell(report)
    }

    async fn invite_user(
        &mut self,
        caller: &Caller,
        current: &Current,
        user: &UserId,
        due: Option<Timestamp>,
    ) -> Result<Text> {
        let form = &current.form;
        let Some(member) = self.look_up(user).await? else {
            return Ok(admin::not_a_member().into());
        };
        let person = self.person(user, member.name);
        let mut cases = self.cases_of(&Address::from(&person)).await?;
        if let Some(mut case) = take_underway(&mut cases, form) {
            let report = self
                .invite_again(caller, &person, form, &mut case, due)
                .await?;
            self.save(case);
            return Ok(report);
        }
        if let Some(bar) = bar(form, &cases, self.now) {
            return Ok(admin::cannot_invite(&person, form, &bar));
        }
        let mut case = self.open_invitation(caller, current, &person, due);
        self.send_invitation(&mut case, Some(caller)).await?;
        self.save(case);
        Ok(admin::invited(&person, form, due))
    }

    /// Sends nothing, unless the last DM failed or the due date moves.
    async fn invite_again(
        &mut self,
        caller: &Caller,
        person: &Person,
        form: &Form,
        case: &mut Case,
        due: Option<Timestamp>,
    ) -> Result<Text> {
        let moved = self.reschedule(case, due);
        let contact = self.app.store.contact(&case.owner()).await?;
        let is_unreached = contact.unreachable.is_some();
        if is_unreached {
            self.plan_reminder(case);
        }
        if is_unreached && case.state().status == Status::Invited {
            self.send_invitation(case, Some(caller)).await?;
            Ok(admin::invited(person, form, case.state().opening.due))
        } else if is_unreached {
            self.call_back(caller, case, moved).await?;
            Ok(admin::called_back(form, case.state()))
        } else if let Some(due) = moved {
            let message = Outgoing::new(invitation::now_due(form, due)).button(resume_button(case));
            self.notify(case, message, Some(caller));
            Ok(admin::due_moved(person, form, due))
        } else {
            Ok(admin::has_it_already(person, form))
        }
    }

    /// For a form that is past its invitation, and whose person could not be reached.
    async fn call_back(
        &mut self,
        caller: &Caller,
        case: &mut Case,
        moved: Option<Timestamp>,
    ) -> Result<()> {
        let form = case.interview.form().clone();
        if case.state().status == Status::Returned {
            if let Some(due) = moved {
                self.notify(case, Outgoing::new(invitation::now_due(&form, due)), None);
            }
            return self.send_back(caller, case).await;
        }
        let reminder = invitation::reminder(&form, case.state(), self.now);
        let message = Outgoing::new(reminder).button(resume_button(case));
        self.notify(case, message, Some(caller));
        Ok(())
    }

    /// Gives the due time if it is a new one.
    fn reschedule(&mut self, case: &mut Case, due: Option<Timestamp>) -> Option<Timestamp> {
        let due = due.filter(|due| Some(*due) != case.state().opening.due)?;
        case.interview.execute(Command::Reschedule { due }).ok()?;
        self.plan_reminder(case);
        Some(due)
    }

    async fn invite_role(
        &mut self,
        caller: &Caller,
        current: &Current,
        role: &RoleId,
        due: Option<Timestamp>,
        reached: &mut Vec<UserId>,
    ) -> Result<Text> {
        let form = &current.form;
        let Some(holders) = self.platform.role_holders(role).await? else {
            self.post_offer(caller, form, Some(role), due);
            return Ok(admin::offer_posted(form, Some(role)));
        };
        let mut invited = 0;
        for user in &holders {
            if reached.contains(user) {
                continue;
            }
            reached.push(user.clone());
            // Looking up hundreds of names at once would pass the platform's rate limit, so each
            // is filled in when its invitation goes out.
            let person = self.person(user, user.0.clone());
            let mut cases = self.cases_of(&Address::from(&person)).await?;
            if let Some(mut case) = take_underway(&mut cases, form) {
                if self.reschedule(&mut case, due).is_some() {
                    self.save(case);
                }
            } else if bar(form, &cases, self.now).is_none() {
                let case = self.open_invitation(caller, current, &person, due);
                self.set_timer(case.id(), Timer::Invite, Some(self.now + PACE * invited));
                self.save(case);
                invited += 1;
            }
        }
        Ok(admin::group_invited(
            form,
            role,
            invited,
            holders.len(),
            due,
        ))
    }

    pub(super) async fn panel(&mut self, caller: &Caller, form: &str) -> Answer {
        let current = self.form_named(form)?;
        self.check_startable(&current).await?;
        self.post_offer(caller, &current.form, None, None);
        tell(admin::offer_posted(&current.form, None))
    }

    fn post_offer(
        &mut self,
        caller: &Caller,
        form: &Form,
        role: Option<&RoleId>,
        due: Option<Timestamp>,
    ) {
        let seconds = due.map(Timestamp::as_second);
        let action = Action::Offer(form.id.clone(), role.cloned(), seconds);
        let message = Outgoing::new(invitation::offer(form, role, due))
            .button(Button::new(label::start(), action).toned(Tone::Primary));
        let lane = Lane::Channel(self.network(), caller.channel.clone());
        self.queue(&lane, None, message, None, Some(caller));
    }

    fn open_invitation(
        &mut self,
        caller: &Caller,
        current: &Current,
        person: &Person,
        due: Option<Timestamp>,
    ) -> Case {
        let opening = Opening {
            invited_by: Some(caller.person.clone()),
            due,
            ..opening(current, person)
        };
        let case = self.open_case(current, opening);
        self.plan_reminder(&case);
        case
    }

    /// It becomes the active interview unless the person is in the middle of another.
    pub(super) async fn send_invitation(
        &mut self,
        case: &mut Case,
        tell: Option<&Caller>,
    ) -> Result<()> {
        let other = self.other_draft(case).await?;
        if other.is_none() {
            self.activate(case);
        }
        let other = other.as_ref().map(Case::title);
        let text = invitation::invitation(case.interview.form(), &case.state().opening, other);
        let message = Outgoing::new(text)
            .button(
                case.button(label::start(), Manage::Start)
                    .toned(Tone::Primary),
            )
            .button(case.button(label::not_now(), Manage::NotNow));
        self.notify(case, message, tell);
        Ok(())
    }

    /// A different interview that the same person is answering now.
    pub(super) async fn other_draft(&self, case: &Case) -> Result<Option<Case>> {
        let active = self.app.store.contact(&case.owner()).await?.active;
        let Some(id) = active.filter(|id| *id != case.id()) else {
            return Ok(None);
        };
        let other = self.case(&id).await?;
        Ok(other.state().status.takes_answers().then_some(other))
    }

    pub(super) async fn cancel(&mut self, caller: &Caller, form: &str, user: &UserId) -> Answer {
        let form = self.form_named(form)?.form;
        let mut cases = self.cases_of(&self.address(user)).await?;
        let by = Some(caller.person.clone());
        let Some(mut case) = take_underway(&mut cases, &form) else {
            return refuse(admin::nothing_to_cancel(&form));
        };
        case.execute(Command::Cancel { by })?;
        let message = Outgoing::new(invitation::called_off(case.title()));
        self.notify(&mut case, message, None);
        let report = admin::cancelled(case.state().person(), &form);
        self.save(case);
        tell(report)
    }
}
