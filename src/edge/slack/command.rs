//! `/form …` and `/myforms`, from the one string that Slack gives.

use std::collections::VecDeque;

use super::{directory::is_user_id, markup};
use crate::{
    chat::{Command, RoleId, Target, Text, UserId},
    wording::slack::{self as wording, Mistake},
};

/// Words that join mentions into a sentence, as in "for @ada and @sam".
const JOINERS: [&str; 4] = ["for", "to", "and", "&"];
const BEFORE_DUE: [&str; 3] = ["due", "due:", "by"];

#[derive(Debug, PartialEq)]
pub(super) enum Parsed {
    Command(Command),
    /// The file is still to be asked for.
    Publish,
}

/// The error is the help to show.
pub(super) fn parse(name: &str, text: &str) -> Result<Parsed, Text> {
    if name.eq_ignore_ascii_case("/myforms") {
        return Ok(Parsed::Command(Command::MyForms));
    }
    let mut arguments = Arguments::split(text);
    let verb = arguments.words.pop_front().unwrap_or_default();
    let verb = verb.to_lowercase();
    if verb.is_empty() || verb == "help" {
        return Err(wording::help());
    }
    arguments
        .read(&verb)
        .map_err(|mistake| wording::mistake(&verb, &mistake))
}

/// Mentions may come anywhere among the words.
#[derive(Default)]
struct Arguments {
    words: VecDeque<String>,
    targets: Vec<Target>,
    /// How many words, not counting the verb, came before the first mention.
    before_mention: Option<usize>,
    /// A name after an @ that Slack did not turn into a person or a group.
    stray_mention: Option<String>,
}

impl Arguments {
    fn split(text: &str) -> Self {
        let mut arguments = Self::default();
        let mut typed = String::new();
        for piece in markup::pieces(text) {
            let user = piece.user().map(|id| Target::User(UserId(id.into())));
            let group = piece.group().map(|id| Target::Role(RoleId(id.into())));
            match user.or(group) {
                Some(target) => {
                    arguments.add_words(&std::mem::take(&mut typed));
                    arguments.add_target(target);
                }
                None => typed.push_str(&piece.as_typed()),
            }
        }
        arguments.add_words(&typed);
        arguments
    }

    fn add_words(&mut self, mut text: &str) {
        // Phones turn straight quotes into curly ones, and not always the right way round.
        const QUOTES: [&[char]; 3] = [&['"', '“', '”', '„'], &['\'', '‘', '’'], &['`']];
        loop {
            text = text.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
            if text.is_empty() {
                return;
            }
            let quoted = QUOTES.iter().find_map(|&marks| {
                let inside = text.strip_prefix(marks)?;
                Some(inside.split_once(marks).unwrap_or((inside, "")))
            });
            let bare = text.split_once(char::is_whitespace).unwrap_or((text, ""));
            let (word, rest) = quoted.unwrap_or(bare);
            text = rest;
            let word = word.trim().trim_end_matches(',');
            if quoted.is_none() && word.starts_with('@') {
                self.stray_mention = Some(word.to_owned());
            } else if quoted.is_none() && self.words.len() > self.words_before_ids() && is_id(word)
            {
                self.add_target(Target::User(UserId(word.to_owned())));
            } else if !word.is_empty() {
                self.words.push_back(word.to_owned());
            }
        }
    }

    /// Someone who has left cannot be mentioned, so a member id will do. It is not looked for
    /// where a form's name or a reference belongs.
    fn words_before_ids(&self) -> usize {
        let verb = self.words.front();
        usize::from(!verb.is_some_and(|verb| verb.eq_ignore_ascii_case("erase")))
    }

    fn add_target(&mut self, target: Target) {
        let joiner = |word: &String| JOINERS.contains(&word.to_lowercase().as_str());
        if self.words.back().is_some_and(joiner) {
            self.words.pop_back();
        }
        self.before_mention
            .get_or_insert(self.words.len().saturating_sub(1));
        if !self.targets.contains(&target) {
            self.targets.push(target);
        }
    }

    fn read(mut self, verb: &str) -> Result<Parsed, Mistake> {
        if let Some(name) = self.stray_mention.take() {
            return Err(Mistake::NotAMention(name));
        }
        let command = match verb {
            "start" => Command::Start {
                form: self.form_before_mention()?,
                targets: std::mem::take(&mut self.targets),
                due: self.due(),
            },
            "status" => Command::Status { form: self.rest() },
            "cancel" => Command::Cancel {
                form: self.only_form()?,
                user: self.user()?,
            },
            "export" => Command::Export {
                form: self.form()?,
                format: self.words.pop_front().map(|format| format.to_lowercase()),
            },
            "audit" => Command::Audit {
                id: self.words.pop_front().ok_or(Mistake::NoReference)?,
            },
            "panel" => Command::Panel {
                form: self.only_form()?,
            },
            "get" => Command::Get {
                form: self.only_form()?,
            },
            "preview" => Command::Preview {
                form: self.only_form()?,
            },
            "close" => Command::Close {
                form: self.only_form()?,
            },
            "open" => Command::Open {
                form: self.only_form()?,
            },
            "stats" => Command::Stats {
                form: self.only_form()?,
            },
            "erase" => Command::Erase { user: self.user()? },
            "list" => Command::List,
            "retry" => Command::Retry,
            "publish" => return Ok(Parsed::Publish),
            _ => return Err(Mistake::UnknownVerb),
        };
        match self.words.pop_front() {
            Some(word) => Err(Mistake::ExtraWord(word)),
            None if !self.targets.is_empty() => Err(Mistake::ExtraMention),
            None => Ok(Parsed::Command(command)),
        }
    }

