//! Tells a long text from a message that only arrived at its question.

use super::{
    Candidate, Control, Reader,
    tag::{Tag::*, Tags},
};
use crate::{form::Slot, value::Kind};

/// With more unknown words than this, a message has a subject of its own.
const LONGEST_ASIDE: usize = 3;

impl Reader<'_> {
    /// The message as the long text being asked, unless it is about the form or another answer.
    pub(super) fn prose(&self) -> Option<Candidate<'_>> {
        let item = self
            .focus
            .filter(|it| matches!(it.kind(), Kind::LongText(_)))?;
        let all = self.all();
        let is_command = self.verb(all, Setting).is_some()
            && self
                .lead_ins()
                .first()
                .is_some_and(|it| it.words.start == 0);
        let is_essay = all.is_long() || self.text.contains('\n');
        let is_aside = || self.is_aside() || self.only_defers(item.slot, all);
        (!is_command && (is_essay || !is_aside() && !self.is_about_other_answers()))
            .then(|| Candidate::new(item, all, item.kind().read(self.text, self.view.context)))
    }

    fn is_aside(&self) -> bool {
        let all = self.all();
        let last = all.last().clause();
        let has_no_subject = |known: Tags| {
            all.without(Tags::HARMLESS | known)
                .nth(LONGEST_ASIDE)
                .is_none()
        };
        last.asks()
            || last.is(Requesting)
            || all.stalls()
            || last.request().is_some_and(|it| it != Control::Help)
            || all.has(Pointing) && self.says_little()
            || all.has(AboutForm | Retracting)
                && has_no_subject(AboutForm | Retracting | AroundRequest | Negation)
            || all.has(OpeningApology) && has_no_subject(Apology.into())
    }

    fn says_little(&self) -> bool {
        self.all().without(Known).nth(1).is_none()
    }

    fn is_about_other_answers(&self) -> bool {
        let (all, values) = (self.all(), self.candidates());
        let is_answered = |slot: &Slot| !self.is_open(slot) && !self.is_focus(slot);
        let is_signalled = self.is_correction() || all.has(InsteadOf);
        // An option's name turns up in any story, but a new amount or date is seldom there by chance.
        let changes_answer = |it: &Candidate<'_>| {
            let is_figure = !it.is_option() && it.span.has(Digits);
            let is_pointed = is_signalled || is_figure || it.is_named || self.fills_clause(it);
            is_answered(it.slot) && !it.repeats_answer() && is_pointed
        };
        let mut named = Vec::from_iter(self.lead_ins().into_iter().flat_map(|it| it.fields));
        if is_signalled || self.says_little() {
            named.extend(self.mentioned());
        }
        let corrects = self.opens_with_correction() && !all.is(Negation | Setting)
            || values.iter().any(changes_answer)
            || named.iter().any(|it| is_answered(it.slot));
        corrects && !all.has(Past) || !values.is_empty() && self.leftover(all, &values).is_empty()
    }
}
