//! An edited message: the answers that it gave are read again, by code alone.

use super::{
    reader::{self, Reader},
    recording::Fate,
    scene::is_given_in_words,
    turn::Turn,
    words::occurrence,
};
use crate::{chat::MessageId, form::Slot, state::Origin, wording::interview::refusal};

impl Turn<'_> {
    /// Only a message known to have been open can have an open edit.
    pub fn is_private_edit(&self, id: &MessageId, text: &str) -> bool {
        let scene = self.scene();
        let slots = self.answered_by(id);
        let was_open = match slots.is_empty() {
            true => scene
                .conversation
                .recent
                .iter()
                .any(|(recent, _)| recent == id),
            false => !slots.iter().any(|slot| scene.is_private(slot)),
        };
        let has_private = self.form.fields().any(|field| field.is_private());
        has_private && (!was_open || reader::concerns_private_field(scene, text))
    }

    fn answered_by(&self, id: &MessageId) -> Vec<Slot> {
        let scene = self.scene();
        let from_message = |slot: &Slot| {
            let evidence = scene.state.evidence.get(slot);
            evidence.is_some_and(|it| it.message.as_ref() == Some(id))
        };
        let items = scene
            .questions()
            .filter(|it| is_given_in_words(&it.field.kind));
        items
            .map(|it| it.slot.clone())
            .filter(from_message)
            .collect()
    }

    /// False if the edit gives nothing to say.
    pub fn reread(&mut self, id: &MessageId, text: &str) -> bool {
        let slots = self.answered_by(id);
        if slots.is_empty() {
            return self.retry(id, text);
        }
        let scene = self.scene();
        let mut proposals = Reader::new(scene, id, text)
            .for_slots(&slots)
            .answers()
            .proposals;
        let is_untouched = |slot: &Slot| {
            let evidence = scene.state.evidence.get(slot);
            evidence.is_some_and(|it| occurrence(text, &it.quote) == Some(&it.quote))
        };
        // Code must not second-guess words that a model or the person has already settled.
        let was_read_by_code = |slot: &Slot| {
            scene
                .state
                .evidence
                .get(slot)
                .is_some_and(|it| it.source == Origin::Typed)
        };
        proposals.retain(|it| !is_untouched(&it.slot) || was_read_by_code(&it.slot));
        let is_unread = |slot: &&Slot| {
            (!is_untouched(slot) || was_read_by_code(slot))
                && !proposals.iter().any(|it| it.slot == **slot)
        };
        let mut unread: Vec<Slot> = slots.iter().filter(is_unread).cloned().collect();
        let fates = self.record_all(&proposals);
        let refused = proposals
            .iter()
            .zip(&fates)
            .filter(|(_, fate)| matches!(fate, Fate::Refused(_)));
        unread.extend(refused.map(|(proposal, _)| proposal.slot.clone()));
        for slot in &unread {
            self.say(refusal::edit_not_read(&self.scene().title(slot)));
        }
        !unread.is_empty() || fates.iter().any(|fate| *fate != Fate::Unchanged)
    }

    /// People mend a refused answer by editing it, as often as by sending another.
    fn retry(&mut self, id: &MessageId, text: &str) -> bool {
        let scene = self.scene();
        let conversation = scene.conversation;
        if conversation.held.iter().any(|held| held.message == *id) {
            return conversation
                .held
                .front()
                .is_some_and(|held| held.message == *id);
        }
        let offer = scene.focus().and_then(|item| scene.offer(&item.slot));
        let was_offered = offer.is_some_and(|it| it.evidence.message.as_ref() == Some(id));
        let was_refused = conversation.misses > 0 && conversation.last_message.as_ref() == Some(id);
        if was_offered || was_refused {
            let answers = Reader::new(scene, id, text).answers();
            self.apply_answers(id, text, &answers, None);
        }
        was_offered || was_refused
    }
}
