//! Carrying out a model's tool calls.

use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::{
    agreement,
    evidence::{self, Objection},
    remark,
    tools::{self, Fill, OnField, RaiseDoubt},
    view::View,
};
use crate::{
    chat::MessageId,
    form::Slot,
    interview::{
        message::Audience,
        reader::{self, Answers},
        recording::{Fate, Proposal},
        scene::{is_given_in_words, is_text},
        turn::Turn,
    },
    model::ToolCall,
    state::{DialogueEvent, Doubt, Fault, Question, Refusal, TranscriptEvent},
    wording::interview::{course, excerpt, refusal},
};

/// In one call. Each costs an evaluation of the form.
const MAX_ANSWERS: usize = 40;
const MAX_LOGGED_CHARS: usize = 20_000;

/// The message that the model was asked about, and what code made of it.
#[derive(Clone, Copy)]
pub struct Heard<'a> {
    pub id: &'a MessageId,
    pub text: &'a str,
    pub by_code: &'a Answers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// An answer was stored, offered or refused.
    Answered,
    /// The person has something else to see for it.
    Acted,
    /// The model says that the message gives no answer.
    FoundNothing,
    /// The model asked for something, and is waiting for it.
    Read,
    /// The result says what was wrong with the call.
    Mistaken,
    /// The message holds a private value, so it is not sent again.
    TouchedPrivate,
    Nothing,
}

pub fn error(reason: &str) -> String {
    json!({ "error": reason }).to_string()
}

/// A small model may wrap its arguments in a second call.
fn parse<T: DeserializeOwned>(call: &ToolCall) -> Result<T, String> {
    let json = serde_json::from_str::<Json>(&call.arguments).unwrap_or_default();
    T::deserialize(json.get("arguments").unwrap_or(&json))
        .map_err(|_| "the arguments do not fit the schema".to_owned())
}

