//! A time zone, which is recognised only so that the time before it is confirmed.

use crate::text::Class;
use crate::value::grammar::Cursor;

/// "AEST", "(UTC+2)", "+02:00", "London time".
pub fn zone(c: &mut Cursor<'_>) -> Option<()> {
    let (words, dates) = (&c.words.time, &c.words.date);
    let bracketed = c.eat("(");
    let offset = |c: &mut Cursor<'_>| {
        c.need("+|-")?;
        c.take(Class::Digits).filter(|it| it.glued)?;
        c.joined_digits(":");
        Some(())
    };
    let place = |c: &mut Cursor<'_>| {
        c.eat(&dates.of);
        for _ in 0..3 {
            (!c.at_phrase_end() && !c.sees(&words.occasions)).then_some(())?;
            c.take(Class::Word)?;
            if c.eat(&words.zone_nouns) {
                return Some(());
            }
        }
        None
    };
    let abbreviation = |c: &mut Cursor<'_>| {
        let is_other_word = c.at_phrase_end() || c.sees((&dates.weekdays, &dates.months));
        let word = c.take(Class::Word).filter(|it| it.is_upper_case())?;
        (matches!(word.text.len(), 3 | 4) && word.text.ends_with('t') && !is_other_word)
            .then_some(())
    };
    if c.attempt(place).is_none() {
        let is_named = c.eat(&words.zones) || c.attempt(abbreviation).is_some();
        let has_offset = (is_named || c.sees("+")) && c.attempt(offset).is_some();
        (is_named || has_offset).then_some(())?;
    }
    if bracketed {
        c.eat(")");
    }
    Some(())
}
