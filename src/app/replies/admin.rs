//! Replies to `/form`.

use jiff::Timestamp;

use super::refusal::regulated;
use crate::{
    app::{
        access::eligibility::regulated_field,
        admin::{erase::Erased, invite::Invited, publish::Published, status::StatusPage},
        catalogue::Current,
        limits,
        refusal::Ineligible,
    },
    chat::{Action, Button, InterviewId, Network, Outgoing, Span, Text},
    form::{Access, Form, FormId, Source},
    plain, say,
    state::Status,
    store::{ListedInterview, StuckWork, Unreachable},
    wording::{
        catalogue::fixed,
        interview::excerpt,
        phrase::{self, moment, sentence, title, with_due},
        review,
        steps::whose_turn,
    },
};

/// A longer list of what an import left out comes as a file as well.
const OMISSIONS_SHOWN: usize = 5;

pub fn invited(form: &Form, outcome: Invited) -> Text {
    let title = title(form);
    match outcome {
        Invited::NotAMember => say!("admin-not-a-member"),
        Invited::Undisclosed(who) => {
            say!("admin-invited-anonymously", person = &who, title = title)
        }
        Invited::HasItAlready(who) => say!("admin-has-it-already", person = &who, title = title),
        Invited::AnswersChanged(who) => say!("admin-answers-changed", person = &who, title = title),
        Invited::Sent(who, due) => {
            let text = say!("admin-invited", person = &who, title = title);
            with_due(text, form, due)
        }
        Invited::Resent(who, status, due) => {
            let text = match status {
                Status::Returned => say!("admin-resending-changes", person = &who, title = title),
                _ => say!("admin-resending-reminder", person = &who, title = title),
            };
            with_due(text, form, due)
        }
        Invited::DueMoved(who, due) => {
            let day = phrase::day(form, due);
            say!("admin-due-moved", person = &who, title = title, day = day)
        }
        Invited::Ineligible(who, Ineligible::AlreadySubmitted(id)) => {
            say!(
                "admin-already-submitted",
                person = &who,
                title = title,
                reference = id.0
            )
        }
        Invited::Ineligible(who, Ineligible::CoolingDown(until)) => {
            say!(
                "admin-cooling-down",
                person = &who,
                title = title,
                moment = moment(&until)
            )
        }
        Invited::Ineligible(who, Ineligible::TooManyOpen) => {
            say!(
                "admin-too-many-open",
                person = &who,
                limit = limits::OPEN_FORMS
            )
        }
        Invited::ButtonPosted(role) => match role.map(Span::Role) {
            Some(role) => say!("admin-offer-for-role", title = title, role = role),
            None => say!("admin-offer-for-all", title = title),
        },
        Invited::Group(role, invited, members, due) => {
            let text = say!(
                "admin-group-invited",
                invited = invited,
                members = members,
                role = Span::Role(role),
                title = title
            );
            match invited as usize == members {
                true => with_due(text, form, due),
                false => with_due(text, form, due) + " " + fixed("admin-group-rest"),
            }
        }
    }
}

pub fn erased(erased: Erased) -> Text {
    let person = (erased.person.as_ref()).map_or_else(|| say!("anonymous-person"), Text::from);
    let name =
        |id: Option<InterviewId>| id.map_or_else(|| plain!("admin-anonymous-reference"), |it| it.0);
    let references: Vec<String> = erased.references.into_iter().map(name).collect();
    match references.len() {
        0 if erased.spares_some => say!("admin-erased-none", person = person),
        0 => say!("admin-nothing-to-erase", person = person),
        forms => say!(
            "admin-erased",
            person = person,
            forms = forms,
            references = references.join(", ")
        ),
    }
}

pub fn forms(forms: &[(Current, bool)], network: Network) -> Text {
    let mut text = Text::default();
    for (Current { form, version, .. }, is_closed) in forms {
        let access = match (regulated_field(form, network), is_closed, form.access) {
            (Some(field), ..) => say!("admin-access-regulated", field = field),
            (_, true, _) => say!("admin-access-closed"),
            (_, _, Access::Open) => say!("admin-access-open"),
            (_, _, Access::Invite) => say!("admin-access-invite"),
        };
        text.line(say!(
            "admin-listed",
            id = form.id.as_str(),
            title = title(form),
            version = *version,
            fields = form.fields().count(),
            access = access
        ));
    }
    if forms.is_empty() {
        text.line(fixed("admin-no-forms"));
    }
    text
}

