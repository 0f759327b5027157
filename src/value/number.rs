//! Numbers in digits and in words: "1.234,5", "twenty-five", "2 1/2", "half a million".

use rust_decimal::Decimal;
use text2num::{Language, text2digits};

use super::Locale;
use super::tokens::{Class, Cursor};

#[derive(Clone, Copy)]
pub struct Number {
    pub value: Decimal,
    /// What "1.200" is to someone who groups thousands with this locale's decimal mark.
    pub if_grouped: Option<Decimal>,
}

impl From<Decimal> for Number {
    fn from(value: Decimal) -> Self {
        Self {
            value,
            if_grouped: None,
        }
    }
}

impl Number {
    pub fn times(self, factor: i64) -> Option<Self> {
        Some(self.value.checked_mul(factor.into())?.into())
    }

    pub fn negated(self) -> Self {
        Self {
            value: -self.value,
            if_grouped: self.if_grouped.map(|value| -value),
        }
    }
}

const SCALES: &[(&str, i64)] = &[
    ("dozen|dozens", 12),
    ("hundred", 100),
    ("k|thousand|grand", 1_000),
    ("lakh|lakhs", 100_000),
    ("million|millions|mn|mio|mil", 1_000_000),
    ("crore|crores", 10_000_000),
    ("billion|billions|bn", 1_000_000_000),
    ("trillion|tn", 1_000_000_000_000),
];

/// Scales that could be units, so they count only where no unit can be meant.
pub const SHORT_SCALES: &[(&str, i64)] = &[("m", 1_000_000), ("b", 1_000_000_000)];

const FRACTION_SIGNS: &[(&str, (u8, u8))] = &[
    ("½", (1, 2)),
    ("⅓", (1, 3)),
    ("⅔", (2, 3)),
    ("¼", (1, 4)),
    ("¾", (3, 4)),
    ("⅛", (1, 8)),
];

/// Well within what a 64-bit float, and so any reader of JSON, keeps.
const FRACTION_DIGITS: u32 = 12;

/// After one of these, a number is only the end of a vague one: "a few hundred thousand".
const VAGUE: &str = "couple|couple of|few|several|many|hundred";

pub fn number(c: &mut Cursor<'_>) -> Option<Number> {
    if c.follows(VAGUE) {
        return None;
    }
    c.attempt(|c| {
        let negative = minus(c);
        if !c.in_sentence() {
            c.eat("+");
        }
        let mut number = unscaled(c)?;
        while let Some(scale) = c.attempt(|c| {
            c.eat("of a|a");
            c.pick(SCALES)
        }) {
            number = number.times(scale)?;
            // The rest of "3 hundred and 21" or "1 million 200 thousand".
            if let Some(rest) = c.attempt(|c| {
                c.eat("and");
                let rest = unscaled(c)?.times(c.pick(SCALES).unwrap_or(1))?.value;
                (scale >= 100 && rest < scale.into() && c.at_phrase_end()).then_some(rest)
            }) {
                number = number.value.checked_add(rest)?.into();
            }
        }
        Some(if negative { number.negated() } else { number })
    })
}

pub fn minus(c: &mut Cursor<'_>) -> bool {
    // In a sentence, a dash with a space after it is punctuation.
    let is_sign = !c.in_sentence() || c.moved_to(c.at + 1).is_glued();
    c.eat("minus|negative") || (is_sign && c.eat("-"))
}

fn unscaled(c: &mut Cursor<'_>) -> Option<Number> {
    if let Some(fraction) = c.attempt(fraction) {
        return Some(fraction.into());
    }
    // "A mile" is an amount when it is the whole answer.
    let article =
        c.sees("a|an") && !c.in_sentence() && c.moved_to(c.at + 1).take(Class::Word).is_some();
    if c.sees("a dozen") || (article && !is_numeral(c.moved_to(c.at + 1))) {
        c.eat("a|an");
        return Some(Decimal::ONE.into());
    }
    let whole = c
        .attempt(in_digits)
        .or_else(|| c.attempt(in_words).map(Number::from))?;
    let part = c.attempt(|c| {
        c.eat("and");
        fraction(c).filter(|part| *part < Decimal::ONE)
    });
    match part {
        Some(part) => Some(whole.value.checked_add(part)?.into()),
        None => Some(whole),
    }
}

fn fraction(c: &mut Cursor<'_>) -> Option<Decimal> {
    let (above, below): (Decimal, Decimal) = if let Some((above, below)) = c.pick(FRACTION_SIGNS) {
        (above.into(), below.into())
    } else if let Some((above, below)) = c.attempt(ratio) {
        (above.into(), below.into())
    } else {
        let counted = small(c, 99);
        let article = counted.is_none() && c.eat("a|an");
        if counted.is_some() {
            c.eat("-");
        }
        let below = c
            .pick(&[("half|halves", 2), ("quarter|quarters", 4)])
            .or_else(|| {
                let word = c.take(Class::Word)?;
                let (below, ordinal) = spell(word.text.trim_end_matches('s'))?;
                // "A third" is a fraction; "third" and "twenty third" are places in a row.
                let counts = article
                    || counted == Some(1)
                    || (counted.is_some() && word.text.ends_with('s'));
                (ordinal && counts && below > 2).then_some(below)
            })?;
        (counted.unwrap_or(1).into(), below.into())
    };
    Some(above.checked_div(below)?.round_dp(FRACTION_DIGITS))
}

/// "3/4", "one over three".
fn ratio(c: &mut Cursor<'_>) -> Option<(i64, i64)> {
    let above = small(c, i64::MAX)?;
    let below = match c.joined_digits("/|⁄") {
        Some((_, digits)) => digits.parse().ok()?,
        None if !c.in_sentence() && c.eat("over|/") => small(c, i64::MAX)?,
        None => return None,
    };
    Some((above, below))
}

