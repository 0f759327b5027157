//! Buttons outside the interview's own questions, typed instead of pressed.
//!
//! Words that could as well be an answer, such as "Resume" or "See Andrew", count as a button
//! only where that button was on offer.

use super::{
    catalogue::names,
    work::{Caller, Case, Result, Work},
};
use crate::{
    chat::{Action, InterviewId, Manage},
    state::Status,
    wording::label,
};

const STARTING_WORDS: [&str; 4] = ["start", "resume", "switch to", "switch"];
const PUTTING_OFF: [&str; 4] = [label::NOT_NOW, "no", "later", "cancel"];

/// A plea for no more reminders is no longer than this; an answer that mentions them may be.
const PLEA_WORDS: usize = 8;

impl Work<'_> {
    pub(super) async fn typed_button(
        &self,
        caller: &Caller,
        active: Option<&Case>,
        text: &str,
    ) -> Result<Option<Action>> {
        let words = text.trim().trim_end_matches(['.', '!']).to_lowercase();
        let bare = words.replace(',', "");
        let is = |label: &str| bare.eq_ignore_ascii_case(&label.replace(',', ""));
        let answering = active.is_some_and(|case| case.state().status.takes_answers());

        let action = if is(label::DELETE_MY_DATA) {
            Some(Action::AskErase)
        } else if is(label::DELETE_EVERYTHING) {
            Some(Action::Erase(caller.person.id.clone()))
        } else if is(label::KEEP_MY_DATA) {
            Some(Action::Dismiss)
        } else if is("forms") && !answering {
            Some(Action::MyForms(0))
        } else if is(label::REPOST) && !answering {
            Some(Action::AskRepost)
        } else {
            active.and_then(|case| self.button_of(case, &words))
        };
        if action.is_some() {
            return Ok(action);
        }
        if asks_for_quiet(&words) {
            return self.button_to_stop_reminders(caller, active, &words).await;
        }
        if let Some((id, step)) = by_reference(&words) {
            let cases = self.cases_of(&caller.address()).await?;
            let is_theirs = cases.iter().any(|case| case.id() == id);
            return Ok(is_theirs.then_some(Action::Manage(id, step)));
        }
        if let Some(id) = reference_after(label::REPOST, &words) {
            let exists = self.app.store.interview(&id).await?.is_some();
            return Ok(exists.then_some(Action::Repost(id)));
        }
        let after = |verb: &str| words.strip_prefix(verb)?.strip_prefix(' ');
        let form = STARTING_WORDS.into_iter().find_map(after);
        match form.or((!answering).then_some(&words)) {
            Some(form) => self.button_to_start(caller, form).await,
            None => Ok(None),
        }
    }

    fn button_of(&self, case: &Case, words: &str) -> Option<Action> {
        let is = |label: &str| words.eq_ignore_ascii_case(label);
        let step = match case.state().status {
            Status::Invited if PUTTING_OFF.into_iter().any(is) => Manage::NotNow,
            Status::Submitted | Status::Returned if is(label::WITHDRAW) => Manage::Withdraw,
            status if status.is_open() && is(label::RESUME) && is_just_reminded(case) => {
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
        caller: &Caller,
        active: Option<&Case>,
        words: &str,
    ) -> Result<Option<Action>> {
        let cases = self.cases_of(&caller.address()).await?;
        let is_label = words.eq_ignore_ascii_case(label::STOP_REMINDERS);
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
                is_label || answered_at.is_none() || case.state().reminded_at > answered_at
            });
        Ok(meant.map(|case| Action::Manage(case.id(), Manage::StopReminders)))
    }

    /// With a bare "start", the one thing that could be started.
    async fn button_to_start(&self, caller: &Caller, form: &str) -> Result<Option<Action>> {
        let cases = self.cases_of(&caller.address()).await?;
        let startable = self.open_to(&cases).await?;
        let underway = cases.iter().filter(|case| case.state().status.is_open());
        let resume = |case: &Case| Action::Manage(case.id(), Manage::Start);
        let mut choices: Vec<_> = underway
            .map(|case| (case.interview.form(), resume(case)))
            .collect();
        for current in &startable {
            choices.push((&current.form, Action::Open(current.form.id.clone())));
        }
        let bare = choices.len() == 1 && STARTING_WORDS.contains(&form);
        let chosen = choices.into_iter().find(|(it, _)| bare || names(it, form));
        Ok(chosen.map(|(_, action)| action))
    }
}

fn is_just_reminded(case: &Case) -> bool {
    case.state().reminded_at > Some(case.state().active_at)
}

fn asks_for_quiet(words: &str) -> bool {
    let words: Vec<&str> = words.split([' ', ',']).collect();
    let refuses = |word: &&str| ["stop", "no", "not", "don't", "don’t", "dont"].contains(word);
    match words[..] {
        ["stop" | "unsubscribe"] | ["please", "stop"] => true,
        _ => {
            words.len() <= PLEA_WORDS
                && words.iter().any(refuses)
                && words.iter().any(|word| word.starts_with("remind"))
                && !words.iter().any(|word| ["now", "later"].contains(word))
        }
    }
}

/// "See 7K3F9Q" and "Withdraw 7K3F9Q".
fn by_reference(words: &str) -> Option<(InterviewId, Manage)> {
    let steps = [
        (label::SEE, Manage::See),
        (label::WITHDRAW, Manage::Withdraw),
    ];
    let read = |(label, step)| Some((reference_after(label, words)?, step));
    steps.into_iter().find_map(read)
}

fn reference_after(label: &str, words: &str) -> Option<InterviewId> {
    let (verb, reference) = words.split_once(' ')?;
    verb.eq_ignore_ascii_case(label)
        .then(|| InterviewId::typed(reference))
}
