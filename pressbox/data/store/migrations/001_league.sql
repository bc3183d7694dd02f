-- Instants are seconds since 1970 in UTC. Days are ISO dates on the league's clock.

CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE programs (
    id INTEGER PRIMARY KEY,
    state TEXT NOT NULL,  -- empty inside the league's own state
    mascot TEXT NOT NULL DEFAULT '',
    color INTEGER
);

CREATE TABLE source_ids (
    source_id TEXT PRIMARY KEY,
    program INTEGER NOT NULL REFERENCES programs
);

-- Every way a source or a file has written the program.
CREATE TABLE labels (
    program INTEGER NOT NULL REFERENCES programs,
    name TEXT NOT NULL,
    city TEXT NOT NULL,
    PRIMARY KEY (program, name, city)
) WITHOUT ROWID;

CREATE TABLE teams (
    season INTEGER NOT NULL,
    program INTEGER NOT NULL REFERENCES programs,
    name TEXT NOT NULL,
    city TEXT NOT NULL,
    division INTEGER,  -- for an outsider, its assigned division
    region INTEGER,
    published_rank INTEGER,
    published_average REAL,
    PRIMARY KEY (season, program)
) WITHOUT ROWID;
CREATE INDEX teams_by_program ON teams (program, season);

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    season INTEGER NOT NULL,
    week INTEGER,  -- NULL: follows from the day
    day TEXT NOT NULL,
    away INTEGER NOT NULL REFERENCES programs,
    home INTEGER NOT NULL REFERENCES programs,
    away_score INTEGER,
    home_score INTEGER,
    status TEXT NOT NULL,
    neutral INTEGER NOT NULL,
    overtime INTEGER NOT NULL,
    kickoff INTEGER,
    playoff INTEGER,  -- NULL: follows from the week
    origin INTEGER NOT NULL,
    CHECK (away <> home)
);
CREATE INDEX games_by_season ON games (season);
CREATE INDEX games_by_pair ON games (home, away);

-- The owner's word on a game. Scores go by program, since a source may swap the sides.
CREATE TABLE corrections (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games,
    program INTEGER NOT NULL REFERENCES programs,
    scored INTEGER,
    allowed INTEGER,
    status TEXT NOT NULL,
    reason TEXT NOT NULL,
    made_at INTEGER NOT NULL,
    undone_at INTEGER
);
CREATE UNIQUE INDEX one_correction_a_game ON corrections (game) WHERE undone_at IS NULL;

CREATE TABLE links (
    predecessor INTEGER NOT NULL REFERENCES programs,
    successor INTEGER NOT NULL REFERENCES programs,
    season INTEGER NOT NULL,
    PRIMARY KEY (predecessor, successor)
);

-- A season's stamp changes with anything its ratings rest on, and keys the ratings cache.
CREATE TABLE seasons (year INTEGER PRIMARY KEY, stamp INTEGER NOT NULL);

CREATE TRIGGER team_added AFTER INSERT ON teams BEGIN
    INSERT INTO seasons VALUES (new.season, random()) ON CONFLICT DO UPDATE SET stamp = random();
END;
CREATE TRIGGER team_changed AFTER UPDATE ON teams BEGIN
    UPDATE seasons SET stamp = random() WHERE year = new.season;
END;
CREATE TRIGGER team_removed AFTER DELETE ON teams BEGIN
    UPDATE seasons SET stamp = random() WHERE year = old.season;
END;
CREATE TRIGGER program_changed AFTER UPDATE ON programs BEGIN
    UPDATE seasons SET stamp = random()
    WHERE year = (SELECT max(season) FROM teams WHERE program = new.id);
END;
CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
    UPDATE seasons SET stamp = random() WHERE year = new.season;
END;
CREATE TRIGGER game_changed AFTER UPDATE
OF week, day, away, home, away_score, home_score, status, neutral, overtime, kickoff, playoff
ON games BEGIN
    UPDATE seasons SET stamp = random() WHERE year = new.season;
END;
CREATE TRIGGER correction_made AFTER INSERT ON corrections BEGIN
    UPDATE seasons SET stamp = random() WHERE year = (SELECT season FROM games WHERE id = new.game);
END;
CREATE TRIGGER correction_undone AFTER UPDATE ON corrections BEGIN
    UPDATE seasons SET stamp = random() WHERE year = (SELECT season FROM games WHERE id = new.game);
END;
CREATE TRIGGER link_made AFTER INSERT ON links BEGIN
    UPDATE seasons SET stamp = random() WHERE year = new.season;
END;
CREATE TRIGGER link_removed AFTER DELETE ON links BEGIN
    UPDATE seasons SET stamp = random() WHERE year = old.season;
END;
