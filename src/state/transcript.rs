//! Events that say who wrote or saw what: the person, the bot, the model or a reviewer.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use crate::chat::{MessageId, Person};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TranscriptEvent {
    Heard {
        message: MessageId,
        text: String,
        private: bool,
    },
    Edited {
        message: MessageId,
        text: String,
        private: bool,
    },
    /// Typed into the dialog of a private question.
    #[serde(rename = "confided")]
    #[strum(serialize = "confided")]
    PrivateTextEntered {
        text: String,
    },
    Pressed {
        label: String,
    },
    /// The person asked for a human. `text` is empty where their message was private.
    HelpAsked {
        text: String,
    },
    Said {
        text: String,
        buttons: Vec<String>,
    },
    /// A reviewer was shown the private answers.
    Revealed {
        to: Person,
    },
    /// A question that changes no answer.
    ReviewerAsked {
        by: Person,
        text: String,
        /// The step that it was asked from.
        step: Option<String>,
        /// The reply goes to the asker alone, who was sent that step.
        in_dm: bool,
    },
    /// `question` is an index among the reviewers' questions.
    Replied {
        question: usize,
        text: String,
    },
    /// For reviewers only.
    Noted {
        by: Person,
        text: String,
        step: Option<String>,
    },
    ModelCalled {
        prompt_tokens: u64,
        completion_tokens: u64,
    },
    ModelFailed {
        reason: String,
    },
    ToolCalled {
        name: String,
        arguments: String,
    },
    ToolAnswered {
        name: String,
        result: String,
    },
}
