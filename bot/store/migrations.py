"""The schema, as steps. `PRAGMA user_version` counts those applied. A released step is never edited."""

MIGRATIONS = (
    """
    CREATE TABLE people (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,         -- Empty until they first take a seat.
        surname TEXT NOT NULL,
        language TEXT,              -- Only if they chose one.
        reachable INTEGER NOT NULL  -- They have pressed Start, and have not blocked the bot since.
    );
    CREATE TABLE chats (
        id INTEGER PRIMARY KEY,
        title TEXT NOT NULL,
        language TEXT NOT NULL,
        pictures INTEGER NOT NULL,
        greeted INTEGER NOT NULL,
        former_id INTEGER           -- Its id before it became a supergroup.
    );
    CREATE TABLE players (
        person INTEGER NOT NULL, chat INTEGER NOT NULL,
        PRIMARY KEY (person, chat)
    ) WITHOUT ROWID;
    CREATE TABLE house_rules (
        chat INTEGER NOT NULL, game TEXT NOT NULL, options TEXT NOT NULL,
        PRIMARY KEY (chat, game)
    ) WITHOUT ROWID;

    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        chat INTEGER NOT NULL,
        topic INTEGER,
        open INTEGER NOT NULL,      -- Until its result has been posted.
        version INTEGER NOT NULL,   -- Of the two snapshots.
        snapshot TEXT NOT NULL,
        state TEXT
    );
    CREATE INDEX tables_open ON tables (open) WHERE open;
    CREATE INDEX tables_by_place ON tables (chat, topic);
    CREATE TABLE messages (
        table_id TEXT NOT NULL,
        chat INTEGER NOT NULL,
        reminder INTEGER NOT NULL,
        message INTEGER NOT NULL,
        photo INTEGER NOT NULL,
        replacing INTEGER NOT NULL, -- A newer one was being sent, and may have arrived.
        PRIMARY KEY (table_id, chat, reminder)
    ) WITHOUT ROWID;
    CREATE TABLE moves (
        table_id TEXT NOT NULL,
        number INTEGER NOT NULL,    -- 0 is the first deal, which has decks and no move.
        move TEXT,
        decks TEXT NOT NULL,        -- Those that it drew, one a line.
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;

    CREATE TABLE results (
        table_id TEXT NOT NULL,
        person INTEGER NOT NULL,
        chat INTEGER NOT NULL,
        game TEXT NOT NULL,
        ended REAL NOT NULL,
        rating INTEGER,             -- After the match, if it was rated.
        UNIQUE (table_id, person)
    );
    CREATE INDEX results_by_person ON results (person, chat, game, ended);
    CREATE TABLE ratings (
        chat INTEGER NOT NULL, game TEXT NOT NULL, person INTEGER NOT NULL,
        mu REAL NOT NULL, sigma REAL NOT NULL, games INTEGER NOT NULL,
        PRIMARY KEY (chat, game, person)
    ) WITHOUT ROWID;
    CREATE INDEX ratings_by_person ON ratings (person);
    CREATE TABLE streaks (
        chat INTEGER NOT NULL,
        game TEXT NOT NULL,         -- Empty for all games together.
        person INTEGER NOT NULL, running INTEGER NOT NULL, best INTEGER NOT NULL,
        PRIMARY KEY (chat, game, person)
    ) WITHOUT ROWID;

    -- Running sums, so that /stats never reads the matches themselves.
    -- Each has a row for the day (counted from 1970, in UTC), and one with day 0 for all time.
    CREATE TABLE tallies (
        chat INTEGER NOT NULL, day INTEGER NOT NULL, game TEXT NOT NULL, rated INTEGER NOT NULL,
        person INTEGER NOT NULL, games INTEGER NOT NULL, wins INTEGER NOT NULL, chips INTEGER NOT NULL,
        PRIMARY KEY (chat, day, game, rated, person)
    ) WITHOUT ROWID;
    CREATE INDEX tallies_by_person ON tallies (person, day);
    CREATE TABLE feats (
        chat INTEGER NOT NULL, game TEXT NOT NULL, day INTEGER NOT NULL, rated INTEGER NOT NULL,
        person INTEGER NOT NULL, name TEXT NOT NULL, total INTEGER NOT NULL, best INTEGER NOT NULL,
        PRIMARY KEY (chat, game, day, rated, person, name)
    ) WITHOUT ROWID;
    CREATE INDEX feats_by_person ON feats (person, game, day);
    CREATE TABLE pairs (
        chat INTEGER NOT NULL, game TEXT NOT NULL, day INTEGER NOT NULL, rated INTEGER NOT NULL,
        person INTEGER NOT NULL, partner INTEGER NOT NULL, games INTEGER NOT NULL, wins INTEGER NOT NULL,
        PRIMARY KEY (chat, game, day, rated, person, partner)
    ) WITHOUT ROWID;
    """,
    """
    -- Older rows keep NULL in these two: neither fact was written down.
    ALTER TABLE moves ADD COLUMN made_by TEXT;     -- person, clock, computer, forced or proxy.
    ALTER TABLE results ADD COLUMN place INTEGER;  -- From 1, shared in a tie. NULL after a fault.

    ALTER TABLE people ADD COLUMN pictures INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE people ADD COLUMN large_cards INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE people ADD COLUMN four_colours INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE people ADD COLUMN confirm_moves INTEGER NOT NULL DEFAULT 0;

    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE handled (number INTEGER PRIMARY KEY, fingerprint BLOB NOT NULL);

    -- A minute was every solo game's default, and was remembered without being asked for.
    UPDATE house_rules SET options = replace(options, '"clock": "60"', '"clock": "off"') WHERE chat > 0;
    """,
)
