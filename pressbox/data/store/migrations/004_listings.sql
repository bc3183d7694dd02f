-- What each source now says. The games and teams tables are derived from these.

-- The history file's games and imported ones. Origins: 0 history, 1 file, 3 newer file.
CREATE TABLE game_listings (
    season INTEGER NOT NULL,
    week INTEGER,
    day TEXT NOT NULL,
    away INTEGER NOT NULL REFERENCES programs,
    home INTEGER NOT NULL REFERENCES programs,
    away_score INTEGER,
    home_score INTEGER,
    status TEXT NOT NULL,
    neutral INTEGER,  -- NULL: the source does not know the site
    overtime INTEGER NOT NULL,
    kickoff INTEGER,
    playoff INTEGER,
    origin INTEGER NOT NULL
);
CREATE INDEX game_listings_by_season ON game_listings (season, origin);

-- The scoreboard has no team ids, so its lines keep its own spellings.
CREATE TABLE spellings (
    id INTEGER PRIMARY KEY,
    season INTEGER NOT NULL,
    name TEXT NOT NULL,
    city TEXT NOT NULL,
    state TEXT NOT NULL,
    program INTEGER REFERENCES programs  -- as last worked out
);
CREATE INDEX spellings_by_season ON spellings (season);

CREATE TABLE scoreboard_lines (
    season INTEGER NOT NULL,
    week INTEGER NOT NULL,
    day TEXT NOT NULL,
    away INTEGER NOT NULL REFERENCES spellings,
    home INTEGER NOT NULL REFERENCES spellings,
    away_score INTEGER,
    home_score INTEGER,
    status TEXT NOT NULL,
    neutral INTEGER NOT NULL,
    overtime INTEGER NOT NULL,
    kickoff INTEGER,
    playoff INTEGER
);
CREATE INDEX scoreboard_lines_by_week ON scoreboard_lines (season, week);

-- The weeks whose pages have been read with no line missed.
CREATE TABLE whole_weeks (
    season INTEGER NOT NULL,
    week INTEGER NOT NULL,
    PRIMARY KEY (season, week)
) WITHOUT ROWID;

-- Scores that the scoreboard gave and took back, which an older source must not bring back.
CREATE TABLE retractions (
    season INTEGER NOT NULL,
    program INTEGER NOT NULL,
    opponent INTEGER NOT NULL,
    scored INTEGER NOT NULL,
    allowed INTEGER NOT NULL,
    PRIMARY KEY (season, program, opponent, scored, allowed)
) WITHOUT ROWID;

-- Origins: 0 games file, 1 history, 2 teams file, 3 team page, 4 region table, 5 newer teams file.
CREATE TABLE team_listings (
    season INTEGER NOT NULL,
    origin INTEGER NOT NULL,
    page INTEGER NOT NULL,  -- a table's region, else 0
    program INTEGER NOT NULL REFERENCES programs,
    name TEXT NOT NULL,
    city TEXT NOT NULL,
    division INTEGER,
    region INTEGER,
    published_rank INTEGER,
    published_average REAL,
    ineligible INTEGER,
    UNIQUE (season, origin, page, program)
);

CREATE TABLE region_tables (
    season INTEGER NOT NULL,
    region INTEGER NOT NULL,
    qualifiers INTEGER,
    final INTEGER NOT NULL,
    whole INTEGER NOT NULL,
    PRIMARY KEY (season, region)
) WITHOUT ROWID;

CREATE TRIGGER region_table_added AFTER INSERT ON region_tables BEGIN
    UPDATE seasons SET stamp = random() WHERE year = new.season;
END;
CREATE TRIGGER region_table_changed AFTER UPDATE ON region_tables
WHEN new.qualifiers IS NOT old.qualifiers BEGIN
    UPDATE seasons SET stamp = random() WHERE year = new.season;
END;

-- A digest of each season of the history file, so that only those that change are stored again.
CREATE TABLE history_seasons (season INTEGER PRIMARY KEY, digest TEXT NOT NULL);

