//! From an event in the inbox to its use case, the commit and the reply.

use super::{
    App,
    access::membership::look_up,
    buttons,
    caller::Caller,
    commands,
    erasure::scrub,
    error::{AppError, Result, UseCaseError, refuse},
    language,
    loaded::LoadedInterview,
    refusal::RequestRefusal,
    replies::{HandlerResult, refusal::refusal},
    respondent::{
        conversation::{Dm, load_dm},
        edits,
        message::{self, Message},
        typed_button,
    },
    step_buttons,
    unit_of_work::UnitOfWork,
};
use crate::{
    chat::{Action, Body, Incoming, Manage, Member, Outgoing, Reply},
    say,
    state::Question,
    store::{Address, Arrival, Change, Disclosure, Excess, Lane, StoreError},
    text::Language,
    wording::label::Typed,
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

/// Commits the event's effects together with its completion. After an error it is still waiting.
pub async fn handle(app: &App, arrival: &Arrival) -> Result<Handled, AppError> {
    let (incoming, mut work) = (&arrival.incoming, UnitOfWork::new(app));
    let mut dm = None;
    let Some(member) = identify(&mut work, incoming, &mut dm).await? else {
        // Not even a handled row is kept, so that outsiders cannot grow the database.
        app.store.discard(arrival).await?;
        return Ok(Handled {
            reply: (incoming.reply.as_ref()).map(|_| refusal(RequestRefusal::MembersOnly)),
            ..Handled::default()
        });
    };
    let reply = respond(&mut work, member, arrival, dm).await?;
    let (subject, read_at) = (work.disclosed.take(), work.now);
    let erases = work.erases();
    let lanes = work.commit(Some(arrival)).await?;
    if erases {
        scrub(app).await;
    }
    Ok(Handled {
        lanes,
        reply,
        disclosure: subject.map(|subject| Disclosure { subject, read_at }),
    })
}

/// Runs the event's use case, and queues what it says. Gives a reply that is for the event's handle.
/// `dm` is the sender's, if that has been loaded already.
pub async fn respond(
    work: &mut UnitOfWork<'_>,
    member: Member,
    arrival: &Arrival,
    dm: Option<Dm>,
) -> Result<Option<Outgoing>, AppError> {
    let (app, incoming) = (work.app, &arrival.incoming);
    let caller = Caller::of(incoming, member, app.platforms.get(incoming.from.platform)?);
    let mut reply = match route(work, &caller, arrival, dm).await {
        Ok(reply) => reply,
        Err(UseCaseError::Failed(error)) => return Err(error),
        Err(UseCaseError::Refused(why)) => {
            if !matches!(why, RequestRefusal::OutdatedPost(_)) {
                work.change = Change::default();
            }
            let language = match (&incoming.body, caller.member.admin) {
                (Body::Command(_), true) => Language::ENGLISH,
                _ => language_of(work, &caller).await,
            };
            Some(language.speak(|| refusal(why)))
        }
    };
    if let Some(message) = reply.take_if(|_| incoming.reply.is_none()) {
        work.say(arrival.lane(), message, None);
    }
    Ok(reply)
}

/// What a turn seldom needs is boxed, so that every waiting lane's future stays small.
async fn route(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    arrival: &Arrival,
    dm: Option<Dm>,
) -> HandlerResult {
    match (&arrival.incoming.body, arrival.refused) {
        (_, Some(Excess::Rate)) => refuse(RequestRefusal::TooFast),
        (_, Some(Excess::Length)) => refuse(RequestRefusal::TooLong),
        (Body::Command(command), _) => Box::pin(commands::run(work, caller, command)).await,
        (
            Body::Press {
                action,
                picks,
                text,
            },
            _,
        ) => {
            let language = match action {
                // A turn speaks its interview's language, and is not made to read another.
                Action::Reply(..) => Language::ENGLISH,
                _ => language_of(work, caller).await,
            };
            let press = buttons::press(work, caller, action.clone(), picks, text.as_deref());
            Box::pin(language.speak_in(press)).await
        }
        (Body::Message { .. } | Body::Edit { .. }, _) => {
            let dm = match dm {
                Some(dm) => dm,
                None => load_dm(work, &caller.address()).await?,
            };
            let language = match &dm.active {
                Some(interview) => interview.spoken_language(),
                None => language_of(work, caller).await,
            };
            language
                .speak_in(read_dm(work, caller, dm, &arrival.incoming))
                .await
        }
    }
}

async fn read_dm(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    dm: Dm,
    incoming: &Incoming,
) -> HandlerResult {
    if let (
        Some(active),
        Body::Message {
            text,
            forwarded: false,
            ..
        },
    ) = (&dm.active, &incoming.body)
        && active.state().process.is_rehearsal
        && let Some((action, words)) =
            Box::pin(step_buttons::typed(work, caller, active, text)).await?
    {
        return Box::pin(buttons::press(work, caller, action, &[], Some(&words))).await;
    }
    let typed = match &incoming.body {
        Body::Message {
            text,
            files,
            reply_to,
            unreadable,
            forwarded,
        } => {
            let message = Message {
                id: &incoming.order,
                text: text.clone(),
                files: files.clone(),
                reply_to: reply_to.as_ref(),
                unreadable: *unreadable,
                forwarded: *forwarded,
            };
            message::receive(work, caller, dm, message).await?
        }
        Body::Edit { message, text } => {
            Box::pin(edits::receive(work, caller, dm.active, message, text)).await?
        }
        Body::Press { .. } | Body::Command(_) => None,
    };
    match typed {
        Some(action) => Box::pin(buttons::press(work, caller, action, &[], None)).await,
        None => Ok(None),
    }
}

async fn language_of(work: &UnitOfWork<'_>, caller: &Caller) -> Language {
    Box::pin(language::of_person(
        work,
        &caller.address(),
        caller.language,
    ))
    .await
}

/// Whatever submits, reviews, administers or erases is always checked with the platform. Working on
/// one's own draft is checked too while look-ups are to spare, and in a rush rests on a recent check.
/// Where telling the two apart needs the sender's DM, that is left in `dm`.
async fn identify(
    work: &mut UnitOfWork<'_>,
    incoming: &Incoming,
    dm: &mut Option<Dm>,
) -> Result<Option<Member>, AppError> {
    let (person, members) = (Address::from(&incoming.from), &work.app.members);
    if let Some(member) = &incoming.member {
        members.note(person, Some(member), work.now);
        return Ok(Some(member.clone()));
    }
    if let Some(known) = members.cached_if_rate_limited(&person, work.now)
        && match &incoming.body {
            Body::Message { .. } if known.is_none() => true,
            Body::Message { text, .. } => {
                *dm = load_dm(work, &person).await.ok();
                match dm.as_ref().and_then(|it| it.active.as_ref()) {
                    Some(active) => Box::pin(only_drafts(work, active, text)).await,
                    None => false,
                }
            }
            Body::Press { action, .. } => is_drafting(action),
            Body::Edit { .. } => true,
            Body::Command(_) => false,
        }
    {
        return Ok(known);
    }
    Ok(look_up(work.app, &person).await?)
}

/// Whether a message can do no more than work on a draft. A typed label is judged as its press is,
/// and any message at the summary might submit the form.
async fn only_drafts(work: &UnitOfWork<'_>, interview: &LoadedInterview, text: &str) -> bool {
    let (language, person) = (interview.spoken_language(), interview.owner());
    let reading = typed_button::read(work, &person, Some(interview), text);
    match language.speak_in(reading).await {
        Ok(Some(action)) => is_drafting(&action),
        Ok(None) => {
            let word = text.trim_matches(|c: char| !c.is_alphanumeric());
            interview.status().is_open()
                && !language.speak(|| Typed::Forms.has(&word.to_lowercase()))
                && !interview.state().conversation.is_asking(&Question::Summary)
        }
        Err(_) => false,
    }
}

fn is_drafting(action: &Action) -> bool {
    match action {
        Action::Reply(_, _, reply) => *reply != Reply::Submit,
        Action::Manage(_, Manage::Start | Manage::NotNow | Manage::StopReminders) => true,
        _ => false,
    }
}

/// Sets aside an event that keeps failing, and tells its author if we know them.
pub async fn give_up(app: &App, arrival: &Arrival, why: &str) -> Result<Handled, StoreError> {
    let (incoming, mut work) = (&arrival.incoming, UnitOfWork::new(app));
    let (person, mut handled) = (Address::from(&incoming.from), Handled::default());
    let language = language::of_person(&work, &person, incoming.language).await;
    if incoming.reply.is_some() {
        // A command run days later by `/form retry` would surprise its author, so it is completed.
        handled.reply =
            Some(language.speak(|| Outgoing::new(say!("notice-request-failed", why = why))));
    } else {
        let lane = arrival.lane();
        app.store.give_up_on(&lane, &incoming.key, why).await?;
        if app.store.contact(&person).await?.last_sent.is_some() {
            let notice = language.speak(|| Outgoing::new(say!("notice-message-set-aside")));
            work.say(lane, notice, None);
        }
    }
    let completed = incoming.reply.as_ref().map(|_| arrival);
    handled.lanes = work.commit(completed).await?;
    Ok(handled)
}
