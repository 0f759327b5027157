//! The parts of a request on which servers disagree.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModelApi {
    ChatCompletions,
    Responses,
}

/// What Chat Completions calls the limit on a reply's length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TokenField {
    MaxTokens,
    MaxCompletionTokens,
}

impl TokenField {
    fn other(self) -> Self {
        match self {
            Self::MaxTokens => Self::MaxCompletionTokens,
            Self::MaxCompletionTokens => Self::MaxTokens,
        }
    }
}

/// How a model's tool calls reach us.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Calls {
    Native,
    /// Native until the server loses one, and then as JSON.
    NativeUntilLost,
    AsJson,
}

/// A parameter that a request can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionalKey {
    Effort,
    Temperature,
    Strict,
    Store,
    TokenLimit(TokenField),
    EncryptedReasoning,
}

impl OptionalKey {
    pub const NAMES: [(&str, Self); 12] = [
        ("reasoning_effort", Self::Effort),
        ("reasoning.effort", Self::Effort),
        // Ollama has three names of its own for the effort.
        ("reasoning", Self::Effort),
        ("think", Self::Effort),
        ("thinking", Self::Effort),
        ("temperature", Self::Temperature),
        ("strict", Self::Strict),
        ("store", Self::Store),
        ("max_tokens", Self::TokenLimit(TokenField::MaxTokens)),
        (
            "max_completion_tokens",
            Self::TokenLimit(TokenField::MaxCompletionTokens),
        ),
        ("include", Self::EncryptedReasoning),
        ("reasoning.encrypted_content", Self::EncryptedReasoning),
    ];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dialect {
    pub api: ModelApi,
    pub calls: Calls,
    pub effort: Option<String>,
    pub temperature: Option<f64>,
    pub strict: bool,
    /// Whether tool schemas keep to the part of JSON Schema that Gemini documents.
    pub plain_schemas: bool,
    /// Whether Chat Completions is told `store: false`. Responses always is: it stores by default.
    pub send_store: bool,
    pub token_field: TokenField,
    pub max_tokens: u32,
    pub encrypted_reasoning: bool,
}

impl Dialect {
    /// This dialect with none of `refused`, if that changes the request.
    pub fn without(&self, refused: &[OptionalKey]) -> Option<Self> {
        let mut plainer = self.clone();
        for parameter in refused {
            match (parameter, self.api) {
                (OptionalKey::Effort, _) => plainer.effort = None,
                (OptionalKey::Temperature, _) => plainer.temperature = None,
                (OptionalKey::Strict, _) => plainer.strict = false,
                (OptionalKey::Store, ModelApi::ChatCompletions) => plainer.send_store = false,
                (OptionalKey::TokenLimit(field), ModelApi::ChatCompletions)
                    if *field == self.token_field =>
                {
                    plainer.token_field = field.other();
                }
                (OptionalKey::EncryptedReasoning, ModelApi::Responses) => {
                    plainer.encrypted_reasoning = false;
                }
                _ => {}
            }
        }
        (plainer != *self).then_some(plainer)
    }
}
