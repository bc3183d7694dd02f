-- The game whose total points break a tie in its week.
ALTER TABLE slates ADD COLUMN tiebreaker INTEGER NOT NULL DEFAULT 0;

CREATE TABLE tiebreakers (
    rehearsal INTEGER NOT NULL,
    server INTEGER NOT NULL,
    season INTEGER NOT NULL,
    member INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games,
    points INTEGER NOT NULL,
    guessed_at INTEGER NOT NULL,
    PRIMARY KEY (rehearsal, server, season, member, game)
) WITHOUT ROWID;

-- The bracket contest. Member 0 is the model, whose rows also say which regions a contest has.
CREATE TABLE bracket_picks (
    rehearsal INTEGER NOT NULL,
    server INTEGER NOT NULL,
    season INTEGER NOT NULL,
    member INTEGER NOT NULL,
    region INTEGER NOT NULL,
    round INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    program INTEGER NOT NULL REFERENCES programs,
    name TEXT NOT NULL,  -- the member's display name at the time
    picked_at INTEGER NOT NULL,
    PRIMARY KEY (rehearsal, server, season, member, region, round, slot)
) WITHOUT ROWID;
