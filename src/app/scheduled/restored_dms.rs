//! A DM in which the bot has said things that the database does not know, as after a restore.
//!
//! What the person wrote there answered questions that are not on record, and may have been erased
//! since. So none of it is read, and the conversation goes on from what the database holds.

use super::restored_posts::put_post_back;
use crate::{
    app::{
        App,
        caller::{Caller, person_at},
        error::{AppError, Result},
        language,
        loaded::LoadedInterview,
        respondent::conversation::converse,
        unit_of_work::UnitOfWork,
    },
    chat::{Action, Button, ChannelId, DmHistory, MessageId, Outgoing, Sent},
    interview::Input,
    state::{DialogueEvent, Status},
    store::{Address, Lane, SkippedDms},
    wording::{catalogue::fixed, label},
};

/// `history` is the DM in `channel` since the message `after`.
pub async fn resume_after_restore(
    app: &App,
    person: &Address,
    channel: ChannelId,
    after: MessageId,
    history: &DmHistory,
) -> Result<Vec<Lane>, AppError> {
    let mut work = UnitOfWork::new(app);
    let written = history.events.iter().map(|it| &it.order);
    let newest = written.chain(history.sent.iter().map(|it| &it.id)).max();
    work.change.skipped_dms = Some(SkippedDms {
        person: person.clone(),
        until: newest.unwrap_or(&after).clone(),
        after,
        keys: history.events.iter().map(|it| it.key.clone()).collect(),
    });
    let platform = app.platforms.get(person.network)?;
    let caller = Caller::unprompted(person_at(person, String::new()), platform, channel);
    let language = language::of_person(&work, person, None).await;
    let saying = say_where_things_stand(&mut work, &caller, &history.sent);
    let done = language.speak_in(saying).await;
    let lanes = work.commit_after(done).await?;
    tracing::warn!(
        %person,
        unread = history.events.len(),
        "this DM is ahead of the database, as after a restore; the person has been told"
    );
    Ok(lanes)
}

async fn say_where_things_stand(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    sent: &[Sent],
) -> Result<()> {
    let mut interviews = work.load_all(&caller.address()).await?;
    interviews.retain(|it| !it.state().erased);
    let active = work.app.store.contact(&caller.address()).await?.active;
    let is_active = |it: &LoadedInterview| Some(it.id()) == active;

    let mut notice = Outgoing::new(fixed("notice-restored"));
    let invitation = (interviews.iter()).find(|it| is_active(it) && it.status() == Status::Invited);
    notice
        .buttons
        .extend(invitation.map(|it| it.resume_button()));
    if !interviews.is_empty() {
        notice = notice.button(Button::new(label::delete_my_data(), Action::AskErase));
    }
    work.say(Lane::Dm(caller.address()), notice, None);

    for id in work
        .app
        .store
        .requests_waiting_for(&caller.address())
        .await?
    {
        let is_own = interviews.iter().any(|it| it.id() == id);
        if let Some(request) = work.load(&id).await?.filter(|_| !is_own) {
            put_post_back(work, &request).await?;
            work.save(&request);
        }
    }
    for mut interview in interviews {
        put_post_back(work, &interview).await?;
        let last_serial = last_serial(&interview, sent);
        interview.note(DialogueEvent::Restored { last_serial });
        if is_active(&interview) && interview.status().takes_answers() {
            converse(work, caller, interview, Input::Start).await?;
        } else {
            work.save(&interview);
        }
    }
    Ok(())
}

/// The highest number on the interview's buttons, which no later question may take again.
fn last_serial(interview: &LoadedInterview, sent: &[Sent]) -> u32 {
    let actions = sent.iter().flat_map(|it| &it.actions);
    let serials = actions.filter_map(|action| match action {
        Action::Reply(id, serial, _) if *id == interview.state().id => Some(*serial),
        _ => None,
    });
    serials.max().unwrap_or_default()
}
