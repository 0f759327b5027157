//! Clauses that name their field: "my name is …", "team: …", "change the laptop to …".

use std::ops::Range;

use super::{
    names::{Named, Names},
    shape::clause_starts,
};
use crate::interview::words::Word;

const PREAMBLE: &str = "actually oh oops sorry no wait please and but also hi hello hey yes ok okay \
    well so can could you";
const VERBS: &str = "change set make update switch correct";
const STILL_LINKING: &str = "actually spelled spelt";
const MAX_NAME_WORDS: usize = 8;
/// Keeps the work for one message in proportion to the form's size.
const MAX_CLAUSES: usize = 40;

pub struct LeadIn<'n> {
    /// Where its clause begins.
    pub start: usize,
    /// Up to the next lead-in.
    pub value: Range<usize>,
    pub fields: Vec<&'n Named<'n>>,
    /// It has a verb such as "change".
    pub commands: bool,
}

pub fn find<'n>(names: &'n Names<'n>, text: &str, words: &[Word]) -> Vec<LeadIn<'n>> {
    let mut found: Vec<LeadIn<'n>> = Vec::new();
    for start in clause_starts(text, words).into_iter().take(MAX_CLAUSES) {
        let clause = &words[start..];
        let previous = found.last();
        if previous.is_some_and(|it| clause[0].span.start <= it.value.start) {
            continue;
        }
        let continues_command = previous.is_some_and(|it| it.commands);
        if let Some(lead_in) = at(names, text, clause, continues_command) {
            if let Some(previous) = found.last_mut() {
                previous.value.end = lead_in.start;
            }
            found.push(lead_in);
        }
    }
    found
}

fn at<'n>(
    names: &'n Names<'n>,
    text: &str,
    clause: &[Word],
    continues_command: bool,
) -> Option<LeadIn<'n>> {
    let preamble = clause.iter().take_while(|word| word.is(PREAMBLE)).count();
    let has_verb = clause.get(preamble)?.is(VERBS);
    let words = &clause[preamble + usize::from(has_verb)..];
    let commands = has_verb || continues_command;
    let splits = |joined: bool| {
        (1..words.len().min(MAX_NAME_WORDS + 1))
            .rev()
            .find_map(|length| {
                let (name, rest) = words.split_at(length);
                let name = name.first()?.span.start..name.last()?.span.end;
                let value_start = match joined {
                    true => after_link(text, name.end, rest, commands)?,
                    false => name.end,
                };
                let phrase = &text[name.clone()];
                let mut fields = names.candidates(phrase);
                if fields.is_empty() && has_verb && joined {
                    fields = names.answered(phrase);
                }
                (!fields.is_empty()).then_some((value_start, fields))
            })
    };
    let makes = clause[preamble].is("make");
    let (value_start, fields) = splits(true).or_else(|| makes.then(|| splits(false))?)?;
    Some(LeadIn {
        start: clause.first()?.span.start,
        value: value_start..text.len(),
        fields,
        commands,
    })
}

/// Where the value begins, if what follows the field's name links it to one.
fn after_link(text: &str, name_end: usize, rest: &[Word], commands: bool) -> Option<usize> {
    let gap = &text[name_end..rest.first()?.span.start];
    if let Some(at) = gap.find([':', '=']).filter(|_| !gap.contains("//")) {
        return Some(name_end + at + 1);
    }
    let link = match rest {
        _ if !gap.trim().is_empty() => return None,
        [first, second, ..] if first.is("should will would must") && second.is("be") => second,
        [first, ..] if first.is("is are") || commands && first.is("to into") => first,
        _ => return None,
    };
    let after = rest.iter().skip_while(|it| it.span.start < link.span.end);
    let last = after.take_while(|it| it.is(STILL_LINKING)).last();
    Some(last.unwrap_or(link).span.end)
}
