//! What one person may ask of the bot.

/// Characters in one message.
pub const MESSAGE_LENGTH: usize = 16_000;

pub const OPEN_FORMS: usize = 10;

/// Files downloaded from one message.
pub const FILES_IN_A_MESSAGE: usize = 10;

/// Bytes downloaded from one message, all of which are held in memory for its turn.
pub const BYTES_IN_A_MESSAGE: u64 = 80_000_000;

/// The files of one reply are held in memory together, and may each take a message.
pub const FILES_IN_A_REPLY: usize = 25;
pub const BYTES_IN_A_REPLY: u64 = 100 << 20;

/// Messages, presses and commands, unless the operator sets another rate.
pub const EVENTS_A_MINUTE: u32 = 120;
