//! One case, put to an interview that stands where the case says.

use std::sync::Arc;

use serde_json::{Map, Value as Json, json};

use super::Case;
use crate::{
    chat::{InterviewId, MessageId, Network, Person, UserId},
    form::Slot,
    interview::{self, Input, Setting, Timing},
    state::{
        DialogueEvent, Event, Evidence, Interview, Opening, Origin, Outstanding, Purpose, Question,
        Status, TranscriptEvent,
    },
    value::Value,
};

#[derive(Debug, Default)]
pub struct Trial {
    pub changed: Vec<(Slot, Option<Value>)>,
    /// What one tap on the first offer would store.
    pub offered: Vec<(Slot, Value)>,
    pub model_calls: u64,
    pub prompt_tokens: u64,
    pub completion_tokens: u64,
    /// Why the reader in code had to stand in for the model.
    pub model_failure: Option<String>,
}

pub async fn run(case: &Case, setting: Setting<'_>) -> Trial {
    let mut interview = staged(case);
    let before = interview.state().answers.clone();
    let input = Input::Message {
        id: MessageId("1".to_owned()),
        text: case.says.clone(),
        files: Vec::new(),
        timing: Timing::AfterQuestion,
    };
    interview::turn(&mut interview, input, setting).await;

    let state = interview.state();
    let after = &state.answers.values;
    // A likely typo cannot be submitted until the person has said which spelling is right.
    let progress = state.progress(&case.form, case.now);
    let is_in_doubt = |slot| matches!(progress.outstanding_for(slot), Some(Outstanding::Doubted(_, doubt)) if doubt.fix().is_some());
    let set = after
        .iter()
        .filter(|(slot, value)| before.values.get(slot) != Some(value) && !is_in_doubt(slot));
    let set = set.map(|(slot, value)| (slot.clone(), Some(value.clone())));
    let gone = before
        .values
        .keys()
        .filter(|slot| !after.contains_key(slot));
    let mut trial = Trial {
        changed: set.chain(gone.map(|slot| (slot.clone(), None))).collect(),
        offered: interview::offered(&interview),
        ..Trial::default()
    };
    for recorded in interview.pending() {
        match &recorded.event {
            Event::Transcript(TranscriptEvent::ModelCalled {
                prompt_tokens,
                completion_tokens,
            }) => {
                trial.model_calls += 1;
                trial.prompt_tokens = trial.prompt_tokens.saturating_add(*prompt_tokens);
                trial.completion_tokens =
                    trial.completion_tokens.saturating_add(*completion_tokens);
            }
            Event::Transcript(TranscriptEvent::ModelFailed { reason }) => {
                trial.model_failure = Some(reason.clone())
            }
            _ => {}
        }
    }
    trial
}

fn staged(case: &Case) -> Interview {
    let opening = Opening {
        person: Person {
            platform: Network::Terminal,
            id: UserId("eval".to_owned()),
            name: String::new(),
        },
        form: case.form.id.clone(),
        version: 1,
        purpose: Purpose::Preview,
        invited_by: None,
        due: None,
        round: None,
    };
    let id = InterviewId("000000".to_owned());
    let mut state = Interview::open(id, opening, Arc::clone(&case.form), case.now).into_state();
    state.status = Status::Draft;
    // Set and not decided, since a case may leave out answers that these depend on.
    for (slot, value) in &case.answers {
        let evidence = Evidence {
            source: Origin::Typed,
            quote: String::new(),
            message: None,
        };
        Arc::make_mut(&mut state.answers).set(slot, value);
        Arc::make_mut(&mut state.evidence).insert(slot.clone(), evidence.into());
    }
    let slots = case
        .answers
        .iter()
        .map(|(slot, _)| slot)
        .chain(&case.asking);
    for (group, index) in slots.filter_map(|slot| slot.entry.clone()) {
        let entries = Arc::make_mut(&mut state.answers)
            .entries
            .entry(group)
            .or_default();
        entries.count = entries.count.max(index + 1);
    }
    // A case measures its message, and not the check for contradictions.
    state.conversation.contradictions_checked = true;

    let evaluation = case
        .form
        .evaluate(&state.answers, case.form.today(case.now));
    let item = case.asking.as_ref().and_then(|slot| evaluation.item(slot));
    let own_words = item.map(|item| evaluation.masked_question(item));
    let mut interview = Interview::resume(state.into(), Arc::clone(&case.form), case.now);
    interview.note(DialogueEvent::Asked {
        question: case
            .asking
            .clone()
            .map_or(Question::Summary, |slot| Question::Field { slot }),
        masked: case.asked.clone().or(own_words).unwrap_or_default(),
        page: 0,
    });
    interview
}

impl Trial {
    pub fn to_json(&self, case: &Case) -> Json {
        json!({
            "id": case.id,
            "changed": self.changes(),
            "offered": Map::from_iter(self.offered.iter().map(|(slot, value)| (slot.to_string(), value.to_json()))),
            "model_calls": self.model_calls,
            "prompt_tokens": self.prompt_tokens,
            "completion_tokens": self.completion_tokens,
        })
    }

    pub(super) fn changes(&self) -> Json {
        let json = |value: &Option<Value>| value.as_ref().map_or(Json::Null, Value::to_json);
        let changed = self
            .changed
            .iter()
            .map(|(slot, value)| (slot.to_string(), json(value)));
        Json::Object(changed.collect::<Map<_, _>>())
    }
}