    fn form(&mut self) -> Result<String, Mistake> {
        self.words.pop_front().ok_or(Mistake::NoForm)
    }

    /// Where no mention ends the name, any due date comes with it, and `app` tells the two apart.
    fn form_before_mention(&mut self) -> Result<String, Mistake> {
        let count = self
            .before_mention
            .filter(|count| (1..self.words.len()).contains(count));
        let after = self.words.split_off(count.unwrap_or(self.words.len()));
        let form = self.only_form();
        self.words = after;
        form
    }

    /// Where no other words follow, a name with spaces needs no quotes.
    fn only_form(&mut self) -> Result<String, Mistake> {
        self.rest().ok_or(Mistake::NoForm)
    }

    fn user(&mut self) -> Result<UserId, Mistake> {
        match self.targets.pop() {
            Some(Target::User(user)) if self.targets.is_empty() => Ok(user),
            _ => Err(Mistake::NotOnePerson),
        }
    }

    fn due(&mut self) -> Option<String> {
        let leads_in = |word: &String| BEFORE_DUE.contains(&word.to_lowercase().as_str());
        while self.words.front().is_some_and(leads_in) {
            self.words.pop_front();
        }
        self.rest()
    }

    fn rest(&mut self) -> Option<String> {
        let words: Vec<_> = self.words.drain(..).collect();
        (!words.is_empty()).then(|| words.join(" "))
    }
}

/// The digit tells an id from WEDNESDAY.
fn is_id(word: &str) -> bool {
    is_user_id(word) && word.len() >= 9 && word.contains(|c: char| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn command(text: &str) -> Command {
        match parse("/form", text) {
            Ok(Parsed::Command(command)) => command,
            other => panic!("{text}: {other:?}"),
        }
    }

    #[test]
    fn start_is_read_however_it_is_phrased() {
        let expected = Command::Start {
            form: "new staff".into(),
            targets: vec![
                Target::User(UserId("U1".into())),
                Target::Role(RoleId("S1".into())),
            ],
            due: Some("next WEDNESDAY".into()),
        };
        for text in [
            "start new staff <@U1|ada> <!subteam^S1|@new> next WEDNESDAY",
            "Start  “new staff” for <@U1>, and <!subteam^S1> due by ‘next WEDNESDAY’",
            "START `new staff` <@U1|ada>\u{a0}<@U1|ada><!subteam^S1|@new> \"next WEDNESDAY",
            "start new staff to <@U1> &amp; <!subteam^S1> by next WEDNESDAY",
        ] {
            assert_eq!(command(text), expected, "{text}");
        }
    }

    #[test]
    fn every_verb_is_read() {
        let form = || "exit survey".to_owned();
        let user = || UserId("U012ABCDE".into());
        let format = Some("csv".to_owned());
        let id = "W012ABCDE".to_owned();
        for (text, expected) in [
            ("status", Command::Status { form: None }),
            (
                "status 'exit survey'",
                Command::Status { form: Some(form()) },
            ),
            (
                "cancel 'exit survey' U012ABCDE",
                Command::Cancel {
                    form: form(),
                    user: user(),
                },
            ),
            (
                "export 'exit survey' CSV",
                Command::Export {
                    form: form(),
                    format,
                },
            ),
            ("panel 'exit survey'", Command::Panel { form: form() }),
            ("get 'exit survey'", Command::Get { form: form() }),
            ("preview 'exit survey'", Command::Preview { form: form() }),
            ("close exit survey", Command::Close { form: form() }),
            ("open 'exit survey'", Command::Open { form: form() }),
            ("stats 'exit survey'", Command::Stats { form: form() }),
            ("audit W012ABCDE", Command::Audit { id }),
            ("erase U012ABCDE", Command::Erase { user: user() }),
            ("list", Command::List),
            ("retry", Command::Retry),
        ] {
            assert_eq!(command(text), expected);
        }
        assert_eq!(parse("/form", "publish"), Ok(Parsed::Publish));
        assert_eq!(
            parse("/myforms", "x"),
            Ok(Parsed::Command(Command::MyForms))
        );
    }

    #[test]
    fn a_mistake_is_named_beside_the_right_usage() {
        for (text, cause, usage) in [
            ("", "/myforms", "/form erase"),
            ("strat onboarding", "strat", "/form start"),
            ("panel", "Which form", "/form panel"),
            ("audit", "reference", "/form audit"),
            ("start onboarding @ada", "@ada", "/form start"),
            ("start onboarding <!channel>", "@channel", "/form start"),
            ("erase <@U1> <@U2>", "one person", "/form erase"),
            (
                "cancel onboarding <!subteam^S1>",
                "one person",
                "/form cancel",
            ),
            ("export exit survey csv", "quotes", "/form export"),
            ("status <@U1>", "mention", "/form status"),
        ] {
            let help = parse("/form", text).unwrap_err().to_string();
            assert!(help.contains(cause) && help.contains(usage), "{help}");
        }
    }
}
