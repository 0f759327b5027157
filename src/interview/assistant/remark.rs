//! A model's own words reach the person only if they can mislead nobody.

use crate::{form::Form, interview::reader::claims_an_outcome};

const MAX_CHARS: usize = 280;
/// Ticks, markup, mentions and the makings of JSON.
const MARKS: &str = "✓✔✅☑🗸√→<>[]{}`";

/// The remark on one line, or nothing: a remark is never mended.
pub fn vetted(form: &Form, remark: &str) -> Option<String> {
    let line = remark.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    let parts = line
        .split(' ')
        .map(|part| part.trim_matches(|c: char| "().,;:!?\"'“”*".contains(c)));
    let mut pointers = parts.filter(|part| is_pointer(part));
    let acceptable = line.contains(char::is_alphabetic)
        && line.chars().count() <= MAX_CHARS
        && !line.contains(|c| MARKS.contains(c) || is_hidden(c))
        && !claims_an_outcome(&line)
        && pointers.all(|pointer| is_in_form(form, pointer));
    acceptable.then_some(line)
}

/// A link, an address or a mention.
fn is_pointer(word: &str) -> bool {
    let is_host = word
        .split('.')
        .skip(1)
        .any(|part| part.chars().take_while(|c| c.is_alphabetic()).count() >= 2);
    is_host || word.contains(['@', '#']) || word.contains("://") || word.matches('.').count() >= 3
}

fn is_in_form(form: &Form, pointer: &str) -> bool {
    let helps = form
        .fields()
        .filter(|it| form.shows(it))
        .filter_map(|field| field.help.as_ref());
    let mut parts = helps
        .chain(&form.description)
        .flat_map(|text| text.split_whitespace());
    parts.any(|part| part.trim_matches(|c: char| "().,;:!?\"'".contains(c)) == pointer)
}
