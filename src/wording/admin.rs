//! Replies to `/form`.

use jiff::Timestamp;

use super::{
    interview::excerpt,
    invitation::{Bar, moment},
    phrase::{self, count, sentence, title},
};
use crate::{
    chat::{ChannelId, InterviewId, Network, Outgoing, Person, RoleId, Span, Text},
    form::{Access, Form, Mistakes},
    state::{QualificationState, Status},
};

pub const DMS_CLOSED: &str = "unreachable: their DMs are closed";
pub const HAS_LEFT: &str = "unreachable: they have left";

const DUE_EXAMPLES: &str = "“tomorrow”, “next week” or “4 March”";

/// Longer lists of mistakes come as a file as well.
const MISTAKES_SHOWN: usize = 1500;

pub fn invited(person: &Person, form: &Form, due: Option<Timestamp>) -> Text {
    Text::from("Invited ") + person + " to " + title(form) + format!(".{}", phrase::due(form, due))
}

pub fn has_it_already(person: &Person, form: &Form) -> Text {
    Text::from(person) + " already has " + title(form) + " open, so I sent nothing."
}

pub fn called_back(form: &Form, state: &QualificationState) -> Text {
    let what = match state.status {
        Status::Returned => " the request for changes to ",
        _ => " a reminder to finish ",
    };
    Text::from("I am sending ")
        + state.person()
        + what
        + title(form)
        + format!(".{}", phrase::due(form, state.opening.due))
}

pub fn due_moved(person: &Person, form: &Form, due: Timestamp) -> Text {
    let day = phrase::day(form, due);
    Text::from(person)
        + " already has "
        + title(form)
        + format!(" open. I am telling them that it is now due by {day}.")
}

pub fn cannot_invite(person: &Person, form: &Form, bar: &Bar) -> Text {
    Text::from(person)
        + match bar {
            Bar::AlreadySent(id) => {
                Text::from(" has already submitted ")
                    + title(form)
                    + format!(" ({id}), and it is taken only once.")
            }
            Bar::CoolingDown(until) => {
                Text::from(" was rejected, and can have ")
                    + title(form)
                    + format!(" again from {}.", moment(until))
            }
            Bar::TooMany(limit) => format!(" has {limit} forms open, which is the limit.").into(),
        }
}

pub fn not_a_member() -> &'static str {
    "That user is a bot, or is not a member here, so I did not invite them."
}

pub fn offer_posted(form: &Form, role: Option<&RoleId>) -> Text {
    let posting = Text::from("I am posting a Start button for ") + title(form) + " here";
    match role {
        Some(role) => {
            posting
                + ". Only "
                + Span::Role(role.clone())
                + " can use it, and nobody gets a DM before pressing it."
        }
        None => posting + ". Any member who can see it can use it.",
    }
}

pub fn not_posted(why: &str) -> String {
    format!("I could not post that: {}", sentence(why))
}

pub fn group_invited(
    form: &Form,
    role: &RoleId,
    invited: i32,
    members: usize,
    due: Option<Timestamp>,
) -> Text {
    let rest = match usize::try_from(invited) == Ok(members) {
        true => "",
        false => " The rest have it already, or may not take it again yet.",
    };
    Text::from(format!(
        "Inviting {invited} of the {} of ",
        count(members, "member")
    )) + Span::Role(role.clone())
        + " to "
        + title(form)
        + format!(", one after another.{}{rest}", phrase::due(form, due))
}

pub fn due_in_the_past(words: &str) -> String {
    format!(
        "The due date “{}” has passed. Nothing was started.",
        excerpt(words, 60)
    )
}

pub fn due_unclear(words: &str, readings: &[String]) -> String {
    let words = excerpt(words, 60);
    match readings {
        [] => format!(
            "I could not read the due date “{words}”. Try {DUE_EXAMPLES}. Nothing was started."
        ),
        _ => format!(
            "The due date “{words}” could be {}. Please give the one that you mean. Nothing was started.",
            readings.join(" or ")
        ),
    }
}

pub fn neither_person_nor_date(words: &str) -> String {
    format!(
        "I could not read “{}”. For a person, type @ and pick them from the list. For a due date, try {DUE_EXAMPLES}. Nothing was started.",
        excerpt(words, 60)
    )
}

pub fn nothing_to_cancel(form: &Form) -> Text {
    Text::from("They have no unfinished ") + title(form) + " to cancel."
}

pub fn cancelled(person: &Person, form: &Form) -> Text {
    Text::from("Cancelled ") + title(form) + " for " + person + "."
}

pub fn erased(person: &Person, references: &[InterviewId]) -> Text {
    if references.is_empty() {
        return Text::from("I hold no answers from ") + person + ".";
    }
    let forms = count(references.len(), "form");
    let references: Vec<&str> = references.iter().map(|id| id.0.as_str()).collect();
    Text::from("Erased the answers, messages, files and review posts of ")
        + person
        + format!(" for {forms}: {}.", references.join(", "))
}

pub fn no_forms() -> &'static str {
    "There are no forms yet. Add one with /form publish."
}

pub fn listed(form: &Form, version: u32, closed: bool, barred_field: Option<&str>) -> Text {
    let access = match (barred_field, closed, form.access) {
        (Some(field), ..) => format!("not allowed here, because {field} is regulated"),
        (_, true, _) => "closed".to_owned(),
        (_, _, Access::Open) => "open to every member".to_owned(),
        (_, _, Access::Invite) => "by invitation".to_owned(),
    };
    let fields = count(form.fields().count(), "field");
    Text::from(format!("• {}: ", form.id))
        + title(form)
        + format!(", version {version}, {fields}, {access}")
}

