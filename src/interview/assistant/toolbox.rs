//! Carrying out a model's tool calls.

use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::{
    evidence::{self, Objection},
    remark,
    tools::{self, Fill, OnField, RaiseDoubt},
    view::View,
};
use crate::{
    chat::MessageId,
    form::Slot,
    interview::{
        reader,
        recording::{Fate, Proposal},
        scene::{is_given_in_words, is_text},
        turn::Turn,
    },
    model::ToolCall,
    state::{Doubt, Event, Fault, Question, Refusal},
    wording::interview::{course, excerpt, refusal},
};

/// In one call. Each costs an evaluation of the form.
const MAX_ANSWERS: usize = 40;
const MAX_LOGGED_CHARS: usize = 20_000;

type Heard<'a> = (&'a MessageId, &'a str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The person has something to see for it.
    Acted,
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

fn parse<T: DeserializeOwned>(call: &ToolCall) -> Result<T, String> {
    serde_json::from_str(&call.arguments)
        .map_err(|_| "the arguments do not fit the schema".to_owned())
}

impl Turn<'_> {
    pub(super) fn run_logged(
        &mut self,
        call: &ToolCall,
        message: Option<Heard<'_>>,
    ) -> (Effect, String) {
        let name = excerpt(&call.name, 64);
        self.log(Event::ToolCalled {
            name: name.clone(),
            arguments: call.arguments.chars().take(MAX_LOGGED_CHARS).collect(),
        });
        let (effect, result) = match self.run(call, message) {
            Ok((effect, result)) => (effect, result.to_string()),
            Err(reason) => (Effect::Mistaken, error(&reason)),
        };
        self.log(Event::ToolAnswered {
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
            (tools::DOUBT, _) => self.raise_doubt(&parse(call)?),
            (tools::SKIP, Some(message)) => self.skip_for_model(&parse(call)?, message),
            (tools::REOPEN, Some(_)) => self.reopen(&parse(call)?),
            (tools::EXPLAIN, Some(_)) => self.explain(&parse(call)?),
            _ => return Err("there is no such tool now".to_owned()),
        };
        let effect = effect.map_err(|objection| objection.to_string())?;
        // The same either way, since whether a field applies can follow from a private answer.
        Ok((effect, json!({ "received": true })))
    }

    fn fill(&mut self, fill: &Fill, message: Heard<'_>) -> (Effect, Json) {
        let answers = || fill.answers.iter().take(MAX_ANSWERS);
        let scene = self.scene();
        let weighed: Vec<_> = answers()
            .map(|it| evidence::weigh(scene, message, it))
            .collect();
        let proposals: Vec<Proposal> = weighed.iter().flatten().cloned().collect();
        let was_asked = self.focus();
        let mut fates = self.record_all(&proposals).into_iter();
        let mut effects = Vec::new();
        let mut results = Vec::new();
        for (answer, weighed) in answers().zip(&weighed) {
            let (effect, outcome) =
                match (weighed, weighed.as_ref().ok().and_then(|_| fates.next())) {
                    (Ok(proposal), Some(fate)) => {
                        if let (Fate::Stored, Some(doubt)) = (&fate, &answer.doubt) {
                            self.doubt(&proposal.slot, doubt, &Json::Null);
                        }
                        let idle =
                            fate == Fate::Unchanged && was_asked.as_ref() != Some(&proposal.slot);
                        let effect = if idle { Effect::Nothing } else { Effect::Acted };
                        (effect, self.outcome(&proposal.slot, &fate))
                    }
                    (Err(objection), _) => (effect_of(*objection), format!("refused: {objection}")),
                    (Ok(_), None) => continue,
                };
            effects.push(effect);
            results.push(json!({ "field": excerpt(&answer.field, 200), "result": outcome }));
        }
        if effects.contains(&Effect::TouchedPrivate) {
            let message = message.0.clone();
            self.log(Event::Withheld { message });
        }
        let strongest = [Effect::Acted, Effect::TouchedPrivate, Effect::Mistaken];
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
        self.log(Event::Doubted { slot, doubt });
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
        let meant = scene.is_focus(&slot) || reader::refers_to(scene, &slot, message.1);
        if item.value.is_some() && !meant {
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
        Objection::NotTheModels => Effect::Nothing,
        _ => Effect::Mistaken,
    }
}
