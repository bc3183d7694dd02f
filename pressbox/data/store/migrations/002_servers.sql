-- Rows with rehearsal = 1 were made under PRESSBOX_NOW, and the real bot never reads them.

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    divisions TEXT NOT NULL,  -- JSON lists
    regions TEXT NOT NULL,
    weekday INTEGER NOT NULL,  -- Monday is 0
    hour INTEGER NOT NULL,
    pickem INTEGER NOT NULL
);

CREATE TABLE aliases (
    server INTEGER NOT NULL,
    alias TEXT NOT NULL,
    program INTEGER NOT NULL REFERENCES programs,
    PRIMARY KEY (server, alias)
);

-- A follower, like a post's audience, is a server or one person. Discord's ids never collide.
CREATE TABLE follows (
    follower INTEGER NOT NULL,
    personal INTEGER NOT NULL,
    program INTEGER NOT NULL REFERENCES programs,
    since INTEGER NOT NULL,
    PRIMARY KEY (follower, program)
);

CREATE TABLE posts (
    rehearsal INTEGER NOT NULL,
    audience INTEGER NOT NULL,
    kind TEXT NOT NULL,
    season INTEGER NOT NULL,
    week INTEGER NOT NULL,
    part INTEGER NOT NULL,
    games TEXT NOT NULL,  -- JSON list of the games it covers
    state TEXT NOT NULL,
    tried_at INTEGER NOT NULL,
    tries INTEGER NOT NULL,
    channel INTEGER NOT NULL,  -- with the next two: where to look for a send that got no answer
    title TEXT NOT NULL,
    after_message INTEGER NOT NULL,
    PRIMARY KEY (rehearsal, season, week, audience, kind, part)
) WITHOUT ROWID;

CREATE TABLE runs (
    rehearsal INTEGER NOT NULL,
    job TEXT NOT NULL,
    tried_at INTEGER NOT NULL,
    succeeded_at INTEGER,
    failing_since INTEGER,
    error TEXT NOT NULL,
    PRIMARY KEY (rehearsal, job)
);
