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
    ALTER TABLE people ADD COLUMN zone TEXT;
    ALTER TABLE people ADD COLUMN quiet_hours TEXT NOT NULL DEFAULT '';  -- As in 23-8.
    ALTER TABLE people ADD COLUMN wants_calls INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE people ADD COLUMN called_at REAL NOT NULL DEFAULT 0;
    CREATE INDEX people_to_call ON people (id) WHERE wants_calls;
    ALTER TABLE chats ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';

    -- A row for each ended match, with all that is needed to take it out of the figures again.
    CREATE TABLE matches (
        number INTEGER PRIMARY KEY, -- The order of their ending.
        id TEXT NOT NULL UNIQUE,
        chat INTEGER NOT NULL,
        game TEXT NOT NULL,
        ended REAL NOT NULL,
        counted INTEGER NOT NULL,
        rated INTEGER NOT NULL,
        season INTEGER NOT NULL,    -- As 202612, and the evening as 20261225, in the chat's zone of the time.
        evening INTEGER,            -- NULL for a match of schema 1.
        sides TEXT,                 -- It names nobody. NULL until a match of schema 1 has been worked out.
        voided INTEGER NOT NULL DEFAULT 0
    );
    INSERT INTO matches (id, chat, game, ended, counted, rated, season)
        SELECT table_id, results.chat, game, ended, coalesce(instr(snapshot, '"counted":true') > 0, 0),
               max(rating) IS NOT NULL, strftime('%Y%m', ended, 'unixepoch')
        FROM results LEFT JOIN tables ON tables.id = table_id GROUP BY table_id ORDER BY min(results.rowid);
    CREATE INDEX matches_by_chat ON matches (chat, number);
    ALTER TABLE results ADD COLUMN seat INTEGER;
    ALTER TABLE results ADD COLUMN side INTEGER;
    ALTER TABLE results ADD COLUMN counts INTEGER NOT NULL DEFAULT 1;  -- Not for a substitute.
    ALTER TABLE results ADD COLUMN won INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE results ADD COLUMN chips INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE results ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE results ADD COLUMN figures TEXT;
    ALTER TABLE results ADD COLUMN would_void INTEGER NOT NULL DEFAULT 0;

    -- The sums gain rows for each season and evening, under their numbers made negative.
    ALTER TABLE tallies ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
    INSERT INTO tallies
        SELECT chat, -strftime('%Y%m', day * 86400, 'unixepoch') AS season, game, rated, person,
               sum(games), sum(wins), sum(chips), 0
        FROM tallies WHERE day > 0 GROUP BY chat, season, game, rated, person;
    INSERT INTO feats
        SELECT chat, game, -strftime('%Y%m', day * 86400, 'unixepoch') AS season, rated, person, name,
               sum(total), max(best)
        FROM feats WHERE day > 0 GROUP BY chat, game, season, rated, person, name;
    INSERT INTO pairs
        SELECT chat, game, -strftime('%Y%m', day * 86400, 'unixepoch') AS season, rated, person, partner,
               sum(games), sum(wins)
        FROM pairs WHERE day > 0 GROUP BY chat, game, season, rated, person, partner;
    CREATE TABLE rivals (
        person INTEGER NOT NULL, day INTEGER NOT NULL, game TEXT NOT NULL, chat INTEGER NOT NULL,
        rival INTEGER NOT NULL, games INTEGER NOT NULL, ahead INTEGER NOT NULL, behind INTEGER NOT NULL,
        PRIMARY KEY (person, day, game, chat, rival)
    ) WITHOUT ROWID;

    CREATE TABLE seasons (
        chat INTEGER NOT NULL, season INTEGER NOT NULL,
        topic INTEGER,              -- Where its champion is to be announced.
        stage INTEGER NOT NULL,     -- 0 while it runs, 1 once it is crowned, 2 once that is announced.
        PRIMARY KEY (chat, season)
    ) WITHOUT ROWID;
    CREATE TABLE titles (
        chat INTEGER NOT NULL,
        season INTEGER NOT NULL,
        cup TEXT NOT NULL,          -- A tournament's id, or empty for the season's own title.
        game TEXT NOT NULL,
        person INTEGER NOT NULL,
        PRIMARY KEY (chat, season, cup, person)
    ) WITHOUT ROWID;
    CREATE INDEX titles_by_person ON titles (person);
    CREATE TABLE tournaments (      -- Only until its ending has been posted.
        id TEXT PRIMARY KEY, chat INTEGER NOT NULL, topic INTEGER, message INTEGER, snapshot TEXT NOT NULL
    );

    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE handled (number INTEGER PRIMARY KEY, fingerprint BLOB NOT NULL);

    -- A minute was every solo game's default, and was remembered without being asked for.
    UPDATE house_rules SET options = replace(options, '"clock": "60"', '"clock": "off"') WHERE chat > 0;
    """,
    """
    -- A WITHOUT ROWID table must declare its key columns first, or SQLite 3.40's own check calls it damaged.
    CREATE TABLE new_titles (
        chat INTEGER NOT NULL,
        season INTEGER NOT NULL,
        cup TEXT NOT NULL,          -- A tournament's id, or empty for the season's own title.
        person INTEGER NOT NULL,
        game TEXT NOT NULL,
        PRIMARY KEY (chat, season, cup, person)
    ) WITHOUT ROWID;
    INSERT INTO new_titles SELECT chat, season, cup, person, game FROM titles;
    DROP TABLE titles;
    ALTER TABLE new_titles RENAME TO titles;
    CREATE INDEX titles_by_person ON titles (person);

    -- So that a copy of another database is never taken for one of this.
    INSERT OR IGNORE INTO facts VALUES ('identity', lower(hex(randomblob(16))));
    -- Copies from before this are known by their matches, which /forget may yet delete from here.
    INSERT INTO facts
        SELECT 'first match', id FROM tables WHERE NOT open OR state IS NOT NULL ORDER BY rowid LIMIT 1;

    -- Without a rowid, since a deleted one may stay for good as a boundary between two pages.
    CREATE TABLE new_people (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,         -- Empty until they first take a seat.
        surname TEXT NOT NULL,
        language TEXT,              -- Only if they chose one.
        reachable INTEGER NOT NULL, -- They have pressed Start, and have not blocked the bot since.
        pictures INTEGER NOT NULL,
        large_cards INTEGER NOT NULL,
        four_colours INTEGER NOT NULL,
        confirm_moves INTEGER NOT NULL,
        hears_talk INTEGER NOT NULL,
        talks INTEGER NOT NULL,
        tips INTEGER NOT NULL,
        zone TEXT,
        quiet_hours TEXT NOT NULL,  -- As in 23-8.
        wants_calls INTEGER NOT NULL,
        called_at REAL NOT NULL,
        token BLOB NOT NULL         -- Random. By it they are erased again from a copy that is restored.
    ) WITHOUT ROWID;
    INSERT INTO new_people
        SELECT id, name, surname, language, reachable, pictures, large_cards, four_colours, confirm_moves,
               1, 0, 1, zone, quiet_hours, wants_calls, called_at, randomblob(16)
        FROM people;
    DROP TABLE people;
    ALTER TABLE new_people RENAME TO people;
    CREATE INDEX people_to_call ON people (id) WHERE wants_calls;
    CREATE TABLE forgotten (
        token BLOB PRIMARY KEY,
        person INTEGER              -- Only until the last of their rows has been erased.
    ) WITHOUT ROWID;

    -- A tournament's matches, from which its cup is awarded again if one is voided.
    ALTER TABLE matches ADD COLUMN cup TEXT;
    UPDATE matches SET cup = json_extract(snapshot, '$.fixture.tournament') FROM tables
        WHERE tables.id = matches.id AND instr(snapshot, '"fixture":{') AND json_valid(snapshot);
    CREATE INDEX matches_by_cup ON matches (cup) WHERE cup IS NOT NULL;

    -- The tips that each person has been shown.
    CREATE TABLE tips (
        person INTEGER NOT NULL,
        key TEXT NOT NULL,
        PRIMARY KEY (person, key)
    ) WITHOUT ROWID;

    -- A friends' link, and the last match that was played by it.
    CREATE TABLE links (
        circle TEXT PRIMARY KEY,
        token TEXT NOT NULL UNIQUE,
        table_id TEXT NOT NULL,
        ended REAL NOT NULL
    );
    -- Where a match's result was posted, so that its button can count who is ready for a rematch.
    CREATE TABLE result_messages (
        table_id TEXT NOT NULL, chat INTEGER NOT NULL, message INTEGER NOT NULL,
        PRIMARY KEY (table_id, chat)
    ) WITHOUT ROWID;
    """,
)
