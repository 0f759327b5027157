//! Words around a number that change what it means: "a month", "hours", "each".

use rust_decimal::Decimal;

use super::{Candidate, Reader, span::Span, tag::Tag::*, unit, vocabulary::TimeUnit};
use crate::value::{Kind, Money, Reading, Value};

/// A length of time in a text.
#[derive(Clone, Copy)]
struct PeriodMention<'m> {
    span: Span<'m>,
    period: TimeUnit,
    /// "A week" in "5 hours a week".
    is_rate: bool,
}

fn mentions(text: Span<'_>) -> impl Iterator<Item = PeriodMention<'_>> {
    text.words().filter_map(move |word| {
        let every = Some(word.previous()).filter(|it| it.is(Every) && it.overlaps(text));
        Some(PeriodMention {
            span: every.unwrap_or(word).through(word),
            period: word.word()?.period?,
            is_rate: every.is_some() || word.is(Rate),
        })
    })
}

/// How many days are worked or paid for in a year is anybody's guess.
fn in_a_year(it: &PeriodMention<'_>) -> Option<u32> {
    match it.period {
        TimeUnit::Second | TimeUnit::Minute | TimeUnit::Hour | TimeUnit::Day => None,
        TimeUnit::Week => Some(52),
        TimeUnit::Fortnight => Some(26),
        TimeUnit::Month => Some(12),
        TimeUnit::Quarter => Some(4),
        TimeUnit::Year => Some(1),
    }
}

impl Reader<'_> {
    /// Accounts for the periods that the field asks in. Any other makes the number a guess, and a
    /// sum of money is offered as what it comes to.
    pub(super) fn read_rate(&self, it: &mut Candidate<'_>) {
        let clause = it.span.clause();
        if !it.is_number() || !clause.has(Duration | Multiplying) {
            return;
        }
        let own = self.words_of(it.slot);
        let mut asked = Vec::from_iter(
            [own.label.all(), own.question.all()]
                .into_iter()
                .flat_map(mentions),
        );
        if asked.is_empty() {
            asked.extend(mentions(own.help.all()));
        }
        let is_asked = |given: &PeriodMention<'_>| {
            asked
                .iter()
                .any(|it| it.period == given.period && (given.is_rate || !it.is_rate))
        };
        // What was converted into the field's own unit fits it.
        it.is_guess |=
            unit(it.kind).is_none() && mentions(it.span.last()).any(|noun| !is_asked(&noun));
        for given in mentions(clause.before(it.span)).chain(mentions(clause.after(it.span))) {
            if is_asked(&given) {
                it.around.push(given.span);
            } else if given.is_rate
                && let Some((times, divisor)) =
                    in_a_year(&given).zip(asked.iter().find_map(in_a_year))
            {
                it.around.push(given.span);
                it.scale(times.into(), divisor.into());
            }
        }
        // "Two tickets at £90 each" and "3 x £20".
        let counts = Kind::Integer(Default::default())
            .find(clause.before(it.span).text(), self.view.context);
        if let ([count], true) = (&counts[..], clause.has(Multiplying))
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
