//! Carrying out a model's tool calls.

use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::{
    agreement,
    evidence::{self, QuoteRefusal},
    model_view::ModelView,
    remark,
    tools::{self, Fill, OnField, RaiseDoubt},
};
use crate::{
    chat::MessageId,
    form::Slot,
    interview::{
        apply::{
            offers::offer_as_typed,
            save::{self, SaveResult},
            steer,
        },
        draft::Draft,
        proposal::Proposal,
        reader::{self, FoundAnswers, Reader},
        report::{NextMove, Remark},
        view::{is_given_in_words, is_text},
    },
    model::ToolCall,
    state::{AnswerRefusal, DialogueEvent, Doubt, Question, Refusal, TranscriptEvent},
    wording::interview::{excerpt, refusal},
};

/// In one call. Each costs an evaluation of the form.
const MAX_ANSWERS: usize = 40;
const MAX_LOGGED_CHARS: usize = 20_000;

/// The message that the model was asked about, and what code made of it.
#[derive(Clone, Copy)]
pub struct MessageForModel<'a> {
    pub id: &'a MessageId,
    pub text: &'a str,
    pub by_code: &'a FoundAnswers,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// An answer was stored, offered or refused.
    Answered,
    /// The person has something else to see for it.
    Acted(NextMove),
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

pub fn run_logged(
    draft: &mut Draft<'_>,
    call: &ToolCall,
    message: Option<MessageForModel<'_>>,
) -> (Effect, String) {
    let name = excerpt(&call.name, 64);
    draft.note(TranscriptEvent::ToolCalled {
        name: name.clone(),
        arguments: call.arguments.chars().take(MAX_LOGGED_CHARS).collect(),
    });
    let (effect, result) = match run(draft, call, message) {
        Ok((effect, result)) => (effect, result.to_string()),
        Err(reason) => (Effect::Mistaken, error(&reason)),
    };
    draft.note(TranscriptEvent::ToolAnswered {
        name,
        result: result.clone(),
    });
    (effect, result)
}

fn run(
    draft: &mut Draft<'_>,
    call: &ToolCall,
    message: Option<MessageForModel<'_>>,
) -> Result<(Effect, Json), String> {
    let effect = match (call.name.as_str(), message) {
        (tools::READ, _) => return Ok((Effect::Read, ModelView::new(draft.view()).filled_data())),
        (tools::CHECK, _) => return Ok((Effect::Read, ModelView::new(draft.view()).completion())),
        (tools::FILL, Some(message)) => return Ok(fill_in(draft, &parse(call)?, message)),
        // A doubt about an earlier answer says nothing against code's reading of this message.
        (tools::DOUBT, Some(message)) if !message.by_code.proposals.is_empty() => {
            raise_doubt(draft, &parse(call)?).map(|_| Effect::Nothing)
        }
        (tools::DOUBT, _) => raise_doubt(draft, &parse(call)?),
        (tools::SKIP, Some(message)) => skip_for_model(draft, &parse(call)?, message),
        (tools::REOPEN, Some(_)) => reopen(draft, &parse(call)?),
        (tools::EXPLAIN, Some(_)) => explain(draft, &parse(call)?),
        (tools::PERSON, Some(message)) => {
            steer::ask_for_person(draft, message.text.to_owned());
            Ok(Effect::Acted(NextMove::Same))
        }
        _ => return Err("there is no such tool now".to_owned()),
    };
    let effect = effect.map_err(|objection| objection.to_string())?;
    // The same either way, since whether a field applies can follow from a private answer.
    Ok((effect, json!({ "received": true })))
}

