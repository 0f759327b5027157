//! Names for the entries of a repeating group.

use crate::plain;

pub fn entry(group: &str, index: usize) -> String {
    plain!("numbered-entry", name = group, number = index + 1)
}

pub fn field_of_entry(field: &str, index: usize) -> String {
    match index {
        0 => field.to_owned(),
        _ => entry(field, index),
    }
}
