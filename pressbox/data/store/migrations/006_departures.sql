-- Each server that the bot is in or holds data for. A rehearsal never writes here.
CREATE TABLE known_servers (
    server INTEGER PRIMARY KEY,
    missing_since INTEGER  -- NULL while the bot is in it
);

-- Deleted rows stay readable in the file until it is rebuilt and its write-ahead log is emptied.
-- One row counts the deletions of private data, and how many of them each step has covered.
CREATE TABLE erasures (
    requested INTEGER NOT NULL,
    rebuilt INTEGER NOT NULL,
    finished INTEGER NOT NULL
);
-- The first covers whatever an earlier release deleted.
INSERT INTO erasures (requested, rebuilt, finished) VALUES (1, 0, 0);
