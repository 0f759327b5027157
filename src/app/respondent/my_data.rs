//! Delete my data: the question, and the two answers to it.
//!
//! The question is logged in one of the person's interviews, so that a typed confirmation can be
//! checked against it, even after a restart.

use jiff::SignedDuration;

use super::{my_forms, still_invited::keep_on_rosters};
use crate::{
    app::{
        caller::Caller,
        erasure::{erase_person, kept_of},
        error::{Result, refuse},
        loaded::LoadedInterview,
        refusal::RequestRefusal,
        unit_of_work::UnitOfWork,
    },
    chat::{Action, Button, Outgoing, Tone, UserId},
    say,
    state::{Event, TranscriptEvent},
    store::Address,
    wording::{catalogue::fixed, keep::for_the_person, label},
};

/// After this, only the button itself confirms.
const TYPED_WITHIN: SignedDuration = SignedDuration::from_hours(1);

pub async fn ask(work: &mut UnitOfWork<'_>, caller: &Caller) -> Result<Outgoing> {
    let interview = interview_to_log_in(work, &caller.address()).await?;
    let mut text = say!("my-forms-confirm-erasure");
    if interview.is_some() {
        text = text + " " + fixed("my-forms-press-or-type");
    }
    text.paragraph(for_the_person(&kept_of(work, &caller.address()).await?));
    let erase = Action::Erase(caller.person.id.clone());
    let question = Outgoing::new(text)
        .button(Button::new(label::delete_everything(), erase).toned(Tone::Danger))
        .button(Button::new(label::keep_my_data(), Action::Dismiss));
    Ok(logged(work, interview, question))
}

pub async fn keep(work: &mut UnitOfWork<'_>, caller: &Caller) -> Result<Outgoing> {
    let interview = interview_to_log_in(work, &caller.address()).await?;
    let reply = Outgoing::new(fixed("notice-nothing-changed"));
    Ok(logged(work, interview, reply))
}

/// `asked` is whom the question was put to.
pub async fn delete(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    asked: &UserId,
) -> Result<Outgoing> {
    if *asked != caller.person.id {
        return refuse(RequestRefusal::NotYours);
    }
    let before = work.load_all(&caller.address()).await?;
    let kept = kept_of(work, &caller.address()).await?;
    let erased = erase_person(work, caller, caller.address(), &kept).await?;
    let still_listed = keep_on_rosters(work, &before, &erased).await?;
    let mut text = for_the_person(&kept);
    if !erased.is_empty() || kept.is_empty() {
        text.paragraph(say!("my-forms-erased", forms = erased.len()));
    }
    text.paragraph(still_listed);
    Ok(Outgoing::new(text))
}

/// Whether the question is recent, and is the last thing said in its interview.
pub async fn is_being_asked(work: &UnitOfWork<'_>, person: &Address) -> Result<bool> {
    let Some(interview) = interview_to_log_in(work, person).await? else {
        return Ok(false);
    };
    let history = work.history(&interview.id()).await?;
    let last_said = history.iter().rev().find_map(|it| match &it.event {
        Event::Transcript(TranscriptEvent::Said { buttons, .. }) => Some((it.at, buttons)),
        _ => None,
    });
    // A form's own question may have a button with either label, but never this pair.
    let pair = [label::delete_everything(), label::keep_my_data()];
    let is_recent = |at| work.now.duration_since(at) < TYPED_WITHIN;
    Ok(last_said.is_some_and(|(at, buttons)| *buttons == pair && is_recent(at)))
}

/// The interview that the person's messages go to, or else their newest.
async fn interview_to_log_in(
    work: &UnitOfWork<'_>,
    person: &Address,
) -> Result<Option<LoadedInterview>> {
    let active = work.app.store.contact(person).await?.active;
    let interviews = work.load_all(person).await?.into_iter();
    let kept = interviews.filter(|it| !it.state().erased);
    Ok(kept.min_by_key(|it| Some(it.id()) != active))
}

fn logged(work: &mut UnitOfWork<'_>, within: Option<LoadedInterview>, said: Outgoing) -> Outgoing {
    match within {
        Some(interview) => my_forms::logged(work, interview, said),
        None => said,
    }
}
