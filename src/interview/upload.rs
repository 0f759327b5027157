//! Files that come with a message. Each is stored, offered or refused by its name.

use super::{
    Received, Timing,
    reader::{self, Control},
    scene::{InterviewView, is_settled},
    turn::Turn,
};
use crate::{
    chat::MessageId,
    form::{Field, Item, Slot},
    state::{DialogueEvent, OfferReason},
    value::{FileRef, Kind, Problem, Reading, Value},
    wording::interview::{course, refusal},
};

/// Whether the new value is the old one's files and more.
pub fn adds_files(old: &Value, new: &Value) -> bool {
    !old.files().is_empty() && new.files().starts_with(old.files())
}

/// The files of one message that go to one field.
struct Batch {
    slot: Slot,
    /// With those that the field keeps from before.
    files: Vec<FileRef>,
    /// The field's own question was open, so nothing needs confirming.
    is_asked: bool,
}

impl Turn<'_> {
    /// The caption is read first, since it may bring up the field that the files are for.
    pub async fn receive(
        &mut self,
        id: &MessageId,
        text: &str,
        files: &[Received],
        timing: Timing,
    ) {
        let scene = self.scene();
        let focus = scene.focus().filter(|it| is_file(it.field));
        let asked = focus
            .filter(|_| !scene.is_confirming())
            .map(|it| it.slot.clone());
        let previous = self.scene().conversation.last_answered.clone();
        let is_label =
            focus.is_some() || text.is_empty() || files.iter().any(|it| text.contains(it.name()));
        let steers = Control::read(text).is_some();
        if !is_label && !steers {
            self.hear(id, text, timing).await;
        }
        let asked = asked.filter(|_| matches!(timing, Timing::AfterQuestion | Timing::Forwarded));
        let mut batches: Vec<Batch> = Vec::new();
        for file in files {
            if let Err(refusal) =
                self.place_file(file, asked.as_ref(), previous.as_ref(), &mut batches)
            {
                self.say(refusal);
            }
        }
        if let Some(slot) = asked.filter(|_| batches.is_empty()) {
            self.log(DialogueEvent::Missed { slot });
        }
        batches
            .into_iter()
            .for_each(|batch| self.take_batch(id, batch));
        if !is_label && steers {
            self.hear(id, text, timing).await;
        }
    }

    fn place_file(
        &self,
        received: &Received,
        asked: Option<&Slot>,
        previous: Option<&Slot>,
        batches: &mut Vec<Batch>,
    ) -> Result<(), String> {
        let scene = self.scene();
        let fields = destinations(scene, asked, previous);
        let explain = |kind: &Kind, problem: &Problem| {
            refusal::about(received.name(), &refusal::problem(kind, problem))
        };
        let file = match (received, fields.first().map(|(_, field)| &field.kind)) {
            (Received::File(file), _) => file,
            (Received::TooLarge(_), Some(kind @ Kind::File(rules))) => {
                return Err(explain(kind, &Problem::FileTooLarge(rules.max_size)));
            }
            (Received::TooLarge(name), _) => return Err(refusal::file_too_large(name)),
            (Received::Lost(name), _) => return Err(refusal::file_lost(name)),
            (Received::Unwanted(name), _) => return Err(refusal::file_unwanted(name)),
        };
        let mut first_refusal = None;
        for (slot, field) in fields {
            let is_asked = asked == Some(&slot);
            let position = batches.iter().position(|it| it.slot == slot);
            let mut files = match position {
                Some(position) => batches[position].files.clone(),
                None => kept_files(scene, &slot, is_asked),
            };
            if !files.contains(file) {
                files.push(file.clone());
            }
            let checked =
                Value::from_files(files.clone()).map(|it| field.kind.validate(&it, scene.context));
            match (checked, position) {
                (Some(Err(problem)), _) => {
                    first_refusal.get_or_insert_with(|| explain(&field.kind, &problem));
                    continue;
                }
                (_, Some(position)) => batches[position].files = files,
                (_, None) => batches.push(Batch {
                    slot,
                    files,
                    is_asked,
                }),
            }
            return Ok(());
        }
        Err(first_refusal.unwrap_or_else(|| refusal::file_unwanted(&file.name)))
    }

    fn take_batch(
        &mut self,
        id: &MessageId,
        Batch {
            slot,
            files,
            is_asked,
        }: Batch,
    ) {
        let Some(value) = Value::from_files(files) else {
            return;
        };
        let scene = self.scene();
        let names = scene.show(&slot, &value);
        let evidence = reader::typed(id, &names);
        let has_rival = scene
            .questions()
            .any(|it| is_file(it.field) && it.slot != slot && !is_settled(it));
        // One more photo, straight after the first, can be for nothing else.
        let is_continued = scene.conversation.last_answered.as_ref() == Some(&slot) && !has_rival;
        if scene.value(&slot) == Some(&value) && !is_asked {
            self.say(course::unchanged(&scene.title(&slot)));
        } else if is_asked || is_continued {
            // An open offer of files is part of this value now.
            self.decline_offer(&slot);
            self.record(&slot, Reading::sure(value), evidence);
        } else {
            if scene.item(&slot).is_none() {
                self.say(course::file_kept(&names));
            }
            self.offer(&slot, OfferReason::Unsure, &[value], &evidence);
        }
    }
}

fn is_file(field: &Field) -> bool {
    matches!(field.kind, Kind::File(_))
}

/// The fields that a file could be for, the likeliest first: the one asked, the one just answered,
/// those still to come, those already answered, and those that an open offer may bring up.
fn destinations<'a>(
    scene: InterviewView<'a>,
    asked: Option<&Slot>,
    previous: Option<&Slot>,
) -> Vec<(Slot, &'a Field)> {
    let items = scene.questions().filter(|it| is_file(it.field));
    let is_open =
        |item: &&Item<'_>| !is_settled(item) || scene.conversation.to_revisit.contains(&item.slot);
    let (open, answered): (Vec<_>, Vec<_>) = items.partition(is_open);
    let items = open.into_iter().chain(answered.into_iter().rev());
    let mut fields: Vec<_> = items.map(|it| (it.slot.clone(), it.field)).collect();
    fields.sort_by_key(|(slot, _)| (asked != Some(slot), previous != Some(slot)));
    let is_pending = scene
        .conversation
        .offers
        .values()
        .any(|it| it.reason.interrupts());
    let entry = scene.focus().and_then(|it| it.slot.entry.clone());
    for group in scene.form.groups.iter().filter(|_| is_pending) {
        let entry = entry.clone().filter(|(name, _)| *name == group.name);
        for field in group
            .fields
            .iter()
            .filter(|it| is_file(it) && group.repeat.is_some() == entry.is_some())
        {
            let slot = Slot {
                field: field.name.clone(),
                entry: entry.clone(),
            };
            fields.extend(scene.item(&slot).is_none().then_some((slot, field)));
        }
    }
    fields
}

/// New files join those on offer or already given, unless the field is being asked afresh.
fn kept_files(scene: InterviewView<'_>, slot: &Slot, is_asked: bool) -> Vec<FileRef> {
    let offered = scene.offer(slot).and_then(|it| it.candidates.first());
    let is_replaced = is_asked || scene.conversation.to_revisit.contains(slot);
    let given = scene.value(slot).filter(|_| !is_replaced);
    offered
        .or(given)
        .map_or(Vec::new(), |it| it.files().to_vec())
}
