//! Ask and Note: a reviewer's words that decide nothing.

use crate::{
    app::{
        access::{membership::look_up, require_reviewer},
        caller::Caller,
        effects::post,
        error::{Result, refuse},
        loaded::LoadedInterview,
        refusal::RequestRefusal,
        respondent::reviewer_questions::exchanges,
        unit_of_work::UnitOfWork,
    },
    chat::{Action, Button, InterviewId, Outgoing, Person, Text, Tone, Tool},
    say,
    state::{Event, Recorded, Status, TranscriptEvent},
    wording::{catalogue::fixed, phrase::title, review::set_in},
};

/// An interview that the caller may remark on, and the step from which they do so.
pub struct RemarkTarget {
    pub interview: LoadedInterview,
    pub step: Option<FromStep>,
}

pub struct FromStep {
    pub name: String,
    pub label: String,
    pub serial: u32,
    /// Otherwise it was sent to one person, and nothing of it belongs in a channel.
    pub is_posted: bool,
}

pub struct ReviewerNote {
    pub by: Person,
    pub text: String,
    pub step: Option<String>,
}

impl RemarkTarget {
    /// For the form's own reviewers.
    pub async fn open(work: &UnitOfWork<'_>, by: &Caller, id: &InterviewId) -> Result<Self> {
        let interview = work.load(id).await?.ok_or(RequestRefusal::UnknownPost)?;
        require_reviewer(work.app, by, &interview).await?;
        let state = interview.state();
        if let Err(refusal) = state.check_reviewable(&by.person, state.revision(), None) {
            return refuse(RequestRefusal::Step(refusal, Box::new(state.clone())));
        }
        let step = None;
        Ok(Self { interview, step })
    }

    pub fn step_name(&self) -> Option<String> {
        self.step.as_ref().map(|it| it.name.clone())
    }

    fn is_posted(&self) -> bool {
        self.step.as_ref().is_none_or(|it| it.is_posted)
    }

    /// A request's log holds no step-taker's name, so that one can be erased by itself.
    fn as_logged(&self, by: &Caller) -> Person {
        let mut person = by.person.clone();
        if self.step.is_some() {
            person.name.clear();
        }
        person
    }

    /// Under a step's post the step is named, since the line could not be changed to erase a name.
    fn as_posted(&self, by: &Caller) -> Text {
        match &self.step {
            Some(step) => step.label.as_str().into(),
            None => (&by.person).into(),
        }
    }

    fn post(&self, work: &mut UnitOfWork<'_>, message: impl FnOnce() -> Outgoing) {
        if self.is_posted() {
            let (it, step) = (&self.interview, self.step_name());
            let message = post::for_reviewers(it, message);
            work.queue_for(it, [post::under(it, step, message)]);
        }
    }
}

pub async fn ask(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    mut subject: RemarkTarget,
    text: String,
) -> Result<()> {
    let (id, owner) = (subject.interview.id(), subject.interview.owner());
    let (status, state) = (subject.interview.status(), subject.interview.state());
    if text.is_empty() {
        return refuse(RequestRefusal::NoWords);
    } else if !status.takes_answers() && status != Status::Submitted {
        return refuse(RequestRefusal::OutdatedPost(Box::new(state.clone())));
    } else if look_up(work.app, &owner).await?.is_none() {
        return refuse(RequestRefusal::PersonHasLeft);
    }
    let (number, question) = (exchanges(&work.history(&id).await?).len(), set_in(&text));
    subject.post(work, || {
        Outgoing::new(say!(
            "ask-posted",
            reviewer = subject.as_posted(by),
            reference = &id.0,
            question = &question
        ))
    });
    let event = TranscriptEvent::ReviewerAsked {
        by: subject.as_logged(by),
        text,
        step: subject.step_name(),
        in_dm: !subject.is_posted(),
    };
    subject.interview.note(event);
    // While a form awaits the person, what they type is an answer to that.
    let active = work.app.store.active(&owner).await?;
    let is_free = active.is_none_or(|(_, it)| !it.state.status.is_open());
    if is_free {
        work.activate(&subject.interview);
    }
    let can_type = is_free && status == Status::Submitted && owner.network.capabilities().members;
    work.notify(&mut subject.interview, Some(by), |_, form| {
        let mut text = say!(
            "ask-question",
            title = title(form),
            reference = &id.0,
            question = question
        );
        text.paragraph(match can_type {
            true => fixed("ask-type-or-press"),
            false => fixed("ask-press"),
        });
        let reply = Button::new(fixed("button-reply"), Action::Answer(id.clone(), number));
        Outgoing::new(text).button(reply.toned(Tone::Primary))
    });
    work.save(&subject.interview);
    Ok(())
}

/// Not saved. The channel learns only that there is a note, since others than reviewers may see it.
pub fn note(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    subject: &mut RemarkTarget,
    text: String,
) -> Result<()> {
    if text.is_empty() {
        return refuse(RequestRefusal::NoWords);
    }
    let (id, serial) = (
        subject.interview.id(),
        subject.step.as_ref().map(|it| it.serial),
    );
    subject.post(work, || {
        let line = say!(
            "note-posted",
            reviewer = subject.as_posted(by),
            reference = &id.0
        );
        Outgoing::new(line).button(post::tool_button(&id, serial, Tool::ReadNotes))
    });
    let (by, step) = (subject.as_logged(by), subject.step_name());
    (subject.interview).note(TranscriptEvent::Noted { by, text, step });
    Ok(())
}

pub fn notes(log: &[Recorded]) -> Vec<ReviewerNote> {
    let note = |it: &Recorded| match it.event.clone() {
        Event::Transcript(TranscriptEvent::Noted { by, text, step }) => {
            Some(ReviewerNote { by, text, step })
        }
        _ => None,
    };
    log.iter().filter_map(note).collect()
}
