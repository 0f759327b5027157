//! What only the terminal says.

pub fn review_post() -> &'static str {
    "── What the reviewers would see ──"
}

pub fn saved() -> &'static str {
    "Saved. Run the same command to carry on."
}

pub fn not_text() -> &'static str {
    "That line is not UTF-8 text, so I have not read it."
}

pub fn not_saved() -> &'static str {
    "That could not be saved; the line above says why. Earlier answers are safe."
}
