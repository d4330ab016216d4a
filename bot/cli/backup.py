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
from bot.store.identity import has_table, inherit_identity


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
            people = erasures.forgotten_since(restored, old)
            # An older release's copy is migrated only if it must be: that release may be about to run on it.
            tokens = erasures.tokens_in(old) if people or has_table(restored, "forgotten") else []
            inherit_identity(restored, old)
    except sqlite3.Error:
        print(f"{database} cannot be read, so anyone who has used /forget since this copy must use it again")
        return
    if people or tokens:
        asyncio.run(forget_in_file(draft, people, tokens))
    if people:
        print(f"People who have used /forget since this copy, and are erased again: {len(people)}")
