//! Valid YAML that says something other than its author meant, for want of quotes.

use std::ops::Range;

use crate::form::{
    load::yaml::{Content, Node},
    mistake::{Diagnostics, quoted},
};

/// Keys whose values are free text. Elsewhere, a cut value is refused for being wrong.
const TEXT_KEYS: &str = "title description team label ask help message options value also pattern unit min_label max_label subject default";

/// Walks with its own stack, since aliases can nest a tree to any depth.
pub fn check(root: &Node, source: &str, diagnostics: &Diagnostics) {
    let mut pending = vec![root];
    while let Some(node) = pending.pop().filter(|_| !diagnostics.is_full()) {
        match &node.content {
            Content::Scalar { .. } => {}
            Content::List(items) => pending.extend(items.iter()),
            Content::Map(pairs) => {
                for (key, value) in pairs.iter() {
                    if TEXT_KEYS.split(' ').any(|it| key.scalar() == Some(it)) {
                        check_text(key, value, source, diagnostics);
                        if let Content::Map(by_language) = &value.content {
                            for (language, text) in by_language.iter() {
                                check_text(language, text, source, diagnostics);
                            }
                        }
                    }
                    pending.push(value);
                }
            }
        }
    }
}

fn check_text(key: &Node, value: &Node, source: &str, diagnostics: &Diagnostics) {
    let items = value.one_or_many();
    let commented_out = key.unquoted().filter(|_| value.is_null());
    let commented_out = commented_out.and_then(|(_, at)| after(source, at).strip_prefix(':'));
    if commented_out.is_some_and(|rest| is_cut("", rest)) {
        let message = "`#` starts a comment, which leaves this key empty; put the text in quotes";
        diagnostics.lint(key.location, message);
    }
    for item in items {
        let Some((text, at)) = item.unquoted().filter(|_| !item.is_missing()) else {
            continue;
        };
        let mut lines = source.get(at.clone()).unwrap_or_default().lines().skip(1);
        let shown = quoted(text);
        if is_cut(text, after(source, at)) {
            let message = format!(
                "`#` starts a comment, so this reads as only {shown}; put the text in quotes, or \
                 the comment on a line of its own"
            );
            diagnostics.lint(item.location, message);
        } else if items.len() > 1 || value.scalar().is_none() {
            if lines.any(|line| line.trim_start().starts_with("- ")) {
                let message = format!("this reads as one item, {shown}; line up the dashes");
                diagnostics.lint(item.location, message);
            } else if items.len() == 1 && text.matches([',', ';', '|']).count() > 1 {
                let message = format!("this reads as one item, {shown}; write a list as [a, b, c]");
                diagnostics.lint(item.location, message);
            }
        }
    }
    check_commas(items, source, diagnostics);
}

/// The rest of the line.
fn after<'s>(source: &'s str, text: &Range<usize>) -> &'s str {
    let rest = source.get(text.end..).unwrap_or_default();
    match rest.trim_start_matches([' ', '\t', ':']).starts_with('#') {
        true => rest.lines().next().unwrap_or_default(),
        false => "",
    }
}

/// Whether what follows reads as more of the text (`Room #1`, `the # of guests`) and not as a
/// remark (`Room # the big one`).
fn is_cut(text: &str, rest: &str) -> bool {
    let Some(comment) = rest.trim_start().strip_prefix('#') else {
        return false;
    };
    let is_set_apart = rest.starts_with("  ") || rest.starts_with('\t');
    let words = comment.trim();
    let ends_the_question = words.ends_with('?') && !text.ends_with(['?', '.', '!']);
    let continues = !comment.starts_with([' ', '#'])
        || words.is_empty()
        || words.starts_with(|c: char| c.is_ascii_digit() || "?:".contains(c))
        || words.starts_with("of ")
        || ends_the_question;
    comment.starts_with(|c: char| c.is_ascii_digit()) || continues && !is_set_apart
}

/// Two unquoted neighbours in `[ ]`.
struct Neighbours<'a> {
    first: &'a Node,
    before: &'a str,
    comma: &'a str,
    after: &'a str,
}

fn check_commas(items: &[Node], source: &str, diagnostics: &Diagnostics) {
    let neighbours = items.windows(2).filter_map(|pair| {
        let ((before, left), (after, right)) = (pair[0].unquoted()?, pair[1].unquoted()?);
        let comma = source.get(left.end..right.start)?;
        (comma.trim_end_matches(' ') == ",").then_some(Neighbours {
            first: &pair[0],
            before,
            comma,
            after,
        })
    });
    let neighbours: Vec<_> = neighbours.collect();
    let is_spaced = neighbours.iter().any(|it| it.comma != ",");
    for (index, it) in neighbours.iter().enumerate() {
        let is_last = index + 1 == neighbours.len();
        if it.splits_number(is_spaced) || it.splits_brackets() || it.splits_reply() && !is_last {
            let whole = quoted(&[it.before, it.comma, it.after].concat());
            let message = format!(
                "the comma splits {whole} into two items; put each item in quotes to say where \
                 it ends"
            );
            diagnostics.lint(it.first.location, message);
        }
    }
}

impl Neighbours<'_> {
    /// `[Under $1,000, Over $2,500]`, but not `[1,2,3]` or `[100,200]`.
    fn splits_number(&self, list_is_spaced: bool) -> bool {
        let is_digit = |c: char| c.is_ascii_digit();
        let lead = self.before.trim_end_matches(is_digit);
        let digits = self.after.chars().take_while(|c| is_digit(*c)).count();
        let is_sum = lead.ends_with(['$', '£', '€', '¥', '₹']) && digits == 3;
        self.comma == ","
            && lead != self.before
            && digits > 0
            && (list_is_spaced || is_sum || self.after.starts_with("000"))
    }

    /// `[Pets (cats, dogs), None]`.
    fn splits_brackets(&self) -> bool {
        let opened = self.before.matches('(').count() > self.before.matches(')').count();
        opened && !self.before.ends_with('(')
    }

    /// `[Yes, please, No]`.
    fn splits_reply(&self) -> bool {
        let goes_on = self.after.starts_with(char::is_lowercase) || self.after.starts_with("I ");
        ["Yes", "No"].contains(&self.before) && goes_on && !["yes", "no"].contains(&self.after)
    }
}