impl Turn<'_> {
    pub(super) fn run_logged(
        &mut self,
        call: &ToolCall,
        message: Option<Heard<'_>>,
    ) -> (Effect, String) {
        let name = excerpt(&call.name, 64);
        self.log(TranscriptEvent::ToolCalled {
            name: name.clone(),
            arguments: call.arguments.chars().take(MAX_LOGGED_CHARS).collect(),
        });
        let (effect, result) = match self.run(call, message) {
            Ok((effect, result)) => (effect, result.to_string()),
            Err(reason) => (Effect::Mistaken, error(&reason)),
        };
        self.log(TranscriptEvent::ToolAnswered {
            name,
            result: result.clone(),
        });
        (effect, result)
    }

    fn run(
        &mut self,
        call: &ToolCall,
        message: Option<Heard<'_>>,
    ) -> Result<(Effect, Json), String> {
        let effect = match (call.name.as_str(), message) {
            (tools::READ, _) => return Ok((Effect::Read, View::new(self.scene()).filled_data())),
            (tools::CHECK, _) => return Ok((Effect::Read, View::new(self.scene()).completion())),
            (tools::FILL, Some(message)) => return Ok(self.fill(&parse(call)?, message)),
            // A doubt about an earlier answer says nothing against code's reading of this message.
            (tools::DOUBT, Some(message)) if !message.by_code.proposals.is_empty() => {
                self.raise_doubt(&parse(call)?).map(|_| Effect::Nothing)
            }
            (tools::DOUBT, _) => self.raise_doubt(&parse(call)?),
            (tools::SKIP, Some(message)) => self.skip_for_model(&parse(call)?, message),
            (tools::REOPEN, Some(_)) => self.reopen(&parse(call)?),
            (tools::EXPLAIN, Some(_)) => self.explain(&parse(call)?),
            (tools::PERSON, Some(message)) => {
                self.ask_for_person(message.text, Audience::ModelToo);
                Ok(Effect::Acted)
            }
            _ => return Err("there is no such tool now".to_owned()),
        };
        let effect = effect.map_err(|objection| objection.to_string())?;
        // The same either way, since whether a field applies can follow from a private answer.
        Ok((effect, json!({ "received": true })))
    }

    fn fill(&mut self, fill: &Fill, message: Heard<'_>) -> (Effect, Json) {
        let answers = || fill.answers.iter().take(MAX_ANSWERS);
        let scene = self.scene();
        let verified: Vec<_> = answers()
            .map(|it| evidence::verify(scene, message, it))
            .collect();
        let by_model: Vec<Proposal> = verified.iter().flatten().cloned().collect();
        let proposals = agreement::reconcile(scene, message, by_model);
        let was_asked = self.focus();
        let fates = self.record_all(&proposals);
        let fate_of = |slot: &Slot| {
            proposals
                .iter()
                .zip(&fates)
                .find(|(it, _)| it.slot == *slot)
                .map(|(_, fate)| fate)
        };
        let mut effects = Vec::from_iter(fill.answers.is_empty().then_some(Effect::FoundNothing));
        let mut results = Vec::new();
        for (answer, verified) in answers().zip(&verified) {
            let outcome = match verified.as_ref().map(|it| (&it.slot, fate_of(&it.slot))) {
                Ok((slot, Some(fate))) => {
                    if let (Fate::Stored, Some(doubt)) = (fate, &answer.doubt) {
                        self.doubt(slot, doubt, &Json::Null);
                    }
                    self.outcome(slot, fate)
                }
                Ok((_, None)) => "refused: those words answer another field".to_owned(),
                Err(objection) => {
                    effects.push(effect_of(*objection));
                    format!("refused: {objection}")
                }
            };
            results.push(json!({ "field": excerpt(&answer.field, 200), "result": outcome }));
        }
        let is_idle = |(it, fate): (&Proposal, &Fate)| {
            *fate == Fate::Unchanged && was_asked.as_ref() != Some(&it.slot)
        };
        if !proposals.iter().zip(&fates).all(is_idle) {
            effects.push(Effect::Answered);
            if message.by_code.is_complete
                && !fates.contains(&Fate::Stored)
                && was_asked.is_some_and(|slot| fate_of(&slot).is_none())
            {
                self.offer_as_typed(message.id, message.text);
            }
        }
        if effects.contains(&Effect::TouchedPrivate) {
            let message = message.id.clone();
            self.log(DialogueEvent::Withheld { message });
        }
        let strongest = [
            Effect::Answered,
            Effect::TouchedPrivate,
            Effect::Mistaken,
            Effect::FoundNothing,
        ];
        let effect = strongest
            .into_iter()
            .find(|effect| effects.contains(effect));
        (
            effect.unwrap_or(Effect::Nothing),
            json!({ "results": results }),
        )
    }

    /// For the audit log. A reply that got this far ends the loop, so no model reads it.
    fn outcome(&self, slot: &Slot, fate: &Fate) -> String {
        let kind = self.scene().field(slot).map(|field| &field.kind);
        let fault = match fate {
            Fate::Stored => return "stored".to_owned(),
            Fate::Unchanged => return "already stored".to_owned(),
            Fate::Offered => return "not stored: the person will be asked".to_owned(),
            Fate::Refused(Refusal::Invalid(problem)) => Some(Fault::Value(problem.clone())),
            Fate::Refused(Refusal::Breaks(fault)) => Some(fault.clone()),
            Fate::Refused(_) => None,
        };
        match kind.zip(fault) {
            Some((kind, fault)) => format!("refused: {}", refusal::fault(kind, &fault)),
            None => "refused: the field does not apply".to_owned(),
        }
    }

    fn raise_doubt(&mut self, raised: &RaiseDoubt) -> Result<Effect, Objection> {
        let (slot, field) = evidence::locate(self.scene(), &raised.field)?;
        if field.is_private() || !is_given_in_words(&field.kind) {
            return Err(Objection::NotTheModels);
        }
        Ok(self.doubt(&slot, &raised.doubt, &raised.fix))
    }

    /// A fix is never words or an address, since those would not be the person's own.
    fn doubt(&mut self, slot: &Slot, remark: &str, fix: &Json) -> Effect {
        let scene = self.scene();
        let (Some(item), Some(remark)) = (scene.item(slot), remark::vetted(self.form, remark))
        else {
            return Effect::Nothing;
        };
        let kind = &item.field.kind;
        let fix = kind.read_json(fix).ok().filter(|fix| {
            !is_text(kind)
                && !evidence::is_spelt_out(kind)
                && item.value.as_ref() != Some(fix)
                && kind.validate(fix, scene.context).is_ok()
        });
        let doubt = Doubt::Model { remark, fix };
        if item.value.is_none() || scene.conversation.has_kept(slot, &doubt) {
            return Effect::Nothing;
        }
        let slot = slot.clone();
        self.log(DialogueEvent::Doubted { slot, doubt });
        self.take_stock();
        Effect::Acted
    }

    /// An answer is taken away only if the message names it; otherwise it is asked again.
    fn skip_for_model(&mut self, on: &OnField, message: Heard<'_>) -> Result<Effect, Objection> {
        evidence::find_quote(self.scene(), message, &on.quote)?;
        if let Some(Question::AddAnother { group }) = self.question()
            && group == on.field
        {
            self.close_entries(group);
            return Ok(Effect::Acted);
        }
        let scene = self.scene();
        let (slot, field) = evidence::locate(scene, &on.field)?;
        if field.is_private() || !is_given_in_words(&field.kind) {
            return Err(Objection::NotTheModels);
        }
        let Some(item) = scene.item(&slot) else {
            return Ok(Effect::Nothing);
        };
        // Code has a value for the field, so the two readers disagree and nothing is skipped.
        if message.by_code.proposals.iter().any(|it| it.slot == slot) {
            return Ok(Effect::FoundNothing);
        }
        let meant = scene.is_focus(&slot) || reader::refers_to(scene, &slot, message.text);
        if item.value.is_none() && !meant {
            return Ok(Effect::Nothing);
        } else if !meant {
            self.ask_about(slot);
        } else if let Err(why) = self.skip(&slot) {
            self.refuse(&slot, &why);
        }
        Ok(Effect::Acted)
    }

    fn reopen(&mut self, on: &OnField) -> Result<Effect, Objection> {
        let (slot, _) = evidence::locate(self.scene(), &on.field)?;
        if !self.scene().questions().any(|item| item.slot == slot) {
            return Ok(Effect::Nothing);
        }
        self.ask_about(slot);
        Ok(Effect::Acted)
    }

    fn explain(&mut self, on: &OnField) -> Result<Effect, Objection> {
        let (_, field) = evidence::locate(self.scene(), &on.field)?;
        let help = field.help.as_deref();
        self.say(course::explanation(&field.label, help, self.setting.team));
        Ok(Effect::Acted)
    }
}

fn effect_of(objection: Objection) -> Effect {
    match objection {
        Objection::Private => Effect::TouchedPrivate,
        Objection::NotTheModels | Objection::Stored => Effect::Nothing,
        _ => Effect::Mistaken,
    }
}
