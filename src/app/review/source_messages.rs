//! The whole message that each answer was taken from, found in the interview's log.

use std::collections::{HashMap, HashSet};

use crate::{
    chat::MessageId,
    form::{Form, Slot},
    state::{
        DialogueEvent, Event, Evidence, RecordEvent, Recorded, SubmittedAnswer, TranscriptEvent,
    },
    wording::review::answers::Audience,
};

/// A shorter private answer, such as "no", turns up in other messages by chance.
const TELLING_LENGTH: usize = 6;

#[derive(Default)]
pub struct SourceMessages {
    /// The message as it read when these words were taken from it, since it may be edited later.
    by_quote: HashMap<(MessageId, String), String>,
    private_messages: HashSet<MessageId>,
    /// In lower case.
    private_quotes: Vec<String>,
}

pub struct SourceMessage<'a> {
    pub text: &'a str,
    pub is_private: bool,
}

impl SourceMessages {
    pub fn of(form: &Form, log: &[Recorded]) -> Self {
        let mut sources = Self::default();
        let (mut texts, mut quotes) = (HashMap::new(), HashMap::new());
        for Recorded { event, .. } in log {
            match event {
                Event::Transcript(TranscriptEvent::Heard {
                    message,
                    text,
                    private,
                    ..
                })
                | Event::Transcript(TranscriptEvent::Edited {
                    message,
                    text,
                    private,
                    ..
                }) => {
                    texts.insert(message, text);
                    sources
                        .private_messages
                        .extend(private.then(|| message.clone()));
                }
                Event::Dialogue(DialogueEvent::Withheld { message }) => {
                    sources.private_messages.insert(message.clone());
                }
                Event::Dialogue(DialogueEvent::Offered { slot, offer }) => {
                    sources.note_privacy(form, slot, &offer.evidence)
                }
                Event::Record(RecordEvent::Answered { slot, evidence, .. }) => {
                    sources.note_privacy(form, slot, evidence);
                    if let Some(message) = &evidence.message
                        && let Some(&text) = texts.get(message)
                    {
                        quotes.insert((message.clone(), evidence.quote.clone()), text.clone());
                    }
                }
                Event::Record(RecordEvent::Submitted(_)) => sources.by_quote.clone_from(&quotes),
                _ => {}
            }
        }
        sources
    }

    fn note_privacy(&mut self, form: &Form, slot: &Slot, evidence: &Evidence) {
        if Audience::Channel.may_read(form, slot) {
            return;
        }
        self.private_messages.extend(evidence.message.clone());
        if evidence.quote.chars().count() >= TELLING_LENGTH {
            self.private_quotes.push(evidence.quote.to_lowercase());
        }
    }

    /// The message around the answer's quote, if it says more and this audience may read it.
    pub fn around(
        &self,
        answer: &SubmittedAnswer,
        audience: Audience,
    ) -> Option<SourceMessage<'_>> {
        let evidence = answer.evidence.as_ref()?;
        let message = evidence.message.clone()?;
        let is_flagged = self.private_messages.contains(&message);
        let text = self
            .by_quote
            .get(&(message, evidence.quote.clone()))?
            .trim();
        let lower = text.to_lowercase();
        let is_private = is_flagged || self.private_quotes.iter().any(|it| lower.contains(it));
        let may_read = audience == Audience::Trusted || !is_private;
        (may_read && !evidence.quote.contains(text)).then_some(SourceMessage { text, is_private })
    }
}
