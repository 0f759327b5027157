//! A sample answer for each type.

use jiff::civil::time;
use rust_decimal::Decimal;

use super::{Bounds, Context, DateBound, Kind, Money, Value};
use super::{choice::option_kind::OptionKind, contact::phone, time::calendar};

impl Kind {
    /// A valid answer to show after a bad one, where the type has one.
    pub fn example(&self, context: Context<'_>) -> Option<String> {
        let soon = |bounds: &Bounds<DateBound>| {
            Some(
                bounds
                    .on(context.today)
                    .nearest(calendar::add_days(context.today, 14)?),
            )
        };
        let value = match self {
            Self::Integer(quantity) => {
                let least = quantity.bounds.nearest(12.into()).ceil();
                Value::Integer(quantity.bounds.nearest(least).floor().try_into().ok()?)
            }
            Self::Number(quantity) => Value::Number(quantity.bounds.nearest(Decimal::new(125, 1))),
            Self::Money {
                currency, bounds, ..
            } => Value::Money(Money::new(bounds.nearest(250.into()), *currency)),
            Self::Boolean => Value::Boolean(true),
            Self::Choice(options) => Value::Choice(options.first()?.value.clone()),
            Self::MultiChoice(options) => {
                let kinds = options.iter().zip(OptionKind::of(options, context.locale));
                let ordinary = kinds.filter(|(_, kind)| *kind == OptionKind::Ordinary);
                Value::Choices(ordinary.take(2).map(|(it, _)| it.value.clone()).collect())
            }
            Self::Ranking(options) => {
                Value::Ranking(options.iter().map(|it| it.value.clone()).collect())
            }
            Self::Date(bounds) => Value::Date(soon(bounds)?),
            Self::DateTime(bounds) => Value::DateTime(soon(bounds)?.at(14, 30, 0, 0)),
            Self::Time(bounds) => Value::Time(bounds.nearest(time(14, 30, 0, 0))),
            Self::Email => Value::Email("name@example.org".to_owned()),
            Self::Phone => return phone::example(context.locale),
            Self::Url => Value::Url("https://example.org/".to_owned()),
            Self::Country => Value::Country(context.locale.region().to_owned()),
            Self::Iban => Value::Iban("DE89370400440532013000".to_owned()),
            Self::Consent => Value::Consent,
            Self::Text(_) | Self::LongText(_) | Self::Person | Self::File(_) | Self::Computed => {
                return None;
            }
        };
        self.validate(&value, context).ok()?;
        Some(self.show(&value, context.locale))
    }
}
