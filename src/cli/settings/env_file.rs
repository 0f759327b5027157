//! `.env`. What is said of it names lines and variables and never a value, which may be a token.

use std::{collections::HashMap, fs, path::Path};

use super::variables;
use crate::text;

#[derive(Default)]
pub struct EnvFile {
    /// From the lines that could be read.
    pub values: HashMap<String, String>,
    pub fault: Option<String>,
    pub warnings: Vec<String>,
}

impl EnvFile {
    pub fn load() -> Self {
        let fault = match fs::read(".env") {
            Ok(bytes) => match text::decode(&bytes) {
                Ok(text) => return Self::parse(&text),
                Err(_) => ".env is not UTF-8 text; save it again as UTF-8.".to_owned(),
            },
            // A folder of that name is somebody's Python environment.
            Err(_) if !Path::new(".env").is_file() => return Self::default(),
            Err(error) => format!("Cannot read .env ({error}); check its permissions."),
        };
        Self {
            fault: Some(fault),
            ..Self::default()
        }
    }

    fn parse(text: &str) -> Self {
        let text = text.replace("\r\n", "\n");
        let lines: Vec<&str> = text.split(['\n', '\r']).collect();
        let mut file = Self::default();
        for (index, entry) in entries(&lines).into_iter().enumerate() {
            match entry {
                Some((name, value)) => file.add(name, value, &lines),
                None if file.fault.is_some() => {}
                None => {
                    file.fault = Some(format!(
                        ".env:{}: write this line as NAME=value, with the value in single quotes \
                         if it has spaces, quotes or backslashes.",
                        line_of_entry(index, &lines)
                    ));
                }
            }
        }
        file
    }

    fn add(&mut self, name: String, value: String, lines: &[&str]) {
        if !variables::is_known(&name) {
            let warning = |meant| format!("Intake ignores {name} in .env; did you mean {meant}?");
            self.warnings
                .extend(variables::meant_by(&name).map(warning));
            return;
        }
        if value.starts_with(['“', '”', '‘', '’', '„']) {
            let fault = format!("{name} in .env is in curly quotes; remove them.");
            self.fault.get_or_insert(fault);
            return;
        }
        if !value.contains('$') && lines.iter().any(|line| has_bare_dollar(line, &name)) {
            self.warnings.push(format!(
                "{name} in .env has a $, which was read as the start of a variable; to keep it, \
                 put the value in single quotes."
            ));
        }
        let is_commented_out = |line: &&str| line.trim_start().starts_with(&format!("{name}=#"));
        if value.is_empty() && lines.iter().any(is_commented_out) {
            self.warnings.push(format!("{name} in .env is empty, because a # starts a comment; give a channel by its id, and \
                 put any other value with a # in single quotes."));
        }
        if self.values.get(&name).is_some_and(|old| *old != value) {
            let warning = format!("{name} is set twice in .env, and the last counts; remove one.");
            self.warnings.push(warning);
        }
        self.values.insert(name, value);
    }
}

/// `None` for each one that cannot be read.
fn entries(lines: &[&str]) -> Vec<Option<(String, String)>> {
    let text = lines.join("\n") + "\n";
    let entries = dotenvy::from_read_iter(text.as_bytes());
    entries.map(Result::ok).collect()
}

/// The parser gives no line numbers, so this finds how many lines it takes to reach the entry.
fn line_of_entry(index: usize, lines: &[&str]) -> usize {
    let counts: Vec<usize> = (0..=lines.len()).collect();
    counts.partition_point(|count| entries(&lines[..*count]).len() <= index)
}

fn has_bare_dollar(line: &str, name: &str) -> bool {
    let setting = line.split(" #").next().unwrap_or_default();
    setting.split_once('=').is_some_and(|(left, value)| {
        left.split_whitespace().last() == Some(name) && value.replace("${", "").contains('$')
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_reads_the_same_however_it_was_saved_or_typed() {
        for text in [
            "INTAKE_FORMS=mine",
            "INTAKE_FORMS=mine ",
            "\u{feff}INTAKE_FORMS=mine\r\n",
            "# it's ours\rINTAKE_FORMS=mine\r",
            "  export INTAKE_FORMS = \"mine\" # costs $5\n",
            "OTHER='two\nlines'\nINTAKE_FORMS='mine'\n\n",
            "START=mi\nINTAKE_FORMS=${START}ne\n",
        ] {
            let file = EnvFile::parse(&text::decode(text.as_bytes()).unwrap());
            assert_eq!((file.fault, file.warnings), (None, vec![]), "{text:?}");
            assert_eq!(file.values["INTAKE_FORMS"], "mine", "{text:?}");
        }
    }

    #[test]
    fn a_bad_line_is_named_by_its_number_alone() {
        for (text, expected) in [
            ("s3cret", ".env:1:"),
            ("# A\n\nDISCORD_TOKEN: s3cret\n", ".env:3:"),
            ("A='Bot s3cret'\nDISCORD_TOKEN=Bot s3cret\n", ".env:2:"),
            ("A='1\n2'\nDISCORD_TOKEN=\"s3cret\nB=2\n", ".env:3:"),
            ("DISCORD_TOKEN=“s3cret”", "curly quotes"),
        ] {
            let fault = EnvFile::parse(text).fault.unwrap();
            assert!(fault.contains(expected), "{text:?}: {fault}");
            assert!(!fault.contains("s3cret"), "{fault}");
        }
    }

    #[test]
    fn a_line_that_may_not_do_what_was_meant_gets_a_warning() {
        for (text, expected) in [
            ("DISCORD_BOT_TOKEN=s3cret", "mean DISCORD_TOKEN?"),
            ("DISCROD_TOKEN=s3cret", "mean DISCORD_TOKEN?"),
            ("slack_app_token=s3cret", "mean SLACK_APP_TOKEN?"),
            ("INTAKE_KEY=s3cret$more", "single quotes"),
            ("SLACK_REVIEW_CHANNEL=#s3cret", "starts a comment"),
            ("INTAKE_KEY=s3cret\nINTAKE_KEY=", "set twice"),
        ] {
            let warnings = EnvFile::parse(text).warnings.concat();
            assert!(warnings.contains(expected), "{text:?}: {warnings}");
            assert!(!warnings.contains("s3cret"), "{warnings}");
        }
    }
}