ALTER TABLE teams ADD COLUMN ineligible INTEGER NOT NULL DEFAULT 0;

ALTER TABLE games ADD COLUMN starts_at INTEGER NOT NULL DEFAULT 0;  -- a later pick is void
ALTER TABLE games ADD COLUMN listed_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN moved_at INTEGER NOT NULL DEFAULT 0;
-- Where it has moved or changed programs since it was picked: what it was then.
ALTER TABLE games ADD COLUMN picked_day TEXT;
ALTER TABLE games ADD COLUMN picked_away INTEGER;
ALTER TABLE games ADD COLUMN picked_home INTEGER;
ALTER TABLE games ADD COLUMN replaced INTEGER NOT NULL DEFAULT 0;  -- so no correction revives it

UPDATE games SET starts_at = coalesce(kickoff, strftime('%s', day, '+36 hours') + 0);

DROP TRIGGER game_changed;
CREATE TRIGGER game_changed AFTER UPDATE
OF week, day, away, home, away_score, home_score, status, neutral, overtime, kickoff, playoff,
    replaced
ON games BEGIN
    UPDATE seasons SET stamp = random() WHERE year = new.season;
END;
CREATE TRIGGER program_moved AFTER UPDATE OF state ON programs BEGIN
    UPDATE seasons SET stamp = random()
    WHERE year IN (SELECT season FROM teams WHERE program = new.id);
END;

-- Each stored row stands as the word of the source that last wrote it, until that is read again.
INSERT INTO game_listings (season, week, day, away, home, away_score, home_score, status, neutral,
    overtime, kickoff, playoff, origin)
SELECT season, week, day, away, home, away_score, home_score, status, neutral,
    overtime, kickoff, playoff, min(origin, 1)
FROM games WHERE status <> 'withdrawn' AND (origin < 2 OR week IS NULL) ORDER BY id;

INSERT INTO spellings (id, season, name, city, state, program)
SELECT program * 10000 + season, season, name, city, state, program
FROM teams JOIN programs ON id = program
WHERE (season, program) IN (
    SELECT season, away FROM games WHERE origin = 2
    UNION SELECT season, home FROM games WHERE origin = 2
);

INSERT INTO scoreboard_lines (season, week, day, away, home, away_score, home_score, status,
    neutral, overtime, kickoff, playoff)
SELECT season, week, day, away * 10000 + season, home * 10000 + season, away_score, home_score,
    status, neutral, overtime, kickoff, playoff
FROM games WHERE status <> 'withdrawn' AND origin = 2 AND week IS NOT NULL ORDER BY id;

INSERT INTO team_listings (season, origin, page, program, name, city)
SELECT season, 0, 0, program, name, iif(city LIKE 'OHSAA Division %', '', city) FROM teams;

INSERT INTO team_listings (season, origin, page, program, name, city, division, region)
SELECT season, 2, 0, program, name, city, division, region
FROM teams JOIN programs ON id = program
WHERE (state = '' AND coalesce(division, region) IS NOT NULL) OR NOT EXISTS (
    SELECT 1 FROM games WHERE home = program AND +games.season = teams.season
) AND (season, program) NOT IN (SELECT season, away FROM games);

INSERT INTO team_listings (season, origin, page, program, name, city, division)
SELECT season, 3, 0, program, '', '', division
FROM teams JOIN programs ON id = program WHERE state <> '' AND division IS NOT NULL;

INSERT INTO team_listings (season, origin, page, program, name, city, division, region,
    published_rank, published_average)
SELECT season, 4, region, program, name, city, division, region, published_rank, published_average
FROM teams WHERE published_rank IS NOT NULL AND region IS NOT NULL;

-- So the next sync reads every source again.
DELETE FROM facts WHERE name = 'history';
DELETE FROM runs WHERE job LIKE 'correction sweep/%' OR job LIKE 'region tables/%';
