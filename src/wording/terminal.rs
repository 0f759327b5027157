//! What only the terminal says.

use super::catalogue::fixed;

pub fn review_post() -> &'static str {
    fixed("terminal-review-post")
}

pub fn saved() -> &'static str {
    fixed("terminal-saved")
}

pub fn not_text() -> &'static str {
    fixed("terminal-not-text")
}

pub fn not_saved() -> &'static str {
    fixed("terminal-not-saved")
}

pub fn how_to() -> &'static str {
    fixed("terminal-how-to")
}

pub fn older_version() -> &'static str {
    fixed("terminal-older-version")
}

pub fn give_a_path() -> &'static str {
    fixed("terminal-give-a-path")
}

pub fn no_such_file() -> &'static str {
    fixed("terminal-no-such-file")
}

pub fn type_privately() -> &'static str {
    fixed("terminal-type-privately")
}

pub fn pick_several() -> &'static str {
    fixed("terminal-pick-several")
}
