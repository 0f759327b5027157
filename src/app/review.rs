//! A reviewer's buttons.

use super::{
    review_settings,
    work::{Answer, Caller, Case, Result, Work, refuse, tell},
};
use crate::{
    chat::{
        Action, Button, InterviewId, Manage, Member, Menu, MenuOption, Outgoing, ReviewStep,
        RoleId, Tone,
    },
    form::{Form, Slot},
    interview::{Input, Outcome},
    state::{Command, Status, Verdict},
    store::Unreachable,
    value::Kind,
    wording::{label, notice, review},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clearance {
    /// Can see the channel of a form that names no reviewers.
    Review,
    /// An admin or a named reviewer, who may also see private values.
    Reveal,
}

impl Work<'_> {
    pub(super) async fn review(
        &mut self,
        caller: &Caller,
        id: &InterviewId,
        revision: u32,
        step: ReviewStep,
        text: Option<&str>,
    ) -> Answer {
        let case = self.case(id).await?;
        let Some(clearance) = self.clearance(caller, &self.governing(&case)).await? else {
            return refuse(review::not_a_reviewer());
        };
        if case.state().erased {
            return refuse(notice::erased());
        }
        let decided = match step {
            ReviewStep::Reopen => Some(true),
            ReviewStep::Evidence => None,
            _ => Some(false),
        };
        if let Err(refusal) = case
            .state()
            .check_reviewable(&caller.person, revision, decided)
        {
            return refuse(notice::refusal(&refusal, case.state()));
        }
        let words = text.unwrap_or_default().trim().to_owned();
        let mut verdict = match step {
            ReviewStep::Evidence => return self.evidence(caller, case, clearance).await,
            ReviewStep::Pick(page, picked) => return Ok(Some(picker(&case, page, picked))),
            ReviewStep::Approve | ReviewStep::Reject if !self.decides(&case) => {
                return refuse(review::not_decided());
            }
            ReviewStep::Approve => Verdict::Approve { grants: Vec::new() },
            ReviewStep::Reject => Verdict::Reject { reason: words },
            ReviewStep::Reopen => Verdict::Reopen,
            ReviewStep::Return(picked) => {
                let fields = returnable(&case);
                let slot = |pick: &u16| Some(fields.get(usize::from(*pick))?.0.clone());
                let slots = picked.iter().filter_map(slot).collect();
                Verdict::Return { slots, note: words }
            }
        };
        let person = self.look_up(&case.owner().user).await?;
        if let Verdict::Approve { grants } = &mut verdict {
            *grants = self.roles_lacking(&case, person.as_ref());
        }
        self.decide(caller, case, revision, verdict, person.is_none())
            .await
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
            let mut message = Outgoing::new(review::outcome(case.title(), case.state()));
            if case.is_preview() {
                message.buttons = self.review_buttons(&case);
            }
            self.notify(&mut case, message, caller.reply.as_ref());
        }
        let confirmation = review::confirmation(case.state(), has_left);
        let is_preview = case.is_preview();
        self.save(case);
        match is_preview && caller.reply.is_none() {
            true => Ok(None),
            false => tell(confirmation),
        }
    }

    /// Asks the first field at once, unless the person is in the middle of another form.
    async fn send_back(&mut self, caller: &Caller, case: &mut Case) -> Result<()> {
        if self.other_draft(case).await?.is_some() {
            let message = Outgoing::new(review::outcome(case.title(), case.state()))
                .button(case.button(label::resume(case.title()), Manage::Start));
            self.notify(case, message, caller.reply.as_ref());
        } else if let Outcome::Say(message) = self.turn(caller, case, Input::Returned).await {
            self.activate(case);
            self.ask(case, message, caller.reply.as_ref());
        }
        Ok(())
    }

    pub(super) fn decides(&self, case: &Case) -> bool {
        self.governing(case).review.decide
    }

    pub(super) async fn clearance(
        &self,
        caller: &Caller,
        form: &Form,
    ) -> Result<Option<Clearance>> {
        let (user, member) = (&caller.person.id, &caller.member);
        if member.admin {
            return Ok(Some(Clearance::Reveal));
        }
        let reviewers = review_settings(form, self.network()).reviewers;
        if reviewers.is_empty() {
            let channel = self.app.catalogue.review_channel(&form.id, self.platform);
            let sees = self.platform.can_see(user, member, &channel).await?;
            return Ok(sees.then_some(Clearance::Review));
        }
        for role in reviewers.into_iter().map(RoleId) {
            if self.platform.holds_role(user, member, &role).await? {
                return Ok(Some(Clearance::Reveal));
            }
        }
        Ok(None)
    }

    fn roles_lacking(&self, case: &Case, person: Option<&Member>) -> Vec<RoleId> {
        if case.is_preview() {
            return Vec::new();
        }
        let grant = review_settings(&self.governing(case), self.network()).grant;
        let lacks = |role: &RoleId| person.is_none_or(|it| !it.roles.contains(role));
        grant.into_iter().map(RoleId).filter(lacks).collect()
    }
}

/// The fields that can be sent back, with their labels. Picks are indexes into this list, which
/// cannot change while a revision waits.
fn returnable(case: &Case) -> Vec<(Slot, String)> {
    let (form, state) = (case.interview.form(), case.state());
    let today = form.today(state.submitted_at.unwrap_or(state.active_at));
    let evaluation = form.evaluate(&state.answers, today);
    let asked = evaluation
        .items()
        .filter(|item| !matches!(item.field.kind, Kind::Computed));
    asked
        .map(|item| (item.slot.clone(), review::field_name(form, &item.slot)))
        .collect()
}

/// One menu where that holds every field; otherwise pages, with the picks carried along.
fn picker(case: &Case, page: u16, picked: Vec<u16>) -> Outgoing {
    let action = |step| Action::Review(case.id(), case.state().revision(), step);
    let options = (0..)
        .zip(returnable(case))
        .map(|(pick, (_, label))| MenuOption { pick, label });
    let options: Vec<MenuOption> = options.collect();
    let pages: Vec<&[MenuOption]> = options.chunks(Menu::MAX_OPTIONS).collect();
    let Some(shown) = pages.get(usize::from(page)) else {
        return Outgoing::new(review::nothing_to_return());
    };
    let chosen = options
        .iter()
        .filter(|option| picked.contains(&option.pick));
    let chosen: Vec<&str> = chosen.map(|option| option.label.as_str()).collect();
    let mut message = Outgoing::new(review::pick_fields(&chosen, ReviewStep::MAX_PICKS));
    message.menus.push(Menu {
        placeholder: label::FIELDS_TO_CHANGE.to_owned(),
        action: action(match pages.len() {
            1 => ReviewStep::Return(Vec::new()),
            _ => ReviewStep::Pick(page, picked.clone()),
        }),
        options: shown.to_vec(),
        max_picks: shown.len().min(ReviewStep::MAX_PICKS),
    });
    if pages.len() > 1 {
        let next = if usize::from(page) + 1 < pages.len() {
            page + 1
        } else {
            0
        };
        let more = Button::new(label::MORE, action(ReviewStep::Pick(next, picked.clone())));
        message = message.button(more);
    }
    if !picked.is_empty() {
        let write = Button::new(label::WRITE_THE_NOTE, action(ReviewStep::Return(picked)));
        message = message.button(write.toned(Tone::Primary));
    }
    message
}
