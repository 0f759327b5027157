//! The open question's buttons and menu, as data. `render` draws them, and `understand` reads them.

use super::{agenda, target::targets, view::InterviewView};
use crate::{
    chat::{Menu, MenuOption, Reply},
    form::{Item, Slot},
    plain,
    state::{Offer, OfferReason, Question},
    text::Language,
    value::{ChoiceOption, Kind, Value},
    wording::{catalogue::fixed, interview::excerpt},
};

/// More options than this go into a menu.
const MAX_OPTION_BUTTONS: usize = 6;
pub const OPTIONS_PER_PAGE: usize = 4 * Menu::MAX_OPTIONS;
/// Fits a phone's screen, and every platform's limit with room for a verb.
pub const SHORT_LABEL: usize = 40;

/// The least needed come last. `is_stuck` adds Later to a required question.
pub fn buttons(view: InterviewView<'_>, is_stuck: bool) -> Vec<Reply> {
    let back = || agenda::can_go_back(view).then_some(Reply::Back);
    let buttons = match (&view.conversation.question, view.focus()) {
        (Some(Question::Field { slot }), Some(item)) => {
            return match view.pressing_offer(slot) {
                Some(offer) => offer_buttons(view, slot, offer),
                None => field_buttons(view, item, is_stuck).chain(back()).collect(),
            };
        }
        (Some(Question::Field { .. }) | None, _) => [None; 3],
        (Some(Question::Doubt { doubt, .. }), _) => {
            let mend = doubt.fix().map_or(Reply::Change, |_| Reply::Yes);
            [Some(mend), Some(Reply::KeepMine), None]
        }
        (Some(Question::AddAnother { .. }), _) => [Some(Reply::Yes), Some(Reply::No), back()],
        (Some(Question::AssignEarlyMessage { interrupted }), _) => [
            view.continued().map(|_| Reply::AddToPrevious),
            interrupted.as_ref().map(|_| Reply::UseAsAnswer),
            Some(Reply::Discard),
        ],
        (Some(Question::Cancel { .. }), _) => [Some(Reply::Yes), Some(Reply::No), None],
        (Some(Question::WhatToChange), _) => [
            next_page(view, targets(view).len()),
            Some(Reply::Back),
            None,
        ],
        (Some(Question::Language { .. }), _) => {
            return picks(view).into_iter().chain([Reply::Back]).collect();
        }
        (Some(Question::Previous), _) => [Some(Reply::Yes), Some(Reply::Change), None],
        (Some(Question::Summary), _) => [Some(Reply::Submit), Some(Reply::Change), None],
    };
    buttons.into_iter().flatten().collect()
}

fn field_buttons(
    view: InterviewView<'_>,
    item: &Item<'_>,
    is_stuck: bool,
) -> impl Iterator<Item = Reply> {
    let waiting = view.offer(item.slot).map(|offer| match offer.reason {
        OfferReason::AsTyped => Reply::UseAsTyped,
        _ => Reply::Offered(0),
    });
    let can_keep = item.value.is_some() && view.progress.refusal_of(item.slot).is_none();
    let answers = match item.kind() {
        Kind::Boolean => vec![Reply::Yes, Reply::No],
        kind if has_menu(view) => {
            let count = options(view).len();
            let spans_menus = matches!(kind, Kind::MultiChoice(_)) && count > Menu::MAX_OPTIONS;
            let done = spans_menus.then_some(Reply::Done);
            done.into_iter().chain(next_page(view, count)).collect()
        }
        Kind::Choice(_) | Kind::Ranking(_) => picks(view),
        _ if item.field.rating.is_some() => picks(view),
        Kind::Consent => Vec::from_iter(item.value.is_none().then_some(Reply::Agree)),
        Kind::Person | Kind::File(_) => Vec::new(),
        _ => Vec::from_iter(item.field.is_private().then_some(Reply::Private)),
    };
    let way_out = match item.required {
        true => (is_stuck && view.progress.outstanding().nth(1).is_some()).then_some(Reply::Later),
        false => Some(Reply::Skip),
    };
    let keep = can_keep.then_some(Reply::KeepMine);
    waiting
        .into_iter()
        .chain(keep)
        .chain(answers)
        .chain(way_out)
}

fn offer_buttons(view: InterviewView<'_>, slot: &Slot, offer: &Offer) -> Vec<Reply> {
    let refuse = view.value(slot).map_or(Reply::No, |_| Reply::KeepMine);
    if lists_candidates(offer) {
        let candidates = (0..).take(offer.candidates.len()).map(Reply::Offered);
        candidates.chain([refuse]).collect()
    } else if view.offered_with(slot).len() > 1 {
        vec![Reply::Yes, Reply::No]
    } else {
        vec![Reply::Yes, refuse]
    }
}

/// Two members can have one name, and must not get one label.
pub fn candidate(view: InterviewView<'_>, slot: &Slot, offer: &Offer, value: &Value) -> String {
    let shown = view.show(slot, value);
    match value {
        Value::Person(person)
            if offer
                .candidates
                .iter()
                .any(|it| it != value && view.show(slot, it) == shown) =>
        {
            format!("{shown} ({})", person.id)
        }
        _ => shown,
    }
}

