//! What is said when an interview opens, is picked up again and closes.

use super::{answers, remark, team};
use crate::{
    chat::{Action, Button, Manage, Outgoing, Text},
    form::{Field, Known, Sensitivity},
    interview::{
        Setting,
        controls::language_name,
        report::{Attempt, Ending, Preface, Remark},
        view::InterviewView,
    },
    plain, say,
    state::{Purpose, Status},
    value::Kind,
    wording::{
        catalogue::fixed,
        interview::{period, withdrawn},
        label,
        phrase::title,
        review,
    },
};

pub fn preface(view: InterviewView<'_>, setting: Setting<'_>, preface: Preface) -> Text {
    let title = title(view.form);
    match (preface, &view.state.returned) {
        (Preface::Opening, _) => opening(view, setting),
        (Preface::SentBack, Some(returned)) => {
            let (team, note) = (capitalised(&team(setting)), returned.note.trim());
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
    let (done, total) = view.counts();
    let is_unasked = |it: &&Field| it.fixed || it.kind == Kind::Computed;
    let may_grow = view.fields().filter(|it| !is_unasked(it)).count() != total
        || form
            .groups
            .iter()
            .any(|it| it.repeat.is_some() && form.shows_group(it));
    let length = match may_grow {
        true => plain!("interview-length-roughly", count = total - done),
        false => plain!("interview-length", count = total - done),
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
    // The description is written for the requester.
    if let Some(description) = &form.description
        && opening.purpose != Purpose::Step
    {
        text = text + " " + description.trim();
    }
    text.line(capitalised(&match setting.model {
        Some(_) => plain!("interview-readers-with-model", team = team(setting)),
        None => plain!("interview-readers-without-model", team = team(setting)),
    }));
    if view.fields().any(|it| it.sensitivity > Sensitivity::Plain) {
        text.line(fixed("interview-has-private"));
    }
    if opening.purpose != Purpose::Step {
        let keep = form
            .keep
            .map(|it| plain!("interview-kept-for", period = period(it)));
        let anonymous = form.anonymous.then(|| plain!("interview-anonymous"));
        let mandatory = form.mandatory.then(|| plain!("interview-mandatory"));
        [anonymous, mandatory, keep]
            .into_iter()
            .flatten()
            .for_each(|it| text.line(it));
    }
    if form.languages.len() > 1 {
        let names = Vec::from_iter(form.languages.iter().map(|it| language_name(*it))).join(", ");
        text.line(plain!("interview-languages", languages = names));
    }
    text.paragraph(answers::given(view));
    text
}

pub fn ending(view: InterviewView<'_>, setting: Setting<'_>, ending: &Ending) -> Outgoing {
    let (state, team) = (view.state, &team(setting));
    let reference = Text::strong(state.id.to_string());
    let message = Outgoing::new(match ending {
        Ending::Submitted if state.opening.purpose == Purpose::Step => say!("interview-part-done"),
        Ending::Submitted if !view.form.steps.is_empty() || !needs_review(view) => {
            say!("interview-sent-unreviewed", reference = reference)
        }
        Ending::Submitted if state.revision() <= 1 => {
            say!("interview-sent", team = team, reference = reference)
        }
        Ending::Submitted => say!("interview-changes-sent", team = team, reference = reference),
        Ending::Cancelled => say!("interview-cancelled", title = title(view.form)),
        Ending::Withdrawn => withdrawn(&view.form.title),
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
    match state.can_withdraw(view.form) {
        true => message.button(Button::new(label::withdraw(), withdraw)),
        false => message,
    }
}

fn needs_review(view: InterviewView<'_>) -> bool {
    let answers = view.progress.evaluation.snapshot().into_iter().collect();
    let requester = view.state.process.requester.clone().unwrap_or_default();
    let known = Known { answers, requester };
    view.form
        .evaluate_record(&known, view.context.today)
        .needs_review()
}

fn already_closed(view: InterviewView<'_>, attempt: Attempt) -> Text {
    let (status, title, id) = (
        match view.state.status {
            Status::Submitted if !view.state.can_withdraw(view.form) => "final",
            status => status.as_str(),
        },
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
