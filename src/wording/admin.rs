//! Replies to `/form`.

use jiff::Timestamp;

use super::{
    catalogue::fixed,
    interview::excerpt,
    invitation::Bar,
    phrase::{self, moment, sentence, title, with_due},
};
use crate::{
    chat::{ChannelId, InterviewId, Network, Outgoing, Person, RoleId, Span, Text},
    form::{Access, Form, Mistakes},
    plain, say,
    state::{QualificationState, Status},
};

/// Longer lists of mistakes come as a file as well.
const MISTAKES_SHOWN: usize = 1500;

/// How much of the admin's own words a refusal repeats.
const WORDS_SHOWN: usize = 60;

pub fn invited(person: &Person, form: &Form, due: Option<Timestamp>) -> Text {
    let text = say!("admin-invited", person = person, title = title(form));
    with_due(text, form, due)
}

pub fn has_it_already(person: &Person, form: &Form) -> Text {
    say!("admin-has-it-already", person = person, title = title(form))
}

pub fn called_back(form: &Form, state: &QualificationState) -> Text {
    let (person, title) = (state.person(), title(form));
    let text = match state.status {
        Status::Returned => say!("admin-resending-changes", person = person, title = title),
        _ => say!("admin-resending-reminder", person = person, title = title),
    };
    with_due(text, form, state.opening.due)
}

pub fn due_moved(person: &Person, form: &Form, due: Timestamp) -> Text {
    let (title, day) = (title(form), phrase::day(form, due));
    say!("admin-due-moved", person = person, title = title, day = day)
}

pub fn cannot_invite(person: &Person, form: &Form, bar: &Bar) -> Text {
    match bar {
        Bar::AlreadySent(id) => say!(
            "admin-already-submitted",
            person = person,
            title = title(form),
            reference = &id.0
        ),
        Bar::CoolingDown(until) => say!(
            "admin-cooling-down",
            person = person,
            title = title(form),
            moment = moment(until)
        ),
        Bar::TooMany(limit) => say!("admin-too-many-open", person = person, limit = *limit),
    }
}

pub fn not_a_member() -> &'static str {
    fixed("admin-not-a-member")
}

pub fn offer_posted(form: &Form, role: Option<&RoleId>) -> Text {
    match role.cloned().map(Span::Role) {
        Some(role) => say!("admin-offer-for-role", title = title(form), role = role),
        None => say!("admin-offer-for-all", title = title(form)),
    }
}

pub fn not_posted(why: &str) -> String {
    plain!("admin-not-posted", why = sentence(why))
}

pub fn group_invited(
    form: &Form,
    role: &RoleId,
    invited: i32,
    members: usize,
    due: Option<Timestamp>,
) -> Text {
    let text = say!(
        "admin-group-invited",
        invited = i64::from(invited),
        members = members,
        role = Span::Role(role.clone()),
        title = title(form)
    );
    let text = with_due(text, form, due);
    match usize::try_from(invited) == Ok(members) {
        true => text,
        false => text + " " + fixed("admin-group-rest"),
    }
}

pub fn due_in_the_past(words: &str) -> String {
    plain!("admin-due-past", words = excerpt(words, WORDS_SHOWN))
}

pub fn due_unclear(words: &str, readings: &[String]) -> String {
    let words = excerpt(words, WORDS_SHOWN);
    match phrase::either(readings) {
        None => plain!("admin-due-unread", words = words),
        Some(readings) => plain!("admin-due-ambiguous", words = words, readings = readings),
    }
}

pub fn neither_person_nor_date(words: &str) -> String {
    let words = excerpt(words, WORDS_SHOWN);
    plain!("admin-neither-person-nor-date", words = words)
}

pub fn nothing_to_cancel(form: &Form) -> Text {
    say!("admin-nothing-to-cancel", title = title(form))
}

pub fn cancelled(person: &Person, form: &Form) -> Text {
    say!("admin-cancelled", title = title(form), person = person)
}

pub fn erased(person: &Person, references: &[InterviewId]) -> Text {
    if references.is_empty() {
        return say!("admin-nothing-to-erase", person = person);
    }
    let references: Vec<&str> = references.iter().map(|id| id.0.as_str()).collect();
    say!(
        "admin-erased",
        person = person,
        forms = references.len(),
        references = references.join(", ")
    )
}

pub fn no_forms() -> &'static str {
    fixed("admin-no-forms")
}

pub fn listed(form: &Form, version: u32, closed: bool, barred_field: Option<&str>) -> Text {
    let access = match (barred_field, closed, form.access) {
        (Some(field), ..) => say!("admin-access-regulated", field = field),
        (_, true, _) => say!("admin-access-closed"),
        (_, _, Access::Open) => say!("admin-access-open"),
        (_, _, Access::Invite) => say!("admin-access-invite"),
    };
    say!(
        "admin-listed",
        id = form.id.as_str(),
        title = title(form),
        version = version,
        fields = form.fields().count(),
        access = access
    )
}

