-- A county is the program's, in all of its seasons. An imported one outranks the sources'.
ALTER TABLE programs ADD COLUMN county TEXT NOT NULL DEFAULT '';
ALTER TABLE programs ADD COLUMN imported_county TEXT;

CREATE TRIGGER county_changed AFTER UPDATE OF county, imported_county ON programs
WHEN coalesce(new.imported_county, new.county) <> coalesce(old.imported_county, old.county) BEGIN
    UPDATE seasons SET stamp = random()
    WHERE year IN (SELECT season FROM teams WHERE program = new.id);
END;

-- The conference that an imported file states. Inferred ones are never stored.
ALTER TABLE team_listings ADD COLUMN conference TEXT NOT NULL DEFAULT '';
ALTER TABLE teams ADD COLUMN conference TEXT NOT NULL DEFAULT '';

-- A row either renames a conference for a server, or moves a school.
CREATE TABLE conference_edits (
    server INTEGER NOT NULL,
    conference TEXT NOT NULL,  -- its key; empty for a school moved out of all
    name TEXT,
    program INTEGER REFERENCES programs,
    since INTEGER,  -- the first season of a move
    CHECK ((name IS NULL) <> (program IS NULL)),
    UNIQUE (server, program)
);
CREATE UNIQUE INDEX one_name_a_conference ON conference_edits (server, conference)
WHERE program IS NULL;

-- So the next sync reads the history file again, for its counties.
DELETE FROM facts WHERE name = 'history';
