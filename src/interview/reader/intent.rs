//! What sort of message it is, where it is no answer. Each sort must account for every word.

use super::{
    Reader,
    message::{Message, Mood, Span},
    names::{Cue, Named, Names, has, words},
};
use crate::{
    form::Slot,
    interview::words::unquoted,
    text::{ControlWords, Words},
    value::{Context, Kind, Reading, Value},
};

/// Past this many words, a message is prose, whatever words it has in it.
pub(super) const PROSE: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Back,
    Skip,
    Help,
    Status,
    Change,
    Submit,
    Cancel,
    Forms,
    Human,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A control word in a sentence: "can we skip this one?".
    Request(Control),
    /// "Oops, wrong button", about this answer if there is one.
    Retraction(Option<Slot>),
    /// A greeting, thanks or "hold on".
    Pleasantry,
    Question,
    /// Anything else, which may hold answers.
    Statement,
}

impl Control {
    /// A control word that is the whole message.
    pub fn read(text: &str) -> Option<Self> {
        let message = Message::new(text);
        let is_closing = |at: &usize| matches!(message.tokens[*at].text.as_str(), "." | "!");
        let length = message.all().rfind(|at| !is_closing(at))? + 1;
        let mut controls = Self::table(&message.lexicon.commands).into_iter();
        controls.find_map(|(control, word)| (message.length(word, 0) == length).then_some(control))
    }

    /// Asking for a person comes first, since "help me find a human" has both.
    fn table(words: &ControlWords) -> [(Self, &Words); 9] {
        [
            (Self::Human, &words.human),
            (Self::Skip, &words.skip),
            (Self::Back, &words.back),
            (Self::Cancel, &words.cancel),
            (Self::Submit, &words.submit),
            (Self::Status, &words.status),
            (Self::Forms, &words.forms),
            (Self::Change, &words.change),
            (Self::Help, &words.help),
        ]
    }
}

impl Message<'_> {
    /// The words of a stretch that are neither harmless nor in these classes.
    pub fn unknown(&self, within: Span, classes: &[&Words]) -> Vec<usize> {
        let words = self.lexicon;
        let harmless = [&words.social, &words.framing, &words.placing, &words.filler];
        self.outside(within, &[classes, &harmless].concat())
    }

    fn request(&self, within: Span) -> Option<Control> {
        let words = self.lexicon;
        let mut controls = Control::table(&words.requests).into_iter();
        let (control, phrases) = controls.find(|(_, it)| self.has(it, within.clone()))?;
        let known = [
            phrases,
            &words.requests.help,
            &words.steering,
            &words.contacting,
            &words.before_a_change,
        ];
        // "I'll be back" and "sorry, I'm back" only say where the person is.
        let first = self.find(phrases, within.clone()).next()?;
        let is_located = control == Control::Back
            && first.len() == 1
            && self.has(&words.placing, within.start..first.start);
        (!is_located && self.unknown(within, &known).is_empty()).then_some(control)
    }

    fn is_pleasantry(&self) -> bool {
        let words = self.lexicon;
        let known = [
            &words.social,
            &words.with_social,
            &words.stalling,
            &words.with_stalling,
        ];
        let has_any = [&words.social, &words.stalling, &words.with_stalling]
            .iter()
            .any(|it| self.has(it, self.all()));
        match self.words(self.all()).next() {
            Some(_) => has_any && self.outside(self.all(), &known).is_empty(),
            None => self.text != "-" && !self.text.contains('?'),
        }
    }

    /// The message says that an earlier answer is being put right.
    pub fn is_correction(&self) -> bool {
        let words = self.lexicon;
        self.has(&words.correcting, self.all())
            || self.has(&words.retracting, self.all())
            || self.apology().is_some()
            || self.starred().is_some()
    }

    /// The words of "*diabetes", which puts the last message right.
    pub fn starred(&self) -> Option<Span> {
        let stars: Vec<usize> = self
            .all()
            .filter(|at| self.tokens[*at].text == "*")
            .collect();
        let end = self.tokens.len();
        match stars[..] {
            [0] if self.is_word(1) && self.tokens[1].glued => Some(1..end),
            [at] if at > 0 && at + 1 == end && self.is_word(at - 1) => Some(0..at),
            _ => None,
        }
    }

    /// An opening "sorry" or "no,". The "no" of "no Windows" is a negation.
    pub fn apology(&self) -> Option<Span> {
        let words = self.lexicon;
        let start = self.skip(self.all(), &[&words.social, &words.punctuation]);
        let end = self.skip(
            start..self.tokens.len(),
            &[&words.apologising, &words.punctuation],
        );
        let negates = end > start
            && self.is(&words.negation, end - 1)
            && !self.is(&words.correcting, end)
            && !self.is(&words.subject, end)
            && !self.is(&words.introducing, end);
        (end > start && end < self.tokens.len() && !negates).then_some(start..end)
    }

    /// The message opens by asking for time: "hold on, my phone is ringing".
    pub fn stalls(&self) -> bool {
        let words = self.lexicon;
        let start = self.skip(
            self.all(),
            &[&words.social, &words.punctuation, &words.with_stalling],
        );
        self.is(&words.stalling, start) && !self.is_title(self.all())
    }

    pub fn is_long(&self) -> bool {
        self.words(self.all()).nth(PROSE).is_some()
    }

    pub fn asks(&self) -> bool {
        let is_question = self.clauses.iter().any(|it| it.mood == Mood::Question);
        is_question || self.text.ends_with('?')
    }
}

