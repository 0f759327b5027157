//! The open question in words.

use super::{answers, remark::quoted};
use crate::{
    chat::Text,
    form::{Item, Slot},
    interview::{
        controls,
        view::{InterviewView, is_settled},
    },
    plain, say,
    state::{Doubt, Offer, OfferReason, Question},
    value::{ChoiceOption, FileRules, Kind, Value},
    wording::{
        catalogue::fixed,
        interview::{excerpt, label, refusal},
        phrase::{self, title},
    },
};

const VALUE_LENGTH: usize = 300;

pub fn open_question(view: InterviewView<'_>) -> Text {
    match &view.conversation.question {
        Some(Question::Field { slot }) => match (view.pressing_offer(slot), view.item(slot)) {
            (Some(pressing), _) => offer(view, slot, pressing).into(),
            (None, item) => item.map(|item| field(view, item)).unwrap_or_default(),
        },
        Some(Question::Doubt { slot, doubt: why }) => doubt(view, slot, why).into(),
        Some(Question::AssignEarlyMessage { .. }) => early_message(view).unwrap_or_default().into(),
        Some(Question::Cancel { .. }) => say!("question-cancel", title = title(view.form)),
        Some(Question::Language { .. }) => say!("question-language"),
        Some(Question::Previous) => answers::previous(view),
        Some(Question::Summary) => {
            let mut text = say!("question-summary");
            text.paragraph(answers::summary(view));
            text
        }
        Some(question) => for_model(view, question).into(),
        None => Text::default(),
    }
}

/// Built from the form alone, never from the reply that the person sees, which may show private
/// answers.
pub fn for_model(view: InterviewView<'_>, question: &Question) -> String {
    match (question, question.slot().and_then(|slot| view.item(slot))) {
        (_, Some(item)) if item.field.is_private() => String::new(),
        (_, Some(item)) => {
            let asked = view.progress.evaluation.masked_question(item);
            // An offer's words are the person's, so they are told only if a model may read those.
            let offer = view.pressing_offer(item.slot).filter(|offer| {
                let mut recent = view.conversation.recent.iter();
                recent.any(|(id, _)| Some(id) == offer.evidence.message.as_ref())
            });
            match (question, offer) {
                (Question::Field { slot }, Some(offer)) => {
                    format!("{asked} {}", which(view, slot, offer))
                }
                _ => asked,
            }
        }
        (Question::AddAnother { group }, _) => {
            let count = view.group(group).map_or(0, |it| view.entry_count(it));
            plain!(
                "question-add-another",
                group = view.group(group).map_or("", |it| &it.label),
                count = count
            )
        }
        (Question::WhatToChange, _) => plain!("question-what-to-change"),
        (Question::Summary, _) => plain!("question-summary"),
        _ => String::new(),
    }
}

fn field(view: InterviewView<'_>, item: &Item<'_>) -> Text {
    let (slot, mut text) = (item.slot, Text::default());
    if let Some(refused) = view.progress.refusal_of(slot) {
        let reason = refusal::answer(&item.field.kind, refused);
        text.line(plain!(
            "refusal-about",
            field = quoted(&view.title(slot)),
            reason = reason
        ));
    }
    if let Some((_, index)) = &slot.entry {
        text.line(Text::strong(label::entry(&item.group.entry_label, *index)));
    }
    let words = view.progress.evaluation.question(item);
    let (done, total) = view.asked_counts();
    text.line(match is_settled(item) {
        true => words,
        false => plain!(
            "question-numbered",
            question = words.trim_end(),
            number = done + 1,
            total = total
        ),
    });
    if item.field.is_private() && !matches!(item.field.kind, Kind::File(_)) {
        text.line(fixed("question-private"));
    }
    if let Some(value) = view.shown(slot) {
        text.line(plain!("question-current", value = shown(&value)));
    }
    if let Some(offer) = view
        .offer(slot)
        .filter(|it| it.reason == OfferReason::Suggestion)
        && let Some(value) = offer.candidates.first()
    {
        let (quote, value) = (
            quoted(&offer.evidence.quote),
            quoted(&view.show(slot, value)),
        );
        text.line(plain!("question-suggestion", quote = quote, value = value));
    }
    if item.field.kind == Kind::Person {
        text.line(match view.state.person().platform.capabilities().members {
            true => fixed("question-person"),
            false => fixed("question-person-by-name"),
        });
    }
    if let Kind::File(rules) = &item.field.kind {
        text.line(file_rules(rules));
    }
    if let Some(rating) = &item.field.rating {
        for (value, label) in [
            (rating.min, &rating.min_label),
            (rating.max, &rating.max_label),
        ] {
            if let Some(label) = label {
                text.line(plain!("question-rating-end", value = value, label = label));
            }
        }
    }
    if let Kind::Ranking(options) = item.kind() {
        text.line(ranking(view, item, options));
    }
    text
}

