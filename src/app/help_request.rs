//! Telling a form's reviewers that somebody is stuck and asks for a person.

use jiff::{SignedDuration, Timestamp};

use super::work::{Case, Result, Work};
use crate::{
    chat::Outgoing,
    form::{Form, Sensitivity},
    state::{DialogueEvent, Event, Question, Recorded, TranscriptEvent},
    wording::review::{self, StuckAt},
};

const NOTES_A_DAY: usize = 3;
const DAY: SignedDuration = SignedDuration::from_hours(24);

/// Asking again at the same question within this time adds no note.
const REPEAT_AFTER: SignedDuration = SignedDuration::from_hours(1);

struct Request<'a> {
    at: Timestamp,
    question: Option<&'a Question>,
    words: &'a str,
}

impl Work<'_> {
    /// Does nothing unless this turn logged a request.
    pub(super) async fn pass_on_help_request(&mut self, case: &Case) -> Result<()> {
        let pending = case.interview.pending();
        if !pending.iter().any(|it| {
            matches!(
                it.event,
                Event::Transcript(TranscriptEvent::HelpAsked { .. })
            )
        }) {
            return Ok(());
        }
        let history = self.history(case).await?;
        let noted_before = noted(history.iter()).len();
        let form = case.interview.form();
        for request in noted(history.iter().chain(pending))
            .iter()
            .skip(noted_before)
        {
            let at = stuck_at(form, request.question);
            let words = match at {
                StuckAt::PrivateField => "",
                _ => request.words,
            };
            let note = review::help_wanted(form, case.state(), at, words);
            self.post_note(case, Outgoing::new(note));
        }
        Ok(())
    }
}

/// The requests in a log that earn a note in the review channel.
fn noted<'a>(log: impl Iterator<Item = &'a Recorded>) -> Vec<Request<'a>> {
    let (mut question, mut noted) = (None, Vec::<Request<'a>>::new());
    for Recorded { at, event } in log {
        match event {
            Event::Dialogue(DialogueEvent::Asked {
                question: asked, ..
            }) => question = Some(asked),
            Event::Transcript(TranscriptEvent::HelpAsked { text }) => {
                let within = |span| {
                    noted
                        .iter()
                        .filter(move |it| at.duration_since(it.at) < span)
                };
                let slot = question.and_then(Question::slot);
                let is_repeat =
                    within(REPEAT_AFTER).any(|it| it.question.and_then(Question::slot) == slot);
                if !is_repeat && within(DAY).count() < NOTES_A_DAY {
                    noted.push(Request {
                        at: *at,
                        question,
                        words: text,
                    });
                }
            }
            _ => {}
        }
    }
    noted
}

/// No private question is named, because being asked one can give an earlier answer away.
fn stuck_at<'a>(form: &Form, question: Option<&'a Question>) -> StuckAt<'a> {
    let Some(slot) = question.and_then(Question::slot) else {
        return match question {
            Some(Question::Summary | Question::WhatToChange) => StuckAt::Summary,
            _ => StuckAt::Elsewhere,
        };
    };
    match form.field(&slot.field) {
        Some((_, field))
            if field.sensitivity == Sensitivity::Plain && !field.presence_is_private =>
        {
            StuckAt::Field(slot)
        }
        _ => StuckAt::PrivateField,
    }
}
