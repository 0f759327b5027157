//! Candidates for short text: the phrase that answers the open question, corrects the last answer
//! or follows a lead-in.

use super::{
    Candidate, Reader, fields::Cue, is_taken, lead_in::LeadIn, shape::TextShape, span::Span,
    tag::Tag::*,
};
use crate::{
    form::Item,
    interview::words::{is_phrase, unquoted},
    value::{Kind, Reading},
};

/// Any more are left over, which bounds the work for one message.
const MAX_NAMES: usize = 12;

fn is_short_text(item: &&Item<'_>) -> bool {
    matches!(item.kind(), Kind::Text(_))
}

impl Reader<'_> {
    pub(super) fn text_for<'r>(&self, item: &'r Item<'r>, span: Span<'r>) -> Candidate<'r> {
        let words = unquoted(span.text()).unwrap_or(span.text());
        Candidate::new(item, span, self.read(item.kind(), words))
    }

    /// A message of unknown words that is the text being asked. No other field need be looked at.
    pub(super) fn plain_phrase(&self) -> Option<Candidate<'_>> {
        let item = self.focus.filter(is_short_text)?;
        let may_be_value = self.all().is(LowerCase) && self.takes_names(item.slot);
        (!self.message.has(Known | Mark | Digits) && !may_be_value).then_some(())?;
        self.asked_phrase(item, &[]).filter(|it| !it.is_guess)
    }

    /// What is left for text fields, once the other values have their words.
    pub(super) fn texts<'r>(&'r self, taken: &[Candidate<'r>]) -> Vec<Candidate<'r>> {
        if let Some(correction) = self.corrected_text().filter(|_| taken.is_empty()) {
            return vec![correction];
        }
        let is_free = |item: &&Item<'_>| {
            is_short_text(item)
                && self.may_take_unnamed(item)
                && !taken.iter().any(|it| it.is_for(item))
        };
        let asked = self.focus.filter(is_free);
        let phrase = asked.and_then(|item| self.asked_phrase(item, taken));
        let defers = || asked.is_some_and(|it| self.only_defers(it.slot, self.all()));
        if phrase.as_ref().is_some_and(|it| !it.is_guess) || defers() {
            return Vec::from_iter(phrase);
        }
        let values: Vec<Span<'r>> = taken.iter().map(|it| it.span).collect();
        let mut names = Vec::new();
        for name in self.names(taken).into_iter().take(MAX_NAMES) {
            let fields = self.view.nameable().filter(is_free);
            names.extend(fields.filter_map(|item| self.name_for(item, name, &values)));
        }
        let names = self.assign(names, taken);
        if names.is_empty() {
            Vec::from_iter(phrase)
        } else {
            names
        }
    }

    /// The answer to the text being asked, where the message has just one stretch that could be it.
    fn asked_phrase<'r>(
        &'r self,
        item: &'r Item<'r>,
        taken: &[Candidate<'r>],
    ) -> Option<Candidate<'r>> {
        if self.opens_with_correction() && item.value.is_none() && self.reopened.is_empty() {
            return None;
        }
        let mut stretch = self.free_stretch(taken)?;
        if self.view.is_adding_entry() {
            stretch = stretch.skip(Courtesy | Punctuation | Another);
        }
        let phrase = after_opening(stretch, !self.is_open(item.slot)).trimmed();
        let mut it = self.text_for(item, phrase);
        let (opening, shape) = (stretch.before(it.span), self.shape(&it));
        // "I'm Ada" gives a name, and "I'm afraid not" gives none.
        let is_remark = opening.has(Introducing) && !phrase.is_title() && !it.fits_pattern();
        // "And asthma too" goes on from the last answer, and "£45 return" is about the sum.
        let goes_on =
            self.all().is(Continuing) && !self.all().is_title() && !self.view.is_adding_entry();
        let is_beside = |other: &Candidate<'r>| other.is_number() && other.covers(phrase.clause());
        let is_about_number =
            phrase.is(LowerCase) && self.takes_names(it.slot) && taken.iter().any(is_beside);
        if opening.is(AlsoName)
            && opening.is(Introducing)
            && opening.is_title()
            && !opening.text().contains(['\'', '’', ' '])
        {
            let whole = self.text_for(item, stretch.trimmed());
            it.reading = Reading::either([&whole.reading, &it.reading]);
        }
        it.is_guess = shape == TextShape::Doubtful || is_remark || goes_on || is_about_number;
        it.around.push(stretch);
        (shape != TextShape::Sentence).then_some(it)
    }

    /// The leftover words and the rest of their clauses, if no value stands among them.
    fn free_stretch<'r>(&'r self, taken: &[Candidate<'r>]) -> Option<Span<'r>> {
        if taken.is_empty() {
            return Some(self.all());
        }
        let mut unknown = self.leftover(self.all(), taken);
        unknown.retain(|it| !it.is(Mark));
        let core = unknown.first()?.through(*unknown.last()?);
        let mut stretch = core.clause().through(core.last().clause());
        let mut before = stretch.before(core).tokens();
        if let Some(value) = before.rfind(|it| is_taken(*it, taken)) {
            // In "3 tickets to Leeds", the words after the value lead to a name and are no part of it.
            (value == core.previous() || core.previous().is(Mark)).then_some(())?;
            stretch = stretch.after(value);
        }
        // A later value keeps the words that lead to it: "a hamper worth £80".
        if let Some(next) = taken.iter().find(|it| it.covers(stretch.after(core))) {
            let is_its_own = |word: &Span<'r>| {
                next.covers(*word)
                    || !word.is(Arranging)
                    || self.cue(next.slot, *word) == Cue::Strong
            };
            stretch = stretch.before(stretch.after(core).tokens().find(is_its_own)?);
        }
        let start = stretch.before(core).skip(Conjunction | Punctuation);
        (!is_taken(core, taken)).then(|| start.through(stretch))
    }

    /// "Actually, Ada King" and "sorry, London", but not "sorry state of affairs".
    pub(super) fn opens_with_correction(&self) -> bool {
        let all = self.all();
        let opening = all.skip(Courtesy | Punctuation);
        let rest = opening.skip(OpeningApology);
        (opening.is(Correcting | Retracting) || opening.skip(Subject).is(Correcting | Retracting))
            && !all.is_title()
            || opening.is(OpeningApology) && (rest.previous().is(Mark) || rest.is(Correcting))
    }

    /// A new text for the field just answered: "actually, Ada King", "Berlin not Paris", "*Lyon".
    fn corrected_text(&self) -> Option<Candidate<'_>> {
        let last = self.view.conversation.last_answered.as_ref()?;
        (!self.is_focus(last) && self.reopened.is_empty()).then_some(())?;
        let item = self.view.item(last).filter(is_short_text)?;
        let (all, old) = (self.all(), self.view.shown(item.slot)?);
        let rest =
            all.skip(Courtesy | Punctuation | Apology | Correcting | Introducing | FirstPerson);
        let opening = all.before(rest);
        let rejects_old = |it: &Span<'_>| is_phrase(all.after(*it).skip(InsteadOf).text(), &old);
        let rejection = rest.find(InsteadOf).filter(rejects_old);
        let is_signalled = opening.has(Correcting) && !all.is_title()
            || !opening.is_empty() && self.opens_with_correction() && !opening.has(Negation);
        let span = match (self.starred(), rejection) {
            (Some(starred), _) => starred,
            (_, Some(rejection)) => rest.before(rejection).trimmed(),
            _ => is_signalled.then(|| rest.trimmed())?,
        };
        let mut it = self.text_for(item, span);
        // Sharing a word with the old answer shows which answer is meant.
        let old = self.tagged(&old);
        let resembles = span.without(Unspecific).any(|it| old.all().has_word(it));
        let shape = self.shape(&it);
        it.is_named = rejection.is_some();
        it.is_guess =
            !(resembles || it.is_named) || shape != TextShape::Phrase || !span.is_capitalised();
        it.around.push(all);
        (shape != TextShape::Sentence).then_some(it)
    }

    /// The text after a lead-in runs to the end of its sentence, or to a clause that is something else.
    pub(super) fn text_after<'r>(
        &self,
        item: &'r Item<'r>,
        lead_in: &LeadIn<'r>,
        loose: &[Candidate<'r>],
    ) -> Option<Candidate<'r>> {
        let within = lead_in.value;
        if !is_short_text(&item) {
            return Some(self.text_for(item, within));
        } else if unquoted(within.trimmed().text()).is_some() {
            return Some(self.text_for(item, within.trimmed()));
        }
        let is_other = |clause: &Span<'r>| {
            let fills = |it: &Candidate<'r>| it.span.clause() == *clause && self.fills_clause(it);
            clause.is(OpensSentence) || clause.has(Grammar) || loose.iter().any(fills)
        };
        let other = within.after(within.first()).clauses().find(is_other);
        let mut it = self.text_for(item, other.map_or(within, |it| within.before(it)).trimmed());
        let is_phrase = self.shape(&it) == TextShape::Phrase;
        // "Change the note to …" leaves no doubt about where the text begins.
        it.is_guess = !is_phrase && (!lead_in.is_command || self.takes_names(item.slot));
        let is_disputed = it.span.is(Retracting) || it.span.is(Negation) && !is_phrase;
        (!it.span.is_empty() && !is_disputed).then_some(it)
    }

    /// Nothing else in its clause is unknown, and it is not the country of "London, England".
    pub(super) fn fills_clause(&self, it: &Candidate<'_>) -> bool {
        let unknown = self.leftover(it.span.clause(), std::slice::from_ref(it));
        unknown.is_empty() && (it.is_named || !matches!(it.kind, Kind::Country))
    }

    /// Whether a value is only words of a name or an address: "Mac Design", "12 May Road".
    pub(super) fn is_part_of_text<'r>(&'r self, it: &Candidate<'r>, all: &[Candidate<'r>]) -> bool {
        let is_distinct = match it.kind {
            Kind::Email | Kind::Iban | Kind::Phone | Kind::DateTime(_) => true,
            Kind::Date(_) | Kind::Time(_) | Kind::Money { .. } => {
                it.span.len() > 1 && it.span.has(Digits)
            }
            _ => self.has_unit(it),
        };
        let is_name = |word: Span<'r>| {
            !word.is_empty()
                && !word.is(Mark | LowerCase | OpensSentence | FirstPerson)
                && !is_taken(word, all)
        };
        let next = it.span.next();
        let touches_name = !it.is_named
            && (is_name(it.span.previous())
                || is_name(next) && self.cue(it.slot, next) == Cue::None);
        let is_open =
            |item: &&Item<'_>| is_short_text(item) && !all.iter().any(|it| it.is_for(item));
        let Some(asked) = self.focus.filter(is_open) else {
            return touches_name && !is_distinct && !self.is_focus(it.slot);
        };
        let is_sentence = self.all().has_grammar() || self.opens_with_correction();
        if !self.is_open(it.slot) && !is_sentence || self.text_for(asked, it.span).fits_pattern() {
            true
        } else if is_distinct {
            // A ticket number can look like a phone number or a date.
            let takes_digits =
                self.words_of(asked.slot).is(CodeField) || self.question().has(CodeField);
            takes_digits && it.span == self.all().trimmed() && !matches!(it.kind, Kind::Email)
        } else if is_sentence || it.is_named && it.is_number() {
            touches_name
        } else {
            let is_text = |word: Span<'r>| !is_taken(word, all) && !it.span.clause().overlaps(word);
            !(self.all().words().any(is_text) && self.fills_clause(it))
        }
    }
}

/// What follows "hi!" and "I'm". A greeting with no mark after it may be a name's: "Hi Tech Ltd".
fn after_opening(stretch: Span<'_>, may_correct: bool) -> Span<'_> {
    let mut openers = Courtesy | Punctuation;
    openers.set(Apology | Correcting, may_correct);
    let rest = stretch.skip(openers);
    let opening = stretch.before(rest);
    let is_break = |it: &Span<'_>| it.is(Mark) && !it.next().is(Glued);
    let cuts = [
        rest.is(Introducing).then(|| rest.skip(Introducing)),
        (opening.last().is(LowerCase) && !rest.is(LowerCase)).then_some(rest),
        opening.tokens().rfind(is_break).map(|it| stretch.after(it)),
    ];
    let mut cuts = cuts.into_iter().flatten();
    cuts.find(|it| !it.is_empty()).unwrap_or(stretch)
}