pub fn form_too_large(limit: u64) -> String {
    plain!("admin-form-too-large", kilobytes = limit / 1024)
}

pub fn mistakes(mistakes: &Mistakes) -> Outgoing {
    let all = mistakes.to_string();
    let shown: String = all.chars().take(MISTAKES_SHOWN).collect();
    let whole = shown.len() == all.len();
    let mut message = Outgoing::new(fixed("admin-mistakes"));
    message.text.line(Span::Block(shown));
    match whole {
        true => message,
        false => message.file("mistakes.txt", all.into_bytes()),
    }
}

pub fn published(form: &Form, version: u32, unchanged: bool) -> Text {
    let (id, title) = (form.id.as_str(), title(form));
    match unchanged {
        true => say!(
            "admin-published-same",
            title = title,
            id = id,
            version = version
        ),
        false => say!("admin-published", title = title, id = id, version = version),
    }
}

pub fn warning(fault: &str) -> String {
    format!("⚠ {fault}")
}

pub fn unknown_reviewer(form: &Form, id: &str, network: Network) -> String {
    plain!(
        "admin-unknown-reviewer",
        id = id,
        form = form.id.as_str(),
        platform = network.as_str()
    )
}

pub fn reviewer_unchecked(form: &Form, id: &str, why: &str) -> String {
    let form = form.id.as_str();
    plain!("admin-reviewer-unchecked", id = id, form = form, why = why)
}

pub fn other_platforms_settings(other: Network) -> String {
    plain!("admin-other-settings", platform = other.as_str())
}

pub fn other_platforms_retention() -> &'static str {
    fixed("admin-other-retention")
}

pub fn retention_shortened() -> String {
    warning(fixed("admin-retention-shortened"))
}

pub fn role_too_high(role: &RoleId) -> String {
    plain!("admin-role-too-high", role = role.to_string())
}

pub fn channel_out_of_sight(channel: &ChannelId) -> String {
    plain!("admin-channel-out-of-sight", channel = channel.to_string())
}

pub fn handed_back(form: &Form, version: u32, parts: &[&str]) -> Text {
    match parts {
        [] => say!("admin-file", title = title(form), version = version),
        _ => say!(
            "admin-file-with-parts",
            title = title(form),
            version = version,
            parts = parts.join(", ")
        ),
    }
}

pub fn closed_or_opened(form: &Form, closed: bool) -> Text {
    match closed {
        true => say!("admin-closed", title = title(form)),
        false => say!("admin-opened", title = title(form)),
    }
}

pub fn file_is_gone(form: &Form) -> Text {
    say!("admin-file-gone", title = title(form))
}

pub fn nobody_yet() -> &'static str {
    fixed("admin-nobody-yet")
}

pub fn tally(form: &Form, tally: &[(Status, u32)]) -> Text {
    let count = |&(status, number): &(Status, u32)| {
        plain!(
            "admin-count",
            number = number,
            status = standing(form, status)
        )
    };
    let counts = tally.iter().map(count).collect::<Vec<_>>().join(", ");
    say!("admin-tally", title = title(form), counts = counts)
}

fn standing(form: &Form, status: Status) -> String {
    match status {
        Status::Draft => fixed("admin-in-progress").to_owned(),
        Status::Submitted if form.review.decide => fixed("admin-waiting").to_owned(),
        Status::Returned => fixed("admin-making-changes").to_owned(),
        status => phrase::status(status),
    }
}

pub fn dms_closed() -> &'static str {
    fixed("admin-dms-closed")
}

pub fn has_left() -> &'static str {
    fixed("admin-has-left")
}

pub fn status_line(
    form: &Form,
    state: &QualificationState,
    trouble: Option<&str>,
    now: Timestamp,
) -> Text {
    let mut notes = vec![standing(form, state.status)];
    if state.status.is_open() {
        notes.extend(trouble.map(str::to_owned));
        notes.extend(state.opening.due.map(|due| match due < now {
            true => plain!("admin-overdue", day = phrase::day(form, due)),
            false => phrase::due_note(form, due),
        }));
    }
    say!(
        "admin-status-line",
        person = state.person(),
        form = form.id.as_str(),
        reference = &state.id.0,
        notes = notes.join(", ")
    )
}

pub fn page_of(index: u32, pages: u32) -> String {
    match pages {
        0 | 1 => String::new(),
        _ => plain!("admin-page", page = index + 1, pages = pages),
    }
}

pub fn stuck(number: u32, why: &str, dead: bool) -> String {
    match dead {
        true => plain!("admin-gave-up", number = number, why = sentence(why)),
        false => plain!("admin-still-trying", number = number, why = sentence(why)),
    }
}

pub fn retrying(number: u64) -> String {
    plain!("admin-retrying", number = number)
}
