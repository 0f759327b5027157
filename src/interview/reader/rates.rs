//! Words after a number that change what it means: "a month", "hours", "each".

use rust_decimal::Decimal;

use super::{Candidate, Reader, message::Message};
use crate::value::{Kind, Money, Reading, Value};

/// A length of time in a text, by its place in the lexicon.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Period {
    index: usize,
    /// "A week" in "5 hours a week".
    is_rate: bool,
}

impl Message<'_> {
    /// The period that begins here, and where it ends.
    fn period_at(&self, at: usize) -> Option<(Period, usize)> {
        let name_at = at + self.length(&self.lexicon.every, at);
        self.lexicon
            .periods
            .iter()
            .enumerate()
            .find_map(|(index, words)| {
                let period = |is_rate, end| Some((Period { index, is_rate }, end));
                match (self.is(&words.rate, at), self.is(&words.names, name_at)) {
                    (true, _) => period(true, at + 1),
                    (_, true) => period(name_at > at, name_at + 1),
                    _ => None,
                }
            })
    }

    fn periods(&self) -> Vec<Period> {
        let (mut periods, mut at) = (Vec::new(), 0);
        while at < self.tokens.len() {
            let found = self.period_at(at);
            periods.extend(found.map(|(period, _)| period));
            at = found.map_or(at + 1, |(_, end)| end);
        }
        periods
    }

    pub fn is_period(&self, at: usize) -> bool {
        let mut periods = self.lexicon.periods.iter();
        periods.any(|it| self.is(&it.names, at) || self.is(&it.rate, at))
    }
}

impl Reader<'_> {
    /// Accounts for the periods that the field asks in. Any other makes the number a guess, and a
    /// sum of money is offered as what it comes to.
    pub(super) fn read_period(&self, it: &mut Candidate<'_>) {
        let message = &self.message;
        if !it.is_number() {
            return;
        }
        let field = it.item.field;
        let unit = match &field.kind {
            Kind::Integer(quantity) | Kind::Number(quantity) => quantity.unit.as_deref(),
            _ => None,
        };
        let question = self.scene.standing.evaluation.masked_question(it.item);
        let own = [&field.label, &question, unit.unwrap_or_default()].join(". ");
        let mut asked = Message::new(&own).periods();
        if asked.is_empty() {
            asked = Message::new(field.help.as_deref().unwrap_or_default()).periods();
        }
        let is_asked = |given: Period| {
            asked
                .iter()
                .any(|it| it.index == given.index && (given.is_rate || !it.is_rate))
        };
        let last = it.span.end.saturating_sub(1).max(it.span.start);
        let noun = message.period_at(last).filter(|_| it.span.len() > 1);
        // What was converted into the field's own unit fits it.
        it.is_guess |= unit.is_none() && noun.is_some_and(|(period, _)| !is_asked(period));
        let clause = message.clause_at(it.span.start);
        let around = (clause.start..it.span.start).chain(it.span.end..clause.end);
        for at in around
            .filter(|at| !it.covers(&(*at..at + 1)))
            .collect::<Vec<_>>()
        {
            let Some((period, end)) = message.period_at(at).filter(|_| !it.covers(&(at..at + 1)))
            else {
                continue;
            };
            let in_a_year = |period: &Period| message.lexicon.periods[period.index].in_a_year;
            if is_asked(period) {
                it.around.push(at..end);
            } else if period.is_rate
                && let Some((given, wanted)) =
                    in_a_year(&period).zip(asked.iter().find_map(in_a_year))
            {
                it.around.push(at..end);
                it.scale(Decimal::from(given), Decimal::from(wanted));
            }
        }
        self.multiply(it);
    }

    /// "Two tickets at £90 each" and "3 x £20".
    fn multiply(&self, it: &mut Candidate<'_>) {
        let message = &self.message;
        if !message.has(
            &message.lexicon.multiplying,
            message.clause_at(it.span.start),
        ) {
            return;
        }
        let before = message.typed(message.clause_at(it.span.start).start..it.span.start);
        let counts = Kind::Integer(Default::default()).find(before, self.scene.context);
        if let [count] = counts.as_slice()
            && let [Value::Integer(count)] = count.reading.values()
        {
            let single = it.reading.clone();
            it.scale(Decimal::from(*count), Decimal::ONE);
            it.reading = Reading::either([&it.reading, &single]);
        }
    }
}

impl Candidate<'_> {
    fn scale(&mut self, times: Decimal, divisor: Decimal) {
        self.is_guess = true;
        if let [Value::Money(money)] = self.reading.values()
            && let Some(amount) = money
                .amount
                .checked_mul(times)
                .and_then(|it| it.checked_div(divisor))
            && let Some(currency) = iso_currency::Currency::from_code(&money.currency)
        {
            self.reading = Reading::sure(Value::Money(Money::new(amount, currency)));
        }
    }
}