impl<'a> Reader<'a> {
    pub fn intent(&self) -> Intent {
        let message = &self.message;
        let is_option = self
            .focus
            .is_some_and(|item| self.whole_value(item).is_sure());
        if is_option || message.is_long() || unquoted(message.text).is_some() {
            return Intent::Statement;
        }
        // A plea for a person counts even beside a complaint. In a text answer it must be unmistakable.
        let pleads = |clause: Span| {
            message.request(clause.clone()) == Some(Control::Human)
                && (message.clauses.len() == 1 || message.has(&message.lexicon.contacting, clause))
        };
        let request = match message.request(message.all()) {
            None if message.clauses.iter().any(|it| pleads(it.span.clone())) => {
                Some(Control::Human)
            }
            request => request,
        };
        if let Some(control) = request.filter(|it| !self.may_be_text(*it)) {
            Intent::Request(control)
        } else if self.focus.is_some_and(|it| !it.field.required) && self.declines() {
            Intent::Request(Control::Skip)
        } else if message.is_pleasantry() && !self.says_yes_or_no() {
            Intent::Pleasantry
        } else if let Some(retraction) = self.retraction() {
            retraction
        } else if message.asks() {
            Intent::Question
        } else {
            Intent::Statement
        }
    }

    /// "Operator" and "Customer service" are job titles too.
    fn may_be_text(&self, control: Control) -> bool {
        let words = self.message.lexicon;
        let phrases = [&words.requests.human, &words.article];
        control == Control::Human
            && self.asks_text()
            && !self.message.has(&words.meta, self.message.all())
            && self
                .message
                .outside(self.message.all(), &phrases)
                .is_empty()
    }

    fn says_yes_or_no(&self) -> bool {
        let asked = self
            .focus
            .filter(|it| matches!(it.field.kind, Kind::Boolean));
        asked.is_some_and(|it| {
            !it.field
                .kind
                .find(self.message.text, self.scene.context)
                .is_empty()
        })
    }

    /// "Nah" and "no thanks". A plain "none" is an answer to a text question.
    fn declines(&self) -> bool {
        let message = &self.message;
        let is_answer = self.asks_text()
            && message
                .outside(message.all(), &[&message.lexicon.nil_answers])
                .is_empty();
        // "No website" and "n/a".
        let own = self
            .focus
            .map(|it| words(&it.field.label))
            .unwrap_or_default();
        let others = message.unknown(message.all(), &[&message.lexicon.nil_answers]);
        let has_none = message.has(&message.lexicon.nil_answers, message.all())
            && others.iter().all(|at| has(&own, &message.tokens[*at].text));
        let is_boolean = self
            .focus
            .is_some_and(|it| matches!(it.field.kind, Kind::Boolean));
        has_none && !self.asks_text() && !is_boolean
            || !is_answer && yes_or_no(message.text, self.scene.context) == Some(false)
    }

