//! Candidates for short text: the phrase that answers the open question, corrects the last answer
//! or follows a lead-in, and names inside a sentence.

use super::{
    Candidate, Reader, fields::Cue, is_taken, lead_in::LeadIn, shape::Shape, span::Span,
    tag::Tag::*,
};
use crate::{
    form::Item,
    interview::words::{is_phrase, unquoted},
    value::{Kind, Reading, Value},
};

/// Any more are left over, which bounds the work for one message.
const MAX_NAMES: usize = 12;

fn is_short_text(item: &&Item<'_>) -> bool {
    matches!(item.field.kind, Kind::Text(_))
}

impl Reader<'_> {
    fn text_for<'r>(&self, item: &'r Item<'r>, span: Span<'r>) -> Candidate<'r> {
        let words = unquoted(span.text()).unwrap_or(span.text());
        Candidate::new(item, span, item.field.kind.read(words, self.view.context))
    }

    /// A message of bare words that is the text being asked. No other field need be looked at.
    pub(super) fn plain_phrase(&self) -> Option<Candidate<'_>> {
        let item = self.focus.filter(is_short_text)?;
        let may_say_more = Mark
            | Digits
            | Conjunction
            | Linking
            | Setting
            | MyNameIs
            | InsteadOf
            | Apology
            | Correcting;
        let may_be_value = self.all().is(LowerCase) && self.words_of(item.field).is(NameField);
        (!self.message.has(may_say_more) && !may_be_value).then_some(())?;
        self.asked_phrase(item, &[])
            .filter(|it| !it.is_guess && it.span == self.all())
    }

    /// What is left for text fields, once the other values have their words.
    pub(super) fn texts<'r>(&'r self, taken: &[Candidate<'r>]) -> Vec<Candidate<'r>> {
        if let Some(correction) = self.corrected_text().filter(|_| taken.is_empty()) {
            return vec![correction];
        }
        let is_free =
            |item: &&Item<'_>| is_short_text(item) && taken.iter().all(|it| *it.slot != item.slot);
        let phrase = self
            .focus
            .filter(is_free)
            .and_then(|item| self.asked_phrase(item, taken));
        if phrase.as_ref().is_some_and(|it| !it.is_guess) {
            return Vec::from_iter(phrase);
        }
        let values: Vec<Span<'r>> = taken.iter().map(|it| it.span).collect();
        let mut names = Vec::new();
        for name in self.names(taken).into_iter().take(MAX_NAMES) {
            let fields = self
                .view
                .questions()
                .filter(is_free)
                .filter(|it| self.may_take_unnamed(it));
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
        if let Some(code) = self.matching_pattern(item) {
            return Some(code);
        } else if self.opens_with_correction() && item.value.is_none() && self.reopened.is_empty() {
            return None;
        }
        let mut stretch = if taken.is_empty() {
            self.all()
        } else {
            self.free_stretch(taken)?
        };
        if self.view.is_adding_entry() {
            stretch = stretch.skip(Courtesy | Punctuation | Another);
        }
        let mut it = self.text_for(
            item,
            after_opening(stretch, !self.is_open(&item.slot)).trimmed(),
        );
        let (opening, shape) = (stretch.before(it.span), self.shape(&it));
        // "I'm Ada" gives a name, and "I'm afraid not" gives none.
        let is_remark = opening.has(Introducing) && !it.span.is_title();
        // "And asthma too" goes on from the last answer, and "£45 return" is about the sum.
        let goes_on =
            self.all().is(Continuing) && !self.all().is_title() && !self.view.is_adding_entry();
        let is_about_number = it.span.is(LowerCase)
            && self.words_of(item.field).is(NameField)
            && taken
                .iter()
                .any(|other| other.is_number() && other.covers(it.span.clause()));
        if opening.len() == 1
            && opening.is(AlsoSurname)
            && opening.is_title()
            && opening.text().len() == opening.folded().len()
        {
            it.reading =
                Reading::either([&self.text_for(item, stretch.trimmed()).reading, &it.reading]);
        }
        it.is_guess = shape == Shape::Doubtful || is_remark || goes_on || is_about_number;
        it.around.push(stretch);
        (shape != Shape::Sentence).then_some(it)
    }

    /// The leftover words and the rest of their clauses, if no value stands among them.
    fn free_stretch<'r>(&'r self, taken: &[Candidate<'r>]) -> Option<Span<'r>> {
        let mut unknown = self.leftover(self.all(), taken);
        unknown.retain(|it| !it.is(Mark));
        let core = unknown.first()?.through(*unknown.last()?);
        let mut stretch = core.clause().through(core.last().clause());
        if let Some(value) = stretch
            .before(core)
            .tokens()
            .rfind(|it| is_taken(*it, taken))
        {
            // In "3 tickets to Leeds", the words after the value lead to a name and are no part of it.
            (value == core.previous() || core.previous().is(Mark)).then_some(())?;
            stretch = stretch.after(value);
        }
        // A later value keeps the words that lead to it: "a hamper worth £80".
        if let Some(next) = taken.iter().find(|it| it.covers(stretch.after(core))) {
            let is_its_own = |word: &Span<'r>| {
                next.covers(*word)
                    || !word.is(Arranging)
                    || self.cue(next.field, next.slot, *word) == Cue::Strong
            };
            stretch = stretch.before(stretch.after(core).tokens().find(is_its_own)?);
        }
        let start = stretch.before(core).skip(Conjunction | Punctuation);
        (!is_taken(core, taken)).then(|| start.through(stretch))
    }

    /// The message, or the one word of it, that fits the field's pattern.
    fn matching_pattern<'r>(&'r self, item: &'r Item<'r>) -> Option<Candidate<'r>> {
        let Kind::Text(rules) = &item.field.kind else {
            return None;
        };
        let (pattern, all) = (rules.pattern.as_ref()?, self.all());
        let fitting = |span: Span<'r>| {
            let it = self.text_for(item, span.trimmed());
            let is_match = |it: &Value| matches!(it, Value::Text(text) if pattern.is_match(text));
            // A pattern may well admit any word, but few words have a digit.
            (span.has(Digits) && it.reading.values().iter().any(is_match)).then_some(it)
        };
        let unspaced = |start: Span<'r>| start.through(all).before(all.after(start).skip(Glued));
        let mut parts = all
            .without(WordPart)
            .take(MAX_NAMES * 4)
            .map(unspaced)
            .filter_map(fitting);
        let whole = fitting(all).filter(|_| !all.has(Grammar));
        whole.or_else(|| parts.next().filter(|_| parts.next().is_none()))
    }

    /// "Actually, Ada King" and "sorry, London", but not "sorry state of affairs".
    fn opens_with_correction(&self) -> bool {
        let all = self.all();
        let opening = all.skip(Courtesy | Punctuation);
        let rest = opening.skip(OpeningApology);
        (opening.is(Correcting | Retracting) || opening.skip(Subject).is(Correcting | Retracting))
            && !all.is_title()
            || opening.is(OpeningApology) && (rest.previous().is(Mark) || rest.is(Correcting))
    }

    /// A new text for the field just answered: "actually, Ada King", "Berlin not Paris", "*Lyon".
    fn corrected_text(&self) -> Option<Candidate<'_>> {
        let last = self
            .view
            .item(self.view.conversation.last_answered.as_ref()?);
        let item = last.filter(|it| {
            is_short_text(it) && !self.is_focus(&it.slot) && self.reopened.is_empty()
        })?;
        let (all, old) = (self.all(), self.view.shown(&item.slot)?);
        let rest =
            all.skip(Courtesy | Punctuation | Apology | Correcting | Introducing | FirstPerson);
        let opening = all.before(rest);
        let rejection = rest
            .find(InsteadOf)
            .filter(|it| is_phrase(it.through(all).skip(InsteadOf).text(), &old));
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
        let resembles = span
            .without(Unspecific)
            .any(|word| old.all().has_word(word));
        let shape = self.shape(&it);
        it.is_guess = !((resembles || rejection.is_some())
            && shape == Shape::Phrase
            && span.is_capitalised());
        it.is_named = rejection.is_some();
        it.around.push(all);
        (shape != Shape::Sentence).then_some(it)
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
            let has_value = loose
                .iter()
                .any(|it| it.span.clause() == *clause && self.fills_clause(it));
            clause.is(OpensSentence) || clause.has(Grammar) || has_value
        };
        let mut later = within
            .tokens()
            .skip(1)
            .filter(|it| it.clause().start == it.start)
            .map(Span::clause);
        let mut it = self.text_for(
            item,
            later
                .find(is_other)
                .map_or(within, |it| within.before(it))
                .trimmed(),
        );
        let is_phrase = self.shape(&it) == Shape::Phrase;
        // "Change the note to …" leaves no doubt about where the text begins.
        it.is_guess =
            !is_phrase && (!lead_in.is_command || self.words_of(item.field).is(NameField));
        let is_disputed = it.span.is(Retracting) || it.span.is(Negation) && !is_phrase;
        (!it.span.is_empty() && !is_disputed).then_some(it)
    }

    /// Nothing else in its clause is unknown, and it is not the country of "London, England".
    fn fills_clause(&self, it: &Candidate<'_>) -> bool {
        self.leftover(it.span.clause(), std::slice::from_ref(it))
            .is_empty()
            && (it.is_named || !matches!(it.kind, Kind::Country))
    }

    /// Whether a value is only words of a name or an address: "Mac Design", "12 May Road".
    pub(super) fn is_part_of_text<'r>(&'r self, it: &Candidate<'r>, all: &[Candidate<'r>]) -> bool {
        let is_distinct = match it.kind {
            Kind::Email | Kind::Iban | Kind::Phone => true,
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
                || is_name(next) && self.cue(it.field, it.slot, next) == Cue::None);
        let asked = self
            .focus
            .filter(|item| is_short_text(item) && all.iter().all(|it| *it.slot != item.slot));
        let Some(asked) = asked else {
            return touches_name && !is_distinct && !self.is_focus(it.slot);
        };
        let is_sentence = self.all().has_grammar() || self.opens_with_correction();
        if !self.is_open(it.slot) && !is_sentence {
            true
        } else if is_distinct {
            // A ticket number can look like a phone number or a date.
            let takes_digits =
                self.words_of(asked.field).is(CodeField) || self.question().has(CodeField);
            takes_digits
                && self.all().words().all(|word| it.span.overlaps(word))
                && !matches!(it.kind, Kind::Email)
        } else if is_sentence || it.is_named && it.is_number() {
            touches_name
        } else {
            let has_text = self
                .all()
                .words()
                .any(|word| !is_taken(word, all) && !it.span.clause().overlaps(word));
            !(has_text && self.fills_clause(it))
        }
    }

    /// Runs of words with capitals: "from Long Beach to Fresno, CA". A message with no such word may
    /// still end in a name: "i live in bristol".
    fn names<'r>(&'r self, taken: &[Candidate<'r>]) -> Vec<Span<'r>> {
        let all = self.all();
        let body = all.find(Signature).map_or(all, |it| all.before(it));
        let unknown = self.leftover(body, taken);
        let is_free = |it: Span<'r>| !it.is(InQuestion) && !is_taken(it, taken);
        let is_common = |it: Span<'r>| {
            (it.is(OpensSentence) || self.message.nouns_have_capitals)
                && unknown
                    .binary_search_by_key(&it.start, |it| it.start)
                    .is_err()
        };
        let is_joint = |it: Span<'r>| match it.folded() {
            "," | "#" | "&" => true,
            _ if it.is(Mark) => {
                it.is(Glued) && it.next().is(WordPart) || it.folded() == "." && !it.is(Divider)
            }
            _ => it.is(InsideName) && !it.is(Conjunction),
        };
        let mut names: Vec<Span<'r>> = Vec::new();
        for word in body
            .without(LowerCase | FirstPerson)
            .filter(|it| is_free(*it) && !is_common(*it))
        {
            let joins = |name: &Span<'r>| {
                let gap = body.after(*name).before(word);
                gap.len() <= 2 && gap.tokens().all(|it| is_free(it) && is_joint(it))
            };
            let has_own_stop = word.next().folded() == "." && !word.next().is(Divider);
            let end = if has_own_stop { word.next() } else { word };
            match names.last_mut() {
                Some(name) if joins(name) => *name = name.through(end),
                _ if word.is(WordPart) => {}
                _ => names.push(word.through(end)),
            }
        }
        // Any first word has a capital, and a number alone is no name.
        names.retain(|it| {
            let is_first_word = it.len() == 1
                && it.is(OpensSentence)
                && !it.next().is_empty()
                && !it.next().is(Mark);
            it.text().contains(char::is_alphabetic) && !is_first_word
        });
        if names.is_empty() {
            let is_led = |it: &&Span<'r>| it.previous().is(Preposition) && !it.is(Mark);
            let ending = unknown
                .iter()
                .find(is_led)
                .map(|it| it.through(body.trimmed()));
            names.extend(
                ending.filter(|it| {
                    !is_taken(*it, taken) && !it.has(Contrary | Negation | InQuestion)
                }),
            );
        }
        names
    }

    /// A name in a sentence is certain only for a field that the words before it lead to: "I work at
    /// Northwind" gives a company, and no person's name. Without a capital it takes a verb too.
    fn name_for<'r>(
        &self,
        item: &'r Item<'r>,
        name: Span<'r>,
        values: &[Span<'r>],
    ) -> Option<Candidate<'r>> {
        let is_asked = self.is_focus(&item.slot);
        (is_asked || name.is_capitalised() && (self.is_open(&item.slot) || self.is_correction()))
            .then_some(())?;
        let mut it = self.text_for(item, name);
        let strong_cues = self
            .cues(&it, values)
            .into_iter()
            .filter(|it| *it == Cue::Strong)
            .count();
        let mut before = name.clause().before(name).words();
        let before = before
            .rfind(|it| !it.is(Article) || it.is(Preposition))
            .unwrap_or(name.before(name));
        let takes_names = self.words_of(item.field).is(NameField);
        let is_led = match before.is(Preposition) {
            true => {
                self.cue(item.field, &item.slot, before) > Cue::None
                    || is_asked && self.question().has_word(before)
            }
            // The "Hello" of "Hello Paper" may be a greeting or part of the name.
            false => {
                takes_names
                    && !(before == name.previous() && before.is(Courtesy) && !before.is(LowerCase))
            }
        };
        let is_phrase = self.shape(&it) == Shape::Phrase;
        let is_name = name.is_title() || takes_names && strong_cues > 1;
        let may_correct = is_asked && item.value.is_none() && self.opens_with_correction();
        it.is_guess = !(is_led && is_name && is_phrase) || may_correct;
        let is_wanted = is_asked || strong_cues > 0;
        (is_wanted && (name.is_capitalised() || is_led && takes_names && is_phrase)).then_some(it)
    }
}

/// What follows "hi!" and "I'm". A greeting with no mark after it may be a name's: "Hi Tech Ltd".
fn after_opening(stretch: Span<'_>, may_correct: bool) -> Span<'_> {
    let mut openers = Courtesy | Punctuation;
    openers.set(Apology | Correcting, may_correct);
    let rest = stretch.skip(openers);
    let opening = stretch.before(rest);
    let mark = opening
        .tokens()
        .rfind(|it| it.is(Mark) && !it.next().is(Glued));
    let cuts = [
        rest.is(Introducing).then(|| rest.skip(Introducing)),
        (opening.last().is(LowerCase) && !rest.is(LowerCase)).then_some(rest),
        mark.map(|it| stretch.after(it)),
    ];
    cuts.into_iter()
        .flatten()
        .find(|it| !it.is_empty())
        .unwrap_or(stretch)
}
