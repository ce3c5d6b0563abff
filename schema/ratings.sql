-- palmares.sqlite: the tables of a federation that keeps ratings. See database.sql.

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