pub fn form_too_large(limit: u64) -> String {
    format!(
        "Not published: a form file may have at most {} KB.",
        limit / 1024
    )
}

pub fn mistakes(mistakes: &Mistakes) -> Outgoing {
    let all = mistakes.to_string();
    let shown: String = all.chars().take(MISTAKES_SHOWN).collect();
    let whole = shown.len() == all.len();
    let message = Outgoing::new(
        Text::from("Not published. Please mend this and try again:\n") + Span::Block(shown),
    );
    match whole {
        true => message,
        false => message.file("mistakes.txt", all.into_bytes()),
    }
}

pub fn published(form: &Form, version: u32, unchanged: bool) -> Text {
    let id = &form.id;
    if unchanged {
        return title(form)
            + format!(" ({id}) is the same as version {version}, which stays current.");
    }
    let next = match version {
        1 => "Try it with /form preview.",
        _ => "Anyone part-way through keeps the version that they began with.",
    };
    Text::from("Published ") + title(form) + format!(" ({id}) as version {version}. {next}")
}

pub fn warning(fault: &str) -> String {
    format!("⚠ {fault}")
}

pub fn unknown_reviewer(form: &Form, id: &str, network: Network) -> String {
    let group = match network {
        Network::Slack => "user group",
        _ => "role",
    };
    format!(
        "The reviewer {id} of the form {} is neither a {group} nor a member: check the id in review.{}.reviewers",
        form.id,
        network.as_str()
    )
}

pub fn reviewer_unchecked(form: &Form, id: &str, why: &str) -> String {
    format!(
        "The reviewer {id} of the form {} could not be checked: {why}",
        form.id
    )
}

pub fn other_platforms_settings(other: Network) -> String {
    let key = other.as_str();
    format!(
        "Not published: review.{key} can be changed only by that platform's admins. Keep it as /form get gives it."
    )
}

pub fn other_platforms_retention() -> &'static str {
    "Not published: a shorter retention would also erase the answers of people on the other \
     platform. Whoever runs the bot can shorten it in the forms folder."
}

pub fn retention_shortened() -> String {
    warning(
        "Its retention is now shorter. Whatever has been idle for longer is about to be erased.",
    )
}

pub fn role_too_high(role: &RoleId) -> String {
    format!(
        "Not published: the form grants the role {role}, which does not exist or is not below your own highest role."
    )
}

pub fn channel_out_of_sight(channel: &ChannelId) -> String {
    format!(
        "Not published: the review channel {channel} does not exist here, or you cannot see it."
    )
}

pub fn handed_back(form: &Form, version: u32, parts: &[&str]) -> Text {
    let parts = match parts {
        [] => String::new(),
        _ => format!(" It includes {}, from the forms folder.", parts.join(", ")),
    };
    title(form) + format!(", version {version}.{parts}")
}

pub fn closed_or_opened(form: &Form, closed: bool) -> Text {
    title(form)
        + match closed {
            true => " is closed. Nobody can start it, and those part-way through can finish.",
            false => " can be started again.",
        }
}

pub fn file_is_gone(form: &Form) -> Text {
    title(form)
        + " is no longer in the forms folder. To bring it back, use /form get and then /form publish."
}

pub fn nobody_yet() -> &'static str {
    "Nobody has been invited or has started yet."
}

pub fn tally(form: &Form, tally: &[(Status, u32)]) -> Text {
    let part = |(status, number): &(Status, u32)| format!("{number} {}", standing(form, *status));
    title(form)
        + format!(
            ": {}",
            tally.iter().map(part).collect::<Vec<_>>().join(", ")
        )
}

fn standing(form: &Form, status: Status) -> &'static str {
    match status {
        Status::Draft => "in progress",
        Status::Submitted if form.review.decide => "waiting for review",
        Status::Returned => "making changes",
        status => status.as_str(),
    }
}

pub fn status_line(
    form: &Form,
    state: &QualificationState,
    trouble: Option<&str>,
    now: Timestamp,
) -> Text {
    let mut notes = vec![standing(form, state.status).to_owned()];
    if state.status.is_open() {
        notes.extend(trouble.map(str::to_owned));
        notes.extend(state.opening.due.map(|due| match due < now {
            true => format!("overdue since {}", phrase::day(form, due)),
            false => format!("due {}", phrase::day(form, due)),
        }));
    }
    Text::from("• ") + state.person() + format!(", {} {}: {}", form.id, state.id, notes.join(", "))
}

pub fn page_of(index: u32, pages: u32) -> String {
    match pages {
        0 | 1 => String::new(),
        _ => format!("Page {} of {pages}", index + 1),
    }
}

pub fn stuck(number: u32, why: &str, dead: bool) -> String {
    let (items, why) = (count(number, "message"), sentence(why));
    match dead {
        true => format!("⚠ Gave up on {items}: {why} To try again, use /form retry."),
        false => format!("⚠ Still trying to deliver {items}: {why} To try now, use /form retry."),
    }
}

pub fn retrying(number: u64) -> String {
    match number {
        0 => "Nothing has failed, so there is nothing to retry.".to_owned(),
        _ => format!(
            "Trying {} again. /form status shows how it goes.",
            count(number, "message")
        ),
    }
}
