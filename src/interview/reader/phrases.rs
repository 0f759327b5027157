//! Where a text answer begins and ends inside a message.

use std::ops::Range;

use super::{Reader, Shape, shape, spotting::Spotted};
use crate::{
    form::Item,
    interview::{
        recording::Proposal,
        words::{self, without_full_stop},
    },
    value::{Kind, Reading, Value, overlaps},
};

/// A bare phrase longer than this is more likely a sentence that the reader failed to see.
const LONGEST_PHRASE: usize = 6;
const INTRODUCING: &str = "i'm im it's its that's";
const PREAMBLE: &str = "actually oh oops sorry no wait hi hello hey yes ok okay sure well";

impl Reader<'_> {
    pub(super) fn text_proposal(
        &self,
        item: &Item<'_>,
        span: Range<usize>,
        deliberate: bool,
    ) -> Proposal {
        let words = self.text[span].trim();
        let answer = words::unquoted(words).unwrap_or(words);
        self.propose(
            item,
            Reading::sure(Value::Text(answer.to_owned())),
            answer,
            deliberate,
        )
    }

    /// The answer to the text being asked, in a message that does not name its field.
    pub(super) fn unnamed_text(
        &self,
        item: &Item<'_>,
        within: Range<usize>,
        spotted: &[Spotted<'_>],
    ) -> Option<Range<usize>> {
        let shape = Shape::of(&self.text[within.clone()]);
        if self.corrects_another() || matches!(shape, Shape::Question | Shape::Pleasantry) {
            return None;
        }
        if let Kind::Text(rules) = &item.field.kind
            && let Some(pattern) = &rules.pattern
        {
            let parts = self
                .text
                .split_whitespace()
                .map(|it| it.trim_matches(['.', ',', '!', '"']));
            let mut codes =
                parts.filter(|it| it.contains(char::is_numeric) && pattern.is_match(it));
            if let (Some(code), None) = (codes.next(), codes.next()) {
                return self.text.find(code).map(|start| start..start + code.len());
            }
        }
        let mut words = self
            .words
            .iter()
            .filter(|word| within.contains(&word.span.start));
        let first = words.find(|word| !word.is(PREAMBLE))?;
        let intro = match words.next() {
            _ if first.is(INTRODUCING) => Some(first),
            Some(second)
                if first.is("i it") && second.is("am is")
                    || first.is("call") && second.is("me") =>
            {
                Some(second)
            }
            _ => None,
        };
        // "No, Annie" puts an answer right. With no answer yet, the "no" may be part of one.
        let has_preamble = self.text[..first.span.start].contains(',');
        let start = match intro {
            Some(intro) => intro.span.end,
            None if has_preamble => item.value.as_ref().map(|_| first.span.start)?,
            None => 0,
        };
        let span = self.phrase(start..within.end, spotted, LONGEST_PHRASE)?;
        // "I'm Ada" gives a name, and "I'm afraid not" gives none.
        let parts = || self.text[span.clone()].split_whitespace();
        let is_name = !parts().any(|part| part.starts_with(char::is_lowercase));
        let rest = &self.text[span.end..within.end];
        let leaves_nothing =
            words::words(rest).is_empty() || spotted.iter().any(|it| it.span.start >= span.end);
        let has_name_inside = parts().count() > super::SHORT
            && parts().skip(1).any(|it| it.starts_with(char::is_uppercase))
            && !self.text[span.clone()].contains(',');
        let whole_apart = spotted
            .iter()
            .any(|it| overlaps(&it.span, &span) && self.stands_apart(it));
        (leaves_nothing && !whole_apart && (is_name || intro.is_none() && !has_name_inside))
            .then_some(span)
    }

    /// "Actually, Ada King" may correct the text just given, which is put to the person.
    pub(super) fn text_correction(&self) -> Option<Proposal> {
        let item = self
            .scene
            .item(self.scene.conversation.last_answered.as_ref()?)?;
        let preamble = self.words.iter().take_while(|it| {
            it.is(PREAMBLE) || it.is(INTRODUCING) || it.is("i meant make it that")
        });
        let start = preamble.last()?.span.end;
        let signals = self
            .words
            .iter()
            .take(3)
            .any(|it| it.is("actually meant oops"));
        let span = self.phrase(start..self.text.len(), &[], LONGEST_PHRASE)?;
        (signals && matches!(item.field.kind, Kind::Text(_))).then(|| {
            let proposal = self.text_proposal(item, span, true);
            Proposal {
                reading: proposal.reading.doubted(),
                ..proposal
            }
        })
    }

    /// The clauses at the start of a stretch that together are one bare phrase.
    pub(super) fn phrase(
        &self,
        within: Range<usize>,
        spotted: &[Spotted<'_>],
        longest: usize,
    ) -> Option<Range<usize>> {
        let sentence = shape::sentences(&self.text[within.clone()])
            .first()?
            .clone();
        let clauses = self.clauses(within.start + sentence.start..within.start + sentence.end);
        let is_part = |(index, clause): &(usize, Range<usize>)| {
            let mut core = self.trimmed(clause.clone());
            if let Some(and) = self
                .words
                .iter()
                .find(|it| it.span.start == core.start && it.is("and"))
            {
                core = self.trimmed(and.span.end..core.end.max(and.span.end));
            }
            let is_other = |it: &Spotted<'_>| overlaps(&it.span, clause) && self.stands_apart(it);
            Shape::of(&self.text[core]) == Shape::Bare
                && (*index == 0 || !spotted.iter().any(is_other))
        };
        let (_, last) = clauses
            .iter()
            .cloned()
            .enumerate()
            .take_while(is_part)
            .last()?;
        let span = self.trimmed(clauses.first()?.start..last.end);
        let length = self.text[span.clone()].split_whitespace().count();
        let has_list = self.text[span.clone()].contains(',');
        (length > 0 && (length <= longest || has_list && length / 2 <= longest)).then_some(span)
    }

    pub(super) fn clauses(&self, within: Range<usize>) -> Vec<Range<usize>> {
        let starts = shape::clause_starts(self.text, &self.words).into_iter();
        let starts = starts.map(|index| self.words[index].span.start);
        let first_word = self
            .words
            .iter()
            .find(|word| word.span.start >= within.start);
        let first_word = first_word.map_or(within.end, |word| word.span.start);
        let mut cuts = vec![within.start];
        cuts.extend(starts.filter(|start| *start > first_word && *start < within.end));
        cuts.push(within.end);
        cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }

    /// Without the punctuation and courtesies around it.
    pub(super) fn trimmed(&self, span: Range<usize>) -> Range<usize> {
        let whole = &self.text[span.clone()];
        let from_start =
            whole.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ':'));
        let mut core = from_start;
        loop {
            let shorter = core.trim_end_matches(|c: char| c.is_whitespace() || ",;!?".contains(c));
            let shorter = without_full_stop(shorter);
            let courtesy = shorter.rsplit_once(' ');
            let courtesy =
                courtesy.filter(|(_, last)| words::is_among(last, "please instead thanks"));
            let shorter = courtesy.map_or(shorter, |(rest, _)| rest);
            if shorter.len() == core.len() {
                break;
            }
            core = shorter;
        }
        let start = span.end - from_start.len();
        start..start + core.len()
    }

    pub(super) fn is_whole(&self, span: &Range<usize>) -> bool {
        self.words.iter().all(|word| overlaps(&word.span, span))
    }

    /// Whether a value is an answer of its own, and not just words of a name or an address.
    pub(super) fn stands_apart(&self, it: &Spotted<'_>) -> bool {
        if matches!(it.item.field.kind, Kind::Email) {
            return true;
        }
        let clause = self
            .clauses(0..self.text.len())
            .into_iter()
            .find(|c| overlaps(c, &it.span));
        let clause = clause.unwrap_or_default();
        let outside =
            |word: &&words::Word| overlaps(&word.span, &clause) && !overlaps(&word.span, &it.span);
        let fills_clause = self.words.iter().filter(outside).all(|word| word.is("and"));
        let is_country = matches!(it.item.field.kind, Kind::Country);
        let is_digits =
            !self.text[it.span.clone()].contains(|c: char| !c.is_numeric() && !" -".contains(c));
        match self.is_whole(&it.span) {
            true => !is_wordy(it) && !is_digits && self.text.contains(char::is_numeric),
            false => fills_clause && !is_country,
        }
    }
}

/// Its values are ordinary words, which any text may have in it.
pub fn is_wordy(it: &Spotted<'_>) -> bool {
    matches!(
        it.item.field.kind,
        Kind::Country | Kind::Url | Kind::Choice(_) | Kind::MultiChoice(_)
    )
}
