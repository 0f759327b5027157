//! Names inside a sentence: "I work at Northwind".

use super::{Candidate, Reader, fields::Cue, is_taken, shape::TextShape, span::Span, tag::Tag::*};
use crate::form::Item;

impl Reader<'_> {
    /// Runs of words with capitals: "from Long Beach to Fresno, CA". A message with no such word may
    /// still end in a name: "i live in bristol".
    pub(super) fn names<'r>(&'r self, taken: &[Candidate<'r>]) -> Vec<Span<'r>> {
        let all = self.all();
        let body = all.find(Signature).map_or(all, |it| all.before(it));
        let unknown = self.leftover(body, taken);
        let is_name = |it: &Span<'r>| {
            let needs_capital = it.is(OpensSentence) || self.message.nouns_have_capitals;
            let is_unknown = unknown
                .binary_search_by_key(&it.start, |it| it.start)
                .is_ok();
            !it.is(Mark | LowerCase | FirstPerson) && (!needs_capital || is_unknown)
        };
        let is_joint = |it: &Span<'r>| match it.folded() {
            "," | "#" | "&" => true,
            "." => !it.is(Divider) || it.next().is(WordPart),
            _ if it.is(Mark) => it.is(Glued) && it.next().is(WordPart),
            _ => it.is(InsideName) && !it.is(Conjunction),
        };
        let is_free = |it: &Span<'r>| !it.is(InQuestion) && !is_taken(*it, taken);
        let tokens: Vec<Span<'r>> = body.tokens().collect();
        let runs = tokens.split(|it| !is_free(it) || !is_name(it) && !is_joint(it));
        let names = runs.filter_map(|run| {
            let first = run.iter().find(|it| is_name(it) && !it.is(WordPart))?;
            let name = first.through(*run.iter().rfind(|it| is_name(it) || it.folded() == ".")?);
            // Any first word has a capital, and a number alone is no name.
            let opens = name.len() == 1 && name.is(OpensSentence) && name.next().is(LowerCase);
            (!opens && name.text().contains(char::is_alphabetic)).then_some(name)
        });
        let mut names: Vec<Span<'r>> = names.collect();
        let led = (unknown.iter()).find(|it| it.previous().is(Preposition) && !it.is(Glued));
        let ending = led
            .map(|it| it.through(body.trimmed()))
            .filter(|_| names.is_empty());
        names.extend(ending.filter(|it| is_free(it) && !it.has(Contrary | Negation)));
        names
    }

    /// A name is certain only for a field that the words before it lead to: "I work at Northwind"
    /// gives a company, and no person's name. Where no capital shows it, that takes a verb too.
    pub(super) fn name_for<'r>(
        &self,
        item: &'r Item<'r>,
        name: Span<'r>,
        values: &[Span<'r>],
    ) -> Option<Candidate<'r>> {
        let (slot, mut it) = (item.slot, self.text_for(item, name));
        let (is_asked, takes_names) = (self.is_focus(slot), self.takes_names(slot));
        let cues = self.cues(&it, values);
        let strong_cues = cues.iter().filter(|it| **it == Cue::Strong).count();
        let mut opening = name.clause().before(name).words();
        let is_led = match opening.rfind(|it| !it.is(Article) || it.is(Preposition)) {
            Some(word) if word.is(Preposition) => {
                self.cue(slot, word) > Cue::None || is_asked && self.question().has_word(word)
            }
            // The "Hello" of "Hello Paper" may be a greeting or part of the name.
            _ => takes_names && (!name.previous().is(Courtesy) || name.previous().is(LowerCase)),
        };
        let fits = (is_led || it.fits_pattern()) && self.shape(&it) == TextShape::Phrase;
        let is_name = name.is_title() || takes_names && strong_cues > 1;
        let may_correct = is_asked && item.value.is_none() && self.opens_with_correction();
        it.is_guess = !fits || !is_name || may_correct;
        let is_wanted = match name.is_capitalised() {
            true => is_asked || strong_cues > 0 && (self.is_open(slot) || self.is_correction()),
            false => is_asked && takes_names && fits,
        };
        is_wanted.then_some(it)
    }
}
