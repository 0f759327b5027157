//! A person's DMs: finding the interview that they belong to, and running the turn.

use std::sync::atomic::AtomicU32;

use super::{
    Fault,
    meter::Metered,
    work::{Answer, Caller, Case, Result, Stop, Work, refuse},
};
use crate::{
    chat::{InterviewId, MessageId, Network, Outgoing, Reply, Text, Unreadable, Upload},
    interview::{self, Input, Outcome, Setting, Timing},
    state::Status,
    store::{Contact, Lane},
    wording::notice,
};

/// A DM from the person.
pub(super) struct Message<'a> {
    pub id: &'a MessageId,
    pub text: &'a str,
    pub files: &'a [Upload],
    pub reply_to: Option<&'a MessageId>,
    pub unreadable: Option<Unreadable>,
    pub forwarded: bool,
}

impl Work<'_> {
    pub(super) async fn message(&mut self, caller: &Caller, message: Message<'_>) -> Answer {
        let (mut text, mut uploads) = (message.text.to_owned(), message.files.to_vec());
        let (contact, active) = self.active_case(caller).await?;
        // A recording will do as a file, where a file is asked for.
        let is_wanted = !uploads.is_empty()
            && active
                .as_ref()
                .is_some_and(|it| interview::asks_for_a_file(&it.interview));
        if let Some(part) = message.unreadable.filter(|_| !is_wanted) {
            self.tell_by_dm(caller, notice::cannot_read(part));
            if part == Unreadable::Voice {
                uploads.clear();
            }
            if text.trim().is_empty() && uploads.is_empty() {
                return Ok(None);
            }
        }
        if let Some(case) = &active {
            self.read_pastes(case, &mut text, &mut uploads).await?;
        }
        if !message.forwarded
            && let Some(action) = self.typed_button(caller, active.as_ref(), &text).await?
        {
            self.turn_away(caller, &uploads);
            return Box::pin(self.press(caller, action, &[], None)).await;
        }
        let Some(mut case) = active else {
            self.turn_away(caller, &uploads);
            return Box::pin(self.greet(caller)).await;
        };
        if !case.state().status.takes_answers() {
            self.turn_away(caller, &std::mem::take(&mut uploads));
        }
        if case.state().status == Status::Invited {
            return Box::pin(self.start(caller, case)).await;
        }
        let input = Input::Message {
            id: message.id.clone(),
            text,
            timing: self.timing(&message, &contact, &case),
            files: self.download(&mut case, &uploads).await,
        };
        self.converse(caller, case, input).await
    }

    fn timing(&self, message: &Message<'_>, contact: &Contact, case: &Case) -> Timing {
        let question = contact.shown_in(&case.id(), case.state().conversation.serial());
        let precedes_question = |id: &MessageId| question.is_none_or(|question| id < question);
        if message.forwarded {
            return Timing::Forwarded;
        }
        if message.reply_to.is_some_and(precedes_question) {
            return Timing::ReplyToEarlier;
        }
        // In the terminal, piped lines are written without waiting for their questions.
        match precedes_question(message.id) && self.network() != Network::Terminal {
            true => Timing::Early,
            false => Timing::AfterQuestion,
        }
    }

    /// Names the files that came while no form was being answered.
    fn turn_away(&mut self, caller: &Caller, uploads: &[Upload]) {
        let names: Vec<String> = uploads.iter().map(|it| it.name.clone()).collect();
        if !names.is_empty() {
            self.tell_by_dm(caller, notice::files_without_a_form(&names));
        }
    }

    /// Queues a DM that belongs to no interview, ahead of the turn's reply.
    fn tell_by_dm(&mut self, caller: &Caller, text: impl Into<Text>) {
        let lane = Lane::Dm(caller.address());
        self.queue(&lane, None, Outgoing::new(text), None, None);
    }

    pub(super) async fn reply(
        &mut self,
        caller: &Caller,
        id: &InterviewId,
        serial: u32,
        reply: Reply,
        picks: &[u16],
        text: Option<&str>,
    ) -> Answer {
        let case = self.own_case(caller, id).await?;
        if case.state().status.takes_answers() {
            self.activate(&case);
        }
        let input = Input::Press {
            serial,
            reply,
            picks: picks.to_vec(),
            text: text.map(str::to_owned),
        };
        self.converse(caller, case, input).await
    }

    pub(super) async fn own_case(&self, caller: &Caller, id: &InterviewId) -> Result<Case> {
        let case = self.case(id).await?;
        if case.owner() != caller.address() {
            return refuse(notice::not_yours());
        }
        if case.state().erased {
            return refuse(notice::erased());
        }
        Ok(case)
    }

    /// An interview that cannot be read is set aside, and the person is told.
    pub(super) async fn active_case(&mut self, caller: &Caller) -> Result<(Contact, Option<Case>)> {
        let store = &self.app.store;
        if let Some((contact, stored)) = store.active(&caller.address()).await? {
            match self.resume(stored).await {
                Err(error) if !error.is_outage() => tracing::error!("{error}"),
                case => return Ok((contact, Some(case?))),
            }
        }
        // Somebody else may have made a sound interview the active one since the first read.
        let contact = store.contact(&caller.address()).await?;
        let Some(id) = contact.active.clone() else {
            return Ok((contact, None));
        };
        match self.case(&id).await {
            Ok(case) => return Ok((contact, Some(case))),
            Err(Stop::Fault(Fault::Store(error))) if error.is_outage() => return Err(error.into()),
            Err(_) => store.set_aside(&id).await?,
        }
        self.tell_by_dm(caller, notice::interview_damaged(&id));
        Ok((contact, None))
    }

    /// Runs one turn for the caller, queues its reply and saves the interview.
    pub(super) async fn converse(
        &mut self,
        caller: &Caller,
        mut case: Case,
        input: Input,
    ) -> Answer {
        self.withdraw_lost_offers(&mut case).await?;
        let outcome = self.turn(caller, &mut case, input).await;
        let answer = match outcome {
            Outcome::Say(mut message) => {
                if !case.state().status.is_open() {
                    Box::pin(self.offer_what_is_next(caller, &case, &mut message)).await?;
                }
                self.ask(&mut case, message, Some(caller));
                None
            }
            Outcome::ListForms => Box::pin(self.my_forms(caller, 0)).await?,
            Outcome::Silence => None,
        };
        Box::pin(self.pass_on_help_request(&case)).await?;
        if !case.interview.pending().is_empty() {
            self.save(case);
        }
        Ok(answer)
    }

    pub(super) async fn turn(&mut self, caller: &Caller, case: &mut Case, input: Input) -> Outcome {
        let latest_form_version = self.latest_form_version(case);
        let meter = self.app.meter.as_ref();
        let model = meter.map(|meter| Metered {
            metrics: &self.app.metrics,
            meter,
            platform: self.platform,
            channel: &caller.channel,
            person: case.owner(),
            now: self.now,
            calls: AtomicU32::new(0),
        });
        let setting = Setting {
            model: model.as_ref().map(|model| model as _),
            patience: meter.map(|meter| meter.patience).unwrap_or_default(),
            team: latest_form_version.review.team.as_deref(),
        };
        let outcome = interview::turn(&mut case.interview, input, setting).await;
        let calls = model.map(|model| (model.person, model.calls.into_inner()));
        self.change.model_calls = calls.filter(|(_, calls)| *calls > 0);
        outcome
    }

    /// Sends the interview's open question.
    pub(super) fn ask(&mut self, case: &mut Case, message: Outgoing, tell: Option<&Caller>) {
        case.interview.note_said(&message);
        let shows = Some(case.state().conversation.serial());
        let lane = Lane::Dm(case.owner());
        self.queue(&lane, Some(case.id()), message, shows, tell);
    }
}
