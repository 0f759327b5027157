//! Everyday units, as people spell them, and exact conversion between them.

use rust_decimal::Decimal;

use super::Context;
use super::tokens::{Class, Cursor, Scope, tokenize};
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
const MINUTE: Unit = unit(Duration, "60");
const HOUR: Unit = unit(Duration, "3600");
const CELSIUS: Unit = unit(Temperature, "9");
const FAHRENHEIT: Unit = unit(Temperature, "5");
pub const YEAR: Unit = unit(Months, "12");

#[rustfmt::skip]
const UNITS: &[(&str, Unit)] = &[
    ("mm|millimeter|millimeters|millimetre|millimetres", unit(Length, "0.001")),
    ("cm|cms|centimeter|centimeters|centimetre|centimetres", CENTIMETRE),
    ("dm|decimeter|decimeters|decimetre|decimetres", unit(Length, "0.1")),
    ("m|meter|meters|metre|metres", METRE),
    ("km|kms|kilometer|kilometers|kilometre|kilometres", unit(Length, "1000")),
    ("in|inch|inches|\"|' '", INCH),
    ("ft|foot|feet|'", FOOT),
    ("yd|yds|yard|yards", unit(Length, "0.9144")),
    ("mi|mile|miles", unit(Length, "1609.344")),
    ("nmi|nautical mile|nautical miles", unit(Length, "1852")),
    ("mg|milligram|milligrams", unit(Mass, "0.000001")),
    ("g|gram|grams|gramme|grammes", unit(Mass, "0.001")),
    ("kg|kgs|kilo|kilos|kilogram|kilograms|kilogramme|kilogrammes", unit(Mass, "1")),
    ("t|tonne|tonnes|metric ton|metric tons|metric tonnes", unit(Mass, "1000")),
    ("oz|ounce|ounces", unit(Mass, "0.028349523125")),
    ("lb|lbs|pound|pounds", POUND),
    ("st|stone|stones", STONE),
    ("m ²|sqm|sq m|square meter|square meters|square metre|square metres", unit(Area, "1")),
    ("km ²|sq km|square km|square kilometers|square kilometres", unit(Area, "1000000")),
    ("ft ²|sqft|sq ft|square foot|square feet", unit(Area, "0.09290304")),
    ("sq mi|square mile|square miles", unit(Area, "2589988.110336")),
    ("ha|hectare|hectares", unit(Area, "10000")),
    ("acre|acres", unit(Area, "4046.8564224")),
    ("ml|milliliter|milliliters|millilitre|millilitres", unit(Volume, "0.001")),
    ("cl|centiliters|centilitres", unit(Volume, "0.01")),
    ("l|liter|liters|litre|litres", unit(Volume, "1")),
    ("m ³|cubic meter|cubic meters|cubic metre|cubic metres", unit(Volume, "1000")),
    ("ft ³|cubic foot|cubic feet", unit(Volume, "28.316846592")),
    ("us gal|us gallon|us gallons", unit(Volume, "3.785411784")),
    ("imperial gallon|imperial gallons", unit(Volume, "4.54609")),
    ("kph|kmh|km / h|km per hour|km an hour|kilometers per hour|kilometres per hour", unit(Speed, "1")),
    ("mph|miles per hour|miles an hour", unit(Speed, "1.609344")),
    ("m / s|meters per second|metres per second", unit(Speed, "3.6")),
    ("knot|knots", unit(Speed, "1.852")),
    ("s|sec|secs|second|seconds", unit(Duration, "1")),
    ("min|mins|minute|minutes", MINUTE),
    ("h|hr|hrs|hour|hours", HOUR),
    ("d|day|days", unit(Duration, "86400")),
    ("wk|wks|week|weeks", unit(Duration, "604800")),
    ("mo|month|months", unit(Months, "1")),
    ("y|yr|yrs|year|years|yo|y / o|y . o", YEAR),
    ("c|° c|celsius|degrees c|degrees celsius", CELSIUS),
    ("f|° f|fahrenheit|degrees f|degrees fahrenheit", FAHRENHEIT),
    ("kb|kilobyte|kilobytes", unit(Data, "1")),
    ("mb|megabyte|megabytes", unit(Data, "1000")),
    ("gb|gigabyte|gigabytes", unit(Data, "1000000")),
    ("tb|terabyte|terabytes", unit(Data, "1000000000")),
    ("%|percent|per cent", unit(Ratio, "1")),
];

/// Units whose size depends on the country: the US one, then everyone else's.
#[rustfmt::skip]
const REGIONAL_UNITS: &[(&str, [Unit; 2])] = &[
    ("gal|gallon|gallons", [unit(Volume, "3.785411784"), unit(Volume, "4.54609")]),
    ("pint|pints", [unit(Volume, "0.473176473"), unit(Volume, "0.56826125")]),
    ("fl oz|fluid ounces", [unit(Volume, "0.0295735295625"), unit(Volume, "0.0284130625")]),
    ("ton|tons", [unit(Mass, "907.18474"), unit(Mass, "1000")]),
];

/// Converted numbers keep this many significant digits.
const PRECISION: u32 = 10;

impl Unit {
    pub(super) fn named(name: &str, context: Context<'_>) -> Option<Self> {
        let tokens = tokenize(name);
        let mut c = Cursor {
            source: name,
            tokens: &tokens,
            at: 0,
            scope: Scope::Answer,
            context,
        };
        Self::parse(&mut c).filter(|_| c.rest().is_empty())
    }

    pub(super) fn parse(c: &mut Cursor<'_>) -> Option<Self> {
        // "2 in March" is no length, and "21st" is no weight.
        let preposition = c.sees("in")
            && !c.is_glued()
            && c.moved_to(c.at + 1)
                .peek()
                .is_some_and(|next| next.class != Class::Mark && !next.is("tall|long|wide|high"));
        let ordinal = c.sees("st") && c.is_glued() && c.in_sentence();
        let quotation = c.sees("'|\"") && !c.is_glued();
        if preposition || ordinal || quotation {
            return None;
        }
        c.pick(UNITS).or_else(|| {
            let [us, other] = c.pick(REGIONAL_UNITS)?;
            Some(if c.context.locale.region() == "US" {
                us
            } else {
                other
            })
        })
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
