//! What each event of a log says, in a transcript.

use serde_json::{Value as Json, json};

use crate::{
    chat::Person,
    report::record::to_the_second,
    state::{DialogueEvent, Event, Evidence, Opening, Purpose, RecordEvent, TranscriptEvent},
    store::{Actor, Entry},
};

const PERSON: &str = "Person";
const INTAKE: &str = "Intake";
const MODEL: &str = "Model";
const TOOL: &str = "Tool";
pub(super) const FACT: &str = "·";

/// Who speaks, and the words.
pub(super) fn event(event: &Event) -> (&'static str, String) {
    let told = match event {
        Event::Transcript(event) => speech(event),
        Event::Record(event) => fact(event).map(|words| (FACT, words)),
        Event::Dialogue(DialogueEvent::Asked { question, .. }) => {
            Some((FACT, format!("asked: {}", spelt_out(&json!(question)))))
        }
        Event::Dialogue(_) => None,
    };
    told.unwrap_or_else(|| (FACT, spelt_out(&json!(event))))
}

/// The events that say who did or saw what. None of them holds an answer.
pub fn deed(logged: &Event) -> Option<String> {
    use RecordEvent::*;
    let is_deed = matches!(
        logged,
        Event::Transcript(TranscriptEvent::Revealed { .. })
            | Event::Record(
                Opened(_)
                    | Started
                    | Submitted(_)
                    | Withdrawn
                    | Cancelled { .. }
                    | Approved { .. }
                    | Rejected { .. }
                    | Returned { .. }
                    | Reopened { .. }
                    | Erased { .. }
            )
    );
    is_deed.then(|| event(logged).1)
}

fn speech(event: &TranscriptEvent) -> Option<(&'static str, String)> {
    use TranscriptEvent::*;
    let marked = |private: bool| if private { "(private) " } else { "" };
    Some(match event {
        Heard { text, private, .. } => (PERSON, format!("{}{text}", marked(*private))),
        Edited {
            message,
            text,
            private,
        } => {
            let words = format!("(edited message {message}) {}{text}", marked(*private));
            (PERSON, words)
        }
        PrivateTextEntered { text } => (PERSON, format!("{}{text}", marked(true))),
        Pressed { label } => (PERSON, format!("[{label}]")),
        Said { text, buttons } if buttons.is_empty() => (INTAKE, text.clone()),
        Said { text, buttons } => (INTAKE, format!("{text}\n[{}]", buttons.join("] ["))),
        ModelCalled {
            prompt_tokens: read,
            completion_tokens: wrote,
        } => (MODEL, format!("read {read} tokens and wrote {wrote}")),
        ModelFailed { reason } => (MODEL, format!("failed: {reason}")),
        ToolCalled { name, arguments } => (MODEL, format!("calls {name} {arguments}")),
        ToolAnswered { name, result } => (TOOL, format!("{name} gives {result}")),
        Revealed { to } => (FACT, format!("private values shown to {}", person(to))),
        _ => return None,
    })
}

fn fact(event: &RecordEvent) -> Option<String> {
    use RecordEvent::*;
    Some(match event {
        Opened(opening) => opened(opening),
        Answered {
            slot,
            value,
            evidence,
        } => format!("{slot} = {} ({})", value.to_json(), source(evidence)),
        Submitted(submission) => format!("submitted revision {}", submission.revision),
        Cancelled { by: Some(by) } => format!("cancelled by {}", person(by)),
        Approved { by, grants } if grants.is_empty() => format!("approved by {}", person(by)),
        Approved { by, grants } => {
            format!("approved by {}, granting {}", person(by), json!(grants))
        }
        Rejected { by, reason } => format!("rejected by {}: {reason}", person(by)),
        Returned { by, slots, note } => {
            let slots: Vec<String> = slots.iter().map(ToString::to_string).collect();
            let (by, slots) = (person(by), slots.join(", "));
            format!("returned by {by} for changes to {slots}: {note}")
        }
        Reopened { by } => format!("reopened by {}", person(by)),
        Erased { events, head, .. } => {
            format!("erased; the log had {events} events and ended with hash {head}")
        }
        _ => return None,
    })
}

fn opened(opening: &Opening) -> String {
    let mut words = match opening.purpose {
        Purpose::Live => "opened".to_owned(),
        Purpose::Preview => "opened as a preview".to_owned(),
        Purpose::Step => "opened for a step of another request".to_owned(),
    };
    if let Some(by) = &opening.invited_by {
        words += &format!(" by {}", person(by));
    }
    if let Some(due) = opening.due {
        words += &format!(", due {}", to_the_second(due));
    }
    words
}

fn source(evidence: &Evidence) -> String {
    let source = json!(evidence.source);
    let source = source.as_str().unwrap_or_default();
    format!("{source}: {}", json!(evidence.quote))
}

pub(super) fn entry(entry: &Entry) -> String {
    match entry {
        Entry::Published { form, version, by } => {
            format!("{} published {form} version {version}", actor(by))
        }
        Entry::Closed { form, by } => format!("{} closed {form}", actor(by)),
        Entry::Opened { form, by } => format!("{} opened {form}", actor(by)),
        Entry::Exported {
            form,
            format,
            records,
            by,
        } => format!(
            "{} exported {form} as {format}, records: {records}",
            actor(by)
        ),
        Entry::Audited { interview, by } => format!("{} read the log of {interview}", actor(by)),
        Entry::Erased { interview, by } => format!("{} erased {interview}", actor(by)),
    }
}

pub fn person(Person { platform, id, name }: &Person) -> String {
    let address = format!("{}:{id}", platform.as_str());
    match name.is_empty() {
        true => address,
        false => format!("{name} ({address})"),
    }
}

fn actor(actor: &Actor) -> String {
    match actor {
        Actor::Person(network, id) => format!("{}:{id}", network.as_str()),
        Actor::Operator => "the operator".to_owned(),
        Actor::Retention => "the retention period".to_owned(),
    }
}

/// Anything by its stored shape, which begins with a tag, so that no event is ever left out.
fn spelt_out(tagged: &Json) -> String {
    let show = |(index, (key, value)): (usize, (&String, &Json))| match value {
        Json::String(tag) if index == 0 => tag.replace('_', " "),
        Json::Null => String::new(),
        Json::String(name) if key == "slot" || key == "group" => format!(" {name}"),
        _ => format!(", {key} {value}"),
    };
    let parts = tagged.as_object().into_iter().flatten();
    parts.enumerate().map(show).collect()
}
