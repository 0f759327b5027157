//! From an event in the inbox to its use case.

use super::{
    App, Fault,
    conversation::Message,
    limits,
    work::{Answer, Caller, Stop, Work, refuse},
};
use crate::{
    chat::{Action, Body, Command, Incoming, InterviewId, Member, Outgoing, Person, Platform},
    store::{Arrival, Change, Disclosure, Excess, Lane, StoreError, Subject},
    wording::notice,
};

#[derive(Debug, Default)]
pub struct Handled {
    /// Lanes that now have work.
    pub lanes: Vec<Lane>,
    /// To be given through the event's reply handle.
    pub reply: Option<Outgoing>,
    /// Set if the reply's files may hold answers.
    pub disclosure: Option<Disclosure>,
}

impl App {
    /// Commits the event's effects together with its completion. After a fault it is still waiting.
    pub async fn handle(
        &self,
        platform: &dyn Platform,
        arrival: &Arrival,
    ) -> Result<Handled, Fault> {
        let incoming = &arrival.incoming;
        let mut work = Work::new(self, platform);
        let Some(member) = self.member(platform, incoming).await? else {
            // Not even a handled row is kept, so that outsiders cannot grow the database.
            self.store.discard(arrival).await?;
            let refusal = |_| Outgoing::new(notice::members_only());
            return Ok(Handled {
                reply: incoming.reply.as_ref().map(refusal),
                ..Handled::default()
            });
        };
        let answer = work.dispatch(&caller(incoming, member), arrival).await;
        let mut reply = match answer {
            Ok(reply) => reply,
            Err(Stop::Fault(fault)) => return Err(fault),
            Err(Stop::Refused(why)) => {
                work.change = Change::default();
                Some(Outgoing::new(why))
            }
        };
        if let Some(message) = reply.take_if(|_| incoming.reply.is_none()) {
            work.queue(&arrival.lane(), None, message, None, None);
        }
        let disclosure = work.subject_of(&incoming.body).map(|subject| Disclosure {
            subject,
            read_at: work.now,
        });
        let erases = work.change.forget.is_some();
        let lanes = work.commit(Some(arrival)).await?;
        if erases {
            self.scrub().await;
        }
        Ok(Handled {
            lanes,
            reply,
            disclosure,
        })
    }

    /// Sets aside an event that keeps failing, and tells its author if we know them.
    pub async fn give_up(
        &self,
        platform: &dyn Platform,
        arrival: &Arrival,
        why: &str,
    ) -> Result<Handled, StoreError> {
        let incoming = &arrival.incoming;
        let mut work = Work::new(self, platform);
        // A command run days later by `/form retry` would surprise its author.
        if incoming.reply.is_some() {
            return Ok(Handled {
                lanes: work.commit(Some(arrival)).await?,
                reply: Some(Outgoing::new(notice::request_failed(why))),
                disclosure: None,
            });
        }
        let lane = arrival.lane();
        self.store.give_up_on(&lane, &incoming.key, why).await?;
        let contact = self.store.contact(&(&incoming.from).into()).await?;
        if contact.last_sent.is_some() {
            let message = Outgoing::new(notice::message_set_aside());
            work.queue(&lane, None, message, None, None);
        }
        let lanes = work.commit(None).await?;
        Ok(Handled {
            lanes,
            ..Handled::default()
        })
    }
}

fn caller(incoming: &Incoming, member: Member) -> Caller {
    let mut person: Person = incoming.from.clone();
    if !member.name.is_empty() {
        person.name.clone_from(&member.name);
    }
    Caller {
        person,
        member,
        channel: incoming.channel.clone(),
        reply: incoming.reply.clone(),
    }
}

