//! Refusals and notices that anyone may meet.

use super::{catalogue::fixed, interview::excerpt};
use crate::{
    chat::{InterviewId, Text, Unreadable},
    plain, say,
    state::{QualificationState, Refusal, Status},
};

pub fn members_only() -> &'static str {
    fixed("notice-members-only")
}

pub fn admins_only() -> &'static str {
    fixed("notice-admins-only")
}

pub fn not_yours() -> &'static str {
    fixed("notice-not-yours")
}

pub fn no_such_interview() -> &'static str {
    fixed("notice-no-such-interview")
}

pub fn erased() -> &'static str {
    fixed("notice-erased")
}

pub fn nothing_changed() -> &'static str {
    fixed("notice-nothing-changed")
}

pub fn too_fast() -> &'static str {
    fixed("notice-too-fast")
}

pub fn message_set_aside() -> &'static str {
    fixed("notice-message-set-aside")
}

pub fn paste_lost() -> &'static str {
    fixed("notice-paste-lost")
}

pub fn restored() -> &'static str {
    fixed("notice-restored")
}

pub fn remove_stray_posts() -> &'static str {
    fixed("notice-remove-stray-posts")
}

pub fn removing_stray_posts() -> &'static str {
    fixed("notice-removing-stray-posts")
}

pub fn no_such_form(words: &str, known: &[&str]) -> String {
    let words = excerpt(words, 60);
    match known {
        [] => plain!("notice-no-forms-yet", words = words),
        _ => plain!(
            "notice-no-such-form",
            words = words,
            known = known.join(", ")
        ),
    }
}

pub fn too_long(limit: usize) -> String {
    plain!("notice-too-long", limit = limit)
}

pub fn request_failed(why: &str) -> String {
    plain!("notice-request-failed", why = why)
}

pub fn interview_damaged(id: &InterviewId) -> Text {
    say!("notice-interview-damaged", reference = &id.0)
}

pub fn refusal(refusal: &Refusal, state: &QualificationState) -> Text {
    match refusal {
        Refusal::WrongStatus(status) => wrong_status(*status, state),
        Refusal::Erased => erased().into(),
        Refusal::OwnSubmission => say!("notice-own-submission"),
        Refusal::Superseded => say!("notice-superseded"),
        Refusal::NothingSaid => say!("notice-nothing-said"),
        _ => say!("notice-not-possible"),
    }
}

fn wrong_status(status: Status, state: &QualificationState) -> Text {
    match (status, &state.decision) {
        (Status::Invited | Status::Draft, _) => say!("notice-not-submitted"),
        (Status::Submitted, _) => say!("notice-waiting-for-review"),
        (Status::Cancelled, _) if state.submission.is_some() => say!("notice-withdrawn"),
        (Status::Cancelled, _) => say!("notice-cancelled"),
        (Status::Returned | Status::Approved | Status::Rejected, Some(decision)) => {
            say!(
                "notice-already-decided-by",
                status = status.as_str(),
                person = &decision.by
            )
        }
        (Status::Returned | Status::Approved | Status::Rejected, None) => {
            say!("notice-already-decided", status = status.as_str())
        }
    }
}

pub fn cannot_read(part: Unreadable) -> Text {
    match part {
        Unreadable::Sticker => say!("notice-sticker"),
        Unreadable::Voice => say!("notice-voice"),
    }
}

pub fn too_many_files(names: &[String]) -> Text {
    say!(
        "notice-too-many-files",
        count = names.len(),
        names = names.join(", ")
    )
}

pub fn files_without_a_form(names: &[String]) -> Text {
    say!("notice-files-without-a-form", names = names.join(", "))
}

pub fn offer_lost(name: &str) -> Text {
    say!("notice-offer-lost", name = name)
}

pub fn edit_of_another_form(title: &str) -> Text {
    say!("notice-edit-of-another-form", title = Text::strong(title))
}

pub fn edit_of_a_finished_form(title: &str) -> Text {
    say!(
        "notice-edit-of-a-finished-form",
        title = Text::strong(title)
    )
}

pub fn post_put_back() -> Text {
    say!(
        "notice-post-put-back",
        status = Text::strong(fixed("notice-post-waiting"))
    )
}

pub fn stray_posts(lost: &[InterviewId]) -> Text {
    let mut text = say!("notice-stray-posts");
    let references: Vec<&str> = lost.iter().map(|id| id.0.as_str()).collect();
    if !lost.is_empty() {
        text.line(say!(
            "notice-lost-submissions",
            count = lost.len(),
            references = references.join(", ")
        ));
    }
    text
}
