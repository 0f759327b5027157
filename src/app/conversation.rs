//! A person's DMs: finding the interview that they belong to, and running the turn.

use std::sync::atomic::AtomicU32;

use super::{
    meter::Metered,
    work::{Answer, Caller, Case, Result, Work, refuse},
};
use crate::{
    chat::{InterviewId, MessageId, Network, Outgoing, Reply, Upload},
    interview::{self, Input, Outcome, Setting, Timing},
    state::Status,
    store::{Contact, Lane},
    wording::notice,
};

impl Work<'_> {
    pub(super) async fn message(
        &mut self,
        caller: &Caller,
        id: &MessageId,
        text: &str,
        uploads: &[Upload],
    ) -> Answer {
        let (contact, active) = self.active_case(caller).await?;
        if let Some(action) = self.typed_button(caller, active.as_ref(), text).await? {
            return Box::pin(self.press(caller, action, &[], None)).await;
        }
        let Some(mut case) = active else {
            return Box::pin(self.greet(caller)).await;
        };
        if case.state().status == Status::Invited {
            return Box::pin(self.start(caller, case)).await;
        }
        let shown = contact.shown_in(&case.id(), case.state().conversation.serial());
        let timing = match shown {
            Some(question) if question < id => Timing::AfterQuestion,
            // Piped lines are written without waiting for their questions.
            _ if self.network() == Network::Terminal => Timing::AfterQuestion,
            _ => Timing::Early,
        };
        let input = Input::Message {
            id: id.clone(),
            text: text.to_owned(),
            files: self.download(&mut case, uploads).await,
            timing,
        };
        self.converse(caller, case, input).await
    }

    pub(super) async fn edit(&mut self, caller: &Caller, id: &MessageId, text: &str) -> Answer {
        match self.active_case(caller).await? {
            (_, Some(case)) if case.state().status != Status::Invited => {
                let (id, text) = (id.clone(), text.to_owned());
                self.converse(caller, case, Input::Edit { id, text }).await
            }
            _ => Ok(None),
        }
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

    async fn active_case(&self, caller: &Caller) -> Result<(Contact, Option<Case>)> {
        Ok(match self.app.store.active(&caller.address()).await? {
            Some((contact, stored)) => (contact, Some(self.resume(stored).await?)),
            None => (Contact::default(), None),
        })
    }

    /// Runs one turn for the caller, queues its reply and saves the interview.
    pub(super) async fn converse(
        &mut self,
        caller: &Caller,
        mut case: Case,
        input: Input,
    ) -> Answer {
        let outcome = self.turn(caller, &mut case, input).await;
        self.drop_unused_files(&mut case);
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
        let governing = self.governing(case);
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
            team: governing.review.team.as_deref(),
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
