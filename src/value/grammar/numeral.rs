//! Numbers in digits and in words: "1.234,5", "twenty-five", "2 1/2", "half a million".

use rust_decimal::Decimal;

use super::Cursor;
use super::number_words::{self, cardinal, spelled};
use crate::text::Class;

#[derive(Clone, Copy, Default)]
pub struct Number {
    pub value: Decimal,
    /// What "1.200" is to someone who groups thousands with this locale's decimal mark.
    pub if_grouped: Option<Decimal>,
    /// The last scale word's worth, which the other end of a range may share.
    scale: Option<i64>,
    /// The value rests on a guess, such as at a misspelt scale word.
    pub is_guess: bool,
}

impl From<Decimal> for Number {
    fn from(value: Decimal) -> Self {
        Self {
            value,
            ..Self::default()
        }
    }
}

impl Number {
    pub fn times(self, scale: i64) -> Option<Self> {
        Some(Self {
            scale: Some(scale),
            ..self.with_value(self.value.checked_mul(scale.into())?)
        })
    }

    pub fn with_value(self, value: Decimal) -> Self {
        Self {
            value,
            if_grouped: None,
            ..self
        }
    }

    pub fn negated(self) -> Self {
        Self {
            value: -self.value,
            if_grouped: self.if_grouped.map(|value| -value),
            ..self
        }
    }

    /// The lower end of a range, with the scale of the upper: the 20 of "20 to 30k" is 20k.
    pub fn scaled_like(self, high: Self) -> Self {
        let shared = high.scale.filter(|_| self.scale.is_none());
        let scaled = shared.and_then(|scale| self.times(scale));
        scaled.filter(|it| it.value <= high.value).unwrap_or(self)
    }
}

const FRACTION_SIGNS: [(&str, (i64, i64)); 6] = [
    ("½", (1, 2)),
    ("⅓", (1, 3)),
    ("⅔", (2, 3)),
    ("¼", (1, 4)),
    ("¾", (3, 4)),
    ("⅛", (1, 8)),
];

/// Well within what a 64-bit float, and so any reader of JSON, keeps.
const FRACTION_DIGITS: u32 = 12;
/// A larger denominator is likelier one of two numbers: "30/40".
const LARGEST_USUAL_DENOMINATOR: i64 = 16;

pub fn number(c: &mut Cursor<'_>) -> Option<Number> {
    let words = &c.words.number;
    if c.follows(&words.vague) {
        return None;
    }
    // In "between 2 hundred and 50", the "and" is the range's.
    let may_go_on = !c.follows(&c.words.common.between);
    c.attempt(|c| {
        let negative = minus(c);
        if !c.in_sentence() {
            c.eat("+");
        }
        let is_pair = c.sees(&words.pair);
        let mut number = unscaled(c)?;
        number.scale = c.back().and_then(|mut it| it.pick(&words.scales));
        loop {
            if let Some(scale) = number
                .scale
                .filter(|_| may_go_on && c.follows(&words.scales))
                && let Some(rest) = c.attempt(|c| below_scale(c, scale))
            {
                number = number.with_value(number.value.checked_add(rest)?);
            }
            let spelt = c.attempt(|c| c.skip(&words.of_a).pick(&words.scales));
            let Some(scale) = spelt.or_else(|| c.attempt(misspelt_scale)) else {
                break;
            };
            number = number.times(scale)?;
            number.is_guess |= spelt.is_none() || is_pair;
        }
        Some(if negative { number.negated() } else { number })
    })
}

/// The rest of "3 hundred and 21", "1 million 200 thousand" or "a million and a half".
fn below_scale(c: &mut Cursor<'_>, scale: i64) -> Option<Decimal> {
    let words = &c.words.number;
    if c.eat(&words.and_a_half) {
        return Some(Decimal::from(scale) / Decimal::TWO);
    }
    c.follows(&words.long_scales).then_some(())?;
    let rest = plain(c.skip(&c.words.common.and))?;
    let rest = rest.times(c.pick(&words.scales).unwrap_or(1))?.value;
    (rest < scale.into() && c.at_phrase_end()).then_some(rest)
}

fn misspelt_scale(c: &mut Cursor<'_>) -> Option<i64> {
    let typed = &c.take(Class::Word).filter(|it| it.text.len() >= 5)?.text;
    let scales = c.words.number.scales.words();
    scales
        .filter(|(word, _)| word.len() >= 7 && word.chars().next() == typed.chars().next())
        .filter(|(word, _)| strsim::osa_distance(word, typed) == 1)
        .map(|(_, scale)| *scale)
        .min()
}

/// The two ends of "3 to 5", "3-5", "3 or 4" or "between 3 and 5".
pub fn range<'a, T>(
    c: &mut Cursor<'a>,
    end: impl Fn(&mut Cursor<'a>) -> Option<T>,
) -> Option<(T, T)> {
    let between = c.eat(&c.words.common.between);
    let low = end(c)?;
    Some((low, range_link(c, between).then(|| end(c))??))
}

