//! Every variable that Intake reads, so that a misspelt one is noticed.

use crate::edge::webhook;

/// A named webhook's variables are known by their shape.
const NAMES: &[&str] = &[
    "DISCORD_ADMIN_ROLE",
    "DISCORD_API_URL",
    "DISCORD_REVIEW_CHANNEL",
    "DISCORD_TOKEN",
    "INTAKE_API_TOKEN",
    "INTAKE_CONFIRM_DATE",
    "INTAKE_DATABASE",
    "INTAKE_FORMS",
    "INTAKE_KEY",
    "INTAKE_LISTEN",
    "INTAKE_LOG",
    "INTAKE_LOG_FORMAT",
    "INTAKE_MAIL_FROM",
    "INTAKE_MESSAGES_PER_MINUTE",
    "INTAKE_MODEL_CONCURRENCY",
    "INTAKE_MODEL_DAILY_CALLS",
    "INTAKE_MODEL_DAILY_CALLS_PER_PERSON",
    "INTAKE_MODEL_EFFORT",
    "INTAKE_MODEL_MAX_TOKENS",
    "INTAKE_MODEL_SEND_STORE",
    "INTAKE_MODEL_SERVER",
    "INTAKE_MODEL_STRICT",
    "INTAKE_MODEL_TEMPERATURE",
    "INTAKE_MODEL_TIMEOUT",
    "INTAKE_MODEL_TOKEN_FIELD",
    "INTAKE_SMTP_URL",
    "INTAKE_WEBHOOK_PRIVATE",
    "INTAKE_WEBHOOK_SECRET",
    "INTAKE_WEBHOOK_URL",
    "INTAKE_WEB_ACCENT",
    "INTAKE_WEB_EMBED",
    "INTAKE_WEB_LISTEN",
    "INTAKE_WEB_LOGO",
    "INTAKE_WEB_MODEL_DAILY_CALLS",
    "INTAKE_WEB_NAME",
    "INTAKE_WEB_PROXIES",
    "INTAKE_WEB_STARTS_PER_HOUR",
    "INTAKE_WEB_URL",
    "OPENAI_API",
    "OPENAI_API_KEY",
    "OPENAI_BASE_URL",
    "OPENAI_MODEL",
    "SLACK_ADMINS",
    "SLACK_API_URL",
    "SLACK_APP_TOKEN",
    "SLACK_BOT_TOKEN",
    "SLACK_REVIEW_CHANNEL",
];

const PREFIXES: [&str; 3] = ["INTAKE_", "DISCORD_", "SLACK_"];

pub fn is_known(name: &str) -> bool {
    NAMES.contains(&name) || webhook::prefix_in(name).is_some()
}

/// The variable that an unknown name was probably meant to be. `None` for another program's.
pub fn meant_by(name: &str) -> Option<&'static str> {
    let name = name.to_uppercase();
    let distance = |known: &&str| strsim::damerau_levenshtein(known, &name);
    let nearest = NAMES.iter().copied().min_by_key(distance)?;
    let looks_ours = PREFIXES.iter().any(|prefix| name.starts_with(prefix));
    (looks_ours || distance(&nearest) <= 2).then_some(nearest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_and_the_example_file_agree_with_the_list() {
        let text = [
            include_str!("../../../docs/reference/configuration.md"),
            include_str!("../../../docs/guides/model.md"),
            include_str!("../../../.env.example"),
        ];
        let name = regex::Regex::new(r"\b(INTAKE|DISCORD|SLACK|OPENAI)_[A-Z_]+").unwrap();
        let text = text.concat();
        let mut documented: Vec<&str> = name.find_iter(&text).map(|it| it.as_str()).collect();
        documented.retain(|it| NAMES.contains(it) || !is_known(it));
        documented.sort_unstable();
        documented.dedup();
        assert_eq!(documented, NAMES);
    }
}
