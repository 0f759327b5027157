//! Slack's limits. Lengths are in UTF-16 units, the strictest way to count.

/// Of a block's text.
pub const TEXT: usize = 3000;
/// The most that `chat.update` takes in `text`.
pub const FALLBACK_BYTES: usize = 4000;
pub const LABEL: usize = 75;
pub const PLACEHOLDER: usize = 150;
pub const BUTTONS_IN_BLOCK: usize = 25;
/// What a mention may grow to once its name has been looked up.
pub const NAME: usize = 81;
/// Of a modal's title, and of its buttons' labels.
pub const MODAL_TITLE: usize = 24;
pub const INPUT_LABEL: usize = 2000;
pub const INPUT: u16 = 3000;
/// Slack takes a gigabyte, but a reply's files are held in memory.
pub const UPLOAD_BYTES: u64 = 100_000_000;
/// Slack allows about 50, and live messages need some.
pub const HISTORIES_A_MINUTE: u32 = 30;
