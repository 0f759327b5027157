//! What each event of a log says, in a transcript.

use serde_json::{Value as Json, json};

use super::steps;
use crate::{
    chat::Person,
    form::Slot,
    report::record::to_the_second,
    state::{
        DialogueEvent, Event, Evidence, Giver, Opening, Purpose, RecordEvent, StepEvent,
        TranscriptEvent,
    },
    store::{Actor, JournalEntry},
};

const PERSON: &str = "Person";
const INTAKE: &str = "Intake";
const MODEL: &str = "Model";
const TOOL: &str = "Tool";
pub(super) const FACT: &str = "·";

/// Takes a log's events in order, since later ones name a step by its number alone.
#[derive(Default)]
pub struct Narrator {
    steps: Vec<String>,
}

impl Narrator {
    /// Who speaks, and the words.
    pub(super) fn event(&mut self, event: &Event) -> (&'static str, String) {
        let told = match event {
            Event::Transcript(event) => speech(event),
            Event::Record(RecordEvent::Step(event)) => {
                let mut words = self.step(event);
                if let StepEvent::Filled { answers, .. } = event {
                    words.extend(
                        answers
                            .iter()
                            .map(|it| format!("\n{} = {}", it.slot, it.value.to_json())),
                    );
                }
                Some((FACT, words))
            }
            Event::Record(event) => fact(event).map(|words| (FACT, words)),
            Event::Dialogue(DialogueEvent::Asked { question, .. }) => {
                Some((FACT, format!("asked: {}", spelt_out(&json!(question)))))
            }
            Event::Dialogue(DialogueEvent::PreviousOffered(_)) => Some((
                FACT,
                "the last submission's answers were offered".to_owned(),
            )),
            Event::Dialogue(_) => None,
        };
        told.unwrap_or_else(|| (FACT, spelt_out(&json!(event))))
    }

    /// Only the events that say who did or saw what. None of them tells of an answer.
    pub fn deed(&mut self, event: &Event) -> Option<String> {
        use RecordEvent::*;
        match event {
            Event::Record(Step(StepEvent::DirectoryRead { .. })) => None,
            // The fields are not named, since even that one was answered can be private.
            Event::Record(
                Returned { by, note, .. } | Step(StepEvent::SentBack { by, note, .. }),
            ) => Some(format!("changes requested by {}: {note}", person(by))),
            Event::Record(Step(event)) => Some(self.step(event)),
            // It repeats the last step's approval, at the time when the request was completed.
            Event::Record(Approved { .. }) if !self.steps.is_empty() => None,
            Event::Transcript(TranscriptEvent::Revealed { .. })
            | Event::Record(
                Opened(_)
                | Started
                | Submitted(_)
                | Withdrawn
                | Excused { .. }
                | Cancelled { .. }
                | Approved { .. }
                | Rejected { .. }
                | Reopened { .. }
                | Erased { .. },
            ) => Some(self.event(event).1),
            _ => None,
        }
    }

    fn step(&mut self, event: &StepEvent) -> String {
        if let StepEvent::Planned { steps, .. } = event {
            self.steps = steps.iter().map(|it| it.name.clone()).collect();
        }
        steps::words(event, &self.steps)
    }
}

pub(super) fn slots<'s>(slots: impl IntoIterator<Item = &'s Slot>) -> String {
    Vec::from_iter(slots.into_iter().map(Slot::to_string)).join(", ")
}

pub fn giver(giver: &Giver) -> String {
    match giver {
        Giver::Person(by) => person(by),
        Giver::Operator => "the operator".to_owned(),
        Giver::Api => "the API".to_owned(),
        Giver::Link => "the link that was followed".to_owned(),
    }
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
        ReviewerAsked { by, text, .. } => (FACT, format!("{} asked: {text}", person(by))),
        Replied { question, text } => (
            PERSON,
            format!("(reply to question {}) {text}", question + 1),
        ),
        Noted { by, text, .. } => (FACT, format!("note by {}: {text}", person(by))),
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
        Consented {
            slot,
            wording,
            language,
        } => format!("consent for {slot} was worded ({language}): {wording}"),
        LanguageSet { language } => format!("language set to {language}"),
        Submitted(submission) => format!("submitted revision {}", submission.revision),
        Cancelled { by: Some(by) } => format!("cancelled by {}", person(by)),
        Approved { by, grants } if grants.is_empty() => format!("approved by {}", person(by)),
        Approved { by, grants } => {
            format!("approved by {}, granting {}", person(by), json!(grants))
        }
        Rejected { by, reason } => format!("rejected by {}: {reason}", person(by)),
        Returned {
            by,
            slots: changed,
            note,
        } => format!(
            "returned by {} for changes to {}: {note}",
            person(by),
            slots(changed)
        ),
        Given { slot, value, by } => {
            format!("{slot} = {} (given by {})", value.to_json(), giver(by))
        }
        Excused { by, reason } => format!("excused by {}: {reason}", person(by)),
        Moved { version } => format!("moved to version {version} before it was started"),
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
    if let Some(round) = &opening.round {
        words += &format!(", in round {round}");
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

pub(super) fn entry(entry: &JournalEntry) -> String {
    match entry {
        JournalEntry::Published { form, version, by } => {
            format!("{} published {form} version {version}", actor(by))
        }
        JournalEntry::Closed { form, by } => format!("{} closed {form}", actor(by)),
        JournalEntry::Opened { form, by } => format!("{} opened {form}", actor(by)),
        JournalEntry::Exported {
            form,
            format,
            records,
            by,
        } => format!(
            "{} exported {form} as {format}, records: {records}",
            actor(by)
        ),
        JournalEntry::DirectoryLoaded { people, by } => {
            format!("{} loaded the directory, people: {people}", actor(by))
        }
        JournalEntry::Audited { interview, by } => {
            format!("{} read the log of {interview}", actor(by))
        }
        JournalEntry::Read {
            interview,
            file,
            by,
        } => match file {
            Some(file) => format!("{} read the file {file} of {interview}", actor(by)),
            None => format!("{} read the record {interview}", actor(by)),
        },
        JournalEntry::Invited { interview, by } => {
            format!("{} invited somebody to {interview}", actor(by))
        }
        JournalEntry::Relayed { interview, by } => {
            format!("{} relayed a message to {interview}", actor(by))
        }
        JournalEntry::TableLinked { form, by } => {
            format!("{} got a link to the table of {form}", actor(by))
        }
        JournalEntry::Erased { interview, by } => format!("{} erased {interview}", actor(by)),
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
        Actor::Api => "the API".to_owned(),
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
