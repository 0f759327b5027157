//! A question whose answer is a member. The platform has already found whom the input names.

use super::Heard;
use crate::{
    chat::{Person, Reply},
    form::Slot,
    interview::{
        intent::Intent,
        proposal::Proposal,
        reader::{self, MessageKind},
        report::Remark,
        view::InterviewView,
        words::{bare, is_phrase},
    },
    state::{Evidence, Origin, Question},
    value::{Ambiguity, Kind, Reading, Value, ValueRefusal},
};

/// With more matches than this, the person is asked to narrow them down.
const MAX_OFFERED: usize = 10;

fn asked(view: InterviewView<'_>) -> Option<&Slot> {
    let is_own_question = matches!(view.conversation.question, Some(Question::Field { .. }));
    let item = view
        .focus()
        .filter(|it| is_own_question && it.field.kind == Kind::Person)?;
    Some(item.slot)
}

pub fn picked(view: InterviewView<'_>, reply: Reply, found: &[Person]) -> Option<Intent> {
    let slot = asked(view).filter(|_| matches!(reply, Reply::Menu(_)))?;
    let (reading, quote) = match found {
        [person] => (
            Reading::sure(Value::Person(person.into())),
            person.name.clone(),
        ),
        _ => (
            Reading::Unreadable(ValueRefusal::NotUnderstood),
            String::new(),
        ),
    };
    let evidence = Evidence {
        source: Origin::Tapped,
        quote,
        message: None,
    };
    Some(Intent::Save(vec![Proposal::deliberate(
        slot, reading, evidence,
    )]))
}

/// One match is stored if the message is just their name, mention or address. Any other is offered.
pub fn named(heard: &Heard<'_>) -> Option<Intent> {
    let Heard {
        view,
        id,
        text,
        reader,
        found,
        ..
    } = heard;
    let slot = asked(*view).filter(|_| !found.is_empty())?;
    let is_address = Kind::Email.read(bare(text), view.context).is_sure();
    let candidates = Vec::from_iter(found.iter().map(|it| Value::Person(it.into())));
    let reading = match found {
        [only] if is_address || is_phrase(text.trim_start_matches('@'), &only.name) => {
            Reading::sure(Value::Person(only.into()))
        }
        // "Help" and "Hi" begin some names too.
        _ if !matches!(
            reader.intent(),
            MessageKind::Statement | MessageKind::Question
        ) =>
        {
            return None;
        }
        _ if found.len() > MAX_OFFERED => return Some(Intent::Say(Remark::TooManyPeople)),
        _ => Reading::Unsure {
            candidates,
            why: Ambiguity::NearMiss,
        },
    };
    Some(Intent::Save(vec![Proposal::deliberate(
        slot,
        reading,
        reader::typed(id, text),
    )]))
}
