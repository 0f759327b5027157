//! What each event of a request's steps says.

use serde_json::json;

use super::narration::{person, slots};
use crate::{
    chat::Person,
    report::record::to_the_second,
    state::{Fallback, StepEvent},
};

/// `names` are those of the planned steps. But for the directory's columns, the words hold no
/// answer.
pub fn words(event: &StepEvent, names: &[String]) -> String {
    use StepEvent::*;
    let name = |step: &usize| match names.get(*step) {
        Some(name) => format!("step {name}"),
        None => format!("step {}", step + 1),
    };
    let by = |who: &Option<Person>| {
        who.as_ref()
            .map(|it| format!(" by {}", person(it)))
            .unwrap_or_default()
    };
    match event {
        DirectoryRead { columns } => format!("read from the directory: {}", json!(columns)),
        Planned { .. } => format!("steps planned: {}", names.join(", ")),
        Opened {
            step,
            holder,
            fallback,
            due,
            moved_by,
            ..
        } => {
            let verb = if moved_by.is_some() {
                "reassigned"
            } else {
                "sent"
            };
            let to = holder.as_ref().map_or("its reviewers".to_owned(), person);
            let why = fallback
                .map(|it| format!(", because {}", reason(it)))
                .unwrap_or_default();
            let due = due
                .map(|it| format!(", due {}", to_the_second(it)))
                .unwrap_or_default();
            format!("{} {verb}{} to {to}{why}{due}", name(step), by(moved_by))
        }
        Taken { step, by } => format!("{} taken by {}", name(step), person(by)),
        InterviewOpened { step, interview } => format!(
            "{} is filled in under the reference {interview}",
            name(step)
        ),
        Joined { request, step } => format!("fills in {} of {request}", name(step)),
        Filled { step, .. } => format!("{} filled in", name(step)),
        Decided {
            step,
            by,
            status,
            note,
        } => {
            let note = note
                .as_ref()
                .map(|it| format!(": {it}"))
                .unwrap_or_default();
            format!("{} {} by {}{note}", name(step), status.as_str(), person(by))
        }
        SentBack {
            step,
            by,
            slots: changed,
            note,
        } => {
            let (by, changed) = (person(by), slots(changed));
            format!(
                "{} sent back by {by} for changes to {changed}: {note}",
                name(step)
            )
        }
        Confirmed { step, .. } => format!("{} still holds after changes", name(step)),
        Skipped { step } => format!("{} skipped", name(step)),
        Reset { step, by: None } => format!("{} is to be done again, after changes", name(step)),
        Reset { step, by: who } => format!("{} reopened{}", name(step), by(who)),
        Shown { step, to, private } => {
            let private = match private.is_empty() {
                true => "no private answer".to_owned(),
                false => format!("the private answers {}", private.join(", ")),
            };
            format!(
                "answers for {} shown to {}, with {private}",
                name(step),
                person(to)
            )
        }
        Reminded { step } => format!("reminder sent for {}", name(step)),
        ReportedOverdue { step } => format!("{} reported as overdue", name(step)),
        NameErased { person: who } => format!("the name of {} was erased", person(who)),
        Completed => "completed".to_owned(),
    }
}

fn reason(fallback: Fallback) -> &'static str {
    match fallback {
        Fallback::Unanswered => "nobody was named for it",
        Fallback::Requester => "the requester was named for it",
        Fallback::DecidesAnother => "its person decides another step",
        Fallback::Left => "its person has left",
        Fallback::Unreachable => "its person cannot be reached",
        Fallback::GivenBack => "it was given back",
    }
}
