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

CREATE TABLE ratings (
    rank INTEGER NOT NULL,
    player INTEGER NOT NULL UNIQUE REFERENCES players,
    name TEXT,
    country TEXT,
    club TEXT,
    rating INTEGER NOT NULL,
    title TEXT,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    last_played TEXT
) STRICT;

CREATE TABLE ledger (
    date TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    kind TEXT NOT NULL,
    tournament TEXT REFERENCES tournaments,
    round INTEGER,
    opponent INTEGER REFERENCES players,
    outcome TEXT,
    "before" INTEGER NOT NULL,
    opponent_before INTEGER,
    k INTEGER,
    change INTEGER NOT NULL,
    "after" INTEGER NOT NULL
) STRICT;

-- After loading
CREATE INDEX ledger_by_player ON ledger (player);
