//! Whether words look like an answer. Any words could be a text, so only their shape can tell.

use super::{
    Candidate, Control, Reader,
    fields::Cue,
    span::Span,
    tag::{Tag::*, Tags},
};
use crate::value::{Kind, Value};

/// A longer phrase is more likely a sentence that the reader failed to see.
const LONGEST_PHRASE: usize = 8;
const LONGEST_LOWER_CASE_NAME: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextShape {
    /// A name or a phrase, with nothing around it.
    Phrase,
    /// It may be the answer, or have an aside in it.
    Doubtful,
    Sentence,
}

impl Span<'_> {
    /// Whether it has the small words of a sentence. "IT Support" and "Guns Are Loud" do not.
    pub fn has_grammar(self) -> bool {
        let is_shouted = self.is_shouted();
        let is_spoken = |word: Self| {
            is_shouted
                || word.is(LowerCase)
                || !word.is(Acronym) && (word.start == self.start || word.is(FirstPerson))
        };
        let mut words = self
            .without(WordPart)
            .filter(|it| !it.next().is(WordPart) || it.next().is(Divider));
        !(self.is_title() && self.words().nth(1).is_some())
            && words.any(|it| it.is(Grammar) && is_spoken(it))
    }

    fn is_sentence(self) -> bool {
        let has_stop = self
            .words()
            .skip(1)
            .any(|it| it.is(OpensSentence) && it.previous().folded() != "\n");
        let asks = self.has(InQuestion)
            || self
                .tokens()
                .any(|it| it.is(QuestionMark) && !it.next().is(Glued));
        let is_about_form = self.has(AboutForm)
            && (!self.is_title() || self.has_only(Tags::HARMLESS | AboutForm | Control::Skip));
        let clauses = self.clauses().count();
        let is_long = self.text().split_whitespace().count() > LONGEST_PHRASE * clauses.max(1);
        has_stop
            || asks
            || is_about_form
            || self.stalls()
            || self.has_grammar()
            || is_long && !self.is_title()
    }

    fn has_aside(self) -> bool {
        let count = self.words().count();
        self.tokens().any(|it| match it.folded() {
            "(" | "[" | "\n" | ";" | ":" | "|" | "@" => true,
            "-" | "/" => !it.is(Glued),
            "," if self.is_capitalised() => count > 3 && self.before(it).words().nth(1).is_some(),
            "," => count > 2,
            _ => false,
        })
    }
}

impl Candidate<'_> {
    /// A pattern may well admit any word, but few words have a digit.
    pub(super) fn fits_pattern(&self) -> bool {
        let (Kind::Text(rules), [Value::Text(text)]) = (self.kind, self.reading.values()) else {
            return false;
        };
        self.span.has(Digits) && rules.pattern.as_ref().is_some_and(|it| it.is_match(text))
    }
}

impl Reader<'_> {
    pub(super) fn shape(&self, it: &Candidate<'_>) -> TextShape {
        let span = it.span;
        if span.is_empty() || span.is_sentence() || self.may_defer(it.slot, span) {
            return TextShape::Sentence;
        } else if it.fits_pattern() {
            return TextShape::Phrase;
        }
        let second = span.words().nth(1);
        let is_led = span.is(Preposition) && second.is_some_and(|it| !it.is(LowerCase | WordPart));
        let is_own = |word| self.cue(it.slot, word) > Cue::None;
        let is_echo = second.is_some() && !span.is_title() && span.without(NotAName).all(is_own);
        // "Analyst or Associate" is undecided, where "no pork or shellfish" is not.
        let is_undecided =
            !span.has(Negation) && span.find(Either).is_some_and(|it| it.is(LowerCase));
        // A code has a digit, capitals or no space.
        let is_no_code = second.is_some_and(|it| it.is(LowerCase))
            && !span.has(Digits)
            && self.words_of(it.slot).label_ends_in(CodeField);
        match is_led
            || is_no_code
            || is_echo
            || is_undecided
            || span.has(Signature)
            || self.takes_names(it.slot) && !self.is_name(it)
        {
            true => TextShape::Doubtful,
            false => TextShape::Phrase,
        }
    }

    /// A proper name has no aside or common word, and has either capitals or just a few words.
    fn is_name(&self, it: &Candidate<'_>) -> bool {
        let (span, field) = (it.span, self.words_of(it.slot));
        let count = span.words().count();
        let is_company = span
            .words()
            .next_back()
            .is_some_and(|it| it.is(CompanyEnding))
            || field.is(OrganisationField) && span.is_title() && count > 1;
        // "Na" and "To" are names where they have a capital and stand beside another.
        let is_common = |word: Span<'_>| {
            let is_spoken = word.is(LowerCase) || count == 1 || !span.is_title();
            word.is(Courtesy | Introducing) && !(word.is(AlsoName) && span.is_capitalised())
                || is_spoken && !word.is(InsideName) && word.is(Preposition | Article | NotAName)
        };
        let is_one_case = span
            .words()
            .skip(1)
            .all(|it| it.is(LowerCase | WordPart | Digits))
            || !span.text().contains(char::is_lowercase);
        let is_plain =
            is_one_case && count + usize::from(span.has(Conjunction)) <= LONGEST_LOWER_CASE_NAME;
        let is_chat = count > 1 && span.has_only(Tags::HARMLESS | Deferring | AroundDeferral);
        !span.has_aside()
            && !span.has_only(NotAName | Courtesy)
            && (is_company || !span.without(WordPart).any(is_common))
            && (span.is_capitalised() || is_plain && !is_chat)
            && (span.text().contains(char::is_alphabetic) || field.is(CodeField))
    }
}
