//! A sentence for each refusal.

use std::sync::Arc;

use crate::{
    app::{
        limits,
        refusal::{self, RequestRefusal, Standing},
    },
    chat::{Action, Button, Outgoing, Span, Text, Tone, UserId},
    form::Form,
    say,
    state::{QualificationState, Refusal, Status},
    text::Language,
    wording::{
        catalogue::fixed,
        interview::excerpt,
        keep::{self, Kept},
        phrase::{either, moment, title},
        report,
        steps::step_taker,
    },
};

/// A longer list comes as a file as well.
const LIST_SHOWN: usize = 1500;

pub fn refusal(refusal: RequestRefusal) -> Outgoing {
    use RequestRefusal::*;
    let title = |form: &Arc<Form>| title(&form.in_language(Language::current()));
    let brief = |words: String| excerpt(&words, 60);
    Outgoing::new(match refusal {
        MembersOnly => say!("notice-members-only"),
        NotAllowed(Standing::Admin) => say!("notice-admins-only"),
        NotAllowed(Standing::Owner) => say!("access-owners"),
        NotAllowed(Standing::Auditor) => say!("access-auditors"),
        NotAllowed(Standing::Reviewer | Standing::ChannelReviewer) => say!("access-reviewers"),
        NotYours => say!("notice-not-yours"),
        TooFast => say!("notice-too-fast"),
        TooLong => say!("notice-too-long", limit = limits::MESSAGE_LENGTH),
        PasteLost => say!("notice-paste-lost"),
        IncompleteCommand => say!("notice-incomplete-command"),
        NoSuchInterview => say!("notice-no-such-interview"),
        NoSuchForm(words, known) => match (brief(words), known.join(", ")) {
            (words, known) if known.is_empty() => say!("notice-no-forms-yet", words = words),
            (words, known) => say!("notice-no-such-form", words = words, known = known),
        },
        Erased | Step(Refusal::Erased, _) => say!("notice-erased"),
        OutdatedPost(state) | Step(Refusal::WrongStatus(_), state) => wrong_status(&state),
        Step(Refusal::OwnSubmission, _) => say!("notice-own-submission"),
        Step(Refusal::Superseded, _) => say!("notice-superseded"),
        Step(Refusal::NothingSaid, _) => say!("notice-nothing-said"),
        Step(..) => say!("notice-not-possible"),

        Closed(form) => say!("invitation-closed", title = title(&form)),
        Regulated(form, field) => regulated(&form, &field),
        ByInvitationOnly(form) => say!("invitation-only", title = title(&form)),
        ForRoleOnly(role) => say!("invitation-role-only", role = Span::Role(role)),
        Ineligible(form, why) => ineligible(title(&form), why),
        PastInvitation(form) => say!("invitation-past", title = title(&form)),

        Round(refusal) => return super::rounds::refusal(refusal),
        NotImported(why) => say!("admin-not-imported", why = excerpt(&why, LIST_SHOWN)),
        WebIsOff => say!("admin-web-is-off"),
        NoLinkToAnonymous => say!("admin-no-link-to-anonymous"),
        NoReviewPlatform(form) => say!("admin-no-review-platform", title = title(&form)),
        UnusableAnswer(field) => say!("admin-unusable-answer", field = field),
        NotAnEmail(words) => say!("admin-not-an-email", words = brief(words)),

        Process(refusal) => super::steps::refusal(&refusal),
        WhichStep(open) if open.is_empty() => say!("admin-no-open-step"),
        WhichStep(open) => say!("admin-which-step", steps = open.join(", ")),
        ReferenceOrHolder => say!("admin-reassign-which"),
        NotAMember => say!("admin-no-such-member"),

        NotAReviewer => say!("review-not-a-reviewer"),
        UnknownPost => say!("review-unknown-post"),
        NeverPosted => say!("review-never-posted"),
        NoWords => say!("ask-no-words"),
        NoReplyAwaited => say!("ask-no-reply-awaited"),
        PersonHasLeft => say!("ask-has-left"),
        OnlyRead => say!("review-not-decided"),

        DueInThePast(words) => say!("admin-due-past", words = brief(words)),
        DueUnclear(words, dates) => match (brief(words), either(&dates)) {
            (words, None) => say!("admin-due-unread", words = words),
            (words, Some(dates)) => say!("admin-due-ambiguous", words = words, readings = dates),
        },
        NeitherPersonNorDate(words) => say!("admin-neither-person-nor-date", words = brief(words)),
        NothingToCancel(form) => say!("admin-nothing-to-cancel", title = title(&form)),
        FileIsGone(form) => say!("admin-file-gone", title = title(&form)),
        ToBeKept(kept, person) => return confirm_erasure(&kept, person),
        KeptFromOwner(kept) => {
            keep::for_an_admin(&[kept], false) + "\n" + say!("admin-keep-admins-only")
        }
        AnonymousSteps => say!("admin-anonymous-steps"),
        PersonOrReference => say!("admin-person-or-reference"),

        FormTooLarge(limit) => say!("admin-form-too-large", kilobytes = limit / 1024),
        Mistakes(mistakes) => {
            return with_list(say!("admin-mistakes"), mistakes.to_string(), "mistakes.txt");
        }
        AnotherPlatformsSettings(other) => say!("admin-other-settings", platform = other.as_str()),
        AnotherPlatformsReviews(other) => say!("admin-other-reviews", platform = other.as_str()),
        AnotherPlatformsMembers(other) => say!("admin-other-members", platform = other.as_str()),
        RestrictedChange(key) => say!("admin-restricted-change", key = key),
        RestrictedField(field) => say!("admin-restricted-field", field = field),
        AnotherPlatformsRetention => say!("admin-other-retention"),
        RoleTooHigh(role) => say!("admin-role-too-high", role = role.0),
        ChannelOutOfSight(channel) => say!("admin-channel-out-of-sight", channel = channel.0),

        UnknownFormat(words) => report::unknown_format(&words).into(),
        NotADay(words) => say!("report-not-a-day", words = words),
        RowsNeedATable => say!("report-rows-need-a-table"),
        NoSuchGroup(groups) if groups.is_empty() => say!("report-no-repeating-group"),
        NoSuchGroup(groups) => say!("report-no-such-group", groups = groups.join(", ")),
        NothingMatches(form) => say!("report-nothing-matches", form = title(&form)),
        NothingToExport(form) => report::nothing_to_export(&form),
        ExportTooLarge(form, format, limit) => {
            report::export_too_large(&form, format.as_str(), limit).into()
        }
        TranscriptTooLarge(id, limit) => report::transcript_too_large(&id, limit).into(),
        TooManyColumns => report::too_many_columns().into(),
        ExportFailed => report::export_failed().into(),
        NobodyYet(form) => report::nobody_yet(&form),
    })
}

