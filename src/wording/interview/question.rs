//! The questions that the interviewer adds to a form's own.

use super::excerpt;
use crate::{chat::Text, state::Doubt, value::FileRules};

const QUOTE_LENGTH: usize = 80;

pub fn numbered(question: &str, number: usize, total: usize) -> String {
    format!("{question} ({number} of {total})")
}

pub fn current(value: &str) -> String {
    format!("You gave: {}", excerpt(value, 300))
}

pub fn private() -> &'static str {
    "This one is private: no AI model sees it, and it is hidden in channels."
}

pub fn attach(rules: &FileRules) -> String {
    let types = match rules.accept.is_empty() {
        true => String::new(),
        false => format!("{}, ", rules.accept.join(" or ")),
    };
    let size = super::refusal::size(rules.max_size);
    format!("One file: {types}up to {size}.")
}

pub fn page(number: usize, pages: usize) -> String {
    format!("Page {number} of {pages}. You can also just type it.")
}

pub fn picked(options: &str) -> String {
    format!("Picked so far: {options}")
}

pub fn suggestion(quote: &str, value: &str) -> String {
    let quote = excerpt(quote, QUOTE_LENGTH);
    format!(
        "You said “{quote}”. Shall I put {}?",
        excerpt(value, QUOTE_LENGTH)
    )
}

pub fn did_you_mean(field: &str, value: &str) -> String {
    format!("{field}: did you mean {}?", excerpt(value, 300))
}

pub fn use_file(field: &str, name: &str) -> String {
    format!("Use {} for {field}?", excerpt(name, QUOTE_LENGTH))
}

pub fn which(field: &str, values: &[String]) -> String {
    format!("{field}: do you mean {}?", values.join(" or "))
}

pub fn wrong_weekday(field: &str, quote: &str, as_typed: &str) -> String {
    let quote = excerpt(quote, QUOTE_LENGTH);
    format!("{field}: you wrote “{quote}”, but that date is {as_typed}. Which day do you mean?")
}

pub fn replace(field: &str, old: &str, new: &str) -> String {
    format!(
        "Change {field}: {} → {}?",
        excerpt(old, 300),
        excerpt(new, 300)
    )
}

pub fn doubt(field: &str, value: &str, doubt: &Doubt, fix: Option<&str>) -> String {
    let value = excerpt(value, QUOTE_LENGTH);
    let reason = match doubt {
        Doubt::NameInAddress { name, typed, .. } => {
            format!("Your name has {name}, but {value} says {typed}.")
        }
        Doubt::MailDomain { .. } => format!("{value} may have a typo."),
        Doubt::Warning { message } => message.clone(),
        Doubt::Model { remark, .. } => super::course::remark(remark) + "\n",
        Doubt::Weekday => "The weekday does not match the date.".to_owned(),
    };
    let question = match (fix, doubt) {
        (Some(fix), Doubt::Model { .. }) => replace(field, &value, fix),
        (Some(fix), _) => format!("Did you mean {fix}?"),
        (None, _) => format!("Keep {value} for {field}?"),
    };
    let space = if reason.ends_with('\n') { "" } else { " " };
    format!("{reason}{space}{question}")
}

pub fn add_another(group: &str, count: usize) -> String {
    match count {
        0 => format!("{group}: add one?"),
        _ => format!("{group}: you have given {count}. Add another?"),
    }
}

pub fn place(message: &str, waiting: usize) -> String {
    let message = excerpt(message, QUOTE_LENGTH);
    let question =
        format!("You sent “{message}” before my question arrived. Where does it belong?");
    match waiting {
        0 => question,
        _ => format!("{question} ({waiting} more after this)"),
    }
}

pub fn cancel(title: &str) -> Text {
    Text::from("Cancel ") + Text::strong(title) + "? You won't be able to carry on with it."
}

pub fn what_to_change() -> &'static str {
    "What would you like to change?"
}

pub fn summary() -> &'static str {
    "Here is everything. Is it right?"
}
