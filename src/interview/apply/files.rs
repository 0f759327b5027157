//! Files that come with a message. Each is stored, offered or refused by its name.

use super::{offers, save};
use crate::{
    form::{Field, Item, Slot},
    interview::{
        Received,
        draft::Draft,
        intent::SentFiles,
        proposal::Proposal,
        reader,
        report::Remark,
        view::{InterviewView, is_settled},
    },
    state::{DialogueEvent, OfferReason},
    value::{FileRef, Kind, Reading, Value, ValueRefusal},
};

/// Each field's files, with those that it keeps from before.
type FileBatches = Vec<(Slot, Vec<FileRef>)>;

pub fn attach(draft: &mut Draft<'_>, upload: &SentFiles) {
    let mut batches = FileBatches::new();
    for file in &upload.files {
        if let Err(refusal) = assign(draft.view(), upload, file, &mut batches) {
            draft.say(refusal);
        }
    }
    if let Some(slot) = upload.asked.clone().filter(|_| batches.is_empty()) {
        draft.note(DialogueEvent::Missed { slot });
    }
    for (slot, files) in batches {
        if let Some(value) = Value::from_files(files) {
            save_files(draft, upload, slot, value);
        }
    }
}

/// Adds the file to the first field that can take it.
fn assign(
    view: InterviewView<'_>,
    upload: &SentFiles,
    received: &Received,
    batches: &mut FileBatches,
) -> Result<(), Remark> {
    let fields = destinations(view, upload);
    let name = || received.name().to_owned();
    let refused = |slot: &Slot, problem| Remark::FileRefused {
        name: name(),
        slot: slot.clone(),
        problem,
    };
    let file = match (
        received,
        fields.first().map(|(slot, field)| (slot, &field.kind)),
    ) {
        (Received::File(file), _) => file,
        (Received::TooLarge(_), Some((slot, Kind::File(rules)))) => {
            return Err(refused(slot, ValueRefusal::FileTooLarge(rules.max_size)));
        }
        (Received::TooLarge(_), _) => return Err(Remark::FileTooLarge(name())),
        (Received::Lost(_), _) => return Err(Remark::FileLost(name())),
        (Received::Unwanted(_), _) => return Err(Remark::FileUnwanted(name())),
    };
    let mut first_refusal = None;
    for (slot, field) in fields {
        let batch = batches.iter_mut().find(|(it, _)| *it == slot);
        let mut files = match &batch {
            Some((_, files)) => files.clone(),
            None => kept_files(view, upload, &slot),
        };
        if !files.contains(file) {
            files.push(file.clone());
        }
        let value = Value::from_files(files.clone());
        match (
            value.map(|it| field.kind.validate(&it, view.context)),
            batch,
        ) {
            (Some(Err(problem)), _) => {
                first_refusal.get_or_insert_with(|| refused(&slot, problem));
                continue;
            }
            (_, Some(batch)) => batch.1 = files,
            (_, None) => batches.push((slot, files)),
        }
        return Ok(());
    }
    Err(first_refusal.unwrap_or_else(|| Remark::FileUnwanted(name())))
}

fn save_files(draft: &mut Draft<'_>, upload: &SentFiles, slot: Slot, value: Value) {
    let view = draft.view();
    let is_asked = upload.asked.as_ref() == Some(&slot);
    let evidence = reader::typed(&upload.id, &view.show(&slot, &value));
    let has_rival = view
        .questions()
        .any(|it| is_file(it.field) && *it.slot != slot && !is_settled(it));
    // One more photo, straight after the first, can be for nothing else.
    let is_continued = view.conversation.last_answered.as_ref() == Some(&slot) && !has_rival;
    if view.value(&slot) == Some(&value) && !is_asked {
        draft.say(Remark::Unchanged(slot));
    } else if is_asked || is_continued {
        // An open offer of files is part of this value now.
        offers::decline(draft, &slot);
        save::save(
            draft,
            Proposal::deliberate(&slot, Reading::sure(value), evidence),
        );
    } else {
        if view.item(&slot).is_none() {
            draft.say(Remark::FileKept(evidence.quote.clone()));
        }
        save::offer(draft, &slot, OfferReason::Unsure, &[value], &evidence);
    }
}

fn is_file(field: &Field) -> bool {
    matches!(field.kind, Kind::File(_))
}

/// The fields that a file could be for, the likeliest first: the one asked, the one just answered,
/// those still to come, those already answered, and those that an open offer may bring up.
fn destinations<'a>(view: InterviewView<'a>, upload: &SentFiles) -> Vec<(Slot, &'a Field)> {
    let items = view.questions().filter(|it| is_file(it.field));
    let is_open =
        |item: &&Item<'_>| !is_settled(item) || view.conversation.to_revisit.contains(item.slot);
    let (open, answered): (Vec<_>, Vec<_>) = items.partition(is_open);
    let items = open.into_iter().chain(answered.into_iter().rev());
    let mut fields: Vec<_> = items.map(|it| (it.slot.clone(), it.field)).collect();
    fields.sort_by_key(|(slot, _)| {
        [&upload.asked, &upload.previous].map(|it| it.as_ref() != Some(slot))
    });
    let is_pending = view
        .conversation
        .offers
        .values()
        .any(|it| it.reason.interrupts());
    let entry = view.focus().and_then(|it| it.slot.entry.clone());
    for group in view.form.groups.iter().filter(|_| is_pending) {
        let entry = entry.clone().filter(|(name, _)| *name == group.name);
        let is_addressed = group.repeat.is_some() == entry.is_some();
        for field in group
            .fields
            .iter()
            .filter(|it| is_addressed && is_file(it) && view.form.shows(it))
        {
            let slot = Slot {
                field: field.name.clone(),
                entry: entry.clone(),
            };
            fields.extend(view.item(&slot).is_none().then_some((slot, field)));
        }
    }
    fields
}

/// New files join those on offer or already given, unless the field is being asked afresh.
fn kept_files(view: InterviewView<'_>, upload: &SentFiles, slot: &Slot) -> Vec<FileRef> {
    let offered = view.offer(slot).and_then(|it| it.candidates.first());
    let is_replaced =
        upload.asked.as_ref() == Some(slot) || view.conversation.to_revisit.contains(slot);
    let given = view.value(slot).filter(|_| !is_replaced);
    offered
        .or(given)
        .map_or(Vec::new(), |it| it.files().to_vec())
}
