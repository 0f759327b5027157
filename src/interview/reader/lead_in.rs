//! Clauses that name their field: "my name is …", "team: …", "change the laptop to …".

use super::{
    message::{Message, Mood, Span},
    names::{Named, Names},
};

const MAX_NAME_TOKENS: usize = 10;
/// Keeps the work for one message in proportion to the form's size.
const MAX_CLAUSES: usize = 40;

pub struct LeadIn<'n> {
    /// From the start of its clause to its value.
    pub words: Span,
    /// Up to the next lead-in.
    pub value: Span,
    pub fields: Vec<&'n Named<'n>>,
    /// It has a verb such as "change".
    pub commands: bool,
}

pub fn find<'n>(names: &'n Names<'n>, message: &Message<'_>) -> Vec<LeadIn<'n>> {
    let mut found: Vec<LeadIn<'n>> = Vec::new();
    let clauses = message.clauses.iter().take(MAX_CLAUSES);
    for clause in clauses.filter(|it| it.mood != Mood::Question) {
        let previous = found.last();
        if previous.is_some_and(|it| clause.span.start <= it.value.start) {
            continue;
        }
        let continues_command = previous.is_some_and(|it| it.commands);
        if let Some(lead_in) = at(names, message, clause.span.start, continues_command) {
            if let Some(previous) = found.last_mut() {
                previous.value.end = lead_in.words.start;
            }
            found.push(lead_in);
        }
    }
    found
}

fn at<'n>(
    names: &'n Names<'n>,
    message: &Message<'_>,
    start: usize,
    continues_command: bool,
) -> Option<LeadIn<'n>> {
    let (words, end) = (message.lexicon, message.tokens.len());
    let preamble = [
        &words.social,
        &words.conjunction,
        &words.requesting,
        &words.before_a_change,
    ];
    let verb = message.skip(start..end, &preamble);
    let has_verb = message.is(&words.setting, verb);
    let name_start = verb + usize::from(has_verb);
    let commands = has_verb || continues_command;
    let link = |at: usize| match message.tokens[at].text.as_str() {
        ":" | "=" => usize::from(!message.typed(at..end).starts_with("://")),
        _ if commands && message.is(&words.linking_a_change, at) => 1,
        _ => message.length(&words.linking, at),
    };
    let clause_end = message.clause_at(name_start).end;
    let last = clause_end.min(name_start + MAX_NAME_TOKENS + 1);
    (name_start + 1..last).rev().find_map(|name_end| {
        let value_start = name_end + Some(link(name_end)).filter(|length| *length > 0)?;
        let phrase = message.typed(name_start..name_end);
        let mut fields = names.candidates(phrase);
        if fields.is_empty() && has_verb {
            fields = names.answered(phrase);
        }
        (!fields.is_empty() && value_start < end).then_some(LeadIn {
            words: start..value_start,
            value: value_start..end,
            fields,
            commands,
        })
    })
}
