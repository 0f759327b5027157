//! Discord's limits. Lengths are in UTF-16 units, the cautious reading of "characters".

pub const CONTENT: usize = 2000;
pub const ROWS: usize = 5;
pub const BUTTONS_IN_ROW: usize = 5;
pub const BUTTON_LABEL: usize = 80;
pub const MENU_PLACEHOLDER: usize = 150;
pub const OPTION_LABEL: usize = 100;
/// Of a modal's title, and of its input's label.
pub const MODAL_LABEL: usize = 45;
pub const DESCRIPTION: usize = 100;
pub const SHORTEST_ID: usize = 17;
pub const NAME: usize = 32;
pub const CHOICES: usize = 25;
/// Of an autocomplete choice's name, and of its value.
pub const CHOICE: usize = 100;
pub const HISTORY_PAGE: usize = 100;
pub const UPLOAD_BYTES: u64 = 10 * 1024 * 1024;

/// A fifth of the 50 requests a second that a bot may make.
pub const HISTORIES_A_MINUTE: u32 = 600;

pub fn length(words: &str) -> usize {
    words.encode_utf16().count()
}
