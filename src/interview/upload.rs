//! Files that come with a message.

use super::{
    Received, Timing, reader,
    scene::{Scene, is_settled},
    turn::Turn,
};
use crate::{
    chat::MessageId,
    form::Item,
    state::{OfferReason, Refusal},
    value::{FileRef, FileRules, Kind, Problem, Reading, Value},
    wording::interview::refusal,
};

pub fn limit(scene: Scene<'_>) -> Option<u64> {
    let sizes = wanted(scene).map(|(_, rules)| rules.max_size);
    sizes.max().filter(|_| scene.state.status.takes_answers())
}

/// The file field being asked, then those still to come.
fn wanted(scene: Scene<'_>) -> impl Iterator<Item = (&Item<'_>, &FileRules)> {
    let to_come = scene.questions().filter(move |item| {
        let sent_back = scene.conversation.to_revisit.contains(&item.slot);
        (sent_back || !is_settled(item)) && !scene.is_focus(&item.slot)
    });
    let items = scene.focus().into_iter().chain(to_come);
    items.filter_map(|item| match &item.field.kind {
        Kind::File(rules) => Some((item, rules)),
        _ => None,
    })
}

impl Turn<'_> {
    /// Returns whether the message's text is still to be read: a caption is not.
    pub fn receive(
        &mut self,
        id: &MessageId,
        files: &[Received],
        timing: Timing,
        text: &str,
    ) -> bool {
        let focus = self
            .scene()
            .focus()
            .and_then(|item| match &item.field.kind {
                Kind::File(rules) => Some((item.slot.clone(), rules.max_size)),
                _ => None,
            });
        let mut is_caption = focus.is_some() || text.is_empty();
        for file in files {
            match (file, &focus) {
                (Received::File(file), _) => {
                    is_caption |= text.contains(&file.name);
                    self.take_file(id, file, timing);
                }
                (Received::TooLarge(_), Some((slot, limit))) => {
                    self.refuse(slot, &Refusal::Invalid(Problem::FileTooLarge(*limit)));
                }
                (Received::TooLarge(_), None) => self.say(refusal::file_too_large()),
                (Received::Lost(_), _) => self.say(refusal::file_lost()),
                (Received::Unwanted(_), _) => self.say(refusal::file_unwanted()),
            }
        }
        !is_caption
    }

    /// A file is stored only in answer to its own question; any other is offered to a field.
    fn take_file(&mut self, id: &MessageId, file: &FileRef, timing: Timing) {
        let scene = self.scene();
        let value = Value::File(file.clone());
        let asked_for = |item: &Item<'_>| {
            scene.is_focus(&item.slot) && timing == Timing::AfterQuestion && self.changes.is_empty()
        };
        let is_free = |item: &Item<'_>| {
            item.field.kind.validate(&value, scene.context).is_ok()
                && scene.offer(&item.slot).is_none()
                && (!scene.is_focus(&item.slot) || self.changes.is_empty())
        };
        let found = wanted(scene).find(|(item, _)| asked_for(item) || is_free(item));
        let evidence = reader::typed(id, &file.name);
        match found.map(|(item, _)| (item.slot.clone(), asked_for(item))) {
            Some((slot, true)) => _ = self.record(&slot, Reading::sure(value), evidence),
            Some((slot, false)) => _ = self.offer(&slot, OfferReason::Unsure, &[value], &evidence),
            None => self.say(refusal::file_unwanted()),
        }
    }
}
