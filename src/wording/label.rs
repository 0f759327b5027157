//! Buttons outside the interview's own questions that may also be typed.

use std::sync::Arc;

use super::{catalogue::fixed, interview::excerpt};
use crate::{
    chat::{Action, Button, InterviewId, Tone},
    form::Form,
    plain,
    text::Language,
};

const TITLE_LENGTH: usize = 60;

pub fn start() -> &'static str {
    fixed("button-start")
}

pub fn resume() -> &'static str {
    fixed("button-resume")
}

pub fn not_now() -> &'static str {
    fixed("button-not-now")
}

pub fn stop_reminders() -> &'static str {
    fixed("button-stop-reminders")
}

pub fn withdraw() -> &'static str {
    fixed("button-withdraw")
}

pub fn delete_my_data() -> &'static str {
    fixed("button-delete-my-data")
}

pub fn delete_everything() -> &'static str {
    fixed("button-delete-everything")
}

pub fn keep_my_data() -> &'static str {
    fixed("button-keep-my-data")
}

pub fn repost() -> &'static str {
    fixed("button-repost")
}

pub fn start_form(title: &str) -> String {
    plain!("button-start-form", title = excerpt(title, TITLE_LENGTH))
}

pub fn start_button(form: &Arc<Form>) -> Button {
    let form = form.in_language(Language::current());
    Button::new(start_form(&form.title), Action::Open(form.id.clone())).toned(Tone::Primary)
}

pub fn resume_form(title: &str) -> String {
    plain!("button-resume-form", title = excerpt(title, TITLE_LENGTH))
}

pub fn see_reference(id: &InterviewId) -> String {
    plain!("button-see-reference", reference = id.to_string())
}

pub fn withdraw_reference(id: &InterviewId) -> String {
    plain!("button-withdraw-reference", reference = id.to_string())
}

pub fn repost_reference(id: &InterviewId) -> String {
    plain!("button-repost-reference", reference = id.to_string())
}

/// People may type the words of the language being spoken, and always the English ones.
pub fn in_each_language<T>(words: impl Fn() -> T) -> impl Iterator<Item = T> {
    let own = Some(Language::current()).filter(|it| *it != Language::ENGLISH);
    let languages = own.into_iter().chain([Language::ENGLISH]);
    languages.map(move |language| language.speak(&words))
}

/// Lower-case phrases that people type in place of a button, or in a command.
#[derive(Clone, Copy)]
pub enum Typed {
    Forms,
    Start,
    NotNow,
    StopReminders,
    ReminderRefusals,
    ReminderStems,
    ReminderDelays,
    BeforeDue,
    DueFillers,
    ThisWeek,
    NextWeek,
    ThisMonth,
    NextMonth,
}

impl Typed {
    pub fn phrases(self) -> impl Iterator<Item = &'static str> {
        let lists = in_each_language(move || match self {
            Self::Forms => fixed("typed-forms"),
            Self::Start => fixed("typed-start"),
            Self::NotNow => fixed("typed-not-now"),
            Self::StopReminders => fixed("typed-stop-reminders"),
            Self::ReminderRefusals => fixed("typed-reminder-refusals"),
            Self::ReminderStems => fixed("typed-reminder-stems"),
            Self::ReminderDelays => fixed("typed-reminder-delays"),
            Self::BeforeDue => fixed("typed-before-due"),
            Self::DueFillers => fixed("typed-due-fillers"),
            Self::ThisWeek => fixed("typed-this-week"),
            Self::NextWeek => fixed("typed-next-week"),
            Self::ThisMonth => fixed("typed-this-month"),
            Self::NextMonth => fixed("typed-next-month"),
        });
        lists.flat_map(|list| list.split(',')).map(str::trim)
    }

    pub fn has(self, words: &str) -> bool {
        self.phrases().any(|phrase| phrase == words)
    }

    /// The words after one of the phrases.
    pub fn strip_from(self, words: &str) -> Option<&str> {
        let after = |phrase| words.strip_prefix(phrase)?.strip_prefix(' ');
        self.phrases().find_map(after)
    }
}
