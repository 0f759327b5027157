//! A reviewer's questions to the person, which change no answer, and the person's replies.

use super::{message::Message, my_forms};
use crate::{
    app::{
        effects::post,
        error::{Result, refuse},
        loaded::LoadedInterview,
        process::send_to_holder,
        refusal::RequestRefusal,
        unit_of_work::UnitOfWork,
    },
    chat::{Outgoing, Person},
    say,
    state::{Event, Recorded, Status, TranscriptEvent},
    store::Contact,
    wording::review::{self, set_in},
};

pub struct Exchange {
    pub by: Person,
    pub question: String,
    pub reply: Option<String>,
    pub step: Option<String>,
    in_dm: bool,
}

/// A question's number is its index here.
pub fn exchanges(log: &[Recorded]) -> Vec<Exchange> {
    let mut exchanges = Vec::<Exchange>::new();
    for recorded in log {
        match &recorded.event {
            Event::Transcript(TranscriptEvent::ReviewerAsked {
                by,
                text,
                step,
                in_dm,
            }) => exchanges.push(Exchange {
                by: by.clone(),
                question: text.clone(),
                reply: None,
                step: step.clone(),
                in_dm: *in_dm,
            }),
            Event::Transcript(TranscriptEvent::Replied { question, text }) => {
                if let Some(exchange) = exchanges.get_mut(*question) {
                    exchange.reply = Some(text.clone());
                }
            }
            _ => {}
        }
    }
    exchanges
}

/// The question that a typed message answers: one that was the last thing said before it was written.
pub async fn answered_by(
    work: &UnitOfWork<'_>,
    interview: &LoadedInterview,
    contact: &Contact,
    message: &Message<'_>,
) -> Result<Option<usize>> {
    let is_later = contact.last_sent.as_ref().is_none_or(|it| it < message.id);
    let has_words = !message.forwarded && !message.text.trim().is_empty();
    if interview.status() != Status::Submitted || !is_later || !has_words {
        return Ok(None);
    }
    let log = work.history(&interview.id()).await?;
    let mut spoken = log.iter().rev().filter_map(|it| match &it.event {
        Event::Transcript(TranscriptEvent::ReviewerAsked { .. }) => Some(true),
        Event::Transcript(TranscriptEvent::Said { .. }) => Some(false),
        _ => None,
    });
    // A question is followed by the DM that puts it.
    let is_last = spoken.nth(1) == Some(true);
    Ok(exchanges(&log).len().checked_sub(1).filter(|_| is_last))
}

/// The reply goes where the question came from: under the post, or to a step's one person.
pub async fn reply(
    work: &mut UnitOfWork<'_>,
    mut interview: LoadedInterview,
    question: usize,
    words: &str,
) -> Result<Outgoing> {
    let (id, text) = (interview.id(), words.trim().to_owned());
    let asked = exchanges(&work.history(&id).await?)
        .into_iter()
        .nth(question);
    let is_open = |it: &Exchange| it.reply.is_none() && interview.status() != Status::Cancelled;
    let asked = asked
        .filter(is_open)
        .ok_or(RequestRefusal::NoReplyAwaited)?;
    if text.is_empty() {
        return refuse(RequestRefusal::NoWords);
    }
    let message = post::for_reviewers(&interview, || {
        Outgoing::new(say!(
            "ask-replied",
            person = review::person(interview.form(), interview.state()),
            reference = &id.0,
            question = set_in(&asked.question),
            reply = set_in(&text)
        ))
    });
    if asked.in_dm {
        send_to_holder(work, id, &asked.by, message, 0);
    } else {
        work.queue_for(&interview, [post::under(&interview, asked.step, message)]);
    }
    interview.note(TranscriptEvent::Replied { question, text });
    let thanks = interview.speak(|_| Outgoing::new(say!("ask-reply-sent")));
    Ok(my_forms::logged(work, interview, thanks))
}
