"""`kartishki backup` and `kartishki restore`."""

import asyncio
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

from bot.base.settings import load_settings
from bot.services.forgetting import forget_in_file
from bot.store import backup as copies
from bot.store import erasures
from bot.store.checks import has_table, inherit_identity, is_copy_of


def backup(copy: Path) -> None:
    database = load_settings().database_path
    copies.back_up(database, copy)
    print(f"{database} is copied to {copy}")


def restore(copy: Path) -> None:
    database = load_settings().database_path
    kept = copies.restore(database, copy, partial(carry_over, database))
    print(f"{copy} is restored to {database}")
    if kept:
        print(f"What it replaces is kept as {kept}")


def carry_over(database: Path, draft: Path) -> None:
    """What must outlast a restore: the database's identity, and that people have asked to be forgotten."""
    # Read-only, since a damaged database is to be kept just as it is.
    address = f"{database.absolute().as_uri()}?mode=ro"
    try:
        with closing(sqlite3.connect(address, uri=True)) as old, closing(sqlite3.connect(draft)) as restored:
            is_known = is_copy_of(restored, old)
            people = erasures.forgotten_since(restored, old)
            is_current = has_table(restored, "forgotten")
            # An older release's copy is migrated only if it must be: that release may be about to run on it.
            tokens = erasures.tokens_in(old) if people or is_current else []
            inherit_identity(restored, old)
    except sqlite3.Error:
        is_known, people, tokens = False, set(), []
    if not is_known:
        print("It is not known who has used /forget since this copy was made, so they must use it again")
    if people or tokens:
        asyncio.run(forget_in_file(draft, people, tokens))
    if people:
        print(f"People who have used /forget since this copy, and are erased again: {len(people)}")
    if people and not is_current:
        print("That took this release's schema. To go back to an older release, restore with its own command")
