-- Scores that members report. They are hearsay, so no other table is derived from them.
CREATE TABLE score_reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, since buttons hold it
    rehearsal INTEGER NOT NULL,
    server INTEGER NOT NULL,
    night TEXT NOT NULL,
    game INTEGER NOT NULL REFERENCES games,
    program INTEGER NOT NULL REFERENCES programs,
    scored INTEGER NOT NULL,
    allowed INTEGER NOT NULL,
    period INTEGER NOT NULL,  -- 1 to 4 for a quarter, 5 for overtime and 6 for a final
    seconds INTEGER,  -- left in the quarter
    overtimes INTEGER NOT NULL,
    member INTEGER NOT NULL,
    name TEXT NOT NULL,  -- the member's display name at the time
    reported_at INTEGER NOT NULL
);
CREATE INDEX score_reports_by_night ON score_reports (rehearsal, server, night, game);

-- A night's scoreboard, and each of its upset alerts.
CREATE TABLE live_messages (
    rehearsal INTEGER NOT NULL,
    server INTEGER NOT NULL,
    night TEXT NOT NULL,
    game INTEGER NOT NULL,  -- 0 for the scoreboard
    state TEXT NOT NULL,
    channel INTEGER NOT NULL,
    message INTEGER NOT NULL,  -- while it is unsure, the id after which to look for it
    shown TEXT NOT NULL,  -- a fingerprint of what it says
    PRIMARY KEY (rehearsal, server, night, game)
) WITHOUT ROWID;

-- With no row, every member may report.
CREATE TABLE reporting_rules (
    server INTEGER PRIMARY KEY,
    enabled INTEGER NOT NULL,
    role INTEGER
);
