-- A journal as version 1 wrote it, for fixtures/small. Every later version must open it: never edit it.
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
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
INSERT INTO releases VALUES(1,'2025-06-01T03:15:00Z','2025-06-01','First set-up','0.1.0','7b787c1864d0772abe80dc673659226a','4036614f4cb5c9069f17ef0a94e7f9bc','cd9c4386cd4a2c90f8bed80e3064324e',1,12,8,0);
CREATE TABLE inputs (
    release INTEGER NOT NULL REFERENCES releases ON DELETE CASCADE,
    name TEXT NOT NULL,
    digest TEXT NOT NULL
) STRICT;
INSERT INTO inputs VALUES(1,'federation.yaml','8ee0ae6e4014b38de230339acaf07fc9');
INSERT INTO inputs VALUES(1,'players.csv','27b8b0785f68c342f89cc49da6077bea');
INSERT INTO inputs VALUES(1,'results/','74b337175eddfae0a736156cc214e40e');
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
INSERT INTO changes VALUES(1,'tournament','added',NULL,'brume',NULL,NULL,NULL,NULL,NULL,NULL,'end',NULL,'2025-03-16');
INSERT INTO changes VALUES(1,'tournament','added',NULL,'brume',NULL,NULL,NULL,NULL,NULL,NULL,'players',NULL,'8');
INSERT INTO changes VALUES(1,'tournament','added',NULL,'brume',NULL,NULL,NULL,NULL,NULL,NULL,'status',NULL,'counted');
INSERT INTO changes VALUES(1,'rating','added','played',NULL,NULL,NULL,NULL,1,NULL,NULL,'rating',NULL,'1073');
INSERT INTO changes VALUES(1,'rating','added','played',NULL,NULL,NULL,NULL,1,NULL,NULL,'rank',NULL,'1');
INSERT INTO changes VALUES(1,'rating','added','played',NULL,NULL,NULL,NULL,1,NULL,NULL,'title',NULL,'Soldat');
CREATE TABLE tournaments (
    release INTEGER NOT NULL REFERENCES releases ON DELETE CASCADE,
    tournament TEXT NOT NULL,
    "end" TEXT NOT NULL,
    players INTEGER
) STRICT;
INSERT INTO tournaments VALUES(1,'brume','2025-03-16',8);
CREATE TABLE champions (
    release INTEGER NOT NULL REFERENCES releases ON DELETE CASCADE,
    season TEXT NOT NULL,
    ranking TEXT NOT NULL,
    player INTEGER,
    year INTEGER NOT NULL
) STRICT;
CREATE INDEX inputs_by_release ON inputs (release);
CREATE INDEX changes_by_release ON changes (release);
COMMIT;
