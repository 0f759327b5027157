//! What each event of a log says, in a transcript.

use serde::Serialize;
use serde_json::{Value as Json, json};

use super::to_the_second;
use crate::{
    chat::Person,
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
    let marked = |private: bool| if private { "(private) " } else { "" };
    match event {
        Event::Transcript(TranscriptEvent::Heard { text, private, .. }) => {
            (PERSON, format!("{}{text}", marked(*private)))
        }
        Event::Transcript(TranscriptEvent::Edited {
            message,
            text,
            private,
            ..
        }) => {
            let private = marked(*private);
            (
                PERSON,
                format!("(edited message {message}) {private}{text}"),
            )
        }
        Event::Transcript(TranscriptEvent::PrivateTextEntered { text, .. }) => {
            (PERSON, format!("{}{text}", marked(true)))
        }
        Event::Transcript(TranscriptEvent::Pressed { label, .. }) => (PERSON, format!("[{label}]")),
        Event::Transcript(TranscriptEvent::Said { text, buttons, .. }) if buttons.is_empty() => {
            (INTAKE, text.clone())
        }
        Event::Transcript(TranscriptEvent::Said { text, buttons, .. }) => {
            (INTAKE, format!("{text}\n[{}]", buttons.join("] [")))
        }
        Event::Transcript(TranscriptEvent::ModelCalled {
            prompt_tokens,
            completion_tokens,
            ..
        }) => {
            let words = format!("read {prompt_tokens} tokens and wrote {completion_tokens}");
            (MODEL, words)
        }
        Event::Transcript(TranscriptEvent::ModelFailed { reason, .. }) => {
            (MODEL, format!("failed: {reason}"))
        }
        Event::Transcript(TranscriptEvent::ToolCalled {
            name, arguments, ..
        }) => (MODEL, format!("calls {name} {arguments}")),
        Event::Transcript(TranscriptEvent::ToolAnswered { name, result, .. }) => {
            (TOOL, format!("{name} gives {result}"))
        }
        _ => (FACT, fact(event)),
    }
}

fn fact(event: &Event) -> String {
    match event {
        Event::Record(RecordEvent::Opened(opening)) => opened(opening),
        Event::Record(RecordEvent::Answered {
            slot,
            value,
            evidence,
            ..
        }) => format!("{slot} = {} ({})", value.to_json(), source(evidence)),
        Event::Dialogue(DialogueEvent::Asked { question, .. }) => {
            let question = json!(question);
            let about = question["about"].as_str().unwrap_or_default();
            format!("asked: {}{}", about.replace('_', " "), details(&question))
        }
        Event::Record(RecordEvent::Submitted(submission)) => {
            format!("submitted revision {}", submission.revision)
        }
        Event::Record(RecordEvent::Cancelled { by: Some(by) }) => {
            format!("cancelled by {}", person(by))
        }
        Event::Record(RecordEvent::Approved { by, grants }) if grants.is_empty() => {
            format!("approved by {}", person(by))
        }
        Event::Record(RecordEvent::Approved { by, grants }) => {
            format!("approved by {}, granting {}", person(by), json!(grants))
        }
        Event::Record(RecordEvent::Rejected { by, reason }) => {
            format!("rejected by {}: {reason}", person(by))
        }
        Event::Record(RecordEvent::Returned { by, slots, note }) => {
            let slots: Vec<String> = slots.iter().map(ToString::to_string).collect();
            let (by, slots) = (person(by), slots.join(", "));
            format!("returned by {by} for changes to {slots}: {note}")
        }
        Event::Record(RecordEvent::Reopened { by }) => format!("reopened by {}", person(by)),
        Event::Transcript(TranscriptEvent::Revealed { to }) => {
            format!("private values shown to {}", person(to))
        }
        Event::Record(RecordEvent::Erased { events, head, .. }) => {
            format!("erased; the log had {events} events and ended with hash {head}")
        }
        _ => spelt_out(event),
    }
}

fn opened(opening: &Opening) -> String {
    let mut words = match opening.purpose {
        Purpose::Live => "opened".to_owned(),
        Purpose::Preview => "opened as a preview".to_owned(),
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

pub(super) fn person(Person { platform, id, name }: &Person) -> String {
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

/// Any event, from its stored shape, so that none is ever left out.
fn spelt_out(event: &impl Serialize) -> String {
    let event = json!(event);
    let name = event["type"].as_str().unwrap_or_default();
    name.replace('_', " ") + &details(&event)
}

/// All that follows the tag.
fn details(tagged: &Json) -> String {
    let parts = tagged.as_object().into_iter().flatten().skip(1);
    let show = |(key, value): (&String, &Json)| match value {
        Json::Null => String::new(),
        Json::String(name) if key == "slot" || key == "group" => format!(" {name}"),
        _ => format!(", {key} {value}"),
    };
    parts.map(show).collect()
}
