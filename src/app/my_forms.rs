//! A person's own interviews: listing them, and what can be done with each.

use super::{
    Current, review_post,
    work::{Answer, Caller, Case, Result, Work, tell},
};
use crate::{
    chat::{Action, Button, InterviewId, Manage, Outgoing, Text, Tone},
    state::{Command, DialogueEvent, Status},
    store::Lane,
    wording::{interview::course, invitation, label, my_forms},
};

const PAGE: usize = 6;

/// Beside a reply that ends an interview.
const OFFERS: usize = 3;

impl Work<'_> {
    pub(super) async fn my_forms(&mut self, caller: &Caller, page: u32) -> Answer {
        let mut cases = self.cases_of(&caller.address()).await?;
        let startable = self.open_to(&cases).await?;
        let holds_data = self.app.store.holds_data_of(&caller.address()).await?;
        cases.retain(|case| !case.state().erased && case.state().status != Status::Cancelled);
        let (open, past): (Vec<_>, Vec<_>) =
            cases.iter().partition(|it| it.state().status.is_open());
        let active = self.app.store.contact(&caller.address()).await?.active;
        let own = |case: &Case| self.own_entry(case, active.as_ref());
        let entries: Vec<(Text, Vec<Button>)> = (open.into_iter().map(own))
            .chain(startable.iter().map(startable_entry))
            .chain(past.into_iter().map(own))
            .collect();

        let mut message = Outgoing::new(my_forms::heading(entries.is_empty()));
        let skipped = page as usize * PAGE;
        let more = entries.len() > skipped + PAGE;
        for (line, buttons) in entries.into_iter().skip(skipped).take(PAGE) {
            message.text.line(line);
            message.buttons.extend(buttons);
        }
        if page == 0 {
            let queue = self.review_queue(caller).await?;
            if !queue.is_empty() {
                message.text.paragraph(self.list_for_review(&queue));
                message.text.line(my_forms::if_a_post_is_gone());
                message = message.button(Button::new(label::repost(), Action::AskRepost));
            }
        }
        if more {
            message = message.button(Button::new(label::more(), Action::MyForms(page + 1)));
        }
        if holds_data {
            let erase = Button::new(label::delete_my_data(), Action::AskErase);
            message = message.button(erase.toned(Tone::Danger));
        }
        Ok(Some(message))
    }

    fn own_entry(&self, case: &Case, active: Option<&InterviewId>) -> (Text, Vec<Button>) {
        let state = case.state();
        let mut buttons = Vec::new();
        if state.status.is_open() {
            buttons.push(resume_button(case));
        }
        if state.status != Status::Invited {
            buttons.push(case.button(label::see_reference(&state.id), Manage::See));
        }
        if matches!(state.status, Status::Submitted | Status::Returned) {
            buttons.push(case.button(label::withdraw_reference(&state.id), Manage::Withdraw));
        }
        let is_active = active == Some(&state.id) && state.status.takes_answers();
        let line = my_forms::line(case.interview.form(), state, self.decides(case), is_active);
        (line, buttons)
    }

    /// A member writes with no interview under way. What they wrote is no answer.
    pub(super) async fn greet(&mut self, caller: &Caller) -> Answer {
        let mut cases = self.cases_of(&caller.address()).await?;
        let startable = self.open_to(&cases).await?;
        cases.retain(|case| case.state().status.is_open());
        match (cases.pop(), &startable[..]) {
            (Some(only), []) if cases.is_empty() => self.start(caller, only).await,
            (None, [only]) => self.start_or_resume(caller, only, None).await,
            _ => self.my_forms(caller, 0).await,
        }
    }

    /// Adds to a reply from a finished interview whatever waits, or else what could be begun.
    pub(super) async fn offer_what_is_next(
        &self,
        caller: &Caller,
        finished: &Case,
        message: &mut Outgoing,
    ) -> Result<()> {
        let cases = self.cases_of(&caller.address()).await?;
        let waits = |case: &&Case| case.state().status.is_open() && case.id() != finished.id();
        let just_ended = finished.interview.status_at_start().is_open();
        if let Some(next) = cases.iter().rev().find(waits) {
            message
                .text
                .paragraph(my_forms::still_waiting(next.title()));
            message.buttons.push(resume_button(next));
        } else if !just_ended {
            let startable = self.open_to(&cases).await?;
            let buttons = startable.iter().take(OFFERS).map(start_button);
            message.buttons.extend(buttons);
        }
        Ok(())
    }

    /// A DM is queued as the interview's own, so that erasure reaches it if it is never delivered.
    fn see(&mut self, caller: &Caller, case: &Case) -> Answer {
        let message = Outgoing::new(review_post::own_answers(case, self.now));
        if caller.reply.is_some() {
            return Ok(Some(message));
        }
        self.queue(
            &Lane::Dm(case.owner()),
            Some(case.id()),
            message,
            None,
            None,
        );
        Ok(None)
    }

    pub(super) async fn manage(
        &mut self,
        caller: &Caller,
        id: &InterviewId,
        step: Manage,
    ) -> Answer {
        let mut case = self.own_case(caller, id).await?;
        let message = match step {
            Manage::Start => return self.start(caller, case).await,
            Manage::See => return self.see(caller, &case),
            Manage::NotNow if case.state().status == Status::Invited => {
                Outgoing::new(invitation::put_off())
                    .button(case.button(label::start(), Manage::Start))
                    .button(case.button(label::stop_reminders(), Manage::StopReminders))
            }
            Manage::NotNow => return tell(invitation::no_longer_an_invitation(case.title())),
            Manage::StopReminders => {
                case.interview.note(DialogueEvent::RemindersStopped);
                self.plan_reminder(&case);
                Outgoing::new(invitation::reminders_stopped(case.title()))
            }
            Manage::Withdraw => {
                case.execute(Command::Withdraw)?;
                Outgoing::new(course::withdrawn(case.title()))
            }
        };
        case.interview.note_said(&message);
        self.save(case);
        Ok(Some(message))
    }
}

pub(super) fn resume_button(case: &Case) -> Button {
    let label = match case.state().status {
        Status::Invited => label::start_form(case.title()),
        _ => label::resume_form(case.title()),
    };
    case.button(label, Manage::Start).toned(Tone::Primary)
}

fn start_button(Current { form, .. }: &Current) -> Button {
    Button::new(
        label::start_form(&form.title),
        Action::Open(form.id.clone()),
    )
    .toned(Tone::Primary)
}

fn startable_entry(current: &Current) -> (Text, Vec<Button>) {
    (
        my_forms::startable(&current.form),
        vec![start_button(current)],
    )
}
