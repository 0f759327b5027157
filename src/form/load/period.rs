//! Lengths of time: `cooldown` and `retention`.

use jiff::{Span, civil::Date};

use crate::form::{mistake::Report, yaml::Node};

const START: Date = Date::constant(2000, 1, 1);

pub fn cooldown(node: &Node, report: &mut Report) -> Option<Span> {
    let span = period(node, report)?;
    check_unit(node, span, report);
    Some(span)
}

/// Erasure cannot be undone, so a stored version whose retention is in doubt erases nothing.
pub fn retention(node: &Node, report: &mut Report) -> Option<Span> {
    let span = period(node, report).filter(|span| check_unit(node, *span, report))?;
    let lasts_a_day = START.checked_add(span).is_ok_and(|end| end > START);
    if !lasts_a_day {
        let message =
            "`retention` has to be at least 1 day, or forms would be erased in mid-review";
        report.advise(node.place, message);
    }
    lasts_a_day.then_some(span)
}

fn period(node: &Node, report: &mut Report) -> Option<Span> {
    let parse = |words: &str| match words.to_lowercase().as_str() {
        "none" | "never" => Some(None),
        words => {
            let span: Span = words.parse().ok()?;
            let end = START.checked_add(span).ok()?;
            (span.is_positive() && end.year() <= START.year() + 100).then_some(Some(span))
        }
    };
    let expected = "a period such as 14 days, 6 months or 2 years, up to 100 years";
    node.parsed(expected, parse, report)?
}

/// Whether the units are clear. `m` is clear only after hours, and in ISO 8601's `P6M`.
fn check_unit(node: &Node, span: Span, report: &mut Report) -> bool {
    let words = node.scalar().unwrap_or_default().to_lowercase();
    let units: Vec<&str> = words.split(|c: char| !c.is_alphabetic()).collect();
    let is_iso = words.contains('p');
    let is_clear = !units.contains(&"m") || span.get_hours() != 0 || is_iso;
    if !is_clear {
        let message = "`m` could mean months or minutes; write the unit in full, as in 6 months";
        report.advise(node.place, message);
    }
    is_clear
}
