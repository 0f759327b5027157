-- The platform whose reviewers decide the interview, where that is not the person's own.
ALTER TABLE interviews ADD COLUMN reviewed_on TEXT;
CREATE INDEX interviews_reviewed_elsewhere ON interviews (reviewed_on, preview, form, status)
    WHERE reviewed_on IS NOT NULL;

-- What each platform's admins see: its people's interviews, and those that it reviews.
CREATE VIEW visible_interviews (number, platform, form, status) AS
    SELECT rowid, platform, form, status FROM interviews WHERE preview = 0
    UNION ALL
    SELECT rowid, reviewed_on, form, status FROM interviews
    WHERE preview = 0 AND reviewed_on IS NOT NULL;

--
-- Steps
--

-- For the interview in which one step of a request is filled in. It has `preview` set, since it is
-- no submission of its own, and one person may have many.
ALTER TABLE interviews ADD COLUMN request TEXT;
CREATE INDEX interviews_by_request ON interviews (request) WHERE request IS NOT NULL;

-- A submission that waits for nobody: every step is done, or it needed no review.
ALTER TABLE interviews ADD COLUMN completed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX interviews_completed ON interviews (form, status) WHERE completed;

-- The names of those who took a request's steps, sealed apart from its log so that one can be erased.
ALTER TABLE interviews ADD COLUMN step_names BLOB;
CREATE TABLE step_people (
    person      TEXT NOT NULL,
    request     TEXT NOT NULL,
    is_named    INTEGER NOT NULL,
    decides_now INTEGER NOT NULL,
    PRIMARY KEY (person, request)
) STRICT, WITHOUT ROWID;
CREATE INDEX step_people_by_request ON step_people (request);

-- A step's DMs are kept here too, and may be on another platform than its posts.
ALTER TABLE posts ADD COLUMN platform TEXT;

--
-- Rounds and the directory
--

ALTER TABLE interviews ADD COLUMN round TEXT;
CREATE INDEX interviews_by_round ON interviews (form, round) WHERE round IS NOT NULL;
DROP INDEX one_draft_a_form;
CREATE UNIQUE INDEX one_draft_a_form ON interviews (person, form, preview, coalesce(round, ''))
    WHERE status IN ('invited', 'draft') AND set_aside = 0 AND request IS NULL;

CREATE TABLE directory (
    person TEXT PRIMARY KEY,
    body   BLOB NOT NULL
) STRICT;

--
-- Reviewers' tools
--

--
-- The web
--

-- What a web interview's page shows, in order. It takes the place of the person's DM.
CREATE TABLE page_messages (
    person TEXT NOT NULL,
    number INTEGER NOT NULL,
    body   BLOB NOT NULL,
    PRIMARY KEY (person, number)
) STRICT, WITHOUT ROWID;

-- The email address that an admin or the API gave with a personal link. `tag` is its keyed hash.
CREATE TABLE guest_addresses (
    person TEXT PRIMARY KEY,
    tag    BLOB NOT NULL,
    body   BLOB NOT NULL
) STRICT;
CREATE INDEX guest_addresses_by_tag ON guest_addresses (tag);

CREATE INDEX visitors_drafts ON interviews (opened_at)
    WHERE person GLOB 'web:visitor-*' AND erased = 0 AND status IN ('draft', 'cancelled');

--
-- The API and mail
--

-- Replies to requests that had an Idempotency-Key. `tag` is the key's keyed hash, and outlasts the
-- reply, which is erased with its interview.
CREATE TABLE kept_replies (
    tag       BLOB PRIMARY KEY,
    interview TEXT NOT NULL,
    body      BLOB
) STRICT;
CREATE INDEX kept_replies_by_interview ON kept_replies (interview);
