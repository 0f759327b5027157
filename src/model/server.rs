//! The servers that we know by address, and what each needs by default.

use url::Url;

use super::dialect::{Calls, Dialect, ModelApi, TokenField};

const OLLAMA_PORT: u16 = 11434;
/// Local servers default to 0.8 or more, at which a small model misspells tool calls and quotes.
const LOW_TEMPERATURE: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerKind {
    OpenAi,
    Azure,
    Gemini,
    Anthropic,
    Ollama,
    /// llama.cpp, vLLM, gateways.
    Other,
}

impl ServerKind {
    pub const NAMES: [(&str, Self); 6] = [
        ("openai", Self::OpenAi),
        ("azure", Self::Azure),
        ("gemini", Self::Gemini),
        ("anthropic", Self::Anthropic),
        ("ollama", Self::Ollama),
        ("other", Self::Other),
    ];

    pub fn at(url: &Url) -> Self {
        let host = format!(".{}", url.host_str().unwrap_or_default());
        let under = |domain: &str| host.ends_with(domain);
        if under(".api.openai.com") {
            Self::OpenAi
        } else if under(".openai.azure.com")
            || under(".cognitiveservices.azure.com")
            || under(".services.ai.azure.com")
        {
            Self::Azure
        } else if under(".generativelanguage.googleapis.com") {
            Self::Gemini
        } else if under(".api.anthropic.com") {
            Self::Anthropic
        } else if url.port() == Some(OLLAMA_PORT) {
            Self::Ollama
        } else {
            Self::Other
        }
    }

    /// Where the API lives, for an address given without a path.
    pub fn usual_path(self) -> &'static str {
        match self {
            Self::OpenAi | Self::Anthropic | Self::Ollama => "/v1",
            Self::Azure => "/openai/v1",
            Self::Gemini => "/v1beta/openai",
            Self::Other => "",
        }
    }

    pub fn may_serve_gpt(self) -> bool {
        matches!(self, Self::OpenAi | Self::Azure | Self::Other)
    }

    pub fn usual_api(self, model: &str) -> ModelApi {
        let tools_need_responses = gpt_version(model)
            .is_some_and(|version| version > (6, 0) || model.starts_with("gpt-6-astra"));
        if self.may_serve_gpt() && tools_need_responses {
            ModelApi::Responses
        } else {
            ModelApi::ChatCompletions
        }
    }

    pub fn usual_dialect(self, model: &str, api: ModelApi) -> Dialect {
        let version = gpt_version(model);
        // A gateway passes a GPT model's demands through, and an Azure deployment has any name.
        let openai = matches!(self, Self::OpenAi | Self::Azure)
            || (self == Self::Other && version.is_some());
        let reasons = openai && version.is_none_or(|(major, _)| major >= 5);
        let effort = match api {
            // Recent GPT models take tools here only when told not to reason.
            ModelApi::ChatCompletions if reasons => Some("none"),
            ModelApi::Responses if reasons => Some("low"),
            _ if self == Self::Gemini => Some("low"),
            // Ollama's models think unless told not to, and gpt-oss cannot stop altogether.
            _ if self == Self::Ollama && model.contains("gpt-oss") => Some("low"),
            _ if self == Self::Ollama => Some("none"),
            _ => None,
        };
        let hosted = openai || matches!(self, Self::Gemini | Self::Anthropic);
        Dialect {
            api,
            calls: match (self, api) {
                (Self::Ollama, ModelApi::ChatCompletions) => Calls::NativeUntilLost,
                _ => Calls::Native,
            },
            effort: effort.map(str::to_owned),
            // The large providers' recent models refuse a temperature, or do worse with a low one.
            temperature: (!hosted).then_some(LOW_TEMPERATURE),
            strict: self.may_serve_gpt(),
            plain_schemas: self == Self::Gemini,
            send_store: self.may_serve_gpt(),
            token_field: if openai {
                TokenField::MaxCompletionTokens
            } else {
                TokenField::MaxTokens
            },
            // A local server's whole context may be 4,096 tokens.
            max_tokens: if hosted { 4096 } else { 2048 },
            encrypted_reasoning: true,
        }
    }
}

/// `(6, 1)` for `gpt-6.1-sol`; nothing for `gpt-oss` or `llama3`.
fn gpt_version(model: &str) -> Option<(u32, u32)> {
    let number = model
        .strip_prefix("gpt-")?
        .split(|c: char| !c.is_ascii_digit() && c != '.')
        .next()?;
    let (major, minor) = number.split_once('.').unwrap_or((number, "0"));
    // One digit, because Azure spells 3.5 as `gpt-35`.
    let major = major.parse().ok().filter(|major| *major < 10)?;
    Some((major, minor.parse().ok()?))
}