fn confirm_erasure(kept: &[Kept], person: Option<UserId>) -> Outgoing {
    let mut question = Outgoing::new(keep::for_an_admin(kept, person.is_some()));
    question.text.paragraph(fixed("admin-keep-confirm"));
    let anyway = |it| Button::new(fixed("admin-button-erase-anyway"), it).toned(Tone::Danger);
    question.buttons = match person {
        None => Vec::from_iter(
            kept.iter()
                .map(|it| anyway(Action::EraseKept(it.id.clone()))),
        ),
        Some(user) => vec![
            anyway(Action::ErasePerson(user.clone(), Some(kept.len()))),
            Button::new(
                fixed("admin-button-erase-the-rest"),
                Action::ErasePerson(user, None),
            ),
        ],
    };
    question
}

pub fn regulated(form: &Form, field: &str) -> Text {
    say!("invitation-regulated", title = title(form), field = field)
}

/// Shows the list under the text, and attaches it whole if it has to be cut.
pub fn with_list(mut text: Text, list: String, file_name: &str) -> Outgoing {
    let shown: String = list.chars().take(LIST_SHOWN).collect();
    let is_whole = shown.len() == list.len();
    text.line(Span::Block(shown));
    match is_whole {
        true => Outgoing::new(text),
        false => Outgoing::new(text).file(file_name, list.into_bytes()),
    }
}

fn ineligible(title: Text, why: refusal::Ineligible) -> Text {
    use refusal::Ineligible::*;
    match why {
        AlreadySubmitted(id) => {
            say!(
                "invitation-already-submitted",
                title = title,
                reference = id.0
            )
        }
        CoolingDown(until) => {
            say!(
                "invitation-cooling-down",
                title = title,
                moment = moment(&until)
            )
        }
        TooManyOpen => say!("invitation-too-many-open", limit = limits::OPEN_FORMS),
    }
}

fn wrong_status(state: &QualificationState) -> Text {
    let status = state.status.as_str();
    match (state.status, state.decision.as_ref().map(|it| &it.by)) {
        (Status::Invited | Status::Draft, _) => say!("notice-not-submitted"),
        (Status::Submitted, _) => say!("notice-waiting-for-review"),
        (Status::Cancelled, _) if state.submission.is_some() => say!("notice-withdrawn"),
        (Status::Cancelled, _) => say!("notice-cancelled"),
        (_, Some(by)) => say!(
            "notice-already-decided-by",
            status = status,
            person = step_taker(state, by)
        ),
        (_, None) => say!("notice-already-decided", status = status),
    }
}