pub fn range_link(c: &mut Cursor<'_>, after_between: bool) -> bool {
    let common = &c.words.common;
    (!introduces_a_time(*c) && c.eat((&common.range_links, &common.or)))
        || (after_between && c.eat(&common.and))
}

/// The "à" of "pour 4 à 20h" links no range, though that of "9h à 17h" does.
pub fn introduces_a_time(c: Cursor<'_>) -> bool {
    let words = &c.words.time;
    let is_hour = |it: Cursor<'_>| it.follows(&words.hour_words);
    c.in_sentence()
        && c.sees(&words.at)
        && c.next().next().sees((&words.hour_words, ":"))
        && !(is_hour(c) || c.back().is_some_and(is_hour))
}

pub fn minus(c: &mut Cursor<'_>) -> bool {
    // In a sentence, a dash with a space after it is punctuation.
    let is_sign = !c.in_sentence() || c.next().is_glued();
    c.eat(&c.words.number.minus) || (is_sign && c.eat("-"))
}

fn unscaled(c: &mut Cursor<'_>) -> Option<Number> {
    if let Some(fraction) = c.attempt(fraction) {
        return Some(fraction);
    }
    if c.eat(&c.words.number.pair) {
        return Some(Decimal::TWO.into());
    }
    // "A mile" is an amount when it is the whole answer.
    let is_one = |next: Cursor<'_>| {
        !is_numeral(next)
            && (next.sees(&next.words.number.scales)
                || (!next.in_sentence() && next.is_at(Class::Word)))
    };
    if c.sees(&c.words.common.a) && is_one(c.next()) {
        c.at += 1;
        return Some(Decimal::ONE.into());
    }
    let whole = plain(c)?;
    // After a scale word, "and a half" is half of the scale.
    let part = c.attempt(|c| {
        let is_scaled = c.follows(&c.words.number.scales);
        (c.eat(&c.words.common.and) || !c.sees(&c.words.number.denominators)).then_some(())?;
        fraction(c).filter(|part| !part.is_guess && part.value < Decimal::ONE && !is_scaled)
    });
    part.map_or(Some(whole), |part| {
        Some(whole.value.checked_add(part.value)?.into())
    })
}

/// A whole or decimal number, with no sign, fraction or further scale.
pub fn plain(c: &mut Cursor<'_>) -> Option<Number> {
    c.attempt(|c| {
        let whole = c.attempt(in_digits).or_else(|| c.attempt(in_words))?;
        match c.attempt(|c| decimals(c).filter(|_| whole.value.scale() == 0)) {
            Some(digits) => {
                Some(whole.with_value(format!("{}.{digits}", whole.value).parse().ok()?))
            }
            None => Some(whole),
        }
    })
}

fn fraction(c: &mut Cursor<'_>) -> Option<Number> {
    let sign = FRACTION_SIGNS.into_iter().find(|(sign, ..)| c.eat(*sign));
    let ratio = sign.map(|(_, it)| it).or_else(|| c.attempt(ratio));
    let (above, below) = ratio
        .or_else(|| c.attempt(named_fraction))
        .or_else(|| number_words::joined_fraction(c))?;
    let value = Decimal::from(above).checked_div(below.into())?;
    Some(Number {
        is_guess: ratio.is_some() && (above >= below || below > LARGEST_USUAL_DENOMINATOR),
        ..value.round_dp(FRACTION_DIGITS).into()
    })
}

/// "Half", "a third", "three-quarters".
fn named_fraction(c: &mut Cursor<'_>) -> Option<(i64, i64)> {
    let in_digits = c.is_at(Class::Digits);
    let counted = small(c, 99);
    if in_digits && c.sees(&c.words.number.ordinary_words) {
        return None;
    }
    let article = counted.is_none() && c.eat(&c.words.common.a);
    if counted.is_some() {
        c.eat("-");
    }
    let below = c.pick(&c.words.number.denominators).or_else(|| {
        let word = &c.take(Class::Word)?.text;
        let singular = c.words.singular(word);
        // "A third" is a fraction; "third" and "twenty third" are places in a row.
        (article || counted == Some(1) || (counted.is_some() && singular != word)).then_some(())?;
        let (below, ordinal) = number_words::value(singular, c.words)?;
        (ordinal && below > 2).then_some(below)
    })?;
    // Nobody says "4 quarters" for 1.
    Some((counted.unwrap_or(1), below)).filter(|(above, below)| above % below != 0)
}

