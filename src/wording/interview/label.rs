//! Labels of buttons and menus. Typing a button's label presses it.

use super::excerpt;
use crate::{plain, wording::catalogue::fixed};

pub fn yes() -> &'static str {
    fixed("button-yes")
}

pub fn no() -> &'static str {
    fixed("button-no")
}

pub fn neither() -> &'static str {
    fixed("button-neither")
}

pub fn keep_mine() -> &'static str {
    fixed("button-keep-mine")
}

pub fn use_as_typed() -> &'static str {
    fixed("button-use-as-typed")
}

pub fn discard() -> &'static str {
    fixed("button-discard")
}

pub fn skip() -> &'static str {
    fixed("button-skip")
}

pub fn later() -> &'static str {
    fixed("button-later")
}

pub fn back() -> &'static str {
    fixed("button-back")
}

pub fn done() -> &'static str {
    fixed("button-done")
}

pub fn more() -> &'static str {
    fixed("button-more-options")
}

pub fn private() -> &'static str {
    fixed("button-private")
}

pub fn agree() -> &'static str {
    fixed("button-agree")
}

pub fn submit() -> &'static str {
    fixed("button-submit")
}

pub fn change() -> &'static str {
    fixed("button-change")
}

pub fn pick_one() -> &'static str {
    fixed("menu-pick-one")
}

pub fn pick_any() -> &'static str {
    fixed("menu-pick-any")
}

/// Fits a phone's screen, and every platform's limit with room for a verb.
const SHORT: usize = 40;

pub fn use_value(value: &str) -> String {
    plain!("button-use", value = excerpt(value, SHORT))
}

pub fn add_to(field: &str) -> String {
    plain!("button-add-to", field = excerpt(field, SHORT))
}

pub fn use_for(field: &str) -> String {
    plain!("button-use-for", field = excerpt(field, SHORT))
}

pub fn add_entry(group: &str) -> String {
    plain!("button-add-entry", group = group)
}

pub fn remove_entry(entry: &str) -> String {
    plain!("button-remove-entry", entry = entry)
}

pub fn entry(group: &str, index: usize) -> String {
    plain!("numbered-entry", name = group, number = index + 1)
}

pub fn field_of_entry(field: &str, index: usize) -> String {
    match index {
        0 => field.to_owned(),
        _ => entry(field, index),
    }
}

pub fn menu_range(first: &str, last: &str) -> String {
    format!("{} … {}", excerpt(first, SHORT), excerpt(last, SHORT))
}