pub fn published(published: Published, network: Network) -> Outgoing {
    let Current { form, version, .. } = published.current;
    let (id, title) = (form.id.as_str(), title(&form));
    let mut text = match published.is_unchanged {
        true => say!(
            "admin-published-same",
            title = title,
            id = id,
            version = version
        ),
        false => say!("admin-published", title = title, id = id, version = version),
    };
    if published.shortens_retention {
        text.line(format!("⚠ {}", fixed("admin-retention-shortened")));
    }
    if let Some(field) = regulated_field(&form, network) {
        text.line(regulated(&form, field));
    }
    for warning in published.warnings {
        text.line(format!("⚠ {warning}"));
    }
    let Some(imported) = published.imported else {
        return Outgoing::new(text);
    };
    let omissions = Vec::from_iter(imported.omissions.iter().map(ToString::to_string));
    text.line(say!("admin-imported", omissions = omissions.len()));
    for omission in omissions.iter().take(OMISSIONS_SHOWN) {
        text.line(format!("⚠ {}", excerpt(omission, 200)));
    }
    let reply = Outgoing::new(text).file(format!("{id}.yaml"), imported.yaml.into_bytes());
    match omissions.len() > OMISSIONS_SHOWN {
        true => reply.file(
            "not-carried-over.txt".to_owned(),
            omissions.join("\n").into_bytes(),
        ),
        false => reply,
    }
}

pub fn form_file(form: &Form, version: u32, source: Source) -> Outgoing {
    let parts: Vec<String> = source.includes.into_keys().collect();
    let (title, parts) = (title(form), parts.join(", "));
    let text = match parts.is_empty() {
        true => say!("admin-file", title = title, version = version),
        false => say!(
            "admin-file-with-parts",
            title = title,
            version = version,
            parts = parts
        ),
    };
    Outgoing::new(text).file(format!("{}.yaml", form.id), source.text.into_bytes())
}

pub fn status(report: StatusPage, only: Option<FormId>, now: Timestamp) -> Outgoing {
    let (mut text, mut lines) = (Text::default(), Text::default());
    for (form, tally, completed) in &report.tallies {
        let count = |&(status, number): &(Status, u32)| {
            let status = status_name(form, status);
            plain!("admin-count", number = number, status = status)
        };
        let complete =
            (*completed > 0).then(|| plain!("admin-complete-count", number = *completed));
        let counts = tally
            .iter()
            .map(count)
            .chain(complete)
            .collect::<Vec<_>>()
            .join(", ");
        text.line(say!("admin-tally", title = title(form), counts = counts));
    }
    if report.tallies.is_empty() {
        text.line(fixed("admin-nobody-yet"));
    }
    for (form, listed) in &report.unfinished {
        lines.line(status_line(form, listed, now));
    }
    text.paragraph(lines);
    let StatusPage { page, pages, .. } = report;
    if pages > 1 {
        text.paragraph(say!("admin-page", page = page + 1, pages = pages));
    }
    for StuckWork { error, count, dead } in report.stuck {
        text.paragraph(match dead {
            true => say!("admin-gave-up", number = count, why = sentence(&error)),
            false => say!("admin-still-trying", number = count, why = sentence(&error)),
        });
    }
    let mut message = Outgoing::new(text);
    let turn_to = |label, page| Button::new(label, Action::Status(only.clone(), page));
    if page > 0 {
        message = message.button(turn_to(fixed("button-previous"), page - 1));
    }
    if page + 1 < pages {
        message = message.button(turn_to(fixed("button-next"), page + 1));
    }
    message
}

fn status_line(
    form: &Form,
    ListedInterview {
        state, unreachable, ..
    }: &ListedInterview,
    now: Timestamp,
) -> Text {
    let mut notes = whose_turn(form, state, now);
    if notes.is_empty() || state.status != Status::Submitted {
        notes.insert(0, status_name(form, state.status));
    }
    if let Some(subject) = state.subject(form, now) {
        notes.insert(0, format!("“{subject}”"));
    }
    if state.status.is_open() {
        notes.extend(
            unreachable
                .filter(|_| !form.anonymous)
                .map(|why| match why {
                    Unreachable::DmsClosed => plain!("admin-dms-closed"),
                    Unreachable::Left => plain!("admin-has-left"),
                }),
        );
        notes.extend(state.opening.due.map(|due| match due < now {
            true => plain!("admin-overdue", day = phrase::day(form, due)),
            false => phrase::due_note(form, due),
        }));
    }
    say!(
        "admin-status-line",
        person = review::person(form, state),
        form = form.id.as_str(),
        reference = &state.id.0,
        notes = notes.join(", ")
    )
}

fn status_name(form: &Form, status: Status) -> String {
    match status {
        Status::Draft => plain!("admin-in-progress"),
        Status::Submitted if form.review.decide || !form.steps.is_empty() => {
            plain!("admin-waiting")
        }
        Status::Returned => plain!("admin-making-changes"),
        status => phrase::status(status),
    }
}
