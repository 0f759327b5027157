//! The questions that the interviewer adds to a form's own.

use super::{excerpt, refusal};
use crate::{
    chat::Text,
    plain, say,
    state::{Doubt, HeldMessage},
    value::FileRules,
    wording::catalogue::fixed,
};

const QUOTE_LENGTH: usize = 80;
const VALUE_LENGTH: usize = 300;

fn quoted(words: &str) -> String {
    excerpt(words, QUOTE_LENGTH)
}

fn shown(value: &str) -> String {
    excerpt(value, VALUE_LENGTH)
}

fn either(items: &[String]) -> String {
    let join =
        |first: String, second: String| plain!("question-either", first = first, second = second);
    items
        .iter()
        .map(|it| shown(it))
        .reduce(join)
        .unwrap_or_default()
}

pub fn numbered(question: &str, number: usize, total: usize) -> String {
    plain!(
        "question-numbered",
        question = question,
        number = number,
        total = total
    )
}

pub fn current(value: &str) -> String {
    plain!("question-current", value = shown(value))
}

pub fn attach(rules: &FileRules) -> String {
    let (count, size) = (rules.max_files, refusal::size(rules.max_size));
    match rules.accept.as_slice() {
        [] => plain!("question-attach", count = count, size = size),
        types => plain!(
            "question-attach-types",
            count = count,
            types = either(types),
            size = size
        ),
    }
}

pub fn page(number: usize, pages: usize) -> String {
    plain!("question-page", number = number, pages = pages)
}

pub fn picked(options: &str) -> String {
    plain!("question-picked", options = options)
}

pub fn suggestion(quote: &str, value: &str) -> String {
    plain!(
        "question-suggestion",
        quote = quoted(quote),
        value = quoted(value)
    )
}

pub fn did_you_mean(field: &str, value: &str) -> String {
    plain!("question-did-you-mean", field = field, value = shown(value))
}

pub fn partial(field: &str, quote: &str, value: &str) -> String {
    plain!(
        "question-partial",
        field = field,
        quote = quoted(quote),
        value = shown(value)
    )
}

/// One line of a reading that has several answers.
pub fn reading_line(field: &str, old: Option<&str>, new: &str) -> String {
    match old {
        Some(old) => plain!(
            "question-reading-change",
            field = field,
            old = shown(old),
            new = shown(new)
        ),
        None => super::course::answer_line(field, &shown(new)),
    }
}

pub fn use_file(field: &str, name: &str) -> String {
    plain!("question-use-file", field = field, name = shown(name))
}

pub fn add_file(field: &str, name: &str) -> String {
    plain!("question-add-file", field = field, name = shown(name))
}

pub fn which(field: &str, values: &[String]) -> String {
    plain!("question-which", field = field, values = either(values))
}

pub fn wrong_weekday(field: &str, quote: &str, as_typed: &str) -> String {
    plain!(
        "question-wrong-weekday",
        field = field,
        quote = quoted(quote),
        date = as_typed
    )
}

pub fn replace(field: &str, old: &str, new: &str) -> String {
    plain!(
        "question-replace",
        field = field,
        old = shown(old),
        new = shown(new)
    )
}

pub fn doubt(field: &str, value: &str, doubt: &Doubt, fix: Option<&str>) -> String {
    let value = quoted(value);
    let reason = match doubt {
        Doubt::NameInAddress { name, typed, .. } => {
            plain!(
                "question-doubt-name",
                name = name,
                value = &value,
                typed = typed
            )
        }
        Doubt::MailDomain { .. } => plain!("question-doubt-typo", value = &value),
        Doubt::Warning { message } => message.clone(),
        Doubt::Model { remark, .. } => super::course::remark(remark) + "\n",
        Doubt::Weekday => plain!("question-doubt-weekday"),
    };
    let question = match (fix, doubt) {
        (Some(fix), Doubt::Model { .. }) => replace(field, &value, fix),
        (Some(fix), _) => plain!("question-doubt-fix", fix = fix),
        (None, _) => plain!("question-doubt-keep", value = value, field = field),
    };
    let space = if reason.ends_with('\n') { "" } else { " " };
    format!("{reason}{space}{question}")
}

pub fn add_another(group: &str, count: usize) -> String {
    plain!("question-add-another", group = group, count = count)
}

pub fn place(held: &HeldMessage, waiting: usize) -> String {
    let message = quoted(&held.text);
    let question = match held.is_reply {
        true => plain!("question-place-reply", message = message),
        false => plain!("question-place", message = message),
    };
    match waiting {
        0 => question,
        _ => plain!(
            "question-more-waiting",
            question = question,
            waiting = waiting
        ),
    }
}

pub fn cancel(title: &str) -> Text {
    say!("question-cancel", title = Text::strong(title))
}

pub fn private() -> &'static str {
    fixed("question-private")
}

pub fn reading() -> &'static str {
    fixed("question-reading")
}

pub fn what_to_change() -> &'static str {
    fixed("question-what-to-change")
}

pub fn summary() -> &'static str {
    fixed("question-summary")
}
