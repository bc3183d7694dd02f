-- A lock that had passed when its game was moved or lost its score.
CREATE TABLE locks (
    rehearsal INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games,
    locked_at INTEGER NOT NULL,
    PRIMARY KEY (rehearsal, game)
);

CREATE TABLE forecasts (
    rehearsal INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games,
    program INTEGER NOT NULL REFERENCES programs,  -- the home team when frozen
    probability REAL NOT NULL,
    scored REAL NOT NULL,
    allowed REAL NOT NULL,
    model TEXT NOT NULL,
    frozen_at INTEGER NOT NULL,
    PRIMARY KEY (rehearsal, game)
) WITHOUT ROWID;

CREATE TRIGGER forecast_changed
BEFORE UPDATE OF rehearsal, game, probability, scored, allowed, model, frozen_at ON forecasts BEGIN
    SELECT RAISE(ABORT, 'a frozen forecast never changes');
END;
CREATE TRIGGER forecast_removed BEFORE DELETE ON forecasts BEGIN
    SELECT RAISE(ABORT, 'a frozen forecast never changes');
END;

-- A removed game keeps its row, so that an emptied slate is not dealt again.
CREATE TABLE slates (
    rehearsal INTEGER NOT NULL,
    server INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games,
    season INTEGER NOT NULL,
    week INTEGER NOT NULL,
    removed INTEGER NOT NULL,
    by_admin INTEGER NOT NULL,
    PRIMARY KEY (rehearsal, server, game)
) WITHOUT ROWID;
CREATE INDEX slates_by_week ON slates (rehearsal, season, week, server, removed);

CREATE TABLE picks (
    rehearsal INTEGER NOT NULL,
    server INTEGER NOT NULL,
    season INTEGER NOT NULL,
    member INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games,
    program INTEGER NOT NULL REFERENCES programs,
    confidence REAL,
    name TEXT NOT NULL,  -- the member's display name at the time
    picked_at INTEGER NOT NULL,
    PRIMARY KEY (rehearsal, server, season, member, game)
) WITHOUT ROWID;

CREATE TABLE reminders (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    PRIMARY KEY (server, member)
);

CREATE TABLE outside_picks (
    server INTEGER NOT NULL,  -- 0: seen by every server
    season INTEGER NOT NULL,
    forecaster TEXT NOT NULL COLLATE NOCASE,
    game INTEGER NOT NULL REFERENCES games,
    program INTEGER NOT NULL REFERENCES programs,
    probability REAL,
    late INTEGER NOT NULL,
    rehearsal INTEGER NOT NULL,  -- 1, entered in one: late in the real record; 2, fetched: not in it
    PRIMARY KEY (server, season, forecaster, game)
) WITHOUT ROWID;

-- Each team's chance of a berth as its week opened, to show what a result did to it.
CREATE TABLE opening_odds (
    rehearsal INTEGER NOT NULL,
    season INTEGER NOT NULL,
    week INTEGER NOT NULL,
    program INTEGER NOT NULL,
    berth REAL NOT NULL,
    certain INTEGER NOT NULL,
    PRIMARY KEY (rehearsal, season, week, program)
) WITHOUT ROWID;

-- Changes with any outside pick, so that a running bot notices the owner's imports.
CREATE TABLE outside_stamp (stamp INTEGER NOT NULL);
INSERT INTO outside_stamp VALUES (0);
CREATE TRIGGER outside_added AFTER INSERT ON outside_picks BEGIN
    UPDATE outside_stamp SET stamp = random();
END;
CREATE TRIGGER outside_changed AFTER UPDATE ON outside_picks BEGIN
    UPDATE outside_stamp SET stamp = random();
END;
CREATE TRIGGER outside_removed AFTER DELETE ON outside_picks BEGIN
    UPDATE outside_stamp SET stamp = random();
END;
