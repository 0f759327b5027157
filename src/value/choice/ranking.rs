//! Every option, in order: "price, speed, then support", "1. Price 2. Speed", "3 1 2".

use super::options::Options;
use crate::text::Class;
use crate::value::grammar::{
    Cursor,
    search::{self, Hit},
};
use crate::value::{Reading, Value, ValueRefusal};

pub fn read(cursor: Cursor<'_>, options: &Options<'_>) -> Option<Reading> {
    let mut c = cursor;
    let named = by_names(&mut c, options).filter(|_| options.typed(c).is_empty());
    match named {
        Some(whole) if !whole.values().is_empty() => Some(whole),
        other => cursor.whole(|c| by_numbers(c, options)).or(other),
    }
}

pub fn find(cursor: Cursor<'_>, options: &Options<'_>) -> Vec<Hit> {
    search::scan(cursor, |c| by_names(c, options))
}

fn by_names(c: &mut Cursor<'_>, options: &Options<'_>) -> Option<Reading> {
    let (mut ranked, mut is_loose) = (Vec::new(), false);
    c.eat(&c.words.choice.first);
    while let Some(mention) = c.attempt(|c| {
        loop {
            let numbered = c.attempt(|c| {
                place(c, ranked.len() + 1)?;
                options.in_list(c)
            });
            let is_separator = c.sees(&c.words.choice.then);
            let mention = numbered.or_else(|| {
                c.attempt(|c| {
                    options
                        .in_list(c)
                        .filter(|it| it.is_sure() || !is_separator)
                })
            });
            if mention.is_some() || ranked.is_empty() || !separator(c) {
                return mention;
            }
        }
    }) {
        is_loose |= !mention.is_sure();
        ranked.push(*mention.options.first()?);
    }
    (!ranked.is_empty()).then(|| reading(&ranked, options).doubted_if(is_loose))
}

/// The "2." or "2)" that numbers the second line of a list.
fn place(c: &mut Cursor<'_>, expected: usize) -> Option<()> {
    while c.eat(",|;|\n") {}
    (c.digits()?.parse() == Ok(expected)).then_some(())?;
    c.need(".|)|:|-")
}

fn by_numbers(c: &mut Cursor<'_>, options: &Options<'_>) -> Option<Reading> {
    let mut ranked = Vec::new();
    while let Some(number) = c.take(Class::Digits) {
        let index = number.text.parse::<usize>().ok()?.checked_sub(1)?;
        ranked.push(Some(index).filter(|it| *it < options.all.len())?);
        while separator(c) || c.eat("-") {}
    }
    // Where labels have numbers, these may be those and not places in the list.
    let has_numbers = options
        .all
        .iter()
        .any(|it| it.label.contains(char::is_numeric));
    (!ranked.is_empty()).then(|| reading(&ranked, options).doubted_if(has_numbers))
}

fn separator(c: &mut Cursor<'_>) -> bool {
    let words = &c.words.choice;
    c.eat((&words.then, &words.separators)) || c.eat(("\n", &words.before_an_item))
}

fn reading(ranked: &[usize], options: &Options<'_>) -> Reading {
    let count = options.all.len();
    if ranked.len() != count || !(0..count).all(|option| ranked.contains(&option)) {
        return Reading::Unreadable(ValueRefusal::IncompleteRanking);
    }
    Reading::sure(Value::Ranking(options.values(ranked)))
}
