//! Clauses that name their field: "my name is …", "team: …", "change the laptop to …".

use super::{
    Candidate, Reader,
    span::Span,
    tag::{Tag::*, Tags},
};
use crate::{
    form::{Item, Slot},
    interview::{
        view::{is_given_in_words, is_text},
        words::is_phrase,
    },
    value::Kind,
};

const MAX_NAME_TOKENS: usize = 10;
/// Later clauses are not searched, which bounds the work for one message.
const MAX_CLAUSES: usize = 40;

pub struct LeadIn<'r> {
    /// From the start of its clause to its value.
    pub words: Span<'r>,
    /// Up to the next lead-in.
    pub value: Span<'r>,
    pub fields: Vec<&'r Item<'r>>,
    /// It has a verb such as "change".
    pub is_command: bool,
}

impl Reader<'_> {
    /// Whether the message has a clause such as "my name is …" for this field.
    pub fn leads_in(&self, slot: &Slot) -> bool {
        let is_for_slot = |it: &LeadIn<'_>| matches!(it.fields[..], [only] if only.slot == slot);
        self.lead_ins().iter().any(is_for_slot)
    }

    /// The verb that a command opens with, after "sorry" or "could you".
    pub(super) fn verb<'r>(&self, span: Span<'r>, verbs: impl Into<Tags>) -> Option<Span<'r>> {
        let verbs = verbs.into();
        let preamble = Courtesy
            | Punctuation
            | QuestionMark
            | Conjunction
            | Requesting
            | Apology
            | BeforeCommand;
        span.tokens()
            .find(|it| it.is(verbs) || !it.is(preamble))
            .filter(|it| it.is(verbs))
    }

    pub(super) fn lead_ins(&self) -> Vec<LeadIn<'_>> {
        let mut found: Vec<LeadIn<'_>> = Vec::new();
        for clause in self
            .all()
            .clauses()
            .take(MAX_CLAUSES)
            .filter(|it| !it.is(InQuestion))
        {
            let previous = found.last_mut();
            if previous
                .as_ref()
                .is_some_and(|it| clause.start <= it.value.start)
            {
                continue;
            }
            let follows_command = previous.as_ref().is_some_and(|it| it.is_command);
            if let Some(lead_in) = self.lead_in(clause.through(self.all()), follows_command) {
                if let Some(previous) = previous {
                    previous.value = previous.value.before(clause);
                }
                found.push(lead_in);
            }
        }
        found
    }

    fn lead_in<'r>(&'r self, rest: Span<'r>, follows_command: bool) -> Option<LeadIn<'r>> {
        let verb = self.verb(rest, Setting | MyNameIs);
        let is_command = follows_command || verb.is_some_and(|it| it.is(Setting));
        let lead_in = |value: Span<'r>, fields: Vec<&'r Item<'r>>| {
            (!fields.is_empty() && !value.is_empty()).then(|| LeadIn {
                words: rest.before(value),
                value,
                fields,
                is_command,
            })
        };
        if let Some(verb) = verb.filter(|it| it.is(MyNameIs)) {
            return lead_in(verb.through(rest).skip(MyNameIs), self.own_name());
        }
        let named = match verb {
            Some(verb) => rest.after(verb),
            None => rest.skip(Courtesy | Conjunction | Requesting | Apology | BeforeCommand),
        };
        let links = if is_command {
            Linking | LinkingChange
        } else {
            Linking.into()
        };
        let words: Vec<_> = named
            .through(named.clause())
            .tokens()
            .skip(1)
            .take(MAX_NAME_TOKENS)
            .collect();
        let is_link = |it: &Span<'r>| {
            // The colons of "9:30" and "https://" link nothing.
            let is_inside =
                it.next().folded() == "/" || it.previous().is(Digits) && it.next().is(WordPart);
            it.is(links) && !it.previous().is(Linking) && !is_inside
        };
        words.into_iter().rev().filter(is_link).find_map(|link| {
            let name = named.before(link);
            let mut fields = self.called(name);
            // "Change Linux to Mac" names the field by its answer.
            if fields.is_empty() && verb.is_some() {
                let is_answer = |it: &&Item<'_>| {
                    self.view
                        .shown(it.slot)
                        .is_some_and(|it| is_phrase(name.text(), &it))
                };
                fields.extend(self.view.nameable().filter(is_answer));
            }
            lead_in(rest.after(link).skip(Linking), fields)
        })
    }

    /// The field for "me llamo …": the name being asked, or else the form's first.
    fn own_name(&self) -> Vec<&Item<'_>> {
        let is_name = |it: &&Item<'_>| {
            matches!(it.kind(), Kind::Text(_)) && {
                let words = self.words_of(it.slot);
                words.is(PersonField) && !words.is(OrganisationField)
            }
        };
        Vec::from_iter(
            self.focus
                .into_iter()
                .chain(self.view.nameable())
                .find(is_name),
        )
    }

    /// The value that a lead-in gives. `loose` has the typed values found anywhere in the message.
    pub(super) fn value_after<'r>(
        &'r self,
        lead_in: &LeadIn<'r>,
        loose: &[Candidate<'r>],
    ) -> Option<Candidate<'r>> {
        let item = match lead_in.fields[..] {
            [only] => only,
            _ => *lead_in
                .fields
                .iter()
                .find(|it| self.is_last_answered(it.slot))?,
        };
        // Whatever is typed at a private question may be part of its answer.
        let may_be_private = self.asks_privately() && !lead_in.is_command && !self.is_correction();
        let mut candidate = match item.kind() {
            kind if !is_given_in_words(kind) || may_be_private && !item.field.is_private() => None,
            kind if is_text(kind) => self.text_after(item, lead_in, loose),
            _ => Some(self.typed_value_in(item, lead_in.value)),
        }?;
        candidate.around.push(lead_in.words);
        candidate.is_named = true;
        candidate.is_guess |= lead_in.fields.len() > 1;
        Some(candidate)
    }
}
