//! What sort of message it is, where it is no answer. Each sort must account for every word.

use strum::VariantArray;

use super::{
    Reader,
    fields::Cue,
    message::TaggedText,
    span::Span,
    tag::{Control, Tag::*, Tags},
    vocabulary::language_called,
};
use crate::{
    form::Slot,
    interview::{view::is_text, words::unquoted},
    text::Language,
    value::{Context, Kind, Reading, Value},
};

/// Past this many words, a message is prose, whatever words it has in it.
const LONGEST_REMARK: usize = 25;

#[derive(Clone, Debug, PartialEq)]
pub enum MessageKind {
    /// A control word in a sentence: "can we skip this one?".
    Request(Control),
    /// "Oops, wrong button", about this answer if there is one.
    Retraction(Option<Slot>),
    /// The name of one of the form's languages, where it cannot be the answer.
    Language(Language),
    /// A greeting, thanks or "hold on".
    Pleasantry,
    Question,
    /// Anything else, which may hold answers.
    Statement,
}

impl Span<'_> {
    pub fn is_long(self) -> bool {
        self.words().nth(LONGEST_REMARK).is_some()
    }

    pub fn asks(self) -> bool {
        self.has(InQuestion) || self.last().is(QuestionMark)
    }

    /// It opens by asking for time: "hold on, my phone is ringing".
    pub fn stalls(self) -> bool {
        let opening = self
            .tokens()
            .find(|it| it.is(Stalling) || !it.is(Courtesy | Punctuation | SmallTalk));
        opening.is_some_and(|it| it.is(Stalling)) && !self.is_title()
    }

    /// It has a word of the class, and otherwise only harmless words and those allowed.
    fn says(self, class: impl Into<Tags> + Copy, allowed: impl Into<Tags>) -> bool {
        self.has(class) && self.has_only(Tags::HARMLESS | class | allowed)
    }

    pub fn request(self) -> Option<Control> {
        let around = AroundRequest | Contacting | Apology | Correcting | Control::Help;
        // "Change" is how corrections open too, so it steers only as the whole message.
        let mut controls = Control::VARIANTS.iter().copied();
        let control =
            controls.find(|it| !matches!(it, Control::Change | Control::Forms) && self.has(*it))?;
        // "I'll be back" and "sorry, I'm back" only say where the person is.
        let word = self.find(control)?;
        let is_located =
            control == Control::Back && !word.next().is(control) && self.before(word).has(Placing);
        (self.says(control, around) && !is_located).then_some(control)
    }
}

impl<'a> Reader<'a> {
    /// A control word that is the whole message.
    pub fn control(&self) -> Option<Control> {
        let all = self.all();
        let is_bare = all
            .skip(Command)
            .tokens()
            .all(|it| matches!(it.folded(), "." | "!"));
        let control = *Control::VARIANTS.iter().find(|it| all.is(**it))?;
        (all.is(Command) && is_bare).then_some(control)
    }

    pub fn intent(&self) -> MessageKind {
        let all = self.all();
        let is_answer = || self.focus.is_some_and(|it| self.whole_value(it).is_sure());
        if all.is_long() || unquoted(self.text).is_some() || is_answer() {
            MessageKind::Statement
        } else if let Some(language) = self.language_named() {
            MessageKind::Language(language)
        } else if let Some(control) = self
            .request()
            .filter(|it| *it != Control::Language || self.may_ask_for_language())
        {
            MessageKind::Request(control)
        } else if self.focus.is_some_and(|it| !it.required) && self.declines() {
            MessageKind::Request(Control::Skip)
        } else if self.is_pleasantry() {
            MessageKind::Pleasantry
        } else if let Some(retraction) = self.retraction() {
            retraction
        } else if all.asks() {
            MessageKind::Question
        } else {
            MessageKind::Statement
        }
    }