impl Work<'_> {
    async fn dispatch(&mut self, caller: &Caller, arrival: &Arrival) -> Answer {
        match arrival.refused {
            Some(Excess::Rate) => return refuse(notice::too_fast()),
            Some(Excess::Length) => return refuse(notice::too_long(limits::MESSAGE_LENGTH)),
            None => {}
        }
        match &arrival.incoming.body {
            Body::Message {
                text,
                files,
                reply_to,
                unreadable,
                forwarded,
            } => {
                let message = Message {
                    id: &arrival.incoming.order,
                    text,
                    files,
                    reply_to: reply_to.as_ref(),
                    unreadable: *unreadable,
                    forwarded: *forwarded,
                };
                self.message(caller, message).await
            }
            Body::Edit { message, text } => Box::pin(self.edit(caller, message, text)).await,
            Body::Press {
                action,
                picks,
                text,
            } => {
                let action = action.clone().picking(picks);
                Box::pin(self.press(caller, action, picks, text.as_deref())).await
            }
            Body::Command(command) => Box::pin(self.command(caller, command)).await,
        }
    }

    /// Whose answers the files would hold that this request is answered with.
    fn subject_of(&self, request: &Body) -> Option<Subject> {
        match request {
            Body::Press {
                action: Action::Review(id, ..),
                ..
            } => Some(Subject::Interview(id.clone())),
            Body::Command(Command::Audit { id }) => {
                Some(Subject::Interview(InterviewId::typed(id)))
            }
            Body::Command(Command::Export { form, .. }) => {
                Some(Subject::Form(self.form_named(form).ok()?.form.id.clone()))
            }
            _ => None,
        }
    }

    pub(super) async fn press(
        &mut self,
        caller: &Caller,
        action: Action,
        picks: &[u16],
        text: Option<&str>,
    ) -> Answer {
        match action {
            Action::Reply(id, serial, reply) => {
                self.reply(caller, &id, serial, reply, picks, text).await
            }
            Action::Manage(id, step) => self.manage(caller, &id, step).await,
            Action::Review(id, revision, step) => {
                self.review(caller, &id, revision, step, text).await
            }
            Action::Open(form) => self.start_open_form(caller, &form).await,
            Action::Offer(form, role, due) => self.take_offer(caller, &form, role, due).await,
            Action::Status(form, page) => {
                admins_only(caller)?;
                self.status(form, page).await
            }
            Action::MyForms(page) => self.my_forms(caller, page).await,
            Action::AskErase => self.ask_erase(caller).await,
            Action::Erase(user) => self.erase_own(caller, &user).await,
            Action::AskRepost => self.ask_repost(caller).await,
            Action::DeleteStrayPosts => {
                admins_only(caller)?;
                self.delete_stray_posts(caller)
            }
            Action::Repost(id) => self.repost(caller, &id).await,
            Action::Dismiss => self.keep_data(caller).await,
        }
    }

    async fn command(&mut self, caller: &Caller, command: &Command) -> Answer {
        if *command != Command::MyForms {
            admins_only(caller)?;
        }
        match command {
            Command::MyForms => self.my_forms(caller, 0).await,
            Command::Start { form, targets, due } => {
                self.invite(caller, form, targets, due.as_deref()).await
            }
            Command::Status { form } => {
                let named = form.as_deref().map(|form| self.form_named(form));
                let form = named.transpose()?.map(|it| it.form.id.clone());
                self.status(form, 0).await
            }
            Command::Cancel { form, user } => self.cancel(caller, form, user).await,
            Command::List => self.list().await,
            Command::Panel { form } => self.panel(caller, form).await,
            Command::Publish { file } => self.publish(caller, file).await,
            Command::Get { form } => self.hand_back(form).await,
            Command::Preview { form } => self.preview(caller, form).await,
            Command::Close { form } => self.set_closed(caller, form, true).await,
            Command::Open { form } => self.set_closed(caller, form, false).await,
            Command::Export { form, format } => self.export(caller, form, format.as_deref()).await,
            Command::Audit { id } => self.audit(caller, id).await,
            Command::Stats { form } => self.stats(form).await,
            Command::Erase { user } => self.erase_other(caller, user).await,
            Command::Retry => self.retry().await,
        }
    }
}

fn admins_only(caller: &Caller) -> super::work::Result<()> {
    match caller.member.admin {
        true => Ok(()),
        false => refuse(notice::admins_only()),
    }
}
