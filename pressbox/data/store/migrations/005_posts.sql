-- What each post told, as JSON. NULL for a post that was sent before this was kept.
ALTER TABLE posts ADD COLUMN facts TEXT;
-- A fingerprint of the results that the message now shows. NULL if it is never to be edited.
ALTER TABLE posts ADD COLUMN shown TEXT;
-- Edits that have failed in a row, and when the last one did.
ALTER TABLE posts ADD COLUMN failed_edits INTEGER NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN edit_failed_at INTEGER NOT NULL DEFAULT 0;
-- 0 once the post is known to agree with the games. Each write gives it a new value.
ALTER TABLE posts ADD COLUMN unchecked INTEGER NOT NULL DEFAULT 0;
CREATE INDEX unchecked_posts ON posts (rehearsal, season, week, audience) WHERE unchecked <> 0;

-- The version of the games with which all of a week's posts were last compared.
CREATE TABLE post_checks (
    rehearsal INTEGER NOT NULL,
    week INTEGER NOT NULL,
    version TEXT NOT NULL,
    PRIMARY KEY (rehearsal, week)
) WITHOUT ROWID;

CREATE TABLE dm_channels (person INTEGER PRIMARY KEY, channel INTEGER NOT NULL);

-- Posts sent after this message, and before posting resumed, may be missing from the ledger.
CREATE TABLE restores (after_message INTEGER NOT NULL, resumed_at INTEGER);
