//! Telling a form's reviewers that somebody is stuck and asks for a person.

use jiff::{SignedDuration, Timestamp};

use crate::{
    app::{effects::post, error::Result, loaded::LoadedInterview, unit_of_work::UnitOfWork},
    state::{DialogueEvent, Event, Question, Recorded, TranscriptEvent},
    wording::review,
};

const NOTES_A_DAY: usize = 3;
const DAY: SignedDuration = SignedDuration::from_hours(24);

/// Asking again at the same question within this time adds no note.
const REPEAT_AFTER: SignedDuration = SignedDuration::from_hours(1);

struct HelpRequest<'a> {
    at: Timestamp,
    question: Option<&'a Question>,
    words: &'a str,
}

/// Does nothing unless this turn logged a request.
pub async fn pass_on(work: &mut UnitOfWork<'_>, interview: &LoadedInterview) -> Result<()> {
    let pending = interview.pending();
    if noted(pending.iter()).is_empty() {
        return Ok(());
    }
    let history = work.history(&interview.id()).await?;
    let (before, all) = (noted(history.iter()), noted(history.iter().chain(pending)));
    for request in all.iter().skip(before.len()) {
        let (form, state) = (interview.form(), interview.state());
        let note = || review::help_wanted(form, state, request.question, request.words);
        work.queue_for(interview, [post::help_wanted(interview, note)]);
    }
    Ok(())
}

/// The requests in a log that earn a note in the review channel.
fn noted<'a>(log: impl Iterator<Item = &'a Recorded>) -> Vec<HelpRequest<'a>> {
    let (mut open_question, mut noted) = (None, Vec::<HelpRequest<'a>>::new());
    for Recorded { at, event } in log {
        if let Event::Dialogue(DialogueEvent::Asked { question, .. }) = event {
            open_question = Some(question);
        } else if let Event::Transcript(TranscriptEvent::HelpAsked { text }) = event {
            let (at, question) = (*at, open_question);
            let within = |span| {
                noted
                    .iter()
                    .filter(move |it| at.duration_since(it.at) < span)
            };
            let slot = |question: Option<&'a Question>| question.and_then(Question::slot);
            let is_repeat = within(REPEAT_AFTER).any(|it| slot(it.question) == slot(question));
            if !is_repeat && within(DAY).count() < NOTES_A_DAY {
                noted.push(HelpRequest {
                    at,
                    question,
                    words: text,
                });
            }
        }
    }
    noted
}
