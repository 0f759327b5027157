//! A report's remarks in words.

use super::answers;
use crate::{
    chat::Text,
    form::Slot,
    interview::{controls::language_name, report::Remark, view::InterviewView},
    plain, say,
    state::Refusal,
    value::Kind,
    wording::{
        interview::{excerpt, label, refusal},
        phrase::title,
    },
};

const QUOTE_LENGTH: usize = 80;

pub fn quoted(words: &str) -> String {
    excerpt(words, QUOTE_LENGTH)
}

pub fn words(view: InterviewView<'_>, team: &str, remark: &Remark) -> Text {
    let about = |name: &str, reason| plain!("refusal-about", field = quoted(name), reason = reason);
    let help = |slot| Some(view.field(slot)?.help.as_deref()?.trim());
    Text::from(match remark {
        Remark::Status { with_answers } => {
            let (done, total) = view.counts();
            let mut text = say!(
                "interview-progress",
                title = title(view.form),
                done = done,
                total = total
            );
            if *with_answers {
                text.line(answers::summary(view));
            }
            return text;
        }
        Remark::Help(slot) => match slot.as_ref().and_then(help) {
            Some(help) => format!("{help}\n\n{}", plain!("interview-help")),
            None => plain!("interview-help"),
        },
        Remark::Explanation(Some(slot)) => help(slot).map(str::to_owned).unwrap_or_else(|| {
            let field = view.field(slot).map_or(&slot.field, |it| &it.label);
            plain!("interview-no-explanation", field = field, team = team)
        }),
        Remark::Explanation(None) => plain!("interview-cannot-answer", team = team),
        Remark::FromModel(words) => format!("💬 {words}"),
        Remark::PersonAsked => plain!("interview-person-asked", team = team),
        Remark::LanguageSet => plain!(
            "interview-language-set",
            language = language_name(view.form.language)
        ),
        Remark::NotAnOptionButOther => plain!("refusal-not-an-option-but-other"),
        Remark::Mandatory => plain!("refusal-mandatory"),
        Remark::TooManyPeople => plain!("refusal-too-many-people"),
        Remark::Ready => plain!("interview-ready"),
        Remark::TypeItHere => plain!("interview-type-it-here"),
        Remark::Postponed(slot) => plain!("interview-postponed", field = view.title(slot)),
        Remark::MessagePostponed => plain!("interview-message-postponed"),
        Remark::Removed(group, index) => {
            let entry = label::entry(view.entry_label(group), *index);
            plain!("interview-removed", entry = entry)
        }
        Remark::Unchanged(slot) => plain!("interview-unchanged", field = view.title(slot)),
        Remark::FileKept(name) => plain!("interview-file-kept", name = quoted(name)),
        Remark::Refused {
            slot,
            why,
            was_asked,
        } => match reason(view, slot, why) {
            Some(reason) if *was_asked => reason,
            Some(reason) => about(&view.title(slot), reason),
            None => plain!("refusal-not-applicable", field = view.title(slot)),
        },
        Remark::Stuck { required: true } => plain!("refusal-stuck-required"),
        Remark::Stuck { required: false } => plain!("refusal-stuck-optional"),
        Remark::FileRefused {
            name,
            slot,
            problem,
        } => {
            let reason = view
                .field(slot)
                .map(|it| refusal::problem(&it.kind, problem));
            about(name, reason.unwrap_or_default())
        }
        Remark::FileTooLarge(name) => plain!("refusal-file-too-large", name = quoted(name)),
        Remark::FileLost(name) => plain!("refusal-file-lost", name = quoted(name)),
        Remark::FileUnwanted(name) => plain!("refusal-file-unwanted", name = quoted(name)),
        Remark::OutOfTurn { text, is_reply } => match is_reply {
            true => plain!("refusal-earlier-reply", message = quoted(text)),
            false => plain!("refusal-came-early", message = quoted(text)),
        },
        Remark::EditNotRead(slot) => plain!("refusal-edit-not-read", field = view.title(slot)),
        Remark::NotFinished(left) => plain!("refusal-not-finished", count = *left),
        Remark::ConsentNeeded if view.state.is_mandatory(view.form) => {
            plain!("refusal-consent-needed-mandatory")
        }
        Remark::ConsentNeeded => plain!("refusal-consent-needed"),
        Remark::Forwarded => plain!("refusal-forwarded"),
        Remark::NotFollowed => plain!("refusal-not-followed"),
        Remark::NothingBefore => plain!("refusal-nothing-before"),
        Remark::NothingChanged => plain!("refusal-nothing-changed"),
        Remark::NothingElseToAsk => plain!("refusal-nothing-else"),
        Remark::NothingPicked => plain!("refusal-pick-something"),
        Remark::NothingToChange => plain!("refusal-nothing-to-change"),
        Remark::NothingToSkip => plain!("refusal-nothing-to-skip"),
        Remark::StaleButton => plain!("refusal-stale"),
        Remark::UnsureOfAnswer => plain!("refusal-unsure"),
    })
}

/// `None` where the field does not apply.
fn reason(view: InterviewView<'_>, slot: &Slot, why: &Refusal) -> Option<String> {
    let (kind, help) = (view.kind(slot)?, &view.field(slot)?.help);
    Some(match why {
        Refusal::Invalid(problem) => {
            let reason = refusal::problem(kind, problem);
            match (kind.example(view.context), help) {
                (Some(_), _) if matches!(kind, Kind::Boolean | Kind::Consent) => reason,
                (Some(example), _) => {
                    plain!("refusal-with-example", reason = reason, example = example)
                }
                (None, Some(help)) => format!("{reason} {}", help.trim()),
                (None, None) => reason,
            }
        }
        Refusal::Breaks(refused) => refusal::answer(kind, refused),
        Refusal::Fixed => plain!("refusal-fixed"),
        Refusal::Required => plain!("refusal-required"),
        Refusal::TooManyEntries(max) => plain!("refusal-too-many-entries", count = *max),
        _ => return None,
    })
}
