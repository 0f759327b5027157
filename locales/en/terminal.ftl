# What only the terminal says.

terminal-review-post = ── What the reviewers would see ──
terminal-saved = Saved. Run the same command to carry on.
terminal-not-text = That line is not UTF-8 text, so I have not read it.
terminal-not-saved = That could not be saved; the line above says why. Earlier answers are safe.
terminal-how-to = Type an answer, a word shown in [brackets], or help. Ctrl-D saves and leaves.
terminal-older-version = This draft keeps the questions that it began with. For the form as it is now, type cancel and run this again.
terminal-give-a-path = Type the file's path, or drop the file on this window.
terminal-no-such-file = There is no file at that path.
terminal-type-privately = Just type it here.
terminal-pick-several = Type all that apply, with commas between them.