fn fill_in(draft: &mut Draft<'_>, fill: &Fill, message: MessageForModel<'_>) -> (Effect, Json) {
    let answers = || fill.answers.iter().take(MAX_ANSWERS);
    let view = draft.view();
    let verified: Vec<_> = answers()
        .map(|it| evidence::verify(view, message, it))
        .collect();
    let by_model: Vec<Proposal> = verified.iter().flatten().cloned().collect();
    let proposals = agreement::reconcile(view, message, by_model);
    let was_asked = draft.view().focus().map(|item| item.slot.clone());
    let all_saved = save::save_all(draft, &proposals);
    let result_of = |slot: &Slot| {
        proposals
            .iter()
            .zip(&all_saved)
            .find(|(it, _)| it.slot == *slot)
            .map(|(_, saved)| saved)
    };
    let mut effects = Vec::from_iter(fill.answers.is_empty().then_some(Effect::FoundNothing));
    let mut results = Vec::new();
    for (answer, verified) in answers().zip(&verified) {
        let outcome = match verified.as_ref().map(|it| (&it.slot, result_of(&it.slot))) {
            Ok((slot, Some(saved))) => {
                if let (SaveResult::Stored, Some(doubt)) = (saved, &answer.doubt) {
                    note_doubt(draft, slot, doubt, &Json::Null);
                }
                describe(draft, slot, saved)
            }
            Ok((_, None)) => "refused: those words answer another field".to_owned(),
            Err(objection) => {
                effects.push(effect_of(*objection));
                format!("refused: {objection}")
            }
        };
        results.push(json!({ "field": excerpt(&answer.field, 200), "result": outcome }));
    }
    let is_idle = |(it, saved): (&Proposal, &SaveResult)| {
        *saved == SaveResult::Unchanged && was_asked.as_ref() != Some(&it.slot)
    };
    if !proposals.iter().zip(&all_saved).all(is_idle) {
        effects.push(Effect::Answered);
        if message.by_code.is_complete
            && !all_saved.contains(&SaveResult::Stored)
            && was_asked.is_some_and(|slot| result_of(&slot).is_none())
        {
            offer_as_typed(draft, &reader::typed(message.id, message.text));
        }
    }
    if effects.contains(&Effect::TouchedPrivate) {
        let message = message.id.clone();
        draft.note(DialogueEvent::Withheld { message });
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
fn describe(draft: &Draft<'_>, slot: &Slot, saved: &SaveResult) -> String {
    let kind = draft.view().field(slot).map(|field| &field.kind);
    let refused = match saved {
        SaveResult::Stored => return "stored".to_owned(),
        SaveResult::Unchanged => return "already stored".to_owned(),
        SaveResult::Offered => return "not stored: the person will be asked".to_owned(),
        SaveResult::Refused(Refusal::Invalid(problem)) => {
            Some(AnswerRefusal::Value(problem.clone()))
        }
        SaveResult::Refused(Refusal::Breaks(refused)) => Some(refused.clone()),
        SaveResult::Refused(_) => None,
    };
    match kind.zip(refused) {
        Some((kind, refused)) => format!("refused: {}", refusal::answer(kind, &refused)),
        None => "refused: the field does not apply".to_owned(),
    }
}

fn raise_doubt(draft: &mut Draft<'_>, raised: &RaiseDoubt) -> Result<Effect, QuoteRefusal> {
    let (slot, field) = evidence::locate(draft.view(), &raised.field)?;
    if field.is_private() || !is_given_in_words(&field.kind) {
        return Err(QuoteRefusal::NotTheModels);
    }
    Ok(note_doubt(draft, &slot, &raised.doubt, &raised.fix))
}

/// A fix is never words or an address, since those would not be the person's own.
fn note_doubt(draft: &mut Draft<'_>, slot: &Slot, remark: &str, fix: &Json) -> Effect {
    let view = draft.view();
    let (Some(item), Some(remark)) = (view.item(slot), remark::vetted(draft.view().form, remark))
    else {
        return Effect::Nothing;
    };
    let kind = &item.field.kind;
    let fix = kind.read_json(fix).ok().filter(|fix| {
        !is_text(kind)
            && !evidence::is_spelt_out(kind)
            && item.value.as_ref() != Some(fix)
            && kind.validate(fix, view.context).is_ok()
    });
    let doubt = Doubt::Model { remark, fix };
    if item.value.is_none() || view.conversation.has_kept(slot, &doubt) {
        return Effect::Nothing;
    }
    draft.raise_doubt(slot.clone(), doubt);
    Effect::Acted(NextMove::Same)
}

/// An answer is taken away only if the message names it; otherwise it is asked again.
fn skip_for_model(
    draft: &mut Draft<'_>,
    on: &OnField,
    message: MessageForModel<'_>,
) -> Result<Effect, QuoteRefusal> {
    evidence::find_quote(draft.view(), message, &on.quote)?;
    if let Some(Question::AddAnother { group }) = draft.view().conversation.question.clone()
        && group == on.field
    {
        return Ok(Effect::Acted(steer::close_entries(draft, group)));
    }
    let view = draft.view();
    let (slot, field) = evidence::locate(view, &on.field)?;
    if field.is_private() || !is_given_in_words(&field.kind) {
        return Err(QuoteRefusal::NotTheModels);
    }
    let Some(item) = view.item(&slot) else {
        return Ok(Effect::Nothing);
    };
    // Code has a value for the field, so the two readers disagree and nothing is skipped.
    if message.by_code.proposals.iter().any(|it| it.slot == slot) {
        return Ok(Effect::FoundNothing);
    }
    let meant =
        view.is_focus(&slot) || Reader::new(view, message.id, message.text).refers_to(&slot);
    if item.value.is_none() && !meant {
        return Ok(Effect::Nothing);
    } else if !meant {
        return Ok(Effect::Acted(NextMove::field(slot)));
    } else if let Err(why) = save::skip(draft, &slot) {
        save::reject(draft, &slot, why);
    }
    Ok(Effect::Acted(NextMove::Same))
}

fn reopen(draft: &mut Draft<'_>, on: &OnField) -> Result<Effect, QuoteRefusal> {
    let (slot, _) = evidence::locate(draft.view(), &on.field)?;
    if !draft.view().questions().any(|item| *item.slot == slot) {
        return Ok(Effect::Nothing);
    }
    Ok(Effect::Acted(NextMove::field(slot)))
}

fn explain(draft: &mut Draft<'_>, on: &OnField) -> Result<Effect, QuoteRefusal> {
    let (slot, _) = evidence::locate(draft.view(), &on.field)?;
    draft.say(Remark::Explanation(Some(slot)));
    Ok(Effect::Acted(NextMove::Same))
}

fn effect_of(objection: QuoteRefusal) -> Effect {
    match objection {
        QuoteRefusal::Private => Effect::TouchedPrivate,
        QuoteRefusal::NotTheModels | QuoteRefusal::Stored => Effect::Nothing,
        _ => Effect::Mistaken,
    }
}
