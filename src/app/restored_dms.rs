//! A DM in which the bot has said things that the database does not know, as after a restore.
//!
//! What the person wrote there answered questions that are not on record, and may have been erased
//! since. So none of it is read, and the conversation goes on from what the database holds.

use super::{
    App, Fault,
    my_forms::resume_button,
    work::{Caller, Case, Result, Stop, Work},
};
use crate::{
    chat::{Action, Button, ChannelId, History, Member, MessageId, Outgoing, Platform, Sent},
    interview::Input,
    state::{DialogueEvent, Status},
    store::{Address, Lane, SkippedDms},
    wording::{label, notice},
};

impl App {
    /// `history` is the DM in `channel` since the message `after`. Gives the lanes that now have work.
    pub async fn resume_after_restore(
        &self,
        platform: &dyn Platform,
        person: &Address,
        channel: &ChannelId,
        after: &MessageId,
        history: &History,
    ) -> std::result::Result<Vec<Lane>, Fault> {
        let mut work = Work::new(self, platform);
        let written = history.events.iter().map(|it| &it.order);
        let newest = written.chain(history.sent.iter().map(|it| &it.id)).max();
        work.change.skipped_dms = Some(SkippedDms {
            person: person.clone(),
            after: after.clone(),
            until: newest.unwrap_or(after).clone(),
            keys: history.events.iter().map(|it| it.key.clone()).collect(),
        });
        let caller = Caller {
            person: work.person(&person.user, String::new()),
            member: Member::default(),
            channel: channel.clone(),
            reply: None,
        };
        Stop::unless_refused(work.say_where_things_stand(&caller, &history.sent).await)?;
        let lanes = work.commit(None).await?;
        tracing::warn!(
            %person,
            unread = history.events.len(),
            "this DM is ahead of the database, as after a restore; the person has been told"
        );
        Ok(lanes)
    }
}

impl Work<'_> {
    async fn say_where_things_stand(&mut self, caller: &Caller, sent: &[Sent]) -> Result<()> {
        let mut cases = self.cases_of(&caller.address()).await?;
        cases.retain(|case| !case.state().erased);
        let active = self.app.store.contact(&caller.address()).await?.active;
        let is_active = |case: &Case| Some(&case.state().id) == active.as_ref();

        let mut notice = Outgoing::new(notice::restored());
        let is_invitation =
            |case: &&Case| is_active(case) && case.state().status == Status::Invited;
        notice
            .buttons
            .extend(cases.iter().find(is_invitation).map(resume_button));
        if !cases.is_empty() {
            notice = notice.button(Button::new(label::delete_my_data(), Action::AskErase));
        }
        self.queue(&Lane::Dm(caller.address()), None, notice, None, None);

        for mut case in cases {
            self.put_post_back(&case).await?;
            let last_serial = last_serial(&case, sent);
            case.interview.note(DialogueEvent::Restored { last_serial });
            if is_active(&case) && case.state().status.takes_answers() {
                self.converse(caller, case, Input::Start).await?;
            } else {
                self.save(case);
            }
        }
        Ok(())
    }
}

/// The highest number on the interview's buttons, which no later question may take again.
fn last_serial(case: &Case, sent: &[Sent]) -> u32 {
    let actions = sent.iter().flat_map(|it| &it.actions);
    let serials = actions.filter_map(|action| match action {
        Action::Reply(id, serial, _) if *id == case.state().id => Some(*serial),
        _ => None,
    });
    serials.max().unwrap_or_default()
}
