//! Buttons outside the interview's own questions, typed instead of pressed.
//!
//! A label counts only where its button is on offer: on the last message, or under `/myforms`.
//! Anywhere else the same words may be an answer.

use super::my_data;
use crate::{
    app::{
        access::eligibility::startable, catalogue::is_name_of, effects::post, error::Result,
        loaded::LoadedInterview, unit_of_work::UnitOfWork,
    },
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

pub async fn read(
    work: &UnitOfWork<'_>,
    person: &Address,
    active: Option<&LoadedInterview>,
    text: &str,
) -> Result<Option<Action>> {
    let words = text.trim().trim_end_matches(['.', '!']).to_lowercase();
    let is = |label| is_label(&words, label);
    let answering = active.filter(|it| it.status().takes_answers());
    if answering.is_some_and(|it| is_an_option(it, &words)) {
        return Ok(None);
    }
    let (confirms, declines) = (is(label::delete_everything), is(label::keep_my_data));
    let is_idle = answering.is_none();
    Ok(
        if (confirms || declines) && my_data::is_being_asked(work, person).await? {
            Some(match confirms {
                true => Action::Erase(person.user.clone()),
                false => Action::Dismiss,
            })
        } else if is(label::delete_my_data) || confirms && is_idle {
            Some(Action::AskErase)
        } else if Typed::Forms.has(&words) && is_idle {
            Some(Action::MyForms(0))
        } else if is(label::repost) && is_idle {
            Some(Action::AskRepost)
        } else if let Some(action) = active.and_then(|it| button_of(it, &words)) {
            Some(action)
        } else if is_stop_reminders_request(&words) {
            let interviews = work.load_all(person).await?;
            to_stop_reminders(&interviews, active, is(label::stop_reminders))
        } else if let Some((id, step)) = by_reference(&words) {
            let is_theirs = work.load_all(person).await?.iter().any(|it| it.id() == id);
            is_theirs.then_some(Action::Manage(id, step))
        } else if let Some(id) = reference_in(&words, label::repost_reference) {
            let exists = work.app.store.interview(&id).await?.is_some();
            exists.then_some(Action::Repost(id))
        } else if let Some(form) = Typed::Start
            .strip_from(&words)
            .or(is_idle.then_some(&words))
        {
            to_start(work, person, form).await?
        } else {
            None
        },
    )
}

fn button_of(interview: &LoadedInterview, words: &str) -> Option<Action> {
    let (is, state) = (|label| is_label(words, label), interview.state());
    let is_just_reminded = state.reminded_at > Some(state.active_at);
    let step = match state.status {
        Status::Invited if is(label::not_now) || Typed::NotNow.has(words) => Manage::NotNow,
        Status::Submitted if is(label::withdraw) => Manage::Withdraw,
        // No question has this button, so the person is shown the list that does.
        Status::Returned if is(label::withdraw) => return Some(Action::MyForms(0)),
        status if status.is_open() && is(label::resume) && is_just_reminded => Manage::Start,
        _ if interview.is_preview() => {
            let mut buttons = post::buttons(interview).into_iter();
            return Some(buttons.find(|it| is_same(words, &it.label))?.action);
        }
        _ => return None,
    };
    Some(Action::Manage(interview.id(), step))
}

/// For the form last reminded of, which need not be the one being answered.
fn to_stop_reminders(
    interviews: &[LoadedInterview],
    active: Option<&LoadedInterview>,
    is_exact: bool,
) -> Option<Action> {
    let answering = active.filter(|it| it.status().takes_answers());
    let answered_at = answering.map(|it| it.state().active_at);
    let open = interviews.iter().filter(|it| it.status().is_open());
    let meant = open.map(|it| it.state()).max_by_key(|state| {
        let is_active = active.is_some_and(|it| it.state().id == state.id);
        (!state.reminders_stopped, state.reminded_at, is_active)
    })?;
    let was_offered = meant.reminded_at.is_some() || meant.status == Status::Invited;
    (is_exact && was_offered || answered_at.is_none() || meant.reminded_at > answered_at)
        .then(|| Action::Manage(meant.id.clone(), Manage::StopReminders))
}

/// With a bare "start", the one thing that could be started.
async fn to_start(work: &UnitOfWork<'_>, person: &Address, name: &str) -> Result<Option<Action>> {
    let interviews = work.load_all(person).await?;
    let startable = startable(work, person.network, &interviews).await?;
    let underway = interviews.iter().filter(|it| it.status().is_open());
    let resume = underway.map(|it| (it.form(), Action::Manage(it.id(), Manage::Start)));
    let open = (startable.iter()).map(|it| (&it.form, Action::Open(it.form.id.clone())));
    let choices: Vec<_> = resume.chain(open).collect();
    let is_bare = choices.len() == 1 && Typed::Start.has(name);
    let mut choices = choices.into_iter();
    let chosen = choices.find(|(form, _)| is_bare || is_name_of(form, name));
    Ok(chosen.map(|(_, action)| action))
}

fn is_label(words: &str, label: fn() -> &'static str) -> bool {
    label::in_each_language(label).any(|label| is_same(words, label))
}

/// `words` is in lower case. A label's commas may be left out.
fn is_same(words: &str, label: &str) -> bool {
    words.replace(',', "") == label.to_lowercase().replace(',', "")
}

/// An option of the open question is nearer to hand than any other button with its label.
fn is_an_option(interview: &LoadedInterview, words: &str) -> bool {
    let asking = interview.state().conversation.asking();
    let form = interview.own_form();
    let field = asking.and_then(|name| form.field(name));
    let Some(Kind::Choice(options) | Kind::MultiChoice(options)) = field.map(|(_, it)| &it.kind)
    else {
        return false;
    };
    options.iter().any(|option| is_same(words, &option.label))
}

fn is_stop_reminders_request(words: &str) -> bool {
    let each: Vec<&str> = words.split([' ', ',']).collect();
    let mut stems = Typed::ReminderStems.phrases();
    Typed::StopReminders.has(words)
        || each.len() <= PLEA_WORDS
            && each.iter().any(|word| Typed::ReminderRefusals.has(word))
            && stems.any(|stem| each.iter().any(|word| word.starts_with(stem)))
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
    let reference = each.find(|word| {
        let id = InterviewId((*word).to_owned());
        label::in_each_language(|| label(&id)).any(|label| is_same(words, &label))
    });
    reference.map(InterviewId::typed)
}
