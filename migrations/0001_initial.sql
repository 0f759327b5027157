-- Times are Unix milliseconds. A person is addressed as 'platform:id'.
-- Every BLOB named body, snapshot or wrapped_key is sealed: a 24-byte nonce, then
-- XChaCha20-Poly1305 ciphertext.

-- The database's own key, which seals what belongs to no interview and keys the hash chains,
-- and the tip of the journal, which logs what admins do.
CREATE TABLE root (
    id          INTEGER PRIMARY KEY CHECK (id = 1),
    master_id   TEXT NOT NULL,
    wrapped_key BLOB NOT NULL,
    event_count INTEGER NOT NULL,
    last_hash   BLOB NOT NULL,
    head        BLOB NOT NULL
) STRICT;

CREATE TABLE form_versions (
    form       TEXT NOT NULL,
    version    INTEGER NOT NULL,
    digest     TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    body       BLOB NOT NULL,
    PRIMARY KEY (form, version)
) STRICT;

CREATE TABLE forms (
    id          TEXT PRIMARY KEY,
    version     INTEGER NOT NULL,
    -- Of its file when last seen, so that an unchanged file never overrides a published version.
    file_digest TEXT,
    published   INTEGER NOT NULL,
    FOREIGN KEY (id, version) REFERENCES form_versions
) STRICT;

CREATE TABLE closed_forms (
    form     TEXT NOT NULL,
    platform TEXT NOT NULL,
    PRIMARY KEY (form, platform)
) STRICT;

CREATE TABLE people (
    number      INTEGER PRIMARY KEY,
    address     TEXT NOT NULL UNIQUE,
    dm_channel  TEXT,
    -- Platform ids: where reading history starts, and our last DM.
    last_heard  TEXT,
    last_sent   TEXT,
    -- The interview that their messages go to, and the DM that first showed its open question.
    active      TEXT,
    shown_in    TEXT,
    shown       TEXT,
    unreachable TEXT
) STRICT;

-- The key and the tip of the chain are the record. Everything else is derived from the log.
CREATE TABLE interviews (
    id                TEXT PRIMARY KEY,
    platform          TEXT NOT NULL,
    person            TEXT NOT NULL,
    form              TEXT NOT NULL,
    version           INTEGER NOT NULL,
    preview           INTEGER NOT NULL,
    status            TEXT NOT NULL,
    erased            INTEGER NOT NULL,
    opened_at         INTEGER NOT NULL,
    started_at        INTEGER,
    submitted_at      INTEGER,
    due_at            INTEGER,
    active_at         INTEGER NOT NULL,
    asking            TEXT,
    model_calls       INTEGER NOT NULL,
    prompt_tokens     INTEGER NOT NULL,
    completion_tokens INTEGER NOT NULL,
    master_id         TEXT NOT NULL,
    wrapped_key       BLOB NOT NULL,
    event_count       INTEGER NOT NULL,
    last_hash         BLOB NOT NULL,
    head              BLOB NOT NULL,
    snapshot          BLOB,
    FOREIGN KEY (form, version) REFERENCES form_versions
) STRICT;
CREATE INDEX interviews_by_person ON interviews (person);
CREATE INDEX interviews_by_form ON interviews (form, erased, opened_at);
CREATE INDEX interviews_by_status ON interviews (platform, preview, form, status);
CREATE UNIQUE INDEX one_draft_a_form ON interviews (person, form, preview)
    WHERE status IN ('invited', 'draft');

-- `log` is an interview's id, or 'journal'. `seq` counts from 1.
CREATE TABLE events (
    log    TEXT NOT NULL,
    seq    INTEGER NOT NULL,
    format INTEGER NOT NULL,
    at     INTEGER NOT NULL,
    hash   BLOB NOT NULL,
    body   BLOB NOT NULL,
    PRIMARY KEY (log, seq)
) STRICT, WITHOUT ROWID;

-- `tag` is a keyed hash of the content's SHA-256.
CREATE TABLE files (
    interview TEXT NOT NULL,
    tag       BLOB NOT NULL,
    body      BLOB NOT NULL,
    PRIMARY KEY (interview, tag)
) STRICT;

-- A handled row loses its body and stays for a while, so that a repeat is recognised.
CREATE TABLE inbox (
    lane        TEXT NOT NULL,
    key         TEXT NOT NULL,
    position    TEXT NOT NULL,
    received_at INTEGER NOT NULL,
    -- Why it was given up on.
    error       TEXT,
    body        BLOB,
    PRIMARY KEY (lane, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX inbox_unhandled ON inbox (lane) WHERE body IS NOT NULL;

-- A lane's jobs run in order, and a finished one is deleted.
CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY,
    lane       TEXT NOT NULL,
    key        TEXT NOT NULL,
    interview  TEXT,
    -- The process that queued it. Any other must assume that it may have been sent.
    run        INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    due_at     INTEGER NOT NULL,
    attempts   INTEGER NOT NULL DEFAULT 0,
    error      TEXT,
    dead       INTEGER NOT NULL DEFAULT 0,
    body       BLOB NOT NULL
) STRICT;
CREATE INDEX outbox_by_lane ON outbox (lane, dead);

-- Our messages about an interview in a review channel. The one that carries a revision's buttons
-- keeps its body, for edits.
CREATE TABLE posts (
    id        INTEGER PRIMARY KEY,
    interview TEXT NOT NULL,
    channel   TEXT NOT NULL,
    message   TEXT NOT NULL,
    revision  INTEGER,
    body      BLOB
) STRICT;
CREATE INDEX posts_by_interview ON posts (interview);

CREATE TABLE timers (
    interview TEXT NOT NULL,
    kind      TEXT NOT NULL,
    platform  TEXT NOT NULL,
    due_at    INTEGER NOT NULL,
    PRIMARY KEY (interview, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX timers_by_time ON timers (platform, due_at);

-- `day` counts UTC days from 1970.
CREATE TABLE model_calls (
    day    INTEGER NOT NULL,
    person TEXT NOT NULL,
    calls  INTEGER NOT NULL,
    PRIMARY KEY (day, person)
) STRICT, WITHOUT ROWID;