fn in_digits(c: &mut Cursor<'_>) -> Option<Number> {
    let mark = c.context.locale.decimal_mark();
    if c.sees(".") && (c.at == 0 || !c.is_glued() || c.follows("-|$")) {
        c.eat(".");
        let digits = c.take(Class::Digits).filter(|digits| digits.glued)?;
        return format!("0.{}", digits.text)
            .parse::<Decimal>()
            .ok()
            .map(Number::from);
    }
    let lead = c.take(Class::Digits)?.text.as_str();
    let mut groups = Vec::new();
    while let Some(group) = c.joined_digits(".|,").or_else(|| c.attempt(thousands)) {
        groups.push(group);
    }
    let grouped = |groups: &[(&str, &str)]| -> Option<String> {
        let Some((&(separator, last), middle)) = groups.split_last() else {
            return Some(lead.to_owned());
        };
        // Indian grouping has pairs before the last three digits.
        let regular = |size| {
            middle
                .iter()
                .all(|&(s, digits)| s == separator && digits.len() == size)
        };
        (lead.len() <= 3 && !lead.starts_with('0') && last.len() == 3 && (regular(3) || regular(2)))
            .then(|| {
                groups
                    .iter()
                    .fold(lead.to_owned(), |all, (_, digits)| all + digits)
            })
    };
    let as_whole = grouped(&groups).and_then(|digits| digits.parse::<Decimal>().ok());
    let as_decimal = groups.split_last().and_then(|(&(last, decimals), before)| {
        let distinct = matches!(last, "." | ",") && before.iter().all(|&(s, _)| s != last);
        let value = format!("{}.{decimals}", grouped(before).filter(|_| distinct)?);
        Some((value.parse::<Decimal>().ok()?, last.starts_with(mark)))
    });
    match (as_decimal, as_whole) {
        (Some((value, true)), if_grouped) => Some(Number { value, if_grouped }),
        (_, Some(value)) | (Some((value, false)), None) => Some(value.into()),
        (None, None) => None,
    }
}

/// The end of "1'234" or "1 234". In a sentence, the second would be two numbers.
fn thousands<'a>(c: &mut Cursor<'a>) -> Option<(&'a str, &'a str)> {
    let group = c.joined_digits("'").or_else(|| {
        let digits = c.take(Class::Digits).filter(|_| !c.in_sentence())?;
        Some((" ", digits.text.as_str()))
    })?;
    (group.1.len() == 3).then_some(group)
}

fn in_words(c: &mut Cursor<'_>) -> Option<Decimal> {
    if c.sees("a hundred|a thousand|a million|a billion|a trillion") {
        c.eat("a");
    }
    let whole = match c.sees("point") && !c.in_sentence() {
        true => 0,
        false => cardinal(c, i64::MAX)?,
    };
    let decimals = c.attempt(|c| {
        c.need("point")?;
        let mut digits = String::new();
        while let Some(part) = c.pick(&[("zero|oh", 0)]).or_else(|| small(c, 99)) {
            digits += &part.to_string();
        }
        (!digits.is_empty()).then_some(digits)
    });
    match decimals {
        Some(decimals) => format!("{whole}.{decimals}").parse().ok(),
        None => Some(whole.into()),
    }
}

/// The value of English number words, and whether they are an ordinal.
fn spell(words: &str) -> Option<(i64, bool)> {
    let written = text2digits(words, &Language::english()).ok()?;
    let digits = written.trim_end_matches(char::is_alphabetic);
    // "Zero eight" is a string of digits, not a number.
    if digits.len() > 1 && digits.starts_with('0') {
        return None;
    }
    Some((digits.parse().ok()?, digits.len() < written.len()))
}

/// The longest run of number words worth at most `max`, and whether it is an ordinal.
pub fn spelled(c: &mut Cursor<'_>, max: i64) -> Option<(i64, bool)> {
    let (mut ahead, mut words, mut best) = (*c, String::new(), None);
    // The library also takes plurals ("hundreds") and the letter O, which are not amounts.
    while let Some(word) = ahead
        .take(Class::Word)
        .filter(|w| !w.text.ends_with('s') && !w.is("o|and"))
    {
        words += &word.text;
        let Some(read) = spell(&words).filter(|&(value, _)| value <= max) else {
            break;
        };
        (*c, best) = (ahead, Some(read));
        if word.is("hundred|thousand|million|billion") {
            ahead.eat("and");
        }
        ahead.eat("-");
        words.push(' ');
    }
    best
}

pub fn cardinal(c: &mut Cursor<'_>, max: i64) -> Option<i64> {
    c.attempt(|c| {
        spelled(c, max)
            .filter(|&(_, ordinal)| !ordinal)
            .map(|(value, _)| value)
    })
}

/// A plain whole number up to `max`, in digits or words.
pub fn small(c: &mut Cursor<'_>, max: i64) -> Option<i64> {
    c.attempt(|c| match c.take(Class::Digits) {
        Some(digits) => digits.text.parse().ok().filter(|&value| value <= max),
        None => cardinal(c, max),
    })
}

pub fn is_numeral(mut c: Cursor<'_>) -> bool {
    c.take(Class::Digits).is_some() || spelled(&mut c, i64::MAX).is_some()
}

/// A whole number in the words of the form's own language: "einundzwanzig".
pub fn in_local_words(words: &str, locale: &Locale) -> Option<Decimal> {
    if locale.language() == "en" || !words.starts_with(char::is_alphabetic) {
        return None;
    }
    let language = text2num::get_interpreter_for(locale.language())?;
    let digits = text2digits(words.trim_end_matches(['.', '!']), &language).ok()?;
    digits.parse::<i64>().ok().map(Decimal::from)
}
