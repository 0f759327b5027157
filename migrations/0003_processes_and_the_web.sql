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

--
-- Rounds and the directory
--

--
-- Reviewers' tools
--

--
-- The web
--

--
-- The API and mail
--
