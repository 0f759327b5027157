//! A press at a field's own question: an option, a rating, a place in a ranking, or a yes.

use crate::{
    chat::{Menu, Reply},
    form::Item,
    interview::{
        controls, intent::Intent, proposal::Proposal, reader, report::Remark, view::InterviewView,
    },
    state::{DialogueEvent, Evidence},
    value::{Kind, Reading, Value},
};

pub fn on_field(
    view: InterviewView<'_>,
    item: &Item<'_>,
    reply: Reply,
    picks: &[u16],
    mut evidence: Evidence,
) -> Option<Vec<Intent>> {
    let (slot, kind) = (item.slot, &item.field.kind);
    let so_far = |event| {
        Some(vec![
            Intent::Note(event),
            Intent::TurnPage(view.conversation.page),
        ])
    };
    let value = match (kind, reply) {
        (_, Reply::KeepMine) if item.value.is_some() => {
            return Some(vec![Intent::Keep(slot.clone())]);
        }
        (_, Reply::Private) => return Some(vec![Intent::Say(Remark::TypeItHere)]),
        (Kind::Boolean, Reply::Yes | Reply::No) => Value::Boolean(reply == Reply::Yes),
        (Kind::Consent, Reply::Agree) => Value::Consent,
        (Kind::Integer(_), Reply::Pick(index)) => {
            Value::Integer(item.field.rating.as_ref()?.min.checked_add(index.into())?)
        }
        (Kind::Choice(_), Reply::Pick(index)) => reader::picked(kind, &[index])?,
        (Kind::Ranking(all), Reply::Pick(_) | Reply::Menu(_)) => {
            let (options, is_whole) = ranked(view, reply, picks);
            if !is_whole {
                return so_far(DialogueEvent::Ranked { options });
            }
            let ranked = options.iter().filter_map(|it| all.get(usize::from(*it)));
            let offered = ranked.filter(|it| item.kind().options().contains(it));
            let value = Value::Ranking(offered.map(|it| it.value.clone()).collect());
            evidence.quote = view.show(slot, &value);
            value
        }
        (Kind::MultiChoice(_), Reply::Menu(menu))
            if item.kind().options().len() > Menu::MAX_OPTIONS =>
        {
            return so_far(DialogueEvent::Picked {
                options: gathered(view, menu, picks)?,
            });
        }
        // A page's tick boxes come all at once, beside Done.
        (Kind::MultiChoice(_), Reply::Done) => {
            let gathered = Vec::from_iter(view.conversation.picks.iter().copied());
            let Some(value) =
                reader::picked(kind, if picks.is_empty() { &gathered } else { picks })
            else {
                return Some(vec![Intent::Say(Remark::NothingPicked)]);
            };
            evidence.quote = view.show(slot, &value);
            value
        }
        (_, Reply::Menu(_)) => reader::picked(kind, picks)?,
        _ => return None,
    };
    let proposal = Proposal::deliberate(slot, Reading::sure(value), evidence);
    Some(vec![Intent::Save(vec![proposal])])
}

/// The ranking with this pick placed next, and whether it is whole. The last option places itself.
fn ranked(view: InterviewView<'_>, reply: Reply, picks: &[u16]) -> (Vec<u16>, bool) {
    let unplaced = controls::options(view).into_iter().map(|it| it.pick);
    let (next, rest): (Vec<u16>, Vec<u16>) =
        unplaced.partition(|it| reply == Reply::Pick(*it) || picks.first() == Some(it));
    let is_whole = rest.len() <= 1;
    let last = if is_whole { rest } else { Vec::new() };
    (
        [view.conversation.ranked.clone(), next, last].concat(),
        is_whole,
    )
}

/// A menu's picks replace its earlier ones, and leave those of the other menus.
fn gathered(view: InterviewView<'_>, menu: u16, picks: &[u16]) -> Option<Vec<u16>> {
    let options = Vec::from_iter(controls::options(view).iter().map(|it| it.pick));
    let own = options.chunks(Menu::MAX_OPTIONS).nth(menu.into())?;
    let others = view
        .conversation
        .picks
        .iter()
        .filter(|it| !own.contains(it));
    Some(
        others
            .chain(picks.iter().filter(|it| own.contains(it)))
            .copied()
            .collect(),
    )
}
