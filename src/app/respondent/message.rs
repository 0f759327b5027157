//! A DM from the person: an answer, a typed button, or a greeting.

use super::{
    conversation::{Dm, converse},
    reviewer_questions, typed_button, uploads,
};
use crate::{
    app::{
        access::eligibility::startable, caller::Caller, error::Result, unit_of_work::UnitOfWork,
    },
    chat::{Action, Manage, MessageId, Outgoing, Unreadable, Upload},
    interview::{Input, Timing, asks_for_a_file},
    say,
    state::Status,
    store::Lane,
};

pub struct Message<'a> {
    pub id: &'a MessageId,
    pub text: String,
    pub files: Vec<Upload>,
    pub reply_to: Option<&'a MessageId>,
    pub unreadable: Option<Unreadable>,
    pub forwarded: bool,
}

pub async fn receive(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    Dm { contact, active }: Dm,
    mut message: Message<'_>,
) -> Result<Option<Action>> {
    let (person, text, files) = (caller.address(), &mut message.text, &mut message.files);
    // A recording will do as a file, where a file is asked for.
    let is_wanted = !files.is_empty() && active.as_deref().is_some_and(asks_for_a_file);
    if let Some(part) = message.unreadable.filter(|_| !is_wanted) {
        let notice = match part {
            Unreadable::Sticker => say!("notice-sticker"),
            Unreadable::Voice => {
                files.clear();
                say!("notice-voice")
            }
        };
        work.say(Lane::Dm(person.clone()), Outgoing::new(notice), None);
        if text.trim().is_empty() && files.is_empty() {
            return Ok(None);
        }
    }
    let answering = active.as_ref().filter(|it| it.status().takes_answers());
    if answering.is_some_and(|it| !asks_for_a_file(it)) {
        uploads::read_paste(caller, text, files).await?;
    }
    let button = match message.forwarded {
        true => None,
        false => typed_button::read(work, &person, active.as_ref(), text).await?,
    };
    if (button.is_some() || answering.is_none()) && !files.is_empty() {
        let names: Vec<String> = files.drain(..).map(|it| it.name).collect();
        let notice = say!("notice-files-without-a-form", names = names.join(", "));
        work.say(Lane::Dm(person), Outgoing::new(notice), None);
    }
    let mut interview = match (button, active) {
        (Some(button), _) => return Ok(Some(button)),
        (None, None) => return Box::pin(greet(work, caller)).await.map(Some),
        (None, Some(it)) if it.status() == Status::Invited => {
            return Ok(Some(Action::Manage(it.id(), Manage::Start)));
        }
        (None, Some(it)) => it,
    };
    if !interview.status().is_open() {
        let answered = reviewer_questions::answered_by(work, &interview, &contact, &message);
        if let Some(question) = Box::pin(answered).await? {
            let reply = reviewer_questions::reply(work, interview, question, &message.text);
            let thanks = Box::pin(reply).await?;
            work.say(Lane::Dm(caller.address()), thanks, None);
            return Ok(None);
        }
    }
    let question = contact.shown_in(&interview.id(), interview.state().conversation.serial());
    let input = Input::Message {
        id: message.id.clone(),
        timing: timing(caller, &message, question),
        files: uploads::download(work, caller, &mut interview, message.files).await,
        text: message.text,
    };
    converse(work, caller, interview, input).await
}

/// `question` is the DM that showed the open question.
fn timing(caller: &Caller, message: &Message<'_>, question: Option<&MessageId>) -> Timing {
    let precedes_question = |id: &MessageId| question.is_none_or(|question| id < question);
    if message.forwarded {
        Timing::Forwarded
    } else if message.reply_to.is_some_and(precedes_question) {
        Timing::ReplyToEarlier
    } else if precedes_question(message.id) && caller.network().capabilities().ordered_messages {
        Timing::Early
    } else {
        Timing::AfterQuestion
    }
}

/// With no interview under way, any words start the one thing that could be started.
async fn greet(work: &UnitOfWork<'_>, caller: &Caller) -> Result<Action> {
    let mut interviews = work.load_all(&caller.address()).await?;
    let startable = startable(work, caller.network(), &interviews).await?;
    interviews.retain(|it| it.status().is_open());
    Ok(match (&interviews[..], &startable[..]) {
        ([only], []) => Action::Manage(only.id(), Manage::Start),
        ([], [only]) => Action::Open(only.form.id.clone()),
        _ => Action::MyForms(0),
    })
}
