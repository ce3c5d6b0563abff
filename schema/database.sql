-- palmares.sqlite: the tables that every rulebook has. NAME.sql adds a rulebook's own.
-- Columns are those of the public CSV tables. An empty cell is NULL, so a hidden player is too;
-- a flag is 0 or 1; a date is ISO text; rows are in the public order, by rowid.

PRAGMA application_id = 0x50616C6D; -- "Palm"
PRAGMA user_version = 1;

CREATE TABLE players (
    player INTEGER PRIMARY KEY,
    name TEXT,
    country TEXT,
    club TEXT,
    odd INTEGER NOT NULL -- the odd player, who is nobody, and is here for the foreign keys
) STRICT;

CREATE TABLE tournaments (
    tournament TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    start TEXT NOT NULL,
    "end" TEXT NOT NULL,
    country TEXT,
    players INTEGER NOT NULL,
    status TEXT NOT NULL,
    findings TEXT,
    waived TEXT
) STRICT;