/// "3/4", "one over three".
fn ratio(c: &mut Cursor<'_>) -> Option<(i64, i64)> {
    let above = small(c, i64::MAX)?;
    let below = match c.joined_digits("/|⁄") {
        Some((_, digits)) => digits.parse().ok()?,
        None if !c.in_sentence() && c.eat(&c.words.number.over) => small(c, i64::MAX)?,
        None => return None,
    };
    Some((above, below))
}

fn in_digits(c: &mut Cursor<'_>) -> Option<Number> {
    let parse = |digits: String| digits.parse::<Decimal>().ok();
    if c.sees(".") && (c.at == 0 || !c.is_glued() || c.follows("-|$")) {
        let digits = c.skip(".").take(Class::Digits).filter(|it| it.glued)?;
        return parse(format!("0.{}", digits.text)).map(Number::from);
    }
    let lead = c.digits()?;
    let next_group = || c.joined_digits(".|,").or_else(|| c.attempt(thousands));
    let groups: Vec<_> = std::iter::from_fn(next_group).collect();
    let as_whole = whole_part(lead, &groups).and_then(parse);
    let as_decimal = groups.split_last().and_then(|(&(mark, decimals), before)| {
        let distinct = matches!(mark, "." | ",") && before.iter().all(|&(it, _)| it != mark);
        let whole = whole_part(lead, before).filter(|_| distinct)?;
        let is_usual = mark.starts_with(c.context.locale.decimal_mark());
        Some((parse(format!("{whole}.{decimals}"))?, is_usual))
    });
    match (as_decimal, as_whole) {
        (Some((value, _)), Some(_)) if c.context.locale.has_two_decimal_marks() => Some(Number {
            if_grouped: as_whole,
            is_guess: true,
            ..value.into()
        }),
        (Some((value, true)), if_grouped) => Some(Number {
            if_grouped,
            ..value.into()
        }),
        (_, Some(value)) | (Some((value, false)), None) => Some(value.into()),
        (None, None) => None,
    }
}

/// The digits, if the groups are thousands. Indian grouping has pairs before the last three.
fn whole_part(lead: &str, groups: &[(&str, &str)]) -> Option<String> {
    let Some((&(separator, last), middle)) = groups.split_last() else {
        return Some(lead.to_owned());
    };
    let regular = |size| {
        middle
            .iter()
            .all(|it| it.0 == separator && it.1.len() == size)
    };
    (lead.len() <= 3 && !lead.starts_with('0') && last.len() == 3 && (regular(3) || regular(2)))
        .then(|| groups.iter().fold(lead.to_owned(), |all, it| all + it.1))
}

/// The end of "1'234" or "1 234". In a sentence, the second may be two numbers.
fn thousands<'a>(c: &mut Cursor<'a>) -> Option<(&'a str, &'a str)> {
    let joined = c.joined_digits("'");
    let may_be_spaced = !c.in_sentence() || c.words.number.groups_with_spaces;
    let group = joined.or_else(|| Some((" ", c.digits().filter(|_| may_be_spaced)?)))?;
    (group.1.len() == 3).then_some(group)
}

fn in_words(c: &mut Cursor<'_>) -> Option<Number> {
    let words = &c.words.number;
    if c.sees(&c.words.common.a) && c.next().sees(&words.scales) {
        c.at += 1;
    }
    let whole = match c.sees(&words.point) && !c.in_sentence() {
        true => c.ahead(decimals).map(|_| 0)?,
        false => cardinal(c, i64::MAX)?,
    };
    Some(Decimal::from(whole).into())
}

/// The digits of "point two five" or "con cincuenta".
fn decimals(c: &mut Cursor<'_>) -> Option<String> {
    let words = &c.words.number;
    let is_hundredths = !c.in_sentence() && c.eat(&words.hundredths);
    (is_hundredths || c.eat(&words.point)).then_some(())?;
    let part = || match c.digits() {
        Some(digits) => Some(digits.to_owned()),
        None if c.eat(&words.zero) => Some("0".to_owned()),
        None => cardinal(c, 999).map(|it| it.to_string()),
    };
    let digits: String = std::iter::from_fn(part).collect();
    (digits.len() == 2 || !(is_hundredths || digits.is_empty())).then_some(digits)
}

/// Eats the "de" of "2 millones de euros".
pub fn skip_of<'c, 'a>(c: &'c mut Cursor<'a>) -> &'c mut Cursor<'a> {
    let words = &c.words.number;
    if c.follows((&words.scales, &words.short_scales)) {
        c.eat(&words.of);
    }
    c
}

/// A plain whole number up to `max`, in digits or words.
pub fn small(c: &mut Cursor<'_>, max: i64) -> Option<i64> {
    c.attempt(|c| match c.digits() {
        Some(digits) => digits.parse().ok().filter(|&value| value <= max),
        None => cardinal(c, max),
    })
}

pub fn is_numeral(mut c: Cursor<'_>) -> bool {
    c.take(Class::Digits).is_some() || spelled(&mut c, i64::MAX).is_some()
}
