//! Buttons outside the interview's own questions, typed instead of pressed.
//!
//! A label counts only where its button is on offer: on the last message, or under `/myforms`.
//! Anywhere else the same words may be an answer.

use super::{
    catalogue::names,
    work::{Caller, Case, Result, Work},
};
use crate::{
    chat::{Action, InterviewId, Manage},
    state::Status,
    store::Address,
    value::Kind,
    wording::label::{self, Typed},
};

/// A plea for no more reminders is no longer than this; an answer that mentions them may be.
const PLEA_WORDS: usize = 8;

/// No label with a reference is longer.
const LABEL_WORDS: usize = 4;

impl Work<'_> {
    pub(super) async fn typed_button(
        &self,
        caller: &Caller,
        active: Option<&Case>,
        text: &str,
    ) -> Result<Option<Action>> {
        self.button_named(&caller.address(), active, text).await
    }

    pub(super) async fn button_named(
        &self,
        person: &Address,
        active: Option<&Case>,
        text: &str,
    ) -> Result<Option<Action>> {
        let words = text.trim().trim_end_matches(['.', '!']).to_lowercase();
        let is = |label: &str| is_label(&words, label);
        let answering = active.filter(|case| case.state().status.takes_answers());
        if answering.is_some_and(|case| is_an_option(case, &words)) {
            return Ok(None);
        }
        let (confirms, declines) = (is(label::delete_everything()), is(label::keep_my_data()));
        if (confirms || declines) && self.is_confirming_erasure(person).await? {
            return Ok(Some(match confirms {
                true => Action::Erase(person.user.clone()),
                false => Action::Dismiss,
            }));
        }
        let is_idle = answering.is_none();
        let action = if is(label::delete_my_data()) || confirms && is_idle {
            Some(Action::AskErase)
        } else if Typed::Forms.has(&words) && is_idle {
            Some(Action::MyForms(0))
        } else if is(label::repost()) && is_idle {
            Some(Action::AskRepost)
        } else {
            active.and_then(|case| self.button_of(case, &words))
        };
        if action.is_some() {
            return Ok(action);
        }
        if asks_for_quiet(&words) {
            return self.button_to_stop_reminders(person, active, &words).await;
        }
        if let Some((id, step)) = by_reference(&words) {
            let cases = self.cases_of(person).await?;
            let is_theirs = cases.iter().any(|case| case.id() == id);
            return Ok(is_theirs.then_some(Action::Manage(id, step)));
        }
        if let Some(id) = reference_in(&words, label::repost_reference) {
            let exists = self.app.store.interview(&id).await?.is_some();
            return Ok(exists.then_some(Action::Repost(id)));
        }
        let after = |verb: &str| words.strip_prefix(verb)?.strip_prefix(' ');
        let form = Typed::Start.phrases().find_map(after);
        match form.or(is_idle.then_some(&words)) {
            Some(form) => self.button_to_start(person, form).await,
            None => Ok(None),
        }
    }

    fn button_of(&self, case: &Case, words: &str) -> Option<Action> {
        let is = |label: &str| is_label(words, label);
        let step = match case.state().status {
            Status::Invited if is(label::not_now()) || Typed::NotNow.has(words) => Manage::NotNow,
            Status::Submitted if is(label::withdraw()) => Manage::Withdraw,
            // No question has this button, so the person is shown the list that does.
            Status::Returned if is(label::withdraw()) => return Some(Action::MyForms(0)),
            status if status.is_open() && is(label::resume()) && is_just_reminded(case) => {
                Manage::Start
            }
            _ if case.is_preview() => {
                let mut buttons = self.review_buttons(case).into_iter();
                return buttons.find(|it| is(&it.label)).map(|it| it.action);
            }
            _ => return None,
        };
        Some(Action::Manage(case.id(), step))
    }

    /// For the form last reminded of, which need not be the one being answered.
    async fn button_to_stop_reminders(
        &self,
        person: &Address,
        active: Option<&Case>,
        words: &str,
    ) -> Result<Option<Action>> {
        let cases = self.cases_of(person).await?;
        let is_exact = is_label(words, label::stop_reminders());
        let answered_at = active
            .filter(|case| case.state().status.takes_answers())
            .map(|case| case.state().active_at);
        let is_active = |case: &Case| active.is_some_and(|it| it.id() == case.id());
        let meant = cases
            .iter()
            .filter(|case| case.state().status.is_open())
            .max_by_key(|case| {
                let state = case.state();
                (!state.reminders_stopped, state.reminded_at, is_active(case))
            })
            .filter(|case| {
                let state = case.state();
                let was_offered = state.reminded_at.is_some() || state.status == Status::Invited;
                is_exact && was_offered || answered_at.is_none() || state.reminded_at > answered_at
            });
        Ok(meant.map(|case| Action::Manage(case.id(), Manage::StopReminders)))
    }

    /// With a bare "start", the one thing that could be started.
    async fn button_to_start(&self, person: &Address, form: &str) -> Result<Option<Action>> {
        let cases = self.cases_of(person).await?;
        let startable = self.open_to(&cases).await?;
        let underway = cases.iter().filter(|case| case.state().status.is_open());
        let resume = |case: &Case| Action::Manage(case.id(), Manage::Start);
        let mut choices: Vec<_> = underway
            .map(|case| (case.interview.form(), resume(case)))
            .collect();
        for current in &startable {
            choices.push((&current.form, Action::Open(current.form.id.clone())));
        }
        let bare = choices.len() == 1 && Typed::Start.has(form);
        let chosen = choices.into_iter().find(|(it, _)| bare || names(it, form));
        Ok(chosen.map(|(_, action)| action))
    }
}

