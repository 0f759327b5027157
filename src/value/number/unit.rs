//! Everyday units, and exact conversion between them.

use rust_decimal::Decimal;

use crate::text::{Class, Language, Lexicon};
use crate::value::{Locale, grammar::Cursor};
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

/// Each symbol of the lexicon's table, with its size. One that begins `us_` replaces the plain
/// symbol in the United States.
const SIZES: [(Dimension, &str); 10] = [
    (
        Length,
        "mm=0.001 cm=0.01 dm=0.1 m=1 km=1000 in=0.0254 ft=0.3048 yd=0.9144 mi=1609.344 nmi=1852",
    ),
    (
        Mass,
        "mg=0.000001 g=0.001 kg=1 t=1000 ton=1000 us_ton=907.18474 oz=0.028349523125 \
        lb=0.45359237 st=6.35029318",
    ),
    (
        Area,
        "m2=1 km2=1000000 ft2=0.09290304 mi2=2589988.110336 ha=10000 acre=4046.8564224",
    ),
    (
        Volume,
        "ml=0.001 cl=0.01 l=1 m3=1000 ft3=28.316846592 gal=4.54609 imperial_gal=4.54609 \
        us_gal=3.785411784 pt=0.56826125 us_pt=0.473176473 fl_oz=0.0284130625 \
        us_fl_oz=0.0295735295625",
    ),
    (Speed, "km/h=1 mph=1.609344 m/s=3.6 kn=1.852"),
    (Duration, "s=1 min=60 h=3600 d=86400 wk=604800"),
    (Months, "mo=1 yr=12"),
    (Temperature, "celsius=9 fahrenheit=5"),
    (Data, "kb=1 mb=1000 gb=1000000 tb=1000000000"),
    (Ratio, "percent=1"),
];

fn by_symbol(symbol: &str) -> Option<Unit> {
    SIZES.into_iter().find_map(|(dimension, sizes)| {
        let mut sizes = sizes.split(' ').filter_map(|it| it.split_once('='));
        let (_, size) = sizes.find(|(it, _)| *it == symbol)?;
        Some(Unit { dimension, size })
    })
}

fn in_region(symbol: &str, locale: &Locale) -> Option<Unit> {
    let american = (locale.region() == "US").then(|| by_symbol(&format!("us_{symbol}")));
    american.flatten().or_else(|| by_symbol(symbol))
}

/// Converted numbers keep this many significant digits.
const PRECISION: u32 = 10;

impl Unit {
    pub fn named(name: &str, locale: &Locale) -> Option<Self> {
        let english = Lexicon::of(Language::ENGLISH);
        let lexicons = [
            english,
            Lexicon::of(locale.language()),
            Lexicon::of(locale.spoken()),
        ];
        lexicons.into_iter().find_map(|lexicon| {
            let tokens = lexicon.tokenize(name);
            let (length, symbol) = lexicon.measure.units.longest(&tokens)?;
            in_region(symbol, locale).filter(|_| length == tokens.len())
        })
    }

    pub fn parse(c: &mut Cursor<'_>) -> Option<Self> {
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
        in_region(c.look_up(&words.units)?, c.context.locale)
    }

    /// The unit left unsaid in "5 ft 11" or "1 h 30", and how many of it make one of this.
    pub fn subunit(self) -> Option<(Self, u8)> {
        let pairs = [
            ("ft", "in", 12),
            ("st", "lb", 14),
            ("m", "cm", 100),
            ("h", "min", 60),
        ];
        let (_, smaller, count) = pairs.into_iter().find(|it| self.is(it.0))?;
        Some((by_symbol(smaller)?, count))
    }

    pub fn is(self, symbol: &str) -> bool {
        by_symbol(symbol) == Some(self)
    }

    pub fn convert(self, amount: Decimal, into: Self) -> Option<Decimal> {
        if self == into {
            return Some(amount);
        }
        if self.dimension != into.dimension {
            return None;
        }
        let freezing = |unit: Self| Decimal::from(if unit.is("fahrenheit") { 32 } else { 0 });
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
