//! The model's part in a turn: a short, bounded loop in which it proposes and code decides.

mod agreement;
mod evidence;
mod prompt;
mod remark;
mod toolbox;
pub mod tools;
mod view;

pub use view::question_is_hidden_from_model;

use tokio::time::{Instant, timeout};

use self::{
    toolbox::{Effect, Heard},
    view::View,
};
use super::{reader::Answers, turn::Turn};
use crate::{
    chat::MessageId,
    model::{Completion, Message, ModelError, Request},
    state::{DialogueEvent, TranscriptEvent},
    wording::interview::course,
};

const MAX_ROUNDS: usize = 3;
/// Of one reply. The rest are answered, but not carried out.
const MAX_CALLS: usize = 12;

pub enum Consulted {
    /// The model gave answers, and they have been weighed against code's.
    Answered,
    /// The model did something else that the person will see.
    Acted,
    /// The model says that the message has no answer in it, perhaps with a remark.
    FoundNothing(Option<String>),
    /// The model is absent, failing, too slow or of no help. Any remark comes with it.
    NothingUsable(Option<String>),
}

impl Turn<'_> {
    pub async fn consult(&mut self, id: &MessageId, text: &str, by_code: &Answers) -> Consulted {
        if self.setting.model.is_none() {
            return Consulted::NothingUsable(None);
        }
        let mut request = prompt::for_message(&View::new(self.scene()), id, text);
        let heard = Heard { id, text, by_code };
        let mut corrected = false;
        for _ in 0..MAX_ROUNDS {
            let Some(completion) = self.call(&request).await else {
                return Consulted::NothingUsable(None);
            };
            let remark = remark::vetted(self.form, &completion.text);
            let (effects, results): (Vec<Effect>, Vec<Message>) =
                self.run_calls(&completion, Some(heard)).into_iter().unzip();
            let has_answered = effects.contains(&Effect::Answered);
            if has_answered || effects.contains(&Effect::Acted) {
                let explained = completion.calls.iter().any(|it| it.name == tools::EXPLAIN);
                if let Some(remark) = remark.filter(|_| !explained) {
                    self.say(course::remark(&remark));
                }
                return if has_answered {
                    Consulted::Answered
                } else {
                    Consulted::Acted
                };
            }
            // A reply in words may only mean that the model cannot call tools, so it does not
            // count against a name that is written as one.
            let replies =
                completion.calls.is_empty() && remark.is_some() && !by_code.is_all_names();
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
    pub async fn look_over(&mut self) -> bool {
        if self.setting.model.is_none() || self.scene().conversation.contradictions_checked {
            return false;
        }
        let view = View::new(self.scene());
        if view.answers().len() < 2 {
            return false;
        }
        let request = prompt::for_look_over(&view);
        self.log(DialogueEvent::ContradictionsChecked);
        if let Some(completion) = self.call(&request).await {
            self.run_calls(&completion, None);
        }
        true
    }

    async fn call(&mut self, request: &Request) -> Option<Completion> {
        let model = self.setting.model.filter(|_| !self.patience.is_zero())?;
        let started = Instant::now();
        let outcome = timeout(self.patience, model.complete(request, self.patience)).await;
        self.patience = self.patience.saturating_sub(started.elapsed());
        match outcome.unwrap_or(Err(ModelError::Timeout)) {
            Ok(completion) => {
                self.log(TranscriptEvent::ModelCalled {
                    prompt_tokens: completion.usage.prompt_tokens,
                    completion_tokens: completion.usage.completion_tokens,
                });
                Some(completion)
            }
            Err(error) => {
                self.patience = std::time::Duration::ZERO;
                let reason = error.to_string();
                self.log(TranscriptEvent::ModelFailed { reason });
                None
            }
        }
    }

    /// `message` is absent during the look over the form, when only doubts may be raised.
    fn run_calls(
        &mut self,
        completion: &Completion,
        message: Option<Heard<'_>>,
    ) -> Vec<(Effect, Message)> {
        let mut outcomes = Vec::new();
        for (index, call) in completion.calls.iter().enumerate() {
            let (effect, content) = match index < MAX_CALLS {
                true => self.run_logged(call, message),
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
}