fn lists_candidates(offer: &Offer) -> bool {
    offer.candidates.len() > 1 || offer.reason == OfferReason::WrongWeekday
}

/// The page being shown, from 0, and how many there are.
pub fn page(view: InterviewView<'_>, options: usize) -> (usize, usize) {
    let pages = options.div_ceil(OPTIONS_PER_PAGE).max(1);
    (usize::from(view.conversation.page) % pages, pages)
}

fn next_page(view: InterviewView<'_>, options: usize) -> Option<Reply> {
    let (page, pages) = page(view, options);
    let next = u16::try_from((page + 1) % pages).ok();
    next.filter(|_| pages > 1).map(Reply::Page)
}

fn picks(view: InterviewView<'_>) -> Vec<Reply> {
    options(view)
        .iter()
        .map(|it| Reply::Pick(it.pick))
        .collect()
}

/// What can be picked now. An option's `pick` is its index among all of the field's options, so that
/// a button keeps its meaning when another answer takes some of them away.
pub fn options(view: InterviewView<'_>) -> Vec<MenuOption> {
    fn numbered(labels: impl Iterator<Item = String>) -> Vec<MenuOption> {
        (0..=u16::MAX)
            .zip(labels)
            .map(|(pick, label)| MenuOption { pick, label })
            .collect()
    }
    let item = match (&view.conversation.question, view.focus()) {
        (Some(Question::WhatToChange), _) => {
            return numbered(targets(view).iter().map(|it| it.label(view)));
        }
        (Some(Question::Language { .. }), _) => {
            return numbered(view.form.languages.iter().map(|it| language_name(*it)));
        }
        (Some(Question::Field { .. }), Some(item)) => item,
        _ => return Vec::new(),
    };
    if let Some(rating) = &item.field.rating {
        return numbered((rating.min..=rating.max).map(|it| it.to_string()));
    }
    let mut offered = item.kind().options().iter().peekable();
    let all = (0..=u16::MAX).zip(item.field.kind.options());
    let open = all.filter(|(pick, option)| {
        offered.next_if(|it| it.value == option.value).is_some()
            && !view.conversation.ranked.contains(pick)
    });
    open.map(|(pick, ChoiceOption { label, .. })| MenuOption {
        pick,
        label: label.clone(),
    })
    .collect()
}

/// In that language itself, or its code if the bot lacks it.
pub fn language_name(language: Language) -> String {
    match language.is_built_in() {
        true => language.speak(|| plain!("language-name")),
        false => language.to_string().to_uppercase(),
    }
}

/// Typing a button's label presses it. `None` for a reply that the open question has no words for.
pub fn label(view: InterviewView<'_>, reply: Reply) -> Option<String> {
    let slot = view.conversation.question.as_ref()?.slot();
    let short = |words: String| excerpt(&words, SHORT_LABEL);
    let offer = slot.and_then(|slot| view.pressing_offer(slot));
    let is_choosing = offer.is_some_and(lists_candidates)
        && matches!(view.conversation.question, Some(Question::Field { .. }));
    let words = match reply {
        Reply::Menu(_) => return None,
        Reply::Pick(index) => {
            return options(view)
                .into_iter()
                .find(|it| it.pick == index)
                .map(|it| it.label);
        }
        Reply::Offered(index) => {
            let all = view.offer(slot?)?;
            let value = candidate(view, slot?, all, all.candidates.get(usize::from(index))?);
            return Some(match offer {
                Some(_) => value,
                None => plain!("button-use", value = short(value)),
            });
        }
        Reply::AddToPrevious => {
            let field = short(view.title(view.continued()?.slot));
            return Some(plain!("button-add-to", field = field));
        }
        Reply::UseAsAnswer => {
            return Some(plain!("button-use-for", field = short(view.title(slot?))));
        }
        Reply::No if is_choosing => fixed("button-neither"),
        Reply::No => fixed("button-no"),
        Reply::Yes if view.conversation.question == Some(Question::Previous) => {
            fixed("button-nothing-changed")
        }
        Reply::Yes => fixed("button-yes"),
        Reply::Page(_) => fixed("button-more-options"),
        Reply::KeepMine => fixed("button-keep-mine"),
        Reply::UseAsTyped => fixed("button-use-as-typed"),
        Reply::Discard => fixed("button-discard"),
        Reply::Skip => fixed("button-skip"),
        Reply::Later => fixed("button-later"),
        Reply::Back => fixed("button-back"),
        Reply::Done => fixed("button-done"),
        Reply::Private => fixed("button-private"),
        Reply::Agree => fixed("button-agree"),
        Reply::Submit => fixed("button-submit"),
        Reply::Change | Reply::Edit(_) => fixed("button-change"),
    };
    Some(words.to_owned())
}

pub fn has_menu(view: InterviewView<'_>) -> bool {
    match (&view.conversation.question, view.focus().map(Item::kind)) {
        (Some(Question::WhatToChange), _) => true,
        (Some(Question::Field { .. }), Some(kind)) if !view.is_confirming() => {
            matches!(kind, Kind::MultiChoice(_)) || kind.options().len() > MAX_OPTION_BUTTONS
        }
        _ => false,
    }
}
