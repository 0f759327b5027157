-- The ids of our last few DMs, each after a space. Any other DM of ours in the platform's history
-- shows that this database is a restored backup.
ALTER TABLE people ADD COLUMN recently_sent TEXT NOT NULL DEFAULT '';
UPDATE people SET recently_sent = ' ' || last_sent WHERE last_sent IS NOT NULL;

-- A draft that cannot be read is set aside, so that its form can be begun again.
ALTER TABLE interviews ADD COLUMN set_aside INTEGER NOT NULL DEFAULT 0;
DROP INDEX one_draft_a_form;
CREATE UNIQUE INDEX one_draft_a_form ON interviews (person, form, preview)
    WHERE status IN ('invited', 'draft') AND set_aside = 0;

-- When the clock was last trusted, and how far each platform's review channels have been checked.
CREATE TABLE checkpoints (
    name TEXT PRIMARY KEY,
    at   INTEGER NOT NULL
) STRICT;

-- Rows of `files` that have never been an answer, and so go if the person declines them.
CREATE TABLE offered_files (
    interview TEXT NOT NULL,
    tag       BLOB NOT NULL,
    PRIMARY KEY (interview, tag)
) STRICT, WITHOUT ROWID;

-- Files that a platform keeps for a reviewer or an admin. An export names its form, and takes the
-- name of an interview in it once that is erased.
CREATE TABLE shared_files (
    platform  TEXT NOT NULL,
    file      TEXT NOT NULL,
    interview TEXT,
    form      TEXT,
    shared_at INTEGER NOT NULL,
    PRIMARY KEY (platform, file)
) STRICT;
CREATE INDEX shared_files_by_interview ON shared_files (interview, form);

-- Our messages in a review channel that are newer than the backup that this database came from.
-- The interview may be one that the database has never had.
CREATE TABLE stray_posts (
    platform  TEXT NOT NULL,
    channel   TEXT NOT NULL,
    message   TEXT NOT NULL,
    interview TEXT,
    PRIMARY KEY (platform, channel, message)
) STRICT;

-- Decisions that met closed DMs. With no `due_at`, one waits until a DM gets through.
CREATE TABLE unsent_outcomes (
    interview TEXT PRIMARY KEY,
    platform  TEXT NOT NULL,
    person    TEXT NOT NULL,
    due_at    INTEGER
) STRICT;
CREATE INDEX unsent_outcomes_by_time ON unsent_outcomes (platform, due_at);
