use secrecy::ExposeSecret;

use super::*;

fn read(vars: &[(&str, &str)]) -> Result<Option<Settings>, SettingsError> {
    Settings::read(&|name| {
        let (_, value) = vars.iter().rfind(|(known, _)| *known == name)?;
        Some(value.to_string())
    })
}

fn settings(address: &str, model: &str) -> Settings {
    let vars = [
        ("OPENAI_API_KEY", "sk-secret"),
        ("OPENAI_BASE_URL", address),
        ("OPENAI_MODEL", model),
    ];
    read(&vars).unwrap().unwrap()
}

#[test]
fn no_model_is_used_without_a_key_or_an_address() {
    let vars = [("OPENAI_API_KEY", " "), ("OPENAI_MODEL", "gpt-6-luna")];
    assert!(read(&vars).unwrap().is_none());
}

#[test]
fn a_key_alone_is_enough() {
    let settings = read(&[("OPENAI_API_KEY", "sk-secret\r\n")]);
    let settings = settings.unwrap().unwrap();
    assert_eq!(settings.to_string(), "gpt-6-luna at https://api.openai.com");
    assert_eq!(settings.key.unwrap().expose_secret(), "sk-secret");
    assert_eq!(settings.time_limit, Duration::from_secs(15));
    assert_eq!(settings.concurrency, 32);
    assert_eq!(settings.dialect.effort.as_deref(), Some("none"));
}

#[test]
fn a_known_host_needs_no_path() {
    for (host, server, path) in [
        ("https://eu.api.openai.com", ServerKind::OpenAi, "/v1"),
        (
            "https://acme.openai.azure.com/",
            ServerKind::Azure,
            "/openai/v1",
        ),
        (
            "https://generativelanguage.googleapis.com",
            ServerKind::Gemini,
            "/v1beta/openai",
        ),
        ("https://api.anthropic.com", ServerKind::Anthropic, "/v1"),
        ("http://localhost:11434", ServerKind::Ollama, "/v1"),
        ("https://api.openai.com.example.org", ServerKind::Other, "/"),
    ] {
        let settings = settings(host, "any");
        assert_eq!((settings.server, settings.base.path()), (server, path));
    }
}

#[test]
fn a_pasted_endpoint_gives_the_base_and_the_api() {
    let pasted = "https://a.openai.azure.com/openai/responses?api-version=preview";
    let settings = settings(pasted, "forms");
    assert_eq!(
        settings.base.as_str(),
        "https://a.openai.azure.com/openai?api-version=preview"
    );
    assert_eq!(settings.dialect.api, ModelApi::Responses);
}

#[test]
fn the_models_name_picks_the_api_and_the_effort() {
    for (model, api, effort) in [
        ("gpt-4o", ModelApi::ChatCompletions, None),
        ("gpt-5.6-terra", ModelApi::ChatCompletions, Some("none")),
        ("gpt-6-sol", ModelApi::ChatCompletions, Some("none")),
        ("gpt-6-astra", ModelApi::Responses, Some("low")),
        ("gpt-6.1-terra", ModelApi::Responses, Some("low")),
        ("gpt-oss-20b", ModelApi::ChatCompletions, None),
        ("gpt-35-turbo", ModelApi::ChatCompletions, None),
    ] {
        let dialect = settings("https://gateway.example.org/v1", model).dialect;
        assert_eq!(
            (dialect.api, dialect.effort.as_deref()),
            (api, effort),
            "{model}"
        );
    }
}

#[test]
fn a_bad_value_names_its_variable_and_is_not_repeated() {
    for (name, value) in [
        ("OPENAI_API_KEY", "sk-one\nsk-two"),
        ("OPENAI_API_KEY", "sk-…"),
        ("OPENAI_BASE_URL", "localhost:8080"),
        ("OPENAI_API", "sk-misplaced"),
        ("INTAKE_MODEL_SERVER", "bard"),
        ("INTAKE_MODEL_TIMEOUT", "-1"),
        ("INTAKE_MODEL_TIMEOUT", "NaN"),
        ("INTAKE_MODEL_TIMEOUT", "1e99"),
        ("INTAKE_MODEL_CONCURRENCY", "00000"),
        ("INTAKE_MODEL_EFFORT", "very high"),
        ("INTAKE_MODEL_TEMPERATURE", "2.5"),
        ("INTAKE_MODEL_STRICT", "perhaps"),
        ("INTAKE_MODEL_SEND_STORE", "perhaps"),
        ("INTAKE_MODEL_TOKEN_FIELD", "limit"),
        ("INTAKE_MODEL_MAX_TOKENS", "lots"),
    ] {
        let error = read(&[("OPENAI_API_KEY", "sk-secret"), (name, value)]).unwrap_err();
        assert!(
            error.0.contains(name) && !error.0.contains(value),
            "{error}"
        );
    }
}

#[test]
fn what_a_server_cannot_do_without_is_asked_for() {
    let error = |address| read(&[("OPENAI_BASE_URL", address)]).unwrap_err().0;
    assert!(error("https://api.anthropic.com").starts_with("Set OPENAI_API_KEY"));
    assert!(error("http://localhost:11434").starts_with("Set OPENAI_MODEL"));
}

#[test]
fn printed_settings_hold_no_secret() {
    let settings = settings("https://me:secret@example.org/secret?key=secret", "any");
    assert!(!format!("{settings} {settings:?}").contains("secret"));
}
