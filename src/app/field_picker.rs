//! Choosing the fields that a form is sent back for.

use super::{review_post::Audience, work::Case};
use crate::{
    chat::{Action, Button, Menu, MenuOption, Outgoing, ReviewStep, Tone},
    form::Slot,
    value::Kind,
    wording::{label, review},
};

pub(super) fn picked_slots(case: &Case, audience: Audience, picked: &[u16]) -> Vec<Slot> {
    let fields = returnable(case, audience);
    let slot = |pick: &u16| Some(fields.get(usize::from(*pick))?.0.clone());
    picked.iter().filter_map(slot).collect()
}

/// The fields that can be sent back, with their labels. Picks are indexes into this list, which
/// cannot change while a revision waits. Fields that only some reviewers may know of come last, so
/// that an index means the same to every reviewer.
fn returnable(case: &Case, audience: Audience) -> Vec<(Slot, String)> {
    let (form, state) = (case.interview.form(), case.state());
    let today = form.today(state.submitted_at.unwrap_or(state.active_at));
    let evaluation = form.evaluate(&state.answers, today);
    let asked = evaluation
        .items()
        .filter(|item| !matches!(item.field.kind, Kind::Computed));
    let mut asked: Vec<_> = asked
        .filter(|item| audience.may_know_of(form, &item.slot))
        .collect();
    asked.sort_by_key(|item| item.field.presence_is_private);
    asked
        .into_iter()
        .map(|item| (item.slot.clone(), review::field_name(form, &item.slot)))
        .collect()
}

/// One menu where that holds every field; otherwise pages, with the picks carried along.
pub(super) fn picker(case: &Case, audience: Audience, page: u16, picked: Vec<u16>) -> Outgoing {
    let action = |step| Action::Review(case.id(), case.state().revision(), step);
    let options = (0..)
        .zip(returnable(case, audience))
        .map(|(pick, (_, label))| MenuOption { pick, label });
    let options: Vec<MenuOption> = options.collect();
    let pages: Vec<&[MenuOption]> = options.chunks(Menu::MAX_OPTIONS).collect();
    let Some(shown) = pages.get(usize::from(page)) else {
        return Outgoing::new(review::nothing_to_return());
    };
    let chosen = options
        .iter()
        .filter(|option| picked.contains(&option.pick));
    let chosen: Vec<&str> = chosen.map(|option| option.label.as_str()).collect();
    let mut message = Outgoing::new(review::pick_fields(&chosen, ReviewStep::MAX_PICKS));
    message.menus.push(Menu {
        placeholder: label::fields_to_change().to_owned(),
        action: action(match pages.len() {
            1 => ReviewStep::Return(Vec::new()),
            _ => ReviewStep::Pick(page, picked.clone()),
        }),
        options: shown.to_vec(),
        max_picks: shown.len().min(ReviewStep::MAX_PICKS),
    });
    if pages.len() > 1 {
        let next = (page + 1) % pages.len() as u16;
        let more = Button::new(
            label::more(),
            action(ReviewStep::Pick(next, picked.clone())),
        );
        message = message.button(more);
    }
    if !picked.is_empty() {
        let write = Button::new(label::write_the_note(), action(ReviewStep::Return(picked)));
        message = message.button(write.toned(Tone::Primary));
    }
    message
}
