ALTER TABLE servers ADD COLUMN posts INTEGER NOT NULL DEFAULT 1;

-- What a menu or a Save button needs, where that does not fit in its id. It names no member.
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,  -- 0 unless it is a server's paste
    saved_at INTEGER NOT NULL,
    content TEXT NOT NULL  -- JSON
);

ALTER TABLE slates ADD COLUMN removed_at INTEGER NOT NULL DEFAULT 0;
