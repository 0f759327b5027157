//! A message as lines of text, with its menus and buttons as things to type.

use std::io::{self, Write};

use crate::{
    chat::{Action, Menu, MenuOption, Outgoing, Reply},
    wording::{catalogue::fixed, interview::excerpt},
};

pub const PROMPT: &str = "> ";
const LONGEST_ECHO: usize = 500;

/// An answer must not be able to move the cursor or recolour the screen.
pub fn print(text: &str) -> io::Result<()> {
    let is_shown = |c: &char| !c.is_control() || matches!(c, '\n' | '\t');
    let text: String = text.chars().filter(is_shown).collect();
    writeln!(io::stdout(), "{text}\n")
}

/// A piped line as it would look typed, so that the output reads as a conversation.
pub fn echo(line: &str) -> String {
    format!("{PROMPT}{}", excerpt(line, LONGEST_ECHO))
}

pub fn with_controls(message: &Outgoing) -> String {
    let mut lines = vec![message.text.to_string()];
    lines.extend(options(&message.menus));
    let mut buttons = Vec::new();
    for button in &message.buttons {
        match button.action {
            Action::Reply(_, _, Reply::Private) => {
                lines.push(fixed("terminal-type-privately").into())
            }
            Action::Reply(..) => buttons.push(format!("[{}]", button.label)),
            // The chat ends with the interview, so what could be done afterwards is not offered.
            _ => {}
        }
    }
    lines.extend((!buttons.is_empty()).then(|| buttons.join(" ")));
    lines.join("\n")
}

fn options(menus: &[Menu]) -> Vec<String> {
    let all = || menus.iter().flat_map(|menu| &menu.options);
    // A typed number means a label before it means a position.
    let numbers_mislead = all().any(|it| it.label.starts_with(|c: char| c.is_ascii_digit()));
    let line = |option: &MenuOption| match numbers_mislead {
        true => format!("  - {}", option.label),
        false => format!("{:>3}. {}", u32::from(option.pick) + 1, option.label),
    };
    let several = menus.iter().any(|menu| menu.max_picks > 1);
    let hint = several.then(|| fixed("terminal-pick-several").to_owned());
    all().map(line).chain(hint).collect()
}