fn is_just_reminded(case: &Case) -> bool {
    case.state().reminded_at > Some(case.state().active_at)
}

/// `words` is in lower case. A label's commas may be left out.
fn is_label(words: &str, label: &str) -> bool {
    words.replace(',', "") == label.to_lowercase().replace(',', "")
}

/// An option of the open question is nearer to hand than any other button with its label.
fn is_an_option(case: &Case, words: &str) -> bool {
    let asking = case.state().conversation.asking();
    let field = asking.and_then(|name| case.interview.form().field(name));
    let Some(Kind::Choice(options) | Kind::MultiChoice(options)) = field.map(|(_, it)| &it.kind)
    else {
        return false;
    };
    options.iter().any(|option| is_label(words, &option.label))
}

fn asks_for_quiet(words: &str) -> bool {
    let each: Vec<&str> = words.split([' ', ',']).collect();
    let is_about_reminders = |word: &&str| {
        Typed::ReminderStems
            .phrases()
            .any(|stem| word.starts_with(stem))
    };
    Typed::StopReminders.has(words)
        || each.len() <= PLEA_WORDS
            && each.iter().any(|word| Typed::ReminderRefusals.has(word))
            && each.iter().any(is_about_reminders)
            && !each.iter().any(|word| Typed::ReminderDelays.has(word))
}

/// "See 7K3F9Q" and "Withdraw 7K3F9Q".
fn by_reference(words: &str) -> Option<(InterviewId, Manage)> {
    let see = reference_in(words, label::see_reference).zip(Some(Manage::See));
    see.or_else(|| reference_in(words, label::withdraw_reference).zip(Some(Manage::Withdraw)))
}

/// The reference in a label such as "See 7K3F9Q", wherever the language puts it.
fn reference_in(words: &str, label: fn(&InterviewId) -> String) -> Option<InterviewId> {
    let mut each = words.split(' ').take(LABEL_WORDS);
    let reference = each.find(|word| is_label(words, &label(&InterviewId((*word).to_owned()))));
    reference.map(InterviewId::typed)
}
