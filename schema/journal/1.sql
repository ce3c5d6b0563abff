-- The journal, version 1. File N.sql takes a journal from version N - 1 to N. Once released, a
-- file is never edited: a change is the next file.

PRAGMA application_id = 0x50616C4A; -- "PalJ"

CREATE TABLE releases (
    release INTEGER PRIMARY KEY,
    time TEXT NOT NULL,
    as_of TEXT NOT NULL,
    note TEXT,
    version TEXT NOT NULL,
    program TEXT NOT NULL,
    inputs TEXT NOT NULL,
    digest TEXT NOT NULL,
    tournaments INTEGER NOT NULL,
    games INTEGER NOT NULL,
    players INTEGER NOT NULL,
    pending INTEGER NOT NULL DEFAULT 1 -- until current is known to be this release
) STRICT;

CREATE TABLE inputs (
    release INTEGER NOT NULL REFERENCES releases ON DELETE CASCADE,
    name TEXT NOT NULL,
    digest TEXT NOT NULL
) STRICT;

CREATE TABLE changes (
    release INTEGER NOT NULL REFERENCES releases ON DELETE CASCADE,
    kind TEXT NOT NULL,
    action TEXT NOT NULL,
    cause TEXT,
    tournament TEXT,
    season TEXT,
    pool TEXT,
    round INTEGER,
    player INTEGER,
    opponent INTEGER,
    label TEXT,
    field TEXT,
    before TEXT,
    after TEXT
) STRICT;

CREATE INDEX inputs_by_release ON inputs (release);
CREATE INDEX changes_by_release ON changes (release);

-- These two are kept for the latest release alone.
CREATE TABLE tournaments (
    release INTEGER NOT NULL REFERENCES releases ON DELETE CASCADE,
    tournament TEXT NOT NULL,
    "end" TEXT NOT NULL,
    players INTEGER
) STRICT;

CREATE TABLE champions (
    release INTEGER NOT NULL REFERENCES releases ON DELETE CASCADE,
    season TEXT NOT NULL,
    ranking TEXT NOT NULL,
    player INTEGER,
    year INTEGER NOT NULL
) STRICT;
