//! Whether a value is one that a field can hold.

use rust_decimal::Decimal;

use super::contact::{email, iban, phone, url};
use super::{
    Bounds, ChoiceOption, Context, FileRef, FileRules, Kind, Money, TextRules, Value, ValueRefusal,
};
use super::{
    LONG_TEXT_LIMIT, TEXT_LIMIT, choice::option_kind::OptionKind, region::is_country_code,
};
use crate::text::is_blank;

impl Kind {
    /// Checks the value's type, shape and limits.
    pub fn validate(&self, value: &Value, context: Context<'_>) -> Result<(), ValueRefusal> {
        let show = |bound| self.show(&bound, context.locale);
        let show_number = |bound| show(Value::Number(bound));
        let well_formed = |valid| require(valid, ValueRefusal::NotUnderstood);
        match (self, value) {
            (Self::Text(rules), Value::Text(text)) => check_text(text, rules, TEXT_LIMIT),
            (Self::LongText(rules), Value::Text(text)) => check_text(text, rules, LONG_TEXT_LIMIT),
            (Self::Integer(quantity) | Self::Number(quantity), Value::Integer(number)) => {
                within(Decimal::from(*number), &quantity.bounds, show_number)
            }
            (Self::Integer(_), Value::Number(_)) => Err(ValueRefusal::NotWhole),
            (Self::Number(quantity), Value::Number(number)) => {
                within(*number, &quantity.bounds, show_number)
            }
            (
                Self::Money {
                    currency,
                    bounds,
                    other_currencies,
                },
                Value::Money(money),
            ) => {
                well_formed(iso_currency::Currency::from_code(&money.currency).is_some())?;
                // Sums are never converted, so no limit but zero can hold in another currency.
                let mut limits = [bounds.min, bounds.max].into_iter().flatten();
                require(
                    money.currency == currency.code()
                        || (*other_currencies && limits.all(|it| it.is_zero())),
                    ValueRefusal::OtherCurrency(currency.code().to_owned()),
                )?;
                let show_sum = |bound| show(Value::Money(Money::new(bound, *currency)));
                within(money.amount, bounds, show_sum)
            }
            (Self::Choice(options), Value::Choice(choice)) => {
                check_options(std::slice::from_ref(choice), options)
            }
            (Self::MultiChoice(options), Value::Choices(choices)) => {
                check_options(choices, options)?;
                let mut kinds = options.iter().zip(OptionKind::of(options, context.locale));
                match kinds.find(|(it, kind)| kind.is_exclusive() && choices.contains(&it.value)) {
                    Some((it, _)) if choices.len() > 1 => {
                        Err(ValueRefusal::Exclusive(it.label.clone()))
                    }
                    _ => Ok(()),
                }
            }
            (Self::Date(bounds), Value::Date(date)) => {
                require(date.year() >= 1000, ValueRefusal::NoSuchDate)?;
                within(*date, &bounds.on(context.today), |it| show(Value::Date(it)))
            }
            (Self::Time(bounds), Value::Time(time)) => {
                within(*time, bounds, |bound| show(Value::Time(bound)))
            }
            (Self::DateTime(bounds), Value::DateTime(at)) => {
                Self::Date(*bounds).validate(&Value::Date(at.date()), context)
            }
            (Self::Ranking(options), Value::Ranking(ranked)) => {
                let is_known = |value: &String| options.iter().any(|option| option.value == *value);
                require(ranked.iter().all(is_known), ValueRefusal::NotAnOption)?;
                let is_whole =
                    ranked.len() == options.len() && check_options(ranked, options).is_ok();
                require(is_whole, ValueRefusal::IncompleteRanking)
            }
            (Self::Email, Value::Email(address)) => well_formed(email::is_valid(address)),
            (Self::Phone, Value::Phone(number)) => well_formed(phone::is_valid(number)),
            (Self::Url, Value::Url(address)) => well_formed(url::is_valid(address)),
            (Self::Country, Value::Country(code)) => well_formed(is_country_code(code)),
            (Self::Iban, Value::Iban(account)) => well_formed(iban::is_valid(account)),
            (Self::Person, Value::Person(person)) => well_formed(!person.id.is_empty()),
            (Self::File(rules), Value::File(_) | Value::Files(_)) => {
                let (files, most) = (value.files(), rules.max_files);
                require(files.len() <= most.max(1), ValueRefusal::TooManyFiles(most))?;
                files.iter().try_for_each(|file| check_file(file, rules))
            }
            (Self::Boolean, Value::Boolean(_))
            | (Self::Consent, Value::Consent)
            | (Self::Computed, _) => Ok(()),
            _ => Err(ValueRefusal::NotUnderstood),
        }
    }
}

fn require(condition: bool, otherwise: ValueRefusal) -> Result<(), ValueRefusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

fn within<T: PartialOrd + Copy>(
    value: T,
    bounds: &Bounds<T>,
    show: impl Fn(T) -> String,
) -> Result<(), ValueRefusal> {
    match bounds.nearest(value) {
        min if value < min => Err(ValueRefusal::Below(show(min))),
        max if value > max => Err(ValueRefusal::Above(show(max))),
        _ => Ok(()),
    }
}

fn check_text(text: &str, rules: &TextRules, default_max: usize) -> Result<(), ValueRefusal> {
    let length = text.chars().count();
    let min = rules.length.min.unwrap_or(0);
    let max = rules.length.max.unwrap_or(default_max.max(min));
    require(!text.chars().all(is_blank), ValueRefusal::Empty)?;
    require(length >= min, ValueRefusal::TooShort(min))?;
    require(length <= max, ValueRefusal::TooLong(max))?;
    let fits = rules.pattern.as_ref().is_none_or(|it| it.is_match(text));
    require(fits, ValueRefusal::PatternMismatch)
}

fn check_options(chosen: &[String], options: &[ChoiceOption]) -> Result<(), ValueRefusal> {
    require(!chosen.is_empty(), ValueRefusal::Empty)?;
    // A repeated value leaves the count short, as an unknown one does.
    let known = options.iter().filter(|it| chosen.contains(&it.value));
    require(known.count() == chosen.len(), ValueRefusal::NotAnOption)
}

fn check_file(file: &FileRef, rules: &FileRules) -> Result<(), ValueRefusal> {
    let name = file.name.to_lowercase();
    let ends_in = |extension| name.ends_with(&format!(".{extension}"));
    let is_accepted = rules.accept.is_empty() || rules.accept.iter().any(ends_in);
    require(is_accepted, ValueRefusal::FileType)?;
    require(file.size > 0, ValueRefusal::Empty)?;
    let most = rules.max_size;
    require(file.size <= most, ValueRefusal::FileTooLarge(most))
}
