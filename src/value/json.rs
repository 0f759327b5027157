//! Values as exports, webhooks and the model see them.

use iso_currency::Currency;
use jiff::civil::{Date, Time};
use rust_decimal::Decimal;
use serde_json::{Value as Json, json};

use super::{Context, Kind, Locale, Money, Reading, Value, ValueRefusal};
use super::{region::is_country_code, time::datetime};

impl Value {
    /// The shape that exports, webhooks and the model see.
    pub fn to_json(&self) -> Json {
        match self {
            Self::Text(text)
            | Self::Choice(text)
            | Self::Email(text)
            | Self::Phone(text)
            | Self::Url(text)
            | Self::Country(text)
            | Self::Iban(text) => json!(text),
            Self::Integer(number) => json!(number),
            Self::Number(number) => number.normalize().to_string().parse().unwrap_or_default(),
            Self::Money(money) => {
                json!({"amount": money.amount.to_string(), "currency": money.currency})
            }
            Self::Boolean(answer) => json!(answer),
            Self::Choices(choices) | Self::Ranking(choices) => json!(choices),
            Self::Date(date) => json!(date.to_string()),
            Self::Time(time) => json!(time.strftime("%H:%M").to_string()),
            Self::DateTime(at) => json!(at.strftime("%Y-%m-%dT%H:%M").to_string()),
            Self::Person(person) => json!(person),
            Self::Consent => json!(true),
            Self::File(file) => json!(file),
            Self::Files(files) => json!(files),
        }
    }
}

impl Kind {
    /// Reads the shape of [`Value::to_json`], or a string that spells it ("1200.50 USD", "true"),
    /// whatever the locale.
    pub fn read_json(&self, json: &Json) -> Result<Value, ValueRefusal> {
        let text = spelled(json);
        let text = text.trim();
        if json.is_null() || text.is_empty() {
            return Err(ValueRefusal::Empty);
        }
        let structured = json.is_array() || json.is_object();
        if let Self::Money { .. } | Self::MultiChoice(_) | Self::Ranking(_) | Self::File(_) = self
            && !structured
            && let Ok(inner @ (Json::Array(_) | Json::Object(_))) = serde_json::from_str(text)
        {
            return self.read_json(&inner);
        }
        let value = match (self, json) {
            (Self::Money { currency, .. }, Json::Object(parts)) => {
                let currency = match parts.get("currency") {
                    Some(code) => Currency::from_code(&spelled(code).to_uppercase()),
                    None => Some(*currency),
                };
                let amount = parts.get("amount").and_then(|it| decimal(&spelled(it)));
                amount.and_then(|it| Some(Value::Money(Money::new(it, currency?))))
            }
            (Self::MultiChoice(options) | Self::Ranking(options), Json::Array(items)) => {
                let one = Self::Choice(options.clone());
                let mut chosen = Vec::new();
                for item in items {
                    if let Value::Choice(value) = one.read_json(item)? {
                        chosen.push(value);
                    }
                }
                let in_order = options.iter().map(|option| option.value.clone());
                Some(match self {
                    Self::Ranking(_) => Value::Ranking(chosen),
                    _ => Value::Choices(in_order.filter(|it| chosen.contains(it)).collect()),
                })
            }
            (Self::File(_), Json::Array(_)) => serde_json::from_value(json.clone())
                .ok()
                .and_then(Value::from_files),
            (Self::File(_), _) => serde_json::from_value(json.clone()).ok().map(Value::File),
            (Self::Person, _) => serde_json::from_value(json.clone()).ok().map(Value::Person),
            _ if structured => None,
            (Self::Computed, Json::Bool(answer)) => Some(Value::Boolean(*answer)),
            (Self::Computed, Json::Number(number)) => number
                .as_i64()
                .map(Value::Integer)
                .or_else(|| decimal(text).map(Value::Number)),
            (Self::Computed, _) => Some(Value::Text(text.to_owned())),
            (Self::Consent, _) => (text == "true").then_some(Value::Consent),
            (Self::Date(_), _) => text.parse().ok().map(Value::Date),
            (Self::DateTime(_), _) => return datetime::from_iso(text),
            _ => match self.canonical(text) {
                None => return self.read_plainly(text),
                exact => exact,
            },
        };
        value.ok_or(ValueRefusal::NotUnderstood)
    }

    /// Spellings that are exact here, though they would be ambiguous from a person.
    fn canonical(&self, text: &str) -> Option<Value> {
        let is_option = self.options().iter().any(|it| it.value == text);
        Some(match self {
            Self::Integer(_) => {
                Value::Integer(decimal(text).filter(Decimal::is_integer)?.try_into().ok()?)
            }
            Self::Number(_) => Value::Number(decimal(text)?),
            Self::Money { currency, .. } => Value::Money(Money::new(decimal(text)?, *currency)),
            Self::Time(_) if text.len() == 5 => Value::Time(Time::strptime("%H:%M", text).ok()?),
            Self::Country if is_country_code(text) => Value::Country(text.to_owned()),
            Self::Choice(_) if is_option => Value::Choice(text.to_owned()),
            _ => return None,
        })
    }

    fn read_plainly(&self, text: &str) -> Result<Value, ValueRefusal> {
        // With no region to go by, only an international number says which country it is in.
        if matches!(self, Self::Phone) && !text.starts_with('+') {
            return Err(ValueRefusal::NotUnderstood);
        }
        let (locale, today) = (&Locale::default(), Date::ZERO);
        match self.read(text, Context { locale, today }) {
            Reading::Sure { value, .. } => Ok(value),
            Reading::Unsure { .. } if !self.options().is_empty() => Err(ValueRefusal::NotAnOption),
            Reading::Unsure { .. } => Err(ValueRefusal::NotUnderstood),
            Reading::Unreadable(problem) => Err(problem),
        }
    }
}

fn spelled(json: &Json) -> String {
    json.as_str()
        .map_or_else(|| json.to_string(), str::to_owned)
}

fn decimal(text: &str) -> Option<Decimal> {
    Some(text.parse::<Decimal>().ok()?.normalize())
}