/// The list keeps its numbers as options are placed, so that typed numbers always mean the same.
fn ranking(view: InterviewView<'_>, item: &Item<'_>, options: &[ChoiceOption]) -> Text {
    let placed = view.conversation.ranked.iter();
    let placed = placed.filter_map(|it| {
        Some(
            item.field
                .kind
                .options()
                .get(usize::from(*it))?
                .value
                .clone(),
        )
    });
    let placed = Vec::from_iter(placed);
    let mut text = Text::default();
    for (number, option) in (1..).zip(options) {
        text.line(format!("({number}) {}", option.label));
    }
    text.line(match placed.is_empty() {
        true => plain!("question-ranking"),
        false => plain!(
            "question-ranking-next",
            placed = view.show(item.slot, &Value::Ranking(placed))
        ),
    });
    text
}

fn file_rules(rules: &FileRules) -> String {
    let (count, size) = (rules.max_files, refusal::size(rules.max_size));
    let mut types = Vec::from_iter(rules.accept.iter().map(|it| it.to_uppercase()));
    let last = types.pop();
    let others = (!types.is_empty()).then(|| types.join(", "));
    match either(others.into_iter().chain(last)) {
        Some(types) => plain!(
            "question-attach-types",
            count = count,
            types = types,
            size = size
        ),
        None => plain!("question-attach", count = count, size = size),
    }
}

fn offer(view: InterviewView<'_>, slot: &Slot, offer: &Offer) -> String {
    let first = match offer.candidates.as_slice() {
        [first, ..] if offer.reason == OfferReason::WrongWeekday => first,
        [only] => only,
        _ => return which(view, slot, offer),
    };
    let (field, quote) = (view.title(slot), quoted(&offer.evidence.quote));
    let (new, together) = (shown(&view.show(slot, first)), view.offered_with(slot));
    let added = view
        .value(slot)
        .and_then(|old| answers::added_files(old, first));
    match (offer.reason, added, view.shown(slot)) {
        (OfferReason::WrongWeekday, ..) => plain!(
            "question-wrong-weekday",
            field = field,
            quote = quote,
            date = new
        ),
        _ if together.len() > 1 => {
            let lines = together.iter().map(|(slot, value)| {
                let (field, new) = (view.title(slot), shown(&view.show(slot, value)));
                match view.shown(slot).map(|it| shown(&it)) {
                    Some(old) => plain!(
                        "question-reading-change",
                        field = field,
                        old = old,
                        new = new
                    ),
                    None => answers::line(&field, &new),
                }
            });
            lines.fold(plain!("question-reading"), |text, line| text + "\n" + &line)
        }
        (_, Some(added), _) => plain!("question-add-file", field = field, name = shown(&added)),
        (OfferReason::Partial, ..) => plain!(
            "question-partial",
            field = field,
            quote = quote,
            value = new
        ),
        (.., Some(old)) => replace(&field, &old, &new),
        _ if !first.files().is_empty() => plain!("question-use-file", field = field, name = new),
        _ => plain!("question-did-you-mean", field = field, value = new),
    }
}

fn which(view: InterviewView<'_>, slot: &Slot, offer: &Offer) -> String {
    let values = either(
        offer
            .candidates
            .iter()
            .map(|it| controls::candidate(view, slot, offer, it)),
    )
    .unwrap_or_default();
    plain!("question-which", field = view.title(slot), values = values)
}

fn replace(field: &str, old: &str, new: &str) -> String {
    let (old, new) = (shown(old), shown(new));
    plain!("question-replace", field = field, old = old, new = new)
}

fn doubt(view: InterviewView<'_>, slot: &Slot, doubt: &Doubt) -> String {
    let (field, value) = (
        view.title(slot),
        &quoted(&view.shown(slot).unwrap_or_default()),
    );
    let reason = match doubt {
        Doubt::NameInAddress { name, typed, .. } => plain!(
            "question-doubt-name",
            name = name,
            value = value,
            typed = typed
        ),
        Doubt::MailDomain { .. } => plain!("question-doubt-typo", value = value),
        Doubt::Warning { message } => view.form.rule_message(message).to_owned(),
        Doubt::Model { remark, .. } => format!("💬 {remark}\n"),
        Doubt::Weekday => plain!("question-doubt-weekday"),
    };
    let question = match (doubt.fix().map(|fix| view.show(slot, &fix)), doubt) {
        (Some(fix), Doubt::Model { .. }) => replace(&field, value, &fix),
        (Some(fix), _) => plain!("question-doubt-fix", fix = fix),
        (None, _) => plain!("question-doubt-keep", value = value, field = field),
    };
    let space = if reason.ends_with('\n') { "" } else { " " };
    format!("{reason}{space}{question}")
}

fn early_message(view: InterviewView<'_>) -> Option<String> {
    let held = view.conversation.held.front()?;
    let question = match held.is_reply {
        true => plain!("question-place-reply", message = quoted(&held.text)),
        false => plain!("question-place", message = quoted(&held.text)),
    };
    Some(match view.conversation.held.len() - 1 {
        0 => question,
        more => plain!("question-more-waiting", question = question, waiting = more),
    })
}

fn shown(value: &str) -> String {
    excerpt(value, VALUE_LENGTH)
}

fn either(items: impl Iterator<Item = String>) -> Option<String> {
    phrase::either(&Vec::from_iter(items.map(|it| shown(&it))))
}
