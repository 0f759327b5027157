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

pub fn how_to() -> &'static str {
    "Type an answer, a word shown in [brackets], or help. Ctrl-D saves and leaves."
}

pub fn older_version() -> &'static str {
    "This draft keeps the questions that it began with. For the form as it is now, type cancel \
     and run this again."
}

pub fn give_a_path() -> &'static str {
    "Type the file's path, or drop the file on this window."
}

pub fn no_such_file() -> &'static str {
    "There is no file at that path."
}

pub fn type_privately() -> &'static str {
    "Just type it here."
}

pub fn pick_several() -> &'static str {
    "Type all that apply, with commas between them."
}
