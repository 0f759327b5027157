//! The model's part in a turn: a short, bounded loop in which it proposes and code decides.

mod agreement;
mod evidence;
mod model_view;
mod prompt;
mod remark;
mod toolbox;
pub mod tools;

pub use model_view::question_is_hidden_from_model;

use tokio::time::{Instant, timeout};

use self::{
    model_view::ModelView,
    toolbox::{Effect, MessageForModel},
};
use super::{
    draft::Draft,
    reader::FoundAnswers,
    report::{NextMove, Remark},
};
use crate::{
    chat::MessageId,
    model::{Completion, Message, ModelError, Request},
    state::{DialogueEvent, TranscriptEvent},
};

const MAX_ROUNDS: usize = 3;
/// Of one reply. The rest are answered, but not carried out.
const MAX_CALLS: usize = 12;

pub enum Consulted {
    /// The model gave answers, and they have been weighed against code's.
    Answered(NextMove),
    /// The model did something else that the person will see.
    Acted(NextMove),
    /// The model says that the message has no answer in it, perhaps with a remark.
    FoundNothing(Option<String>),
    /// The model is absent, failing, too slow or of no help. Any remark comes with it.
    NothingUsable(Option<String>),
}

pub async fn consult(
    draft: &mut Draft<'_>,
    id: &MessageId,
    text: &str,
    by_code: &FoundAnswers,
) -> Consulted {
    if draft.setting.model.is_none() {
        return Consulted::NothingUsable(None);
    }
    let mut request = prompt::for_message(&ModelView::new(draft.view()), id, text);
    let heard = MessageForModel { id, text, by_code };
    let mut corrected = false;
    for _ in 0..MAX_ROUNDS {
        let Some(completion) = call_model(draft, &request).await else {
            return Consulted::NothingUsable(None);
        };
        let remark = remark::vetted(draft.view().form, &completion.text);
        let (effects, results): (Vec<Effect>, Vec<Message>) =
            run_calls(draft, &completion, Some(heard))
                .into_iter()
                .unzip();
        let has_answered = effects.contains(&Effect::Answered);
        let leads = effects.iter().filter_map(|effect| match effect {
            Effect::Acted(next) => Some(next.clone()),
            _ => None,
        });
        if let Some(next) = leads
            .reduce(NextMove::then)
            .or(has_answered.then_some(NextMove::Same))
        {
            let explained = completion.calls.iter().any(|it| it.name == tools::EXPLAIN);
            if let Some(remark) = remark.filter(|_| !explained) {
                draft.say(Remark::FromModel(remark));
            }
            return if has_answered {
                Consulted::Answered(next)
            } else {
                Consulted::Acted(next)
            };
        }
        // A reply in words may only mean that the model cannot call tools, so it does not
        // count against a name that is written as one.
        let replies = completion.calls.is_empty() && remark.is_some() && !by_code.is_all_names();
        if replies || effects.contains(&Effect::FoundNothing) {
            return Consulted::FoundNothing(remark);
        }
        // A mistake earns one more try; a model that makes two is not about to get it right.
        let erred = effects.contains(&Effect::Mistaken);
        let may_retry = erred && !corrected && !by_code.is_complete;
        let needs_results = may_retry || !erred && effects.contains(&Effect::Read);
        if !needs_results || effects.contains(&Effect::TouchedPrivate) {
            return Consulted::NothingUsable(remark);
        }
        corrected |= erred;
        request.messages.push(Message::Assistant(completion));
        request.messages.extend(results);
    }
    Consulted::NothingUsable(None)
}

/// The one look for answers that contradict each other. Returns whether it was taken.
pub async fn check_contradictions(draft: &mut Draft<'_>) -> bool {
    if draft.setting.model.is_none() || draft.view().conversation.contradictions_checked {
        return false;
    }
    let known = ModelView::new(draft.view());
    if known.answers().len() < 2 {
        return false;
    }
    let request = prompt::for_contradictions(&known);
    draft.note(DialogueEvent::ContradictionsChecked);
    if let Some(completion) = call_model(draft, &request).await {
        run_calls(draft, &completion, None);
    }
    true
}

async fn call_model(draft: &mut Draft<'_>, request: &Request) -> Option<Completion> {
    let model = draft
        .setting
        .model
        .filter(|_| !draft.setting.time_budget.is_zero())?;
    let started = Instant::now();
    let outcome = timeout(
        draft.setting.time_budget,
        model.complete(request, draft.setting.time_budget),
    )
    .await;
    draft.setting.time_budget = draft.setting.time_budget.saturating_sub(started.elapsed());
    match outcome.unwrap_or(Err(ModelError::Timeout)) {
        Ok(completion) => {
            draft.note(TranscriptEvent::ModelCalled {
                prompt_tokens: completion.usage.prompt_tokens,
                completion_tokens: completion.usage.completion_tokens,
            });
            Some(completion)
        }
        Err(error) => {
            draft.setting.time_budget = std::time::Duration::ZERO;
            let reason = error.to_string();
            draft.note(TranscriptEvent::ModelFailed { reason });
            None
        }
    }
}

/// `message` is absent during the look over the form, when only doubts may be raised.
fn run_calls(
    draft: &mut Draft<'_>,
    completion: &Completion,
    message: Option<MessageForModel<'_>>,
) -> Vec<(Effect, Message)> {
    let mut outcomes = Vec::new();
    for (index, call) in completion.calls.iter().enumerate() {
        let (effect, content) = match index < MAX_CALLS {
            true => toolbox::run_logged(draft, call, message),
            false => (
                Effect::Nothing,
                toolbox::error("too many calls in one reply"),
            ),
        };
        let call_id = call.id.clone();
        outcomes.push((effect, Message::ToolResult { call_id, content }));
    }
    outcomes
}