    fn retraction(&self) -> Option<Intent> {
        let (message, words) = (&self.message, self.message.lexicon);
        if !message.has(&words.retracting, message.all()) {
            return None;
        }
        let known = [
            &words.retracting,
            &words.retracted,
            &words.apologising,
            &words.correcting,
        ];
        let unknown = message.unknown(message.all(), &known);
        let names = Names::new(self.scene);
        let mentioned = names.mentioned_in(message.text);
        let mut answered = mentioned.iter().copied().chain(&names.fields);
        let explains = |it: &&Named<'_>| {
            let mut words = unknown.iter().map(|at| &message.tokens[*at].text);
            it.item.is_some_and(|it| it.value.is_some())
                && words.all(|word| it.cue(word) == Cue::Strong)
        };
        let slot = match unknown.is_empty() && mentioned.is_empty() {
            true => self.scene.conversation.last_answered.as_ref(),
            false => Some(answered.find(explains)?.slot()?),
        };
        Some(Intent::Retraction(slot.cloned()))
    }

    pub fn is_correction(&self) -> bool {
        self.message.is_correction()
    }

    pub fn asks_why(&self) -> bool {
        self.message
            .has(&self.message.lexicon.why, self.message.all())
    }

    pub fn says_add(&self) -> bool {
        self.message.length(&self.message.lexicon.add, 0) == self.message.tokens.len()
    }

    pub fn says_later(&self) -> bool {
        let (message, words) = (&self.message, self.message.lexicon);
        message.has(&words.later, message.all())
            && message
                .unknown(message.all(), &[&words.later, &words.steering])
                .is_empty()
    }

    /// "It's fine" and "leave it as it is".
    pub fn keeps_answer(&self) -> bool {
        let (message, words) = (&self.message, self.message.lexicon);
        let is_no = message.is(&words.negation, 0) && message.length(&words.keeping, 0) == 0;
        let rest = usize::from(is_no)..message.tokens.len();
        message.has(&words.keeping, rest.clone())
            && message.unknown(rest, &[&words.keeping]).is_empty()
            && !message.asks()
    }

    /// "The second one", counted from 0.
    pub fn place(&self) -> Option<u16> {
        let (message, words) = (&self.message, self.message.lexicon);
        let [at] = message.unknown(message.all(), &[])[..] else {
            return None;
        };
        let place = words.ordinals.iter().position(|it| message.is(it, at))?;
        u16::try_from(place).ok()
    }

    /// "Yes, a hamper worth £80", at "Add another?".
    pub fn agrees_to_add(&self) -> bool {
        let (message, words) = (&self.message, self.message.lexicon);
        let is_yes = |end| yes_or_no(message.typed(0..end), self.scene.context) == Some(true);
        let agrees = is_yes(1) || is_yes(message.clause_at(0).end) || message.is(&words.another, 0);
        agrees && !self.is_correction() && !message.asks()
    }

    /// The first clause and the rest, if nothing in the rest may turn the first round.
    pub fn first_clause(&self) -> Option<(&'a str, &'a str)> {
        let (message, words) = (&self.message, self.message.lexicon);
        let first = message.clause_at(0);
        let rest = message.trimmed(first.end..message.tokens.len());
        let turns = [&words.contrary, &words.contrast, &words.negation]
            .iter()
            .any(|it| message.has(it, rest.clone()));
        (!rest.is_empty() && !turns && !self.is_correction())
            .then(|| (message.typed(message.trimmed(first)), message.typed(rest)))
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

/// "One more" and "that's all", when the message says nothing else.
pub fn wants_another(text: &str, context: Context<'_>) -> Option<bool> {
    let message = Message::new(text);
    let (words, all) = (message.lexicon, message.all());
    let refuses = message.has(&words.enough, all.clone());
    // "No, one more" says both, and "no more" only one.
    let adds = message.outside(all.clone(), &[&words.enough]);
    let adds = adds.into_iter().any(|at| message.is(&words.another, at));
    let is_known = message
        .unknown(all, &[&words.enough, &words.another])
        .is_empty();
    let said = (is_known && refuses != adds && !message.asks()).then_some(adds);
    said.or_else(|| yes_or_no(text, context))
}

/// Whether every word of the message is in the label: "14", for "MacBook Pro 14".
pub fn is_short_for(text: &str, label: &str) -> bool {
    let message = Message::new(text);
    let (label, wrapping) = (
        words(label),
        [&message.lexicon.social, &message.lexicon.framing],
    );
    let telling = message.outside(message.all(), &wrapping);
    !telling.is_empty()
        && !message.asks()
        && telling
            .iter()
            .all(|at| label.contains(&message.tokens[*at].text))
}

/// What follows the control word in "change the laptop".
pub fn after_change(text: &str) -> Option<&str> {
    let message = Message::new(text);
    let words = message.lexicon;
    let verb = message.skip(
        message.all(),
        &[
            &words.social,
            &words.punctuation,
            &words.requesting,
            &words.before_a_change,
        ],
    );
    let name = verb
        + message
            .length(&words.commands.change, verb)
            .max(message.length(&words.removing, verb));
    (name > verb).then(|| {
        message
            .typed(message.trimmed(name..message.tokens.len()))
            .trim_end_matches('?')
    })
}
