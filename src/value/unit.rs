//! Everyday units, and exact conversion between them.

use rust_decimal::Decimal;

use super::Locale;
use super::cursor::Cursor;
use crate::text::{Class, tokenize};
use Dimension::{Area, Data, Duration, Length, Mass, Months, Ratio, Speed, Temperature, Volume};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dimension {
    Length,
    Mass,
    Area,
    Volume,
    Speed,
    Duration,
    /// Apart from durations, because a month is no fixed number of days.
    Months,
    Temperature,
    Data,
    Ratio,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Unit {
    pub dimension: Dimension,
    /// In the dimension's base unit.
    size: &'static str,
}

const fn unit(dimension: Dimension, size: &'static str) -> Unit {
    Unit { dimension, size }
}

const INCH: Unit = unit(Length, "0.0254");
const FOOT: Unit = unit(Length, "0.3048");
const METRE: Unit = unit(Length, "1");
const CENTIMETRE: Unit = unit(Length, "0.01");
const POUND: Unit = unit(Mass, "0.45359237");
const STONE: Unit = unit(Mass, "6.35029318");
pub const MINUTE: Unit = unit(Duration, "60");
pub const HOUR: Unit = unit(Duration, "3600");
const US_GALLON: Unit = unit(Volume, "3.785411784");
const CELSIUS: Unit = unit(Temperature, "9");
const FAHRENHEIT: Unit = unit(Temperature, "5");
pub const YEAR: Unit = unit(Months, "12");

/// The unit that a key of the lexicon's table stands for.
fn by_symbol(symbol: &str, locale: &Locale) -> Option<Unit> {
    let in_us = locale.region() == "US";
    Some(match symbol {
        "mm" => unit(Length, "0.001"),
        "cm" => CENTIMETRE,
        "dm" => unit(Length, "0.1"),
        "m" => METRE,
        "km" => unit(Length, "1000"),
        "in" => INCH,
        "ft" => FOOT,
        "yd" => unit(Length, "0.9144"),
        "mi" => unit(Length, "1609.344"),
        "nmi" => unit(Length, "1852"),
        "mg" => unit(Mass, "0.000001"),
        "g" => unit(Mass, "0.001"),
        "kg" => unit(Mass, "1"),
        "ton" if in_us => unit(Mass, "907.18474"),
        "t" | "ton" => unit(Mass, "1000"),
        "oz" => unit(Mass, "0.028349523125"),
        "lb" => POUND,
        "st" => STONE,
        "m2" => unit(Area, "1"),
        "km2" => unit(Area, "1000000"),
        "ft2" => unit(Area, "0.09290304"),
        "mi2" => unit(Area, "2589988.110336"),
        "ha" => unit(Area, "10000"),
        "acre" => unit(Area, "4046.8564224"),
        "ml" => unit(Volume, "0.001"),
        "cl" => unit(Volume, "0.01"),
        "l" => unit(Volume, "1"),
        "m3" => unit(Volume, "1000"),
        "ft3" => unit(Volume, "28.316846592"),
        "gal" if in_us => US_GALLON,
        "us_gal" => US_GALLON,
        "gal" | "imperial_gal" => unit(Volume, "4.54609"),
        "pt" if in_us => unit(Volume, "0.473176473"),
        "pt" => unit(Volume, "0.56826125"),
        "fl_oz" if in_us => unit(Volume, "0.0295735295625"),
        "fl_oz" => unit(Volume, "0.0284130625"),
        "km/h" => unit(Speed, "1"),
        "mph" => unit(Speed, "1.609344"),
        "m/s" => unit(Speed, "3.6"),
        "kn" => unit(Speed, "1.852"),
        "s" => unit(Duration, "1"),
        "min" => MINUTE,
        "h" => HOUR,
        "d" => unit(Duration, "86400"),
        "wk" => unit(Duration, "604800"),
        "mo" => unit(Months, "1"),
        "yr" => YEAR,
        "celsius" => CELSIUS,
        "fahrenheit" => FAHRENHEIT,
        "kb" => unit(Data, "1"),
        "mb" => unit(Data, "1000"),
        "gb" => unit(Data, "1000000"),
        "tb" => unit(Data, "1000000000"),
        "percent" => unit(Ratio, "1"),
        _ => return None,
    })
}

/// Converted numbers keep this many significant digits.
const PRECISION: u32 = 10;

impl Unit {
    pub(super) fn named(name: &str, locale: &Locale) -> Option<Self> {
        let tokens = tokenize(name);
        let (length, symbol) = locale.lexicon().measure.units.longest(&tokens)?;
        by_symbol(symbol, locale).filter(|_| length == tokens.len())
    }

    pub(super) fn parse(c: &mut Cursor<'_>) -> Option<Self> {
        let words = &c.words.measure;
        // "2 in March" is no length, and "21st" is no weight.
        let next = c.next();
        let preposition = c.sees(&words.prepositions)
            && !c.is_glued()
            && next.peek().is_some_and(|it| it.class != Class::Mark)
            && !next.sees(&words.extents);
        let ordinal = c.sees(&c.words.date.ordinal_endings) && c.is_glued() && c.in_sentence();
        let quotation = c.sees("'|\"") && !c.is_glued();
        if preposition || ordinal || quotation {
            return None;
        }
        by_symbol(c.look_up(&words.units)?, c.context.locale)
    }

    /// The unit left unsaid in "5 ft 11" or "1 h 30", and how many of it make one of this.
    pub(super) fn subunit(self) -> Option<(Self, u8)> {
        match self {
            FOOT => Some((INCH, 12)),
            STONE => Some((POUND, 14)),
            METRE => Some((CENTIMETRE, 100)),
            HOUR => Some((MINUTE, 60)),
            _ => None,
        }
    }

    pub(super) fn convert(self, amount: Decimal, into: Self) -> Option<Decimal> {
        if self == into {
            return Some(amount);
        }
        if self.dimension != into.dimension {
            return None;
        }
        let freezing = |unit| Decimal::from(if unit == FAHRENHEIT { 32 } else { 0 });
        amount
            .checked_sub(freezing(self))?
            .checked_mul(self.size.parse().ok()?)?
            .checked_div(into.size.parse().ok()?)?
            .checked_add(freezing(into))
    }
}

pub fn round_converted(amount: Decimal) -> Decimal {
    amount.round_sf(PRECISION).unwrap_or(amount).normalize()
}
