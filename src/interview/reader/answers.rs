//! Turns a message's candidates into proposals, and says how sure each is.

use super::{
    Candidate, Control, Reader,
    fields::Cue,
    message::TaggedText,
    tag::{Tag::*, Tags},
    typed,
};
use crate::{
    interview::{
        proposal::{Confidence, Proposal},
        view::{is_given_in_words, is_number, is_text},
        words::unquoted,
    },
    text::Language,
    value::{Ambiguity, Kind, Reading, Value},
};

/// The answers in a message, in its order.
#[derive(Default)]
pub struct FoundAnswers {
    pub proposals: Vec<Proposal>,
    /// Every word is accounted for.
    pub is_complete: bool,
    /// Words are left over, or code judged a text by its shape alone. A model should read it too.
    pub needs_second_reader: bool,
}

impl FoundAnswers {
    /// Whether every text among them has the capitals of a name.
    pub fn is_all_names(&self) -> bool {
        let mut values = self.proposals.iter().flat_map(|it| it.reading.values());
        values.all(|value| match value {
            Value::Text(text) => {
                let text = TaggedText::new(text, &[Language::current()]);
                text.all().is_title() || text.all().is_long()
            }
            _ => true,
        })
    }

    /// Makes them offers.
    pub fn doubt(&mut self) {
        for proposal in &mut self.proposals {
            proposal.confidence = proposal.confidence.min(Confidence::Guess);
        }
    }
}

impl Reader<'_> {
    pub fn answers(&self) -> FoundAnswers {
        let asked = self.focus.filter(|it| is_given_in_words(it.kind()));
        // The grammar takes any noun after a number, but "30 minutes" is no count of hours.
        let asked = asked.filter(|it| !(is_number(it.kind()) && self.message.has(Duration)));
        let whole = asked.map(|item| Candidate::new(item, self.all(), self.whole_value(item)));
        if let Some(whole) = whole.as_ref().filter(|it| it.reading.is_sure()) {
            return self.whole_message(whole);
        } else if let Some(prose) = self.prose() {
            return self.whole_message(&prose);
        }
        let plain = self.plain_phrase();
        let mut candidates = plain.map_or_else(|| self.candidates(), |it| vec![it]);
        let is_complete = !candidates.is_empty()
            && candidates.iter().all(|it| !it.is_guess)
            && self.leftover(self.all(), &candidates).is_empty();
        if is_complete {
            candidates.iter_mut().for_each(|it| self.read_alone(it));
        }
        let is_sure = is_complete && candidates.iter().all(|it| it.reading.is_sure());
        if let Some(whole) = whole.filter(|it| !is_sure && !it.reading.values().is_empty()) {
            return self.whole_message(&whole);
        }
        let confidence = |it| self.confidence(it, &candidates, is_complete);
        let proposals = candidates
            .iter()
            .map(|it| self.propose(it, it.span.text(), confidence(it)));
        let proposals: Vec<Proposal> = proposals.collect();
        let is_doubted = |it: &Proposal| it.confidence < Confidence::Understood;
        // A pattern checks a text, and "change the note to …" leaves no doubt about one.
        let is_command = self.all().is(Control::Change) && !self.all().is_title();
        let is_unchecked = |it: &Candidate<'_>| match it.kind {
            Kind::Text(rules) => rules.pattern.is_none(),
            kind => is_text(kind),
        };
        FoundAnswers {
            is_complete,
            needs_second_reader: !is_complete
                || !is_command && candidates.iter().any(is_unchecked)
                || proposals.iter().any(is_doubted),
            proposals,
        }
    }

    fn whole_message(&self, it: &Candidate<'_>) -> FoundAnswers {
        let confidence = match self.reopened.is_empty() {
            true => Confidence::Understood,
            false => Confidence::Deliberate,
        };
        let proposal = self.propose(it, self.text, confidence);
        let is_complete = !proposal.reading.is_unsure(Ambiguity::NearMiss);
        FoundAnswers {
            proposals: vec![proposal],
            is_complete,
            needs_second_reader: !is_complete || it.is_text() && unquoted(self.text).is_none(),
        }
    }

    fn propose(&self, it: &Candidate<'_>, quote: &str, confidence: Confidence) -> Proposal {
        Proposal {
            slot: it.slot.clone(),
            reading: self.relative_date(it).unwrap_or_else(|| it.reading.clone()),
            evidence: typed(self.id, quote),
            confidence,
        }
    }

    /// The grammar doubts an address or an "all" that has a word before it, until that word is known.
    fn read_alone(&self, it: &mut Candidate<'_>) {
        if matches!(it.kind, Kind::Email | Kind::MultiChoice(_))
            && let alone @ Reading::Sure { .. } = self.read(it.kind, it.span.text())
            && !it.reading.is_sure()
        {
            it.reading = alone;
        }
    }

    fn confidence<'r>(
        &self,
        it: &Candidate<'r>,
        all: &[Candidate<'r>],
        is_complete: bool,
    ) -> Confidence {
        let answers_focus = self.focus.is_none() || all.iter().any(|it| self.is_focus(it.slot));
        let corrects = it.answer.is_some() && self.message.has(Correcting);
        let stands_alone = |allowed: Tags| {
            let names =
                |it: &Candidate<'r>, word| it.is_named && self.cue(it.slot, word) == Cue::Strong;
            let framing = allowed | Courtesy | Framing | Apology | Correcting;
            let mut others = it.span.clause().without(framing);
            others.all(|word| all.iter().any(|it| it.covers(word) || names(it, word)))
        };
        // An unasked value may be an ordinary word in its ordinary sense: "I need support".
        let is_ordinary_word = match it.kind {
            _ if self.focus.is_none() || self.is_focus(it.slot) || it.is_named || corrects => false,
            Kind::Date(_) | Kind::Time(_) if answers_focus || it.span.has(Digits) => false,
            Kind::Date(_) | Kind::Time(_) => !stands_alone(Tags::default()),
            _ if it.span.len() > 1 || it.span.is_title() => false,
            _ => it.is_option() && !stands_alone(Placing.into()),
        };
        // An apology also opens small talk, so it replaces an answer only with a value that comes alone.
        let may_replace = || {
            it.is_named
                || corrects
                || self.view.is_at_summary()
                || self.is_correction() && stands_alone(Tags::default())
        };
        let is_meant = is_complete || answers_focus || it.is_named || self.is_correction();
        if is_ordinary_word || !is_meant {
            Confidence::Incidental
        } else if !is_complete {
            Confidence::Guess
        } else if self.reopened.contains(it.slot) || it.answer.is_some() && may_replace() {
            Confidence::Deliberate
        } else {
            Confidence::Understood
        }
    }
}
