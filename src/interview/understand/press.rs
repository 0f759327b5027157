//! What a button or a menu's picks mean at the open question.

use super::{early, picks::on_field};
use crate::{
    chat::Reply,
    form::Slot,
    interview::{
        controls,
        intent::Intent,
        proposal::Proposal,
        reader::{self, Control},
        report::Remark,
        target::{ChangeTarget, targets},
        view::{InterviewView, is_given_in_words, is_text},
    },
    state::{Doubt, Evidence, Origin, Question},
    value::{Kind, Reading},
};

/// What the audit log calls a press.
pub fn label(view: InterviewView<'_>, reply: Reply, picks: &[u16]) -> Option<String> {
    controls::label(view, reply).or_else(|| {
        let options = controls::options(view).into_iter();
        let picked = options.filter_map(|it| picks.contains(&it.pick).then_some(it.label));
        picked.reduce(|first, second| format!("{first}, {second}"))
    })
}

/// `text` is what was typed into a private question's dialog, and is the answer whatever it looks like.
pub fn tapped(
    view: InterviewView<'_>,
    reply: Reply,
    picks: &[u16],
    label: &str,
    text: Option<&str>,
) -> Vec<Intent> {
    let evidence = |source, quote: &str| Evidence {
        source,
        quote: quote.to_owned(),
        message: None,
    };
    let (Reply::Private, Some(text), Some(item)) = (reply, text.map(str::trim), view.focus())
    else {
        return intents(view, reply, picks, evidence(Origin::Tapped, label));
    };
    let reading = match item.kind() {
        kind if !is_given_in_words(kind) => return Vec::new(),
        kind if is_text(kind) => kind.read(text, view.context),
        kind => reader::read_value(kind, text, view.context),
    };
    vec![Intent::Save(vec![Proposal::deliberate(
        item.slot,
        reading,
        evidence(Origin::Typed, text),
    )])]
}

pub fn intents(
    view: InterviewView<'_>,
    reply: Reply,
    picks: &[u16],
    evidence: Evidence,
) -> Vec<Intent> {
    let intents = match (&view.conversation.question, reply) {
        (None, _) => None,
        (Some(Question::Previous), Reply::Yes) => Some(vec![Intent::TakePrevious]),
        (Some(Question::Previous), Reply::No | Reply::Change) => {
            Some(vec![Intent::TakePrevious, Intent::Steer(Control::Change)])
        }
        (_, Reply::Back) => Some(vec![Intent::Steer(Control::Back)]),
        (_, Reply::Skip) => Some(vec![Intent::Steer(Control::Skip)]),
        (_, Reply::Change) => Some(vec![Intent::Steer(Control::Change)]),
        (_, Reply::Edit(index)) => {
            let target = targets(view).into_iter().nth(index.into());
            // The list may have shifted since the page was drawn, and this must never remove an entry.
            let field = target.filter(|it| matches!(it, ChangeTarget::Field(_)));
            field.map(|it| vec![Intent::Change(it)])
        }
        (_, Reply::Later) => Some(vec![Intent::Postpone]),
        (_, Reply::Page(page)) => Some(vec![Intent::TurnPage(page)]),
        (Some(Question::Cancel { .. }), Reply::No) => Some(Vec::new()),
        (Some(Question::AssignEarlyMessage { .. }), _) => early::assign(view, reply),
        (Some(Question::Field { slot }), _) => match on_offer(view, slot, reply) {
            Some(intent) => Some(vec![intent]),
            None => view
                .item(slot)
                .and_then(|item| on_field(view, item, reply, picks, evidence)),
        },
        (Some(question), _) => on_other(view, question, reply, picks, evidence).map(|it| vec![it]),
    };
    intents.unwrap_or_else(|| vec![Intent::Say(Remark::StaleButton)])
}

fn on_other(
    view: InterviewView<'_>,
    question: &Question,
    reply: Reply,
    picks: &[u16],
    evidence: Evidence,
) -> Option<Intent> {
    let target = |index: u16| targets(view).into_iter().nth(index.into());
    Some(match (question, reply) {
        (Question::Summary, Reply::Submit) => Intent::Steer(Control::Submit),
        (Question::Summary, Reply::Yes) => Intent::ApproveSummary,
        (Question::Summary, Reply::No) => Intent::Steer(Control::Change),
        (Question::Language { .. }, Reply::Pick(index)) => {
            Intent::SetLanguage(*view.form.languages.get(usize::from(index))?)
        }
        (Question::Cancel { .. }, Reply::Yes) => Intent::Cancel,
        (Question::AddAnother { group }, Reply::Yes) => {
            Intent::Change(ChangeTarget::AddEntry(group.clone()))
        }
        (Question::AddAnother { group }, Reply::No) => Intent::CloseEntries(group.clone()),
        (Question::WhatToChange, Reply::Pick(index)) => Intent::Change(target(index)?),
        (Question::WhatToChange, Reply::Menu(_)) => Intent::Change(target(*picks.first()?)?),
        (Question::Doubt { slot, doubt }, _) => match (reply, doubt.fix()) {
            (Reply::Yes, Some(fix)) => {
                // The reviewer's evidence stays the person's own words, and an edit still finds it.
                let given = view.state.evidence.get(slot);
                let evidence = Evidence {
                    source: Origin::Tapped,
                    ..given.map_or(evidence, |it| Evidence::clone(it))
                };
                let proposal = Proposal::deliberate(slot, Reading::sure(fix), evidence);
                match doubt {
                    Doubt::Model { .. } => Intent::Save(vec![proposal]),
                    _ => Intent::Amend {
                        proposal,
                        releases: None,
                    },
                }
            }
            (Reply::KeepMine, _) | (Reply::Yes, None) | (Reply::No, Some(_)) => {
                Intent::Keep(slot.clone())
            }
            (Reply::No, None) => Intent::Steer(Control::Change),
            _ => return None,
        },
        _ => return None,
    })
}

fn on_offer(view: InterviewView<'_>, slot: &Slot, reply: Reply) -> Option<Intent> {
    let offer = view.offer(slot)?;
    let is_boolean = matches!(view.field(slot)?.kind, Kind::Boolean);
    let index = match reply {
        Reply::Yes | Reply::No if is_boolean && !offer.reason.interrupts() => return None,
        Reply::Offered(index) => usize::from(index),
        Reply::Yes | Reply::UseAsTyped => 0,
        Reply::No => return Some(Intent::RefuseOffer(slot.clone())),
        _ => return None,
    };
    (index < offer.candidates.len()).then(|| Intent::AcceptOffer(slot.clone(), index))
}