    fn request(&self) -> Option<Control> {
        let all = self.all();
        // "Operator" and "Customer service" are job titles too.
        if self.asks_for(is_text) && all.has_only(Article | Control::Human) && !all.has(AboutForm) {
            return None;
        }
        // A plea for a person counts even beside a complaint.
        let pleads = |it: Span<'_>| it.has(Contacting) && it.request() == Some(Control::Human);
        (all.request()).or_else(|| self.all().clauses().any(pleads).then_some(Control::Human))
    }

    fn is_pleasantry(&self) -> bool {
        let all = self.all();
        if all.words().next().is_none() && (self.text == "-" || all.has(QuestionMark)) {
            return false;
        }
        let has_yes_or_no = || !Kind::Boolean.find(self.text, self.view.context).is_empty();
        (all.has(Courtesy | Stalling)
            || all.has(Apology) && !all.has(Negation)
            || all.has_only(Mark))
            && all.has_only(Courtesy | Stalling | SmallTalk)
            && !(self.asks_for(|it| matches!(it, Kind::Boolean)) && has_yes_or_no())
    }

    /// "Nah", "n/a" and "no website". A plain "none" is an answer to a text question.
    fn declines(&self) -> bool {
        let all = self.all();
        let says_no = yes_or_no(self.text, self.view.context) == Some(false);
        match self.focus.map(|it| (it.slot, it.kind())) {
            Some((_, kind)) if is_text(kind) => says_no && !all.has_only(NilAnswer),
            Some((slot, kind)) if all.has(NilAnswer) && !matches!(kind, Kind::Boolean) => {
                let mut others = all.without(Tags::HARMLESS | NilAnswer);
                says_no || others.all(|word| self.words_of(slot).owns(word))
            }
            _ => says_no,
        }
    }

    fn retraction(&self) -> Option<MessageKind> {
        self.message.has(Retracting).then_some(())?;
        let known = Tags::HARMLESS | Retracting | AroundRequest | Apology | Correcting;
        let unknown = self.all().without(known);
        let mentioned = self.mentioned();
        if mentioned.is_empty() && unknown.clone().next().is_none() {
            return Some(MessageKind::Retraction(
                self.view.conversation.last_answered.clone(),
            ));
        }
        let mut answered = mentioned.into_iter().chain(self.view.nameable());
        let item = answered.find(|it| {
            let is_own = |word| self.cue(it.slot, word) == Cue::Strong;
            it.value.is_some() && unknown.clone().all(is_own)
        })?;
        Some(MessageKind::Retraction(Some(item.slot.clone())))
    }

    /// The message says that an earlier answer is being put right.
    pub fn is_correction(&self) -> bool {
        self.message.has(Correcting | Retracting | OpeningApology) || self.starred().is_some()
    }

    /// The words of "*diabetes" or "diabetes*", which put the last message right.
    pub(super) fn starred(&self) -> Option<Span<'_>> {
        let (all, is_star) = (self.all(), |it: Span<'_>| it.folded() == "*");
        let words = match (is_star(all.first()), is_star(all.last())) {
            (true, false) if all.first().next().is(Glued) => all.after(all.first()),
            (false, true) => all.before(all.last()),
            _ => return None,
        };
        (!words.tokens().any(is_star)).then_some(words)
    }

    /// At a question that the bare word `language` could answer, it is an answer.
    pub fn may_ask_for_language(&self) -> bool {
        let is_answer = || self.focus.is_some_and(|it| self.whole_value(it).is_sure());
        let could_answer = self.control().is_some() && (self.takes_any_word() || is_answer());
        self.view.form.languages.len() > 1 && !could_answer
    }

    /// Whether any word at all could be the answer to the open question. Names are not any word.
    fn takes_any_word(&self) -> bool {
        self.focus
            .is_some_and(|it| is_text(it.kind()) && !self.takes_names(it.slot))
    }

    /// The one language of the form's that the message names.
    pub fn language_mentioned(&self) -> Option<Language> {
        let mut named = self
            .all()
            .words()
            .filter_map(|it| language_called(it.folded(), &self.view.form.languages));
        named.next().filter(|_| named.next().is_none())
    }

