//! The words of a message that no value, field's name or harmless word accounts for, in code's
//! reading and in a model's.

use super::{
    Candidate, Reader,
    fields::Cue,
    is_taken,
    span::Span,
    tag::{Tag::*, Tags},
    unit,
};
use crate::{
    form::{Item, Slot},
    interview::words::locate,
    value::{Kind, Reading, Value},
};

/// A model's answer, as words of the message.
pub struct Quote<'a> {
    pub slot: &'a Slot,
    pub words: &'a str,
    pub reading: &'a Reading,
}

impl Reader<'_> {
    pub(super) fn leftover<'r>(&self, within: Span<'r>, values: &[Candidate<'r>]) -> Vec<Span<'r>> {
        let mut harmless = Tags::HARMLESS | Tags::BESIDE_VALUE | Punctuation;
        let is_amount = |it: &Candidate<'_>| !it.is_option() && !it.is_text();
        harmless.set(BesideOption, values.iter().any(Candidate::is_option));
        harmless.set(BesideAmount, values.iter().any(is_amount));
        harmless.set(Retracting, self.is_correction());
        harmless.set(Another, !self.reopened.is_empty());
        let is_shouted = !self.text.contains(char::is_lowercase);
        let gives = |kind| values.iter().any(|it| *it.kind == kind);
        let gives_both_contacts = gives(Kind::Email) && gives(Kind::Phone);
        let is_accounted_for = |token: Span<'r>| {
            if is_taken(token, values) || token.is(Either) && gives_both_contacts {
                return true;
            } else if let Some(verdict) = self.after_yes_or_no(token, values) {
                return verdict;
            }
            let is_harmless =
                token.is(harmless) && (is_shouted || !token.is(Acronym) || token.is(Courtesy));
            let turns = |it: &Candidate<'r>| it.span.previous() == token && self.turns(token, it);
            !token.is(InQuestion)
                && !values.iter().any(turns)
                && (token.is(OpeningApology)
                    || token.is(QuestionMark) && token.is(InRequest)
                    || !token.is(Contrary) && (is_harmless || self.is_echo(token, values)))
        };
        Vec::from_iter(within.tokens().filter(|it| !is_accounted_for(*it)))
    }

    /// A word of the form's title, of the question, or of a field that is given a value.
    fn is_echo(&self, word: Span<'_>, values: &[Candidate<'_>]) -> bool {
        let is_in = |text: Span<'_>| text.has_word(word) || text.has_topic_of(word);
        let is_own = |it: &Candidate<'_>| {
            let is_old = |old: String| self.tagged(&old).all().has_word(word);
            self.cue(it.slot, word) > Cue::None || self.view.shown(it.slot).is_some_and(is_old)
        };
        !word.is(Mark | Digits | Duration | Negation)
            && (is_in(self.question())
                || is_in(self.tagged(&self.view.form.title).all())
                || values.iter().any(is_own))
    }

    /// Some harmless tokens are not so right before a value: the marks of ":30" and "($45)", and
    /// "to" where the field asks "from".
    fn turns(&self, before: Span<'_>, it: &Candidate<'_>) -> bool {
        let is_sign = matches!(before.folded(), "(" | "-" | ".")
            || before.folded() == ":" && !before.is(Glued);
        let is_opposite = || {
            before.is(Direction)
                && self.words_of(it.slot).question.has(Direction)
                && self.cue(it.slot, before) == Cue::None
        };
        it.is_number() && it.span.is(Glued) && is_sign
            || matches!(it.kind, Kind::Country) && !self.is_correction() && is_opposite()
    }

    /// Beside a yes or a no, a clause may only say the same again: "no, I have none" does, while
    /// "no, I have one" and "yes, but only once" do not. `None` leaves the word to the usual rules.
    fn after_yes_or_no<'r>(&self, word: Span<'r>, values: &[Candidate<'r>]) -> Option<bool> {
        let (it, is_yes) = values.iter().find_map(|it| match it.reading.values() {
            [Value::Boolean(answer)] => Some((it, *answer)),
            _ => None,
        })?;
        let clause = word.clause();
        let shares_clause = |other: &Candidate<'r>| other.slot != it.slot && other.covers(clause);
        if word.is(Mark | Courtesy | Opinion) || values.iter().any(shares_clause) {
            return None;
        }
        let words = clause.without(Courtesy | Opinion);
        let words = words.filter(|word| !it.span.overlaps(*word));
        let says_no_again = words.clone().filter(|it| it.is(Negation)).count() == 1;
        if words.clone().any(|it| it.is(Contrast)) || !is_yes && !says_no_again {
            (!word.is(Apology)).then_some(false)
        } else {
            (!is_yes && word.is(Negation)).then_some(true)
        }
    }

    /// Whether the model has accounted for the whole message. It vouches for unknown words inside
    /// its quotes, but not for words outside them, nor for any that may turn a value round.
    pub fn accounts_for(&self, quotes: &[Quote<'_>]) -> bool {
        let mut by_code = self.candidates();
        let (mut quoted, mut values) = (Vec::new(), Vec::new());
        for quote in quotes {
            if let Some(bytes) = locate(self.all().text(), quote.words) {
                let span = self.all().part(&bytes);
                let is_same = |it: &&Candidate<'_>| {
                    it.slot == quote.slot && it.reading.values() == quote.reading.values()
                };
                let same = by_code.iter().find(is_same).cloned();
                values.extend(same.or_else(|| self.quoted_value(quote, span)));
                quoted.push(span);
            }
        }
        by_code.retain(|it| !it.is_guess && !is_taken(it.span, &values));
        values.extend(by_code);
        let mut leftover = self.leftover(self.all(), &values).into_iter();
        leftover.all(|word| quoted.iter().any(|it| it.overlaps(word)) && !may_turn(word, &values))
    }

    /// Its span is the value's own tokens, or empty where only the model can read it.
    fn quoted_value<'r>(&'r self, quote: &Quote<'r>, quoted: Span<'r>) -> Option<Candidate<'r>> {
        let field = self.view.field(quote.slot)?;
        let kind = self.view.item(quote.slot).map_or(&field.kind, Item::kind);
        let mut found = kind.find(quoted.text(), self.view.context);
        found.retain(|it| it.reading.values() == quote.reading.values());
        let bytes = match quote.reading.values() {
            [Value::Text(text)] => locate(quoted.text(), text),
            _ => found.first().map(|it| it.span.clone()),
        };
        let mut candidate = Candidate {
            is_required: field.required,
            slot: quote.slot,
            kind,
            answer: self.view.value(quote.slot),
            span: bytes.map_or(quoted.before(quoted), |it| quoted.part(&it)),
            reading: quote.reading.clone(),
            around: Vec::new(),
            is_named: false,
            is_guess: false,
        };
        self.read_rate(&mut candidate);
        self.claim_rejected(&mut candidate);
        Some(candidate)
    }

    /// Words that only echo the form, or are about the conversation, are nobody's text answer.
    pub fn could_be_text(&self, slot: &Slot, text: &str) -> bool {
        let text = self.tagged(text);
        let text = text.all();
        let mut words = text.without(Tags::HARMLESS | AboutForm | AroundRequest);
        let is_echo = words.all(|word| self.cue(slot, word) > Cue::None);
        text.is_title() || text.is_long() || !text.asks() && !is_echo
    }
}

/// A question, a negation, a condition, or a word that may scale the number before it.
fn may_turn<'r>(word: Span<'r>, values: &[Candidate<'r>]) -> bool {
    let mut read_by_code = values.iter().filter(|it| !it.span.is_empty());
    let is_beside_value = read_by_code.clone().any(|it| !it.is_text());
    let is_interpreted = values.iter().any(|it| it.span.is_empty());
    let scales = |it: &Candidate<'r>| {
        let ends_in_unit =
            unit(it.kind).is_some() && it.span.len() > 1 && !it.span.last().is(Digits);
        it.span.next() == word && !ends_in_unit
            || word.is(Duration) && word.clause().overlaps(it.span) && !is_interpreted
    };
    let says_no = |it: &Candidate<'r>| it.reading.values() == [Value::Boolean(false)];
    word.is(InQuestion | QuestionMark)
        || read_by_code.any(|it| it.is_number() && scales(it))
        || word.is(Negation) && !values.iter().any(says_no)
        || word.is(Contrary | Contrast) && is_beside_value
        || word.is(Contrast) && values.iter().any(|it| matches!(it.kind, Kind::Boolean))
}
