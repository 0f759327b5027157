//! Messages sent before the open question was shown, or in reply to an earlier one. They cannot be
//! taken as its answer, so they are held until the person says where they belong.

use super::{Heard, answers};
use crate::{
    chat::Reply,
    interview::{
        Timing,
        assistant::question_is_hidden_from_model,
        intent::Intent,
        proposal::{Confidence, Proposal},
        reader::{self, Control},
        report::Remark,
        view::{InterviewView, is_text},
    },
    state::{Conversation, DialogueEvent, Evidence, HeldMessage, Origin},
    value::{Kind, Reading, Value},
};

pub fn understand(heard: &Heard<'_>, timing: Timing) -> Intent {
    let Heard {
        view, text, reader, ..
    } = heard;
    let is_reply = timing == Timing::ReplyToEarlier;
    if reader.intent() == reader::MessageKind::Request(Control::Human) {
        return answers::ask_for_person(heard);
    }
    if let reader::MessageKind::Language(language) = reader.intent() {
        return Intent::SetLanguage(language);
    }
    let proposals = reader.answers().proposals;
    if !is_reply && !proposals.is_empty() && proposals.iter().all(|it| is_unmistakable(heard, it)) {
        return Intent::Save(proposals);
    }
    if reader.intent() == reader::MessageKind::Pleasantry
        && reader::yes_or_no(text, view.context).is_none()
    {
        return Intent::Say(Remark::Ready);
    }
    let follows = view.conversation.last_answered.clone();
    let follows =
        follows.filter(|it| !is_reply && view.field(it).is_some_and(|it| is_text(&it.kind)));
    let is_full = view.conversation.held.len() >= Conversation::MAX_HELD;
    if is_full || text.is_empty() || follows.is_none() && view.focus().is_none() {
        return unused(heard, timing);
    }
    Intent::Note(DialogueEvent::Held(HeldMessage {
        message: heard.id.clone(),
        text: (*text).to_owned(),
        private: !heard.is_open,
        follows,
        is_reply,
    }))
}

pub fn unused(heard: &Heard<'_>, timing: Timing) -> Intent {
    Intent::Say(Remark::OutOfTurn {
        text: heard.text.to_owned(),
        is_reply: timing == Timing::ReplyToEarlier,
    })
}

/// A correction, a value with its field's name, or one that no text could go on with.
fn is_unmistakable(heard: &Heard<'_>, proposal: &Proposal) -> bool {
    let could_be_prose = |kind: &Kind| {
        is_text(kind)
            || matches!(
                kind,
                Kind::Country | Kind::Url | Kind::Choice(_) | Kind::MultiChoice(_)
            )
    };
    let field = heard.view.field(&proposal.slot);
    let is_distinct = field.is_some_and(|it| !could_be_prose(&it.kind))
        && heard.is_open
        && !heard.view.is_focus(&proposal.slot);
    match proposal.confidence {
        Confidence::Deliberate => true,
        Confidence::Understood => {
            proposal.reading.is_sure() && (is_distinct || heard.reader.leads_in(&proposal.slot))
        }
        Confidence::Guess | Confidence::Incidental => false,
    }
}

/// Where the person says that the oldest held message belongs.
pub fn assign(view: InterviewView<'_>, reply: Reply) -> Option<Vec<Intent>> {
    let held = view.conversation.held.front()?;
    let mut intents = match reply {
        Reply::Discard => Vec::new(),
        Reply::AddToPrevious => return Some(vec![add_to_previous(view, held)?]),
        Reply::UseAsAnswer if view.focus().is_some() => {
            let is_open = !held.private && !question_is_hidden_from_model(view);
            answers::understand(&Heard::new(view, &held.message, &held.text, is_open))
        }
        _ => return None,
    };
    let message = held.message.clone();
    intents.push(Intent::Note(DialogueEvent::Released { message }));
    Some(intents)
}

fn add_to_previous(view: InterviewView<'_>, held: &HeldMessage) -> Option<Intent> {
    let item = view.continued()?;
    let Some(Value::Text(start)) = &item.value else {
        return None;
    };
    let joint = match item.field.kind {
        Kind::LongText(_) => "\n",
        _ if start.ends_with([',', '.', ';', ':']) => " ",
        _ => ", ",
    };
    let whole = format!("{start}{joint}{}", held.text);
    // Quoted, since it is no one message: an edit of the last must not replace it all.
    let evidence = Evidence {
        source: Origin::Quoted,
        ..reader::typed(&held.message, &whole)
    };
    Some(Intent::Amend {
        proposal: Proposal::deliberate(item.slot, Reading::sure(Value::Text(whole)), evidence),
        releases: Some(held.message.clone()),
    })
}