    /// "Deutsch", "auf Deutsch bitte" and "in German, please". The bare word could be any text but a name.
    fn language_named(&self) -> Option<Language> {
        let spoken = Some(&self.view.form.languages).filter(|it| it.len() > 1)?;
        let mut words = self.all().words();
        let (name, language) =
            words.find_map(|it| Some((it, language_called(it.folded(), spoken)?)))?;
        (!self.takes_any_word() || self.message.has(Requesting | Control::Language))
            .then_some(())?;
        let message = TaggedText::new(self.text, &[&self.languages[..], &[language]].concat());
        let around = Courtesy
            | Framing
            | Filler
            | Preposition
            | Requesting
            | Contacting
            | Control::Language
            | Correcting;
        (message
            .all()
            .without(around)
            .all(|it| it.start == name.start))
        .then_some(language)
    }

    pub fn asks_why(&self) -> bool {
        self.message.has(Why)
    }

    pub fn says_add(&self) -> bool {
        self.message.has(Add) && self.all().has_only(Add)
    }

    pub fn says_later(&self) -> bool {
        self.all().says(Later, AroundRequest)
    }

    /// "It's fine", "no, leave it as it is".
    pub fn keeps_answer(&self) -> bool {
        let all = self.all();
        let is_no = all.is(Negation) && all.is(Apology) && !all.is(Keeping);
        let rest = if is_no { all.after(all.first()) } else { all };
        rest.says(Keeping, Keeping) && !all.asks()
    }

    /// "The second one", counted from 0.
    pub fn place(&self) -> Option<u16> {
        let mut words = self.all().without(Tags::HARMLESS | WordPart);
        let only = words.next().filter(|_| words.next().is_none())?;
        u16::try_from(only.word()?.place?).ok()
    }

    /// "One more" and "that's all", when the message says nothing else.
    pub fn wants_another(&self) -> Option<bool> {
        let all = self.all();
        // "No, one more" says both, and "no more" only one.
        let adds = all.without(Enough).any(|it| it.is(Another));
        let is_plain = all.has_only(Tags::HARMLESS | Enough | Another) && !all.asks();
        let said = (is_plain && all.has(Enough) != adds).then_some(adds);
        said.or_else(|| yes_or_no(self.text, self.view.context))
    }

    /// "Yes, a hamper worth £80", at "Add another?".
    pub fn agrees_to_add(&self) -> bool {
        let all = self.all();
        let is_yes = |it: Span<'_>| yes_or_no(it.text(), self.view.context) == Some(true);
        let agrees = all.is(Another) || is_yes(all.first()) || is_yes(all.clause());
        agrees && !self.is_correction() && !all.asks()
    }

    /// The first clause and the rest, if nothing in the rest may turn the first round.
    pub fn first_clause(&self) -> Option<(&'a str, &'a str)> {
        let first = self.all().clause();
        let rest = self.all().after(first).trimmed();
        let may_turn = rest.has(Contrary | Contrast | Negation) || self.is_correction();
        (!rest.is_empty() && !may_turn).then(|| {
            (
                &self.text[first.trimmed().bytes()],
                &self.text[rest.bytes()],
            )
        })
    }

    /// Whether every word of the message is in the label: "14", for "MacBook Pro 14".
    pub fn is_short_for(&self, label: &str) -> bool {
        let label = self.tagged(label);
        let mut words = self.all().without(Courtesy | Framing).peekable();
        let is_in_label =
            |word: Span<'_>| label.all().words().any(|it| it.folded() == word.folded());
        words.peek().is_some() && !self.all().asks() && words.all(is_in_label)
    }
}

pub fn yes_or_no(text: &str, context: Context<'_>) -> Option<bool> {
    match Kind::Boolean.read(text, context) {
        Reading::Sure {
            value: Value::Boolean(answer),
            ..
        } => Some(answer),
        _ => None,
    }
}
