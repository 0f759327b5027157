//! What is said when an interview opens, is picked up again and closes.

use super::{remark, team};
use crate::{
    chat::{Action, Button, Manage, Outgoing, Text},
    form::Sensitivity,
    interview::{
        Setting,
        controls::language_name,
        report::{Attempt, Ending, Preface, Remark},
        scene::InterviewView,
    },
    plain, say,
    state::Status,
    wording::{catalogue::fixed, interview::course, label, phrase::title, review},
};

pub fn preface(view: InterviewView<'_>, setting: Setting<'_>, preface: Preface) -> Text {
    let title = title(view.form);
    match (preface, &view.state.returned) {
        (Preface::Opening, _) => opening(view, setting),
        (Preface::SentBack, Some(returned)) => {
            let (team, note) = (capitalised(team(setting)), returned.note.trim());
            say!(
                "interview-sent-back",
                team = team,
                title = title,
                note = note
            )
        }
        _ => {
            let (done, total) = view.counts();
            say!("interview-recap", title = title, done = done, total = total)
        }
    }
}

fn opening(view: InterviewView<'_>, setting: Setting<'_>) -> Text {
    let (form, opening) = (view.form, &view.state.opening);
    let greeting = match opening.person.name.split_whitespace().next() {
        Some(name) => say!("interview-greeting", name = name),
        None => say!("interview-greeting-nameless"),
    };
    let may_grow = form.fields().count() != view.standing.evaluation.items().count()
        || form.groups.iter().any(|group| group.repeat.is_some());
    let length = match may_grow {
        true => plain!("interview-length-roughly", count = view.counts().1),
        false => plain!("interview-length", count = view.counts().1),
    };
    let admin = opening.invited_by.as_ref();
    let purpose = match admin.filter(|it| it.id != opening.person.id && !it.name.is_empty()) {
        Some(admin) => say!(
            "interview-invited",
            admin = &admin.name,
            title = title(form),
            length = length
        ),
        None => say!(
            "interview-self-started",
            title = title(form),
            length = length
        ),
    };
    let mut text = greeting + " " + purpose;
    if let Some(description) = &form.description {
        text = text + " " + description.trim();
    }
    text.line(capitalised(&match setting.model {
        Some(_) => plain!("interview-readers-with-model", team = team(setting)),
        None => plain!("interview-readers-without-model", team = team(setting)),
    }));
    if form.fields().any(|it| it.sensitivity > Sensitivity::Plain) {
        text.line(fixed("interview-has-private"));
    }
    if form.languages.len() > 1 {
        let names = Vec::from_iter(form.languages.iter().map(|it| language_name(*it))).join(", ");
        text.line(plain!("interview-languages", languages = names));
    }
    text
}

pub fn ending(view: InterviewView<'_>, setting: Setting<'_>, ending: &Ending) -> Outgoing {
    let (state, team) = (view.state, team(setting));
    let reference = Text::strong(state.id.to_string());
    let message = Outgoing::new(match ending {
        Ending::Submitted if state.revision() <= 1 => {
            say!("interview-sent", team = team, reference = reference)
        }
        Ending::Submitted => say!("interview-changes-sent", team = team, reference = reference),
        Ending::Cancelled => say!("interview-cancelled", title = title(view.form)),
        Ending::Withdrawn => course::withdrawn(&view.form.title),
        Ending::Closed(attempt, files) => {
            // It repeats any outcome, since the DM that gave it may never have arrived.
            let mut text = already_closed(view, *attempt);
            text.line(review::grounds(state));
            text.line(fixed("interview-see-forms"));
            for name in files {
                text.line(remark::words(
                    view,
                    team,
                    &Remark::FileUnwanted(name.clone()),
                ));
            }
            text
        }
    });
    let withdraw = Action::Manage(state.id.clone(), Manage::Withdraw);
    match state.status == Status::Submitted && !state.erased {
        true => message.button(Button::new(label::withdraw(), withdraw)),
        false => message,
    }
}

fn already_closed(view: InterviewView<'_>, attempt: Attempt) -> Text {
    let (status, title, id) = (
        view.state.status.as_str(),
        title(view.form),
        &view.state.id.0,
    );
    match attempt {
        Attempt::Ask => say!(
            "interview-closed",
            status = status,
            title = title,
            reference = id
        ),
        Attempt::Answer => say!(
            "interview-closed-unchanged",
            status = status,
            title = title,
            reference = id
        ),
        Attempt::Edit => say!(
            "interview-closed-edit",
            status = status,
            title = title,
            reference = id
        ),
    }
}

fn capitalised(words: &str) -> String {
    let mut chars = words.chars();
    let first = chars.next().into_iter().flat_map(char::to_uppercase);
    first.chain(chars).collect()
}
