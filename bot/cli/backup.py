"""`kartishki backup` and `kartishki restore`."""

import asyncio
import gzip
import os
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.base.errors import FatalError
from bot.base.settings import load_settings
from bot.services.forgetting import forget_in_file
from bot.store import backup as copies
from bot.store import erasures
from bot.store.checks import has_table, inherit_identity, is_copy_of


def backup(typed: str) -> None:
    settings, copy = load_settings(), Path(typed)
    database, daily = settings.database_path, settings.backup_dir
    # If there is no such folder yet, a file would take its name.
    if typed.endswith(("/", os.sep)) or (daily and copy.resolve() == daily.resolve()):
        raise FatalError(f"{typed} is the name of a folder: name a file, such as {copy / 'copy.db'}")
    copies.back_up(database, copy)
    print(f"{database} is copied to {copy}")


def restore(copy: Path) -> None:
    database = load_settings().database_path
    if os.path.isdir(database) or not os.path.isdir(database.parent):  # noqa: PTH112 - Path's own may raise.
        raise FatalError(f"DATABASE_PATH {database} must name a file in a folder that exists")
    with _unpacked(copy, database.parent) as plain:
        kept = copies.restore(database, plain, partial(carry_over, database))
    print(f"{copy} is restored to {database}")
    if kept:
        print(f"What it replaces is kept as {kept}")


@contextmanager
def _unpacked(copy: Path, folder: Path) -> Iterator[Path]:
    """/backup packs a large one."""
    if not _is_packed(copy):
        yield copy
        return
    try:
        with TemporaryDirectory(prefix=copies.DRAFT_PREFIX, dir=folder) as drafts:
            plain = Path(drafts) / copy.stem
            with gzip.open(copy) as source, plain.open("wb") as target:
                shutil.copyfileobj(source, target)
            yield plain
    except (OSError, EOFError, zlib.error) as error:
        raise FatalError(f"{copy} cannot be unpacked, so nothing was changed: {error}") from None


def _is_packed(copy: Path) -> bool:
    with suppress(OSError), copy.open("rb") as file:
        return file.read(2) == b"\x1f\x8b"
    return False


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
