//! The model's part in a turn: a short, bounded loop in which it proposes and code decides.

mod evidence;
mod prompt;
mod remark;
mod toolbox;
pub mod tools;
mod view;

pub use view::is_veiled;

use tokio::time::{Instant, timeout};

use self::{toolbox::Effect, view::View};
use super::turn::Turn;
use crate::{
    chat::MessageId,
    model::{Completion, Message, ModelError, Request},
    state::Event,
    wording::interview::course,
};

const MAX_ROUNDS: usize = 3;
/// Of one reply. The rest are answered, but not carried out.
const MAX_CALLS: usize = 12;

pub enum Consulted {
    Acted,
    NothingUsable {
        remark: Option<String>,
    },
    /// Absent, failing or too slow.
    Unavailable,
}

impl Turn<'_> {
    pub async fn consult(&mut self, id: &MessageId, text: &str) -> Consulted {
        if self.setting.model.is_none() {
            return Consulted::Unavailable;
        }
        let mut request = prompt::for_message(&View::new(self.scene()), id, text);
        let mut corrected = false;
        for _ in 0..MAX_ROUNDS {
            let Some(completion) = self.call(&request).await else {
                return Consulted::Unavailable;
            };
            let remark = remark::vetted(self.form, &completion.text);
            let (effects, results): (Vec<Effect>, Vec<Message>) = self
                .run_calls(&completion, Some((id, text)))
                .into_iter()
                .unzip();
            if effects.contains(&Effect::Acted) {
                let explained = completion.calls.iter().any(|it| it.name == tools::EXPLAIN);
                if let Some(remark) = remark.filter(|_| !explained) {
                    self.say(course::remark(&remark));
                }
                return Consulted::Acted;
            }
            // A mistake earns one more try; a model that makes two is not about to get it right.
            let erred = effects.contains(&Effect::Mistaken);
            let needs_results = erred && !corrected || !erred && effects.contains(&Effect::Read);
            if !needs_results || effects.contains(&Effect::TouchedPrivate) {
                return Consulted::NothingUsable { remark };
            }
            corrected |= erred;
            request.messages.push(Message::Assistant(completion));
            request.messages.extend(results);
        }
        Consulted::NothingUsable { remark: None }
    }

    /// The one look for answers that contradict each other. Returns whether it was taken.
    pub async fn look_over(&mut self) -> bool {
        if self.setting.model.is_none() || self.scene().conversation.looked_over {
            return false;
        }
        let view = View::new(self.scene());
        if view.answers().len() < 2 {
            return false;
        }
        let request = prompt::for_look_over(&view);
        self.log(Event::LookedOver);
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
                self.log(Event::ModelCalled {
                    prompt_tokens: completion.usage.prompt_tokens,
                    completion_tokens: completion.usage.completion_tokens,
                });
                Some(completion)
            }
            Err(error) => {
                self.patience = std::time::Duration::ZERO;
                let reason = error.to_string();
                self.log(Event::ModelFailed { reason });
                None
            }
        }
    }

    /// `message` is absent during the look over the form, when only doubts may be raised.
    fn run_calls(
        &mut self,
        completion: &Completion,
        message: Option<(&MessageId, &str)>,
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
