//! Labels of buttons and menus. Typing a button's label presses it.

use super::excerpt;

pub const YES: &str = "Yes";
pub const NO: &str = "No";
pub const NEITHER: &str = "Neither";
pub const KEEP_MINE: &str = "Keep mine";
pub const USE_AS_TYPED: &str = "Use as typed";
pub const DISCARD: &str = "Discard";
pub const SKIP: &str = "Skip";
pub const LATER: &str = "Later";
pub const BACK: &str = "Back";
pub const DONE: &str = "Done";
pub const MORE: &str = "More options";
pub const PRIVATE: &str = "Answer privately";
pub const AGREE: &str = "I agree";
pub const SUBMIT: &str = "Submit";
pub const CHANGE: &str = "Change";
pub const WITHDRAW: &str = "Withdraw";
pub const PICK_ONE: &str = "Pick one";
pub const PICK_ANY: &str = "Pick all that apply";

/// Fits a phone's screen, and every platform's limit with room for a verb.
const SHORT: usize = 40;

pub fn use_value(value: &str) -> String {
    format!("Use {}", excerpt(value, SHORT))
}

pub fn add_to(field: &str) -> String {
    format!("Add to {}", excerpt(field, SHORT))
}

pub fn use_for(field: &str) -> String {
    format!("Use for {}", excerpt(field, SHORT))
}

pub fn add_entry(group: &str) -> String {
    format!("Add {group}")
}

pub fn remove_entry(entry: &str) -> String {
    format!("Remove {entry}")
}

pub fn entry(group: &str, index: usize) -> String {
    format!("{group} {}", index + 1)
}

pub fn field_of_entry(field: &str, index: usize) -> String {
    match index {
        0 => field.to_owned(),
        _ => format!("{field} {}", index + 1),
    }
}

pub fn menu_range(first: &str, last: &str) -> String {
    format!("{} … {}", excerpt(first, SHORT), excerpt(last, SHORT))
}
