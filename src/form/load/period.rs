//! Lengths of time: `cooldown`, `retention`, `keep` and `due`.

use jiff::{Span, civil::Date};

use super::yaml_value::YamlValue;

const START: Date = Date::constant(2000, 1, 1);

/// Whether the first period ends before the second.
pub fn is_shorter(first: Span, second: Span) -> bool {
    START.saturating_add(first) < START.saturating_add(second)
}

pub fn length(value: YamlValue<'_>) -> Option<Span> {
    period(value).inspect(|span| _ = has_clear_unit(value, *span))
}

/// Erasure cannot be undone, so a stored version whose retention is in doubt erases nothing.
pub fn retention(value: YamlValue<'_>) -> Option<Span> {
    let span = period(value).filter(|span| has_clear_unit(value, *span))?;
    let lasts_a_day = START.checked_add(span).is_ok_and(|end| end > START);
    if !lasts_a_day {
        value.lint("`retention` has to be at least 1 day, or forms would be erased in mid-review");
    }
    lasts_a_day.then_some(span)
}

fn period(value: YamlValue<'_>) -> Option<Span> {
    let expected = "a period such as 14 days, 6 months or 2 years, up to 100 years";
    value.parse(expected, |words| match words.to_lowercase().as_str() {
        "none" | "never" => Some(None),
        words => {
            let span: Span = words.parse().ok()?;
            let end = START.checked_add(span).ok()?;
            (span.is_positive() && end.year() <= START.year() + 100).then_some(Some(span))
        }
    })?
}

/// `m` is clear only after hours, and in ISO 8601's `P6M`.
fn has_clear_unit(value: YamlValue<'_>, span: Span) -> bool {
    let words = value.node.scalar().unwrap_or_default().to_lowercase();
    let mut units = words.split(|c: char| !c.is_alphabetic());
    let is_clear = units.all(|it| it != "m") || span.get_hours() != 0 || words.contains('p');
    if !is_clear {
        value.lint("`m` could mean months or minutes; write the unit in full, as in 6 months");
    }
    is_clear
}
